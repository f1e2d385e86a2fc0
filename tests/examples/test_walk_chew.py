import collections
import fcntl
import itertools
import os
import signal
import subprocess
import sys
import termios
import time

import pytest

PATIENCE = 60  # seconds; only a failing test waits this long


@pytest.fixture
def process():
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen([os.environ["WALK_CHEW"]], text=True, pipesize=4096, **pipes) as process:
        yield process
        process.kill()


def read_from_both(process):
    counts, lines = collections.Counter(), []
    while min(counts["right\n"], counts["chomp\n"]) < 100:
        lines.append(process.stdout.readline())
        counts[lines[-1]] += 1
        assert lines[-1], "it ended by itself"
    return lines


def assert_ends_cleanly(process):
    assert process.wait(PATIENCE) == 0
    assert process.stderr.read() == ""


def test_whole_words_and_one_foot_after_the_other_until_ctrl_c(process):
    lines = read_from_both(process)
    process.send_signal(signal.SIGINT)
    steps = [line for line in [*lines, *process.stdout] if line != "chomp\n"]
    assert steps == list(itertools.islice(itertools.cycle(["left\n", "right\n"]), len(steps)))
    assert_ends_cleanly(process)


def test_a_closed_pipe_ends_it(process):
    read_from_both(process)
    process.stdout.close()
    assert_ends_cleanly(process)


def test_ctrl_c_ends_it_while_nobody_reads(process):
    def count_unread():
        return int.from_bytes(
            fcntl.ioctl(process.stdout, termios.FIONREAD, bytes(4)), sys.byteorder
        )

    before = 0
    while before == 0 or count_unread() > before:
        assert process.poll() is None
        before = count_unread()
        time.sleep(0.2)
    process.send_signal(signal.SIGINT)
    assert_ends_cleanly(process)


def test_a_full_disk_is_a_failure():
    with open("/dev/full", "w") as full:
        done = subprocess.run([os.environ["WALK_CHEW"]], stdout=full, stderr=subprocess.PIPE)
    assert done.returncode == 1 and done.stderr.count(b"No space left on device") == 1
