"""The window under a monkey. `./dev monkey` gives it longer."""

import os
import re
import subprocess

from dbus import DBusException

import leaks
from driver import TIMEOUT, wait_for, xdotool
from monkey import Monkey
from services import isolate, write_settings

N_EVENTS = int(os.environ.get("FIVEFOLD_MONKEY_EVENTS", 400))
SEED = int(os.environ.get("FIVEFOLD_MONKEY_SEED", 1))
EVENTS_PER_FILE = 100

# GTK finds no monitor for a menu whose button has been dragged off the screen, with its window.
# It may then give that menu a negative size.
NO_MONITOR = (
    r"\n.*gdk_monitor_get_geometry: assertion 'GDK_IS_MONITOR \(monitor\)' failed\n"
    r"(\n.*attempt to allocate GtkPopoverContent .*\n(\n.*attempt to allocate .*\n)*)?"
)


def is_running(app):
    """Waits until it answers, so that the monkey does not get far ahead."""

    def has_answered():
        try:
            return app.process.poll() is not None or app.root.name()
        except DBusException:
            return False

    wait_for(has_answered, "the window to answer")
    return app.process.poll() is None


def close(app):
    def has_ended():
        xdotool("windowactivate", app.window)
        xdotool("key", "--delay", 100, "Escape", "Escape", "ctrl+q")
        return app.process.poll() is not None

    wait_for(has_ended, "it to quit")


def assert_ended_cleanly(app):
    status, log = app.process.wait(TIMEOUT), app.log.read_text()
    assert (status, re.sub(NO_MONITOR, "", leaks.strip(log))) == (0, "")
    assert leaks.find_ours(log) == []


def start_without_network(start):
    """The monkey may well turn the street map on."""
    env = {"ASAN_OPTIONS": leaks.OPTIONS, "LSAN_OPTIONS": "exitcode=0", "G_DEBUG": "gc-friendly"}
    return start(wrapper=isolate("--net"), env=env)


def test_no_warning_crash_or_leak(start, root, tmp_path):
    names = ["pacman", "samegame", "lines", "grids", "pipes"]
    files = [tmp_path / f"{name}-1.csv" for name in names]
    for file in files:
        file.write_bytes((root / "tests/fixtures" / file.name).read_bytes())
    write_settings(tmp_path, "grids", blue_player="hard")

    monkey, n_sent, n_opened = Monkey(SEED), 0, 0
    app = start_without_network(start)
    while n_sent < N_EVENTS:
        n_sent += monkey.play(app.window, N_EVENTS - n_sent)
        if not is_running(app):  # it has found Quit
            assert_ended_cleanly(app)
            app = start_without_network(start)
        elif n_sent // EVENTS_PER_FILE > n_opened:
            n_opened += 1
            command = [*isolate("--net"), os.environ["FIVEFOLD"], files[n_opened % len(files)]]
            subprocess.run(command, timeout=TIMEOUT)

    close(app)
    assert_ended_cleanly(app)
