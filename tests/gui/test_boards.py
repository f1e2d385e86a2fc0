"""What the board games share, in the real window."""

import os
import shutil
import subprocess

import pytest

from accessible import FOCUSED, SENSITIVE, with_state
from board import Board, play_a_move, type_name
from driver import wait_for, wait_until_stable, xdotool

TITLES = {"samegame": "SameGame", "lines": "Lines", "grids": "Grids", "pipes": "Pipes"}


@pytest.fixture
def small(start, tmp_path):
    """A SameGame that two moves clear."""
    (tmp_path / "small.txt").write_text("122\n122\n")
    app = start("small.txt")
    app.wait_for_title("small.txt")
    return app, Board(app)


def read_scores(tmp_path):
    path = tmp_path / "data/fivefold/samegame-scores.csv"
    return [line.split(",") for line in path.read_text().splitlines() if line.startswith("score,")]


def test_every_page_is_back_after_a_kill(start, game, tmp_path):
    app = start(game)
    app.wait_for_title("game.csv")
    app.keys("n", "Delete")
    boards = {}
    for name, title in reversed(TITLES.items()):
        app.click(f"^{title}$")
        app.wait_for_title(title)
        boards[name] = [play_a_move(app, name) for _ in range(3)]
        app.keys("ctrl+z")

    kept = tmp_path / "state/fivefold/samegame.resume"
    wait_for(lambda: kept.exists() and "undone" in kept.read_text(), "the game to be kept")
    app.process.kill()
    app.process.wait()

    app = start()
    for name, title in TITLES.items():
        app.wait_for_title(title)
        assert Board(app).read() == boards[name][1]
        app.keys("ctrl+y")
        assert Board(app).wait_for_change(boards[name][1]) == boards[name][2]
        app.keys("ctrl+Next")
    app.wait_for_title("• game.csv")
    app.find("^Who sets off")
    app.quit()


@pytest.mark.parametrize("key", ["ctrl+n", "ctrl+r"])
def test_new_game_and_restart_offer_the_old_game_back(start, key):
    app = start("--game", "samegame", "--seed", "1")
    board = Board(app)
    dealt, played = board.read(), play_a_move(app, "samegame")

    app.keys(key)
    assert (board.wait_for_change(played) == dealt) == (key == "ctrl+r")
    app.click_toast()
    wait_for(lambda: board.read() == played, "the old game")
    app.keys("ctrl+z")
    assert board.wait_for_change(played) == dealt
    app.quit()


def test_a_number_deals_the_same_game_again(start):
    app = start("--game", "lines")
    board = Board(app)
    dealt, number = board.read(), app.find(r"^Classic, Deal\s\d+$").name().split()[-1]

    subprocess.run([os.environ["FIVEFOLD"], "--seed", "4294967295"], check=True)
    app.find(r"^Classic, Deal\s4294967295$")
    assert board.read() != dealt

    app.keys("ctrl+d")
    app.wait_for_focus("^Deal Number$")
    app.type("-1\n")
    app.find("^That is no deal number")
    app.keys("ctrl+a")
    app.type("hard/1\n")
    app.find("^This game has no such rule set")
    app.keys("ctrl+a")
    app.type("lines-98/1\n")
    app.find(r"^Lines 98, Deal\s1$")

    app.keys("ctrl+d")
    app.wait_for_focus("^Deal Number$")
    assert "lines-98/1" in app.entry_texts()
    app.type(f"classic/{number}\n")
    app.find(rf"^Classic, Deal\s{number}$")
    assert board.read() == dealt
    assert play_a_move(app, "lines")
    app.quit()


def test_each_new_game_has_another_deal_and_the_tests_can_repeat_them(start, tmp_path):
    def read_deals():
        app = start("--game", "lines", env={"FIVEFOLD_DEAL_SEED": "the same"})
        first = Board(app).read()
        app.keys("ctrl+n")
        second = Board(app).wait_for_change(first)
        app.quit()
        shutil.rmtree(tmp_path / "state")
        return first, second

    assert read_deals() == read_deals()


def test_a_bad_save_is_refused_and_the_game_stays(start, tmp_path):
    app = start("--game", "lines", "--seed", "1")
    board = Board(app)
    played = play_a_move(app, "lines")
    app.keys("ctrl+s")
    app.choose_file("Save Game", tmp_path / "good.csv")
    app.wait_for_title("good.csv")
    good = (tmp_path / "good.csv").read_text()
    ahead = play_a_move(app, "lines")

    for text, message in [
        (good[: good.index("row,4") + 9], "7: Column 5 is empty"),
        (good.replace("pass", "travel,1,1,1,1"), "20: This move cannot be played"),
        (good.replace("lines,2", "lines,4"), "1: This file has format 4"),
    ]:
        (tmp_path / "bad.csv").write_text(text)
        subprocess.run([os.environ["FIVEFOLD"], tmp_path / "bad.csv"], check=True)
        app.find(f"^bad.csv:{message}")
        app.wait_for_title("• good.csv")
        assert board.read() == ahead and (tmp_path / "bad.csv").read_text() == text

    app.keys("ctrl+o")
    app.choose_file("Open Game", tmp_path / "good.csv")
    assert board.wait_for_change(ahead) == played
    app.find("“good.csv” was put aside unsaved")
    app.quit()


def test_a_game_enters_the_top_ten_once(small, start, tmp_path):
    app, board = small
    app.keys("space", "ctrl+z", "space", "space")
    app.find("^Board Cleared!$", "status")
    type_name(app, "Zoe")

    app.keys("ctrl+z")
    board.wait_for_score(4)
    app.keys("ctrl+y")
    app.find("^Zoe is number 1 in the top ten")
    assert not app.find("^Your Name$").has(FOCUSED)
    app.quit()

    app = start()
    app.keys("ctrl+z", "ctrl+z", "Right", "space", "Left", "Down", "space")
    app.find("^This game is already in the top ten")
    app.find("^Best 20$")
    app.keys("ctrl+r", "Right", "space", "Left", "space")
    app.find("^Number 2, with help")
    assert "Zoe" in app.entry_texts()
    type_name(app, "Max")
    app.quit()
    assert [(row[1], row[2], row[4]) for row in read_scores(tmp_path)] == [
        ("20", "Zoe", "yes"),
        ("20", "Max", "yes"),
    ]


def test_a_better_ending_replaces_the_entry_and_no_key_renames_it(start, tmp_path):
    (tmp_path / "board.txt").write_text("112211\n")
    app = start("board.txt")
    app.wait_for_title("board.txt")
    app.keys("space", "space", "space")
    app.find("^The best score yet")
    names = app.entry_texts()
    app.keys("x")
    app.wait_for_focus("^New Deal$")
    app.wait_until_idle()
    assert app.entry_texts() == names

    app.keys("ctrl+z", "ctrl+z", "ctrl+z", "Right", "Right", "space", "space")
    app.find("^Best 20$")
    app.quit()
    assert [(row[1], row[2], row[4]) for row in read_scores(tmp_path)] == [("20", *names, "yes")]


def test_a_save_enters_once_however_often_it_is_finished(small, start, tmp_path):
    app, _ = small
    app.keys("space", "ctrl+s")
    app.choose_file("Save Game", tmp_path / "saved.csv")
    app.wait_for_title("saved.csv")
    app.keys("space")
    app.find("^The best score yet")

    subprocess.run([os.environ["FIVEFOLD"], tmp_path / "saved.csv"], check=True)
    Board(app).wait_for_score(4)
    app.keys("space")
    app.find("^This game is already in the top ten")
    app.quit()
    assert len(read_scores(tmp_path)) == 1


def test_a_score_is_deleted_and_brought_back(small, tmp_path):
    app, _ = small
    app.keys("space", "space")
    app.find("^Best 20$")
    entered = read_scores(tmp_path)
    app.keys("ctrl+t")
    app.wait_for_window("^Top Ten$")
    app.press("^Delete: 1. ")
    app.find("^No best score yet$")
    assert read_scores(tmp_path) == [] and not app.look_for("^Delete: ")
    app.keys("ctrl+z")
    app.find("^Best 20$")
    assert read_scores(tmp_path) == entered

    app.press("^Delete: 1. ")
    app.find("^No best score yet$")
    app.keys("Escape")
    app.wait_for_title("small.txt")
    app.keys("ctrl+z", "ctrl+y")
    app.find("^This game is not in the top ten")
    app.quit()
    assert read_scores(tmp_path) == []


def test_no_click_revives_a_finished_game(start, tmp_path):
    app = start("--game", "lines", "--seed", "3")
    app.keys(*["p"] * 30)
    app.find("^Game Over$")
    board = Board(app)
    full = board.read()

    board.click((1, 1))
    board.click((5, 5))
    app.keys("p")
    app.wait_for_focus("^New Deal$")
    app.wait_until_idle()
    assert board.read() == full and not app.find("^Redo$").has(SENSITIVE)
    app.quit()
    assert not (tmp_path / "data/fivefold/lines-scores.csv").exists()  # it scored nothing


@pytest.mark.parametrize("key, first", [("F10", "^Open…$"), ("ctrl+d", "^Deal Number$")])
def test_no_key_reaches_the_board_under_a_menu(start, key, first):
    app = start("--game", "lines")
    board = Board(app)
    dealt, place = board.read(), board.box((1, 1))

    app.keys(key)
    app.wait_for_focus(first)
    app.keys("plus", "w", "Right", "Down", "Tab", "plus", "w", "Escape")
    assert (board.cursor(), board.read(), board.box((1, 1))) == ((1, 1), dealt, place)
    app.quit()


def test_the_cursor_stays_on_the_board(start, tmp_path):
    app = start("--game", "samegame")
    board = Board(app)
    app.keys("Up", "Left", "shift+Up", "End", "Next", "Right", "ctrl+Down")
    wait_for(lambda: board.cursor() == (10, 15), "the cursor in the corner")

    (tmp_path / "small.txt").write_text("122\n122\n")
    subprocess.run([os.environ["FIVEFOLD"], tmp_path / "small.txt"], check=True)
    app.wait_for_title("small.txt")
    assert len(board.read()) == 6 and board.cursor() == (2, 3)
    app.keys("space")
    board.wait_for_score(16)
    app.quit()


def test_a_preference_waits_for_the_next_game_and_is_kept(start):
    app = start("--game", "samegame", "--seed", "1")
    played = play_a_move(app, "samegame")

    app.keys("ctrl+comma")
    app.wait_for_window("^Preferences$")
    app.click_in_dialog("^Tournament$")
    app.find("^New Game: Tournament$")
    app.click_in_dialog("^Custom$")
    app.click_in_dialog("^Columns$")
    app.keys("ctrl+a")
    app.type("30\t")
    app.find("^New Game: 30×15, 4 colours, n², bonus 1000$")
    app.keys("Escape")
    assert Board(app).read() == played
    app.quit()

    app = start()
    assert Board(app).read() == played
    app.click("^New Game: 30×15")
    assert len(Board(app).wait_for_change(played)) == 450
    app.quit()


@pytest.mark.parametrize("game", TITLES)
def test_it_plays_in_the_smallest_window_and_then_rests(start, game):
    app = start("--game", game, "--seed", "1")
    xdotool("windowsize", "--sync", app.window, 1, 1)
    wait_for(lambda: app.root.children()[0].box()[2] <= 640, "a small window")
    assert app.root.children()[0].box()[3] <= 480

    cells = play_a_move(app, game)
    Board(app).click(next(cell for cell, label in cells.items() if "empty" not in label))

    app.wait_until_idle()
    app.quit()


def test_the_keys_go_to_the_game_however_its_page_is_reached(start):
    app = start("--game", "pipes")
    app.wait_for_focus("^Row 1, column 1, ")
    for turn, focus in [
        (lambda: app.keys("ctrl+Next"), "^Map$"),
        (lambda: app.keys("ctrl+Next"), "^Row 1, column 1, "),
        (lambda: app.click("^Pacman$"), "^Map$"),
        (lambda: app.click("^Pacman$"), "^Map$"),
    ]:
        turn()
        wait_until_stable(lambda: with_state(app.root.walk(), FOCUSED))
        app.wait_for_focus(focus)
    app.quit()


def test_no_page_is_called_by_its_number(start):
    app = start("--game", "lines")
    app.wait_for_focus("^Row 1, column 1, ")
    assert not app.look_for(r"^Page \d")
    app.quit()


def test_a_score_that_could_not_be_kept_enters_next_time(small, start, tmp_path):
    app, _ = small
    (tmp_path / "data/fivefold").write_text("not a folder")
    app.keys("space", "space")
    app.find("samegame-scores.csv: .*Not a directory$")
    app.quit()

    (tmp_path / "data/fivefold").unlink()
    app = start()
    app.find("^The best score yet")
    app.quit()
    assert [(row[1], row[4]) for row in read_scores(tmp_path)] == [("20", "no")]


def test_a_dialog_does_not_move_the_aim_and_the_zoom_comes_back(start):
    app = start("--game", "lines")
    board = Board(app)
    fitted = board.box((5, 5))
    board.point_at((1, 1))
    app.keys("ctrl+comma")
    app.wait_for_window("^Preferences$")
    app.keys("Escape")
    app.wait_for_title("Lines")
    assert wait_until_stable(board.cursor) == (1, 1)

    app.keys("plus", "d")
    zoomed = wait_for(lambda: (box := board.box((5, 5))) != fitted and box, "the view to move")
    app.quit()

    start("--game", "grids").quit()  # in which Lines is never built
    app = start("--game", "lines")
    assert Board(app).box((5, 5)) == zoomed
    app.quit()


def test_toasts_can_come_and_go_in_quick_succession(start):
    app = start("--game", "lines")
    for pause in (10, 60, 150):
        xdotool("key", "--delay", pause, *["ctrl+n", "p"] * 5, *["ctrl+r"] * 5)
    app.find("^Game restarted$")
    app.keys("p")
    wait_for(lambda: not app.look_for("^Game restarted$"), "the toast to make way")
    app.wait_until_idle()
    app.quit()


def test_the_top_ten_is_shown_once_however_slowly_it_is_read(small, tmp_path):
    app, _ = small
    scores = tmp_path / "data/fivefold/samegame-scores.csv"
    scores.parent.mkdir()
    os.mkfifo(scores)
    app.keys("ctrl+t", "ctrl+t", "ctrl+t", "Right")
    wait_for(lambda: Board(app).cursor() == (1, 2), "the keys to arrive")

    with scores.open("w") as pipe:
        scores.unlink()
        pipe.write("Fivefold,samegame-scores,1\nend\n")
    app.find("^No Scores Yet$")
    assert len(wait_until_stable(app.root.children)) == 2
    app.keys("Escape")
    app.quit()
