"""Who is winning as a turn begins: a logistic, fitted to simulated games by `scripts/fit.py`."""

from math import exp, sqrt

from tabletop.engine.evaluation import Features, log_odds, two_sided
from tabletop.games.rise.rules.board import board
from tabletop.games.rise.state import Rise
from tabletop.games.rise.terms import round_from

WEIGHTS = {
    "moving first": 1.34,
    "own life": 0.95,
    "own Summoners alive": 0.06,
    "own levels": 0.9,
    "own highest level": 0.77,
    "own cards in hand": 0.34,
    "own Levels in hand": 0.64,
    "own coins and Ether": 0.39,
    "own library": 0.91,
    "own attack": 0.43,
    "own defence": 0.15,
    "own fighters": 0.16,
    "own evasive attack": 0.36,
    "own support": 0.45,
    "own attack against life": 0.7,
    "their life": -1.03,
    "their Summoners alive": -0.81,
    "their levels": -1.0,
    "their highest level": -0.73,
    "their cards in hand": -0.29,
    "their Levels in hand": -0.54,
    "their coins and Ether": -0.34,
    "their library": -0.55,
    "their attack": -0.37,
    "their defence": -0.2,
    "their fighters": -0.2,
    "their evasive attack": -0.15,
    "their support": -0.47,
    "their attack against life": -0.39,
}
_HOPELESS = 50.0
"""Log odds beyond which nothing is told apart, so that none overflows."""


def _features_of(state: Rise, seat: int, rival: int) -> Features:
    side, living = state.players[seat], state.players[seat].living
    held = [state.printed(id) for id in side.hand]
    levels = sum(card.type == "level" for card in held)
    attack = defence = fighters = evasive = support = 0.0
    for card in board(state).values():
        if card.seat != seat:
            continue
        if "fighter" not in card.sorts:
            support += max(1, card.acts_as.points)
        elif "block" not in card.bans:
            attack += card.attack * (1 if "creature" in card.sorts else 0.5)
            defence += card.defence
            fighters += 1
            evasive += card.attack * ("flight" in card.marks or "shadow" in card.marks)
            support += 0.5 * bool(card.acts_as.actions or card.acts_as.always or card.acts_as.active)
    life = sum(one.life for one in side.summoners)
    their_life = sum(one.life for one in state.players[rival].summoners)
    return {
        "life": sqrt(life),
        "Summoners alive": len(living),
        "levels": sqrt(sum(one.level for one in living)),
        "highest level": min(5, max(one.level for one in living)),
        "cards in hand": sqrt(len(held) - levels),
        "Levels in hand": sqrt(levels),
        "coins and Ether": sqrt(side.coins + side.ether / 3),
        "library": sqrt(min(len(side.library), 12)) - side.missed,
        "attack": attack / 4,
        "defence": defence / 4,
        "fighters": sqrt(fighters),
        "evasive attack": evasive / 4,
        "support": support / 4,
        "attack against life": min(1.5, attack / their_life),
    }


def _duel(state: Rise, first: int, second: int) -> Features:
    return two_sided(_features_of(state, first, second), _features_of(state, second, first))


def features(state: Rise) -> Features:
    return _duel(state, state.active, state.after(state.active))


def chance_of_winning(state: Rise, seat: int) -> float:
    """Each opponent is weighed as in a game for two, and the odds against the player add up."""
    if state.players[seat].has_left:
        return 0.0
    order, odds_against = round_from(state.active, len(state.players)), 0.0
    for rival in state.opponents(seat):
        first, second = sorted((seat, rival), key=order.index)
        lead = log_odds(WEIGHTS, _duel(state, first, second))
        odds_against += exp(min(_HOPELESS, -lead if first == seat else lead))
    return 1 / (1 + odds_against)
