"""The levels below greedy."""

from dataclasses import replace

from tabletop.bots import novice
from tabletop.bots.outlook import Budget
from tabletop.engine.chance import Chance
from tests.conformance.test_search import outlook
from tests.duelo.duel import duel


def test_a_novices_mistake_is_the_second_best_move_and_never_a_senseless_one():
    seen = outlook(duel(ana="9-clubs 8-clubs 2-clubs").controller, Budget())
    choices = {novice(replace(seen, chance=Chance.seeded(seed))).id.partition(".")[0] for seed in range(150)}
    assert choices == {"summon:9-clubs", "summon:8-clubs"}
