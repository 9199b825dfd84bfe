"""How far back an undo or a hold goes, and whether it is free. These change nothing."""

from collections.abc import Collection
from typing import Any, NamedTuple

from tabletop.engine.controller import Controller
from tabletop.engine.events import eyes_of
from tabletop.engine.history import History


class Undo(NamedTuple):
    seat: int
    position: int
    consent_of: tuple[int, ...]
    """Who must agree. With nobody here, it is free."""


def plan_undo(controller: Controller[Any, Any], seat: int, people: Collection[int]) -> Undo | None:
    """Back to the start of the last move that `seat` made in person, or as near as today's rules can get."""
    entries = controller.history.entries
    own = (at for at in range(len(entries) - 1, -1, -1) if entries[at].seat == seat and entries[at].by == "person")
    if (last := next(own, None)) is None:
        return None
    position = controller.reachable(controller.history.move_start(last))
    free = not any(
        entry.used_chance or entry.learned & eyes_of(seat) or (entry.by == "person" and entry.seat != seat)
        for entry in entries[position:]
    )
    return Undo(seat, position, () if free else tuple(other for other in people if other != seat))


def window_to_reopen(history: History, seat: int, settled: int) -> int | None:
    """Where the table has just passed for `seat`, if no card has been drawn or chance used since.

    The entries from `settled` on are another player's half-made move, which gives way.
    """
    for position in range(len(history.entries) - 1, -1, -1):
        entry = history.entries[position]
        is_finished_move = entry.by != "table" and position < settled
        if entry.drew or entry.used_chance or is_finished_move:
            break
        if entry.by == "table" and entry.seat == seat:
            return position
    return None
