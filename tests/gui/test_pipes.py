import os
import re
import subprocess

import pytest

from accessible import CHECKED, SENSITIVE, get_names, get_roles, with_role, with_state
from board import Board, choose_option
from driver import wait_for, xdotool
from pipes_solver import get_openings, win
from support.corpus import BROKEN_LEVELS

UNSOLVABLE = "2 2\nBY\nYK\n"
SHORT = "1 3\nBYK\n"


def open_file(path):
    subprocess.run([os.environ["FIVEFOLD"], path], check=True)


def open_levels(start, tmp_path, text):
    (tmp_path / "map.txt").write_text(text)
    app = start("map.txt")
    app.wait_for_title("map.txt")
    return app, Board(app)


def open_chooser(app):
    app.keys("ctrl+l")
    app.wait_for_window("^Levels$")


@pytest.mark.parametrize("by_keys", [False, True])
def test_levels_are_won_in_turn_and_remembered(start, by_keys):
    app = start("--game", "pipes")
    board = Board(app)
    assert set(get_roles(board.grid.children())) == {"cell"}

    records = []
    for number in (1, 2, 3):
        app.find(f"^Level {number}$")
        app.find("^No record yet$")
        par = int(app.find(r"^Par \d+$", "status").name().split()[1])
        over = win(board, by_keys) - par
        records.append((f"{over} over par", f"Par \\+{over}") if over else ("par", "Par"))
        app.find(f"^Record: {records[-1][0]}$")
        app.wait_for_focus("^Next Level$")
        if by_keys:
            app.keys("Return")
        else:
            app.click("^Next Level$")
    app.find("^Level 4$")
    app.quit()

    app = start()
    open_chooser(app)
    app.find("^3 of 30 solved$")
    app.wait_for_focus("^Level 4, 4×3, not solved$")
    app.keys("Left", "Left")
    app.wait_for_focus(f"^Level 2, solved: {records[1][1]}, [123] stars? of 3$")
    app.keys("Return")
    app.wait_for_title("Pipes")
    app.find(f"^Record: {records[1][0]}$")
    app.quit()


def test_the_original_levels_are_won(start, corpus_folder):
    app = start("--game", "lines")
    app.keys("ctrl+o")
    app.choose_file("Open Game", corpus_folder.resolve() / "data/pipes/map.txt")
    app.wait_for_title("map.txt")

    for number, offer in [(1, "^Next Level$"), (2, "^Next Level$"), (3, "^Choose a Level…$")]:
        app.find(f"^Level {number}$")
        win(Board(app), by_keys=number == 2)
        app.click(offer)
    app.find("^3 of 3 solved$")
    app.keys("Escape")
    app.quit()


def test_the_broken_originals_are_refused_and_the_game_stays(start, corpus_folder, tmp_path):
    app = start("--game", "pipes")
    board = Board(app)
    dealt = board.read()
    board.click((2, 2))
    played = board.wait_for_change(dealt)

    for name, message in BROKEN_LEVELS.items():
        open_file(corpus_folder / "data/pipes" / name)
        app.find(f"^{name}:{message}")
        assert f" {name}:{message}" in (tmp_path / "state/fivefold/log.txt").read_text()
        assert board.read() == played
    app.quit()


def test_a_refusal_offers_to_open_the_log(start, tmp_path):
    (tmp_path / "data/applications").mkdir(parents=True)
    (tmp_path / "data/applications/copier.desktop").write_text(
        f"[Desktop Entry]\nType=Application\nName=Copier\nExec=cp %f {tmp_path}/seen.txt\n"
    )
    (tmp_path / "data/applications/mimeapps.list").write_text(
        "[Default Applications]\ntext/plain=copier.desktop\n"
    )
    (tmp_path / "map.txt").write_text(f"{SHORT}1 2\nBB\n")
    app = start("map.txt")
    app.find(r"^map.txt:3: Level 2: The level has no sink")

    app.click("^Open _?Log")
    seen = tmp_path / "seen.txt"
    wait_for(lambda: seen.exists() and "map.txt:3: Level 2" in seen.read_text(), "the log")

    (tmp_path / "other.txt").write_text("neither")
    open_file(tmp_path / "other.txt")
    app.find("^other.txt:1: This is not a game")
    assert not app.look_for("^Open _?Log")
    app.quit()


def test_turning_back_and_locking_by_each_means(start, tmp_path):
    app, board = open_levels(start, tmp_path, UNSOLVABLE)
    (facing,) = get_openings(board.read()[1, 1])

    def wait_for_tap(turns, quarters, rest=""):
        side = ["right", "down", "left", "up"][(facing + quarters) % 4]
        board.wait_for((1, 1), f"tap, {side}{rest}$")
        app.find(f"^Turns {turns}$", "status")

    board.click((1, 1), 3)
    wait_for_tap(1, -1)
    app.drag("^Row 1, column 1,", (0.3, 0.5), (0.6, 0.5), button=3)  # a hasty click
    wait_for_tap(2, -2)
    board.click((1, 1), 2)
    board.click((1, 1))
    app.find("^That piece is locked", "status")
    wait_for_tap(2, -2, ", locked")
    app.keys("l", "BackSpace")
    wait_for_tap(1, -3)

    app.click("^Turn Back$")
    board.click((1, 1))
    app.click("^Lock or Unlock$")
    board.click((1, 1))
    wait_for_tap(0, -4, ", locked")
    app.keys("ctrl+z", "ctrl+z")
    wait_for_tap(1, -3)
    app.keys("space")  # the buttons are not for the keys
    wait_for_tap(2, -2)
    app.quit()


def test_a_level_can_be_skipped_and_its_save_outlives_its_file(start, tmp_path):
    app, board = open_levels(start, tmp_path, UNSOLVABLE + "2 3\nBYA\nAAK\n" + SHORT)
    board.click((1, 1))
    app.click("^Skip to the Next Level$")
    app.find("^Level 2$")
    app.click_toast()
    app.find("^Turns 1$")
    app.keys("alt+Right", "ctrl+r", "ctrl+s")
    app.choose_file("Save Game", tmp_path / "saved.csv")
    app.wait_for_title("saved.csv")
    dealt = board.read()
    app.quit()

    app = start()
    app.find("^of 3 in map.txt$")
    app.quit()

    (tmp_path / "map.txt").unlink()
    app = start("saved.csv")
    app.find("^From a saved game$")
    assert Board(app).read() == dealt and not app.find("^Skip to").has(SENSITIVE)
    win(Board(app), by_keys=True)
    app.wait_for_focus("^Choose a Level…$")
    app.quit()


def test_a_shortcut_works_while_the_keys_play_on_past_a_win(start, tmp_path):
    app, board = open_levels(start, tmp_path, SHORT * 2)
    win(board, by_keys=True)
    app.keys(*["Right"] * 50, "alt+Right")
    app.find("^Level 2$")
    app.quit()


def test_the_chooser_reaches_any_of_ten_thousand_levels(start, tmp_path):
    app, board = open_levels(start, tmp_path, SHORT * 10000)
    open_chooser(app)
    app.type("9999\n")
    app.wait_for_title("map.txt")
    app.find("^Level 9999$")
    win(board, by_keys=False)
    app.find("^3 stars of 3$")

    open_chooser(app)
    app.wait_for_focus("^Level 9999, solved: Par, 3 stars of 3$")
    app.find("^1 of 10000 solved$")
    assert app.read(lambda: sum(n.startswith("Level ") for n in get_names(app.root.walk()))) < 500
    app.click_in_dialog("^10000$")
    app.wait_for_title("map.txt")
    app.find("^Level 10000$")
    app.find("^No record yet$")
    app.quit()


def test_the_focus_is_on_the_cursor_when_a_dialog_has_changed_the_board(start):
    app = start("--game", "pipes")
    app.keys("Down", "Down", "Right")
    app.wait_for_focus("^Row 3, column 2, ")
    open_chooser(app)
    app.keys("alt+e")
    app.wait_for_title("Pipes")
    app.find("^Easy$")
    assert Board(app).cursor() == (3, 2)
    app.quit()


def test_endless_play_goes_on_and_a_number_deals_it_again(start):
    app = start("--game", "pipes")
    board = Board(app)
    open_chooser(app)
    app.keys("alt+e")
    app.wait_for_title("Pipes")
    app.find("^Easy$")
    dealt, number = board.read(), app.find(r"^Easy, Deal\s\d+$").name().split()[-1]

    win(board, by_keys=True)
    app.click("^Next Level$")
    app.find("^Turns 0$")
    assert len(board.read()) == 25 and board.read() != dealt
    subprocess.run([os.environ["FIVEFOLD"], "--seed", number], check=True)
    wait_for(lambda: board.read() == dealt, "the first level again")

    choose_option(app, "Hard")
    wait_for(lambda: len(board.read()) == 64, "a hard level")
    app.wait_for_focus("^Row ")

    for code, label in [("level-7/3", r"^Level 7, Deal\s3$"), (f"easy/{number}", "^Easy, Deal")]:
        app.keys("ctrl+d")
        app.wait_for_focus("^Deal Number$")
        app.type(f"{code}\n")
        app.find(label)
    assert board.read() == dealt
    app.quit()


def test_records_without_a_par_stay_in_sight(start, root, tmp_path):
    (tmp_path / "data/fivefold").mkdir(parents=True)
    old = (root / "tests/fixtures/pipes-scores-1.csv").read_text()
    (tmp_path / "data/fivefold/pipes-scores.csv").write_text(old)
    app = start("--game", "pipes")
    app.find("^Old record: 3 turns$")
    win(Board(app), by_keys=True)
    app.find("^A new record!$")
    app.keys("ctrl+t")
    app.find(r"^1\. .*, Par")
    app.find(r"^2\. Player, 5, ")
    app.keys("Escape")
    app.quit()


def test_a_double_click_on_a_level_turns_nothing(start):
    app = start("--game", "pipes")
    open_chooser(app)
    app.wait_for_focus("^Level 1, ")
    app.point_at_node(app.find("^Level 9, "))
    xdotool("click", "--repeat", 2, "--delay", 150, 1)
    app.wait_for_title("Pipes")
    app.find("^Level 9$")
    app.keys("Next", "End")
    wait_for(lambda: Board(app).cursor() == (4, 5), "the keys to arrive")
    app.find("^Turns 0$")
    app.quit()


def test_no_leaks_is_chosen_and_won_by_the_reasons_of_its_hints(start):
    app = start("--game", "pipes")
    board = Board(app)
    choose_option(app, "No Leaks…")
    app.wait_for_window("^No Leaks$")
    app.wait_for_focus("^Start Game$")
    app.keys("shift+Tab", "space")
    wait_for(lambda: with_state(with_role(app.root.walk(), "switch"), CHECKED), "the switch")
    app.keys("Tab", "Return")
    app.wait_for_title("Pipes")
    app.find("^7×7, wraps round$")
    dealt = board.read()
    assert len(dealt) == 49 and any("(open)" in label for label in dealt.values())

    app.keys("ctrl+n")
    assert len(board.wait_for_change(dealt)) == 49
    app.find(r"^No Leaks 7×7, Wrapping, Deal\s\d+$")

    app.keys("ctrl+d")
    app.wait_for_focus("^Deal Number$")
    app.type("no-leaks-4/1\n")
    app.find(r"^Water reaches \d+ of 16 pieces\. \d+ ends are open\.$", "status")
    while "(open)" in str(cells := board.read()):
        app.keys("ctrl+h")
        hint = app.find(r"^Hint: this .+\. Turn row \d, column \d", "status").name()
        assert board.cursor() == tuple(map(int, re.findall(r"\d", hint)))
        app.keys("BackSpace" if hint.endswith("back.") else "space")
        board.wait_for_change(cells)
    app.find("^Record: par")

    app.keys("ctrl+shift+l")
    app.wait_for_window("^Level Editor$")
    assert not app.find("^Copy the Level in Play$", "button").has(SENSITIVE)
    app.keys("Escape")
    app.quit()
