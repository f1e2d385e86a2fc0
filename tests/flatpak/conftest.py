"""A desktop with real portals and a sound server, for what ./dev flatpak-check has installed."""

import contextlib
import os
import shutil
import subprocess
from pathlib import Path

import dbus
import pytest

from driver import wait_for
from sandbox import APP_ID, SandboxedApp
from services import openbox, running, wait_for_socket

# Each needs those before it.
PORTALS = {
    "flatpak-session-helper": "org.freedesktop.Flatpak",
    "xdg-permission-store": "org.freedesktop.impl.portal.PermissionStore",
    "xdg-document-portal": "org.freedesktop.portal.Documents",
    "xdg-desktop-portal-gtk": "org.freedesktop.impl.portal.desktop.gtk",
    "xdg-desktop-portal": "org.freedesktop.portal.Desktop",
}
SOUND_MODULES = ["--load=module-native-protocol-unix", "--load=module-null-sink"]


@pytest.fixture(scope="session", autouse=True)
def desktop():
    with contextlib.ExitStack() as stack:
        stack.enter_context(openbox())
        stack.enter_context(running("pulseaudio", "-n", "--exit-idle-time=-1", *SOUND_MODULES))
        wait_for_socket("pulse/native")
        for program, name in PORTALS.items():
            stack.enter_context(running(f"/usr/libexec/{program}"))
            wait_for(lambda: dbus.SessionBus().name_has_owner(name), program)
        yield


@pytest.fixture
def start(tmp_path):
    """Starts the application as a new user."""
    apps = []

    def start(*args, options=()):
        apps.append(SandboxedApp(tmp_path, ["flatpak", "run", *options, APP_ID, *args], os.environ))
        apps[-1].wait_until_shown("Fivefold")
        return apps[-1]

    shutil.rmtree(Path.home() / ".var", ignore_errors=True)
    yield start

    for app in apps:
        if app.process.poll() is None:
            subprocess.run(["flatpak", "kill", APP_ID])
            app.process.wait()
        print(app.log.read_text())
