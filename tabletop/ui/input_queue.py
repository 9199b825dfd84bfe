"""Keys that arrive together act in the order in which they were typed.

Textual passes a key from widget to widget, so a letter, which the first of them takes, would overtake a Backspace,
which goes all the way up to its binding; and both would overtake the dialog that the key before them is opening.
"""

import asyncio
from collections import deque
from typing import Any

from textual import events
from textual.app import App

from tabletop.ui.internals import is_app_busy

KEYS_AT_ONCE = frozenset({"left", "right", "up", "down", "tab", "shift+tab", "enter", "space"})
"""The app may have no binding for one of these."""
_QUIET_TURNS = 4
"""Turns of the event loop for which the app must have had nothing to do. A message on its way takes fewer."""
_MOST_TURNS = 2_000


class TakesKeysAtOnce:
    """For a screen whose `KEYS_AT_ONCE` skip Textual's queues, which cost half as much as drawing a board does."""

    def take_key(self, event: events.Key) -> None:
        """Act on it, and show what came of it."""
        raise NotImplementedError


class InputQueue:
    def __init__(self, app: App[Any]) -> None:
        self.app = app
        self.waiting: deque[events.Event] = deque()
        self._current: events.Event | None = None
        self._feeding: asyncio.Task[None] | None = None
        self._is_dealt_with = False

    @property
    def is_idle(self) -> bool:
        return self._feeding is None

    def admits(self, event: events.Event) -> bool:
        """Whether it is the turn of `event`. If not, it is posted to the app again once it is."""
        if self._feeding is None:
            self._feeding = asyncio.create_task(self._feed())
        elif event is not self._current:
            if self.waiting and all(isinstance(each, events.MouseMove) for each in (event, self.waiting[-1])):
                self.waiting.pop()
            self.waiting.append(event)
            return False
        return True

    def note_handled(self) -> None:
        """The key just admitted has been handled on the spot. If it left nothing to do, the next need not wait."""
        self._is_dealt_with = not is_app_busy(self.app)

    async def _feed(self) -> None:
        await self._until_quiet()
        while self.waiting and self.app.post_message(self.waiting[0]):
            self._current = self.waiting.popleft()
            await self._until_quiet()
        self._current = self._feeding = None

    async def _until_quiet(self) -> None:
        quiet, was_dealt_with, self._is_dealt_with = 0, self._is_dealt_with, False
        if was_dealt_with:
            return
        for _ in range(_MOST_TURNS):
            await asyncio.sleep(0)
            quiet = 0 if is_app_busy(self.app) else quiet + 1
            if quiet == _QUIET_TURNS:
                return
