"""Simulated games, as each seat saw them whenever a turn began."""

from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from multiprocessing import get_context
from sys import intern
from typing import NamedTuple

from tabletop.bots.simulation import MOST_CHOICES
from tabletop.engine.chance import Chance
from tabletop.engine.evaluation import Features
from tabletop.engine.events import eyes_of
from tabletop.engine.options import DECKS, RANDOM, Options, deck_names, read_options
from tabletop.engine.playout import Playout
from tabletop.engine.rules import AnyRules
from tabletop.games import rules_of

_VARIANTS: Mapping[str, Sequence[Mapping[str, object]]] = {
    "duelo": [{}, {}, {"summoning-sickness": True}, {"summoning-sickness": True}, {"any-effect": True}],
    "awardnt": [{}, {}, {}, {"format": "sealed"}, {"tapped-defenders": True}],
    "supremacy": [{"length": "short"}, {"length": "short"}, {}],
    "champions": [
        {DECKS: [RANDOM] * seats, "villain": RANDOM, **more}
        for seats in (1, 1, 2, 2, 2, 2, 3, 4)
        for more in ({}, {}, {}, {"modular": RANDOM}, {"modular": RANDOM}, {"mode": "expert"})
    ]
    + [{"villain": RANDOM}] * 10
    + [{"villain": RANDOM, "mode": "expert"}, {"villain": RANDOM, "heroic": 1}] * 2,
}
"""The options that a game's weights are to serve, each as often as it is listed."""


class Sight(NamedTuple):
    features: Features
    strayed: bool
    """Somebody made a move at random since the turn before, whose position is not to blame for what follows."""


class Course(NamedTuple):
    """One game, from one seat."""

    seed: int
    sights: list[Sight]
    result: float


def _options(rules: AnyRules, chance: Chance) -> Options:
    options = read_options(rules.options, chance.pick(_VARIANTS.get(rules.name, [{}])))
    if rules.collection is not None and not rules.team and (seats := len(deck_names(rules.options, options))):
        options[DECKS] = [chance.pick(list(rules.collection.ready)) for _ in range(seats)]
    return options


def play(game: str, straying: float, seed: int) -> list[Course]:
    """Everyone plays as a search expects them to, but for a move at random in about that share of the turns."""
    rules, chance = rules_of(game), Chance.seeded(seed, 1)
    options = _options(rules, chance)
    state = rules.start(Chance.seeded(seed), options, rules.ready_kit(options))
    state.trace.is_heard = False
    playout, seats = Playout(rules, state), range(1 if rules.team else rules.seats(options))
    sights: list[list[Sight]] = [[] for _ in seats]
    turn, strayed, decisions = 0, False, 0
    for _ in range(MOST_CHOICES):
        if (decision := playout.decision) is None:
            break
        if state.turn > turn:
            for seat in seats:
                seen = {intern(name): value for name, value in rules.features(state, seat).items()}  # To save memory.
                sights[seat].append(Sight(seen, strayed))
            turn, strayed = state.turn, False
        option = decision.options[0]
        if decision.options[1:]:
            option, decisions = rules.play_out(state, decision, chance), decisions + 1
            if turn and chance.below(1000) < 1000 * straying * turn / (decisions + turn):
                listed = rules.shortlist(rules.view(state, eyes_of(decision.seat)), decision)
                stray = chance.pick(listed if listed[1:] and chance.below(2) else decision.options)
                option, strayed = stray, strayed or stray is not option
        playout.choose(option)
    return [Course(seed, sights[seat], rules.appraise(state, seat)) for seat in seats if state.outcome is not None]


def courses(game: str, seeds: range, cores: int, straying: float = 0.0) -> Iterator[Course]:
    one = partial(play, game, straying)
    if cores == 1:
        yield from (course for seed in seeds for course in one(seed))
    else:
        with get_context("spawn").Pool(cores) as pool:
            yield from (course for played in pool.imap(one, seeds, chunksize=10) for course in played)
