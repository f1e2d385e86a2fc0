"""The bot on the course's maps, with the checker as the judge."""

import subprocess
import sys

import pytest

from support import corpus


@pytest.mark.parametrize("row", corpus.read_table("chase/scores.tsv"))
def test_a_short_search_nears_the_best_known_score(cli, corpus_folder, tmp_path, row):
    game = corpus_folder / "data/chase" / row["game"]
    done = cli("chase", game, "--moves=bot.csv", "--steps=100000", "--threads=1", "--time=600")
    checker = [sys.executable, corpus_folder / "tools/check-chase", game, tmp_path / "bot.csv"]
    score = done.stdout.split()[-1]
    assert subprocess.check_output(checker, text=True).strip() == score
    assert float(score) >= 0.85 * float(row["best"])
