"""Measures `fivefold-cli encode` beside `tr` with the same shift."""

import filecmp
import os
import random
import statistics
import sys
import tempfile
from pathlib import Path
from typing import Callable

from support.timed import Timed, run_timed

RUNS = 5
MEGABYTE = 10**6
TR = ["tr", " -~", '#-~ -"']
NUMBER = ["3"]
KEYWORD = ["--word", "Fivefold"]
TEXTS = {"lines of 0-120, LF": (120, b"\n"), "lines of 0-8, CRLF": (8, b"\r\n")}


def write_text(path: Path, megabytes: int, longest: int, line_end: bytes) -> None:
    chance = random.Random(1)
    part = bytearray()
    while len(part) < MEGABYTE:
        part += bytes(chance.choices(range(32, 127), k=chance.randint(0, longest))) + line_end
    with path.open("wb") as file:
        file.writelines([part] * megabytes)


def run_tr(text: Path, out: Path | None) -> Timed:
    with text.open("rb") as stdin, open(out or os.devnull, "wb") as stdout:
        return run_timed(TR, stdin, stdout)


def run_encode(cli: str, key: list[str], text: Path, out: Path | None) -> Timed:
    return run_timed([cli, "encode", *key, str(text), str(out or os.devnull)])


def measure(cli: str, text: Path, out: Path | None) -> list[list[Timed]]:
    """The runs of tr, the number and the keyword, made in turn so that all meet the same load."""
    programs: list[Callable[[], Timed]] = [
        lambda: run_tr(text, out),
        lambda: run_encode(cli, NUMBER, text, out),
        lambda: run_encode(cli, KEYWORD, text, out),
    ]
    runs: list[list[Timed]] = [[] for _ in programs]
    for _ in range(RUNS):
        for program, own_runs in zip(programs, runs):
            os.sync()
            own_runs.append(program())
            if out:
                out.unlink()
    return runs


def check_agreement(cli: str, text: Path, folder: Path) -> None:
    theirs, ours = folder / "theirs", folder / "ours"
    run_tr(text, theirs)
    run_encode(cli, NUMBER, text, ours)
    assert filecmp.cmp(theirs, ours, shallow=False), "tr and encode disagree"
    theirs.unlink()
    ours.unlink()


def print_row(name: str, runs: list[list[Timed]]) -> None:
    tr, number, keyword = (statistics.median(run.seconds for run in own) for own in runs)
    mib = max(run.mib for run in runs[1] + runs[2])
    ours = "".join(f"{seconds:>8.2f} s{seconds / tr:>6.2f}×" for seconds in (number, keyword))
    print(f"{name:<34}{tr:>6.2f} s{ours}{mib:>7.1f} MiB")


def print_table(cli: str, folder: Path) -> None:
    text = folder / "text"
    print(f"Encoding 1 GB, median of {RUNS} runs")
    print("Targets: at most twice the time of tr, and no more memory than for a small file\n")
    print(f"{'Text':<34}{'tr':>8}{'Number':>17}{'Keyword':>17}{'Memory':>11}")
    for name, shape in TEXTS.items():
        write_text(text, 1000, *shape)
        check_agreement(cli, text, folder)
        print_row(f"{name}, to nowhere", measure(cli, text, None))
        print_row(f"{name}, to a file", measure(cli, text, folder / "out"))

    write_text(text, 1, *shape)
    print(f"\nMemory for 1 MB: {run_encode(cli, KEYWORD, text, folder / 'out').mib:.1f} MiB")


if __name__ == "__main__":
    # Beside the program, as /tmp may be memory and not a disk.
    with tempfile.TemporaryDirectory(dir=Path(sys.argv[1]).parent) as scratch:
        print_table(sys.argv[1], Path(scratch))
