"""What a card's abilities are made of, and the tables in which the rules look them up."""

from collections import defaultdict
from collections.abc import Awaitable, Callable, Iterable
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Any, Generic, NamedTuple, TypeVar

from tabletop.engine.decision import Refusal
from tabletop.games.champions.printed import IDENTITIES, KINDS, PRINTED, WILD, Kind, Printed, Stat
from tabletop.games.champions.rules.events import PieceEvent, PlayerAttack, Reveal, ThreatPlacement
from tabletop.games.champions.state import Activation, Battle, Damage, GameEvent, Piece, Source
from tabletop.games.champions.terms import Does

E = TypeVar("E")
_AS_IDENTITY = IDENTITIES | {Kind.EVENT, Kind.UPGRADE}


class Label(StrEnum):
    """The word in brackets that makes an ability an attack, a thwart or a defense by the identity (MC-34)."""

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
    effect: "Effect | None" = None
    target: int | None = None
    paid: str = ""
    discarded: int = 0
    """How many cards were discarded from the hand as its cost."""

    @property
    def this(self) -> Piece:
        assert self.piece is not None
        return self.piece

    @property
    def you(self) -> Piece:
        return self.state.identity(self.seat)

    @property
    def is_hero(self) -> bool:
        return self.you.kind is Kind.HERO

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
        return 0 if self.effect is None else self.effect.amount_for(self)

    @property
    def source(self) -> Source:
        """Events and upgrades act as the identity; allies and supports do not (MC-33)."""
        printed = self.printed
        return Source(self.you if printed.kind in _AS_IDENTITY else self.piece, printed)

    def paid_with(self, icon: str) -> bool:
        return icon in self.paid or WILD in self.paid


AnyUse = Use[Any]
Run = Callable[[Use[E]], Awaitable[object]]
Amount = int | Callable[[AnyUse], int]


class Target(NamedTuple):
    name: str
    """The prompt is the message `champions.target.<name>`."""
    among: Callable[[AnyUse], Iterable[int]]
    objection: Callable[[AnyUse, int], Refusal | None] | None = None

    def legal(self, use: AnyUse) -> list[int]:
        return [id for id in self.among(use) if self.objection is None or self.objection(use, id) is None]


class Effect(NamedTuple):
    does: Does = Does.BENEFIT
    amount: Amount = 0
    target: Target | None = None
    """The target is chosen before anything is paid."""
    label: Label | None = None
    run: Run[Any] | None = None

    def amount_for(self, use: AnyUse) -> int:
        return self.amount if isinstance(self.amount, int) else self.amount(use)


@dataclass(frozen=True, slots=True)
class Cost:
    """What stands before the arrow (MC-35)."""

    exhaust: bool = False
    exhaust_hero: bool = False
    counter: bool = False
    discard_this: bool = False
    discard_up_to: int = 0
    """The most cards that are discarded from the hand. The least is one."""
    spend: str = ""
    any_number: bool = False
    """The player may spend as many as they like of the resource in `spend`."""
    price_of_target: bool = False
    once_a_round: bool = False
    other: Run[Any] | None = None


FREE = Cost()


@dataclass(slots=True, eq=False)
class Ability(Generic[E]):
    effect: Effect
    form: Kind | None = None
    cost: Cost = FREE
    when: Callable[[Use[E]], bool] | None = None
    forced: bool = False
    name: str | None = None
    """Where the card's name would not say enough: the message `champions.ability.<name>`."""
    bonus_for: str = ""
    """A resource that makes it do more, which the suggested payment tries to include."""

    def __call__(self, run: Run[E]) -> Run[E]:
        """As a decorator, an ability takes the function as what it does."""
        self.effect = self.effect._replace(run=run)
        return run


class ResourceAbility(NamedTuple):
    icons: Callable[[Battle, int], str]
    form: Kind | None
    cost: Cost


@dataclass(slots=True)
class Behaviour:
    """What one face does, besides its interrupts, responses and modifiers."""

    actions: list[Ability[None]] = field(default_factory=list)
    resource_ability: ResourceAbility | None = None
    special: Callable[[bool], Effect] | None = None
    """Its Special, given whether that is the last step of Wakanda Forever! (MC-45)."""
    revealed: Run[Reveal] | None = None
    boost: Run[Activation] | None = None
    host: Target | None = None
    """What it attaches to. An upgrade given to an identity is simply that player's."""
    form: Kind | None = None
    """The form in which alone it can be played."""
    max_one: bool = False
    """Each player, or else each card that it attaches to, may have only one copy."""
    doubles_for_aspect: bool = False
    surges_unattached: bool = False
    ally_must_defend: bool = False
    gives_overkill: bool = False
    """Its host's next attack has overkill. Its own ability does that, and this lets the table show it."""
    threat_cannot_be_removed: bool = False
    immune: Callable[[Battle, Source], bool] | None = None


BEHAVIOURS: defaultdict[str, Behaviour] = defaultdict(Behaviour)

Modifier = Callable[[Battle, Piece, Piece], int]
"""Given a card in play and a character, what the one adds to a figure of the other."""
MODIFIERS: dict[Stat, dict[str, Modifier]] = {stat: {} for stat in Stat}


@dataclass(slots=True)
class Trigger(Generic[E]):
    """A point in the rules at which interrupts or responses may be used, and those that listen for it, by face."""

    rule: str = "MC-29"
    in_play: dict[str, list[Ability[E]]] = field(default_factory=dict)
    in_hand: dict[str, list[Ability[E]]] = field(default_factory=dict)

    def listeners(self, face: str) -> list[Ability[E]]:
        """An event card answers from a hand, and any other card from play."""
        return (self.in_hand if KINDS[face] is Kind.EVENT else self.in_play).setdefault(face, [])


WOULD_ATTACK = Trigger[Activation]()
ENEMY_ATTACKS, ENEMY_SCHEMES = Trigger[Activation]("MC-20"), Trigger[Activation]("MC-20")
ENEMY_ATTACKED, ENEMY_SCHEMED = Trigger[Activation](), Trigger[Activation]()
ATTACKED, THWARTED = Trigger[PlayerAttack](), Trigger[PieceEvent]()
"""A hero or an ally has attacked, or has thwarted."""
WOULD_BE_DEALT, WOULD_TAKE = Trigger[Damage]("MC-37"), Trigger[Damage]("MC-37")
WOULD_BE_DEFEATED, WHEN_DEFEATED = Trigger[PieceEvent]("MC-37"), Trigger[PieceEvent]("MC-37")
DAMAGED, DEFEATED = Trigger[Damage]("MC-37"), Trigger[Damage]("MC-37")
WOULD_PLACE, ESCALATED = Trigger[ThreatPlacement](), Trigger[PieceEvent]("MC-18")
REVEALING, ENTERED, ENGAGED = Trigger[Reveal]("MC-22"), Trigger[PieceEvent](), Trigger[PieceEvent]()
CHANGED_FORM, SETUP, ROUND_ENDS = Trigger[PieceEvent](), Trigger[GameEvent]("MC-5"), Trigger[GameEvent]("MC-24")
