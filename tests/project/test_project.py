"""Rules of the source tree, and of what is installed from it."""

import os
import re
import subprocess
from pathlib import Path

LAYERS = "base cipher geo engine games catalog cli widgets pages app examples".split()


def sources(root):
    return sorted([*root.glob("src/**/*.[ch]"), *root.glob("ui/*.ui")])


def test_potfiles_is_complete(root):
    marked = re.compile(r'\b(N?_|ngettext) ?\(|translatable="yes"')
    expected = [str(f.relative_to(root)) for f in sources(root) if marked.search(f.read_text())]
    assert sorted((root / "po/POTFILES").read_text().split()) == sorted(expected)


def test_a_folder_uses_only_those_below_it(root):
    for file in root.glob("src/**/*.[ch]"):
        own = LAYERS.index(file.relative_to(root).parts[1])
        for used in re.findall(r'#include "(\w+)/', file.read_text()):
            assert LAYERS.index(used) <= own, f"{file} uses {used}"


def test_only_the_two_tables_know_the_games(root):
    tables = [root / "src/catalog/ff-catalog.c", root / "src/app/ff-pages.c"]
    for file in root.glob("src/**/*.[ch]"):
        used = set(re.findall(r'#include "(?:games|pages)/(\w+)/', file.read_text()))
        if file not in tables and file.parent.name != "cli":
            assert used <= {file.parent.name}, f"{file} uses {used}"


def test_the_command_line_does_not_link_gtk():
    libraries = subprocess.check_output(["ldd", os.environ["FIVEFOLD_CLI"]], text=True)
    assert "libgio" in libraries and "libgtk" not in libraries


def test_the_examples_are_clean_and_can_be_won(root, cli):
    examples = list(root.glob("data/examples/*.csv"))
    assert len(examples) == 3
    for example in examples:
        assert cli("tidy", example).stdout == example.read_text()
        assert 10 < float(cli("route", example).stdout.split()[-1]) < 60


def test_both_programs_run_when_installed(tmp_path):
    install = ["meson", "install", "--no-rebuild", "--destdir", tmp_path]
    subprocess.run(install, cwd=os.environ["FIVEFOLD_BUILD"], check=True, capture_output=True)
    programs = sorted(tmp_path.glob("**/bin/*"))
    assert [Path(program).name for program in programs] == ["fivefold", "fivefold-cli"]
    for program in programs:
        assert subprocess.check_output([program, "--version"], cwd="/").startswith(b"fivefold")
