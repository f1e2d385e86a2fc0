"""German, Hebrew, and a Hebrew keyboard."""

import re
import subprocess

import pytest

from board import Board
from driver import wait_for, wait_until_stable, xdotool


# A key's place on the keyboard, whatever its letter.
CTRL, SHIFT = 37, 50
KEYCODES = {**dict(zip("qwertyuiop", range(24, 34))), **dict(zip("asdfghjkl", range(38, 47)))}
KEYCODES.update(zip("zxcvbnm,", range(52, 60)))


@pytest.fixture
def hebrew_keyboard():
    subprocess.run(["setxkbmap", "-layout", "il,us"], check=True)
    yield
    subprocess.run(["setxkbmap", "-layout", "us"], check=True)


def strike(letter, *modifiers):
    xdotool("key", "+".join(map(str, [*modifiers, KEYCODES[letter]])))


@pytest.mark.parametrize("locale", ["de_DE", "he_IL"])
def test_every_page_is_translated_and_fits_a_small_screen(start_in, locale):
    app, _ = start_in(locale)
    xdotool("windowsize", app.window, 640, 480)
    for number, name in enumerate(["Map", "Board", "Board", "Board", "Board"], 1):
        app.keys(f"alt+{number}")
        app.find(_(name))
        assert not re.search(_(name), name)
        assert "640x480" in wait_until_stable(lambda: xdotool("getwindowgeometry", app.window))
    app.keys("ctrl+q")
    app.wait_for_exit()


def test_in_hebrew_the_window_mirrors_and_the_games_do_not(start_in, game):
    def left(node):
        return wait_until_stable(node.box)[0]

    app, _ = start_in("he_IL", game)
    assert left(app.find(_("Main Menu"))) < left(app.find(_("New Game")))
    app.point_at(_("Map"), 0.2)
    west = app.position()
    app.point_at(_("Map"), 0.8)
    assert app.position()[1] > west[1]

    app.keys("alt+4")
    grid = app.find(_("Board"), "grid")
    first, second = grid.children()[:2]
    assert left(grid) > 150, "the side panel is on the left"
    assert left(first) < left(second)
    app.keys("Home", "Page_Up", "Right")
    app.wait_for_focus(f"^{re.escape(second.name())}$")
    app.keys("ctrl+q")
    app.wait_for_exit()


def test_a_latin_file_name_does_not_turn_a_hebrew_refusal_round(start_in, game):
    game.write_text("P,0,1,2\nF,0,x,2\n")
    app, _ = start_in("he_IL", game)
    app.find("^\N{RLM}\N{FSI}game.csv:2\N{PDI}: ")
    app.keys("ctrl+q")
    app.wait_for_exit()


def test_shortcuts_work_under_a_hebrew_layout(hebrew_keyboard, start, game):
    app = start(game)
    app.wait_for_title("game.csv")
    centre = app.position()
    strike("w")
    strike("d")
    assert all(now > before for now, before in zip(app.position(), centre))

    strike("n")
    app.find("^Pacman 0: drag")
    strike("n")
    app.find("^Fruit 0: drag")
    strike("n", SHIFT)
    app.find("^Pacman 0: drag")
    app.keys("Delete")
    app.wait_for_title("• game.csv")
    strike("z", CTRL)
    app.wait_for_title("game.csv")
    strike("z", CTRL, SHIFT)
    app.wait_for_title("• game.csv")

    strike(",", CTRL)
    app.wait_for_window("^Preferences$")
    app.keys("Escape")
    app.wait_for_title("• game.csv")

    app.keys("alt+5")
    board = Board(app)
    cells = board.read()
    board.press(next(cell for cell, label in cells.items() if "curve" in label), key=KEYCODES["l"])
    app.find(", locked$")

    app.keys("alt+4")
    app.click("^Red’s Name$")
    strike("a", CTRL)
    strike("a")
    wait_for(lambda: "\N{HEBREW LETTER SHIN}" in app.entry_texts(), "proof of the layout")
    strike("q", CTRL)
    app.wait_for_exit()


def test_a_position_can_be_typed_as_it_is_shown_in_german(start_in):
    app, translated = start_in("de_DE")
    app.keys("ctrl+g")
    app.wait_for_focus(translated("Go to a Position"))
    app.type("52,5 N 13,4 O\n")
    app.find("^52,500000° N +13,400000° O$")
