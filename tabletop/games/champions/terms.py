"""Words that the rules, the view and the screen share."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum, auto
from typing import NamedTuple

from tabletop.engine.decision import Option
from tabletop.engine.text import Text, text, verbatim

ENCOUNTER_DECK, ENCOUNTER_DISCARD = "encounter-deck", "encounter-discard"
SHOWING = "showing"
"""The card that is being held up."""


def deck_of(seat: int) -> str:
    return f"deck-{seat}"


def discard_of(seat: int) -> str:
    return f"discard-{seat}"


class Stage(StrEnum):
    SETUP = "setup"
    MULLIGAN = "mulligan"
    PREPARE = "prepare"
    """The identities' Setup abilities."""
    TURN = "turn"
    REFRESH = "refresh"
    THREAT = "threat"
    ACTIVATE = "activate"
    DEAL = "deal"
    REVEAL = "reveal"
    END = "end"


SETTING_UP = (Stage.SETUP, Stage.MULLIGAN, Stage.PREPARE)


class Status(StrEnum):
    STUNNED = "stunned"
    CONFUSED = "confused"
    TOUGH = "tough"

    @property
    def text(self) -> Text:
        return text(f"champions.status.{self}")


class Does(StrEnum):
    """What an option mainly does. Previews and the greedy seat go by this, and never by a card's name."""

    DAMAGE = auto()
    SWEEP = auto()
    """Damage to every enemy."""
    THWART = auto()
    HEAL = auto()
    DRAW = auto()
    READY = auto()
    STUN = auto()
    BUFF = auto()
    """Something that lasts for the phase."""
    PREVENT = auto()
    AVERT = auto()
    """Prevents threat."""
    ABSORB = auto()
    """Takes threat as damage."""
    CANCEL = auto()
    BUILD = auto()
    """Puts a card into play."""
    STORE = auto()
    RID = auto()
    """Gets rid of an encounter card."""
    GAIN = auto()
    """Anything else that is welcome."""
    TRADE = auto()
    """Anything else that only sometimes is."""
    DEFEND = auto()
    FLIP = auto()
    ASK = auto()
    PAY = auto()
    SUFFER = auto()
    THREATEN = auto()
    LOSE = auto()
    SETBACK = auto()
    """Anything else that is unwelcome, with how much as its amount."""


@dataclass(slots=True)
class Move(Option):
    """An option, with what the player who is asked can tell of it."""

    does: Does = Does.GAIN
    amount: int = 0
    cost: int = 0
    targets: Sequence[int] = ()
    """What it can be aimed at. For a payment, the cards that it adds to those picked."""
    then: Sequence["Move"] = ()
    """For a card in play, what can be done with it."""


class Sum(NamedTuple):
    power: int
    boost: int
    less: int

    @property
    def total(self) -> int:
        return max(self.power + self.boost - self.less, 0)


def joined(parts: Sequence[Text], by: str = "space") -> Text:
    """`by` is `space`, `dot` or `nothing`."""
    if len(parts) < 2:
        return parts[0] if parts else verbatim("")
    return text(f"champions.join.{by}", first=parts[0], rest=joined(parts[1:], by))
