"""What the app remembers between runs, as TOML.

The menu needs it before its first paint, so it is checked without pydantic.
"""

import os
import re
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import asdict, dataclass, field
from locale import getlocale
from pathlib import Path
from typing import Any, NamedTuple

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
COLOURS = ("blue", "orange", "green", "violet", "pink", "silver")
"""What a player's can be. The first four are the seats' own."""


def player_key(name: str) -> str:
    """What stands for a player in the settings, where a number stands for a seat."""
    return f"@{name.casefold()}"


def add_habits_packs_and_players(settings: Data) -> None:
    """A seat's stops go with the person who last sat there. What is not sound is left for the checks to report."""
    with suppress(AttributeError, TypeError):
        for stops in settings.get("stops", {}).values():
            for seat, name in enumerate(settings.get("names", [])):
                if name.strip() and str(seat) in stops:
                    stops.setdefault(f"@{name.strip().casefold()}", dict(stops[str(seat)].items()))
    settings.setdefault("habits", {})
    settings.setdefault("packs", {})


MIGRATIONS = Migrations(add_habits_packs_and_players)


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
    """By game, then by player or by seat: the stops that have been changed."""
    habits: dict[str, dict[str, dict[str, bool]]] = field(default_factory=dict)
    """By game, then by player or by seat: what they always (True) or never want."""
    packs: dict[str, list[str]] = field(default_factory=dict)
    """By game, the packs in the player's collection. A game that is not here has all of its packs offered."""
    colours: dict[str, str] = field(default_factory=dict)
    """By name, for everyone who has sat down here."""
    decks: dict[str, dict[str, str]] = field(default_factory=dict)
    """By game, then by player: the deck last played."""
    lessons: list[str] = field(default_factory=list)
    """The games whose lessons have been finished."""

    def stops_of(self, game: str, seat: int, name: str = "") -> Mapping[str, bool]:
        return _chosen(self.stops, game, seat, name)

    def set_stop(self, game: str, seat: int, stop: str, on: bool, name: str = "") -> None:
        _to_change(self.stops, game, seat, name)[stop] = on

    def habits_of(self, game: str, seat: int, name: str = "") -> Mapping[str, bool]:
        return _chosen(self.habits, game, seat, name)

    def set_habit(self, game: str, seat: int, key: str, always: bool | None, name: str = "") -> None:
        """With `always` None, the player is asked each time again."""
        habits = _to_change(self.habits, game, seat, name)
        habits.pop(key, None)
        if always is not None:
            habits[key] = always

    def colour_of(self, name: str) -> str | None:
        return next((colour for known, colour in self.colours.items() if known.casefold() == name.casefold()), None)

    def set_colour(self, name: str, colour: str | None) -> None:
        for known in [known for known in self.colours if known.casefold() == name.casefold()]:
            del self.colours[known]
        if colour is not None:
            self.colours[name] = colour


_Choices = dict[str, dict[str, dict[str, bool]]]


def _chosen(choices: _Choices, game: str, seat: int, name: str) -> dict[str, bool]:
    """A player has their seat's until they change one, and so does whoever has no name."""
    of_game = choices.get(game, {})
    return of_game.get(player_key(name), of_game.get(str(seat), {}))


def _to_change(choices: _Choices, game: str, seat: int, name: str) -> dict[str, bool]:
    so_far = dict(_chosen(choices, game, seat, name))
    return choices.setdefault(game, {}).setdefault(player_key(name) if name else str(seat), so_far)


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
    "colours": _table_of(lambda value: value in COLOURS),
    "decks": _table_of(_table_of(_a(str))),
    "lessons": _list_of(_a(str)),
}


class _Stored(NamedTuple):
    sound: Data
    notice: Text | None = None
    """What is wrong with the rest."""
    is_migrated: bool = False


def _read(path: Path) -> _Stored:
    if not os.path.lexists(path):
        return _Stored({})
    try:
        stored = parse_toml(decode(read_bytes(path, MEGABYTE)))
        is_migrated = stored.get("version", 1) != MIGRATIONS.version
        stored = up_to_date(stored, MIGRATIONS)
    except Unreadable as error:
        return _Stored({}, text("app.notice.settings-broken", file=str(path), cause=error.text))
    for word in ("language", "theme"):
        if isinstance(stored.get(word), str):
            stored[word] = stored[word].strip().lower()
    sound = {key: value for key, value in stored.items() if key in _CHECKS and _CHECKS[key](value)}
    wrong = [key[:30] for key in stored if key not in sound]
    notice = text("app.notice.settings-partly", file=str(path), keys=", ".join(wrong[:5])) if wrong else None
    return _Stored(sound, notice, is_migrated)


def _merged(before: Data, ours: Data, theirs: Data) -> Data:
    """`theirs`, with whatever differs between `before` and `ours`, at any depth."""
    merged = {key: value for key, value in theirs.items() if key in ours or key not in before}
    for key, value in ours.items():
        if value != before.get(key):
            is_table = isinstance(value, dict) and isinstance(theirs.get(key), dict)
            merged[key] = _merged(before.get(key, {}), value, theirs[key]) if is_table else value
    return merged


_TAKEN_OVER = ("stops", "habits", "colours", "decks", "lessons")
"""What an app takes from others when it saves. Its own looks and seating stay as they are while it runs."""


class SettingsFile:
    """Whatever cannot be read falls back on its default, and `notice` says so. The file is kept as a backup."""

    def __init__(self, path: Path | None = None) -> None:
        self.path = path or Home.local().settings
        stored = _read(self.path)
        self.settings, self.notice = Settings(**stored.sound), stored.notice
        self._before = asdict(self.settings)
        """The settings when they were last read or saved."""

    def save(self) -> Text | None:
        """Write what this app has changed, and keep what another has. Returns the cause, if it could not."""
        import tomli_w

        stored, ours = _read(self.path), asdict(self.settings)
        merged = _merged(self._before, ours, theirs := self._before | stored.sound)
        merged["lessons"] = list(dict.fromkeys([*theirs["lessons"], *ours["lessons"]]))
        try:
            if stored.notice is not None and self.path.is_file():
                keep_backup(self.path)
            written = tomli_w.dumps({"version": MIGRATIONS.version, **merged})
            write_whole(self.path, written.encode(), sync=stored.is_migrated)
        except OSError as error:
            return cause(error)
        for key in _TAKEN_OVER:
            if merged[key] != ours[key]:
                setattr(self.settings, key, merged[key])
        self._before = asdict(self.settings)
        return None
