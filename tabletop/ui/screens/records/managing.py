"""Renaming, merging and removing a player, and choosing their colour."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

from tabletop.engine.text import text
from tabletop.storage.book.roll import is_stand_in, shown
from tabletop.storage.players import find_name, rename_player, tidy_name
from tabletop.storage.records import NAME_WIDTH
from tabletop.storage.settings import COLOURS
from tabletop.ui.context import Callback, Host
from tabletop.ui.dialogs import Ask, Prompt, confirm, run_chosen


@dataclass
class PlayerMenu:
    host: Host
    name: str
    everyone: Sequence[str]
    changed: Callback

    @property
    def _others(self) -> list[str]:
        return [name for name in self.everyone if name != self.name]

    def open(self) -> None:
        entries: dict[str, Callback] = {"rename": self._ask_for_name}
        if not is_stand_in(self.name):
            entries["colour"] = self._ask_for_colour
        if self._others:
            entries["merge"] = self._ask_with_whom
        entries["remove"] = self._ask_to_remove
        answers = [(do, text(f"records.manage.{key}")) for key, do in entries.items()]
        self.host.push_screen(Ask(shown(self.name), [], [*answers, (self.changed, text("app.word.back"))]), run_chosen)

    def _ask_for_name(self) -> None:
        def named(typed: str | None) -> None:
            if (other := find_name(typed or "", self._others)) is not None:
                self._ask_to_merge(other)
            elif (name := tidy_name(typed or "")) and name != self.name:
                self._rename(name, sure=True)

        title, now = text("records.manage.new-name", name=shown(self.name)), "" if is_stand_in(self.name) else self.name
        self.host.push_screen(Prompt(title, now, 2 * NAME_WIDTH), named)

    def _ask_for_colour(self) -> None:
        def chosen(colour: str | None) -> None:
            if colour is not None:
                self.host.settings.set_colour(self.name, colour)
                self.host.remember_settings()
                self.changed()

        now = self.host.settings.colour_of(self.name)
        colours = [(colour, text(f"records.colour.{colour}")) for colour in sorted(COLOURS, key=lambda one: one != now)]
        self.host.push_screen(Ask(text("records.manage.colour-of", name=shown(self.name)), [], colours), chosen)

    def _ask_with_whom(self) -> None:
        others = [(name, shown(name)) for name in self._others]
        self.host.push_screen(
            Ask(text("records.manage.same-as", name=shown(self.name)), [], others), self._ask_to_merge
        )

    def _ask_to_merge(self, other: str | None) -> None:
        if other is not None:
            question = text("records.manage.merge-question", name=shown(self.name), other=shown(other))
            asking = confirm(text("records.manage.merge-title"), question, text("records.manage.merge-yes"))
            self.host.push_screen(asking, partial(self._rename, other))

    def _ask_to_remove(self) -> None:
        title, question = (
            text(f"records.manage.remove-{part}", name=shown(self.name)) for part in ("title", "question")
        )
        self.host.push_screen(confirm(title, question, text("records.manage.remove-yes")), partial(self._rename, None))

    def _rename(self, new: str | None, sure: bool | None) -> None:
        if sure:
            self.host.attempt(partial(rename_player, self.host.home, self.host.settings, self.name, new))
            self.host.remember_settings()
            self.changed()
