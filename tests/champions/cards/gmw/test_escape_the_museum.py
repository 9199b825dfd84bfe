"""Escape the Museum, and Ship Command."""

import pytest

from tabletop.games.champions.rules.layer import banned_by
from tabletop.games.champions.rules.piles import take_out
from tabletop.games.champions.terms import Ban, Stage
from tests.champions.cards.gmw.galaxy import TWO, Galaxy, names, opening
from tests.champions.positions import CASH, CONFUSED, STUNNED, TOUGH


def escape(*heroes, threat=5, **options):
    return Galaxy("escape-the-museum", *heroes, threat=threat, **options)


def flight(*heroes, **marks):
    """At the third stage, with the Milano."""
    game = escape(*heroes, scheme=3)
    game.state.removed += [take_out(game.state, id) for id in game.state.aside.copy()]
    return game.with_milano(**marks)


def test_mc_159_the_labyrinth_starts_in_play_and_ship_command_aside():
    state = opening("escape-the-museum").state
    assert (len(state.copies("16085a")), len(state.aside), state.main_scheme(0).threat) == (1, 7, 14)
    assert "Milano" in names(state, state.aside)


@pytest.mark.parametrize(("stage", "scheme", "power"), [(1, 1, 2), (1, 3, 4), (2, 2, 4)])
def test_the_collector_adds_the_schemes_stage(stage, scheme, power):
    game = escape(stage=stage, scheme=scheme).turn()
    assert (game.stat(game.villain, "attack"), game.stat(game.villain, "scheme")) == (power, power)


def test_mc_124_mc_159_at_0_he_flips_to_infinite_hit_points_until_the_round_ends():
    game = escape(*TWO, threat=10).where("villain", damage=15).holding("Haymaker", *CASH)
    game.turn("Captain Marvel", game.villain, "Haymaker")
    assert (game.villain.face, game.main.threat, game.state.outcome) == ("16080b", 4, None)
    assert game.logged("takes 3 damage, but has infinite hit points") and banned_by(
        game.state, game.villain, Ban.BE_DEFEATED
    )
    game = escape().where("villain", face="16080b", damage=30).begin(Stage.END)
    assert (game.villain.face, game.left(game.villain)) == ("16080a", 8)


def test_mc_159_clearing_the_first_stage_brings_the_milano():
    game = escape(threat=2)
    game.turn("Captain Marvel", game.main)
    assert (game.main.face, game.main.threat, game.the("Milano").seat) == ("16083b", 11, 0)


def test_mc_123_mc_159_the_labyrinth_clears_the_second_stage_in_a_crisis():
    game = escape(scheme=2).having("Crowd Control", "Library Labyrinth")
    game.state.removed.append(
        take_out(game.state, next(id for id in game.state.aside if game.state.face(id) == "16142"))
    )
    game.turn("Library Labyrinth")
    assert (game.main.face, game.main.threat, game.state.acceleration, game.has("Museum Ship")) == (
        "16084b",
        8,
        1,
        True,
    )
    assert len(game.state.players[0].dealt) == 1 and "Cannonade" in game.named(game.state.encounter_deck)


def test_each_player_tries_the_labyrinth_once_a_round():
    game = escape(*TWO, threat=14).having("Library Labyrinth").turn("Library Labyrinth")
    assert game.rule_against(game.the("Library Labyrinth")) == "MC-41"
    assert game.go("pass", "Library Labyrinth").main.threat == 4


def test_mc_159_clearing_the_third_stage_wins_and_completing_any_loses():
    game = flight()
    assert game.turn(game.main, "Captain Marvel", game.main).state.outcome.winners == (0,)
    assert escape(threat=10).villain_phase().state.outcome.winners == ()


@pytest.mark.parametrize(("choice", "damage"), [("evade-barrage", 2), ("brace", 3)])
def test_the_museum_ship_fires_as_the_villain_phase_begins(choice, damage):
    game = flight().having("Museum Ship").villain_phase(choice)
    assert (game.me.damage, game.milano.exhausted) == (damage, damage == 2)


def test_i_have_you_now():
    game = escape().reveal('"I Have You Now!"', "pass")
    assert (game.me.statuses, game.me.damage) == ([STUNNED], 2)
    game = escape().alter_ego().reveal('"I Have You Now!"')
    assert (game.me.exhausted, game.main.threat) == (True, 7)
    assert escape().boosted_by('"I Have You Now!"').villain.statuses == [TOUGH]


@pytest.mark.parametrize("statuses", [[], [CONFUSED]])
def test_impossible_geometry_confuses_or_costs_a_card(statuses):
    game = escape().where("me", statuses=statuses.copy()).having("Hulk").reveal("Impossible Geometry")
    assert (game.me.statuses, game.has("Hulk"), game.main.threat) == ([CONFUSED], not statuses, 6)


def test_mc_156_the_milano_pays_for_anyone():
    game = flight(*TWO).holding("Haymaker", "Uppercut", seat=1).turn("pass", "Haymaker")
    assert (game.milano.exhausted, game.villain.damage) == (True, 3)


def test_the_suggested_payment_spares_the_milano_while_it_has_a_better_use():
    assert not flight().holding("Haymaker", "Backflip", "Backflip").turn("Haymaker").milano.exhausted
    assert escape().with_milano().holding("Haymaker", "Backflip", "Backflip").turn("Haymaker").milano.exhausted


def test_mc_156_the_milano_goes_with_the_token_as_it_is_and_outlives_its_player():
    game = flight(*TWO, exhausted=True).begin(Stage.END)
    assert (game.milano.seat, game.milano.exhausted) == (1, True)
    game = flight(*TWO).where("me", damage=11).activate("pass", "pass")
    assert game.state.players[0].out and game.the("Milano").seat == 1


def test_the_rogue_vessel_hits_everyone_and_the_milano_cannot_both_fly_and_pay():
    game = flight(*TWO).having("Rogue Vessel").holding("Uppercut", seat=1).begin(Stage.END)
    assert (game.me.damage, game.mate.damage, game.rule_against(game.the("Rogue Vessel"))) == (1, 1, "MC-12")
    game = flight().having("Rogue Vessel").holding("Strength").turn("Rogue Vessel")
    assert (game.has("Rogue Vessel"), game.milano.exhausted) == (False, True)


@pytest.mark.parametrize(
    ("name", "cash", "harm", "first"),
    [
        ("Blind Side", "Strength", "stun-the-first", ([STUNNED], 0, 1)),
        ("Hull Breach", "Genius", "hurt-the-first", ([], 3, 1)),
        ("Power Siphon", "Energy", "rob-the-first", ([], 0, 0)),
    ],
)
def test_mc_156_any_player_may_exhaust_the_milano_against_a_peril(name, cash, harm, first):
    def faced(choice):
        return flight(*TWO).holding("Uppercut").holding(cash, seat=1).reveal(name, choice, seat=1)

    assert faced("milano").milano.exhausted and faced("spend").hand(1) == []
    game = faced(harm)
    assert (game.me.statuses, game.me.damage, len(game.hand())) == first


def test_special_delivery():
    assert flight().reveal("Special Delivery", "milano").me.damage == 0
    assert flight(exhausted=True).reveal("Special Delivery", "pass").me.damage == 5
