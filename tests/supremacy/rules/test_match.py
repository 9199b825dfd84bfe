"""Scoring, the clock and the end."""

import pytest

from tabletop.engine.events import EVERYONE
from tabletop.games.supremacy.board.stages import Stage
from tests.supremacy.pitch import ANA, BEA, game, new_game, penalty


def glory(row=5, **position):
    return game({11: f"O{row}"}, ball=11, **position).do("move:11", f"to:Q{row}")


def test_su_1_most_points_wins_and_level_is_a_draw():
    won = glory(half=2, deck=0).rolling(6).do("shoot").state.outcome
    level = game({9: "I5"}, ball=9, half=2, deck=0, late_turns=10).do("end-turn").state.outcome
    assert (won.winners, won.draw, level.winners, level.draw) == ((ANA,), False, (), True)


def test_a_player_may_concede():
    match = new_game()
    match.controller.move(ANA, "concede")
    assert match.state.outcome.winners == (BEA,)


def test_su_6_running_the_ball_in_is_five_points():
    assert game({11: "O5"}, {15: "Q5"}, ball=11).do("move:11", "to:Q5").points == (5, 0)
    assert game(bea={11: "C5"}, ball=11, active=BEA).do("move:11", "to:A5").points == (0, 5)


def test_su_6_so_is_picking_it_up_there():
    assert game({11: "Q2"}, ball="Q2").rolling(10).do("pick-up").points == (5, 0)


@pytest.mark.parametrize(("row", "natural", "points"), [(5, 9, 7), (5, 8, 5), (1, 12, 7), (1, 11, 5)])
def test_su_7_the_reward_is_two_points_and_harder_out_wide(row, natural, points):
    match = glory(row)
    assert match.ball == {5: "L4.5", 1: "L1.5"}[row]
    match.rolling(natural).do("shoot")
    assert (match.points, match.told("Bea lines up to kick off"), match.carrier) == ((points, 0), True, (BEA, 10))


def test_su_8_a_penalty_or_a_drop_kick_is_three_points():
    assert penalty("M5").rolling(9).do("goal", "shoot").points == (3, 0)
    match = game({10: "O5"}, ball=10).rolling(10).do("drop")
    assert (match.points, match.told("Bea lines up to kick off")) == ((3, 0), True)


def test_su_20_the_target_counts_columns_and_whole_rows_and_a_drop_is_harder():
    assert "3d6+4 needs 13" in penalty("L2.5").preview("goal")
    assert "3d6+2 needs 13" in game({12: "N6.5"}, ball=12).preview("drop")
    assert game({10: "K5"}, ball=10).why_not("drop") == (
        "A drop kick is taken within 5 columns of the in-goal",
        "SU-20",
    )
    assert not game({13: "O5"}, ball=13).offers("drop")


def test_su_20_no_second_chance_is_offered_for_a_kick_at_goal():
    hands = [["blitz"], []]
    assert glory(hands=hands).rolling(8).do("shoot").asked == (BEA, "activation")
    assert game({10: "O5"}, ball=10, hands=hands).rolling(6).do("drop").asked == (BEA, "activation")


def test_su_30_a_missed_kick_at_goal_is_dropped_out():
    match = game({10: "O5"}, ball=10).rolling(6).do("drop")
    assert (match.points, match.told("Bea lines up to drop out"), match.carrier) == ((0, 0), True, (BEA, 10))


def test_su_9_with_the_deck_empty_touch_ends_the_half_and_all_is_dealt_again():
    match = game({10: "I2"}, ball=10, deck=0, first_kicker=ANA, hands=[["blitz"] * 2, []])
    match.rolling(10).do("kick", "to:L0.5")
    assert (match.state.half, match.told("Half-time. Ana: 0 · Bea: 0"), match.state.active) == (2, True, BEA)
    assert (len(match.hand(ANA)), len(match.hand(BEA)), len(match.state.deck)) == (3, 3 + 1, 23)


def test_su_9_a_scrum_does_not_end_the_half_and_nor_does_touch_while_cards_are_left():
    assert game({1: "I5"}, ball="I5", deck=0).rolling(6).do("pick-up").asked == (BEA, "scrum")
    assert game({10: "I2"}, ball=10, deck=1).rolling(10).do("kick", "to:L0.5").asked == (BEA, "oppo")


def test_su_9_a_last_glory_still_gets_its_reward():
    match = glory(deck=0, late_turns=10).rolling(10).do("shoot")
    assert (match.points, match.state.half) == ((7, 0), 2)


def test_su_9_nobody_draws_from_the_empty_deck_and_ten_more_turns_end_the_half():
    match = game({9: "I5"}, ball=9, deck=1, stage=Stage.TURN).do("activate", "end-turn")
    for _ in range(10):
        assert (match.state.half, len(match.hand(ANA) + match.hand(BEA))) == (1, 1)
        match.do("activate", "end-turn")
    assert match.state.half == 2


@pytest.mark.parametrize(("length", "turns"), [("full", 24 + 10), ("short", 12 + 4)])
def test_a_match_in_which_nothing_happens_lasts_two_whole_halves(length, turns):
    match = new_game(length=length)
    while match.decision is not None:
        if match.position.restart:
            match.do("activate").rolling(10).do("to:M4" if match.state.active == ANA else "to:E6", "end-turn")
        else:
            match.do("activate", "end-turn")
    assert match.state.turn == 2 * turns


def test_su_9_the_players_are_told_once_when_the_last_card_is_drawn():
    match = game({9: "I5"}, ball=9, deck=2, stage=Stage.TURN)
    assert not match.told("The deck is empty")
    match.do("activate", "end-turn", "activate", "end-turn")
    assert match.log().count("The deck is empty: the half ends when the ball goes out, or in 10 more turns.") == 1


def test_su_9_with_the_deck_empty_a_dead_ball_or_a_kick_at_goal_ends_the_half():
    kicks = (game({12: "M5"}, ball=12, deck=0).rolling(6, then).do("kick", "to:Q5") for then in range(4, 18))
    assert next(match for match in kicks if match.told("The ball goes dead.")).state.half == 2
    assert game({10: "O5"}, ball=10, deck=0).rolling(6).do("drop").state.half == 2


def test_su_9_a_penalty_is_still_taken_with_the_deck_empty():
    assert penalty("M5", deck=0).asked == (ANA, "penalty")


@pytest.mark.parametrize("first_kicker", [ANA, BEA])
def test_su_9_the_second_half_starts_afresh_and_the_first_kicker_receives(first_kicker):
    match = game({9: "I5"}, ball=9, deck=0, late_turns=10, first_kicker=first_kicker, hands=[["forced-march"], []])
    match.do("play:forced-march", "end-turn")
    assert (match.carrier, match.state.late_turns, match.state.discards) == ((1 - first_kicker, 10), 0, [])
    assert match.state.visible(match.state.deck, EVERYONE) == []


def test_su_9_a_short_half_sets_twelve_cards_aside():
    assert [len(new_game(length=length).state.set_aside) for length in ("full", "short")] == [0, 12]


def test_su_32_the_deck_is_shuffled():
    assert new_game(1).hand(ANA)[:3] != new_game(2).hand(ANA)[:3]


@pytest.mark.parametrize(
    ("spoil", "invariant"),
    [
        (lambda state: setattr(state.cards[0], "face", "blitz"), "the strategy deck"),
        (lambda state: setattr(state, "late_turns", 11), "after its last turns"),
        (lambda state: state.sides[BEA].activation_cards.append(7), "the printed ten"),
    ],
)
def test_su_9_su_12_su_34_a_state_is_held_to_the_printed_figures(spoil, invariant):
    match = game(ball="I5", deck=0, late_turns=10)
    spoil(match.state)
    with pytest.raises(ValueError, match=invariant):
        match.rules.check_figures(match.state)


def test_su_7_a_glory_ends_the_turn_so_its_cards_do_not_touch_the_reward():
    match = game({11: "O5"}, ball=11, hands=[[], ["war-cry"]]).hand_over().do("play:war-cry").hand_over()
    assert match.do("move:11", "to:Q5").rolling(9).do("shoot").told("+4 = 13, needing 13. Good.")
