import functools
import os
import subprocess
from pathlib import Path

import pytest

from support import corpus


@pytest.fixture(scope="session")
def root():
    return Path(__file__).resolve().parent.parent


@pytest.fixture
def cli(tmp_path):
    """Runs fivefold-cli in the test's own folder, and checks its status."""

    def run(*args, status=0, env=None, **options):
        options.setdefault("stdout", subprocess.PIPE)
        done = subprocess.run(
            [os.environ["FIVEFOLD_CLI"], *args],
            cwd=tmp_path,
            env={**os.environ, "XDG_STATE_HOME": str(tmp_path / "state"), **(env or {})},
            stderr=subprocess.PIPE,
            encoding="utf-8",
            **options,
        )
        assert done.returncode == status, done.stderr
        assert "Sanitizer" not in done.stderr and "runtime error" not in done.stderr
        return done

    return run


@pytest.fixture(scope="session")
def make_locale(tmp_path_factory):
    """Gives the environment of a locale such as de_DE, which need not be installed."""
    folder = tmp_path_factory.mktemp("locales")

    @functools.cache
    def make(name):
        subprocess.run(
            ["localedef", "-i", name, "-f", "UTF-8", folder / f"{name}.UTF-8"], check=True
        )
        return {"LOCPATH": str(folder), "LC_ALL": f"{name}.UTF-8"}

    return make


@pytest.fixture(scope="session")
def german(make_locale):
    """The environment of a locale that writes 1,5, with English messages."""
    env = {**make_locale("de_DE"), "LANGUAGE": "en"}
    assert subprocess.check_output(["locale", "decimal_point"], env=env) == b",\n"
    return env


@pytest.fixture
def corpus_folder():
    if corpus.FOLDER is None:
        pytest.skip(corpus.ABSENT)
    return corpus.FOLDER
