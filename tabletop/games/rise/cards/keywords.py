"""The 46 keywords (RI-30), and the two types that are not keywords."""

import re
from collections.abc import Sequence
from functools import cache, lru_cache
from typing import Annotated, Literal, get_args

from pydantic import BeforeValidator

from tabletop.engine.effects.fields import Mistake, plain_word, unknown_word
from tabletop.engine.text import Text
from tabletop.engine.translator import LANGUAGES, catalogue

TypeWord = Literal["adept", "bomb", "candy", "electric", "fire", "food", "ice", "water"]
"""The passive keywords that only add a type."""
RuleWord = Literal[
    "advantage",
    "assimilation",
    "bleed",
    "breakthrough",
    "chained",
    "constancy",
    "disease",
    "distance",
    "drain",
    "equipment",
    "explosion",
    "fixed-price",
    "flight",
    "horde",
    "imitator",
    "immunity",
    "iron-skin",
    "lock",
    "morpher",
    "multi-target",
    "poison",
    "range",
    "riposte",
    "rooting",
    "shadow",
    "splash",
    "symbiosis",
    "time-out",
    "together",
    "velocity",
    "wall-walker",
]
Active = Literal["cloning", "diversion", "dodge", "exhumation", "possession", "rage", "reanimation"]
TypeOnly = Literal["zombie", "clone"]
Mark = Literal[TypeWord, RuleWord, Active, TypeOnly]
"""Any keyword or type that a card can have."""

PASSIVE: tuple[Mark, ...] = (*get_args(TypeWord), *get_args(RuleWord))
ACTIVE: tuple[Active, ...] = get_args(Active)
TYPES_ONLY: tuple[Mark, ...] = get_args(TypeOnly)
TYPES: frozenset[Mark] = frozenset((*get_args(TypeWord), *TYPES_ONLY))
MARKS: tuple[Mark, ...] = get_args(Mark)
PERMANENT: frozenset[Mark] = frozenset(("disease", "equipment", "morpher", "together"))
"""The keywords that shape the card itself, so that no effect gives them or takes them away."""


@cache
def _by_name() -> dict[str, str]:
    """Each keyword, type of card and landing, by its name in every language."""
    entries = (entry for lang in LANGUAGES for entry in catalogue("rise", lang).items())
    named = ((re.fullmatch(r"rise\.(?:keyword\.(.+)\.title|(?:type|landing)\.(.+))", id), name) for id, name in entries)
    return {plain_word(name): id[1] or id[2] for id, name in named if id and isinstance(name, str)}


def one_of(words: Sequence[str]) -> BeforeValidator:
    """Reads a word however it is typed, or by its printed name, and suggests the nearest to one that is misspelt."""

    def read(typed: object) -> object:
        word = plain_word(typed)
        if isinstance(word, str) and word not in words:
            word = _by_name().get(word, word)
        if word not in words:
            if word in MARKS:
                field = "active" if word in ACTIVE else "types" if word in TYPES_ONLY else "keywords"
                raise Mistake(Text("rise.mistake.misplaced", {"word": word, "field": field}))
            raise unknown_word(typed, words)
        return word

    return BeforeValidator(read)


AnyMark = Annotated[Mark, one_of(MARKS)]
PassiveMark = Annotated[Mark, one_of(PASSIVE)]
GivenMark = Annotated[Mark, one_of([mark for mark in (*PASSIVE, *TYPES_ONLY) if mark not in PERMANENT])]
LostMark = Annotated[Mark, one_of([mark for mark in MARKS if mark not in PERMANENT])]

NAMES: dict[Mark, Text] = {mark: Text(f"rise.keyword.{mark}.title") for mark in MARKS}


def meaning(mark: Mark) -> Text:
    return Text("rise.word.type", {"name": NAMES[mark]}) if mark in TYPES else Text(f"rise.keyword.{mark}.rule")


@lru_cache(maxsize=1024)
def in_order(marks: frozenset[Mark]) -> tuple[Mark, ...]:
    """Those that change the rules first, and the types last."""
    return tuple(sorted(marks, key=lambda mark: (mark in TYPES, mark in ACTIVE, mark)))
