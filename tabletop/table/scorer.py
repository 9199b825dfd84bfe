"""Writing a table's game into a record book when it ends."""

import time
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

from tabletop.engine.controller import Controller
from tabletop.engine.history import Entry
from tabletop.engine.text import Text, text
from tabletop.storage.book.book import Book, Report
from tabletop.storage.book.database import BadBook
from tabletop.storage.book.scoring import played
from tabletop.storage.records import Origin, Seat
from tabletop.storage.saving import Autosave
from tabletop.storage.shelf import SaveFile
from tabletop.table.rivalry import rivalry


class Scorer:
    def __init__(
        self, book: Path, controller: Controller[Any, Any], seats: Sequence[Seat], origin: Origin, source: str = ""
    ) -> None:
        """A game whose save is not among the book's own names a `source` in its place."""
        self.source = source
        self.book, self.controller, self.seats, self.origin = Book(book), controller, seats, origin
        self.standing: Text | None = None
        """The players' head to head, with this game."""
        self.failing = False
        self._ending: list[Entry] | None = None
        """The last choice of the game, when it was last seen to be over."""

    def sync(self, autosave: Autosave) -> Text | None:
        """Enter the game if it has just ended. Never raises: a failure gives a notice, and `Intake` makes up for it."""
        ending = self.controller.history.entries[-1:]
        if self.controller.outcome is None or ending == self._ending:
            return None
        self._ending, self.standing, file = ending, None, None
        if autosave.path is not None and not autosave.failing and not self.source:
            with suppress(OSError):
                file = SaveFile.at(autosave.path)
        game = played(self.controller, self.seats, self.origin, time.time() if file is None else file.modified)
        assert game is not None
        report = Report(game, self.seats, self.origin, self.source if file is None else file.key)
        try:
            self.book.enter(
                [report], {} if file is None or not autosave.is_finished else {file.key: report.seen(file.stamp)}
            )
            if self.origin.counts:
                self.standing = rivalry(self.book.contents(), game.game, self.seats, self.origin)
        except BadBook as error:
            self.failing = True
            return text("records.book.not-entered", cause=error.cause) if self.origin.counts else None
        self.failing = False
        return None
