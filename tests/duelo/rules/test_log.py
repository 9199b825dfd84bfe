"""What the log tells of the deal, a summon, a combat and the end of a game, and to whom."""

from tabletop.engine.events import PUBLIC
from tests.duelo.duel import ANA, BEA, duel, new_duel
from tests.scenario import NAMES, say


def headings(game):
    return [say(event.text) for event in game.controller.log(PUBLIC) if event.heading]


def concede(game, seat):
    game.controller.move(seat, "concede")
    return game


def test_du4_a_single_game_opens_with_the_deal_and_the_first_turn():
    game = new_duel()
    starter = NAMES[game.state.active]
    assert game.log() == [f"Seven cards each. {starter} starts.", f"Turn 1: {starter}", f"{starter} draws a card."]
    assert headings(game) == [f"Turn 1: {starter}"]


def test_du25_games_are_counted_within_their_coto_and_turns_within_their_game():
    game = new_duel(match="cotos-3")
    for loser in (BEA, ANA, BEA):
        concede(game, loser).do("deal")
    assert headings(game)[0] == "Coto 1, game 1"
    assert headings(game)[2:] == [
        *("Coto 1, game 2", "Turn 1: Bea"),
        *("Coto 1, game 3", "Turn 1: Ana"),
        *("Coto 2, game 1", "Turn 1: Bea"),
    ]


def test_du25_the_verdict_says_what_has_been_won():
    assert concede(new_duel(), BEA).log()[-1] == "Bea concedes. Ana wins the game."
    game, verdicts = new_duel(match="cotos-3"), []
    for _ in range(3):
        verdicts.append(concede(game, BEA).log()[-1])
        game.do("deal")
    verdicts.append(concede(game, BEA).log()[-1])
    assert [verdict.removeprefix("Bea concedes. Ana wins ") for verdict in verdicts] == [
        "the game.",
        "the game, and with it the coto.",
        "the game.",
        "the match.",
    ]


def test_du8_only_its_player_learns_what_is_drawn():
    game = duel("reinforce", bea="2-cups 3-cups 4-cups 5-cups 6-cups", top="9-clubs 8-coins").pass_to("draw")
    assert game.log(ANA) == ["Turn 4: Bea", "Bea draws 2 cards."]
    assert game.log(BEA) == ["Turn 4: Bea", "Bea draws the 9 of Clubs and the 8 of Coins."]


def test_du8_a_full_hand_draws_nothing():
    game = duel("reinforce", bea="2-cups 3-cups 4-cups 5-cups 6-cups 7-cups 8-cups")
    assert game.pass_to("draw").log() == ["Turn 4: Bea"]


def test_du6_a_reshuffle_is_told_once_and_hides_the_cards():
    game = duel("reinforce", rest="graveyard").pass_to("draw")
    assert game.log().count("The graveyard is shuffled into a new draw pile.") == 1
    assert (game.view(ANA).top_of_draw_pile, game.view(ANA).players[BEA].hand) == (None, ())


def test_du9_du10_a_summon_tells_how_it_was_paid_for():
    position = {"ana": "7-swords 2-swords 3-cups", "beas": "3-cups"}
    by_suit, by_twin = (duel(**position).do("summon:7-swords", f"pay:{face}").log() for face in ("2-swords", "3-cups"))
    assert by_suit == ["Ana summons the 7 of Swords, discarding the 2 of Swords."]
    assert by_twin == ["Ana summons the 7 of Swords, discarding a twin: the 3 of Cups."]


def test_du13_du15_a_combat_is_told_in_order():
    game = duel(anas="5-cups 4-coins", beas="6-coins").attack("4-coins", "5-cups")
    assert game.do("block", "against:5-cups", "done").fight().log() == [
        "Ana attacks with the 5 of Cups and the 4 of Coins.",
        "Bea blocks the 5 of Cups with the 6 of Coins.",
        "Bea's 6 of Coins and Ana's 5 of Cups die.",
        "Bea takes 4 damage: now 16.",
    ]


def test_du13_a_fight_in_which_nobody_dies_tells_no_more():
    game = duel(anas="2-swords", beas="3-swords").attack("2-swords").do("block", "done").fight()
    assert game.log()[-1] == "Bea blocks the 2 of Swords with the 3 of Swords."


def test_du3_life_is_never_told_as_less_than_none():
    assert duel(anas="9-cups", life=(20, 4)).attack("9-cups").do("pass").fight().log()[1:] == [
        "Bea does not block.",
        "Bea takes 9 damage: now 0.",
        "Bea has no life left. Ana wins the game.",
    ]
