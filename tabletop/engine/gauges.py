"""What a player would look at to say how a game stands. The coach's reasons are differences in these."""

from enum import Enum, auto
from typing import NamedTuple

from tabletop.engine.text import Text


class Scale(Enum):
    """How a gauge is read, later in the game. All but an amount read yes or no."""

    AMOUNT = auto()
    FLAG = auto()
    KEPT = auto()
    """It is no lower than it is now, as when a card is still in play."""
    RISEN = auto()
    """It is higher than it is now, as when a player has scored."""


class Gauge(NamedTuple):
    words: str
    """The id of its message or, unless it is an amount, the stem of the two that end in `.yes` and `.no`."""
    value: float
    worth: float
    """Roughly, the points of win chance that one more is worth to the seat that looks. It only orders the reasons."""
    seat: int | None = None
    """Whose it is."""
    name: Text | None = None
    """The card that it is about. Gauges with the same words, seat and name are added up."""
    scale: Scale = Scale.AMOUNT


def in_play(name: Text, seat: int, worth: float) -> Gauge:
    return Gauge("coach.gauge.in-play", 1, worth, seat, name, Scale.KEPT)


def in_hand(name: Text, seat: int, worth: float) -> Gauge:
    """Only for the seat that looks."""
    return Gauge("coach.gauge.in-hand", 1, worth, seat, name, Scale.KEPT)


def hand_size(cards: int, seat: int, worth: float) -> Gauge:
    return Gauge("coach.gauge.hand", cards, worth, seat)
