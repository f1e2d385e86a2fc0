"""From a file of points to routes that people can walk."""

import pytest

from driver import wait_for, xdotool

# Due north of the car park, 111 m apart; and one to the south.
POINTS = {
    "Oak": 47.001,
    "Start": 47.0,
    "<b>Föhre</b> & _Co": 47.002,
    "Well": 46.998,
}


def make_gpx(points):
    escape = str.maketrans({"<": "&lt;", "&": "&amp;"})
    rows = [
        f'<wpt lat="{lat}" lon="8"><name>{name.translate(escape)}</name></wpt>'
        for name, lat in points.items()
    ]
    return f'<gpx version="1.1">{"".join(rows)}</gpx>'


@pytest.fixture
def app(start, tmp_path):
    (tmp_path / "controls.gpx").write_text(make_gpx(POINTS))
    app = start(tmp_path / "controls.gpx")
    app.find(r"^Who sets off\?$")
    return app


def fill(app, name, text, role="text"):
    app.find(name, role).set_text(text)


def switch(app, name):
    app.point_at_node(app.find(name, "switch"))
    xdotool("click", 1)


def plan(app):
    app.click("^Plan Routes$")
    app.find("^The routes are ready")


def test_a_team_its_rules_and_its_stops(app, start):
    app.find("^Pacmen$", "spin button").set_value(2)
    switch(app, "^Return to the start$")
    app.keys("space", "space")  # it is the switch's key, and not Run
    fill(app, "^Seconds at each stop$", "a while")
    app.click("^Plan Routes$")
    app.find("^Give a number of seconds")
    fill(app, "^Seconds at each stop$", "60")
    plan(app)
    app.find("^7:17.7$")  # 445 m at 1.4 m/s, and two stops
    app.find("^20×$")

    # The start time and a name leave the plan as it is.
    app.click("^Rules$")
    switch(app, "^Set the start time$")
    app.click("^Start Time$")
    app.keys("ctrl+a")
    app.type("9.30\n")
    app.find("^09:37:18$")

    app.keys("ctrl+f")
    app.type("fohre\n")
    app.find("<b>Föhre</b> & _Co.*: drag or arrows move")
    wait_for(lambda: not app.look_for("^.?Well.?$"), "the list to be filtered")
    app.keys("Delete")
    wait_for(lambda: not app.look_for("^09:37:18$"), "the plan to go")
    app.keys("ctrl+z", "Escape")
    app.find("^09:37:18$")
    app.quit()

    app = start()
    app.find("^09:37:18$")
    app.click("^Pacman .?2.?$")  # the other's last stop is the point Start, so it has no way back
    app.find("^Back at the start$")
    app.click("^Back at the start$")
    app.find("^(Replay|Resume)$")  # the other route is as long, but for rounding
    app.click("^All Pacmen$")
    app.find("^4 fruit · 4 points · 890 m$")
    app.quit()


def test_the_start_is_a_point_or_a_position(app):
    assert app.find("^From$", "text").text() == "Start"
    fill(app, "^From$", "nowhere")
    app.click("^Plan Routes$")
    app.find("^No point has that name")

    app.click("^Map$")  # the points lie evenly about the start
    app.find("^Start: drag")
    fill(app, "^From$", "well")
    switch(app, "^Keep out of boxes$")
    plan(app)
    app.find("^5:17.7$")  # 445 m

    app.keys("ctrl+z")
    app.find(r"^Who sets off\?$")
    fill(app, "^From$", "47.003, 8")
    plan(app)
    app.find("^6:37.1$")  # 556 m
    app.quit()


def test_points_are_added_from_a_file_or_pasted(app, tmp_path):
    (tmp_path / "more.csv").write_text("Name;X;Y;Note\nHut;8,001;47,0;dry\n1;8,002;47,0;\n")
    app.keys("ctrl+i")
    app.choose_file("Add Points", tmp_path / "more.csv")
    app.find("^Added 2 points$")
    app.find("^Points Added with Warnings$")
    app.keys("ctrl+f")
    app.find("^Fruit 1$")  # a name, though it is also its index

    app.type("47.5, 8.5")
    app.keys("ctrl+a", "ctrl+x", "Escape", "ctrl+v")
    app.find("^Added 1 point$")
    app.find("^47.50000° N  8.50000° E$")

    app.keys("ctrl+z", "ctrl+z")
    wait_for(lambda: not app.look_for("^(Fruit 1|Hut)$"), "both to be undone")
    assert app.look_for("^.?Well.?$")

    (tmp_path / "bad.csv").write_text("Name,Lat,Lon\nHut,47,8\nGate,470,8\n")
    app.keys("ctrl+i")
    app.choose_file("Add Points", tmp_path / "bad.csv")
    app.find("bad.csv.?:3: ")
    assert not app.look_for("^.?Hut.?$")
    app.quit()


def test_the_offered_start_follows_its_point(start, game):
    game.write_text("Type,id,Lon,Lat\nF,Start,47,8\nF,Oak,47.001,8\n")
    app = start(game)
    app.click("^Swap$")
    plan(app)
    app.find("^1:19.4$")  # 111 m
    app.quit()


def test_a_new_name_does_not_stop_the_run(app):
    plan(app)
    app.find("^Time$", "slider").set_value(0.5)
    app.click("^Pacman 1$")
    app.keys("F2")
    app.type("Anna\n")
    app.find("^Anna$")
    assert app.look_for("^Resume$") and app.look_for("^Stops$")
    app.quit()


def test_an_imported_table_is_never_saved_over(start, game):
    text = "Name,Lat,Lon,Note\nHut,47,8,dry\n"
    game.write_text(text)
    app = start(game)
    app.wait_for_title("game.csv")
    app.quit()

    app = start()
    app.wait_for_title("game.csv")
    app.keys("ctrl+s")
    app.choose_file("Save Game", game)
    app.find("already exists")
    app.keys("alt+r")
    app.find("That file is the game itself")
    assert game.read_text() == text
    app.quit()


def test_the_car_a_lake_a_slow_walker_and_one_more(app):
    app.click("^That point is also a stop$")
    plan(app)
    app.find("^3 fruit · 3 points · 667 m$")

    app.keys("b")
    app.drag("^Map$", (0.4, 0.6), (0.6, 0.7))
    app.click("^Route Round the Boxes$")
    app.find("^The routes are ready")
    assert not app.look_for("667 m$")

    app.click("^One More Pacman$")
    app.find(r"^Pacman, 1.4 m/s \(5.04 km/h\)$")
    app.keys("Return")
    app.keys("Tab", "Tab", "Tab")
    app.keys("ctrl+a")
    app.type("slow")
    app.keys("ctrl+r")
    app.find("“slow”")
    assert not app.look_for("^Plan$")
    app.keys("Return", "Tab", "Tab", "Tab")
    app.type("3.6 km/h\n")
    app.find(r"^Pacman, 1 m/s")
    app.quit()
