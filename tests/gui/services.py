"""What a desktop has running, started for a test and ended with it."""

import contextlib
import os
import subprocess
from pathlib import Path

import pytest

from driver import wait_for, xdotool


@contextlib.contextmanager
def running(*command):
    env = {**os.environ, "G_DEBUG": ""}
    with subprocess.Popen(command, env=env, cwd=Path.home(), stderr=subprocess.DEVNULL) as process:
        try:
            yield process
        finally:
            process.terminate()


def wait_for_socket(name):
    wait_for(Path(os.environ["XDG_RUNTIME_DIR"], name).exists, name)


@contextlib.contextmanager
def openbox():
    with running("openbox", "--config-file", Path(__file__).with_name("openbox.xml")):
        wait_for(lambda: xdotool("get_num_desktops"), "the window manager")
        yield


@contextlib.contextmanager
def weston():
    """Gives the environment of a desktop that has only Wayland."""
    options = ["--backend=headless-backend.so", "--use-pixman", "--no-config", "--idle-time=0"]
    with running("weston", *options, "--socket=wayland-test"):
        wait_for_socket("wayland-test")
        env = {k: v for k, v in os.environ.items() if k not in ("DISPLAY", "GDK_BACKEND")}
        yield {**env, "WAYLAND_DISPLAY": "wayland-test"}


def isolate(*namespaces):
    """What to put before a command, to give it mounts or a network of its own."""
    command = ["unshare", "--map-current-user", "--keep-caps", *namespaces]
    if subprocess.run([*command, "true"]).returncode != 0:
        pytest.skip("This system allows no user namespaces")
    return command


def write_settings(folder, game, **values):
    """Before the application starts in that folder. An underscore stands for a hyphen."""
    path = folder / "config/glib-2.0/settings/keyfile"
    path.parent.mkdir(parents=True, exist_ok=True)
    lines = [f"{key.replace('_', '-')}={value!r}\n" for key, value in values.items()]
    path.write_text(f"[io/github/fivefold/Fivefold/{game}]\n{''.join(lines)}")
