"""Who is ahead as a turn begins, for the search. `tests/benchmarks/awardnt_prospects.py` fits the weights."""

from math import log, tanh

from tabletop.games.awardnt.cards.constants import CannotAttack
from tabletop.games.awardnt.rules.figures import card_figures, creatures
from tabletop.games.awardnt.state import Match
from tabletop.games.awardnt.terms import SIDES

_WEIGHTS = (
    1.71,
    1.18,
    0.86,
    2.88,
    -0.07,
    -0.07,
    0.18,
    0.1,
    0.09,
    0.0,
    0.3,
    -1.71,
    0.95,
    -2.55,
    -0.05,
    0.05,
    -0.16,
    -0.04,
    -0.2,
    0.09,
    -0.31,
)


def _strengths(state: Match, seat: int) -> list[float]:
    side, target = state.players[seat], len(state.players[1 - seat].library)
    blows, toughness, abilities, defenders = [], 0, 0, 0
    for spot in creatures(state, SIDES[seat]):
        figures, top = card_figures(state, spot), state.top(spot)
        blows.append(0 if CannotAttack in top.traits else max(0, sum(card[0] for card in figures)))
        toughness += sum(card[1] for card in figures)
        abilities += top.lasting_abilities
        defenders += not state.piles[spot].tapped
    threat, time = sum(sorted(blows)[-2:]), min(target, len(side.library), 12) / 12
    return [
        log(1 + len(side.library)),
        not side.library,
        min(1, threat / (1 + target)),
        threat >= target,
        sum(blows) * time,
        toughness * time,
        abilities * time,
        defenders,
        min(len(side.hand), 6),
        min(len(side.hand), 6) * time,
    ]


def features(state: Match) -> list[float]:
    """The active player's, and then the other's."""
    return [1, *_strengths(state, state.active), *_strengths(state, 1 - state.active)]


def prospects(state: Match, seat: int) -> float:
    """The chance that `seat` wins."""
    lead = tanh(sum(weight * feature for weight, feature in zip(_WEIGHTS, features(state), strict=True)) / 2)
    return (1 + (lead if seat == state.active else -lead)) / 2
