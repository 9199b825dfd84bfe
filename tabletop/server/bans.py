"""The guests who may not come in: `banned.txt`, with a guest's id and then their name on each line."""

from pathlib import Path

from tabletop.engine.errors import BadSetup
from tabletop.engine.text import harmless, text
from tabletop.storage.files import MEGABYTE, Unreadable, cause, decode, read_bytes, write_whole

_STAMP = "# tabletop-banned 1"


class Bans:
    def __init__(self, path: Path) -> None:
        """Raises `BadSetup`."""
        self.path = path
        try:
            lines = decode(read_bytes(path, MEGABYTE)).split("\n") if path.exists() else []
            if lines and lines[0].startswith(_STAMP[:-1]) and lines[0].strip() != _STAMP:
                raise Unreadable(text("app.file.newer"))
        except Unreadable as error:
            raise BadSetup(text("app.error.bad-save", file=str(path), cause=error.text)) from None
        parts = (harmless(line).strip().partition(" ") for line in lines)
        self.names = {id: name.strip() for id, _, name in parts if id and not id.startswith("#")}
        """By id."""

    def add(self, guest: str, name: str) -> None:
        self._store(self.names | {guest: name})

    def lift(self, guest: str) -> None:
        self._store({id: name for id, name in self.names.items() if id != guest})

    def _store(self, names: dict[str, str]) -> None:
        lines = [_STAMP, *(f"{id} {name}".strip() for id, name in names.items())]
        try:
            write_whole(self.path, "".join(f"{line}\n" for line in lines).encode())
        except OSError as error:
            raise BadSetup(text("cli.error.file", file=str(self.path), cause=cause(error))) from None
        self.names = names
