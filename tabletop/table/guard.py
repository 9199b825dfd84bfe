"""Drops input that was meant for the player before."""

from math import inf

SETTLE = 0.25
"""Seconds. Nobody reads a new prompt, let alone takes over a keyboard, sooner than this."""
REPEAT_DELAY = 0.75
"""A held key starts to repeat within this long of going down."""
BURST = 0.12
"""Keys that follow a dropped one this closely are the same held key, or the same run of typing."""


class InputGuard:
    """Terminals report no key releases, so a held or typed-ahead key is told by its timing."""

    def __init__(self) -> None:
        self._armed_at = -inf
        self._dropped_at = -inf
        self._last_key: str | None = None
        self._maybe_held: str | None = None

    def arm(self, now: float) -> None:
        """Start dropping keys, because someone else is now asked."""
        self._armed_at, self._maybe_held = now, self._last_key

    def saw(self, key: str) -> None:
        """Note each key, wherever it goes: the Enter that started the game may still be held."""
        self._last_key = key

    def admits(self, key: str, typed_at: float) -> bool:
        wait = REPEAT_DELAY if key == self._maybe_held else SETTLE
        if typed_at < self._armed_at + wait or typed_at < self._dropped_at + BURST:
            self._dropped_at = typed_at
            return False
        self._last_key, self._maybe_held = key, None
        return True
