"""The search seat, in every game."""

from dataclasses import replace
from functools import partial
from itertools import islice

import pytest

from tabletop.bots.outlook import Budget, Outlook
from tabletop.bots.searching import Search
from tabletop.engine.chance import Chance
from tabletop.engine.checkpoints import dump
from tabletop.engine.events import eyes_of
from tabletop.games import GAMES, rules_of
from tests.conformance.checks import started, walk

EVERY_GAME = pytest.mark.parametrize("game", GAMES)


def search(controller, budget):
    decision = controller.decision
    view = partial(controller.view, eyes_of(decision.seat))
    return Search(Outlook(controller.rules, decision, view, controller.redealt_playout, Chance.seeded(1), budget))


def open_questions(game, count):
    """Positions where the search has something to choose between."""
    games = (walk(started(rules_of(game), seed), seed) for seed in range(20))
    positions = (controller.fork() for one in games for controller in one if controller.position % 7 == 6)
    return list(islice((fork for fork in positions if search(fork, Budget()).candidates[1:]), count))


@EVERY_GAME
def test_other_hidden_cards_give_the_same_choice(game):
    questions = open_questions(game, 3)
    assert len(questions) == 3
    for controller in questions:
        other = controller.redeal(99)
        assert dump(other.state) != dump(controller.state)
        first, second = (
            search(world, Budget(iterations=4 * len(search(world, Budget()).candidates)))
            for world in (controller, other)
        )
        assert (first.finish().id, first.win_chance) == (second.finish().id, second.win_chance)
        assert 0 <= first.win_chance <= 1


@EVERY_GAME
def test_with_no_time_it_still_has_a_move(game):
    (controller,) = open_questions(game, 1)
    assert search(controller, Budget(seconds=0)).finish() in controller.decision.options


@EVERY_GAME
def test_a_forced_decision_is_not_searched(game):
    controller = started(rules_of(game), 0)
    decision = replace(controller.decision, options=controller.decision.options[:1])
    assert Search(Outlook(controller.rules, decision, None, None, None, Budget())).finish() is decision.options[0]
