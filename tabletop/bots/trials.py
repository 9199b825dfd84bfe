"""Testing a deck in simulated games, which other processes play a few at a time."""

import asyncio
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from math import sqrt
from time import monotonic
from typing import Any, NamedTuple
from weakref import WeakKeyDictionary

from tabletop.bots.simulation import simulate
from tabletop.bots.workers import Worker, every_core
from tabletop.engine.chance import Chance
from tabletop.engine.decks import AnyCollection, Deck, Kit, Matchup
from tabletop.engine.errors import TabletopError
from tabletop.engine.options import read_options
from tabletop.engine.text import text
from tabletop.games import rules_of

GAMES = 300
"""About as many as a test plays, which puts its result within six points either way."""
BOT = "greedy"
_Z = 1.96
_BATCH_SECONDS = 0.25
_OVERDUE = 60.0
"""A batch that takes so many seconds is given up. Only a loop among a player's own cards could."""


@dataclass
class Score:
    games: int = 0
    wins: int = 0
    draws: int = 0

    @classmethod
    def total(cls, scores: Iterable["Score"]) -> "Score":
        return cls(*map(sum, zip(*((one.games, one.wins, one.draws) for one in scores), strict=True)))

    @property
    def share(self) -> float:
        """Of the games that were won. A draw is not."""
        return self.wins / self.games if self.games else 0.0

    @property
    def interval(self) -> tuple[float, float]:
        """Wilson's, at 95%. It stays honest for few games, and for a deck that wins them all or none."""
        if not self.games:
            return 0.0, 1.0
        middle, scale = self.wins + _Z**2 / 2, self.games + _Z**2
        reach = _Z * sqrt(self.wins * (1 - self.share) + _Z**2 / 4)
        return max(0.0, (middle - reach) / scale), min(1.0, (middle + reach) / scale)


class Batch(NamedTuple):
    """Games, as they go down the pipe. Each depends on the seed and its number alone."""

    game: str
    decks: Sequence[Deck]
    matchups: Sequence[Matchup]
    own: Mapping[str, Mapping[str, Any]]
    """As they are written."""
    seed: int
    numbers: range
    seconds: float = _BATCH_SECONDS

    def places(self, number: int) -> tuple[int, int]:
        """Which deck plays a game, and in which matchup. Both go round, so a test is even whenever it is stopped."""
        deal, deck = divmod(number, len(self.decks))
        return deck, deal % len(self.matchups)

    def run(self) -> list[Score]:
        """The first of the games, and as many more as there is time for."""
        rules, began, played = rules_of(self.game), monotonic(), []
        model = None if rules.collection is None else rules.collection.own_type
        own = {} if model is None else {key: model.model_validate(card) for key, card in self.own.items()}
        for number in self.numbers:
            deck, matchup = self.places(number)
            decks = [self.decks[deck], *self.matchups[matchup].rivals]
            options = read_options(rules.options, self.matchups[matchup].options, len(decks))
            seed = Chance.seeded(self.seed, number // len(self.decks)).bits()
            (tally,) = simulate(rules, options, [BOT] * len(decks), 1, seed, kit=Kit(decks, own))
            played.append(Score(1, tally.wins[0], tally.draws))
            if monotonic() - began > self.seconds:
                break
        return played


class Trial:
    def __init__(
        self, collection: AnyCollection, deck: Deck, own: Mapping[str, Any], packs: Sequence[str], seed: int
    ) -> None:
        """`deck` is legal, and `packs` are those that its player has."""
        self.deck, self.matchups = deck, collection.matchups(deck, packs)
        yardstick = collection.yardstick(deck)
        self.yardstick = None if yardstick is None or yardstick.cards == deck.cards else yardstick
        decks = [deck] if self.yardstick is None else [deck, self.yardstick]
        self._batch = Batch(collection.game, decks, self.matchups, _own_cards(deck, own), seed, range(0))
        self._scores = [[Score() for _ in self.matchups] for _ in decks]
        self.played = self.planned = 0
        """The games of both decks."""
        self.extend()

    @property
    def scores(self) -> Sequence[Score]:
        """One for each matchup."""
        return self._scores[0]

    @property
    def score(self) -> Score:
        return Score.total(self.scores)

    @property
    def yardstick_score(self) -> Score | None:
        return None if self.yardstick is None else Score.total(self._scores[1])

    def extend(self) -> None:
        self.planned += -(-GAMES // len(self.matchups)) * len(self.matchups) * len(self._scores)

    def next_batch(self) -> Batch:
        return self._batch._replace(numbers=range(self.played, self.planned))

    def record(self, games: Iterable[Score]) -> None:
        for game in games:
            deck, matchup = self._batch.places(self.played)
            self._scores[deck][matchup] = Score.total([self._scores[deck][matchup], game])
            self.played += 1


def _own_cards(deck: Deck, own: Mapping[str, Any]) -> dict[str, Mapping[str, Any]]:
    """Those of the deck, and those that they name."""
    keys = [key for key in deck.cards if key in own]
    for key in keys:
        keys += [named for named in own[key].mentions() if named in own and named not in keys]
    return {key: own[key].written for key in keys}


@dataclass
class _Crew:
    """The workers that all the tests of one event loop share. They leave half the cores to the screens and the bots."""

    turns: asyncio.Semaphore = field(default_factory=lambda: asyncio.Semaphore(max(1, every_core() // 2)))
    idle: list[Worker] = field(default_factory=list)
    tests: int = 0

    async def play(self, batch: Batch) -> list[Score]:
        async with self.turns:
            try:
                worker, played = self.idle.pop() if self.idle else Worker(), None
            except OSError:
                raise TabletopError(text("builder.test.no-process")) from None
            try:
                played = await asyncio.wait_for(asyncio.to_thread(worker.ask, batch), _OVERDUE)
            except TimeoutError:
                pass
            finally:
                if played is None:
                    worker.stop()
                else:
                    self.idle.append(worker)
        if played is None:
            raise TabletopError(text("builder.test.failed"))
        return played


_crews: WeakKeyDictionary[asyncio.AbstractEventLoop, _Crew] = WeakKeyDictionary()


async def run_trial(trial: Trial, progressed: Callable[[], object]) -> None:
    """Play the planned games, in turn with any other test. Cancel it to stop. Raises `TabletopError` if it cannot."""
    crew = _crews.setdefault(asyncio.get_running_loop(), _Crew())
    crew.tests += 1
    try:
        while trial.played < trial.planned:
            trial.record(await crew.play(trial.next_batch()))
            progressed()
    finally:
        crew.tests -= 1
        while crew.idle and not crew.tests:
            crew.idle.pop().stop()
