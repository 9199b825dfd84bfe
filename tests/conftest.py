import gc
import io
import os
import sys

import pytest
from hypothesis import HealthCheck, settings

from tabletop import cli

gc.set_threshold(20_000, 20, 20)  # Textual makes many short-lived objects.
settings.register_profile(
    "seeded", derandomize=True, database=None, deadline=None, max_examples=40, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")
pytest.register_assert_rewrite(
    "tests.corpus.opening", "tests.scenario", "tests.conformance.checks", "tests.ui.driving", "tests.terminal"
)


@pytest.hookimpl(optionalhook=True)  # Mutation testing runs without xdist.
def pytest_xdist_auto_num_workers():
    """One more than there are cores, as the tests with a terminal mostly wait."""
    return (os.cpu_count() or 1) + 1


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test reads or writes the user's own folders, or depends on their locale."""
    monkeypatch.setenv("TABLETOP_HOME", str(tmp_path / "home"))
    monkeypatch.setenv("LC_ALL", "C.UTF-8")
    monkeypatch.delenv("NO_COLOR", raising=False)
    monkeypatch.delenv("LANGUAGE", raising=False)
    return tmp_path / "home"


@pytest.fixture(autouse=True)
def seeded(monkeypatch):
    """A game that is started with no seed is the same every time."""
    monkeypatch.setattr("secrets.randbits", lambda _: 3)


@pytest.fixture
def run(capsys, monkeypatch):
    """Runs a command in this process, with `typed` lines as its input. Gives the exit status, stdout and stderr."""

    def run(*arguments, typed=()):
        monkeypatch.setattr(sys, "stdin", io.StringIO("".join(f"{line}\n" for line in typed)))
        return cli.run([str(argument) for argument in arguments]), *capsys.readouterr()

    return run
