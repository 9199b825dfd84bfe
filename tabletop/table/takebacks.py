"""How far back an undo or a hold goes, and whether it is free. These change nothing."""

from collections.abc import Collection, Sequence
from itertools import takewhile
from typing import Any, NamedTuple

from tabletop.engine.controller import Controller
from tabletop.engine.events import PUBLIC, eyes_of
from tabletop.engine.history import Entry, History
from tabletop.engine.playout import is_sequel
from tabletop.engine.text import Text, text


class Undo(NamedTuple):
    seat: int
    position: int
    consent_of: tuple[int, ...]
    """Who must agree. With nobody here, it is free."""
    what: Text
    """The move, in words that everyone may hear."""


class Undone(NamedTuple):
    undo: Undo
    entries: Sequence[Entry]


def plan_undo(controller: Controller[Any, Any], seat: int, people: Collection[int]) -> Undo | None:
    """Back to the start of the last move that `seat` made in person, or as near as today's rules can get.

    It never goes back past the start of a sequel, which would be dealt anew.
    """
    entries = controller.history.entries
    within_reach = takewhile(lambda at: not is_sequel(entries[at].choice), range(len(entries) - 1, -1, -1))
    own = (at for at in within_reach if entries[at].seat == seat and entries[at].by == "person")
    if (last := next(own, None)) is None:
        return None
    position = controller.reachable(controller.history.move_start(last))
    free = not any(
        entry.used_chance or entry.learned & eyes_of(seat) or (entry.by == "person" and entry.seat != seat)
        for entry in entries[position:]
    )
    others = (
        () if free else tuple(other for other in people if other != seat and _plays_at(controller, other, position))
    )
    return Undo(seat, position, others, _in_words(controller, seat, position, last))


def _plays_at(controller: Controller[Any, Any], seat: int, position: int) -> bool:
    has_left = controller.rules.has_left
    return not (has_left(controller.state, seat) and has_left(controller.earlier(position)[0].state, seat))


def _in_words(controller: Controller[Any, Any], seat: int, first: int, last: int) -> Text:
    """The line that announced the move from `first` to `last`, or else the label of its last choice."""
    entries = controller.history.entries
    end = next((at for at in range(last + 1, len(entries)) if not entries[at].follows), len(entries))
    for event in (event for entry in entries[first:end] for event in entry.events):
        if event.opens and event.is_line and event.audience & PUBLIC and event.cause and event.cause.seat == seat:
            return event.text
    decision = controller.earlier(last)[0].decision
    option = None if decision is None else decision.option(entries[last].choice)
    if decision is None or option is None or option.secret or decision.secret or decision.sealed:
        return text("app.undo.a-move")
    return text("app.word.sentence", words=option.label)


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
