"""Exporting and printing the routes."""

import csv
import subprocess
from xml.etree import ElementTree

from accessible import FOCUSED, with_state
from driver import wait_for, wait_until_stable, with_name

TEAM = """\
P,Ann,0,10,0,2,0
P,Ben/2,0,10.01,0,1,0
F,Oak,0,10.001
F,Well,0,10.009
Rule,start,2026-06-01T09:00:00+02:00
"""


def open_game(start, game, text=TEAM):
    game.write_text(text)
    app = start(game)
    app.wait_for_title(game.name)
    return app


def read_stops(path):
    return [(row["Name"], row["Arrival"]) for row in csv.DictReader(path.read_text().splitlines())]


def read_pdf(path):
    return subprocess.check_output(["pdftotext", path, "-"], text=True)


def export(app, path):
    app.keys("ctrl+e")
    app.choose_file("Export Game", path)


def test_the_suffix_chooses_the_form_of_the_routes(start, game, tmp_path):
    app = open_game(start, game)
    for name in "a.gpx", "a.csv", "a.pdf":
        export(app, tmp_path / name)
        app.find(f"^Exported “{name}”$")

    gpx = ElementTree.parse(tmp_path / "a.gpx")
    assert gpx.findtext(".//{*}rtept/{*}time") == "2026-06-01T07:00:00.000Z"
    assert read_stops(tmp_path / "a.csv") == [
        ("Oak", "2026-06-01 09:00:56"),
        ("Well", "2026-06-01 09:01:51"),
    ]
    assert "Oak" in read_pdf(tmp_path / "a.pdf")
    app.wait_for_title("game.csv")
    app.quit()


def test_an_imported_file_is_never_replaced(start, tmp_path):
    points = tmp_path / "controls.kml"
    text = "<kml><Placemark><Point><coordinates>8,47</coordinates></Point></Placemark></kml>"
    app = open_game(start, points, text)
    for key, dialog, name in [
        ("ctrl+e", "Export Game", "controls-routes.kml"),
        ("ctrl+s", "Save Game", "controls.csv"),
    ]:
        app.keys(key)
        app.wait_for_window(f"^{dialog}$")
        wait_for(lambda: name in app.entry_texts(), name)
        app.choose_file(dialog, points)
        app.find("already exists")
        app.keys("alt+r")
        app.find("That file is the game itself")
        app.wait_for_title("controls.kml")
    assert points.read_text() == text
    app.quit()


def test_printing_plans_first(start, game):
    app = open_game(start, game)
    app.keys("ctrl+p")
    app.cancel_file_dialog("Print")
    app.wait_for_title("game.csv")
    app.find("^No plan is faster")
    app.quit()


def test_the_planners_refusal_is_shown(start, game, tmp_path):
    boxed = TEAM + "B,pond,-0.001,10.0005,0,0.001,10.0015,0\nRule,avoid-boxes,yes\n"
    app = open_game(start, game, boxed)
    app.keys("ctrl+r")
    app.find("“Oak”")
    app.keys("ctrl+p")
    app.find("^Could Not Print")
    export(app, tmp_path / "a.gpx")
    app.find("^a.gpx: .*“Oak”")
    assert not (tmp_path / "a.gpx").exists()
    app.quit()


def test_a_chase_has_no_routes_to_export(start, game, tmp_path):
    app = open_game(start, game, "M,0,0,10.005\n" + TEAM)
    app.click("^Play$")
    app.find("^Click Where to Start$")
    app.keys("ctrl+p")
    export(app, tmp_path / "a.gpx")
    app.find("A chase has no planned routes")
    assert not (tmp_path / "a.gpx").exists()
    app.quit()


def choose_from_menu(app, button, *items):
    def step_towards(item):
        if with_state(with_name(app.root.walk(), f"^{item}"), FOCUSED):
            return True
        app.keys("Down")
        wait_until_stable(lambda: with_state(app.root.walk(), FOCUSED), seconds=0.1)
        return False

    app.wait_for_title("game.csv")
    app.point_at("^Map$")  # after a menu, GTK needs a motion to know where the pointer is
    app.click(button)
    for item in items:
        app.find(f"^{item}")
        wait_for(lambda: step_towards(item), item)
        app.keys("Return")


def accept_suggestion(app, name):
    app.wait_for_window("^Export Game$")
    wait_for(lambda: name in app.entry_texts(), name)
    app.choose_file("Export Game", name)
    app.find(f"^Exported “{name}”$")


def test_the_menus_give_each_form_for_all_or_for_one(start, game, tmp_path):
    app = open_game(start, game)
    for item, name in [
        ("Sheets as PDF", "game-sheets.pdf"),
        ("GPX", "game-routes.gpx"),
        ("KML", "game-routes.kml"),
        ("Timetable", "game-timetable.csv"),
    ]:
        choose_from_menu(app, "^Export or Print the Routes$", item)
        accept_suggestion(app, name)
    assert (tmp_path / "game-timetable.csv").read_text().startswith("Pacman,Time,")
    choose_from_menu(app, "^Main Menu$", "Export or Print$", "Stop List")
    accept_suggestion(app, "game-stops.csv")
    assert len(read_stops(tmp_path / "game-stops.csv")) == 2

    app.click("^Ben/2$")
    for item, name in ("Stop List", "game-stops-Ben_2.csv"), (
        "Sheets as PDF",
        "game-sheets-Ben_2.pdf",
    ):
        choose_from_menu(app, "^Export or Print This Route$", item)
        accept_suggestion(app, name)
    assert read_stops(tmp_path / "game-stops-Ben_2.csv") == [("Well", "2026-06-01 09:01:51")]
    sheet = read_pdf(tmp_path / "game-sheets-Ben_2.pdf")
    assert "Well" in sheet and "Ann" not in sheet
    app.quit()


def test_an_export_follows_the_plan_through_edits_and_a_restart(start, game, tmp_path):
    app = open_game(start, game)
    export(app, tmp_path / "before.csv")
    app.find("^Exported “before.csv”$")
    app.keys("n", "Delete", "ctrl+z", "Escape")
    app.find("^No plan is faster")
    app.quit()

    app = start()
    app.find("^No plan is faster")
    export(app, tmp_path / "after.csv")
    app.find("^Exported “after.csv”$")
    assert (tmp_path / "after.csv").read_text() == (tmp_path / "before.csv").read_text()
    app.quit()


def test_an_opened_timetable_is_exported_with_its_own_order(start, tmp_path):
    rows = ["Pacman,Time,Lat,Lon,Alt,Fruit,Score", "0,0,0,10,0,,0"]
    rows += ["0,200,0,10.002,0,1,1", "0,300,0,10.001,0,0,2"]
    app = open_game(start, tmp_path / "slow.csv", "\n".join(rows))
    export(app, tmp_path / "stops.csv")
    app.find("^Exported “stops.csv”$")
    assert [name for name, _ in read_stops(tmp_path / "stops.csv")] == ["1", "0"]
    app.quit()
