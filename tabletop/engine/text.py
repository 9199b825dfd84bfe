"""Text as it leaves the rules: a message id with values, in no language yet."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cache

_ACCENTS = re.compile("[\u0300-\u036f]")

PLAYER = "player"
"""The id of the message that stands for a seat's name. No catalogue holds it."""
WORDED = "worded"
"""The id of a message that carries its own translation, as a card's name does. No catalogue holds it."""


@dataclass(slots=True)
class Text:
    id: str
    values: dict[str, int | str | Text | list[Text]] = field(default_factory=dict)


Value = int | str | Text | list[Text]


def text(id: str, /, **values: Value) -> Text:
    return Text(id, values)


@cache
def player(seat: int) -> Text:
    """Whoever sits at `seat`, by the name that they go by when the text is read."""
    return Text(PLAYER, {"seat": seat})


def worded(en: str, es: str, gender: str = "m") -> Text:
    return Text(WORDED, {"en": en, "es": es} if gender == "m" else {"en": en, "es": es, "gender": gender})


def verbatim(words: str) -> Text:
    """What a player typed, which reads the same in both languages."""
    return worded(words, words)


def joined(parts: Sequence[Text], by: str) -> Text:
    """`parts` as one text. `by` is the id of a message that joins two values, `first` and `rest`."""
    if len(parts) < 2:
        return parts[0] if parts else verbatim("")
    return Text(by, {"first": parts[0], "rest": joined(parts[1:], by)})


def mentions(message: Value, name: Text) -> bool:
    parts = message.values.values() if isinstance(message, Text) else message if isinstance(message, list) else ()
    return message == name or any(mentions(part, name) for part in parts)


def harmless(typed: str) -> str:
    """`typed` without anything that a terminal would obey, or that would make its width uncertain."""
    if typed.isascii() and typed.isprintable():
        return typed
    spaced = (" " if char.isspace() else char for char in unicodedata.normalize("NFC", typed))
    return "".join(char for char in spaced if char.isprintable() and not "\ufe00" <= char <= "\ufe0f")


def squeezed(typed: str) -> str:
    """Only the letters and figures of `typed`, folded, for comparing names."""
    return "".join(filter(str.isalnum, folded(typed)))


def folded(typed: str) -> str:
    """`typed` in lower case and without accents, for comparing what people type."""
    return _ACCENTS.sub("", unicodedata.normalize("NFKD", typed.casefold()))
