"""The real Orca, known only by what it says. It uses no speech server, sound or braille display."""

import contextlib
import fcntl
import os
import re
import shutil
import subprocess
from pathlib import Path
from unittest import mock

import pytest

from driver import wait_for, xdotool

CUSTOMIZATIONS = """\
import orca.settings
orca.settings.speechServerFactory = "orca_speech_log"
orca.settings.speechFactoryModules = []
orca.settings.enableBraille = False
orca.settings.enableSound = False
orca.settings.enableKeyEcho = False
"""


class Orca:
    def __init__(self, log):
        self.log = log
        self.n_heard = 0

    def read(self):
        """All that it has said, without the marks that isolate names."""
        return re.sub("[\u2066-\u2069]", "", self.log.read_text()).split("\n")[:-1]

    def hear(self, pattern):
        """Waits for a text after the last that was heard, and gives the match."""

        def listen():
            for number, line in enumerate(self.read()[self.n_heard :], self.n_heard + 1):
                if match := re.search(pattern, line):
                    self.n_heard = number
                    return match
            return None

        return wait_for(listen, f"Orca to say {pattern}")

    def press(self, keys, pattern):
        """Presses the keys, which are separated by spaces, and waits for the answer."""
        self.n_heard = len(self.read())
        xdotool("key", "--delay", 12, *keys.split())
        return self.hear(pattern)


@contextlib.contextmanager
def running_orca(folder, customizations=""):
    """Orca runs only once for each user, so tests take turns, and give way to the user's own."""
    folder.mkdir()
    (folder / "orca-customizations.py").write_text(CUSTOMIZATIONS + customizations)
    shutil.copy(Path(__file__).with_name("orca_speech_log.py"), folder)
    orca = Orca(folder / "speech.txt")
    orca.log.touch()
    env = {**os.environ, "G_DEBUG": "", "PYTHONPATH": "", "XDG_DATA_DIRS": "/usr/share"}

    with open(shutil.which("orca")) as lock, (folder / "output.txt").open("w+") as output:
        fcntl.flock(lock, fcntl.LOCK_EX)
        command = ["orca", "--user-prefs", folder]
        process = subprocess.Popen(command, env=env, cwd=folder, stdout=output, stderr=output)
        try:
            wait_for(lambda: orca.read() or process.poll() is not None, "Orca to start")
            said = Path(output.name).read_text()
            if "already running" in said:
                pytest.skip("Another Orca is running")
            assert process.poll() is None, said
            orca.hear("Screen reader on")
            # GTK 4.8 warns whenever Orca asks for a position on the screen.
            with mock.patch.dict(os.environ, G_DEBUG="gc-friendly,fatal-criticals"):
                yield orca
        finally:
            process.kill()
            process.wait()
            print("Orca said:", *orca.read(), sep="\n  ")


class SpokenBoard:
    """A board that is played by ear. Cells are (row, column), from 1."""

    def __init__(self, orca):
        self.orca = orca
        # GTK 4.8 can show a window before it has joined the bus. Orca then finds it by a key.
        self.press("Right", 1, 2)
        self.press("Left", 1, 1)

    def press(self, keys, row=r"\d+", column=r"\d+"):
        match = self.orca.press(keys, rf"^Row ({row}), column ({column}), (.+?)\.?$")
        self.cursor, self.contents = (int(match[1]), int(match[2])), match[3]
        return self.cursor

    def go_to(self, cell):
        down, right = cell[0] - self.cursor[0], cell[1] - self.cursor[1]
        if down or right:
            keys = "Down " * down + "Up " * -down + "Right " * right + "Left " * -right
            self.press(keys, *cell)

    def measure(self):
        """The rows and columns. The cursor must be in the first cell, and ends in the last."""
        self.press("End")
        return self.press("Page_Down")

    def walk(self, rows, columns):
        """Gives each cell and its contents, to and fro from the last row. The cursor must not start
        in the first column of that row."""
        for n, row in enumerate(range(rows, 0, -1)):
            for column in range(columns, 0, -1) if n % 2 else range(1, columns + 1):
                self.go_to((row, column))
                yield self.cursor, self.contents
