"""Venom's pack. He has 12 hit points, THW 1, ATK 2 and DEF 2."""

import pytest

from tabletop.games.champions.terms import Stage
from tests.champions.positions import CASH, CONFUSED, FILLER, STUNNED, TOUGH, Fight, solo

VENOM, CAROL, STAR_LORD, SENSE = "20001a", "01010a", "20016", "20009"
MERCENARY, SYMBIOTE, PISTOL, MAIN = "Hydra Mercenary", "Enraged Symbiote", "Venom's Pistol", "The Break-In!"
STRUGGLE = "Struggle for Control"


def venom(*mates, **options):
    return Fight("venom", *mates, **options)


def aside(game):
    return game.named(game.state.players[0].nemesis).count(SYMBIOTE)


def test_symbiotic_bond_gives_a_resource_for_one_damage_once_a_phase():
    game = venom().having("Energy Barrier").holding(PISTOL).turn().do(PISTOL)
    assert not game.decision.pacing.foregone and "costs you 1 damage" in game.preview()
    assert (game.go("pay").me.damage, game.asked) == (1, (0, "turn"))
    game = (
        venom().holding(PISTOL, "Locked and Loaded").deck(PISTOL, "Genius", only=True).turn().do(PISTOL, VENOM, "pay")
    )
    assert game.go("Locked and Loaded").rule_against(PISTOL) == "MC-12"


@pytest.mark.parametrize(("damage", "hand"), [(5, [FILLER]), (6, [])])
def test_the_suggested_payment_spares_him_at_half_his_hit_points(damage, hand):
    assert venom().where("me", damage=damage).holding(PISTOL, FILLER).turn(PISTOL).hand() == hand


@pytest.mark.parametrize("marks", [{"statuses": [TOUGH]}, {"damage": 11}])
def test_mc_35_he_cannot_pay_with_damage_while_tough_or_with_his_last_hit_point(marks):
    assert venom().where("me", **marks).holding(PISTOL).turn().rule_against(PISTOL) == "MC-12"


def test_mc_101_he_may_have_three_restricted_cards_in_either_form():
    game = venom().having(PISTOL, PISTOL).holding("Plasma Pistol", "Plasma Pistol", *CASH).turn("Plasma Pistol", "flip")
    assert game.asked == (0, "turn")
    assert game.go("Plasma Pistol").decision.rule == "MC-101"


def test_mc_101_a_side_holster_allows_one_more_weapon_until_it_is_lost():
    game = solo().having(PISTOL, PISTOL).holding("Side Holster", "Side Holster", "Plasma Pistol", "Genius")
    game.turn("Side Holster", "Plasma Pistol")
    assert game.asked == (0, "turn") and game.rule_against("Side Holster") == "MC-41"
    game = solo().having(PISTOL, PISTOL, "Plasma Pistol", "Side Holster").reveal("Caught Off Guard", "Side Holster")
    assert game.decision.rule == "MC-101" and game.go(PISTOL).discards() == ["Side Holster", PISTOL]


def test_mc_101_the_holster_adds_to_venoms_own_allowance():
    game = venom().having(PISTOL, PISTOL, "Multi-Gun", "Side Holster").holding("Plasma Pistol", "Genius")
    assert game.turn("Plasma Pistol").asked == (0, "turn")


def test_flash_starts_armed():
    game = venom().alter_ego().deck("Genius", "Side Holster", "Multi-Gun").begin(Stage.PREPARE)
    assert (game.hand(), game.discards()) == (["Multi-Gun"], ["Genius", "Side Holster"])


@pytest.mark.parametrize(("cash", "statuses"), [("Genius", [CONFUSED]), ("Strength", [])])
def test_behind_enemy_lines(cash, statuses):
    game = venom(threat=4).holding("Behind Enemy Lines", cash).turn("Behind Enemy Lines")
    assert (game.main.threat, game.villain.statuses) == (1, statuses)


@pytest.mark.parametrize(("cash", "statuses"), [("Strength", [STUNNED]), ("Genius", [])])
def test_grasping_tendrils_cancel_the_attack_after_his_spider_sense(cash, statuses):
    game = venom().having(SENSE, "Charge").holding("Grasping Tendrils", cash).deck("Multi-Gun")
    game.activate(SENSE).do("Grasping Tendrils", cash, "pay")
    assert (game.me.damage, game.villain.statuses, game.hand()) == (0, statuses, ["Multi-Gun"])
    assert game.all("Charge") and not any("Boost" in line for line in game.log())


def test_run_and_gun():
    game = venom().where("me", exhausted=True).holding("Run and Gun", *CASH)
    gear = [game.put(name, exhausted=True) for name in (PISTOL, "Multi-Gun", "Jet Boots")]
    game.turn("Run and Gun")
    assert [one.exhausted for one in (game.me, *gear)] == [False, False, False, True]


@pytest.mark.parametrize(("cash", "damage"), [("Energy", 2), ("Genius", 0)])
def test_savage_attack(cash, damage):
    assert venom().having(MERCENARY).holding("Savage Attack", cash).turn("Savage Attack").villain.damage == damage


@pytest.mark.parametrize(("action", "outcome"), [("action:1", ([FILLER], 4)), ("action:2", ([], 1))])
def test_project_rebirth(action, outcome):
    game = venom().alter_ego().where("me", damage=4).having("Project Rebirth 2.0").turn("Project Rebirth 2.0", action)
    assert (game.hand(), game.me.damage) == outcome


@pytest.mark.parametrize(
    ("steps", "outcome"),
    [
        (["action:1", "Rhino"], [2, 0, 0, 0, 3]),
        (["action:2", "01029a"], [0, 0, 1, 1, 3]),
        (["action:3"], [0, 0, 0, 0, 1]),
    ],
)
def test_the_multi_gun(steps, outcome):
    game = venom("iron-man", threat=3).having("Multi-Gun", MERCENARY).having("Whiplash", "Shocker", seat=1)
    game.turn("Multi-Gun", *steps)
    damage = [game.the(name).damage for name in ("Rhino", MERCENARY, "Whiplash", "Shocker")]
    assert [*damage, game.main.threat] == outcome


def test_his_pistols_add_to_each_basic_power():
    assert venom().having(PISTOL, PISTOL).turn(VENOM, "Rhino", PISTOL, PISTOL).villain.damage == 4
    assert venom(threat=3).having(PISTOL).turn(VENOM, MAIN, PISTOL).main.threat == 1
    assert venom().having(PISTOL).encounters("Charge").activate(VENOM, PISTOL).me.damage == 1


def test_a_struggle_that_he_wins_is_only_discarded():
    game = venom().reveal(STRUGGLE, "flip", "struggle")
    assert (game.me.exhausted, game.me.damage, game.discards(None)) == (True, 2, [STRUGGLE])


def test_mc_133_his_obligation_sets_a_symbiote_on_the_first_player():
    game = Fight("iron-man", "venom").reveal(STRUGGLE, "stay")
    assert (game.the(SYMBIOTE).seat, game.surges) == (0, 0)


def test_mc_133_shadow_of_the_past_reveals_one_symbiote_and_leaves_none_aside():
    game = venom().deal("Shadow of the Past").reveal(STRUGGLE, "stay")
    assert (len(game.all(SYMBIOTE)), game.named(game.state.encounter_deck).count(SYMBIOTE), aside(game)) == (1, 3, 0)
    assert game.surges == 1 and game.all("Klyntar Frenzy")


def test_klyntar_frenzy_holds_while_a_symbiote_stands():
    game = venom().having("Klyntar Frenzy", SYMBIOTE, "Black Cat").turn("Black Cat")
    assert game.rule_against(game.the("Klyntar Frenzy")) == "MC-30"
    game = venom().having("Klyntar Frenzy", SYMBIOTE, "Black Cat").turn(VENOM, SYMBIOTE, "Black Cat", "Klyntar Frenzy")
    assert game.the("Klyntar Frenzy").threat == 1


def test_a_symbiote_comes_in_as_a_boost():
    assert venom().encounters(SYMBIOTE).activate("pass", "pass").me.damage == 4


def test_jack_flag_loads_by_thwarting():
    game = solo(threat=3).having("Jack Flag").holding("Get Ready")
    game.turn("Jack Flag", MAIN, "Jack Flag", "Get Ready", "Jack Flag", "action:1")
    assert (game.villain.damage, game.the("Jack Flag").counters, game.the("Jack Flag").damage) == (2, {}, 1)


def test_scare_tactic_needs_a_confused_enemy():
    assert not solo().holding("Scare Tactic", FILLER).turn().offers("Scare Tactic")
    game = solo().where("villain", statuses=[CONFUSED]).holding("Scare Tactic", FILLER).turn("Scare Tactic")
    assert game.villain.damage == 3


@pytest.mark.parametrize(("threat", "outcome"), [(4, (0, 1)), (5, (1, 3))])
def test_making_an_entrance(threat, outcome):
    game = solo(threat=threat).where("me", damage=3).holding("Making an Entrance", FILLER)
    game.turn(CAROL, MAIN, "Making an Entrance")
    assert (game.main.threat, game.me.damage) == outcome


def test_the_sonic_rifle_confuses_and_then_hurts():
    game = venom().having("Sonic Rifle").holding("Run and Gun", *CASH).turn("Sonic Rifle", "Run and Gun", "Sonic Rifle")
    assert (game.villain.statuses, game.villain.damage, game.all("Sonic Rifle")) == ([CONFUSED], 3, [])


def test_the_ally_star_lord_brings_an_encounter_card_and_shoots_from_afar():
    game = solo().having("Whiplash").holding(STAR_LORD, "Genius").turn(STAR_LORD, STAR_LORD, "Whiplash")
    assert (len(game.state.players[0].dealt), game.the("Star-Lord").damage) == (1, 1)


def test_a_plasma_pistol_is_no_attack():
    game = solo().having("Plasma Pistol", MERCENARY).turn("Plasma Pistol", "Rhino")
    assert (game.villain.damage, game.the("Plasma Pistol").own_counters) == (1, 2)


def test_fusillade():
    game = solo().having("Plasma Pistol").holding("Fusillade", "Fusillade", *CASH).turn("Fusillade")
    assert game.villain.damage == 5 and game.rule_against("Fusillade") == "MC-35"


def test_welcome_aboard_is_for_anyones_next_ally():
    game = venom("iron-man").holding(*['"Welcome Aboard"'] * 2).holding("Black Cat", seat=1).turn('"Welcome Aboard"')
    assert game.rule_against('"Welcome Aboard"') == "MC-135" and game.go("pass", "Black Cat").all("Black Cat")


def test_shake_it_off_is_for_a_guardian_whom_an_attack_hurts():
    assert venom().holding("Shake it Off", FILLER).activate("pass", "Shake it Off").me.statuses == [TOUGH]
    assert solo().holding("Shake it Off", FILLER).activate("pass").asked == (0, "turn")
    assert venom().holding("Shake it Off", FILLER).reveal("Shocker").asked == (0, "turn")


def test_crew_quarters():
    game = solo().alter_ego().where("me", damage=2).holding("Crew Quarters", "Crew Quarters", *CASH)
    game.turn("Crew Quarters")
    assert game.why_not(game.state.players[0].hand[0])[1] == "MC-41" and game.go("Crew Quarters").me.damage == 1
