"""The turn's stages, the limits, and the names of the zones: what the state, the view and the screen all speak of."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Literal

from tabletop.engine.state import Model

MOST_COINS = MOST_ETHER = 30
ETHER_PRICE = 3
MOST_TRIGGERS = 20
MOST_CREATED = 20
"""Cards that a player can bring from outside the game in one turn."""
FULL_BATTLEFIELD = 40
"""With this many Constants, a player brings no more from outside the game."""


class Stage(StrEnum):
    MULLIGAN = "mulligan"
    RESTORATION = "restoration"
    FIRST = "first"
    DECLARED = "declared"
    ATTACKERS = "attackers"
    ATTACKING = "attacking"
    BLOCKED = "blocked"
    FIGHTS = "fights"
    SECOND = "second"
    END = "end"
    CLEANUP = "cleanup"


SUMMONING = (Stage.FIRST, Stage.SECOND)
COMBAT = (Stage.ATTACKING, Stage.BLOCKED, Stage.FIGHTS)
PHASE_OF = {
    Stage.MULLIGAN: 0,
    Stage.RESTORATION: 2,
    Stage.FIRST: 3,
    Stage.DECLARED: 4,
    Stage.ATTACKERS: 5,
    **dict.fromkeys(COMBAT, 5),
    Stage.SECOND: 6,
    Stage.END: 7,
    Stage.CLEANUP: 7,
}
"""Phase 1, Awakening, asks nothing."""

ItemKind = Literal["summon", "action", "effect", "skill", "rage", "cloning", "diversion", "explosion"]
ZoneName = Literal["stock", "ether", "hand", "library", "graveyard", "exclusion"]
ZONES: tuple[ZoneName, ...] = ("stock", "ether", "hand", "library", "graveyard", "exclusion")


def zone_of(name: ZoneName, seat: int) -> str:
    """A zone, as a subject."""
    return f"{name}:{seat}"


class Piece:
    """A part of the state. Pydantic checks a dataclass as it does a model, and the rules read one much faster."""

    __slots__ = ()
    __pydantic_config__ = Model.model_config


@dataclass(frozen=True, slots=True)
class Change(Piece):
    """A Charge or a passing boost."""

    attack: int
    defence: int
    cause: str
    """The key of the card that gave it or, after a colon, the keyword."""
    charge: bool = True
    passing: bool = False
    """It goes at the end of the turn."""
