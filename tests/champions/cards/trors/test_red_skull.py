"""Red Skull."""

import pytest

from tabletop.games.champions.game import RULES
from tabletop.games.champions.printed import Kind
from tabletop.games.champions.rules.damage import discard_from_play
from tabletop.games.champions.terms import Stage
from tests.champions.cards.trors.villains import (
    ENERGY,
    MENTAL,
    ONE_ICON,
    PHYSICAL,
    TWO,
    TWO_ICONS,
    against,
    beaten,
    in_play,
    minions,
    names,
    set_up,
    stacked,
    thwarted,
)
from tests.champions.positions import BLANK, TOUGH

DECK, HOUSE, CAMPS, CENSOR = "side-schemes", "The Red House", "Prison Camps", "Censor the Past"
SLEEPER, AWAKENED, STRATEGIST = "The Sleeper", "The Sleeper Awakened", "Master Strategist"


def fight(*heroes, schemes=(CAMPS, CENSOR), **options):
    return stacked(against("red-skull")(*heroes, **options), DECK, *schemes)


def test_mc_151_the_house_starts_in_play_and_the_other_side_schemes_make_a_deck():
    game = set_up("red-skull")
    state = game.state
    assert [(one.face, one.threat) for one in state.all((Kind.SIDE_SCHEME,))] == [("04139", 6)]
    assert names(game, state.aside) == [SLEEPER]
    for _ in range(2):
        schemes = [CENSOR, "Hydra Patrol", "Hydra Reinforcements", "Mass Chaos", CAMPS, AWAKENED]
        assert names(game, state.decks[DECK].cards) == schemes
        assert all(state.printed(id).kind is not Kind.SIDE_SCHEME for id in state.encounter_deck)
        RULES.redeal(state, 0)


@pytest.mark.parametrize("scheme", [1, 2])
def test_mc_151_a_side_scheme_is_revealed_after_step_1(scheme):
    assert in_play(fight(scheme=scheme).begin(Stage.THREAT), Kind.SIDE_SCHEME) == [CAMPS]


def test_a_step_1_that_completes_the_first_stage_reveals_two():
    game = fight(threat=7).begin(Stage.THREAT)
    assert (game.main.face, game.main.threat, in_play(game, Kind.SIDE_SCHEME)) == ("04129b", 1, [CAMPS, CENSOR])


def test_mc_151_an_empty_deck_is_refilled_at_no_cost():
    assert in_play(fight(schemes=()).begin(Stage.THREAT), Kind.SIDE_SCHEME) == []
    game = thwarted(fight(schemes=()), "Hydra Reinforcements")
    assert (names(game, game.state.decks[DECK].cards), game.state.acceleration) == (["Hydra Reinforcements"], 0)


def test_case_10_a_nemesis_scheme_against_red_skull():
    game = fight().reveal("Shadow of the Past")
    scheme = game.the("The Psyche-Magnitron")
    scheme.threat = 1
    game.go(game.me, scheme)
    assert game.state.decks[DECK].discard == [scheme.id] and scheme.id not in game.state.encounter_discard


@pytest.mark.parametrize(("stage", "attack"), [(1, 0), (2, 1), (3, 2)])
def test_each_side_scheme_adds_to_his_attack(stage, attack):
    assert fight(stage=stage).having(CAMPS, CENSOR).activate("pass").me.damage == attack + 2


@pytest.mark.parametrize(("mode", "stage"), [("standard", 1), ("expert", 2)])
def test_a_later_stage_deals_everyone_a_card(mode, stage):
    assert [len(side.dealt) for side in beaten(fight(*TWO, mode=mode, stage=stage)).state.players] == [1, 1]


def test_the_house_shields_him():
    game = fight(threat=1).having(HOUSE)
    assert game.turn(game.me).rule_against(game.villain) == "MC-15"


@pytest.mark.parametrize(("answer", "left"), [(HOUSE, 3), ("pass", 5)])
def test_mc_151_the_house_may_be_thwarted_with_attack(answer, left):
    game = fight("she-hulk", "iron-man").having(HOUSE)
    assert game.turn(game.me, HOUSE, answer).the(HOUSE).threat == left


def test_mc_151_an_ally_takes_the_damage_of_its_attack_and_needs_a_thwart_figure():
    game = fight(threat=1).having(HOUSE, "Black Cat", "Hulk").turn("Black Cat", HOUSE, HOUSE)
    assert (game.the(HOUSE).threat, game.the("Black Cat").damage) == (2, 0)
    assert not game.offers("Hulk")
    assert game.go(game.me, HOUSE).asked == (0, "turn") and not game.all(HOUSE)


def test_the_sleeper_wakes_against_the_first_player_and_takes_its_scheme_with_it():
    game = fight(*TWO).reveal(AWAKENED, seat=1)
    sleeper = game.the(SLEEPER)
    assert (sleeper.seat, game.left(sleeper), sleeper.statuses, game.the(AWAKENED).threat) == (0, 10, [TOUGH], 0)
    sleeper.statuses, sleeper.damage = [], 9
    game.go(game.mate, sleeper)
    assert {SLEEPER, AWAKENED} <= {*names(game, game.state.removed)} and not game.all(AWAKENED)


def test_the_sleepers_scheme_outlasts_its_threat():
    assert thwarted(fight(threat=1).having(SLEEPER), AWAKENED).the(AWAKENED).threat == 0


@pytest.mark.parametrize(("threat", "stays"), [(0, False), (2, True)])
def test_the_sleepers_scheme_is_like_any_other_once_the_sleeper_has_left_undefeated(threat, stays):
    game = fight(*TWO).having(SLEEPER)
    scheme = game.put(AWAKENED, threat=threat)
    dismissing = discard_from_play(game.state, game.the(SLEEPER))
    with pytest.raises(StopIteration):  # It asks nothing.
        dismissing.send(None)
    assert (game.turn().state.has(scheme), scheme.id in game.state.decks[DECK].discard) == (stays, not stays)


def test_a_revealed_sleeper_engages_the_first_player():
    assert minions(fight(*TWO).reveal(SLEEPER, seat=1)) == [(SLEEPER, 0)]


def test_an_exo_soldier_toughens_him_and_brings_another_boost():
    game = fight().encounters("Hydra Exo-Soldier", TWO_ICONS).activate("pass")
    assert (game.me.damage, game.villain.statuses) == (2, [TOUGH])


def test_the_luger_arrives_as_a_boost_and_pierces_at_range():
    game = fight("black-panther").where("me", statuses=[TOUGH]).encounters("Red Skull's Luger").activate("pass")
    assert (game.me.damage, game.villain.damage) == (1, 0)


@pytest.mark.parametrize(("name", "damage"), [("Red Skull's Luger", 0), ("Red Skull's Right Hook", 1)])
def test_one_of_each_resource_disarms_him(name, damage):
    game = fight().holding(ENERGY, MENTAL, PHYSICAL).reveal(name)
    assert game.go(game.me, game.villain, name).discards(None) == [name] and game.me.damage == damage


def test_one_master_strategist_at_a_time_gives_a_boost_per_side_scheme():
    game = fight().having(STRATEGIST, STRATEGIST, CAMPS, CENSOR).encounters(*[ONE_ICON] * 3, BLANK, TWO_ICONS)
    assert (game.activate("pass").me.damage, len(game.all(STRATEGIST))) == (2 + 3, 1)
    assert fight().reveal(STRATEGIST).the(STRATEGIST).host is not None


def test_twisted_reality_deals_the_first_player_a_card_when_its_scheme_falls():
    game = fight(*TWO)
    scheme = game.put("Hydra Reinforcements", threat=1)
    game.reveal("Twisted Reality", game.mate, scheme)
    assert (game.main.threat, [len(side.dealt) for side in game.state.players]) == (1, [0, 1])


def test_bitter_rival_exhausts_a_character_per_side_scheme_or_one_as_a_boost():
    game = fight().having(CAMPS, CENSOR, "Hulk", "Maria Hill").reveal("Bitter Rival", "Hulk", "Maria Hill", "done")
    assert [one.exhausted for one in (game.me, game.the("Hulk"), game.the("Maria Hill"))] == [False, True, True]
    assert not fight().reveal("Bitter Rival").me.exhausted
    assert fight().encounters("Bitter Rival").activate("pass").me.exhausted


def test_spreading_lies():
    game = fight().having(CAMPS).reveal("Spreading Lies")
    assert (game.main.threat, game.the(CAMPS).threat) == (2, 5)
    assert fight().encounters("Spreading Lies").activate("pass").villain.statuses == [TOUGH]


def test_infinite_power():
    game = fight(stage=2).reveal("Infinite Power", "pass")
    assert (game.villain.statuses, game.me.damage) == ([TOUGH], 1)
    assert fight().alter_ego().reveal("Infinite Power").main.threat == 2


def test_prison_camps_free_an_ally_who_can_enter_play():
    game = fight(threat=1).having("Hulk").deck("Hulk", "Tigra").discarded("Daredevil")
    thwarted(game, CAMPS)
    assert not game.offers("Hulk") and game.offers("Daredevil")
    assert in_play(game.go("Tigra"), Kind.ALLY) == ["Hulk", "Tigra"]


def test_censor_the_past_returns_up_to_3_discards_each():
    game = fight(*TWO).discarded(ENERGY, MENTAL, PHYSICAL, "Hulk").discarded(ENERGY, seat=1)
    thwarted(game, CENSOR, ENERGY, MENTAL, PHYSICAL, "done", "pass")
    assert (game.discards(), game.discards(1)) == (["Hulk"], [ENERGY])


def test_hydra_reinforcements_discard_a_minion_that_is_not_elite():
    game = thwarted(fight().having("Titania", "Hydra Soldier"), "Hydra Reinforcements")
    assert (minions(game), game.state.players[0].dealt) == ([("Titania", 0)], [])


def test_mass_chaos_gains_each_players_types_of_resource():
    game = fight(*TWO).deck(ENERGY, ENERGY, MENTAL, "The Power of Justice", ENERGY, PHYSICAL).reveal("Mass Chaos")
    assert game.the("Mass Chaos").threat == 3 + 1


def test_mass_chaos_with_no_threat_is_defeated():
    game = fight().deck(only=True).reveal("Mass Chaos")
    assert names(game, game.state.decks[DECK].discard) == ["Mass Chaos"]
