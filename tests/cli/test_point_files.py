"""Opening GPX, KML, KMZ, GeoJSON and tables of places."""

import csv
import io
import subprocess

import pytest

from support import corpus
from support.points import WRITERS, make_points, make_zip, to_gpx, to_kml

POINTS = make_points(5)
REAL_FILES = corpus.read_table("points/expected.tsv")


def list_fruit(done):
    rows = csv.reader(io.StringIO(done.stdout))
    return [(row[1], float(row[2]), float(row[3])) for row in rows if row[0] == "F"]


@pytest.fixture
def tidy(cli, tmp_path):
    def run(data, *args, **options):
        (tmp_path / "points").write_bytes(data)
        return cli("tidy", "points", *args, **options)

    return run


@pytest.mark.parametrize("row", REAL_FILES, ids=[row["file"] for row in REAL_FILES])
def test_a_real_file(cli, row):
    count = int(row["points"])
    done = cli("tidy", corpus.FOLDER / "data/points" / row["file"], status=int(count == 0))
    fruit = list_fruit(done)
    assert len(fruit) == count and done.stderr.count("\n") <= 1
    if count == 0:
        assert "no points. It holds" in done.stderr
    else:
        first_name = row["first_name"] or "0"
        assert fruit[0] == (first_name, float(row["first_lat"]), float(row["first_lon"]))
        assert fruit[-1][1:] == (float(row["last_lat"]), float(row["last_lon"]))


@pytest.mark.parametrize("kind", WRITERS)
def test_points_come_from_standard_input_in_any_locale(cli, tmp_path, german, kind):
    (tmp_path / "points").write_bytes(WRITERS[kind](POINTS))
    with open(tmp_path / "points", "rb") as file:
        assert list_fruit(cli("tidy", "-", stdin=file, env=german)) == POINTS


@pytest.mark.parametrize("driver", ["gpx", "kml", "geojson", "unicsv"])
def test_what_gpsbabel_writes(tidy, driver):
    command = ["gpsbabel", "-i", "gpx", "-f", "-", "-o", driver, "-F", "-"]
    points = [("Zürich, <1>", 47.37, 8.54), ("31", -33.5, -70.25)]
    escaped = [(name.replace("<", "&lt;"), lat, lon) for name, lat, lon in points]
    assert list_fruit(tidy(subprocess.check_output(command, input=to_gpx(escaped)))) == points


@pytest.mark.parametrize("encoding", ["utf-16", "utf-16-be", "utf-16-le", "cp1255"])
def test_xml_is_decoded_as_it_declares(tidy, encoding):
    text = f'<?xml version="1.0" encoding="{encoding}"?>' + to_kml([("דנה", 1, 2)]).decode()
    for data in text.encode(encoding), make_zip({"doc.kml": text.encode(encoding)}):
        assert list_fruit(tidy(data)) == [("דנה", 1, 2)]


def test_the_encoding_in_a_kmz_can_be_named(tidy):
    data = make_zip({"doc.kml": to_kml([("ü", 1, 2)]).decode().encode("latin-1")})
    assert "not UTF-8" in tidy(data).stderr
    assert list_fruit(tidy(data, "--encoding", "latin1")) == [("ü", 1, 2)]


@pytest.mark.parametrize(
    "names, main",
    [
        (["a.kml", "doc.kml"], "doc.kml"),
        (["files/doc.kml", "._b.kml", "B.KML", "c.kml"], "B.KML"),
        (["__MACOSX/a.kml", ".old/a.kml", "a/b/c.kml", "a/Zürich.kml"], "a/Zürich.kml"),
    ],
)
def test_the_main_file_of_a_kmz(tidy, names, main):
    data = make_zip({name: to_kml([(name, 1, 2)]) for name in names})
    assert list_fruit(tidy(data, env={"LC_ALL": "C"})) == [(main, 1, 2)]


def test_a_description_may_be_huge(tidy):
    description = b"<description><![CDATA[" + b"a=1&" * 3_000_000 + b"]]></description><name>"
    assert list_fruit(tidy(to_kml(POINTS).replace(b"<name>", description, 1))) == POINTS


def test_a_bad_archive_is_refused(tidy):
    whole = make_zip({"doc.kml": to_kml(POINTS)})
    for data in whole[:-40], whole[:60] + b"xx" + whole[62:]:
        assert tidy(data, status=1).stderr.startswith("points:1: The archive is damaged")


@pytest.mark.parametrize("command", ["tidy", "pipes"])
def test_a_workbook_is_refused(cli, tmp_path, command):
    (tmp_path / "book").write_bytes(make_zip({"xl/workbook.xml": b"<workbook/>"}))
    assert cli(command, "book", status=1).stderr.startswith("book:1: This is a workbook")


@pytest.mark.parametrize("option", ["--kml", "--gpx", "--stops"])
def test_our_own_routes_open_as_points(cli, tmp_path, option):
    (tmp_path / "game").write_text("P,car,47,8,0,5,0\nF,Oak,47.1,8.1\nF,Well,47.2,8.2\n")
    cli("route", "game", "--greedy", option, "out")
    fruit = list_fruit(cli("tidy", "out"))
    assert [point[1:] for point in fruit[-2:]] == [(47.1, 8.1), (47.2, 8.2)]
    assert "Oak" in fruit[-2][0]
