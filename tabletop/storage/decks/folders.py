"""What decks and card files share: their limit, their names on the disk, and their errors."""

import re
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from tabletop.engine.errors import TabletopError
from tabletop.engine.text import folded, text
from tabletop.storage.files import MEGABYTE, Unreadable, cause

SIZE_LIMIT = MEGABYTE
LONGEST_NAME = 60


class BadFile(TabletopError):
    """A deck or a card file cannot be read or written."""


def check_is_text(typed: str) -> None:
    if not typed.strip():
        raise Unreadable(text("app.file.empty"))
    if "\0" in typed:
        is_binary = typed.startswith("PK\3\4") or typed.count("\0") > 3
        line = typed.count("\n", 0, typed.index("\0")) + 1
        raise Unreadable(text("app.file.not-text") if is_binary else text("app.file.null", line=line))


def file_name(name: str) -> str:
    """A name is never a path, nor one of the names that Windows keeps for devices. Many names give the same one."""
    plain = "-".join(re.findall(r"[a-z0-9]+", folded(name)))[:LONGEST_NAME]
    return plain if len(plain) > 4 else f"my-{plain}".rstrip("-")


def files_in(folder: Path, suffix: str) -> list[Path]:
    with suppress(OSError):
        return sorted(folder.glob(f"[!.]*{suffix}"))
    return []


@contextmanager
def reading_from(source: Path | str) -> Iterator[None]:
    try:
        yield
    except Unreadable as error:
        raise BadFile(text("app.error.bad-save", file=str(source), cause=error.text)) from None


@contextmanager
def writing_to(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise BadFile(text("app.error.not-written", file=path.name, cause=cause(error))) from None
