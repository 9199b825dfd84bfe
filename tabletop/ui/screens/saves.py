"""Saved games, to continue or to replay. One that cannot be opened says why, and hides none of the others."""

import time
from functools import partial
from pathlib import Path

from textual.app import ComposeResult
from textual.binding import Binding

from tabletop.engine.errors import BadSave
from tabletop.engine.text import text
from tabletop.storage.files import cause
from tabletop.storage.shelf import last_played, saved_games
from tabletop.table.opening import describe_save, resume_game
from tabletop.table.replay import Replay
from tabletop.ui.dialogs import confirm
from tabletop.ui.forms import Action, Words
from tabletop.ui.page import PageScreen

_PAGE_SIZE = 12
"""How many saves are read at a time."""


class SavedGame(Action):
    path: Path


class SavesScreen(PageScreen):
    BINDINGS = [Binding("delete,d", "delete", show=False)]

    def __init__(self, *, finished: bool) -> None:
        self.prefix = "app.replays" if finished else "app.saves"
        super().__init__(text(f"{self.prefix}.title"), text(f"{self.prefix}.keys"))
        self.finished = finished
        self.first = 0

    def rows(self) -> ComposeResult:
        paths = saved_games(self.host.home.saves, finished=self.finished)
        self.first = self.first if self.first < len(paths) else 0
        yield from map(self._row, paths[self.first : self.first + _PAGE_SIZE])
        if not paths:
            yield Words(text(f"{self.prefix}.none"))
        if len(paths) > _PAGE_SIZE:
            yield Action(text("app.saves.more", n=len(paths)), self._turn_page, id="more")

    def _row(self, path: Path) -> SavedGame:
        try:
            label, help = describe_save(path, self.host.lang)
            when = time.strftime("%Y-%m-%d %H:%M", time.localtime(last_played(path)))
        except BadSave as error:
            label, help, when = text("app.saves.broken", file=path.name), error.text, ""
        row = SavedGame(label, partial(self.host.attempt, partial(self._open, path)), help, aside=when)
        row.path = path
        return row

    def _open(self, path: Path) -> None:
        open_save = Replay.of if self.finished else resume_game
        self.host.sit(open_save(path, self.host.settings, self.host.home))

    def _turn_page(self) -> None:
        self.first += _PAGE_SIZE
        self.rebuild_rows()

    def action_delete(self) -> None:
        if isinstance(row := self.focused, SavedGame):
            question = confirm(text("app.saves.delete"), row.label, text("app.saves.delete-yes"))
            self.app.push_screen(question, partial(self._delete, row.path))

    def _delete(self, path: Path, sure: bool | None) -> None:
        if sure:
            try:
                path.unlink(missing_ok=True)
            except OSError as error:
                self.host.show_notice(text("app.saves.not-deleted", cause=cause(error)))
            self.rebuild_rows()
