"""Input that is over a limit, endless, or made to be slow. All of it runs in 1 GiB."""

import os
import re
import subprocess

import pytest

from support.limits import cap_memory
from support.points import make_zip

MIB = 1 << 20
HEADER = "Type,id,Lat,Lon\n"
TIMEOUT = 120  # seconds; only a failing test waits this long
READERS = ["tidy", "route", "samegame", "pipes"]


@pytest.fixture
def refusal(tmp_path):
    def run(*args, **options):
        done = subprocess.run(
            [*cap_memory(), os.environ["FIVEFOLD_CLI"], *args],
            env={**os.environ, "XDG_STATE_HOME": str(tmp_path)},
            capture_output=True,
            encoding="utf-8",
            timeout=TIMEOUT,
            **options,
        )
        assert (done.returncode, done.stdout[:100]) == (1, ""), done.stderr
        assert "Sanitizer" not in done.stderr
        return done.stderr

    return run


@pytest.mark.parametrize("command", READERS)
def test_an_endless_file(refusal, command):
    assert refusal(command, "/dev/zero") == "/dev/zero: The file is over the limit of 64 MiB.\n"


def test_an_endless_game(refusal):
    with subprocess.Popen(["yes", "F,0,1,2"], stdout=subprocess.PIPE) as rows:
        assert "over the limit of 64 MiB" in refusal("tidy", "-", stdin=rows.stdout)
        rows.kill()


def test_an_endless_file_is_no_text_to_encode(refusal):
    assert refusal("encode", "3", "/dev/zero").startswith("/dev/zero:1:")


@pytest.mark.parametrize(
    "start, part, size, cause",
    [
        (HEADER, "F,0,1,2\n", 63, "200002: .*200,000"),
        (HEADER, "P,0,1,2\n", 63, "1002: .*1,000"),
        (HEADER + "F,", "x", 63, "over the limit of 4 KiB"),
        (HEADER + 'F,"', "\n", 63, "not closed within 4 KiB"),
        (HEADER + "F,0,1,2", ",", 63, "16,384 columns"),
        ("", "1", 63, "over the limit of 30×30"),
        ("", "12\n", 63, "31: .*over the limit of 30×30"),
        ("", "1 3\nBYK\n", 17, "over the limit of 16 MiB"),
        ("Fivefold,lines,1\n", "\n", 17, "over the limit of 16 MiB"),
        ("", "\n", 63, "The file is empty"),
        ("", 'a","xxxxxxxxxxxxxxxxxxxx\n', 20, "This is not a game"),
        ("", '",x,"a\n', 20, "This is not a game"),
        ("", "a," * 16000 + "\n", 40, "This is not a game"),
        ("Lat,Lon\n", "1,2\n", 2, "200002: .*200,000"),
        ("<gpx>\n", '<wpt lat="1" lon="2"/>\n', 8, "200002: .*200,000"),
        ("<kml>", "<Folder>", 20, "limit of 256 levels"),
        ("<kml><Placemark><name>", "x", 20, "limit of 4 KiB"),
        ("<kml ", 'a="" ', 20, "too many attributes"),
        ('{"a":', "[", 20, "limit of 256 levels"),
    ],
    ids=lambda value: ascii(value)[:20],
)
def test_a_file_is_refused(refusal, tmp_path, start, part, size, cause):
    (tmp_path / "big").write_text(start + part * (size * MIB // len(part)))
    assert re.search(cause, refusal("tidy", "big", cwd=tmp_path))
    (tmp_path / "big").unlink()


@pytest.mark.parametrize("title", ["Notes " * 20 + "\n", 'a","xxxxxxxxxxxxxxxxxxxx\n'])
def test_too_much_text_above_a_header(refusal, tmp_path, title):
    n_lines = 5 * MIB // len(title)
    (tmp_path / "big").write_text("Title\n" * 1000 + title * n_lines + HEADER)
    assert refusal("tidy", "big", cwd=tmp_path) == (
        f"big:{n_lines + 1001}: The text above this header is over the limit of 4 MiB.\n"
    )


def test_nothing_is_written_that_could_not_be_read_again(refusal, tmp_path):
    """These ids take half as much room again in UTF-8 as in UTF-16."""
    (tmp_path / "big").write_text(("F," + "€" * 1300 + ",1,2\n") * 17_500, encoding="utf-16")
    assert "over the limit of 64 MiB" in refusal("tidy", "big", cwd=tmp_path)
    (tmp_path / "big").unlink()


def test_an_entity_bomb(refusal):
    entities = "".join(f'<!ENTITY e{i + 1} "{f"&e{i};" * 10}">' for i in range(12))
    text = f'<!DOCTYPE kml [<!ENTITY e0 "x">{entities}]><kml><name>&e12;</name></kml>'
    assert "declares entities" in refusal("tidy", "-", input=text)


def test_a_zip_bomb(refusal, tmp_path):
    size = 65 * MIB
    data = make_zip({"doc.kml": b" " * size})
    (tmp_path / "honest").write_bytes(data)
    (tmp_path / "lying").write_bytes(data.replace(size.to_bytes(4, "little"), b"\1\1\0\0"))
    assert "Unpacked, the file is over the limit" in refusal("tidy", "honest", cwd=tmp_path)
    assert "damaged" in refusal("tidy", "lying", cwd=tmp_path)


def test_a_long_line_is_never_held_as_a_tree(refusal):
    text = '{"type": "LineString", "coordinates": [' + "[1,2]," * (10 * MIB) + "[1,2]]}"
    assert "It holds: 1 line." in refusal("tidy", "-", input=text)


@pytest.mark.parametrize(
    "element", ["<a{}/>", '<a xmlns:a="{}" xmlns:b="b" xmlns:c="c" b="xxxxxxxxxxxxxxxxxxxx">']
)
def test_xml_with_too_many_names(refusal, element):
    text = "<kml>" + "".join(element.format(i) for i in range(30_000))
    assert "too many namespaces or kinds" in refusal("tidy", "-", input=text)
