"""Talk, at a table or in the lobby. It is only ever text in memory: never in a save, a log or a file."""

from collections import deque
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from time import monotonic
from typing import NamedTuple

from tabletop.engine.errors import BadSetup
from tabletop.engine.text import Text, harmless, text
from tabletop.server.limits import Limits
from tabletop.storage.files import MEGABYTE, Unreadable, decode, read_bytes, write_whole

LONGEST_LINE = 200
EVERYONE = "everyone"
_KEPT_LINES, _MOST_MUTED = 50, 1_000
_GUESTS_AN_ADDRESS = 4
_STAMP = "# tabletop-muted 1"


class Line(NamedTuple):
    guest: str
    name: Text
    words: str
    is_aside: bool = False
    """A spectator said it during a game, so the players never see it."""

    @property
    def text(self) -> Text:
        return text("server.talk.aside" if self.is_aside else "server.talk.line", name=self.name, words=self.words)


class Conversation:
    def __init__(self) -> None:
        self.lines = deque[Line](maxlen=_KEPT_LINES)
        self.watchers: list[Callable[[], object]] = []

    def add(self, line: Line) -> None:
        self.lines.append(line)
        for watcher in self.watchers.copy():
            watcher()


class Pace:
    """How much each guest has said lately, on all their connections. A challenge counts as a line."""

    def __init__(self, limits: Limits) -> None:
        self.limits = limits
        self._said = deque[tuple[float, str, str | None]]()

    def spend(self, guest: str, address: str | None = None) -> None:
        """Raises `BadSetup` if they are going too fast, or if all who give that `address` are."""
        while self._said and self._said[0][0] < monotonic() - self.limits.talk_seconds:
            self._said.popleft()
        own = sum(who == guest for _, who, _ in self._said)
        shared = sum(address is not None and where == address for _, _, where in self._said)
        if max(own, shared / _GUESTS_AN_ADDRESS) >= self.limits.talk_lines:
            raise BadSetup(text("server.talk.too-fast"))
        self._said.append((monotonic(), guest, address))


def tidy_words(typed: str) -> str:
    return " ".join(harmless(typed[:LONGEST_LINE]).split())


class Muted:
    """Whom a guest does not want to hear from: some guests' ids, or `EVERYONE`."""

    def __init__(self, folder: Path) -> None:
        self._path = folder / "muted.txt"
        self.ids: list[str] = []
        with suppress(Unreadable):
            self.ids = decode(read_bytes(self._path, MEGABYTE)).removeprefix(_STAMP).split()

    def silences(self, guest: str) -> bool:
        return guest in self.ids or EVERYONE in self.ids

    def set(self, guest: str, muted: bool) -> None:
        self.ids = [*(id for id in self.ids if id != guest), *[guest] * muted][-_MOST_MUTED:]
        with suppress(OSError):  # It still holds for this visit.
            write_whole(self._path, "\n".join([_STAMP, *self.ids, ""]).encode(), sync=False)
