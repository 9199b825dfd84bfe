"""Who is ahead as a turn begins, for the search. `python -m scripts.fit awardnt 3000` fits the weights."""

from math import log

from tabletop.engine.evaluation import Features, two_sided, two_sided_chance
from tabletop.games.awardnt.cards.constants import CannotAttack
from tabletop.games.awardnt.rules.figures import card_figures, creatures, summed
from tabletop.games.awardnt.state import Match
from tabletop.games.awardnt.terms import ACTIONS, SIDES

WEIGHTS = {
    "moving first": 1.71,
    "own library": 1.18,
    "own empty library": 0.86,
    "own threat": 2.88,
    "own lethal threat": -0.07,
    "own lasting power": -0.07,
    "own lasting toughness": 0.18,
    "own lasting abilities": 0.1,
    "own defenders": 0.09,
    "own hand": 0.0,
    "own lasting hand": 0.3,
    "their library": -1.71,
    "their empty library": 0.95,
    "their threat": -2.55,
    "their lethal threat": -0.05,
    "their lasting power": 0.05,
    "their lasting toughness": -0.16,
    "their lasting abilities": -0.04,
    "their defenders": -0.2,
    "their hand": 0.09,
    "their lasting hand": -0.31,
}
_LONG_LIBRARY, _FULL_HAND = 12, 6


def _features_of(state: Match, seat: int) -> Features:
    """A lasting feature counts for less as the shorter library runs out."""
    side, enemy_library = state.players[seat], len(state.players[1 - seat].library)
    figures = {spot: summed(card_figures(state, spot)) for spot in creatures(state, SIDES[seat])}
    attacks = sorted(power for spot, (power, _) in figures.items() if CannotAttack not in state.top(spot).traits)
    threat, hand = sum(attacks[-ACTIONS:]), min(len(side.hand), _FULL_HAND)
    time_left = min(enemy_library, len(side.library), _LONG_LIBRARY) / _LONG_LIBRARY
    return {
        "library": log(1 + len(side.library)),
        "empty library": not side.library,
        "threat": min(1, threat / (1 + enemy_library)),
        "lethal threat": threat >= enemy_library,
        "lasting power": sum(attacks) * time_left,
        "lasting toughness": sum(toughness for _, toughness in figures.values()) * time_left,
        "lasting abilities": sum(state.top(spot).lasting_abilities for spot in figures) * time_left,
        "defenders": sum(not state.piles[spot].tapped for spot in figures),
        "hand": hand,
        "lasting hand": hand * time_left,
    }


def features(state: Match) -> Features:
    return two_sided(_features_of(state, state.active), _features_of(state, 1 - state.active))


def chance_of_winning(state: Match, seat: int) -> float:
    return two_sided_chance(WEIGHTS, features(state), is_active=seat == state.active)
