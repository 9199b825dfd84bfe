"""A card's text says what it does, the builder lists it, and a card or a deck that breaks a rule is refused (RI-1)."""

import pytest
from pydantic import ValidationError

from tabletop.engine.decks import Deck, needed_by
from tabletop.engine.text import verbatim
from tabletop.engine.translator import Translator
from tabletop.games.rise.cards.catalogue import CARDS, Writer, figures, heading
from tabletop.games.rise.cards.collection import COLLECTION
from tabletop.games.rise.cards.printed import Printed
from tests.rise.table import body, spell
from tests.scenario import say

SKILL = {"name": "Knack", "do": "draw"}


def card(table):
    return Printed.model_validate({"name": "X", **table})


def wording(table):
    return " ".join(say(line) for line in Writer({}).text(card(table)))


@pytest.mark.parametrize(
    ("table", "said", "unsaid"),
    [
        (spell({"boost": 2, "defence": -1}, "creature"), "+2/-1 this turn", "X"),
        (spell({"give": "flight"}, "creature"), "Flight this turn", "type"),
        (spell({"give": "fire", "lasting": True}, "creature"), "type", "this turn"),
        (spell({"draw": "hand"}), "X cards", "opponent"),
        (spell(["tilt", "reset"], "door"), "that Door", "card"),
        (spell("tilt", {"creature": "yours", "other": True}), "other", "opposing"),
        (spell("tilt", {"creature": "enemy", "other": True}), "opposing", "other"),
        (spell("tilt", {"creature": "any", "attack_up_to": 4, "cost_up_to": 3}), "4", "Combat"),
        (spell("tilt", {"creature": "any", "cost_up_to": 3}), "3", "attack"),
        (spell({"tilt": {"each": "creature"}}), "each creature", "creatures"),
        (spell({"ether": {"number-of": "creature"}}), "creatures", "each"),
        (spell({"toss": "draw"}), "Success", "Failure"),
        (spell({"toss": True, "failure": "draw"}), "Failure", "Success"),
        (spell({"toss": "draw", "failure": "ether"}), "Success, draw a card; on a Failure, gain 1 Ether", "X"),
        (spell({"if": {"at-least": 2, "of": {"number-of": "door"}}, "then": "draw"}), "2", "unless"),
        (spell({"if": {"at-least": 1, "of": {"number-of": "door"}}, "then": "draw"}), "a Door", "1"),
        (spell([{"discard": 1, "who": "opponent"}, "draw"]), "a card. Draw", " and "),
        (spell(["draw", {"discard": 1, "who": "opponent"}]), " and ", ". "),
        (spell({"create": "porter"}), "2/3", "porter"),
        (spell({"create": "ether-still"}), "Call", "/"),
        (spell({"create": "unknown"}), "unknown", "/"),
        (body(1, 1, always={"action-cost": 1}), "more", "less"),
        (body(1, 1, always={"action-cost": -1}), "less", "-1"),
        (body(1, 1, actions=[{"do": "draw", "uses": 2, "coins": 3}]), "2", "1"),
        (body(1, 1, actions=[{"do": "draw", "coins": 3}]), "3", "1"),
        (body(1, 1, "symbiosis", always={"bonus": 1, "only": "symbiosis"}), "Symbiosis:", "hile"),
        (body(1, 1, "disease", always={"bonus": -1}), "a creature that it infects:", "hile"),
        (body(1, 1, "rage", "fire", "flight"), "Flight, Rage (1¢), Fire", ":"),
        ({"type": "summoner", "life": 9, "skills": [{**SKILL, "coins": 2}]}, "2", "nce a turn"),
        ({"type": "summoner", "life": 9, "skills": [{**SKILL, "once": True}]}, "nce a turn", "¢"),
    ],
)
def test_the_text_says_what_the_card_does_and_no_more(table, said, unsaid):
    assert said in wording(table)
    assert unsaid not in wording(table)


def test_a_heading_and_the_figures_give_what_is_printed():
    def numbers(message):
        return [int(char) for char in say(message) if char.isdigit()]

    creature, summoner = card(body(2, 3, cost=4)), card({"type": "summoner", "life": 9})
    for printed, expected in ((creature, [4, 2, 3]), (summoner, [9]), (card(spell("draw")), [1]), (CARDS["level"], [])):
        assert numbers(heading(printed)) == numbers(figures(printed)) == expected
    assert ["Infinite" in say(heading(card(body(1, 1, infinite=rank)))) for rank in (True, False)] == [True, False]
    assert say(figures(CARDS["level"])) != say(figures(card(spell("draw")))).replace("1", "∞")


def test_a_keyword_is_explained_once_and_a_type_is_only_named():
    def explained(table):
        return [say(line).partition(":")[0] for line in Writer({}).explained(card(table))]

    assert explained(body(1, 1, "flight")) == ["Flight"]
    assert explained(body(1, 1, "flight", "fire")) == ["Fire.", "Flight"]
    assert explained(body(1, 1, "flight", always={"bonus": 1}))[::2] == ["Flight.", "Flight"]


def test_the_builder_lists_summoners_first_and_offers_nothing_from_outside_the_game():
    listings = COLLECTION.listings({})
    assert [key for key, one in listings.items() if one.leader] == list(listings)[:10]
    assert {key for key, one in listings.items() if not one.in_decks} == {key for key in CARDS if CARDS[key].outside}
    told = {key: " ".join(map(say, listings[key].lines)) for key in ("gumdrop", "porter")}
    assert ["outside the game" in words for words in told.values()] == [True, False]
    assert CARDS["porter"].flavour.en in told["porter"]


def test_ri_1_a_decks_standing_counts_its_cards_its_summoners_and_its_levels():
    verdict = COLLECTION.check(Deck(verbatim("Mine"), {"cinder": 1, "level": 7, "porter": 4, "gumdrop": 0}), {}, {})
    assert verdict[0].values == {"size": 11, "summoners": 1, "levels": 7}
    assert [problem.reason.id for problem in verdict.problems] == [
        f"rise.deck.{problem}" for problem in ("size", "summoners", "copies")
    ]


def test_ri_29_a_deck_needs_every_card_that_its_cards_can_call():
    own = {"a": card(spell({"create": "b"})), "b": card(body(1, 1, actions=[{"do": {"create": "ivy"}}]))}
    assert needed_by(["a"], own) == {"a", "b", "ivy"}
    assert (
        COLLECTION.check(Deck(verbatim("Mine"), {"cinder": 1, "echo": 1, "level": 49, "a": 1}), own, {}).problems == []
    )


@pytest.mark.parametrize(
    "table",
    [
        body(1, 1, actions=[{"do": "draw", "uses": 0}]),
        body(1, 1, actions=[{"do": "draw", "uses": 10}]),
        body(1, 1, actions=[{"do": "draw", "cost": ["ether", "ether"]}]),
        body(1, 1, effects=[{"when": "enters", "do": "draw", "cost": "ether"}]),
        body(1, 1, effects=[{"when": "enters", "do": "cancel", "target": "summoned"}]),
        body(1, 1, effects=[{"when": "enters", "do": "draw", "only": "open"}]),
        body(1, 1, always={"bonus": "hand", "defence": "stock"}),
        body(1, 1, always={"bonus": 1, "to": {"each": "summoner"}}),
        body(1, 1, always={"bonus": 1, "to": "bearer"}),
        body(1, 1, always={"bonus": 1, "only": "symbiosis"}),
        body(1, 1, always={"grant": "morpher"}),
        body(1, 1, "disease"),
        body(1, 1, morphs="creature"),
        body(1, 1, "morpher", morphs="enchantment"),
        {"type": "enchantment", "cost": 1, "equips": "door"},
        {"type": "creature", "attack": 1, "defence": 1},
        {"type": "summoner", "life": 9, "skills": [SKILL] * 5},
        {"type": "summoner", "life": 9, "skills": [{**SKILL, "cost": "sacrifice"}]},
        {"type": "imminent", "cost": 1, "play": {"do": "draw", "only": "your-turn"}},
        spell("draw", always={"bonus": 1}),
        spell({"heal": 1, "to": {"each": "creature"}}),
    ],
)
def test_a_card_that_the_rules_could_not_play_is_refused(table):
    with pytest.raises(ValidationError):
        card(table)


@pytest.mark.parametrize(
    "table",
    [
        body(1, 1, actions=[{"do": "draw", "uses": 9, "cost": ["ether", "tilt"]}]),
        body(1, 1, always={"bonus": "hand", "defence": "hand"}),
        body(1, 1, "together", cost=2),
        {"type": "creature", "attack": 0, "defence": 0, "outside": True},
        {"type": "summoner", "life": 9, "skills": [SKILL] * 4},
    ],
)
def test_a_card_at_the_limits_is_read(table):
    assert card(table).type == table["type"]


@pytest.mark.parametrize(
    ("key", "words"),
    [
        ("misfire", "pierde 1 PV"),
        ("yard-dog", "Cuando esta carta pierde sus Cadenas"),
        ("shroud", "tiene la aptitud Sombra"),
        ("slam", "a una criatura e inflige"),
    ],
)
def test_the_spanish_has_the_sources_terms_and_reads_as_spanish(key, words):
    assert words in " ".join(map(Translator("es"), Writer({}).text(CARDS[key])))
