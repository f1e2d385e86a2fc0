"""The daily deal, puzzles, the review and the statistics."""

import re
from datetime import datetime, timedelta, timezone

from board import Board
from driver import wait_for

# A time zone in which it is about noon, so that no test runs over midnight.
OFFSET = 12 - datetime.now(timezone.utc).hour
NOON = {"TZ": f"UTC{-OFFSET:+d}"}
TODAY = datetime.now(timezone(timedelta(hours=OFFSET)))


def open_window(app, keys, title):
    app.wait_for_window(" – Fivefold$")
    app.keys(keys)
    app.wait_for_window(f"^{title}$")


def close_window(app, key="Escape"):
    app.keys(key)
    app.wait_for_window(" – Fivefold$")


def click_in_result(app, name):
    """The buttons move as the scores arrive, and just after a dialog the page ignores clicks."""
    app.wait_until_idle()
    app.click(name)


def remove_groups(app):
    board = Board(app)
    cells = board.read()
    while groups := [cell for cell, label in cells.items() if "group" in label]:
        board.press(groups[0])
        cells = board.wait_for_change(cells)


def test_a_daily_deal_is_played_copied_and_counted(start, tmp_path):
    app = start("--game", "lines", env=NOON)
    open_window(app, "ctrl+shift+n", "Daily Deal")
    app.find("^No streak yet$")
    app.wait_for_focus(f"{TODAY:%A}, {TODAY.day} {TODAY:%B} Not played")
    close_window(app, "Return")
    app.find(f"Deal.{TODAY:%Y%m%d}")
    target = app.find(r"^Target \d+$", "status").name().split()[1]

    app.keys(*["p"] * 60)
    app.find("^Game Over$", "status")
    app.find("^0 stars of 3$")
    score = Board(app).score()
    click_in_result(app, "^Copy Result$")
    app.find("^Result copied$")
    open_window(app, "ctrl+shift+n", "Daily Deal")
    app.find("^Streak: 1 day$")
    app.wait_for_focus(f"{score} points?, target {target}, 0 stars of 3$")

    # A day of last month is begun. The keys cannot reach the future.
    app.keys("Right", "Down", "Home", "Left")
    late = TODAY.replace(day=1) - timedelta(days=1)
    app.wait_for_focus(f", {late.day} {late:%B} Not played$")
    close_window(app, "Return")
    app.find(f"Deal.{late:%Y%m%d}")
    app.keys("p")
    open_window(app, "ctrl+shift+t", "Statistics")
    for figure in "Played 2", "Won 0", f"Best {score}", f"Median {score}":
        app.find(f"^{figure}$")
    app.find(f"^Chart of results. The latest: {score} points?, target {target}.$")
    close_window(app)

    app.keys("ctrl+d")
    app.find("^Deal$", "button")
    app.keys("ctrl+a", "ctrl+v")
    line = rf"Fivefold Lines {TODAY:%F} ☆☆☆ {score} points?, target {target}"
    wait_for(lambda: any(re.fullmatch(line, text) for text in app.entry_texts()), line)
    app.keys("Escape")
    app.quit()
    results = (tmp_path / "data/fivefold/lines-results.csv").read_text()
    assert f",{score},{target},no,no,{TODAY:%Y%m%d},yes,5,moves,100\n" in results


def test_a_review_names_the_costly_move_and_plays_on_from_it(start, tmp_path):
    (tmp_path / "board.txt").write_text("3121\n3121\n")
    app = start("board.txt")
    remove_groups(app)
    Board(app).wait_for_score(16)
    open_window(app, "ctrl+shift+r", "Review")
    app.find(r"^Your result: 16\. Within reach at the start: 24\.$")
    app.find("^Move 2 cost 8$")
    app.find(r"^Remove: row \d, column 2$", "label")
    app.press("^Try from Here$")
    app.wait_for_window(" – Fivefold$")

    board = Board(app)
    board.wait_for_score(4)
    board.press((2, 2), (2, 1))
    board.wait_for_score(24)
    app.find("^Number 1, with help", "status")
    click_in_result(app, "^Play This Deal Again$")
    board.wait_for_score(0)
    app.quit()


def test_puzzles_follow_each_other_and_stay_solved(start):
    app = start("--game", "samegame")
    app.click("^Puzzles$")
    app.wait_for_window("^Puzzles$")
    app.wait_for_focus("^Puzzle 1: Clear the board. Not solved$")
    close_window(app, "Return")
    app.find(r"^Clear the board\.$", "status")
    remove_groups(app)
    click_in_result(app, "^Next Puzzle$")
    app.find("^Puzzle 2$", "label")
    app.quit()

    app = start("--game", "samegame")
    app.find("^Puzzle 2$", "label")
    app.click("^Puzzles$")
    app.find("^1 of 30 solved$")
    app.find("^Puzzle 1: Clear the board. Solved$")
    app.wait_for_focus("^Puzzle 2: ")
    app.keys("Down", "Right")
    close_window(app, "Return")
    app.find("^Puzzle 8$", "label")
    app.quit()


def test_the_daily_problem_starts_afresh_once_the_computer_has_played_it(start):
    app = start("--game", "grids", env=NOON)
    open_window(app, "ctrl+shift+n", "Daily Problem")
    close_window(app, "Return")
    app.find(r"^Win by \d from here$", "status")
    board = Board(app)
    dealt = board.read()
    app.keys("ctrl+shift+h")
    board.wait_for_change(dealt)

    open_window(app, "ctrl+shift+n", "Daily Problem")
    close_window(app, "Return")
    wait_for(lambda: board.read() == dealt, "the problem's start")
    app.quit()
