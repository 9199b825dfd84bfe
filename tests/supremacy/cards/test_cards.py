"""The strategy cards, each in a scenario."""

import pytest

from tabletop.engine.translator import LANGUAGES, Translator
from tabletop.games.supremacy.board.stages import Stage
from tabletop.games.supremacy.cards.deck import CARDS, DECK, card_effect
from tabletop.rulebook.pages import book
from tabletop.ui.canvas import wrap
from tests.supremacy.pitch import ANA, BEA, game, new_game, ruck, soldier


def attacking(*cards, ana=(), bea=(), **position):
    return game({12: "I5", **dict(ana)}, bea, ball=12, hands=[cards, []], **position)


def defending(card, ana=(), bea=()):
    """Bea holds the card, in her turn."""
    return game({12: "I5", **dict(ana)}, bea, ball=12, hands=[[], [card]]).hand_over()


def test_su_32_each_starts_with_three_secret_cards_and_draws_one_a_turn():
    match = new_game()
    first = match.state.active
    assert (len(match.hand(first)), len(match.hand(1 - first))) == (3 + 1, 3)
    assert [len(side.hand) for side in match.view(ANA).sides] == [len(match.hand(ANA)), 0]
    assert [side.hand for side in match.view().sides] == [(), ()]
    assert len(match.kick_off().do("end-turn").no_cards().hand(1 - first)) == 4


def test_su_33_a_face_up_card_costs_one_more_each_time_in_a_turn():
    match = attacking("blitz", "blitz", "pincer", "pincer", "testudo", ana={10: "I6"})
    match.do("use:sprint", "spur:12", "pay:testudo", "use:sprint", "spur:12", "pay:blitz", "pay:blitz", "done")
    assert match.hand(ANA) == ["pincer", "pincer"]
    assert match.why_not("face-up:sprint") == ("Sprint now costs 3 cards from your hand", "SU-33")
    match.rolling(5).do("pass-ball", "receive:10", "use:second-chance").rolling(10).do("pay:pincer")
    assert [match.view().sides[army].cost("sprint") for army in (ANA, BEA)] == [3, 1]
    assert match.do("end-turn").view().sides[ANA].cost("sprint") == 1


def test_su_34_the_deck_is_thirty_cards_of_seventeen_kinds():
    assert (len(DECK), len(set(DECK))) == (30, 17)


def test_su_34_cards_wait_for_their_moment_and_do_not_stack():
    match = attacking("blitz", "testudo", "safe-hands", "safe-hands").do("play:safe-hands")
    assert match.why_not(match.card(ANA, "blitz")) == ("Blitz is played in your turn, defending", "SU-34")
    assert match.why_not(match.card(ANA, "testudo"))[0] == "Testudo is played before a Custodio is rolled"
    assert match.why_not(match.card(ANA, "safe-hands"))[0] == "Safe hands is already in force"


def test_su_34_nobody_is_asked_about_a_roll_in_the_other_turn():
    match = game({10: "I5"}, {15: "M5"}, ball=10, hands=[[], ["blitz"]]).rolling(10, 6).do("kick", "to:M5")
    assert match.asked == (ANA, "scrum")


@pytest.mark.parametrize("lang", LANGUAGES)
def test_every_card_has_its_text_on_its_page_and_fits_a_small_card(lang):
    say = Translator(lang)
    for key in CARDS:
        assert say(card_effect(key)) in book("supremacy", lang)[key].text
        assert len(wrap(say(card_effect(key, "short")), 18)) <= 3, key
        assert len(wrap(say(card_effect(key)), 21)) <= 7, key


@pytest.mark.parametrize(("natural", "ball", "fallen"), [(10, "K5", 0), (9, "I5", 2)])
def test_sidestep(natural, ball, fallen):
    match = attacking("blitz", bea={1: "I5", 2: "I5"}).do("move:12", "to:K5", "tacklers:1", "use:sidestep")
    match.rolling(natural).do("pay:blitz")
    assert (match.ball, len(match.fallen), match.hand(ANA)) == (ball, fallen, [])


def test_sprint():
    match = attacking("blitz").do("use:sprint", "spur:12", "pay:blitz", "move:12", "to:M5")
    assert (match.ball, match.position.activations) == ("M5", 2)


def test_sprint_lengthens_a_move_that_has_run_out():
    match = attacking("blitz").do("move:12", "to:L4.5", "use:sprint", "spur:12", "pay:blitz", "move:12", "to:M5")
    assert (match.ball, match.position.activations) == ("M5", 2)


@pytest.mark.parametrize(("again", "asked"), [(10, (ANA, "play")), (5, (BEA, "scrum"))])
def test_second_chance(again, asked):
    match = attacking("blitz", "blitz", "pincer", ana={10: "I6"}).rolling(5, again).do("pass-ball", "receive:10")
    assert "3d6+2 needs 6" in match.preview("use:second-chance")
    assert match.do("use:second-chance", "pay:blitz").asked == asked


def test_long_pass():
    match = attacking("long-pass", ana={11: "I1", 14: "D4.5"}).do("play:long-pass", "pass-ball")
    assert (match.options, "needs 8" in match.preview("receive:11")) == (["receive:11"], True)
    assert not match.rolling(10).do("receive:11").hand_over().hand_over().offers("pass-ball")


def test_safe_hands():
    match = game({1: "I5", 2: "I6"}, ball="I5", hands=[["safe-hands"], []]).do("play:safe-hands")
    assert "3d6+3 needs 7" in match.preview("pick-up")
    assert "3d6+3 needs 6" in match.rolling(6).do("pick-up", "pass-ball").preview("receive:2")


def test_catapult():
    match = attacking("catapult").do("play:catapult", "kick")
    assert (match.offers("to:P4.5"), match.offers("to:Q5")) == (True, False)


def test_second_wind():
    match = attacking("second-wind")
    assert not match.offers("play:second-wind")
    match.do("move:12", "to:L4.5", "play:second-wind", "spur:12", "move:12", "to:O5")
    assert (match.ball, match.position.activations) == ("O5", 1)


def test_battering_ram():
    match = attacking("battering-ram", ana={1: "I5", 2: "H4.5", 13: "I5"}, bea={1: "I5"})
    assert match.why_not(match.card(ANA, "battering-ram"))[1] == "battering-ram"
    match.do("move:2", "to:I5", "play:battering-ram")
    assert match.options == ["to:J4.5", "to:J5.5"]
    match.do("to:J5.5")
    assert [match.at(ANA, number) for number in (12, 1, 2, 13)] == ["J5.5", "J5.5", "J5.5", "I5"]
    assert (match.fallen, match.position.activations) == (set(), 2)


def test_battering_ram_can_score():
    match = attacking("battering-ram", ana=dict.fromkeys((12, 1, 2), "P4.5")).do("play:battering-ram", "to:Q5")
    assert match.points == (5, 0)


def test_forced_march():
    assert attacking("forced-march").do("play:forced-march").position.activations == 5


def test_true_aim_helps_a_drop_kick():
    assert not attacking("true-aim").offers("play:true-aim")
    match = attacking("true-aim", ana={12: "O5"}).do("play:true-aim")
    assert "3d6+5 needs 11" in match.preview("drop")
    assert match.rolling(9).do("drop").points == (3, 0)


def test_true_aim_helps_a_place_kick_and_is_then_spent():
    match = attacking("true-aim", ana={12: "O1"}).do("move:12", "to:Q1")
    assert "3d6+7 needs 16" in match.preview("play:true-aim")
    assert (match.rolling(9).do("play:true-aim").points, match.position.effects) == ((7, 0), ())


def test_hand_off():
    match = ruck(bea={2: "I5"}, hands=[["hand-off"], []]).do("play:hand-off", "activate:3", "move:12", "to:K5")
    assert (match.ball, match.carrier, match.fallen) == ("K5", (ANA, 12), set())


def test_hand_off_does_not_get_past_the_next_defender():
    match = attacking("hand-off", bea={1: "I5", 2: "J4.5", 3: "J5.5"}).do("move:12", "to:L4.5", "play:hand-off")
    assert (match.asked, match.ball) == ((ANA, "tackle"), "J4.5")


def test_offload():
    match = ruck({13: "I7", 14: "J5.5"}, hands=[["offload"], []]).do("play:offload")
    assert match.options == ["offload:13"]
    match.do("offload:13")
    assert (match.carrier, match.fallen, match.position.ruck) == ((ANA, 13), {(ANA, 12), (BEA, 1)}, False)
    assert match.do("activate:3", "end-turn").fallen == set()


def test_offload_needs_a_receiver():
    assert not ruck(hands=[["offload"], []]).offers("play:offload")


def test_blitz():
    match = defending("blitz", bea={1: "L4.5", 2: "L5.5"}).do("play:blitz", "move:1", "to:I5", "move:2", "to:I5")
    assert (match.at(BEA, 1), match.at(BEA, 2)) == ("I5", "I5")


def test_rearguard():
    match = defending("rearguard", bea={15: "O5"}).do("play:rearguard", "spur:15", "move:15", "to:I5")
    assert (match.at(BEA, 15), match.position.activations) == ("I5", 3)


def test_pincer():
    match = game({12: "I5"}, dict.fromkeys((1, 2, 3), "I5"), ball=12, active=ANA, hands=[["hand-off"], ["pincer"]])
    match.hand_over().do("play:pincer", "end-turn")
    assert [match.preview(f"tacklers:{n}").startswith("Pincer") for n in (1, 2, 3)] == [False, True, True]
    match.do("tacklers:2")
    assert (match.asked, match.fallen) == ((ANA, "ruck"), {(ANA, 12), (BEA, 1), (BEA, 2)})


def test_pincer_needs_two():
    assert defending("pincer", bea={1: "I5"}).do("play:pincer", "end-turn").asked == (ANA, "tackle")


def test_war_cry():
    match = defending("war-cry", ana={10: "I6"}).do("play:war-cry").hand_over()
    assert "3d6 needs 9" in match.preview("kick")
    assert "3d6 needs 6" in match.do("pass-ball").preview("receive:10")
    assert "3d6+4 needs 9" in match.rolling(10).do("receive:10").hand_over().hand_over().preview("kick")


def test_disarray():
    match = defending("disarray").do("play:disarray").hand_over()
    assert match.position.activations == 1
    assert match.hand_over().hand_over().position.activations == 3


def test_testudo():
    match = ruck(hands=[[], ["testudo"]]).do("go-down", "no-card")
    assert match.preview("play:testudo").startswith("Ana +4, Bea +3")
    assert (match.rolling(10, 13).do("play:testudo").position.attacker, match.position.effects) == (BEA, ())


@pytest.mark.parametrize(
    ("card", "stage", "bonus"), [("phalanx", Stage.SCRUM, 4 + 4), ("siege-tower", Stage.OPPO, 2 + 5)]
)
def test_phalanx_and_siege_tower(card, stage, bonus):
    match = game(ball="I5", stage=stage, hands=[[card], []]).do(f"play:{card}")
    assert match.preview().startswith(f"Ana +{bonus}, Bea +0")
    assert match.rolling(15 - bonus, 15).do("no-card").carrier == (ANA, 9)


def test_su_34_a_card_for_the_turn_wears_off_as_it_ends():
    match = defending("blitz").do("play:blitz")
    assert (match.position.effects, match.do("end-turn").position.effects) == (((BEA, "blitz"),), ())


def test_su_34_a_card_that_lasts_survives_a_set_piece_on_the_way_to_the_opponents_turn():
    match = game({12: "I5"}, {1: "I5"}, ball=12, hands=[[], ["disarray"]]).hand_over().do("play:disarray", "end-turn")
    match.rolling(10, 5).no_cards().do("tap", "activate:3")
    assert match.position.activations == 1


def test_su_34_a_card_for_attack_is_not_played_in_defence():
    match = defending("long-pass")
    assert match.why_not(match.card(BEA, "long-pass")) == ("Long pass is played in your turn, attacking", "SU-34")


def test_su_32_a_card_in_the_other_hand_is_not_explained():
    match = game({12: "I5"}, ball=12, hands=[["blitz"], ["pincer"]])
    assert match.decision.objection(match.card(BEA, "pincer")) is None


def test_sprint_on_another_soldier_spends_an_activation_and_ends_the_move_under_way():
    match = attacking("blitz", ana={1: "E5"}).do("move:12", "to:I6", "use:sprint", "spur:1", "pay:blitz")
    assert (match.position.activations, match.position.steps, match.offers("move:12")) == (1, 2 + 1, False)


def test_sprint_needs_an_activation_or_a_move_under_way():
    assert attacking("blitz", activations=0).why_not("face-up:sprint") == (
        "There is no soldier to play it on",
        "sprint",
    )


def test_second_wind_needs_an_activation_and_a_soldier_who_has_moved():
    assert not attacking("second-wind", activations=1).do("move:12", "to:I6").offers("play:second-wind")
    match = attacking("second-wind").do("move:12", "to:I6", "play:second-wind")
    assert (match.options, match.why_not(soldier(ANA, 1))) == (
        ["spur:12"],
        ("Ana's 1 has not moved yet", "second-wind"),
    )
    match.do("spur:12")
    assert (match.position.steps, len(match.position.moved)) == (3, 1)


def test_second_wind_does_not_raise_the_fallen():
    match = attacking("second-wind", bea={1: "I5"}).do("move:12", "to:K5", "go-down")
    assert not match.offers("play:second-wind")


def test_rearguard_is_played_with_no_activation_left():
    match = defending("rearguard").do(*("move:1", "to:Q8", "move:2", "to:Q8", "move:3", "to:Q8"), "play:rearguard")
    assert (match.offers("spur:1"), match.do("spur:4").position.steps) == (False, 2 + 2)


def test_battering_ram_does_not_count_the_carrier_as_one_of_its_forwards():
    assert not game({1: "I5", 2: "I5"}, ball=1, hands=[["battering-ram"], []]).offers("play:battering-ram")
    assert not game(dict.fromkeys((1, 2, 3), "I5"), ball="I5", hands=[["battering-ram"], []]).offers("play")


@pytest.mark.parametrize(("mover", "goes_on"), [(8, True), (13, False)])
def test_battering_ram_ends_the_move_of_a_soldier_who_is_no_part_of_it(mover, goes_on):
    match = attacking("battering-ram", ana={1: "I5", 2: "I5", mover: "I6"}).do(f"move:{mover}", "to:I5")
    assert match.do("play:battering-ram").why_not("K5") == ("They drive one hex ahead", "battering-ram")
    assert match.do("to:J4.5").offers(f"move:{mover}") == goes_on


def test_hand_off_in_mid_run_lets_the_carrier_finish_the_run():
    match = game({11: "I1"}, {1: "J1.5", 2: "J2.5"}, ball=11, hands=[["hand-off"], []])
    match.do("move:11", "to:L1.5", "play:hand-off")
    assert (match.ball, match.carrier, match.position.steps, match.hand(ANA)) == ("L1.5", (ANA, 11), 1, [])


def test_sidestep_may_be_rolled_again_for_a_second_chance():
    match = ruck(hands=[["blitz", "pincer"], []]).do("use:sidestep").rolling(9, 10)
    assert match.do("pay:blitz", "use:second-chance", "pay:pincer").fallen == set()


def test_second_chance_may_be_declined():
    match = attacking("blitz", ana={10: "I6"}).rolling(5).do("pass-ball", "receive:10", "let-it-stand")
    assert (match.asked, match.hand(ANA)) == ((BEA, "scrum"), ["blitz"])


def test_offload_reaches_two_hexes():
    assert not ruck({13: "I8"}, hands=[["offload"], []]).offers("play:offload")


def test_war_cry_and_safe_hands_count_in_the_roll():
    match = game({12: "I5", 10: "I6"}, ball=12, hands=[["safe-hands"], ["war-cry"]]).hand_over().do("play:war-cry")
    match.hand_over().do("play:safe-hands").rolling(10).do("pass-ball", "receive:10")
    assert match.state.rolls[0].total == 10 + 2 - 2 + 3


@pytest.mark.parametrize(
    "choices", [["play:battering-ram", "to:J4.5"], ["move:12", "to:K5", "play:offload", "offload:1"]]
)
def test_a_card_that_moves_the_ball_clears_the_last_roll_from_the_table(choices):
    match = game(dict.fromkeys((12, 1, 2), "I5"), {1: "I5"}, ball="I5", hands=[["battering-ram", "offload"], []])
    assert match.rolling(10).do("pick-up", "take:12", *choices).state.rolls == ()
