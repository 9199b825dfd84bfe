"""Events, grouped into plays."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import NamedTuple

from tabletop.engine.events import Cause, Event
from tabletop.engine.text import Text, mentions, text


@dataclass
class Play:
    """A run of events with one cause. A heading, or an event with no cause, stands alone."""

    events: list[Event]

    @property
    def cause(self) -> Cause | None:
        return None if self.events[0].heading else self.events[0].cause

    @property
    def is_announced(self) -> bool:
        """If not, it goes on with a play that something cut into, or is a part of the rules such as combat."""
        return self.events[0].opens


def plays_of(events: Iterable[Event]) -> list[Play]:
    plays: list[Play] = []
    for event in events:
        goes_on = event.cause is not None and not (event.opens or event.heading)
        if goes_on and plays and plays[-1].cause == event.cause:
            plays[-1].events.append(event)
        else:
            plays.append(Play([event]))
    return plays


class Row(NamedTuple):
    """A line of the log as it is laid out."""

    text: Text
    event: Event
    indented: bool = False


def rows_of(lines: Iterable[Event]) -> Iterator[Row]:
    """A play's first line says what caused it, and the others hang from that one."""
    for play in plays_of(lines):
        first, *rest = play.events
        if play.cause is None or play.is_announced or play.cause.is_routine or mentions(first.text, play.cause.name):
            yield Row(first.text, first)
        else:
            yield Row(text("app.table.caused", card=play.cause.name, prompt=first.text), first)
        yield from (Row(event.text, event, indented=True) for event in rest)
