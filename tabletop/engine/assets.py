"""The packaged data files."""

import os
import tomllib
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any

_PACKAGE = Path(__file__).resolve().parent.parent


def asset(*parts: str) -> Path:
    """The path of a data file: inside the package when installed from a wheel, beside it in a clone."""
    packaged = _PACKAGE / "_assets"
    return (packaged if packaged.is_dir() else _PACKAGE.parent / "assets").joinpath(*parts)


def read_asset(*parts: str) -> dict[str, Any]:
    return tomllib.loads(asset(*parts).read_text(encoding="utf-8"))


def fingerprint(folders: Iterable[Path]) -> int:
    """A number that changes with any file in them, for a cache of what is made from those files."""
    return sum(status.st_mtime_ns + status.st_size for folder in folders for status in _statuses(str(folder)))


def _statuses(folder: str) -> Iterator[os.stat_result]:
    with suppress(OSError), os.scandir(folder) as entries:
        for entry in entries:
            if not entry.is_dir():
                yield entry.stat()
            elif entry.name != "__pycache__":
                yield from _statuses(entry.path)
