"""Runs `fivefold-cli route` for the benchmarks."""

import subprocess
from pathlib import Path

from support import corpus
from support.timed import run_timed

SEEDS = range(5)


class Planner:
    def __init__(self, cli: str, folder: Path, *rules: str) -> None:
        self.cli, self.folder, self.rules = cli, folder, rules

    def write(self, text: str) -> Path:
        path = self.folder / "game.csv"
        path.write_text(text, encoding="utf-8")
        return path

    def tidy(self, game: Path) -> Path:
        return self.write(subprocess.check_output([self.cli, "tidy", game], text=True))

    def route(
        self, game: Path, *options: object, stop_after: float = 0
    ) -> tuple[float, float, float]:
        """The game's time, and the process's seconds and MiB. The corpus's checker must agree.

        With `stop_after`, the search is stopped as by Ctrl+C after so many seconds.
        """
        plan = self.folder / "plan.csv"
        stop = ["timeout", "--foreground", "--preserve-status", "--signal=INT", str(stop_after)]
        command = [*stop, self.cli, "route", str(game), "--plan", str(plan), *self.rules]
        run = run_timed([*command, *map(str, options)])
        if corpus.FOLDER is not None:
            checker = corpus.FOLDER / "tools/check-plan"
            subprocess.run(
                [checker, game, plan, *self.rules], check=True, stdout=subprocess.DEVNULL
            )
        return float(run.output.split()[-1]), run.seconds, run.mib

    def greedy(self, game: Path) -> float:
        return self.route(game, "--greedy")[0]

    def best(self, game: Path, threads: int = 1) -> list[tuple[float, float, float]]:
        return [self.route(game, "--time", 1, "--threads", threads, "--seed", s) for s in SEEDS]
