"""The greedy seat, and what guides the search."""

from functools import partial

import pytest

from tabletop.bots.outlook import Budget, Outlook
from tabletop.bots.searching import Search
from tabletop.bots.simulation import simulate
from tabletop.engine.chance import Chance
from tabletop.engine.options import read_options
from tabletop.games.duelo.game import RULES
from tests.duelo.duel import ANA, BEA, duel


def advice(game):
    return RULES.advise(game.view(game.decision.seat), game.decision).id


def shortlist(game):
    return [option.id.partition(".")[0] for option in RULES.shortlist(game.view(game.decision.seat), game.decision)]


def test_greedy_blocks_a_lethal_attack():
    assert advice(duel(anas="9-clubs", beas="2-cups", life=(20, 9)).attack("9-clubs")).startswith("block:2-cups")


def test_greedy_upgrades_an_unblocked_attacker_for_the_win():
    game = duel(ana="12-cups", anas="9-clubs", life=(20, 11)).attack("9-clubs").do("pass", "pass")
    assert advice(game).startswith("play:12-cups")


def test_greedy_beats_random_in_a_small_sample():
    *_, tally = simulate(RULES, read_options(RULES.options, {}), ["greedy", "random"], 30, seed=1, swap=True)
    assert tally.wins[0] >= 24


def test_identical_cards_are_searched_once():
    assert shortlist(duel(ana="9-clubs 9-clubs")) == ["summon:9-clubs"]


def test_an_effect_that_would_be_wasted_is_not_searched():
    assert shortlist(duel("combat", ana="11-cups", anas="9-swords", beas="2-cups")) == ["pass"]


@pytest.mark.parametrize("best_of", [None, 3])
def test_the_search_sees_a_won_game_even_in_a_match(best_of):
    game = duel(ana="12-cups", anas="9-clubs", life=(1, 11), best_of=best_of).attack("9-clubs").do("pass", "pass")
    redeal, budget = game.controller.redealt_playout, Budget(iterations=12)
    search = Search(Outlook(RULES, game.decision, partial(game.view, ANA), redeal, Chance.seeded(1), budget))
    assert search.finish().id.startswith("play:12-cups") and search.finding.plan.chance == 1


def test_the_side_with_the_army_and_the_life_is_the_favourite():
    state = duel("draw", ana="2-cups 3-cups", bea="2-coins 3-coins", anas="9-clubs 8-swords", life=(20, 6)).state
    assert RULES.appraise(state, ANA) > 0.8
    assert RULES.appraise(state, BEA) < 0.2


def test_the_search_would_not_pay_for_a_poor_card_with_a_jack():
    assert shortlist(duel(ana="2-clubs 10-clubs"))[0] == "pass"
    assert shortlist(duel(ana="9-clubs 10-clubs"))[0] == "summon:9-clubs"


def test_a_search_expects_few_special_cards_in_a_hand_that_was_kept_through_a_turn():
    game, before, after = duel(ana="9-clubs 8-clubs", bea="2-cups 3-cups 4-cups 5-cups 6-cups"), 0, 0
    for seed in range(20):
        state = game.controller.redealt_playout(seed).state
        faces, own = sorted(card.face for card in state.cards), state.hand_of(ANA)
        before += sum(card.is_special for card in state.hand_of(BEA).values())
        RULES.read_hands(state, ANA)
        after += sum(card.is_special for card in state.hand_of(BEA).values())
        assert (sorted(card.face for card in state.cards), state.hand_of(ANA)) == (faces, own)
    assert 0 < after < before


def test_only_the_hard_bot_looks_with_a_king_in_the_opponents_turn():
    game = duel("draw", ana="2-cups 3-cups", bea="12-cups 4-clubs").pass_to("draw", BEA)
    assert (shortlist(game)[0], advice(game)) == ("play:12-cups", "pass")


def test_the_hard_bot_takes_back_the_jack_that_could_seize():
    game = duel("combat", ana="1-coins", beas="9-clubs", graveyard="10-cups 10-clubs 10-swords").do("ace:1-coins")
    assert shortlist(game)[0] == "take:10-clubs"


def test_a_search_expects_both_plain_and_careful_replies():
    game = duel("draw", ana="2-cups 3-cups", bea="12-cups 4-clubs").pass_to("draw", BEA)
    replies = (RULES.play_against(game.state, game.decision, Chance.seeded(seed)) for seed in range(20))
    assert {option.id.partition(".")[0] for option in replies} == {"play:12-cups", "pass"}
