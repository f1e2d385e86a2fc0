"""Measures the Best planner: best.py CLI [PYTHON], where PYTHON is one that has OR-Tools."""

import statistics
import subprocess
import sys
import tempfile
from pathlib import Path

from support import corpus
from support.games import make_game
from support.planner import SEEDS, Planner

OR_TOOLS_SECONDS = 10
LONG_SECONDS = 10

# None of these was used to tune the search.
OTHER_GAMES = {
    "4 × 120, 70° N": make_game(4, 120, seed=71, centre=(70, 20)),
    "12 × 800, 45° S": make_game(12, 800, seed=72, centre=(-45, 170)),
    "2 × 400, date line": make_game(2, 400, seed=73, centre=(-17, 180)),
    "7 × 350, 5 clusters": make_game(7, 350, seed=74, clusters=5),
    "25 × 900, 9 clusters": make_game(25, 900, seed=75, clusters=9, centre=(0, -60)),
    "5 × 450, radius 18 m": make_game(5, 450, seed=76, radius=18, centre=(55, 0)),
}


def run_or_tools(python: str, planner: Planner, game: Path) -> float:
    planner.greedy(game)  # for its timetable, from which OR-Tools starts
    script = Path(__file__).with_name("or_tools.py")
    command = [
        python,
        str(script),
        str(game),
        str(planner.folder / "plan.csv"),
        str(OR_TOOLS_SECONDS),
    ]
    return float(subprocess.check_output(command))


def print_references(planner: Planner, python: str | None) -> None:
    if corpus.FOLDER is None:
        print(f"Reference games skipped: {corpus.ABSENT}")
        return

    print(f"1 s on one thread: median and worst of {len(SEEDS)} seeds, against the best known")
    print("Targets: course games within 0.2%; the others within 2%, their mean at or under 0\n")
    heads = [
        "Greedy",
        "Known",
        "Best",
        "Median",
        "Worst",
        "Took",
        *(["OR-Tools"] if python else []),
    ]
    print(f"{'Game':<24}" + "".join(f"{head:>10}" for head in heads))
    generated = []
    for row in corpus.read_table("routes/reference.tsv"):
        game, known = planner.tidy(corpus.FOLDER / "data" / row["game"]), float(row["best"])
        times, seconds, _ = zip(*planner.best(game))
        median = statistics.median(times)
        line = f"{Path(row['game']).stem:<24}"
        line += f"{planner.greedy(game):>10.2f}{known:>10.2f}{median:>10.2f}"
        line += f"{median / known - 1:>+10.2%}{max(times) / known - 1:>+10.2%}"
        line += f"{statistics.median(seconds):>8.2f} s"
        print(
            line + (f"{run_or_tools(python, planner, game):>10.2f}" if python else ""), flush=True
        )
        if row["game"].startswith("routes/"):
            generated += [time / known for time in times]
    print(f"Geometric mean of the generated games: {statistics.geometric_mean(generated) - 1:+.2%}")


def print_others(planner: Planner) -> None:
    print(
        f"\nOther games, against the best of these runs and one of {LONG_SECONDS} s on 2 threads\n"
    )
    heads = ["Greedy", "Known", "Median", "Worst", "2 threads"]
    print(f"{'Pacmen × fruit':<24}" + "".join(f"{head:>10}" for head in heads))
    for name, text in OTHER_GAMES.items():
        game = planner.write(text)
        one, two = ([run[0] for run in planner.best(game, threads)] for threads in (1, 2))
        known = min(*one, *two, planner.route(game, "--time", LONG_SECONDS, "--threads", 2)[0])
        gaps = [statistics.median(one), max(one), statistics.median(two)]
        line = f"{name:<24}{planner.greedy(game):>10.2f}{known:>10.2f}"
        print(line + "".join(f"{time / known - 1:>+10.2%}" for time in gaps), flush=True)


def print_large(planner: Planner) -> None:
    print("\n50 pacmen and 100,000 fruit, 10 s on one thread")
    print("Targets: at least 12% sooner than the greedy, in under 300 MiB\n")
    for name, clusters, radius in ("even", 0, 0), ("20 clusters", 20, 0), ("radius 2 m", 0, 2):
        game = planner.write(make_game(50, 100_000, clusters=clusters, radius=radius))
        time, seconds, mib = planner.route(game, "--time", 10, "--threads", 1)
        gain = 1 - time / planner.greedy(game)
        print(f"{name:<24}{gain:>8.1%} sooner{seconds:>8.1f} s{mib:>6.0f} MiB", flush=True)


def print_boxes(planner: Planner) -> None:
    print(f"\n5 pacmen, 500 fruit, all three rules: 1 s on one thread against {LONG_SECONDS} s\n")
    print(f"{'Boxes':>6}{'Radius':>8}{'Greedy':>10}{'1 s':>10}{'Took':>10}")
    for boxes, radius in (50, 0), (50, 10), (1000, 0):
        game = planner.write(make_game(5, 500, radius=radius, boxes=boxes))
        known = planner.route(game, "--time", LONG_SECONDS, "--threads", 1)[0]
        runs = planner.best(game)
        time, seconds = (statistics.median(run[i] for run in runs) for i in (0, 1))
        gaps = f"{planner.greedy(game) / known - 1:>+10.2%}{time / known - 1:>+10.2%}"
        print(f"{boxes:>6}{radius:>8}{gaps}{seconds:>8.2f} s", flush=True)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        fivefold = Planner(sys.argv[1], Path(scratch))
        print_references(fivefold, sys.argv[2] if len(sys.argv) > 2 else None)
        print_others(fivefold)
        print_large(fivefold)
        print_boxes(Planner(sys.argv[1], Path(scratch), "--return", "--stay", "5", "--avoid-boxes"))
