"""Rules of the source tree."""

import graphlib
import json
import os
import re
import subprocess
from pathlib import Path
from xml.etree import ElementTree

LAYERS = "base cipher geo engine games catalog cli sound imagery widgets pages app examples".split()


def test_a_folder_uses_only_those_below_it(root):
    for file in root.glob("src/**/*.[ch]"):
        own = LAYERS.index(file.relative_to(root).parts[1])
        for used in re.findall(r'#include "(\w+)/', file.read_text()):
            assert LAYERS.index(used) <= own, f"{file} uses {used}"


def test_no_files_include_each_other(root):
    """A source, its header and any private header count as one file."""

    def get_module(path):
        return re.sub(r"(-private)?\.[ch]$", "", path)

    graph = {}
    for file in root.glob("src/**/*.[ch]"):
        module = get_module(str(file.relative_to(root / "src")))
        included = re.findall(r'#include "(.+)"', file.read_text())
        graph.setdefault(module, set()).update({*map(get_module, included)} - {module})

    assert "engine/ff-game" in graph["engine/ff-format"]
    graphlib.TopologicalSorter(graph).prepare()  # raises CycleError, which names the files


def test_no_header_is_private_to_several_files(root):
    """Files that share a struct depend on each other, although their includes do not show it."""
    assert not list(root.glob("src/**/*-private.h"))


def test_only_the_tables_know_the_games(root):
    for file in root.glob("src/**/*.[ch]"):
        used = set(re.findall(r'#include "(?:games|pages)/(\w+)/', file.read_text()))
        _, layer, game, *_ = file.relative_to(root).parts
        if file.name != "ff-pages.c" and layer not in ("catalog", "cli"):
            assert used <= {game}, f"{file} uses {used}"


def test_no_macro_repeats_a_call_whose_result_changes(root):
    """MIN, MAX, CLAMP and ABS evaluate an argument again after comparing it. If that reads a clock,
    a cancellable or a generator, MAX(x, 0) can be negative."""
    changing = re.compile(r"g_get_\w+_time|g_cancellable_\w+|g_atomic_\w+|g_rand\w+|ff_random_next")
    sources = {file: file.read_text() for file in root.glob("src/**/*.[ch]")}

    def find_calls(file, code):
        """A name without the prefix of a library is local to its file."""
        names = re.findall(r"(\w+) \(", code)
        return {(name, None if re.match("ff_|g_", name) else file) for name in names}

    callees = {}
    for file, text in sources.items():
        for head, body in re.findall(r"^(\w+ \()[^;{]*^{(.*?)^}", text, re.M | re.S):
            callees[find_calls(file, head).pop()] = find_calls(file, body)

    unstable = {call for calls in callees.values() for call in calls if changing.fullmatch(call[0])}
    while callers := {name for name, calls in callees.items() if calls & unstable} - unstable:
        unstable |= callers
    assert ("ff_budget_get_spent", None) in unstable

    faults = []
    for file, text in sources.items():
        for macro in re.finditer(r"\b(MIN|MAX|CLAMP|ABS) \(", text):
            end, depth = macro.end(), 1
            while depth > 0:
                depth += {"(": 1, ")": -1}.get(text[end], 0)
                end += 1
            if find_calls(file, text[macro.end() : end]) & unstable:
                faults.append(f"{file.name}: {text[macro.start():end]}")
    assert not faults, "\n".join(faults)


def test_every_file_of_tests_is_run(root):
    listing = Path(os.environ["FIVEFOLD_BUILD"], "meson-info/intro-tests.json").read_text()
    names = {test["name"] for test in json.loads(listing)} | {"flatpak"}
    for file in [*root.glob("tests/**/test-*.c"), *root.glob("tests/**/test_*.py")]:
        path = file.relative_to(root / "tests")
        assert {
            str(path.with_suffix("")),
            str(path.parent),
        } & names, f"{path} is not in meson.build"


def test_the_command_line_does_not_link_gtk():
    libraries = subprocess.check_output(["ldd", os.environ["FIVEFOLD_CLI"]], text=True)
    assert "libgio" in libraries and "libgtk" not in libraries


def test_the_examples_are_clean_and_can_be_won(root, cli):
    examples = list(root.glob("data/examples/*.csv"))
    assert len(examples) == 3
    for example in examples:
        assert cli("tidy", example).stdout == example.read_text()
        assert 10 < float(cli("route", example).stdout.split()[-1]) < 60


def test_keys_are_bound_only_where_the_shortcuts_window_finds_them(root):
    binding = re.compile(r"GtkShortcut|_shortcut_new|_add_binding|_set_accels")
    for file in [*root.glob("src/**/*.c"), *root.glob("ui/*.ui")]:
        for statement in file.read_text().split(";"):
            if binding.search(statement) and file.name != "ff-keys.c":
                assert "GDK_KEY_Escape" in statement, f"{file}: {statement}"


def test_a_menu_shows_only_keys_that_are_bound(root):
    source = "".join(file.read_text() for file in root.glob("src/**/*.c"))
    n_shown = 0
    for file in root.glob("ui/*.ui"):
        for item in ElementTree.parse(file).iter("item"):
            fields = {field.get("name"): field.text for field in item}
            if "accel" in fields:
                n_shown += 1
                name = fields["action"].split(".")[1]
                assert re.search(rf'"{fields["accel"]}(\|\S+)?", "\w+\.{name}"', source), fields
    assert n_shown > 0
