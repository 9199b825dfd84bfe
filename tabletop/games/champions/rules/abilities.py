"""What a card's abilities are made of, and the tables in which the rules look them up."""

from abc import ABC, abstractmethod
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field, fields, replace
from enum import StrEnum
from typing import Any, NamedTuple

from tabletop.engine.decision import Refusal
from tabletop.games.champions.parts.tables import Table
from tabletop.games.champions.printed import IDENTITIES, Keyword, Kind, Printed, Stat
from tabletop.games.champions.rules.grammar import Amount, Condition, Kicker, Pick, Selector, Use
from tabletop.games.champions.rules.prices import Fund
from tabletop.games.champions.terms import Ban, Does, Move, Until


class Label(StrEnum):
    """The word in brackets that makes an ability an attack, a thwart or a defense by the identity (MC-34)."""

    ATTACK = "attack"
    THWART = "thwart"
    DEFENSE = "defense"


@dataclass(slots=True)
class Prospect:
    """What an effect would mainly do now."""

    step: "Effect"
    does: Does
    amount: int
    targets: Sequence[int] = ()
    asks: bool = False
    """One of the targets is to be chosen."""
    needs_kicker: bool = False
    """It does something only if its card is paid for with its kicker."""


class Effect(ABC):
    """What stands after the arrow."""

    does: Does = Does.BENEFIT
    name: str = ""
    """As one of several choices, its id. Its label is the message `champions.choice.<name>`."""
    label: Label | None = None

    @abstractmethod
    def prospect(self, use: Use) -> Prospect | Refusal:
        """A refusal says why it would change nothing (MC-15)."""

    @abstractmethod
    async def resolve(self, use: Use) -> int:
        """As far as it can (MC-36). Returns how much it did."""

    @property
    @abstractmethod
    def weight(self) -> float:
        """About how many points of damage it is worth to the players."""

    @property
    def parts(self) -> Sequence["Effect"]:
        """The effects that it is made of."""
        return ()

    @property
    def is_one_step(self) -> bool:
        """It does one simple thing, though which may depend on a condition."""
        return not self.parts

    @property
    def kicker(self) -> Kicker | None:
        return next((part.kicker for part in self.parts if part.kicker is not None), None)

    @property
    def labels(self) -> frozenset[Label]:
        """Those of its first part that has any, which make the whole ability an attack, a thwart or a defense."""
        own = frozenset(() if self.label is None else [self.label])
        return own or next((part.labels for part in self.parts if part.labels), own)

    def in_full(self, use: Use) -> int:
        """How much it does if nothing stops it."""
        return 1

    def walk(self) -> Iterator["Effect"]:
        yield self
        for part in self.parts:
            yield from part.walk()


@dataclass(frozen=True, slots=True)
class Cost:
    """What stands before the arrow (MC-35). `+` joins two."""

    exhaust: bool = False
    exhaust_hero: bool = False
    exhausts: Selector | None = None
    """Another card, which then cannot also pay the resources."""
    counters: int = 0
    discard_this: bool = False
    limit: Until | None = None
    """It can be used once until then."""
    limit_each: bool = False
    """The limit is each player's own."""
    limit_name: str = ""
    """What tells it from another limited ability on the same face."""
    is_max: bool = False
    """The limit is for all copies of the card, even one that has left play (MC-41)."""
    most_x: Amount = 0
    """For an event that costs X, the greatest X that would be of use."""
    spend: str = ""
    spend_any: int = 0
    different: bool = False
    """The resources of `spend_any` must all be of different types."""
    any_number: bool = False
    """The player may spend as many as they like of the resource in `spend`."""
    with_kicker: bool = False
    """An event's own price must be paid in the way that makes it do more."""
    price_of: Selector | None = None
    """A card whose printed cost is paid."""
    discards: Pick | None = None
    """Cards of the hand. Like resources, they are chosen while the player may still back out."""
    deeds: tuple[Effect, ...] = ()
    """Anything else, which is paid whatever comes of it."""
    feats: tuple[Effect, ...] = ()
    """Anything else that is paid only if it is done in full."""

    def __add__(self, other: "Cost") -> "Cost":
        given: dict[str, Any] = {part.name: value for part in fields(other) if (value := getattr(other, part.name))}
        return replace(replace(self, **given), deeds=self.deeds + other.deeds, feats=self.feats + other.feats)


FREE = Cost()


@dataclass(slots=True, eq=False, kw_only=True)
class Ability(ABC):
    """An Action, an interrupt or a response. `using.py` says how one is used."""

    effect: Effect
    form: Kind | None = None
    cost: Cost = FREE
    when: Condition | None = None
    forced: bool = False
    for_first_player: bool = False
    size: str | None = None
    """The one of two hero forms that its condition asks for (MC-129)."""
    one_copy: bool = False
    """Of all its copies, only one answers an event."""
    in_any_order: bool = False
    """It is forced, and a table need not ask whether it goes before another."""
    labels: frozenset[Label] = frozenset()
    name: str | None = None
    """Where the card's name would not say enough: the message `champions.ability.<name>`."""

    @abstractmethod
    def prospect(self, use: Use, funds: Sequence[Fund] | None = None) -> Prospect | Refusal:
        """`funds` are the player's available ones, from a caller who has them already."""

    @abstractmethod
    def move(self, use: Use, prospect: Prospect, funds: Sequence[Fund] | None = None) -> Move:
        """Its option."""

    @abstractmethod
    async def carry_out(self, use: Use, prospect: Prospect) -> None: ...


@dataclass(slots=True, eq=False)
class Constant:
    """A constant ability: what one card does to others, for as long as it is in play."""

    whom: Selector
    amount: Amount = 1
    when: Condition | None = None
    is_own: bool = False
    """It is only about the card that has it."""
    once: bool = False
    """As a lasting change to a cost, it ends with the first card that it applies to."""
    cost: Cost = FREE
    """For a surcharge, what is added to the cost of a basic power."""


Constants = Table[Constant]
FIGURES: dict[Stat, Constants] = {stat: Table() for stat in Stat}
KEYWORDS: dict[Keyword, Constants] = {keyword: Table() for keyword in Keyword}
TRAITS: defaultdict[str, Constants] = defaultdict(Table)
BANS: dict[Ban, Constants] = {ban: Table() for ban in Ban}
SURCHARGES: dict[Stat, Constants] = {Stat.ATTACK: Table(), Stat.THWART: Table()}
BLANKS: Constants = Table()
PERMISSIONS: Constants = Table()
"""The cards that may be played from elsewhere than a hand."""
ACTING: dict[Kind, set[str]] = {form: set() for form in IDENTITIES}
"""The faces that have an Action for a player in each form."""
GENERATORS: set[str] = set()
"""The faces that have a Resource ability."""
SPENT_IN: dict[str, Kind] = {}
"""The faces that can be spent only in one form."""
SHARED: set[str] = set()
"""The faces whose Actions and Resource ability any player may use."""
WITH_THE_TOKEN: set[str] = set()
"""The faces that whoever is the first player controls."""
COLLECTORS: Constants = Table()
"""The cards that would go to The Collection, if they were discarded from play (MC-158)."""


class ResourceAbility(NamedTuple):
    icons: Callable[[Use], str]
    form: Kind | None
    cost: Cost
    only_for: Callable[[Printed], bool] | None
    name: str | None = None
    """For one whose cost has deeds, which is told as an ability of its own: the message `champions.own.<name>`."""
    is_wanted: Condition | None = None
    """Its card has a better use now, so the suggested payment spares it."""


class Overpayment(NamedTuple):
    """The resources beyond its cost for which a card gets counters: so many, of that type or of any."""

    most: int
    icon: str


@dataclass(slots=True)
class Behaviour:
    """What one face does, besides its interrupts, responses and constant abilities."""

    actions: list[Ability] = field(default_factory=list)
    resource_ability: ResourceAbility | None = None
    special: Effect | None = None
    revealed: Effect | None = None
    boost: Effect | None = None
    host: Selector | None = None
    """What it attaches to. An upgrade given to an identity is simply that player's."""
    unattached: Effect | None = None
    """What it does if there is nothing to attach to."""
    ousts: Selector | None = None
    """What a minion discards as it is about to enter play, and so is not kept out by (MC-128)."""
    requires: list[Condition] = field(default_factory=list)
    """What must hold for it to be played."""
    max_one: bool = False
    """Each player, or else each card that it attaches to, may have only one copy."""
    paid_in: str = ""
    """The only resource that can pay for it."""
    doubles_for: Callable[[Printed], bool] | None = None
    overpayment: Overpayment | None = None
    divides: bool = False
    """Its basic attacks and thwarts can be divided (MC-117)."""
    defeated_for_good: bool = False
    """Once defeated, it leaves the game."""
    kicker: Kicker | None = None
    worth: float = 0.0
    """How much a player would miss it, in about points of damage, as reckoned from all that it does."""


BEHAVIOURS: defaultdict[str, Behaviour] = defaultdict(Behaviour)
