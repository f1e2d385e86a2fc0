import os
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
    app.keys("F10")
    app.wait_for_focus("^Open…$")
    app.keys("Down", "Down", "Return")
    app.wait_for_focus("^Open Unsaved$")
    app.keys("Down", "Down", "Return")
    app.wait_for_title("• game.csv")
    app.keys("ctrl+s")
    app.wait_for_title("game.csv")
    assert "\nP," not in game.read_text() and "\nF," in game.read_text()
    app.quit()


def test_quitting_warns_once_if_edits_cannot_be_kept(start, game, tmp_path):
    (tmp_path / "state").write_text("not a folder")
    app = start_with_an_edit(start, game)
    app.find("pacman.resume: Not a directory$")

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
    app.keys("Escape")
    app.quit()
    assert "red" in game.read_text()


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

    app.click("^Recent Files$")
    app.wait_for_focus("my_+game.csv")
    recent = tmp_path / "data/recently-used.xbel"
    GLib.file_set_contents(str(recent), recent.read_bytes())  # as any other program may
    app.wait_until_at_rest()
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
