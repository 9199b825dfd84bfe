"""What holds for every card, and that each rule has a scenario."""

import re
from importlib import import_module
from pathlib import Path

import pytest

from tabletop.engine.translator import LANGUAGES
from tabletop.games.champions.cards import vocabulary
from tabletop.games.champions.cards.vocabulary.declaring import DECLARED
from tabletop.games.champions.printed import DECK_KINDS, FRONTS, PRINTED, Kind, of_pack
from tabletop.games.champions.rules.abilities import BEHAVIOURS
from tabletop.games.champions.view.inspector import brief
from tabletop.games.champions.view.views import CardView
from tabletop.rulebook.pages import book
from tabletop.ui.canvas import wrap
from tests.champions.positions import Fight
from tests.scenario import Strict

SCENARIOS = "".join(file.read_text(encoding="utf-8") for file in Path(__file__).parent.rglob("test_*.py"))
ONLY_WORDS = {"01140", "drone", "07032", "07033"}
"""Their text only says what a Drone is, or what their scenario does."""


def has_behaviour(key):
    """Other than a boost ability."""
    return any(BEHAVIOURS[key].boost not in part.effects for part in DECLARED[key])


def test_every_card_with_text_has_its_behaviour_and_no_other_card_has():
    """A main scheme may only say what its scenario holds, or that it is the last."""
    worded = {key for key, card in PRINTED.items() if card.text} - ONLY_WORDS
    assert {key for key in PRINTED if has_behaviour(key)} - worded == set()
    assert {key for key in worded if not has_behaviour(key) and PRINTED[key].kind is not Kind.MAIN_SCHEME} == set()
    assert {key for key in PRINTED if BEHAVIOURS[key].boost} == {key for key, card in PRINTED.items() if card.star}
    assert all(BEHAVIOURS[key].host for key, card in PRINTED.items() if card.kind is Kind.ATTACHMENT)


def test_the_box_holds_326_cards():
    assert sum(card.copies for card in of_pack("core") if card.key not in FRONTS) == 326


def test_every_rule_has_a_page_and_a_scenario():
    for number in range(1, 49):
        assert f"MC-{number}" in book("champions", "en") and re.search(rf"def test_\w*mc_{number}_", SCENARIOS)


@pytest.mark.parametrize("lang", LANGUAGES)
def test_every_card_in_a_deck_can_be_read_whole_at_the_foot_of_the_smallest_board(lang):
    """In four lines. Only an encounter card or an identity may need the inspector for the rest."""
    view, words = Fight().turn().view(), Strict(lang)
    cards = [CardView(id=-1, face=key) for key, card in PRINTED.items() if card.kind in DECK_KINDS]
    assert [card.face for card in cards if len(wrap(words(brief(view, card)), 78)) > 4] == []


def test_no_word_of_the_vocabulary_has_two_meanings():
    source = Path(vocabulary.__file__).read_text(encoding="utf-8")
    for module in map(import_module, re.findall(r"from (\S+) import \*", source)):
        words = {name: value for name, value in vars(module).items() if not name.startswith("_")}
        assert [name for name, value in words.items() if getattr(vocabulary, name) is not value] == []
