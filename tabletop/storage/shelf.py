"""The folder of autosaved games."""

import os
from contextlib import suppress
from pathlib import Path

from tabletop.storage.records import END, lines
from tabletop.storage.saving import SUFFIX

_ENDING = lines([END])


def saved_games(folder: Path, *, finished: bool) -> list[Path]:
    """The saves that are marked as finished, or that are not, sound or not, the last played first."""
    with suppress(OSError):
        paths = [path for path in folder.glob(f"*{SUFFIX}") if path.is_file() and _finished(path) == finished]
        return sorted(paths, key=last_played, reverse=True)
    return []


def last_played(path: Path) -> float:
    with suppress(OSError):
        return path.stat().st_mtime
    return 0.0


def _finished(path: Path) -> bool:
    with suppress(OSError), path.open("rb") as file:
        file.seek(-len(_ENDING), os.SEEK_END)
        return file.read() == _ENDING
    return False
