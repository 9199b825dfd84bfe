"""The real app, headless, with no pauses: keys and clicks in, text out."""

import asyncio
import functools
from contextlib import asynccontextmanager

from textual import events

from tabletop.storage.records import Seat
from tabletop.storage.settings import Settings, SettingsFile
from tabletop.table.sitting import Sitting
from tabletop.table.table import Table
from tabletop.ui.app import TabletopApp
from tabletop.ui.internals import is_busy
from tabletop.ui.keyboard import InputReader
from tests.scenario import NAMES


def in_app(test):
    """Lets pytest run an `async def` test."""

    @functools.wraps(test)
    def run(*arguments, **keywords):
        asyncio.run(test(*arguments, **keywords))

    return run


def table_at(controller, kinds=(), settings=None):
    """A table, with no autosave, around a game that a test has set up."""
    kinds = kinds or ["human"] * controller.seats
    seats = [Seat(name=name, kind=kind) for name, kind in zip(NAMES, kinds, strict=False)]
    table = Table(controller, seats, settings or Settings(), None)
    table.settle()
    return table


class Player:
    def __init__(self, app):
        self.app = app

    @property
    def screen(self):
        return self.app.screen

    async def settle(self):
        """Until every message has been handled. It waits for no timer."""
        for _ in range(2):
            quiet = 0
            while quiet < 4 and self.app.is_running:
                await asyncio.sleep(0)
                is_quiet = self.app.input_queue.is_idle and not is_busy(self.app)
                quiet = quiet + 1 if is_quiet else 0
            if self.app.screen_stack:
                self.screen._on_timer_update()

    async def press(self, *keys):
        for key in keys:
            named = {"?": "question_mark", "!": "exclamation_mark", " ": "space"}.get(key, key)
            self.app.post_message(events.Key(named, " " if key == "space" else key if len(key) == 1 else None))
            await self.settle()

    async def send(self, typed):
        """Bytes that arrive from the terminal all at once."""
        reader = InputReader()
        for message in (*reader.feed(typed), *reader.give_up()):
            self.app.post_message(message)
        await self.settle()

    async def click(self, x, y, button=1):
        for kind in (events.MouseMove, events.MouseDown, events.MouseUp):
            self.app.post_message(kind(None, x, y, 0, 0, button, False, False, False, x, y))
        await self.settle()

    async def click_on(self, words):
        y, line = next((y, line) for y, line in enumerate(self.lines) if words in line)
        await self.click(line.index(words), y)

    @property
    def lines(self):
        return [strip.text for strip in self.screen._compositor.render_strips()]

    @property
    def text(self):
        return "\n".join(self.lines)

    @property
    def words(self):
        """The text as one line, so that a sentence is found wherever it wraps."""
        return " ".join(self.text.translate(dict.fromkeys(map(ord, "│▌"), " ")).split())


@asynccontextmanager
async def playing(table=None, size=(80, 24), lang="en"):
    """At a table or a sitting, or else at the menu."""
    settings = SettingsFile()
    sitting = Sitting(table) if isinstance(table, Table) else table
    if sitting is not None:
        settings.settings = sitting.table.settings
    app = TabletopApp(settings, lang, sitting)
    app.guard.admits = lambda key, typed_at: True  # The guard has tests of its own, with a clock of their own.
    app.guard.is_hurrying = lambda key, typed_at: False
    app.caps_lock.needs_warning = lambda: False
    async with app.run_test(size=size) as pilot:
        await pilot.pause()
        yield Player(app)
