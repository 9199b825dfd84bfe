"""Wasp (11 hit points; Tiny: THW 1, ATK 1, DEF 2; Giant: THW 2, ATK 2, DEF 3), her obligation and Beetle."""

import pytest

from tests.champions.positions import BLANK, CASH, FILLER, STUNNED, TOUGH, Fight
from tests.scenario import say

TINY, NADIA, GIANT = "13001a", "13001b", "13001c"


def wasp(side=TINY, *mates, **options):
    game = Fight("wasp", *mates, **options)
    game.state.turn_to(game.me, side)
    return game


def test_tiny_wasp_stings_the_villain_after_her_own_defeats_but_not_an_allys():
    game = wasp().having("13002")
    game.put("Bomb Scare", threat=1)
    game.put("Hydra Bomber")
    assert game.turn(game.me, "Bomb Scare", game.me).villain.damage == 1
    assert game.go("13002", "Hydra Bomber").asked == (0, "turn")


def test_nadia_shuffles_in_two_mental_cards_once_a_round():
    game = wasp(NADIA).discarded("Genius", "Energy", "Wasp Sting", "Giant Help")
    assert not game.turn(game.me).offers("Energy")
    assert game.go("Genius", "Wasp Sting", "done").discards() == ["Giant Help", "Energy"] and not game.offers(game.me)


def test_case_13_a_divided_attack_is_bound_by_guard_and_meets_every_retaliate():
    def position():
        game = wasp(GIANT).having("Whiplash", "Yellowjacket")
        return game, game.put("Hydra Mercenary", damage=2)

    game, guard = position()
    assert game.turn(game.me, guard).rule_against(game.villain) == "MC-28"
    game, guard = position()
    game.turn(game.me, "Whiplash", "Yellowjacket")
    assert (game.the("Whiplash").damage, game.the("Yellowjacket").damage, game.me.damage) == (1, 1, 2)


def test_mc_117_the_rest_can_go_to_one_target_and_nobody_is_asked_with_no_other():
    game = wasp(GIANT).having("Hydra Bomber")
    game.turn(game.me, "Hydra Bomber")
    assert say(game.decision.prompt) == "So far 1 to Hydra Bomber. Who takes the next point? 1 to go."
    assert game.preview("rest") == "2 damage defeats Hydra Bomber."
    assert (game.go("rest").all("Hydra Bomber"), game.villain.damage) == ([], 0)
    game = wasp(GIANT)
    assert (game.turn(game.me, game.villain).villain.damage, game.asked) == (2, (0, "turn"))


def test_mc_117_a_divided_thwart_is_bound_by_a_crisis_that_it_removes():
    game = wasp(GIANT, threat=3).having("Bomb Scare")
    game.put("Crowd Control", threat=1)
    assert game.turn(game.me, "Crowd Control").rule_against(game.main) == "MC-27"
    assert (game.go("Bomb Scare").all("Crowd Control"), game.the("Bomb Scare").threat) == ([], 1)


def test_mc_117_a_divided_basic_attack_is_one_use_of_the_power():
    game = wasp(GIANT).having("Hand Cannon", "Hand Cannon", "Hydra Bomber", "Shocker")
    game.turn(game.me, "Shocker", "Hand Cannon", "pass", "Hydra Bomber", "rest")
    assert (game.the("Shocker").damage, game.villain.damage, game.asked) == (1, 1, (0, "turn"))


@pytest.mark.parametrize(
    ("side", "result"), [(GIANT, (True, False, 3, 2)), (TINY, (False, True, 2, 3)), (NADIA, (False, False, 2, 2))]
)
def test_ant_man_matches_her_size(side, result):
    game = wasp(side)
    ally = game.put("13002")
    game.turn()
    sizes = game.has_trait(ally, "giant"), game.has_trait(ally, "tiny")
    assert (*sizes, game.stat(ally, "attack"), game.stat(ally, "thwart")) == result


def test_giant_help():
    assert wasp(threat=5).holding("Giant Help", "Genius").turn("Giant Help").main.threat == 2
    game = wasp(GIANT, threat=5).having("Bomb Scare").holding("Giant Help", "Genius")
    game.turn("Giant Help", "Bomb Scare", "Bomb Scare", game.main, "rest")
    assert (game.all("Bomb Scare"), game.main.threat) == ([], 3)


def test_pinpoint_strike():
    game = wasp().having("Hydra Bomber").holding("Pinpoint Strike", *CASH)
    assert game.turn("Pinpoint Strike", "Hydra Bomber", game.me).villain.damage == 6 + 1
    game = wasp(GIANT).having("Hydra Bomber").holding("Pinpoint Strike", "Pinpoint Strike", *CASH, *CASH)
    assert game.turn("Pinpoint Strike", "Hydra Bomber", "Pinpoint Strike").villain.damage == 7


def test_rapid_growth_uses_the_giants_power_and_lets_her_divide_it():
    game = wasp().having("Hydra Bomber").holding("Rapid Growth", "Genius")
    game.turn(game.me, "Hydra Bomber", "Rapid Growth", "Hydra Bomber", game.villain, "rest")
    assert (game.me.face, game.all("Hydra Bomber"), game.villain.damage) == (GIANT, [], 2) and game.offers("flip")
    game = wasp(GIANT, threat=6).holding("Rapid Growth", "Genius")
    assert game.turn(game.me, game.main, "Rapid Growth").main.threat == 2


def test_rapid_growth_in_a_defence():
    game = wasp().holding("Rapid Growth", "Genius").encounters("Crowd Control")
    game.put("Size Increase")
    assert (game.activate(game.me, "Rapid Growth").me.face, game.me.damage) == (GIANT, 2 + 2 + 2 - 3 - 2)


def test_wasp_sting():
    assert wasp().holding("Wasp Sting", "Genius").turn("Wasp Sting").villain.damage == 5
    game = wasp(GIANT).having("Shocker").holding("Wasp Sting", "Genius")
    assert (game.turn("Wasp Sting", game.villain, "Shocker", "rest").villain.damage, game.all("Shocker")) == (1, [])
    game = wasp(GIANT).where("me", statuses=[STUNNED]).having("Shocker").holding("Wasp Sting", "Genius")
    assert (game.turn("Wasp Sting").villain.damage, game.me.statuses) == (0, [])


def test_red_room_training():
    assert wasp(GIANT).having("Red Room Training").activate("pass").villain.damage == 1
    game = wasp().having("Red Room Training").where("villain", statuses=[TOUGH])
    assert game.turn(game.me).preview(game.villain) == "1 damage: Rhino goes from 14 to 13."
    assert game.go(game.villain).villain.damage == 1
    game = wasp().having("Red Room Training").where("villain", statuses=[TOUGH]).holding("Wasp Sting", "Genius")
    assert game.turn("Wasp Sting").villain.damage == 0


def test_her_wings_and_her_helmet():
    game = wasp().having("Bio-Synthetic Wings", "Wasp's Helmet").activate("pass", "Bio-Synthetic Wings")
    assert (game.me.damage, game.stat(game.me, "thwart"), game.stat(game.me, "attack")) == (1, 1, 2)
    game = wasp(GIANT).having("Bio-Synthetic Wings", "Wasp's Helmet").activate("pass")
    assert (game.me.damage, game.stat(game.me, "thwart"), game.stat(game.me, "attack")) == (2, 3, 2)
    assert game.has_trait(game.me, "aerial")


def test_her_pym_particles_are_ant_mans():
    assert wasp().holding("Lie in Wait", "13007").turn("Lie in Wait", "13007").hand() == [FILLER]


def test_red_dreams():
    game = wasp().holding("Genius", "Pym Particles", "Wasp Sting").reveal("Red Dreams", "stay")
    assert (game.hand(), game.me.damage) == (["Pym Particles"], 1)


def test_mothers_orders_charge_a_hero_for_a_basic_attack():
    game = wasp().having("Mother's Orders", "13002").holding("Genius")
    game.turn("13002", game.villain, game.me, game.villain)
    assert (game.villain.damage, game.hand()) == (3, [])
    game = wasp(threat=1).having("Mother's Orders")
    assert game.turn(game.me).offers(game.main) and not game.offers(game.villain)


@pytest.mark.parametrize(("choice", "pile"), [("spend", ["Beetle"]), ("beetle-escapes", [])])
def test_beetle_goes_back_into_the_deck_unless_whoever_defeats_her_pays(choice, pile):
    game = wasp(GIANT, "hulk").holding("Strength")
    game.put("Beetle", seat=1, damage=3)
    assert game.turn(game.me, "Beetle", "rest").asked == (0, "choice")
    assert (game.go(choice).discards(None), game.all("Beetle")) == (pile, [])
    assert ("Beetle" in game.named(game.state.encounter_deck)) is not bool(pile)


def test_beetles_armor_and_mania():
    game = wasp().having("Beetle").reveal("Beetle Armor MK IV")
    assert (game.left(game.the("Beetle")), game.left(game.villain)) == (8, 14)
    assert (game := wasp().reveal("Beetle Armor MK IV")).left(game.villain) == 18
    assert ((game := wasp().having("Beetle").reveal("Beetle Mania", "pass")).me.damage, game.surges) == (2, 0)
    assert wasp().reveal("Beetle Mania").surges == wasp(NADIA).having("Beetle").reveal("Beetle Mania").surges == 1


def test_the_alter_ego_exhausts_to_be_rid_of_the_obligation():
    game = wasp(GIANT).reveal("Red Dreams", "flip", "settle")
    assert (game.me.kind, game.me.exhausted, game.named(game.state.removed)) == ("alter-ego", True, ["Red Dreams"])


@pytest.mark.parametrize(("threat", "damage"), [(1, 1), (4, 3)])
def test_mc_117_making_an_entrance_heals_if_any_scheme_of_a_divided_thwart_is_cleared(threat, damage):
    game = wasp(GIANT, threat=6).where("me", damage=3).holding("Making an Entrance", "Genius")
    scare = game.put("Bomb Scare", threat=threat)
    game.turn(game.me, game.main, "Making an Entrance", scare, "rest")
    assert (game.main.threat, game.me.damage) == (5, damage)


def test_mc_117_leading_blow_readies_if_any_share_of_a_divided_attack_is_dealt():
    game = wasp(GIANT).having("Shocker").holding("Leading Blow")
    game.put("Armored Rhino Suit", None, on=game.villain)
    game.encounters(BLANK).turn(game.me, game.villain, "Leading Blow", "Shocker")
    assert (game.villain.damage, game.the("Shocker").damage, game.me.exhausted) == (0, 1, False)
