"""Measures `fivefold-cli route --greedy`, from the start of the process to its end."""

import statistics
import sys
import tempfile
from pathlib import Path
from typing import NamedTuple

from support import corpus
from support.games import make_game
from support.layouts import LAYOUTS as HARD_LAYOUTS
from support.timed import run_timed

RUNS = 7
PACMEN = 50
LAYOUTS = {"even": (0, 0), "20 clusters": (20, 0), "even, radius 20 m": (0, 20)}


class Run(NamedTuple):
    seconds: float
    mib: float
    game_time: float


def route(cli: str, game: Path, *options: str) -> Run:
    run = run_timed([cli, "route", "--greedy", *options, str(game)])
    return Run(run.seconds, run.mib, float(run.output.split()[-1]))


def measure(cli: str, text: str, *options: str, n_runs: int = RUNS) -> tuple[float, float]:
    """The median time and the highest peak memory."""
    with tempfile.TemporaryDirectory() as folder:
        game = Path(folder, "game.csv")
        game.write_text(text, encoding="utf-8")
        runs = [route(cli, game, *options) for _ in range(n_runs)]
    return statistics.median(run.seconds for run in runs), max(run.mib for run in runs)


def print_scaling(cli: str) -> None:
    print(f"Reading and planning with {PACMEN} pacmen, median of {RUNS} runs")
    print("Targets: 100,000 fruit in about 2 s and 100 MiB, and at most 20 times 10,000\n")
    print(f"{'Fruit':<20}{'10,000':>10}{'100,000':>10}{'Ratio':>8}{'Memory':>10}")
    for name, (clusters, radius) in LAYOUTS.items():
        small, _ = measure(cli, make_game(PACMEN, 10_000, clusters=clusters, radius=radius))
        large, mib = measure(cli, make_game(PACMEN, 100_000, clusters=clusters, radius=radius))
        print(f"{name:<20}{small:>8.3f} s{large:>8.3f} s{large / small:>8.1f}{mib:>6.0f} MiB")


def print_hard_layouts(cli: str) -> None:
    print("\nReading and planning with 1,000 pacmen, one run\n")
    print(f"{'Fruit':<36}{'20,000':>10}{'200,000':>10}")
    for name, layout in HARD_LAYOUTS.items():
        options = f"--stay={layout.stay}", "--avoid-boxes"
        small, _ = measure(cli, layout.make_game(1000, 20_000), *options, n_runs=1)
        large, _ = measure(cli, layout.make_game(1000, 200_000), *options, n_runs=1)
        print(f"{name:<36}{small:>8.2f} s{large:>8.2f} s")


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
    print_hard_layouts(sys.argv[1])
    print_references(sys.argv[1])
