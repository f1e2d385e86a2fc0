import array
import os
import shutil
import subprocess
from pathlib import Path
from xml.etree import ElementTree

import pytest

from board import Board, type_name
from driver import wait_for, wait_until_stable
from sandbox import APP_ID, SandboxedApp, find_by_name, run_in_sandbox
from services import running, weston, write_settings
from tiles import make_png, serving


@pytest.fixture
def game(root, tmp_path):
    return Path(shutil.copy(root / "data/examples/date-line.csv", tmp_path / "game.csv"))


def assert_is_a_run(kml):
    assert len(ElementTree.fromstring(kml).findall(".//{*}when")) > 45


def export_document(*args):
    """The portal's path for a file that the application may read and write."""
    command = ["flatpak", "document-export", f"--app={APP_ID}", "--allow-write", *args]
    return subprocess.check_output(command, text=True).strip()


def test_it_sees_no_files_and_uses_its_own_libcsv(game):
    refusal = run_in_sandbox("fivefold-cli", "route", game)
    assert refusal.returncode == 1 and "No such file" in refusal.stderr
    assert "=> /app/lib/libcsv.so" in run_in_sandbox("ldd", "/app/bin/fivefold").stdout


def test_a_game_is_opened_saved_and_exported_through_the_portal(start, game, tmp_path):
    app = start()
    app.keys("ctrl+o")
    app.choose_file("Open Game", game)
    app.wait_for_title("game.csv")

    app.keys("ctrl+e")
    app.choose_file("Export Game", tmp_path / "run.kml")
    app.find("^Exported “run.kml”$")
    assert_is_a_run((tmp_path / "run.kml").read_text())

    for _ in range(2):
        n_rows = len(game.read_text().splitlines())
        app.keys("Escape", "n", "Delete")
        app.wait_for_title("• game.csv")
        app.keys("ctrl+s")
        app.wait_for_title("game.csv")
        assert len(game.read_text().splitlines()) == n_rows - 1
    app.quit()

    # The portal remembers its grant, so a resumed game can still be saved.
    app = start()
    app.keys("n", "Delete")
    app.wait_for_title("• game.csv")
    app.keys("ctrl+s")
    app.wait_for_title("game.csv")
    assert len(game.read_text().splitlines()) == n_rows - 2
    app.quit()
    assert sorted(os.listdir(tmp_path)) == ["game.csv", "run.kml", "stderr.txt"]


def test_tiles_are_fetched_and_cached(start):
    home = Path.home() / ".var/app" / APP_ID
    with serving(make_png("white")) as (address, _):
        write_settings(home, "pacman", background="streets", tile_address=address)
        app = start(options=["--env=GSETTINGS_BACKEND=keyfile"])
        wait_for(lambda: list(home.glob("cache/fivefold/tiles/*")), "a tile in the cache")
        app.quit()


def test_a_picture_from_the_portal_is_there_after_a_restart(start, tmp_path):
    (tmp_path / "photo.png").write_bytes(make_png("white", (200, 100)))
    write_settings(Path.home() / ".var/app" / APP_ID, "pacman", background="picture")
    for is_first in True, False:
        app = start(options=["--env=GSETTINGS_BACKEND=keyfile"])
        app.keys("ctrl+b")
        app.wait_for_window("^Background$")
        if is_first:
            app.click_in_dialog("^Choose…$")
            app.choose_file("Open Picture", tmp_path / "photo.png")
        app.find("^photo.png, 200×100 pixels$")
        app.wait_for_window("^Background$")
        app.keys("Escape")
        app.quit()


def test_the_portals_own_folder_is_neither_shown_nor_offered(start, game):
    app = start("@@", game, "@@", options=["--file-forwarding"])
    app.wait_for_title("game.csv")
    assert app.look_for("^game.csv$", "label") and not app.look_for("^[0-9a-f]{6,}$")

    app.keys("ctrl+e")
    app.wait_for_window("^Export Game$")
    wait_until_stable(app.entry_texts, seconds=1)
    app.keys("Return")
    app.find("^Exported “game-routes.kml”$")
    assert_is_a_run((Path.home() / "game-routes.kml").read_text())
    app.quit()


def test_an_export_never_replaces_the_game_by_a_second_portal_path(start, game):
    before = game.read_text()
    forwarded = export_document("--unique", game)
    assert forwarded != export_document("--unique", game)
    app = start(forwarded)
    app.wait_for_title("game.csv")
    app.keys("ctrl+e")
    app.choose_file("Export Game", game)
    app.wait_for_window("^(?!Export Game)")
    app.keys("alt+r")
    app.find("^That file is the game itself")
    app.quit()
    assert game.read_text() == before


def test_saving_asks_for_a_name_once_a_forwarded_file_is_forgotten(start, game, tmp_path):
    app = start("@@", game, "@@", options=["--file-forwarding"])
    app.wait_for_title("game.csv")
    subprocess.run(["flatpak", "document-unexport", game], check=True)
    app.keys("ctrl+s")
    app.choose_file("Save Game", tmp_path / "again.csv")
    app.wait_for_title("again.csv")
    app.quit()
    assert (tmp_path / "again.csv").read_text() == game.read_text()


def test_a_game_is_saved_to_a_gvfs_share(start, game, tmp_path):
    """GVfs's back end for tests serves the local disk as it would a server's."""
    share = Path(os.environ["XDG_RUNTIME_DIR"], "gvfs/localtest:", *game.parts[1:])
    n_rows = len(game.read_text().splitlines())
    with running("/usr/libexec/gvfsd"):
        wait_for(lambda: subprocess.run(["gio", "mount", "localtest://"]).returncode == 0, "GVfs")
        wait_for(share.exists, "the share")
        app = start(export_document(share))
        app.wait_for_title("game.csv")
        app.keys("n", "Delete")
        app.wait_for_title("• game.csv")
        app.keys("ctrl+s")
        app.wait_for_title("game.csv")
        app.quit()

    assert len(game.read_text().splitlines()) == n_rows - 1
    assert sorted(os.listdir(tmp_path)) == ["game.csv", "stderr.txt"]


def test_scores_games_and_settings_survive_a_restart(start, tmp_path):
    (tmp_path / "last.txt").write_text("112\n112\n")
    app = start("@@", tmp_path / "last.txt", "@@", options=["--file-forwarding"])
    app.wait_for_title("last.txt")
    Board(app).press((2, 1), (2, 1))
    type_name(app, "Zoe\n")
    app.find("^Zoe is number 1 in the top ten", "status")

    app.keys("alt+3", "p", "p")
    app.wait_for_title("Lines")
    cells = Board(app).read()
    app.quit()

    app = start()
    app.wait_for_title("Lines")
    assert Board(app).read() == cells
    app.keys("alt+2", "ctrl+t")
    app.find(r"^1\. Zoe, 20, ")
    app.keys("Escape")
    app.quit()


def test_a_file_opens_in_the_running_window(start, game):
    app = start()
    second = run_in_sandbox("fivefold", "@@u", game.as_uri(), "@@", options=["--file-forwarding"])
    assert second.returncode == 0
    app.wait_for_title("game.csv")
    app.quit()


def test_the_command_line_plans_in_each_way_that_the_manual_shows(game, tmp_path):
    def route(*args, **more):
        done = run_in_sandbox("fivefold-cli", "route", *args, cwd=tmp_path, **more)
        assert done.returncode == 0, done.stderr
        return done.stdout

    kml = tmp_path / "run.kml"
    assert_is_a_run(route("-", "--kml", "-", input=game.read_text()))
    assert route("@@", "game.csv", "@@", "--greedy", options=["--file-forwarding"]).endswith(
        "time 40.504\n"
    )

    route("game.csv", "--kml", "run.kml", options=[f"--filesystem={tmp_path}"])
    assert_is_a_run(kml.read_text())


def test_sound_reaches_the_sound_server(start, tmp_path):
    def is_heard():
        data = (tmp_path / "sound.raw").read_bytes()
        return max(array.array("h", data[: len(data) // 2 * 2]), default=0) > 1000

    (tmp_path / "sound.raw").touch()
    with running("parec", "--device=null.monitor", "--format=s16ne", tmp_path / "sound.raw"):
        app = start()
        app.keys("ctrl+r")
        wait_for(is_heard, "the music")
        app.quit()


def test_it_opens_on_wayland(tmp_path):
    with weston() as env:
        app = SandboxedApp(tmp_path, ["flatpak", "run", APP_ID], env)
        app.root = find_by_name("fivefold")
        app.press("^Run$")
        app.find("^[1-9] fruit · ")
        app.press("^Close$")
        app.wait_for_exit()


def test_it_speaks_german():
    options = ["--env=LC_ALL=de_DE.UTF-8"]
    assert "Befehl" in run_in_sandbox("fivefold-cli", "--help", options=options).stdout


def test_the_desktop_gets_its_launcher_icons_and_file_type(tmp_path):
    def describe(*args):
        env = {**os.environ, "XDG_DATA_DIRS": f"{share}:/usr/share", "LC_ALL": "C"}
        return subprocess.check_output(["gio", *args], env=env, text=True)

    share = Path(os.environ["FLATPAK_USER_DIR"], "exports/share")
    assert (share / f"applications/{APP_ID}.desktop").read_text().count("flatpak run") == 6
    assert len(list(share.glob("icons/hicolor/*/apps/*.svg"))) == 2

    for name, kind in ("a.fivefold", "application/x-fivefold-game"), ("a.csv", "text/csv"):
        (tmp_path / name).write_text("a,b\n")
        assert kind in describe("info", "-a", "standard::content-type", tmp_path / name)
        assert (APP_ID in describe("mime", kind)) == (kind != "text/csv")
