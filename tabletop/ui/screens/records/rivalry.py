"""The line of head to head on a screen where a game is being set up."""

import time
from collections.abc import Callable, Sequence
from contextlib import suppress

from tabletop.engine.text import verbatim
from tabletop.engine.translator import Translator
from tabletop.storage.book.book import Book, Contents
from tabletop.storage.book.database import BadBook
from tabletop.storage.records import Origin, Seat
from tabletop.table.rivalry import rivalry
from tabletop.table.seating import SEAT_KINDS, seat_names
from tabletop.ui.forms import Words
from tabletop.ui.screens.records.intake import catch_up


class RivalryLine(Words):
    """It takes no room until those `seated` have met. `guests` are as in an `Origin`."""

    def __init__(self, game: str, seated: Callable[[], Sequence[Seat]], guests: Sequence[str] = ()) -> None:
        super().__init__(classes="rivalry")
        self.game, self.seated, self.guests = game, seated, list(guests)
        self._book: Contents | None = None

    def on_mount(self) -> None:
        self._read()
        self.run_worker(self._catch_up())

    async def _catch_up(self) -> None:
        with suppress(BadBook):  # The records and the ending say what is wrong with it.
            if await catch_up(self.host.home):
                self._read()

    def _read(self) -> None:
        with suppress(BadBook):
            self._book = Book(self.host.home.book).contents()
        self.follow_seats()

    def follow_seats(self) -> None:
        seats, origin, lang = self.seated(), Origin(id="", begun=time.time(), guests=self.guests), self.host.lang
        is_known = all(seat.kind in SEAT_KINDS for seat in seats)  # Not while a seat waits for whoever joins.
        line = None if self._book is None or not is_known else rivalry(self._book, self.game, seats, origin)
        self.display = line is not None
        self.update(None if line is None else verbatim(Translator(lang, seat_names(seats, lang))(line)))
