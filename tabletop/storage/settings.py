"""What the app remembers between runs, as TOML.

The menu needs it before its first paint, so it is checked without pydantic.
"""

import os
import re
from collections.abc import Callable, Mapping
from dataclasses import asdict, dataclass, field
from locale import getlocale
from pathlib import Path
from typing import Any

from tabletop.engine.migrations import Data, Migrations
from tabletop.engine.options import Options
from tabletop.engine.text import Text, text
from tabletop.engine.translator import LANGUAGES
from tabletop.storage.files import (
    MEGABYTE,
    Unreadable,
    cause,
    decode,
    keep_backup,
    read_bytes,
    up_to_date,
    write_whole,
)
from tabletop.storage.home import Home
from tabletop.storage.typed_toml import parse_toml

AUTO = "auto"
THEMES = ("dark", "light")


def add_habits_and_packs(settings: Data) -> None:
    settings.setdefault("habits", {})
    settings.setdefault("packs", {})


MIGRATIONS = Migrations(add_habits_and_packs)


@dataclass
class Settings:
    language: str = AUTO
    theme: str = THEMES[0]
    ascii: bool = False
    motion: bool = True
    open_hands: bool = False
    skip_no_answer: bool = False
    names: list[str] = field(default_factory=list)
    """The people last seated, by seat."""
    seats: dict[str, list[str]] = field(default_factory=dict)
    """For each game, who or what last sat at each seat."""
    options: dict[str, Options] = field(default_factory=dict)
    """For each game, the options last played with."""
    stops: dict[str, dict[str, dict[str, bool]]] = field(default_factory=dict)
    """By game, then by seat number: the stops that have been changed."""
    habits: dict[str, dict[str, dict[str, bool]]] = field(default_factory=dict)
    """By game, then by seat number: what its player always (True) or never wants."""
    packs: dict[str, list[str]] = field(default_factory=dict)
    """By game, the packs in the player's collection. A game that is not here has all of its packs offered."""

    def stops_of(self, game: str, seat: int) -> Mapping[str, bool]:
        return self.stops.get(game, {}).get(str(seat), {})

    def set_stop(self, game: str, seat: int, stop: str, on: bool) -> None:
        self.stops.setdefault(game, {}).setdefault(str(seat), {})[stop] = on

    def habits_of(self, game: str, seat: int) -> Mapping[str, bool]:
        return self.habits.get(game, {}).get(str(seat), {})

    def set_habit(self, game: str, seat: int, key: str, always: bool | None) -> None:
        """With `always` None, the player is asked each time again."""
        habits = self.habits.setdefault(game, {}).setdefault(str(seat), {})
        habits.pop(key, None)
        if always is not None:
            habits[key] = always


def locale_language() -> str:
    return asked_language(os.environ) or _language_of(getlocale()[0] or "") or "en"


def asked_language(environment: Mapping[str, str]) -> str | None:
    """As in gettext: the first of `LANGUAGE` that we speak, except in the C locale, and else the locale's."""
    locale = next(filter(None, map(environment.get, ("LC_ALL", "LC_MESSAGES", "LANG"))), "")
    preferred = [] if locale in ("C", "POSIX") else environment.get("LANGUAGE", "").split(":")
    return next(filter(None, map(_language_of, [*preferred, locale])), "en" if locale else None)


def _language_of(locale: str) -> str | None:
    """Windows spells a language's name out."""
    name = re.split(r"[^a-z]", locale.lower())[0]
    return name if name in LANGUAGES else {"english": "en", "spanish": "es"}.get(name)


_Check = Callable[[Any], bool]


def _a(*kinds: type) -> _Check:
    return lambda value: isinstance(value, kinds)


def _list_of(check: _Check) -> _Check:
    return lambda value: isinstance(value, list) and all(map(check, value))


def _table_of(check: _Check) -> _Check:
    return lambda value: isinstance(value, dict) and all(map(check, value.values()))


_CHECKS: dict[str, _Check] = {
    "language": lambda value: value in (AUTO, *LANGUAGES),
    "theme": lambda value: value in THEMES,
    "ascii": _a(bool),
    "motion": _a(bool),
    "open_hands": _a(bool),
    "skip_no_answer": _a(bool),
    "names": _list_of(_a(str)),
    "seats": _table_of(_list_of(_a(str))),
    "options": _table_of(_table_of(_a(bool, int, str, list))),
    "stops": _table_of(_table_of(_table_of(_a(bool)))),
    "habits": _table_of(_table_of(_table_of(_a(bool)))),
    "packs": _table_of(_list_of(_a(str))),
}


class SettingsFile:
    """Whatever cannot be read falls back on its default, and `notice` says so. The file is kept as a backup."""

    def __init__(self, path: Path | None = None) -> None:
        self.path = path or Home.local().settings
        self.notice: Text | None = None
        self._migrated = False
        self.settings = Settings(**self._read()) if os.path.lexists(self.path) else Settings()
        self._broken = self.notice is not None

    def _read(self) -> dict[str, Any]:
        try:
            stored = parse_toml(decode(read_bytes(self.path, MEGABYTE)))
            self._migrated = stored.get("version", 1) != MIGRATIONS.version
            stored = up_to_date(stored, MIGRATIONS)
        except Unreadable as error:
            return self._give_up(error.text)
        for word in ("language", "theme"):
            if isinstance(stored.get(word), str):
                stored[word] = stored[word].strip().lower()
        sound = {key: value for key, value in stored.items() if key in _CHECKS and _CHECKS[key](value)}
        if wrong := [key[:30] for key in stored if key not in sound]:
            self.notice = text("app.notice.settings-partly", file=str(self.path), keys=", ".join(wrong[:5]))
        return sound

    def _give_up(self, why: Text) -> dict[str, Any]:
        self.notice = text("app.notice.settings-broken", file=str(self.path), cause=why)
        return {}

    def save(self) -> Text | None:
        """The cause, if it could not be written."""
        import tomli_w

        try:
            if self._broken and self.path.is_file():
                keep_backup(self.path)
            self._broken = False
            written = tomli_w.dumps({"version": MIGRATIONS.version, **asdict(self.settings)})
            write_whole(self.path, written.encode(), sync=self._migrated)
            self._migrated = False
        except OSError as error:
            return cause(error)
        return None
