"""What the bots think things are worth, in points."""

from typing import NamedTuple

GLORY_VALUE = 6.4  # With its likely Reward.
OUT_OF_REACH_BONUS = 0.3  # For ending where no defender can get to the carrier.
_CARD_VALUES = (1.1, 0.7, 0.5, 0.35, 0.25)  # Of the last card in a hand, the last but one, and so on.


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


def card_value(hand: int) -> float:
    """Of one card in a hand of so many."""
    return _CARD_VALUES[min(hand, len(_CARD_VALUES)) - 1]
