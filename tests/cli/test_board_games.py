import os
import subprocess

import pytest

from support.corpus import BROKEN_LEVELS

OLD_SAVES = ["samegame-1.csv", "lines-1.csv", "grids-1.csv", "pipes-1.csv", "pipes-level-1.csv"]
SAVES = ["samegame-2.csv", "lines-2.csv", "grids-2.csv", "pipes-2.csv"]


@pytest.mark.parametrize("name", OLD_SAVES + SAVES)
def test_tidy_cleans_a_save(cli, root, name, german):
    text = (root / "tests/fixtures" / name).read_text().replace('"Zoë, ""Z"""', "Z")
    untidy = text.upper().replace(",", " ;").replace("\n", ";;\r\n")
    clean = text if name in SAVES else cli("tidy", "-", input=text).stdout
    assert cli("tidy", "-", input=untidy, env=german).stdout == clean
    assert clean.splitlines()[0].endswith(",2")


def test_tidy_cleans_a_position_and_names_a_bad_line(cli):
    assert cli("tidy", "-", input="\ufeff\r\n 907\r\n\r\n997").stdout == "907\n997\n"
    refused = cli("tidy", "-", input="12\n\n123\n", status=1)
    assert (refused.stdout, refused.stderr) == (
        "",
        "-:3: This row has 3 balls, but the first has 2.\n",
    )


def test_tidy_cleans_levels_and_logs_a_fault(cli, root, tmp_path):
    clean = (root / "data/map.txt").read_text()
    assert cli("tidy", "-", input=clean.lower().replace("\n", " \r\n\r\n")).stdout == clean
    assert not (tmp_path / "state").exists()

    refused = cli("tidy", "-", input="1 2\nBK\n\n1 2\nBY\n", status=1)
    assert (refused.stdout, refused.stderr) == ("", "-:4: Level 2: The level has no sink (K).\n")
    assert (tmp_path / "state/fivefold/log.txt").read_text().endswith(f" {refused.stderr}")


def test_tidy_takes_the_original_levels_and_refuses_the_broken_ones(cli, corpus_folder, tmp_path):
    folder = corpus_folder / "data/pipes"
    assert cli("tidy", folder / "map.txt").stdout == (folder / "map.txt").read_text() + "\n"

    for name, message in BROKEN_LEVELS.items():
        assert f"{name}:{message}" in cli("tidy", folder / name, status=1).stderr
        assert f"{name}:{message}" in (tmp_path / "state/fivefold/log.txt").read_text()


def test_only_pacman_can_be_routed(cli, root):
    assert "not a Pacman game" in cli("route", root / "tests/fixtures/lines-1.csv", status=1).stderr


@pytest.mark.parametrize("name", SAVES)
@pytest.mark.parametrize("workbook", ["book.xlsx", "book.ods"])
def test_a_save_survives_a_real_spreadsheet(cli, root, tmp_path, name, workbook):
    save = root / "tests/fixtures" / name
    for source, target in [(save, workbook), (workbook, "back.csv")]:
        env = {"PATH": os.environ["PATH"], "HOME": str(tmp_path), "GSETTINGS_BACKEND": "memory"}
        subprocess.run(["ssconvert", source, target], cwd=tmp_path, env=env, check=True)

    assert (tmp_path / "back.csv").read_text() != save.read_text()
    assert cli("tidy", "back.csv").stdout == save.read_text()


@pytest.mark.parametrize(
    "option, wanted",
    [
        ("--game=chess", "pacman|samegame|lines|grids|pipes"),
        ("--seed=-1", "0 to 4294967295"),
        ("--seed=4294967296", "0 to 4294967295"),
        ("--seed=1x", "0 to 4294967295"),
    ],
)
def test_the_window_refuses_a_wrong_option(option, wanted):
    done = subprocess.run([os.environ["FIVEFOLD"], option], capture_output=True, text=True)
    assert done.returncode == 2 and wanted in done.stderr
