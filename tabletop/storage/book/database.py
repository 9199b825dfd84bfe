"""The book's file: SQLite, with a version. Every change is one transaction, so a kill or a second app tears nothing."""

import errno
import os
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from tabletop.engine.errors import TabletopError
from tabletop.engine.text import Text, text
from tabletop.storage.files import cause

APPLICATION_ID = int.from_bytes(b"TTrb")
PATIENCE = 1.0
"""Seconds to wait for another app to finish writing."""

MIGRATIONS = (
    """
    CREATE TABLE players (id INTEGER PRIMARY KEY AUTOINCREMENT, name TEXT);
    CREATE TABLE former_names (name TEXT NOT NULL, player INTEGER NOT NULL REFERENCES players, until REAL NOT NULL);
    CREATE TABLE guests (id TEXT PRIMARY KEY, player INTEGER NOT NULL REFERENCES players, called TEXT NOT NULL);
    CREATE TABLE games (
        id TEXT PRIMARY KEY, game TEXT NOT NULL, ended REAL NOT NULL, source TEXT NOT NULL,
        hinted INTEGER NOT NULL, corrected INTEGER NOT NULL,
        scenario TEXT NOT NULL, mode TEXT NOT NULL, heroic INTEGER NOT NULL, difficulty INTEGER NOT NULL
    );
    CREATE TABLE seats (
        game TEXT NOT NULL REFERENCES games, seat INTEGER NOT NULL, player INTEGER REFERENCES players,
        kind TEXT NOT NULL, result TEXT NOT NULL, deck TEXT NOT NULL, hero TEXT NOT NULL, PRIMARY KEY (game, seat)
    );
    CREATE TABLE saves (
        name TEXT PRIMARY KEY, stamp TEXT NOT NULL, results TEXT NOT NULL,
        hinted INTEGER NOT NULL, corrected INTEGER NOT NULL
    )
    """,
    "ALTER TABLE games ADD COLUMN campaign TEXT NOT NULL DEFAULT ''",
    """
    ALTER TABLE games ADD COLUMN forfeit TEXT NOT NULL DEFAULT '';
    ALTER TABLE saves ADD COLUMN forfeit TEXT NOT NULL DEFAULT ''
    """,
)
"""The version is their number, and each takes a book to the next. A released one is never edited."""

_CAUSES = {
    sqlite3.SQLITE_BUSY: "records.book.locked",
    sqlite3.SQLITE_LOCKED: "records.book.locked",
    sqlite3.SQLITE_READONLY: "app.file.denied",
    sqlite3.SQLITE_CANTOPEN: "app.file.denied",
    sqlite3.SQLITE_PERM: "app.file.denied",
    sqlite3.SQLITE_FULL: "app.file.full",
    sqlite3.SQLITE_IOERR: "records.book.disk",
}


class BadBook(TabletopError):
    """The book is left as it was."""

    def __init__(self, path: Path, why: Text, *, damaged: bool = False) -> None:
        super().__init__(text("records.book.error", file=str(path), cause=why))
        self.cause, self.damaged = why, damaged


@contextmanager
def reading(path: Path) -> Iterator[sqlite3.Connection]:
    """The file is not changed. One that is missing or old is read through an up-to-date copy in memory."""
    with _explaining(path), closing(_connect(path if _exists(path) else ":memory:")) as book:
        book.execute("BEGIN")
        if (version := _version(book, path)) == len(MIGRATIONS):
            yield book
            return
        with closing(_connect(":memory:")) as copy:
            book.backup(copy)
            _migrate(copy, version)
            yield copy


@contextmanager
def writing(path: Path) -> Iterator[sqlite3.Connection]:
    """All that is done in the block is stored, or none of it."""
    with _explaining(path):
        if not _exists(path):
            path.parent.mkdir(parents=True, exist_ok=True)
        with closing(_connect(path)) as book:
            book.execute("BEGIN IMMEDIATE")
            _migrate(book, _version(book, path))
            yield book
            book.execute("COMMIT")


def set_aside(path: Path) -> Path:
    """Move a damaged book out of the way, under a name that no other file has, so that a new one can be begun."""
    names = (path.with_name(f"{path.name}.bak{number or ''}") for number in range(1000))
    with _explaining(path):
        kept = path.rename(next(name for name in names if not os.path.lexists(name)))
        if (journal := Path(f"{path}-journal")).exists():
            journal.rename(f"{kept}-journal")
    return kept


def _exists(path: Path) -> bool:
    if path.exists() and not path.is_file():
        raise OSError(errno.EISDIR, "not a file")
    return path.exists()


def _connect(path: Path | str) -> sqlite3.Connection:
    return sqlite3.connect(path, timeout=PATIENCE, isolation_level=None)


def _version(book: sqlite3.Connection, path: Path) -> int:
    if book.execute("SELECT count(*) FROM sqlite_master").fetchone() == (0,):
        return 0
    version: int = book.execute("PRAGMA user_version").fetchone()[0]
    if book.execute("PRAGMA application_id").fetchone() != (APPLICATION_ID,) or version < 1:
        raise BadBook(path, text("records.book.damaged"), damaged=True)
    if version > len(MIGRATIONS):
        raise BadBook(path, text("app.file.newer"))
    return version


def _migrate(book: sqlite3.Connection, version: int) -> None:
    for reached, script in enumerate(MIGRATIONS[version:], version + 1):
        for statement in script.split(";"):  # `executescript` would commit first.
            book.execute(statement)
        book.execute(f"PRAGMA application_id = {APPLICATION_ID}")
        book.execute(f"PRAGMA user_version = {reached}")


@contextmanager
def _explaining(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise BadBook(path, cause(error)) from None
    except (sqlite3.Error, ValueError) as error:  # A ValueError is a row that is not of its table's kind.
        known = _CAUSES.get(getattr(error, "sqlite_errorcode", 0) & 0xFF)
        raise BadBook(path, text(known or "records.book.damaged"), damaged=known is None) from None
