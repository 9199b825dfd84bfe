"""Every built-in card's behaviour is exercised by the scenarios in `cards/test_built_in.py`."""

import pytest

from tabletop.games.awardnt.cards.effects import Effect, OnCreatures
from tabletop.games.awardnt.cards.printed import CARDS, FACTS, Facts
from tabletop.games.awardnt.rules import effects
from tests.awardnt.cards import test_built_in
from tests.scenario import run_every_scenario


def test_every_effect_of_every_ability_is_resolved(monkeypatch):
    apply, resolved = effects._apply, set()

    def watched(state, source, effect):
        if not isinstance(effect, OnCreatures) or effects._reached(state, source, effect):
            resolved.add(id(effect))
        return apply(state, source, effect)

    monkeypatch.setattr(effects, "_apply", watched)
    run_every_scenario(test_built_in)
    parts = [(key, part) for key, card in CARDS.items() for ability in card.abilities for part in ability.parts()]
    assert resolved
    assert [(key, part.word) for key, part in parts if isinstance(part, Effect) and id(part) not in resolved] == []


@pytest.mark.parametrize(("key", "constant"), [(key, it) for key, card in CARDS.items() for it in card.always])
def test_a_cards_scenario_fails_without_its_constant_ability(key, constant, monkeypatch):
    """A constant ability is looked up far more often than it matters, so watching would prove nothing."""
    without = CARDS[key].model_copy(update={"always": tuple(it for it in CARDS[key].always if it is not constant)})
    monkeypatch.setitem(FACTS, key, Facts(without))
    with pytest.raises(AssertionError):
        getattr(test_built_in, f"test_{key.replace('-', '_')}")()
