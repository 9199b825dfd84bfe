"""The aspect and basic cards of Doctor Strange's pack. Rhino has ATK 2 and SCH 1, and Charge has 2 boost icons."""

import pytest

from tabletop.games.champions.terms import Status
from tests.champions.positions import CASH, CONFUSED, FILLER, STUNNED, Fight, pair, solo


def test_brother_voodoo_finds_an_event_among_the_top_5():
    game = solo().holding("Brother Voodoo", *CASH).deck(*["Clea"] * 4, "Haymaker", "Warning")
    assert game.turn("Brother Voodoo", "Brother Voodoo").hand() == ["Haymaker"]


def test_clea_goes_back_into_the_deck():
    game = solo().having("Clea").activate("Clea", "Clea")
    assert not game.all("Clea") and not game.discards() and "Clea" in game.named(game.state.players[0].deck)


def test_mc_138_iron_fist_stuns_twice_and_stays_when_his_counters_run_out():
    assert solo().put("Iron Fist").counters == {"mystic": 2}
    game = solo()
    fist = game.put("Iron Fist", counters=1)
    game.turn(fist, "Rhino", fist)
    assert (game.villain.damage, game.villain.statuses) == (3, [STUNNED])
    assert (game.the("Iron Fist").own_counters, fist.damage) == (0, 1)


def test_iron_fist_takes_no_consequential_damage_if_his_interrupt_defeats_the_target():
    game = solo().having("Iron Fist")
    bomber = game.put("Hydra Bomber", damage=1)
    fist = game.turn("Iron Fist", bomber, "Iron Fist").the("Iron Fist")
    assert (game.all("Hydra Bomber"), fist.damage, fist.exhausted) == ([], 0, True)


@pytest.mark.parametrize(("boost", "damage"), [("Advance", 0), ("Charge", 1)])
def test_desperate_defense_readies_a_hero_who_takes_no_damage(boost, damage):
    game = solo().holding("Desperate Defense", "Genius").encounters(boost)
    game.activate("Captain Marvel", "Desperate Defense")
    assert (game.me.damage, game.me.exhausted) == (damage, bool(damage))


def test_momentum_shift_must_heal_2():
    game = solo().holding("Momentum Shift", "Genius").where("me", damage=3).turn("Momentum Shift")
    assert (game.me.damage, game.villain.damage) == (1, 2)
    game = solo().holding("Momentum Shift", "Genius").where("me", damage=1).turn()
    assert game.rule_against("Momentum Shift") == "MC-35"


@pytest.mark.parametrize("status", list(Status))
def test_the_night_nurse(status):
    game = solo().having("The Night Nurse").where("me", damage=2, statuses=[status]).turn("The Night Nurse")
    assert (game.me.damage, game.me.statuses, game.the("The Night Nurse").own_counters) == (1, [], 2)


def test_the_night_nurse_takes_one_status_card_from_any_hero_hurt_or_not():
    game = pair().having("The Night Nurse").where("mate", statuses=[STUNNED, CONFUSED])
    assert game.turn("The Night Nurse", "cure-confused").mate.statuses == [STUNNED]
    assert not solo().alter_ego().having("The Night Nurse").where("me", damage=2).turn().offers("The Night Nurse")


def test_unflappable_draws_after_a_defence_with_no_damage():
    game = Fight().having("Unflappable").activate("pass", "Spider-Man", "Unflappable")
    assert game.hand() == [FILLER] and game.the("Unflappable").exhausted
    assert solo().having("Unflappable").activate("Captain Marvel").asked == (0, "turn")


def test_unflappable_is_one_to_a_player():
    game = pair().having("Unflappable").holding("Unflappable", "Genius").turn("Unflappable")
    assert [piece.seat for piece in game.all("Unflappable")] == [0, 1]


def test_warning_spares_any_hero_1_damage():
    assert solo().holding("Warning").activate("pass", "Warning").me.damage == 1
    game = pair().alter_ego().holding("Warning").reveal("Shocker", "Warning")
    assert game.mate.damage == 0 and game.discards() == ["Warning"]


def test_the_sorcerer_supreme_is_for_a_mystic_and_counts_in_hero_form():
    assert solo().holding("The Sorcerer Supreme", "Genius").turn().rule_against("The Sorcerer Supreme") == "MC-135"
    game = Fight("doctor-strange").holding("The Sorcerer Supreme", "Genius").turn("The Sorcerer Supreme")
    assert game.stat(game.me, "hand_size") == 6 == game.alter_ego().stat(game.me, "hand_size")


def test_skilled_strike_is_for_a_basic_attack():
    assert solo().holding("Skilled Strike").turn("Captain Marvel", "Rhino", "Skilled Strike").villain.damage == 4
    assert solo().holding("Skilled Strike", "Haymaker", "Genius").turn("Haymaker").asked == (0, "turn")


def test_foiled_cancels_the_boost_of_a_scheme_and_not_of_an_attack():
    game = solo().alter_ego().holding("Foiled!").encounters("Charge").activate("Foiled!")
    assert game.main.threat == 1
    assert solo().holding("Foiled!").encounters("Charge").activate("pass").me.damage == 4


def test_iron_man_makes_his_own_upgrades_cheaper():
    game = solo().having("09039", "Clea").holding("Inspired").turn("Inspired")
    assert game.the("Inspired").host == game.the("Iron Man").id
    assert not solo().having("Clea").holding("Inspired").turn().offers("Inspired")
