"""What abilities can interrupt and respond to (MC-29). `state.py` has the two kinds that a view can show."""

from dataclasses import dataclass, field

from tabletop.games.champions.printed import Printed
from tabletop.games.champions.state import GameEvent, Piece


@dataclass(slots=True)
class PieceEvent(GameEvent):
    """An event of which there is nothing to know but the card in play that it happens to."""

    piece: Piece
    played: bool = False
    """For a card that enters play: it was played, and not put into play (MC-40)."""


@dataclass(slots=True)
class PlayerAttack(GameEvent):
    attacker: Piece
    target: Piece
    basic: bool
    defeated: bool


@dataclass(slots=True)
class ThreatPlacement(GameEvent):
    scheme: Piece
    amount: int


@dataclass(slots=True)
class Reveal(GameEvent):
    card: int
    printed: Printed
    seat: int
    from_deck: bool = False
    text_cancelled: bool = False
    """Its When Revealed effects are cancelled."""
    surge: bool = False
    arrivals: list[Piece] = field(default_factory=list)
    """The cards that it brought into play. Responses to them wait until it is over (MC-22)."""
