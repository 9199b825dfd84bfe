"""What the bots think things are worth, in points, and the chance of winning a match that is not over."""

from math import sqrt
from typing import NamedTuple

from tabletop.engine.evaluation import probability
from tabletop.games.supremacy.board.numbers import REWARD
from tabletop.games.supremacy.board.pitch import LENGTH, depth
from tabletop.games.supremacy.board.stages import Stage
from tabletop.games.supremacy.state import Match

GLORY_VALUE = 6.4  # With its likely Reward.
_CARD_VALUES = (0.7, 0.45, 0.3, 0.2, 0.1)  # Of the last card in a hand, the last but one, and so on.
_TURNS_IN_A_HALF = 27
_REWARD_ODDS = 0.7
_GATHERING_ODDS = 0.75  # The chance that the army whose turn it is gets a loose ball.


class Style(NamedTuple):
    """Greedy judges a position in one way, and the search in a finer one."""

    ball_values: tuple[float, ...]
    """Of having the ball, by the columns from the army's own in-goal."""
    expected_ruckers: int
    """The most defenders that it expects in a ruck, besides the tackler."""
    next_run_weight: float
    """For each column that the next runner will be able to gain."""


BALL_VALUES = (-0.8, -0.4, 0.0, 0.3, 0.6, 0.9, 1.3, 1.7, 2.1, 2.4, 2.7, 3.1, 4.0, 4.6, 5.0, 5.2, 5.2)
GREEDY_STYLE = Style(BALL_VALUES, expected_ruckers=3, next_run_weight=0)
SEARCH_STYLE = Style(BALL_VALUES, expected_ruckers=2, next_run_weight=0.15)


def hand_value(cards: int) -> float:
    return sum(_CARD_VALUES[min(index, len(_CARD_VALUES) - 1)] for index in range(cards))


def chance_of_winning(state: Match, seat: int) -> float:
    """The score, the ball and the cards in hand, against the time that is left to change them."""
    own, other, ball = state.sides[seat], state.sides[1 - seat], _ball_value(state)
    lead = own.points - other.points + (ball if state.active == seat else -ball)
    lead += hand_value(len(own.hand)) - hand_value(len(other.hand))
    turns = len(state.deck) + state.turns_left / 2 + (_TURNS_IN_A_HALF if state.half == 1 else 0)
    return probability(lead / sqrt(1 + turns))


def _ball_value(state: Match) -> float:
    """To the army whose turn it is."""
    position, deep = state.position, depth(state.active, state.position.ball)
    if state.stage is Stage.REWARD:
        return REWARD * _REWARD_ODDS
    if position.restart:  # Kicking it is worth about as much as receiving it.
        return 0
    to_be_gathered = position.ball_is_loose and state.stage is Stage.ACTIVATION
    has_it = _GATHERING_ODDS if to_be_gathered else position.attacker == state.active
    return has_it * BALL_VALUES[deep] - (1 - has_it) * BALL_VALUES[LENGTH - deep]
