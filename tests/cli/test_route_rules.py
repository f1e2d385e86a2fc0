"""Plans under the rules for routes, judged by a checker that was made without this program."""

import itertools
import subprocess

import pytest

from support.games import make_game

RULES = [["--return"], ["--stay", "45"], ["--avoid-boxes"]]
MIXES = [sum(mix, []) for size in (1, 2, 3) for mix in itertools.combinations(RULES, size)]
GREEDY = ["--greedy"]
BEST = ["--time", "1e6", "--steps", "1000", "--threads", "1"]

# One pacman is in the air and one cannot move. A box shares an edge with another, and holds a fruit
# that can be eaten from outside.
ODDITIES = """\
P,high,32.11,35.2,40,2.5,12
P,still,32.1101,35.2,0,0,30
F,near,32.1102,35.2,5,1
F,inside,32.11105,35.2002,3,1
F,behind,32.113,35.2,80,1
B,west,32.111,35.199,0,32.112,35.2,0,1
B,east,32.111,35.2,0,32.112,35.201,9,1
"""


@pytest.mark.parametrize("planner", [GREEDY, BEST], ids=["greedy", "best"])
@pytest.mark.parametrize("rules", MIXES, ids="".join)
def test_the_checker_accepts_every_mix_of_rules(cli, corpus_folder, tmp_path, rules, planner):
    seed = MIXES.index(rules)
    game = make_game(3, 50, seed=seed, radius=seed % 3 * 15, boxes=25)
    (tmp_path / "game.csv").write_text(game + ODDITIES)
    printed = cli("route", "game.csv", *rules, *planner, "--plan", "p.csv", "--kml", "p.kml")
    command = [corpus_folder / "tools/check-plan", "game.csv", "p.csv", "--kml", "p.kml", *rules]
    checked = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    assert checked.returncode == 0, checked.stderr
    assert float(printed.stdout.split()[-1]) == pytest.approx(float(checked.stdout), abs=0.0011)


@pytest.mark.parametrize("radius", ["0", "1e-300", "1e300"])
@pytest.mark.parametrize("speed", ["0", "1e-300", "1.7e308"])
def test_no_pacman_is_too_odd_for_the_rules(cli, speed, radius):
    game = make_game(2, 40, clusters=3, boxes=5) + f"P,9,32.11,35.2,0,{speed},{radius}\n" * 2
    best, greedy = (
        cli("route", "-", *MIXES[-1], *planner, input=game).stdout for planner in (BEST, GREEDY)
    )
    assert float(best.split()[-1]) <= float(greedy.split()[-1])
    assert sum(int(line.split()[3]) for line in best.splitlines()[:-1]) == 40


def test_fruit_inside_a_box_is_refused_by_name(cli):
    game = "P,0,0,0,0,1,0\nF,Island,1.5,1.5,0,1\nB,0,1,1,0,2,2,0,1\n"
    assert "“Island” lies inside a box" in cli("route", "-", *RULES[2], input=game, status=1).stderr
