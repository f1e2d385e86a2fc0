"""Exporting and printing the routes."""

import csv
import subprocess
from xml.etree import ElementTree

from accessible import SENSITIVE
from driver import wait_for

TEAM = """\
P,Ann,0,10,0,2,0
P,Ben/2,0,10.01,0,1,0
F,Oak,0,10.001
F,Well,0,10.009
Rule,start,2026-06-01T09:00:00+02:00
"""


def open_game(start, game, text=TEAM):
    """It can print only to a file, and so does not look for the computer's printers."""
    folder = game.parent / "config/gtk-4.0"
    folder.mkdir(parents=True)
    (folder / "settings.ini").write_text("[Settings]\ngtk-print-backends=file\n")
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
    app.find("^No plan can beat|^No plan is faster|sooner than|greedy")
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
