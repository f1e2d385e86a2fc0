"""Measures `fivefold-cli samegame` under tournament rules. The checker replays every game."""

import os
import random
import statistics
import subprocess
import sys
import tempfile
from pathlib import Path

from support import corpus
from support.games import make_samegame
from support.timed import run_timed

N_FRESH = 100


def play(cli: str, board: Path, seconds: int, threads: int) -> tuple[int, float]:
    """The score and the peak memory."""
    rules = [str(board), "--rules", "tournament"]
    run = run_timed([cli, "samegame", *rules, f"--time={seconds}", f"--threads={threads}"])
    if corpus.FOLDER is not None:
        checker = [sys.executable, str(corpus.FOLDER / "tools/check-samegame"), *rules]
        subprocess.run(checker, input=run.output, stdout=subprocess.DEVNULL, check=True)
    return int(run.output.split()[-1]), run.mib


def print_row(name: str, cli: str, boards: list[Path], seconds: int, threads: int) -> None:
    scores, mibs = zip(*(play(cli, board, seconds, threads) for board in boards))
    figures = f"{sum(scores):>10,}{statistics.mean(scores):>8,.0f}{max(mibs):>6.0f} MiB"
    print(f"{name:<32}{seconds:>4} s{threads:>9}{figures}", flush=True)


def print_fresh(cli: str) -> None:
    chance = random.Random(1)
    with tempfile.TemporaryDirectory() as folder:
        boards = [Path(folder, f"{number}.txt") for number in range(N_FRESH)]
        for board in boards:
            board.write_text(make_samegame(chance, 15, 15, 5), encoding="utf-8")
        print_row(f"{N_FRESH} random boards", cli, boards, 2, 1)


def print_standard(cli: str) -> None:
    if corpus.FOLDER is None:
        print(f"The standard positions and the checker are skipped: {corpus.ABSENT}")
        return
    boards = sorted(corpus.FOLDER.glob("data/samegame/*.txt"))
    print_row("The 20 standard positions", cli, boards, 2, 1)
    print_row("The same", cli, boards, 20, 2)
    os.environ["FIVEFOLD_PORTABLE"] = "1"
    print_row("The same, portable instructions", cli, boards, 2, 1)


if __name__ == "__main__":
    print(
        "SameGame. Targets on the 20 standard positions: 75,000 in all at 2 s on one thread,\n"
        "and 80,000 at 20 s on two, in under 1 GiB\n"
    )
    print(f"{'':<32}{'Time':>6}{'Threads':>9}{'Total':>10}{'Mean':>8}{'Memory':>10}")
    print_fresh(sys.argv[1])
    print_standard(sys.argv[1])
