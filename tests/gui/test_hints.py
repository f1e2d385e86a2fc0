import re

import pytest

from accessible import SENSITIVE
from board import Board, choose_option
from driver import wait_for, wait_until_stable
from pipes_solver import win
from services import write_settings

GAMES = ["samegame", "lines", "grids", "pipes"]
SMALL_SAMEGAME = "12321\n21323\n11232\n32113\n"


def ask_for_hint(app):
    """Its words, and the cells that they name."""
    app.keys("ctrl+h")
    words = app.find("^Hint: ", "status").name()
    return words, [(int(r), int(c)) for r, c in re.findall(r"row (\d+), column (\d+)", words)]


def take_hint(app, board):
    before = board.read()
    words, cells = ask_for_hint(app)
    assert board.read() == before and board.cursor() == cells[0]
    board.press(*cells, key="BackSpace" if "back" in words else "space")
    wait_for(lambda: not app.look_for("^Hint: "), "the hint to go")


def count_taken(board):
    return sum(not label.startswith("free") for label in board.read().values())


def choose_player(app, side, player):
    choose_option(app, side, player)
    app.wait_for_focus("^Row ")


@pytest.mark.parametrize("game", GAMES)
def test_a_hint_can_be_taken_by_keys_and_marks_the_game_as_helped(start, tmp_path, game):
    app = start("--game", game)
    take_hint(app, Board(app))
    app.wait_until_idle()
    app.quit()
    resume = tmp_path / f"state/fivefold/{game}.resume"
    assert re.search("^helped,yes", resume.read_text(), re.MULTILINE)


@pytest.mark.parametrize("game", ["samegame", "lines", "grids"])
def test_show_me_plays_on_until_stopped_and_is_one_undo(start, game):
    app = start("--game", game)
    board = Board(app)
    cells = dealt = board.read()
    app.click("^Show Me$")
    for _ in range(3):
        cells = board.wait_for_change(cells)
    app.keys("Escape")
    wait_for(lambda: not app.look_for("^Showing you"), "it to stop")
    app.wait_until_idle()

    app.keys("ctrl+z")
    wait_for(lambda: board.read() == dealt, "the deal to come back")
    app.quit()


@pytest.mark.parametrize("keys", [["p"], ["ctrl+n"], ["alt+2", "alt+3"], ["ctrl+shift+h"]])
def test_show_me_gives_way_to_the_player(start, keys):
    app = start("--game", "lines")
    app.keys("ctrl+shift+h")
    app.find("^Showing you", "status")
    app.keys(*keys)
    app.find("^(Pick a ball|A ball comes here)", "status")  # by where the cursor was left
    app.wait_until_idle()
    app.quit()


def test_following_hints_scores_what_the_solver_does_which_can_be_watched(start, tmp_path):
    (tmp_path / "board.txt").write_text(SMALL_SAMEGAME)
    app = start("board.txt")
    app.wait_for_title("board.txt")
    board = Board(app)
    while any("group" in label for label in board.read().values()):
        take_hint(app, board)
    score = board.score()
    app.find(f"^The Solver {score}$", "status")
    assert not app.find("^Hint$", "button").has(SENSITIVE)

    app.click("^Watch$")
    app.wait_for_window("^The Solver’s Game$")
    app.find(f"^Score {score} of {score}$")
    app.keys("space")
    app.find("^Pause$", "button")
    app.keys("Escape")
    app.quit()
    scores = tmp_path / "data/fivefold/samegame-scores.csv"
    assert len(re.findall(f"^score,{score},.*,yes,", scores.read_text(), re.MULTILINE)) == 1


def test_show_me_reaches_par_and_earns_nothing_and_the_deal_stays_helped(start, tmp_path):
    scores = tmp_path / "data/fivefold/pipes-scores.csv"
    app = start("--game", "pipes")
    par = int(app.find(r"^Par \d+$", "status").name().split()[1])
    app.keys("ctrl+shift+h")
    app.find("^Level Solved!$", "status")
    app.find("^The computer played, so this game does not count", "status")
    app.find(f"^Turns {par}$", "status")
    assert app.look_for("^No record yet$") and not app.look_for("stars? of 3$")
    app.keys("alt+Right")
    app.find("^Level 2$")
    app.quit()
    assert "score," not in scores.read_text()

    app = start()
    app.keys("alt+Left")
    app.find("^Level 1$")
    win(Board(app), by_keys=True)
    app.find("^Number 1, with help", "status")
    app.find("^2 stars of 3$")
    app.quit()


def test_wasted_turns_cost_stars(start):
    app = start("--game", "pipes")
    board = Board(app)
    cells = [cell for cell, label in board.read().items() if not label.startswith("sink")]
    board.press(*cells[-2:] * 4)
    app.find("^Turns 8$", "status")
    _, (cell,) = ask_for_hint(app)
    app.keys("l", "ctrl+h")
    app.find("^Hint: unlock", "status")
    board.press(cell, key="l")
    win(board, by_keys=True)
    app.find("^1 star of 3$")
    app.find(r"^Record: \d+ over par$")
    app.quit()


def test_an_unsolvable_level_says_so_in_play_and_in_the_editor(start, tmp_path):
    (tmp_path / "map.txt").write_text("1 3\nKBK\n")  # each sink alone could be fed
    app = start("map.txt")
    app.find("^Cannot be solved$", "status")
    app.keys("ctrl+h")
    app.find("^There is no way to win", "status")

    app.keys("ctrl+shift+l")
    app.wait_for_window("^Level Editor$")
    editor = app.root.children()[-1]
    app.click_in_dialog("^Copy the Level in Play$")
    wait_for(lambda: app.look_for("^Cannot be solved$", within=editor), "the editor's verdict")
    Board(app, "Draft").press((1, 1))
    wait_for(lambda: app.look_for(r"^Par \d$", within=editor), "a par")
    app.keys("Escape")
    app.quit()


def test_the_computer_answers_and_undo_and_redo_pass_over_its_turn(start):
    app = start("--game", "grids")
    board = Board(app)
    choose_player(app, "Blue", "Hard Bot")
    for dot, n_taken in [((1, 1), 2), ((3, 2), 4)]:
        board.press(dot)
        wait_for(lambda: count_taken(board) == n_taken, "its answer")
    assert sum("of Hard Bot" in label for label in board.read().values()) == 2

    app.keys("ctrl+z")
    assert wait_until_stable(lambda: count_taken(board), seconds=1.5) == 2
    app.keys("ctrl+y")
    wait_for(lambda: count_taken(board) == 4, "both moves to come back")
    app.quit()

    app = start()
    app.find("^Hard Bot has 0 squares$", "status")
    app.quit()


def test_two_computers_play_a_whole_game_and_no_click_joins_in(start, tmp_path):
    write_settings(tmp_path, "grids", columns=4, rows=4)
    app = start("--game", "grids")
    choose_player(app, "Blue", "Hard Bot")
    choose_player(app, "Red", "Easy Bot")
    wait_for(lambda: app.keys("space") or app.look_for("^It is the computer’s turn"), "a refusal")
    app.find("^Hard Bot Wins!$", "status")
    app.find("^The computer played, so this game does not count", "status")
    app.find("^Tally 0–0$")
    app.quit()


def test_undoing_the_computers_opening_move_keeps_what_can_be_redone(start, tmp_path):
    write_settings(tmp_path, "grids", red_player="easy")
    app = start("--game", "grids")
    board = Board(app)
    wait_for(lambda: count_taken(board) == 1, "its first move")
    board.press(next(dot for dot, label in board.read().items() if label == "free"))
    wait_for(lambda: count_taken(board) == 3, "its second move")
    played = board.read()

    app.keys("ctrl+z", "ctrl+z", "ctrl+z")
    app.wait_until_idle()
    app.keys("ctrl+y")
    wait_for(lambda: board.read() == played, "all three moves")
    app.quit()


def test_escape_takes_a_hint_away(start):
    app = start("--game", "samegame")
    ask_for_hint(app)
    app.keys("Escape")
    app.find("^Group of", "status")
    app.quit()
