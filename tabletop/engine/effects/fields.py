"""The bounded values that cards are made of, read as people type them."""

import re
from collections.abc import Iterable
from typing import Annotated, Any, TypeVar

from pydantic import BeforeValidator, Field

from tabletop.engine.errors import TabletopError
from tabletop.engine.spelling import nearest_word
from tabletop.engine.text import folded, text

T = TypeVar("T")

LARGEST = 99
LONGEST = 8


class Mistake(TabletopError, ValueError):
    """Raised by a card's validators. Pydantic hands it back, with the field, as its error's `ctx["error"]`."""


def plain_word(typed: Any) -> Any:
    """`Each Enemy` and `each_enemy` are both `each-enemy`."""
    return re.sub(r"[\s_]+", "-", folded(typed[:60]).strip()) if isinstance(typed, str) else typed


def unknown_word(typed: object, known: Iterable[str]) -> Mistake:
    word, words = str(typed)[:40], sorted(known)
    if near := nearest_word(plain_word(word), words):
        return Mistake(text("effects.mistake.misspelt", word=word, near=near))
    return Mistake(text("effects.mistake.unknown", word=word, allowed=", ".join(words)))


def _listed(given: Any) -> Any:
    return given if isinstance(given, list | tuple) else [given]


Typed = BeforeValidator(plain_word)
"""For a `Literal`, so that case, accents and spaces do not matter: `Annotated[Literal["you", "both"], Typed]`."""

Number = Annotated[int, Field(strict=True, ge=0, le=LARGEST)]
Positive = Annotated[int, Field(strict=True, ge=1, le=LARGEST)]
Signed = Annotated[int, Field(strict=True, ge=-LARGEST, le=LARGEST)]

Several = Annotated[tuple[T, ...], Field(max_length=LONGEST), BeforeValidator(_listed)]
"""A short list. One item needs no brackets."""
