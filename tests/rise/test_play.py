"""Whole games, on a small seeded sample."""

import json

import pytest

from tabletop.engine.events import PUBLIC
from tabletop.games.rise.cards.keywords import ACTIVE, PASSIVE
from tabletop.games.rise.view import views as view
from tests.conformance.checks import walk
from tests.rise.cards.test_language import OWN
from tests.rise.games import keywords_used, random_game
from tests.rise.table import BEA, position, side


@pytest.mark.parametrize("seed", [1, 3])
def test_a_game_of_random_legal_decks_ends(seed):
    controller = random_game(seed)
    assert keywords_used(controller, seed) & {*PASSIVE, *ACTIVE}
    assert controller.outcome is not None


def test_own_cards_play_in_a_deck():
    controller = random_game(11, {f"{key}-{copy}": card for key, card in OWN.items() for copy in range(6)} | OWN)
    assert controller.state.own
    assert sum(1 for _ in walk(controller, 11, 200)) == 200


def test_what_is_remembered_of_the_battlefield_is_never_stale():
    controller = random_game(7)
    for _ in walk(controller, 7, 600):
        remembered = controller.view(PUBLIC)
        controller.state.changed()
        kept = view._KEPT.copy()
        view._KEPT.clear()
        assert controller.view(PUBLIC) == remembered
        view._KEPT.update(kept)


@pytest.mark.filterwarnings("error")
def test_a_view_can_be_dumped_by_a_script():
    game = position(side("porter+ shroud@porter dynamo", "flare"), side("ivy")).declare("summon:flare", "target:ivy")
    dumped = json.loads(game.view(BEA).model_dump_json())
    assert (dumped["players"][0]["field"][0]["attack"], dumped["stack"][0]["target"]["face"]) == (3, "ivy")
