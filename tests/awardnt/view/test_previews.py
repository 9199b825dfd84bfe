"""What the table says that a choice would lead to."""

from tests.awardnt.positions import ANA, Position, side


def test_aw4_an_empty_lane_has_no_preview_when_a_card_is_moved_by_hand():
    game = Position(side(hand="mime"))
    game.controller.move(ANA, "golden-rule")
    assert game.do("correct:mime").preview("lane:0") is None
