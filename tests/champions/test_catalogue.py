"""What holds for every card, and that each rule has a scenario."""

import re
from dataclasses import replace
from importlib import import_module
from pathlib import Path

import pytest

from tabletop.engine.translator import LANGUAGES
from tabletop.games.champions.cards import vocabulary
from tabletop.games.champions.game import RULES
from tabletop.games.champions.printed import DECK_KINDS, FRONTS, PRINTED, Kind
from tabletop.games.champions.rules.abilities import BEHAVIOURS, MODIFIERS, Behaviour
from tabletop.games.champions.view.inspector import brief
from tabletop.games.champions.view.views import CardView
from tabletop.rulebook.pages import book
from tabletop.ui.canvas import wrap
from tests.champions.positions import Fight, abilities_of
from tests.scenario import Strict

SCENARIOS = "".join(file.read_text(encoding="utf-8") for file in Path(__file__).parent.rglob("test_*.py"))
ONLY_WORDS = {"01097a", "01097b", "01117b", "01140", "drone"}
"""Their text only says what the rules do anyway: a scenario's contents, the last scheme, what a Drone is."""


def has_behaviour(key):
    own = [ability for ability in abilities_of(key) if ability.name not in ("retaliate", "quickstrike")]
    facts = replace(BEHAVIOURS[key], boost=None, host=None, max_one=False, form=None)
    modifies = any(
        key in table
        for stat, table in MODIFIERS.items()
        if not getattr(PRINTED[key], stat, 0) or PRINTED[key].kind is not Kind.ATTACHMENT
    )
    return bool(own) or modifies or facts != Behaviour()


def test_every_card_with_text_has_its_behaviour_and_no_other_card_has():
    assert RULES.name == "champions"
    assert {key for key in PRINTED if has_behaviour(key)} == {
        key for key, card in PRINTED.items() if card.text
    } - ONLY_WORDS
    assert {key for key in PRINTED if BEHAVIOURS[key].boost} == {key for key, card in PRINTED.items() if card.star}
    assert all(ability.effect.run for key in PRINTED for ability in abilities_of(key))
    assert all(BEHAVIOURS[key].host for key, card in PRINTED.items() if card.kind is Kind.ATTACHMENT)


def test_the_box_holds_326_cards():
    assert sum(card.copies for key, card in PRINTED.items() if key not in FRONTS) == 326


def test_every_rule_has_a_page_and_a_scenario():
    for number in range(1, 49):
        assert f"MC-{number}" in book("champions", "en") and re.search(rf"def test_\w*mc_{number}_", SCENARIOS)


@pytest.mark.parametrize("lang", LANGUAGES)
def test_every_card_in_a_deck_can_be_read_in_the_two_lines_under_the_smallest_board(lang):
    view, words = Fight().turn().view(), Strict(lang)
    cards = [CardView(id=0, face=key) for key, card in PRINTED.items() if card.kind in DECK_KINDS]
    assert [card.face for card in cards if len(wrap(words(brief(view, card)), 78)) > 2] == []


def test_no_word_of_the_vocabulary_has_two_meanings():
    source = Path(vocabulary.__file__).read_text(encoding="utf-8")
    for module in map(import_module, re.findall(r"from (\S+) import \*", source)):
        words = {name: value for name, value in vars(module).items() if not name.startswith("_")}
        assert [name for name, value in words.items() if getattr(vocabulary, name) is not value] == []
