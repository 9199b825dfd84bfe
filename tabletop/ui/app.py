"""The app: its first screen, the ways from one screen to another, and what it sends to the terminal."""

from __future__ import annotations

import os
import sys
import traceback
from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from rich.console import RenderableType
from rich.text import Text as Styled
from textual import events
from textual.binding import Binding
from textual.driver import Driver
from textual.filter import LineFilter
from textual.message import Message
from textual.screen import Screen
from textual.widgets import Input

from tabletop.engine.text import Text
from tabletop.engine.translator import Translator
from tabletop.storage.home import Home
from tabletop.storage.settings import SettingsFile
from tabletop.ui.context import Host
from tabletop.ui.dialogs import TooSmall, is_too_small, notice
from tabletop.ui.filters import AsciiOnly, Colourless, FewerColours
from tabletop.ui.input_queue import KEYS_AT_ONCE, InputQueue, TakesKeysAtOnce
from tabletop.ui.internals import call_as_handler, is_waiting_for_a_key
from tabletop.ui.palette import PALETTES
from tabletop.ui.screens import screen_of
from tabletop.ui.screens.menu import MenuScreen

if TYPE_CHECKING:
    from tabletop.table.series.organiser import Place

STYLES = Path(__file__).with_name("app.tcss")
_ASCII_ONLY = AsciiOnly()
_COLOURS: dict[str | None, list[LineFilter]] = {
    None: [Colourless()],
    "standard": [FewerColours(16)],
    "256": [FewerColours(256)],
}


class TabletopApp(Host, inherit_bindings=False):
    TITLE = "tabletop"
    CSS_PATH = STYLES
    ENABLE_COMMAND_PALETTE = False
    ALLOW_SELECT = False
    BINDINGS = [Binding("ctrl+c,ctrl+q", "quit", show=False, priority=True)]

    def __init__(self, settings: SettingsFile, lang: str, place: Place | None = None, home: Home | None = None) -> None:
        """The app opens at the table or the scoreboard that it is given, and otherwise at the menu."""
        super().__init__(settings, lang, home or Home.local())
        self.animation_level = "none"
        self._first_place = place
        self.input_queue = InputQueue(self)
        self.has_crashed = False
        self.colours, self.no_color = self.console.color_system, bool(os.environ.get("NO_COLOR"))
        for name, palette in PALETTES.items():
            self.register_theme(palette.theme(name))
        self.theme = self.settings.theme

    def get_line_filters(self) -> Sequence[LineFilter]:
        colours = _COLOURS.get(None if self.no_color else self.colours, [])
        return [*colours, *[_ASCII_ONLY] * self.ascii]

    def get_driver_class(self) -> type[Driver]:
        if sys.platform != "win32":
            from tabletop.ui.driver import LocalDriver

            return LocalDriver
        return super().get_driver_class()

    def get_default_screen(self) -> Screen[None]:
        return MenuScreen()

    def on_mount(self) -> None:
        if self._first_place is not None:
            self.sit(self._first_place)
        if self.settings_file.notice is not None:
            self.show_notice(self.settings_file.notice)
        self._cover_if_too_small(*self.size)

    def on_resize(self, event: events.Resize) -> None:
        self._cover_if_too_small(*event.size)

    def post_message(self, message: Message) -> bool:
        if isinstance(message, events.Key) and message.key in KEYS_AT_ONCE and not message.is_forwarded:
            is_its_turn = self.input_queue.is_idle and is_waiting_for_a_key(self)
            if is_its_turn and isinstance(screen := self.screen, TakesKeysAtOnce):
                call_as_handler(self, partial(self._hand_over, message, screen))
                return True
        return super().post_message(message)

    def _hand_over(self, key: events.Key, screen: TakesKeysAtOnce) -> None:
        if self._admits(key):
            screen.take_key(key)
            self.input_queue.note_handled()

    async def on_event(self, event: events.Event) -> None:
        is_input = isinstance(event, events.InputEvent | events.Paste) and not event.is_forwarded
        if not is_input or self._admits(event):
            await super().on_event(event)

    def _admits(self, event: events.Event) -> bool:
        if not self.input_queue.admits(event):
            return False
        if isinstance(event, events.Key):
            if not isinstance(self.focused, Input):
                event.key = self.caps_lock.key_meant(event.key)
            self.guard.saw(event.key)
        return True

    def sit(self, place: Place) -> None:
        self.go_to_menu()
        self.push_screen(screen_of(place))

    def show_notice(self, *lines: Text) -> None:
        self.push_screen(notice(lines))

    def go_to_menu(self) -> None:
        while len(self.screen_stack) > 1:
            self.pop_screen()
        self.call_later(lambda: self._cover_if_too_small(*self.size))

    def _cover_if_too_small(self, width: int, height: int) -> None:
        cramped = is_too_small(width, height)
        if not self.screen_stack:
            return
        if cramped and not isinstance(self.screen, TooSmall):
            self.push_screen(TooSmall())
        elif not cramped and isinstance(self.screen, TooSmall):
            self.pop_screen()

    def panic(self, *renderables: RenderableType) -> None:
        self.has_crashed = True
        super().panic(*renderables)

    def report_crash(self) -> None:
        kind, places = crash_report()
        self.panic(Styled(f"{places}\n{Translator(self.lang)('app.error.crash', kind=kind)}"))


def crash_report() -> tuple[str, str]:
    """The kind of the exception being handled, and where it was raised. Not its message, which might name a card."""
    kind, _, trace = sys.exc_info()
    name = kind.__name__ if kind else "?"
    return name, "".join([*traceback.format_tb(trace), name])
