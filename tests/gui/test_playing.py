from xml.etree import ElementTree

import pytest

from accessible import SENSITIVE
from driver import wait_for, wait_until_stable, xdotool
from support.games import make_game

KML = "{http://www.opengis.net/kml/2.2}"


def near(position, degrees=2e-6):
    return pytest.approx(position, abs=degrees)


def rows(path):
    return [line.split(",") for line in path.read_text().splitlines()[1:]]


def place(row):
    return float(row[2]), float(row[3])


@pytest.mark.parametrize("in_german", [False, True])
def test_open_add_run_save_and_export(start, game, tmp_path, cli, german, in_german):
    app = start(env={**german, "LANGUAGE": "en"} if in_german else None)
    app.keys("ctrl+o")
    app.choose_file("Open Game", game)
    app.wait_for_title("game.csv")

    app.click("^Add Pacman$")
    app.click("^Map$", 0.3, 0.3)
    app.click("^Map$", 0.2, 0.6)
    pacman = app.position()
    app.keys("Return")
    app.click("^Add Fruit$")
    app.keys("plus", "d", "w")
    fruit = app.position_at(0.7, 0.4)
    app.click("^Map$", 0.7, 0.4, times=2)
    app.find("^Fruit, ")

    app.click("^Run$")
    app.find("^All fruit eaten")
    app.find("^3 fruit · 6 points")

    app.keys("ctrl+s")
    app.find("Saved “game.csv”")
    app.wait_for_title("game.csv")
    assert [row[0] for row in rows(game)] == ["P", "P", "F", "F", "F"]
    assert (place(rows(game)[1]), place(rows(game)[4])) == (near(pacman), near(fruit))

    app.keys("ctrl+e")
    app.choose_file("Export Game", tmp_path / "out.kml")
    app.find("Exported “out.kml”")
    exported = (tmp_path / "out.kml").read_text()
    began = ElementTree.fromstring(exported).findtext(f".//{KML}when")
    expected = cli("route", game, "--time=2", "--kml=-", "--start", began).stdout
    assert exported.replace("<name>out<", "<name>game<") == expected
    app.quit()


def test_the_first_start_is_ready_to_run_and_then_rests(start):
    app = start()
    app.wait_for_title("orchard.csv")
    app.click("^Run$")
    app.find("^[1-9][0-9]* fruit · ")
    app.click("^Pause$")
    app.find("^Resume$")
    xdotool("mousemove", 0, 0)

    app.wait_until_idle()
    app.quit()


def test_pause_slider_restart_and_speed(start, game):
    game.write_text("P,0,0,0,0,1,0\nF,0,0,0,100,7\nF,1,0,0,400,1\n")
    app = start(game)
    app.wait_for_title("game.csv")
    app.keys("space")
    app.find("^Pause$")
    app.keys("space")
    app.find("^Resume$")

    app.find("^Time$", "slider").set_value(0.5)
    app.find("^3:20.0$")
    app.find("^1 fruit · 7 points · 200 m$")
    app.click("^Time$", 0.9)
    app.find("^1 fruit · 7 points · 3.. m$")

    app.click("^Restart$")
    app.find("^0 fruit · 0 points")
    app.click("^Speed of Play$")
    app.find("^100×$")
    app.keys("End", "Return")
    app.find(r"^All fruit eaten in 6:40.0\.$")  # which at 1× would outlast the test's patience
    app.quit()


def test_zoom_and_pan_by_key(start, game):
    app = start(game)
    app.wait_for_title("game.csv")
    assert app.position() == near((32.1, 35.2))

    app.keys("d")
    step = app.position()[1] - 35.2
    assert step > 0
    app.keys("a", "plus", "plus", "d")
    assert app.position() == near((32.1, 35.2 + step / 2))
    app.keys("minus", "minus", "w")
    assert app.position()[0] > 32.1
    app.keys("s", "s")
    assert app.position()[0] < 32.1
    app.keys("0")
    assert app.position() == near((32.1, 35.2))
    app.quit()


def test_zoom_and_pan_by_pointer(start, game):
    app = start(game)
    app.wait_for_title("game.csv")
    far = app.position_at(0.8, 0.8)
    held = app.position_at(0.3, 0.3)

    xdotool("click", "--repeat", 3, 4)
    assert app.position() == near(held)
    assert held[1] < app.position_at(0.8, 0.8)[1] < far[1] - 1e-4

    app.drag("^Map$", (0.3, 0.3), (0.6, 0.5))
    assert app.position() == near(held)
    app.drag("^Map$", (0.6, 0.5), (0.2, 0.7), button=2)
    assert app.position() == near(held)

    app.click("^Show All$")
    assert app.position_at(0.8, 0.8) == near(far)
    app.quit()


def test_drag_an_item_and_undo(start, game):
    app = start(game)
    app.wait_for_title("game.csv")
    app.keys("ctrl+r")
    app.find("^All fruit eaten")
    app.find("^Time$", "slider").set_value(0)
    app.find("^The routes are ready")

    app.drag("^Map$", (0.5, 0.5), (0.2, 0.3))
    dropped = app.position()
    assert not app.find("^Time$", "slider").has(SENSITIVE)
    app.keys("ctrl+s")
    app.find("Saved")
    assert place(rows(game)[0]) == near(dropped, 1e-5)

    app.click("^Undo$")
    app.wait_for_title("• game.csv")
    app.click("^Pacman, 500 m/s")
    wait_for(lambda: {"32.1", "35.2"} <= set(app.entry_texts()), "the old position")
    app.click("^Redo$")
    app.wait_for_title("game.csv")
    app.quit()


def test_a_double_click_counts_right_after_a_click_elsewhere(start, game):
    app = start(game)
    app.wait_for_title("game.csv")
    app.keys("f")
    app.point_at("^Map$", 0.2, 0.5)
    double_click = ["click", "--repeat", 2, "--delay", 20, 1]
    xdotool(
        "click",
        1,
        "mousemove_relative",
        90,
        0,
        *double_click,
        "mousemove_relative",
        90,
        0,
        *double_click,
    )
    app.find("^Fruit 3$")
    app.quit()


def test_editing_by_keyboard_alone(start, game):
    app = start(game)
    app.wait_for_title("game.csv")

    app.keys("n", "Return")
    app.type("-12,5\t100\t7\t3\t-1\n")
    app.find("A radius cannot be negative")
    app.keys("ctrl+a")
    app.type("4\n")
    app.keys("Escape", "n", "Delete", "ctrl+z", "Right", "Right", "Up", "ctrl+z", "ctrl+shift+z")
    app.keys(
        "n", "Delete", "f", "Return", "Left", "Return", "Escape", "Return", "Tab", "Tab", "Tab"
    )
    app.type("9")  # and no Enter: saving must not lose it
    app.keys("ctrl+s")
    app.find("Saved")

    pacman, moved, added = rows(game)
    assert pacman == ["P", "0", "-12.5", "100", "7", "3", "4"]
    assert place(moved) == near((32.099, 35.199), 3e-4)
    assert place(moved)[0] > 32.099 and place(moved)[1] > 35.199
    assert (added[:2], added[5]) == (["F", "1"], "9")
    app.quit()


def test_typing_is_kept_when_the_map_is_clicked(start, game):
    app = start(game)
    app.wait_for_title("game.csv")
    app.click("^Pacman 0$")
    app.find("^Pacman 0: ")
    app.click("^Pacman, 500 m/s")
    wait_until_stable(app.find("^Speed$").box)
    app.click("^Speed$", 2.0)
    app.keys("ctrl+a")
    app.type("42")
    app.click("^Map$", 0.1, 0.3)
    app.keys("ctrl+s")
    app.find("Saved")
    assert rows(game)[0][5] == "42"
    app.quit()


@pytest.mark.parametrize(
    "text, message",
    [
        ("Type,Lat,Lon", "Add a pacman and some fruit first"),
        ("F,0,1,2", "Say who sets off, or press Play"),
        ("P,0,1,2", "There is no fruit to eat"),
        ("P,0,1,2,0,0\nF,0,2,2", "no pacman can move"),
    ],
    ids=["empty", "no pacman", "no fruit", "no speed"],
)
def test_run_says_what_is_missing(start, game, text, message):
    game.write_text(text)
    app = start(game)
    app.wait_for_title("game.csv")
    app.keys("ctrl+r")
    app.find(message, "label")
    app.quit()


def test_says_that_ghosts_take_no_part_and_keeps_ids_as_text(start, game):
    game.write_text("P,<b>a&b</b>,1,2\nG,0,1,2.001\n")
    app = start(game)
    app.find("count only in the chase")
    app.find("^<b>a&b</b>$")
    app.quit()


def slow_game():
    """Each meal of a pacman that stands still costs a search along a circle of fruit."""
    return make_game(0, 200_000) + "P,0,32.1,35.2,0,0,9000\n"


def test_planning_can_be_stopped_and_closed_upon(start, game):
    game.write_text(slow_game())
    app = start(game)
    app.wait_for_title("game.csv")

    app.keys("ctrl+r")
    app.find("^Planning the routes")
    app.click("^Stop$")
    wait_for(lambda: not app.look_for("^Planning the routes"), "the progress to go")
    assert not app.look_for("^All fruit eaten")

    app.keys("ctrl+r")
    app.find("^Planning the routes")
    app.click("^Close$")
    app.wait_for_exit()


def test_a_second_close_gives_up_an_export(start, game, tmp_path):
    game.write_text(slow_game())
    app = start(game)
    app.wait_for_title("game.csv")
    app.keys("ctrl+e")
    app.choose_file("Export Game", tmp_path / "out.kml")
    app.find("^Exporting “out.kml”")
    app.keys("ctrl+q", "ctrl+q")
    app.wait_for_exit()
    assert not (tmp_path / "out.kml").exists()


def test_undo_while_typing_undoes_the_typing(start, game):
    app = start(game)
    app.wait_for_title("game.csv")
    app.keys("n", "Return")
    app.type("32.1001\t35.2001")
    app.keys("ctrl+z")
    wait_for(lambda: {"32.1001", "35.2"} <= set(app.entry_texts()), "the longitude to be undone")
    app.quit()


def test_the_keys_still_work_after_other_controls(start, game):
    game.write_text("P,0,0,0,0,1,0\nF,0,0,0.01\n")
    app = start(game)
    app.wait_for_title("game.csv")
    app.keys("space")
    app.find("^Pause$")

    app.click("^Time$", 0.2)
    app.keys("space")
    app.find("^Resume$")

    app.click("^Speed of Play$")
    app.find("^2×$")
    app.keys("Down", "Return")
    app.wait_for_focus("^Map$")
    app.find("^Speed of Play$")  # it keeps its name when its value changes

    xdotool("mousemove", 0, 0)  # or the item under the pointer would take the focus
    app.keys("F10")
    app.wait_for_focus("^Open…$")
    app.keys("Escape")
    app.wait_for_focus("^Map$")
    app.quit()


def test_the_list_of_pacmen_is_one_stop_for_tab(start, game):
    game.write_text(make_game(100, 1))
    app = start(game)
    app.wait_for_title("game.csv")
    app.keys(*["Tab"] * 5)  # the side panel's three tabs, the list, and what follows it
    app.wait_for_focus("^One More Pacman$")
    app.quit()


def test_a_pacman_on_its_way_can_be_dragged(start, game):
    game.write_text("P,0,0,0,0,1,0\nF,0,0,0.01\n")
    app = start(game)
    app.wait_for_title("game.csv")
    app.keys("space")
    app.find("^Pause$")
    app.keys("space")
    app.find("^Time$", "slider").set_value(0.5)

    app.drag("^Map$", (0.5, 0.5), (0.5, 0.8))
    dropped = app.position()
    app.keys("ctrl+s")
    app.find("Saved")
    assert place(rows(game)[0]) == near(dropped, 3e-5)
    app.quit()


def test_quitting_keeps_what_is_being_typed(start, game):
    app = start(game)
    app.wait_for_title("game.csv")
    app.keys("n", "Return")
    app.type("33")
    app.quit()

    app = start()
    app.wait_for_title("• game.csv")
    app.keys("ctrl+s")
    app.find("Saved")
    assert rows(game)[0][2] == "33"
    app.quit()
