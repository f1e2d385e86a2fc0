import os
import re
import shutil
import subprocess
import sys
import time
from pathlib import Path

from gi.repository import GLib

from accessible import SENSITIVE
from driver import wait_for, xdotool


def start_with_an_edit(start, game):
    app = start(game)
    app.wait_for_title(game.name)
    app.keys("n", "Delete")
    app.wait_for_title(f"• {game.name}")
    return app


def open_drafts(app):
    app.keys("F10")
    app.wait_for_focus("^Open…$")
    app.keys("u")
    app.wait_for_window("^Unsaved Games$")


def test_a_bad_file_leaves_the_game_as_it_was(start, game, tmp_path):
    before = game.read_text()
    (tmp_path / "a&b.csv").write_text("P,0,1,2\nF,0,<i>,2\n")
    app = start_with_an_edit(start, game)

    app.keys("ctrl+o")
    app.choose_file("Open Game", tmp_path / "a&b.csv")
    app.find(r"^a&b.csv:2: Column 3 \(Latitude\): “<i>” is not a number")
    app.wait_for_title("• game.csv")

    written = game.stat().st_mtime_ns
    app.keys("ctrl+z", "ctrl+s")
    app.find("Saved")
    assert game.stat().st_mtime_ns > written
    assert game.read_text() == before
    app.quit()


def test_unsaved_edits_are_never_dropped(start, game):
    before = game.read_text()
    app = start_with_an_edit(start, game)

    subprocess.run([os.environ["FIVEFOLD"], game], check=True)
    app.wait_for_title("game.csv")
    app.find("^“game.csv” was put aside unsaved$")
    app.click_toast()
    app.wait_for_title("• game.csv")
    assert app.find("^Undo$").has(SENSITIVE)

    app.keys("ctrl+n", "f", "Return", "Return", "ctrl+n")
    app.find("^“Untitled” was put aside unsaved$")
    app.click("^Close$")
    app.wait_for_exit()
    assert game.read_text() == before

    app = start()
    app.wait_for_title("Untitled")
    open_drafts(app)
    app.wait_for_focus(r"^Untitled, Left on \d+ \w+ \d{4} at")
    app.find("^game.csv, Left on")
    app.keys("Tab", "space")
    app.find("^Untitled, Discarded$")
    app.keys("Tab", "Return")
    app.wait_for_title("• game.csv")
    app.keys("ctrl+s")
    app.wait_for_title("game.csv")
    assert "\nP," not in game.read_text() and "\nF," in game.read_text()
    app.quit()
    assert not list(game.parent.glob("state/fivefold/pacman-unsaved/*"))


def test_each_board_has_a_list_of_drafts_that_can_be_emptied(start, root, tmp_path):
    pages = ["samegame", "lines", "grids", "pipes"]
    for page in pages:
        folder = tmp_path / f"state/fivefold/{page}-unsaved"
        folder.mkdir(parents=True)
        header = "[Resume]\nVersion=1\nModified=true\nPartlyRead=false\n\n"
        save = (root / f"tests/fixtures/{page}-1.csv").read_text()
        (folder / "1750000000000000.resume").write_text(header + save)
        (folder / "1700000000000000.resume").write_text("damaged")

    app = start()
    for number, page in enumerate(pages, 2):
        app.keys(f"alt+{number}")
        open_drafts(app)
        app.find(f"(?i)^{page}.*, Left on 1. Jun 2025")
        app.find("^Unreadable Game, Left on 1. Nov 2023")
        app.keys("Escape")
        app.wait_for_window(" – Fivefold$")

    open_drafts(app)
    app.keys("alt+d")
    app.wait_for_window("^Discard All")
    app.wait_for_focus("Cancel")
    app.keys("alt+d")
    app.wait_for_window("^Unsaved Games$")
    app.keys("Escape")
    app.quit()
    left = {draft.parent.name for draft in tmp_path.glob("state/fivefold/*-unsaved/*")}
    assert left == {"samegame-unsaved", "lines-unsaved", "grids-unsaved"}


def test_the_last_edit_and_its_undo_survive_a_logout(start, game):
    app = start(game)
    app.wait_for_title("game.csv")
    app.keys("ctrl+a", "Delete")
    app.wait_for_title("• game.csv")
    app.process.terminate()
    app.wait_for_exit()

    before = game.read_text()
    app = start()
    app.wait_for_title("• game.csv")
    app.keys("ctrl+z", "ctrl+s")
    app.wait_for_title("game.csv")
    assert game.read_text() == before
    app.quit()


def test_saving_during_a_slow_open_saves_the_game_on_show(start, game, tmp_path):
    os.mkfifo(tmp_path / "slow.csv")
    app = start_with_an_edit(start, game)
    subprocess.run([os.environ["FIVEFOLD"], tmp_path / "slow.csv"], check=True)
    app.find("^Opening “slow.csv”")
    app.keys("ctrl+s")
    app.wait_for_title("game.csv")
    assert "\nP," not in game.read_text()

    (tmp_path / "slow.csv").write_text("F,0,1,2\n")
    app.wait_for_title("slow.csv")
    app.quit()


def test_a_file_in_another_encoding_is_not_saved_over_until_that_is_named(start, game):
    original = "Type,id,Lat,Lon\nP,דנה,32,35\n".encode("cp1255")
    game.write_bytes(original)
    app = start(game)
    app.find("^game.csv:2: This line is not UTF-8")
    app.keys("ctrl+s")
    app.cancel_file_dialog("Save Game")
    app.wait_for_title("game.csv")
    assert game.read_bytes() == original

    app.click("^Reopen _?As…")
    app.wait_for_window("^Reopen As$")
    app.click_in_dialog("P.,דנה.,32")
    app.wait_for_title("game.csv")
    wait_for(lambda: not app.look_for("^Reopen _?As…"), "the warning to go")
    app.keys("ctrl+s")
    app.find("^Saved")
    assert "\nP,דנה,32,35," in game.read_text()
    app.quit()


def test_a_board_game_warns_of_another_encoding_too(start, root, game):
    save = (root / "tests/fixtures/grids-2.csv").read_bytes()
    game.write_bytes(re.sub(rb"(player,1,person,).*", rb"\1Zo" + b"\xeb", save))
    app = start(game)
    app.find(r"^game.csv:\d+: This line is not UTF-8")
    app.find("^Reopen _?As…")
    app.quit()


def test_a_refused_file_can_be_reopened_in_its_encoding(start, game):
    game.write_text("P,Zoë,32,35\n", encoding="utf-16-be")
    app = start(game)
    app.click("^Reopen _?As…")
    app.wait_for_window("^Reopen As$")
    app.click_in_dialog("P.,Zoë.,32")
    app.wait_for_title("game.csv")
    app.quit()


def test_no_file_is_written_under_the_suffix_of_another_format(start, game, tmp_path):
    app = start(game.rename(tmp_path / "game.tsv"))
    app.wait_for_title("game.tsv")
    for key, dialog, name, suffix in [
        ("ctrl+s", "Save Game", "a.xlsx", "csv"),
        ("ctrl+e", "Export Game", "a.KMZ", "kml"),
        ("ctrl+shift+e", "Export Picture", "a.csv", "png"),
    ]:
        app.keys(key)
        app.choose_file(dialog, tmp_path / name)
        app.find(f"as a .{name[2:].lower()} file. Choose a name that ends in .{suffix}.$")
        app.wait_for_title("game.tsv")

    app.keys("ctrl+e")
    app.choose_file("Export Game", tmp_path / "a.svg")
    app.find("^Exported “a.svg”$")
    assert "<svg" in (tmp_path / "a.svg").read_text()
    assert [file.name for file in tmp_path.glob("a.*")] == ["a.svg"]
    app.quit()


def test_saving_asks_for_a_name_once_the_portal_has_forgotten_the_file(start, game, tmp_path):
    grant = Path(os.environ["XDG_RUNTIME_DIR"], "doc/0123abcd")
    grant.mkdir(parents=True)
    app = start_with_an_edit(start, Path(shutil.copy(game, grant)))
    shutil.rmtree(grant)
    app.keys("ctrl+s")
    app.choose_file("Save Game", tmp_path / "again.csv")
    app.wait_for_title("again.csv")
    assert "\nF," in (tmp_path / "again.csv").read_text()
    app.quit()


def test_quitting_warns_once_if_edits_cannot_be_kept(start, game, tmp_path):
    (tmp_path / "state").write_text("not a folder")
    app = start_with_an_edit(start, game)
    app.find("pacman.resume: .*Not a directory$")

    app.keys("ctrl+q")
    app.find("quit again to give it up")
    app.quit()


def test_new_game_clears_the_map(start, tmp_path):
    app = start()
    app.click("^New Game$")
    app.wait_for_title("Untitled")
    app.keys("ctrl+s")
    app.choose_file("Save Game", tmp_path / "a&b.csv")
    app.find("^Saved “a&b.csv”$")
    assert (tmp_path / "a&b.csv").read_text() == "Type,id,Lat,Lon,Alt,Speed/Weight,Radius,0,0\n"
    app.quit()


def test_saving_as_kml_plans_and_exports(start, game, tmp_path):
    app = start(game)
    app.wait_for_title("game.csv")
    app.keys("n", "Right", "ctrl+shift+s")
    app.choose_file("Save Game", tmp_path / "routes.KML")
    app.find("Exported “routes.KML”")
    assert (tmp_path / "routes.KML").read_text().count("<when>") == 3
    app.wait_for_title("• game.csv")
    app.quit()


def test_overwriting_asks(start, game, tmp_path):
    other = tmp_path / "other.csv"
    other.write_text("precious")
    app = start(game)
    app.wait_for_title("game.csv")
    app.keys("ctrl+shift+s")
    app.choose_file("Save Game", other)
    app.find("already exists")
    assert other.read_text() == "precious"

    app.keys("alt+r")
    app.wait_for_title("other.csv")
    assert other.read_text() == game.read_text()
    app.quit()


def test_a_column_of_the_users_own_is_not_saved_over(start, game):
    game.write_text("Type,Lat,Lon,Colour\nP,1,2,red\n")
    app = start(game)
    app.find("“Colour” is not part of a game")
    app.keys("ctrl+s")
    app.wait_for_window("^Save Game$")
    wait_for(lambda: "game (copy).csv" in app.entry_texts(), "a new name")
    app.cancel_file_dialog("Save Game")
    app.quit()
    assert "red" in game.read_text()


def test_a_title_is_not_saved_over(start, game):
    game.write_text("Park run, 12 May\n" + game.read_text())
    app = start_with_an_edit(start, game)
    app.keys("ctrl+s")
    app.cancel_file_dialog("Save Game")
    app.quit()
    assert game.read_text().startswith("Park run")


def test_latitude_and_longitude_can_be_swapped(start, game):
    game.write_text("Type,Lon,Lat\nP,32,35\n")
    app = start(game)
    app.click("^Swap$")
    app.wait_for_title("• game.csv")
    xdotool("mousemove", 0, 0)
    assert app.position() == (32, 35)
    app.keys("ctrl+z")
    assert app.position() == (35, 32)
    app.quit()


def test_examples_and_recent_files(start, game, tmp_path):
    app = start(game.rename(game.with_name("my_game.csv")))
    app.wait_for_title("my_game.csv")
    app.quit()

    app = start()
    app.keys("F10")
    app.wait_for_focus("^Open…$")
    app.keys("x")
    app.wait_for_focus("^Examples$")
    app.keys("Down", "Down")
    app.wait_for_focus("^Spiral$")
    app.keys("Return")
    app.wait_for_title("spiral.csv")

    app.keys("F10")
    app.wait_for_focus("^Open…$")
    app.keys("t")
    app.wait_for_focus("^Open Recent$")
    app.keys("Down")
    app.wait_for_focus("my_+game.csv")
    recent = tmp_path / "data/recently-used.xbel"
    GLib.file_set_contents(str(recent), recent.read_bytes())  # as any other program may
    app.wait_until_idle()
    app.wait_for_focus("my_+game.csv")
    app.keys("Return")
    app.wait_for_title("my_game.csv")
    app.quit()


def test_a_dropped_file_opens(start, game):
    app = start()
    helper = [sys.executable, Path(__file__).with_name("drag_source.py"), game]
    with subprocess.Popen(helper, env={**os.environ, "G_DEBUG": ""}) as process:
        try:
            source = app.wait_for_window("^Drag source$")
            xdotool("windowmove", "--sync", source, 0, 850)
            xdotool("mousemove", "--window", source, 60, 70, "mousedown", 1)
            for step in range(1, 6):
                time.sleep(0.2)  # the two programs talk about each move
                xdotool("mousemove", "--window", source, 60 + 10 * step, 70)
            for step in range(1, 6):
                app.point_at("^Map$", step / 10)
                time.sleep(0.2)
            xdotool("mouseup", 1)
            wait_for(
                lambda: xdotool("getwindowname", app.window).startswith("game.csv"), "the game"
            )
        finally:
            process.kill()
    app.quit()


def test_closing_does_not_wait_for_a_file_that_never_answers(start, tmp_path):
    os.mkfifo(tmp_path / "pipe.csv")
    app = start("pipe.csv")
    app.find("^Opening “pipe.csv”")
    app.quit()


def test_an_export_never_replaces_the_game(start, game):
    before = game.read_text()
    app = start(game)
    app.wait_for_title("game.csv")
    app.keys("ctrl+e")
    app.choose_file("Export Game", game)
    app.find("already exists")
    app.keys("alt+r")
    app.find("That file is the game itself")
    assert game.read_text() == before
    app.quit()
