"""Backgrounds, Go To, Scatter, the rubber band, and Export Picture."""

import re
import subprocess

import pytest
from PIL import Image

from driver import wait_for, xdotool
from services import write_settings
from support.games import make_game
from tiles import make_png, serving

MAGENTA = (255, 0, 255)
CREDIT = "© <Us> & Co"


def export(app, path):
    app.keys("ctrl+shift+e")
    app.choose_file("Export Picture", path)
    app.find(f"^Exported “{path.name}”")
    return path


def is_magenta(picture, x=0.15, y=0.5):
    with Image.open(picture) as image:
        red, green, blue = image.convert("RGB").getpixel((image.width * x, image.height * y))
    return min(red, blue) > 200 and green < 60


def open_backgrounds(app):
    app.keys("ctrl+b")
    app.wait_for_window("^Background$")


def close_backgrounds(app):
    app.wait_for_window("^Background$")
    app.keys("Escape")
    app.wait_for_window(" – Fivefold$")


def answer(app, key, name, text):
    app.keys(key)
    app.wait_for_focus(f"^{name}$")
    app.keys("ctrl+a")
    app.type(text + "\n")


def read_places(path):
    rows = [line.split(",") for line in path.read_text().splitlines()[1:]]
    return [(float(row[2]), float(row[3])) for row in rows]


def save(app, game):
    app.keys("ctrl+s")
    app.wait_for_title(game.name)
    return read_places(game)


def test_the_street_map_is_off_until_chosen_and_then_remembered_even_offline(start, game, tmp_path):
    with serving(make_png(MAGENTA)) as (address, asked):
        write_settings(tmp_path, "pacman", tile_address=address, tile_credit=CREDIT)
        app = start(game)
        open_backgrounds(app)
        app.find("^Contacts 127.0.0.1, which sees")
        app.wait_until_idle()
        assert asked == []

        app.click_in_dialog("^Street Map$")
        close_backgrounds(app)
        wait_for(lambda: asked, "a request")
        app.wait_until_idle()
        assert len(asked) == len(set(asked)) <= 30
        app.find(f"^{CREDIT}$")
        pdf = export(app, tmp_path / "map.pdf")
        assert CREDIT in subprocess.check_output(["pdftotext", pdf, "-"], text=True)
        app.quit()

    app = start()
    app.wait_until_idle()
    assert is_magenta(export(app, tmp_path / "cached.png")) and not app.look_for("^Offline")
    answer(app, "ctrl+g", "Go to a Position", "10 10")
    app.find("^Offline", "status")
    assert not is_magenta(export(app, tmp_path / "elsewhere.png"))
    app.quit()


def test_the_credit_links_to_openstreetmaps_copyright_page(start, game, tmp_path):
    opened, browser = tmp_path / "opened.txt", tmp_path / "data/applications/browser.desktop"
    browser.parent.mkdir(parents=True)
    (tmp_path / "browser.sh").write_text(f'printf %s "$1" >{opened}')
    browser.write_text(
        f"[Desktop Entry]\nType=Application\nName=Browser\nExec=sh {tmp_path}/browser.sh %u\n"
    )
    (browser.parent / "mimeapps.list").write_text(
        "[Default Applications]\nx-scheme-handler/https=browser.desktop\n"
    )
    with serving(make_png(MAGENTA)) as (address, _):
        write_settings(tmp_path, "pacman", background="streets", tile_address=address)
        app = start(game)
        app.click("^© OpenStreetMap contributors$", 0.3)
        link = wait_for(lambda: opened.exists() and opened.read_text(), "the browser")
        assert link == "https://www.openstreetmap.org/copyright"
        app.quit()


def choose_picture(app, path):
    path.write_bytes(make_png(MAGENTA, (200, 100)))
    app.click_in_dialog("^Choose…$")
    app.choose_file("Open Picture", path)
    app.find(f"^{path.name}, 200×100 pixels$")


def test_a_new_picture_never_has_the_corners_of_the_last(start, game, tmp_path):
    (tmp_path / "placed.pgw").write_text("0.0001\n0\n0\n-0.0001\n151.00005\n-33.00005\n")
    (tmp_path / "metres.pgw").write_text("0.5\n0\n0\n-0.5\n691200\n4576000\n")
    last = {
        "picture_file": (tmp_path / "last.png").as_uri(),
        "picture_corners": (1.0, 2.0, 3.0, 4.0),
    }
    write_settings(tmp_path, "pacman", background="picture", **last)
    app = start(game)
    open_backgrounds(app)
    choose_picture(app, tmp_path / "placed.png")
    wait_for(lambda: {"-33.01, 151", "-33, 151.02"} <= set(app.entry_texts()), "the corners")
    assert not app.look_for("^Where does this picture lie")

    choose_picture(app, tmp_path / "metres.png")
    app.find("^metres.pgw:5: These are not degrees")
    assert "-33.01, 151" not in app.entry_texts()

    choose_picture(app, tmp_path / "bare.png")
    app.find("^Where does this picture lie")
    assert not app.look_for("^metres.pgw")
    app.wait_for_window("^Background$")
    app.type("5, 6\t7, 8")
    wait_for(lambda: not app.look_for("^Where does this picture lie"), "the answer to count")

    choose_picture(app, tmp_path / "bare.png")
    assert {"5, 6", "7, 8"} <= set(app.entry_texts())
    close_backgrounds(app)
    assert app.position_at(0.5, 0.5) == pytest.approx((6, 7), abs=0.02)
    app.quit()


def test_a_picture_is_placed_by_its_world_file_and_its_loss_is_reported(start, game, tmp_path):
    (tmp_path / "metres.pgw").write_text("0.5\n0\n0\n-0.5\n691200\n4576000\n")
    (tmp_path / "degrees.pgw").write_text("0.0001\n0\n0\n-0.0001\n151.00005\n-33.00005\n")
    app = start(game)
    open_backgrounds(app)
    app.click_in_dialog("^Your Own Picture$")
    choose_picture(app, tmp_path / "photo.png")
    app.click_in_dialog("^The Course’s Campus$")
    wait_for(lambda: "32.101898, 35.202369" in app.entry_texts(), "the preset")

    app.click_in_dialog("^From a World File…$")
    app.choose_file("Open World File", tmp_path / "metres.pgw")
    app.find("^metres.pgw:5: These are not degrees")
    app.click_in_dialog("^From a World File…$")
    app.choose_file("Open World File", tmp_path / "degrees.pgw")
    wait_for(lambda: {"-33.01, 151", "-33, 151.02"} <= set(app.entry_texts()), "the corners")
    close_backgrounds(app)

    assert app.position_at(0.5, 0.5) == pytest.approx((-33.005, 151.01), abs=1e-4)
    assert is_magenta(export(app, tmp_path / "map.png"))
    app.quit()

    (tmp_path / "photo.png").unlink()
    app = start(game)
    app.find("^photo.png: .*No such file", "status")
    app.find("^2 fruit to eat", "status")
    app.quit()


@pytest.mark.parametrize("suffix", ["png", "svg", "pdf"])
@pytest.mark.parametrize("n_fruit", [20, 25000])
def test_each_format_has_the_background_and_the_routes(start, game, tmp_path, suffix, n_fruit):
    cherries = re.sub(r"^(F.*),\d+$", r"\1,1", make_game(1, n_fruit, side=200), flags=re.MULTILINE)
    game.write_text(cherries)
    (tmp_path / "photo.png").write_bytes(make_png(MAGENTA))
    corners, uri = (32.0, 35.1, 32.2, 35.3), (tmp_path / "photo.png").as_uri()
    write_settings(
        tmp_path,
        "pacman",
        background="picture",
        picture_file=uri,
        picture_corners=corners,
        planner="greedy",
    )
    app = start(game)
    app.wait_for_title("game.csv")
    app.keys("ctrl+r")
    app.find("^Space pauses", "status")
    app.keys("space")
    path = export(app, tmp_path / f"map.{suffix}")
    app.quit()

    converters = {
        "svg": ["rsvg-convert", "--unlimited", "--zoom=2", "-o", "map.png", path],
        "pdf": ["pdftoppm", "-png", "-singlefile", path, "map"],
    }
    subprocess.run(converters.get(suffix, ["true"]), cwd=tmp_path, check=True)
    with Image.open(tmp_path / "map.png") as image:
        red, green, blue = image.convert("RGB").getpixel((image.width * 0.03, image.height * 0.53))
        pixels = list(image.convert("RGB").getdata())
    assert min(red, blue) > green + 60
    assert sum(r > 200 and g > 120 and g > b + 20 for r, g, b in pixels) > 4000  # the yellow route


def test_a_picture_needs_a_name_that_tells_its_format(start, game, tmp_path):
    app = start(game)
    app.keys("ctrl+shift+e")
    app.choose_file("Export Picture", tmp_path / "map.txt")
    app.find("^map.txt: A picture’s name must end in")
    assert not (tmp_path / "map.txt").exists()
    app.quit()


def test_go_to_and_scatter_make_a_game_anywhere(start, game):
    app = start(game)
    app.wait_for_title("game.csv")
    answer(app, "ctrl+g", "Go to a Position", "95, 180")
    app.find("^The latitude, which comes first")
    app.keys("ctrl+a")
    app.type("16 30 00 S 180 00 00 E\n")
    app.find(r"^16\.500000° S +180\.000000° [EW]$")
    app.wait_for_focus("^Map$")
    app.keys("p", "Return")
    answer(app, "ctrl+shift+f", "Scatter Fruit", "200001")
    app.find("^Give a whole number from 1 to 199998")
    app.keys("ctrl+a")
    app.type("300\n")
    app.wait_for_focus("^Map$")

    places = save(app, game)
    fruit = places[4:]
    assert places[1] == (-16.5, 180) and len(set(fruit)) == 300
    assert all(abs(lat + 16.5) < 0.005 and abs(lon) > 179.99 for lat, lon in fruit)
    assert 100 < sum(lon > 0 for _, lon in fruit) < 200
    app.keys("ctrl+z", "Escape", "Escape")
    app.find("^2 fruit to eat", "status")
    app.quit()


def test_a_rubber_band_selects_many_to_move_and_delete(start, game):
    app = start(game)
    app.wait_for_title("game.csv")
    before = read_places(game)
    xdotool("keydown", "shift")
    app.drag("^Map$", (0.1, 0.97), (0.6, 0.4))
    xdotool("keyup", "shift")
    app.find("^2 items: ", "status")

    app.drag("^Map$", (0.5, 0.5), (0.6, 0.5))
    app.wait_for_window("^• ")
    shifts = [after[1] - old[1] for old, after in zip(before, save(app, game))]
    assert shifts[0] > 1e-4 and shifts == pytest.approx([shifts[0], shifts[0], 0], abs=2e-8)

    app.keys("Escape")
    app.click("^Select an Area$")
    app.drag("^Map$", (0.05, 0.98), (0.9, 0.1))
    app.find("^3 items: ", "status")
    app.keys("Delete")
    app.find("^Add a pacman and some fruit", "status")
    app.keys("ctrl+z", "Escape", "ctrl+a")
    app.find("^3 items$")
    app.quit()


def test_a_group_is_dragged_no_further_by_a_pacman_that_has_run(start, game):
    game.write_text(
        "P,0,32.1,35.2,0,500,0\nF,0,32.099,35.199\nF,1,32.101,35.201\nF,2,32.1,35.2001\n"
    )
    app = start(game)
    app.wait_for_title("game.csv")
    app.keys("ctrl+r")
    app.find("^All fruit eaten", "status")
    app.keys("ctrl+a")
    _, _, width, height = app.find("^Map$").box()
    corner = (height / 2 - 64) / height  # the last fruit is at a corner of the fitted map
    app.drag("^Map$", (0.5 - corner * height / width * 0.847, 0.5 + corner), (0.5, 0.5))
    app.wait_for_window("^• ")
    assert save(app, game)[1] == pytest.approx((32.1, 35.2), abs=1e-4)
    app.quit()


def test_go_to_serves_again_and_again(start, game):
    app = start(game)
    app.wait_for_title("game.csv")
    for text in "1 2", "3 4":
        answer(app, "ctrl+g", "Go to a Position", text)
        app.wait_for_focus("^Map$")
        app.keys("f", "Return")
    wait_for(lambda: "3" in app.entry_texts(), "the name of the second")
    assert save(app, game)[3:] == [(1, 2), (3, 4)]
    app.quit()


def test_half_a_corner_changes_nothing_and_a_wide_picture_leaves_the_view(start, game, tmp_path):
    write_settings(
        tmp_path, "pacman", background="picture", picture_corners=(-60.0, -130.0, 70.0, 150.0)
    )
    app = start(game)
    app.wait_for_title("game.csv")
    open_backgrounds(app)
    app.click_in_dialog("^South-West Corner$")
    app.keys("End", *["BackSpace"] * 6)
    close_backgrounds(app)
    assert app.position_at(0.5, 0.5) == pytest.approx((32.1, 35.2), abs=1e-4)
    open_backgrounds(app)
    wait_for(lambda: "-60, -130" in app.entry_texts(), "the old corner")
    close_backgrounds(app)
    app.quit()
