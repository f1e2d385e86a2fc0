"""The window plays into a file, which is read back."""

import array
import subprocess
from pathlib import Path

import pytest

from board import play_a_move
from driver import wait_for, wait_until_stable, xdotool

AUDIBLE = 0.03
LONG_RUN = "P,0,32.1,35.2,0,1,1\nF,0,32.2,35.2,0,1\n"
TWO_MEALS = "P,0,32.1,35.2,0,100,1\nF,0,32.1005,35.2,0,1\nF,1,32.2,35.2,0,1\n"


class Recording:
    def __init__(self, folder):
        self.path = folder / "sound.raw"
        sink = f"filesink location={self.path} sync=true append=true buffer-mode=unbuffered"
        self.env = {"FIVEFOLD_AUDIO_SINK": sink}

    def samples(self):
        data = self.path.read_bytes() if self.path.exists() else b""
        return array.array("f", data[: len(data) // 4 * 4])

    def peak(self, start=0):
        return max(map(abs, self.samples()[start:]), default=0)

    def wait_for_sound(self, start=0):
        wait_for(lambda: self.peak(start) > AUDIBLE, "a sound")

    def wait_for_silence(self):
        """Until the device is closed. Returns the number of samples."""
        return wait_until_stable(lambda: len(self.samples()), seconds=1)


@pytest.fixture
def recording(tmp_path):
    return Recording(tmp_path)


def has_started_gstreamer(app):
    return "gstreamer-1.0/" in Path(f"/proc/{app.process.pid}/maps").read_text()


def flip(app, *switches):
    """From Pacman's page, by way of Pipes', which has no preferences of its own."""

    def read_settings():
        return [file.read_text() for file in app.log.parent.glob("config/**/keyfile")]

    app.keys("alt+5", "ctrl+comma")
    app.wait_for_window("^Preferences$")
    for name in switches:
        before = read_settings()
        app.click_in_dialog(f"^{name}$")
        wait_for(lambda: read_settings() != before, "the switch to slide over")
    app.keys("Escape")
    app.wait_for_title("Pipes")
    app.keys("alt+1")


@pytest.mark.parametrize("name", ["samegame", "lines", "grids", "pipes"])
def test_a_move_is_heard_and_nothing_runs_before_or_after(start, recording, name):
    app = start("--game", name, "--seed", "7", env=recording.env)
    app.wait_until_idle()
    assert not has_started_gstreamer(app)

    play_a_move(app, name)
    wait_for(recording.samples, "the device")
    recording.wait_for_silence()
    if recording.peak() == 0:  # GStreamer was so slow to start that the sound was dropped as stale
        play_a_move(app, name)
    recording.wait_for_sound()
    assert has_started_gstreamer(app)
    app.wait_until_idle()
    app.quit()


def test_music_plays_while_the_pacmen_are_seen_to_run(start, recording, game):
    game.write_text(LONG_RUN)
    app = start(game, env=recording.env)
    app.wait_for_title("game.csv")
    app.keys("ctrl+r")
    recording.wait_for_sound()

    for stop, resume in ("space", "space"), ("alt+2", "alt+1"):
        app.keys(stop)
        heard = recording.wait_for_silence()
        app.keys(resume)
        recording.wait_for_sound(heard)

    xdotool("windowminimize", app.window)
    heard = recording.wait_for_silence()
    xdotool("windowactivate", app.window)
    recording.wait_for_sound(heard)
    app.quit()


def test_the_music_comes_back_with_the_device(start, tmp_path, game):
    game.write_text(LONG_RUN)
    recording = Recording(tmp_path / "device")
    app = start(game, env=recording.env)
    app.wait_for_title("game.csv")
    app.keys("ctrl+r", "ctrl+comma")
    app.wait_for_window("^Preferences$")
    app.click_in_dialog("^Sound$")
    app.find("^No audio device|^The audio device has failed")
    recording.path.parent.mkdir()
    recording.wait_for_sound()
    wait_for(lambda: not app.look_for("^There Is No Sound$"), "the complaint to go")
    app.keys("Escape")
    app.quit()


def test_each_switch_silences_its_own_and_is_remembered(start, recording, game):
    def run_to_a_meal(app):
        app.keys("ctrl+r")
        app.find("^1 fruit · ")
        app.keys("space")
        return recording.wait_for_silence()

    game.write_text(TWO_MEALS)
    app = start(game, env=recording.env)
    app.wait_for_title("game.csv")
    flip(app, "Music", "Effects")
    run_to_a_meal(app)
    app.keys("alt+2")
    play_a_move(app, "samegame")
    app.keys("alt+1")
    app.quit()

    app = start(env=recording.env)
    run_to_a_meal(app)
    assert recording.peak() == 0 and not has_started_gstreamer(app)

    flip(app, "Effects")
    app.keys("Home")
    wait_for(lambda: app.look_for("^0 fruit · ") or recording.peak(), "the restart")
    run_to_a_meal(app)
    sounding = sum(sample != 0 for sample in recording.samples())
    assert 1000 < sounding < 8000, "a meal or two, and no music"
    app.quit()


def only_plug_ins(folder, *names):
    """The environment of a system that has no others."""
    system = subprocess.check_output(["pkg-config", "--variable=pluginsdir", "gstreamer-1.0"])
    folder.mkdir()
    for name in names:
        (folder / f"libgst{name}.so").symlink_to(Path(system.decode().strip(), f"libgst{name}.so"))
    return {
        "FIVEFOLD_AUDIO_SINK": "autoaudiosink",
        "GST_PLUGIN_SYSTEM_PATH_1_0": str(folder),
        "GST_REGISTRY_1_0": str(folder.parent / "registry.bin"),
    }


@pytest.mark.parametrize(
    "sinks, reason",
    [
        ([], "plug-in for “autoaudiosink” is not installed"),
        (["autodetect"], "No audio device could be opened"),
    ],
)
def test_without_sound_the_game_goes_on_and_the_preferences_say_why(start, tmp_path, sinks, reason):
    needed = ["coreelements", "app", "audioconvert", "audioresample"]
    app = start("--game", "samegame", env=only_plug_ins(tmp_path / "plug-ins", *needed, *sinks))
    play_a_move(app, "samegame")
    play_a_move(app, "samegame")
    app.keys("alt+5", "ctrl+comma")
    app.find(reason)
    app.keys("Escape")
    app.quit()


def test_a_device_that_fails_while_it_plays_is_reported(start):
    sink = "identity error-after=5 ! fakesink sync=true"
    app = start(env={"FIVEFOLD_AUDIO_SINK": sink})
    app.keys("alt+5", "ctrl+comma")
    app.find("^The audio device has failed")
    app.keys("Escape")
    app.quit()
