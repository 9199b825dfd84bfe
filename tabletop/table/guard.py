"""Drops input that was meant for the player before, or for hurrying the table along."""

from math import inf

SETTLE = 0.25
"""Seconds. Nobody reads a new prompt, let alone takes over a keyboard, sooner than this."""
REPEAT_DELAY = 0.75
"""A held key starts to repeat within this long of going down."""
BURST = 0.12
"""Keys that follow a dropped one this closely are the same held key, or the same run of typing."""
TAPPING = 2.0
"""A key that was hurrying the table is still being tapped until it has been left alone for this long."""


class InputGuard:
    """Terminals report no key releases, so a held or typed-ahead key is told by its timing."""

    def __init__(self) -> None:
        self._armed_at = -inf
        self._dropped_at = -inf
        self._last_key: str | None = None
        self._maybe_held: str | None = None
        self._hurry: tuple[str, float] | None = None

    def arm(self, now: float) -> None:
        """Start dropping keys, because someone else is now asked."""
        self._armed_at, self._maybe_held = now, self._last_key

    def saw(self, key: str) -> None:
        """Note each key, wherever it goes: the Enter that started the game may still be held."""
        self._last_key = key
        if self._hurry is not None and self._hurry[0] != key:
            self._hurry = None

    def hurried(self, key: str, typed_at: float) -> None:
        """The key was pressed while nobody was being asked."""
        self._hurry = key, typed_at

    def is_hurrying(self, key: str, typed_at: float) -> bool:
        """Whether this press is one more of those, which must not answer the decision that has come up."""
        if self._hurry is None or self._hurry[0] != key or typed_at > self._hurry[1] + TAPPING:
            return False
        self.hurried(key, typed_at)
        return True

    def admits(self, key: str, typed_at: float) -> bool:
        wait = REPEAT_DELAY if key == self._maybe_held else SETTLE
        if typed_at < self._armed_at + wait or typed_at < self._dropped_at + BURST:
            self._dropped_at = typed_at
            return False
        self._last_key, self._maybe_held = key, None
        return True
