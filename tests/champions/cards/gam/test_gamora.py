"""Gamora's pack. She has 10 hit points, THW 2, ATK 2 and DEF 2."""

import pytest

from tabletop.games.champions.terms import Stage
from tabletop.games.champions.view.inspector import brief
from tests.champions.positions import BLANK, CASH, CONFUSED, FILLER, STUNNED, Fight, solo
from tests.scenario import say

HERO, ALTER_EGO, SISTER, NEMESIS, DRAX = "18001a", "18001b", "18002", "18026", "18019"
MERCENARY = "Hydra Mercenary"


def gamora(*mates, **options):
    return Fight("gamora", *mates, **options)


def test_finesse_and_precision_each_work_once_a_phase():
    game = gamora(threat=6).holding(*["Acrobatic Move", "Set the Pace"] * 2)
    game.turn("Acrobatic Move", HERO, "Set the Pace", HERO, "Acrobatic Move", "Set the Pace")
    assert (game.villain.damage, game.main.threat, game.asked) == (5, 3, (0, "turn"))


@pytest.mark.parametrize(("top", "hand"), [("Impede", ["Impede"]), ("Plan of Attack", [])])
def test_case_20_she_looks_at_her_deck_once_a_round(top, hand):
    game = gamora().alter_ego().deck(top).turn(ALTER_EGO)
    assert game.hand() == hand and f"sees {top}" in " ".join(game.log())
    assert "used this round" in game.why_not(game.me.id)[0]


def test_the_ally_nebula_fetches_an_event():
    game = gamora().holding(SISTER, "Genius").deck("Impede").turn(SISTER, SISTER, "Impede")
    assert game.hand() == ["Impede"]


def test_crosscounter_is_an_attack_a_defense_and_a_thwart():
    game = gamora(threat=3).holding("Crosscounter", "Genius").encounters("Charge")
    game.activate("pass", "Crosscounter", HERO, HERO)
    assert (game.me.damage, game.villain.damage, game.main.threat) == (1, 2, 1)


def test_mc_119_either_status_cancels_all_of_hit_and_run():
    game = solo(threat=3).holding("Hit and Run", *CASH).turn("Hit and Run")
    assert (game.villain.damage, game.main.threat) == (2, 1)
    game = solo(threat=3).where("me", statuses=[CONFUSED]).holding("Hit and Run", *CASH).turn("Hit and Run")
    assert (game.villain.damage, game.main.threat, game.me.statuses) == (0, 3, [])


def test_each_kind_of_event_strengthens_the_other():
    game = gamora(threat=6).holding("Decisive Blow", "Forward Momentum", *CASH)
    game.turn("Decisive Blow", "pass", "Forward Momentum", "pass")
    assert (game.villain.damage, game.main.threat) == (4, 1)
    game = gamora(threat=6).holding("Decisive Blow", "Forward Momentum", *CASH)
    game.turn("Forward Momentum", "pass", "Decisive Blow", "pass")
    assert (game.villain.damage, game.main.threat) == (7, 3)


def test_an_event_of_an_earlier_turn_strengthens_nothing():
    game = gamora("iron-man", threat=6).holding("Set the Pace", "Decisive Blow", "Genius")
    game.turn("Set the Pace", "pass", "pass", "pass", "Decisive Blow")
    assert game.villain.damage == 4


def test_the_conditioning_room_returns_the_lowest_event():
    game = gamora().alter_ego().where("me", damage=2).having("Conditioning Room")
    game.discarded("Clobber", "Impede", "Plan of Attack").turn("Conditioning Room")
    assert (game.hand(), game.me.damage) == (["Impede"], 1)


def test_keen_instincts_and_her_sword():
    game = gamora().having("Keen Instincts", "Gamora's Sword").holding("First Hit", "Conditioning Room")
    assert game.turn("First Hit", "Gamora's Sword").villain.damage == 3 and game.the("Keen Instincts").exhausted
    assert not gamora().having("Keen Instincts").holding("Conditioning Room").turn().offers("Conditioning Room")


def test_unfulfilled_destiny():
    game = gamora().holding("Clobber", "Genius", "Impede").reveal("Unfulfilled Destiny", "stay")
    assert game.go("Clobber", "Impede", "done").hand() == ["Genius"]
    assert gamora().reveal("Unfulfilled Destiny", "flip").me.exhausted


def test_sibling_rivalry_is_for_gamoras_player_alone():
    game = gamora("iron-man").having("Sibling Rivalry", SISTER).turn(SISTER, "Sibling Rivalry", "pass", "01029a")
    assert game.the("Sibling Rivalry").threat == 2 and not game.offers("Sibling Rivalry")
    game = gamora("iron-man").having("Sibling Rivalry").begin(Stage.THREAT)
    assert [len(side.dealt) for side in game.state.players] == [1, 0]


def test_mc_128_the_nemesis_nebula_ousts_the_ally_and_then_keeps_her_out():
    game = gamora().having(SISTER).holding(SISTER, "Genius").reveal("Shadow of the Past")
    assert (game.the("Nebula").face, game.discards(), game.surges) == (NEMESIS, ["Nebula"], 0)
    assert game.rule_against("Nebula") == "MC-15"


def test_in_a_bind_blanks_her_until_she_pays():
    game = gamora(threat=3).holding("Acrobatic Move", "Clobber", "Impede").reveal("In a Bind", "Acrobatic Move")
    assert game.asked == (0, "turn")
    assert (game.go("In a Bind", "Clobber", "done").all("In a Bind"), game.me.damage, game.hand()) == (
        [],
        1,
        ["Impede"],
    )


@pytest.mark.parametrize(("before", "surges"), [([], 0), ([CONFUSED], 1)])
def test_waylay_finds_gamora_whoever_reveals_it(before, surges):
    game = gamora("iron-man").where("me", statuses=list(before)).reveal("Waylay", seat=1)
    assert ({*game.me.statuses}, game.mate.statuses, game.surges) == ({STUNNED, CONFUSED}, [], surges)


@pytest.mark.parametrize(("depth", "found"), [(10, True), (11, False)])
def test_angela_stays_only_with_a_minion_from_the_top_ten(depth, found):
    game = solo().holding("Angela").encounters(*[BLANK] * (depth - 1), MERCENARY).discarded("Sandman", seat=None)
    game.turn("Angela")
    assert bool(game.all("Angela")) == bool(game.all(MERCENARY)) == found


def test_only_the_first_card_of_the_round_comes_back():
    game = solo().holding("Clobber", *CASH).turn("Clobber", "Clobber")
    assert (game.villain.damage, game.hand()) == (6, [])
    game = solo(threat=4).holding("Impede", "Genius").turn("Impede")
    assert (game.main.threat, game.hand()) == (1, ["Impede"])
    assert not solo().holding("Acrobatic Move", "Impede", "Genius").turn("Acrobatic Move").offers("Impede")


@pytest.mark.parametrize(("depth", "as_hero", "as_alter_ego"), [(4, 1, 1), (5, 0, 1), (7, 0, 1), (8, 0, 0)])
def test_plan_of_attack(depth, as_hero, as_alter_ego):
    for game, found in ((solo(), as_hero), (solo().alter_ego(), as_alter_ego)):
        game.holding("Plan of Attack").deck(*["Genius"] * 7).deck(*["Genius"] * (depth - 1), "Clobber").turn(
            "Plan of Attack"
        )
        assert game.hand() == ["Clobber"] * found


def test_mc_121_first_hit_can_fell_a_minion_before_it_strikes():
    game = solo().holding("First Hit", "Genius")
    game.put(MERCENARY, damage=1)
    assert (game.activate("pass", "First Hit").me.damage, game.all(MERCENARY)) == (2, [])


def test_godslayer_is_for_unique_enemies():
    assert solo().having("Godslayer").turn("01010a", "Rhino", "Godslayer").villain.damage == 4
    assert solo().having("Godslayer", MERCENARY).turn("01010a", MERCENARY).asked == (0, "turn")


def test_the_ally_drax_attacks_only_villains():
    game = gamora().having(DRAX, "Whiplash").turn(DRAX)
    assert game.rule_against(game.the("Whiplash")) == "MC-30" and game.go("Rhino").villain.damage == 3
    assert solo().holding(DRAX, *CASH).turn().rule_against("Drax") == "MC-135"


@pytest.mark.parametrize(("threat", "damage"), [(0, 5), (1, 2)])
def test_pivotal_moment(threat, damage):
    assert solo(threat=threat).holding("Pivotal Moment", "Genius").turn("Pivotal Moment").villain.damage == damage


def test_comms_implant():
    game = solo().having(DRAX, "Black Cat").holding("Comms Implant", "Comms Implant", *CASH).turn("Comms Implant")
    assert (game.stat(game.the("Drax"), "thwart"), game.left(game.the("Drax"))) == (2, 5)
    assert game.rule_against("Comms Implant") == "MC-41"


def test_true_grit():
    assert solo(threat=3).holding("True Grit", FILLER).activate("01010a", "True Grit").main.threat == 1
    assert solo(threat=3).holding("True Grit", FILLER).activate("pass").asked == (0, "turn")


def test_clobber_is_still_the_first_card_if_another_is_played_meanwhile():
    game = solo().holding("Clobber", "Parry", "Strength")
    soldier = game.put("Goblin Soldier", damage=2)
    game.turn("Clobber").do(soldier, "Strength", "pay", "Parry")
    assert (game.hand(), game.me.damage) == (["Clobber"], 0)


def test_the_inspector_says_which_of_her_abilities_are_used():
    game = gamora(threat=6).holding("Acrobatic Move", "Set the Pace").turn("Acrobatic Move", HERO)
    assert "Finesse used this phase" in say(brief(game.view(), game.view().identity(0)))
    game.go("Set the Pace", HERO)
    assert "Finesse and Precision used this phase" in say(brief(game.view(), game.view().identity(0)))
