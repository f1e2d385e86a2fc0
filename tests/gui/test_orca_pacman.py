"""The Pacman page, used from what Orca says and nothing else."""

import pytest

from orca import running_orca

# A wall stands between the player and both fruit. The ghost is slow, and far to the south.
WALLED = """\
M,0,0,0,0,20,1
G,0,-0.001,0,0,1,1
F,0,0.0004,0
F,1,0.0006,-0.0003
B,0,0.0001,-0.001,0,0.0002,0.0002
"""
PLANNED = "P,Anna,0,0,0,10,0\nF,1,0,0.001\nF,Old Oak,0,0.002\n"
ARROWS = {"north": "Up", "east": "Right", "south": "Down", "west": "Left"}
ADVICE = r"Fruit ([a-z-]+), \d+ metres?\.(?: Go ([a-z-]+)\.)? Ghost south|All Fruit Gone.*"


@pytest.fixture
def orca(tmp_path):
    with running_orca(tmp_path / "orca") as orca:
        yield orca


def open_game(orca, start, game, text):
    game.write_text(text)
    app = start(game)
    app.wait_for_title("game.csv")
    # GTK 4.8 can show a window before it has joined the bus. Orca then finds it by the focus.
    orca.press("Tab shift+Tab", "^Map")
    return app


def test_a_chase_is_won_in_steps(orca, start, game):
    app = open_game(orca, start, game, WALLED)
    orca.press("ctrl+Return", "T plays in steps")
    orca.press("t", r"In steps\. Fruit north, 44 metres\. Go east\. Ghost south, 111 metres\.")
    orca.press("Down", r"^Fruit north, (4[5-9]|5\d) metres")
    orca.press("Return", "Go! Fruit north")
    orca.press("Up", r"^Blocked by a box\.")
    app.wait_until_idle()
    orca.press("space", "^Paused")
    heard = orca.press("F2", rf"^Score 0\. \d+ seconds left\. 2 fruit left\. {ADVICE}")

    for _ in range(20):
        keys = "+".join(ARROWS[word] for word in (heard[2] or heard[1]).split("-"))
        heard = orca.press(keys, ADVICE)
        if heard[0].startswith("All Fruit Gone"):
            break
    assert heard[0].startswith("All Fruit Gone. Score 9")
    assert sum(line.startswith("Ate fruit.") for line in orca.read()) == 2
    app.find("Played in steps")
    app.quit()


def test_edits_and_items_are_spoken(orca, start, game):
    open_game(orca, start, game, PLANNED)
    orca.press("F2", r"^1 pacman, 2 fruit\. No routes are planned\.")
    orca.press("ctrl+r", r"^The routes are ready, and take 0:22\.2")
    orca.press("space ctrl+f", "^Search by name")
    orca.press("Tab", r"^Anna, 0\.00000° N")
    orca.press("Down", r"^Fruit 1, Anna, 0:11\.1")
    orca.press("Return", r"^Selected Fruit 1\.")
    orca.press("Delete", r"^Removed Fruit 1\.")
    orca.press("ctrl+z", r"^Added Fruit 1\.")
    orca.press("Return", "^Latitude")
    orca.press("x Return", "number")
