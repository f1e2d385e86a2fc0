"""What is installed: the programs, their manuals, and all that the desktop reads."""

import configparser
import json
import os
import re
import subprocess
from xml.etree import ElementTree

import pytest

APP_ID = "io.github.fivefold.Fivefold"
MIME_TYPE = "application/x-fivefold-game"
POINT_TYPES = [
    "application/gpx+xml",
    "application/vnd.google-earth.kml+xml",
    "application/vnd.google-earth.kmz",
    "application/geo+json",
]


def run(*command, **options):
    return subprocess.run(command, capture_output=True, text=True, **options)


@pytest.fixture(scope="module")
def prefix(tmp_path_factory):
    folder = tmp_path_factory.mktemp("installed")
    install = ["meson", "install", "--no-rebuild", "--destdir", folder]
    run(*install, cwd=os.environ["FIVEFOLD_BUILD"], check=True)
    return next(folder.glob("**/bin")).parent


def test_both_programs_run(prefix):
    programs = sorted(prefix.glob("bin/*"))
    assert [program.name for program in programs] == ["fivefold", "fivefold-cli"]
    for program in programs:
        assert run(program, "--version", cwd="/").stdout.startswith("fivefold")


def test_the_desktop_file_is_valid_and_has_each_game(prefix):
    path = prefix / f"share/applications/{APP_ID}.desktop"
    check = run("desktop-file-validate", path)
    assert (check.returncode, check.stdout) == (0, "")

    file = configparser.ConfigParser(interpolation=None)
    file.read(path)
    games = re.search(r"--game=(\S+)", run(prefix / "bin/fivefold", "--help").stdout)[1].split("|")
    assert file["Desktop Entry"]["Actions"].split(";") == [*games, ""]
    for game in games:
        assert file[f"Desktop Action {game}"]["Exec"] == f"fivefold --game {game}"
    assert file["Desktop Entry"]["MimeType"].split(";") == [MIME_TYPE, *POINT_TYPES, ""]
    assert file["Desktop Entry"]["Comment[de]"] and file["Desktop Entry"]["Comment[he]"]


def test_the_metainfo_is_valid_but_for_a_web_site(prefix):
    path = prefix / f"share/metainfo/{APP_ID}.metainfo.xml"
    report = run("appstreamcli", "validate", "--no-net", "--no-color", path).stdout
    assert "Validation" in report
    assert set(re.findall(r"^[EW]: \S+ (\S+)", report, re.M)) <= {"url-homepage-missing"}, report

    release = ElementTree.parse(path).find("releases/release").get("version")
    assert run(prefix / "bin/fivefold", "--version").stdout == f"fivefold {release}\n"


@pytest.mark.parametrize(
    "name, size", [("scalable/apps/{}", 128), ("symbolic/apps/{}-symbolic", 16)]
)
def test_an_icon_renders_at_its_size(prefix, name, size):
    path = prefix / f"share/icons/hicolor/{name.format(APP_ID)}.svg"
    png = subprocess.check_output(["rsvg-convert", path])
    assert png[16:24] == size.to_bytes(4, "big") * 2 and len(png) > 150


def test_the_mime_type_takes_games_and_no_other_csv(prefix, root, tmp_path):
    def get_type(path):
        env = {**os.environ, "XDG_DATA_HOME": str(prefix / "share"), "XDG_DATA_DIRS": "/usr/share"}
        return run("gio", "info", "-a", "standard::content-type", path, env=env).stdout.split()[-1]

    assert run("update-mime-database", prefix / "share/mime").returncode == 0
    for name, text, expected in [
        ("save.csv", "Fivefold,lines,1\n", MIME_TYPE),
        ("map.csv", (root / "data/examples/spiral.csv").read_text(), MIME_TYPE),
        ("edited.fivefold", "Type;Lat;Lon\n", MIME_TYPE),
        ("budget.csv", "Type,id,Amount\nrent,1,700\n", "text/csv"),
        ("notes.txt", "Fivefold, as they say\n", "text/plain"),
    ]:
        (tmp_path / name).write_text(text)
        assert get_type(tmp_path / name) == expected, name


@pytest.mark.parametrize("page", ["man6/fivefold.6", "man1/fivefold-cli.1"])
def test_a_man_page_is_valid_and_has_every_command_and_option(prefix, page):
    path = prefix / "share/man" / page
    assert run("mandoc", "-Tlint", "-Wwarning", path).returncode == 0
    text = re.sub(".\b", "", run("mandoc", "-Tascii", path).stdout)

    program = prefix / "bin" / path.stem
    overview = run(program, "--help").stdout
    commands = re.findall(r"^  (\w+)  +[A-Z]", overview, re.M)
    helps = overview + "".join(run(program, command, "--help").stdout for command in commands)
    options = set(re.findall(r"^ +(?:-\w, )?(--[a-z]+)[ =]", helps, re.M))
    assert len(options) > 3
    assert [word for word in [*commands, *options] if word not in text] == []


def test_the_flatpak_asks_for_no_more_than_it_needs(root):
    manifest = json.loads((root / f"flatpak/{APP_ID}.json").read_text())
    assert manifest["id"] == APP_ID
    assert sorted(manifest["finish-args"]) == [
        "--device=dri",
        "--require-version=1.14.0",
        "--share=ipc",
        "--share=network",
        "--socket=fallback-x11",
        "--socket=pulseaudio",
        "--socket=wayland",
    ]
