"""Whole games, on a small seeded sample."""

import json
import sys
from copy import copy

import pytest

from tabletop.engine.events import PUBLIC
from tabletop.engine.text import text
from tabletop.games.rise.cards.keywords import ACTIVE, PASSIVE
from tabletop.games.rise.cards.printed import Printed
from tabletop.games.rise.game import RULES
from tabletop.games.rise.rules import board as board_module
from tests.conformance.checks import walk
from tests.rise.cards.test_language import OWN
from tests.rise.games import keywords_used, random_game
from tests.rise.table import ANA, BEA, body, position, side


@pytest.mark.parametrize("seed", [1, 3])
def test_a_game_of_random_legal_decks_ends(seed):
    controller = random_game(seed)
    assert keywords_used(controller, seed) & {*PASSIVE, *ACTIVE}
    assert controller.outcome is not None


def test_own_cards_play_in_a_deck():
    controller = random_game(11, {f"{key}-{copy}": card for key, card in OWN.items() for copy in range(6)} | OWN)
    assert controller.state.own
    assert sum(1 for _ in walk(controller, 11, 200)) == 200


COUNTING = {
    f"counts-{name}-{copy}": Printed.model_validate({"name": name, **body(0, 2, always={"bonus": count})})
    for copy in range(3)
    for name, count in {
        **{word: word for word in ("hand", "stock", "ether", "levels")},
        **{word: {"number-of": word} for word in ("graveyard", "exclusion", "summoned", "summoner")},
        "fighting": {"number-of": {"creature": "any", "fighting": True}},
    }.items()
}
"""Cheap creatures whose attack rests on each thing beyond the Constants that the language can count."""


@pytest.mark.parametrize(("seed", "own"), [(2, None), (7, None), (9, COUNTING), (13, COUNTING)])
def test_the_kept_board_and_its_views_are_always_what_is_worked_out_afresh(monkeypatch, seed, own):
    """It is checked each time that any rule asks for the board, and not just between decisions."""
    kept_board, reused = board_module.board, []

    def checked_board(state):
        last, kept, fresh = state.last_board, kept_board(state), board_module.work_out(state)
        reused.append(kept is last)
        assert list(kept.items()) == list(fresh.items())
        assert (kept.unsettled, kept.usable) == (fresh.unsettled, fresh.usable)
        return kept

    for name, module in list(sys.modules.items()):
        if name.startswith("tabletop.games.rise") and getattr(module, "board", None) is kept_board:
            monkeypatch.setattr(module, "board", checked_board)
    controller = random_game(seed, own)
    for _ in walk(controller, seed, 400):
        fresh = copy(controller.state)
        fresh.last_board = None
        assert controller.view(PUBLIC) == RULES.view(fresh, PUBLIC)
    assert sum(reused) > 100


@pytest.mark.parametrize("name", ["hand", "stock", "ether", "levels", "graveyard", "exclusion", "summoner"])
def test_the_board_follows_what_it_counts_with_nothing_logged(name):
    key = f"counts-{name}-0"
    ana = side(key, "porter", coins=1, ether=1, graveyard="ivy", exclusion="ivy")
    game = position(ana, **{key: COUNTING[key]})
    before, player = game.figures(key), game.state.players[ANA]
    changes = {
        "hand": player.hand.clear,
        "stock": lambda: setattr(player, "coins", 0),
        "ether": lambda: setattr(player, "ether", 0),
        "levels": player.summoners[0].levels.pop,
        "graveyard": player.graveyard.clear,
        "exclusion": player.exclusion.clear,
        "summoner": lambda: setattr(player.summoners[1], "life", 0),
    }
    changes[name]()
    assert game.figures(key) == (before[0] - 1, 2)


def test_logging_leaves_the_board_alone():
    state = position(side("porter")).state
    before = board_module.board(state)
    state.tell(text("rise.ask.fighting"))
    assert board_module.board(state) is before


@pytest.mark.filterwarnings("error")
def test_a_view_can_be_dumped_by_a_script():
    game = position(side("porter+ shroud@porter dynamo", "flare"), side("ivy")).declare("summon:flare", "target:ivy")
    dumped = json.loads(game.view(BEA).model_dump_json())
    assert (dumped["players"][0]["field"][0]["attack"], dumped["stack"][0]["target"]["face"]) == (3, "ivy")
