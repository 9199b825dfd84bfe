"""Status cards, exhaustion and healing: changes to a card in play that nothing answers (MC-25, MC-26, MC-38)."""

from collections.abc import Iterable

from tabletop.engine.events import StatusChange
from tabletop.engine.text import text
from tabletop.games.champions.rules import changes
from tabletop.games.champions.rules.figures import hit_points_left
from tabletop.games.champions.state import Battle, Piece
from tabletop.games.champions.terms import Status


def give_status(state: Battle, piece: Piece, status: Status) -> bool:
    """False if it already has one, or has left play."""
    if status in piece.statuses or not state.has(piece):
        return False
    piece.statuses.append(status)
    change = StatusChange(status.text, piece.id, piece.name)
    state.tell(text(f"champions.log.gets.{status}", card=piece.name), piece.id, changes=(change,))
    return True


def spend_status(state: Battle, piece: Piece, status: Status) -> bool:
    """Discard it in place of the attack, thwart, scheme or damage. False if there is none."""
    if status not in piece.statuses:
        return False
    piece.statuses.remove(status)
    change = StatusChange(status.text, piece.id, piece.name, gained=False)
    state.tell(text(f"champions.log.spends.{status}", card=piece.name), piece.id, changes=(change,))
    return True


def exhaust(state: Battle, pieces: Iterable[Piece]) -> None:
    for piece in pieces:
        if not piece.exhausted:
            piece.exhausted = True
            change = changes.condition("exhausted", piece)
            state.tell(text("champions.log.exhaust", card=piece.name), piece.id, changes=(change,))


def ready(state: Battle, piece: Piece) -> None:
    piece.exhausted = False
    change = changes.condition("exhausted", piece, gained=False)
    state.tell(text("champions.log.ready", card=piece.name), piece.id, changes=(change,))


def heal(state: Battle, piece: Piece, amount: int) -> int:
    """Returns how much was healed."""
    if healed := min(amount, piece.damage):
        piece.damage -= healed
        line = text("champions.log.heal", card=piece.name, n=healed, left=hit_points_left(state, piece))
        state.tell(line, piece.id, changes=(changes.hit_points(piece, healed),))
    return healed
