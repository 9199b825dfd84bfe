"""What happened, and who may know it."""

from dataclasses import dataclass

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


@dataclass(slots=True)
class Event:
    text: Text
    audience: Eyes = EVERYONE
    about: tuple[Subject, ...] = ()
    heading: bool = False
    """It opens a part of the log, such as a turn."""
