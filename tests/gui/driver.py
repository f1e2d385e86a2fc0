"""Drives the real window with real clicks and keys, and reads it as a screen reader does."""

import re
import subprocess
import time
from contextlib import suppress
from pathlib import Path

from dbus import DBusException

from accessible import ATSPI, FOCUSED, SENSITIVE, find_application, get_names, with_role, with_state

TIMEOUT = 60  # seconds; only a failing test waits this long


def xdotool(*args):
    done = subprocess.run(["xdotool", *map(str, args)], capture_output=True, text=True)
    return done.stdout.strip()


def wait_for(condition, what):
    began = time.monotonic()
    while (waited := time.monotonic() - began) < TIMEOUT:
        try:
            if result := condition():
                return result
        except DBusException:  # a widget went away while it was being read
            pass
        time.sleep(min(0.03 + waited / 4, 0.3))  # asking takes the processor from the window
    raise TimeoutError(f"waited in vain for {what}")


def wait_until_stable(read, seconds=0.4):
    """Gives a value once it has stayed the same for that long. This is only for what nothing
    announces, such as the end of an animation; wait_for() is for everything else."""

    def is_stable():
        before = read()
        time.sleep(seconds)
        return [before] if read() == before else None

    return wait_for(is_stable, f"{seconds} s without a change")[0]


def with_name(nodes, pattern):
    return [node for node, name in zip(nodes, get_names(nodes)) if re.search(pattern, name)]


class App:
    def __init__(self, folder, command, env):
        xdotool("mousemove", 0, 0)  # or it would aim at whatever opens under it
        self.log = folder / "stderr.txt"
        with self.log.open("w") as log:
            self.process = subprocess.Popen(command, cwd=folder, env=env, stderr=log)
        self.window = None

    def wait_until_shown(self, title):
        self.window = self.wait_for_window(title)
        self.root = wait_for(lambda: find_application(self.process.pid), "its accessible tree")

    def wait_for_window(self, title):
        """Waits until a window of that title has the keyboard."""

        def active():
            assert self.process.poll() is None, self.log.read_text()
            window = xdotool("getactivewindow")
            return window if re.search(title, xdotool("getwindowname", window)) else None

        return wait_for(active, f"a window called {title}")

    def wait_for_title(self, name):
        """A board game without a file has its rule set after its name."""
        self.wait_for_window(f"^{re.escape(name)}(: .+)? – Fivefold$")

    def read(self, reader):
        """Begins again if a widget, such as a toast, goes away while the tree is being read."""

        def attempt():
            assert self.process.poll() is None, f"it ended with {self.process.returncode}"
            return [reader()]

        return wait_for(attempt, "a stable tree")[0]

    def look_for(self, pattern, role=None, within=None):
        def look():
            nodes = (within or self.root).walk()
            return next(iter(with_name(with_role(nodes, role) if role else nodes, pattern)), None)

        return self.read(look)

    def find(self, pattern, role=None):
        return wait_for(lambda: self.look_for(pattern, role), pattern)

    def wait_for_focus(self, pattern):
        wait_for(
            lambda: with_state(with_name(self.root.walk(), pattern), FOCUSED),
            f"the focus on {pattern}",
        )

    def keys(self, *keys):
        xdotool("key", "--delay", 40, *keys)

    def type(self, text):
        xdotool("type", "--delay", 8, "--", text.replace("\n", "\r"))

    def point_at(self, name, x=0.5, y=0.5):
        """Moves the pointer to a fraction of a widget's width and height."""
        self.point_within(self.window, self.root.children()[0], self.find(name), x, y)

    def point_at_node(self, node):
        """It is in the window that was opened last."""
        self.point_within(xdotool("getactivewindow"), self.root.children()[-1], node)

    def point_within(self, window, frame, node, x=0.5, y=0.5):
        left, top, width, height = node.box()
        size = xdotool("getwindowgeometry", "--shell", window)
        # The frame of GTK 4.8 lies inside the window's border. Later, it takes the border in, and
        # so starts below 0, and that start is added to everything in it.
        start, _, frame_width, _ = frame.box()
        border = (int(re.search(r"WIDTH=(\d+)", size)[1]) - frame_width) // 2 - 2 * start
        x, y = round(border + left + width * x), round(border + top + height * y)
        xdotool("mousemove", "--window", window, x, y)

    def click_in_dialog(self, name):
        dialog = self.root.children()[-1]
        node = wait_for(lambda: self.look_for(name, "label", dialog), name)
        wait_until_stable(node.box)
        self.point_at_node(node)
        xdotool("click", 1)

    def drag_to(self, name):
        xdotool("mousedown", 1)
        self.point_at(name, 0.3)
        self.point_at(name)
        xdotool("mouseup", 1)

    def click(self, name, x=0.5, y=0.5, times=1):
        """The pointer always moves first, as under a hand. After a popover has closed, GTK on X11
        does not know what is under it until it does."""
        self.point_at(name, x, y)
        xdotool("mousemove_relative", 1, 0, "mousemove_relative", "--", -1, 0)
        xdotool("click", "--repeat", times, "--delay", 30, 1)

    def press(self, name):
        """A button, as a screen reader does it: for a display that has no pointer."""
        self.find(name, "button").call(f"{ATSPI}.Action.DoAction", "i", 0)

    def drag(self, name, start, end, button=1):
        self.point_at(name, *start)
        xdotool("mousedown", button)
        self.point_at(name, (start[0] + end[0]) / 2, (start[1] + end[1]) / 2)
        self.point_at(name, *end)
        xdotool("mouseup", button)

    def position(self):
        """Latitude and longitude in the status strip, once the view has stopped gliding."""
        label = wait_until_stable(self.find("° [NS] .*° [EW]").name, seconds=0.3)
        lat, lon = re.findall(r"([\d.,]+)° (.)", label)
        return tuple(float(n.replace(",", ".")) * (-1 if s in "SW" else 1) for n, s in (lat, lon))

    def position_at(self, x, y):
        self.point_at("^Map$", x, y)
        return self.position()

    def find_file_dialog(self):
        return self.root.children()[-1]

    def choose_file(self, dialog, path):
        """Enters a path in the file dialog, all at once. Key by key, that of GTK 4.22 lists each
        folder on the way, garbles the path with its completions, and now and then warns."""

        def find_entries():
            return with_state(with_role(self.find_file_dialog().walk(), "text"), FOCUSED)

        def takes_enter():
            """It does not while it looks the path up."""
            buttons = with_role(self.find_file_dialog().walk(), "button")
            return with_state(with_name(buttons, "^_?(Open|Select|Save|Export)( |$)"), SENSITIVE)

        window = self.wait_for_window(f"^{dialog}$")
        self.keys("ctrl+l" if dialog.startswith(("Open", "Add")) else "ctrl+a")
        wait_for(find_entries, "the dialog's entry")[0].set_text(str(path))
        wait_for(lambda: str(path) in self.entry_texts(), "the path")
        wait_for(takes_enter, "the dialog's button")
        self.keys("Return")
        wait_for(lambda: xdotool("getactivewindow") != window, "the dialog to take the path")

    def cancel_file_dialog(self, dialog):
        """That of GTK 4.22 crashes if it is closed while its path bar is still being filled."""
        self.wait_for_window(f"^{dialog}$")
        wait_until_stable(lambda: self.find_file_dialog().walk(), seconds=1)
        self.keys("Escape")

    def entry_texts(self):
        return self.read(lambda: [n.text() for n in with_role(self.root.walk(), "text")])

    def click_toast(self):
        """Clicks its button, once it has slid in."""
        button = self.find("^_?Bring Back( Bring Back)?$", "button")
        wait_until_stable(button.box)
        self.click("^_?Bring Back( Bring Back)?$")

    def count_wake_ups(self):
        """How often any of its threads has been given a processor."""
        texts = []
        for thread in Path(f"/proc/{self.process.pid}/task").iterdir():
            with suppress(FileNotFoundError, ProcessLookupError):  # an idle one may have just ended
                texts.append((thread / "status").read_text())
        return sum(int(n) for text in texts for n in re.findall(r"ctxt_switches:\s+(\d+)", text))

    def wait_for_exit(self):
        status = self.process.wait(TIMEOUT)
        assert status == 0 and self.log.read_text() == "", "it did not end cleanly"

    def wait_until_idle(self):
        """Waits until no thread wakes any more: no animation, timer or search is left running."""
        wait_until_stable(self.count_wake_ups, seconds=2)

    def quit(self):
        self.wait_for_window(" – Fivefold$")
        self.keys("ctrl+q")
        self.wait_for_exit()
