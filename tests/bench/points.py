"""Measures `fivefold-cli tidy` on files of points, from the start of the process to its end."""

import statistics
import sys
import tempfile
from pathlib import Path

from support.points import WRITERS, Point, make_points
from support.timed import run_timed

RUNS = 5


def spell(degrees: float) -> str:
    return f"{int(degrees)}°{int(degrees * 60 % 60)}'{int(degrees * 3600 % 60)}\""


def to_csv_with_seconds(points: list[Point]) -> bytes:
    rows = "".join(f"{name},{spell(lat)}N,{spell(lon)}E\n" for name, lat, lon in points)
    return f"Name,Lat,Lon\n{rows}".encode()


def measure(cli: str, data: bytes) -> tuple[float, float]:
    """The median time and the highest peak memory."""
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder, "points")
        file.write_bytes(data)
        runs = [run_timed([cli, "tidy", str(file)]) for _ in range(RUNS)]
    return statistics.median(run.seconds for run in runs), max(run.mib for run in runs)


def main(cli: str) -> None:
    points = make_points(100_000)
    print(f"Reading points and printing them as a game, median of {RUNS} runs")
    print("Target: 100,000 points in under 2 s, and about 10 times 10,000\n")
    print(f"{'Format':<20}{'10,000':>10}{'100,000':>10}{'Ratio':>8}{'File':>10}{'Memory':>10}")
    for name, write in {**WRITERS, "CSV with seconds": to_csv_with_seconds}.items():
        data = write(points)
        small, _ = measure(cli, write(points[:10_000]))
        large, mib = measure(cli, data)
        print(
            f"{name:<20}{small:>8.3f} s{large:>8.3f} s{large / small:>8.1f}"
            f"{len(data) / 2**20:>6.1f} MiB{mib:>6.0f} MiB"
        )


if __name__ == "__main__":
    main(sys.argv[1])
