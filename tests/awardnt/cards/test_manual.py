"""Cards that players type in: the manual's vocabulary and examples, and mistakes."""

import re
import tomllib
from pathlib import Path

import pytest
from pydantic import ValidationError

from tabletop.games.awardnt.cards.constants import Constant
from tabletop.games.awardnt.cards.costs import Cost
from tabletop.games.awardnt.cards.effects import Effect, OnPlayers
from tabletop.games.awardnt.cards.limits import Limit
from tabletop.games.awardnt.cards.nouns import Count, Reach, Target, Whom
from tabletop.games.awardnt.cards.printed import CARDS, Printed
from tabletop.games.awardnt.cards.triggers import Trigger
from tabletop.storage.decks.card_sets import read_cards
from tests.awardnt.positions import ANA, BEA, Position, side, with_card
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


def test_the_manual_shows_every_word_and_says_how_it_reads():
    shown = set()
    for field, value, reads in rows():
        card = Printed.model_validate({**BODY, field: value})
        assert [say(line) for line in card.lines] == [reads]
        parts = [*(part for ability in card.abilities for part in ability.parts()), *card.always]
        parts += [ability.unless for ability in card.abilities if ability.unless]
        shown.update(map(type, parts))
    assert shown == {
        word for family in (Trigger, Cost, Target, Effect, Count, Constant, Limit) for word in family.words.values()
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


@pytest.mark.parametrize(
    ("field", "value", "reads"),
    [
        ("always", "armour", "It takes 1 less damage."),
        ("always", "last-chance", "If you would lose for want of a card to draw, this card leaves the game instead."),
        ("always", {"bonus": "+1/-2"}, "This creature gets +1|-2."),
        ("always", {"bonus": [0, -1]}, "This creature gets -0|-1."),
        ("always", {"bonus": "+0|+0"}, "This creature gets +0|+0."),
        ("always", {"bonus": "+1|-3", "times": "your-hand"}, "This creature gets +X|-3X, where X is the number of"),
        ("abilities", {"cost": ["discard", "mill"], "do": "actions"}, "Action, discard a card and knock a card off"),
        ("abilities", {"do": "actions"}, "Action: gain an action."),
        ("abilities", {"do": {"toss": "draw"}}, "Action: toss a coin (heads: draw a card; tails: nothing)."),
        ("abilities", {"target": "enemy", "do": {"tap": True, "type": "Cat"}}, "Action: tap an enemy creature of type"),
    ],
)
def test_what_is_left_out_has_its_default_and_signs_are_written_out(field, value, reads):
    (line,) = Printed.model_validate({**BODY, field: value}).lines
    assert say(line).startswith(reads)


@pytest.mark.parametrize(
    ("words", "stored"),
    [
        ("Black negra common Común", "common"),
        ("silver Plateada uncommon infrecuente", "uncommon"),
        ("GOLD dorada rare Rara", "rare"),
        ("promo promocional", "promo"),
    ],
)
def test_a_rarity_goes_by_its_colour_or_its_scarcity_and_is_stored_one_way(words, stored):
    for word in words.split():
        card = Printed.model_validate({**BODY, "rarity": word, "subtypes": word})
        assert (card.model_dump(mode="json")["rarity"], card.subtypes) == (stored, (word,))


@pytest.mark.parametrize(("graveyard", "works"), [("mime table-cat", True), ("hr-cat table-cat", False)])
def test_unless_stops_a_triggered_ability_and_an_activated_one(graveyard, works):
    unless = 'do = "mill", unless = { graveyard = 2, type = "Cat" }'
    sides = side(left="mine", graveyard=graveyard), side(graveyard="hr-cat hr-cat")
    game = with_card(f'abilities = [{{ {unless} }}, {{ when = "attacks", {unless} }}]', *sides)
    assert (game.offers("use"), game.do("attack:left").libraries[BEA]) == (works, 10 - works)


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
        ('rarity = "gould"\npower = 1\ntoughness = 1', "“gold”"),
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
        ('abilities = [{ do = "draw" }, { do = "mill" }]', "exactly one entry"),
        ('always = "sober"\nabilities = { do = "draw" }', "“always” is for creatures"),
        ('abilities = { do = { tap = "opposite" } }', "“opposite” is for creatures"),
        ('abilities = { cost = "tap-itself", do = "draw" }', "“tap-itself” is for creatures"),
        ('abilities = { cost = "sacrifice-itself", do = "draw" }', "“sacrifice-itself” is for creatures"),
        ('abilities = { do = { mill = "cards-under" } }', "“cards-under” is for creatures"),
        ('abilities = { do = { mill = "its-power" } }', "“its-power” is for creatures"),
        ('abilities = { cost = ["sacrifice", "sacrifice-itself"], do = "draw" }', "each kind of cost once"),
        ('abilities = { target = { graveyard = "spell" }, do = "revive" }', "“revive” needs a creature"),
        ("abilities = { do = { mill = 0 } }", "from 1 to 99"),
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
