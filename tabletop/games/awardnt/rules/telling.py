"""The causes and the changes that events carry. The commonest are cached, and the dearest skipped in playouts."""

from collections.abc import Iterable, Sequence
from enum import StrEnum, auto
from functools import cache, lru_cache

from tabletop.engine.events import ROUTINE, Cause, Figure, FigureChange, Movement, StatusChange, TableChange, Way
from tabletop.engine.text import Text, player, text
from tabletop.games.awardnt.cards.printed import Facts
from tabletop.games.awardnt.state import Match
from tabletop.games.awardnt.terms import GRAVEYARDS, HANDS, LIBRARIES, seat_at

Changes = tuple[TableChange, ...]


class Deed(StrEnum):
    """What a card is doing when it is a cause."""

    PLAY = auto()
    USE = auto()
    TRIGGER = auto()
    ATTACK = auto()
    DEFEND = auto()


COMBAT = Cause(text("awardnt.cause.combat"))
NO_TOUGHNESS = Cause(text("awardnt.cause.no-toughness"))
DRAWING, TURN_ENDING, PICKING = (
    tuple(Cause(text(f"awardnt.cause.{name}"), seat, kind=ROUTINE) for seat in (0, 1))
    for name in ("draw", "turn-end", "packs")
)
GOLDEN_RULE = tuple(Cause(text("awardnt.cause.golden-rule"), seat) for seat in (0, 1))
_LIBRARY_NAMES = tuple(text("awardnt.zone.library", player=player(seat)) for seat in (0, 1))


@lru_cache(maxsize=4096)
def cause(card: Facts, face: str, id: int, seat: int, deed: Deed) -> Cause:
    return Cause(card.name, seat, id, face, deed)


def cause_at(state: Match, spot: int, deed: Deed) -> Cause:
    face = state.cards[id := state.piles[spot].cards[-1]].face
    return cause(state.facts[face], face, id, seat_at(spot), deed)


def library_change(seat: int, by: int) -> FigureChange:
    """A library is its player's life."""
    return FigureChange(Figure.LIFE, LIBRARIES[seat], _LIBRARY_NAMES[seat], by, seat)


def drawn(seat: int, count: int) -> Changes:
    """It names no card, since everyone is told of it."""
    name = text("awardnt.zone.cards", n=count)
    return library_change(seat, -count), Movement(Way.MOVES, f"drawn:{seat}", name, seat, LIBRARIES[seat], HANDS[seat])


def refilled(seat: int, count: int) -> Changes:
    name = text("awardnt.zone.cards", n=count)
    movement = Movement(Way.MOVES, f"refilled:{seat}", name, seat, GRAVEYARDS[seat], LIBRARIES[seat])
    return library_change(seat, count), movement


@lru_cache(maxsize=4096)
def movement(way: Way, card: Facts, id: int, seat: int, origin: str | None, destination: str | None) -> Movement:
    return Movement(way, id, card.quoted, seat, origin, destination)


def moved(state: Match, way: Way, ids: Iterable[int], origin: str | None, zones: tuple[str, str]) -> Changes:
    """Each of these cards goes to its owner's one of `zones`."""
    if not state.trace.is_heard:
        return ()
    facts, cards = state.facts, state.cards
    return tuple([movement(way, facts[cards[id].face], id, seat := cards[id].owner, origin, zones[seat]) for id in ids])


def passed(state: Match, ids: Sequence[int], origin: str, zones: tuple[str, str], how: str) -> Changes:
    """Cards that go from one of their owner's zones to another, with the status by which a recap tells of it."""
    told = [StatusChange(status_name(how), id, state.card(id).quoted) for id in ids]
    return (*moved(state, Way.MOVES, ids, origin, zones), *told)


def damaged(state: Match, spot: int, shares: Iterable[tuple[int, int]]) -> Changes:
    """`shares` is each card's id, and its damage."""
    if not state.trace.is_heard:
        return ()
    return tuple([FigureChange(Figure.DAMAGE, id, state.card(id).quoted, by, seat_at(spot)) for id, by in shares])


@cache
def status_name(status: str) -> Text:
    return text(f"awardnt.status.{status}")


def status(state: Match, spot: int, name: Text) -> Changes:
    return (StatusChange(name, state.piles[spot].cards[-1], state.top(spot).quoted),)
