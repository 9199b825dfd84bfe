"""Whole games, on a small seeded sample, and the greedy player's sense."""

import json

import pytest

from tabletop.bots.simulation import simulate
from tabletop.engine.events import PUBLIC
from tabletop.engine.options import read_options
from tabletop.games.rise import view
from tabletop.games.rise.game import RULES
from tabletop.games.rise.language.keywords import ACTIVE, PASSIVE
from tests.conformance.checks import walk
from tests.rise.games import keywords_used, random_game
from tests.rise.table import BEA, position, side


@pytest.mark.parametrize("seed", [1, 3])
def test_a_game_of_random_legal_decks_ends(seed):
    controller = random_game(seed)
    assert keywords_used(controller, seed) & {*PASSIVE, *ACTIVE}
    assert controller.outcome is not None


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


def test_greedy_beats_random():
    *_, tally = simulate(RULES, read_options(RULES.options, {}), ["greedy", "random"], games=8, seed=1, swap=True)
    assert tally.wins[0] >= 7


def advised(game):
    return RULES.advise(game.view(game.decision.seat), game.decision).id.split(".")[0]


def test_greedy_plays_its_level_before_it_summons():
    assert advised(position(side(hand="porter level"))) == "level:level"


def test_greedy_aims_removal_at_the_best_opposing_creature_that_it_can_destroy():
    game = position(side("cloud-whale", "last-rites"), side("swift old-cedar soot-drake")).do("summon")
    assert advised(game) == "target:soot-drake"


def test_greedy_does_not_attack_into_a_blocker_that_just_kills_it():
    assert advised(position(side("porter"), side("phalanx"))) == "end-turn"


def test_greedy_gives_up_a_creature_only_to_stay_alive():
    assert advised(position(side("blast-furnace"), side("porter", life=(20, 20))).attack("blast-furnace")) == "pass"
    assert advised(position(side("gunner"), side("sentry", life=(4, 0))).attack("gunner")) == "block:sentry"


def test_greedy_names_the_summoner_who_survives():
    game = position(side("steam-ram"), side(life=(9, 5), levels=(3, 0))).attack("steam-ram").do("pass")
    assert (game.decision.seat, advised(game)) == (BEA, "take:berta")
