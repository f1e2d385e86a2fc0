from accessible import SENSITIVE
from board import Board
from driver import wait_for, xdotool
from pipes_solver import solve, win
from test_pipes import SHORT, UNSOLVABLE, open_chooser, open_file, open_levels


def open_editor(app):
    app.keys("ctrl+shift+l")
    app.wait_for_window("^Level Editor$")
    app.wait_for_focus("^Row ")
    return Board(app, "Draft")


def read_pieces(board):
    return [label.split(",")[0] for label in board.read().values()]


def test_a_level_is_painted_tried_and_saved_alone(start, tmp_path):
    app = start("--game", "pipes")
    draft = open_editor(app)
    app.keys("alt+Up", "alt+Up", "alt+Up", "alt+Left")
    app.point_at_node(app.find("^Remove a Column$"))
    xdotool("click", 1)
    wait_for(lambda: len(draft.read()) == 6, "the new size")
    app.find("^The level needs a tap and a sink", "status")
    assert not app.find("Try It", "button").has(SENSITIVE)

    draft.stroke((1, 3), (2, 3), (2, 1))
    painted = ["tap", "straight", *["curve"] * 4]
    wait_for(lambda: read_pieces(draft) == painted, "the stroke")
    app.keys("ctrl+z")
    wait_for(lambda: "curve" not in read_pieces(draft), "the whole stroke to be undone")
    app.keys("ctrl+y", "5")
    wait_for(lambda: read_pieces(draft) == painted, "the stroke again")
    draft.click((2, 1))
    draft.click((2, 2))
    app.keys("ctrl+z", "1")
    draft.press((2, 2))
    pieces = ["tap", "straight", "curve", "sink", "straight", "curve"]
    wait_for(lambda: read_pieces(draft) == pieces, "the painted level")

    app.keys("Escape")
    app.quit()
    app = start()
    assert read_pieces(open_editor(app)) == pieces

    app.keys("ctrl+t")
    trial = Board(app, "Trial")
    for cell, turns in solve(trial.read()).items():
        if turns:
            trial.press(*[cell] * (turns % 4))
    app.find(r"^Solved in \d+ Turns?!$", "status")

    app.keys("Escape", "ctrl+s")
    app.choose_file("Save Levels", tmp_path / "mine.txt")
    app.wait_for_title("mine.txt")
    assert read_pieces(Board(app)) == pieces
    app.quit()
    assert (tmp_path / "mine.txt").read_text() == "2 3\nBYA\nKYA\n"
    assert not (tmp_path / "data/fivefold/pipes-scores.csv").exists()


def test_a_level_is_added_to_the_open_set_as_the_file_now_stands(start, tmp_path):
    app, board = open_levels(start, tmp_path, SHORT)
    win(board, by_keys=False)
    draft = open_editor(app)
    app.click_in_dialog("^Copy the Level in Play$")
    wait_for(lambda: len(draft.read()) == 3, "the copy")
    app.keys("3")
    draft.click((1, 2))

    def add():
        app.keys("F10")
        app.wait_for_focus("^Save Alone…$")
        app.keys("Down", "Return")

    (tmp_path / "map.txt").write_text(f"{SHORT}2 2\n")
    add()
    app.find("^map.txt:3: Level 2: The level is cut short")

    (tmp_path / "map.txt").write_text(SHORT + UNSOLVABLE)
    add()
    app.wait_for_title("map.txt")
    app.find("^Level 3$")
    assert (tmp_path / "map.txt").read_text() == f"{SHORT}{UNSOLVABLE}1 3\nBSK\n"
    open_chooser(app)
    app.find("^1 of 3 solved$")
    app.keys("Escape")
    app.quit()


def test_a_size_that_cuts_off_the_sink_can_be_neither_tried_nor_saved(start):
    app = start("--game", "pipes")
    draft = open_editor(app)
    whole = draft.read()
    draft.press((5, 1))
    app.keys("ctrl+z", "alt+Up", "ctrl+t", "ctrl+s")
    app.find("^The level needs a tap and a sink", "status")
    assert draft.cursor() == (4, 1)

    app.keys("alt+Down")
    wait_for(lambda: draft.read() == whole, "the sink to come back")
    app.keys("Escape")
    app.quit()


def test_the_set_is_the_file_as_it_was_last_read(start, root, tmp_path):
    own = (root / "data/map.txt").read_text()
    app, board = open_levels(start, tmp_path, own)
    board.click((2, 2))
    (tmp_path / "map.txt").write_text(own + SHORT)
    open_file(tmp_path / "map.txt")
    app.click_toast()
    app.find("^Turns 1$")
    app.find("^of 31 in map.txt$")

    open_editor(app)
    app.keys("F10")
    app.wait_for_focus("^Save Alone…$")
    app.keys("Down", "Return")
    app.find("^Level 32$")
    app.click_toast()
    app.find("^Turns 1$")
    app.quit()

    (tmp_path / "map.txt").write_text("1 2\nBB\n")
    for message in ["^map.txt:1: Level 1: The level has no sink", "^Turns 1$"]:
        app = start()
        app.find(message)
        app.quit()
    assert len((tmp_path / "state/fivefold/log.txt").read_text().splitlines()) == 1


def test_saving_alone_over_a_set_offers_to_add_to_it(start, tmp_path):
    app, _ = open_levels(start, tmp_path, SHORT + UNSOLVABLE)
    draft = open_editor(app)
    app.click_in_dialog("^Copy the Level in Play$")
    wait_for(lambda: len(draft.read()) == 3, "the copy")
    app.keys("ctrl+s")
    app.choose_file("Save Levels", tmp_path / "map.txt")
    app.find("already exists")
    app.keys("alt+r")

    app.find("^map.txt: The file holds 2 levels")
    assert (tmp_path / "map.txt").read_text() == SHORT + UNSOLVABLE
    app.click_in_dialog("^_?Add to It$")
    app.find("^Level 3$")
    assert (tmp_path / "map.txt").read_text() == SHORT + UNSOLVABLE + SHORT
    app.quit()


def test_the_draft_of_the_settings_joins_one_in_a_file(start, root, tmp_path):
    old = (root / "tests/fixtures/pipes-draft-1.csv").read_text()
    settings = tmp_path / "config/glib-2.0/settings/keyfile"
    settings.parent.mkdir(parents=True)
    settings.write_text(f"[io/github/fivefold/Fivefold/pipes]\ndraft={old!r}\n")
    other = tmp_path / "data/fivefold/pipes-draft.csv"
    other.parent.mkdir(parents=True)
    other.write_text(old.replace("B,A,S", "B,B,B"))

    app = start("--game", "pipes")
    draft = open_editor(app)
    app.find("^Draft 1 of 2$")
    assert read_pieces(draft) == ["tap", "curve", "three-way", "straight", "curve", "sink"]
    app.press("^Next Draft$")
    app.find("^Draft 2 of 2$")
    assert read_pieces(draft)[:3] == ["tap"] * 3
    app.keys("Escape")
    app.quit()
    assert "draft=" not in settings.read_text()
