"""The greedy seat plays rugby."""

from collections import Counter

import pytest

from tabletop.bots.simulation import simulate
from tabletop.engine.events import eyes_of
from tabletop.games.supremacy.board.army import ARMIES
from tabletop.games.supremacy.board.pitch import id_of
from tabletop.games.supremacy.board.stages import Stage
from tabletop.games.supremacy.game import RULES
from tests.supremacy.pitch import ANA, BEA, game, new_game, ruck


def advice(match):
    return RULES.advise(match.view(match.decision.seat), match.decision).id


def greedily(state, decision):
    return RULES.advise(RULES.view(state, eyes_of(decision.seat)), decision)


def play_turn(match):
    """As far as the end of the turn, or a stoppage."""
    while match.state.stage is Stage.PLAY and (choice := advice(match)) != "end-turn":
        match.do(choice)
    return match


def hexes_of(match, army):
    return [id_of(match.position.at[soldier]) for soldier in ARMIES[army]]


def test_it_runs_in_for_glory_near_the_posts():
    match = play_turn(game({11: "M4"}, ball=11))
    assert (match.points, match.ball) == ((5, 0), "L4.5")


def test_it_passes_out_of_a_defenders_hex_to_a_runner():
    match = game({1: "N4.5", 11: "N5.5"}, {1: "N4.5"}, ball=1).rolling(12)
    assert play_turn(match).points == (5, 0)


def test_it_supports_its_carrier():
    match = game({6: "G5", 7: "G5", 8: "G4"}, {number: f"J{number}.5" for number in range(1, 9)}, ball=6)
    assert hexes_of(play_turn(match), ANA).count(match.ball) == 3


def test_it_tackles_a_fully_supported_carrier_and_puts_a_line_behind_the_tackle():
    bea = {1: "J4.5", 2: "J4.5", 3: "J4.5", 4: "J4.5", 6: "L2.5", 7: "L4.5", 8: "L6.5"}
    match = game(dict.fromkeys((12, 1, 2, 3), "I5"), bea, ball=12).do("end-turn", "activate:7")
    places = hexes_of(play_turn(match), BEA)
    assert places.count("I5") >= 1
    assert len({hex for hex in places if hex[0] == "K"}) >= 3


def test_it_sends_enough_to_drive_a_supported_carrier_back_and_still_contest_the_ball():
    match = game(dict.fromkeys((12, 1), "I5"), dict.fromkeys(range(1, 9), "J4.5"), ball=12)
    assert hexes_of(play_turn(match.do("end-turn", "activate:7")), BEA).count("I5") >= 5


def test_it_passes_the_ball_that_it_has_won_before_it_takes_contact():
    line = {number: f"L{number - 1}.5" for number in range(2, 10)}
    match = ruck({9: "I6", 10: "I7", 7: "I8", 8: "I8"}, line).rolling(12, 8).no_cards().do("hand:9", "activate:3")
    assert advice(match) == "pass-ball"


def test_alone_in_front_of_its_own_line_it_kicks():
    chasers = dict.fromkeys(range(1, 9), "B4.5")
    assert advice(game({15: "B4.5"} | dict.fromkeys(range(1, 15), "M5"), chasers, ball=15)) == "kick"


def test_it_chips_over_a_line_when_only_a_glory_will_do():
    match = game({10: "O5"}, {number: f"P{number}.5" for number in range(1, 9)}, ball=10, half=2, deck=0, late_turns=10)
    match.state.sides[BEA].points = 4
    assert play_turn(match.rolling(12, 16)).points == (5, 4)


def test_with_no_way_through_a_line_it_takes_three_points():
    line = {number: f"P{number}.5" for number in range(1, 9)}
    assert play_turn(game({10: "O5"}, line, ball=10).rolling(12)).points == (3, 0)


def test_it_contests_a_lone_carrier_and_drives_a_supported_one_back_or_into_touch():
    def tacklers(hex, support):
        ana, bea = dict.fromkeys((12, *support), hex), dict.fromkeys((1, 2, 3), hex)
        return int(advice(game(ana, bea, ball=12, stage=Stage.TURN)).removeprefix("tacklers:"))

    assert tacklers("I5", ()) == 1
    assert tacklers("I5", (1, 2, 3)) > 1
    assert tacklers("I1", (1, 2, 3)) > 1


def test_it_runs_up_to_a_team_mate_who_is_ahead_and_passes():
    assert play_turn(game({12: "K5", 11: "M4"}, ball=12).rolling(12)).points == (5, 0)


@pytest.mark.parametrize(("mark", "choice"), [("M5", "goal"), ("G1", "touch")])
def test_it_kicks_a_penalty_at_goal_or_for_ground(mark, choice):
    assert advice(game(ball=mark, stage=Stage.PENALTY)) == choice


def test_ahead_with_time_up_it_kicks_the_ball_out():
    match = game({10: "E2"}, ball=10, half=2, deck=0)
    match.state.sides[ANA].points = 3
    assert play_turn(match.rolling(12)).state.outcome.winners == (ANA,)


def test_with_no_way_through_in_its_last_turn_it_tries_a_drop_kick():
    match = game({10: "N4.5"}, {1: "N4.5"}, ball=10, half=2, deck=0, late_turns=10, activations=0)
    assert advice(match) == "drop"


def test_two_greedy_armies_score_glories_and_contest_the_ball():
    playout = new_game().controller.playout()
    while (decision := playout.decision) is not None:
        playout.choose(greedily(playout.state, decision) if decision.options[1:] else decision.options[0])
    seen = Counter(event.text.id.removeprefix("supremacy.") for event in playout.state.trace.events)
    assert all(seen[id] > 1 for id in ("log.glory", "log.pass", "log.kick", "won.ruck", "log.play"))


def test_it_beats_random():
    *_, tally = simulate(RULES, {"length": "short"}, ["greedy", "random"], games=4, seed=1, swap=True)
    assert tally.wins == [4, 0]


def test_it_runs_in_by_itself_when_a_team_mate_waits_in_the_in_goal():
    assert play_turn(game({11: "O4", 14: "Q5"}, ball=11)).points == (5, 0)
