"""Thunderball, Piledriver and Bulldozer. Captain Marvel has 12 hit points, ATK 2 and DEF 1."""

import pytest

from tests.champions.cards.twc.crew import BULLDOZER, PILEDRIVER, THUNDERBALL, Crew
from tests.champions.positions import CONFUSED, STUNNED, TOUGH

# Thunderball


def test_thunderball_then_hits_all_the_characters_of_whoever_he_attacked():
    game = Crew("captain-marvel", "iron-man", active=THUNDERBALL)
    ally = game.put("Hulk")
    game.activate("Hulk")
    assert (ally.damage, game.me.damage, game.mate.damage) == (1 + 1, 1, 0)


def test_thunderstruck_stuns_every_friendly_character_at_10():
    game = Crew("captain-marvel", "iron-man", threats=(0, 8))
    ally = game.put("Hulk", seat=1)
    game.reveal("Mystical Link")
    assert ([game.me.statuses, game.mate.statuses, ally.statuses], game.threats[1]) == ([[STUNNED]] * 3, 3)


def test_ball_and_chain():
    game = Crew(active=THUNDERBALL).having("07020").activate("pass", "07020")
    assert (game.me.damage, game.main.threat) == (1 + 1 + 1, 1)


@pytest.mark.parametrize(("defence", "excess"), [("Black Cat", 1 + 3 - 2), ("pass", 0)])
def test_radioactive_buildup(defence, excess):
    game = Crew(active=THUNDERBALL).having("Black Cat", "Radioactive Buildup").activate(defence)
    assert (game.threats[1], game.all("Radioactive Buildup")) == (5 + excess, [])


@pytest.mark.parametrize(
    ("card", "host"),
    [("Radioactive Buildup", THUNDERBALL), ("Distracting Taunts", PILEDRIVER), ("Ramming Speed", BULLDOZER)],
)
def test_an_attachment_goes_on_its_own_villain(card, host):
    assert (game := Crew().reveal(card)).the(card).host == game.crew[host].id


def test_energy_projectiles():
    game = Crew("captain-marvel", "iron-man").having("Hulk").reveal("Energy Projectiles")
    assert (game.me.damage, game.the("Hulk").damage, game.mate.damage) == (1, 1, 0)


@pytest.mark.parametrize(("defence", "damage"), [("Captain Marvel", 1 + 2 - 1), ("pass", 2)])
def test_energy_projectiles_as_a_boost_hits_only_a_defender(defence, damage):
    assert Crew(active=PILEDRIVER).encounters("Energy Projectiles").activate(defence).me.damage == damage


@pytest.mark.parametrize(("defence", "threat"), [("Captain Marvel", 5), ("pass", 5 + 3)])
def test_lightning_blast(defence, threat):
    game = Crew().reveal("Lightning Blast", defence)
    assert (game.attackers, game.threats) == (["Thunderball"], [6, threat, 3, 4])


def test_lightning_blast_against_an_alter_ego():
    assert Crew().alter_ego().reveal("Lightning Blast").threats == [6 + 3, 5, 3, 4]


@pytest.mark.parametrize(
    ("before", "after", "surges"),
    [((6, 5, 3, 4), [9, 5, 0, 4], 1), ((7, 5, 3, 4), [3, 5, 0, 4], 0), ((9, 5, 0, 4), [9, 5, 0, 4], 1)],
)
def test_tactical_prowess(before, after, surges):
    game = Crew(threats=before).reveal("Tactical Prowess")
    assert (game.threats, game.surges, game.me.damage) == (after, surges, 0 if surges else 2)


def test_tactical_prowess_among_tied_schemes_and_with_only_one():
    game = Crew(threats=(2, 2, 2, 2)).reveal("Tactical Prowess", "Clear the Road", "Thunderstruck")
    assert game.threats == [2, 4, 2, 0]
    alone = Crew().without(1, 2, 3).reveal("Tactical Prowess")
    assert (alone.threats[0], alone.surges) == (6, 1)


# Piledriver


def test_piledriver_retaliates():
    game = Crew()
    assert game.turn(game.me, game.piledriver).me.damage == 1


def test_pile_it_on_takes_each_players_costliest_upgrade_or_support_at_10():
    game = Crew("captain-marvel", "iron-man", threats=(0, 0, 8)).having("Avengers Mansion", "Combat Training")
    game.having("Armored Vest", "Hulk", seat=1).reveal("Mystical Link")
    assert (game.discards(), game.discards(1), game.threats[2]) == (["Avengers Mansion"], ["Armored Vest"], 3)


def test_distracting_taunts_shields_the_other_villains():
    game = Crew().having("Escaped Convict", "Hulk")
    game.put("Distracting Taunts", on=game.piledriver)
    game.turn("Hulk")
    assert [game.offers(enemy) for enemy in (*game.crew, "Escaped Convict")] == [False, False, True, False, True]
    assert game.left(game.piledriver) == 11 + 3


def test_distracting_taunts_can_be_paid_off_after_the_hero_attacks_piledriver():
    game = Crew().holding("Strength").where("piledriver", damage=9)
    game.put("Distracting Taunts", on=game.piledriver)
    game.turn(game.me, game.piledriver, "Distracting Taunts")
    assert (game.all("Distracting Taunts"), game.hand(), game.all("Piledriver")) == ([], [], [])


def test_oversized_hands():
    game = Crew().having("Avengers Mansion", "Helicarrier").reveal("Oversized Hands")
    assert (game.discards(), game.threats) == (["Avengers Mansion"], [6, 5, 3, 4])
    assert Crew().having("Combat Training").reveal("Oversized Hands").threats == [6 + 2, 5, 3, 4]
    game = Crew().having("Avengers Mansion", "Helicarrier").encounters("Oversized Hands")
    assert game.activate("pass", "Helicarrier").discards() == ["Helicarrier"]


@pytest.mark.parametrize(("statuses", "threat"), [((), 3), ((CONFUSED,), 3 + 2)])
def test_escape_plan(statuses, threat):
    game = Crew().where("me", statuses=list(statuses)).reveal("Escape Plan")
    assert (game.me.statuses, game.threats) == ([CONFUSED], [6, 5, threat, 4])


@pytest.mark.parametrize(("statuses", "threat"), [((), 6), ((TOUGH,), 6 + 2)])
def test_escape_plan_as_a_boost(statuses, threat):
    game = Crew().where("wrecker", statuses=list(statuses)).encounters("Escape Plan").activate("pass")
    assert (game.wrecker.statuses, game.threats) == ([TOUGH], [threat, 5, 3, 4])


@pytest.mark.parametrize(("statuses", "power"), [((), 2), ((TOUGH,), 2 + 2)])
def test_pummel(statuses, power):
    assert Crew().where("piledriver", statuses=list(statuses)).reveal("Pummel", "pass").me.damage == power
    assert Crew().where("piledriver", statuses=list(statuses)).alter_ego().reveal("Pummel").threats[2] == 3 + power


def test_uncanny_resilience():
    game = Crew().where("wrecker", statuses=[STUNNED, TOUGH]).where("bulldozer", statuses=[CONFUSED])
    game.reveal("Uncanny Resilience")
    assert (game.wrecker.statuses, game.bulldozer.statuses, game.surges) == ([TOUGH], [], 0)
    assert Crew().reveal("Uncanny Resilience").surges == 1
    assert Crew().encounters("Uncanny Resilience").activate("pass").me.statuses == [CONFUSED]


# Bulldozer


def test_bulldozers_attacks_have_overkill():
    assert Crew(active=BULLDOZER).having("Black Cat").activate("Black Cat").me.damage == 3 - 2


def test_clear_the_road_takes_10_cards_from_every_deck_at_10():
    game = Crew("captain-marvel", "iron-man", threats=(0, 0, 0, 8)).reveal("Mystical Link")
    assert (len(game.discards()), len(game.discards(1)), game.threats[3]) == (10, 10, 3)


@pytest.mark.parametrize(("defence", "cards"), [("pass", 3 + 1), ("Captain Marvel", 3 + 1 - 1), ("Black Cat", 3 + 1)])
def test_bulldozers_helmet_counts_what_overkill_passes_on_only_once(defence, cards):
    game = Crew(active=BULLDOZER).having("Black Cat", "Bulldozer's Helmet").activate(defence)
    assert game.discards().count("Uppercut") == cards


def test_ramming_speed_makes_an_ally_defend_against_bulldozer_once():
    game = Crew(active=BULLDOZER).having("Black Cat", "Ramming Speed").activate()
    assert (game.all("Black Cat"), game.me.damage, game.all("Ramming Speed")) == ([], 3 + 2 - 2, [])
    game = Crew().having("Black Cat")
    game.put("Ramming Speed", on=game.bulldozer)
    assert game.activate("pass").all("Ramming Speed")


def test_bull_rush():
    game = Crew().reveal("Bull Rush", "Captain Marvel")
    assert (game.me.damage, len(game.discards())) == (3 - 1, 2)
    game = Crew().alter_ego().encounters("Pummel").reveal("Bull Rush")
    assert (game.threats[3], len(game.discards())) == (4 + 1 + 2, 3)


@pytest.mark.parametrize(("hand", "cost"), [(["Uppercut"], 3), (["Energy"], 0), ([], 0)])
def test_headbutt(hand, cost):
    game = Crew().holding(*hand).reveal("Headbutt")
    assert (game.discards(), game.me.damage, game.threats[3]) == (hand, cost, 4)
    game = Crew().alter_ego().holding(*hand).reveal("Headbutt")
    assert (game.discards(), game.me.damage, game.threats[3]) == (hand, 0, 4 + cost)


def test_leading_the_charge():
    game = Crew().deck("Energy", "Uppercut", "Haymaker", "Hulk", "Helicarrier")
    game.put("Bulldozer's Helmet", on=game.bulldozer)
    game.reveal("Leading the Charge")
    assert (len(game.discards()), game.threats[3]) == (3 + 1, 4 + 3)
