"""Measures `fivefold-cli route --greedy`, from the start of the process to its end."""

import statistics
import sys
import tempfile
from pathlib import Path
from typing import NamedTuple

from support import corpus
from support.games import make_game
from support.timed import run_timed

RUNS = 7
PACMEN = 50
LAYOUTS = {"even": (0, 0), "20 clusters": (20, 0), "even, radius 20 m": (0, 20)}


class Run(NamedTuple):
    seconds: float
    mib: float
    game_time: float


def route(cli: str, game: Path) -> Run:
    run = run_timed([cli, "route", "--greedy", str(game)])
    return Run(run.seconds, run.mib, float(run.output.split()[-1]))


def measure(cli: str, text: str) -> tuple[float, float]:
    """The median time and the highest peak memory."""
    with tempfile.TemporaryDirectory() as folder:
        game = Path(folder, "game.csv")
        game.write_text(text, encoding="utf-8")
        runs = [route(cli, game) for _ in range(RUNS)]
    return statistics.median(run.seconds for run in runs), max(run.mib for run in runs)


def print_scaling(cli: str) -> None:
    print(f"Reading and planning with {PACMEN} pacmen, median of {RUNS} runs")
    print("Targets: 100,000 fruit in about 2 s and 100 MiB, and at most 20 times 10,000\n")
    print(f"{'Fruit':<20}{'10,000':>10}{'100,000':>10}{'Ratio':>8}{'Memory':>10}")
    for name, (clusters, radius) in LAYOUTS.items():
        small, _ = measure(cli, make_game(PACMEN, 10_000, clusters=clusters, radius=radius))
        large, mib = measure(cli, make_game(PACMEN, 100_000, clusters=clusters, radius=radius))
        print(f"{name:<20}{small:>8.3f} s{large:>8.3f} s{large / small:>8.1f}{mib:>6.0f} MiB")


def print_references(cli: str) -> None:
    if corpus.FOLDER is None:
        print(f"\nReference games skipped: {corpus.ABSENT}")
        return
    print(f"\n{'Game':<28}{'Greedy':>12}{'Reference':>12}{'Off by':>10}")
    for row in corpus.read_table("routes/reference.tsv"):
        game = corpus.FOLDER / "data" / row["game"]
        ours, theirs = route(cli, game).game_time, float(row["greedy"])
        print(f"{game.stem:<28}{ours:>12.3f}{theirs:>12.3f}{ours / theirs - 1:>10.4%}")


if __name__ == "__main__":
    print_scaling(sys.argv[1])
    print_references(sys.argv[1])
