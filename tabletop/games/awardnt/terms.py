"""The game's own words and numbers, and the names of the places on its table."""

from enum import StrEnum
from functools import cache
from typing import Annotated

from pydantic import AfterValidator, Field

from tabletop.engine.effects.fields import plain_word, unknown_word
from tabletop.engine.events import Subject
from tabletop.engine.text import Text, harmless, text, verbatim
from tabletop.engine.translator import LANGUAGES, Translator

OPENING_HAND = 3
ACTIONS = 2
MOST_ACTIONS = 10
"""The most actions in one turn, however many the cards give."""
MOST_TRIGGERS = 10
"""How often one ability may trigger in one turn (AW-29)."""
MOST_TRIGGERS_IN_ALL = 100
LARGEST_BONUS = 999


class Element(StrEnum):
    RISA = "risa"
    BARBA = "barba"
    GESTION = "gestion"
    MUSICA = "musica"
    URRAQUEO = "urraqueo"


class Rarity(StrEnum):
    """The values are what saves and JSON hold."""

    BLACK = "common"
    SILVER = "uncommon"
    GOLD = "rare"
    PROMO = "promo"

    @property
    def text(self) -> Text:
        return text(f"awardnt.rarity.{self}")


_RARITY_WORDS = {
    Rarity.BLACK: ("black", "negra", "common", "comun"),
    Rarity.SILVER: ("silver", "plateada", "uncommon", "infrecuente"),
    Rarity.GOLD: ("gold", "dorada", "rare", "rara"),
    Rarity.PROMO: ("promo", "promocional"),
}
_RARITIES = {word: rarity for rarity, words in _RARITY_WORDS.items() for word in words}


def known_rarity(typed: object) -> Rarity:
    """It goes by its colour or by how scarce it is, in either language."""
    if isinstance(typed, str) and (word := plain_word(typed)) in _RARITIES:
        return _RARITIES[word]
    raise unknown_word(typed, _RARITIES)


POINTS = {Rarity.BLACK: 1, Rarity.SILVER: 2, Rarity.GOLD: 3, Rarity.PROMO: 0}
PACK = {Rarity.BLACK: 6, Rarity.SILVER: 3, Rarity.GOLD: 1}
PACK_SIZE = sum(PACK.values())


class Format(StrEnum):
    COMPETITIVE = "competitive"
    CONSTRUCTED = "constructed"
    SEALED = "sealed"
    DRAFT = "draft"

    @property
    def uses_packs(self) -> bool:
        return self in (Format.SEALED, Format.DRAFT)


class Stage(StrEnum):
    PACKS = "packs"
    DEAL = "deal"
    ACTIONS = "actions"
    END = "end"


def went_second(turn: int, active: int) -> int:
    """The seat that has the even turns."""
    return 1 - active if turn % 2 else active


# Types: the elements, the two kinds of card, and subtypes, of which players may invent more.

ANY, CREATURE, SPELL = "any", "creature", "spell"
SUBTYPES = (
    "presentador", "gato", "churrita", "cunado", "pajaro", "vecino", "trasto", "pelo", "oficinista", "artista",
    "impreso",
)  # fmt: skip
_KNOWN = (ANY, CREATURE, SPELL, *Element, *SUBTYPES)


@cache
def _spellings() -> dict[str, str]:
    """The key of each type, by its name in every language."""
    return {plain_word(Translator(lang)(f"awardnt.type.{key}")): str(key) for key in _KNOWN for lang in LANGUAGES}


def known_word(typed: object) -> object:
    """A type, named in either language, becomes its key."""
    if not isinstance(typed, str):
        return typed
    word = plain_word(typed)
    return word if word in _KNOWN else _spellings().get(word, harmless(typed).strip())


TypeName = Annotated[str, Field(strict=True, min_length=1, max_length=24), AfterValidator(known_word)]


def is_of(types: frozenset[str], wanted: str) -> bool:
    return wanted == ANY or plain_word(wanted) in types


def type_text(name: str) -> Text:
    return text(f"awardnt.type.{name}") if name in _KNOWN else verbatim(name)


# A spot is one player's end of a lane: 0 to 2 for the first seat, 3 to 5 for the second.

LANES = ("left", "middle", "right")
SIDES = ((0, 1, 2), (3, 4, 5))
SPOTS = (*SIDES[0], *SIDES[1])
NEIGHBOURS = ((1, 2), (0, 2), (0, 1), (4, 5), (3, 5), (3, 4))
LANE_NAMES = tuple(text(f"awardnt.lane.{lane}") for lane in LANES * 2)
LANE_SUBJECTS = tuple(f"lane:{spot}" for spot in SPOTS)
LIBRARIES = ("library:0", "library:1")
GRAVEYARDS = ("graveyard:0", "graveyard:1")
HANDS = ("hand:0", "hand:1")
PICKS = ("picks:0", "picks:1")


def seat_at(spot: int) -> int:
    return spot // 3


def lane_at(spot: int) -> str:
    return LANES[spot % 3]


def opposite(spot: int) -> int:
    return (spot + 3) % 6


def spot_of(subject: Subject | None) -> int | None:
    return LANE_SUBJECTS.index(subject) if subject in LANE_SUBJECTS else None
