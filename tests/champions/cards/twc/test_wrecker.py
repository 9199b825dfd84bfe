"""Wrecker's set, and the cards that the others reprint. Captain Marvel has 12 hit points and DEF 1."""

import pytest

from tests.champions.cards.twc.crew import BULLDOZER, PILEDRIVER, THUNDERBALL, Crew
from tests.champions.positions import STUNNED, TOUGH


@pytest.mark.parametrize(
    ("stage", "defence", "damage"), [(1, "pass", 2 + 2), (1, "Captain Marvel", 2 - 1), (2, "pass", 3 + 2)]
)
def test_wrecker_hits_harder_when_nobody_defends(stage, defence, damage):
    assert Crew(stage=stage).activate(defence).me.damage == damage


def test_the_preview_of_a_defence_leaves_out_wreckers_bonus():
    game = Crew().activate()
    assert "takes 4 damage" in game.preview("pass") and "takes 1 damage" in game.preview("Captain Marvel")


def test_day_of_reckoning_damages_every_friendly_character_at_10():
    game = Crew("captain-marvel", "iron-man", threats=(9,)).alter_ego(1)
    ally = game.put("Hulk", seat=1)
    game.reveal("Mystical Link")
    assert (game.me.damage, game.mate.damage, ally.damage, game.threats) == (2, 2, 2, [3, 7, 5, 6])
    game = Crew(threats=(7,)).reveal("Mystical Link")
    assert (game.me.damage, game.threats[0]) == (0, 9)


def test_held_hostage_stops_thwarting_until_its_villain_has_attacked():
    game = Crew(active=PILEDRIVER).reveal("Held Hostage")
    assert game.the("Held Hostage").host == game.schemes[PILEDRIVER].id
    assert game.go(game.me).rule_against(game.schemes[PILEDRIVER]) == "MC-30" and game.offers(game.schemes[0])
    game = Crew()
    game.put("Held Hostage", on=game.schemes[PILEDRIVER])
    game.turn("Held Hostage", "pass")
    assert (game.attackers, game.me.damage, game.all("Held Hostage")) == (["Piledriver"], 2, [])


def test_held_hostage_stays_if_the_attack_is_not_made():
    game = Crew().where("wrecker", statuses=[STUNNED])
    hostage = game.put("Held Hostage", on=game.schemes[0])
    assert game.turn(hostage).state.has(hostage) and game.wrecker.statuses == []


def test_held_hostage_lets_threat_come_off_in_other_ways():
    game = Crew(threats=(8,))
    game.put("Held Hostage", on=game.schemes[0])
    assert game.reveal("Mystical Link").threats[0] == 3


@pytest.mark.parametrize(
    ("card", "host"), [("Magic Crowbar", 0), ("07020", THUNDERBALL), ("Bulldozer's Helmet", BULLDOZER)]
)
def test_each_ones_gear_goes_on_him_and_costs_an_exhausted_hero_and_a_random_card(card, host):
    game = Crew(active=PILEDRIVER).holding("Energy").reveal(card)
    (gear,) = game.state.attached(game.crew[host])
    game.go(card)
    assert (game.state.has(gear), game.hand(), game.me.exhausted) == (False, [], True)
    empty_handed = Crew().reveal(card)
    assert empty_handed.rule_against(empty_handed.the(gear.printed.name.en)) == "MC-35"


def test_a_fallen_villains_attachment_is_discarded():
    game = Crew(active=PILEDRIVER).without(0).reveal("Magic Crowbar")
    assert game.named(game.state.decks["wrecker"].discard) == ["Magic Crowbar"]


def test_magic_crowbar():
    game = Crew().having("Magic Crowbar").activate("Captain Marvel")
    assert (game.me.damage, game.threats) == (2 + 1 - 1, [6, 5, 4, 4])


def test_wreckers_command():
    assert Crew().alter_ego().having("Wrecker's Command").activate().threats == [6 + 2 + 1, 6, 4, 5]
    game = Crew().holding("Strength").reveal("Wrecker's Command", "Wrecker's Command")
    assert (game.all("Wrecker's Command"), game.hand()) == ([], [])


def test_mc_121_escaped_convicts_attack_waits_and_has_no_boost():
    game = Crew().encounters("Escaped Convict").atop("piledriver", "Ramming Speed").having("Hulk")
    game.activate("Captain Marvel")
    assert (game.me.damage, game.attackers, game.active) == (2 - 1, ["Wrecker", "Piledriver"], game.piledriver)
    assert game.go("pass").me.damage == 1 + 2


def test_escaped_convict_sends_nobody_against_an_alter_ego():
    game = Crew().alter_ego().encounters("Escaped Convict").activate()
    assert (game.attackers, game.active, game.threats) == ([], game.piledriver, [8, 5, 3, 4])


def test_buddy_system_reveals_from_the_deck_of_whoever_has_least_threat():
    game = Crew().atop("piledriver", "07037", "07037").reveal("Buddy System")
    assert (len(game.all("Corrupt Prison Guard")), game.active) == (1, game.wrecker)
    alone = Crew().without(1, 2, 3).encounters(*["07008"] * 4).reveal("Buddy System")
    assert len(alone.all("Corrupt Prison Guard")) == 2


def test_buddy_system_as_a_boost():
    assert (game := Crew().encounters("Buddy System").activate("pass")).active is game.piledriver


def test_chaos_in_the_prison():
    def facing():
        return Crew(active=THUNDERBALL).having("Combat Training", "Armored Vest").reveal("Chaos In the Prison")

    assert facing().go("threaten").threats == [6, 5 + 2, 3, 4]
    assert facing().go("lose-upgrade", "Armored Vest").discards() == ["Armored Vest"]
    assert (facing().surges, Crew().reveal("Chaos In the Prison").surges) == (0, 1)


def test_chaos_in_the_prison_surges_if_it_takes_the_last_upgrade():
    def surges(choice):
        return Crew().having("Combat Training").reveal("Chaos In the Prison", choice).surges

    assert (surges("lose-upgrade"), surges("threaten")) == (1, 0)


@pytest.mark.parametrize(("defence", "lost"), [("pass", ["Combat Training"]), ("Captain Marvel", [])])
def test_chaos_in_the_prison_as_a_boost(defence, lost):
    assert Crew().having("Combat Training").encounters("Chaos In the Prison").activate(defence).discards() == lost


def test_crowbar_toss():
    game = Crew(active=BULLDOZER).reveal("Crowbar Toss", "pass")
    assert (game.attackers, game.me.damage, game.active) == (["Wrecker"], 4, game.piledriver)
    game = Crew(threats=(2,)).alter_ego().reveal("Crowbar Toss")
    assert (game.threats, game.active) == ([4, 5, 3, 4], game.piledriver)


def test_get_wrecked():
    game = Crew().reveal("Get Wrecked!", "pass")
    assert (game.attackers, game.me.damage, game.active) == (["Piledriver"], 2, game.wrecker)
    assert Crew(threats=(1,)).alter_ego().reveal("Get Wrecked!").threats == [1, 5 + 3, 3, 4]


def test_ive_been_waiting_for_this():
    game = Crew(active=BULLDOZER).where("bulldozer", damage=5).reveal("I've Been Waiting For This!")
    assert (game.bulldozer.damage, game.bulldozer.statuses) == (2, [TOUGH])
    game = Crew().encounters("I've Been Waiting For This!").activate("pass")
    assert (game.me.damage, game.active, game.threats) == (4, game.piledriver, [6, 5, 3 + 2, 4])


@pytest.mark.parametrize(("choice", "damage", "threat"), [("harder-blow", 1 + 3, 6), ("threaten", 1, 6 + 2)])
def test_mystical_link_as_a_boost(choice, damage, threat):
    game = Crew().encounters("Mystical Link").activate("Captain Marvel", choice)
    assert (game.me.damage, game.threats[0]) == (damage, threat)


def test_mystical_link_boosts_only_an_attack_by_wrecker():
    assert Crew(threats=(1,)).alter_ego().encounters("Mystical Link").activate().threats[0] == 1 + 2
    game = Crew().encounters("Mystical Link").reveal("Get Wrecked!", "pass")
    assert (game.me.damage, game.asked[1]) == (2, "turn")


@pytest.mark.parametrize(("damage", "stays", "threat"), [(3, True, 6), (4, False, 6 + 3)])
def test_youre_dead_meat(damage, stays, threat):
    game = Crew()
    ally = game.put("Hulk", damage=damage)
    game.reveal("You're Dead Meat!")
    assert (ally.damage, game.state.has(ally), game.me.damage, game.threats[0]) == (damage + 1, stays, 0, threat)


def test_youre_dead_meat_passes_over_an_alter_ego():
    assert Crew().alter_ego().reveal("You're Dead Meat!").me.damage == 0
