"""Who a guest is, and where their files are kept."""

import secrets
import shutil
from collections.abc import Collection
from contextlib import suppress
from dataclasses import dataclass
from hashlib import sha256
from itertools import filterfalse
from pathlib import Path

from tabletop.engine.errors import BadSetup
from tabletop.engine.text import folded, squeezed, text
from tabletop.server.limits import Limits
from tabletop.storage.home import Home
from tabletop.storage.players import tidy_name
from tabletop.storage.settings import SettingsFile
from tabletop.storage.shelf import last_played

_LETTERS = "ABCDEFGHJKMNPQRSTUVWXYZ23456789"
"""The letters of a code. None looks like another."""
_KEYED, _KEYLESS = "key-", "code-"
MOST_SHARING = 6
"""How many players one key can stand for."""


def new_code(length: int) -> str:
    return "".join(secrets.choice(_LETTERS) for _ in range(length))


def read_code(typed: str) -> str:
    return squeezed(typed).upper()


def tag_of(id: str) -> str:
    """It tells apart the guests of one name, and lets nobody in."""
    return id.rpartition("-")[2][:6]


def is_keyless(id: str) -> bool:
    return id.startswith(_KEYLESS)


def known_as(id: str, name: str) -> str:
    """For the host's eyes."""
    return f"{name} ({tag_of(id)})" if name else tag_of(id)


@dataclass(frozen=True)
class Guest:
    id: str
    """A digest, so that neither the files nor the log hold what would let someone in."""
    rejoin_code: str | None = None
    first_on_key: str | None = None
    """For one who shares a key: the id of the guest whom it names by itself."""

    def sharer(self, number: int) -> "Guest":
        """Of those who share this guest's key, counting from 0."""
        first = self.first_on_key or self.id
        other = _KEYED + sha256(f"{first}/{number}".encode()).hexdigest()[:32]
        return Guest(other, first_on_key=first) if number else Guest(first)

    @classmethod
    def with_key(cls, public_key: bytes) -> "Guest":
        return cls(_KEYED + sha256(public_key).hexdigest()[:32])

    @classmethod
    def with_code(cls, typed: str | None = None) -> "Guest":
        """The guest whose rejoin code was typed or, with none, a newcomer with a new code."""
        code = new_code(16) if typed is None else read_code(typed)
        spaced = "-".join(code[start : start + 4] for start in range(0, len(code), 4))
        return cls(_KEYLESS + sha256(code.encode()).hexdigest()[:32], spaced)


class Register:
    def __init__(self, folder: Path, limits: Limits) -> None:
        self.folder, self.limits = folder, limits
        self.club = Home(folder.parent, folder.parent)
        """The server's own folder, whose record book has the games of the shared tables."""

    def home_of(self, id: str) -> Home:
        return Home(self.folder / id, self.folder / id, quota=self.limits.stored_bytes)

    def knows(self, guest: Guest) -> bool:
        return (self.folder / guest.id).is_dir()

    def sharing(self, guest: Guest) -> list[Guest]:
        """All who have played with that guest's key, the first included."""
        if guest.rejoin_code is not None:
            return [guest]
        return [guest.sharer(0), *filter(self.knows, map(guest.sharer, range(1, MOST_SHARING)))]

    def names_sharing(self, guest: Guest) -> dict[Guest, str]:
        files = {one: SettingsFile(self.home_of(one.id).settings) for one in self.sharing(guest)}
        return {one: next(filter(None, file.settings.names), "") for one, file in files.items()}

    def add_sharer(self, guest: Guest, name: str, language: str, in_use: Collection[str]) -> Guest:
        """The player of that name on the guest's key, who is new unless there is one. Raises `BadSetup`."""
        for one, called in self.names_sharing(guest).items():
            if folded(called) == folded(tidy_name(name)):
                return one
        sharer = next(filterfalse(self.knows, map(guest.sharer, range(1, MOST_SHARING))), None)
        if sharer is None:
            raise BadSetup(text("server.people.key-full", most=MOST_SHARING))
        file = SettingsFile(self.home_of(sharer.id).settings)
        file.settings.names, file.settings.language = [tidy_name(name)], language
        if not self.admit(sharer, in_use) or file.save() is not None:
            raise BadSetup(text("server.bye.full"))
        return sharer

    def admit(self, guest: Guest, in_use: Collection[str]) -> bool:
        """Whether there is room for the guest's files. To make some, those of the longest-absent keyless guest go."""
        with suppress(OSError):
            if self.knows(guest):
                (self.folder / guest.id).touch()
            elif len(homes := list(self.folder.iterdir())) >= self.limits.players:
                spare = [home for home in homes if is_keyless(home.name) and home.name not in in_use]
                if not spare:
                    return False
                shutil.rmtree(min(spare, key=last_played))
        return True
