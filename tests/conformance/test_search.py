"""The search seat, in every game."""

from dataclasses import replace
from functools import cache, partial
from itertools import islice

import pytest

from tabletop.bots import novice
from tabletop.bots.outlook import Budget, Outlook
from tabletop.bots.searching import Search
from tabletop.engine.chance import Chance
from tabletop.engine.checkpoints import dump
from tabletop.engine.evaluation import network_file, network_of
from tabletop.engine.events import eyes_of
from tabletop.games import GAMES, rules_of
from tests.conformance.checks import started, walk

EVERY_GAME = pytest.mark.parametrize("game", GAMES)


def outlook(controller, budget):
    decision = controller.decision
    view = partial(controller.view, eyes_of(decision.seat))
    return Outlook(controller.rules, decision, view, controller.redealt_playout, Chance.seeded(1), budget)


def search(controller, budget, **how):
    return Search(outlook(controller, budget), **how)


@cache
def open_questions(game, count=3):
    """Positions where the search has something to choose between."""
    games = (walk(started(rules_of(game), seed), seed) for seed in range(20))
    positions = (controller.fork() for one in games for controller in one if controller.position % 7 == 6)
    return list(islice((fork for fork in positions if search(fork, Budget()).candidates[1:]), count))


@EVERY_GAME
def test_other_hidden_cards_give_the_same_plans(game):
    questions = open_questions(game)
    assert len(questions) == 3
    for controller in questions:
        other = controller.redeal(99)
        assert dump(other.state) != dump(controller.state)
        first, second = (search(world, Budget(iterations=4), for_a_hint=True) for world in (controller, other))
        assert (first.finish().id, first.finding) == (second.finish().id, second.finding)
        assert 0 <= first.finding.plan.chance <= 1


@pytest.mark.parametrize("game", [game for game in GAMES if network_file(game).exists()])
def test_the_features_hold_no_secret_and_are_those_that_were_learned(game):
    rules = rules_of(game)
    for controller in open_questions(game):
        seat = controller.decision.seat
        features = rules.features(controller.state, seat)
        assert features == rules.features(controller.redealt_playout(99).state, seat)
        assert len(features.keys() & network_of(game).weights.keys()) > 0.8 * len(features)


@EVERY_GAME
def test_whatever_a_novice_overlooks_its_move_is_legal(game):
    rules, chance = rules_of(game), Chance.seeded(2)
    for controller in walk(started(rules, 1), 1, 100):
        if (decision := controller.decision) is not None and decision.options[1:]:
            seen = replace(outlook(controller, Budget()), chance=chance)
            assert novice(seen) in decision.options


@EVERY_GAME
def test_with_no_time_it_still_has_a_move(game):
    controller = open_questions(game)[0]
    assert search(controller, Budget(seconds=0)).finish() in controller.decision.options


@EVERY_GAME
def test_a_forced_decision_is_not_searched(game):
    controller = started(rules_of(game), 0)
    decision = replace(controller.decision, options=controller.decision.options[:1])
    assert Search(Outlook(controller.rules, decision, None, None, None, Budget())).finish() is decision.options[0]
