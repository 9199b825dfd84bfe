"""What the opponent is told of an effect, and what stays secret: DU-19, DU-20."""

import pytest

from tests.duelo.duel import ANA, BEA, duel


@pytest.mark.parametrize(
    ("stage", "choices", "told"),
    [
        ("draw", "play:10-cups", ["Ana plays the Jack of Cups (DRAW).", "Ana draws 2 cards."]),
        ("draw", "play:joker suit:coins", ["Ana names Coins.", "Ana finds and keeps the 3 of Coins."]),
        (
            "draw",
            "play:joker suit:clubs",
            ["The 3 of Coins turns up, and goes under the graveyard.", "Ana finds and keeps the 4 of Clubs."],
        ),
        ("summon", "play:12-cups boost:9-cups", ["Bea's 9 of Cups gets +2/+2: now 11/3."]),
        ("summon", "play:11-cups swap:9-cups", ["Bea's 9 of Cups is swapped round: now 1/9."]),
        ("summon", "play:joker resuit:9-cups suit:clubs", ["Bea's 9 of Cups becomes Clubs: now 9/3."]),
        ("combat", "play:10-cups seize done", ["Ana controls the 9 of Cups until the turn ends."]),
        ("combat", "play:11-cups give gain", ["Ana gives the 2 of Coins for the 9 of Cups."]),
        ("combat", "play:12-cups", ["Ana plays the King of Cups (COMBAT).", "Ana gains 4 life: now 24."]),
        ("combat", "ace", ["Ana plays the Ace of Clubs for free.", "Ana's Ace of Clubs doubles its defence, to 6."]),
    ],
)
def test_du19_everyone_is_told_what_an_effect_did(stage, choices, told):
    game = duel(
        stage, ana="10-cups 11-cups 12-cups joker 1-clubs", anas="2-coins", beas="9-cups", top="3-coins 4-clubs"
    )
    assert game.do(*choices.split()).log(BEA)[-len(told) :] == told


@pytest.mark.parametrize("special", ["11-cups", "12-cups"])
def test_du20_a_knights_swap_and_a_kings_look_are_secret(special):
    decision = duel("draw", ana=f"{special} 2-cups").do(f"play:{special}").decision
    assert (decision.secret, decision.sealed) == (True, True)


def test_du20_after_a_knights_swap_the_opponent_no_longer_knows_the_hand():
    game = duel("draw", ana="joker 11-cups 2-cups", top="9-swords").do("play:joker", "suit:swords")
    assert game.do("play:11-cups", "trade:2-cups").view(BEA).players[ANA].hand == ()


def test_du20_after_a_kings_look_the_opponent_no_longer_knows_the_card_on_top():
    game = duel("draw", ana="11-cups 2-cups", bea="12-cups").do("play", "trade", "pass", "play", "keep:2-cups")
    assert (game.hand(BEA), game.view(ANA).players[BEA].hand) == (["2-cups"], ())
