"""AW-4: correcting the table by hand."""

import pytest

from tabletop.engine.controller import Controller
from tabletop.games.awardnt.game import RULES
from tests.awardnt.positions import ANA, BEA, Position, side
from tests.scenario import Scenario, say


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


def test_aw4_it_is_the_other_player_who_agrees_or_objects():
    game = invoked(by=BEA).do("take-action")
    assert (game.decision.seat, say(game.decision.prompt)) == (ANA, "Bea proposes: Ana loses an action.")
    assert (game.do("object").log()[-1], game.decision.seat) == ("Ana does not agree: Ana loses an action.", BEA)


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


def test_aw4_only_what_can_be_done_is_offered():
    def offered(**position):
        game = Position(side(hand="mime", library=0, graveyard="1|1"), side(hand="encore", right="2|2"), **position)
        game.controller.move(ANA, "golden-rule")
        return [id.partition(".")[0] for id in game.options]

    things = ["correct:2|2", "correct:mime", "graveyard:0", "library:1"]
    assert offered(spent=7) == ["corrected", "give-action", "take-action", *things]
    assert offered(spent=8) == ["corrected", "take-action", *things]


def test_aw4_the_proposer_may_back_out_and_the_hand_stays_secret():
    game = invoked(side(hand="mime", left="2|2"))
    assert game.log() == ["Ana invokes the golden rule."]
    assert [motion.id for motion in game.controller.motions(ANA)] == ["concede"]
    assert [option.id.partition(".")[0] for option in game.decision.options if option.secret] == ["correct:mime"]
    steps = [game.decision, game.do("correct:mime").decision, game.do("lane:1").decision]
    assert [(it.seat, it.follows, it.secret) for it in steps] == [(0, False, False), (0, True, True), (1, False, False)]
    assert say(game.decision.prompt) == "Ana proposes: Mime with a Megaphone goes to Ana's middle lane."
    assert not game.do("agree", "correct:2|2", "correct:2|2").decision.secret


def test_aw4_a_creature_is_tapped_and_given_alcoholismo_for_this_turn():
    game = invoked(side(left="2|2")).do("correct:2|2", "tap", "agree", "correct:2|2", "intoxicate", "agree")
    assert (game.creature(ANA, "left").tapped, game.creature(ANA, "left").drunk) == (True, True)
    assert game.do("corrected", "end-turn", "end-turn").offers("attack:left")


def test_aw4_alcoholismo_is_cured_on_the_first_turn_too():
    game = Position(side(hand="2|2"), turn=1).do("play", "lane:left")
    game.controller.move(ANA, "golden-rule")
    assert game.do("correct:2|2", "sober-up", "agree", "corrected").offers("attack:left")


def test_aw4_the_top_of_a_library_goes_to_another_of_its_owners_zones_and_never_to_a_lane():
    game = invoked(side(), side(library="1|1 2|2 3|3")).do("library:1")
    assert game.options == ["to-hand", "to-graveyard", "to-gone"]
    game.do("to-hand", "agree", "library:1", "to-gone", "agree")
    assert (game.hand(BEA), game.view(ANA).players[BEA].hand, game.gone(BEA)) == ("3|3", (), "2|2")
    assert game.log()[1] == "Golden rule, by agreement: the top card of Bea's library goes to the hand."
    assert game.do("graveyard:1", "correct:2|2", "to-library", "agree", "corrected", "end-turn").hand(BEA) == "2|2 3|3"


def test_aw4_a_card_put_in_a_lane_is_sober_unless_it_is_stacked_and_toughness_is_checked():
    game = invoked(side(hand="1|1 2|2", right="3|3 montana-de-cocaina"))
    game.do("correct:1|1", "lane:0", "agree", "correct:2|2", "lane:2", "agree", "corrected")
    assert (game.options, game.pile(ANA, "right")) == (["end-turn", "attack:left"], "3|3 2|2")


def test_aw4_of_two_copies_in_the_hand_the_known_one_moves():
    game = Position(side(hand="mime mime"))
    known, hidden = game.state.players[ANA].hand
    game.state.show(known)
    game = Scenario(RULES, game.state)
    game.controller.move(ANA, "golden-rule")
    assert game.do(f"correct:mime.{hidden}", "to-graveyard", "agree").view(BEA).players[ANA].hand == ()


def test_aw4_it_is_not_invoked_among_the_packs_or_in_the_middle_of_an_effect():
    def motions(controller):
        return [motion.id for motion in controller.motions(ANA)]

    game = Position(side(hand="peephole"), side(hand="1|1 2|2")).do("play", "lane:left")
    assert motions(game.controller) == motions(Controller.new(RULES, 1, {"format": "draft"})) == ["concede"]
    assert motions(game.do("discard").controller) == ["golden-rule", "concede"]
