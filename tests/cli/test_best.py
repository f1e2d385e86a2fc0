import os
import pty
import signal
import subprocess

import pytest

from support.games import make_game

REPEATABLY = ["--time", "1e6", "--steps", "3000"]


def get_time(output):
    return float(output.split()[-1])


def test_best_is_the_default_and_repeats_for_a_seed(cli):
    def route(*options):
        return cli("route", "-", *options, input=make_game(5, 150, radius=5)).stdout

    assert route(*REPEATABLY) == route(*REPEATABLY) != route(*REPEATABLY, "--seed", "2")
    assert get_time(route(*REPEATABLY)) < 0.9 * get_time(route("--greedy"))
    assert route("--time", "0") == route("--greedy")


def test_a_small_game_does_not_use_its_time(cli):
    game = make_game(3, 20, radius=1)
    best = cli("route", "-", "--time", "1e6", input=game, timeout=600).stdout
    assert get_time(best) < get_time(cli("route", "-", "--greedy", input=game).stdout)


def test_a_plan_that_meets_the_lower_bound_ends_the_search(cli):
    game = make_game(1, 3000, side=100) + "P,1,50,35.2,0,1,0\nF,9,50.01,35.2\n"
    game = game.replace("P,0,", "P,0,32.1,35.2,0,50,0\nP,2,")
    assert get_time(cli("route", "-", "--time", "1e6", input=game, timeout=600).stdout) == 1111.949


def test_a_terminal_shows_the_best_so_far_and_ctrl_c_gives_it(cli, tmp_path):
    (tmp_path / "game.csv").write_text(make_game(5, 3000))
    greedy = get_time(cli("route", "game.csv", "--greedy").stdout)
    master, terminal = pty.openpty()
    command = [os.environ["FIVEFOLD_CLI"], "route", tmp_path / "game.csv", "--time", "600"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=terminal, text=True) as process:
        shown = greedy
        while shown >= greedy:
            words = os.read(master, 65536).split()
            shown = float(words[-2]) if words[-1:] == [b"s"] else shown
        process.send_signal(signal.SIGINT)
        assert get_time(process.communicate()[0]) <= shown
    assert process.returncode == 0


@pytest.mark.parametrize("radius", ["0", "1e-300", "3", "1e5", "1e300"])
@pytest.mark.parametrize("speed", ["1e-300", "1e-9", "1e300", "1.7e308"])
@pytest.mark.parametrize("is_alone", [False, True])
def test_no_pacman_is_too_odd(cli, speed, radius, is_alone):
    odd = f"P,9,-32.1,-144.8,0,{speed},{radius}\n"
    game = make_game(0 if is_alone else 2, 60, clusters=3) + odd * 2
    best, greedy = (cli("route", "-", *o, input=game).stdout for o in (REPEATABLY, ["--greedy"]))
    assert get_time(best) <= get_time(greedy)
    assert sum(int(line.split()[3]) for line in best.splitlines()[:-1]) == 60
