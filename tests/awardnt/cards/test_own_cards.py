"""Cards that players type in: the manual's vocabulary and examples, mistakes, and cards made up at random."""

import re
import tomllib
from pathlib import Path

import pytest
from pydantic import ValidationError

from tabletop.engine.chance import Chance
from tabletop.engine.controller import Controller
from tabletop.engine.decks import Deck, Kit
from tabletop.engine.text import verbatim
from tabletop.games.awardnt.cards.constants import Constant
from tabletop.games.awardnt.cards.costs import Cost
from tabletop.games.awardnt.cards.effects import Effect, OnPlayers
from tabletop.games.awardnt.cards.nouns import Count, Reach, Target, Whom
from tabletop.games.awardnt.cards.printed import CARDS, Printed
from tabletop.games.awardnt.cards.triggers import Trigger
from tabletop.games.awardnt.game import RULES
from tabletop.rulebook.pages import book
from tabletop.storage.decks.card_sets import read_cards
from tests.awardnt.positions import ANA, BEA, Position, side
from tests.conformance.checks import check_words, walk
from tests.scenario import say

MANUAL = (Path(__file__).parents[3] / "docs" / "awardnt-cards.md").read_text(encoding="utf-8")
EXAMPLES = re.findall(r"```toml\n(.*?)```\n\n((?:>.*?\n)+?)\n", MANUAL, re.DOTALL)
OWN = "\n".join(toml for toml, _ in EXAMPLES)
BODY = {"name": "Mine", "element": "risa", "power": 2, "toughness": 2}


def rows():
    """Each row of the vocabulary: a card's field, its value, and how it reads."""
    for field, table in re.findall(r"\| `(\w+)` \| Reads \|\n.*\n((?:\|.*\n)+)", MANUAL):
        for typed, reads in re.findall(r"\| `(.*)` \| (.*) \|", table.replace("\\|", "|")):
            yield field, tomllib.loads(f"value = {typed}")["value"], reads


def with_card(fields, ana, bea=None):
    toml = f'[mine]\nname = "Mine"\nelement = "risa"\npower = 2\ntoughness = 2\n{fields}'
    return Position(ana, bea, own=toml)


def test_the_manual_shows_every_word_and_says_how_it_reads():
    shown = set()
    for field, value, reads in rows():
        card = Printed.model_validate({**BODY, field: value})
        assert [say(line) for line in card.lines] == [reads]
        parts = [*(part for ability in card.abilities for part in ability.parts()), *card.always]
        shown.update(map(type, parts))
    assert shown == {
        word for family in (Trigger, Cost, Target, Effect, Count, Constant) for word in family.words.values()
    }
    assert all(f"`{word}`" in MANUAL for word in (*Reach, *Whom))


def test_effects_on_players_read_for_any_of_them():
    words = [word for word, part in Effect.words.items() if issubclass(part, OnPlayers)]
    assert (
        len({say(Effect.read({word: n, "who": who}).clause(None)) for word in words for who in Whom for n in (1, 2)})
        == 30
    )


@pytest.mark.parametrize(("toml", "quoted"), EXAMPLES)
def test_the_manuals_examples_are_sound_and_read_as_it_says(toml, quoted):
    cards, problems = read_cards(toml, Printed, CARDS)
    assert problems == []
    assert [say(line) for card in cards.values() for line in card.lines] == re.findall(r"> (.+)", quoted)


def test_the_manuals_examples_play():
    game = Position(side(hand="night-bus"), side(left="1|1", right="1|5"), own=OWN)
    creature = game.do("play:night-bus", "lane:left", "target:1|5").creature(BEA, "right")
    assert (creature.tapped, creature.top.damage) == (True, 1)

    game = Position(side(hand="spring-clean spring-clean mime"), side(left="1|1", middle="2|2", right="3|3"), own=OWN)
    game.do("play:spring-clean", "discard:spring-clean", "discard:mime", "done")
    assert game.decision.seat == BEA
    game.do("sacrifice:1|1", "sacrifice:3|3", "done")
    assert (game.graveyard(BEA), game.hand(ANA)) == ("1|1 3|3", "lumberjack")

    game = Position(side(left="cat-lady", graveyard="tenor-cat mime"), own=OWN)
    game.do("use:left", "target:tenor-cat", "lane:right")
    assert (game.figures(ANA, "right"), game.creature(ANA, "left").tapped) == ((3, 3), True)


def test_the_words_that_no_built_in_card_uses():
    sides = side(left="1|1 mine", middle="hr-cat", hand="mime"), side(left="1|9", right="1|1", hand="mime mime mime")

    def using(effect):
        return with_card(f"abilities = {{ do = {effect} }}", *sides).do("use:left")

    assert using('{ damage = "its-power", on = "opposite" }').creature(BEA, "left").top.damage == 3
    assert using('{ mill = "their-hand" }').libraries == (12, 9)
    assert using('{ mill = "enemies", who = "each-player" }').libraries == (10, 10)
    assert using('{ boost = "+2|+0", times = { friends = "Cat" }, on = "itself" }').figures(ANA, "left") == (5, 3)
    assert using('{ destroy = "each-friend", type = "gato" }').graveyard(ANA) == "hr-cat"
    assert using("{ discard = 2 }").do("discard", "discard", "done").hand(BEA) == "mime"
    assert using('{ by-hand = "swap seats" }').log()[-1].endswith("in the game's menu: swap seats.")
    others = with_card('abilities = { target = "other-friend", do = "tap" }', *sides).do("use:left")
    assert others.options == ["target:hr-cat.1"]


def test_a_trigger_can_ask_for_a_type_that_a_player_invents():
    own = """
        fan = { name = "Fan", element = "risa", power = 1, toughness = 1, abilities = [
            { when = { friend-enters = "FILOSOFO" }, do = "mill" }] }
        sage = { name = "Sage", element = "risa", power = 1, toughness = 1, subtypes = "Filósofo" }
    """
    game = Position(side(left="fan", hand="mime sage"), own=own, actions=3)
    assert [game.do(f"play:{card}", "lane:right").libraries[BEA] for card in ("mime", "sage")] == [12, 11]


@pytest.mark.parametrize(
    ("fields", "problem"),
    [
        ("power = 1", "has both “power” and “toughness”"),
        ("", "exactly one entry"),
        ('abilities = { when = "enters", do = "draw" }', "“enters” is for creatures"),
        ('abilities = { do = { tap = "itself" } }', "“itself” is for creatures"),
        ('abilities = { do = "drow" }', "abilities[1].do[1]"),
        ('abilities = { target = "enemy", do = "recover" }', "needs the target “graveyard”"),
        ('abilities = { target = "graveyard", do = "tap" }', "needs a creature"),
        ('abilities = { do = { tap = "newcomer" } }', "only with “friend-enters”"),
        ('abilities = { do = "come-back" }', "only with “dies”"),
        ('abilities = { cost = ["discard", "discard"], do = "draw" }', "each kind of cost once"),
        ('abilities = { do = { boost = "2", on = "each-friend" } }', "such as"),
        ('power = 0\ntoughness = 0\nalways = { size = "its-power" }', "cannot count"),
        ('power = 1\ntoughness = 1\nalways = { bonus = "+1|+1", on = "target" }', "has no “target”"),
        ('power = 1\ntoughness = 1\nsubtypes = "Hechizo"', "cannot be a subtype"),
        ("power = 1000000\ntoughness = 1", "99"),
    ],
)
def test_a_mistake_is_explained(fields, problem):
    cards, (told,) = read_cards(f'[mine]\nname = "Mine"\nelement = "risa"\n{fields}', Printed, CARDS)
    assert cards == {} and "mine" in say(told) and problem in say(told)


@pytest.mark.parametrize("name", ["a" * 71, "猫" * 36])
def test_a_name_must_fit_its_announcement(name):
    with pytest.raises(ValidationError, match="1 to 70 letters"):
        Printed.model_validate({**BODY, "name": name})


def made_up(chance):
    """A card of the manual's parts, thrown together."""
    abilities = [value for field, value, _ in rows() if field == "abilities"]
    constants = [value for field, value, _ in rows() if field == "always"]

    def part(key):
        return chance.pick([ability[key] for ability in abilities if key in ability])

    def ability():
        keys = [key for key in ("when", "cost", "target") if not chance.below(2)]
        return {key: part(key) for key in keys} | {"do": [part("do") for _ in range(1 + chance.below(3))]}

    while True:
        card = {"name": "Mine", "element": "musica", "subtypes": ["Cat", "Churrita", "Beard"][: chance.below(4)]}
        if chance.below(4):
            card |= {"power": chance.below(4), "toughness": chance.below(5), "always": [chance.pick(constants)]}
        try:
            return Printed.model_validate(card | {"abilities": [ability() for _ in range(1 + chance.below(2))]})
        except ValidationError:
            continue


@pytest.mark.parametrize("seed", range(6))
def test_a_game_of_made_up_cards_ends_with_its_invariants_whole(seed):
    chance = Chance.seeded(seed)
    own = {f"mine-{number}": made_up(chance) for number in range(8)}
    game = Controller.new(RULES, seed, {}, Kit([Deck(verbatim("Mine"), dict.fromkeys(own, 2))] * 2, own))
    pages, subjects = {*book("awardnt", "en"), *own}, {}
    for _ in walk(game, seed, 3_000):
        check_words(game, pages, subjects)
        assert RULES.advise(game.view(1 << game.decision.seat), game.decision) in game.decision.options
    assert game.outcome is not None
    assert all(say(event.text) for event in game.log(1))
