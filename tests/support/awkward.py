"""Text that some format or other would take for more than text."""

import csv
import io

# As it is given, and as it is shown.
TEXTS = {
    "<b>a</b> &amp; ]]>": "<b>a</b> &amp; ]]>",
    "\"quoted\", 'too'": "\"quoted\", 'too'",
    "two\nlines\u2028more": "two lines more",
    "=1+1": "=1+1",
    "@SUM(1);+2+2": "@SUM(1);+2+2",
    "a_b %s %n": "a_b %s %n",
    "bell\a\x1b[2J": "bell\ufffd\ufffd[2J",
    "שלום 12": "שלום 12",
    "a\u202egnp.exe": "a\ufffdgnp.exe",
}


def make_rows(rows: list[list[object]]) -> str:
    text = io.StringIO()
    csv.writer(text, lineterminator="\n").writerows(rows)
    return text.getvalue()


def make_awkward_game() -> str:
    return make_rows([["P", text, 1, 2 + i / 1000] for i, text in enumerate(TEXTS)])
