"""The parts of the state: cards in play, players, decks, areas and lasting effects."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum, auto
from functools import lru_cache
from typing import Annotated

from pydantic import Field

from tabletop.engine.cards import Card, Zone
from tabletop.engine.text import Text
from tabletop.games.champions.printed import PRINTED, Kind, Printed, Stat
from tabletop.games.champions.terms import Status, Until

Count = Annotated[int, Field(ge=0, le=10**6)]
SeatNumber = Annotated[int, Field(ge=0, le=3)]


@dataclass(slots=True)
class OwnedCard(Card):
    owner: SeatNumber | None = None
    """None for an encounter card."""


class _Showing:
    """What is printed on the face that a piece shows. It follows from the face, so it is not saved."""

    __slots__ = ("figures", "is_unique", "kind", "name", "printed")
    printed: Printed
    kind: Kind
    name: Text
    figures: Mapping[Stat, int]
    is_unique: bool

    def _show(self, printed: Printed) -> None:
        self.printed, self.kind, self.name = printed, printed.kind, printed.title
        self.figures, self.is_unique = printed.figures, printed.unique


@dataclass(slots=True)
class Piece(_Showing):
    """A card in play. All of this is lost when it leaves (MC-41).

    An identity, a villain and a main scheme are each one piece through all their sides and stages.
    """

    id: int
    face: str
    """Only `Battle.turn_to` changes it."""
    seat: SeatNumber | None = None
    """The player who controls it, whom it is engaged with, or in front of whom it lies."""
    host: int | None = None
    area: Count | None = 0
    """Where it is, if it has no player and no host. None is in every area (MC-154)."""
    damage: Count = 0
    threat: Count = 0
    counters: dict[str, Count] = field(default_factory=dict)
    """By name."""
    exhausted: bool = False
    statuses: list[Status] = field(default_factory=list)
    used: dict[str, Until] = field(default_factory=dict)
    """The faces whose limited ability has been used, and until when. One of several has its name after the face."""
    held: Zone = field(default_factory=list)
    """The cards under it, which are out of play (MC-136)."""
    boosts: Zone = field(default_factory=list)
    """Face-down boost cards that wait for its next activation (MC-121)."""

    def __post_init__(self) -> None:
        try:
            self.turn_to(self.face)
        except KeyError:
            raise ValueError("a card in play shows a known face") from None

    def turn_to(self, face: str) -> None:
        self._show(PRINTED[face])
        self.face = face

    @property
    def own_counters(self) -> int:
        """How many it has of the counters that it names."""
        return self.counters.get(self.printed.counter, 0)


def own_limit(face: str, seat: int) -> str:
    """How `Piece.used` names an ability that each player may use once."""
    return f"{face}/{seat}"


@lru_cache(maxsize=8192)
def stand_in(id: int, face: str, seat: int | None) -> Piece:
    """A card that is not in play, in the shape of one that is. It is shared, so nothing may change it."""
    return Piece(id, face, seat, area=None)


@dataclass(slots=True)
class Played:
    face: str
    in_villain_phase: bool
    turn: Count = 0

    @property
    def printed(self) -> Printed:
        return PRINTED[self.face]


@dataclass(slots=True)
class Player:
    identity: int
    deck: Zone = field(default_factory=list)
    hand: Zone = field(default_factory=list)
    discard: Zone = field(default_factory=list)
    dealt: Zone = field(default_factory=list)
    """Face-down encounter cards, the first dealt first."""
    nemesis: Zone = field(default_factory=list)
    area: Count = 0
    out: bool = False
    """Eliminated. The identity stays on the table, and nothing reaches it."""
    changed_form: bool = False
    played: list[Played] = field(default_factory=list)
    """The cards that they have played this round (MC-135)."""
    revealed: list[Played] = field(default_factory=list)
    """And the encounter cards that they have revealed."""

    def forget_round(self) -> None:
        self.played.clear()
        self.revealed.clear()


class Refill(StrEnum):
    """What happens when a deck runs out."""

    AT_A_PRICE = auto()
    """Its discards are reshuffled, and the main scheme gains an acceleration token (MC-17)."""
    FREELY = auto()
    NEVER = auto()


@dataclass(slots=True)
class SideDeck:
    """Any deck but a player's own. One that has the name of a set is where that set's cards are discarded."""

    cards: Zone = field(default_factory=list)
    discard: Zone = field(default_factory=list)
    refill: Refill = Refill.AT_A_PRICE
    owner: SeatNumber | None = None
    """A deck that is a player's has its top card face up once the game has begun (MC-131)."""


@dataclass(slots=True)
class Area:
    """A part of the table that nothing outside it reaches (MC-154). Most scenarios have one."""

    main_scheme: int
    villain: int | None
    """Of several, the active one (MC-145)."""
    completed: bool = False
    """Its main scheme has been completed, and stays only until the phase ends (MC-155)."""


@dataclass(slots=True)
class Lasting:
    """An ability that one card has given to another, which has it as if it were printed there (MC-43)."""

    source: str
    """The face of the card that gave it."""
    number: Count
    """Which of the abilities that its source can give it is, counted in the order of that card's declaration."""
    on: int
    until: Until

    @property
    def key(self) -> str:
        return lasting_key(self.source, self.number)


def lasting_key(source: str, number: int) -> str:
    """What the tables of abilities know a lasting one by, as they know a printed one by its face."""
    return f"{source}/{number}"
