"""A place among things that are laid out in rows, of which only some are in view."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Generic, TypeVar

T = TypeVar("T")


@dataclass
class Cursor(Generic[T]):
    items: Sequence[T] = ()
    at: int = 0
    across: int = 1
    down: int = 1
    top: int = 0
    """The first row in view."""

    @property
    def item(self) -> T | None:
        return self.items[self.at] if self.items else None

    @property
    def is_at_right_edge(self) -> bool:
        return self.at % self.across == self.across - 1 or self.at >= len(self.items) - 1

    def relist(self, items: Sequence[T]) -> None:
        """It stays on its item or, if that has gone, in its place."""
        item, self.items = self.item, items
        self.go(items.index(item) if item in items else self.at)

    def go(self, at: int) -> None:
        self.at = max(0, min(at, len(self.items) - 1))

    def move(self, key: str) -> bool:
        """False for a key that is no movement."""
        page, everything = self.across * self.down, len(self.items)
        steps = {"left": -1, "right": 1, "up": -self.across, "down": self.across}
        steps |= {"pageup": -page, "pagedown": page, "home": -everything, "end": everything}
        if key not in steps:
            return False
        on_last_row = self.at // self.across == (everything - 1) // self.across
        if not ((key == "up" and self.at < self.across) or (key == "down" and on_last_row)):
            self.go(self.at + steps[key])
        self.top += {"pageup": -self.down, "pagedown": self.down}.get(key, 0)
        return True

    def scroll(self, rows: int) -> None:
        """As the wheel does: the cursor moves only to stay in view."""
        self.top = max(0, min(self.top + rows, self._last_top))
        row = self.at // self.across
        self.go(self.at + self.across * (max(self.top, min(row, self.top + self.down - 1)) - row))

    @property
    def _last_top(self) -> int:
        return -(-len(self.items) // self.across) - self.down

    def in_view(self, across: int, down: int) -> list[tuple[int, T]]:
        """Each with its place, once there is room for so many."""
        self.across, self.down, row = across, max(down, 1), self.at // across
        self.top = max(0, min(max(self.top, row - self.down + 1), row, self._last_top))
        first = self.top * across
        return list(enumerate(self.items[first : first + across * self.down], first))
