"""The odds of boosts and of the scheme. Charge has 2 boost icons, Hydra Mercenary 1, and Advance none."""

from fractions import Fraction

import pytest

from tabletop.games.champions.view.odds import boost_odds, percent, scheme_forecast
from tests.champions.positions import CONFUSED, pair, solo

FOUR = ("Charge", "Hydra Mercenary", "Hydra Mercenary", "Advance")


def test_a_defence_gives_the_odds_and_what_is_left_after_the_hit():
    game = solo().encounters(*FOUR, only=True).activate()
    assert game.preview("pass") == (
        "Undefended, Captain Marvel takes 2 to 4 damage (8 to 10 left). Boost: +0: 25% · +1: 50% · +2: 25%."
    )
    assert "takes 1 to 3 damage (9 to 11 left)" in game.preview("Captain Marvel")


@pytest.mark.parametrize(("damage", "said"), [(9, "(0 to 1 left): 75% to be defeated."), (10, ": certain defeat.")])
def test_a_defence_gives_the_chance_of_defeat(damage, said):
    assert said in solo().where("me", damage=damage).encounters(*FOUR, only=True).activate().preview("pass")


def test_klaws_two_boosts_are_two_different_cards():
    game = solo("klaw").encounters(*FOUR, only=True).activate()
    assert boost_odds(game.view(), 2) == {1: Fraction(2, 6), 2: Fraction(2, 6), 3: Fraction(2, 6)}


def test_discards_are_seen_and_dealt_cards_are_not():
    game = solo().encounters("Charge", only=True).deal("Advance").discarded("Hydra Mercenary", seat=None).turn()
    assert boost_odds(game.view(), 1) == {0: Fraction(1, 2), 2: Fraction(1, 2)}
    assert boost_odds(game.view(), 3) == {3: 1}


def test_end_turn_gives_the_chance_that_the_scheme_completes():
    game = solo(threat=4).alter_ego().encounters(*FOUR, only=True).turn()
    assert game.preview("pass") == (
        "Before encounter cards, threat reaches 6 to 8 of 7: 75% that the scheme completes, and you lose."
    )


def test_enemies_scheme_only_against_alter_egos_and_a_confused_one_misses_once():
    game = pair(threat=3).alter_ego().having("Sandman").having("Shocker", seat=1).encounters(*FOUR, only=True)
    assert scheme_forecast(game.turn().view()) == (3 + 2 + 1 + 2, 3 + 2 + 1 + 2 + 2, 0)
    game = pair(threat=9).alter_ego().alter_ego(1).where("villain", statuses=[CONFUSED]).encounters(*FOUR, only=True)
    assert scheme_forecast(game.turn().view()) == (12, 14, Fraction(1, 4))


def test_only_the_impossible_and_the_certain_round_to_0_and_100():
    assert [percent(Fraction(n, 1000)) for n in (0, 1, 333, 999, 1000)] == [0, 1, 33, 99, 100]


def test_left_is_after_the_point_of_damage_being_shared_out():
    game = solo().having("Maria Hill")
    game.put("Bomb Scare", threat=3)
    game.reveal("Explosion", "Captain Marvel")
    assert game.preview("Captain Marvel") == "Captain Marvel would have 10 left. So far: 1 to Captain Marvel."
