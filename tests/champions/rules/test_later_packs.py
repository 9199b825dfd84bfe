"""The parts of the model that no pack here uses yet, tried on made-up cards."""

import pytest

from tabletop.games.champions.cards import sets
from tabletop.games.champions.cards.vocabulary.declaring import DECLARED
from tabletop.games.champions.printed import FRONTS, KINDS, PRINTED, Printed, add
from tabletop.games.champions.rules import abilities
from tabletop.games.champions.terms import Stage
from tests.champions.positions import CASH, KEYS, STUNNED, TOUGH, pair, solo


@pytest.fixture
def made_up():
    """Like the card of that name but for its fields, and with no text."""
    keys = []

    def make(like, key="01990", **fields):
        original = PRINTED[KEYS[like]].model_dump() | {"text": None, "star": None, "back": None}
        add(card := Printed(**original | fields | {"key": key}))
        sets.install(card)
        keys.append(key)
        return key

    yield make
    tables = (PRINTED, KINDS, FRONTS, DECLARED, abilities.BEHAVIOURS)
    for table in (*tables, *abilities.KEYWORDS.values(), *abilities.FIGURES.values()):
        for key in keys:
            table.pop(key, None)


def test_mc_102_piercing_takes_tough_off_before_the_damage(made_up):
    game = solo().having(made_up("Sandman", keywords=["piercing"])).where("me", statuses=[TOUGH], exhausted=True)
    assert game.where("villain", statuses=[STUNNED]).activate().me.damage == 3


def test_mc_103_retaliate_does_not_answer_a_ranged_attack(made_up):
    game = solo().having("Whiplash", ally := made_up("Tigra", keywords=["ranged"])).turn(ally, "Whiplash")
    assert (game.the("Whiplash").damage, game.the("Tigra").damage) == (2, 1)  # Only her consequential damage.


def test_mc_104_incite_adds_threat_when_revealed_and_not_as_a_boost(made_up):
    card = made_up("Advance", incite=2)
    assert (solo().reveal(card).main.threat, solo().encounters(card).activate("pass").main.threat) == (2, 0)


def test_mc_105_hinder_comes_on_top_of_the_starting_threat(made_up):
    assert pair().reveal(made_up("Bomb Scare", hinder=3)).the("Bomb Scare").threat == 2 + 3 * 2


def test_mc_106_patrol_shields_only_the_main_scheme(made_up):
    game = solo(threat=3).having(made_up("Sandman", keywords=["patrol"]), "Bomb Scare").turn("Captain Marvel")
    assert game.rule_against(game.main) == "MC-106" and game.offers("Bomb Scare")


def test_mc_107_and_mc_114_a_villainous_minion_is_boosted_and_amplify_adds_an_icon(made_up):
    game = solo().having(made_up("Sandman", keywords=["villainous"]), made_up("Bomb Scare", "01991", icons=["amplify"]))
    game.where("villain", statuses=[STUNNED]).encounters("Charge").activate("pass")
    assert game.me.damage == 3 + 2 + 1


def test_mc_108_a_stalwart_enemy_is_no_target_for_a_stun(made_up):
    game = solo().having(made_up("Sandman", keywords=["stalwart"])).holding("Mockingbird", *CASH)
    game.turn("Mockingbird", "Mockingbird")
    assert (game.villain.statuses, game.the("Sandman").statuses) == ([STUNNED], [])


def test_mc_109_nobody_helps_against_a_peril(made_up):
    def offered(card):
        return pair().holding("Enhanced Spider-Sense", "Genius").reveal(card, seat=1).asked == (0, "offer")

    assert offered("False Alarm") and not offered(made_up("Advance", keywords=["peril"]))


def test_mc_110_an_effect_passes_over_a_permanent_card(made_up):
    game = solo().having(made_up("Tenacity", keywords=["permanent"])).reveal("Caught Off Guard")
    assert game.all("Tenacity") and game.surges == 1


def test_mc_111_a_setup_card_begins_in_play(made_up):
    assert solo().deck(made_up("Tenacity", keywords=["setup"])).begin(Stage.SETUP).the("Tenacity").seat == 0


def test_mc_113_a_victory_card_goes_to_the_display(made_up):
    game = solo().having(minion := made_up("Hydra Bomber", victory=1)).turn("Captain Marvel", minion)
    assert (game.named(game.state.victory), game.discards(None)) == (["Hydra Bomber"], [])
