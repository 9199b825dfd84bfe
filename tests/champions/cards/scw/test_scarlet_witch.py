"""Scarlet Witch has 10 hit points, THW 2, ATK 1 and DEF 2."""

import pytest

from tabletop.games.champions.rules import boosts
from tests.champions.cards.toafk.apart import IMMORTUS, IRON_LAD, Apart
from tests.champions.positions import BLANK, CASH, CONFUSED, FILLER, KEYS, STUNNED, TOUGH, Fight, solo, started
from tests.scenario import say

HER, WANDA, PIETRO, CREST = "15001a", "15001b", "15002", "Scarlet Witch's Crest"
NO_ICON, ONE_ICON, TWO_ICONS, THREE_ICONS = BLANK, "Sniper Shot", "Charge", "The Viper"


def witch(*mates, **options):
    return Fight("scarlet-witch", *mates, **options)


def test_mc_122_chaos_control_counts_another_card_and_then_the_crest_changes_the_count():
    game = witch().having(CREST).encounters(THREE_ICONS, ONE_ICON).activate("pass")
    assert say(game.decision.prompt) == "The Viper counts as boost 3. Use Chaos Control?"
    assert say(game.go(HER).decision.prompt) == "The Viper counts as boost 1. Use Scarlet Witch's Crest?"
    assert game.go(CREST, "fewer-icons").me.damage == 2


def test_mc_122_icons_that_are_cancelled_are_not_counted():
    game = witch().having(CREST).holding("Preemptive Strike", "Haymaker").encounters(TWO_ICONS)
    assert game.activate("pass", "Preemptive Strike").asked == (0, "turn")


@pytest.mark.parametrize(("allies", "drawn"), [((), 2), ((PIETRO,), 3)])
def test_wanda_swaps_two_cards(allies, drawn):
    game = witch().alter_ego().having(*allies).holding("Genius", "Energy").turn(WANDA, "Genius", "Energy", "done")
    assert game.hand() == [FILLER] * drawn


def test_quicksilver_readies_once_a_phase():
    game = witch().having(PIETRO).turn(PIETRO, "Rhino", PIETRO, PIETRO, "Rhino")
    assert game.villain.damage == 4 and not game.offers(PIETRO)


@pytest.mark.parametrize(("card", "cost", "damage"), [("Speed", 4, 0), ("Uppercut", 3, 5)])
def test_chaos_magic_plays_a_card_for_nothing(card, cost, damage):
    game = witch().holding("Chaos Magic", card, "Genius", "Speed Cyclone", "Backflip").turn("Chaos Magic")
    assert (len(game.discards(None)), game.villain.damage) == (cost, damage)
    assert game.hand() == ["Genius", "Speed Cyclone", "Backflip"]


def test_hex_bolt_has_an_effect_for_each_card_in_the_players_order():
    game = witch(threat=3).holding("Hex Bolt", "Genius").encounters(NO_ICON, ONE_ICON, TWO_ICONS)
    game.turn("Hex Bolt", "pass", "pass", "pass")
    assert game.options == ["hit", "relieve", "draw"]
    game.go("draw", "relieve")
    assert (game.villain.damage, game.main.threat, game.hand()) == (2, 1, [FILLER])


def test_hex_bolt_gives_any_status_for_three_icons_or_more():
    game = witch().holding("Hex Bolt", "Genius").encounters(*[THREE_ICONS] * 3).turn("Hex Bolt", *["pass"] * 3)
    game.go("a-stun", "Rhino", "a-confusion", "Rhino", "a-tough", game.me)
    assert (game.villain.statuses, game.me.statuses) == ([STUNNED, CONFUSED], [TOUGH])


def test_case_14_hex_bolt_at_the_end_of_the_deck():
    game = witch().holding("Hex Bolt", "Genius").encounters(TWO_ICONS, TWO_ICONS, only=True).turn("Hex Bolt")
    assert (game.state.acceleration, len(game.state.encounter_deck), game.hand()) == (1, 2, [])
    game.go(HER)
    assert (game.discards(None), game.hand(), game.asked) == ([TWO_ICONS], [FILLER] * 2, (0, "turn"))


def test_molecular_decay_is_one_amount():
    game = witch().having(CREST).holding("Molecular Decay", *CASH).encounters(TWO_ICONS, THREE_ICONS)
    game.turn("Molecular Decay", "pass", CREST, "more-icons", "pass")
    assert game.villain.damage == 11 and sum("Rhino takes" in line for line in game.log()) == 1


def test_warp_reality_cancels_any_card_and_discards_for_its_icons():
    game = witch().holding("Warp Reality", "Haymaker").reveal(THREE_ICONS, "Warp Reality", "pass")
    assert (game.all(THREE_ICONS), game.discards(None)) == ([], [THREE_ICONS, *[BLANK] * 3])


def test_agatha_keeps_one_of_three_and_buries_the_rest_in_order():
    game = witch().alter_ego().having("Agatha Harkness").deck("Genius", "Energy", "Haymaker")
    game.turn("Agatha Harkness", "Energy", "Haymaker")
    assert (game.hand(), game.named(game.state.players[0].deck[:2])) == (["Energy"], ["Genius", "Haymaker"])


def test_magic_shield_covers_any_friend():
    game = witch("iron-man").having("Magic Shield").reveal("Sniper Shot", "Magic Shield", seat=1)
    assert (game.mate.damage, game.discards()) == (0, ["Magic Shield"])


def test_mc_132_she_has_two_obligations_which_count_stars():
    game = witch().encounters("Crossfire", TWO_ICONS, "Earthquake", BLANK, BLANK, "Crossfire")
    assert game.reveal("Slipping Sanity", "stay").main.threat == 2
    assert [card.face for card in started("scarlet-witch").cards].count("15023") == 2


def test_the_next_evolution_adds_an_icon_to_every_count_and_to_the_odds():
    game = solo().having("The Next Evolution").activate()
    assert set(game.view().unseen_boosts) == {1}
    assert game.go("pass").me.damage == 3
    game = solo().having("The Next Evolution").holding("Molecular Decay", *CASH).turn("Molecular Decay")
    assert game.villain.damage == 7


@pytest.mark.parametrize(("top", "dealt"), [(ONE_ICON, 1), (TWO_ICONS, 2)])
def test_luminous_may_deal_a_card(top, dealt):
    game = solo().having("Luminous").where("villain", statuses=[STUNNED]).encounters(top).activate("pass")
    assert (game.me.damage, len(game.all(BLANK))) == (2, dealt)


def test_magical_suspension_makes_cards_dearer_until_the_hero_exhausts():
    game = solo().holding("Haymaker", "Genius").reveal("Magical Suspension")
    assert game.rule_against("Haymaker") == "MC-12"
    assert game.go("Magical Suspension").offers("Haymaker") and game.me.exhausted


@pytest.mark.parametrize(("top", "threat"), [(ONE_ICON, 0), ("Bomb Scare", 2)])
def test_chaos_manipulation_brings_luminous(top, threat):
    game = solo().alter_ego().encounters(*[top] * 4, only=True).discarded("Luminous", seat=None)
    assert game.reveal("Chaos Manipulation").all("Luminous") and game.main.threat == threat


def test_the_alter_ego_can_be_rid_of_the_obligation():
    game = witch().reveal("Slipping Sanity", "flip", "settle")
    assert game.me.exhausted and "Slipping Sanity" in game.named(game.state.removed)


def test_the_next_evolution_adds_nothing_to_itself_as_a_boost_card():
    assert solo().encounters("The Next Evolution").activate("pass").me.damage == 4


def test_mc_122_the_table_shows_a_boost_card_as_it_is_counted():
    game = witch().having("The Next Evolution", CREST).encounters(THREE_ICONS, ONE_ICON).activate("pass")
    assert game.view().activation.icons == (4,) and game.go(HER).view().activation.icons == (2,)


def test_mc_154_the_next_evolution_stays_in_its_own_area():
    game = Apart(IMMORTUS, IRON_LAD).having("The Next Evolution", seat=1)
    assert [boosts.icons_on(game.state, KEYS[TWO_ICONS], seat) for seat in (0, 1)] == [2, 3]
