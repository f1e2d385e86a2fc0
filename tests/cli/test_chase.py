"""The chase command: its output, its refusals, its KML, and its rules against the checker's."""

import importlib.machinery
import math
import os
import pty
import random
import signal
import subprocess
import sys
import types
from xml.etree import ElementTree

import pytest

from support import corpus
from support.games import METRES_PER_DEGREE, make_game

NAMES = {"": "http://www.opengis.net/kml/2.2", "gx": "http://www.google.com/kml/ext/2.2"}
GAME = """P,<p>,32.10304,35.205,0,0,4
P,q,32.1021,35.203,0,20,2
G,g,32.1035,35.205,0,10,1
F,a,32.10306,35.205,0,2.5
F,b,32.10215,35.203,0,1
B,c,32.105,35.204,0,32.104,35.206,0,1
"""
MOVES = "start,32.103,35.205\n0\n0\n229.515\n"
SUMMARY = """fruit 1 points 2.5
pacmen 1 points 4
hits 0 points 0
bumps 0 points 0
ticks 3 points 99.7
score 106.2
"""
REPLAY = ["chase", "game.csv", "--replay", "moves.csv"]
QUICKLY = ["--steps=20000", "--threads=1", "--time=600"]


@pytest.fixture(autouse=True)
def files(tmp_path):
    (tmp_path / "game.csv").write_text(GAME)
    (tmp_path / "moves.csv").write_text(MOVES)


def test_the_parts_and_then_the_score(cli, german):
    assert cli(*REPLAY, env=german).stdout == SUMMARY
    done = cli("chase", "game.csv", "--replay=-", "--moves=-", input=MOVES.replace(",", ";"))
    assert (done.stdout, done.stderr) == (MOVES, SUMMARY)


def test_the_encoding_applies_to_the_moves(cli, tmp_path):
    (tmp_path / "moves.csv").write_text("Mein schönster Lauf\n" + MOVES, encoding="cp1252")
    assert "moves.csv:1: This line is not UTF-8" in cli(*REPLAY).stderr
    assert cli(*REPLAY, "--encoding=Windows-1252").stderr == ""


def test_stored_moves_keep_their_score(cli, root):
    game, moves = (root / f"tests/fixtures/chase-{name}-1.csv" for name in ("game", "moves"))
    assert cli("chase", game, "--replay", moves).stdout.splitlines() == [
        "fruit 1 points 2.5",
        "pacmen 1 points 2",
        "hits 1 points -20",
        "bumps 3 points -3",
        "ticks 39 points 96.1",
        "score 77.6",
    ]


def test_the_bots_moves_replay_to_its_score(cli):
    game = make_game(2, 12, radius=1)
    played = cli("chase", "-", "--moves=bot.csv", *QUICKLY, input=game).stdout
    assert cli("chase", "-", "--replay=bot.csv", input=game).stdout == played


def test_ctrl_c_gives_the_best_so_far(cli, tmp_path):
    (tmp_path / "game.csv").write_text(make_game(2, 200, radius=1))
    master, terminal = pty.openpty()
    command = [os.environ["FIVEFOLD_CLI"], "chase", "game.csv", "--time=600", "--moves=moves.csv"]
    with subprocess.Popen(
        command, cwd=tmp_path, stdout=subprocess.PIPE, stderr=terminal, text=True
    ) as process:
        assert b"%" in os.read(master, 65536)
        process.send_signal(signal.SIGINT)
        assert process.communicate()[0] == cli(*REPLAY).stdout
    assert process.returncode == 0


def test_warnings(cli):
    high = cli("chase", "-", *QUICKLY, input="F,0,1,2,3\nF,1,1,2,0\nF,2,1,2,-9")
    assert high.stderr.startswith("-: 2 fruit are too high or too low")
    lost = cli("chase", "game.csv", "--replay=-", input=MOVES.replace("229.", "229"))
    assert lost.stderr.startswith("-:4: “229515” is read as a heading")


@pytest.mark.parametrize(
    "game, moves, message",
    [
        (GAME, MOVES + "0\n" * 10**6, "moves.csv:5: The game ends with tick 3"),
        (GAME, MOVES + "\n" * 10**7, "moves.csv:1: The file is over the limit of 8 MiB"),
        (GAME, MOVES[:-8], "moves.csv:3: The moves run out after tick 2"),
        (GAME, GAME, "moves.csv:1: The moves must begin with"),
        (MOVES, GAME, "game.csv:1: These are the moves of a chase"),
        ("P,0,1,2", MOVES, "game.csv: There is no fruit"),
        ("1221", MOVES, "game.csv:1: This is not a Pacman game"),
    ],
    ids=range(7),
)
def test_bad_input_writes_nothing(cli, tmp_path, game, moves, message):
    (tmp_path / "game.csv").write_text(game)
    (tmp_path / "moves.csv").write_text(moves)
    done = cli(*REPLAY, "--kml=out.kml", status=1)
    assert done.stderr.startswith(message) and done.stdout == ""
    assert not (tmp_path / "out.kml").exists()


@pytest.mark.parametrize(
    "arguments, message",
    [
        (["game.csv", "--moves=./game.csv"], "replace the game"),
        (["game.csv", "--replay=moves.csv", "--moves=moves.csv"], "replace the moves"),
        (["game.csv", "--moves=out", "--kml=out"], "--moves and --kml cannot go to the same"),
        (["game.csv", "--moves=out.kml"], "Give a name that ends in .csv"),
        (["-", "--replay=-"], "cannot both be standard input"),
    ],
)
def test_wrong_usage(cli, tmp_path, arguments, message):
    assert message in cli("chase", *arguments, status=2, input="").stderr
    assert [(tmp_path / name).read_text() for name in ("game.csv", "moves.csv")] == [GAME, MOVES]


def test_kml(cli):
    kml = ElementTree.fromstring(cli(*REPLAY, "--kml=-").stdout)
    folders = {f.findtext("name", None, NAMES): f for f in kml.iterfind(".//Folder", NAMES)}

    def texts(folder, path):
        return [element.text for element in folders[folder].iterfind(".//" + path, NAMES)]

    assert list(folders) == ["Player", "Routes", "Pacmen", "Ghosts", "Fruit", "Boxes", "Field"]
    times = texts("Player", "when")
    assert len(set(times)) == 4 and texts("Ghosts", "when") == times
    assert texts("Player", "gx:coord")[1] == "35.205000000 32.103017986 0.0000"
    assert texts("Player", "Data[@name='score']/value") == ["106.2"]
    assert texts("Pacmen", "Placemark/name") == ["Pacman <p>", "Pacman q"]
    assert texts("Pacmen", "when") == times[:2] + times
    assert texts("Pacmen", "TimeSpan/end") == times[1:2]
    assert texts("Fruit", "TimeSpan/end") == times[2:]
    assert texts("Boxes", "coordinates")[0].split()[::2] == [
        "35.204000000,32.104000000,0.0000",
        "35.206000000,32.105000000,0.0000",
        "35.204000000,32.104000000,0.0000",
    ]
    styles = {"#" + style.get("id") for style in kml.iterfind(".//Style", NAMES)}
    assert {url.text for url in kml.iterfind(".//styleUrl", NAMES)} == styles


@pytest.mark.parametrize("skipped_driver", ["KML", "LIBKML"])
def test_gdal_reads_the_kml(cli, tmp_path, skipped_driver):
    cli(*REPLAY, "--kml=game.kml")
    command = ["ogrinfo", "--config", "GDAL_SKIP", skipped_driver, "-ro", "-al", "game.kml"]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, check=True)
    assert "POLYGON Z ((35.204 32.104 0," in done.stdout and "LINESTRING Z (35.205 " in done.stdout
    assert "ERROR" not in done.stderr


def test_kml_across_the_180th_meridian(cli, tmp_path):
    (tmp_path / "game.csv").write_text("F,0,0,-179.9999")
    (tmp_path / "moves.csv").write_text("start,0,179.99999\n" + "90\n" * 5)
    kml = ElementTree.fromstring(cli(*REPLAY, "--kml=-").stdout)
    assert kml.findall(".//gx:coord", NAMES)[1].text == "-179.999992014 0.000000000 0.0000"


@pytest.mark.parametrize("row", corpus.read_table("chase/expected.tsv"))
def test_scores_are_those_of_the_courses_engine(cli, corpus_folder, row):
    folder = corpus_folder / "data/chase"
    done = cli("chase", folder / row["game"], "--replay", folder / row["moves"])
    found = dict(line.split()[:2] for line in done.stdout.splitlines())
    assert [found[part] for part in ("score", "ticks", "hits", "bumps")] == [
        row[part] for part in ("score", "ticks", "ghost_hits", "box_hits")
    ]


@pytest.fixture
def checker(corpus_folder, monkeypatch):
    module = types.ModuleType("checker")
    monkeypatch.setitem(sys.modules, "checker", module)
    path = corpus_folder / "tools/check-chase"
    importlib.machinery.SourceFileLoader("checker", str(path)).exec_module(module)
    return module


def make_arena(chance, centre):
    """Returns a game and the corners of its items. On a grid, many fruit are equally far."""
    side, is_grid = chance.choice([30, 100, 300]), chance.random() < 0.4
    places = []

    def place():
        north, east = (chance.uniform(-side, side) / 2 / METRES_PER_DEGREE for _ in range(2))
        east /= math.cos(math.radians(centre[0]))
        lat, lon = (round(x, 4 if is_grid else 8) for x in (centre[0] + north, centre[1] + east))
        places.append((lat, lon))
        return f"{lat},{math.remainder(lon, 360)},{chance.choice([0] * 12 + [1.5, -2, 40])}"

    def mover():
        return f"{place()},{chance.choice([0, 1, 7.5, 20, 45])},{chance.choice([0, 0.35, 1, 6])}"

    rows = [f"M,0,{mover()}" for _ in range(chance.randrange(2))]
    rows += [f"{kind},0,{mover()}" for kind in "PG" for _ in range(chance.randrange(5))]
    weights = [1, 1, 3, 0.05, 0.25, -2]
    rows += [f"F,0,{place()},{chance.choice(weights)}" for _ in range(chance.randint(1, 40))]
    rows += [f"B,0,{place()},{place()},1" for _ in range(chance.randrange(4))]
    return "\n".join(rows) + "\n", places


def measure_field(places):
    lats, lons = zip(*places)
    margin = 50 / METRES_PER_DEGREE
    wider = margin / math.cos(math.radians((min(lats) + max(lats)) / 2))
    return min(lats) - margin, min(lons) - wider, max(lats) + margin, max(lons) + wider


COURSE = (32.1038, 35.2074)


@pytest.mark.parametrize("seed", range(6))
@pytest.mark.parametrize("centre", [COURSE, (0, 0), (-33.9, -70.7), (89.9, 20), (-16.8, 180)])
def test_random_games_score_as_the_checker_says(cli, tmp_path, checker, centre, seed):
    chance = random.Random(f"{centre} {seed}")
    text, places = make_arena(chance, centre)
    (tmp_path / "game.csv").write_text(text)
    bounds = (
        map(float, checker.COURSE_MAP.split(",")) if centre == COURSE else measure_field(places)
    )
    field = checker.box_between(*bounds)
    game = checker.read_game(tmp_path / "game.csv", field, checker.Place(0, 0))
    if centre[1] == 180:  # The checker knows no meridian, so its boxes need longitudes beyond it.
        corners = places[len(places) - 2 * len(game.boxes) :]
        game.boxes = [checker.box_between(*a, *b) for a, b in zip(corners[::2], corners[1::2])]
    while not game.is_open(game.player.place) or game.player.place == (0, 0, 0):
        lat, lon = chance.uniform(field.south, field.north), chance.uniform(field.west, field.east)
        game.player.place = checker.Place(lat, lon)

    moves = ["start,{},{}".format(*game.player.place)]
    heading, turning, seeking = 0, chance.choice([0.02, 0.3]), chance.choice([0, 0.2, 1])
    while not game.is_over():
        if chance.random() < seeking:
            here = game.player.place
            nearest = min(game.fruit, key=lambda fruit: checker.metres(here, fruit.place))
            heading = checker.bearing(here, nearest.place)
        if chance.random() < turning:
            heading = chance.choice([45 * chance.randrange(8), chance.uniform(-400, 400)])
        checker.play_tick(game, heading)
        moves.append(str(heading))

    done = cli("chase", "game.csv", "--replay=-", input="\n".join(moves))
    assert done.stdout.splitlines()[-1] == f"score {game.score + (1000 - game.ticks) / 10:.1f}"
