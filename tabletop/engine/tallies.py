"""Totals over a game's events, for its ending."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence

from tabletop.engine.events import Cause, Event, Figure, FigureChange
from tabletop.engine.text import Text, player, text

Weigh = Callable[[Cause, FigureChange], int]
"""How much a change counts for. One that counts for nothing, or less, is left out."""


def damage(cause: Cause, change: FigureChange) -> int:
    """The damage that a cause did to what is not its own player's."""
    if change.owner is not None and change.owner == cause.seat:
        return 0
    return {Figure.LIFE: -change.by, Figure.DAMAGE: change.by}.get(change.figure, 0)


def _weighed(events: Iterable[Event], weigh: Weigh) -> Iterator[tuple[Cause, int]]:
    for event in events:
        for change in event.changes:
            if event.cause and isinstance(change, FigureChange) and (weight := weigh(event.cause, change)) > 0:
                yield event.cause, weight


def listed(counts: Counter[int], seats: Iterable[int]) -> list[Text]:
    """Each of those players, with their count."""
    return [text("app.end.count", player=player(seat), n=counts[seat]) for seat in seats]


def by_seat(events: Iterable[Event], weigh: Weigh) -> list[Text]:
    """Each player who caused any, with their total."""
    totals = Counter[int]()
    for cause, weight in _weighed(events, weigh):
        if cause.seat is not None:
            totals[cause.seat] += weight
    return listed(totals, sorted(totals))


def best_card(events: Iterable[Event], weigh: Weigh) -> tuple[Cause, int] | None:
    """The player's card that caused the most, with its copies, and how much."""
    totals, causes = Counter[tuple[int, str]](), dict[tuple[int, str], Cause]()
    for cause, weight in _weighed(events, weigh):
        if cause.face and cause.seat is not None:
            totals[cause.seat, cause.face] += weight
            causes[cause.seat, cause.face] = cause
    return next(((causes[key], total) for key, total in totals.most_common(1)), None)


def common_figures(events: Sequence[Event], weigh: Weigh = damage) -> list[Text]:
    lines = [text("app.end.damage", tally=tally)] if (tally := by_seat(events, weigh)) else []
    if (best := best_card(events, weigh)) is not None:
        cause, total = best
        lines.append(text("app.end.best-card", card=cause.name, player=player(cause.seat or 0), n=total))
    return lines
