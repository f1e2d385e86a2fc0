"""Ids stay text, in every file and on a terminal."""

import os
import pty
import subprocess
from xml.etree import ElementTree

import pytest

from support.awkward import TEXTS, make_awkward_game

GAME = make_awkward_game()


def test_in_csv(cli):
    clean = cli("tidy", "-", input=GAME).stdout
    unguarded = clean.replace("'=1", "=1").replace("'@", "@").replace(";'+", ";+")
    assert all(text.replace('"', '""') in unguarded for text in TEXTS)
    assert cli("tidy", "-", input=clean).stdout == clean


def test_in_kml(cli):
    kml = ElementTree.fromstring(cli("route", "-", "--kml=-", input=GAME).stdout)
    names = [name.text for name in kml.findall(".//{*}Placemark/{*}name")]
    assert names == [f"Pacman {shown}" for shown in TEXTS.values()]


@pytest.mark.parametrize("separator", [",", ";"])
def test_in_a_spreadsheet(cli, tmp_path, separator):
    """The second is for one that takes the semicolons in an id for separators."""
    clean = cli("tidy", "-", input=GAME).stdout
    (tmp_path / "game.csv").write_text(clean.replace(";", separator).replace("\a\x1b", ""))
    env = {"PATH": os.environ["PATH"], "HOME": str(tmp_path), "GSETTINGS_BACKEND": "memory"}
    formats = ["-I", "Gnumeric_stf:stf_csvtab", "-T", "Gnumeric_XmlIO:sax:0"]
    command = ["ssconvert", *formats, "game.csv", "book.xml"]
    subprocess.run(command, cwd=tmp_path, env=env, check=True)

    cells = ElementTree.parse(tmp_path / "book.xml").findall(".//{*}Cell")
    assert "=1+1" in [cell.text for cell in cells]
    assert all("ValueType" in cell.attrib for cell in cells)  # a formula has none


def test_on_a_terminal(cli):
    master, terminal = pty.openpty()
    cli("tidy", "-", input=GAME, stdout=terminal)
    os.close(terminal)
    shown = os.read(master, 65536).decode()
    os.close(master)
    assert "bell\ufffd\ufffd[2J" in shown and "\u202e" not in shown
