"""The time and the memory of a whole process."""

import subprocess
import time
from typing import IO, NamedTuple


class Timed(NamedTuple):
    seconds: float
    mib: float
    output: bytes


def run_timed(
    command: list[str], stdin: IO[bytes] | None = None, stdout: IO[bytes] | int = subprocess.PIPE
) -> Timed:
    # A child of Python would inherit Python's peak memory, so GNU time measures it.
    timed = ["/usr/bin/time", "--format=%M", *command]
    start = time.perf_counter()
    done = subprocess.run(timed, stdin=stdin, stdout=stdout, stderr=subprocess.PIPE, check=True)
    seconds = time.perf_counter() - start
    return Timed(seconds, int(done.stderr.split()[-1]) / 1024, done.stdout)
