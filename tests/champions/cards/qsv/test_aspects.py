"""The aspect and basic cards that come with Quicksilver."""

import pytest

from tests.champions.positions import CASH, STUNNED, TOUGH, Fight, solo

CAROL, MAN = "01010a", "Multiple Man"


def test_multiple_man_brings_copies_from_the_deck_and_the_hand():
    game = solo().holding(MAN, MAN, *CASH).deck(MAN).discarded(MAN).turn(MAN)
    game.go(game.the(MAN), "from-deck")
    game.go(game.all(MAN)[1], "from-hand")
    game.go(game.all(MAN)[2])
    assert (len(game.all(MAN)), game.hand(), game.asked) == (3, [], (0, "turn"))


def test_warlock_heals_for_a_mental_resource():
    game = solo().holding("Genius")
    warlock = game.put("Warlock", damage=2, exhausted=True)
    game.turn("Warlock")
    assert warlock.damage == 0


@pytest.mark.parametrize(("boost", "damage", "statuses"), [("Ultron Drones", 0, [STUNNED]), ("Charge", 1, [])])
def test_never_back_down_stuns_an_attacker_who_does_no_damage(boost, damage, statuses):
    game = (
        solo().having("Nerves of Steel").holding("Never Back Down").encounters(boost).activate(CAROL, "Never Back Down")
    )
    assert (game.me.damage, game.villain.statuses) == (damage, statuses)


@pytest.mark.parametrize(("paying", "damage"), [("Energy", 1), ("Genius", 0)])
def test_side_step(paying, damage):
    game = solo().holding("Side Step", paying).encounters("Charge").activate("pass", "Side Step")
    assert (game.me.damage, game.villain.damage) == (1, damage)


@pytest.mark.parametrize(("skill", "event"), [("Nerves of Steel", None), ("Sense of Justice", "Clear the Area")])
def test_a_skill_pays_for_one_kind_of_event_and_a_player_has_one(skill, event):
    game = solo(threat=3).holding(skill, skill, *CASH).turn(skill)
    assert game.rule_against(skill) == "MC-41"
    game = solo(threat=3).having(skill).holding("Clear the Area").turn()
    assert game.offers("Clear the Area") == bool(event)
    assert not event or game.go(event).main.threat == 1


def test_mc_112_order_and_chaos_needs_both_twins_in_play():
    def twin():
        return Fight("quicksilver").holding("Order and Chaos", "Haymaker").where("me", exhausted=True)

    game = twin().having("14002").reveal("Advance", "Order and Chaos")
    assert (game.main.threat, game.villain.damage) == (0, 2)
    assert twin().reveal("Advance").main.threat == 1
    game = Fight("quicksilver", "scarlet-witch").holding("Order and Chaos", "Haymaker")
    assert game.reveal("Advance").offers("Order and Chaos")
    game = Fight("quicksilver", "scarlet-witch").alter_ego(1).holding("Order and Chaos", "Haymaker")
    assert game.reveal("Advance").main.threat == 1


def test_adrenaline_rush_and_civic_duty():
    game = solo().having("Adrenaline Rush", "Civic Duty").turn("Adrenaline Rush", "Civic Duty")
    assert (game.stat(game.me, "attack"), game.stat(game.me, "thwart"), len(game.discards())) == (3, 3, 2)


def test_brute_force_serves_one_basic_attack():
    game = solo().having("Brute Force").holding("Haymaker", "Genius").where("villain", statuses=[TOUGH])
    assert game.turn("Haymaker").villain.damage == 0 and game.all("Brute Force")
    game = solo().having("Brute Force").where("villain", statuses=[TOUGH]).turn(CAROL, "Rhino")
    assert (game.villain.damage, game.discards()) == (3, ["Brute Force"])


def test_united_we_stand_heals_a_character_for_each_stage():
    game = solo(stage=2).holding("United We Stand").where("me", damage=2)
    cat, hulk = game.put("Black Cat", damage=1), game.put("01050", damage=1)
    game.turn("United We Stand", game.me, hulk, "done")
    assert (game.me.damage, cat.damage, hulk.damage) == (1, 1, 0)
    game = Fight("ms-marvel").holding("United We Stand").where("me", damage=2).turn()
    assert game.rule_against("United We Stand") == "MC-135"


def test_beat_em_up():
    game = solo().having("Whiplash").holding("Beat 'Em Up", "Genius").turn("Beat 'Em Up")
    assert (game.villain.damage, game.the("Whiplash").damage, game.me.damage) == (1, 1, 0)


def test_mc_117_brute_force_pierces_every_target_of_a_divided_attack():
    game = Fight("wasp").having("Brute Force", "Armored Guard", "Sandman")
    game.state.turn_to(game.me, "13001c")
    game.turn(game.me, "Armored Guard", "Sandman", "Sandman")
    assert [game.the(name).damage for name in ("Armored Guard", "Sandman")] == [1, 2]


def test_mc_152_united_we_stand_does_nothing_while_there_is_no_villain():
    game = solo("kang").holding("United We Stand").where("me", damage=2)
    game.villain.damage, game.villain.statuses = game.left(game.villain) - 1, []
    assert game.turn(CAROL, game.villain).rule_against("United We Stand") == "MC-15"
