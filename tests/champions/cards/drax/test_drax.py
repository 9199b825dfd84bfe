"""Drax's pack. He has 14 hit points, THW 1, ATK 1 and DEF 2."""

import pytest

from tests.champions.cards.gmw.galaxy import Galaxy
from tests.champions.positions import BLANK, CASH, CONFUSED, FILLER, STUNNED, TOUGH, Fight, pair, solo
from tests.scenario import say

DRAX, ALTER_EGO, GAMORA, CAROL = "19001a", "19001b", "19020", "01010a"
MERCENARY, YOTAT, DESTROY = "Hydra Mercenary", "Yotat the Destroyer", '"I Will Destroy You!"'


def drax(*mates, vengeance=0, **options):
    return Fight("drax", *mates, **options).where("me", counters={"vengeance": vengeance} if vengeance else {})


@pytest.mark.parametrize(("before", "attack", "hand"), [(0, 2, []), (2, 4, []), (3, 4, [FILLER])])
def test_the_villains_attack_gives_vengeance_or_else_a_card(before, attack, hand):
    game = drax(vengeance=before).activate("pass")
    assert game.decision.pacing.always_unless == "gift"
    assert (game.go(DRAX).stat(game.me, "attack"), game.hand()) == (attack, hand)


def test_mc_33_behind_an_ally_drax_is_not_attacked_but_his_player_is():
    game = drax().having("Mantis").holding("Payback").activate("Mantis", "Payback")
    assert (game.asked, game.me.counters, game.villain.damage) == ((0, "turn"), {}, 1)


def test_his_alter_ego_turns_vengeance_into_health():
    game = drax(vengeance=3).where("me", damage=7).turn("flip")
    assert (game.me.damage, game.me.counters) == (1, {})


def test_mc_35_mantis_heals_even_with_her_last_hit_point():
    game = drax().where("me", damage=4)
    game.put("Mantis", damage=2)
    assert (game.turn("Mantis", "action:1").me.damage, game.discards()) == (1, ["Mantis"])


def test_fight_me_coward():
    game = drax().where("me", exhausted=True).holding('"Fight Me, Coward!"').turn('"Fight Me, Coward!"', "pass", DRAX)
    assert (game.me.exhausted, game.hand(), game.me.damage, game.me.own_counters) == (False, [FILLER], 2, 1)


def test_intimidation_thwarts_with_his_attack():
    game = drax(vengeance=2, threat=5).having("Drax's Knife").holding("19004", FILLER).turn("19004")
    assert game.main.threat == 1


def test_knife_leap_is_free_at_three_counters_and_goes_through_a_tough_guard():
    game = drax(vengeance=3).having("Armored Guard").holding("Knife Leap").turn(DRAX, "Armored Guard", "Knife Leap")
    assert game.villain.damage == 6
    assert drax(vengeance=2).holding("Knife Leap").turn(DRAX, "Rhino").asked == (0, "turn")


def test_parry_stops_twice_his_attack():
    game = drax(vengeance=1).having("Charge").holding("Parry").activate("pass", "Parry")
    assert game.me.damage == 1


def test_the_other_knife_retaliates():
    assert drax().having("Drax's Other Knife").activate("pass", DRAX).villain.damage == 1


def test_dwi_theet_mastery_follows_only_a_basic_attack():
    game = drax().having("DWI Theet Mastery").holding("Haymaker", "Genius")
    assert game.turn("Haymaker", DRAX, "Rhino", "DWI Theet Mastery").hand() == [FILLER]


def test_too_stubborn_to_die_leaves_four_and_then_his_vengeance_heals():
    game = drax(vengeance=2).where("me", damage=13).having("Too Stubborn to Die")
    game.activate("pass", "Too Stubborn to Die")
    assert (game.left(game.me), game.me.face, game.named(game.state.removed)) == (8, ALTER_EGO, ["Too Stubborn to Die"])


@pytest.mark.parametrize(("before", "surges"), [([], 0), ([STUNNED], 1)])
def test_memories_of_another_life(before, surges):
    game = drax().where("me", statuses=list(before)).reveal("Memories of Another Life", "stay")
    assert (game.me.statuses, game.surges) == ([STUNNED], surges)
    assert drax().reveal("Memories of Another Life", "flip", "settle").me.exhausted


def test_cull_the_weak():
    game = drax().having("Cull the Weak", YOTAT).turn()
    assert [game.stat(one, "attack") for one in (game.villain, game.the(YOTAT))] == [4, 5]


@pytest.mark.parametrize(("vengeance", "stays"), [(2, True), (3, False)])
def test_challenge_accepted(vengeance, stays):
    game = drax(vengeance=vengeance).having(YOTAT).reveal("Challenge Accepted")
    assert (game.stat(game.the(YOTAT), "attack"), game.surges) == (5, 1)
    game.go(DRAX, YOTAT, *[] if stays else ["Challenge Accepted"])
    assert bool(game.all("Challenge Accepted")) == stays


def test_i_will_destroy_you():
    assert drax().having(YOTAT).reveal(DESTROY, "pass").me.damage == 4
    assert drax().alter_ego().having(YOTAT).reveal(DESTROY).surges == 1
    game = drax()
    game.put(YOTAT, statuses=[STUNNED])
    assert game.reveal(DESTROY, "pass", DRAX).me.damage == 2


def test_martyr_is_tough_only_after_a_kill():
    game = solo().having("Martyr")
    game.put(MERCENARY, damage=1)
    game.turn("Martyr", MERCENARY, "Martyr")
    assert (game.the("Martyr").damage, game.the("Martyr").statuses) == (1, [TOUGH])
    assert solo().having("Martyr").turn("Martyr", "Rhino").asked == (0, "turn")


def test_mc_120_moondragon_turns_a_minion_on_the_villain_with_no_boost():
    game = solo().having("Moondragon", YOTAT).encounters("Charge").turn("Moondragon", "action:1")
    assert (game.villain.damage, game.discards(), game.discards(None)) == (3, ["Moondragon"], [])


def test_mc_120_that_attack_meets_retaliate_and_a_stun_stops_it():
    game = solo().having("Moondragon", YOTAT, "Whiplash").turn("Moondragon", "action:1", YOTAT, "Whiplash")
    assert (game.the("Whiplash").damage, game.the(YOTAT).damage) == (3, 1)
    game = solo().having("Moondragon")
    game.put(YOTAT, statuses=[STUNNED])
    assert (game.turn("Moondragon", "action:1").villain.damage, game.the(YOTAT).statuses) == (0, [])


@pytest.mark.parametrize(("boost", "damage"), [(BLANK, 0), ("Charge", 2)])
def test_deflection_shields_a_team_mate_at_the_price_of_cards(boost, damage):
    game = (
        Fight("captain-marvel", "iron-man").having("Charge").holding("Deflection", "Genius", seat=1).encounters(boost)
    )
    game.activate("pass", "pass", "Deflection")
    assert (game.me.damage, game.discards(1).count(FILLER)) == (damage, 5)


def test_hard_knocks():
    assert solo().having(MERCENARY).holding("Hard Knocks", *CASH).turn("Hard Knocks").me.statuses == [TOUGH]
    game = solo().holding("Hard Knocks", *CASH).turn("Hard Knocks")
    assert (game.villain.damage, game.me.statuses) == (4, [])


@pytest.mark.parametrize(("top", "damage"), [(BLANK, 2), (MERCENARY, 1), ("Charge", 0), (YOTAT, 0)])
def test_leading_blow_readies_the_hero_if_any_damage_is_left(top, damage):
    game = solo().holding("Leading Blow").encounters(top).turn(CAROL, "Rhino", "Leading Blow")
    assert (game.villain.damage, game.me.exhausted) == (damage, not damage)


def test_subdue_comes_off_the_attack_with_its_boost():
    assert solo().holding("Subdue", FILLER).encounters("Charge").activate("Subdue", "pass").me.damage == 1


def test_the_ally_gamora_digs_for_an_event():
    game = drax().having(GAMORA).deck("Genius", "Parry").turn(GAMORA, "Rhino", GAMORA)
    assert (game.hand(), game.discards()) == (["Parry"], ["Genius"])
    assert solo().holding(GAMORA, *CASH).turn().rule_against("Gamora") == "MC-135"


def test_bring_it():
    game = pair().having(MERCENARY, YOTAT).having("Whiplash", seat=1).holding(*['"Bring It!"'] * 2).turn('"Bring It!"')
    assert game.hand().count(FILLER) == 2 and game.rule_against('"Bring It!"') == "MC-135"


def test_think_fast():
    game = drax().holding('"Think Fast!"', FILLER).turn('"Think Fast!"')
    assert (game.me.damage, game.villain.statuses) == (1, [CONFUSED])
    assert solo().holding('"Think Fast!"', FILLER).turn().rule_against('"Think Fast!"') == "MC-135"


def test_regroup_saves_an_ally_from_an_enemys_attack_for_one_round():
    game = solo().having("Regroup", "Black Cat").activate("Black Cat", "Regroup")
    assert (game.hand(), game.discards()) == (["Black Cat"], ["Regroup"])
    game = solo().having("Regroup", "Whiplash")
    game.put("Black Cat", damage=1)
    assert game.turn("Black Cat", "Whiplash").discards() == ["Black Cat"]


@pytest.mark.parametrize(("answer", "hand", "collected"), [("Regroup", ["Black Cat"], 0), ("pass", [], 1)])
def test_case_15_an_ally_that_regroups_is_not_collected(answer, hand, collected):
    game = Galaxy("infiltrate-the-museum").having("Regroup", "Black Cat").encounters("Charge")
    game.activate("Black Cat", answer)
    assert (game.hand(), game.named(game.main.held).count("Black Cat")) == (hand, collected)


def test_a_side_that_has_the_others_name_goes_by_its_form():
    game = drax().turn()
    assert say(game.find("flip").label) == "Change to alter-ego"
    assert game.go("flip").log()[-1] == "Drax changes to alter-ego form."


@pytest.mark.parametrize(("vengeance", "stays"), [(0, True), (1, False)])
def test_challenge_accepted_counts_what_overkill_deals(vengeance, stays):
    game = drax(vengeance=vengeance).having("Challenge Accepted", MERCENARY).holding("Knife Leap", *CASH)
    game.turn(DRAX, MERCENARY, "Knife Leap")
    assert (game.villain.damage, bool(game.all("Challenge Accepted"))) == (3 + vengeance, stays)
