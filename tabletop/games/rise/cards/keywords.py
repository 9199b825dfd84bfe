"""The 46 keywords (RI-30), and the two types that are not keywords."""

from collections.abc import Sequence
from typing import Annotated, Literal, get_args

from pydantic import BeforeValidator

from tabletop.engine.effects.fields import Mistake, plain_word, unknown_word
from tabletop.engine.text import Text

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


def one_of(words: Sequence[str]) -> BeforeValidator:
    """Reads a word however it is typed, and suggests the nearest to one that is misspelt."""

    def read(typed: object) -> object:
        if (word := plain_word(typed)) not in words:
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


def in_order(marks: frozenset[Mark]) -> tuple[Mark, ...]:
    """Those that change the rules first, and the types last."""
    return tuple(sorted(marks, key=lambda mark: (mark in TYPES, mark in ACTIVE, mark)))
