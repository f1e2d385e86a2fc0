import os
import pty
import random
import select
import signal
import subprocess
import sys

import pytest

from support.games import make_samegame

TIMEOUT = 120  # seconds; only a failing test waits this long
REPEATABLY = ["--time", "1e6", "--steps", "50000", "--threads", "2"]
BOARD = make_samegame(random.Random(1), 15, 15, 5)
OPEN_LEVEL = "8 8\nBSSSSSSK\n" + "SSSSSSSS\n" * 6 + "KSSSSSSK\n"


@pytest.mark.parametrize(
    "board, options, output",
    [
        ("21\n12\n", [], "score 0\n"),
        ("12\n13\n", [], "0 0\nscore 4\n"),
        ("1221\n", [], "1 0\n0 0\nscore 8\n"),
        ("1\n2\n2\n2\n1\n", ["--rules", "tournament"], "0 1\n0 0\nscore 1001\n"),
    ],
)
def test_samegame_known_answers(cli, board, options, output):
    assert cli("samegame", "-", *options, input=board).stdout == output


def test_samegame_repeats_and_is_classic_even_on_a_tournament_board(cli):
    def play(*options):
        return cli("samegame", "-", *REPEATABLY, *options, input=BOARD).stdout

    assert play() == play("--rules", "classic") != play("--rules", "tournament")
    assert play() != play("--seed", "2")


@pytest.mark.parametrize("rules", ["classic", "tournament"])
def test_the_checker_accepts_the_standard_positions(cli, corpus_folder, rules):
    for board in sorted(corpus_folder.glob("data/samegame/*.txt")):
        moves = cli("samegame", board, "--rules", rules, *REPEATABLY).stdout
        checker = [sys.executable, corpus_folder / "tools/check-samegame", board, "--rules", rules]
        assert subprocess.check_output(checker, input=moves, text=True).strip() == moves.split()[-1]


def test_the_original_levels_need_4_9_and_10_pipes(cli, corpus_folder):
    output = cli("pipes", corpus_folder / "data/pipes/map.txt", "--time", "1e6").stdout
    assert output == "level 1: 4 pipes\nlevel 2: 9 pipes\nlevel 3: 10 pipes\n"


def test_pipes_has_four_kinds_of_answer(cli):
    def solve(levels, steps):
        return cli("pipes", "-", "--time", "1e6", "--steps", steps, input=levels).stdout

    small = "1 2\nBK\n1 3\nBYK\n2 2\nBY\nYK\n"
    assert solve(small, "0") == "level 1: 0 pipes\nlevel 2: 1 pipes\nlevel 3: unsolvable\n"
    assert solve(OPEN_LEVEL, "5") == "level 1: undecided\n"
    assert solve(OPEN_LEVEL, "15000").startswith("level 1: at most ")


def test_pipes_prints_each_level_without_waiting_for_the_rest(tmp_path):
    (tmp_path / "map.txt").write_text("1 2\nBK\n" + OPEN_LEVEL * 50000)
    args = [os.environ["FIVEFOLD_CLI"], "pipes", tmp_path / "map.txt", "--time", "6000"]
    with subprocess.Popen(args, stdout=subprocess.PIPE, text=True) as process:
        try:
            assert select.select([process.stdout], [], [], TIMEOUT)[0]
            assert process.stdout.readline() == "level 1: 0 pipes\n"
        finally:
            process.kill()


@pytest.mark.parametrize(
    "args, text, status, message",
    [
        (["samegame", "-", "--rules", "mine"], "11\n", 2, "--rules takes classic or tournament"),
        (["samegame", "-"], "1 2\nBK\n", 1, "-:1: This is not a SameGame position"),
        (["samegame", "-"], "11\n1\n", 1, "-:2: "),
        (["pipes", "-"], "1 2\nBX\n", 1, "-:2: Level 1: Unknown letter"),
        (["pipes", "-"], "", 1, "-:1: "),
        (["pipes", "-", "--time", "-1"], "", 2, "--time takes"),
    ],
)
def test_refusals(cli, args, text, status, message):
    done = cli(*args, input=text, status=status)
    assert message in done.stderr and done.stdout == ""


@pytest.mark.parametrize(
    "command, text, ending",
    [("samegame", BOARD, "score "), ("pipes", OPEN_LEVEL * 50000, "level 50000: undecided")],
    ids=["samegame", "pipes"],
)
def test_ctrl_c_gives_the_best_so_far(tmp_path, command, text, ending):
    (tmp_path / "input.txt").write_text(text)
    master, terminal = pty.openpty()
    args = [os.environ["FIVEFOLD_CLI"], command, tmp_path / "input.txt", "--time", "6000"]
    with subprocess.Popen(args, stdout=subprocess.PIPE, stderr=terminal, text=True) as process:
        assert b"%" in os.read(master, 65536)
        process.send_signal(signal.SIGINT)
        assert process.communicate()[0].splitlines()[-1].startswith(ending)
    assert process.returncode == 0
