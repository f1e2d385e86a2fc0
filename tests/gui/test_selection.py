"""Names, edits to several items, the context menu, and items that share a spot."""

import csv
import time

import pytest

from driver import wait_for, wait_until_stable, xdotool

# The team and a fruit share the middle of the fitted map.
GAME = """\
P,Anna,32.1,35.2,0,500,0
P,Ben_<b>,32.1,35.2,0,400,0
F,Car Park,32.1,35.2,0,1
F,Old Oak,32.099,35.199,0,2
F,7,32.101,35.201,0,3
"""
EMPTY = 0.15, 0.3
DOUBLE_CLICK_SECONDS = 0.4


@pytest.fixture
def app(start, game):
    game.write_text(GAME)
    app = start(game)
    app.wait_for_title("game.csv")
    return app


def save(app, game):
    """Returns the numbers of each item by its name."""
    app.wait_for_window("^• ")
    app.keys("ctrl+s")
    app.wait_for_title(game.name)
    _, *rows = csv.reader(game.read_text().splitlines())
    return {row[1]: [float(field) for field in row[2:] if field] for row in rows}


def open_menu(app, x=0.5, y=0.5):
    app.point_at("^Map$", x, y)
    xdotool("click", 3)
    app.find("Start All Pacmen Here")


def wait_for_selection(app, name):
    app.find(f"^{name}: drag", "status")


def test_an_item_is_renamed(app, game):
    app.keys("F9", "n", "F2")
    app.wait_for_focus("^Name$")
    app.type(" =Eva, <i>_ \n")
    wait_for_selection(app, "=Eva, <i>_")

    app.keys("n", "F2", "BackSpace", "Return")
    wait_for(lambda: "Ben_<b>" in app.entry_texts(), "the old name")
    app.keys("n", "F2")
    app.type("Discarded")
    app.keys("Escape", "n", "F2")
    app.type("12")  # and no Enter: saving must not lose it
    assert list(save(app, game)) == ["'=Eva, <i>_", "Ben_<b>", "Car Park", "12", "7"]
    wait_for_selection(app, "Fruit 12")
    app.quit()


def test_the_numbers_show_only_while_they_are_wanted(app):
    app.keys("n")
    app.find("^Pacman, 500 m/s")
    assert not app.look_for("^Radius$")
    app.keys("Return")
    app.wait_for_focus("^Latitude$")
    app.keys("Escape")
    wait_for(lambda: not app.look_for("^Radius$"), "the numbers to hide")

    wait_until_stable(app.find("^Pacman, 500 m/s").box)
    app.click("^Pacman, 500 m/s")
    app.find("^Radius$")
    app.keys("n", "n")
    app.find("^Weight$")
    app.quit()


def test_all_pacmen_get_one_speed_in_one_step(app, game):
    open_menu(app)
    app.keys("a")
    wait_for_selection(app, "2 pacmen")
    wait_for(lambda: app.entry_texts() == ["32.1", "35.2", "0", "", "0"], "a blank speed")
    app.keys("Return", "Tab", "Tab", "Tab", "Tab", "shift+Tab")
    app.wait_for_title("game.csv")
    app.type("1,5\n")
    assert [numbers[3] for numbers in save(app, game).values()] == [1.5, 1.5, 1, 2, 3]
    app.keys("ctrl+z")
    assert [numbers[3] for numbers in save(app, game).values()] == [500, 400, 1, 2, 3]
    app.quit()


def test_clicks_step_through_a_spot_and_a_drag_moves_the_selected_item(app, game):
    for name in "Anna", "Ben_<b>", "Car Park", "Anna", "Ben_<b>":
        app.click("^Map$")
        wait_for_selection(app, name)
        time.sleep(DOUBLE_CLICK_SECONDS)

    app.click("^Map$", times=2)
    app.wait_for_focus("^Latitude$")
    wait_for_selection(app, "Ben_<b>")
    app.drag("^Map$", (0.5, 0.5), EMPTY)
    items = save(app, game)
    assert items["Anna"][:2] == items["Car Park"][:2] == [32.1, 35.2] != items["Ben_<b>"][:2]
    app.quit()


def test_the_menu_lists_the_items_on_a_spot(app, game):
    app.keys("n", "Menu")
    app.find("Select the 3 _?Items Here")
    app.keys("Down", "Down", "Return")
    wait_for_selection(app, "Car Park")
    app.keys("shift+F10")
    app.find("Select _?All Fruit")
    app.keys("r")
    app.wait_for_focus("^Name$")
    app.type("Start\n")
    assert "Start" in save(app, game)

    open_menu(app)
    app.keys("i")
    wait_for_selection(app, "3 items")
    open_menu(app)
    app.keys("d")
    assert list(save(app, game)) == ["Old Oak", "7"]
    app.quit()


def test_the_menu_acts_on_an_empty_spot(app, game):
    position = pytest.approx(app.position_at(*EMPTY), abs=1e-5)
    for key in "f", "m", "s":
        open_menu(app, *EMPTY)
        app.keys(key)
        app.find(": drag", "status")
        items = save(app, game)
        app.keys("ctrl+z")
        moved = [name for name, numbers in items.items() if tuple(numbers[:2]) == position]
        assert moved == {"f": ["8"], "m": ["0"], "s": ["Anna", "Ben_<b>"]}[key]
    app.quit()


def test_a_menu_item_is_clicked_and_the_map_keeps_the_keys(app):
    open_menu(app, *EMPTY)
    xdotool("mousemove_relative", 60, 24, "sleep", 0.2, "click", 1)
    wait_for_selection(app, "Fruit 8")
    app.keys("shift+n")
    wait_for_selection(app, "Fruit 7")
    app.quit()


def test_a_resting_pointer_shows_who_gets_there(app):
    app.keys("ctrl+r")
    app.find("^All fruit eaten")
    app.point_at("^Map$")
    app.find("^Anna\nBen_<b>\nCar Park · .* after 0:00.0$")
    app.quit()


def test_eaten_fruit_is_selected_and_dragged(app, game):
    app.keys("ctrl+r")
    app.find("^All fruit eaten")
    for name in "Anna", "Ben_<b>", "Car Park":
        app.click("^Map$")
        wait_for_selection(app, name)
        time.sleep(DOUBLE_CLICK_SECONDS)

    app.drag("^Map$", (0.5, 0.5), EMPTY)
    position = pytest.approx(app.position(), abs=1e-5)
    assert tuple(save(app, game)["Car Park"][:2]) == position
    app.quit()


def test_positions_are_copied(app):
    def paste():
        app.keys("ctrl+g")
        app.wait_for_focus("^Go to a Position$")
        app.keys("ctrl+a", "ctrl+v")

    app.keys("n", "ctrl+c")
    paste()
    wait_for(lambda: any("32.1, 35.2\tAnna" in text for text in app.entry_texts()), "the item")
    app.keys("Escape")
    app.quit()


def test_a_drag_with_the_right_button_and_the_chase_have_no_menu(app):
    before = app.position_at(*EMPTY)
    app.drag("^Map$", (0.3, 0.3), EMPTY, button=3)
    assert app.position() != before and not app.look_for("Start All Pacmen Here")

    app.keys("ctrl+Return")
    wait_for(lambda: not app.look_for("^Add Box$"), "the chase")
    xdotool("click", 3)
    app.keys("Menu")
    assert not app.look_for("Start All Pacmen Here")
    app.quit()
