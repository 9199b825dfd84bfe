"""Continue: the unfinished games. One that cannot be opened says why, and hides none of the others."""

import time
from functools import partial
from pathlib import Path

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Vertical
from textual.screen import Screen

from tabletop.engine.errors import BadSave
from tabletop.engine.events import PUBLIC
from tabletop.engine.text import Text, text
from tabletop.engine.translator import Translator
from tabletop.storage.files import cause
from tabletop.storage.loading import read_save
from tabletop.storage.shelf import last_played, unfinished
from tabletop.table.seating import seat_names
from tabletop.table.sitting import Sitting
from tabletop.table.table import Table
from tabletop.ui.context import InApp
from tabletop.ui.dialogs import confirm, notice
from tabletop.ui.forms import Action, Form, Words

_PAGE = 12
"""How many saves are read at a time."""


class SavedGame(Action):
    path: Path


class SavesScreen(InApp, Screen[None]):
    DEFAULT_CLASSES = "page"
    AUTO_FOCUS = "Action"
    BINDINGS = [Binding("escape", "back", show=False), Binding("delete,d", "delete", show=False)]

    def __init__(self) -> None:
        super().__init__()
        self.first = 0

    def compose(self) -> ComposeResult:
        paths = unfinished(self.host.home.saves)
        self.first = self.first if self.first < len(paths) else 0
        with Vertical(classes="sheet"):
            yield Words(text("app.saves.title"), "title")
            with Form():
                yield from map(self._row, paths[self.first : self.first + _PAGE])
                if not paths:
                    yield Words(text("app.saves.none"))
                if len(paths) > _PAGE:
                    yield Action(text("app.saves.more", n=len(paths)), partial(self._turn_page, _PAGE))
                yield Action(text("app.word.back"), self.action_back, aside="Esc").add_class("gap")
            yield Words(classes="help")
        yield Words(text("app.saves.keys"), "keys")

    def _row(self, path: Path) -> SavedGame:
        help: Text
        try:
            saved = read_save(path)
            when = time.strftime("%Y-%m-%d %H:%M", time.localtime(last_played(path)))
        except BadSave as error:
            label, help, when = text("app.saves.broken", file=path.name), error.text, ""
        else:
            names, rules = seat_names(saved.seats, self.host.lang), saved.controller.rules
            label = text("app.saves.row", game=text(f"{rules.name}.title"), names=", ".join(names))
            score = Translator(self.host.lang, names)(rules.score(saved.controller.view(PUBLIC)))
            help = text("app.word.verbatim", words=score)
        row = SavedGame(label, partial(self._resume, path), help, aside=when)
        row.path = path
        return row

    def _resume(self, path: Path) -> None:
        try:
            self.host.sit(Sitting(Table.resume(path, self.host.settings, self.host.home)))
        except BadSave as error:
            self.app.push_screen(notice([error.text]))

    def _turn_page(self, by: int) -> None:
        self.first += by
        self.call_later(self._list_again)

    async def _list_again(self) -> None:
        await self.recompose()
        self.query(Action).first().focus()

    def action_delete(self) -> None:
        if isinstance(row := self.focused, SavedGame):
            question = confirm(text("app.saves.delete"), row.label, text("app.saves.delete-yes"))
            self.app.push_screen(question, partial(self._delete, row.path))

    def _delete(self, path: Path, sure: bool | None) -> None:
        if sure:
            try:
                path.unlink(missing_ok=True)
            except OSError as error:
                self.app.push_screen(notice([text("app.saves.not-deleted", cause=cause(error))]))
            self._turn_page(0)

    def action_back(self) -> None:
        self.host.go_to_menu()
