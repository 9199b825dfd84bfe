"""Taking in the finished saves that the book has not seen: release 1's, or any that ended while it could not write."""

from collections import deque
from contextlib import suppress
from time import monotonic

from tabletop.storage.book.book import Book, Report
from tabletop.storage.book.database import BadBook
from tabletop.storage.home import Home
from tabletop.storage.shelf import SaveFile, is_finished, save_files


class Intake:
    """The earliest go first, so that a game is counted from its own save and not from one played on from its replay."""

    def __init__(self, home: Home) -> None:
        """Raises `BadBook`."""
        self.book = Book(home.book)
        seen, files = self.book.saves_seen(), save_files(home.saves)
        self._gone = seen.keys() - {file.key for file in files}
        unseen = (file for file in reversed(files) if file.key not in seen or seen[file.key].stamp != file.stamp)
        self.waiting = deque(file for file in unseen if is_finished(file))
        self.total = len(self.waiting)

    def work(self, seconds: float) -> None:
        """For about that long, on one save at least. An unreadable one is left for next time. Raises `BadBook`."""
        reports, seen, deadline = [], {}, monotonic() + seconds
        while self.waiting:
            file = self.waiting.popleft()
            if (report := _report_of(file)) is not None:
                reports.append(report)
                seen[file.key] = report.seen(file.stamp)
            if monotonic() >= deadline:
                break
        if seen:
            self.book.enter(reports, seen, self._gone)
            self._gone = set()

    def finish(self) -> None:
        while self.waiting:
            self.work(1.0)


def take_in(home: Home, file: SaveFile) -> bool:
    """One save, ahead of its turn. Returns whether the book has its game."""
    with suppress(BadBook):
        if (report := _report_of(file)) is not None:
            Book(home.book).enter([report], {})
            return any(seat.is_human for seat in report.seats)
    return False


def _report_of(file: SaveFile) -> Report | None:
    """The engine is loaded only if there is a save to read."""
    from tabletop.storage.book.scoring import report_of

    return report_of(file)
