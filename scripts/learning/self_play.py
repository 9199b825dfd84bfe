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
from tabletop.engine.state import State
from tabletop.games import rules_of
from tabletop.games.supremacy.state import Match

_VARIANTS: Mapping[str, Sequence[Mapping[str, object]]] = {
    "duelo": [{}] * 6 + [{"summoning-sickness": True}] * 3 + [{"any-effect": True}],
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
_HEAD_STARTS: Mapping[str, Sequence[int]] = {"supremacy": (-10, -5, 0, 5, 10)}
"""A match is dear, and the score hardly bears on how it is played. So each also counts with these added to the lead."""


class Sight(NamedTuple):
    features: Features
    strayed: bool
    """Somebody made a move at random since the turn before, whose position is not to blame for what follows."""


class Course(NamedTuple):
    """One game, from one seat."""

    seed: int
    sights: list[Sight]
    result: float
    head_start: int = 0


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
    sights = {(seat, lead): list[Sight]() for seat in seats for lead in _HEAD_STARTS.get(game, [0])}
    turn, strayed, decisions = 0, False, 0
    for _ in range(MOST_CHOICES):
        if (decision := playout.decision) is None:
            break
        if state.turn > turn:
            for (seat, lead), seen in sights.items():
                found = _features(rules, state, seat, lead)
                seen.append(Sight({intern(name): value for name, value in found.items()}, strayed))  # To save memory.
            turn, strayed = state.turn, False
        option = decision.options[0]
        if decision.options[1:]:
            option, decisions = rules.play_out(state, decision, chance), decisions + 1
            if turn and chance.below(1000) < 1000 * straying * turn / (decisions + turn):
                listed = rules.shortlist(rules.view(state, eyes_of(decision.seat)), decision)
                stray = chance.pick(listed if listed[1:] and chance.below(2) else decision.options)
                option, strayed = stray, strayed or stray is not option
        playout.choose(option)
    finished = sights.items() if state.outcome is not None else ()
    return [Course(seed, seen, _result(rules, state, seat, lead), lead) for (seat, lead), seen in finished]


def _features(rules: AnyRules, state: State, seat: int, head_start: int) -> Features:
    if not (head_start and isinstance(state, Match)):
        return rules.features(state, seat)
    side = state.sides[seat if head_start > 0 else 1 - seat]
    side.points += abs(head_start)
    features = rules.features(state, seat)
    side.points -= abs(head_start)
    return features


def _result(rules: AnyRules, state: State, seat: int, head_start: int) -> float:
    if not (head_start and isinstance(state, Match)):
        return rules.appraise(state, seat)
    lead = state.sides[seat].points + head_start - state.sides[1 - seat].points
    return float(lead > 0) if lead else 0.5


def courses(game: str, seeds: range, cores: int, straying: float = 0.0) -> Iterator[Course]:
    one = partial(play, game, straying)
    if cores == 1:
        yield from (course for seed in seeds for course in one(seed))
    else:
        with get_context("spawn").Pool(cores) as pool:
            yield from (course for played in pool.imap(one, seeds, chunksize=10) for course in played)
