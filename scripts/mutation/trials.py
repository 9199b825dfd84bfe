"""The two trials of a mutant: the rulebook scenarios, and seeded random games. Each runs in a forked process."""

import sys
import time
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from hashlib import sha256
from itertools import count
from pathlib import Path

import pytest

from mutation.forking import allow
from mutation.probes import take_reached

_PYTEST = ("-x", "-q", "-o", "addopts=", "-p", "no:cacheprovider", "--assert=plain", "--basetemp=.scratch")
_LONGEST_GAME = 5_000
"""A game is cut short after so many choices."""
_GAME_SECONDS = 10


@dataclass
class Survey:
    """A pytest plugin that notes what the unmutated scenarios do."""

    reached: dict[str, set[str]] = field(default_factory=dict)
    """For each test, the mutants whose code it runs."""
    slowest: float = 0
    modules: list[str] = field(default_factory=list)
    _began: float = 0

    def pytest_runtest_logstart(self) -> None:
        take_reached()
        self._began = time.process_time()

    def pytest_runtest_logfinish(self, nodeid: str) -> None:
        self.reached[nodeid] = take_reached()
        self.slowest = max(self.slowest, time.process_time() - self._began)


@dataclass
class _Hunt:
    """A pytest plugin that begins with the tests that run a mutant's code, and gives each test a time limit.

    The other tests run too, since they may use what was computed on import or cached.
    """

    survey: Survey
    mutant: str

    def pytest_collection_modifyitems(self, items: list[pytest.Item]) -> None:
        items.sort(key=lambda item: self.mutant not in self.survey.reached.get(item.nodeid, ()))

    def pytest_runtest_logstart(self) -> None:
        allow(2 + 3 * self.survey.slowest)


def survey_tests(tests: Sequence[Path]) -> Survey:
    survey = Survey()
    if pytest.main([*_PYTEST, "--tb=short", *map(str, tests)], [survey]) != pytest.ExitCode.OK:
        sys.stdout.flush()
        raise SystemExit
    survey.modules = list(sys.modules)
    return survey


def tests_pass(tests: Sequence[Path], survey: Survey, mutant: str) -> bool:
    return pytest.main([*_PYTEST, "--tb=no", *map(str, tests)], [_Hunt(survey, mutant)]) == pytest.ExitCode.OK


@dataclass
class Game:
    digest: str
    """Of the seats asked, the options offered, the events and the final state."""
    choices: int
    reached: set[str]


def record_games(name: str, choices: int) -> list[Game]:
    """As many games as it takes to make so many choices."""
    games, played = list[Game](), _games(name)
    while choices > 0:
        games.append(next(played))
        choices -= games[-1].choices + 1
    return games


def plays_the_same(name: str, games: Sequence[Game]) -> bool:
    return all(before.digest == after.digest for before, after in zip(games, _games(name), strict=False))


def _games(name: str) -> Iterator[Game]:
    # Imported here, so that they come from the temporary copy, and with the mutant in place.
    from tabletop.engine.chance import Chance
    from tabletop.games import rules_of
    from tests.conformance.checks import started

    rules = rules_of(name)
    take_reached()  # That a line ran on import does not show that any game used what it declares.
    for seed in count():
        allow(_GAME_SECONDS)
        playout, chance = started(rules, seed).playout(), Chance.seeded(seed, 1)
        asked = list[object]()
        while (decision := playout.decision) is not None and len(asked) < _LONGEST_GAME:
            asked.append((decision.seat, [option.id for option in decision.options], len(playout.state.trace.events)))
            playout.choose(chance.pick(decision.options))
        story = repr((asked, playout.state.trace.events, playout.state.model_dump_json()))
        yield Game(sha256(story.encode()).hexdigest(), len(asked), take_reached())
