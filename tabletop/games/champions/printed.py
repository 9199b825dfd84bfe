"""What is printed on the cards, read from `assets/champions/cards/`. A card's key is its MarvelCDB code."""

from collections.abc import Iterator, Mapping
from enum import StrEnum
from functools import cache, cached_property
from typing import Literal

from pydantic import Field

from tabletop.engine.assets import asset, read_asset
from tabletop.engine.decks import PrintedCard, Wording
from tabletop.engine.text import Text, text, verbatim
from tabletop.games.champions.terms import Sum, spaced

ENERGY, MENTAL, PHYSICAL, WILD = RESOURCES = ("E", "M", "P", "W")
"""Resources are written as a string, a letter to an icon."""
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
TARGETS = ENEMIES | SCHEMES
"""What a basic power can be aimed at."""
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
    """How many one box holds."""
    limit: int = 3
    """How many copies of an aspect or basic card a deck may hold."""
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
    """A villain has this many for each player."""
    hand_size: int | None = None
    thwart_damage: int = 0
    attack_damage: int = 0
    """An ally's consequential damage is `thwart_damage` after a thwart, and `attack_damage` after an attack."""

    threat: int = 0
    threat_per_player: bool = False
    escalation: int = 0
    """The threat that a main scheme gains each round, for each player."""
    threshold: int = 0
    """The threat that completes a main scheme, for each player."""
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

    @property
    def title(self) -> Text:
        return self.name.text

    @property
    def full_name(self) -> Text:
        """The name of a villain or a main scheme includes its stage."""
        return self.title if self.stage is None else spaced([self.title, verbatim(self.stage)])

    @property
    def next_stage(self) -> "Printed | None":
        """The card that follows a villain or a main scheme. None after the last."""
        return next((other for other in of_set(self.set, self.kind) if other.key > self.key), None)

    @property
    def other_side(self) -> "Printed":
        return PRINTED[self.back or FRONTS[self.key]]

    @property
    def limit_in_play(self) -> int:
        """The damage that defeats it, or the threat that completes it. 0 for any other card."""
        return self.hit_points or self.threshold

    @cached_property
    def figures(self) -> Mapping[Stat, int]:
        return {stat: figure for stat in Stat if (figure := getattr(self, stat, None)) is not None}

    @property
    def powers(self) -> Mapping[Stat, int]:
        return {stat: figure for stat, figure in self.figures.items() if stat in POWERS}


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


@cache
def faces_with(word: str) -> frozenset[str]:
    """The faces that have a keyword or an icon."""
    return frozenset(key for key, card in PRINTED.items() if word in (*card.keywords, *card.icons))


def resource_words(icons: str) -> list[Text]:
    return [text(f"champions.resource.{icon}", n=icons.count(icon)) for icon in RESOURCES if icon in icons]


def sum_words(total: Sum, stat: Stat) -> Text:
    """Such as "ATK 2 + boost 1 - DEF 3"."""
    parts = [text(f"champions.stat.{stat}", n=total.power)]
    parts += [text("champions.sum.boost", n=total.boost)] if total.boost else []
    parts += [text(f"champions.sum.less-{stat}", n=total.reduction)] if total.reduction else []
    return spaced(parts)
