"""Solves a level of Pipes from what a screen reader is told of it."""

from board import SIDES

NAMES = ["right", "down", "left", "up"]


def get_openings(label):
    return {side for side, name in enumerate(NAMES) if name in label.split(", ")}


def count_turns(label, wanted):
    """The quarter turns that open the wanted sides, with -1 for one back, or None."""
    fits = (n for n in (0, 1, -1, 2) if wanted <= {(s + n) % 4 for s in get_openings(label)})
    return next(fits, None)


def solve(cells):
    """The turns for each cell, in a level with one sink."""
    (sink,) = [cell for cell, label in cells.items() if label.startswith("sink")]

    def step(cell, side):
        return cell[0] + SIDES[side][0], cell[1] + SIDES[side][1]

    def lead(cell, inlets, turns):
        if cell == sink:
            return turns
        if cell not in cells or cell in turns:
            return None

        def distance(side):
            return sum(abs(a - b) for a, b in zip(step(cell, side), sink))

        for side in sorted(set(range(4)) - inlets, key=distance):
            n = count_turns(cells[cell], inlets | {side})
            if n is not None and (found := lead(step(cell, side), {side ^ 2}, {**turns, cell: n})):
                return found
        return None

    taps = [cell for cell, label in cells.items() if label.startswith("tap")]
    return next(filter(None, (lead(tap, set(), {}) for tap in taps)))


def win(board, by_keys):
    """Stops at the win, which may come early. Returns the turns that it took."""
    moves = [(cell, n) for cell, n in solve(board.read()).items() for _ in range(abs(n))]
    for count, (cell, n) in enumerate(moves, 1):
        before = board.read()
        if by_keys:
            board.press(cell, key="space" if n > 0 else "shift+space")
        else:
            board.click(cell, 1 if n > 0 else 3)

        if "sink, dry" not in board.wait_for_change(before).values():
            board.app.find("Level Solved!$", "status")
            return count
    raise AssertionError("every turn was made, and the sink is dry")
