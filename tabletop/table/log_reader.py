"""Reading a sitting's log one line after another, each line once."""

from itertools import islice

from tabletop.engine.events import Event
from tabletop.table.viewpoint import Viewpoint

_LOOK_BACK = 200


class LogReader:
    """Lines are known by identity, not by position: uncovering a hand adds lines among those already read."""

    def __init__(self, viewpoint: Viewpoint, backlog: int) -> None:
        """Of the lines logged so far, only the last `backlog` count as unread."""
        self._viewpoint = viewpoint
        events = [event for entry in viewpoint.table.controller.history.entries for event in entry.events]
        self._read = {id(event): event for event in events[:-backlog]}

    def take_unread(self) -> list[Event]:
        """Oldest first."""
        unread = [event for event, _ in islice(self._viewpoint.told(), _LOOK_BACK) if id(event) not in self._read]
        self._read |= {id(event): event for event in unread}
        return unread[::-1]

    def mark_news_unread(self) -> None:
        for event, is_news in islice(self._viewpoint.told(), _LOOK_BACK):
            if is_news:
                self._read.pop(id(event), None)
