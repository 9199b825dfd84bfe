"""Attacking, blocking and damage: DU-11 to DU-15, and summoning sickness."""

import pytest

from tests.duelo.duel import ANA, BEA, duel
from tests.scenario import say


def test_du11_an_attacker_taps_and_cannot_block_next_turn():
    game = duel(anas="9-clubs 2-cups", beas="3-coins").attack("9-clubs").do("pass").pass_to("draw").attack("3-coins")
    assert (game.offers("block:9-clubs"), game.offers("block:2-cups")) == (False, True)
    assert game.why_not(game.id("9-clubs")) == ("The 9 of Clubs is tapped and cannot block", "DU-11")


def test_du11_a_card_attacks_on_the_turn_it_arrives():
    game = duel(ana="7-swords 2-swords").do("summon:7-swords", "pay").attack("7-swords").do("pass").fight()
    assert game.life == (20, 13)


def test_summoning_sickness_holds_it_back_for_a_turn():
    game = duel(ana="7-swords 2-swords", anas="3-cups", summoning_sickness=True).do("summon:7-swords", "pay")
    assert not game.pass_to("attackers").offers("attack:7-swords")
    assert game.pass_to("draw").pass_to("attackers").offers("attack:7-swords")


def test_du11_with_no_attack_play_goes_on_to_reinforce():
    game = duel(anas="9-clubs").pass_to("attackers")
    assert (game.offers("done"), game.do("pass").state.stage) == (False, "reinforce")
    assert not game.fighter("9-clubs").tapped


def test_du12_a_card_blocks_one_attacker_and_does_not_tap():
    game = duel(anas="2-cups 3-cups", beas="5-swords").attack("2-cups", "3-cups").do("block:5-swords", "against:2-cups")
    assert game.options == ["done"]
    game.do("done").fight()
    assert not game.fighter("5-swords").tapped
    assert (game.line(ANA), game.life) == (["3-cups"], (20, 17))


def test_du12_blocks_can_be_backed_out_of_until_they_are_confirmed():
    game = duel(anas="2-cups 3-cups", beas="5-swords").attack("2-cups", "3-cups")
    assert [game.do(choice).decision.follows for choice in ("block", "against", "done")] == [True, True, False]


def test_du12_each_blocker_fights_only_its_own_attacker():
    game = duel(anas="9-swords 2-swords", beas="3-clubs 2-clubs").attack("9-swords", "2-swords")
    game.do("block:3-clubs", "against:9-swords", "block:2-clubs", "against:2-swords", "done").fight()
    assert (game.graveyard, game.life) == (["3-clubs"], (20, 20))


def test_du13_a_card_dies_when_the_attack_reaches_its_defence():
    game = duel(anas="3-swords", beas="3-clubs").attack("3-swords").do("block", "done").fight()
    assert (game.line(ANA), game.line(BEA), game.life) == (["3-swords"], [], (20, 20))


def test_du13_the_attacker_receives_the_sum_and_kills_all_it_can_by_itself():
    game = duel(anas="3-swords", beas="2-cups 2-coins").attack("3-swords").do("block", "block", "done").fight()
    assert (game.line(ANA), game.line(BEA), game.state.stage) == ([], [], "reinforce")


def test_du13_the_attacking_player_splits_the_attack():
    game = duel(anas="5-cups", beas="2-swords 3-clubs 4-cups").attack("5-cups")
    game.do("block", "block", "block", "done").fight().do("kill:2-swords")
    assert game.decision.seat == ANA
    assert (game.offers("kill:3-clubs"), game.offers("kill:4-cups")) == (False, True)
    assert game.do("kill:4-cups", "done").line(BEA) == ["3-clubs"]


def test_du13_the_split_comes_after_the_last_upgrade():
    game = duel(ana="12-cups", anas="5-cups", beas="2-swords 3-clubs").attack("5-cups").do("block", "block", "done")
    game.do("pass", "play:12-cups", "boost:5-cups").fight()
    assert game.line(BEA) == []


def test_du13_damage_does_not_accumulate():
    game = duel(anas="2-swords", beas="3-swords").attack("2-swords").do("block", "done").fight()
    game.pass_to("draw").pass_to("summon").pass_to("draw").attack("2-swords").do("block", "done").fight()
    assert (game.line(ANA), game.line(BEA)) == (["2-swords"], ["3-swords"])


def test_du13_the_dead_of_every_fight_go_to_the_graveyard():
    game = duel(anas="5-cups 6-cups", beas="2-coins 3-coins").attack("5-cups", "6-cups")
    game.do("block:2-coins", "against:5-cups", "block:3-coins", "against:6-cups", "done").fight()
    assert game.graveyard == ["2-coins", "5-cups", "3-coins", "6-cups"]


def test_du13_an_attack_equal_to_a_defence_can_kill_in_a_split():
    game = duel(anas="3-swords", beas="2-clubs 1-swords").attack("3-swords").do("block", "block", "done").fight()
    assert not game.offers("kill:1-swords")
    assert game.do("kill:2-clubs", "done").graveyard == ["2-clubs"]


@pytest.mark.parametrize(("attacker", "may_kill_none"), [("5-cups", True), ("6-cups", False)])
def test_du13_the_whole_attack_is_split_so_it_may_have_to_kill(attacker, may_kill_none):
    """Defences of 4 and 3 survive 3 and 2 damage."""
    game = duel(anas=attacker, beas="2-swords 3-clubs").attack(attacker).do("block", "block", "done").fight()
    assert game.offers("done") == may_kill_none
    label = game.do("kill:3-clubs").find("done").label
    assert say(label) == "Kill 1 blocker"


def test_du13_a_split_may_spare_every_blocker():
    game = duel(anas="4-cups", beas="2-swords 3-clubs").attack("4-cups").do("block", "block", "done").fight()
    assert say(game.find("done").label) == "Kill none"
    assert game.do("done").graveyard == ["4-cups"]


def test_du14_the_blocker_goes_to_the_graveyard_first():
    game = duel(anas="5-cups", beas="6-coins").attack("5-cups").do("block", "done").fight()
    assert game.graveyard == ["6-coins", "5-cups"]


def test_du15_only_unblocked_attackers_take_life():
    game = duel(anas="9-clubs 4-cups 3-coins", beas="2-cups").attack("9-clubs", "4-cups", "3-coins")
    game.do("block", "against:9-clubs")
    assert game.preview() == "7 damage, Bea goes to 13. Bea's 2 of Cups dies."
    assert game.do("done").fight().life == (20, 13)


def test_du15_an_attacker_whose_blockers_have_left_is_still_blocked():
    game = duel(ana="10-cups", anas="9-clubs", beas="2-cups", any_effect=True).attack("9-clubs").do("block", "done")
    game.do("pass", "play:10-cups", "effect:combat", "seize:2-cups", "done").fight()
    assert game.life == (20, 20)
