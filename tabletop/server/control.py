"""The socket by which `tabletop admin` reaches a running server. Each side sends one line of JSON."""

import asyncio
import json
import os
import shutil
import socket
import sys
import tempfile
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path

from tabletop.engine.errors import BadSetup, TabletopError
from tabletop.engine.text import Text, text, verbatim
from tabletop.engine.translator import LANGUAGES, Translator

_LONGEST_PATH, _PATIENCE = 100, 10
"""A socket's path has a limit of its own, in bytes."""

Obey = Callable[[str, str, Translator], Sequence[str]]
"""Given a command, its words and the host's language, it returns the lines to print. It may raise `TabletopError`."""


def _path_in(folder: Path) -> Path:
    return folder / "admin" / "socket"


class ControlSocket:
    """It lies in a folder that only the server's user can open. Windows has no such sockets."""

    def __init__(self, folder: Path, obey: Obey) -> None:
        self._path, self._obey = _path_in(folder), obey
        self._listener: asyncio.Server | None = None
        self._elsewhere: Path | None = None

    async def open(self) -> None:
        """The caller has the folder's lock, so any socket there was left by a server that was killed."""
        if sys.platform != "win32":
            path = self._path
            path.parent.mkdir(mode=0o700, exist_ok=True)
            path.parent.chmod(0o700)
            path.unlink(missing_ok=True)
            if len(os.fsencode(os.path.realpath(path))) > _LONGEST_PATH:
                self._elsewhere = Path(tempfile.mkdtemp(prefix="tabletop-"))
                path.symlink_to(self._elsewhere / "socket")
            self._listener = await asyncio.start_unix_server(self._answer, os.path.realpath(path))

    def close(self) -> None:
        if self._listener is not None:
            self._listener.close()
            self._listener = None
            self._path.unlink(missing_ok=True)
        if self._elsewhere is not None:
            shutil.rmtree(self._elsewhere, ignore_errors=True)

    async def _answer(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        with suppress(OSError, ValueError):
            match json.loads(await asyncio.wait_for(reader.readline(), _PATIENCE)):
                case {"command": str(command), "words": str(words), "lang": str(lang)} if lang in LANGUAGES:
                    try:
                        reply: dict[str, object] = {"lines": self._obey(command, words, Translator(lang))}
                    except TabletopError as error:
                        reply = {"error": Translator(lang)(error.text)}
                    writer.write(json.dumps(reply).encode() + b"\n")
                    await writer.drain()
        writer.close()


def ask_server(folder: Path, command: str, words: str, lang: str) -> list[str]:
    """Raises `BadSetup`."""
    if sys.platform == "win32":
        raise BadSetup(text("server.admin.windows"))
    try:
        with socket.socket(socket.AF_UNIX) as link:
            link.settimeout(_PATIENCE)
            link.connect(os.path.realpath(_path_in(folder)))
            link.sendall(json.dumps({"command": command, "words": words, "lang": lang}).encode() + b"\n")
            with link.makefile("rb") as replies:
                reply = json.loads(replies.readline())
    except (OSError, ValueError) as error:
        raise BadSetup(_failure(folder, error)) from None
    if "error" in reply:
        raise BadSetup(verbatim(reply["error"]))
    return list(reply["lines"])


def _failure(folder: Path, error: Exception) -> Text:
    if isinstance(error, PermissionError):
        return text("server.admin.denied", folder=str(folder))
    is_down = isinstance(error, FileNotFoundError | ConnectionRefusedError | NotADirectoryError)
    return text(f"server.admin.{'down' if is_down else 'silent'}", folder=str(folder))
