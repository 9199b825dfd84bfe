"""The settings, and each player's stops. A change shows at once, and is remembered."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING

from textual.app import ComposeResult

from tabletop.engine.text import player, text
from tabletop.engine.translator import LANGUAGES
from tabletop.storage.settings import AUTO, THEMES
from tabletop.ui.dialogs import Dialog
from tabletop.ui.forms import Action, Form, Picker, Words, switch

if TYPE_CHECKING:
    from tabletop.table.sitting import Sitting
    from tabletop.table.viewpoint import Habit

_SWITCHES = ("ascii", "motion", "open_hands", "skip_no_answer")
_HABITS = {None: "ask", True: "always", False: "never"}


class SettingsDialog(Dialog[bool]):
    def __init__(self) -> None:
        super().__init__(text("app.menu.settings.label"))

    def body(self) -> ComposeResult:
        settings, lang = self.host.settings, self.host.lang
        # The language in use comes first and the other next, so that one press always switches.
        order = [*sorted(LANGUAGES, key=lambda other: other != lang), AUTO]
        languages = [(language, text(f"app.settings.language.{language}")) for language in order]
        language = AUTO if settings.language == AUTO and lang == self.host.system_lang else lang
        if language == AUTO:
            languages[:2] = reversed(languages[:2])
        themes = [(theme, text(f"app.settings.theme.{theme}")) for theme in THEMES]
        with Form():
            yield Picker(text("app.settings.language.label"), languages, language, self._set_language, id="language")
            yield Picker(text("app.settings.theme.label"), themes, settings.theme, partial(self._set, "theme"))
            for name in _SWITCHES:
                label, help = text(f"app.settings.{name}.label"), text(f"app.settings.{name}.help")
                yield switch(label, getattr(settings, name), partial(self._set, name), help, name)
            yield Action(text("app.word.close"), self.action_close, aside="Esc").add_class("gap")
        yield Words(classes="help")

    def _set_language(self, language: str) -> None:
        self.host.set_language(language)
        self.host.apply_settings()

    def _set(self, name: str, value: object) -> None:
        setattr(self.host.settings, name, value)
        self.host.apply_settings()


class StopsDialog(Dialog[bool]):
    def __init__(self, sitting: Sitting, seat: int, names: Sequence[str]) -> None:
        super().__init__(text("app.stops.title", player=player(seat)), names)
        self.sitting, self.seat, self.game = sitting, seat, sitting.rules.name

    def body(self) -> ComposeResult:
        yield Words(text("app.stops.help"), "paragraph")
        with Form():
            for stop, on in self.sitting.stops(self.seat).items():
                yield switch(text(f"{self.game}.stop.{stop}"), on, partial(self._set, stop), id=stop)
            yield Action(text("app.word.close"), self.action_close, aside="Esc").add_class("gap")

    def _set(self, stop: str, on: bool) -> None:
        self.sitting.set_stop(self.seat, stop, on)
        self.host.apply_settings()


class HabitsDialog(Dialog[bool]):
    def __init__(self, sitting: Sitting, names: Sequence[str]) -> None:
        super().__init__(text("app.habit.title"), names)
        self.sitting = sitting

    def body(self) -> ComposeResult:
        answers = [(answer, text(f"app.habit.{word}")) for answer, word in _HABITS.items()]
        with Form():
            for habit in self.sitting.habits():
                label = text("app.game-menu.motion", motion=habit.name, player=player(habit.seat))
                yield Picker(label, answers, habit.always, partial(self._set, habit))
            yield Action(text("app.word.close"), self.action_close, aside="Esc").add_class("gap")

    def _set(self, habit: Habit, always: bool | None) -> None:
        self.sitting.change_habit(habit, always)
        self.host.remember_settings()
