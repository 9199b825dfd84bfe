"""The puzzles that a player has solved: `puzzles.json`, with their ids by game."""

import json

from tabletop.engine.migrations import Migrations
from tabletop.engine.text import Text, text
from tabletop.storage.files import (
    MEGABYTE,
    Unreadable,
    cause,
    decode,
    keep_backup,
    read_bytes,
    up_to_date,
    write_whole,
)
from tabletop.storage.home import Home

MIGRATIONS = Migrations()


class Solved:
    """A file that cannot be read counts as empty, with a `notice`. It is kept as a backup when it is next written."""

    def __init__(self, home: Home) -> None:
        self.path = home.data / "puzzles.json"
        self.notice: Text | None = None
        self._ids: dict[str, list[str]] = {}
        self._read()

    def has(self, game: str, id: str) -> bool:
        return id in self._ids.get(game, ())

    def add(self, game: str, id: str) -> Text | None:
        """Returns why it could not be saved, if so. What another copy of the app has added meanwhile is kept."""
        self._read()
        if self.has(game, id):
            return None
        self._ids.setdefault(game, []).append(id)
        stored = json.dumps({"version": MIGRATIONS.version, "solved": self._ids}, indent=1)
        try:
            if self.notice is not None:
                keep_backup(self.path)
            write_whole(self.path, f"{stored}\n".encode(), sync=False)
        except OSError as error:
            return text("puzzles.file.not-saved", cause=cause(error))
        self.notice = None
        return None

    def _read(self) -> None:
        try:
            self._ids, self.notice = self._stored() if self.path.exists() else {}, None
        except (Unreadable, OSError) as error:
            why = error.text if isinstance(error, Unreadable) else cause(error)
            self.notice = text("puzzles.file.unreadable", file=str(self.path), cause=why)

    def _stored(self) -> dict[str, list[str]]:
        try:
            stored = json.loads(decode(read_bytes(self.path, MEGABYTE)).strip() or '{"solved": {}}')
        except (ValueError, RecursionError):
            raise Unreadable(text("puzzles.file.damaged")) from None
        ids = up_to_date(stored, MIGRATIONS).get("solved") if isinstance(stored, dict) else None
        if not isinstance(ids, dict) or not all(isinstance(listed, list) for listed in ids.values()):
            raise Unreadable(text("puzzles.file.damaged"))
        return ids
