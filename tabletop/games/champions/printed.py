"""What is printed on the cards, read from `assets/champions/cards/`. A card's key is its MarvelCDB code."""

from collections.abc import Iterator, Mapping
from enum import StrEnum
from functools import cache, cached_property
from typing import Literal

from pydantic import Field

from tabletop.engine.assets import asset, read_asset
from tabletop.engine.decks import PrintedCard, Wording
from tabletop.engine.text import Text, text, verbatim
from tabletop.games.champions.terms import Sum, joined

ENERGY, MENTAL, PHYSICAL, WILD = RESOURCES = ("E", "M", "P", "W")
"""Resources are written as a string, a letter to an icon."""
ASPECTS = ("aggression", "justice", "leadership", "protection")
BASIC = "basic"
DRONE = "drone"
"""The face that a face-down Drone shows (MC-44)."""


class Kind(StrEnum):
    HERO = "hero"
    ALTER_EGO = "alter-ego"
    ALLY = "ally"
    EVENT = "event"
    RESOURCE = "resource"
    SUPPORT = "support"
    UPGRADE = "upgrade"
    VILLAIN = "villain"
    MAIN_SCHEME = "main-scheme"
    SIDE_SCHEME = "side-scheme"
    MINION = "minion"
    ATTACHMENT = "attachment"
    ENVIRONMENT = "environment"
    TREACHERY = "treachery"
    OBLIGATION = "obligation"

    @property
    def text(self) -> Text:
        return text(f"champions.kind.{self}")


IDENTITIES = frozenset({Kind.HERO, Kind.ALTER_EGO})
FRIENDS = IDENTITIES | {Kind.ALLY}
ENEMIES = frozenset({Kind.VILLAIN, Kind.MINION})
CHARACTERS = FRIENDS | ENEMIES
SCHEMES = frozenset({Kind.MAIN_SCHEME, Kind.SIDE_SCHEME})
DECK_KINDS = frozenset({Kind.ALLY, Kind.EVENT, Kind.RESOURCE, Kind.SUPPORT, Kind.UPGRADE})


class Stat(StrEnum):
    """A figure that cards can change. Those that are printed have the name of their field."""

    THWART = "thwart"
    ATTACK = "attack"
    DEFENSE = "defense"
    RECOVER = "recover"
    SCHEME = "scheme"
    HIT_POINTS = "hit_points"
    HAND_SIZE = "hand_size"
    RETALIATE = "retaliate"
    ALLY_LIMIT = "ally_limit"
    AERIAL = "aerial"
    """Above 0, the character has the trait."""


POWERS = (Stat.THWART, Stat.ATTACK, Stat.DEFENSE, Stat.RECOVER, Stat.SCHEME)


class Printed(PrintedCard):
    """One face. A power that is None is a dash, or is not on this kind of card; on an attachment it is a bonus."""

    key: str
    subtitle: str | None = None
    kind: Kind
    set: str
    stage: str | None = None
    back: str | None = None
    copies: int = 1
    """In one box."""
    limit: int = 3
    """In a deck, for an aspect or basic card."""
    unique: bool = False
    traits: tuple[str, ...] = ()
    cost: int | None = None
    resources: str = Field(default="", pattern="^[EMPW]*$")

    thwart: int | None = None
    attack: int | None = None
    attack_is_x: bool = False
    defense: int | None = None
    recover: int | None = None
    scheme: int | None = None
    hit_points: int | None = None
    """A villain's are per player."""
    hand_size: int | None = None
    thwart_damage: int = 0
    attack_damage: int = 0
    """An ally's consequential damage."""

    threat: int = 0
    threat_per_player: bool = False
    escalation: int = 0
    threshold: int = 0
    """A main scheme's threat for each round, and the threat that completes it. Both are per player."""
    icons: tuple[Literal["acceleration", "crisis", "hazard"], ...] = ()

    keywords: tuple[Literal["guard", "quickstrike", "surge", "toughness"], ...] = ()
    retaliate: int = 0
    uses: int = 0
    counters: int = 0
    boost: int = 0
    text: Wording | None = None
    star: Wording | None = None
    """Its boost ability."""
    octgn: str | None = None

    @cached_property
    def title(self) -> Text:
        return self.name.text

    @cached_property
    def limit_in_play(self) -> int:
        """The damage that defeats it, or the threat that completes it. 0 for any other card."""
        return self.hit_points or self.threshold

    @cached_property
    def figures(self) -> Mapping[Stat, int]:
        return {stat: figure for stat in Stat if (figure := getattr(self, stat, None)) is not None}


def _read() -> Iterator[tuple[str, Printed]]:
    for file in asset("champions", "cards").glob("*.toml"):
        for key, card in read_asset("champions", "cards", file.name).items():
            yield key, Printed(key=key, **card)


PRINTED: Mapping[str, Printed] = dict(sorted(_read()))
KINDS: Mapping[str, Kind] = {key: card.kind for key, card in PRINTED.items()}
FRONTS: Mapping[str, str] = {card.back: key for key, card in PRINTED.items() if card.back is not None}
"""The `a` side of each `b` side."""


@cache
def of_set(name: str, *kinds: Kind) -> tuple[Printed, ...]:
    return tuple(card for card in PRINTED.values() if card.set == name and card.kind in kinds)


def signature_cards(hero: Printed) -> dict[str, int]:
    """The 15 that a hero's deck must hold."""
    return {card.key: card.copies for card in of_set(hero.set, *DECK_KINDS)}


@cache
def faces_with(mark: str) -> frozenset[str]:
    """Those that have a keyword or an icon."""
    return frozenset(key for key, card in PRINTED.items() if mark in (*card.keywords, *card.icons))


def following(card: Printed) -> Printed | None:
    """The next stage of a villain or a main scheme."""
    return next((other for other in of_set(card.set, card.kind) if other.key > card.key), None)


def other_side(identity: Printed) -> Printed:
    return PRINTED[identity.back or FRONTS[identity.key]]


def resource_words(icons: str) -> list[Text]:
    return [text(f"champions.resource.{icon}", n=icons.count(icon)) for icon in RESOURCES if icon in icons]


def sum_words(total: Sum, stat: Stat) -> Text:
    """Such as "ATK 2 + boost 1 - DEF 3"."""
    parts = [text(f"champions.stat.{stat}", n=total.power)]
    parts += [text("champions.sum.boost", n=total.boost)] if total.boost else []
    parts += [text(f"champions.sum.less-{stat}", n=total.less)] if total.less else []
    return joined(parts)


def full_name(card: Printed) -> Text:
    """With its stage, for a villain or a main scheme."""
    return card.title if card.stage is None else joined([card.title, verbatim(card.stage)])
