"""Measures the bot of `fivefold-cli chase`. The checker replays every game on the course's maps."""

import random
import statistics
import subprocess
import sys
import tempfile
from pathlib import Path

from support import corpus
from support.timed import run_timed

SEEDS = range(1, 6)
SECONDS = (1, 5)
COLUMNS = ("reported", "student_bot", "best")
SOUTH, WEST, NORTH, EAST = 32.101898, 35.202369, 32.105728, 35.212416
MAX_BOX_SIDE = 0.0003  # degrees


def play(cli: str, game: Path, moves: Path, *options: str) -> tuple[float, float, float]:
    """The score, the running time and the peak memory."""
    run = run_timed([cli, "chase", str(game), f"--moves={moves}", "--threads=1", *options])
    return float(run.output.split()[-1]), run.seconds, run.mib


def play_and_check(cli: str, game: Path, moves: Path, seconds: int, seed: int) -> float:
    assert corpus.FOLDER is not None
    score, _, _ = play(cli, game, moves, f"--time={seconds}", f"--seed={seed}")
    checker = [sys.executable, str(corpus.FOLDER / "tools/check-chase"), str(game), str(moves)]
    assert float(subprocess.check_output(checker)) == score
    return score


def print_row(name: str, figures: list[float]) -> None:
    print(f"{name:<18}" + "".join(f"{figure:>12.1f}" for figure in figures), flush=True)


def print_course(cli: str, folder: Path) -> None:
    if corpus.FOLDER is None:
        print(f"The course's maps are skipped: {corpus.ABSENT}")
        return
    headings = [
        *COLUMNS,
        *(f"{seconds} s, {x}" for seconds in SECONDS for x in ("median", "worst")),
    ]
    print(f"{'':<18}" + "".join(f"{heading:>12}" for heading in headings))
    table = []
    for row in corpus.read_table("chase/scores.tsv"):
        game = corpus.FOLDER / "data/chase" / row["game"]
        figures = [float(row[column]) for column in COLUMNS]
        for seconds in SECONDS:
            scores = [play_and_check(cli, game, folder / "moves.csv", seconds, x) for x in SEEDS]
            figures += [statistics.median(scores), min(scores)]
        print_row(game.stem, figures)
        table.append(figures)
    print_row("In all", [sum(column) for column in zip(*table)])


def make_arena(fruit: int, pacmen: int, ghosts: int, boxes: int) -> str:
    """Everything lies at random on the course's map."""
    chance = random.Random(1)

    def place() -> tuple[float, float]:
        return chance.uniform(SOUTH, NORTH), chance.uniform(WEST, EAST)

    rows = [
        "{},0,{:.8f},{:.8f},0,10,1".format(kind, *place()) for kind in "P" * pacmen + "G" * ghosts
    ]
    rows += ["F,0,{:.8f},{:.8f},0,1".format(*place()) for _ in range(fruit)]
    for lat, lon in (place() for _ in range(boxes)):
        north, east = (x + chance.uniform(0, MAX_BOX_SIDE) for x in (lat, lon))
        rows.append(f"B,0,{lat:.8f},{lon:.8f},0,{north:.8f},{east:.8f},0,1")
    return "\n".join(rows) + "\n"


def print_large(cli: str, folder: Path) -> None:
    game, moves = folder / "game.csv", folder / "moves.csv"
    print("\nFruit, pacmen, ghosts, boxes  Greedy   At 1 s     Took   At 5 s     Took   Memory")
    for counts in ((1000, 10, 50, 200), (100_000, 50, 50, 1000)):
        game.write_text(make_arena(*counts), encoding="utf-8")
        line = f"{', '.join(map(str, counts)):<28}{play(cli, game, moves, '--steps=1')[0]:>8.1f}"
        for seconds in SECONDS:
            score, took, mib = play(cli, game, moves, f"--time={seconds}")
            line += f"{score:>9.1f}{took:>7.2f} s"
        print(f"{line}{mib:>5.0f} MiB", flush=True)


if __name__ == "__main__":
    print("The chase's bot, on one thread. Target at 5 s: `best` on every map\n")
    with tempfile.TemporaryDirectory() as temporary:
        print_course(sys.argv[1], Path(temporary))
        print_large(sys.argv[1], Path(temporary))
