"""What a deck may hold, now that cards come in several packs (MC-1, MC-127, MC-131)."""

import json
from collections import Counter

import pytest

from tabletop.engine.decks import Deck
from tabletop.engine.text import verbatim
from tabletop.games.champions import printed
from tabletop.games.champions.cards.collection import COLLECTION
from tabletop.games.champions.printed import PRINTED, of_pack
from tests.scenario import say

HAYMAKER, WIDOW_THE_ALLY, CRIMSON_BANDS = "01087", "01075", "09032"


def problems(hero, added):
    cards = Counter(COLLECTION.ready[hero].cards) + Counter(added)
    return [say(problem.reason) for problem in COLLECTION.check(Deck(verbatim("Mine"), cards), {}, {}).problems]


def test_mc_127_no_card_matches_the_identity():
    assert "Black Widow is the same person as the deck's hero, Black Widow" in problems(
        "black-widow", {WIDOW_THE_ALLY: 1}
    )
    assert problems("black-panther", {}) == [] and WIDOW_THE_ALLY in COLLECTION.ready["black-panther"].cards


def test_mc_127_two_cards_of_one_person_match_and_namesakes_do_not(monkeypatch):
    def add(key, original, **changes):
        fields = PRINTED[original].model_dump() | changes | {"key": key}
        monkeypatch.setitem(PRINTED, key, type(PRINTED[original])(**fields))

    add("01901", "01058", name="Matt Murdock", subtitle=None)
    add("01902", "01058", subtitle="Elektra Natchios")
    assert problems("spider-man", {"01901": 1}) == [
        "Matt Murdock and Daredevil count as the same unique card, and a deck holds only one of them"
    ]
    assert problems("spider-man", {"01902": 1}) == []


def test_mc_1_copies_are_counted_by_name_whatever_their_pack():
    reprint = next(card.key for card in of_pack("thor") if card.reprint == "01088")
    assert problems("spider-man", {reprint: 1}) == ["A deck holds at most 1 of Energy, and this one has 2"]
    assert problems("spider-man", {HAYMAKER: 2}) == []
    assert problems("spider-man", {"01058": 1}) == ["A deck holds at most 1 of Daredevil, and this one has 2"]


def test_mc_131_an_invocation_is_not_one_of_doctor_stranges_forty():
    assert problems("doctor-strange", {CRIMSON_BANDS: 1}) == [
        "Crimson Bands of Cyttorak is not a card for a player's deck"
    ]


@pytest.mark.parametrize("code", ["11040", "01109", "02038", CRIMSON_BANDS])
def test_case_19_a_deck_file_with_an_encounter_card_or_an_invocation_is_refused(code, run):
    slots = {key: copies for key, copies in COLLECTION.ready["doctor-strange"].cards.items() if key != "09001a"}
    typed = json.dumps({"name": "Mine", "hero_code": "09001a", "slots": slots | {code: 1}})
    status, said, _ = run("deck", "check", "champions", "-", "--json", typed=[typed])
    (problem,) = json.loads(said)["problems"]
    assert status == 1 and (PRINTED[code].name.en if code in PRINTED else code) in problem


def test_a_card_is_owned_in_any_printing(monkeypatch):
    assert COLLECTION.has_card(HAYMAKER, []) and not COLLECTION.has_card("06001a", ["cap"])
    card = next(card for card in of_pack("thor") if card.set == "aggression" and not card.reprint)
    reprint = card.model_copy(update={"key": "99001", "reprint": card.key})
    monkeypatch.setitem(printed._LOADED, "later", [reprint])
    assert [COLLECTION.has_card(card.key, [pack]) for pack in ("thor", "later", "cap")] == [True, True, False]
