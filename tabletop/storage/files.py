"""How any of the players' files is read and written."""

import codecs
import errno
import os
import stat
import tomllib
from pathlib import Path
from typing import Any

from tabletop.engine.errors import TabletopError
from tabletop.engine.text import Text, text

MEGABYTE = 1_000_000

_CAUSES = {
    errno.ENOENT: "missing",
    errno.EACCES: "denied",
    errno.EPERM: "denied",
    errno.EROFS: "denied",
    errno.ENOSPC: "full",
    errno.EDQUOT: "full",
    errno.EFBIG: "full",
    errno.EISDIR: "not-a-file",
    errno.ENOTDIR: "not-a-folder",
    errno.EEXIST: "not-a-folder",
}


class Unreadable(TabletopError):
    """Its text is only the cause. The caller says which file it was, and what for."""


def cause(error: OSError) -> Text:
    known = _CAUSES.get(error.errno or 0)
    return text(f"app.file.{known}") if known else text("app.file.other", reason=error.strerror or str(error))


def read_bytes(path: Path, limit: int) -> bytes:
    """Refuses at once what is not a plain file, or is over `limit` bytes."""
    try:
        status = path.stat()
        if not stat.S_ISREG(status.st_mode):
            raise Unreadable(text("app.file.not-a-file"))
        if status.st_size > limit:
            raise Unreadable(text("app.file.too-big", n=limit // MEGABYTE))
        return path.read_bytes()
    except OSError as error:
        raise Unreadable(cause(error)) from error


def decode(data: bytes) -> str:
    """Text as editors save it: UTF-8 or UTF-16, with or without a BOM, or Windows-1252; any line ends."""
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        decoded = data.decode("utf-16", "replace")
    elif 0 in data[:2]:
        decoded = data.decode("utf-16-le" if data[0] else "utf-16-be", "replace")
    else:
        try:  # The incremental decoder lets a file end in the middle of a character.
            decoded = codecs.getincrementaldecoder("utf-8-sig")().decode(data)
        except UnicodeDecodeError:
            decoded = data.decode("cp1252", "replace")
    return decoded.replace("\r\n", "\n").replace("\r", "\n")


def parse_toml(typed: str) -> dict[str, Any]:
    try:
        return tomllib.loads(typed)
    except (ValueError, RecursionError) as error:
        line = str(error).rpartition("at line ")[2].partition(",")[0]
        where = (
            int(line) if line.isdigit() else typed.rstrip().count("\n") + 1 if "end of document" in str(error) else 0
        )
        raise Unreadable(text("app.file.not-toml-at", line=where) if where else text("app.file.not-toml")) from None


def write_whole(path: Path, data: bytes, *, sync: bool = True) -> None:
    """Replace `path` in one move, so that a crash or a full disk leaves the old file as it was.

    `sync` waits for the disk, against a power cut. What one key can rewrite does without, or it would stall a server.
    """
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.parent / f".{os.urandom(6).hex()}.tmp"
    try:
        with draft.open("wb") as file:
            file.write(data)
            file.flush()
            if sync:
                os.fsync(file.fileno())
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
