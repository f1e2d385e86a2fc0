"""The chooser of arenas."""

from driver import wait_for

BUTTERFLY = "7df8e25efc2cb4de21a4c6e3b1beea50"  # the arena's id


def open_chooser(app, focus):
    app.wait_for_window(" – Fivefold$")
    app.keys("ctrl+l")
    app.wait_for_window("^Arenas$")
    app.wait_for_focus(focus)


def save(app, path):
    app.wait_for_window(" – Fivefold$")
    app.keys("ctrl+shift+s")
    app.choose_file("Save.*", path)
    return wait_for(lambda: path.exists() and path.read_text(), "the file")


def test_an_arena_is_chosen_by_keys_or_by_a_click(start, game):
    app = start(game)
    open_chooser(app, r"^Snail Shell\. Follow the fruit\. Not played$")
    app.find("^0 stars of 36$")
    app.keys("Right", "Right")
    app.wait_for_focus("^Figure of Eight")
    app.keys("Return")

    open_chooser(app, "^Figure of Eight")
    app.click_in_dialog("^Slalom$")
    open_chooser(app, "^Slalom")
    app.keys("End", "Return")
    open_chooser(app, "^Labyrinth")
    app.keys("Escape")
    app.quit()


def test_a_number_makes_an_arena_where_the_map_is(start, game, tmp_path):
    app = start(game)
    open_chooser(app, "^Snail Shell")
    app.keys("alt+u")
    app.type("seven\n")
    app.find("^Enter a whole number from 0 to 4294967295")
    app.keys("ctrl+a")
    app.type("7\n")

    rows = [line.split(",") for line in save(app, tmp_path / "here.csv").splitlines()[1:]]
    assert {row[0] for row in rows} == set("MPGFB")
    assert all(abs(float(row[2]) - 32.1) + abs(float(row[3]) - 35.2) < 0.01 for row in rows)
    app.quit()


def test_a_card_shows_the_stars_that_were_earned(start, game, tmp_path):
    scores = tmp_path / f"data/fivefold/chase-scores/{BUTTERFLY}.csv"
    scores.parent.mkdir(parents=True)
    scores.write_text(
        "Fivefold,chase-scores,1\nbot,180\nscore,120,2026-06-15T15:06:40Z,full,1\n"
        "start,50.0597,19.91,1\nmove,1,0\nend\n"
    )
    app = start(game)
    open_chooser(app, "^Snail Shell")
    app.find(r"^Butterfly\. Two hungry rivals\. 2 stars of 3$")
    app.find("^2 stars of 36$")
    app.keys("Escape")
    app.quit()
