"""Games that are played from what Orca says, and nothing else. `./dev orca` adds the long ones."""

import os
import re
import subprocess
from itertools import product

import pytest

from board import neighbours
from orca import SpokenBoard, running_orca
from pipes_solver import solve
from services import write_settings

PLACE = r"row (\d+), column (\d+)"

# What Orca does from version 45.
LISTEN_FOR_ANNOUNCEMENTS = """
import orca.speech, pyatspi
def announce(event):
    orca.speech.speak(event.any_data)
pyatspi.Registry.registerEventListener(announce, "object:announcement")
"""

long_test = pytest.mark.skipif(
    os.environ.get("FIVEFOLD_WHOLE_GAMES") != "1", reason="./dev orca runs it"
)


@pytest.fixture
def orca(tmp_path):
    with running_orca(tmp_path / "orca") as orca:
        yield orca


def find_places(text):
    return [(int(row), int(column)) for row, column in re.findall(PLACE, text)]


def play_grids(orca, board, size):
    """Against the bot, whose moves must be heard to know which dots are free."""
    free = sorted(product(range(1, size[0] + 1), range(1, size[1] + 1)))
    while free:
        board.go_to(dot := free.pop(0))
        assert find_places(orca.press("space", "^Red: .*")[0]) == [dot]
        reply = orca.hear("Bot: .*")[0]
        free.remove(*find_places(reply))
        assert reply.endswith("Red’s turn.") == bool(free)

    result = orca.hear("Wins|Draw")[0]
    red, blue = map(int, orca.press("F2", rf"{result}.* Red (\d+), Easy Bot (\d+)\.").groups())
    assert red + blue == (size[0] - 1) * (size[1] - 1)


def test_a_short_game_and_a_failure(orca, start, tmp_path):
    write_settings(tmp_path, "grids", columns=4, rows=4)
    start("--game", "grids", two_people=False)
    board = SpokenBoard(orca)
    state = r"Red 0, Easy Bot 0\. 16 free dots\. Red’s turn\.$"

    orca.press("F2", f"^{state}")
    orca.press("F2", f"^{state}")
    orca.press("space", "Easy Bot: row")
    orca.press("space", "^That dot is taken")
    orca.press("ctrl+z", rf"^Move undone at row 1, column 1\. {state}")
    play_grids(orca, board, (4, 4))

    orca.press("ctrl+n", rf"Ready to play\. {state}")
    orca.press("alt+2", "^Row 1, column 1")
    orca.press("F2", r"^Score 0\. 150 balls left")

    (tmp_path / "broken.csv").write_text("no game\n")
    subprocess.run([os.environ["FIVEFOLD"], tmp_path / "broken.csv"], check=True)
    orca.hear(r"Could Not Open\. broken\.csv")


@long_test
def test_grids(orca, start):
    start("--game", "grids", two_people=False)
    board = SpokenBoard(orca)
    play_grids(orca, board, board.measure())


@long_test
def test_samegame(orca, start):
    start("--game", "samegame", "--seed", "7")
    board = SpokenBoard(orca)
    rows, columns = board.measure()
    n_balls, score = rows * columns, 0

    while True:
        for cell, contents in board.walk(rows, columns):
            if "group" in contents:
                break
            if "alone" in contents and score < 50:
                orca.press("space", "^A lone ball cannot be removed")

        size = int(contents.split()[-1])
        n_balls, score = n_balls - size, score + size * size
        here = orca.press("space", rf"{size} balls removed\. Score {score}\.(?: Here: (.*)\.)?")[1]
        if here is None:
            break
        board.contents = here

    result = orca.hear("Game Over|Board Cleared")[0]
    orca.press("F2", rf"{result}.* Score {score}\. {n_balls} balls? left")


@long_test
def test_lines(orca, start):
    """It follows hints until a line goes, and then fills the board."""
    start("--game", "lines", "--seed", "7")
    board = SpokenBoard(orca)
    size = board.measure()
    cells = set(product(range(1, size[0] + 1), range(1, size[1] + 1)))
    has_scored = False

    def find_free():
        return {cell for cell, contents in board.walk(*size) if contents.startswith("empty")}

    free = find_free()
    while free:
        orca.press("F2", rf" {len(free)} empty cells?\. Coming next: ")
        if has_scored:
            ball, goal = min((b, g) for b in cells - free for g in neighbours(b) if g in free)
        else:
            ball, goal = find_places(orca.press("ctrl+h", "Hint: .*")[0])
            board.cursor = ball

        board.go_to(ball)
        orca.press("space", ", chosen$")
        board.go_to(goal)
        said = orca.press("space", r".*Score \d+\.")[0]
        free = (free - {goal} | {ball}) - set(find_places(said))
        if "removed" in said:
            has_scored = True
            board.go_to(size)
            free = find_free()

    assert has_scored
    orca.hear("Game Over")


@long_test
def test_pipes(orca, start):
    start("--game", "pipes")
    board = SpokenBoard(orca)
    turns = solve(dict(board.walk(*board.measure())))

    for cell, n in [(cell, n) for cell, n in turns.items() for _ in range(abs(n))]:
        board.go_to(cell)
        if orca.press("space" if n > 0 else "BackSpace", r"Water reaches (\d) of 1 sink")[1] == "1":
            break

    orca.hear("Level Solved")


@long_test
def test_a_fast_player_hears_only_the_last_move(orca, start):
    start("--game", "lines")
    SpokenBoard(orca)
    n_before = len(orca.read())

    orca.press("p " * 10 + "F2", "empty cells")
    moves = [line for line in orca.read()[n_before:] if "New:" in line]
    assert len(moves) < 10 and all(line.count("New:") == 1 for line in moves)
    assert "[interrupted]" in orca.read()[n_before:]


@long_test
def test_an_orca_that_has_announcements_speaks_once(start, tmp_path):
    with running_orca(tmp_path / "orca", LISTEN_FOR_ANNOUNCEMENTS) as orca:
        start("--game", "pipes")
        SpokenBoard(orca)
        orca.press("F2", "^Water reaches")
        orca.press("Right", "^Row 1, column 2")
        assert sum(line.startswith("Water reaches") for line in orca.read()) == 1
