"""When the world around the window fails, the player is told, and the game stays open."""

import os
import subprocess
from pathlib import Path

import pytest

from driver import wait_for
from services import isolate
from support.limits import cap_memory


def edit(app):
    app.wait_for_title("game.csv")
    app.keys("n", "Delete")
    app.wait_for_title("• game.csv")
    return app


def answer(app, key):
    """By its key, since GTK 4.22 misreports where the buttons of a message dialog are."""
    app.wait_for_window("Anyway\\?$")
    app.wait_for_focus("Cancel")
    app.keys(key)


def save_elsewhere_and_quit(app, folder):
    app.wait_for_title("• game.csv")
    app.keys("ctrl+shift+s")
    app.choose_file("Save Game", folder / "rescued.csv")
    app.wait_for_title("rescued.csv")
    assert "\nP," not in (folder / "rescued.csv").read_text()
    app.quit()


@pytest.mark.parametrize(
    "fault, cause",
    [
        ("! cat /dev/zero >disk/filler 2>&-", "No space left on device"),
        ("mount -o remount,ro disk", "Read-only file system"),
        ("chmod a-w disk", "Permission denied"),
        ("chmod a-w disk/game.csv", "Permission denied"),
    ],
    ids=["full", "read-only disk", "read-only folder", "read-only file"],
)
def test_a_disk_that_takes_no_save(start, game, tmp_path, fault, cause):
    """The window has a small disk of its own, and none of root's rights."""
    script = f"mkdir disk; mount -t tmpfs -o size=16k none disk; cp game.csv disk; {fault}"
    drop_rights = "setpriv --inh-caps=-all --ambient-caps=-all --bounding-set=-all"
    wrapper = [*isolate("--mount"), "sh", "-ec", f'{script}; exec {drop_rights} "$@"', "-"]
    app = edit(start("disk/game.csv", wrapper=wrapper))

    app.keys("ctrl+s")
    app.find(f"^game.csv: .*{cause}$")
    disk = Path(f"/proc/{app.process.pid}/cwd/disk")
    assert (disk / "game.csv").read_text() == game.read_text()
    assert not list(disk.glob(".*"))
    save_elsewhere_and_quit(app, tmp_path)


def test_a_limit_on_the_size_of_files(start, game, tmp_path):
    game.write_text(game.read_text() + "F,2,1,2\n" * 10_000)
    before = game.read_text()
    app = edit(start(game, wrapper=["prlimit", "--fsize=65536"]))
    app.keys("ctrl+s")
    app.find("(?m)^game.csv: .*File too large")  # the autosave fails too, before or after
    app.wait_for_title("• game.csv")
    assert game.read_text() == before


def test_a_vanished_file(start, game):
    app = edit(start(game))
    game.unlink()
    app.keys("ctrl+s")
    app.find("^The file is gone")
    answer(app, "Escape")
    app.wait_for_title("• game.csv")
    assert not game.exists()

    app.keys("ctrl+s")
    answer(app, "alt+s")
    app.wait_for_title("game.csv")
    assert "\nF," in game.read_text()
    app.quit()


def test_a_vanished_folder(start, game, tmp_path):
    folder = tmp_path / "folder"
    folder.mkdir()
    moved = game.rename(folder / "game.csv")
    app = edit(start(moved))
    moved.unlink()
    folder.rmdir()

    app.keys("ctrl+s")
    app.find("^The file is gone")
    answer(app, "alt+s")
    app.find("^game.csv: .*No such file or directory$")
    app.wait_for_title("• game.csv")
    app.quit()


def test_what_another_program_wrote_is_replaced_only_on_request(start, game, tmp_path):
    app = edit(start(game))
    game.write_text("precious")
    app.keys("ctrl+s")
    app.find("^Another program has changed the file")
    answer(app, "Return")
    app.wait_for_title("• game.csv")

    app.keys("ctrl+s")
    app.find("^Another program has changed the file")
    answer(app, "alt+a")
    app.choose_file("Save Game", tmp_path / "mine.csv")
    app.wait_for_title("mine.csv")
    assert game.read_text() == "precious"

    (tmp_path / "mine.csv").write_text("theirs")
    app.keys("ctrl+s")
    app.find("^Save “mine.csv” Anyway")
    answer(app, "alt+s")
    wait_for(lambda: "\nF," in (tmp_path / "mine.csv").read_text(), "the game in the file")
    app.quit()


@pytest.mark.parametrize("page", ["pacman", "samegame", "lines", "grids", "pipes"])
def test_damaged_resume_data_is_set_aside_when_its_page_is_first_shown(start, root, tmp_path, page):
    kept = tmp_path / f"state/fivefold/{page}.resume"
    kept.parent.mkdir(parents=True)
    save = (root / f"tests/fixtures/{page}-1.csv").read_bytes()
    damaged = b"[Resume]\nVersion=1\nModified=true\nPartlyRead=false\n\n" + save[:150] + bytes(99)
    kept.write_bytes(damaged)

    app = start("--game", "lines" if page == "grids" else "grids")
    assert kept.read_bytes() == damaged
    subprocess.run([os.environ["FIVEFOLD"], "--game", page], check=True)
    app.find(f"^{page}.resume:\\d+: .*\n.* set aside as .*{page}.resume.damaged-1")
    app.quit()
    assert kept.with_suffix(".resume.damaged-1").read_bytes() == damaged


def test_an_endless_file(start, game):
    app = edit(start(game, wrapper=cap_memory(), env={"MALLOC_ARENA_MAX": "2"}))
    subprocess.run([os.environ["FIVEFOLD"], "/dev/zero"], check=True)
    app.find("^zero: The file is over the limit of 64 MiB.$")
    app.wait_for_title("• game.csv")
    app.quit()


def test_the_newest_failure_is_shown_first(start, tmp_path):
    app = start(*(f"missing-{number}.csv" for number in range(1, 6)))
    app.find("^missing-5.csv: .*\nmissing-4.csv: .*\nmissing-3.csv: .*\nAnd 2 more.$")
    app.quit()
