"""The cards, the deal, the turn and summoning: DU-1 to DU-10, and DU-16."""

from collections import Counter

import pytest

from tabletop.games.duelo.cards.deck import DECK, PRINTED
from tabletop.games.duelo.rules.turn import deal_hand
from tests.duelo.duel import ANA, BEA, duel, new_duel


def test_du1_two_spanish_decks_with_their_jokers():
    cards = [PRINTED[card.face] for card in new_duel().state.cards]
    ranks = Counter(card.rank for card in cards)
    assert len(cards) == 100
    assert sum(card.is_number for card in cards) == 72
    assert ranks[10] + ranks[11] + ranks[12] == 24
    assert DECK.count("joker") == 4
    assert sum(card.is_special for card in cards) == 24 + 4 + 8


@pytest.mark.parametrize(
    ("face", "figures"), [("7-swords", (7, 4)), ("9-clubs", (9, 3)), ("2-coins", (2, 2)), ("5-cups", (5, 1))]
)
def test_du2_attack_is_the_number_and_defence_the_suit(face, figures):
    assert duel(anas=face).figures(face) == figures


def test_du3_a_player_loses_at_no_life():
    game = duel(anas="7-swords", life=(20, 7)).attack("7-swords").do("pass").fight()
    assert game.state.outcome.winners == (ANA,)
    assert game.decision is None


def test_du3_one_life_is_enough():
    game = duel(anas="7-swords", life=(20, 8)).attack("7-swords").do("pass").fight()
    assert game.life == (20, 1)
    assert game.state.outcome is None


def test_du3_conceding_even_in_the_middle_of_a_move():
    game = duel(ana="7-swords 2-swords").do("summon:7-swords")
    game.controller.move(BEA, "concede")
    assert game.state.outcome.winners == (ANA,)


def test_du3_an_agreed_draw_is_replayed():
    game = new_duel(match="cotos-3")
    starter = game.state.active
    game.controller.move(ANA, "draw")
    game.do("deal")
    assert (game.state.game, game.state.active, game.life) == (1, starter, (20, 20))
    assert [side.games for side in game.state.players] == [0, 0]


def test_du4_seven_cards_each_in_secret():
    game = new_duel()
    second = 1 - game.state.active
    assert len(game.hand(second)) == 7
    assert len(game.view(second).players[second].hand) == 7
    assert game.view(game.state.active).players[second].hand == ()
    assert [side.hand for side in game.view(None).players] == [(), ()]


def test_du4_there_is_no_hand_limit():
    game = duel("reinforce", ana="2-cups 3-cups 4-cups 5-cups 6-cups 7-cups 8-cups 9-cups 2-coins")
    assert len(game.pass_to("draw").hand(ANA)) == 9


def test_du4_of_two_identical_cards_the_one_that_the_opponent_knows_is_played():
    game = duel("reinforce", ana="11-cups 9-clubs 2-clubs", graveyard="9-clubs").do("play", "take")
    game.do(f"summon:9-clubs.{game.id('9-clubs')}", "pay:2-clubs")
    assert (game.hand(ANA), game.view(BEA).players[ANA].hand) == (["9-clubs"], ())


def test_du5_a_hand_with_no_number_card_is_shown_and_drawn_again():
    state = duel(top="10-cups 11-cups 12-cups joker 10-coins 11-coins 12-coins").state
    deal_hand(state, ANA)
    (shown,) = state.trace.events
    assert (shown.text.id, len(shown.text.values["cards"])) == ("duelo.log.mulligan", 7)
    assert (len(state.players[ANA].hand), len(state.draw_pile)) == (7, 93)
    assert any(state.printed(id).is_number for id in state.players[ANA].hand)


def test_du5_an_ace_is_a_number_card():
    state = duel(top="10-cups 11-cups 12-cups joker 10-coins 11-coins 1-coins").state
    deal_hand(state, ANA)
    assert not state.trace.events


def test_du6_the_graveyard_becomes_the_draw_pile():
    game = duel("reinforce", top="2-cups 3-cups", rest="graveyard").pass_to("draw")
    assert {"2-cups", "3-cups"} <= set(game.hand(BEA))
    assert (len(game.hand(BEA)), len(game.state.draw_pile), game.graveyard) == (7, 93, [])


def test_du6_with_both_empty_nothing_is_drawn():
    game = duel("reinforce", top="2-cups", rest="bea", active=BEA, word=BEA).pass_to("draw")
    assert game.hand(ANA) == ["2-cups"]


def test_du7_the_phases_come_in_order():
    game, stages = duel("draw", anas="7-swords", beas="2-cups 3-clubs 6-swords"), []
    for choice in [*["pass"] * 6, "attack", "done", "block:3-clubs", "block:6-swords", "block", "done", "pass", "pass"]:
        stages.append(game.do(choice).state.stage.phase)
    stages.append(game.do("kill", "done").state.stage)
    assert list(dict.fromkeys(stages)) == ["draw", "summon", "combat", "block", "damage", "reinforce"]
    assert game.do("pass", "pass").state.active == BEA


def test_du7_only_the_active_players_cards_untap():
    game = duel(anas="7-swords").attack("7-swords").do("pass").pass_to("draw", BEA)
    assert game.fighter("7-swords").tapped
    assert not game.pass_to("summon").pass_to("draw", ANA).fighter("7-swords").tapped


def test_du8_the_starter_draws_one_extra_card():
    game = new_duel()
    assert len(game.hand(game.state.active)) == 8


@pytest.mark.parametrize(("held", "after"), [("", 7), ("2-cups 3-cups", 7), ("2-cups 3-cups 4-cups 5-cups " * 2, 8)])
def test_du8_later_turns_draw_up_to_seven(held, after):
    assert len(duel("reinforce", bea=held).pass_to("draw").hand(BEA)) == after


@pytest.mark.parametrize("payment", ["2-swords", "12-swords", "7-swords"])
def test_du9_a_summon_discards_a_card_of_its_suit(payment):
    game = duel(ana=f"7-swords {payment} 3-cups").do("summon:7-swords", f"pay:{payment}")
    assert (game.line(ANA), game.graveyard, game.hand(ANA)) == (["7-swords"], [payment], ["3-cups"])


def test_du9_neither_another_suit_nor_a_joker_pays():
    game = duel(ana="7-swords 3-cups joker")
    assert not game.offers("summon")
    assert game.why_not(game.id("7-swords"))[1] == "DU-9"


def test_du9_one_summon_a_turn():
    game = duel(ana="7-swords 2-swords 3-cups 4-cups").do("summon:7-swords", "pay")
    assert not game.offers("summon")


def test_du9_the_summon_is_back_next_turn():
    game = duel(ana="7-swords 2-swords", bea="3-cups 4-cups").do("summon", "pay").pass_to("draw").pass_to("summon")
    assert game.offers("summon:3-cups")


def test_du9_a_card_pays_for_its_identical_card_when_the_opponent_knows_of_one():
    game = duel("reinforce", ana="11-cups 9-clubs", graveyard="9-clubs").do("play", "take")
    game.do(f"summon:9-clubs.{game.id('9-clubs')}", "pay")
    assert (game.hand(ANA), game.line(ANA), game.graveyard) == ([], ["9-clubs"], ["11-cups", "9-clubs"])


@pytest.mark.parametrize("line", ["anas", "beas"])
def test_du10_the_twin_of_either_players_card_pays_for_anything(line):
    game = duel(ana="9-clubs 3-cups 4-coins 5-coins", **{line: "3-cups"}).do("summon:9-clubs", "pay:3-cups")
    assert sorted(game.line(ANA) + game.line(BEA)) == ["3-cups", "9-clubs"]
    assert game.graveyard == ["3-cups"]
    assert not game.offers("summon")


def test_du10_a_twin_is_compared_as_printed():
    game = duel(ana="9-clubs joker 3-cups 3-coins", beas="3-cups").do("play:joker", "resuit", "suit:coins")
    game.do("summon:9-clubs")
    assert (game.offers("pay:3-cups"), game.offers("pay:3-coins")) == (True, False)


def test_du10_a_twin_does_not_pay_for_itself():
    assert not duel(ana="3-cups 4-coins", beas="3-cups").offers("summon:3-cups")


def test_du16_reinforce_summons_at_the_usual_cost():
    game = duel(ana="7-swords 2-swords").pass_to("reinforce").do("summon:7-swords", "pay:2-swords")
    assert (game.line(ANA), game.graveyard) == (["7-swords"], ["2-swords"])


def test_du16_not_after_a_summon():
    game = duel(ana="7-swords 2-swords 3-cups 4-cups").do("summon:7-swords", "pay").pass_to("reinforce")
    assert game.why_not(game.id("3-cups")) == ("You have already summoned this turn", "DU-16")
