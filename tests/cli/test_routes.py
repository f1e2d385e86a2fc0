"""The route command's options for the field, and the files that people walk with."""

import csv
import io
import os
import subprocess
from datetime import datetime, timedelta, timezone
from xml.etree import ElementTree

import pytest

from support.awkward import TEXTS, make_rows
from support.games import make_game

GPX = {"": "http://www.topografix.com/GPX/1/1"}
START = "2026-06-01T09:00:00+02:00"

# On the equator, 0.001° of longitude is 111.2 m. Ben eats Well from 10 m away, and Cy cannot move.
GAME = """\
P,Ann,0,10,0,2,0
P,Ben,0,20,0,1,10
P,Cy,0,30,0,0,0
F,Oak,0,10.001
F,Well,0,20.001
F,Gate,0,10.003
"""
POINTS = "F,a,-33.9,-70.6\nF,b,-33.901,-70.6\n"


@pytest.fixture
def route(cli):
    def run(*args, game=GAME, **options):
        return cli("route", "-", "--greedy", *args, input=game, **options)

    return run


def read_rows(text):
    return list(csv.DictReader(io.StringIO(text)))


def read_points(element, path):
    return [
        (
            point.findtext("name", None, GPX),
            float(point.get("lat")),
            float(point.get("lon")),
            datetime.fromisoformat(point.findtext("time", None, GPX)),
        )
        for point in element.findall(path, GPX)
    ]


def run_tool(*command):
    done = subprocess.run(command, capture_output=True, text=True, check=True)
    assert "ERROR" not in done.stderr
    return done.stdout


@pytest.mark.parametrize(
    "args, start",
    [
        ([], (-33.9, -70.6)),
        (["--from", "-33.95,-70.5"], (-33.95, -70.5)),
        (["--from", "33°57'S 70°30'W"], (-33.95, -70.5)),
        (["--from=geo:-33.95,-70.5"], (-33.95, -70.5)),
    ],
)
def test_a_team_starts_where_it_is_told(route, args, start):
    done = route("--pacmen", "3", *args, "--plan=-", game=POINTS, env={"LC_ALL": "C"})
    rows = read_rows(done.stdout)
    starts = [(float(row["Lat"]), float(row["Lon"])) for row in rows if row["Score"] == "0"]
    assert starts == [start] * 3


def test_a_team_walks_unless_it_is_given_a_speed(route):
    walking = float(route("--pacmen=1", game=POINTS).stdout.split()[-1])
    cycling = float(route("--pacmen=1", "--speed=5", game=POINTS).stdout.split()[-1])
    assert (walking, cycling) == pytest.approx((111.195 / 1.4, 111.195 / 5), abs=0.01)


def test_a_team_needs_a_start_and_room(route):
    assert "--from" in route("--pacmen=1", game="P,0,1,2", status=1).stderr
    assert "at most 1,000 pacmen" in route("--pacmen=998", status=1).stderr


def test_options_add_to_the_saved_rules_or_switch_them_off(route):
    saved = GAME + "Rule,return,yes\nRule,stay,60\n"
    assert route(game=saved).stdout == route("--return", "--stay=60").stdout != route().stdout
    assert route("--no-return", game=saved).stdout == route("--stay=60").stdout
    assert route("--stay=0", game=saved).stdout == route("--return").stdout

    boxed = GAME + "B,pond,-0.001,10.0015,0,0.001,10.0025,0\n"
    avoiding = route("--avoid-boxes", game=boxed).stdout
    assert route(game=boxed + "Rule,avoid-boxes,yes\n").stdout == avoiding != route().stdout
    assert route("--no-avoid-boxes", game=boxed + "Rule,avoid-boxes,yes\n").stdout == route().stdout


@pytest.mark.parametrize(
    "args, cause",
    [
        ("--stay -1", "--stay"),
        ("--stay 86401", "--stay"),
        ("--stay nan", "--stay"),
        ("--pacmen 0", "--pacmen"),
        ("--pacmen 2.5", "--pacmen"),
        ("--from 1,2", "need --pacmen"),
        ("--speed 2", "need --pacmen"),
        ("--pacmen 1 --from 91,2", "--from"),
        ("--pacmen 1 --speed 0", "--speed"),
        ("--only 9", "no pacman has the id “9”"),
        ("--gpx game.gpx", "replace the game"),
        ("--stops ./game.gpx", "replace the game"),
        ("--plan a.csv --stops a.csv", "--plan and --stops"),
        ("--gpx - --stops -", "--gpx and --stops"),
        ("--gpx a.kml", "ends in .gpx"),
        ("--stops a.xlsx", "ends in .csv"),
    ],
)
def test_wrong_usage_writes_nothing(cli, tmp_path, args, cause):
    (tmp_path / "game.gpx").write_text(GAME)
    assert cause in cli("route", "game.gpx", *args.split(), status=2).stderr
    assert os.listdir(tmp_path) == ["game.gpx"] and (tmp_path / "game.gpx").read_text() == GAME


def test_known_stop_list(route):
    assert route("--return", "--stay=60", "--start", START, "--stops=-").stdout == (
        "Pacman,Stop,Name,Arrival,Lat,Lon,Metres\n"
        "Ann,1,Oak,2026-06-01 09:00:56,0.000000000,10.001000000,111.2\n"
        "Ann,2,Gate,2026-06-01 09:03:47,0.000000000,10.003000000,222.4\n"
        "Ben,1,Well,2026-06-01 09:01:41,0.000000000,20.001000000,101.2\n"
    )


def test_the_start_is_the_option_or_the_games_or_now(route):
    def first_arrival(*args, **options):
        return read_rows(route(*args, "--stops=-", **options).stdout)[0]["Arrival"]

    saved = GAME + "Rule,start,2030-12-31T23:59:30-05:00\n"
    assert first_arrival(game=saved) == "2031-01-01 00:00:26"
    assert first_arrival("--start", START, game=saved) == "2026-06-01 09:00:56"
    assert "<when>2031-01-01T04:59:30.000Z" in route("--kml=-", game=saved).stdout

    before = datetime.now(timezone(timedelta(hours=9))).replace(tzinfo=None)
    wait = datetime.fromisoformat(first_arrival(env={"TZ": "JST-9"})) - before
    assert timedelta(seconds=55) < wait < timedelta(minutes=30)


def test_no_file_is_written_of_a_game_that_outlasts_the_calendar(route, tmp_path):
    for output in "--gpx=a.gpx", "--stops=a.csv":
        done = route(output, "--plan=b.csv", game="P,0,0,0,0,1e-9\nF,0,1,1", status=1)
        assert "year 9999" in done.stderr and os.listdir(tmp_path) == []


def test_known_gpx(route):
    gpx = ElementTree.fromstring(route("--return", "--stay=60", "--start", START, "--gpx=-").stdout)
    assert [child.tag.split("}")[1] for child in gpx] == ["metadata", "rte", "rte", "trk", "trk"]
    assert gpx.get("version") == "1.1" and not gpx.findall(".//ele", GPX)
    assert [name.text for name in gpx.findall("*/name", GPX)[1:3]] == ["Ann", "Ben"]

    began = datetime.fromisoformat(START)
    stops = read_points(gpx.findall("rte", GPX)[1], "rtept")
    assert [(name, lon, round((time - began).total_seconds())) for name, _, lon, time in stops] == [
        ("Start", 20, 0),
        ("Well", 20.001, 101),
        ("Start", 20, 262),
    ]
    track = read_points(gpx.findall("trk", GPX)[1], "trkseg/trkpt")
    assert [lon for _, _, lon, _ in track] == pytest.approx([20, 20.00091, 20.00091, 20], abs=1e-6)


def test_gpx_has_no_longitude_180(route):
    gpx = ElementTree.fromstring(route("--gpx=-", game="P,0,1,179.999\nF,0,1,180").stdout)
    assert [lon for _, _, lon, _ in read_points(gpx, ".//rtept")] == [179.999, -180]


def test_other_programs_read_the_gpx_as_the_stop_list_and_the_timetable(route, tmp_path):
    files = "--gpx=a.gpx", "--stops=stops.csv", "--plan=plan.csv"
    game = make_game(3, 20, radius=5, centre=(-16.8, 179.999))
    route("--return", "--stay=7.5", "--start=2026-06-01T23:55:00Z", *files, game=game)
    began = datetime(2026, 6, 1, 23, 55, tzinfo=timezone.utc)

    def read_with_gdal(layer):
        text = run_tool(
            "ogr2ogr",
            "-f",
            "CSV",
            "/vsistdout/",
            tmp_path / "a.gpx",
            layer,
            "-lco",
            "GEOMETRY=AS_XY",
        )
        times = [row["time"].replace("/", "-") for row in read_rows(text)]
        return [
            (row["name"], float(row["Y"]), float(row["X"]), datetime.fromisoformat(time))
            for row, time in zip(read_rows(text), times)
        ]

    copy = run_tool("gpsbabel", "-rt", "-igpx", "-f", tmp_path / "a.gpx", "-ogpx,gpxver=1.1", "-F-")
    babel = ElementTree.fromstring(copy)
    for stops, track in [
        (read_with_gdal("route_points"), read_with_gdal("track_points")),
        (read_points(babel, ".//rtept"), read_points(babel, ".//trkpt")),
    ]:
        stops = [stop for stop in stops if stop[0] != "Start"]
        for row, (name, lat, lon, time) in zip(
            read_rows((tmp_path / "stops.csv").read_text()), stops, strict=True
        ):
            assert (name, lat, lon) == (row["Name"], float(row["Lat"]), float(row["Lon"]))
            assert abs((time - datetime.fromisoformat(row["Arrival"] + "Z")).total_seconds()) < 0.51
        for row, (_, lat, lon, time) in zip(
            read_rows((tmp_path / "plan.csv").read_text()), track, strict=True
        ):
            assert (lat, lon) == (float(row["Lat"]), float(row["Lon"]))
            assert (time - began).total_seconds() == pytest.approx(float(row["Time"]), abs=0.002)


def test_kml_counts_meals_and_not_rows(route):
    kml = ElementTree.fromstring(route("--return", "--stay=60", "--kml=-").stdout)
    counts = [value.text for value in kml.findall(".//{*}Data[@name='fruit']/{*}value")]
    assert counts[:3] == ["2", "1", "0"]
    assert len(kml.find(".//{*}Track").findall("{*}when")) == 6


def test_the_files_of_one_pacman_are_its_part_of_the_whole(route):
    def write(output):
        args = "--stay=60", "--start", START, output
        return route(*args).stdout, route(*args, "--only=Ben").stdout

    for output, pacman in ("--plan=-", "1"), ("--stops=-", "Ben"):
        whole, part = map(read_rows, write(output))
        assert part == [row for row in whole if row["Pacman"] == pacman] != []

    def describe(text, *tags):
        found = [e for tag in tags for e in ElementTree.fromstring(text).findall(f".//{{*}}{tag}")]
        return [
            (e.get("id") or e.findtext("{*}name"), " ".join(e.itertext()).split()) for e in found
        ]

    kept = "Pacman Ben", "Ben", "Fruit Well", "fruit", "pacman-1"
    for output, *tags in ("--gpx=-", "rte", "trk"), ("--kml=-", "Style", "Placemark"):
        whole, part = (describe(text, *tags) for text in write(output))
        assert part == [element for element in whole if element[0] in kept] != []


def test_one_pacman_is_chosen_by_an_id_that_only_it_has(route):
    rows = read_rows(route("--pacmen=2", "--only=0", "--stops=-", game=POINTS).stdout)
    assert {row["Pacman"] for row in rows} == {"0"}
    assert "several" in route("--only=Ann", game=GAME + "P,Ann,1,2", status=2).stderr


def test_names_stay_text(route, tmp_path):
    rows = [["F", text, 0, (i + 1) / 1000] for i, text in enumerate(TEXTS)]
    route("--gpx=a.gpx", "--stops=a.csv", game=make_rows([["P", "=2+2", 0, 0], *rows]))
    names = [name for name, *_ in read_points(ElementTree.parse(tmp_path / "a.gpx"), ".//rtept")]
    assert names == ["Start", *TEXTS.values()]

    run_tool("ssconvert", tmp_path / "a.csv", tmp_path / "shown.csv")
    shown = read_rows((tmp_path / "shown.csv").read_text())
    assert {row["Pacman"].lstrip("'") for row in shown} == {"=2+2"}
    assert [row["Name"].replace("'", "") for row in shown] == [
        text.replace("'", "") for text in TEXTS.values()
    ]
