"""Every window but the main one, on a phone and with large text. German has the longest texts;
FIVEFOLD_ALL_LANGUAGES=1 adds the other languages."""

import os
import re
from contextlib import contextmanager, suppress

import dbus
import pytest

import phone
from accessible import ATSPI, SENSITIVE
from driver import wait_for, wait_until_stable, xdotool
from services import write_settings

APP_ID = "io.github.fivefold.Fivefold"
TOP_TABS = ["Sound", "Pacman", "SameGame", "Lines", "Grids"]  # a narrow window has them below
LOCALES = ["de_DE", "en_GB", "he_IL"] if os.environ.get("FIVEFOLD_ALL_LANGUAGES") else ["de_DE"]


@pytest.fixture(params=LOCALES)
def start_large(request, start_in, tmp_path):
    """The application's translate() gives the pattern of a message in its language."""
    phone.use_large_text(tmp_path)

    def start_large(*args):
        app, _ = start_in(request.param, *args)
        app.translate = lambda text: "_?".join(
            map(re.escape, app.catalog.gettext(text).replace("_", ""))
        )
        return app

    return start_large


def activate(app, action):
    """As a screen reader can, wherever the main window has put the button for it."""

    def attempt():
        for node in app.root.walk():
            with suppress(dbus.DBusException):  # it has no actions
                names = [name for name, *_ in node.call(f"{ATSPI}.Action.GetActions")]
                if action in names:
                    return node.call(f"{ATSPI}.Action.DoAction", "i", names.index(action))

    wait_for(attempt, action)


@contextmanager
def opened(app, title):
    """The window is no larger than its parent. Closes it afterwards."""
    window = app.wait_for_window(f"^{app.translate(title)}$")
    size = wait_until_stable(lambda: phone.get_size(window), 0.2)
    assert all(own <= limit for own, limit in zip(size, phone.get_size(app.window))), title
    frame = app.root.children()[-1]
    yield
    app.keys("Escape")
    wait_for(lambda: frame not in app.root.children(), f"{title} to close")
    wait_for(lambda: xdotool("getactivewindow") not in ("", window), "its parent")


def check(app, title, *keys, hidden=()):
    app.keys(*keys)
    with opened(app, title):
        phone.assert_fits(app, "|".join(map(app.translate, hidden)))


def test_the_applications_windows(start_large, game, root, tmp_path):
    drafts = tmp_path / "state/fivefold/lines-unsaved"
    drafts.mkdir(parents=True)
    (drafts / "1750000000000000.resume").write_text(
        "[Resume]\nVersion=1\nModified=true\nPartlyRead=false\n\n"
        + (root / "tests/fixtures/lines-1.csv").read_text()
    )
    write_settings(tmp_path, "samegame", rule_set="custom")
    game.write_bytes("Type,id,Lat,Lon\nP,Zoë,32,35\n".encode("cp1252"))
    app = start_large(game)
    app.find("game.csv:2")
    assert phone.resize(app, phone.PORTRAIT) == phone.PORTRAIT

    app.press(app.translate("Reopen _As…"))
    check(app, "Reopen As")
    check(app, "Keyboard Shortcuts", "ctrl+question")
    check(app, "How to Play", "F1")
    for page in "alt+1", "alt+2", "alt+4", "alt+3":
        check(app, "Preferences", page, "ctrl+comma", hidden=TOP_TABS)

    activate(app, "win.drafts")
    with opened(app, "Unsaved Games"):
        phone.assert_fits(app)
        app.press(app.translate("Discard All"))
        with opened(app, "Discard All?"):
            assert phone.find_cut_off(app, phone.PORTRAIT) == []

    application = dbus.SessionBus().get_object(APP_ID, "/" + APP_ID.replace(".", "/"))
    application.Activate("about", [], {}, dbus_interface="org.gtk.Actions", signature="sava{sv}")
    app.wait_for_window("^(About|Info|אודות)")  # libadwaita translates it
    phone.assert_fits(app)


def test_all_of_a_long_warning_can_be_read(start_large):
    app = start_large(*(f"missing-{number}.csv" for number in range(5)))
    app.find("missing-4.csv")
    assert phone.resize(app, phone.PORTRAIT) == phone.PORTRAIT
    app.press(app.translate("Show All"))
    with opened(app, "Could Not Open"):
        app.find("(?s)missing-4.csv.*missing-0.csv")
        phone.assert_fits(app)


def test_pacmans_windows(start_large, tmp_path):
    write_settings(tmp_path, "pacman", background="picture")
    app = start_large()
    phone.resize(app, phone.PORTRAIT)
    check(app, "Arenas", "ctrl+l")
    check(app, "Background", "ctrl+b")


def remove_groups(app, columns, rows):
    """Ends a game of SameGame without reading it: each cell is tried a few times."""
    sweep = ["Page_Down"] + ["space", "Up"] * rows + ["Right"]
    xdotool("key", "--delay", 4, *(["Home"] + sweep * columns) * 4)


def test_the_windows_of_results(start_large, tmp_path):
    write_settings(tmp_path, "samegame", rule_set="custom", columns=6, rows=5)
    app = start_large("--game", "samegame", "--seed", "1")
    app.find(app.translate("Board"), "grid")
    remove_groups(app, 6, 5)
    wait_for(lambda: app.find(app.translate("Watch"), "button").has(SENSITIVE), "the solver")
    app.press(app.translate("Watch"))
    check(app, "The Solver’s Game")

    phone.resize(app, phone.LANDSCAPE)
    app.keys("ctrl+shift+r")
    with opened(app, "Review"):
        wait_for(lambda: app.find(app.translate("Try from Here")).has(SENSITIVE), "a mistake")
        wait_for(lambda: not app.look_for(app.translate("Analysing…")), "the analysis to end")
        no_mistakes = app.translate("The solver found no move that cost you anything.")
        phone.assert_fits(app, hidden=no_mistakes)
    check(app, "Top Ten", "ctrl+t")
    check(app, "Statistics", "ctrl+shift+t")
    check(app, "Daily Deal", "ctrl+shift+n")
    activate(app, "page.puzzles")
    check(app, "Puzzles")
    check(app, "Tally", "alt+4", "ctrl+t")


def test_the_windows_of_pipes(start_large):
    app = start_large("--game", "pipes")
    phone.resize(app, phone.LANDSCAPE)
    check(app, "Levels", "ctrl+l")
    activate(app, "page.no-leaks")
    check(app, "No Leaks")

    app.keys("ctrl+shift+l")
    with opened(app, "Level Editor"):
        app.press(app.translate("Copy the Level in Play"))
        phone.assert_fits(app)
        app.press(app.translate("Try the Level"))
        app.find(app.translate("Back to Painting"))
        phone.assert_fits(app, hidden=app.translate("Draft") + "|")  # and its unnamed tools
        app.keys("Escape")
