"""The host's settings, `server.toml`: a greeting, and any limit that differs from the usual."""

from dataclasses import dataclass, field, fields
from pathlib import Path
from typing import Any

from tabletop.engine.errors import BadSetup
from tabletop.engine.migrations import Data, Migrations
from tabletop.engine.spelling import with_suggestion
from tabletop.engine.text import Text, harmless, text, worded
from tabletop.engine.translator import LANGUAGES
from tabletop.server.limits import Limits
from tabletop.storage.files import MEGABYTE, Unreadable, decode, read_bytes, up_to_date
from tabletop.storage.typed_toml import parse_toml

FILE = "server.toml"
MIGRATIONS = Migrations()
LONGEST_GREETING = 200
_SMALLEST_WINDOW, _LARGEST = (80, 24), 10**12


@dataclass(frozen=True)
class House:
    limits: Limits = field(default_factory=Limits)
    greeting: Text | None = None


def read_house(path: Path) -> House:
    """With no file, all is as usual. Raises `BadSetup`."""
    if not path.exists():
        return House()
    try:
        stored = up_to_date(parse_toml(decode(read_bytes(path, MEGABYTE))), MIGRATIONS)
        _check_names(stored, ["greeting", "limits"])
        return House(_limits(stored.get("limits", {})), _greeting(stored.get("greeting", "")))
    except Unreadable as error:
        raise BadSetup(text("app.error.bad-save", file=str(path), cause=error.text)) from None


def _check_names(table: Data, known: list[str]) -> None:
    for name in table.keys() - known:
        raise Unreadable(with_suggestion(text("server.house.unknown", name=name[:40]), name, known))


def _greeting(given: Any) -> Text | None:
    """Given in one language, it reads the same in the other."""
    each = given if isinstance(given, dict) else dict.fromkeys(LANGUAGES, given)
    _check_names(each, list(LANGUAGES))
    if not all(isinstance(words, str) and len(words) <= LONGEST_GREETING for words in each.values()):
        raise Unreadable(text("server.house.greeting", most=LONGEST_GREETING))
    either = next(filter(None, each.values()), "")
    return worded(*(" ".join(harmless(each.get(lang) or either).split()) for lang in LANGUAGES)) if either else None


def _limits(given: Any) -> Limits:
    if not isinstance(given, dict):
        raise Unreadable(text("server.house.limits"))
    kinds = {limit.name: limit.type for limit in fields(Limits)}
    given = {name.replace("-", "_"): value for name, value in given.items()}
    _check_names(given, list(kinds))
    for name, value in given.items():
        if name == "window":
            given[name] = _window(value)
        elif type(value) not in (int, kinds[name]) or not (value > 0 or (name, value) == ("spectators", 0)):
            raise Unreadable(text(f"server.house.{'whole' if kinds[name] is int else 'positive'}", name=name))
        else:
            given[name] = min(value, _LARGEST)
    return Limits(**given)


def _window(given: Any) -> tuple[int, int]:
    match given:
        case [int(columns), int(rows)] if columns >= _SMALLEST_WINDOW[0] and rows >= _SMALLEST_WINDOW[1]:
            return columns, rows
    raise Unreadable(text("server.house.window"))
