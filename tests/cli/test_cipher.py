import contextlib
import ctypes
import os
import pty
import random
import resource
import shlex
import signal
import struct
import subprocess
import time

import pytest

from support.messages import without_operation

PRINTABLE = [chr(code) for code in range(32, 127)]
PLAIN = "Attack at dawn~\n"
CODED = 'Dwwdfn#dw#gdzq"\n'
LONG = PLAIN * 50_000


@pytest.fixture(autouse=True)
def files(tmp_path):
    (tmp_path / "in").write_text(PLAIN)
    (tmp_path / "out").write_text("old")


@pytest.fixture
def refused(cli, tmp_path):
    """Runs a command that must fail and change nothing, and returns its message."""

    def survey():
        return {path: os.access(path, os.R_OK) and path.read_bytes() for path in tmp_path.iterdir()}

    def run(*args, status=1, **options):
        before = survey()
        done = cli(*args, status=status, **options)
        assert not done.stdout and survey() == before
        return without_operation(done.stderr)

    return run


@pytest.fixture
def launch(tmp_path):
    def launch(*args, **options):
        return subprocess.Popen([os.environ["FIVEFOLD_CLI"], *args], cwd=tmp_path, **options)

    return launch


def test_known_answers(cli):
    assert cli("encode", "3", "in").stdout == CODED
    assert cli("decode", "3", "-", "-", input=CODED).stdout == PLAIN
    assert cli("encode", "--word", "cat", "-", input="  \n\t  ").stdout == "ca\n\ttc"
    assert cli("encode", "94", "-", input="").stdout == ""


def test_line_ends_and_the_mark_pass(cli, tmp_path):
    (tmp_path / "in").write_bytes(b"\xef\xbb\xbf \r\n \n \r\n")
    assert cli("encode", "--word", "cat", "in", "out").stdout == ""
    assert (tmp_path / "out").read_bytes() == b"\xef\xbb\xbfc\r\na\nt\r\n"


@pytest.mark.parametrize(
    "args, keyword",
    [
        ("--word 3 -", "3"),
        ("cat - --word", "cat"),
        ("--word -hi -", "-hi"),
        ("--word -3 -", "-3"),
        ("-3 - --word", "-3"),
        ("--word -x -- -", "-x"),
        ("--word - -", "-"),
        ("--word --word=x -", "--word=x"),
        ("--word -- --help -", "--help"),
        ("--word -- -- -", "--"),
    ],
)
def test_any_keyword_can_be_given(cli, args, keyword):
    assert cli("encode", *args.split(), input=" " * len(keyword)).stdout == keyword


def test_decoding_undoes_encoding(cli, tmp_path):
    for seed in range(40):
        chance = random.Random(seed)
        pieces = chance.choices([*PRINTABLE, "\t", "\n", "\r\n"], k=chance.randrange(300_000))
        text = (chance.choice(["", "\ufeff"]) + "".join(pieces)).encode()
        keyword = "".join(chance.choices(PRINTABLE[1:], k=chance.randint(1, 30)))
        key = ["--word", "--", keyword] if seed % 2 else [str(chance.randint(1, 94))]
        (tmp_path / "in").write_bytes(text)
        cli("encode", *key, "in", "out")
        assert (tmp_path / "out").read_bytes() != text
        cli("decode", *key, "out", "out")
        assert (tmp_path / "out").read_bytes() == text


@pytest.mark.parametrize("name", ["in", "soft", "hard"])
def test_a_file_can_be_changed_in_place_under_any_name(cli, tmp_path, name):
    (tmp_path / "in").write_text(LONG)
    (tmp_path / "in").chmod(0o640)
    (tmp_path / "soft").symlink_to("in")
    os.link(tmp_path / "in", tmp_path / "hard")
    cli("encode", "3", "in", name)
    assert (tmp_path / name).read_text() == CODED * 50_000
    assert (tmp_path / name).stat().st_mode & 0o777 == 0o640
    assert (tmp_path / "soft").is_symlink()


def test_an_access_control_list_is_kept(cli, tmp_path):
    owner, guest, group, mask, others = (1, 6, -1), (2, 6, 0), (4, 0, -1), (16, 6, -1), (32, 0, -1)
    entries = [struct.pack("<HHi", *entry) for entry in (owner, guest, group, mask, others)]
    name, acl = "system.posix_acl_access", struct.pack("<I", 2) + b"".join(entries)
    try:
        os.setxattr(tmp_path / "out", name, acl)
    except OSError:
        pytest.skip("this file system has no access control lists")
    cli("encode", "3", "in", "out")
    assert os.getxattr(tmp_path / "out", name) == acl


def test_a_link_to_an_open_descriptor_is_appended_to(cli, tmp_path):
    with (tmp_path / "out").open("a") as log:
        (tmp_path / "link").symlink_to(f"/dev/fd/{log.fileno()}")
        cli("encode", "3", "in", "link", pass_fds=[log.fileno()])
    assert (tmp_path / "out").read_text() == "old" + CODED


@pytest.mark.parametrize("is_deleted", [False, True])
def test_an_open_descriptor_is_appended_to(cli, tmp_path, is_deleted):
    with (tmp_path / "out").open("a+") as log:
        if is_deleted:
            (tmp_path / "out").unlink()
        cli("encode", "3", "in", f"/dev/fd/{log.fileno()}", pass_fds=[log.fileno()])
        log.seek(0)
        assert log.read() == "old" + CODED
    assert set(os.listdir(tmp_path)) <= {"in", "out"}


@pytest.mark.parametrize("command", ["encode", "decode"])
def test_the_help_calls_it_a_puzzle(cli, command):
    assert "a puzzle, not protection" in cli(command, "--word", "--help").stdout
    assert "a puzzle, not protection" in cli(command, "--word", "-x", "in", "--help").stdout


@pytest.mark.parametrize("command", ["encode", "decode"])
@pytest.mark.parametrize(
    "args, cause",
    [
        ("", "Too few arguments"),
        ("--word", "Too few arguments"),
        ("3", "Too few arguments"),
        ("3 in out more", "Too many arguments"),
        ("3 '' out", "name is empty"),
        ("cat in out", "“cat” is not a number from 0 to 94. For a keyword, add --word."),
        ("3.5 in out", "“3.5” is not a number"),
        ("0x3 in out", "“0x3” is not a number"),
        ("'' in out", "“” is not a number"),
        ("-3 in out", "-3 is negative"),
        ("-- -1 in out", "-1 is negative"),
        ("-99999999999999999999 in out", "is negative"),
        ("95 in out", "95 is too big"),
        ("18446744073709551619 in out", "is too big"),
        ("--word '' in out", "The keyword is empty"),
        ("--word café in out", "Character 4 of the keyword is not printable"),
        ("--word 'a\tb' in out", "Character 2 of the keyword is not printable"),
        ("--word=cat in out", "Put a space between --word and the keyword"),
        ("--fast 3 in out", "--fast"),
    ],
)
def test_wrong_usage(refused, command, args, cause):
    assert cause in refused(command, *shlex.split(args), status=2)


@pytest.mark.parametrize(
    "args, message",
    [
        ("missing out", "missing: No such file or directory\n"),
        (". out", ".: Is a directory\n"),
        ("in .", ".: Is a directory\n"),
        ("in no/out", "no/out: No such file or directory\n"),
        ("in out/", "out/: Not a directory\n"),
        ("in /dev/full", "/dev/full: No space left on device\n"),
    ],
)
def test_files_that_cannot_be_used(refused, args, message):
    assert refused("encode", "3", *args.split()) == message


def obey_permissions():
    """Root, too, gets no capabilities from the next exec."""
    set_securebits, no_root = 28, 1
    if os.getuid() == 0:
        assert ctypes.CDLL(None).prctl(set_securebits, no_root, 0, 0, 0) == 0


@pytest.mark.parametrize(
    "name, mode, message",
    [
        ("in", 0o200, "in: Permission denied\n"),
        ("out", 0o400, "out: Permission denied\n"),
        (".", 0o500, "out: Permission denied\n"),
    ],
)
def test_without_permission(refused, tmp_path, name, mode, message):
    (tmp_path / name).chmod(mode)
    assert refused("encode", "3", "in", "out", preexec_fn=obey_permissions) == message


@pytest.mark.skipif(os.getuid() != 0, reason="only root can give a file to a stranger's group")
def test_a_group_keeps_its_rights_or_nobody_gets_them(cli, tmp_path):
    out = tmp_path / "out"
    os.chown(out, 0, 4321)
    out.chmod(0o664)
    cli("encode", "3", "in", "out")
    assert (out.stat().st_gid, out.stat().st_mode & 0o777) == (4321, 0o664)
    cli("encode", "3", "in", "out", preexec_fn=obey_permissions)
    assert (out.stat().st_gid, out.stat().st_mode & 0o777) == (os.getgid(), 0o644)


@pytest.mark.parametrize("out", ["out", "in", "new"])
def test_a_disk_that_fills_on_the_way(refused, tmp_path, out):
    def limit():
        resource.setrlimit(resource.RLIMIT_FSIZE, (len(LONG) // 2,) * 2)

    (tmp_path / "in").write_text(LONG)
    assert refused("encode", "3", "in", out, preexec_fn=limit) == f"{out}: File too large\n"


def test_a_full_standard_output(refused):
    with open("/dev/full", "w") as full:
        message = refused("encode", "3", "in", stdout=full)
    assert message == "standard output: No space left on device\n"


def test_a_closed_standard_output(refused):
    message = refused("encode", "3", "in", preexec_fn=lambda: os.close(1))
    assert message == "standard output: Bad file descriptor\n"


@pytest.mark.parametrize("out", ["out", "in", "new"])
def test_unprintable_content_far_into_the_file(refused, tmp_path, out):
    (tmp_path / "in").write_text(LONG + "a café", encoding="utf-8")
    message = refused("encode", "3", "in", out)
    assert message == "in:50001: Column 6: “é” (U+00E9) is not printable ASCII.\n"


def test_endless_binary_content(refused):
    assert refused("decode", "3", "/dev/zero").startswith("/dev/zero:1: Column 1: The byte 0x00 ")


@pytest.mark.parametrize("out", ["-", "/dev/fd/1"])
def test_it_does_not_read_its_own_output(refused, tmp_path, out):
    with (tmp_path / "in").open("a") as itself:
        assert "both IN and OUT" in refused("encode", "3", "in", out, stdout=itself, status=2)


def test_each_line_is_answered_before_the_next_is_read(launch):
    with launch("encode", "3", "-", stdin=subprocess.PIPE, stdout=subprocess.PIPE) as process:
        for _ in range(3):
            os.write(process.stdin.fileno(), PLAIN.encode())
            assert process.stdout.readline() == CODED.encode()
    assert process.returncode == 0


def signal_on_the_way(launch, number, disposition):
    """Returns the status of a command that got the signal while it wrote OUT."""

    def prepare():
        signal.signal(number, disposition)

    with launch("encode", "3", "-", "out", stdin=subprocess.PIPE, preexec_fn=prepare) as process:
        process.stdin.write(LONG.encode())  # more than a pipe holds, so it has begun
        process.stdin.flush()
        process.send_signal(number)
    return process.returncode


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM, signal.SIGHUP])
def test_an_interruption_leaves_no_trace(launch, tmp_path, number):
    assert signal_on_the_way(launch, number, signal.SIG_DFL) == -number
    assert sorted(os.listdir(tmp_path)) == ["in", "out"]
    assert (tmp_path / "out").read_text() == "old"


def test_it_goes_on_under_nohup(launch, tmp_path):
    assert signal_on_the_way(launch, signal.SIGHUP, signal.SIG_IGN) == 0
    assert (tmp_path / "out").read_text() == CODED * 50_000


def test_slow_work_shows_its_progress_on_a_terminal(launch, tmp_path):
    (tmp_path / "in").write_text(LONG)
    os.mkfifo(tmp_path / "slow")
    master, terminal = pty.openpty()
    with launch("encode", "3", "in", "slow", stderr=terminal), open(tmp_path / "slow") as slow:
        os.close(terminal)
        assert slow.readline() == CODED
        time.sleep(0.3)
        assert slow.read() == CODED * 49_999

    shown = b""
    with contextlib.suppress(OSError), open(master, "rb", buffering=0) as screen:
        while piece := screen.read(4096):
            shown += piece
    assert b"%" in shown and shown.endswith(b"\r\033[K")
