"""A phone's screen: its two sizes, large text, and whether a window fits on it."""

import re

from accessible import ATSPI, WINDOW_COORDINATES, call_each, get_names, get_roles, with_role
from driver import wait_until_stable, xdotool

PORTRAIT, LANDSCAPE = (360, 600), (600, 360)
CONTROLS = {"button", "switch", "slider", "spin button", "text", "grid", "label", "status"}
SCROLL_PANE = 49


def use_large_text(folder):
    """As GNOME's Large Text does. Call it before starting, with the test's tmp_path."""
    (folder / "Xresources").write_text("Xft.dpi: 120\n")


def get_size(window):
    geometry = xdotool("getwindowgeometry", window)
    return tuple(map(int, re.search(r"(\d+)x(\d+)", geometry).groups()))


def resize(app, size):
    """Gives the inside of the window that was opened last that size, if it can be so small."""
    window, frame = xdotool("getactivewindow"), app.root.children()[-1]
    start, _, width, _ = wait_until_stable(frame.box, 0.2)
    border = get_size(window)[0] - width - 2 * start
    xdotool("windowsize", window, size[0] + border, size[1] + border)
    return tuple(n - border for n in wait_until_stable(lambda: get_size(window)))


def find_cut_off(app, size):
    """The names of the controls that reach past the last window's edge, and cannot be scrolled to.
    Nothing may need scrolling sideways."""

    def look():
        frame = app.root.children()[-1]
        start, nodes = frame.box()[0], frame.walk()
        kinds = call_each(nodes, f"{ATSPI}.Accessible.GetRole")
        panes = [node for node, kind in zip(nodes, kinds) if kind == SCROLL_PANE]
        scrolled = {below for pane in panes for below in pane.walk()[1:]}
        # A grid view leaves the items that it does not show where they last were.
        items = {item for grid in with_role(list(scrolled), "grid") for item in grid.walk()[1:]}
        nodes = [node for node in nodes if node not in items]
        nodes = [n for n, role in zip(nodes, get_roles(nodes)) if role in CONTROLS or n in panes]
        boxes = call_each(nodes, f"{ATSPI}.Component.GetExtents", "u", WINDOW_COORDINATES)
        return [
            f"{name} at {tuple(map(int, (x, y, width, height)))}"
            for node, name, (x, y, width, height) in zip(nodes, get_names(nodes), boxes)
            if width > 0
            and (
                not -1 <= x - start <= size[0] - width + 1
                or (node not in scrolled and y - start + height > size[1] + 1)
            )
        ]

    return app.read(look)


def assert_fits(app, hidden=None):
    """Turns the window that was opened last both ways, and leaves it upright. What a stack hides
    is still in the tree, at its last place; hidden is a pattern of such names."""
    for size in LANDSCAPE, PORTRAIT:
        assert resize(app, size) == size
        cut_off = find_cut_off(app, size)
        cut_off = [n for n in cut_off if not (hidden and re.match(f"({hidden}) at ", n))]
        assert cut_off == [], cut_off
