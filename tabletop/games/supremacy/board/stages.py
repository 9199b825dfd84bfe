"""What a match can be waiting for."""

from enum import StrEnum, auto


class Stage(StrEnum):
    DEAL = auto()
    """A half is about to begin."""
    TURN = auto()
    """A turn is about to begin, unless a tackle or a ruck comes first."""
    HANDING = auto()
    """The winner of a ruck hands the ball out."""
    ACTIVATION = auto()
    PLAY = auto()
    RUCK = auto()
    SCRUM = auto()
    OPPO = auto()
    PENALTY = auto()
    REWARD = auto()
    OVER = auto()
