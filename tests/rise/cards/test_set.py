"""The built-in set as a whole (RI-40)."""

from tabletop.games.rise.cards.catalogue import CARDS
from tabletop.games.rise.cards.collection import COLLECTION
from tabletop.games.rise.cards.keywords import MARKS, TYPES
from tabletop.games.rise.cards.printed import TYPES_IN_ORDER


def test_ri_40_the_set_is_large_enough():
    summoners = [card for card in CARDS.values() if card.type == "summoner"]
    assert len(summoners) >= 6
    assert len(CARDS) - len(summoners) >= 90
    assert len(COLLECTION.ready) >= 4


def test_ri_40_every_card_type_and_keyword_is_printed_and_every_type_is_asked_for():
    assert {card.type for card in CARDS.values()} == set(TYPES_IN_ORDER)
    assert {mark for card in CARDS.values() for mark in card.marks} == set(MARKS)
    asked = {getattr(part, "having", None) for card in CARDS.values() for part in card.parts()}
    assert TYPES - asked == {"bomb", "food"}  # Explosion and Poison ask for those.
    assert all(CARDS[key].can_be_called for card in CARDS.values() for key in card.mentions())
