import os
import subprocess

import pytest

SAVES = ["samegame-1.csv", "lines-1.csv"]


@pytest.mark.parametrize("name", SAVES)
def test_tidy_cleans_a_save(cli, root, name, german):
    clean = (root / "tests/fixtures" / name).read_text()
    untidy = clean.upper().replace(",", " ;").replace("\n", ";;\r\n")
    assert cli("tidy", "-", input=untidy, env=german).stdout == clean


def test_tidy_cleans_a_position_and_names_a_bad_line(cli):
    assert cli("tidy", "-", input="\ufeff\r\n 907\r\n\r\n997").stdout == "907\n997\n"
    refused = cli("tidy", "-", input="12\n\n123\n", status=1)
    assert (refused.stdout, refused.stderr) == (
        "",
        "-:3: This row has 3 balls, but the first has 2.\n",
    )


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
        ("--game=chess", "pacman|samegame|lines"),
        ("--seed=-1", "0 to 4294967295"),
        ("--seed=4294967296", "0 to 4294967295"),
        ("--seed=1x", "0 to 4294967295"),
    ],
)
def test_the_window_refuses_a_wrong_option(option, wanted):
    done = subprocess.run([os.environ["FIVEFOLD"], option], capture_output=True, text=True)
    assert done.returncode == 2 and wanted in done.stderr
