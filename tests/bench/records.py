"""Compares the Best planner with published records and research codes: records.py CLI."""

import statistics
import sys
import tempfile
from collections import defaultdict
from pathlib import Path

from support import corpus
from support.planner import Planner

PEERS = {"mils": "MILS", "lkh3": "LKH-3", "memetic": "Memetic"}
SECONDS = {"1 s": 1, "10 s": 10}
COLUMNS = [*SECONDS, *PEERS.values()]


def print_row(name: str, record: str, ratios: dict[str, float]) -> None:
    cells = [f"{ratios[column] - 1:+.2%}" if column in ratios else "" for column in COLUMNS]
    print(f"{name:<20}{record:>12}" + "".join(f"{cell:>10}" for cell in cells), flush=True)


def print_records(planner: Planner, folder: Path) -> None:
    columns = defaultdict(list)
    leads = []

    print("Published instances with --return, on one thread, against their records")
    print("Targets: at 10 s, a mean within 0.5% and all within 2.5%; at 1 s, ahead of every peer\n")
    print(f"{'Game':<20}{'Record':>12}" + "".join(f"{column:>10}" for column in COLUMNS))
    for row in corpus.read_table("literature/records.tsv"):
        game = folder / row["game"]
        peers = {name: float(row[key]) for key, name in PEERS.items() if row[key]}
        ours = {
            name: planner.route(game, "--time", seconds, "--threads", 1)[0]
            for name, seconds in SECONDS.items()
        }
        ratios = {name: time / float(row["record"]) for name, time in (ours | peers).items()}

        print_row(game.stem, row["record"], ratios)
        for name, ratio in ratios.items():
            columns[name].append(ratio)
        if peers:
            leads.append(ours["1 s"] < min(peers.values()))

    print_row("Geometric mean", "", {k: statistics.geometric_mean(v) for k, v in columns.items()})
    print_row("Worst", "", {k: max(v) for k, v in columns.items()})
    print(f"At 1 s, ahead of every peer's 10 s on {sum(leads)} of {len(leads)} games")


if __name__ == "__main__":
    if corpus.FOLDER is None:
        print(f"Published instances skipped: {corpus.ABSENT}")
    else:
        with tempfile.TemporaryDirectory() as scratch:
            fivefold = Planner(sys.argv[1], Path(scratch), "--return")
            print_records(fivefold, corpus.FOLDER / "data/literature")
