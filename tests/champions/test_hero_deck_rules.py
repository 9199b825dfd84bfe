"""The deck rules that come with a hero or a card (MC-110, MC-112, MC-130), as they are checked, filled and exported."""

import json
import re
from collections import Counter

import pytest

from tabletop.engine.building.filling import filled
from tabletop.engine.chance import Chance
from tabletop.engine.decks import Deck
from tabletop.engine.text import verbatim
from tabletop.games.champions.cards.collection import COLLECTION
from tabletop.games.champions.printed import PRINTED, Keyword
from tests.building.benches import bench_of
from tests.scenario import say

SPIDER_WOMAN, GAMORA, VENOM_BLAST, ORDER_AND_CHAOS = "04031a", "18001a", "04035", "14018"
UPPERCUT, FOR_JUSTICE, GET_READY, MED_TEAM, HAYMAKER = "01054", "01060", "01069", "01080", "01087"


def changed(hero, changes):
    cards = Counter(COLLECTION.ready[hero].cards)
    cards.update(changes)
    return Deck(verbatim("Mine"), +cards)


def problems(hero, changes):
    return [(say(one.reason), one.rule) for one in COLLECTION.check(changed(hero, changes), {}, {}).problems]


def standing(deck):
    return say(COLLECTION.check(deck, {}, {}).standing)


def refusal(hero, key):
    return (found := COLLECTION.objection(COLLECTION.ready[hero], key, {}, {})) and found.rule


def test_mc_130_spider_woman_has_two_aspects_in_equal_numbers():
    assert standing(COLLECTION.ready["spider-woman"]) == "40 of 40-50 cards · Aggression 11 · Justice 11"
    assert problems("spider-woman", {UPPERCUT: 2, FOR_JUSTICE: 2, HAYMAKER: 1}) == []
    assert problems("spider-woman", {UPPERCUT: 1}) == [
        (
            "Spider-Woman's deck takes 2 aspects in equal numbers, and this one has Aggression 12 and Justice 11",
            "MC-130",
        )
    ]
    assert problems("spider-woman", {GET_READY: 1}) == [
        ("Spider-Woman's deck takes cards of 2 aspects, and no more", "MC-130")
    ]
    assert [refusal("spider-woman", key) for key in (UPPERCUT, GET_READY)] == [None, "MC-130"]


def test_mc_130_gamora_borrows_six_attack_or_thwart_events():
    assert standing(COLLECTION.ready["gamora"]) == "40 of 40-50 cards · Aggression · others 6/6"
    borrowed = next(key for key in COLLECTION.ready["gamora"].cards if PRINTED[key].set == "justice")
    assert problems("gamora", {borrowed: -1, FOR_JUSTICE: 1}) == []
    for changes in ({FOR_JUSTICE: 1}, {borrowed: -1, GET_READY: 1}, {borrowed: -1, MED_TEAM: 1}):
        assert [rule for _, rule in problems("gamora", changes)] == ["MC-130"]
    assert [refusal("gamora", key) for key in ("01057", FOR_JUSTICE)] == [None, "MC-130"]


def test_case_18_spider_womans_coloured_events_are_hers_alone():
    assert problems("hulk", {VENOM_BLAST: 1}) == [("Venom Blast belongs to another hero, Spider-Woman", "MC-1")]
    assert refusal("hulk", VENOM_BLAST) == "MC-1" and COLLECTION.profile(VENOM_BLAST, {}).family is None


def test_mc_112_a_team_up_card_is_for_its_two_heroes():
    assert problems("quicksilver", {}) == problems("scarlet-witch", {}) == []
    assert problems("hawkeye", {ORDER_AND_CHAOS: 1}) == [
        ("Order and Chaos is only for the decks of Quicksilver and Scarlet Witch", "MC-112")
    ]
    assert refusal("hawkeye", ORDER_AND_CHAOS) == "MC-112"


def test_mc_127_hawkeye_may_field_kate_bishop_and_not_clint_barton():
    assert problems("hawkeye", {}) == [] and refusal("hawkeye", "01066") == "MC-1"


def test_mc_110_a_permanent_card_does_not_count(monkeypatch):
    monkeypatch.setitem(PRINTED, "01901", PRINTED["01093"].model_copy(update={"keywords": (Keyword.PERMANENT,)}))
    assert standing(changed("hulk", {"01901": 1})).startswith("40 of")


def test_case_19_no_card_of_a_scenario_or_a_campaign_goes_in_a_deck():
    theirs = [
        card.key for card in PRINTED.values() if card.set in ("taskmaster", "ship-command", "hydra-campaign", "market")
    ]
    listings = COLLECTION.listings_of(theirs)
    assert theirs and not any(listing.in_decks for listing in listings.values())
    assert problems("hulk", {"04097": 1}) == [("Moon Knight is not a card for a player's deck", "MC-1")]


@pytest.mark.parametrize(
    ("start", "ends"),
    [
        ({SPIDER_WOMAN: 1}, r"40 .* Aggression (\d+) · Justice \1"),
        ({SPIDER_WOMAN: 1, GET_READY: 3, MED_TEAM: 1}, r"40 .* Leadership (\d+) · Protection \1"),
        (changed("spider-woman", {UPPERCUT: 2}).cards, r"44 .* Aggression 13 · Justice 13"),
        ({GAMORA: 1, MED_TEAM: 1}, r"40 .* Protection · others [3-6]/6"),
    ],
)
def test_filling_keeps_to_a_heros_rule(start, ends):
    deck = filled(bench_of("champions", start), Chance.seeded(1))
    assert re.fullmatch(ends, standing(deck)) and not COLLECTION.check(deck, {}, {}).problems


@pytest.mark.parametrize(
    ("hero", "meta"),
    [("spider-woman", {"aspect": "aggression", "aspect2": "justice"}), ("gamora", {"aspect": "aggression"})],
)
def test_marvelcdbs_json_names_the_aspects_and_reads_back(run, hero, meta):
    written = run("deck", "show", "champions", hero, "--format", "json")[1]
    assert json.loads(json.loads(written)["meta"]) == meta
    assert run("deck", "check", "champions", "-", typed=[written])[0] == 0
