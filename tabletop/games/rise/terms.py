"""The turn's stages, the limits, and the names of the zones: what the state, the view and the screen all speak of."""

from enum import StrEnum
from functools import cache
from typing import Literal

MOST_PLAYERS = 4
MOST_COINS = MOST_ETHER = 30
ETHER_PRICE = 3
MOST_TRIGGERS = 20
"""Times that one Effect can trigger in a turn."""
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
"""The rulebook's number for each stage's phase. Phase 1, Awakening, asks nothing, so it has no stage."""

ItemKind = Literal["summon", "action", "effect", "skill", "rage", "cloning", "diversion", "explosion"]
ZoneName = Literal["stock", "ether", "hand", "library", "graveyard", "exclusion"]
ZONES: tuple[ZoneName, ...] = ("stock", "ether", "hand", "library", "graveyard", "exclusion")


@cache
def round_from(seat: int, count: int) -> tuple[int, ...]:
    """Every seat at a table of `count`, in order from `seat`."""
    return *range(seat, count), *range(seat)


def zone_of(name: ZoneName, seat: int) -> str:
    """A zone as a subject, which an option or an event can be about."""
    return f"{name}:{seat}"
