"""The special cards: DU-17 to DU-24, and the house rule that frees their effects."""

import pytest

from tests.duelo.duel import ANA, BEA, FOUR_SUITS, duel
from tests.scenario import say


def test_du17_a_special_is_free_on_either_turn_and_ends_in_the_graveyard():
    game = duel("combat", bea="12-cups").do("pass", "play:12-cups")
    assert (game.life, game.graveyard, game.hand(BEA)) == ((20, 24), ["12-cups"], [])


def test_du17_it_needs_a_legal_target():
    game = duel(ana="10-cups")
    assert game.why_not(game.id("10-cups")) == ("The Jack of Cups needs a card in play to upgrade", "DU-17")


def test_du17_the_kings_graveyard_needs_four_suits():
    game = duel("reinforce", ana="12-cups", anas="2-cups 2-coins 2-swords", graveyard="3-cups")
    assert game.why_not(game.id("12-cups")) == ("The King needs all four suits in play, and lacks Clubs", "DU-17")


def test_du18_a_player_keeps_the_word_and_two_passes_move_on():
    game = duel("combat", ana="12-cups", bea="12-coins", anas="2-cups")
    seats = [game.do(choice).decision.seat for choice in ("play", "pass", "play", "pass")]
    assert (seats, game.state.stage) == ([ANA, BEA, BEA, ANA], "combat")
    assert game.do("pass").state.stage == "attackers"


def test_du18_the_defender_plays_combat_blocks_and_upgrades_in_one_sitting():
    game = duel(bea="12-cups 12-coins", anas="5-cups", beas="2-swords").attack("5-cups")
    for choice in ("play:12-cups", "block", "done", "play:12-coins", "boost:2-swords", "pass"):
        assert game.decision.seat == BEA
        game.do(choice)
    assert (game.life, game.figures("2-swords"), game.decision.seat) == ((20, 24), (4, 6), ANA)
    assert game.do("pass").state.stage == "reinforce"


def test_du18_the_defender_is_asked_again_if_the_attacker_upgrades():
    game = duel(ana="10-cups", anas="5-cups").attack("5-cups").do("pass", "pass", "play", "boost", "pass")
    assert (game.decision.seat, game.state.stage) == (BEA, "block")
    assert game.do("pass").life == (20, 13)


def test_jack_draw():
    game = duel("draw", ana="10-cups", top="2-cups 3-cups 4-cups").do("play")
    assert game.hand(ANA) == ["2-cups", "3-cups"]


@pytest.mark.parametrize("special", ["10-cups", "12-cups"])
def test_jack_and_king_upgrade_any_card(special):
    assert duel(ana=special, beas="5-clubs").do("play", "boost").figures("5-clubs") == (7, 5)


def test_jack_graveyard():
    game = duel("reinforce", ana="10-cups", graveyard="2-cups 3-coins 12-cups 4-cups").do("play")
    assert not game.offers("take:3-coins")
    assert not game.do("take:2-cups").offers("done")
    assert game.do("take:12-cups", "done").hand(ANA) == ["12-cups", "2-cups"]


def test_jack_combat():
    game = duel("combat", ana="10-cups", beas="2-cups 3-coins 4-cups 5-cups").do("play")
    assert not game.offers("seize:3-coins")
    assert game.do("seize:4-cups").offers("done")
    assert game.do("seize:5-cups").options == ["done"]
    assert game.do("done").attack("4-cups", "5-cups").do("pass").fight().life == (20, 11)


def test_knight_draw():
    game = duel("draw", ana="11-cups 2-cups", top="9-swords").do("play", "trade:2-cups")
    assert (game.hand(ANA), game.faces(game.state.draw_pile)[-1]) == (["9-swords"], "2-cups")
    assert game.log(BEA)[-1] == "Ana trades a card for the top of the draw pile."
    assert (game.view(ANA).top_of_draw_pile.face, game.view(BEA).top_of_draw_pile) == ("2-cups", None)


def test_knight_upgrade():
    assert duel(ana="11-cups", anas="9-cups").do("play", "swap").figures("9-cups") == (1, 9)


def test_knight_graveyard():
    game = duel("reinforce", ana="11-cups", graveyard="9-swords 2-cups").do("play", "take:9-swords")
    assert (game.hand(ANA), game.graveyard) == (["9-swords"], ["2-cups", "11-cups"])


def test_knight_combat():
    game = duel("combat", ana="11-cups", anas="2-cups", beas="9-swords").do("play", "give", "gain").pass_to("draw")
    assert (game.line(ANA), game.line(BEA)) == (["9-swords"], ["2-cups"])


def test_king_draw():
    game = duel("draw", ana="12-cups", top="2-cups 3-cups 4-cups 5-cups 6-cups").do("play")
    assert (len(game.options), game.view(BEA).looking) == (4, ())
    pile = game.do("keep:4-cups").faces(game.state.draw_pile)
    assert (game.hand(ANA), sorted(pile[:3]), pile[-1]) == (["4-cups"], ["2-cups", "3-cups", "5-cups"], "6-cups")
    assert game.log(BEA)[-1] == "Ana looks at 4 cards and keeps one."


def test_king_graveyard():
    game = duel("reinforce", ana="12-cups", graveyard="9-swords joker 3-cups", **FOUR_SUITS)
    assert game.do("play", "take:9-swords", "take:joker", "done").hand(ANA) == ["9-swords", "joker"]


def test_king_combat_can_go_above_twenty():
    assert duel("combat", ana="12-cups").do("play").life == (24, 20)


def test_joker_draw():
    game = duel("draw", ana="joker", top="2-cups joker 12-swords 3-swords", graveyard="4-coins")
    game.do("play", "suit:swords")
    assert (game.hand(ANA), game.graveyard) == (["12-swords"], ["joker", "2-cups", "4-coins", "joker"])
    assert [card.face for card in game.view(BEA).players[ANA].hand] == ["12-swords"]


@pytest.mark.parametrize("stage", ["summon", "combat"])
def test_joker_upgrade_and_combat(stage):
    assert duel(stage, ana="joker", beas="9-swords").do("play", "resuit", "suit:cups").figures("9-swords") == (9, 1)


def test_joker_graveyard():
    game = duel("reinforce", ana="joker", graveyard="9-swords 1-cups 11-coins").do("play")
    assert [option.partition(".")[0] for option in game.options] == ["take:1-cups", "take:11-coins"]
    assert game.do("take:1-cups").hand(ANA) == ["1-cups"]


def test_du19_a_knight_can_trade_away_an_identical_knight():
    game = duel("draw", ana="joker 11-cups", top="11-cups 9-swords").do("play:joker", "suit:cups")
    game.do(f"play:11-cups.{game.id('11-cups')}", "trade")
    assert (game.hand(ANA), game.view(ANA).top_of_draw_pile.face) == (["9-swords"], "11-cups")


def test_du6_a_joker_and_a_king_make_a_new_draw_pile_if_there_is_none():
    assert len(duel("draw", ana="joker", rest="graveyard").do("play", "suit:cups").hand(ANA)) == 1
    assert len(duel("draw", ana="12-cups", top="2-cups", rest="graveyard").do("play").options) == 4


def test_du19_a_joker_changes_a_suit_to_one_of_the_other_three():
    game = duel(ana="joker", beas="9-swords").do("play", "resuit")
    assert game.options == ["suit:coins", "suit:cups", "suit:clubs"]


@pytest.mark.parametrize("special", ["10-cups", "12-cups"])
def test_du19_take_two_is_neither_one_nor_three(special):
    game = duel("reinforce", ana=special, graveyard="3-cups 4-cups 5-cups", **FOUR_SUITS).do("play")
    assert not game.do("take").offers("done")
    assert game.do("take").options == ["done"]


def test_du19_a_jack_seizes_at_least_one_card():
    assert not duel("combat", ana="10-cups", beas="2-cups").do("play").offers("done")


def test_du20_take_takes_fewer_if_there_are_fewer_and_in_public():
    game = duel("reinforce", ana="10-cups", graveyard="2-cups 3-coins").do("play", "take", "done")
    assert game.log(BEA)[-1] == "Ana takes the 2 of Cups from the graveyard."


def test_du20_a_joker_that_runs_through_the_pile_finds_nothing():
    game = duel("draw", ana="joker", top="2-cups 3-cups", rest="graveyard").do("play", "suit:swords")
    assert (game.hand(ANA), game.state.draw_pile, len(game.graveyard)) == ([], [], 100)


def test_du20_cards_in_play_count_by_their_current_suit():
    game = duel("combat", ana="joker 10-cups", beas="9-swords")
    assert not game.offers("play:10-cups")
    game.do("play:joker", "resuit", "suit:cups", "play:10-cups", "seize", "done")
    assert game.line(ANA) == ["9-swords"]


def test_du20_a_joker_says_when_it_finds_nothing():
    game = duel("draw", ana="joker", top="2-cups", rest="graveyard").do("play", "suit:swords")
    assert game.log()[-1] == "The draw pile runs out with no Swords."


def test_du20_the_kings_four_suits_are_the_current_ones():
    game = duel("combat", ana="joker 12-cups", anas="2-cups 3-cups", beas="2-swords 2-clubs", graveyard="4-cups")
    assert game.do("play:joker", "resuit:3-cups", "suit:coins").pass_to("reinforce").offers("play:12-cups")


def test_du21_a_summoned_ace_doubles_its_defence():
    game = duel(ana="1-swords 12-swords").do("summon:1-swords", "pay", "double")
    assert game.figures("1-swords") == (1, 8)


def test_du21_or_takes_another_special_card():
    game = duel(ana="1-swords 12-swords", graveyard="9-cups").do("summon:1-swords", "pay")
    assert not game.offers("take:9-cups")
    assert (game.do("take:12-swords").hand(ANA), game.figures("1-swords")) == (["12-swords"], (1, 4))


def test_du21_a_free_ace_attacks_and_is_not_the_summon():
    game = duel("combat", ana="1-cups 7-swords 2-swords").do("ace").attack("1-cups").do("pass").fight()
    assert game.life == (20, 19)
    assert game.offers("summon:7-swords")


def test_du21_the_defenders_ace_is_in_time_to_block():
    game = duel(anas="7-cups", bea="1-swords").attack("7-cups").do("ace", "block:1-swords", "done").fight()
    assert (game.line(ANA), game.line(BEA), game.life) == ([], ["1-swords"], (20, 20))


def test_du21_an_ace_is_free_only_in_the_combat_phase():
    game = duel("draw", ana="1-cups", anas="5-cups")
    assert [game.pass_to(stage).offers("ace") for stage in ("draw", "summon", "combat")] == [False, False, True]
    assert not game.attack("5-cups").do("pass", "pass").offers("ace")


def test_du21_the_button_says_what_the_defence_would_be():
    game = duel("combat", ana="1-clubs", graveyard="joker").do("ace")
    assert say(game.find("double").label) == "Double its defence, to 6"


def test_du21_a_number_card_that_is_no_ace_takes_nothing():
    game = duel(ana="2-clubs 12-clubs").do("summon", "pay")
    assert (game.options, game.figures("2-clubs")) == (["pass"], (2, 3))


def test_du22_changes_apply_in_order_on_top_of_the_current_suit():
    game = duel(ana="10-cups 11-cups joker", anas="9-cups").do("play:11-cups", "swap", "play:10-cups", "boost")
    assert game.figures("9-cups") == (3, 11)
    assert game.do("play:joker", "resuit", "suit:swords").pass_to("draw").figures("9-cups") == (6, 11)


def test_du22_changes_end_when_the_card_leaves_play():
    game = duel(ana="10-cups 11-cups 3-cups", anas="2-cups", beas="9-swords").do("play:10-cups", "boost:2-cups")
    game.attack("2-cups").do("block", "done").fight().do("play:11-cups", "take:2-cups", "summon:2-cups", "pay")
    assert game.figures("2-cups") == (2, 1)


def test_du23_a_seized_attacker_leaves_the_combat_untaps_and_goes_back():
    game = duel(bea="10-cups", anas="9-cups 3-coins").attack("9-cups", "3-coins").do("play", "seize", "done")
    assert not game.fighter("9-cups").tapped
    assert game.do("pass").fight().life == (20, 17)
    assert (game.pass_to("draw").line(BEA), game.fighter("9-cups").tapped) == ([], False)


def test_du23_a_held_card_cannot_be_exchanged():
    game = duel("combat", ana="10-cups 11-cups", anas="2-coins", beas="9-cups 3-coins")
    game.do("play:10-cups", "seize", "done", "play:11-cups")
    assert game.why_not(game.id("9-cups"))[1] == "DU-23"


def test_du23_exchanged_cards_keep_their_changes_and_stay_tapped():
    game = duel(ana="10-cups", bea="11-cups", anas="9-cups", beas="2-coins").do("play", "boost:9-cups")
    game.attack("9-cups").do("play", "give", "gain")
    assert (game.line(BEA), game.figures("9-cups"), game.fighter("9-cups").tapped) == (["9-cups"], (11, 3), True)
    assert game.do("pass").fight().life == (20, 20)


def test_du23_an_exchanged_card_has_just_arrived_but_a_held_one_may_attack():
    game = duel("combat", ana="11-cups 10-cups", anas="2-coins", beas="9-swords 5-cups", summoning_sickness=True)
    game.do("play:11-cups", "give", "gain:9-swords", "play:10-cups", "seize", "done").pass_to("attackers")
    assert (game.offers("attack:9-swords"), game.offers("attack:5-cups")) == (False, True)


def test_du23_a_held_card_goes_back_and_is_its_owners_again():
    game = duel("combat", ana="10-cups", beas="9-cups").do("play", "seize", "done").attack("9-cups").do("pass")
    game.pass_to("draw")
    assert (game.line(ANA), game.line(BEA), game.fighter("9-cups").is_held) == ([], ["9-cups"], False)
    assert "The 9 of Cups goes back to Bea." in game.log()


def test_du23_a_card_seized_back_by_its_owner_stays_with_them():
    game = duel("combat", ana="10-cups", bea="10-cups", beas="9-cups").do("play", "seize", "done", "pass")
    game.do("play", "seize", "done").pass_to("draw")
    assert (game.line(BEA), game.fighter("9-cups").is_held) == (["9-cups"], False)
    assert "The 9 of Cups goes back to Bea." not in game.log()


def test_du23_every_held_card_goes_back():
    game = duel("combat", ana="10-cups", anas="2-coins", beas="8-cups 9-cups").do("play", "seize", "seize", "done")
    assert game.pass_to("draw").line(BEA) == ["8-cups", "9-cups"]


def test_du24_a_special_played_this_turn_cannot_be_taken_but_a_payment_can():
    game = duel(ana="11-cups 12-coins 7-swords 12-swords", anas="2-cups").do("play:12-coins", "boost")
    game.do("summon:7-swords", "pay:12-swords").pass_to("reinforce").do("play:11-cups")
    assert game.why_not(game.id("12-coins"))[1] == "DU-24"
    assert game.do("take:12-swords").hand(ANA) == ["12-swords"]


def test_du24_it_stays_out_of_a_reshuffle():
    game = duel("draw", ana="10-cups 10-coins", top="2-cups 3-cups", rest="graveyard").do("play:10-cups", "play")
    assert game.graveyard == ["10-cups", "10-coins"]


def test_du24_an_ace_that_entered_play_this_turn_counts_as_played():
    game = duel("combat", ana="1-cups 11-cups", beas="9-swords", graveyard="2-cups").do("ace").attack("1-cups")
    game.do("block", "done").fight().do("play")
    assert game.why_not(game.id("1-cups"))[1] == "DU-24"


@pytest.mark.parametrize("special", ["10-cups", "11-cups", "joker"])
def test_du24_a_played_card_can_be_taken_only_from_the_next_turn(special):
    game = duel("combat", ana=f"12-cups {special}").do("play:12-cups").pass_to("reinforce")
    assert not game.offers("play")
    assert game.pass_to("draw").pass_to("reinforce", ANA).do("play").offers("take:12-cups")


def test_any_effect_offers_each_effect_that_has_a_target():
    game = duel("draw", ana="12-cups", anas="2-cups", any_effect=True).do("play")
    assert game.options == ["effect:draw", "effect:upgrade", "effect:combat"]
    assert game.do("effect:combat").life == (24, 20)


def test_any_effect_lets_a_card_be_played_when_the_phases_own_effect_has_no_target():
    assert duel(ana="12-cups", any_effect=True).offers("play")
    assert not duel("draw", ana="11-cups", any_effect=True).offers("play")
