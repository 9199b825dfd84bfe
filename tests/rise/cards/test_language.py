"""Typing in cards: the manual's examples, its vocabulary, and what a mistake is told."""

import re
from pathlib import Path

import pytest
from pydantic import ValidationError

from tabletop.engine.decks import Deck
from tabletop.engine.text import verbatim
from tabletop.engine.translator import catalogue
from tabletop.games.rise.cards import abilities, effects, targets
from tabletop.games.rise.cards.catalogue import CARDS, Writer
from tabletop.games.rise.cards.collection import COLLECTION
from tabletop.games.rise.cards.keywords import ACTIVE, MARKS, PASSIVE
from tabletop.games.rise.cards.printed import Printed
from tabletop.rulebook.pages import book
from tests.rise.table import ANA, BEA, body, cards, position, side, spell
from tests.scenario import say

MANUAL = (Path(__file__).parents[3] / "docs" / "rise-cards.md").read_text(encoding="utf-8")
EXAMPLES = re.findall(r"```toml\n(.*?)```", MANUAL, re.DOTALL)
OWN = cards("\n".join(EXAMPLES))
FAMILIES = (
    effects.Effect,
    effects.Trigger,
    effects.Cost,
    effects.Always,
    targets.Target,
    targets.Count,
    targets.Condition,
)


@pytest.mark.parametrize("example", EXAMPLES)
def test_an_example_reads_as_the_manual_says(example):
    card, *_ = cards(example).values()
    assert [say(line) for line in Writer(OWN).text(card)] == re.findall(r"^# (.*)", example, re.MULTILINE)


def test_the_examples_play_as_they_read():
    game = position(side(hand="ash-kite trapdoor"), side("porter"), tosses="S", **OWN).play("summon:ash-kite")
    assert game.play("target:bruno").play("summon:trapdoor", "target:porter").life(BEA) == (20, 19)
    assert game.field(BEA) == []
    game = position(side("wardrobe!", coins=2), **OWN).play("use:wardrobe", "action")
    assert (game.field(ANA), game.figures("moth")) == (["wardrobe", "moth", "moth"], (2, 1))
    game = position(side("swift mourning-blade@swift", graveyard="ivy ivy flare"), **OWN).combat("swift")
    assert (game.life(BEA), game.hand(ANA)) == ((17, 20), ["porter"])
    game = position(side("swift", summoners="gardener"), **OWN).play("skills", "skill:0", "sacrifice")
    assert game.play("skills", "skill:1").do("find").field(ANA) == ["porter"]


def test_the_manual_has_every_word_field_and_keyword():
    words = {word for family in FAMILIES for word in family.words}
    fields = {*Printed.model_fields, *abilities.Action.model_fields, *abilities.Skill.model_fields}
    fields |= {name for family in FAMILIES for part in family.words.values() for name in list(part.model_fields)[1:]}
    quoted = set(re.findall(r"[\w-]+", " ".join(re.findall(r"`([^`\n]+)`", MANUAL))))
    assert (words | fields | set(MARKS)) - quoted == set()


def test_every_word_has_its_message():
    ids = catalogue("rise", "en")
    wordless = {word for word, part in targets.Target.words.items() if issubclass(part, targets.OnASide | targets.Each)}
    needed = (f"{family.family}.{word}" for family in FAMILIES for word in family.words.keys() - wordless)
    assert [id for id in needed if not any(f"{known}.".startswith(f"{id}.") for known in ids)] == []


def test_every_rule_and_keyword_has_a_page_that_no_card_hides():
    pages = book("rise", "en")
    assert [id for id in (*(f"RI-{number}" for number in range(1, 41)), *PASSIVE, *ACTIVE) if id not in pages] == []
    assert not CARDS.keys() & {*MARKS, "summary", "marks", "credits"}


def test_a_card_comes_back_whole_from_a_save():
    for card in (*CARDS.values(), *OWN.values()):
        assert Printed.model_validate_json(card.model_dump_json(exclude_defaults=True)) == card


def test_keywords_are_read_as_people_type_them():
    card = Printed.model_validate({"name": "x", **body(1, 1, "Iron Skin", type="Door Creature"), "active": {"RAGE": 0}})
    assert (card.type, card.marks) == ("door-creature", {"iron-skin", "rage"})


@pytest.mark.parametrize(
    ("table", "told"),
    [
        (body(1, 1, "flihgt"), '"flight"'),
        ({"type": "creature", "cost": 1, "attack": 1}, 'a card of type "creature" needs "defence"'),
        ({"type": "level", "cost": 1}, 'a card of type "level" takes no "cost"'),
        ({"type": "enchantment", "cost": 1, "attack": 0}, 'takes no "attack"'),
        ({**body(1, 1), "keywords": ["rage"]}, 'lists it under "active"'),
        (body(1, 1, "zombie"), 'lists it under "types"'),
        (body(1, 1, "poison"), '"poison" needs the keyword "food"'),
        (body(1, 1, "morpher"), 'the keyword "morpher" needs morphs'),
        (body(1, 1, "together"), 'the keyword "together" needs cost'),
        (body(1, 1, "equipment"), 'needs type = "enchantment"'),
        (body(1, 1, always={"bonus": 1, "only": "open"}), 'needs the keyword "lock"'),
        (body(1, 1, always={"bonus": 1, "to": "target"}), '"bonus" cannot act on "target"'),
        (body(1, 1, actions=[{"when": "enters", "do": "draw"}]), 'takes no "when"'),
        (body(1, 1, actions=[{"do": {"destroy": "it"}}]), 'so it needs a "when"'),
        (spell("destroy", "summoner"), '"destroy" cannot act on "summoner"'),
        (spell({"toss": {"heal": 1}}, "creature"), '"heal" cannot act on "creature"'),
        (spell("toss"), '"toss" needs at least one effect'),
        (spell("infect", "creature"), 'needs the keyword "disease"'),
        ({"type": "imminent", "cost": 1, "play": {"cost": "tilt", "do": "draw"}}, "is never on the Battlefield"),
    ],
)
def test_a_mistake_is_named(table, told):
    with pytest.raises(ValidationError) as raised:
        Printed.model_validate({"name": "x", **table})
    assert told in say(raised.value.errors()[0]["ctx"]["error"].text).translate({ord("“"): '"', ord("”"): '"'})


def test_a_deck_is_refused_if_a_card_calls_what_cannot_be_called():
    own = {"maker": Printed.model_validate({"name": "Maker", **spell({"create": "flare"})})}
    deck = Deck(verbatim("Mine"), {"cinder": 1, "echo": 1, "level": 49, "maker": 1})
    assert "Maker Calls “flare”" in say(COLLECTION.check(deck, own, {}).problems[0].reason)


@pytest.mark.parametrize(("count", "ether"), [("hand", 2), ("stock", 4), ("levels", 5), ("attack", 3)])
def test_counts(count, ether):
    game = position(side("it!", "ivy ivy", coins=4), it=body(3, 1, actions=[{"do": {"ether": count}}]))
    assert game.play("use:it", "action").ether(ANA) == ether


def test_tilting_as_a_cost_and_your_turn_as_a_condition():
    it = body(1, 1, actions=[{"cost": "tilt", "do": "ether", "uses": 2}], always={"bonus": 2, "only": "your-turn"})
    game = position(side("it!"), it=it).play("use:it", "action")
    assert (game.card("it").tilted, game.offers("use:it"), game.figures("it")) == (True, False, (3, 1))
    assert game.end_turn().figures("it") == (1, 1)


def test_it_is_the_card_that_set_the_effect_off_even_in_the_graveyard():
    trap = body(0, 1, effects=[{"when": {"attacks": {"creature": "enemy"}}, "do": {"damage": 1, "to": "it"}}])
    ghost = body(1, 1, effects=[{"when": "destroyed", "do": {"return": "it"}}])
    game = position(side("ghost"), side("trap"), trap=trap, ghost=ghost).attack("ghost")
    assert (game.field(ANA), game.hand(ANA)) == ([], ["ghost"])
