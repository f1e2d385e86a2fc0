"""Widgets as a screen reader sees them.

This asks the accessibility bus directly: libatspi's cache crashes when applications come and go.
"""

import functools
from typing import NamedTuple

from gi.repository import Gio, GLib

ATSPI = "org.a11y.atspi"
PROPERTIES = "org.freedesktop.DBus.Properties"
ROOT = "/org/a11y/atspi/accessible/root"
WINDOW_COORDINATES = 1
FOCUSED = 1 << 12
SENSITIVE = 1 << 24
ROLES = {
    29: "label",
    32: "row",
    43: "button",
    51: "slider",
    54: "status",
    55: "grid",
    56: "cell",
    61: "text",
    62: "button",  # one that toggles, which GTK 4.8 does not tell apart
    79: "text",
}


def call(bus, owner, path, method, signature=None, *args):
    interface, name = method.rsplit(".", 1)
    parameters = GLib.Variant(f"({signature})", args) if signature else None
    reply = bus.call_sync(owner, path, interface, name, parameters, None, 0, -1, None).unpack()
    return reply[0] if reply else None


@functools.cache
def connect():
    session = Gio.bus_get_sync(Gio.BusType.SESSION)
    address = call(session, "org.a11y.Bus", "/org/a11y/bus", "org.a11y.Bus.GetAddress")
    flags = Gio.DBusConnectionFlags
    return Gio.DBusConnection.new_for_address_sync(
        address, flags.AUTHENTICATION_CLIENT | flags.MESSAGE_BUS_CONNECTION
    )


class Node(NamedTuple):
    owner: str
    path: str

    def call(self, *request):
        return call(connect(), self.owner, self.path, *request)

    def name(self):
        name = self.call(f"{PROPERTIES}.Get", "ss", f"{ATSPI}.Accessible", "Name")
        return name.replace("\N{NO-BREAK SPACE}", " ")

    def role(self):
        return ROLES.get(self.call(f"{ATSPI}.Accessible.GetRole"))

    def children(self):
        return [Node(*child) for child in self.call(f"{ATSPI}.Accessible.GetChildren")]

    def box(self):
        """x, y, width and height within its window."""
        return self.call(f"{ATSPI}.Component.GetExtents", "u", WINDOW_COORDINATES)

    def has(self, state):
        return bool(self.call(f"{ATSPI}.Accessible.GetState")[0] & state)

    def text(self):
        length = self.call(f"{PROPERTIES}.Get", "ss", f"{ATSPI}.Text", "CharacterCount")
        return self.call(f"{ATSPI}.Text.GetText", "ii", 0, length)

    def set_text(self, text):
        self.call(f"{ATSPI}.EditableText.SetTextContents", "s", text)

    def set_value(self, value):
        number = GLib.Variant("d", value)
        self.call(f"{PROPERTIES}.Set", "ssv", f"{ATSPI}.Value", "CurrentValue", number)

    def walk(self):
        yield self
        for child in self.children():
            yield from child.walk()


def find_application(pid):
    bus = Node("org.freedesktop.DBus", "/")
    for application in Node(f"{ATSPI}.Registry", ROOT).children():
        if (
            bus.call("org.freedesktop.DBus.GetConnectionUnixProcessID", "s", application.owner)
            == pid
        ):
            return application
    return None
