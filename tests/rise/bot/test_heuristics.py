"""The greedy player's sense."""

from tabletop.bots.simulation import simulate
from tabletop.engine.options import read_options
from tabletop.games.rise.game import RULES
from tests.rise.table import BEA, position, side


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
