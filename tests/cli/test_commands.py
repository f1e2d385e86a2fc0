import os
import pty
import resource
import signal
import subprocess
from pathlib import Path

import pytest

from support.messages import without_operation
from support.games import make_game

GAME = """\
Type,id,Lat,Lon,Alt,Speed/Weight,Radius,2,2
P,5,32.1045,35.2035,0,2,1
P,6,-10,-20,0,0,0
F,0,32.1045,35.2035,22,2.5
F,1,32.1045,35.2035,11,1
"""
SUMMARY = """\
pacman 0 fruit 2 score 3.5 metres 21.000 seconds 10.500
pacman 1 fruit 0 score 0 metres 0.000 seconds 0.000
time 10.500
"""
TIMETABLE = """\
Pacman,Time,Lat,Lon,Alt,Fruit,Score
0,0.000000,32.104500000,35.203500000,0.0000,,0
0,5.000000,32.104500000,35.203500000,10.0000,1,1
0,10.500000,32.104500000,35.203500000,21.0000,0,3.5
1,0.000000,-10.000000000,-20.000000000,0.0000,,0
"""


@pytest.fixture(autouse=True)
def game(tmp_path):
    (tmp_path / "game.csv").write_text(GAME)


def test_known_outputs_in_any_locale(cli, tmp_path, german):
    for env in ({}, german, {"LC_ALL": "C"}):
        assert cli("tidy", "game.csv", env=env).stdout == GAME
        done = cli("route", "game.csv", "--plan", "p.csv", "--time", "0.5", env=env)
        assert (done.stdout, done.stderr) == (SUMMARY, "")
        assert (tmp_path / "p.csv").read_text() == TIMETABLE


def test_takes_the_options_of_a_search(cli):
    done = cli("route", "--greedy", "--threads", "2", "--seed", "7", "--time=3", "game.csv")
    assert done.stdout == SUMMARY


@pytest.mark.parametrize("name", ["-", "/dev/stdout"])
def test_a_file_on_standard_output_is_alone_there(cli, name):
    done = cli("route", "-", "--plan", name, input=GAME)
    assert (done.stdout, done.stderr) == (TIMETABLE, SUMMARY)


@pytest.mark.parametrize("locale", ["C", "C.UTF-8"])
@pytest.mark.parametrize("name", ["a b%20é.csv", "-dash.csv", os.fsdecode(b"\xe9.csv"), "a:b"])
def test_any_file_name_works(cli, tmp_path, name, locale):
    (tmp_path / name).write_text(GAME)
    cli("route", f"--kml={name}.kml", "--", name, env={"LC_ALL": locale})
    assert "<gx:Track>" in (tmp_path / f"{name}.kml").read_text()


@pytest.mark.parametrize(
    "command", [[], ["tidy"], ["route"], ["chase"], ["samegame"], ["pipes"], ["encode"], ["decode"]]
)
def test_help_and_version_work_everywhere(cli, command):
    assert " ".join(["fivefold-cli", *command]) in cli(*command, "--help").stdout
    assert cli(*command, "--version").stdout.startswith("fivefold-cli 0.")


@pytest.mark.parametrize(
    "args, cause",
    [
        ("", "A command is needed"),
        ("dance", "“dance” is not a command"),
        ("tidy", "A file is needed"),
        ("tidy game.csv game.csv", "Only one file"),
        ("route game.csv --fast", "--fast"),
        ("route game.csv --kml", "--kml"),
        ("route game.csv --time -1", "--time"),
        ("route game.csv --time nan", "--time"),
        ("route game.csv --threads 0", "--threads"),
        ("route game.csv --start noon", "“noon”"),
        ("route game.csv --plan ./game.csv", "replace the game"),
        ("route game.csv --plan x --kml x", "same place"),
        ("route game.csv --plan - --kml -", "same place"),
    ],
)
def test_wrong_usage(cli, tmp_path, args, cause):
    done = cli(*args.split(), status=2)
    assert cause in done.stderr and done.stdout == ""
    assert (tmp_path / "game.csv").read_text() == GAME


@pytest.mark.parametrize(
    "args, text, message",
    [
        ("tidy missing.csv", "", "missing.csv: No such file or directory\n"),
        ("tidy .", "", ".: Is a directory\n"),
        ("tidy -", "P,0,1,x", "-:1: Column 4 (Longitude): “x” is not a number.\n"),
        (
            "route -",
            "F,0,1,2",
            "-: There is no pacman to eat the fruit. Add some with --pacmen N.\n",
        ),
        ("route - --plan no/p.csv", GAME, "no/p.csv: No such file or directory\n"),
        ("route - --plan /dev/full", GAME, "/dev/full: No space left on device\n"),
    ],
    ids=["missing", "folder", "bad number", "no pacman", "no folder", "full disk"],
)
def test_failures(cli, args, text, message):
    done = cli(*args.split(), input=text, status=1)
    assert (done.stdout, without_operation(done.stderr)) == ("", message)


def test_two_dots_after_a_link_lead_where_the_shell_would_go(cli, tmp_path):
    (tmp_path / "far/inner").mkdir(parents=True)
    (tmp_path / "link").symlink_to("far/inner")
    (tmp_path / "game.csv").rename(tmp_path / "far/game.csv")
    cli("route", "link/../game.csv", "--plan", "link/../p.csv")
    assert (tmp_path / "far/p.csv").read_text() == TIMETABLE
    cli("route", "far/game.csv", "--plan", "link/../game.csv", status=2)


def test_a_game_on_standard_input_is_not_replaced(cli, tmp_path):
    with open(tmp_path / "game.csv") as game:
        cli("route", "-", "--plan", "game.csv", stdin=game, status=2)
    assert (tmp_path / "game.csv").read_text() == GAME


def test_the_log_does_not_grow_without_end(cli, tmp_path):
    log = tmp_path / "state/fivefold/log.txt"
    log.parent.mkdir(parents=True)
    log.write_text("An old line\n" * 30_000)
    cli("tidy", "-", input="1 3\nBYX", status=1)
    assert log.read_text().count("\n") == 1
    assert log.with_name("log-older.txt").read_text() == "An old line\n" * 30_000


def test_without_fruit_the_time_is_zero(cli):
    done = cli("route", "-", input="Type,Lat,Lon")
    assert (done.stdout, done.stderr) == ("time 0.000\n", "-: There is no fruit to eat.\n")


def test_a_full_standard_output_is_a_failure(cli):
    with open("/dev/full", "w") as full:
        assert "No space left" in cli("tidy", "game.csv", stdout=full, status=1).stderr


def test_a_write_that_fails_keeps_the_old_file(cli, tmp_path):
    def limit():
        resource.setrlimit(resource.RLIMIT_FSIZE, (100, 100))

    (tmp_path / "old.kml").write_text("old")
    cli("route", "game.csv", "--kml", "old.kml", preexec_fn=limit, status=1)
    assert (tmp_path / "old.kml").read_text() == "old"
    assert sorted(os.listdir(tmp_path)) == ["game.csv", "old.kml"]


def catches_interrupt(pid):
    fields = dict(line.split(":", 1) for line in Path(f"/proc/{pid}/status").open())
    return int(fields["SigCgt"], 16) >> (signal.SIGINT - 1) & 1


def test_ctrl_c_still_gives_a_plan(cli, tmp_path):
    (tmp_path / "big.csv").write_text(make_game(50, 200_000, radius=40))
    master, terminal = pty.openpty()
    command = [os.environ["FIVEFOLD_CLI"], "route", tmp_path / "big.csv", "--greedy"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=terminal, text=True) as process:
        while not catches_interrupt(process.pid):
            assert process.poll() is None
        process.send_signal(signal.SIGINT)
        assert process.communicate()[0] == cli("route", "big.csv", "--greedy").stdout
    assert process.returncode == 0
    assert b"Ctrl+C again" in os.read(master, 65536)


def test_an_encoding_is_named_and_never_guessed(cli, tmp_path):
    (tmp_path / "game.csv").write_bytes("F,0,32,35\nP,דנה,32,35\n".encode("cp1255"))
    unnamed = cli("tidy", "game.csv", env={"LANGUAGE": "he"})
    assert "\nP,���," in unnamed.stdout
    assert unnamed.stderr.startswith("game.csv:2: This line is not UTF-8")

    named = cli("tidy", "--encoding", "windows-1255", "game.csv")
    assert "\nP,דנה," in named.stdout and named.stderr == ""
    assert "“Klingon”" in cli("tidy", "--encoding", "Klingon", "game.csv", status=2).stderr


@pytest.mark.parametrize(
    "command, text, last_line",
    [
        ("route", "P,0,1,2\nF,0,1,2\n", "time 0.000"),
        ("samegame", "11\n", "score 4"),
        ("pipes", "1 3\nBYK\n", "level 1: 1 pipes"),
    ],
)
def test_every_search_takes_an_encoding(cli, tmp_path, command, text, last_line):
    (tmp_path / "file").write_text(text, encoding="utf-32-le")
    assert cli(command, "--encoding=UTF-32LE", "file").stdout.splitlines()[-1] == last_line


def test_an_output_is_refused_under_the_suffix_of_another_format(cli, tmp_path):
    (tmp_path / "game").write_text("P,0,1,2\nF,0,1,2\n")
    for option, name in ("--kml", "a.csv"), ("--kml", "a.KMZ"), ("--plan", "a.gpx"):
        assert "Give a name that ends in" in cli("route", "game", option, name, status=2).stderr
    assert not list(tmp_path.glob("a.*"))

    cli("route", "game", "--kml", "a.tmp", "--plan", "a.txt")
    assert len(list(tmp_path.glob("a.*"))) == 2


def test_a_path_in_a_message_cannot_command_the_terminal(cli):
    message = cli("tidy", "a\033[2Jb.csv", status=1).stderr
    assert "No such file" in message and "\033" not in message
