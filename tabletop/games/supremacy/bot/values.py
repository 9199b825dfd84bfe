"""What the bots think things are worth, in points."""

GLORY_VALUE = 6.4  # With its likely Reward.
OUT_OF_REACH_BONUS = 0.3  # For ending where no defender can get to the carrier.

BALL_VALUES = (-0.8, -0.4, 0.0, 0.3, 0.6, 0.9, 1.3, 1.7, 2.1, 2.4, 2.7, 3.1, 4.0, 4.6, 5.0, 5.2, 5.2)
"""Greedy's, of having the ball, by the columns from the army's own in-goal."""
FINER_VALUES = (0.6, 0.9, 1.2, 1.45, 1.6, 1.75, 2.0, 2.2, 2.35, 2.7, 3.0, 3.8, 4.7, 5.2, 5.5, 5.7, 5.7)
"""The hard bot's. They and its other figures were tuned in simulated matches, for the margin of points."""

_CARD_VALUES = (0.8, 0.65, 0.45, 0.3, 0.25)  # Of the last card in a hand, the last but one, and so on.
_PREMIUMS = {"hand-off": 0.9, "second-wind": 0.8, "offload": 0.35, "pincer": 0.45}
"""By so much these are worth more than a card that is only good for paying with."""


def card_value(key: str, hand: int) -> float:
    """Of that card, in a hand of so many."""
    return _CARD_VALUES[min(hand, len(_CARD_VALUES)) - 1] + _PREMIUMS.get(key, 0)
