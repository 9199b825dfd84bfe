"""The words that `sets/` describes the cards in, and the tables in which the rules look them up.

An ability is declared with one call. Used as a decorator, the call takes the function as what the ability does.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Awaitable, Callable, Iterable, Sequence
from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import Any, Generic, NamedTuple, TypeVar

from tabletop.engine.decision import Refusal
from tabletop.games.champions.printed import IDENTITIES, KINDS, PRINTED, WILD, Kind, Printed, Stat
from tabletop.games.champions.rules.events import Deed, Placing, Reveal, Strike
from tabletop.games.champions.state import Activation, Battle, Damage, Happening, Piece, Source
from tabletop.games.champions.terms import Does

E = TypeVar("E")
HERO, ALTER_EGO = Kind.HERO, Kind.ALTER_EGO
_AS_IDENTITY = IDENTITIES | {Kind.EVENT, Kind.UPGRADE}


class Label(StrEnum):
    """MC-34."""

    ATTACK = "attack"
    THWART = "thwart"
    DEFENSE = "defense"


@dataclass(slots=True)
class Use(Generic[E]):
    """One use of a card's text."""

    state: Battle
    card: int
    seat: int
    """Whom "you" means (MC-33)."""
    event: E
    piece: Piece | None = None
    """The card, if it was in play when the use began."""
    effect: Effect | None = None
    target: int | None = None
    paid: str = ""
    discarded: int = 0
    """Cards from the hand, as a cost."""

    @property
    def this(self) -> Piece:
        assert self.piece is not None
        return self.piece

    @property
    def you(self) -> Piece:
        state = self.state
        return state.pieces[state.players[self.seat].identity]

    @property
    def is_hero(self) -> bool:
        return self.you.kind is HERO

    @property
    def aimed(self) -> Piece:
        assert self.target is not None
        return self.state.pieces[self.target]

    @property
    def aimed_seat(self) -> int:
        seat = self.aimed.seat
        assert seat is not None
        return seat

    @property
    def printed(self) -> Printed:
        return PRINTED[(self.piece or self.state.cards[self.card]).face]

    @property
    def amount(self) -> int:
        amount = 0 if self.effect is None else self.effect.amount
        return amount if isinstance(amount, int) else amount(self)

    @property
    def source(self) -> Source:
        """Events and upgrades act as the identity; allies and supports do not (MC-33)."""
        printed = self.printed
        return Source(self.you if printed.kind in _AS_IDENTITY else self.piece, printed)

    def paid_with(self, icon: str) -> bool:
        return icon in self.paid or WILD in self.paid


AnyUse = Use[Any]
Run = Callable[[Use[E]], Awaitable[None]]
Amount = int | Callable[[AnyUse], int]


class Target(NamedTuple):
    name: str
    """The prompt is the message `champions.target.<name>`."""
    among: Callable[[AnyUse], Iterable[int]]
    objection: Callable[[AnyUse, int], Refusal | None] | None = None

    def legal(self, use: AnyUse) -> list[int]:
        objection = self.objection
        return [id for id in self.among(use) if objection is None or objection(use, id) is None]


class Effect(NamedTuple):
    does: Does = Does.GAIN
    amount: Amount = 0
    target: Target | None = None
    """It is chosen before anything is paid."""
    label: Label | None = None
    run: Run[Any] | None = None


class Cost(NamedTuple):
    """What stands before the arrow (MC-35)."""

    exhaust: bool = False
    exhaust_hero: bool = False
    counter: bool = False
    discard: bool = False
    """The card itself."""
    cards: int = 0
    """From the hand: at least one, and up to this many."""
    spend: str = ""
    any_number: bool = False
    """Of the resource in `spend`."""
    price_of_target: bool = False
    once_a_round: bool = False
    other: Run[Any] | None = None


FREE, EXHAUST, DISCARD = Cost(), Cost(exhaust=True), Cost(discard=True)
USE, ONCE_A_ROUND = Cost(exhaust=True, counter=True), Cost(once_a_round=True)
UNSPECIFIED = Effect()


@dataclass(slots=True, eq=False)
class Ability(Generic[E]):
    effect: Effect
    form: Kind | None = None
    cost: Cost = FREE
    when: Callable[[Use[E]], bool] | None = None
    forced: bool = False
    name: str | None = None
    """Where the card's name would not say enough: the message `champions.ability.<name>`."""
    prefers: str = ""
    """A resource that it does more for."""

    def __call__(self, run: Run[E]) -> Run[E]:
        self.effect = self.effect._replace(run=run)
        return run


class Generator(NamedTuple):
    """A Resource ability."""

    icons: Callable[[Battle, int], str]
    form: Kind | None
    cost: Cost


@dataclass(slots=True)
class Behaviour:
    """What one face does, besides its interrupts, responses and modifiers."""

    actions: list[Ability[None]] = field(default_factory=list)
    generator: Generator | None = None
    special: Callable[[bool], Effect] | None = None
    """Given whether it is the last step."""
    revealed: Run[Reveal] | None = None
    boost: Run[Activation] | None = None
    host: Target | None = None
    """What it attaches to. An upgrade given to an identity is simply that player's."""
    form: Kind | None = None
    """The form in which alone it can be played."""
    one_each: bool = False
    """For each player, or else each card that it attaches to."""
    doubles: bool = False
    """Its icons count twice for a card of its aspect."""
    surges_unattached: bool = False
    ally_must_defend: bool = False
    keeps_threat: bool = False
    immune: Callable[[Battle, Source], bool] | None = None
    worth: float | None = None
    """How loath a player is to spend it, where that is not usual for its kind."""


BEHAVIOURS: defaultdict[str, Behaviour] = defaultdict(Behaviour)

Modifier = Callable[["Battle", "Piece", "Piece"], int]
"""Given a card in play and a character, what the one adds to a figure of the other."""
MODIFIERS: dict[Stat, dict[str, Modifier]] = {stat: {} for stat in Stat}


class When(Generic[E]):
    """A kind of happening, and the abilities that answer it, by face."""

    all: list[When[Any]] = []

    def __init__(self, rule: str = "MC-29") -> None:
        self.rule = rule
        self.listeners: dict[str, list[Ability[E]]] = {}
        self.events: set[str] = set()
        """The listeners that answer from a hand."""
        When.all.append(self)


WOULD_ATTACK, ATTACKS, SCHEMES_NOW = When[Activation](), When[Activation]("MC-20"), When[Activation]("MC-20")
ENEMY_ATTACKED, ENEMY_SCHEMED = When[Activation](), When[Activation]()
ATTACKED, THWARTED = When[Strike](), When[Deed]()
WOULD_BE_DEALT, WOULD_TAKE, DAMAGED = When[Damage]("MC-37"), When[Damage]("MC-37"), When[Damage]("MC-37")
WOULD_FALL, FALLS, DEFEATED = When[Deed]("MC-37"), When[Deed]("MC-37"), When[Damage]("MC-37")
"""Would be defeated; when defeated; after it is."""
WOULD_PLACE, ESCALATED = When[Placing](), When[Deed]("MC-18")
REVEALING, ENTERED, ENGAGED = When[Reveal]("MC-22"), When[Deed](), When[Deed]()
CHANGED_FORM, SETUP, ROUND_ENDS = When[Deed](), When[Happening]("MC-5"), When[Happening]("MC-24")


def card(key: str, **facts: Any) -> None:
    """Sets fields of the card's `Behaviour`."""
    BEHAVIOURS[key] = replace(BEHAVIOURS[key], **facts)


def action(
    key: str,
    effect: Effect,
    form: Kind | None = None,
    cost: Cost = FREE,
    when: Callable[[Use[None]], bool] | None = None,
    *,
    name: str | None = None,
    prefers: str = "",
) -> Ability[None]:
    BEHAVIOURS[key].actions.append(ability := Ability(effect, form, cost, when, name=name, prefers=prefers))
    return ability


def optional(
    key: str,
    on: When[E],
    effect: Effect,
    form: Kind | None = None,
    cost: Cost = FREE,
    when: Callable[[Use[E]], bool] | None = None,
    *,
    name: str | None = None,
) -> Ability[E]:
    """An interrupt or a response."""
    if KINDS[key] is Kind.EVENT:
        on.events.add(key)
    on.listeners.setdefault(key, []).append(ability := Ability(effect, form, cost, when, name=name))
    return ability


def forced(
    key: str,
    on: When[E],
    when: Callable[[Use[E]], bool] | None = None,
    effect: Effect = UNSPECIFIED,
    *,
    name: str | None = None,
) -> Ability[E]:
    on.listeners.setdefault(key, []).append(ability := Ability(effect, when=when, forced=True, name=name))
    return ability


def revealed(*keys: str) -> Callable[[Run[Reveal]], Run[Reveal]]:
    def register(run: Run[Reveal]) -> Run[Reveal]:
        for key in keys:
            card(key, revealed=run)
        return run

    return register


def boost(*keys: str) -> Callable[[Run[Activation]], Run[Activation]]:
    def register(run: Run[Activation]) -> Run[Activation]:
        for key in keys:
            card(key, boost=run)
        return run

    return register


def gives(
    key: str,
    stats: Stat | Sequence[Stat],
    to: Callable[[Piece, Piece], bool],
    amount: int | Callable[[Battle, Piece], int] = 1,
) -> None:
    """A constant ability. `to` is given this card and a character; `amount`, the character."""

    def modifier(state: Battle, this: Piece, other: Piece) -> int:
        return 0 if not to(this, other) else amount if isinstance(amount, int) else amount(state, other)

    for stat in [stats] if isinstance(stats, Stat) else stats:
        MODIFIERS[stat][key] = modifier


def itself(this: Piece, other: Piece) -> bool:
    return other is this


def its_host(this: Piece, other: Piece) -> bool:
    return other.id == this.host


def your_hero(this: Piece, other: Piece) -> bool:
    return other.seat == this.seat and other.kind is HERO


def your_identity(this: Piece, other: Piece) -> bool:
    return other.seat == this.seat and other.kind in IDENTITIES
