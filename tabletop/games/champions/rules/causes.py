"""What the events are put down to. The same causes come up again and again, so they are built once."""

from enum import StrEnum, auto
from functools import cache

from tabletop.engine.events import Cause
from tabletop.engine.text import player, text
from tabletop.games.champions.parts.pieces import Piece
from tabletop.games.champions.printed import DECK_KINDS, IDENTITIES, KINDS, PRINTED, Kind


class Doing(StrEnum):
    """The kinds of cause."""

    PLAY = auto()
    ABILITY = auto()
    POWER = auto()
    """A basic attack or thwart."""
    REVEAL = auto()
    BOOST = auto()
    ACTIVATION = auto()
    """The one that each enemy has in the villain phase. An extra one is put down to the card that gives it."""


def _seat_behind(face: str, seat: int | None) -> int | None:
    """No player is behind an encounter card, whoever revealed it or is engaged with it."""
    return seat if KINDS[face] in DECK_KINDS | IDENTITIES else None


@cache
def of_card(face: str, id: int, seat: int | None, doing: Doing) -> Cause:
    return Cause(PRINTED[face].title, _seat_behind(face, seat), id, face, doing)


@cache
def of_use(face: str, id: int, seat: int, doing: Doing) -> Cause:
    """A player has chosen to play or use the card, which may be an encounter card with an Action."""
    return Cause(PRINTED[face].title, seat, id, face, doing)


@cache
def of_character(face: str, id: int, seat: int | None, doing: Doing) -> Cause:
    """Its basic power or activation. Only an ally counts as a card for that."""
    return Cause(PRINTED[face].title, _seat_behind(face, seat), id, face if KINDS[face] is Kind.ALLY else "", doing)


def of_keyword(keyword: str, piece: Piece) -> Cause:
    return Cause(text(f"champions.ability.{keyword}"), _seat_behind(piece.face, piece.seat), piece.id)


@cache
def of_player(seat: int) -> Cause:
    return Cause(player(seat), seat)


@cache
def of_rule(name: str, seat: int | None = None) -> Cause:
    return Cause(text(f"champions.cause.{name}"), seat)
