"""Measures how well the Best planner uses its time and its threads: budgets.py CLI."""

import statistics
import sys
import tempfile
from pathlib import Path

from support.games import make_game
from support.layouts import LAYOUTS, Layout, towns
from support.planner import Planner
from support.timed import run_timed

SEEDS = range(3)
STOPS = 0.3, 1, 3
TOWNS = Layout(towns(12))
GAMES = {
    "1 × 2,000": make_game(1, 2000, seed=81),
    "8 × 600": make_game(8, 600, seed=82),
    "5 × 5,000": make_game(5, 5000, seed=83),
    "9 × 700, 7 clusters": make_game(9, 700, seed=84, clusters=7),
    "4 × 500, radius 15 m": make_game(4, 500, seed=85, radius=15),
}


def print_towns(planner: Planner) -> None:
    print("12 pacmen at a depot, and fruit in 12 towns: the default against 10 s")
    print("Target: within 10%\n")
    print(f"{'Fruit':>8}{'Greedy':>10}{'Default':>10}{'Took':>10}")
    for fruit in 1200, 12_000, 50_000, 200_000:
        game = planner.write(TOWNS.make_game(12, fruit))
        long, (time, seconds, _) = planner.route(game, "--time", 10)[0], planner.route(game)
        gaps = f"{planner.greedy(game) / long - 1:>+10.1%}{time / long - 1:>+10.1%}"
        print(f"{fruit:>8}{gaps}{seconds:>8.1f} s", flush=True)


def get_mean(planner: Planner, game: Path, seconds: float, threads: int, stop: float = 0) -> float:
    options = "--time", seconds, "--threads", threads
    return statistics.mean(
        planner.route(game, *options, "--seed", seed, stop_after=stop)[0] for seed in SEEDS
    )


def print_stops_and_threads(planner: Planner) -> None:
    print("\nA search of 60 s that is stopped, against one that is given only that time;")
    print(f"and 5 s on two threads, against 10 s on one. Means of {len(SEEDS)} seeds")
    print("Targets: within 2%; near 0\n")
    heads = [*(f"At {stop} s" for stop in STOPS), "Threads"]
    print(f"{'Pacmen × fruit':<24}" + "".join(f"{head:>10}" for head in heads))
    for name, text in GAMES.items():
        game = planner.write(text)
        ratios = [get_mean(planner, game, 60, 1, s) / get_mean(planner, game, s, 1) for s in STOPS]
        ratios.append(get_mean(planner, game, 5, 2) / get_mean(planner, game, 10, 1))
        print(f"{name:<24}" + "".join(f"{ratio - 1:>+10.2%}" for ratio in ratios), flush=True)


def print_overtime(planner: Planner) -> None:
    print("\nWhat --time 1 takes with 1,000 pacmen, less the time of `tidy`")
    print("Target: 1.2 s\n")
    print(f"{'Fruit':<24}{'20,000':>10}{'200,000':>10}")
    for name in "Even, spread starts", "Even", "Far cluster", "Line east", "Ring":
        line = f"{name:<24}"
        for fruit in 20_000, 200_000:
            game = str(planner.write(LAYOUTS[name].make_game(1000, fruit)))
            route, tidy = (
                run_timed([planner.cli, *c, game]) for c in (["route", "--time=1"], ["tidy"])
            )
            line += f"{route.seconds - tidy.seconds:>8.2f} s"
        print(line, flush=True)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        fivefold = Planner(sys.argv[1], Path(scratch))
        print_towns(fivefold)
        print_stops_and_threads(fivefold)
        print_overtime(fivefold)
