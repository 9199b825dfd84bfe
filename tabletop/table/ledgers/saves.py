"""The saved games. A list needs only their headers and the book.

A whole save is read, and the engine imported, only when its line is looked at.
"""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import overload

from tabletop.engine.errors import BadSave
from tabletop.engine.events import PUBLIC
from tabletop.engine.text import Text, joined, text, verbatim
from tabletop.engine.translator import Translator
from tabletop.games import GAMES
from tabletop.storage.book.book import Book, Seen
from tabletop.storage.book.database import BadBook
from tabletop.storage.book.roll import Roll, shown
from tabletop.storage.files import decode
from tabletop.storage.home import Home
from tabletop.storage.players import as_known_today
from tabletop.storage.records import Header, Origin, Seat
from tabletop.storage.series import Kind, Series, SeriesFile, series_files
from tabletop.storage.shelf import SaveFile, is_finished, read_part, save_files
from tabletop.table.ledgers.ledger import Ledger, Line, bot_name, brief_date, column, date, short_title

_USUAL_HEADER, _LONGEST_HEADER = 1_000, 50_000
_OF_RELEASE_1 = Origin(id="")
_RESULT = 2
"""Its place among the cells."""


@dataclass(kw_only=True)
class SaveLine(Line):
    file: SaveFile
    finished: bool
    seats: Sequence[Seat] = ()
    counts: bool = True
    holds_campaign: bool = False
    """The campaign goes on from this save alone."""
    is_read: bool = False
    verdict: list[Text] = field(default_factory=list)
    """The result and its marks, once they are known."""

    def give_result(self, seen: Seen) -> None:
        if len(seen.results) != len(self.seats):
            return
        winners = [_name(self.seats, seat) for seat, result in enumerate(seen.results) if result == "win"]
        if winners and len(winners) < len(self.seats):
            result = text("records.result.wins", players=winners, n=len(winners))
        else:
            result = text(f"records.result.{'won' if winners else 'draw' if 'draw' in seen.results else 'lost'}")
        marked = {"hinted": seen.hinted, "corrected": seen.corrected, "uncounted": not self.counts}
        marked[seen.forfeit] = bool(seen.forfeit)
        notes = [text(f"records.mark.{mark}") for mark, is_so in marked.items() if is_so]
        self.cells[_RESULT] = text("records.result.marked", result=result) if notes else result
        self.verdict = self.sentences = [text("app.word.sentence", words=result), *notes]

    def delete(self) -> None:
        """Raises OSError."""
        self.file.path.unlink(missing_ok=True)

    def refuse(self, error: BadSave) -> None:
        self.cells[_RESULT], self.is_faint, self.is_read = text("records.saves.broken"), True, True
        self.sentences = [text("app.word.sentence", words=text("app.word.capital", words=error.text))]

    def read(self, lang: str) -> None:
        """Add the public score, or why the save cannot be opened."""
        from tabletop.engine.campaigns import CAMPAIGN, NO_CAMPAIGN
        from tabletop.storage.book.scoring import report_of
        from tabletop.storage.loading import read_save
        from tabletop.table.seating import seat_names, seat_titles

        self.is_read = True
        try:
            saved = read_save(self.file.path)
        except BadSave as error:
            self.refuse(error)
            return
        if self.finished and not self.verdict and (report := report_of(self.file, saved)) is not None:
            self.give_result(report.seen(self.file.stamp))
        game = saved.as_played() if self.finished else saved.controller
        self.holds_campaign = not self.finished and game.history.options.get(CAMPAIGN, NO_CAMPAIGN) != NO_CAMPAIGN
        names = seat_names(self.seats or saved.seats, lang, seat_titles(game))
        score = verbatim(Translator(lang, names)(game.rules.score(game.view(PUBLIC))))
        title = text("app.saves.row", game=text(f"{game.rules.name}.title"), names=", ".join(names))
        self.sentences = [text("app.word.sentence", words=title), score, *self.verdict]
        if not self.verdict:
            self.cells[_RESULT] = score


@dataclass(kw_only=True)
class SeriesLine(SaveLine):
    under_way: Sequence[Path]
    """The save of its unfinished game, if it has one."""

    def delete(self) -> None:
        super().delete()
        for path in self.under_way:
            path.unlink(missing_ok=True)


class _Lines(Sequence[Line]):
    """A save's line is made when it is first wanted, so a list opens as fast as its folder can be listed."""

    def __init__(self, entries: list[SaveLine | SaveFile], make: Callable[[SaveFile], SaveLine]) -> None:
        self._entries, self._make = entries, make

    def __len__(self) -> int:
        return len(self._entries)

    @overload
    def __getitem__(self, place: int) -> Line: ...

    @overload
    def __getitem__(self, place: slice) -> list[Line]: ...

    def __getitem__(self, place: int | slice) -> Line | list[Line]:
        if isinstance(place, slice):
            return [self[at] for at in range(len(self))[place]]
        if isinstance(entry := self._entries[place], SaveFile):
            self._entries[place] = entry = self._make(entry)
        return entry


def saves(home: Home, *, finished: bool) -> Ledger:
    """The last played first. A book that cannot be read only makes the results slower to come."""
    roll, seen = None, {}
    with suppress(BadBook):
        roll, seen = Book(home.book).roll(), Book(home.book).saves_seen()

    def is_seen(file: SaveFile) -> bool:
        return file.key in seen and seen[file.key].stamp == file.stamp

    def make(file: SaveFile) -> SaveLine:
        line = _line(file, roll, finished=finished)
        if is_seen(file) and line.seats:
            line.give_result(seen[file.key])
        return line

    series, in_series = ([], set[str]()) if finished else _series(home)
    files = (file for file in save_files(home.saves) if file.name not in in_series)
    entries: list[SaveLine | SaveFile] = [
        *series,
        *(it for it in files if (is_seen(it) or is_finished(it)) == finished),
    ]
    entries.sort(key=lambda entry: -(entry if isinstance(entry, SaveFile) else entry.file).modified)
    columns = [column("game", 10), column("players"), column("result" if finished else "standing")]
    empty = text("app.replays.none" if finished else "app.saves.none")
    return Ledger([*columns, column("date", 11, "right")], _Lines(entries, make), empty)


def _series(home: Home) -> tuple[list[SaveLine], set[str]]:
    """The unfinished series, and the names of the saves that they stand for."""
    lines, games = [], set[str]()
    for path in series_files(home):
        with suppress(OSError):
            file = SaveFile.at(path)
            try:
                stored = SeriesFile.read(path, home)
            except BadSave as error:
                lines.append(line := _line(file, None, finished=False))
                line.refuse(error)
                continue
            if not stored.series.is_over:
                lines.append(_series_line(stored.series, file._replace(modified=stored.last_played), home))
                games.update(game.save for game in stored.series.games[-1:] if game.save)
    return lines, games


def _series_line(series: Series, file: SaveFile, home: Home) -> SaveLine:
    from tabletop.table.series import wording

    seats = as_known_today(home, [it.seat for it in series.entrants], Origin(id="", begun=series.named_at))
    for entrant, seat in zip(series.entrants, seats, strict=True):
        entrant.seat = seat
    title = text("records.night") if series.kind is Kind.NIGHT else short_title(series.game)
    cells: list[Text | str] = [title, _names(seats), wording.brief(series), brief_date(file.modified)]
    what = wording.listing(series) if series.is_round_robin else wording.title(series)
    standing = text("series.score.line", kind=wording.progress(series), score=wording.tally(series))
    under_way = [home.saves / game.save for game in series.games if game.save and game.winners is None]
    return SeriesLine(
        cells,
        [text("app.word.sentence", words=what), standing],
        keywords=[wording.title(series)],
        file=file,
        finished=False,
        is_read=True,
        under_way=under_way,
    )


def _line(file: SaveFile, roll: Roll | None, *, finished: bool) -> SaveLine:
    when, header = brief_date(file.modified), _header(file)
    if header is None:
        return SaveLine(
            ["?", file.key, text("records.saves.broken"), when], [], is_faint=True, file=file, finished=finished
        )
    origin = header.origin or _OF_RELEASE_1
    seats = header.seats if roll is None else roll.as_known_today(header.seats, origin)
    cells: list[Text | str] = [short_title(header.game), _names(seats), "", when]
    return SaveLine(
        cells,
        [],
        keywords=[text(f"{header.game}.title"), verbatim(date(file.modified))],
        file=file,
        finished=finished,
        seats=seats,
        counts=origin.counts,
    )


def _header(file: SaveFile) -> Header | None:
    opening = read_part(file, 0, _USUAL_HEADER)
    opening = opening if b"\n" in opening else read_part(file, 0, _LONGEST_HEADER)
    with suppress(ValueError):
        header = Header.model_validate_json(decode(opening).lstrip().partition("\n")[0])
        return header if header.game in GAMES and 0 < len(header.seats) < 10 else None
    return None


def _names(seats: Sequence[Seat]) -> Text:
    return joined([_name(seats, seat) for seat in range(len(seats))], "records.commas")


def _name(seats: Sequence[Seat], number: int) -> Text:
    if not (seat := seats[number]).is_human:
        return bot_name(seat.kind)
    return shown(seat.name) if seat.name else text("app.seat.unnamed", number=number + 1)
