"""The turn in which release 1 saved a match is finished under its rulings, and the next under today's."""

from tabletop.games.supremacy.board.stages import Stage
from tests.supremacy.pitch import ANA, BEA, Game, game


def saved(*places, **position):
    match = game(*places, **position)
    match.position.release_1 = True
    return Game(match.rules, match.state)


def test_its_targets_last_until_the_next_turn_begins():
    match = saved({10: "O5"}, ball=10)
    assert "needs 14" in match.preview("drop")
    assert "needs 11" in match.hand_over().hand_over().preview("drop")


def test_its_tackle_takes_one_defender_and_its_scrum_has_no_penalty_for_a_heavy_defeat():
    match = saved({12: "I5"}, {1: "I5", 2: "I5"}, ball=12, stage=Stage.ACTIVATION).do("activate:3")
    match.do("move:12", "to:K5", "go-down")
    assert match.fallen == {(ANA, 12), (BEA, 1)}
    assert saved(ball="I5", stage=Stage.SCRUM).rolling(15, 6).no_cards().asked == (ANA, "activation")
