from accessible import SENSITIVE, get_roles
from board import Board, choose_option
from driver import wait_for
from services import write_settings

LEFT_HALF = [(row, column) for row in range(1, 9) for column in range(1, 5)]
MIRRORED = [dot for row, column in LEFT_HALF for dot in [(row, column), (row, 9 - column)]]


def all_dots(side):
    return [(row, column) for row in range(1, side + 1) for column in range(1, side + 1)]


def is_empty(board):
    return set(board.read().values()) == {"free"}


def find_dots(board, label):
    return [dot for dot, text in board.read().items() if text.startswith(label)]


def test_a_first_game_is_against_the_computer_and_two_people_are_one_press_away(start):
    app = start("--game", "grids", two_people=False)
    board = Board(app)
    board.press((1, 1))
    wait_for(lambda: find_dots(board, "blue square of Easy Bot"), "its answer")

    choose_option(app, "Two People")
    app.find("^Blue has 0 squares$", "status")
    board.press(find_dots(board, "free")[0])
    app.find("^Blue’s turn", "status")
    choose_option(app, "Two People")
    wait_for(lambda: len(find_dots(board, "blue square of Easy Bot")) == 2, "the bot to return")
    app.quit()


def test_a_board_with_holes_is_dealt_at_once_and_spoken(start):
    app = start("--game", "grids")
    board = Board(app)
    choose_option(app, "Board with Holes")
    app.find("^8×8 with holes, Deal")
    wait_for(lambda: len(find_dots(board, "hole")) == 3, "the holes")
    assert find_dots(board, "taken from the start")
    board.click(find_dots(board, "hole")[0])
    app.find("^There is no dot there", "status")

    choose_option(app, "Plain Board")
    wait_for(lambda: is_empty(board), "a plain board")
    app.quit()


def test_a_problem_is_against_hard_whatever_the_settings_say(start, root, tmp_path):
    write_settings(tmp_path, "grids", red_player="easy", blue_player="person")
    save = (root / "tests/fixtures/grids-problem-3.csv").read_text()
    (tmp_path / "edited.csv").write_text(save.replace("player,2,hard", "player,2,easy"))
    app = start("edited.csv")
    app.find("^Hard Bot has", "status")
    app.click("^Game Options$")
    assert not app.find("^Two People$").has(SENSITIVE)
    app.keys("Escape")
    app.wait_for_focus("^(Row |Try Again|Play Again)")

    app.keys("ctrl+r")
    wait_for(lambda: len(find_dots(Board(app), "free")) == 9, "the start")
    app.find("^Red’s turn", "status")
    app.find("^Hard Bot has", "status")

    app.keys("ctrl+n")
    app.find("^Easy Bot has 0 squares$", "status")
    app.find("^Blue has 0 squares$", "status")
    app.quit()


def test_a_whole_game_by_mouse_and_its_offer_declined_then_taken(start):
    app = start("--game", "grids")
    board = Board(app)
    assert len(board.read()) == 64 and is_empty(board)
    assert set(get_roles(board.grid.children())) == {"cell"}

    for dot in MIRRORED:
        board.click(dot)
    app.find("^Blue Wins!$", "status")
    app.find("^28 to 21$", "status")
    app.find("^Tally 0–1$")
    full = board.read()

    app.click("^Not Now$")
    wait_for(lambda: not app.look_for("^Play Again$"), "the offer to go")
    board.click((1, 1))
    app.keys("space", "Right")
    wait_for(lambda: board.cursor() == (1, 2), "the keys to arrive")
    assert board.read() == full and app.look_for("^Blue Wins!$")

    app.click("^New Game$")
    wait_for(lambda: is_empty(board), "a new game")
    app.find("^Red’s turn", "status")
    app.quit()


def test_a_whole_game_by_keyboard_alone_under_the_players_names(start, tmp_path):
    app = start("--game", "grids")
    board = Board(app)
    app.keys("Tab")
    app.wait_for_focus("^Red’s Name$")
    app.type("<b>Sad & 0\t=Wasp\n")
    app.find("^<b>Sad & 0’s turn", "status")

    board.press(*MIRRORED)
    app.find("^=Wasp Wins!$", "status")
    app.find("^<b>Sad & 0 has 21 squares$", "status")
    app.wait_for_focus("^Play Again$")
    app.keys("Escape", "ctrl+z", "ctrl+y")
    app.wait_for_focus("^Play Again$")
    app.keys("ctrl+t")
    app.find("^<b>Sad & 0 0, =Wasp 1. Single game, 8×8$")
    app.keys("Escape")

    app.wait_for_title("Grids")
    app.keys("Return")
    wait_for(lambda: is_empty(board), "a new game")
    app.quit()
    tally = (tmp_path / "data/fivefold/grids-scores.csv").read_text()
    assert tally.splitlines()[1] == "tally,person,<b>Sad & 0,0,person,'=Wasp,1,0,0,8,8,1"


def test_each_dot_tells_what_it_holds_and_would_win(start):
    app = start("--game", "grids")
    board = Board(app)
    board.press((1, 1), (1, 2), (1, 3), (2, 1), (2, 3))
    board.wait_for((2, 3), "red circle of Red, last move$")
    board.wait_for((2, 2), "free, wins 2 squares$")

    before = board.read()
    board.click((1, 1))
    app.find("^That dot is taken", "status")
    board.point_at((2, 2))
    app.find("^Blue’s turn. This dot wins 2 squares", "status")
    assert board.read() == before

    board.click((2, 2))
    board.wait_for((1, 1), "red circle of Red; Blue has the square at its lower right$")
    app.find("^Blue has 2 squares$", "status")
    app.find("^Red’s turn", "status")
    app.quit()


def test_a_match_on_another_size_can_be_drawn(start):
    app = start("--game", "grids")
    choose_option(app, "Rules and Options…")
    app.wait_for_window("^Preferences$")
    app.click_in_dialog("^Match$")
    for side in ("^Columns$", "^Rows$"):
        app.click_in_dialog(side)
        app.keys("ctrl+a")
        app.type("4\t")
    app.find("^Match, 4×4$")
    app.keys("Escape")
    app.wait_for_title("Grids")

    board = Board(app)
    wait_for(lambda: len(board.read()) == 16, "the smaller board")
    board.press(*all_dots(4))
    app.wait_for_focus("^Start Game 2$")
    app.quit()

    app = start()
    app.click("^Start Game 2$")
    app.find("^Blue’s turn", "status")
    app.find("First game 3–6$")
    Board(app).press(*all_dots(4))
    app.find("^The Match Is a Draw$", "status")
    app.find("^Tally 0–0, 1 draw$")
    app.quit()


def test_undo_while_typing_a_name_leaves_the_game_alone(start):
    app = start("--game", "grids")
    app.keys("space", "Tab")
    app.type("Ann")
    app.find("^Ann has 0 squares$")
    app.keys("ctrl+z")
    Board(app).wait_for((1, 1), "red circle of Red")
    app.quit()


def test_a_pointer_that_lies_still_previews_again_after_a_change_of_tab(start):
    app = start("--game", "grids")
    board = Board(app)
    board.press((1, 1), (1, 2), (2, 1))
    board.point_at((2, 2))
    app.find("This dot wins 1 square", "status")
    app.keys("ctrl+Next", "ctrl+Prior")
    app.wait_for_title("Grids")
    app.find("This dot wins 1 square", "status")
    app.quit()


def test_names_that_are_alike_or_run_leftwards_stay_clear(start, tmp_path):
    (tmp_path / "config/glib-2.0/settings").mkdir(parents=True)
    (tmp_path / "config/glib-2.0/settings/keyfile").write_text(
        "[io/github/fivefold/Fivefold/grids]\nred-name='שרה'\nblue-name='שרה'\n"
    )
    app = start("--game", "grids")
    app.find("^\u200e\u2068Red שרה\u2069’s turn", "status")
    app.quit()


def test_playing_on_past_the_end_takes_no_offer(start):
    app = start("--game", "grids")
    Board(app).press(*MIRRORED, (8, 6), (7, 6))
    app.keys("ctrl+t")
    app.find("^Red 0, Blue 1")
    app.keys("Escape")
    app.find("^Blue Wins!$", "status")
    app.wait_for_focus("^Play Again$")
    app.quit()


def test_a_save_is_credited_once_to_those_who_played_it(start, tmp_path):
    write_settings(tmp_path, "grids", columns=4, rows=4, red_name="Ann", blue_name="Bo")
    app = start("--game", "grids")
    Board(app).press(*all_dots(4)[:-1])
    app.keys("ctrl+s")
    app.choose_file("Save Game", tmp_path / "saved.csv")
    app.wait_for_title("saved.csv")
    app.quit()

    write_settings(tmp_path, "grids", red_name="Cy", blue_player="hard")
    for _ in range(2):
        app = start("saved.csv")
        app.wait_for_title("saved.csv")
        app.find("^Bo’s turn", "status")
        Board(app).press((4, 4))
        app.find("^Bo Wins!$", "status")
        app.find("^Tally 0–1$")
        app.quit()

    app = start()
    app.keys("ctrl+t")
    app.press("^Delete: Ann 0, Bo 1")
    app.find("^Tally 0–0$")
    app.keys("Escape")
    app.wait_for_title("• saved.csv")
    app.keys("ctrl+n")
    app.find("^Hard Bot has 0 squares$", "status")
    app.quit()


def test_a_save_that_names_no_players_is_not_given_to_the_bot(start, root, tmp_path):
    write_settings(tmp_path, "grids", red_player="hard", blue_player="hard")
    app = start(root / "tests/fixtures/grids-1.csv")
    app.wait_for_title("grids-1.csv")
    app.find("^(Red|Blue)’s turn", "status")
    app.quit()
