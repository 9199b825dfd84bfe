"""Status cards, exhaustion and healing: changes to a card in play that nothing answers (MC-25, MC-26, MC-38)."""

from collections.abc import Iterable

from tabletop.engine.text import text
from tabletop.games.champions.rules.figures import hit_points_left
from tabletop.games.champions.state import Battle, Piece
from tabletop.games.champions.terms import Status


def give_status(state: Battle, piece: Piece, status: Status) -> bool:
    """False if it already has one, or has left play."""
    if status in piece.statuses or not state.has(piece):
        return False
    piece.statuses.append(status)
    state.tell(text(f"champions.log.gets.{status}", card=piece.name), piece.id)
    return True


def spend_status(state: Battle, piece: Piece, status: Status) -> bool:
    """Discard it in place of the attack, thwart, scheme or damage. False if there is none."""
    if status not in piece.statuses:
        return False
    piece.statuses.remove(status)
    state.tell(text(f"champions.log.spends.{status}", card=piece.name), piece.id)
    return True


def exhaust(state: Battle, pieces: Iterable[Piece]) -> None:
    for piece in pieces:
        if not piece.exhausted:
            piece.exhausted = True
            state.tell(text("champions.log.exhaust", card=piece.name), piece.id)


def ready(state: Battle, piece: Piece) -> None:
    piece.exhausted = False
    state.tell(text("champions.log.ready", card=piece.name), piece.id)


def heal(state: Battle, piece: Piece, amount: int) -> int:
    """Returns how much was healed."""
    if healed := min(amount, piece.damage):
        piece.damage -= healed
        left = hit_points_left(state, piece)
        state.tell(text("champions.log.heal", card=piece.name, n=healed, left=left), piece.id)
    return healed
