"""Adding the player, ghosts and boxes, and resizing boxes."""

import pytest

from driver import xdotool

PIXEL = 1e-5  # degrees, a little more than one


def near(*degrees):
    return pytest.approx(degrees, abs=PIXEL)


def save(app, game, kind):
    """Returns the numbers of each row of that kind, without its id."""
    app.wait_for_window("^• ")
    app.keys("ctrl+s")
    app.wait_for_title(game.name)
    rows = [line.split(",") for line in game.read_text().splitlines()]
    return [tuple(float(field) for field in row[2:] if field) for row in rows if row[0] == kind]


def save_boxes(app, game):
    """Returns the south, west, north and east of each."""
    return [(*row[:2], *row[3:5]) for row in save(app, game, "B")]


@pytest.fixture
def app(start, game):
    app = start(game)
    app.wait_for_title("game.csv")
    return app


def test_a_box_is_dragged_out_resized_and_moved(app, game):
    north, west = app.position_at(0.2, 0.3)
    south, east = app.position_at(0.4, 0.5)
    app.click("^Add Box$")
    app.drag("^Map$", (0.4, 0.3), (0.2, 0.5))
    assert save_boxes(app, game) == [near(south, west, north, east)]

    app.keys("Escape")
    app.find("^Box 0: .* resize", "status")
    app.drag("^Map$", (0.4, 0.5), (0.3, 0.7))
    south, east = app.position()
    assert save_boxes(app, game) == [near(south, west, north, east)]

    app.drag("^Map$", (0.25, 0.3), (0.1, 0.2))
    north, _ = app.position()
    assert save_boxes(app, game) == [near(south, west, north, east)]

    shift = app.position_at(0.35, 0.4)[1] - app.position_at(0.25, 0.4)[1]
    app.drag("^Map$", (0.25, 0.4), (0.35, 0.4))
    assert save_boxes(app, game) == [near(south, west + shift, north, east + shift)]
    app.quit()


def test_two_clicks_make_a_box_and_escape_gives_one_up(app, game):
    app.keys("b")
    app.click("^Map$", 0.6, 0.6)
    app.point_at("^Map$", 0.8, 0.8)
    app.find(r"^[1-9]\d*\sm × [1-9]\d*\sm\. ", "status")
    app.keys("Escape")
    app.find("^Drag out a box", "status")

    xdotool("mousedown", 1)
    app.point_at("^Map$", 0.7, 0.7)
    app.find("Esc cancels", "status")
    app.keys("Escape")
    app.point_at("^Map$", 0.6, 0.6)
    xdotool("mouseup", 1)

    app.click("^Map$", 0.2, 0.5, times=2)
    south, west = app.position()
    app.click("^Map$", 0.4, 0.3, times=2)
    north, east = app.position()
    assert save_boxes(app, game) == [near(south, west, north, east)]
    app.quit()


def test_keys_make_and_resize_a_box(app, game):
    app.keys("b", "Return", "Return", "Right", "Right", "Return")
    app.find("^A box needs both a width and a height")
    app.keys("Down", "Down", "Return")
    [(south, west, north, east)] = save_boxes(app, game)
    assert (north, west) == near(32.1, 35.2)

    # Only the first Ctrl+Up has room.
    app.keys("Escape", "ctrl+Right", "ctrl+Right", "ctrl+shift+Up", *["ctrl+Up"] * 3)
    expected = near(north - (north - south) * 15 / 32, west, north, 2 * east - west)
    assert save_boxes(app, game) == [expected]
    app.keys("ctrl+z")
    assert save_boxes(app, game) == [(south, west, north, east)]
    app.quit()


def test_there_is_one_player_and_ghosts_are_fast_enough(app, game):
    app.click("^Add Player$")
    app.click("^Map$", 0.2, 0.3, times=2)
    app.find("^The chase offers this start")
    app.click("^Map$", 0.3, 0.7)
    app.find("move the player here", "status")
    player = app.position()
    app.keys("Return")
    assert save(app, game, "M") == [near(*player, 0, 20, 1)]

    app.click("^Add Ghost$")
    app.click("^Map$", 0.7, 0.7, times=2)
    assert save(app, game, "G") == [near(*app.position(), 0, 10, 1)]
    app.quit()


def test_the_new_items_are_undone_after_a_restart(app, start, game):
    app.keys("m", "Up", "Return", "g", "Left", "Return", "Escape", "Escape")
    app.keys("b", "Return", "Return", "Right", "Down", "Return", "ctrl+Right")
    app.find(r"^Box, \d+\sm × ")
    app.quit()

    app = start()
    app.keys("ctrl+z")
    app.find("^Box 0: ", "status")
    app.keys("ctrl+z")
    assert save(app, game, "B") == []
    app.keys("ctrl+z", "ctrl+z")
    assert save(app, game, "M") == [] and "\nG," not in game.read_text()
    app.keys("ctrl+shift+z", "ctrl+shift+z")
    app.find("^Ghost 0: ", "status")
    app.quit()
