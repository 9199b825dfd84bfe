"""The folder of autosaved games."""

import os
from contextlib import suppress
from pathlib import Path

from tabletop.storage.records import END, lines

SUFFIX = ".jsonl"
_ENDING = lines([END])


def saved_games(folder: Path, *, finished: bool) -> list[Path]:
    """The saves that are marked as finished, or that are not, sound or not, the last played first."""
    with suppress(OSError):
        paths = [path for path in folder.glob(f"*{SUFFIX}") if path.is_file() and _finished(path) == finished]
        return sorted(paths, key=last_played, reverse=True)
    return []


def make_room(folder: Path, quota: int, needed: int) -> int:
    """The bytes that are free, once the oldest finished games have given way as far as is needed."""
    free = quota - sum(path.stat().st_size for path in folder.glob(f"*{SUFFIX}"))
    finished = saved_games(folder, finished=True) if free < needed else []
    while free < needed and finished:
        free += (oldest := finished.pop()).stat().st_size
        oldest.unlink()
    return free


def last_played(path: Path) -> float:
    with suppress(OSError):
        return path.stat().st_mtime
    return 0.0


def _finished(path: Path) -> bool:
    with suppress(OSError), path.open("rb") as file:
        file.seek(-len(_ENDING), os.SEEK_END)
        return file.read() == _ENDING
    return False
