"""Four villains at once (MC-144 to MC-146)."""

import pytest

from tabletop.games.champions.printed import Kind
from tabletop.games.champions.rules.rounds import deal_encounters
from tabletop.games.champions.rules.scenario import SCENARIOS
from tabletop.games.champions.terms import Stage
from tests.champions.cards.twc.crew import PILEDRIVER, THUNDERBALL, Crew
from tests.champions.positions import CASH, started


def finishing(game, villain, *steps):
    villain.damage = game.left(villain) - 1
    return game.turn(game.me, villain, *steps)


@pytest.mark.parametrize(
    ("options", "versions"),
    [
        ({}, "AAAA"),
        ({"mode": "expert"}, "BBBB"),
        ({"crew": "abba"}, "ABBA"),
        ({"crew": "extreme", "mode": "expert"}, "AAAA"),
    ],
)
def test_mc_144_four_villains_four_schemes_and_four_decks_of_15_and_nothing_else(options, versions):
    state = started("spider-man", "she-hulk", villain="wrecking-crew", modular="bomb-scare", **options)
    assert "".join(one.printed.stage for one in state.all((Kind.VILLAIN,))) == versions
    assert [one.threat for one in state.all((Kind.SIDE_SCHEME,))] == [6, 5, 3, 4]
    sets = {name: [state.printed(id).set for id in deck.cards] for name, deck in state.decks.items()}
    assert sets == {name: [name] * 15 for name in ("wrecker", "thunderball", "piledriver", "bulldozer")}
    assert (state.villain(0).printed.set, state.active_deck, state.players[0].nemesis) == ("wrecker", "wrecker", [])


def test_the_crew_option_changes_no_other_scenario():
    assert started(crew="extreme").villain(0).printed.stage == "I"


def test_mc_144_in_the_extreme_mode_b_follows_a_and_the_scheme_stays():
    game = Crew(crew="extreme")
    finishing(game, game.wrecker)
    assert (game.active.face, game.left(game.wrecker), game.threats[0]) == ("07003", 18, 6)
    last = Crew(crew="extreme").without(1, 2, 3)
    assert finishing(last, last.wrecker).state.outcome is None
    last = Crew(crew="extreme", stage=2).without(1, 2, 3)
    assert finishing(last, last.wrecker).state.outcome.winners == (0,)


def test_mc_144_the_players_win_when_the_last_is_gone():
    game = Crew().without(1, 2)
    assert not SCENARIOS["wrecking-crew"].is_last_villain(game.state, game.wrecker)
    assert finishing(game, game.wrecker).state.outcome is None
    game = Crew().without(1, 2, 3)
    assert finishing(game, game.wrecker).state.outcome.winners == (0,)


def test_each_round_brings_1_threat_whatever_the_players_and_the_fullest_scheme_leads():
    game = Crew("captain-marvel", "iron-man", threats=(1, 2, 5, 0)).begin(Stage.THREAT)
    assert (game.main.threat, game.threats, game.attackers) == (1, [2, 3, 6, 1], ["Piledriver"])
    assert game.view().threshold == 12


def test_mc_146_the_first_player_settles_a_tie_for_the_lead():
    game = Crew("captain-marvel", "iron-man", threats=(1, 5, 5, 0))
    game.state.first = 1
    game.begin(Stage.THREAT)
    assert (game.asked, len(game.options)) == ((1, "pick"), 2)
    assert game.go(game.thunderball).attackers == ["Thunderball"]


def test_a_scheme_that_is_set_off_drops_before_the_lead_is_decided():
    game = Crew(threats=(9, 5, 3, 4)).begin(Stage.THREAT)
    assert (game.threats, game.active, game.me.damage) == ([3, 6, 4, 5], game.thunderball, 2)


def test_mc_145_case_2_the_active_villain_is_checked_anew_for_each_player():
    game = Crew("captain-marvel", "iron-man").encounters("Buddy System").begin(Stage.ACTIVATE).go("Captain Marvel")
    assert (game.me.damage, game.attackers) == (2 - 1, ["Wrecker", "Piledriver"])
    assert game.named(game.state.decks["wrecker"].discard) == ["Buddy System"]


def test_mc_145_case_3_guard_shields_all_four_and_the_villain_is_the_active_one():
    game = Crew().having("Corrupt Prison Guard")
    game.turn(game.me)
    assert [game.rule_against(villain) for villain in game.crew] == ["MC-28"] * 4
    game = Crew("black-panther").having("Corrupt Prison Guard", "Energy Daggers").holding("Wakanda Forever!", *CASH)
    game.turn("Wakanda Forever!")
    assert [villain.damage for villain in game.crew] == [2, 0, 0, 0]


def test_mc_145_cards_come_from_the_active_deck_and_go_to_their_own_pile():
    game = Crew(active=THUNDERBALL).atop("thunderball", "07027").reveal("07045")
    piles = {name: game.named(deck.discard) for name, deck in game.state.decks.items() if deck.discard}
    assert piles == {"thunderball": ["Energy Projectiles"], "piledriver": ["Uncanny Resilience"]}


def test_mc_145_any_deck_that_runs_out_is_reshuffled_at_a_price():
    game = Crew(active=PILEDRIVER).encounters("07044", only=True).discarded("07042", "07043", seat=None)
    game.activate()
    assert (game.state.acceleration, len(game.state.encounter_deck)) == (1, 2)


@pytest.mark.parametrize(
    ("fallen", "left"), [((), [1, 13, 13, 13]), ((1, 2), [1, 15, 15, 9]), ((1, 2, 3), [1, 13, 13, 13])]
)
def test_mc_17_a_deck_too_small_for_the_round_keeps_its_last_card_and_the_others_deal_the_rest(fallen, left):
    game = Crew("captain-marvel", "iron-man", "spider-man", "she-hulk", heroic=4).without(*fallen)
    state = game.state
    for name, deck in state.decks.items():
        state.removed += deck.cards
        deck.cards.clear()
        game.atop(name, *["07008"] * 15)
    with pytest.raises(StopIteration):
        deal_encounters(state).send(None)
    assert ([len(side.dealt) for side in state.players], state.outcome, state.acceleration) == ([5] * 4, None, 0)
    assert [len(deck.cards) for deck in state.decks.values()] == left


def test_mc_17_the_last_card_of_a_deck_with_no_discards_is_no_boost_either():
    game = Crew().without(1, 3).encounters("07008", only=True).atop("piledriver", "Pummel").activate("Captain Marvel")
    assert (game.state.outcome, game.me.damage) == (None, 2 + 2 - 1)


@pytest.mark.parametrize(
    ("active", "threats"), [(0, [8, 5, 3, 4]), (1, [6, 8, 3, 4]), (2, [6, 5, 5, 4]), (3, [6, 5, 3, 5])]
)
def test_mc_146_a_villain_schemes_on_his_own_scheme_and_a_minion_on_the_main_one(active, threats):
    game = Crew(active=active).alter_ego().having("Escaped Convict").activate()
    assert (game.threats, game.main.threat) == (threats, 1)


@pytest.mark.parametrize("place", range(4))
def test_mc_146_a_villains_scheme_stays_at_0_threat(place):
    game = Crew(threats=(2, 2, 2, 2))
    game.turn(game.me, scheme := game.schemes[place])
    assert (scheme.threat, game.state.has(scheme)) == (0, True)


def test_mc_146_a_villain_takes_only_his_scheme_with_him_and_the_fullest_takes_over():
    game = Crew(threats=(6, 2, 3, 4)).having("Escaped Convict")
    finishing(game, game.wrecker)
    assert game.named(game.state.removed) == ["Day of Reckoning", "Wrecker"]
    assert (game.active, game.state.active_deck, len(game.all("Escaped Convict"))) == (game.bulldozer, "bulldozer", 1)


def test_mc_146_the_first_player_settles_who_takes_over():
    game = Crew(threats=(6, 4, 3, 4))
    assert finishing(game, game.wrecker, game.thunderball).active is game.thunderball


def test_mc_146_the_fall_of_another_leaves_the_active_villain():
    game = Crew(threats=(1, 5, 3, 4))
    assert finishing(game, game.bulldozer).active is game.wrecker


@pytest.mark.parametrize(("falling", "winners"), [(3, None), (4, (0,))])
def test_several_can_fall_to_one_blow(falling, winners):
    game = Crew("she-hulk", threats=(6, 5, 5, 1)).holding("Ground Stomp", *CASH)
    for villain in game.crew[:falling]:
        villain.damage = game.left(villain) - 1
    outcome = game.turn("Ground Stomp").state.outcome
    assert (outcome and outcome.winners, game.active) == (winners, game.bulldozer)


def test_mc_145_what_answers_the_villains_attack_answers_one_who_is_not_active():
    assert Crew("spider-man").reveal("Get Wrecked!").asked == (0, "offer")
