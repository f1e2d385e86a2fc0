"""The board games on a phone, and what makes them look like games at any size."""

import pytest
from PIL import ImageChops, ImageGrab

from accessible import with_role
from board import Board, play_a_move
from driver import wait_for, wait_until_stable, xdotool
from phone import LANDSCAPE, PORTRAIT, assert_fits, resize, use_large_text


def overlap(a, b):
    return all(a[i] < b[i] + b[i + 2] and b[i] < a[i] + a[i + 2] for i in (0, 1))


@pytest.fixture
def two_moves(tmp_path):
    """A SameGame position that any two moves clear."""
    (tmp_path / "board.txt").write_text("1122\n1122\n")
    return "board.txt"


@pytest.mark.parametrize("locale", ["de_DE", "he_IL"])
def test_each_board_fits_with_large_text(start_in, tmp_path, two_moves, locale):
    use_large_text(tmp_path)
    app, _ = start_in(locale, two_moves, tips=True)
    app.wait_for_window("board.txt")
    app.keys("space", "space")
    app.wait_for_focus(_("New Deal"))
    app.find(_("Your Name"))
    assert_fits(app)
    for number in 3, 4, 5:
        app.keys(f"alt+{number}")
        assert_fits(app)
    app.keys("ctrl+q")
    app.wait_for_exit()


@pytest.mark.parametrize("locale, is_right", [("de_DE", False), ("he_IL", True)])
def test_tabs_at_the_side_are_where_lines_begin(start_in, locale, is_right):
    app, translated = start_in(locale, "--game", "lines")
    resize(app, LANDSCAPE)
    left = wait_until_stable(app.find(translated("Pipes"), "tab").box)[0]
    assert (left > LANDSCAPE[0] / 2) == is_right


def test_a_phone_needs_only_taps(start, two_moves):
    app = start(two_moves, title="board.txt")
    resize(app, PORTRAIT)
    board = Board(app)
    before = board.box((1, 1))
    app.click("^Game Options$")
    app.press("^Zoom Out$")
    wait_for(lambda: board.box((1, 1))[2] < before[2], "smaller cells")
    app.keys("Escape")

    for score in 16, 32:
        board.box((1, 1))
        board.click((1, 1))
        board.wait_for_score(score)
    wait_until_stable(app.find("^New Deal$", "button").box)
    app.click("^New Deal$")
    app.wait_for_title("SameGame")
    app.click("^Lines$")
    app.wait_for_title("Lines")
    app.quit()


@pytest.mark.parametrize("size", [(1040, 700), PORTRAIT, LANDSCAPE])
def test_a_toast_covers_no_control(start, size):
    app = start("--game", "lines")
    resize(app, size)
    play_a_move(app, "lines")
    controls = [*with_role(app.root.walk(), "button"), Board(app).grid]
    app.keys("ctrl+n")
    toast = wait_until_stable(app.find("deal .* started|^New game started$").box)
    assert not [node.name() for node in controls if overlap(toast, node.box())]
    app.quit()


def test_a_toast_stays_with_its_page(start):
    app = start("--game", "samegame")
    play_a_move(app, "samegame")
    app.keys("alt+3")
    app.wait_for_title("Lines")
    played = play_a_move(app, "lines")

    app.keys("ctrl+n", "alt+2", "ctrl+r")
    app.find("^Game restarted$")
    assert not app.look_for("^New game started$")
    app.keys("alt+3")
    app.find("^New game started$")
    app.press("Bring Back")
    wait_for(lambda: Board(app).read() == played, "the game of Lines")
    app.quit()


def test_the_title_is_the_game_until_there_is_a_file(start, tmp_path):
    app = start("--game", "lines")
    play_a_move(app, "lines")
    app.wait_for_window("^Lines: Classic – Fivefold$")
    assert not app.look_for("^Save$", "button")

    app.keys("ctrl+s")
    app.choose_file("Save Game", tmp_path / "mine.csv")
    app.wait_for_title("mine.csv")
    play_a_move(app, "lines")
    app.find("^• mine.csv – Classic$")
    app.find("^Save$", "button")
    app.quit()


def test_the_line_for_new_players_goes_with_the_first_move(start):
    app = start("--game", "lines", tips=True)
    app.find("^Move balls into lines")
    play_a_move(app, "lines")
    wait_for(lambda: not app.look_for("^Move balls into lines"), "it to go")
    app.keys("ctrl+n")
    app.quit()

    app = start("--game", "lines", tips=True)
    Board(app).read()
    assert not app.look_for("^Move balls into lines")
    app.keys("alt+2")
    app.find("^Pick a group")
    app.quit()


@pytest.mark.parametrize("animations", [True, False])
def test_a_win_is_celebrated_unless_motion_is_reduced(start, tmp_path, animations):
    """Nothing but confetti is ever drawn beside the board."""
    settings = tmp_path / "config/gtk-4.0/settings.ini"
    settings.parent.mkdir(parents=True)
    settings.write_text(f"[Settings]\ngtk-enable-animations={int(animations)}\n")
    (tmp_path / "board.txt").write_text("1\n1\n1\n")
    app = start("board.txt", title="board.txt")
    app.point_at("^Board$", 0.05, 0.3)
    x, y = (int(field[2:]) for field in xdotool("getmouselocation").split()[:2])
    beside = (x, y, x + 200, y + 300)
    app.wait_until_idle()
    before = ImageGrab.grab(beside)

    def has_changed():
        return ImageChops.difference(before, ImageGrab.grab(beside)).getbbox() is not None

    app.keys("space")
    if animations:
        wait_for(has_changed, "confetti")
    app.wait_for_focus("^New Deal$")
    assert animations or not any(has_changed() for _ in range(20))
    app.wait_until_idle()
    assert not has_changed()
    app.quit()


@pytest.mark.parametrize("name, has_preferences", [("lines", True), ("pipes", False)])
def test_game_options_lead_only_to_preferences_that_exist(start, name, has_preferences):
    app = start("--game", name)
    app.click("^Game Options$")
    app.find("^Zoom Out$")
    assert bool(app.look_for("^Rules and Options")) == has_preferences
