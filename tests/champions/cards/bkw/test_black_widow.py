"""The Black Widow pack. She has 9 hit points, THW 2, ATK 2 and DEF 2."""

import pytest

from tabletop.engine.decks import Deck
from tabletop.engine.text import verbatim
from tabletop.games.champions.cards.collection import COLLECTION
from tests.champions.positions import CASH, CONFUSED, FILLER, STUNNED, Fight, solo

WIDOW, THE_ALLY = "08001a", "01075"


def widow(*mates, **options):
    return Fight("black-widow", *mates, **options)


def test_widowmaker_follows_her_own_preparations():
    assert widow().having("Grappling Hook").reveal("Advance", "Grappling Hook", WIDOW).villain.damage == 1
    game = widow("iron-man").having("Defensive Stance", seat=1).reveal("Shocker", "Defensive Stance", seat=1)
    assert game.decision.kind == "turn" and game.mate.damage == 0


def test_a_preparation_that_a_stun_replaces_is_not_resolved():
    game = widow().having("Widow's Bite").where("me", statuses=[STUNNED]).reveal("Hydra Mercenary", "Widow's Bite")
    assert (game.asked, game.me.statuses, game.the("Hydra Mercenary").damage) == ((0, "turn"), [], 0)


def test_natasha_draws_for_one_preparation_a_phase():
    game = widow().alter_ego().having("Quincarrier", "Black Widow's Gauntlet").holding("Spycraft", "Espionage")
    game.turn("Spycraft", "08001b", "Espionage")
    assert (game.asked, game.hand()) == ((0, "turn"), [FILLER])


def test_winter_soldier_costs_one_less_for_each_preparation():
    assert widow().having("Spycraft", "Espionage").holding("Winter Soldier", "Genius").turn().offers("Winter Soldier")
    game = widow().having("Spycraft", "Synth-Suit").holding("Winter Soldier", "Genius").turn()
    assert game.rule_against("Winter Soldier") == "MC-12"


def test_covert_ops_works_for_an_alter_ego_too():
    game = widow(threat=5).alter_ego().holding("Covert Ops", *CASH).turn("Covert Ops")
    assert (game.main.threat, game.villain.statuses) == (1, [CONFUSED])


def test_dance_of_death_clears_a_guard_and_goes_on_to_the_villain():
    game = widow().having("Hydra Mercenary").holding("Dance of Death", *CASH).turn("Dance of Death")
    assert (game.all("Hydra Mercenary"), game.villain.damage) == ([], 3)


def test_dance_of_death_on_a_lone_enemy_is_previewed_whole():
    assert "6 damage" in widow().holding("Dance of Death", *CASH).turn().do("Dance of Death").preview()


def test_mc_118_a_stun_stops_only_the_first_attack_of_dance_of_death():
    game = widow().where("me", statuses=[STUNNED]).holding("Dance of Death", *CASH).turn("Dance of Death")
    assert (game.villain.damage, game.me.statuses) == (5, [])


def test_mc_118_each_attack_of_dance_of_death_meets_retaliate():
    game = widow().having("Whiplash").holding("Dance of Death", *CASH).turn("Dance of Death", "Whiplash", "Whiplash")
    assert (game.go("Rhino").me.damage, game.the("Whiplash").damage, game.villain.damage) == (2, 3, 3)


def test_safe_house():
    game = widow().alter_ego().having("Safe House #29").discarded("Synth-Suit", "Spycraft").turn("Safe House #29")
    assert game.hand() == ["Spycraft"] and game.the("Safe House #29").exhausted
    assert not widow().having("Safe House #29").discarded("Spycraft").turn().offers("Safe House #29")


def test_attacrobatics_turns_the_icons_on_the_villain():
    game = widow().having("Attacrobatics").encounters("Charge").activate("pass", "Attacrobatics", "pass")
    assert (game.me.damage, game.villain.damage, game.discards()) == (2, 2, ["Attacrobatics"])


def test_attacrobatics_behind_a_guard_only_cancels():
    game = widow().having("Attacrobatics", "Hydra Mercenary").encounters("Charge")
    game.activate("pass", "Attacrobatics", "pass")
    assert (game.me.damage, game.villain.damage) == (2, 0)


def test_mc_122_a_star_is_no_icon_to_cancel():
    game = widow().having("Attacrobatics").encounters("08026").activate("pass")
    assert game.asked == (0, "turn") and game.all("Attacrobatics")


def test_mc_134_the_gauntlet_pays_only_for_a_preparation():
    game = widow().having("Black Widow's Gauntlet").holding("Spycraft").turn("Spycraft")
    assert game.the("Black Widow's Gauntlet").exhausted
    game = widow().having("Black Widow's Gauntlet").holding("Safe House #29").turn()
    assert game.rule_against("Safe House #29") == "MC-12"


def test_grappling_hook_cancels_only_your_own_treachery():
    game = widow().having("Grappling Hook").reveal("Advance", "Grappling Hook", "pass")
    assert (game.main.threat, game.discards(None), game.discards()) == (0, ["Advance"], ["Grappling Hook"])
    assert widow().having("Grappling Hook").reveal("Sandman").asked == (0, "turn")
    assert widow("iron-man").having("Grappling Hook").reveal("Advance", seat=1).main.threat == 1


def test_synth_suit():
    game = widow().having("Synth-Suit", "Attacrobatics").encounters("Charge")
    game.activate(WIDOW, "Attacrobatics", WIDOW, "Synth-Suit")
    assert (game.stat(game.me, "defense"), game.me.exhausted, game.the("Synth-Suit").exhausted) == (3, False, True)


def test_widows_bite_meets_anyones_minion():
    game = widow("iron-man").having("Widow's Bite").reveal("Hydra Mercenary", "Widow's Bite", "pass", seat=1)
    assert (game.the("Hydra Mercenary").damage, game.the("Hydra Mercenary").statuses) == (2, [STUNNED])


def test_mc_127_her_deck_cannot_hold_the_ally_who_is_also_natasha():
    deck = Deck(verbatim("Mine"), {**COLLECTION.ready["black-widow"].cards, THE_ALLY: 1})
    assert any(problem.reason.id.endswith("matches-hero") for problem in COLLECTION.check(deck, {}, {}).problems)


@pytest.mark.parametrize("face", [WIDOW, "08001b"])
def test_mc_128_the_ally_cannot_join_her_but_can_be_spent(face):
    game = (
        Fight("iron-man", "black-widow").where("mate", face=face).holding(THE_ALLY, "Quake", "Genius", "Asgard").turn()
    )
    assert not game.offers(THE_ALLY)
    assert "Black Widow" in game.do("Quake", THE_ALLY, "Asgard", "pay").discards()


# Her obligation and Taskmaster


def test_burn_notice_takes_the_dearest_preparation_or_surges():
    game = widow().having("Target Acquired", "Grappling Hook", "Synth-Suit").reveal("Burn Notice", "stay")
    assert (game.discards(), game.surges) == (["Grappling Hook"], 0)
    assert widow().alter_ego().reveal("Burn Notice", "burned").surges == 1
    game = widow().reveal("Burn Notice", "flip", "settle")
    assert game.me.exhausted and game.discards(None) == []


def test_taskmaster_grows_with_his_players_upgrades():
    game = widow("iron-man").having("08026", "Synth-Suit", "Spycraft", "Quake").having("Espionage", seat=1)
    assert [game.stat(game.the("Taskmaster"), stat) for stat in ("attack", "scheme")] == [2, 2]


def test_mc_33_taskmaster_counts_the_upgrades_of_the_player_who_defends():
    game = widow("captain-marvel").having("08026").where("villain", statuses=[STUNNED]).where("me", exhausted=True)
    game.having("Resourceful", "Resourceful", "Resourceful", seat=1).activate("pass", game.mate)
    assert game.mate.damage == 3 - 1


def test_taskmaster_as_a_boost():
    assert widow().having("Synth-Suit", "Espionage").encounters("08026").activate("pass").me.damage == 2 + 2
    assert widow().alter_ego().having("Synth-Suit").encounters("08026").activate().main.threat == 1 + 1


def test_shadow_of_the_past_brings_taskmaster_and_killer_for_hire():
    game = widow("iron-man").reveal("Shadow of the Past")
    assert (game.the("Taskmaster").seat, game.the("Killer for Hire").threat, game.surges) == (0, 3 + 2, 0)


def test_mc_128_a_nemesis_who_matches_a_card_in_play_stays_aside():
    game = widow().having("08026").reveal("Shadow of the Past")
    assert game.named(game.state.players[0].nemesis) == ["Taskmaster"] and game.all("Killer for Hire")
    assert game.surges == 1


@pytest.mark.parametrize(("face", "damage", "threat"), [(WIDOW, 1, 0), ("08001b", 0, 1)])
def test_deadly_shot(face, damage, threat):
    game = widow().where("me", face=face).having("Synth-Suit").reveal("Deadly Shot")
    assert (game.discards(), game.me.damage, game.main.threat) == (["Synth-Suit"], damage, threat)


# The aspect and basic cards


def test_agent_coulson():
    game = solo().holding("Agent Coulson", *CASH).deck("Spycraft").discarded("Espionage")
    assert game.turn("Agent Coulson", "Agent Coulson", "Espionage").hand() == ["Espionage"]


def test_quake_answers_a_minions_scheme():
    game = solo().alter_ego().having("Quake", "Shocker").activate("Quake")
    assert (game.the("Shocker").damage, game.villain.damage, game.the("Quake").exhausted) == (2, 0, True)


@pytest.mark.parametrize(("top", "lokis", "threat"), [("Advance", [0], 5), ("Shocker", [], 3)])
def test_stealth_strike_removes_threat_unless_loki_comes_back(top, lokis, threat):
    game = solo(threat=5).having("Loki").encounters(top).holding("Stealth Strike", *CASH).turn("Stealth Strike", "Loki")
    assert ([loki.damage for loki in game.all("Loki")], game.main.threat) == (lokis, threat)


def test_stealth_strike_on_an_enemy_who_survives():
    game = solo(threat=5).holding("Stealth Strike", *CASH).turn("Stealth Strike")
    assert (game.villain.damage, game.main.threat) == (4, 5)


def test_counterintelligence_guards_only_the_main_scheme():
    game = solo().alter_ego().having("Counterintelligence").encounters("Loki").activate("Counterintelligence")
    assert game.main.threat == 1 + 3 - 3
    assert solo().having("Counterintelligence").reveal("Killer for Hire").asked == (0, "turn")


def test_spycraft_swaps_your_encounter_card():
    game = solo().having("Spycraft").encounters("Sandman").reveal("Shocker", "Spycraft")
    assert (game.discards(None), game.me.damage) == (["Shocker"], 0) and game.all("Sandman")


@pytest.mark.parametrize("name", ["Spycraft", "Espionage"])
def test_some_cards_need_a_spy(name):
    assert solo().holding(name, "Genius").turn().rule_against(name) == "MC-135"
    assert solo().having("Agent Coulson").holding(name, "Genius").turn().offers(name)


def test_quincarrier_needs_an_avenger_only_to_be_played():
    assert widow().alter_ego().holding("Quincarrier", *CASH).turn().rule_against("Quincarrier") == "MC-135"
    assert widow().holding("Quincarrier", *CASH).turn().offers("Quincarrier")
    game = widow().alter_ego().having("Quincarrier").holding("Safe House #29").turn("Safe House #29")
    assert game.the("Quincarrier").exhausted


def test_target_acquired_cancels_the_star_and_leaves_the_icons():
    game = solo().having("Target Acquired").encounters("Frost Giant").activate("pass", "Target Acquired")
    assert (game.me.damage, game.me.statuses) == (3, [])
    assert solo().having("Target Acquired").encounters("Charge").activate("pass").asked == (0, "turn")


@pytest.mark.parametrize(
    "name", ["Counterintelligence", "Target Acquired", "Counterattack", "Rapid Response", "Defensive Stance"]
)
def test_a_player_has_only_one_of_these(name):
    assert solo().having(name).holding(name, "Genius").turn().rule_against(name) == "MC-41"


def test_counterattack_returns_what_an_attack_did():
    game = solo().having("Counterattack").encounters("Charge").activate("Captain Marvel", "Counterattack")
    assert (game.me.damage, game.villain.damage) == (3, 3)
    assert solo().having("Counterattack").reveal("Shocker").asked == (0, "turn")


def test_rapid_response_brings_the_ally_back_ready_and_hurt():
    game = solo().having("Rapid Response", "Quake").activate("Quake", "Rapid Response")
    assert (game.the("Quake").damage, game.the("Quake").exhausted, game.discards()) == (1, False, ["Rapid Response"])


def test_defensive_stance():
    assert solo().having("Defensive Stance").encounters("Charge").activate("pass", "Defensive Stance").me.damage == 1


def test_espionage_draws_two_and_the_card_still_surges():
    game = solo().having("Espionage").encounters("Sandman").reveal("Weapons Runner", "Espionage")
    assert game.hand() == [FILLER] * 2 and game.all("Sandman")
