"""Attacking, defending and damage (AW-17 to AW-22)."""

import pytest

from tabletop.engine.controller import Controller
from tabletop.games.awardnt.game import RULES
from tests.awardnt.positions import ANA, BEA, Position, side, with_card
from tests.scenario import say


@pytest.mark.parametrize("under", ["", "2|2"])
def test_aw17_alcoholismo_lasts_the_turn_it_was_played_or_stacked_on(under):
    game = Position(side(hand="1|1", left=under)).do("play:1|1", "lane:left")
    assert game.why_not("lane:0") == ("Plain 1|1 has Alcoholismo and cannot attack yet", "AW-17")
    assert game.do("end-turn", "end-turn").offers("attack:left")


def test_aw18_an_attacker_taps_and_keeps_to_its_lane():
    game = Position(side(left="2|2"), side(middle="5|5")).do("attack:left")
    assert (game.libraries, game.creature(ANA, "left").tapped, game.offers("attack")) == ((12, 10), True, False)


def test_aw18_a_tapped_creature_cannot_defend():
    assert Position(side(left="2|2"), side(left="5|5", tapped="left")).do("attack:left").libraries == (12, 10)


def test_the_house_rule_lets_it():
    game = Position(side(left="2|2"), side(left="5|5", tapped="left"), tapped_defenders=True)
    assert (game.do("attack:left", "defend").graveyard(ANA), game.libraries) == ("2|2", (12, 12))
    assert Controller.new(RULES, 1, {"tapped-defenders": True}).state.tapped_defenders


def test_aw19_undefended_the_library_loses_the_power_and_it_is_no_discard():
    game = Position(side(left="2|2"), side(left="5|5", library="1|1 mime still-available")).do("attack:left")
    assert game.preview("let-through").startswith("Undefended, Bea loses 2 cards (1 left).")
    assert (game.do("let-through").graveyard(BEA), game.hand(BEA)) == ("still-available mime", "")


def test_aw20_both_strike_at_once_and_nothing_reaches_the_library():
    game = Position(side(left="9|1"), side(left="1|1")).do("attack:left", "defend")
    assert (game.graveyard(ANA), game.graveyard(BEA), game.libraries) == ("9|1", "1|1", (12, 12))


def test_aw21_any_split_will_do_but_no_card_takes_more_than_its_toughness():
    game = Position(side(left="3|9"), side(left="1|1 1|4 1|2")).do("attack:left", "defend", "damage:1|1")
    assert (game.decision.seat, game.offers("damage:1|1")) == (BEA, False)
    game.do("damage:1|2", "damage:1|2")
    assert game.options == ["split"]
    assert game.preview("split") == "“Plain 1|1” and “Plain 1|2” would die."
    assert game.do("split").pile(BEA, "left") == "1|4"


def test_aw21_the_rest_goes_where_fewest_and_least_die():
    def survivors(power):
        return Position(side(left=f"{power}|20"), side(left="4|2 1|3 2|2")).do("attack:left", "defend", "split")

    assert [survivors(power).pile(BEA, "left") for power in (4, 5, 6)] == ["4|2 1|3 2|2", "4|2 2|2", "4|2"]


def test_aw21_an_attacking_pile_is_split_too_and_first():
    game = Position(side(left="1|2 1|3"), side(left="2|2 1|4")).do("attack:left", "defend")
    assert (game.decision.seat, game.decision.amount) == (ANA, 3)
    assert (game.do("split").decision.seat, game.decision.amount) == (BEA, 2)


def test_aw21_toughness_is_checked_again_after_the_deaths():
    game = Position(side(hand="dry-shave"), side(left="1|2 1|2 montana-de-cocaina"))
    game.do("play:dry-shave", "target:montana-de-cocaina", "damage:montana-de-cocaina", "damage:1|2", "damage:1|2")
    assert game.preview("split") == "“Plain 1|2” and “Cocaine Mountain” would die."
    assert game.do("split").graveyard(BEA) == "1|2 montana-de-cocaina"


def test_aw21_damage_adds_up_in_a_turn_and_heals_at_its_end():
    def shaved():
        return Position(side(hand="dry-shave dry-shave"), side(left="1|4")).do("play:dry-shave", "target:1|4")

    assert shaved().do("play:dry-shave", "target:1|4").pile(BEA, "left") == ""
    assert shaved().do("end-turn", "end-turn", "play:dry-shave", "target:1|4").pile(BEA, "left") == "1|4"


@pytest.mark.parametrize(("split", "left"), [(("4|2", "4|2"), "2|1"), (("4|2", "2|1"), "4|2")])
def test_aw22_a_two_one_against_a_six_three_pile(split, left):
    game = Position(side(left="2|1"), side(left="4|2 2|1"))
    assert game.preview("attack:left") == (
        "Attack. Undefended, Bea loses 2 cards (10 left). Defended, the attacker dies and the defender loses a card."
    )
    game.do("attack:left", "defend")
    assert (game.decision.seat, say(game.decision.prompt)[:14]) == (BEA, "Split 2 damage")
    game.do(*(f"damage:{face}" for face in split), "split")
    assert (game.graveyard(ANA), game.pile(BEA, "left"), game.libraries) == ("2|1", left, (12, 12))


@pytest.mark.parametrize(("armour", "through"), [(1, 3), (3, 1), (4, 0), (5, 0)])
def test_aw3_armour_takes_its_share_before_a_trampler_reaches_the_library(armour, through):
    """Of 6 damage, the armour stops its own number and the defender's toughness takes 2."""
    game = with_card(f"always = {{ armour = {armour} }}", side(left="3|9 viking"), side(left="mine"), figures="0|2")
    assert game.do("attack:left", "defend").libraries == (12, 12 - through)
    assert game.pile(BEA, "left") == ("mine" if armour == 5 else "")


def test_aw3_damage_that_the_defender_already_has_lets_more_trample_through():
    game = Position(side(hand="dry-shave", left="1|1 viking"), side(left="0|5"), actions=3)
    assert game.do("play:dry-shave", "target:0|5", "attack:left", "defend").libraries == (12, 10)


def test_aw3_a_trampler_that_defends_sends_nothing_through():
    game = Position(side(left="1|1"), side(left="viking")).do("attack:left", "defend")
    assert (game.libraries, game.graveyard(ANA), game.damage(BEA, "left")) == ((12, 12), "1|1", [1])


def test_aw13_a_covered_card_neither_tramples_nor_has_armour():
    game = Position(side(left="viking 1|9"), side(left="stale-churrita 0|2")).do("attack:left", "defend", "split")
    assert (game.libraries, game.pile(BEA, "left"), "Bea's Plain 0|2 takes 4 damage." in game.log()) == (
        (12, 12),
        "",
        True,
    )


def test_aw3_armour_lessens_each_blow_and_never_heals():
    def after(power):
        game = with_card("always = { armour = 2 }", side(left=f"{power}|9"), side(left="mine"), figures="1|5")
        return game.do("attack:left", "defend")

    assert [after(power).damage(BEA, "left") for power in (1, 2, 3, 6)] == [[0], [0], [1], [4]]
    assert "Bea's Mine takes 0 damage." in after(1).log()


def test_aw3_an_attack_that_must_be_defended_goes_through_if_nothing_can():
    assert Position(side(left="guitar-guy"), side(left="5|5", tapped="left")).do("attack:left").libraries == (12, 9)


@pytest.mark.parametrize("lane", ["left", "middle", "right"])
def test_aw18_either_player_attacks_down_their_own_lane(lane):
    lanes = {"left": "1|9", "middle": "2|9", "right": "3|9"}
    game = Position(side(**lanes), side(**{lane: "4|9"}), active=BEA).do(f"attack:{lane}")
    assert game.decision.seat == ANA
    game.do("defend")
    assert (game.damage(ANA, lane), game.damage(BEA, lane)) == ([4], [int(lanes[lane][0])])
    assert game.log()[:2] == ["Bea attacks with Plain 4|9.", f"Ana defends with Plain {lanes[lane]}."]
    assert not game.creature(ANA, lane).tapped


def test_aw18_each_thing_that_cannot_attack_says_why():
    game = Position(side(left="clerk-at-breakfast", middle="2|2", graveyard="mime"), side(left="1|1"))
    assert game.why_not("lane:0") == ("Clerk Who Is Just on a Break says that it cannot attack", "AW-3")
    assert game.why_not("lane:2")[0].startswith("There is no creature in that lane")
    assert game.why_not("lane:3")[0].startswith("That is your opponent's side")
    assert game.why_not(game.id_of("mime")) == ("Only a card in your hand can be played", "AW-7")
    assert [game.decision.objection(subject) for subject in ("lane:1", "library:0")] == [None, None]


def test_aw19_the_log_counts_what_was_lost_and_what_is_left():
    emptied = Position(side(left="5|5"), side(library="1|1 2|2")).do("attack:left")
    assert "Bea loses 2 cards (0 left): “Plain 2|2” and “Plain 1|1”." in emptied.log()
    grazed = Position(side(library="2|2 3|3"), side(left="1|1"), active=BEA).do("attack:left")
    assert "Ana loses a card (1 left): “Plain 3|3”." in grazed.log()
    assert "Bea loses no card (12 left)." in Position(side(left="0|1")).do("attack:left").log()


def test_aw19_a_creature_with_less_than_no_power_knocks_nothing_off():
    game = with_card('always = { bonus = "-5|+0" }', side(left="1|1 mine"))
    assert (game.figures(ANA, "left"), game.do("attack:left").libraries) == ((0, 3), (12, 12))


def test_aw19_an_attack_ends_if_the_attacker_leaves_and_not_if_another_creature_does():
    def libraries(effect):
        ability = f'abilities = {{ when = "attacks", do = {effect} }}'
        return with_card(ability, side(left="mine", right="1|1")).do("attack:left").libraries

    assert libraries('{ bounce = "itself" }') == (12, 12)
    assert libraries('{ bounce = "each-other-friend" }') == (12, 10)


def test_aw20_a_defender_that_leaves_before_the_fight_has_still_defended():
    game = with_card(
        'abilities = { when = "defends", do = { bounce = "itself" } }', side(left="3|1"), side(left="mine")
    )
    game.do("attack:left", "defend")
    assert (game.libraries, game.pile(ANA, "left"), game.hand(BEA)) == ((12, 12), "3|1", "mine")


def test_aw21_the_owner_is_asked_only_if_there_is_a_choice():
    def asked(power, pile):
        return Position(side(left=f"{power}|9"), side(left=pile)).do("attack:left", "defend").decision.kind == "split"

    assert [asked(power, "0|2 0|2") for power in (0, 1, 3, 4, 5)] == [False, True, True, False, False]
    assert not asked(1, "0|2")


def test_aw21_a_split_is_marked_logged_and_added_to():
    game = Position(side(hand="dry-shave dry-shave"), side(left="1|4 2|4"), actions=3)
    game.do("play:dry-shave", "target:2|4", "damage:2|4", "damage:2|4")
    assert say(game.decision.prompt).startswith("Split 1 damage")
    assert game.why_not("lane:0") == ("The damage goes on the cards of the creature that took it", "AW-21")
    assert game.do("damage:1|4").why_not("lane:0")[0].startswith("All the damage is placed")
    assert game.do("split").damage(BEA, "left") == [1, 2]
    assert game.log()[-1] == "Bea puts 2 on Plain 2|4 and 1 on Plain 1|4."
    game.do("play:dry-shave", "target:2|4", "damage:2|4", "damage:2|4")
    assert game.options == [f"damage:1|4.{game.id_of('1|4')}", "split"]
    assert (game.do("split").pile(BEA, "left"), game.damage(BEA, "left")) == ("1|4", [2])


def test_aw21_the_rest_goes_on_from_the_points_that_were_placed():
    game = Position(side(left="4|9"), side(left="1|3 2|3")).do("attack:left", "defend", "damage:1|3", "split")
    assert game.damage(BEA, "left") == [2, 2]


@pytest.mark.parametrize(
    ("pile", "survivor"),
    [("2|2 1|2", "2|2"), ("1|2 2|2", "2|2"), ("1|3 1|1", "1|3"), ("1|1 1|3", "1|3"), ("2|1 1|3", "2|1")],
)
def test_aw21_the_card_that_must_die_is_the_weakest(pile, survivor):
    assert (
        Position(side(left="3|9"), side(left=pile)).do("attack:left", "defend", "split").pile(BEA, "left") == survivor
    )


def test_aw21_an_ability_is_worth_saving_only_on_top():
    def survivor(pile, power):
        return Position(side(left=f"{power}|9"), side(left=pile)).do("attack:left", "defend", "split").pile(BEA, "left")

    assert (survivor("2|2 mime", 2), survivor("mime 2|2", 2), survivor("2|2 table-cat", 2)) == ("mime", "2|2", "2|2")
    assert (survivor("2|2 intern", 2), survivor("3|2 intern", 2), survivor("2|2 2|1", 2)) == ("intern", "3|2", "2|2")
    assert (survivor("4|1 guilt-kitten", 1), survivor("3|1 stale-churrita", 2)) == ("guilt-kitten", "3|1")


def test_aw21_the_active_player_splits_first_on_either_side():
    game = Position(side(left="1|2 1|3"), side(left="2|2 1|4"), active=BEA).do("attack:left", "defend")
    assert [game.decision.seat, game.do("split").decision.seat] == [BEA, ANA]


def test_aw21_damage_stays_on_a_card_that_is_covered_or_uncovered():
    game = Position(side(hand="1|1", left="1|5"), side(left="2|9"), actions=3).do("attack:left", "defend")
    assert game.do("play:1|1", "lane:left").damage(ANA, "left") == [2, 0]


def test_aw21_cards_that_die_together_do_not_see_each_other_die():
    game = Position(side(hand="table-flip", left="pigeon"), side(left="1|1")).do("play:table-flip")
    assert not [line for line in game.log() if line.endswith("triggers.")]
    assert Position(side(left="9|9"), side(left="1|1 1|2")).do("attack:left", "defend").log()[-1] == (
        "Bea's “Plain 1|1” and “Plain 1|2” die."
    )


@pytest.mark.parametrize("defender", ["0|4", "0|5", "0|9"])
def test_aw3_a_trampler_whose_damage_all_fits_leaves_the_library_alone(defender):
    game = Position(side(left="viking"), side(left=defender)).do("attack:left", "defend")
    assert game.libraries == (12, 12) and not [line for line in game.log() if "loses" in line]
