from accessible import get_roles
from board import Board, neighbours, type_name
from driver import wait_for

LETTERS = {".": 0, "r": 1, "b": 2, "y": 3}


def write_game(path, *rows):
    """The coming balls are green, in the bottom right corner."""
    rows = [row.ljust(9, ".") for row in [*rows, *[""] * 9][:9]]
    lines = ["Fivefold,lines,1", "colours,5", "seed,1"]
    lines += [f"row,{n},{','.join(str(LETTERS[c]) for c in row)}" for n, row in enumerate(rows, 1)]
    lines += [f"coming,{n},4,9,{10 - n}" for n in (1, 2, 3)]
    path.write_text("\n".join([*lines, "helped,no", "scored,no", "end,0,0", ""]))
    return path


def open_game(start, tmp_path, *rows):
    app = start(write_game(tmp_path / "lines.csv", *rows))
    app.wait_for_title("lines.csv")
    return app, Board(app)


def reach(cells, start):
    reached, edge = set(), neighbours(start)
    while edge:
        if (at := edge.pop()) not in reached and cells.get(at, "").startswith("empty"):
            reached.add(at)
            edge += neighbours(at)
    return reached


def choose_move(cells, wants_line):
    """The move that leaves the most, or the fewest, of a colour within five cells of a row."""
    balls = {cell: label for cell, label in cells.items() if not label.startswith("empty")}

    def count_alike(move):
        ball, (row, column) = move
        spans = [[(row, first + n) for n in range(5)] for first in range(column - 4, column + 1)]
        held = [
            [balls[at] for at in span if at in balls and at != ball]
            for span in spans
            if set(span) <= set(cells)
        ]
        return max(len(labels) if set(labels) <= {balls[ball]} else 0 for labels in held)

    moves = sorted((ball, to) for ball in balls for to in reach(cells, ball) if to[0] != ball[0])
    return (max if wants_line else min)(moves, key=count_alike, default=None)


def test_a_whole_game_by_keyboard_alone(start):
    app = start("--game", "lines", "--seed", "5")
    board = Board(app)
    cells = board.read()
    assert len(cells) == 81 and set(get_roles(board.grid.children())) == {"cell"}

    while any(label.startswith("empty") for label in cells.values()):
        move = choose_move(cells, wants_line=board.score() == 0)
        if move is None:
            app.keys("p")
            cells = board.wait_for_change(cells)
            continue

        ball, goal = move
        board.press(ball)
        chosen = board.wait_for_change(cells)
        assert chosen[ball] == f"{cells[ball]}, chosen"
        empty = {cell for cell, label in cells.items() if label.startswith("empty")}
        assert {at for at in empty if "out of reach" not in chosen[at]} == reach(cells, ball)

        board.press(goal)
        before, cells = cells, board.wait_for_change(chosen)
        assert cells[goal] == before[ball] or cells[goal].startswith("empty")

    assert board.score() >= 5
    app.find("^Game Over$", "status")
    type_name(app, "Zoe")
    app.keys("Tab", "Return")
    wait_for(lambda: board.score() == 0, "a new game")
    app.keys("ctrl+t")
    app.find(r"^1\. Zoe, ")
    app.keys("Escape")
    app.quit()


def test_moves_by_mouse_after_zooming_and_panning(start, tmp_path):
    app, board = open_game(start, tmp_path, "", "", "...b", "..b.b", "...b", ".rrrr", "......ry")
    before = board.box((5, 5))
    app.keys("plus", "s", "a")
    wait_for(lambda: board.box((5, 5)) != before, "the view to move")

    board.click((7, 8))
    board.wait_for((7, 8), "yellow triangle, chosen")
    board.click((7, 7))
    board.wait_for((7, 8), "yellow triangle$")
    board.click((4, 4))
    app.find("^The way is blocked", "status")
    board.click((6, 6))
    board.wait_for_score(5)
    board.wait_for((6, 2), "empty$")

    board.point_at((7, 8))
    app.drag_to("^Row 5, column 6,")
    board.wait_for((5, 6), "yellow triangle$")
    board.wait_for((9, 9), "green diamond$")
    app.quit()


def test_pass_and_the_two_previews(start, tmp_path):
    app, board = open_game(start, tmp_path, "r")
    board.wait_for((9, 9), "empty, green diamond coming")

    app.keys("ctrl+comma")
    app.wait_for_window("^Preferences$")
    app.click_in_dialog("^Show Their Colours$")
    board.wait_for((9, 9), "empty, hidden ball coming")
    assert not app.look_for("green")
    app.click_in_dialog("^Show Their Places$")
    board.wait_for((9, 9), "empty$")
    app.keys("Escape")

    app.wait_for_title("lines.csv")
    app.keys("p")
    board.wait_for((9, 9), "green diamond$")
    app.click("^Pass$")
    wait_for(lambda: list(board.read().values()).count("empty") == 74, "three more balls")
    app.quit()


def test_the_key_that_ends_the_game_types_no_name(start, tmp_path):
    app, board = open_game(start, tmp_path, "rrrr.r", "b")
    board.press((1, 6), (1, 5))
    app.keys(*["p"] * 40)
    app.find("^Your Name$")
    assert not any("pp" in text for text in app.entry_texts())
    type_name(app, "Zoe p\n")
    app.find("^Zoe p is number 1")
    app.quit()


def test_a_challenge_is_lost_and_then_won(start, root):
    app = start(root / "tests/fixtures/lines-challenge-3.csv")
    app.wait_for_title("lines-challenge-3.csv")
    board = Board(app)
    app.find("^2 moves left$", "status")
    assert not app.look_for("^Pass$") and not app.look_for("^Coming Next$")

    board.press((9, 2), (9, 3))
    app.find("^1 move left$", "status")
    app.keys("ctrl+h")
    app.find("^There is no way to win from here", "status")
    board.press((9, 3), (9, 2))
    app.find("^Out of Moves$", "status")

    app.keys("ctrl+z", "ctrl+z", "ctrl+shift+h")
    app.find("^Goal Reached!$", "status")
    board.wait_for_score(100)
    app.quit()


def test_100_moves_is_chosen_in_the_preferences_and_counts_down(start):
    app = start("--game", "lines")
    app.find("^Pass$")
    assert not app.look_for("moves left")

    app.keys("ctrl+comma")
    app.wait_for_window("^Preferences$")
    app.click_in_dialog("^100 Moves$")
    app.keys("Escape")
    app.click("^New Game: 100 Moves$")
    app.find("^100 moves left$", "status")
    app.click("^Pass$")
    app.find("^99 moves left$", "status")
    app.quit()
