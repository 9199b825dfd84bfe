"""Iron Man and Black Panther, with their obligations and nemeses."""

import pytest

from tabletop.games.champions.terms import Stage
from tests.champions.positions import FILLER, TOUGH, Fight, pair, solo

# Iron Man


def tony(**options):
    return Fight("iron-man", **options)


@pytest.mark.parametrize(("tech", "size"), [(0, 1), (3, 4), (7, 7)])
def test_iron_man_holds_a_card_for_each_tech_upgrade(tech, size):
    game = tony().having("Combat Training", *["Powered Gauntlets"] * tech)
    assert game.stat(game.me, "hand_size") == size
    assert game.alter_ego().stat(game.me, "hand_size") == 6


def test_tony_stark():
    game = tony().alter_ego().deck("Energy", "Genius", "Strength").turn("Tony Stark", "Genius")
    assert (game.hand(), game.discards()) == (["Genius"], ["Energy", "Strength"])


def test_war_machine_fires_even_as_he_falls():
    game = tony().having("Shocker")
    game.put("War Machine", damage=2)
    game.turn("War Machine", "action")
    assert (game.villain.damage, game.the("Shocker").damage, game.discards()) == (1, 1, ["War Machine"])


def test_repulsor_blast():
    game = (
        tony().holding("Repulsor Blast", "Genius").deck("Energy", "Haymaker", "Vibranium", "Genius", FILLER, "Energy")
    )
    assert game.turn("Repulsor Blast").villain.damage == 1 + 2 * 3


def test_supersonic_punch_and_rocket_boots():
    assert tony().holding("Supersonic Punch", "Strength").turn("Supersonic Punch").villain.damage == 4
    game = tony().holding("Supersonic Punch", "Strength", "Genius").having("Rocket Boots")
    assert (game.turn("Rocket Boots", "Supersonic Punch").villain.damage, game.left(game.me)) == (8, 10)
    assert not game.go("pass").has_trait(game.me, "aerial")


def test_pepper_potts():
    game = tony().holding("Haymaker").having("Pepper Potts").discarded("Energy", FILLER).turn("Haymaker")
    assert game.villain.damage == 3 and game.the("Pepper Potts").exhausted


def test_stark_tower():
    game = tony().alter_ego().having("Stark Tower").discarded("Tenacity", "Arc Reactor", "Mark V Armor")
    assert game.turn("Stark Tower").hand() == ["Arc Reactor"]


def test_arc_reactor():
    assert (
        tony().having("Arc Reactor").turn("Iron Man", "Rhino", "Arc Reactor", "Iron Man", "Rhino").villain.damage == 2
    )


def test_mark_v_armor():
    game = tony().alter_ego().having("Mark V Armor")
    assert game.left(game.me) == 15


@pytest.mark.parametrize(("aerial", "steps", "side"), [(0, ["The Break-In!"], 2), (1, [], 1)])
def test_mark_v_helmet(aerial, steps, side):
    game = tony(threat=2).having("Mark V Helmet", "Bomb Scare").flying(aerial)
    assert (game.turn("Mark V Helmet", *steps).main.threat, game.the("Bomb Scare").threat) == (1, side)


@pytest.mark.parametrize("aerial", [0, 1])
def test_powered_gauntlets(aerial):
    game = tony().having("Powered Gauntlets").flying(aerial)
    assert game.turn("Powered Gauntlets").villain.damage == 1 + aerial


def test_business_problems():
    game = tony().having("Arc Reactor", "Stark Tower").reveal("Business Problems", "stay")
    assert (game.the("Arc Reactor").exhausted, game.the("Stark Tower").exhausted) == (True, False)


def test_whiplash():
    assert tony().having("Whiplash").turn("Iron Man", "Whiplash").me.damage == 1


def test_electric_whip_attack():
    assert tony().having("Arc Reactor", "Tenacity").reveal("Electric Whip Attack", "suffer").me.damage == 2
    assert tony().alter_ego().having("Tenacity").reveal("Electric Whip Attack").discards() == ["Tenacity"]
    assert tony().having("Tenacity").encounters("Electric Whip Attack").activate("pass").discards() == ["Tenacity"]
    assert tony().having("Tenacity").encounters("Electric Whip Attack").activate("Iron Man").discards() == []


def test_electromagnetic_backlash():
    game = pair().deck("Energy", "Haymaker", "Vibranium").reveal("Electromagnetic Backlash")
    assert (game.me.damage, game.mate.damage, len(game.discards(1))) == (3, 0, 5)


# Black Panther


def panther(*suit, **options):
    return Fight("black-panther", **options).holding("Wakanda Forever!", "Genius").having(*suit)


def test_black_panther_retaliates_unless_an_ally_defends():
    assert panther().activate("Black Panther").villain.damage == 1
    assert panther("Shuri").activate("Shuri").villain.damage == 0


def test_tchalla_starts_with_an_upgrade():
    game = Fight("black-panther").alter_ego().deck("Tenacity", "Panther Claws", "Vibranium Suit").begin(Stage.PREPARE)
    assert not game.offers("Tenacity")
    assert game.go("Vibranium Suit").hand() == ["Vibranium Suit"]


def test_shuri_and_vibranium():
    game = Fight("black-panther").holding("Shuri", "Vibranium").deck(FILLER, "Tenacity").turn("Shuri", "Shuri")
    assert game.hand() == ["Tenacity"]


def test_ancestral_knowledge():
    game = Fight("black-panther").alter_ego().holding("Ancestral Knowledge", "Genius")
    game.discarded("01043a", "01043b", "Shuri", "Energy").turn("Ancestral Knowledge", "Wakanda Forever!")
    assert not game.offers("Wakanda Forever!")
    assert game.go("Shuri", "Energy").options == ["done"]
    assert game.go("done").discards() == ["Wakanda Forever!", "Genius", "Ancestral Knowledge"]
    assert len(game.state.players[0].deck) == 43


@pytest.mark.parametrize("printing", "abcd")
def test_wakanda_forever(printing):
    game = Fight("black-panther").holding(f"01043{printing}", "Genius")
    assert game.having("Panther Claws").turn("Wakanda Forever!").villain.damage == 4
    assert panther().turn().rule_against("Wakanda Forever!") == "MC-15"


@pytest.mark.parametrize(("first", "damage", "threat"), [("Panther Claws", 2, 1), ("Tactical Genius", 4, 2)])
def test_panther_claws_and_tactical_genius_are_stronger_last(first, damage, threat):
    game = panther("Panther Claws", "Tactical Genius", threat=3).turn("Wakanda Forever!", first)
    assert (game.villain.damage, game.main.threat) == (damage, threat)


def test_energy_daggers():
    game = panther("Energy Daggers", "Hydra Mercenary").turn("Wakanda Forever!")
    assert (game.villain.damage, game.the("Hydra Mercenary").damage) == (2, 2)


@pytest.mark.parametrize(("hurt", "moved"), [(5, 2), (1, 1)])
def test_vibranium_suit(hurt, moved):
    game = panther("Vibranium Suit").where("me", damage=hurt).turn("Wakanda Forever!")
    assert (game.me.damage, game.villain.damage) == (hurt - moved, moved)


def test_the_golden_city():
    assert len(panther("The Golden City").alter_ego().turn("The Golden City").hand()) == 4


def test_affairs_of_state():
    assert panther("Panther Claws", "Tenacity").reveal("Affairs of State", "stay").discards() == ["Panther Claws"]


def test_killmonger():
    game = panther("Energy Daggers", "Killmonger").turn("Wakanda Forever!")
    assert game.the("Killmonger").damage == 0
    assert game.go("Black Panther", "Killmonger").the("Killmonger").damage == 2


def test_heart_shaped_herb():
    game = pair().having("Shocker").having("Hydra Bomber", seat=1).reveal("Heart-Shaped Herb")
    tough = [piece.statuses for piece in (game.villain, game.the("Shocker"), game.the("Hydra Bomber"))]
    assert (tough, game.surges) == ([[TOUGH], [TOUGH], []], 1)
    game = solo().encounters("Heart-Shaped Herb").activate("pass")
    assert (game.villain.statuses, game.me.damage) == ([TOUGH], 2)


def test_ritual_combat():
    assert panther().encounters("Charge").reveal("Ritual Combat", "suffer").me.damage == 3
    assert panther().alter_ego().encounters("Stampede").reveal("Ritual Combat").main.threat == 2
