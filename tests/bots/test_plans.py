"""Whole turns: finding a plan, keeping it, and the time that it may take."""

from dataclasses import replace
from itertools import count

from tabletop.bots.outlook import Budget, Memory
from tabletop.bots.searching import TURN_SECONDS, Search
from tests.awardnt.positions import Position, side
from tests.conformance.test_search import outlook, search
from tests.duelo.duel import ANA, duel

AMPLE = Budget(iterations=80)


def remembering(game, memory, budget=AMPLE):
    return Search(replace(outlook(game.controller, budget), memory=memory))


def two_attackers():
    """Only both together are lethal, and otherwise Bea's answer is."""
    return duel(anas="9-clubs 8-swords", life=(1, 17), rest="graveyard").pass_to("attackers")


def own_choices(plan):
    return [step.choice.partition(".")[0] for step in plan.steps if step.seat == ANA]


def test_a_plan_has_the_whole_move_and_the_runner_up_begins_otherwise():
    thought = search(two_attackers().controller, AMPLE, for_a_hint=True)
    thought.finish()
    plan, runner_up = thought.finding.plan, thought.finding.runner_up
    assert sorted(own_choices(plan)[:3]) == ["attack:8-swords", "attack:9-clubs", "done"]
    assert plan.chance == 1 and plan.wins == plan.redeals
    assert runner_up.steps[0].choice != plan.steps[0].choice


def test_a_plan_is_kept_with_no_more_thought_while_nothing_is_learned():
    game, memory = two_attackers(), Memory()
    game.do(remembering(game, memory).finish().id)
    planned = memory.steps[1].choice
    kept = remembering(game, memory)
    assert kept.is_over and kept.choice.id == planned


def test_a_plan_is_dropped_when_the_game_is_not_as_foreseen():
    game, memory = two_attackers(), Memory()
    game.do(remembering(game, memory).finish().id)
    game.state.players[ANA].life = 2
    assert not remembering(game, memory).is_over


def test_a_plan_stops_where_a_card_is_drawn():
    game = Position(side(left="2|2", right="2|2"), side(library=10))
    thought = search(game.controller, Budget(iterations=12))
    assert thought.finish().verb == "attack"  # It knocks cards off the library, for all to see.
    assert len(thought.finding.plan.steps) == 1


def test_a_hint_foresees_what_would_otherwise_happen():
    game = duel(anas="9-clubs", beas="2-cups", life=(20, 9), rest="graveyard").attack("9-clubs")
    hint = search(game.controller, AMPLE, for_a_hint=True)
    assert hint.finish().verb == "block"
    otherwise = hint.finding.runner_up
    assert otherwise.losses == otherwise.redeals


def test_a_move_that_the_game_would_not_list_can_be_weighed_too():
    game = duel("combat", ana="11-cups", anas="9-swords", beas="2-cups")
    wasted = game.decision.options[0].id
    thought = search(game.controller, Budget(iterations=4), including=[wasted])
    thought.finish()
    assert {plan.steps[0].choice for plan in thought.finding.plans} == {"pass", wasted}


def test_however_many_decisions_a_turn_has_they_share_its_time():
    ticks, memory = count(), Memory()
    game = duel(ana="9-clubs 8-clubs 10-clubs 11-cups 12-cups", bea="2-cups 3-cups 10-cups", beas="7-swords")
    budget = Budget(clock=lambda: next(ticks) / 200)
    for _ in range(6):
        remembering(game, memory, budget).finish()
    assert 2 < memory.spent <= TURN_SECONDS
    assert Search(replace(outlook(game.controller, budget), memory=memory, turn=1)).budget.seconds == 1
