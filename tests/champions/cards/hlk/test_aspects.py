"""The aspect and basic cards of Hulk's pack. Rhino has ATK 2, and Charge has 2 boost icons."""

import pytest

from tests.champions.positions import CASH, FILLER, STUNNED, Fight, pair, solo

PAY_FOR_THAT = '"You\'ll Pay for That!"'


def test_brawn():
    game = solo(threat=2).having("Brawn").turn("Brawn", "Rhino", "Brawn")
    assert (game.villain.damage, game.main.threat) == (1, 1)


def test_mc_139_sentry_deals_an_encounter_card_that_waits_face_down():
    game = solo().holding("Sentry", *CASH).encounters("Shocker").turn("Sentry")
    assert game.named(game.state.players[0].dealt) == ["Shocker"] and not game.all("Shocker")


def test_she_hulk_hits_harder_for_each_damage():
    game = solo()
    assert game.turn(game.put("10013", damage=2), "Rhino").villain.damage == 3


@pytest.mark.parametrize(("second", "statuses", "hand"), [("Strength", [STUNNED], [FILLER]), ("Genius", [], [])])
def test_drop_kick(second, statuses, hand):
    game = solo().holding("Drop Kick", "Strength", second).turn("Drop Kick")
    assert (game.villain.damage, game.villain.statuses, game.hand()) == (4, statuses, hand)


def test_mc_15_drop_kick_can_stun_an_enemy_who_takes_no_damage():
    game = solo().having("Madame Hydra", "Legions of Hydra").holding("Drop Kick", *CASH)
    hydra = game.turn("Drop Kick", "Madame Hydra").the("Madame Hydra")
    assert (hydra.damage, hydra.statuses, game.hand()) == (0, [STUNNED], [FILLER])


def test_the_suggested_payment_is_all_physical_where_that_does_more():
    game = solo().holding("Drop Kick", "Genius", "Energy", *CASH).turn("Drop Kick")
    assert game.villain.statuses == [STUNNED]


def test_toe_to_toe_is_attacked_first():
    game = solo().holding("Toe to Toe", "Genius").encounters("Charge").turn("Toe to Toe")
    assert (game.asked, game.villain.damage) == ((0, "defend"), 0)
    assert (game.go("pass").me.damage, game.villain.damage) == (4, 5)


def test_toe_to_toe_deals_nothing_for_a_hero_whom_the_attack_defeats():
    game = pair().holding("Toe to Toe", "Genius").where("me", damage=9).where("mate", exhausted=True)
    game.turn("Toe to Toe", "pass", "pass")
    assert game.state.players[0].out and game.villain.damage == 0


@pytest.mark.parametrize(("stage", "boost", "left"), [(1, "Advance", 4), (3, "Charge", 1)])
def test_youll_pay_for_that_removes_the_damage_taken_up_to_5(stage, boost, left):
    game = solo(threat=6, stage=stage).holding(PAY_FOR_THAT, "Genius").encounters(boost)
    assert game.activate("pass", PAY_FOR_THAT).main.threat == left


def test_youll_pay_for_that_needs_damage_from_the_villain():
    game = solo(threat=3).holding(PAY_FOR_THAT, "Genius").having("Brawn", "Hydra Bomber")
    assert game.activate("Brawn", "pass").asked == (0, "turn") and game.me.damage == 1


def test_mc_134_martial_prowess_pays_only_for_an_attack_event():
    game = solo(threat=2).having("Martial Prowess").holding("Haymaker", "To the Rescue!").turn()
    assert not game.offers("To the Rescue!") and game.go("Haymaker").the("Martial Prowess").exhausted


@pytest.mark.parametrize("name", ["Martial Prowess", "Electrostatic Armor"])
def test_an_upgrade_for_any_player_is_one_to_each(name):
    assert [piece.seat for piece in pair().having(name).holding(name, "Genius").turn(name).all(name)] == [0, 1]


def test_to_the_rescue():
    assert solo(threat=3).holding("To the Rescue!", "Genius").turn("To the Rescue!").main.threat == 1


def test_beat_cop_gathers_threat_and_deals_it_to_a_minion():
    game = solo(threat=3).having("Beat Cop").turn("Beat Cop")
    assert (game.main.threat, game.the("Beat Cop").own_counters, game.the("Beat Cop").exhausted) == (2, 1, True)
    game = solo().having("Vulture")
    game.turn(game.put("Beat Cop", counters=3))
    assert (game.the("Vulture").damage, game.discards()) == (3, ["Beat Cop"])


def test_inspiring_presence_is_for_an_avenger():
    game = solo().holding("Inspiring Presence", "Genius")
    game.put("Brawn", damage=2, exhausted=True)
    ally = game.turn("Inspiring Presence").the("Brawn")
    assert (ally.damage, ally.exhausted) == (1, False)
    game = Fight("ms-marvel").holding("Inspiring Presence", "Genius")
    game.put("Brawn", damage=2)
    assert game.turn().rule_against("Inspiring Presence") == "MC-135"


def test_electrostatic_armor_answers_only_your_own_defence():
    assert solo().having("Electrostatic Armor").activate("Captain Marvel", "Electrostatic Armor").villain.damage == 1
    assert solo().having("Electrostatic Armor", "Brawn").activate("Brawn").asked == (0, "turn")


def test_resourceful_pays_one_wild():
    game = Fight("hulk").having("Resourceful").holding("Crushing Blow").turn("Crushing Blow")
    assert (game.villain.damage, game.discards()) == (3, ["Resourceful", "Crushing Blow"])
