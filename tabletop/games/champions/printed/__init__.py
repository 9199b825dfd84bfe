"""What is printed on the cards, read from `assets/champions/cards/` a pack at a time, as it is needed.

A card's key is its MarvelCDB code.
"""

from collections.abc import Callable, ItemsView, Iterator, KeysView, Mapping, ValuesView
from enum import StrEnum, auto
from functools import cache, cached_property
from math import inf
from threading import RLock
from typing import Annotated, Any, TypeVar

from pydantic import BeforeValidator, Field

from tabletop.engine.assets import asset, read_asset
from tabletop.engine.decks import PrintedCard, Wording
from tabletop.engine.state import Frozen
from tabletop.engine.text import Text, text, verbatim
from tabletop.games.champions.printed.packs import ASPECTS, PACK_OF_SET, PACKS, pack_of
from tabletop.games.champions.terms import Sum, spaced

ENERGY, MENTAL, PHYSICAL, WILD = RESOURCES = ("E", "M", "P", "W")
"""Resources are written as a string, a letter to an icon."""
SIZES = ("tiny", "giant")
DRONE = "drone"
"""The face that a face-down Drone shows (MC-44)."""


INFINITE = 10**6
"""What `hit_points = inf` counts as, which no damage comes near (MC-124)."""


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
    ATTACK_DAMAGE = "attack_damage"
    THWART_DAMAGE = "thwart_damage"
    RETALIATE = "retaliate"
    THRESHOLD = "threshold"
    ESCALATION = "escalation"
    COST = "cost"
    BOOST = "boost"
    ALLY_LIMIT = "ally_limit"
    RESTRICTED_LIMIT = "restricted_limit"
    ARMOR = "armor"
    """How much less damage it takes from each attack."""
    DAMAGE_CAP = "damage_cap"
    """The most damage that it takes from one attack."""
    WHEN_REVEALED = "when_revealed"
    """How many times a player resolves each When Revealed ability that they reveal."""


POWERS = (Stat.THWART, Stat.ATTACK, Stat.DEFENSE, Stat.RECOVER, Stat.SCHEME)
CONSEQUENCES = {Stat.ATTACK: Stat.ATTACK_DAMAGE, Stat.THWART: Stat.THWART_DAMAGE}
"""The figure for an ally's consequential damage after it uses each power."""


class Keyword(StrEnum):
    """The keywords that have no number, and the icons."""

    GUARD = auto()
    INDIRECT = auto()
    """Its attacks deal indirect damage (MC-115)."""
    OVERKILL = auto()
    PATROL = auto()
    PERIL = auto()
    PERMANENT = auto()
    PIERCING = auto()
    QUICKSTRIKE = auto()
    RANGED = auto()
    RESTRICTED = auto()
    SETUP = auto()
    STALWART = auto()
    SURGE = auto()
    TOUGHNESS = auto()
    VILLAINOUS = auto()

    ACCELERATION = auto()
    AMPLIFY = auto()
    CRISIS = auto()
    HAZARD = auto()


class Borrowing(Frozen):
    """The events that a hero's deck may take from other aspects: so many, with any of those traits (MC-130)."""

    most: int
    traits: tuple[str, ...]


class Printed(PrintedCard):
    """One face. A power that is None is a dash, or is not on this kind of card; on an attachment it is a bonus."""

    key: str
    subtitle: str | None = None
    kind: Kind
    set: str
    stage: str | None = None
    back: str | None = None
    reprint: str | None = None
    """The card that this is another printing of. It has that card's behaviour, and any field that it leaves out."""
    copies: int = 1
    """How many one box holds."""
    limit: int = 3
    """How many copies of an aspect or basic card a deck may hold."""
    team_up: tuple[str, ...] = ()
    """The two heroes that it is for, by their sets (MC-112)."""
    colour: str | None = None
    """The aspect that a hero's own card counts as in play (MC-130)."""
    aspects: int = 1
    """How many a hero's deck is built on, with the same number of cards from each."""
    borrows: Borrowing | None = None
    unique: bool = False
    traits: tuple[str, ...] = ()
    cost: int | None = None
    units: int = 0
    """Its price in the Market (MC-169)."""
    cost_is_x: bool = False
    """Its `cost` is then 0, and X is added to that (MC-134)."""
    resources: str = Field(default="", pattern="^[EMPW]*$")

    thwart: int | None = None
    attack: int | None = None
    attack_is_x: bool = False
    defense: int | None = None
    recover: int | None = None
    scheme: int | None = None
    hit_points: Annotated[int | None, BeforeValidator(lambda n: INFINITE if n == inf else n)] = None
    hit_points_per_player: bool = False
    hand_size: int | None = None
    thwart_damage: int = 0
    attack_damage: int = 0
    """An ally's consequential damage is `thwart_damage` after a thwart, and `attack_damage` after an attack."""

    threat: int = 0
    threat_per_player: bool = False
    escalation: int = 0
    """The threat that a main scheme gains each round."""
    escalation_per_player: bool = True
    threshold: int = 0
    """The threat that completes a main scheme."""
    threshold_per_player: bool = True
    loses: bool = False
    """Completing it loses the game, though it is not the last stage."""
    way_out: bool = False
    """The players pass this stage by removing its last threat, and completing it loses the game (MC-159)."""
    capacity: int = 0
    """For each player, how many cards in The Collection lose the game (MC-158)."""
    breaking_point: int = 0
    """The threat at which a side scheme's own ability goes off."""
    icons: tuple[Keyword, ...] = ()

    keywords: tuple[Keyword, ...] = ()
    retaliate: int = 0
    incite: int = 0
    hinder: int = 0
    """For each player."""
    victory: int | None = None
    counter: str = ""
    """The name of its counters."""
    uses: int = 0
    counters: int = 0
    counters_per_player: bool = False
    boost: int = 0
    text: Wording | None = None
    star: Wording | None = None
    """Its boost ability."""
    gist: Wording | None = None
    """What it does in a few words, for a face too small for its text."""
    octgn: str | None = None

    @cached_property
    def title(self) -> Text:
        return self.name.text

    @cached_property
    def full_name(self) -> Text:
        """The name of a villain or a main scheme includes its stage, and that of a hero any size."""
        if self.size is not None:
            return text("champions.card.sized", card=self.title, size=self.form_name)
        return self.title if self.stage is None else spaced([self.title, verbatim(self.stage)])

    @cached_property
    def size(self) -> str | None:
        """The trait that tells one hero side from another (MC-129)."""
        return next((one for one in self.traits if one in SIZES), None) if self.kind is Kind.HERO else None

    @property
    def form_name(self) -> Text:
        """What tells this side of an identity from its others."""
        return self.title if self.size is None else text(f"champions.trait.{self.size}")

    def written_cost(self, cost: int) -> int | str:
        """That cost, as it is shown on this card."""
        return cost if not self.cost_is_x else f"X+{cost}" if cost else "X"

    @property
    def aspect(self) -> str | None:
        return self.set if self.set in ASPECTS else self.colour

    @property
    def next_stage(self) -> "Printed | None":
        """The card of its kind that follows it in its set, past any others of its own stage. None after the last."""
        later = (other for other in of_set(self.set, self.kind) if other.key[:5] > self.key[:5])
        own = PRINTED[FRONTS.get(self.key, self.key)].stage
        return next((other for other in later if own is None or other.stage != own), None)

    @property
    def stage_if_completed(self) -> "Printed | None":
        """None if completing this main scheme loses the game."""
        return None if self.loses or self.way_out else self.next_stage

    @cached_property
    def other_sides(self) -> "tuple[Printed, ...]":
        """Of a card that flips. An identity may have two (MC-129)."""
        if self.back is None and self.key not in FRONTS:
            return ()
        return tuple(side for letter in "abc" if (side := PRINTED.get(self.key[:5] + letter)) and side is not self)

    @cached_property
    def other_side(self) -> "Printed":
        """A hero's is the alter-ego, and the alter-ego's is the first hero."""
        return next((side for side in self.other_sides if side.kind is Kind.ALTER_EGO), self.other_sides[0])

    @cached_property
    def _names(self) -> tuple[str, str | None]:
        """Its name, and who it is under the mask."""
        if self.kind not in IDENTITIES:
            return self.name.en, self.subtitle
        hero, alter_ego = (self, self.other_side) if self.kind is Kind.HERO else (self.other_side, self)
        return hero.name.en, alter_ego.name.en

    def matches(self, other: "Printed") -> bool:
        """Whether the two are the same unique card (MC-127)."""
        if not (self.unique and other.unique):
            return False
        (name, person), (other_name, other_person) = self._names, other._names
        if person is None and other_person is None:
            return name == other_name
        return person in (other_name, other_person) or other_person == name

    @property
    def has_infinite_hit_points(self) -> bool:
        return self.hit_points == INFINITE

    @property
    def limit_in_play(self) -> int:
        """The damage that defeats it, or the threat that completes it. 0 for any other card."""
        return self.hit_points or self.threshold

    @cached_property
    def figures(self) -> Mapping[Stat, int]:
        """A keyword's number is an ability, and so is not among them."""
        return {stat: n for stat in Stat if stat is not Stat.RETALIATE and (n := getattr(self, stat, None)) is not None}

    @property
    def powers(self) -> Mapping[Stat, int]:
        return {stat: figure for stat, figure in self.figures.items() if stat in POWERS}


V = TypeVar("V")


class _ByFace(dict[str, V]):
    """Looking a face up reads its pack, and going through them all reads every pack."""

    def __missing__(self, face: str) -> V:
        if load(pack_of(face)):
            return self[face]
        raise KeyError(face)

    def __contains__(self, face: object) -> bool:
        return super().__contains__(face) or (load(pack_of(str(face))) and super().__contains__(face))

    def get(self, face: str, default: Any = None) -> Any:
        return self[face] if face in self else default  # noqa: SIM401

    def _whole(self) -> dict[str, V]:
        for pack in PACKS:
            load(pack)
        return dict(sorted(super().items()))

    def __iter__(self) -> Iterator[str]:
        return iter(self._whole())

    def __len__(self) -> int:
        return len(self._whole())

    def keys(self) -> KeysView[str]:  # type: ignore[override]
        return self._whole().keys()

    def values(self) -> ValuesView[V]:  # type: ignore[override]
        return self._whole().values()

    def items(self) -> ItemsView[str, V]:  # type: ignore[override]
        return self._whole().items()


PRINTED, KINDS = _ByFace[Printed](), _ByFace[Kind]()
FRONTS = _ByFace[str]()
"""The `a` side of each of a card's other sides."""
_LOADED: dict[str, list[Printed]] = {}
_WATCHERS: list[Callable[[str], None]] = []
_LOADING = RLock()


def load(pack: str) -> bool:
    """False if the pack has been read already."""
    with _LOADING:
        if pack in _LOADED:
            return False
        files = asset("champions", "cards", pack).glob("*.toml")
        tables = [table for file in files for table in read_asset("champions", "cards", pack, file.name).items()]
        cards = _LOADED[pack] = []
        for key, fields in sorted(tables):
            original = PRINTED[fields["reprint"]].model_dump() if "reprint" in fields else {}
            cards.append(card := Printed(**original | fields | {"key": key}))
            add(card)
        for watcher in _WATCHERS:
            watcher(pack)
        return True


def add(card: Printed) -> None:
    PRINTED[card.key], KINDS[card.key] = card, card.kind
    if card.back is not None:
        FRONTS[card.back] = card.key
    elif card.kind is Kind.HERO:
        FRONTS[card.key] = f"{card.key[:5]}a"


def are_printed(faces: set[str]) -> bool:
    return all(face in PRINTED for face in faces - dict.keys(PRINTED))


def watch_packs(watcher: Callable[[str], None]) -> None:
    """It is told of each pack that has been read, and of each later one as it is read."""
    with _LOADING:
        read = list(_LOADED)
        _WATCHERS.append(watcher)
        for pack in read:
            watcher(pack)


def of_pack(pack: str) -> list[Printed]:
    load(pack)
    return _LOADED[pack]


@cache
def of_set(name: str, *kinds: Kind) -> tuple[Printed, ...]:
    cards = of_pack(PACK_OF_SET[name]) if name in PACK_OF_SET else PRINTED.values()
    return tuple(card for card in cards if card.set == name and card.kind in kinds)


def resource_words(icons: str) -> list[Text]:
    return [text(f"champions.resource.{icon}", n=icons.count(icon)) for icon in RESOURCES if icon in icons]


@cache
def sum_words(total: Sum, stat: Stat) -> Text:
    """Such as "ATK 2 + boost 1 - DEF 3"."""
    parts = [text(f"champions.stat.{stat}", n=total.power)]
    parts += [text("champions.sum.boost", n=total.boost)] if total.boost else []
    parts += [text(f"champions.sum.less-{stat}", n=total.reduction)] if total.reduction else []
    return spaced(parts)
