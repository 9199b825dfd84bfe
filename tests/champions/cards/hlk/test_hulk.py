"""Hulk (18 hit points, THW 0, ATK 3, DEF 3), his obligation and Abomination."""

import pytest

from tabletop.games.champions.terms import Stage
from tests.champions.positions import CASH, FILLER, STUNNED, Fight

LIMITLESS, MIXED = ("Limitless Strength",), ("Strength", "Genius")
"""Three resources that are all physical, and three that are not."""
CLASH = "Clash Of The Titans"


def hulk(*mates, **options):
    return Fight("hulk", *mates, **options)


def test_hulk_discards_his_hand_when_his_own_turn_ends_and_bruce_does_not():
    game = hulk("spider-man").holding("Genius", "Energy").turn("pass")
    assert (game.hand(), game.discards()) == ([], ["Genius", "Energy"])
    assert hulk("spider-man").alter_ego().holding("Genius").turn("pass").hand() == ["Genius"]
    assert hulk("spider-man").holding("Genius").begin(Stage.TURN, [1, 0]).go("pass").hand() == ["Genius"]


def test_bruce_banner_draws_and_discards_once_a_round():
    game = hulk().alter_ego().holding("Genius").turn("Bruce Banner", "Genius")
    assert (game.hand(), game.discards()) == ([FILLER], ["Genius"]) and not game.offers("Bruce Banner")


def test_mc_134_crushing_blow_is_paid_in_physical_and_deals_his_atk():
    game = hulk().having("Boundless Rage").holding("Crushing Blow", "Strength").turn("Crushing Blow")
    assert game.villain.damage == 4
    assert hulk().holding("Crushing Blow", "Genius").turn().rule_against("Crushing Blow") == "MC-12"


def test_mc_134_case_6_his_cards_can_be_played_at_cost_0_and_are_not_then_paid_in_physical():
    assert (
        hulk().having("Helicarrier").holding("Crushing Blow").turn("Helicarrier", "Crushing Blow").villain.damage == 3
    )
    game = hulk("spider-man").having("Helicarrier").holding("Unstoppable Force").where("me", exhausted=True)
    game.turn("Helicarrier", game.me).state.lasting *= 2
    game.turn("Unstoppable Force")
    assert (game.me.exhausted, game.hand(), game.discards()) == (False, [], ["Unstoppable Force"])


@pytest.mark.parametrize(("payment", "spilled"), [(LIMITLESS, 11), (MIXED, 0)])
def test_hulk_smash(payment, spilled):
    game = hulk().having("Hydra Bomber").holding("Hulk Smash", *payment)
    game.turn(game.me, "Hydra Bomber", "Hulk Smash")
    assert (game.all("Hydra Bomber"), game.villain.damage) == ([], spilled)


def test_hulk_smash_is_only_for_a_basic_attack():
    assert hulk().holding("Hulk Smash", "Crushing Blow", *CASH, *CASH).turn("Crushing Blow").asked == (0, "turn")


@pytest.mark.parametrize(("payment", "left"), [(LIMITLESS, 1), (MIXED, 3), (("Vibranium", "Strength"), 1)])
def test_sub_orbital_leap(payment, left):
    assert hulk(threat=6).holding("Sub-Orbital Leap", *payment).turn("Sub-Orbital Leap").main.threat == left


def test_thunderclap_is_no_attack_and_reaches_3_enemies():
    game = hulk().having("Hydra Mercenary", "Sandman", "Vulture").holding("Thunderclap", *CASH)
    game.the("Sandman").statuses.clear()
    game.turn("Thunderclap", "Rhino", "Sandman", "Vulture", "done")
    assert [game.the(name).damage for name in ("Rhino", "Sandman", "Vulture", "Hydra Mercenary")] == [3, 3, 3, 0]


@pytest.mark.parametrize(("payment", "hand"), [("Strength", [FILLER]), ("Genius", [])])
def test_unstoppable_force(payment, hand):
    game = hulk().holding("Unstoppable Force", payment).where("me", exhausted=True).turn("Unstoppable Force")
    assert (game.me.exhausted, game.hand()) == (False, hand)


def test_mc_15_a_ready_hulk_may_play_unstoppable_force_for_the_card_and_must_then_pay_in_physical():
    game = hulk().holding("Unstoppable Force", "Genius", *CASH).turn().do("Unstoppable Force")
    assert game.rule_against("Genius") == "MC-12"
    assert game.go("pay").hand() == ["Genius", "Strength", FILLER]
    assert hulk().holding("Unstoppable Force", "Genius").turn().rule_against("Unstoppable Force") == "MC-15"


def test_mc_134_unstoppable_force_at_cost_0_does_nothing_for_a_ready_hulk():
    game = hulk("spider-man").having("Helicarrier").holding("Unstoppable Force", "Strength")
    game.turn("Helicarrier", game.me).state.lasting *= 2
    assert not game.turn().offers("Unstoppable Force")


def test_what_pays_only_in_the_other_form_is_refused_for_that_reason():
    game = hulk().alter_ego().holding(*LIMITLESS, "Brawn", "Genius", *CASH).turn().do("Brawn")
    assert game.why_not(game.state.players[0].hand[0]) == ("That needs you in hero form", "MC-15")
    game = hulk().having("Banner's Laboratory").holding("Brawn", "Genius", *CASH).turn().do("Brawn")
    assert game.rule_against(game.the("Banner's Laboratory")) == "MC-15"


def test_limitless_strength_is_spent_only_in_hero_form():
    assert hulk().holding("Brawn", *LIMITLESS).turn("Brawn").all("Brawn")
    assert hulk().alter_ego().holding("Brawn", *LIMITLESS).turn().rule_against("Brawn") == "MC-12"


def test_banners_laboratory():
    game = hulk().alter_ego().having("Banner's Laboratory").holding("Resourceful").turn("Resourceful")
    assert game.stat(game.me, "recover") == 6 and game.the("Banner's Laboratory").exhausted
    assert not hulk().having("Banner's Laboratory").holding("Resourceful").turn().offers("Resourceful")


def test_boundless_rage_is_for_a_hero_until_he_changes_form():
    assert hulk().alter_ego().holding("Boundless Rage", "Genius").turn().rule_against("Boundless Rage") == "MC-15"
    game = hulk().holding("Boundless Rage", "Genius").turn("Boundless Rage")
    assert game.stat(game.me, "attack") == 4 and game.go("flip").discards() == ["Genius", "Boundless Rage"]


def test_immovable_object():
    game = hulk().having("Immovable Object").activate("pass")
    assert (game.left(game.me), game.villain.damage) == (22 - 2, 1)
    assert (game.alter_ego().stat(game.me, "hit_points"), game.stat(game.me, "retaliate")) == (22, 0)


def test_mc_132_inner_demons_goes_to_hulks_player_and_changes_his_form():
    game = hulk("spider-man").holding("Genius", "Energy", "Strength")
    game.reveal("Inner Demons", "Genius", "Energy", "done", seat=1)
    assert (game.me.face, game.me.exhausted, game.hand()) == ("10001b", False, ["Strength"])
    game = hulk().alter_ego().holding("Genius").reveal("Inner Demons")
    assert (game.me.face, game.me.exhausted, game.hand()) == ("10001a", True, ["Genius"])
    assert game.discards(None) == ["Inner Demons"]


@pytest.mark.parametrize(("top", "more"), [("Strength", 2), ("Genius", 0), ("Vibranium", 0)])
def test_abomination(top, more):
    game = hulk().having("Abomination").where("villain", statuses=[STUNNED]).deck(top).activate("pass")
    assert (game.me.damage, game.discards()) == (3 + more, [top])


def test_total_destruction_keeps_its_threat_while_abomination_is_in_play():
    game = hulk().having("Total Destruction", "Abomination").holding("To the Rescue!", "Genius")
    assert not game.turn().offers("To the Rescue!")
    game = hulk().having("Total Destruction").holding("To the Rescue!", "Genius").turn("To the Rescue!")
    assert game.discards(None) == ["Total Destruction"]


def test_mc_120_clash_of_the_titans_can_attack_an_ally_whose_player_may_defend_it():
    def clash():
        return hulk("spider-man").alter_ego().having("Abomination").having("Sentry", seat=1).deck("Genius", seat=1)

    game = clash().reveal(CLASH)
    assert game.asked == (1, "defend")
    assert (game.go("pass").the("Sentry").damage, game.discards(1), game.surges) == (3, ["Genius"], 0)
    game = clash().reveal(CLASH, "Spider-Man")
    assert (game.the("Sentry").damage, game.mate.exhausted) == (0, True)


def test_the_first_player_settles_the_ties_of_clash_of_the_titans():
    game = hulk("spider-man").having("Abomination", "Vulture", "Sentry").reveal(CLASH, seat=1)
    assert game.asked == (0, "pick") == game.go("Vulture").asked
    assert (game.go("Sentry", "pass", "pass").the("Sentry").damage, game.discards()) == (3, [])


def test_clash_of_the_titans_surges_if_no_attack_is_made():
    assert (
        hulk().alter_ego().reveal(CLASH).surges == 1 == hulk().where("villain", statuses=[STUNNED]).reveal(CLASH).surges
    )
