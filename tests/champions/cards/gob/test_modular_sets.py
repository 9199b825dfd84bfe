"""The Green Goblin's four modular sets."""

import pytest

from tabletop.games.champions.terms import Stage
from tests.champions.positions import BLANK, STUNNED, TOUGH, Fight, solo

TWO = ("captain-marvel", "iron-man")


def idle(game):
    """The villain does not attack."""
    return game.where("villain", statuses=[STUNNED])


# Goblin Gimmicks


def test_intimidation():
    game = solo().holding("Genius").reveal("Intimidation", "spend")
    assert (game.hand(), game.villain.boosts) == ([], [])
    assert len(solo().holding("Uppercut").reveal("Intimidation").villain.boosts) == 1
    assert solo().encounters("Intimidation", "Shocker").activate("pass").me.damage == 2 + 1 + 2


def test_intimidation_as_a_minions_boost_gives_the_villain_nothing():
    game = idle(solo()).having("Deathunt 9000").encounters("Intimidation").activate("pass")
    assert (game.me.damage, game.villain.boosts) == (1 + 1, [])


def test_mc_121_a_boost_card_given_beforehand_comes_on_top_of_the_usual_one():
    game = solo().encounters("Shocker", "Hydra Bomber").deal("Intimidation").reveal("Assault", "pass")
    assert (game.me.damage, game.villain.boosts) == (2 + 2 + 1, [])


def test_regenerative_healing():
    game = solo(stage=2).where("villain", damage=5).reveal("Regenerative Healing")
    assert (game.villain.damage, game.surges) == (1, 0)
    assert solo().reveal("Regenerative Healing").surges == 1
    assert solo().where("villain", damage=5).encounters("Regenerative Healing").activate("pass").villain.damage == 3


def test_two_pumpkin_bombs_both_go_off():
    game = solo().having("02034", "02034").activate("pass")
    assert (game.me.damage, game.all("Pumpkin Bombs")) == (2 + 2 + 2, [])


# A Mess of Things


def test_a_mess_of_things():
    game = idle(solo()).where("me", statuses=[STUNNED]).having("Black Cat")
    game.put("Maria Hill", statuses=[STUNNED])
    assert game.reveal("A Mess of Things").the("A Mess of Things").threat == 2 + 2 * 2


def test_scorpion_strikes_at_once_and_stuns_whom_he_damages():
    game = solo().reveal("Scorpion", "pass")
    assert (game.me.damage, game.me.statuses) == (3, [STUNNED])
    game = solo().having("Hulk").reveal("Scorpion", "Hulk")
    assert (game.the("Hulk").statuses, game.me.statuses) == ([STUNNED], [])
    assert solo().where("me", statuses=[TOUGH]).reveal("Scorpion", "pass").me.statuses == []


def test_tail_sweep():
    game = Fight(*TWO).having("Scorpion", seat=1).where("me", statuses=[TOUGH]).reveal("Tail Sweep", "pass", "pass")
    assert (game.me.statuses, game.mate.damage, game.the("Scorpion").seat) == ([], 0, 1)
    assert solo().reveal("Tail Sweep").me.statuses == [STUNNED]
    game = solo().alter_ego().having("Scorpion").reveal("Tail Sweep")
    assert (game.me.statuses, game.me.damage) == ([STUNNED], 0)
    assert solo().encounters("Tail Sweep").activate("pass").me.statuses == [STUNNED]


# Power Drain


def test_power_drain_takes_a_resource_for_each_icon_from_each_hand():
    game = Fight(*TWO).holding("Genius", "Uppercut", "Haymaker").holding("Uppercut", "Haymaker", seat=1)
    game.encounters("Shocker", "Hydra Bomber").put("Power Drain", threat=2)
    game.turn("Captain Marvel", "Power Drain", "Genius", "Haymaker")
    assert (game.hand(0), game.hand(1)) == (["Uppercut"], [])


def test_electro():
    assert idle(solo()).having("Electro").encounters("Shocker").activate("pass").me.damage == 2 + 2


def test_electromagnetic_pulse():
    game = solo().encounters(*[BLANK] * 6, "Electro").reveal("Electromagnetic Pulse")
    assert (game.the("Electro").seat, game.surges, len(game.discards(None))) == (0, 0, 6 + 1)
    assert solo().encounters(*[BLANK] * 8, "Electro").reveal("Electromagnetic Pulse").surges == 1


def test_lightning_bolt():
    assert solo().encounters("Shocker", "Hydra Bomber", "Shocker").reveal("Lightning Bolt").me.damage == 2 + 1


def test_shock_therapy():
    game = Fight(*TWO).where("villain", damage=5).encounters("Shocker", "Hydra Bomber", "Shocker")
    assert game.reveal("Shock Therapy").villain.damage == 5 - 2 - 1


@pytest.mark.parametrize("name", ["Electro", "Electromagnetic Pulse", "Lightning Bolt", "Shock Therapy"])
def test_a_boost_that_discards_three_encounter_cards(name):
    assert solo().encounters(name).reveal("Assault", "pass").discards(None) == [*[BLANK] * 3, name, "Assault"]


# Running Interference


def test_running_interference():
    game = Fight(*TWO).holding("Genius", "Strength").holding("Genius", seat=1).reveal("Running Interference", "spend")
    assert (game.the("Running Interference").threat, game.hand(0), game.hand(1)) == (2 + 2, [], ["Genius"])


def test_tombstone():
    hand = ("Energy", "Genius", "Strength")
    game = idle(solo()).having("Tombstone").holding(*hand).activate("pass")
    assert not game.offers("Energy") and game.go("Genius").hand() == ["Energy", "Strength"]
    assert idle(solo()).having("Tombstone", "Hulk").holding(*hand).activate("Hulk").hand() == list(hand)


def test_all_tied_up():
    game = solo().where("me", exhausted=True).reveal("All Tied Up")
    assert game.the("All Tied Up").host == game.me.id and not game.offers("flip")
    assert game.go("pass").me.exhausted
    game = solo().alter_ego().holding("Genius", "Strength").reveal("All Tied Up", "All Tied Up")
    assert game.discards(None) == ["All Tied Up"] and game.offers("flip")


def test_media_coverage_repeats_only_what_its_player_reveals():
    game = Fight(*TWO).deal("Media Coverage").deal("Lightning Bolt").deal("Lightning Bolt", seat=1)
    game.encounters(*["Hydra Bomber"] * 6).begin(Stage.REVEAL)
    assert (game.me.damage, game.mate.damage) == (2 + 2, 2)


def test_media_coverage_does_not_repeat_an_obligation():
    game = solo().alter_ego()
    game.put("Media Coverage", on=game.me)
    game.reveal("Family Emergency")
    game.go(game.options[0])
    assert (game.named(game.state.removed)[-1:], game.me.statuses, game.surges) == (["Family Emergency"], [], 0)


def test_only_an_alter_ego_gets_rid_of_media_coverage():
    assert not solo().holding("Genius").reveal("Media Coverage").offers("Media Coverage")
    assert solo().alter_ego().holding("Genius").reveal("Media Coverage", "Media Coverage").all("Media Coverage") == []
