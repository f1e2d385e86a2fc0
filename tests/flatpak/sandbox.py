import subprocess

from accessible import ATSPI, ROOT, Node, with_role
from driver import App, wait_for

APP_ID = "io.github.fivefold.Fivefold"


def find_by_name(name):
    """A sandbox reaches the accessibility bus through a proxy, which hides its process."""
    applications = Node(f"{ATSPI}.Registry", ROOT).children
    return wait_for(lambda: next((a for a in applications() if a.name() == name), None), name)


def run_in_sandbox(program, *args, options=(), **more):
    command = ["flatpak", "run", f"--command={program}", *options, APP_ID, *args]
    return subprocess.run(command, capture_output=True, text=True, **more)


class SandboxedApp(App):
    def wait_until_shown(self, title):
        self.window = self.wait_for_window(title)
        self.root = find_by_name("fivefold")

    def find_file_dialog(self):
        return find_by_name("xdg-desktop-portal-gtk")

    def entry_texts(self):
        portal = self.find_file_dialog()
        return self.read(lambda: [n.text() for n in with_role(portal.walk(), "text")])
