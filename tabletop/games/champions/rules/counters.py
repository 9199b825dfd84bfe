"""Counters, each kind with its name (MC-138)."""

from tabletop.engine.text import text
from tabletop.games.champions.parts.events import GameEvent
from tabletop.games.champions.parts.pieces import Piece
from tabletop.games.champions.rules import damage, piles, timing
from tabletop.games.champions.rules.triggers import COUNTERS_REMOVED
from tabletop.games.champions.state import Battle


def _tell(state: Battle, piece: Piece, name: str) -> None:
    counter, count = text(f"champions.counter.{name}"), piece.counters.get(name, 0)
    state.tell(text("champions.log.counters", card=piece.name, counter=counter, n=count), piece.id)


def add(state: Battle, piece: Piece, amount: int, name: str = "") -> int:
    """With no name, they are those that the card names."""
    if amount:
        name = name or piece.printed.counter
        piece.counters[name] = piece.counters.get(name, 0) + amount
        _tell(state, piece, name)
    return amount


async def remove(state: Battle, piece: Piece, amount: int, name: str = "") -> int:
    """Returns how many came off. A card with Uses is discarded with its last (MC-28)."""
    name = name or piece.printed.counter
    if amount := min(amount, piece.counters.get(name, 0)):
        piles.take_counters(piece, name, amount)
        _tell(state, piece, name)
        if piece.printed.uses and not piece.own_counters:
            await damage.discard_from_play(state, piece)
        await timing.open_window(state, COUNTERS_REMOVED, GameEvent(piece, None, amount))
    return amount
