"""AW-4: correcting the table by hand."""

import pytest

from tests.awardnt.positions import ANA, BEA, Position, side


def invoked(*sides, by=ANA):
    game = Position(*sides)
    assert [motion.needs_consent for motion in game.controller.motions(by) if motion.id == "golden-rule"] == [True]
    game.controller.move(by, "golden-rule")
    return game


def test_aw4_a_creature_is_untapped_once_the_other_player_agrees():
    game = invoked(side(left="2|2", tapped="left")).do("correct:2|2", "untap")
    assert (game.decision.seat, game.creature(ANA, "left").tapped) == (BEA, True)
    assert game.do("agree").log()[-1] == "Golden rule, by agreement: Plain 2|2 untaps."
    assert game.do("corrected", "attack:left").libraries == (12, 10)


def test_a_refused_correction_changes_nothing():
    game = invoked().do("give-action", "object")
    assert (game.actions, game.log()[-1]) == (2, "Bea does not agree: Ana gains an action.")


def test_actions_are_given_and_taken():
    assert invoked(by=BEA).do("give-action", "agree", "corrected").actions == 3
    assert invoked().do("take-action", "agree").actions == 1


def test_alcoholismo_is_cured():
    game = invoked(side(left="2|2", drunk="left")).do("correct:2|2", "sober-up", "agree", "corrected")
    assert game.offers("attack:left")


def test_a_card_moves_between_any_zones_and_triggers_nothing():
    game = invoked(side(graveyard="table-cat"), side(left="guilt-kitten"))
    game.do("graveyard:0", "correct:table-cat", "lane:5", "agree")
    game.do("correct:guilt-kitten", "correct:guilt-kitten", "to-graveyard", "agree", "corrected")
    assert (game.pile(BEA, "right"), game.graveyard(BEA), game.libraries) == ("table-cat", "guilt-kitten", (12, 12))


@pytest.mark.parametrize("moves", [("library:0", "to-hand"), ("correct:mime", "to-library")])
def test_a_card_that_stays_hidden_is_not_named(moves):
    game = invoked(side(hand="mime", library="mime")).do(*moves, "agree")
    assert game.libraries[ANA] != 1
    assert "Mime" not in " ".join(game.log(BEA)) and "mime" not in game.view(BEA).model_dump_json()


def test_a_spell_cannot_be_put_into_a_lane():
    assert not invoked(side(hand="dry-shave")).do("correct:dry-shave").offers("lane")


def test_an_attack_waits_for_it_but_a_half_resolved_fight_does_not():
    game = Position(side(left="2|9"), side(left="1|2 1|2")).do("attack:left")
    game.controller.move(BEA, "golden-rule")
    game.do("corrected", "defend")
    assert [motion.id for motion in game.controller.motions(BEA)] == ["concede"]
