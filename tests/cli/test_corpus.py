"""Real files, judged by figures and a checker that were made without this program."""

import subprocess
from collections import Counter
from pathlib import Path

import pytest

from support import corpus
from support.games import make_game

DOCS = Path(__file__).parents[2] / "docs"
GREEDY = ["--greedy"]
BEST = ["--time", "1e6", "--steps", "150000", "--threads", "1"]  # under a second's worth
each_planner = pytest.mark.parametrize("planner", [GREEDY, BEST], ids=["greedy", "best"])


def each_row(table, key):
    rows = corpus.read_table(table)
    return pytest.mark.parametrize("row", rows, ids=[row[key] for row in rows])


@pytest.fixture
def check_plan(cli, corpus_folder, tmp_path):
    """Plans a game, and returns the time at which the checker sees it end."""

    def check(game, planner, env=None):
        (tmp_path / "clean.csv").write_text(cli("tidy", game, env=env).stdout)
        printed = cli("route", game, *planner, "--plan", "p.csv", "--kml", "p.kml", env=env)
        command = [corpus_folder / "tools/check-plan", "clean.csv", "p.csv", "--kml", "p.kml"]
        checked = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
        assert checked.returncode == 0, checked.stderr
        assert float(printed.stdout.split()[-1]) == pytest.approx(float(checked.stdout), abs=0.0011)
        return float(checked.stdout)

    return check


@each_row("pacman/expected.tsv", "file")
def test_each_file_has_its_outcome(cli, corpus_folder, row):
    path = corpus_folder / "data/pacman" / row["file"]
    if row["outcome"].startswith("refused"):
        done = cli("tidy", path, status=1)
        assert done.stderr.startswith(f"{path}:{row['outcome'].split()[-1]}: ")
        assert done.stdout == ""
        return

    done = cli("tidy", path)
    assert bool(done.stderr) == (row["outcome"] == "opens with a warning")
    counts = Counter(line[0] for line in done.stdout.splitlines()[1:])
    assert [counts[kind] for kind in "PFGBM"] == [int(row[kind]) for kind in "PFGBM"]
    again = cli("tidy", "-", input=done.stdout)
    assert (again.stdout, again.stderr) == (done.stdout, "")


@each_row("routes/reference.tsv", "game")
def test_greedy_time_is_the_reference(check_plan, corpus_folder, row):
    time = check_plan(corpus_folder / "data" / row["game"], GREEDY)
    assert time == pytest.approx(float(row["greedy"]), rel=0.001)


@each_row("routes/reference.tsv", "game")
def test_best_is_close_to_the_best_known(check_plan, corpus_folder, row):
    margin = 1.002 if "course" in row["game"] else 1.02
    assert check_plan(corpus_folder / "data" / row["game"], BEST) <= margin * float(row["best"])


@each_planner
@pytest.mark.parametrize("centre", [(-17, 180), (32, 35), (89.9, -60), (0, 0)])
def test_checker_accepts_any_place_in_german(check_plan, german, tmp_path, centre, planner):
    (tmp_path / "game.csv").write_text(make_game(4, 30, radius=12, centre=centre))
    assert check_plan("game.csv", planner, german) == check_plan("game.csv", planner)


@pytest.mark.parametrize(
    "rows",
    [
        "P,0,1,2,0,1e7,1\nF,0,1.001,2\nF,1,1.002,2.001",
        "P,0,1,2,0,0,500\nP,1,1,2,0,0,0\nF,0,1.001,2\nF,1,1,2\nF,2,1,2",
        "P,0,51,0,0,250,9000\nF,0,-33,151,10000,2.5\nF,1,40,-74,0,-1",
        "P,0,1,2",
    ],
    ids=["very fast", "standing still", "between continents", "no fruit"],
)
@each_planner
def test_checker_accepts_odd_games(check_plan, tmp_path, rows, planner):
    (tmp_path / "game.csv").write_text(rows)
    assert check_plan("game.csv", planner) >= 0


def check_closed_tours(corpus_folder, game, timetable):
    command = [corpus_folder / "tools/check-plan", game, timetable, "--return"]
    return subprocess.check_output(command, text=True).strip()


def get_record(name):
    rows = corpus.read_table("literature/records.tsv")
    return next(row["record"] for row in rows if row["game"] == name)


@pytest.mark.parametrize("name", ["rat783-5.csv", "md41.csv", "rd400-or2.csv", "pr1002.csv"])
def test_a_short_search_comes_near_a_published_record(cli, corpus_folder, tmp_path, name):
    game = corpus_folder / "data/literature" / name
    cli("route", game, *BEST, "--return", "--plan", "p.csv")
    time = float(check_closed_tours(corpus_folder, game, tmp_path / "p.csv"))
    assert time < 1.025 * float(get_record(name))


def test_the_kept_timetables_beat_their_records_as_the_manual_says(corpus_folder):
    manual = (DOCS / "benchmarks.md").read_text()
    timetables = list(DOCS.glob("records/*.csv"))
    assert len(timetables) == manual.count("](records/") > 0
    for timetable in timetables:
        game, record = corpus_folder / "data/literature" / timetable.name, get_record(
            timetable.name
        )
        time = check_closed_tours(corpus_folder, game, timetable)
        assert float(time) < float(record)
        assert f"(records/{timetable.name}) | {record} | {time} |" in manual
