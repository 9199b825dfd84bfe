"""The folder of autosaved games. It may hold thousands, so nothing here reads more than the two ends of one."""

import os
from contextlib import suppress
from operator import attrgetter
from pathlib import Path
from typing import NamedTuple

from tabletop.engine.text import harmless

SUFFIX = ".jsonl"
_ENDING = b'{"type":"end"}'
_TAIL = 80
_BLANKS = b"\0\x1a \t\r\n"
"""What an editor may have added to a line, in any encoding."""


class SaveFile(NamedTuple):
    location: str
    """Making a `Path` of every save would take longer than listing them."""
    name: str
    size: int
    modified: float

    @classmethod
    def at(cls, path: Path) -> "SaveFile":
        """Raises OSError."""
        status = path.stat()
        return cls(str(path), path.name, status.st_size, status.st_mtime)

    @property
    def path(self) -> Path:
        return Path(self.location)

    @property
    def key(self) -> str:
        """Its name, without any byte that is not text."""
        return harmless(self.name)

    @property
    def stamp(self) -> str:
        """It changes when the file does."""
        return f"{self.size} {self.modified}"


def save_files(folder: Path) -> list[SaveFile]:
    """Sound or not, the last played first."""
    files = []
    with suppress(OSError), os.scandir(folder) as entries:
        for entry in entries:
            with suppress(OSError):
                if entry.name.endswith(SUFFIX) and entry.is_file():
                    status = entry.stat()
                    files.append(SaveFile(entry.path, entry.name, status.st_size, status.st_mtime))
    return sorted(files, key=attrgetter("modified", "name"), reverse=True)


def saved_games(folder: Path, *, finished: bool) -> list[Path]:
    """The saves that are marked as finished, or that are not, sound or not, the last played first."""
    return [file.path for file in save_files(folder) if is_finished(file) == finished]


def make_room(folder: Path, quota: int, needed: int) -> int:
    """The bytes that are free, once the oldest finished games have given way as far as is needed."""
    files = save_files(folder)
    free = quota - sum(file.size for file in files)
    while free < needed and files:
        if is_finished(oldest := files.pop()):
            oldest.path.unlink()
            free += oldest.size
    return free


def last_played(path: Path) -> float:
    with suppress(OSError):
        return path.stat().st_mtime
    return 0.0


def read_part(file: SaveFile, start: int, length: int) -> bytes:
    """Nothing, if it cannot be read."""
    with suppress(OSError), open(file.location, "rb", buffering=0) as opened:  # noqa: PTH123
        opened.seek(start)
        return opened.read(length)
    return b""


def is_finished(file: SaveFile) -> bool:
    return read_part(file, max(file.size - _TAIL, 0), _TAIL).translate(None, _BLANKS).endswith(_ENDING)
