"""Messages become English or Spanish here, at the edge.

The id `duelo.log.summon` is the key `log.summon` of `assets/duelo/messages.<lang>.toml`. An entry is one of:

- a string, with `{value}` fields;
- `{one, other}`, picked by the value `n`;
- `{m, f}`, picked by the gender of the first value that has one;
- `{name, gender}`, a name that carries its gender.

`{card:the}` wraps a name in the entry `app.grammar.the`, and a capital (`{card:The}`) capitalises the result.
`{hex:stem}` says an id as far as its first dot.
A list is joined with commas and "and". `assets/app/renamed.toml` keeps the ids that old saves hold understood.
"""

import re
import tomllib
from collections.abc import Iterator, Mapping, Sequence
from functools import cache, lru_cache
from string import Formatter
from typing import Any

from tabletop.engine.assets import asset, read_asset
from tabletop.engine.text import PLAYER, WORDED, Text, Value, harmless

LANGUAGES = ("en", "es")

_SOUNDS_I = re.compile(r"h?[ií](?![aeou]|ron\b)", re.IGNORECASE)
"""Before these words the Spanish "y" becomes "e": not before "hielo", nor before the English "Iron"."""

Entry = str | Mapping[str, str]
_VARIANTS = ({"one", "other"}, {"m", "f"}, {"name", "gender"})


@cache
def catalogue(folder: str, lang: str) -> Mapping[str, Entry]:
    """Every entry of one folder of assets, by full id. Ids come from saves too, so the folder may be anything."""
    return dict(_entries(folder, tomllib.loads(_source(folder, lang))))


@cache
def opening(folder: str, lang: str) -> Mapping[str, Entry]:
    """The entries above the first table. The menu needs only these of each game, and starts sooner for that."""
    return dict(_entries(folder, tomllib.loads(_source(folder, lang).partition("\n[")[0])))


def _source(folder: str, lang: str) -> str:
    file = asset(folder, f"messages.{lang}.toml")
    is_there = folder.isascii() and folder.isalpha() and len(folder) < 40 and file.is_file()
    return file.read_text(encoding="utf-8") if is_there else ""


def _entries(prefix: str, table: Mapping[str, Any]) -> Iterator[tuple[str, Entry]]:
    for key, value in table.items():
        if isinstance(value, str) or set(value) in _VARIANTS:
            yield f"{prefix}.{key}", value
        else:
            yield from _entries(f"{prefix}.{key}", value)


@cache
def renamed() -> Mapping[str, str]:
    return read_asset("app", "renamed.toml")


def current_id(id: str) -> str:
    """The id that a stored message goes by today."""
    while id in renamed():
        id = renamed()[id]
    return id


def is_retired(id: str) -> bool:
    """Whether the message is kept only for the logs of old saves."""
    return ".retired." in current_id(id)


@lru_cache(maxsize=8192)
def _look_up(id: str, lang: str) -> Entry | None:
    id = current_id(id)
    folder, _, key = id.partition(".")
    if "." not in key and id in opening(folder, lang):
        return opening(folder, lang)[id]
    return catalogue(folder, lang).get(id)


@cache
def _fields(template: str) -> list[tuple[str, str | None, str | None, str | None]]:
    return list(Formatter().parse(template))


class Translator:
    """Says messages in one language, calling the seats by `names`."""

    def __init__(self, lang: str, names: Sequence[str] = ()) -> None:
        self.lang = lang
        self.names = names

    def __call__(self, message: Text | str, /, **values: Value) -> str:
        if isinstance(message, str):
            message = Text(message, values)
        if message.id == PLAYER:
            return self._name(message.values.get("seat"))
        if message.id == WORDED:
            return harmless(str(message.values.get(self.lang, "")))
        entry = self._entry(message.id)
        if entry is None:
            return self.missing(message.id)
        if isinstance(entry, str) and "{" not in entry:
            return entry
        words: list[str] = []
        for literal, key, form, _ in _fields(self._variant(entry, message.values)):
            ended = literal[:1] == "." and bool(words) and words[-1].endswith(("!", "?"))  # As some names are.
            words.append(literal[ended:])
            if key:
                value = message.values.get(key)
                words.append(self.missing(key) if value is None else self._value(value, form or ""))
        return "".join(words)

    def missing(self, what: str) -> str:
        """What stands for a message or value that is not there, as in the log of a save that was edited."""
        return f"<{harmless(what)}>"

    def _entry(self, id: str) -> Entry | None:
        return _look_up(id, self.lang)

    def _name(self, seat: Value | None) -> str:
        if not isinstance(seat, int):
            return self.missing(PLAYER)
        return (0 <= seat < len(self.names) and self.names[seat]) or self("app.seat.unnamed", number=seat + 1)

    def _variant(self, entry: Entry, values: Mapping[str, Value]) -> str:
        if isinstance(entry, str):
            return entry
        if "name" in entry:
            return entry["name"]
        if "one" in entry:
            return entry["one" if values.get("n") == 1 else "other"]
        return entry["f" if next(filter(None, map(self._gender, values.values())), "m") == "f" else "m"]

    def _gender(self, value: Value) -> str | None:
        if isinstance(value, Text) and value.id == WORDED:
            return str(value.values.get("gender", "m"))
        entry = self._entry(value.id) if isinstance(value, Text) else None
        return None if entry is None or isinstance(entry, str) else entry.get("gender")

    def _value(self, value: Value, form: str) -> str:
        if isinstance(value, list):
            said = [self._value(item, form.lower()) for item in value]
            joint = "app.grammar.and-before-i" if said and _SOUNDS_I.match(said[-1]) else "app.grammar.and"
            words = self(joint, first=", ".join(said[:-1]), last=said[-1]) if said[1:] else "".join(said)
        elif isinstance(value, Text):
            words = self(f"app.grammar.{form.lower()}", name=value) if form else self(value)
        else:
            words = harmless(str(value).partition(".")[0] if form == "stem" else str(value))
        return words[:1].upper() + words[1:] if form[:1].isupper() else words
