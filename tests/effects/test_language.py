"""The shared effect language, on a vocabulary of a few words."""

import tomllib
from typing import Annotated, Literal

import pytest
from pydantic import ValidationError

from tabletop.engine.effects import abilities, amounts
from tabletop.engine.effects.amounts import NumberOr
from tabletop.engine.effects.fields import Positive, Several, Typed
from tabletop.engine.effects.triggers import by_event
from tabletop.engine.translator import Translator, catalogue


class Trigger(abilities.Trigger, family="toy.when"): ...


class Cost(abilities.Cost, family="toy.cost"): ...


class Target(abilities.Target, family="toy.target"): ...


class Count(amounts.Count, family="toy.count"): ...


class Effect(abilities.Effect, family="toy.do"): ...


class Enters(Trigger, word="enters"): ...


class Coins(Cost, word="coins"):
    coins: Positive = 1


class Foe(Target, word="foe"): ...


class Hand(Count, word="your-hand"): ...


class Draw(Effect, word="draw"):
    cards: Annotated[int | Count, NumberOr(Count)] = 1
    who: Annotated[Literal["you", "each-player"], Typed] = "you"


class Tap(Effect, word="tap"):
    @property
    def aims(self):
        return True


class Toss(Effect, word="toss"):
    success: Several[Effect]

    def clause(self, target):
        return self.say(success=abilities.clauses(self.success, target))


class Ability(abilities.Ability[Trigger, Cost, Target, Effect]): ...


class Toy(Translator):
    def _entry(self, id):
        return super()._entry(id) or {
            "toy.when.enters": "when it enters",
            "toy.cost.coins": {"one": "pay a coin", "other": "pay {n} coins"},
            "toy.target.foe": "a foe",
            "toy.target.again": "that foe",
            "toy.count.your-hand": "the size of your hand",
            "toy.do.draw": {"one": "draw a card", "other": "draw {cards} cards"},
            "toy.do.toss": "on heads, {success}",
            "toy.do.tap": "tap {target}",
        }.get(id)


def read(typed):
    return Ability.model_validate(tomllib.loads(typed))


@pytest.mark.parametrize(
    ("typed", "said"),
    [
        ('do = "draw"', "Draw a card."),
        ('when = "Enters"\ndo = { draw = 2 }', "When it enters, draw 2 cards."),
        ('target = "foe"\ndo = { toss = "tap" }', "Choose a foe and on heads, tap that foe."),
        ('do = { draw = "Your hand" }', "Draw X cards, where X is the size of your hand."),
        (
            'cost = { coins = 2 }\ntarget = "foe"\ndo = ["draw", "tap", "tap"]',
            "Pay 2 coins: draw a card, tap a foe and tap that foe.",
        ),
    ],
)
def test_text_is_made_from_the_parts(typed, said):
    assert Toy("en")(read(typed).text()) == said


@pytest.mark.parametrize("dump", [{}, {"exclude_defaults": True}])
def test_an_ability_reads_back_from_a_save(dump):
    ability = read("""
        when = "enters"
        target = "foe"
        do = [{ who = "Each player", draw = true }, { toss = ["tap", { draw = "your-hand" }] }]
    """)
    assert ability.do == (Draw(who="each-player"), Toss(success=(Tap(), Draw(cards=Hand()))))
    assert Ability.model_validate_json(ability.model_dump_json(**dump)) == ability


@pytest.mark.parametrize(
    ("typed", "place", "said"),
    [
        ('do = "drow"', ("do", 0), "the nearest is “draw”"),
        ('do = "enters"', ("do", 0), "the words here are draw, tap, toss"),
        ("do = 3", ("do", 0), "a word in quotes"),
        ("do = { draw = 100 }", ("do", 0, "draw"), "from 0 to 99"),
        ("do = { draw = 1.5 }", ("do", 0, "draw"), "whole number"),
        ("do = { tap = 2 }", ("do", 0), "takes no value"),
        ("do = { draw = 1, whom = 2 }", ("do", 0, "whom"), "Extra"),
        ('do = { toss = "tap" }', (), "“tap” needs the ability to have a “target”"),
        ('target = "foe"\ndo = "draw"', (), "no effect uses"),
        ("do = []", (), "at least one"),
        ("do = " + "{ toss = " * 120 + '"draw"' + " }" * 120, ("do", 0), "more than 100"),
    ],
)
def test_a_mistake_names_its_field_and_its_cause(typed, place, said):
    with pytest.raises(ValidationError) as raised:
        read(typed)
    (error,) = raised.value.errors()
    assert error["loc"] == place
    assert said in error["msg"]


def test_triggers_are_indexed_by_event():
    triggered, plain = read('when = "enters"\ndo = "draw"'), read('do = "draw"')
    assert by_event([triggered, plain, triggered]) == {"enters": (0, 2)}


def test_both_languages_have_the_same_messages():
    assert catalogue("effects", "en").keys() == catalogue("effects", "es").keys()
