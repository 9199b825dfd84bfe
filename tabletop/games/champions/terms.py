"""Words that the rules, the view, the bots and the screen share."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum, auto
from functools import partial
from itertools import product
from typing import NamedTuple

from tabletop.engine.decision import Option, Shorthand
from tabletop.engine.text import Text, joined, text

ENCOUNTER_DECK, ENCOUNTER_DISCARD = "encounter-deck", "encounter-discard"
ENCOUNTERS = "encounter"
"""The name of the encounter deck, where there is only one."""
SHOWING = "showing"
"""The card that is being held up."""
VICTORY = "victory-display"
CAMPAIGN_LOG = "campaign"
COLLECTION = "collection"
"""The cards that lie face up under a main scheme which has a capacity (MC-158)."""
EXTREME = "extreme"
MIXED_CREWS = tuple(sorted(map("".join, product("ab", repeat=4)), key=lambda mix: mix.count("b")))[1:-1]
"""Which version of each of the Wrecking Crew is played, where they are not all alike (MC-144)."""


def deck_of(seat: int) -> str:
    return f"deck-{seat}"


def hand_of(seat: int) -> str:
    return f"hand-{seat}"


def discard_of(seat: int) -> str:
    return f"discard-{seat}"


def side_deck(name: str) -> str:
    return f"{name}-side-deck"


def side_discard(name: str) -> str:
    return f"{name}-side-discard"


def card_on_offer(face: str) -> str:
    """A card that can be had between games, which is in no game yet."""
    return f"offer-{face}"


def face_on_offer(subject: object) -> str | None:
    return subject.removeprefix("offer-") if isinstance(subject, str) and subject.startswith("offer-") else None


class Stage(StrEnum):
    INTERLUDE = "interlude"
    """Between two games of a campaign. The later one is laid out, but not yet set up."""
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
VILLAIN_PHASE = (Stage.THREAT, Stage.ACTIVATE, Stage.DEAL, Stage.REVEAL, Stage.END)


class Status(StrEnum):
    STUNNED = "stunned"
    CONFUSED = "confused"
    TOUGH = "tough"

    @property
    def text(self) -> Text:
        return text(f"champions.status.{self}")


class Until(StrEnum):
    """What a lasting effect, or the limit on an ability, ends with."""

    TURN = "turn"
    PHASE = "phase"
    ROUND = "round"
    NEXT_TURN = "next-turn"
    """The next turn of the player whom it is on."""


class Ban(StrEnum):
    """What a card can be kept from doing or undergoing. "Cannot" beats "can" (MC-30)."""

    ATTACK = auto()
    THWART = auto()
    READY = auto()
    CHANGE_FORM = auto()
    DEFEND_WITHOUT_ALLY = auto()
    """On an identity: if one of its player's allies can defend, one must."""
    TAKE_DAMAGE = auto()
    BE_STUNNED = auto()
    BE_CONFUSED = auto()
    BE_DEFEATED = auto()
    LOSE_THREAT = auto()
    BE_PLAYED = auto()
    COUNT_TO_ALLY_LIMIT = auto()
    USE_AS_ALTER_EGO = auto()
    """Of a card: its Alter-Ego Actions."""
    BE_MOVED = auto()
    """On an attachment: it stays where it is."""


class Does(StrEnum):
    """What an option mainly does. Previews and the greedy seat go by this, and never by a card's name."""

    DAMAGE = auto()
    DAMAGE_EACH = auto()
    THWART = auto()
    HEAL = auto()
    DRAW = auto()
    READY = auto()
    GIVE_STATUS = auto()
    TOUGHEN = auto()
    """A tough status card goes to a character of the player's choice."""
    BUFF = auto()
    """Raises a figure until the end of the phase."""
    PREVENT_DAMAGE = auto()
    PREVENT_THREAT = auto()
    TAKE_THREAT = auto()
    """Takes threat as damage."""
    CANCEL = auto()
    PUT_INTO_PLAY = auto()
    STORE = auto()
    REMOVE_ENCOUNTER = auto()
    DEFEND = auto()
    CHANGE_FORM = auto()
    RESIZE = auto()
    """A card turns a hero to its other hero side."""
    RECHARGE = auto()
    """An upgrade gains counters to spend."""
    EXCEED = auto()
    """An attack has more excess damage."""
    ASK = auto()
    PAY = auto()
    TAKE_DAMAGE = auto()
    PLACE_THREAT = auto()
    LOSE_CARD = auto()
    EXHAUST = auto()
    DISCARD = auto()
    """Cards go from a hand."""
    MILL = auto()
    """Cards go from the top of a deck."""
    ENCOUNTER = auto()
    """One more encounter card, minion or activation."""
    ACCELERATE = auto()
    SLOW_DOWN = auto()
    """The main scheme gains that much less each round."""
    COLLECT = auto()
    """A card goes to The Collection."""
    RELEASE = auto()
    """A card leaves The Collection."""
    BENEFIT = auto()
    """Something welcome that has no word of its own here."""
    SITUATIONAL = auto()
    """Something that has no word of its own here, and is only sometimes welcome."""
    SETBACK = auto()
    """Something unwelcome that has no word of its own here. The option's amount says how bad it is."""


@dataclass(slots=True)
class Move(Option):
    """An option, with what the player who is asked can tell of it."""

    does: Does = Does.BENEFIT
    amount: int = 0
    cost: int = 0
    targets: Sequence[int] = ()
    """What it can be aimed at. For a payment, the cards that it adds to those picked."""
    buys: int | None = None
    """Another card whose cost it pays, such as the top Invocation."""

    @property
    def uses(self) -> Sequence["Move"]:
        """For a card in play that can be used in several ways, the options that choosing it leads to."""
        return ()

    @property
    def has_one_use(self) -> bool:
        """Those all come to the same, so a table does not ask which."""
        return False


@dataclass(slots=True, kw_only=True)
class WholeMove(Shorthand):
    """A shorthand whose label names the cards that it gives up. A screen marks those instead."""

    spends: Sequence[int]


class Sum(NamedTuple):
    """The damage of an enemy's attack, or the threat of its scheme (MC-20)."""

    power: int
    boost: int
    reduction: int

    @property
    def total(self) -> int:
        return max(self.power + self.boost - self.reduction, 0)


spaced = partial(joined, by="champions.join.space")
dotted = partial(joined, by="champions.join.dot")
