import os
import re
import subprocess

import pytest

LANGUAGES = ["de", "he"]


@pytest.fixture(scope="module")
def template(root, tmp_path_factory):
    """The messages of today's source, with the keywords of Meson's preset that it uses."""
    path = tmp_path_factory.mktemp("po") / "fivefold.pot"
    options = ["--from-code=UTF-8", "-k_", "-kN_", "-kC_:1c,2", "-kNC_:1c,2"]
    subprocess.run(["xgettext", *options, "-f", "po/POTFILES", "-o", path], cwd=root, check=True)
    return path


def test_potfiles_is_complete(root):
    marked = re.compile(r'\b(N?C?_|ngettext) ?\(|translatable="yes"')
    sources = [*root.glob("src/**/*.[ch]"), *root.glob("ui/*.ui")]
    expected = [*(f for f in sources if marked.search(f.read_text())), *root.glob("data/*.in.in")]
    listed = (root / "po/POTFILES").read_text().split()
    assert sorted(listed) == sorted(str(file.relative_to(root)) for file in expected)


def test_every_translation_is_built(root):
    assert (root / "po/LINGUAS").read_text().split() == LANGUAGES
    assert sorted(file.stem for file in root.glob("po/*.po")) == LANGUAGES


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_translation_is_complete_and_says_who_made_it(root, template, language):
    path = root / f"po/{language}.po"
    subprocess.run(["msgfmt", "--check", "-o", os.devnull, path], check=True)
    comparison = subprocess.run(["msgcmp", path, template], capture_output=True, text=True)
    assert (comparison.returncode, comparison.stderr) == (0, "")
    assert "Last-Translator: Model-translated" in path.read_text()


def test_what_programs_read_is_not_translated(cli, make_locale, root):
    env = {**make_locale("de_DE"), "FIVEFOLD_LOCALE_DIR": os.environ["FIVEFOLD_BUILD"] + "/po"}
    game = root / "data/examples/spiral.csv"
    start = ["--start", "2025-06-01T12:00:00Z"]
    route = ["route", "--greedy"]
    for command in ["tidy"], route, [*route, "--plan", "-"], [*route, "--kml", "-", *start]:
        assert cli(*command, game, env=env).stdout == cli(*command, game).stdout
    assert cli("--help", env=env).stdout.count("Befehl") > 0
