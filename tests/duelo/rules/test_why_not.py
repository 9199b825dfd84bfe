"""A card that cannot be chosen says why, and cites its rule."""

import pytest

from tests.duelo.duel import BEA, duel

TABLE = {
    "ana": "7-swords 2-swords 3-coins 1-clubs 10-cups",
    "bea": "4-clubs 5-clubs",
    "anas": "6-cups 8-coins",
    "beas": "2-clubs 9-swords",
    "graveyard": "4-cups",
}
ATTACK = "pass pass attack:6-cups done"
TWO_ATTACK = "pass pass attack:6-cups attack:8-coins done"


@pytest.mark.parametrize(
    ("stage", "choices", "face", "rule", "words"),
    [
        ("draw", "", "3-coins", "DU-9", "Nothing pays for the 3 of Coins"),
        ("draw", "", "4-cups", "DU-19", "Only a special card takes"),
        ("draw", "", "2-clubs", "DU-11", "Only your own cards"),
        ("draw", "pass", "4-clubs", "DU-9", "your own Summon or Reinforce phase"),
        ("summon", "", "1-clubs", "DU-9", "Nothing pays for the Ace of Clubs"),
        ("summon", "pass", "4-clubs", "DU-9", "your own Summon or Reinforce phase"),
        ("summon", "pass", "2-clubs", "DU-18", "only play a card from your hand"),
        ("summon", "summon:7-swords", "7-swords", "DU-9", "cannot pay for itself"),
        ("summon", "summon:7-swords", "3-coins", "DU-9", "The 3 of Coins is not of the suit of the 7 of Swords"),
        ("summon", "summon:7-swords", "6-cups", "DU-9", "Choose a card in your hand"),
        ("combat", "", "7-swords", "DU-9", "your own Summon or Reinforce phase"),
        ("combat", "pass pass", "2-clubs", "DU-11", "Only your own cards"),
        ("combat", ATTACK, "8-coins", "DU-12", "one of your own cards"),
        ("combat", ATTACK, "4-clubs", "DU-9", "your own Summon or Reinforce phase"),
        ("combat", f"{ATTACK} block:2-clubs", "8-coins", "DU-12", "one of your own cards"),
        ("combat", f"{TWO_ATTACK} block:2-clubs", "9-swords", "DU-12", "one of the attacking cards"),
        ("combat", f"{ATTACK} block block done pass pass", "8-coins", "DU-13", "that block the 6 of Cups"),
        ("combat", f"{ATTACK} block block done pass pass kill:2-clubs", "9-swords", "DU-13", "defence 4, and only 3"),
        ("reinforce", "", "6-cups", "DU-18", "only play a card from your hand"),
    ],
)
def test_a_refusal_names_its_cause_and_its_rule(stage, choices, face, rule, words):
    game = duel(stage, **TABLE).do(*choices.split())
    reason, cited = game.why_not(game.id(face))
    assert cited == rule and words in reason
    assert all(option.about != game.id(face) for option in game.decision.options)


def test_only_cards_are_refused():
    assert duel(**TABLE).decision.objection("graveyard") is None


def test_summoning_sickness_is_cited():
    game = duel(ana="7-swords 2-swords", summoning_sickness=True).do("summon:7-swords", "pay")
    assert game.why_not(game.id("7-swords"))[1] == "summoning-sickness"


def test_du11_a_tapped_card_cannot_attack():
    game = duel("combat", ana="11-cups", anas="2-cups", beas="9-swords", active=BEA, word=BEA).attack("9-swords")
    game.do("pass").pass_to("draw").pass_to("combat").do("play", "give", "gain")
    assert game.why_not(game.id("9-swords")) == ("The 9 of Swords is tapped and cannot attack", "DU-11")
    assert game.do("pass", "pass").state.stage == "reinforce"


def test_du12_there_is_nothing_to_block_once_the_attackers_have_left():
    game = duel(anas="2-cups", bea="10-cups").attack("2-cups").do("play", "seize", "done")
    assert (game.options, game.why_not(game.id("2-cups"))) == (["pass"], ("No attacker is left to block", "DU-12"))
    assert "Bea does not block." not in game.do("pass").log()
