"""Who is connected, and how the server gets a word to them."""

from collections.abc import Callable, Iterator
from typing import Protocol

from tabletop.engine.text import Text
from tabletop.server.guests import Guest
from tabletop.server.talk import Conversation, Line

_REMEMBERED = 200


class Visitor(Protocol):
    """One connection's guest."""

    guest: Guest
    address: str
    in_lobby: bool

    @property
    def called(self) -> str:
        """The name that they play under, if they have given one."""

    def tell(self, message: Text, *, ring: bool = False) -> None:
        """Show it for a while, over whatever is on their screen."""

    def hears(self, guest: str) -> bool:
        """Unless they have muted them."""

    def overhear(self, conversation: Conversation, line: Line) -> None:
        """Tell them of a line, unless they are reading it already."""

    def is_waiting_at(self, table: str) -> bool:
        """Whether they are watching the seats of the table with that code fill."""

    def close_with(self, farewell: Text) -> None: ...


class Presence:
    def __init__(self) -> None:
        self._visitors: list[Visitor] = []
        self.watchers: list[Callable[[], object]] = []
        """Called when somebody comes or goes."""
        self.lately: dict[str, str] = {}
        """The names of the last to leave, by id."""

    def __iter__(self) -> Iterator[Visitor]:
        return iter(self._visitors.copy())

    def of(self, guest: str | None) -> list[Visitor]:
        return [visitor for visitor in self._visitors if visitor.guest.id == guest]

    def arrive(self, visitor: Visitor) -> None:
        self._visitors.append(visitor)
        self.changed()

    def depart(self, visitor: Visitor) -> None:
        if visitor in self._visitors:
            self._visitors.remove(visitor)
            self.lately = dict([*self.lately.items(), (visitor.guest.id, visitor.called)][-_REMEMBERED:])
            self.changed()

    def changed(self) -> None:
        for watcher in self.watchers.copy():
            watcher()
