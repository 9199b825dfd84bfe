"""What abilities can interrupt and respond to (MC-29). These last no longer than a step, so no state stores them."""

from dataclasses import dataclass, field

from tabletop.games.champions.printed import Printed
from tabletop.games.champions.state import Happening, Piece


@dataclass(slots=True)
class Deed(Happening):
    """A card entered play, engaged a player, changed form or thwarted; or a scheme got its threat, or was defeated."""

    piece: Piece
    played: bool = False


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
