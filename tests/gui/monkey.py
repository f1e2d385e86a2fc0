"""Seeded random clicks, keys, resizes and changes of page, which wait for nothing."""

import random
import re

from driver import xdotool

KEYS = """
space space space space Return Return Left Right Up Down Left Right Up Down Tab shift+Tab Escape
Home End Prior Next Delete shift+space shift+Right alt+Up alt+Left plus minus 0 1 5 9 w a s d
n p f l b k y x comma period bracketleft bracketright F1 F10 F9 ctrl+a ctrl+z ctrl+z ctrl+y
ctrl+n ctrl+r ctrl+r ctrl+shift+r ctrl+h ctrl+h ctrl+shift+h ctrl+d ctrl+t ctrl+g ctrl+b ctrl+l
ctrl+shift+f ctrl+comma ctrl+question ctrl+shift+l ctrl+e ctrl+Return ctrl+Return BackSpace
ctrl+f ctrl+c ctrl+v F2 Menu ctrl+shift+n ctrl+shift+t
""".split()
PAGE_KEYS = ["alt+1", "alt+2", "alt+3", "alt+4", "alt+5", "ctrl+Next", "ctrl+Prior"]
FILE_DIALOG = re.compile("^(Open|Save|Export) [A-Z]")
MAX_BURST = 6


class Monkey:
    """Each kind of event gives the words for xdotool."""

    def __init__(self, seed):
        self.chance = random.Random(seed)
        self.window = self.width = self.height = None

    def point(self):
        x, y = self.chance.uniform(0.02, 0.98), self.chance.uniform(0.02, 0.98)
        return ["mousemove", "--window", self.window, int(x * self.width), int(y * self.height)]

    def click(self):
        button = self.chance.choices([1, 2, 3, 4, 5], [20, 1, 3, 2, 2])[0]
        times = self.chance.choices([1, 2], [5, 1])[0]
        return [*self.point(), "click", "--repeat", times, "--delay", 10, button]

    def drag(self):
        button = self.chance.choice([1, 1, 2])
        return [*self.point(), "mousedown", button, *self.point(), *self.point(), "mouseup", button]

    def key(self):
        return ["key", "--delay", 4, self.chance.choice(KEYS)]

    def turn_page(self):
        return ["key", "--delay", 4, self.chance.choice(PAGE_KEYS)]

    def resize(self):
        size = self.chance.randint(300, 1400), self.chance.randint(300, 1000)
        return ["windowsize", self.window, *size, "windowmove", self.window, 0, 0]

    def burst(self, window, max_events):
        """Sends a few events to that window, and says how many."""
        geometry = re.search(r"Geometry: (\d+)x(\d+)", xdotool("getwindowgeometry", window))
        if geometry is None:
            return 0

        self.window, (self.width, self.height) = window, map(int, geometry.groups())
        kinds = [self.click, self.drag, self.key, self.turn_page, self.resize]
        events = self.chance.choices(kinds, [40, 6, 48, 4, 2], k=min(max_events, MAX_BURST))
        xdotool(*(word for event in events for word in [*event(), "sleep", 0.01]))
        return len(events)

    def play(self, main_window, max_events):
        """It stays out of file dialogs, which reach beyond its folder, and not long in others."""
        window = xdotool("getactivewindow")
        name = xdotool("getwindowname", window)
        if not name:
            xdotool("windowactivate", main_window)
        if FILE_DIALOG.match(name) or (window != main_window and self.chance.random() < 0.2):
            xdotool("key", "Escape")
            return 0
        return self.burst(window, max_events)
