"""What every hero's obligation has in common, and the treacheries that only surge for an alter-ego."""

import pytest

from tests.champions.positions import Fight, solo

OBLIGATIONS = {
    "spider-man": "Eviction Notice",
    "captain-marvel": "Family Emergency",
    "she-hulk": "Legal Work",
    "iron-man": "Business Problems",
    "black-panther": "Affairs of State",
}


@pytest.mark.parametrize("hero", OBLIGATIONS)
def test_a_hero_may_change_form_and_exhaust_to_remove_it_from_the_game(hero):
    game = Fight(hero).having("Panther Claws").reveal(OBLIGATIONS[hero], "flip", "settle")
    assert game.me.exhausted and OBLIGATIONS[hero] in game.named(game.state.removed)


@pytest.mark.parametrize("card", ["Assault", "Gang-Up"])
def test_an_alter_ego_is_not_attacked_and_reveals_another_card(card):
    game = solo().alter_ego().reveal(card)
    assert (game.me.damage, game.surges) == (0, 1)
