"""Pacman's page on a phone, in German with large text, used without a key."""

from PIL import ImageGrab

from driver import wait_for
from phone import LANDSCAPE, PORTRAIT, assert_fits, resize, use_large_text
from test_chase import BRIEF, play, read_seconds


def test_a_game_is_edited_planned_and_chased(start_in, game, tmp_path):
    use_large_text(tmp_path)
    game.write_text(BRIEF)
    app, translated = start_in("de_DE", game)

    def tap(message, *place, **options):
        app.click(translated(message), *place, **options)

    def wait_until_gone(message):
        wait_for(lambda: not app.look_for(translated(message)), f"{message} to go")

    tip = "Press Play to join the chase, or Run to watch the pacmen."
    app.find(translated(tip))
    assert_fits(app)
    left, _, width, _ = app.find(translated("Add Box")).box()
    assert left + width < app.find(translated("Zoom and Map Options")).box()[0]
    assert not app.look_for(translated("Zoom In"))
    tap("Zoom and Map Options")
    app.find(translated("Zoom In"))

    tap("Add Fruit")
    tap("Map", 0.2, 0.5, times=2)
    tap("Add Fruit")
    tap("Select an Area")
    tap("Map")
    tap("Select an Area")
    app.find("^2 Objekte\n")
    tap("Side Panel")
    tap("Delete")
    wait_until_gone("Delete")
    tap("Run")
    app.find(translated("Plan"))
    assert_fits(app)
    tap("Side Panel")
    app.find(translated("Add Fruit"))
    assert not app.look_for(translated(tip))

    assert resize(app, LANDSCAPE) == LANDSCAPE
    app.click("^Spielen$")
    app.find(translated("Tap Where to Start"))
    assert_fits(app)
    tap("Map")
    app.wait_for_focus(translated("Play Again"))
    app.find(translated("All Fruit Gone"))
    assert_fits(app)
    tap("Leave the Chase")
    app.find(translated("Side Panel"))


def test_an_items_note_comes_back_when_the_window_grows(start, game):
    game.write_text("G,0,1,1,0,1,1\n")
    app = start(game)
    app.keys("n")
    app.find("^It follows the player")
    resize(app, LANDSCAPE)
    wait_for(lambda: not app.look_for("^It follows the player"), "the note to go")
    resize(app, (900, 600))
    app.find("^It follows the player")


def test_a_paused_player_stays_in_view_when_the_window_shrinks(start, game):
    def count_yellow_pixels():
        return sum(r > 230 and g > 180 and b < 90 for r, g, b in ImageGrab.grab().getdata())

    app = play(start, game, "M,0,0,0,0,20,1\nF,0,0.001,0.003\nF,1,-0.001,0.003\n")
    resize(app, (1200, 450))  # so that the player is far from the middle
    app.keys("Return")
    wait_for(lambda: read_seconds(app) < 100, "the game to begin")
    app.keys("space")
    app.find("^Paused")
    resize(app, PORTRAIT)
    wait_for(lambda: count_yellow_pixels() > 100, "the player")
