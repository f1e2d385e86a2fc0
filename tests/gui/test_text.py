"""Ids, players' names and file names stay text in the window."""

import re

from accessible import get_names, with_role
from driver import wait_for
from services import write_settings
from support.awkward import TEXTS, make_awkward_game, make_rows

ISOLATES = re.compile("[\u200e\u2068\u2069]")


def read_labels(app):
    def read():
        return [ISOLATES.sub("", name) for name in get_names(with_role(app.root.walk(), "label"))]

    return app.read(read)


def test_ids(start, game):
    game.write_text(make_awkward_game())
    app = start(game)
    app.wait_for_title("game.csv")
    hints = [""]
    for _ in TEXTS:
        app.keys("n")
        hint = app.find(": drag or arrows move", "status")
        hints.append(wait_for(lambda: hint.name() != hints[-1] and hint.name(), "the next one"))
        name = ISOLATES.sub("", hints[-1]).split(": drag")[0]
        assert read_labels(app).count(name) == 1  # in the list

    names = {ISOLATES.sub("", hint).split(": drag")[0] for hint in hints[1:]}
    assert names == set(TEXTS.values())
    assert any("\u2068שלום 12\u2069" in hint for hint in hints)
    app.quit()


def test_names_in_the_top_ten_and_the_tally(start, tmp_path):
    (tmp_path / "data/fivefold").mkdir(parents=True)
    for name, rows in {
        "lines": [["score", 9, text, "2025-06-01T12:00:00Z", "no", 5] for text in TEXTS],
        "grids": [["tally", text, 1, "Blue", 0, 0, 0, 8, 8, 1] for text in TEXTS],
    }.items():
        scores = make_rows([["Fivefold", f"{name}-scores", 1], *rows, ["end"]])
        (tmp_path / f"data/fivefold/{name}-scores.csv").write_text(scores)

        app = start("--game", name)
        app.keys("ctrl+t")
        app.find("gnp.exe")
        labels = read_labels(app)
        assert all(any(shown in label for label in labels) for shown in TEXTS.values()), labels
        app.keys("ctrl+w")
        app.quit()


def test_names_at_the_table(start, tmp_path):
    write_settings(tmp_path, "grids", red_name="<i>a\u202e\nb", blue_name="_=&")
    app = start("--game", "grids")
    app.find("<i>a\ufffd b\u2069’s turn", "status")
    app.keys("space")
    app.find("^_=&’s turn", "status")
    app.quit()


def test_a_file_name(start, game):
    app = start(game.rename(game.with_name("שלום_<b>&\n%s.csv")))
    app.wait_for_title("שלום_<b>& %s.csv")
    app.keys("ctrl+s")
    app.find("^Saved “\u200e\u2068שלום_<b>& %s.csv\u2069”$")
    app.quit()
