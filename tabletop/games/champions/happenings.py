"""What abilities can interrupt and respond to (MC-29). These last no longer than a step, so no state stores them."""

from __future__ import annotations

from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, NamedTuple

from tabletop.games.champions.printed import Printed

if TYPE_CHECKING:
    from tabletop.games.champions.state import Piece


@dataclass(slots=True)
class Happening:
    over: bool = field(default=False, kw_only=True)
    """It was replaced, cancelled or wholly prevented."""


@dataclass(slots=True)
class Deed(Happening):
    """A card entered play, engaged a player, changed form or thwarted; or a scheme got its threat, or was defeated."""

    piece: Piece
    played: bool = False


@dataclass(slots=True)
class Source:
    """Where damage comes from."""

    agent: Piece | None = None
    """Who deals it: an identity for its events and upgrades (MC-33)."""
    card: Printed | None = None
    attack: bool = False


@dataclass(slots=True)
class Damage(Happening):
    piece: Piece
    amount: int
    """What is still on its way and, in the end, what was taken."""
    source: Source
    dealt: int = 0
    """It counts what was then prevented (MC-37)."""
    excess: int = 0
    defeated: bool = False


@dataclass(slots=True)
class Strike(Happening):
    """An attack by a hero or an ally."""

    attacker: Piece
    target: Piece
    basic: bool
    defeated: bool


@dataclass(slots=True)
class Placing(Happening):
    scheme: Piece
    amount: int


@dataclass(slots=True)
class Activation(Happening):
    """An enemy's attack or scheme."""

    enemy: Piece
    attack: bool
    first: int
    """The player whom it began against."""
    seat: int
    """And the player who is its target now (MC-33)."""
    target: Piece
    defended: bool = False
    basic_defense: bool = False
    """The hero exhausted to defend, so its DEF counts."""
    also: list[int] = field(default_factory=list)
    """Other players who are attacked at the same time."""
    overkill: bool = False
    extra_boosts: int = 0
    boosts: list[int] = field(default_factory=list)
    """Those still face down."""
    turned: list[Printed] = field(default_factory=list)
    lessened: int = 0
    sum: Sum | None = None
    """Fixed once the damage or threat is on its way."""
    hits: list[Damage] = field(default_factory=list)
    placed: int = 0
    done: bool = False
    afterwards: list[Aftermath] = field(default_factory=list)
    """Delayed effects, for when it ends."""

    @property
    def dealt(self) -> int:
        return sum(hit.dealt for hit in self.hits)


Aftermath = Callable[[Activation], Awaitable[None]]


class Sum(NamedTuple):
    power: int
    boost: int
    less: int

    @property
    def total(self) -> int:
        return max(self.power + self.boost - self.less, 0)


@dataclass(slots=True)
class Reveal(Happening):
    card: int
    printed: Printed
    seat: int
    from_deck: bool = False
    blank: bool = False
    """Its When Revealed effects are cancelled."""
    surge: bool = False
    arrivals: list[Piece] = field(default_factory=list)
    """The cards that it brought into play. Responses to them wait until it is over (MC-22)."""
