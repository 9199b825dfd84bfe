"""The aspect and basic cards of The Galaxy's Most Wanted."""

import pytest

from tabletop.engine.events import eyes_of
from tests.champions.cards.gmw.test_groot import groot
from tests.champions.cards.gmw.test_rocket_raccoon import PISTOL, rocket
from tests.champions.positions import CASH, FILLER, solo
from tests.conformance.checks import knowledge

ROCKET, GROOT, FLORA = "16019", "16047", "Flora and Fauna"


def test_starhawk_returns_only_for_exactly_his_hit_points():
    game = groot()
    game.put("Starhawk", damage=1)
    assert game.turn("Starhawk", game.villain, "Starhawk").hand() == ["Starhawk"]
    game = groot()
    game.put("Starhawk", damage=2)
    assert game.turn("Starhawk", game.villain).discards() == ["Starhawk"]


@pytest.mark.parametrize(("damage", "cards", "result"), [(0, (), (5, 1)), (1, (), (2, 0)), (3, ("Endurance",), (5, 1))])
def test_fighting_fit_and_dauntless_go_by_the_printed_hit_points(damage, cards, result):
    game = groot().where("me", damage=damage).having(*cards).holding("Fighting Fit", "Dauntless", *CASH)
    assert (game.turn("Dauntless", "Fighting Fit").villain.damage, game.stat(game.me, "retaliate")) == result


def test_hard_to_ignore_needs_a_defence_and_no_damage_taken():
    game = groot(1, threat=3).having("Hard to Ignore").encounters("Crowd Control")
    assert game.activate(game.me, "Hard to Ignore").main.threat == 2
    game = groot(threat=3).having("Hard to Ignore").encounters("Crowd Control")
    assert game.activate(game.me).asked == (0, "turn")
    assert groot(5, threat=3).having("Hard to Ignore").activate("pass").asked == (0, "turn")


def test_rocket_raccoon_overkills_a_minion():
    game = groot().having(ROCKET, "Hydra Bomber").turn(ROCKET, "Hydra Bomber", ROCKET)
    assert game.villain.damage == 2
    game = groot().having(ROCKET)
    assert game.turn(ROCKET, game.villain).villain.damage == 1


@pytest.mark.parametrize("card", [ROCKET, GROOT, "Booster Boots"])
def test_some_cards_are_only_for_a_guardian(card):
    game = solo().holding(card, *CASH).turn()
    assert game.why_not(game.state.players[0].hand[0])[1] == "MC-135"


@pytest.mark.parametrize("card", ["Dauntless", "Deft Focus", "Booster Boots"])
def test_some_are_one_to_a_player(card):
    game = groot().having(card).holding(card, *CASH).turn()
    assert game.why_not(game.state.players[0].hand[0])[1] == "MC-41"


def test_mc_112_flora_and_fauna_helps_either_of_the_pair():
    def position():
        game = groot(9, "rocket-raccoon").where("me", exhausted=True).holding(FLORA, "Genius")
        game.put("Hand Cannon", seat=1)
        return game, game.put(PISTOL, seat=1, exhausted=True)

    game, pistol = position()
    assert (game.turn(FLORA, "flora").me.own_counters, game.me.exhausted) == (10, False)
    game, pistol = position()
    assert (game.turn(FLORA, "fauna").me.exhausted, pistol.own_counters, pistol.exhausted) == (True, 5, False)
    assert groot().holding(FLORA, "Genius").turn().rule_against(FLORA) == "MC-112"


def test_deft_focus_cheapens_one_superpower_in_that_turn():
    game = groot().having("Deft Focus").holding("Vine Spikes", "Dauntless").turn("Deft Focus", "Vine Spikes")
    assert game.hand() == ["Dauntless"]
    assert not groot(0, "hulk").having("Deft Focus").turn("Deft Focus", "pass").state.lasting


def test_bug_heals_after_the_heros_basic_attack():
    game = rocket().having(PISTOL)
    bug = game.put("Bug", damage=1)
    assert game.turn(PISTOL, game.me, game.villain, "Bug").left(bug) == 2


def test_mc_140_looking_for_trouble_needs_a_minion():
    game = rocket(threat=5).encounters("Advance", "Shocker").holding("Looking for Trouble").turn("Looking for Trouble")
    assert (game.main.threat, game.the("Shocker").seat, game.me.damage) == (2, 0, 0)
    assert rocket(threat=5).holding("Looking for Trouble").turn("Looking for Trouble").main.threat == 5


def test_mc_116_follow_through_adds_to_overkill_and_to_what_counts_the_excess():
    game = groot().having("Follow Through", "Hand Cannon", "Hydra Bomber")
    game.turn(game.me, "Hydra Bomber", "Hand Cannon", "Follow Through")
    assert (game.villain.damage, game.the("Hand Cannon").own_counters) == (3, 2)
    game = groot(threat=6).having("Follow Through", "Follow Through", "Shocker").holding("Into the Fray", *CASH)
    assert game.turn("Into the Fray", "Follow Through", "Follow Through").main.threat == 1
    game = groot().having("Follow Through", "Hydra Bomber")
    assert game.turn(game.me, "Hydra Bomber").asked == (0, "turn")


def test_groot_heals_after_he_defends():
    game = rocket().having(GROOT).encounters("Hydra Bomber").activate(GROOT, GROOT)
    assert game.the("Groot").damage == 1


def test_booster_boots_only_soften_an_attack():
    game = rocket().having("Booster Boots").activate("pass", "Booster Boots")
    assert (game.me.damage, game.discards()) == (1, [FILLER])
    assert rocket().having("Booster Boots").reveal("Fan the Flames").me.damage == 2


def test_mc_31_with_closed_hands_nothing_is_told_of_an_event_that_is_offered_and_kept():
    def seen_by_the_mate(card, *answers):
        game = groot(0, "hulk", **{"closed-hands": True}).holding(card, "Genius")
        game.activate(game.me, *answers)
        assert game.decision.kind == "turn"
        return knowledge(game.controller, eyes_of(1))

    assert seen_by_the_mate("Desperate Defense", "pass") == seen_by_the_mate("Root Stomp")
