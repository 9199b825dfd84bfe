"""What every screen and widget may ask of the app that it is in. It knows none of them, so they can all import it."""

from __future__ import annotations

import os
import shutil
import sys
from collections.abc import Callable
from contextlib import suppress
from typing import TYPE_CHECKING, cast

from textual import events

from tabletop.charsets import shows_unicode
from tabletop.engine.errors import TabletopError
from tabletop.engine.text import Text, text
from tabletop.engine.translator import Translator
from tabletop.storage.home import Home
from tabletop.storage.settings import AUTO, Settings, SettingsFile, locale_language
from tabletop.table.guard import InputGuard
from tabletop.ui.caps_lock import CapsLock
from tabletop.ui.internals import CrashReportingApp
from tabletop.ui.palette import PALETTES, Palette

if TYPE_CHECKING:
    from textual.dom import DOMNode as _Node

    from tabletop.table.series.organiser import Place
else:  # Textual takes a widget's styles from its first base that is a node, so a mixin must not be one.
    _Node = object

Callback = Callable[[], object]


def terminal_size() -> tuple[int, int]:
    """`COLUMNS` and `LINES` do not follow a resize, so they count only where the terminal does not know its size."""
    with suppress(OSError):
        if all(size := os.get_terminal_size(1)):
            return size.columns, size.lines
    columns, lines = shutil.get_terminal_size()
    return columns, lines


def event_time() -> float:
    """Now, by the clock that stamps Textual's events. On Windows that is not `time.monotonic`."""
    return events.Event().time


class Host(CrashReportingApp, inherit_bindings=False):
    """The state that all screens share. `TabletopApp` adds the ways from one screen to another."""

    def __init__(self, settings: SettingsFile, lang: str, home: Home) -> None:
        super().__init__()
        self.settings_file, self.lang, self.home = settings, lang, home
        self.think_seconds = 1.0
        self.guard, self.caps_lock = InputGuard(), CapsLock()
        self.system_lang = locale_language()
        self.utf8 = shows_unicode(sys.__stdout__)
        self._warned_of_settings = False

    def sit(self, place: Place) -> None:
        """Leave whatever is open, and go to a table or a scoreboard."""
        raise NotImplementedError

    def go_to_menu(self) -> None:
        raise NotImplementedError

    def show_notice(self, *lines: Text) -> None:
        raise NotImplementedError

    @property
    def settings(self) -> Settings:
        return self.settings_file.settings

    @property
    def palette(self) -> Palette:
        return PALETTES[self.settings.theme]

    @property
    def ascii(self) -> bool:
        return self.settings.ascii or not self.utf8

    @property
    def has_time_for_flights(self) -> bool:
        """Their frames cost several times what the move itself does."""
        return True

    def attempt(self, do: Callback) -> None:
        """Call `do`. If it raises a user's mistake, show that as a notice."""
        try:
            do()
        except TabletopError as error:
            self.show_notice(text("app.word.capital", words=error.text))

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
        self.remember_settings()

    def remember_settings(self) -> None:
        if (cause := self.settings_file.save()) is not None and not self._warned_of_settings:
            self._warned_of_settings = True
            self.show_notice(text("app.notice.settings-not-saved", cause=cause))


class InApp(_Node):
    @property
    def host(self) -> Host:
        return cast(Host, self.app)

    @property
    def say(self) -> Translator:
        """A translator into the app's language, with the players' names if this screen belongs to a table."""
        return Translator(self.host.lang, getattr(self.screen, "names", ()))

    def restyle(self) -> None:
        """Called when the language or the theme has changed."""
        self.refresh(layout=True)
