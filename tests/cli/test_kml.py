import subprocess
from xml.etree import ElementTree

import pytest

NAMES = {"": "http://www.opengis.net/kml/2.2", "gx": "http://www.google.com/kml/ext/2.2"}
GAME = "P,a,10,179.9999,0,2,0\nP,b,20,30,0,0,0\nF,c,10,179.9999,1.9992,3\nF,d,10,-179.9999,0,4\n"


@pytest.fixture
def export(cli):
    def run(game, start="2025-06-01T14:00:59+02:00"):
        return ElementTree.fromstring(
            cli("route", "-", "--kml=-", "--start", start, input=game).stdout
        )

    return run


def texts(root, path):
    return [element.text for element in root.findall(path, NAMES)]


def test_known_values(export):
    kml = export(GAME)
    assert texts(kml, ".//Folder/name") == ["Pacmen", "Routes", "Fruit"]
    assert texts(kml, ".//gx:coord") == [
        "179.999900000 10.000000000 0.0000",
        "179.999900000 10.000000000 1.9992",
        "-179.999900000 10.000000000 0.0000",
        "30.000000000 20.000000000 0.0000",
    ]
    # 59 s and 0.9996 s: rounding after splitting would give second 59.1000 or 60.
    assert texts(kml, ".//when")[:2] == ["2025-06-01T12:00:59.000Z", "2025-06-01T12:01:00.000Z"]
    assert texts(kml, ".//TimeSpan/end") == texts(kml, ".//when")[1:3]
    assert texts(kml, ".//Point/coordinates")[1] == "-179.999900000,10.000000000,0.0000"
    assert len(kml.findall(".//LineString", NAMES)) == 1
    assert texts(kml, ".//Data[@name='score']/value")[:2] == ["7", "0"]
    assert texts(kml, ".//Style[@id='pacman-0']/LineStyle/color") == ["ff1cc2f6"]


def test_what_is_at_altitude_0_follows_the_ground(export):
    kml = export("P,0,10,20,0\nP,1,30,40,0\nF,0,10,20.01,0\nF,1,30,40.01,50\n")
    for geometry in "gx:Track", "LineString", "Point":
        assert texts(kml, f".//{geometry}/altitudeMode") == ["clampToGround", "relativeToGround"]
    on_ground, _ = kml.findall(".//LineString", NAMES)
    order = [child.tag.split("}")[1] for child in on_ground]
    assert order == ["tessellate", "altitudeMode", "coordinates"]  # as the schema has it
    assert texts(kml, ".//tessellate") == ["1"]


def test_each_pacman_has_its_own_colour(export):
    colours = texts(export("P,0,1,2\n" * 1000), ".//LineStyle/color")[1:]
    assert len(set(colours)) == 1000


def test_looks_at_a_game_across_the_180th_meridian(export):
    kml = export("P,0,10,179.999\nF,0,10.001,-179.997")
    assert float(texts(kml, ".//LookAt/longitude")[0]) == pytest.approx(-179.999)
    assert 400 < float(texts(kml, ".//LookAt/range")[0]) < 2000


def test_ids_stay_text(export):
    kml = export('P,"<b>&amp;]]>\x01\n""\ufffeא",1,2')
    assert texts(kml, ".//Placemark/name") == ['Pacman <b>&amp;]]>\ufffd "\ufffdא']


def test_times_before_1970_and_after_9999(export, cli):
    assert texts(export(GAME, "1969-12-31T23:59:58.5Z"), ".//when")[1] == "1969-12-31T23:59:59.500Z"
    done = cli("route", "-", "--kml=-", input="P,0,0,0,0,1e-9\nF,0,1,1", status=1)
    assert "year 9999" in done.stderr and done.stdout == ""


@pytest.mark.parametrize("skipped_driver", ["KML", "LIBKML"])
def test_gdal_reads_it(cli, tmp_path, skipped_driver):
    cli("route", "-", "--kml", "game.kml", input=GAME)
    command = ["ogrinfo", "--config", "GDAL_SKIP", skipped_driver, "-ro", "-al", "game.kml"]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, check=True)
    assert "POINT Z (-179.9999 10.0 0)" in done.stdout
    assert "LINESTRING Z (179.9999 10.0 0,179.9999 10.0 1.9992,-179.9999 10.0 0)" in done.stdout
    assert "ERROR" not in done.stderr
