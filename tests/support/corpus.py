"""The course's real files and the independent checker, which the project may not ship."""

import csv
import os
from pathlib import Path

FOLDER = Path(os.environ["FIVEFOLD_CORPUS"]) if os.environ.get("FIVEFOLD_CORPUS") else None
ABSENT = "FIVEFOLD_CORPUS is not set"

# The files of data/pipes/ that must be refused, and how each message begins.
BROKEN_LEVELS = {
    "no-size-line.txt": "1: Level 1: The size line is missing",
    "no-tap-or-sink.txt": "1: Level 1: The level has no tap",
    "short-row.txt": "3: Level 1: The row is too short",
    "unknown-letter.txt": "4: Level 1: Unknown letter “I”",
}


def read_table(name: str) -> list[dict[str, str]]:
    """The rows of a table under data/, or none without the corpus."""
    if FOLDER is None:
        return []
    with open(FOLDER / "data" / name, encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file, delimiter="\t"))
