"""What happened, what caused it, what it changed, and who may know it."""

from dataclasses import dataclass
from enum import StrEnum, auto

from tabletop.engine.text import Text

Subject = int | str
"""What an option or an event is about: a card by its id, or anything else (a pile, a hex) by a name."""

Eyes = int
"""A set of onlookers, as bits: one for each seat, and one for the public."""

NOBODY: Eyes = 0
PUBLIC: Eyes = 0x80
EVERYONE: Eyes = 0xFF


def eyes_of(seat: int | None) -> Eyes:
    return PUBLIC if seat is None else 1 << seat


DEAL = "deal"
"""The kind of cause that clears the table for a new game of a match."""
ROUTINE = "routine"
"""The kind of cause that comes round every turn, such as the draw. It counts in a total, and alone is no news."""


@dataclass(slots=True)
class Cause:
    """Who or what made something happen: a card that was played, or a part of the rules such as combat."""

    name: Text
    seat: int | None = None
    """The player who is behind it, if one is."""
    subject: Subject | None = None
    """Where it is on the table."""
    face: str = ""
    """The key of the printed card, if it is a card to be shown."""
    kind: str = ""
    """The game's own word for what the card is doing, such as which of its effects."""

    @property
    def is_routine(self) -> bool:
        return self.kind == ROUTINE


class Figure(StrEnum):
    """The numbers that players follow, the weightiest first."""

    SCORE = auto()
    LIFE = auto()
    """What a player or a character has left, so a hit is negative."""
    THREAT = auto()
    CARDS = auto()
    """How many cards a pile or a hand has lost or gained other than by playing and drawing."""
    DAMAGE = auto()
    """What is marked on a card, so a hit is positive."""
    STRENGTH = auto()
    """What a card has gained or lost of both its attack and its defence."""
    LEVEL = auto()
    COINS = auto()


@dataclass(slots=True)
class FigureChange:
    figure: Figure
    subject: Subject
    name: Text
    """What the subject is called."""
    by: int
    owner: int | None = None


class Way(StrEnum):
    ENTERS = auto()
    """Into play."""
    LEAVES = auto()
    """Out of play."""
    MOVES = auto()
    """Any other way: between piles and hands, or across the board."""


@dataclass(slots=True)
class Movement:
    """Of a card or a piece."""

    way: Way
    subject: Subject
    name: Text
    owner: int | None = None
    origin: Subject | None = None
    """With none, it starts where the subject lay."""
    destination: Subject | None = None
    """With none, it ends where the subject lies now."""


@dataclass(slots=True)
class StatusChange:
    """Something that is no number and that lasts, such as being stunned."""

    status: Text
    subject: Subject
    name: Text
    gained: bool = True


TableChange = FigureChange | Movement | StatusChange

UNSAID = Text("")
"""The text of an event that only carries changes, and is no line of the log."""


@dataclass(slots=True)
class Event:
    text: Text
    audience: Eyes = EVERYONE
    about: tuple[Subject, ...] = ()
    heading: bool = False
    """It opens a part of the log, such as a turn. The seat of its cause is whose turn that is."""
    cause: Cause | None = None
    changes: tuple[TableChange, ...] = ()
    opens: bool = False
    """It announces its cause and so begins a play. It is then `about` the targets."""

    @property
    def is_line(self) -> bool:
        return bool(self.text.id)
