"""Keys that arrive together act in the order in which they were typed.

Textual passes a key from widget to widget, so a letter, which the first of them takes, would overtake a Backspace,
which goes all the way up to its binding; and both would overtake the dialog that the key before them is opening.
"""

import asyncio
from collections import deque
from typing import Any

from textual import events
from textual.app import App

from tabletop.ui.internals import is_busy

_QUIET_TURNS = 4
"""Turns of the event loop for which the app must have had nothing to do. A message on its way takes fewer."""
_MOST_TURNS = 2_000


class InputQueue:
    def __init__(self, app: App[Any]) -> None:
        self.app = app
        self.waiting: deque[events.Event] = deque()
        self._current: events.Event | None = None
        self._feeding: asyncio.Task[None] | None = None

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

    async def _feed(self) -> None:
        await self._until_quiet()
        while self.waiting and self.app.post_message(self.waiting[0]):
            self._current = self.waiting.popleft()
            await self._until_quiet()
        self._current = self._feeding = None

    async def _until_quiet(self) -> None:
        quiet = 0
        for _ in range(_MOST_TURNS):
            await asyncio.sleep(0)
            *under, top = self.app, *self.app.screen_stack
            quiet = 0 if is_busy(top) or any(is_busy(node, within=False) for node in under) else quiet + 1
            if quiet == _QUIET_TURNS:
                return
