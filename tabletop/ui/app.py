"""The app: what all its screens share, and the way from one to another."""

from __future__ import annotations

import sys
import traceback
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from rich.text import Text as Styled
from textual import events
from textual.app import App
from textual.binding import Binding
from textual.driver import Driver
from textual.filter import LineFilter
from textual.screen import Screen

from tabletop.engine.errors import TabletopError
from tabletop.engine.text import text
from tabletop.engine.translator import Translator
from tabletop.storage.home import Home
from tabletop.storage.settings import AUTO, Settings, SettingsFile, locale_language
from tabletop.table.guard import InputGuard
from tabletop.ui.context import InApp
from tabletop.ui.dialogs import SMALLEST, Do, TooSmall, notice
from tabletop.ui.filters import AsciiOnly, Colourless, FewerColours
from tabletop.ui.look import PALETTES, Palette
from tabletop.ui.screens import screen_of
from tabletop.ui.screens.menu import MenuScreen
from tabletop.ui.terse import terse

if TYPE_CHECKING:
    from tabletop.table.sitting import Sitting

STYLES = Path(__file__).with_name("app.tcss")
_ASCII_ONLY = AsciiOnly()
_COLOURS: dict[str | None, list[LineFilter]] = {
    None: [Colourless()],
    "standard": [FewerColours(16)],
    "256": [FewerColours(256)],
}


class TabletopApp(App[None], inherit_bindings=False):
    TITLE = "tabletop"
    CSS_PATH = STYLES
    ENABLE_COMMAND_PALETTE = False
    ALLOW_SELECT = False
    BINDINGS = [Binding("ctrl+c,ctrl+q", "quit", show=False, priority=True)]

    def __init__(
        self, settings: SettingsFile, lang: str, sitting: Sitting | None = None, home: Home | None = None
    ) -> None:
        """It opens at the table if it is given a sitting, and otherwise at the menu."""
        super().__init__()
        self.settings_file = settings
        self.home = home or Home.local()
        self.lang = lang
        self.think = 1.0
        """Seconds, for a search seat or a hint."""
        self.guard = InputGuard()
        self.animation_level = "none"
        self._opening = sitting
        self._warned_of_settings = False
        self.colours = self.console.color_system
        self.system_lang = locale_language()
        self.utf8 = sys.__stderr__ is None or sys.__stderr__.encoding.lower().startswith("utf")
        for name, palette in PALETTES.items():
            self.register_theme(palette.theme(name))
        self.theme = self.settings.theme

    @property
    def settings(self) -> Settings:
        return self.settings_file.settings

    @property
    def palette(self) -> Palette:
        return PALETTES[self.settings.theme]

    @property
    def ascii(self) -> bool:
        return self.settings.ascii or not self.utf8

    def get_line_filters(self) -> Sequence[LineFilter]:
        colours = _COLOURS.get(None if self.no_color else self.colours, [])
        return [*colours, *[_ASCII_ONLY] * self.ascii]

    def get_driver_class(self) -> type[Driver]:
        driver = super().get_driver_class()
        return type(driver.__name__, (driver,), {"write": lambda self, data: driver.write(self, terse(data))})

    def get_default_screen(self) -> Screen[None]:
        return MenuScreen()

    def on_mount(self) -> None:
        if self._opening is not None:
            self.sit(self._opening)
        if self.settings_file.notice is not None:
            self.push_screen(notice([self.settings_file.notice]))
        self._ask_for_room(*self.size)

    def on_resize(self, event: events.Resize) -> None:
        self._ask_for_room(*event.size)

    async def on_event(self, event: events.Event) -> None:
        if isinstance(event, events.Key) and not event.is_forwarded:
            self.guard.saw(event.key)
        await super().on_event(event)

    def sit(self, sitting: Sitting) -> None:
        """Leave whatever is open, and go to the table."""
        self.go_to_menu()
        self.push_screen(screen_of(sitting))

    def trying(self, do: Do) -> None:
        """A mistake gets a notice."""
        try:
            do()
        except TabletopError as error:
            self.push_screen(notice([text("app.word.capital", words=error.text)]))

    def go_to_menu(self) -> None:
        while len(self.screen_stack) > 1:
            self.pop_screen()
        self.call_later(lambda: self._ask_for_room(*self.size))

    def set_language(self, language: str) -> None:
        self.settings.language = language
        self.lang = self.system_lang if language == AUTO else language

    def apply_settings(self) -> None:
        """Show the settings as they now are, and remember them."""
        self.theme = self.settings.theme
        for screen in self.screen_stack:
            for node in screen.walk_children(with_self=True):
                if isinstance(node, InApp):
                    node.restyle()
                else:
                    node.refresh()
        if (cause := self.settings_file.save()) is not None and not self._warned_of_settings:
            self._warned_of_settings = True
            self.push_screen(notice([text("app.notice.settings-not-saved", cause=cause)]))

    def _ask_for_room(self, width: int, height: int) -> None:
        cramped = width < SMALLEST[0] or height < SMALLEST[1]
        if not self.screen_stack:
            return
        if cramped and not isinstance(self.screen, TooSmall):
            self.push_screen(TooSmall())
        elif not cramped and isinstance(self.screen, TooSmall):
            self.pop_screen()

    def _fatal_error(self) -> None:
        """Textual's own report prints local variables, and so the hands. Ours has only the places in the code."""
        kind, places = crash_report()
        self.panic(Styled(f"{places}\n{Translator(self.lang)('app.error.crash', kind=kind)}"))


def crash_report() -> tuple[str, str]:
    """The kind of the exception in hand, and where it was raised. Not its message, which might name a card."""
    kind, _, trace = sys.exc_info()
    name = kind.__name__ if kind else "?"
    return name, "".join([*traceback.format_tb(trace), name])
