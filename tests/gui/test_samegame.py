import re

from accessible import get_roles
from board import Board, neighbours, type_name
from driver import wait_for, xdotool


def colours(cells):
    return {cell: label.split(",")[0] for cell, label in cells.items() if label != "empty"}


def group_of(balls, cell):
    group, edge = set(), [cell]
    while edge:
        if (at := edge.pop()) not in group and balls.get(at) == balls[cell]:
            group.add(at)
            edge += neighbours(at)
    return group


def without(balls, group, rows=10):
    left = sorted(set(balls) - group, key=lambda cell: (cell[1], -cell[0]))
    columns = [[balls[at] for at in left if at[1] == n] for n in sorted({at[1] for at in left})]
    return {
        (rows - y, x + 1): ball for x, pile in enumerate(columns) for y, ball in enumerate(pile)
    }


def assert_labels(cells):
    balls = colours(cells)
    for cell in balls:
        size = len(group_of(balls, cell))
        assert cells[cell].endswith(f", group of {size}" if size > 1 else ", alone")


def test_a_whole_game_by_keyboard_alone(start, tmp_path):
    app = start("--game", "samegame", "--seed", "7")
    board = Board(app)
    cells, score = board.read(), 0
    assert len(cells) == 150 and set(get_roles(board.grid.children())) == {"cell"}

    while groups := [cell for cell, label in cells.items() if "group" in label]:
        assert_labels(cells)
        balls = colours(cells)
        group = group_of(balls, groups[-1])
        board.press(groups[-1], key="Return" if score % 2 else "space")
        score += len(group) ** 2
        cells = board.wait_for_change(cells)
        assert colours(cells) == without(balls, group)

    board.wait_for_score(score)
    app.find("^(Game Over|Board Cleared!)$", "status")
    type_name(app, "<b>Zoe</b> & co\n")
    app.find("^<b>Zoe</b> & co is number 1 in the top ten", "status")

    app.keys("ctrl+t")
    app.find(rf"^1\. <b>Zoe</b> & co, {score}, \d+ \w+ \d+$")
    app.keys("Escape")
    app.quit()
    scores = (tmp_path / "data/fivefold/samegame-scores.csv").read_text()
    assert re.search(f"^score,{score},<b>Zoe</b> & co,.*,no,15,10,3,classic,0,0,", scores, re.M)


def test_moves_by_mouse_after_zooming_and_panning(start):
    app = start("--game", "samegame", "--seed", "7")
    board = Board(app)
    fitted = board.box((5, 8))

    def ctrl_wheel():
        xdotool("keydown", "ctrl", "click", 5, "keyup", "ctrl")

    for move_view in [
        lambda: app.keys("plus", "plus"),
        lambda: app.keys("a", "w"),
        lambda: app.drag("^Board$", (0.5, 0.5), (0.4, 0.4), button=2),
        ctrl_wheel,
        lambda: app.keys("minus", "d", "s"),
    ]:
        before = board.box((5, 8))
        move_view()
        wait_for(lambda: board.box((5, 8)) != before, "the view to move")

        cells = board.read()
        groups = (cell for cell, label in cells.items() if "group" in label)
        cell = min(groups, key=lambda at: abs(at[0] - 6) + abs(at[1] - 8))
        group = group_of(colours(cells), cell)
        board.point_at(cell)
        app.find(f"^Group of {len(group)}, worth {len(group) ** 2} points$", "status")
        board.click(cell)
        assert colours(board.wait_for_change(cells)) == without(colours(cells), group)

    app.keys("0")
    wait_for(lambda: board.box((5, 8)) == fitted, "the whole board")
    app.quit()


def test_the_highlight_follows_the_board_under_a_still_pointer(start, tmp_path):
    (tmp_path / "board.txt").write_text("224\n234\n113\n")
    app = start("board.txt")
    app.wait_for_title("board.txt")
    board = Board(app)

    board.click((3, 3))
    app.find("^A lone ball cannot be removed", "status")
    board.click((3, 1))
    app.find("^Group of 3, worth 9 points$", "status")
    app.keys("ctrl+z")
    app.find("^Group of 2, worth 4 points$", "status")

    app.keys("ctrl+s")
    app.wait_for_window("^Save Game$")
    wait_for(lambda: "board.csv" in app.entry_texts(), "the name of a new file")
    app.cancel_file_dialog("Save Game")
    app.quit()
