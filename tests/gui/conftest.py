import gettext
import os
import re
from contextlib import suppress
from pathlib import Path

import pytest
from dbus import DBusException

from accessible import get_names
from driver import App
from services import openbox

SEED = os.environ.get("FIVEFOLD_TEST_SEED", "1")

# The pacman is in the middle, so that it is at the centre of the fitted map.
GAME = """\
Type,id,Lat,Lon,Alt,Speed/Weight,Radius,1,2
P,0,32.1,35.2,0,500,1
F,0,32.099,35.199,0,2
F,1,32.101,35.201,0,3
"""

# GTK 4.8's file dialog, recent list and drop target leak, in functions that have no symbols to
# suppress them by. The other checks of AddressSanitizer stay on, and the monkey looks for ours.
# Recording the stack of each allocation is slow, and it ends at GLib, which has no frame pointers.
os.environ.setdefault("ASAN_OPTIONS", "detect_leaks=0:malloc_context_size=2")


@pytest.fixture(scope="session", autouse=True)
def window_manager():
    with openbox():
        yield


@pytest.fixture
def game(tmp_path):
    path = tmp_path / "game.csv"
    path.write_text(GAME)
    return path


def preset(folder, schema, key, value):
    """Unless the settings already have that key."""
    path = folder / "config/glib-2.0/settings/keyfile"
    group = f"[io/github/fivefold/Fivefold{schema}]\n"
    text = path.read_text() if path.exists() else ""
    if f"{key}=" not in text:
        path.parent.mkdir(parents=True, exist_ok=True)
        text += "" if group in text else f"\n{group}"
        path.write_text(text.replace(group, f"{group}{key}={value}\n"))


@pytest.fixture
def start(tmp_path, request):
    """Starts the application as a new user. Any GTK warning ends it, and so fails the test.
    Each start of each test has its own deals, which are the same in every run. So that no bot
    moves by itself, Grids is between two people unless two_people is false. So that a first move
    does not resize the board, there is no line for new players unless tips is true."""
    apps = []

    def start(
        *args,
        env=None,
        program="FIVEFOLD_SEEDED",
        title=" – Fivefold$",
        wrapper=(),
        two_people=True,
        tips=False,
    ):
        if two_people:
            preset(tmp_path, "/grids", "blue-player", "'person'")
        if not tips:
            preset(tmp_path, "", "played-games", ["samegame", "lines", "grids", "pipes"])
        home = {
            "XDG_DATA_HOME": str(tmp_path / "data"),
            "XDG_CACHE_HOME": str(tmp_path / "cache"),
            "XDG_CONFIG_HOME": str(tmp_path / "config"),
            "XDG_STATE_HOME": str(tmp_path / "state"),
            "XENVIRONMENT": str(tmp_path / "Xresources"),
            "GSETTINGS_BACKEND": "keyfile",
            "FIVEFOLD_DEAL_SEED": f"{request.node.name} {len(apps)} {SEED}",
        }
        command = [*wrapper, os.environ[program], *args]
        apps.append(App(tmp_path, command, {**os.environ, **home, **(env or {})}))
        apps[-1].wait_until_shown(title)
        return apps[-1]

    yield start

    left_running = [app for app in apps if app.process.poll() is None]
    for app in left_running:
        with suppress(DBusException, AttributeError):  # it may be too broken to say
            print("On show:", " | ".join(filter(None, get_names(app.root.walk()))))
        app.process.kill()
        app.process.wait()
    for app in apps:
        print(app.log.read_text())


@pytest.fixture
def start_in(start, make_locale):
    """Returns the application, and a function that gives the pattern of a translated message."""
    folder = Path(os.environ["FIVEFOLD_BUILD"], "po")

    def start_in(locale, *args, **options):
        catalog = gettext.translation(
            "fivefold", folder, [locale], fallback=locale.startswith("en_")
        )
        env = {**make_locale(locale), "FIVEFOLD_LOCALE_DIR": str(folder)}
        app = start(*args, env=env, title="Fivefold", **options)
        app.catalog = catalog
        return app, lambda message: f"^{re.escape(catalog.gettext(message))}$"

    return start_in
