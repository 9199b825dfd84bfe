"""Who is winning as a turn begins: a logistic, fitted to simulated games by `tests.benchmarks.rise_prospects`."""

from math import sqrt, tanh
from operator import mul

from tabletop.games.rise.rules.board import board
from tabletop.games.rise.state import Rise

_WEIGHTS = (
    1.34,
    *(0.95, 0.06, 0.9, 0.77, 0.34, 0.64, 0.39, 0.91, 0.43, 0.15, 0.16, 0.36, 0.45, 0.7),
    *(-1.03, -0.81, -1.0, -0.73, -0.29, -0.54, -0.34, -0.55, -0.37, -0.2, -0.2, -0.15, -0.47, -0.39),
)
"""For moving first, for each of the active player's features, and for each of the other's."""


def _standing(state: Rise, seat: int) -> list[float]:
    side, living = state.players[seat], state.players[seat].living
    held = [state.printed(id) for id in side.hand]
    levels = sum(card.type == "level" for card in held)
    attack = defence = bodies = evasive = support = 0.0
    for card in board(state).values():
        if card.seat != seat:
            continue
        if "fighter" not in card.sorts:
            support += max(1, card.worn.points)
        elif "block" not in card.bans:
            attack += card.attack * (1 if "creature" in card.sorts else 0.5)
            defence += card.defence
            bodies += 1
            evasive += card.attack * ("flight" in card.marks or "shadow" in card.marks)
            support += 0.5 * bool(card.worn.actions or card.worn.always or card.worn.active)
    life = sum(one.life for one in side.summoners)
    their_life = sum(one.life for one in state.players[1 - seat].summoners)
    return [
        sqrt(life),
        len(living),
        sqrt(sum(one.level for one in living)),
        min(5, max(one.level for one in living)),
        sqrt(len(held) - levels),
        sqrt(levels),
        sqrt(side.coins + side.ether / 3),
        sqrt(min(len(side.library), 12)) - side.missed,
        attack / 4,
        defence / 4,
        sqrt(bodies),
        evasive / 4,
        support / 4,
        min(1.5, attack / their_life),
    ]


def features(state: Rise) -> list[float]:
    return [1.0, *_standing(state, state.active), *_standing(state, state.defender)]


def prospects(state: Rise, seat: int) -> float:
    """From 0 to 1, for a game that is not over."""
    lead = sum(map(mul, _WEIGHTS, features(state)))
    return (1 + tanh(lead / 2 if seat == state.active else -lead / 2)) / 2
