"""How any of the players' files is read and written."""

import codecs
import errno
import os
import re
import shutil
import stat
import sys
from contextlib import suppress
from io import FileIO
from pathlib import Path

from tabletop.engine.errors import TabletopError
from tabletop.engine.migrations import Data, Migrations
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


def read_input(limit: int) -> bytes:
    """All of the standard input. It stops reading once that is over `limit` bytes."""
    try:
        data = b"" if sys.stdin is None else getattr(sys.stdin, "buffer", sys.stdin).read(limit + 1)
    except OSError as error:
        raise Unreadable(cause(error)) from error
    if len(data) > limit:
        raise Unreadable(text("app.file.too-big", n=limit // MEGABYTE))
    return data.encode() if isinstance(data, str) else data


def decode(data: bytes) -> str:
    """Text as editors save it: UTF-8 or UTF-16, with or without a BOM, or Windows-1252; any line ends.

    The colours that a terminal's output may have kept are dropped.
    """
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        decoded = data.decode("utf-16", "replace")
    elif 0 in data[:2]:
        decoded = data.decode("utf-16-le" if data[0] else "utf-16-be", "replace")
    else:
        try:  # The incremental decoder lets a file end in the middle of a character.
            decoded = codecs.getincrementaldecoder("utf-8-sig")().decode(data)
        except UnicodeDecodeError:
            decoded = data.decode("cp1252", "replace")
    return re.sub(r"\x1b\[[\d;]{0,40}m", "", decoded).replace("\r\n", "\n").replace("\r", "\n")


def up_to_date(stored: Data, migrations: Migrations) -> Data:
    """A file's data as today's version has it, without its `version`. With none, it is of version 1."""
    version = stored.pop("version", 1)
    if type(version) is not int or version < 1:
        raise Unreadable(text("app.file.version"))
    if version > migrations.version:
        raise Unreadable(text("app.file.newer"))
    try:
        return migrations.upgrade(stored, version)
    except ValueError:
        raise Unreadable(text("app.file.not-of-version", version=version)) from None


def write_whole(path: Path, data: bytes, *, sync: bool = True, like: Path | None = None) -> None:
    """Replace what `path` holds, so that a crash or a full disk leaves the old contents as they were.

    The file stays what it was: links still lead to it, and it keeps its permissions and its owner, or takes those of
    `like`. `sync` waits for the disk, against a power cut. What one key can rewrite does without, or it would stall a
    server.
    """
    if path.exists() and not path.is_file():  # A pipe or a device has no contents to keep.
        path.write_bytes(data)
        return
    path.parent.mkdir(parents=True, exist_ok=True)
    target = Path(os.path.realpath(path))
    draft = target.parent / f".{os.urandom(6).hex()}.tmp"
    try:
        with draft.open("xb") as file:
            _copy_permissions(like or target, draft)
            file.write(data)
            file.flush()
            if sync:
                os.fsync(file.fileno())
        if target.exists() and target.stat().st_nlink > 1:
            _overwrite(target, data, draft)
        else:
            draft.replace(target)
    finally:
        draft.unlink(missing_ok=True)


def keep_backup(path: Path) -> None:
    """A copy beside it, as private as it is."""
    write_whole(path.with_name(f"{path.name}.bak"), path.read_bytes(), like=path)


def _copy_permissions(model: Path, draft: Path) -> None:
    try:
        status = model.stat()
    except FileNotFoundError:
        return
    if sys.platform != "win32":
        with suppress(OSError):  # Only root may give a file away.
            os.chown(draft, status.st_uid, status.st_gid)
    with suppress(OSError):  # Some file systems have no permissions.
        shutil.copystat(model, draft)


def _overwrite(path: Path, data: bytes, draft: Path) -> None:
    """In place, since a rename would part the file from its other names.

    It grows first, in case the disk is full. If it then fails half written, the draft stays beside it as `*.new`.
    """
    with FileIO(path, "r+") as end:
        size = end.seek(0, os.SEEK_END)
        append_whole(end, data[size:], size)
    spare = draft.replace(path.with_name(f"{path.name}{draft.stem}.new"))
    with path.open("r+b") as file:
        file.write(data[:size])
        file.truncate(len(data))
        os.fsync(file.fileno())
    spare.unlink()


def append_whole(file: FileIO, data: bytes, size: int) -> None:
    """Add all of `data` to a file of `size` bytes, or none of it."""
    try:
        while data:
            data = data[file.write(data) :]
    except OSError:
        with suppress(OSError):
            file.truncate(size)
        raise
