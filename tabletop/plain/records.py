"""The records, read out a sentence at a time."""

from collections.abc import Callable
from functools import partial

from tabletop.engine.text import player, text
from tabletop.plain.console import Console
from tabletop.storage.book.book import Book, Contents
from tabletop.storage.book.database import BadBook
from tabletop.storage.book.intake import Intake
from tabletop.storage.book.roll import shown
from tabletop.storage.home import Home
from tabletop.storage.players import find_name, known_players, rename_player, tidy_name
from tabletop.storage.settings import SettingsFile
from tabletop.table.ledgers import standings
from tabletop.table.ledgers.campaigns import campaigns
from tabletop.table.ledgers.heroes import heroes
from tabletop.table.ledgers.ledger import Ledger, date
from tabletop.table.ledgers.saves import SaveLine, saves
from tabletop.table.ledgers.standings import PlayerLine, RatingLine

_LATEST_GAMES, _LATEST_RATINGS, _SEATS_TO_NAME = 10, 8, 2


class RecordsReader:
    def __init__(self, console: Console, settings: SettingsFile, home: Home) -> None:
        self.console, self.settings, self.home = console, settings, home

    def run(self) -> None:
        """Until the reader goes back."""
        pages = {
            "rivals": standings.rivals,
            "ratings": standings.ranking,
            "decks": standings.decks,
            "heroes": heroes,
            "campaigns": campaigns,
        }
        pages["players"] = self._players
        entries: list[tuple[Callable[[], None] | None, str]] = [(self._read_latest, "records.plain.latest")]
        entries += [(partial(self._read, page), f"records.tab.{name}") for name, page in pages.items()]
        entries += [(self._name_seats, "records.plain.name-seats"), (self._rename, "records.plain.rename")]
        answers = [(do, text(label)) for do, label in (*entries, (None, "app.word.back"))]
        self._attempt(self._take_in)
        while (do := self.console.pick(text("records.plain.which"), answers)) is not None:
            self._attempt(do)
            self.console.write()

    def _attempt(self, do: Callable[[], None]) -> None:
        try:
            do()
        except BadBook as error:
            self.console.tell("app.word.sentence", words=text("app.word.capital", words=error.text))

    def _take_in(self) -> None:
        if (intake := Intake(self.home)).total:
            self.console.tell("records.plain.taking-in", n=intake.total)
            intake.finish()

    def _players(self, book: Contents) -> Ledger:
        return standings.players(book, known_players(self.home, self.settings.settings))

    def _read(self, page: Callable[[Contents], Ledger]) -> None:
        ledger = page(Book(self.home.book).contents())
        if not ledger.lines:
            self.console.tell(ledger.empty)
        for line in ledger.lines:
            sentences = list(line.sentences)
            if isinstance(line, RatingLine):
                figures = ", ".join(f"{figure:.0f}" for figure in line.rating.history[-_LATEST_RATINGS:])
                sentences.append(text("records.plain.history", figures=figures))
            self.console.write(" ".join(map(self.console.say, sentences)))

    def _read_latest(self) -> None:
        ledger, say = saves(self.home, finished=True), self.console.say
        if not ledger.lines:
            self.console.tell(ledger.empty)
        for line in ledger.lines[:_LATEST_GAMES]:
            assert isinstance(line, SaveLine)
            line.read(say.lang)
            self.console.write(f"{date(line.file.modified, '%Y-%m-%d %H:%M')}. {' '.join(map(say, line.sentences))}")

    def _name_seats(self) -> None:
        names = self.settings.settings.names
        if known := known_players(self.home, self.settings.settings):
            self.console.tell("records.plain.known", names=list(map(shown, known)))
        given: list[str] = []
        for seat in range(_SEATS_TO_NAME):
            self.console.tell("records.plain.name-of", player=player(seat))
            typed = tidy_name(self.console.answer())
            given.append("" if find_name(typed, given) else find_name(typed, known) or typed)
        names[:] = [*given, *("" if find_name(name, given) else name for name in names[_SEATS_TO_NAME:])]
        self._remember()

    def _rename(self) -> None:
        ledger = self._players(Book(self.home.book).contents())
        names = [line.name for line in ledger.lines if isinstance(line, PlayerLine)]
        answers = [*((name, shown(name)) for name in names), ("", text("app.word.back"))]
        if not (name := self.console.pick(text("records.plain.whom"), answers)):
            return
        self.console.tell("records.plain.new-name", name=shown(name))
        typed = tidy_name(self.console.answer())
        other = find_name(typed, [one for one in names if one != name])
        if (typed and other is None) or self._is_sure(name, other):
            rename_player(self.home, self.settings.settings, name, other or typed or None)
            self._remember()

    def _is_sure(self, name: str, other: str | None) -> bool:
        """Of merging them with `other` or, with none, of removing them."""
        act = "remove" if other is None else "merge"
        question = text(f"records.manage.{act}-question", name=shown(name), other=shown(other or ""))
        return self.console.pick(question, [(False, text("app.word.no")), (True, text(f"records.manage.{act}-yes"))])

    def _remember(self) -> None:
        if (cause := self.settings.save()) is not None:
            self.console.tell("app.notice.settings-not-saved", cause=cause)
