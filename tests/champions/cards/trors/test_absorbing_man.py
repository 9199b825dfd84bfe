"""Absorbing Man. A blank encounter card is an environment too, and replaces his once it is revealed."""

import pytest

from tabletop.games.champions.printed import Kind
from tabletop.games.champions.terms import Stage
from tests.champions.cards.trors.villains import ENERGY, PHYSICAL, TWO, against, beaten, in_play, names, set_up
from tests.champions.positions import BLANK, FILLER, STUNNED, TOUGH

fight = against("absorbing-man")
GROUNDS = {"wood": "Dense Forest", "ice": "Snowy Hillside", "stone": "Rocky Outcrop", "metal": "Abandoned Facility"}
WOOD, ICE, STONE, METAL = GROUNDS.values()
POWER = "Super Absorbing Power"


def delayed(count, *heroes, **options):
    return fight(*heroes, **options).where("main", counters={"delay": count})


def traits(game):
    return [trait for trait in GROUNDS if game.has_trait(game.villain, trait)]


def test_mc_148_one_environment_starts_in_play_and_nothing_is_discarded_or_surges():
    game = set_up("absorbing-man")
    (ground,) = in_play(game, Kind.ENVIRONMENT)
    assert ground in GROUNDS.values() and not game.state.encounter_discard and game.state.main_scheme(0).threat == 4
    assert not any("surges" in line for line in game.log())


def test_mc_148_the_scheme_gains_a_delay_counter_after_step_1():
    assert delayed(2).begin(Stage.THREAT).main.counters == {"delay": 3}


@pytest.mark.parametrize("stage", [1, 2, 3])
def test_mc_148_he_has_the_trait_of_the_environment(stage):
    for trait, ground in GROUNDS.items():
        assert traits(fight(stage=stage).having(ground)) == [trait]
    assert traits(fight(stage=stage).having(WOOD, POWER)) == list(GROUNDS)


def test_mc_148_a_new_environment_discards_the_old_and_surges():
    game = fight().having(WOOD).encounters("Armored Guard").reveal(ICE)
    assert (in_play(game, Kind.ENVIRONMENT), game.discards(None), game.surges) == ([ICE], [WOOD], 1)


@pytest.mark.parametrize("ground", GROUNDS.values())
def test_an_environment_enters_play_as_a_boost(ground):
    game = fight().having(BLANK, "Armored Guard").encounters(ground).activate("pass")
    assert (in_play(game, Kind.ENVIRONMENT), game.discards(None), game.surges) == ([ground], [BLANK], 0)


@pytest.mark.parametrize(("delay", "amount"), [(4, 1), (5, 2)])
def test_the_environments_punish_an_undefended_attack(delay, amount):
    assert delayed(delay).having(WOOD).activate("pass").me.damage == 2 + amount
    assert delayed(delay).having(ICE).activate("pass").main.threat == amount
    assert delayed(delay).having(STONE).where("villain", damage=5).activate("pass").villain.damage == 5 - amount
    assert delayed(delay).having(ICE).activate("Captain Marvel").main.threat == 0


def test_abandoned_facility_counts_the_resources_on_the_cards():
    assert delayed(4).having(METAL).holding(FILLER, ENERGY).activate("pass", FILLER).hand() == [ENERGY]
    assert delayed(5).having(METAL).holding(FILLER, ENERGY).activate("pass", ENERGY).hand() == [FILLER]
    assert delayed(5).having(METAL).holding(FILLER, ENERGY).activate("pass", FILLER).hand() == []


def test_his_second_stage_fetches_his_power_or_else_deals_cards():
    game = beaten(fight(*TWO).discarded(POWER, seat=None))
    assert (game.the(POWER).threat, [len(side.dealt) for side in game.state.players]) == (6, [0, 0])
    assert [len(side.dealt) for side in beaten(fight(*TWO).having(POWER)).state.players] == [1, 1]


@pytest.mark.parametrize(
    ("ground", "threat", "damage"), [(ICE, 1, 0), (STONE, 1, 0), (METAL, 0, 1), (WOOD, 0, 1), (POWER, 1, 1)]
)
def test_his_third_stage_follows_each_activation_up(ground, threat, damage):
    game = fight(stage=3).alter_ego().having(ground).activate()
    assert (game.main.threat, game.me.damage) == (2 + threat, damage)


def test_ball_and_chain_is_revealed_as_a_boost_and_shuffled_back_for_1_physical():
    game = fight().encounters("Ball and Chain").holding(PHYSICAL).activate("pass")
    assert game.me.damage == 3
    assert "Ball and Chain" in names(game, game.go("Ball and Chain").state.encounter_deck)


def test_super_absorbing_power_is_revealed_as_a_boost():
    assert fight().encounters(POWER).activate("pass").the(POWER).threat == 3


def test_stall_tactics():
    assert [(game.main.threat, game.surges) for game in (delayed(n).reveal("Stall Tactics") for n in (1, 5))] == [
        (0, 1),
        (2, 0),
    ]
    assert [delayed(n).encounters("Stall Tactics").activate("pass").me.damage for n in (4, 5)] == [2, 3]


@pytest.mark.parametrize(("ground", "more"), [(STONE, 1), (METAL, 0)])
def test_swinging_stone_and_steel_kick(ground, more):
    assert fight().having(ground).reveal("Swinging Stone", "Captain Marvel").me.damage == 2 + more - 1
    assert fight().alter_ego().having(ground).reveal("Swinging Stone").main.threat == 1 + more
    assert fight().having(ground).reveal("Steel Kick").me.damage == 4 - more
    assert fight().alter_ego().having(ground).reveal("Steel Kick").main.threat == 3 - more


@pytest.mark.parametrize("ground", GROUNDS.values())
def test_piercing_thorns_and_icy_grip(ground):
    game = fight().having(ground, "Avengers Mansion").holding(ENERGY).reveal("Piercing Thorns")
    assert game.discards() == [ENERGY] + ["Avengers Mansion"] * (ground == WOOD)
    game = fight().having(ground).encounters("Piercing Thorns").activate("pass")
    assert game.me.statuses == [STUNNED] * (ground in (STONE, WOOD))
    game = fight().having(ground).reveal("Icy Grip")
    assert (game.me.statuses, game.me.damage) == ([STUNNED], 2 * (ground == ICE))
    game = fight().having(ground).encounters("Icy Grip").activate("pass")
    assert game.villain.statuses == [TOUGH] * (ground in (ICE, METAL))


@pytest.mark.parametrize("ground", [*GROUNDS.values(), POWER])
def test_omni_morph_duplication_does_something_for_each_trait(ground):
    game = fight().having(ground).where("villain", damage=3).holding(ENERGY).reveal("Omni-Morph Duplication")
    done = {
        ICE: game.me.exhausted,
        METAL: (game.villain.statuses, game.villain.damage) == ([TOUGH], 2),
        STONE: len(game.villain.boosts) == 1,
        WOOD: not game.hand(),
    }
    assert done == {one: ground in (one, POWER) for one in done}


@pytest.mark.parametrize(("delay", "damage"), [(4, 2), (5, 3)])
def test_avalanche_asks_each_player_for_energy(delay, damage):
    game = delayed(delay, *TWO).holding(ENERGY).reveal("Avalanche!", "spend")
    assert (game.hand(), game.me.damage, game.mate.damage) == ([], 0, damage)
