"""The course's real files and the independent checker, which the project may not ship."""

import csv
import os
from pathlib import Path

FOLDER = Path(os.environ["FIVEFOLD_CORPUS"]) if os.environ.get("FIVEFOLD_CORPUS") else None
ABSENT = "FIVEFOLD_CORPUS is not set"


def read_table(name: str) -> list[dict[str, str]]:
    """The rows of a table under data/, or none without the corpus."""
    if FOLDER is None:
        return []
    with open(FOLDER / "data" / name, encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file, delimiter="\t"))
