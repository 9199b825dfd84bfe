"""Status cards, exhaustion and healing: changes to a card in play that nothing answers (MC-25, MC-26, MC-38)."""

from collections.abc import Iterable

from tabletop.engine.decision import Refusal
from tabletop.engine.events import StatusChange
from tabletop.engine.text import text
from tabletop.games.champions.parts.events import NO_EVENT, GameEvent
from tabletop.games.champions.parts.pieces import Piece
from tabletop.games.champions.printed import Keyword
from tabletop.games.champions.rules import changes, layer
from tabletop.games.champions.rules.figures import hit_points_left
from tabletop.games.champions.rules.questions import PHRASES, refuse
from tabletop.games.champions.state import Battle
from tabletop.games.champions.terms import Ban, Status

_BANS = {Status.STUNNED: Ban.BE_STUNNED, Status.CONFUSED: Ban.BE_CONFUSED}


def ban_objection(state: Battle, piece: Piece, ban: Ban, event: GameEvent = NO_EVENT) -> Refusal | None:
    """It names the card that forbids it (MC-30)."""
    if (source := layer.banned_by(state, piece, ban, event)) is None:
        return None
    return PHRASES.refusal("forbidden", "MC-30", card=source.printed.title)


def status_objection(state: Battle, piece: Piece, status: Status) -> Refusal | None:
    if status in piece.statuses:
        return refuse("has-status", "MC-26")
    if status not in _BANS:
        return None
    is_stalwart = layer.has_keyword(state, piece, Keyword.STALWART)
    return refuse("stalwart", "MC-108") if is_stalwart else ban_objection(state, piece, _BANS[status])


def give_status(state: Battle, piece: Piece, status: Status) -> bool:
    """False if it cannot have one, or has left play."""
    if not state.has(piece) or status_objection(state, piece, status):
        return False
    piece.statuses.append(status)
    change = StatusChange(status.text, piece.id, piece.name)
    state.tell(text(f"champions.log.gets.{status}", card=piece.name), piece.id, changes=(change,))
    return True


def spend_status(state: Battle, piece: Piece, status: Status) -> bool:
    """Discard it in place of the attack, thwart, scheme or damage. False if there is none."""
    return status in piece.statuses and _take_off(state, piece, status, f"champions.log.spends.{status}")


def lose_status(state: Battle, piece: Piece, status: Status) -> bool:
    """Discard it for nothing. False if there is none."""
    return status in piece.statuses and _take_off(state, piece, status, f"champions.log.loses.{status}")


def _take_off(state: Battle, piece: Piece, status: Status, message: str) -> bool:
    piece.statuses.remove(status)
    change = StatusChange(status.text, piece.id, piece.name, gained=False)
    state.tell(text(message, card=piece.name), piece.id, changes=(change,))
    return True


def exhaust(state: Battle, pieces: Iterable[Piece]) -> int:
    """Returns how many were ready."""
    standing = [piece for piece in pieces if not piece.exhausted]
    for piece in standing:
        piece.exhausted = True
        change = changes.condition("exhausted", piece)
        state.tell(text("champions.log.exhaust", card=piece.name), piece.id, changes=(change,))
    return len(standing)


def ready_objection(state: Battle, piece: Piece) -> Refusal | None:
    return ban_objection(state, piece, Ban.READY) if piece.exhausted else refuse("ready", "MC-15")


def ready(state: Battle, piece: Piece) -> bool:
    if ready_objection(state, piece):
        return False
    piece.exhausted = False
    change = changes.condition("exhausted", piece, gained=False)
    state.tell(text("champions.log.ready", card=piece.name), piece.id, changes=(change,))
    return True


def heal(state: Battle, piece: Piece, amount: int) -> int:
    """Returns how much was healed."""
    if healed := min(amount, piece.damage):
        piece.damage -= healed
        line = text("champions.log.heal", card=piece.name, n=healed, left=hit_points_left(state, piece))
        state.tell(line, piece.id, changes=(changes.hit_points(piece, healed),))
    return healed
