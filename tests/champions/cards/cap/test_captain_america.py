"""Captain America (11 hit points, THW 2, ATK 2, DEF 2), his obligation and his nemesis. Rhino has ATK 2."""

from unittest.mock import patch

import pytest

from tabletop.games.champions.printed import Keyword
from tabletop.games.champions.rules.abilities import KEYWORDS
from tabletop.games.champions.terms import Stage
from tests.champions.positions import CASH, CONFUSED, FILLER, KEYS, STUNNED, Fight

CAP, SHIELD, HELMET = "Captain America", "Captain America's Shield", "Captain America's Helmet"
SERUM = "Super-Soldier Serum"


def cap(*mates, **options):
    return Fight("captain-america", *mates, **options)


def test_mc_135_he_readies_once_a_round_and_changing_form_does_not_renew_it():
    game = cap().holding("Energy", "Genius").where("me", exhausted=True).turn(CAP, "Energy", "done")
    assert (game.me.exhausted, game.hand()) == (False, ["Genius"])
    assert game.go(CAP, "Rhino").villain.damage == 2 and not game.offers(CAP)
    game = cap().holding("Energy", "Genius", "Split Personality", *CASH).where("me", exhausted=True)
    game.turn(CAP, "Energy", "done", CAP, "Rhino", "flip", "Split Personality")
    assert (game.me.face, game.me.exhausted, game.offers(CAP)) == ("03001a", True, False)


@pytest.mark.parametrize("place", ["deck", "discarded"])
def test_steve_rogers_starts_with_the_shield(place):
    assert getattr(cap().alter_ego(), place)(SHIELD).begin(Stage.PREPARE).hand() == [SHIELD]


def test_only_the_first_ally_of_the_round_is_cheaper_whatever_form_played_it():
    game = cap().alter_ego().holding("Wonder Man", "Tigra", "Tac Team", *CASH, *CASH).turn()
    assert [game.find(card).cost for card in ("Wonder Man", "Tigra", "Tac Team")] == [1, 2, 3]
    assert game.go("Wonder Man").find("Tigra").cost == 3
    assert cap().holding("Wonder Man", "Tigra", *CASH, *CASH).turn("Wonder Man", "flip").find("Tigra").cost == 3


def test_the_first_ally_of_the_round_is_cheaper_whoever_plays_it():
    game = (
        cap("captain-marvel").alter_ego().holding("Tigra", *CASH).holding("Wonder Man", "Falcon", *CASH, *CASH, seat=1)
    )
    assert game.begin(Stage.TURN, [1, 0]).find("Wonder Man").cost == 1
    assert game.go("Wonder Man").find("Falcon").cost == 4
    assert game.go("pass").find("Tigra").cost == 3


def test_agent_13():
    assert cap(threat=3).holding("Agent 13", *CASH).turn("Agent 13", "Agent 13").main.threat == 1


def test_fearless_determination():
    game = cap().holding("Fearless Determination").turn("Fearless Determination")
    assert (game.stat(game.me, "thwart"), game.hand()) == (3, [FILLER])


@pytest.mark.parametrize(("payment", "statuses"), [("Strength", [STUNNED]), ("Energy", [])])
def test_heroic_strike(payment, statuses):
    villain = cap().holding("Heroic Strike", "Genius", payment).turn("Heroic Strike").villain
    assert (villain.damage, villain.statuses) == (6, statuses)


def test_heroic_strike_stuns_an_enemy_who_takes_no_damage():
    game = cap().holding("Heroic Strike", *CASH).having("Legions of Hydra", "Madame Hydra")
    madame = game.turn("Heroic Strike", "Madame Hydra").the("Madame Hydra")
    assert (madame.damage, madame.statuses) == (0, [STUNNED])


def test_shield_block_needs_a_ready_shield():
    game = cap().holding("Shield Block").having(SHIELD).activate("pass", "Shield Block")
    assert (game.me.damage, game.the(SHIELD).exhausted) == (0, True)
    game = cap().holding("Shield Block")
    game.put(SHIELD, exhausted=True)
    assert game.activate("pass").me.damage == 2


def test_mc_134_shield_toss_hits_as_many_enemies_as_cards_were_discarded():
    game = cap().holding("Shield Toss", "Energy", "Genius", "Strength").having(SHIELD, "Titania", "Shocker")
    game.turn("Shield Toss", "Energy", "Genius", "done", "Rhino")
    assert not game.offers("done")
    game.go("Titania", "done")
    assert [piece.damage for piece in (game.villain, game.the("Titania"), game.the("Shocker"))] == [4, 4, 0]
    assert game.hand() == ["Strength", SHIELD]


def test_shield_toss_needs_the_shield_in_play_and_a_card_and_cannot_pass_a_guard():
    assert not cap().holding("Shield Toss", SHIELD).turn().offers("Shield Toss")
    assert not cap().holding("Shield Toss").having(SHIELD).turn().offers("Shield Toss")
    game = cap().holding("Shield Toss", "Energy").having(SHIELD, "Hydra Mercenary")
    assert not game.turn("Shield Toss", "Energy", "done").offers("Rhino")


def test_mc_25_shield_toss_sheds_a_stun_where_there_is_no_enemy():
    game = Fight("captain-america", villain="kang").where("villain", damage=11, statuses=[]).having(SHIELD)
    game.holding("Shield Toss", "Energy").turn(CAP, game.villain).where("me", statuses=[STUNNED])
    game.turn("Shield Toss", "Energy", "done")
    assert (game.me.statuses, game.hand()) == ([], [SHIELD])


def test_steves_apartment():
    game = cap().alter_ego().where("me", damage=3).having("Steve's Apartment").turn("Steve's Apartment")
    assert (game.me.damage, game.hand(), game.the("Steve's Apartment").exhausted) == (2, [FILLER], True)


def test_the_helmet_leaves_him_one_hit_point():
    game = cap().where("me", damage=10).having(HELMET).activate("pass", HELMET)
    assert (game.left(game.me), game.discards(), game.state.outcome) == (1, [HELMET], None)


def test_the_helmet_does_not_save_steve():
    game = cap().alter_ego().where("me", damage=10).having(HELMET).encounters("Hit Squad").reveal("Hit Squad")
    assert game.state.outcome.winners == ()


def test_the_shield_defends_and_retaliates():
    game = cap().having(SHIELD).encounters("Hydra Bomber").activate(CAP)
    assert (game.me.damage, game.villain.damage) == (2 + 1 - 3, 1)


def test_mc_101_a_third_restricted_card_is_played_and_then_one_of_the_three_goes():
    """The Serum stands in for other restricted cards."""
    restricted = KEYWORDS[Keyword.RESTRICTED]
    with patch.dict(restricted, {KEYS[SERUM]: restricted[KEYS[SHIELD]]}):
        assert cap().holding(SHIELD).having(SERUM, HELMET).turn(SHIELD).asked == (0, "turn")
        game = cap().holding(SHIELD).having(SERUM, SERUM).turn(SHIELD)
        assert (game.decision.rule, len(game.options), game.offers(SHIELD)) == ("MC-101", 3, True)
        assert game.go(SERUM).discards() == [SERUM]


def test_the_serum_pays_one_physical_in_either_form():
    game = cap().alter_ego().holding(HELMET).having(SERUM).turn(HELMET)
    assert game.all(HELMET) and game.the(SERUM).exhausted
    game = cap().holding("Heroic Strike", "Genius").having(SERUM).turn("Heroic Strike")
    assert game.villain.statuses == [STUNNED]


def test_man_out_of_time():
    game = cap().holding("Energy", "Genius", "Strength", "Haymaker", "Tigra")
    game.reveal("Man Out of Time", "stay", "Energy", "Genius", "done")
    assert game.hand() == ["Strength", "Haymaker", "Tigra"] and "Man Out of Time" in game.discards(None)
    game = cap().holding(*CASH).reveal("Man Out of Time", "flip", "settle")
    assert (game.me.exhausted, game.named(game.state.removed), len(game.hand())) == (True, ["Man Out of Time"], 2)


def test_mc_42_half_of_one_card_is_no_way_out_for_a_ready_steve():
    game = cap().alter_ego().holding("Energy").reveal("Man Out of Time")
    assert game.named(game.state.removed) == ["Man Out of Time"]


def test_hit_squad():
    game = cap("captain-marvel").encounters("Baron Zemo", "Hydra Bomber").reveal("Hit Squad")
    assert (game.me.damage, game.mate.damage, game.the("Hit Squad").threat) == (2, 1, 6)


def test_baron_zemo_strikes_at_once_and_stops_only_his_players_identity_from_thwarting():
    assert cap().reveal("Baron Zemo", "pass").me.damage == 3
    game = cap("captain-marvel", threat=5).holding("For Justice!", *CASH).having("Baron Zemo", "Agent 13").turn()
    assert game.rule_against("For Justice!") == "MC-30"
    assert game.go(CAP).rule_against(game.main) == "MC-30"
    assert game.go("Rhino", "Agent 13", game.main).main.threat == 3
    assert game.go("pass", "Captain Marvel", game.main).main.threat == 1


def test_a_hero_who_cannot_thwart_cannot_try_to_shed_confusion():
    game = cap(threat=5).having("Baron Zemo").where("me", statuses=[CONFUSED]).turn(CAP)
    assert [option.verb for option in game.decision.options] == ["attack", "attack"]


def test_hail_hydra_attacks_and_then_reinforces_those_who_were_spared():
    game = cap("captain-marvel").alter_ego(1).having("Hydra Bomber").having("Hydra Mercenary", seat=1)
    game.discarded("03029", seat=None).reveal("Hail Hydra!", "pass")
    assert (game.me.damage, game.mate.damage, game.the("Hydra Soldier").seat) == (1, 0, 1)


def test_a_stunned_minion_makes_no_attack_for_hail_hydra():
    game = cap().encounters("03029")
    game.put("Hydra Bomber", statuses=[STUNNED])
    assert game.reveal("Hail Hydra!").the("Hydra Soldier").seat == 0


@pytest.mark.parametrize(("place", "left"), [(0, 1), (1, 0)])
def test_hail_hydra_finds_a_minion_in_the_deck_or_its_copy_in_the_discards(place, left):
    game = cap().encounters("03029").discarded("03029", seat=None).reveal("Hail Hydra!")
    game.go(game.options[place])
    assert game.all("Hydra Soldier") and game.discards(None).count("Hydra Soldier") == left
