"""SU-32 to SU-34: the strategy cards as they are printed."""

from collections.abc import Sequence
from functools import cache

from tabletop.engine.events import Subject
from tabletop.engine.text import Text, text
from tabletop.games.supremacy.board.numbers import OURS

CARDS = OURS.face_up | OURS.deck
DECK = sorted(key for key, card in OURS.deck.items() for _ in range(card.copies))
FACE_UP = {key: f"face-up:{key}" for key in OURS.face_up}
"""The subject that stands for each face-up card on the table."""
LASTING = frozenset({"pincer", "war-cry", "disarray"})
"""The cards that stay in force until the end of the opponent's next turn. Each hinders the opponent."""


def in_force(army: int, key: str) -> str:
    """The subject that stands for a card while that army has it in force."""
    return f"in-force:{army}.{key}"


def face_up_key(subject: Subject | None) -> str | None:
    return next((key for key, name in FACE_UP.items() if name == subject), None)


def cost_of(key: str, used: Sequence[str]) -> int:
    """SU-33: in cards from the hand, for a player who has `used` these face-up cards this turn."""
    return used.count(key) + 1


@cache
def card_name(key: str) -> Text:
    return text(f"supremacy.card.{key}.title")


def card_effect(key: str, form: str = "text") -> Text:
    """In full, or in the `short` form that fits a small card."""
    return text(f"supremacy.card.{key}.{form}", n=CARDS[key].n, target=OURS.targets.sidestep)


def card_timing(key: str) -> Text:
    return text(f"supremacy.timing.{CARDS[key].when}")
