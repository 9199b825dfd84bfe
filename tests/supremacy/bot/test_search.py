"""What guides the search."""

from tabletop.bots.outlook import Budget
from tabletop.engine.events import eyes_of
from tabletop.games.supremacy.board.stages import Stage
from tabletop.games.supremacy.game import RULES
from tests.conformance.checks import started, walk
from tests.conformance.test_search import search
from tests.supremacy.pitch import ANA, BEA, game, ruck

SPARE = ["siege-tower", "phalanx", "phalanx", "catapult"]


def shortlist(match):
    return [option.id for option in RULES.shortlist(match.view(match.decision.seat), match.decision)]


def play_turn(match):
    while match.state.stage is Stage.PLAY and not any(match.points) and (choice := shortlist(match)[0]) != "end-turn":
        match.do(choice)
    return match


def test_it_buys_two_sprints_to_reach_the_in_goal_that_is_covered():
    cover = dict.fromkeys(range(6, 11), "O3") | dict.fromkeys(range(11, 16), "O7")
    match = play_turn(game({11: "K5"}, cover, ball=11, hands=(SPARE, ())))
    assert (match.points, len(match.hand(ANA))) == ((5, 0), 1)


def test_it_runs_a_relay_of_three_from_its_own_half():
    match = game({11: "E5", 14: "I4", 15: "M5"}, ball=11).rolling(12, 12)
    assert play_turn(match).points == (5, 0)


def test_it_runs_at_a_wall_only_with_a_card_to_get_through():
    wall = {number: f"O{number}" for number in range(1, 10)}
    assert play_turn(game({11: "M5"}, wall, ball=11, hands=(["hand-off"], ()))).points == (5, 0)
    assert play_turn(game({11: "M5"}, wall, ball=11)).state.position.carrier is not None


def test_it_closes_the_one_gap_in_its_line_when_it_cannot_reach_the_carrier():
    line = {1: "P3.5", 2: "P5.5", 3: "P6.5", 4: "Q5"}
    match = play_turn(game({11: "M5"}, line, ball=11, deck=0).hand_over()).hand_over()
    assert play_turn(match).points == (0, 0)


def test_the_hard_bot_plays_its_plan_at_once_and_a_hint_weighs_the_rivals():
    match = ruck(hands=(["hand-off"], ()))
    thought, hint = (search(match.controller, Budget(iterations=6), for_a_hint=asked) for asked in (False, True))
    assert thought.is_over and thought.choice.id == shortlist(match)[0]
    assert hint.finish() and hint.finding.runner_up is not None


def test_it_sprints_to_a_tackle_that_nobody_else_can_make():
    match = game({12: "I5"}, {15: "N5.5"}, ball=12, hands=((), SPARE)).hand_over()
    assert play_turn(match).at(BEA, 15) == "I5"


def test_it_piles_onto_a_carrier_with_no_support():
    match = game({12: "I5"}, dict.fromkeys(range(1, 7), "J4.5"), ball=12).do("end-turn", "activate:4")
    assert [play_turn(match).at(BEA, number) for number in range(1, 7)].count("I5") == 4


def test_it_scores_with_its_lowest_activation_card():
    assert shortlist(game({11: "M5"}, ball=11, stage=Stage.ACTIVATION)) == ["activate:3"]


def test_a_tackle_is_searched_with_one_copy_of_each_card():
    match = ruck(hands=(["hand-off", "hand-off"], ()))
    assert sorted(id.partition(".")[0] for id in shortlist(match)) == ["go-down", "play:hand-off", "use:sidestep"]


def test_ground_and_points_are_both_worth_having():
    behind, ahead = (game({11: hex}, ball=11).state for hex in ("E5", "M5"))
    assert 0.5 < RULES.appraise(behind, ANA) < RULES.appraise(ahead, ANA)
    ahead.sides[BEA].points = 14
    assert RULES.appraise(ahead, ANA) < 0.5 < RULES.appraise(ahead, BEA)


def test_it_has_a_legal_answer_wherever_random_play_has_left_it():
    for controller in walk(started(RULES, 0), 0):
        if (decision := controller.decision) is not None and decision.options[1:]:
            listed = RULES.shortlist(controller.view(eyes_of(decision.seat)), decision)
            assert listed and all(option in decision.options for option in listed)
