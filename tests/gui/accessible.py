"""Widgets as a screen reader sees them.

This asks the accessibility bus directly: libatspi's cache crashes when applications come and go.

A window that is animating answers only between frames. So questions about many widgets are all
sent before any answer is awaited. Asked one by one, a tree can take longer to read than a toast
stays in it.

Answering is nearly half of the processor time of a test, so what cannot change is asked only once.
"""

import functools
from typing import NamedTuple

import dbus
from dbus.lowlevel import ErrorMessage, MethodCallMessage

ATSPI = "org.a11y.atspi"
PROPERTIES = "org.freedesktop.DBus.Properties"
GET_CHILDREN = f"{ATSPI}.Accessible.GetChildren"
ROOT = "/org/a11y/atspi/accessible/root"
WINDOW_COORDINATES = 1
CHECKED = 1 << 4
FOCUSED = 1 << 12
SENSITIVE = 1 << 24
ROLES = {
    7: "switch",  # a check box, as GTK 4.8 calls it
    29: "label",
    32: "row",
    37: "tab",
    43: "button",
    51: "slider",
    52: "spin button",
    54: "status",
    55: "grid",
    56: "cell",
    61: "text",
    62: "button",  # one that toggles, which GTK 4.8 does not tell apart
    79: "text",
    130: "switch",
}

known_roles = {}  # a widget keeps its role for life, and its path is never used again
leaves = set()  # nodes that never have children, so that walk() need not ask them
last_walks = {}


@functools.cache
def connect():
    address = dbus.SessionBus().call_blocking(
        "org.a11y.Bus", "/org/a11y/bus", "org.a11y.Bus", "GetAddress", "", ()
    )
    return dbus.bus.BusConnection(address)


def send_each(nodes, method, signature="", *args):
    """The reply of each node, which is an ErrorMessage if the node has gone."""
    replies, calls = [], []
    for node in nodes:
        message = MethodCallMessage(node.owner, node.path, *method.rsplit(".", 1))
        message.append(*args, signature=signature)
        replies.append(reply := [])
        calls.append(connect().send_message_with_reply(message, reply.append, -1, False))
    for call in calls:
        call.block()
    return [reply for [reply] in replies]


def call_each(nodes, *request):
    return [unpack(reply) for reply in send_each(nodes, *request)]


def unpack(reply):
    values = reply.get_args_list()
    if isinstance(reply, ErrorMessage):
        raise dbus.DBusException(*values, name=reply.get_error_name())
    return values[0] if values else None


def get_names(nodes):
    names = call_each(nodes, f"{PROPERTIES}.Get", "ss", f"{ATSPI}.Accessible", "Name")
    return [name.replace("\N{NO-BREAK SPACE}", " ") for name in names]


def get_roles(nodes):
    new = [node for node in nodes if node not in known_roles]
    known_roles.update(zip(new, map(ROLES.get, call_each(new, f"{ATSPI}.Accessible.GetRole"))))
    return [known_roles[node] for node in nodes]


def with_role(nodes, role):
    return [node for node, its in zip(nodes, get_roles(nodes)) if its == role]


def with_state(nodes, state):
    states = call_each(nodes, f"{ATSPI}.Accessible.GetState")
    return [node for node, its in zip(nodes, states) if its[0] & state]


class Node(NamedTuple):
    owner: str
    path: str

    def call(self, *request):
        return call_each([self], *request)[0]

    def name(self):
        return get_names([self])[0]

    def children(self):
        return [Node(*child) for child in self.call(GET_CHILDREN)]

    def box(self):
        """x, y, width and height within its window."""
        return tuple(map(int, self.call(f"{ATSPI}.Component.GetExtents", "u", WINDOW_COORDINATES)))

    def has(self, state):
        return bool(with_state([self], state))

    def text(self):
        length = self.call(f"{PROPERTIES}.Get", "ss", f"{ATSPI}.Text", "CharacterCount")
        return str(self.call(f"{ATSPI}.Text.GetText", "ii", 0, length))

    def set_text(self, text):
        self.call(f"{ATSPI}.EditableText.SetTextContents", "s", text)

    def set_value(self, value):
        self.call(f"{PROPERTIES}.Set", "ssv", f"{ATSPI}.Value", "CurrentValue", float(value))

    def walk(self):
        """Itself and all that is in it, in reading order. The nodes of the last walk are asked for
        their children at once, and only new ones a level at a time."""
        replies, unread = {}, last_walks.get(self, [self])

        def flatten(node):
            children = unpack(replies[node]) if node in replies else []
            return [node, *(below for child in children for below in flatten(Node(*child)))]

        while unread:
            unread = [node for node in unread if node not in leaves]
            replies.update(zip(unread, send_each(unread, GET_CHILDREN)))
            last_walks[self] = nodes = flatten(self)
            unread = [node for node in nodes if node not in replies and node not in leaves]
        return nodes


def find_application(pid):
    bus = Node("org.freedesktop.DBus", "/")
    for application in Node(f"{ATSPI}.Registry", ROOT).children():
        if (
            bus.call("org.freedesktop.DBus.GetConnectionUnixProcessID", "s", application.owner)
            == pid
        ):
            return application
    return None
