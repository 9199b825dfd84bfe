"""The log tells everything that happens, in order."""

from tests.supremacy.pitch import game, penalty, ruck, scrum


def told(match):
    """Without the lines that show dice."""
    return [line for line in match.log() if "[" not in line]


def test_su_17_to_su_19_a_pick_up_a_pass_and_a_kick():
    match = game({9: "I5", 10: "I6"}, ball="I5").rolling(10, 5, 10).do("pick-up", "pass-ball", "receive:10")
    assert told(match.rolling(10).do("kick", "to:M5")) == [
        "Ana's 9 has the ball.",
        "Disgrace of the gods on Ana.",
        "Magister rolls again.",
        "Ana's 9 passes to the 10.",
        "Ana's 10 kicks for M5.",
    ]


def test_su_16_each_favour_says_what_it_brings():
    match = game({12: "I5"}, {15: "M5"}, ball="I5").rolling(16).do("pick-up").rolling(16, 16).do("kick", "to:M5")
    assert [line for line in told(match) if "Favour" in line] == [
        "Favour of the gods: Ana has one more activation.",
        "Favour of the gods, but Ana has had this turn's gift.",
        "Favour of the gods: Bea's next activation card is worth one more.",
    ]


def test_su_32_su_33_a_card_is_named_and_so_is_what_paid_for_it():
    match = game(dict.fromkeys((12, 1, 2), "I5"), ball=12, hands=[["battering-ram", "blitz"], []])
    assert told(match.do("play:battering-ram", "to:J4.5", "use:sprint", "spur:12", "pay:blitz")) == [
        "Ana plays Battering ram.",
        "The forwards drive Ana's 12 on to J4.",
        "Ana uses Sprint, discarding Blitz.",
    ]


def test_su_25_a_ruck_is_won_and_the_ball_handed_out_or_left_loose():
    opening = ["Ana's 12 is tackled at I5 by Bea's 1.", "Ana wins the Custodio.", "Ana's turn", "Ana draws a card."]
    assert told(ruck({9: "I6"}).rolling(12, 8).no_cards()) == [*opening, "Ana's 9 has the ball."]
    assert told(ruck().rolling(12, 8).no_cards()) == [*opening, "Nobody is near to take the ball, and it lies loose."]


def test_su_21_a_card_that_answers_a_tackle_is_announced():
    assert ruck(hands=[["hand-off"], []]).do("play:hand-off").told("Hand-off! Ana's 12 breaks free of the tackle.")
    match = ruck({9: "I6"}, hands=[["offload"], []]).do("play:offload", "offload:9")
    assert match.told("Offload! Ana's 9 has the ball.")


def test_su_27_su_29_a_scrum_and_the_choice_at_a_penalty():
    assert scrum().rolling(8, 15).no_cards().told("Bea wins the scrum.")
    assert penalty("I5").do("scrum").told("Ana takes a scrum.")
    assert penalty("I5").do("tap").told("Ana taps the ball and runs.")


def test_su_6_to_su_8_each_score_is_announced_with_its_points():
    match = game({11: "O5"}, ball=11).do("move:11", "to:Q5").rolling(12).do("shoot")
    assert told(match)[1:3] == [
        "GLORY! Ana's 11 grounds the ball: 5 points.",
        "REWARD! Through the H: 2 points to Ana.",
    ]
    assert game({10: "O5"}, ball=10).rolling(12).do("drop").told("PRECISION! Through the H: 3 points to Ana.")
    assert game({10: "O5"}, ball=10).rolling(6).do("drop").told("Ana's kick misses the H.")
