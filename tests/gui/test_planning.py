"""Run, while the Best planner thinks."""

import re
from datetime import datetime

from accessible import get_names
from driver import wait_for
from services import write_settings
from support.games import make_game

THINKING = "^Looking for faster routes"


def open_large_game(start, game, tmp_path):
    """With ten minutes to think, which it is large enough to use. Every plan is under an hour, so
    that its time is shown in tenths of a second however soon the search is stopped."""
    write_settings(tmp_path, "pacman", thinking_time=600)
    game.write_text(make_game(4, 2500, side=500))
    app = start(game)
    app.wait_for_title("game.csv")
    return app


def start_thinking(start, game, tmp_path):
    app = open_large_game(start, game, tmp_path)
    app.keys("ctrl+r")
    app.find(THINKING)
    return app


def export(app, path):
    app.keys("ctrl+e")
    app.choose_file("Export Game", path)


def assert_has_the_time_on_show(app, kml):
    times = re.findall("<when>(.*)Z</when>", kml.read_text())
    span = datetime.fromisoformat(max(times)) - datetime.fromisoformat(min(times))
    shown = re.findall(r"^(\d+):(\d\d\.\d)$", "\n".join(get_names(app.root.walk())), re.M)
    latest = max(60 * int(minutes) + float(seconds) for minutes, seconds in shown)
    assert abs(latest - span.total_seconds()) < 0.06


def get_gain(app):
    return float(re.match(r"[\d.]+", app.find("% sooner than the greedy$").name())[0])


def test_routes_improve_until_stopped_and_then_play(start, game, tmp_path):
    app = start_thinking(start, game, tmp_path)
    first = get_gain(app)
    assert app.look_for("^Times and Meals$")
    assert not app.look_for("^No plan can beat ")  # the quick bound is too far below
    assert app.look_for("^Run$") and not app.look_for("^Pause$")

    app.click("^Stop$")
    app.find("^Pause$")
    assert get_gain(app) >= first > 0
    assert not app.look_for("^Planning the routes")

    for key in "space", "Home", "Escape":
        before = get_gain(app)
        app.keys("ctrl+shift+r", "ctrl+shift+r")
        app.find(THINKING)
        assert get_gain(app) >= before
        app.keys(key)
        app.find("^Pause$")
    app.quit()


def test_escape_first_lets_go_of_a_selection(start, game, tmp_path):
    app = start_thinking(start, game, tmp_path)
    app.keys("n")
    app.find(": drag or arrows move")
    app.keys("Escape")
    app.find(THINKING)
    app.quit()


def test_the_search_goes_on_after_a_new_name(start, game, tmp_path):
    app = start_thinking(start, game, tmp_path)
    before = get_gain(app)
    app.keys("n", "F2")
    app.type("Oak\n")
    app.find("^Oak: drag")
    app.keys("Escape")
    app.find(THINKING)
    assert get_gain(app) >= before
    app.quit()


def test_an_export_is_of_the_routes_on_show(start, game, tmp_path):
    app = start_thinking(start, game, tmp_path)
    export(app, tmp_path / "out.kml")
    app.find("^Exported")
    app.wait_until_idle()
    assert_has_the_time_on_show(app, tmp_path / "out.kml")
    app.quit()


def test_export_and_run_share_one_search(start, game, tmp_path):
    app = open_large_game(start, game, tmp_path)
    export(app, tmp_path / "out.kml")
    app.find(THINKING)
    app.keys("ctrl+shift+r", "ctrl+r")
    app.find("^Exported “out.kml”")
    app.find("^Pause$")
    app.keys("space", "Home", "space")
    app.wait_until_idle()
    assert_has_the_time_on_show(app, tmp_path / "out.kml")

    # An edit ends the search, and the file has the game that was asked for.
    app.keys("n", "Right", "Escape")
    export(app, tmp_path / "before.kml")
    app.find(THINKING)
    app.keys("n", "Delete")
    app.find("^Exported “before.kml”")
    kml = (tmp_path / "before.kml").read_text()
    assert (kml.count("<Point>"), kml.count("<gx:Track>")) == (2500, 4)

    app.keys("Escape")
    export(app, tmp_path / "never.kml")
    app.find(THINKING)
    app.find("^Exporting “never.kml”")
    app.keys("Escape")
    app.find("^Stopped before “never.kml”")
    assert not (tmp_path / "never.kml").exists()
    app.quit()


def test_an_edit_a_new_game_or_quitting_ends_the_thinking(start, game, tmp_path):
    app = start_thinking(start, game, tmp_path)
    app.keys("n", "Delete")
    wait_for(lambda: not app.look_for("^Planning the routes|greedy"), "the plan to go")
    app.wait_until_idle()

    app.keys("ctrl+r")
    app.find(THINKING)
    app.keys("ctrl+n")
    app.wait_for_title("Untitled")
    app.click_toast()
    app.wait_for_title("• game.csv")
    app.keys("space")
    app.find("^Pause$")

    app.keys("ctrl+shift+r")
    app.find(THINKING)
    app.quit()


def test_a_lower_bound_near_the_plan_is_shown(start, game):
    game.write_text(make_game(1, 300))
    app = start(game)
    app.wait_for_title("game.csv")
    app.keys("ctrl+r")
    app.find("^No plan can beat ")


def test_a_game_gets_the_same_plan_each_time(start, game, tmp_path):
    write_settings(tmp_path, "pacman", thinking_time=600)
    game.write_text(make_game(3, 30, radius=40))
    for name in "first.kml", "second.kml":
        app = start(game)
        app.wait_for_title("game.csv")
        assert not app.look_for("% sooner than the greedy$")
        export(app, tmp_path / name)
        app.find("^Exported")
        app.keys("ctrl+n")
        app.wait_for_title("Untitled")
        app.quit()

    first, second = (
        re.findall("<gx:coord>.*", (tmp_path / name).read_text())
        for name in ("first.kml", "second.kml")
    )
    assert first == second != []


def test_the_greedy_is_a_choice(start, game, tmp_path):
    game.write_text("P,0,0,0,100,1,0\nF,0,0,0,110\nF,1,0,0,80\nF,2,0,0,200\n")
    app = start(game)
    app.wait_for_title("game.csv")
    app.keys("ctrl+r")
    app.find("^No plan is faster$")
    assert get_gain(app) == 12.5  # 140 s for 160
    app.keys("ctrl+shift+r")
    app.find("^No faster plan was found$")

    app.keys("ctrl+comma")
    app.wait_for_window("^Preferences$")
    app.click_in_dialog("^Greedy$")
    wait_for(
        lambda: any("greedy" in f.read_text() for f in tmp_path.glob("config/**/keyfile")), "it"
    )
    app.keys("Escape")
    app.wait_for_title("game.csv")
    app.keys("ctrl+shift+r")
    app.find("^The greedy plan$")
    app.find("^2:40.0$")
    app.quit()


def test_a_plan_outlasts_an_undone_edit_and_a_restart(start, game, tmp_path):
    app = start_thinking(start, game, tmp_path)
    app.click("^Stop$")
    app.find("^Pause$")
    gain = get_gain(app)

    app.keys("n", "Delete")
    wait_for(lambda: not app.look_for("% sooner than the greedy$"), "the plan to be outdated")
    app.quit()

    app = start()
    app.wait_for_title("• game.csv")
    app.keys("ctrl+z", "Escape")
    assert get_gain(app) == gain
    app.quit()

    app = start()
    assert get_gain(app) == gain
    app.quit()


def test_a_timetable_opens_and_plays(start, tmp_path):
    timetable = tmp_path / "timetable.csv"
    timetable.write_text("Pacman,Time,Lat,Lon,Alt,Fruit,Score\n3,0,1,2,0,,0\n3,754,1,2.01,0,8,5\n")
    app = start(timetable)
    app.wait_for_title("timetable.csv")
    app.find(r"12:34\.0")
    assert app.look_for("^Plan$") and not app.look_for("greedy")
    app.keys("ctrl+r")
    app.find("^Pause$")
    app.quit()
