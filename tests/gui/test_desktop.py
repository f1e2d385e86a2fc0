"""Being at home on the desktop: help, shortcuts, the window's size, contrast, and Wayland."""

import os
import re
import subprocess

from PIL import ImageGrab

import phone
from accessible import find_application, get_names, with_role
from board import Board
from driver import App, wait_for, wait_until_stable, xdotool
from services import weston

GAMES = ["orchard.csv", "SameGame", "Lines", "Grids", "Pipes"]
RULES = ["Run plans who eats", "are a group", "Five or more balls", "fourth corner", "every sink"]


def get_size(app):
    return wait_until_stable(lambda: phone.get_size(app.window))


def test_each_game_has_a_key_and_its_rules(start):
    app = start()
    for number in 5, 4, 3, 2, 1:
        app.keys(f"alt+{number}")
        app.wait_for_title(GAMES[number - 1])
        app.keys("F1")
        app.wait_for_window("^How to Play$")
        assert app.look_for(RULES[number - 1], "label", app.root.children()[-1])
        app.keys("Escape")
        app.wait_for_title(GAMES[number - 1])
    app.quit()


def test_preferences_close_after_a_click_beside_a_tabs_name(start):
    app = start("--game", "grids")
    app.keys("ctrl+comma")
    dialog = app.wait_for_window("^Preferences$")
    app.find("^Single Game$")
    width, height = phone.resize(app, phone.PORTRAIT)  # so that the tabs are at the bottom
    xdotool("mousemove", "--window", dialog, width // 2 - 15, height - 27, "click", 1)
    app.find("^Classic$")
    app.keys("Escape")
    app.wait_for_title("Grids")
    app.quit()


def test_the_shortcuts_window_lists_every_table_once(start, root):
    source = "".join(file.read_text() for file in root.glob("src/**/*.c"))
    titles = re.findall(r'\{ [^{}\n]*"[^{}\n]*", (?:"[^{}\n]*"|NULL),\s+N_ \("(.*)"\) \},', source)

    app = start("--game", "pipes")
    app.keys("ctrl+question")
    app.wait_for_window("^Keyboard Shortcuts$")
    app.wait_for_focus("^Turn Back, ")
    rows = get_names(with_role(app.root.children()[-1].walk(), "row"))

    for wanted in "Pan, W, A, S, D", "Lines, Alt+3", "Fewer or More Rows, Alt+Up, Down":
        assert wanted in rows
    assert len(titles) > 50
    for title in titles:
        assert sum(row.startswith(f"{title}, ") for row in rows) == titles.count(title), title
    app.keys("Escape")
    app.quit()


def test_the_keys_that_are_gtks_own_work_as_listed(start):
    app = start()
    app.keys("ctrl+Page_Down", "ctrl+Page_Down")
    app.wait_for_title("Lines")
    app.keys("ctrl+Page_Up")
    app.wait_for_title("SameGame")
    app.keys("F10")
    app.wait_for_focus("^Open…$")
    app.keys("b")
    app.find(r"^0\.\d+\.\d+$")
    app.keys("Escape")
    app.quit()


def test_the_window_remembers_its_size_and_page(start):
    app = start()
    xdotool("windowsize", "--sync", app.window, 800, 560)
    app.keys("alt+4")
    assert get_size(app) == (800, 560)
    app.quit()

    app = start()
    app.wait_for_title("Grids")
    assert get_size(app) == (800, 560)
    app.click("^Grids$", times=2)  # the title, which maximizes
    wait_for(lambda: get_size(app) == (1400, 1000), "the whole screen")
    app.quit()

    app = start()
    wait_for(lambda: get_size(app) == (1400, 1000), "the whole screen")
    app.click("^Grids$", times=2)
    wait_for(lambda: get_size(app) == (800, 560), "the size from before")
    app.quit()


def test_a_desktop_action_reaches_the_running_window(start):
    app = start()
    subprocess.run([os.environ["FIVEFOLD"], "--game", "lines"], check=True)
    app.wait_for_title("Lines")
    assert len(app.root.children()) == 1
    app.quit()


def test_it_runs_on_wayland(tmp_path):
    with weston() as env:
        app = App(tmp_path, [os.environ["FIVEFOLD"]], {**env, "XDG_STATE_HOME": str(tmp_path)})
        app.root = wait_for(lambda: find_application(app.process.pid), "its accessible tree")
        app.press("^Run$")
        app.find("^[1-9] fruit · ")  # only frames move the pacmen

        subprocess.run([os.environ["FIVEFOLD"], "--game", "lines"], env=env, check=True)
        cells = Board(app).read()
        app.press("Pass")
        Board(app).wait_for_change(cells)
        app.press("^Close$")
        app.wait_for_exit()


def measure_edge_of_well(app):
    """The darkest grey just before a label that fills a tinted box."""
    app.point_at("^Balls Left$", x=0)
    x, y = map(int, re.findall(r"\d+", xdotool("getmouselocation"))[:2])
    strip = (x - 12, y, x + 4, y + 1)  # GTK 4.22 reports the label without the padding round it
    return wait_until_stable(lambda: min(ImageGrab.grab(strip).convert("L").getdata()))


def test_high_contrast_outlines_what_is_only_tinted(start):
    edges = []
    for is_high in "01":
        app = start("--game", "samegame", env={"ADW_DEBUG_HIGH_CONTRAST": is_high})
        edges.append(measure_edge_of_well(app))
        app.quit()
    assert edges[1] < 180 and edges[0] > 220
