"""A board, known only by what a screen reader is told of it. Cells are (row, column), from 1."""

import re
from itertools import chain

from accessible import FOCUSED, get_names, leaves, with_state
from driver import wait_for, wait_until_stable, with_name, xdotool

SIDES = [(0, 1), (1, 0), (0, -1), (-1, 0)]


def neighbours(cell):
    return [(cell[0] + down, cell[1] + right) for down, right in SIDES]


class Board:
    def __init__(self, app, name="Board"):
        self.app = app
        self.grid = app.find(f"^{name}$", "grid")

    def cell_nodes(self):
        nodes = self.grid.children()
        leaves.update(nodes)
        return nodes

    def read_once(self):
        names = get_names(self.cell_nodes())
        labels = (re.match(r"Row (\d+), column (\d+), (.+)", name) for name in names)
        return {(int(label[1]), int(label[2])): label[3] for label in labels}

    def confirm(self, cells):
        """Gives the cells if a second reading agrees, since a move can come between two of them."""
        return cells == self.read_once() and cells

    def read(self):
        """What each cell holds."""
        return wait_for(lambda: self.confirm(self.read_once()), "a stable board")

    def find(self, cell, pattern=""):
        label = f"^Row {cell[0]}, column {cell[1]}, {pattern}"
        return wait_for(lambda: self.app.look_for(label, "cell", self.grid), label)

    def wait_for(self, cell, pattern):
        self.find(cell, pattern)

    def wait_for_change(self, before):
        def changed():
            return (cells := self.read_once()) != before and self.confirm(cells)

        return wait_for(changed, "the board to change")

    def cursor(self):
        focused = wait_for(lambda: with_state(self.cell_nodes(), FOCUSED), "a cursor")
        return tuple(map(int, re.findall(r"\d+", focused[0].name())[:2]))

    def press(self, *cells, key="space"):
        """Walks the cursor to each cell, and acts there."""
        row, column = self.cursor()
        keys = []
        for to_row, to_column in cells:
            keys += ["Down"] * (to_row - row) + ["Up"] * (row - to_row)
            keys += ["Right"] * (to_column - column) + ["Left"] * (column - to_column) + [key]
            row, column = to_row, to_column
        xdotool("key", "--delay", 4, *keys)

    def box(self, cell):
        """Where the cell is, once the view has stopped gliding."""
        return wait_until_stable(self.find(cell).box)

    def point_at(self, cell):
        self.app.point_at_node(self.find(cell))

    def click(self, cell, button=1):
        self.point_at(cell)
        xdotool("click", button)

    def stroke(self, *cells):
        """Drags through the cells, too quickly for a frame to come between two of them."""
        moves = []
        for cell in cells:
            self.point_at(cell)
            moves.append(["mousemove", *re.findall(r"\d+", xdotool("getmouselocation"))[:2]])
        # The window manager holds the pointer at a press, and meanwhile X itself merges motions.
        xdotool(*moves[0], "mousedown", 1, "mousemove_relative", "--sync", 1, 0)
        xdotool(*chain(*moves[1:]), "mouseup", 1)

    def score(self):
        return int(self.app.find(r"^Score \d", "status").name().split()[1])

    def wait_for_score(self, points):
        self.app.find(f"^Score {points}$", "status")


def type_name(app, text):
    """The name of a finished game takes no keys until the player goes to it."""
    app.find("^Your Name$")
    app.keys("shift+Tab")
    app.wait_for_focus("^Your Name$")
    app.type(text)


def choose_option(app, *path):
    """Goes through the menu of Game Options, to each name in turn."""
    app.click("^Game Options$")
    for name in path:
        wait_until_stable(app.find(f"^{name}$").box)
        for _ in range(20):
            if with_state(with_name(app.root.walk(), f"^{name}$"), FOCUSED):
                break
            app.keys("Down")
        app.keys("Return")


def play_a_move(app, game):
    board = Board(app)
    cells = board.read()
    if game == "lines":
        app.keys("p")
    else:
        wanted = {"samegame": "group", "grids": "free", "pipes": "curve"}[game]
        board.press(next(cell for cell, label in cells.items() if wanted in label))
    return board.wait_for_change(cells)
