"""The Market and the challenges. Captain Marvel has 12 hit points, THW 2, ATK 2, DEF 1 and a hand of 5."""

import pytest

from tests.champions.cards.gmw.galaxy import TWO, Galaxy
from tests.champions.positions import BLANK, CONFUSED, FILLER, STUNNED, TOUGH, Fight, pair, solo


def rhino(*hand, milano=False, threat=6):
    fight = Galaxy("rhino", threat=threat).holding(*hand)
    return fight.with_milano() if milano else fight


@pytest.mark.parametrize(
    ("guess", "where", "threat", "drawn"), [("ally", "top", 3, "Hulk"), ("event", "bottom", 6, FILLER)]
)
def test_brainstorm_thwarts_3_on_a_right_guess_and_may_bury_the_card(guess, where, threat, drawn):
    fight = rhino("Brainstorm").deck("Hulk").turn("Brainstorm", guess, where)
    assert (fight.main.threat, fight.hand()) == (threat, [drawn])


def test_by_any_means_trades_2_threat_for_3_damage():
    fight = rhino("By Any Means", threat=1).turn("By Any Means")
    assert (fight.main.threat, fight.villain.damage, fight.hand()) == (3, 3, [FILLER])


def test_contingency_plan_hits_for_each_type_among_four_cards():
    fight = rhino("Contingency Plan").deck("Energy", "Genius", "Energy", "Grapple", "Strength").turn("Contingency Plan")
    assert (fight.villain.damage, fight.hand()) == (3, ["Strength"])


def test_in_defiance_prevents_2_of_an_attack_on_any_identity():
    fight = Galaxy("rhino", *TWO).holding("In Defiance", seat=1).activate("pass", "pass", "In Defiance")
    assert (fight.me.damage, fight.hand(1)) == (0, [FILLER])


def test_calculate_the_odds_lets_a_player_swap_a_card():
    fight = pair().holding("Calculate the Odds").holding("Genius", seat=1)
    fight.turn("Calculate the Odds", fight.mate, "swap-a-card", "Genius")
    assert (fight.hand(0), fight.hand(1), fight.discards(1)) == ([FILLER], [FILLER], ["Genius"])
    assert rhino("Calculate the Odds").turn("Calculate the Odds", "nothing").hand() == [FILLER]


@pytest.mark.parametrize(("status", "after"), [(TOUGH, (3, 6, 4)), (STUNNED, (0, 3, 4)), (CONFUSED, (0, 6, 1))])
def test_creative_solution_cashes_a_status_in(status, after):
    fight = rhino("Creative Solution").where("villain", statuses=[status]).where("me", damage=4)
    fight.turn("Creative Solution")
    assert (fight.villain.damage, fight.main.threat, fight.me.damage) == after
    assert (fight.villain.statuses, fight.hand()) == ([], [FILLER])


@pytest.mark.parametrize(("name", "status"), [("Grapple", STUNNED), ("Wing It", CONFUSED)])
def test_grapple_and_wing_it_give_both_sides_a_status(name, status):
    fight = rhino(name).turn(name)
    assert (fight.villain.damage, fight.villain.statuses, fight.me.statuses) == (1, [status], [status])
    assert fight.hand() == [FILLER]


def test_close_call_cancels_a_boosts_icons_and_ability():
    fight = rhino("Close Call", threat=0).boosted_by("On the Hunt", "Close Call")
    assert (fight.me.damage, fight.hand(), fight.logged("one more boost")) == (2, [FILLER], 0)


def test_defy_danger_hits_5_and_costs_the_next_cards_boost_icons():
    fight = rhino("Defy Danger", "Energy").encounters("Bomb Scare").turn("Defy Danger")
    assert (fight.villain.damage, fight.me.damage, fight.discards(None)) == (5, 2, ["Bomb Scare"])


def test_in_harms_way_takes_2_to_thwart_5():
    fight = rhino("In Harm's Way", "Energy").turn("In Harm's Way")
    assert (fight.me.damage, fight.main.threat) == (2, 1)


def test_take_the_fight_to_them_sorts_two_encounter_cards_a_player():
    fight = pair().holding("Take the Fight to Them").encounters("Advance", "Assault", "Shocker", "Sandman")
    fight.turn("Take the Fight to Them", "Assault", "done", "Advance", "done", "Sandman")
    deck = fight.named(fight.state.encounter_deck)
    assert (fight.discards(None), deck[0], deck[-3:]) == (["Assault"], "Advance", [BLANK, "Shocker", "Sandman"])
    assert fight.hand() == [FILLER]


@pytest.mark.parametrize("milano", [False, True])
def test_each_milano_mod_does_more_for_whoever_has_the_ship(milano):
    def fitted(name, *more):
        return rhino(milano=milano, threat=4).having(name, *more)

    assert fitted("Armor Plating").boosted_by(BLANK, "Armor Plating").me.damage == 1 - milano
    fight = fitted("Heavy Cannon", "Shocker").turn("Heavy Cannon")
    assert (fight.villain.damage, fight.the("Shocker").damage) == (1 + milano, 1)
    fight = fitted("Hyper Thrusters", "Bomb Scare").turn("Hyper Thrusters")
    assert (fight.main.threat, fight.the("Bomb Scare").threat) == (3 - milano, 1)
    fight = fitted("Cargo Hold").where("me", damage=5).turn("Cargo Hold")
    assert fight.me.damage == 4 - milano and fight.the("Cargo Hold").exhausted
    assert fitted("Mounted Laser").turn("Mounted Laser").villain.damage == 2 + milano
    assert fitted("Targeting Screen").turn("Targeting Screen").main.threat == 2 - milano
    fight = fitted("Navigation Column").holding("Genius").deck("Hulk", "Tigra")
    fight.turn("Navigation Column", *["Genius", "done"] * (not milano))
    assert (fight.hand(), fight.discards()) == ((["Genius", "Tigra"], ["Hulk"]) if milano else (["Hulk"], ["Genius"]))
    fight = fitted("Reactor Core").holding("Defy Danger").turn("Reactor Core")
    assert len(fight.discards()) == 2 - milano and fight.go("Defy Danger").villain.damage == 5


def test_reactor_cores_discount_ends_with_the_turn():
    assert pair().having("Reactor Core").turn("Reactor Core", "pass").state.lasting == []


def test_ardent_resolve_readies_a_friend():
    fight = rhino("Ardent Resolve").where("me", exhausted=True).turn("Ardent Resolve")
    assert (fight.me.exhausted, fight.hand()) == (False, [FILLER])


def test_onrush_cancels_anyones_encounter_card():
    fight = pair().holding("Onrush", seat=1).reveal("Shocker", "Onrush")
    assert (fight.all("Shocker"), fight.me.damage, fight.discards(None)) == ([], 0, ["Shocker"])


def test_safeguard_makes_two_tough():
    fight = pair().holding("Safeguard").having("Tigra")
    fight.turn("Safeguard", fight.mate, "Tigra", "done")
    assert (fight.mate.statuses, fight.the("Tigra").statuses, fight.hand()) == ([TOUGH], [TOUGH], [FILLER])


def test_sure_gamble_takes_3_off_anyones_next_card():
    fight = pair().holding("Sure Gamble").holding("Tigra", "Hulk", seat=1).turn("Sure Gamble", "pass", "Tigra")
    assert fight.all("Tigra") and fight.hand(1) == ["Hulk"] and not fight.offers("Hulk")


def has_left(fight, name):
    return fight.named(fight.state.removed) == [name] and name not in fight.discards()


def test_the_dearest_four_leave_the_game():
    fight = rhino("Grand Strategy", "Genius").turn("Grand Strategy")
    assert len(fight.hand()) == 5 and has_left(fight, "Grand Strategy")
    assert not rhino("Grand Strategy", *["Genius"] * 5).turn().offers("Grand Strategy")
    fight = rhino("Power Unleashed").turn("Power Unleashed")
    assert (fight.villain.damage, fight.main.threat) == (5, 1) and has_left(fight, "Power Unleashed")
    fight = solo().holding("Tried and True").discarded("Hulk", "Tigra", "Genius", "Energy")
    fight.turn("Tried and True", "Hulk", "Tigra", "Energy", "done")
    assert fight.discards() == ["Genius"] and has_left(fight, "Tried and True")
    fight = pair().holding("Triple Threat").where("me", exhausted=True).where("mate", exhausted=True)
    fight.put("Tigra", exhausted=True)
    fight.turn("Triple Threat", fight.me, fight.mate, "Tigra", "done")
    assert not any(piece.exhausted for piece in fight.state.pieces.values()) and has_left(fight, "Triple Threat")


def defeating(code, villain, *steps, hand=()):
    fight = Galaxy(villain, *TWO).holding(*hand).holding(*hand, seat=1).having("Nebula's Ship").deck("Hulk")
    fight.put(code, threat=1)
    fight.turn(fight.me, code, *steps)
    assert [fight.state.face(id) for id in fight.state.victory] == [code]
    return fight


def test_badoon_blitz_offers_a_card_or_in_expert_mode_takes_one():
    fight = defeating("16178a", "rhino", "draw", "nothing")
    assert (fight.hand(0), fight.hand(1)) == (["Hulk"], [])
    fight = defeating("16178b", "rhino", "Genius", "Genius", hand=["Genius", "Energy"])
    assert fight.hand(0) == fight.hand(1) == ["Energy"]


@pytest.mark.parametrize(("code", "collected"), [("16179a", ["Hulk", FILLER]), ("16179b", ["Genius"] * 2)])
def test_gallery_of_splendor_collects_from_each_deck_or_each_hand(code, collected):
    fight = defeating(code, "infiltrate-the-museum", hand=["Genius"])
    assert fight.named(fight.main.held) == collected


@pytest.mark.parametrize(("side", "damage", "evasion"), [("a", 1, 2), ("b", 2, 3)])
def test_there_is_no_escape_hurts_everyone_and_guerrilla_tactics_adds_evasion(side, damage, evasion):
    assert [hero.damage for hero in defeating("16180" + side, "rhino").heroes] == [damage, damage]
    assert defeating("16181" + side, "nebula").the("Nebula's Ship").own_counters == evasion


def test_heavy_cannon_hits_all_at_once_so_the_drone_that_it_kills_still_shields_ultron():
    fight = Fight("captain-marvel", villain="ultron", stage=3).having("Heavy Cannon")
    drone = fight.put("Drone", damage=1)
    assert fight.turn("Heavy Cannon").villain.damage == 0 and not fight.state.has(drone)


def test_hyper_thrusters_clear_all_at_once_so_the_crisis_that_they_end_still_binds():
    fight = rhino(milano=True, threat=4).having("Hyper Thrusters")
    fight.put("Crowd Control", threat=1)
    assert fight.turn("Hyper Thrusters").main.threat == 4 and not fight.all("Crowd Control")
