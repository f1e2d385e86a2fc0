"""The chase, played with real keys and a real pointer."""

import os
import subprocess
from xml.etree import ElementTree

import pytest
from PIL import ImageGrab

from driver import wait_for, wait_until_stable, xdotool

# A player who does nothing eats both fruit, on tick 32.
STRAIGHT = "M,0,0,0,0,20,1\nF,0,0,0.0002\nF,1,0,0.0006,0,2\nB,0,0.0002,0,0,0.0004,0.0006\n"
# The pacman ends the game after a second, wherever the player goes. The player is in the middle.
BRIEF = "M,0,0,0,0,20,1\nP,0,-0.0004,-0.0003,0,10,1\nF,0,-0.0004,-0.0004\nG,0,0.0004,0.0004,0,1,1\n"
# Nobody can end it early.
ENDLESS = "M,0,0,0,0,20,1\nF,0,0,0.0002\nF,1,0.003,0.003,50\n"


def play(start, game, text):
    game.write_text(text)
    app = start(game)
    app.wait_for_title("game.csv")
    app.click("^Play$")
    app.find("^Click Where to Start$")
    return app


def save_moves(app, path):
    app.find("^All Fruit Gone$")
    app.press("^Save Moves")
    app.choose_file("Export Moves", path)
    app.find(f"^Exported .*{path.name}")
    start, *headings = path.read_text().split()
    return start, [float(heading) for heading in headings]


def read_seconds(app):
    nodes = app.root.walk()
    return float(nodes[nodes.index(app.find("^Seconds$")) + 1].name())


def test_one_press_begins_a_first_game(start):
    app = start()
    app.click("^Play$")
    app.wait_for_title("snail-shell.csv")
    app.find("^Seconds$")
    wait_for(lambda: read_seconds(app) < 100, "the clock to run")
    app.click("^Leave the Chase$")
    app.click("^Play$")
    app.find("^Click Where to Start$")
    app.keys("Escape")
    app.find("^Run$")
    app.wait_until_idle()
    app.quit()


def test_a_game_is_scored_replayed_exported_and_raced(start, game, tmp_path):
    app = play(start, game, STRAIGHT)
    app.keys("Return")
    moves, kml = tmp_path / "moves.csv", tmp_path / "chase.kml"
    assert save_moves(app, moves) == ("start,0,0", [90] * 32)
    app.find(r"^1\. 99\.8")
    app.find("^The bot scored ")
    command = [os.environ["FIVEFOLD_CLI"], "chase", game, "--replay", moves]
    assert subprocess.check_output(command, text=True).endswith("score 99.8\n")

    app.keys("ctrl+e")
    app.choose_file("Export Game", kml)
    app.find("^Exported .*chase.kml")
    assert len(ElementTree.parse(kml).findall(".//{*}Track/{*}when")) >= 2

    assert read_seconds(app) == 96.8
    app.click("^Time$", x=0.05)
    wait_for(lambda: read_seconds(app) == 100, "the slider to rewind")
    app.keys("space")
    wait_for(lambda: read_seconds(app) == 96.8, "the replay")

    app.press("^Race Your Best")
    app.find(r"^2\. 99\.8")
    app.wait_until_idle()
    app.quit()


@pytest.mark.parametrize("keys, heading", [(["Up", "Left"], 315), (["s", "d"], 135), (["w"], 0)])
def test_keys_steer_and_a_diagonal_outlasts_its_keys(start, game, tmp_path, keys, heading):
    app = play(start, game, BRIEF)
    xdotool("key", "Return", "keydown", *keys, "sleep", 0.3, "keyup", "--delay", 0, *keys)
    assert set(save_moves(app, tmp_path / "moves.csv")[1]) == {heading}


def test_a_click_chooses_the_start_and_the_pointer_steers(start, game, tmp_path):
    app = play(start, game, BRIEF)
    app.click("^Map$", 0.02, 0.5)
    app.find("^Start within the field")
    app.click("^Map$", 0.55, 0.5)
    xdotool("mousemove_relative", "--", -300, 0)
    place, headings = save_moves(app, tmp_path / "moves.csv")
    assert 0.00005 < float(place.split(",")[2]) < 0.0004
    assert all(abs(heading - 270) < 10 for heading in headings)


def test_a_game_pauses_and_survives_a_quit(start, game):
    app = play(start, game, ENDLESS)
    app.find("too high")
    app.keys("Return")
    for pause, back in [["F1"], ["Escape"]], [["alt+2"], ["alt+1"]], [["space"], []]:
        before = read_seconds(app)
        wait_for(lambda: read_seconds(app) < before, "the clock to run")
        app.keys(*pause)
        if pause == ["F1"]:
            wait_for(lambda: xdotool("getactivewindow") != app.window, "the help")
        app.keys(*back)
        app.wait_for_title("game.csv")
        app.find("^Paused$")
        app.keys("space")

    app.keys("Escape", "Escape")
    app.find("^Paused$")
    seconds = wait_until_stable(lambda: read_seconds(app))
    app.quit()

    app = start()
    app.find("^Paused$")
    assert seconds - read_seconds(app) in (0, 1)  # it was between two ticks
    app.keys("space")
    wait_for(lambda: read_seconds(app) < seconds - 1, "the game to go on")
    app.quit()


def test_a_game_is_still_there_after_undo_and_redo(start, game):
    app = play(start, game, ENDLESS)
    app.keys("Escape", "f", "Return", "Return", "Escape", "ctrl+Return")
    app.find("^Click Where to Start$")
    app.keys("Return")
    app.find("^Seconds$")
    wait_for(lambda: read_seconds(app) < 100, "the clock to run")
    app.keys("ctrl+z")
    app.find("^Run$")
    app.keys("ctrl+y", "ctrl+Return")
    app.find("^Paused$")
    assert read_seconds(app) < 100
    app.quit()


def test_show_me_earns_nothing_and_a_lower_speed_is_marked(start, game):
    app = play(start, game, STRAIGHT)
    app.keys("Return", "ctrl+shift+h")
    app.find("^The bot steered")
    assert not app.look_for(r"^1\. ")

    for keys in ["Escape"], ["Down", "Return"]:
        app.wait_until_idle()  # the focus moves once more on the frame after the list closes
        app.click("^Speed of Play$")
        app.find("^¼×$")
        app.keys(*keys)
        app.wait_for_focus("^Map$")
    app.keys("Return")
    app.find(r"^1\. 99\.8.*half speed")
    app.quit()


def test_steering_on_after_the_end_leaves_the_field_in_view(start, game):
    def look():
        return ImageGrab.grab().tobytes()

    app = play(start, game, BRIEF)
    app.keys("Return")
    app.find("^The bot scored ")
    app.wait_until_idle()
    app.keys("Right")  # which shows the focus
    before = wait_until_stable(look)
    app.keys("Right", "Right")
    assert wait_until_stable(look) == before
