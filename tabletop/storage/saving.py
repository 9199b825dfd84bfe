"""Writing saves: a whole game at once, or a move at a time."""

import errno
import os
import sys
import time
from bisect import bisect_right
from collections.abc import Iterator, Sequence
from io import FileIO
from operator import attrgetter
from pathlib import Path
from typing import Any, Self

from tabletop.engine.controller import Controller
from tabletop.engine.history import Entry
from tabletop.engine.text import Text, text
from tabletop.storage.files import append_whole, cause, write_whole
from tabletop.storage.home import Home
from tabletop.storage.loading import Saved
from tabletop.storage.migrations import MIGRATIONS
from tabletop.storage.records import END, FORMAT, Header, Origin, Record, Seat, UndoRecord, lines, record_of
from tabletop.storage.shelf import SUFFIX, make_room

_ROOM_AT_A_TIME = 200_000


def write_save(
    path: Path, controller: Controller[Any, Any], seats: Sequence[Seat], origin: Origin | None = None
) -> None:
    write_whole(path, _whole(controller, seats, origin, ends=controller.outcome is not None))


def _whole(controller: Controller[Any, Any], seats: Sequence[Seat], origin: Origin | None, *, ends: bool) -> bytes:
    if controller.is_redeal:
        raise ValueError("a redeal cannot be saved")
    rules = controller.rules
    header = Header(
        format=FORMAT,
        version=MIGRATIONS.version,
        game=rules.name,
        state_version=rules.state_version,
        options=controller.history.options,
        seats=list(seats),
        origin=origin,
    )
    return lines([header, record_of(controller.history.checkpoints[0]), *_records(controller, 0, 0), *[END] * ends])


def _records(controller: Controller[Any, Any], entries: int, notes: int) -> Iterator[Record]:
    """What follows the first `entries` entries and `notes` notes, with each whole checkpoint in its place."""
    history = controller.history
    for checkpoint in history.checkpoints[bisect_right(history.checkpoints, entries, key=attrgetter("at")) :]:
        yield from map(record_of, history.entries[entries : checkpoint.at])
        entries = checkpoint.at
        yield record_of(checkpoint)
    yield from map(record_of, history.entries[entries:])
    yield from map(record_of, history.notes[notes:])


class _Contested(Exception):
    """Something else has changed the file since we last wrote it."""


class Autosave:
    """Keeps a file in step with a game by adding to its end, and never writes over what something else wrote."""

    def __init__(
        self, home: Home, controller: Controller[Any, Any], seats: Sequence[Seat], origin: Origin | None = None
    ) -> None:
        """With no `origin`, the game goes on from another's position, and the record book does not count it."""
        self.home = home
        self.origin = origin or Origin.new(counts=False)
        self.controller = controller
        self.seats = seats
        self.path: Path | None = None
        self.failing = False
        self.waits_for_next = True
        """A finished game of a campaign is not marked so until the next is dealt, and so stays under Continue."""
        self.name: str | None = None
        """For its first file, which takes the place of any that has the name. With none, it gets a new one."""
        self._size = self._room = 0
        self._intact = True
        self._warned = self._lacks_end = False
        self._written: list[Entry] = []
        self._notes = 0

    @classmethod
    def resuming(cls, home: Home, saved: Saved) -> Self:
        autosave = cls(home, saved.controller, saved.seats, saved.origin)
        autosave.path, autosave._size, autosave._intact = saved.path, saved.size, saved.intact
        autosave._mark_written(0)
        autosave._lacks_end = autosave.is_finished and not saved.finished
        return autosave

    @property
    def is_finished(self) -> bool:
        return self.controller.outcome is not None and not (self.waits_for_next and self.controller.onward is not None)

    def finish(self) -> Text | None:
        """As `sync`, for a game whose campaign goes on in another file."""
        self._lacks_end, self.waits_for_next = self._lacks_end or not self.is_finished, False
        return self.sync()

    def sync(self) -> Text | None:
        """Write what is new. Never raises: a failure gives a notice the first time, and is retried on each move."""
        try:
            notice = self._write()
        except OSError as error:
            self.failing, warned, self._warned = True, self._warned, True
            return None if warned else text("app.notice.not-saved", cause=cause(error))
        self.failing = False
        return notice

    def _write(self) -> Text | None:
        if self.path is None:
            self._start_file()
            return None
        try:
            self._extend(self.path)
        except (_Contested, FileNotFoundError, PermissionError) as error:
            self._start_file()
            return text("app.notice.contested" if isinstance(error, _Contested) else "app.notice.moved")
        return None

    def _start_file(self) -> None:
        name = f"{self.controller.rules.name}-{time.strftime('%Y%m%d-%H%M%S')}-{os.urandom(4).hex()}{SUFFIX}"
        self._replace(self.home.saves / (self.name if self.name and self.path is None else name))

    def _replace(self, path: Path) -> None:
        data = _whole(self.controller, self.seats, self.origin, ends=self.is_finished)
        self._make_room(len(data))
        write_whole(path, data)
        self.path, self._size, self._intact = path, len(data), True
        self._mark_written(0)

    def _extend(self, path: Path) -> None:
        history, shared = self.controller.history, self._shared_entries()
        undone = [UndoRecord(type="undo", to=shared)] if shared < len(self._written) else []
        if not (undone or self._lacks_end or history.entries[shared:] or history.notes[self._notes :]):
            return
        with FileIO(path, "r+") as file:
            _lock(file)
            if file.seek(0, os.SEEK_END) != self._size or not os.path.samestat(os.fstat(file.fileno()), path.stat()):
                raise _Contested
            if not self._intact:
                if sys.platform == "win32":
                    file.close()
                self._replace(path)
                return
            data = lines([*undone, *_records(self.controller, shared, self._notes), *[END] * self.is_finished])
            self._make_room(len(data))
            append_whole(file, data, self._size)
        self._size += len(data)
        self._mark_written(shared)

    def _make_room(self, needed: int) -> None:
        """Within the home's quota, if it has one. The folder is measured again only when the known room runs out."""
        if self.home.quota is None:
            return
        if needed > self._room:
            self._room = min(make_room(self.home.saves, self.home.quota, needed), needed + _ROOM_AT_A_TIME)
        if needed > self._room:
            raise OSError(errno.EDQUOT, "quota")
        self._room -= needed

    def _shared_entries(self) -> int:
        """How many of the entries in the file have not been undone."""
        entries = self.controller.history.entries
        shared = min(len(entries), len(self._written))
        while shared and entries[shared - 1] is not self._written[shared - 1]:
            shared -= 1
        return shared

    def _mark_written(self, shared: int) -> None:
        history = self.controller.history
        self._written[shared:] = history.entries[shared:]
        self._notes, self._lacks_end = len(history.notes), False


def _lock(file: FileIO) -> None:
    """Held until the file is closed. Where there are no locks, the check of the size stands alone."""
    if sys.platform != "win32":
        import fcntl

        try:
            fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            raise _Contested from None
        except OSError:
            return
