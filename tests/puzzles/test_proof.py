"""What the search proves, on positions whose answer follows from the rulebooks, and on the stored puzzles."""

from collections import Counter
from datetime import date, timedelta

import pytest

from scripts.puzzles.prove import prove
from tabletop.engine.chance import Chance
from tabletop.engine.checkpoints import checkpoint_of, validate
from tabletop.engine.controller import Controller
from tabletop.engine.history import History
from tabletop.games import GAMES
from tabletop.puzzles.attempt import Attempt
from tabletop.puzzles.book import AIMS, GRADES, puzzle_of_the_day, puzzles_of
from tabletop.puzzles.goals import goal_of
from tabletop.puzzles.referee import Referee
from tabletop.puzzles.tree import Unprovable
from tests.awardnt.positions import Position, side, with_card
from tests.duelo.duel import duel
from tests.puzzles.solving import SMALL, made, stored


def is_solvable(puzzle, budget=2000):
    referee = Referee(goal := goal_of(puzzle), budget)
    return referee.solves(referee.root(), goal.par)


@pytest.mark.parametrize(
    ("life", "rivals_hand", "solvable"), [(6, "", True), (7, "", False), (6, "12-cups", False), (2, "12-cups", True)]
)
def test_a_solution_must_hold_against_every_block_and_every_card(life, rivals_hand, solvable):
    """The 5 is blocked, and the Jack makes the 4 a 6. A King gains 4 life."""
    position = duel(ana="10-cups", anas="5-coins 4-clubs", bea=rivals_hand, beas="2-swords", life=(20, life))
    assert is_solvable(made(position, "win")) == solvable


@pytest.mark.parametrize(("bottom", "solvable"), [("lumberjack", True), ("ingrown-hair", False)])
def test_a_hidden_card_may_be_anywhere_in_its_deck(bottom, solvable):
    """As the cards lie, the Hair falls last. If it falls to the first attack, its 2 damage kills the other attacker."""
    bea = side(library=f"{bottom} lumberjack lumberjack lumberjack")
    assert is_solvable(made(Position(side(left="2|2", middle="2|2"), bea), "win", open_hands=False)) == solvable


def test_nothing_is_proved_by_a_coin_by_a_card_that_the_solver_is_not_shown_or_past_the_budget():
    tossing = with_card('abilities = { do = { toss = "draw" } }', side(left="mine"))
    secret = duel(ana="10-cups", anas="5-coins 4-clubs", bea="3-cups", beas="2-swords", life=(20, 6))
    for puzzle, budget, reason in (
        (made(tossing, "win"), 2000, "chance"),
        (made(secret, "win", open_hands=False), 2000, "stays hidden"),
        (made(secret, "win"), 5, "too large"),
    ):
        with pytest.raises(Unprovable, match=reason):
            is_solvable(puzzle, budget)


@pytest.mark.parametrize("game", GAMES)
def test_a_game_has_twenty_puzzles_of_both_kinds_and_every_grade_and_each_is_a_legal_position(game):
    puzzles = puzzles_of(game)
    assert len({puzzle.id for puzzle in puzzles}) == len(puzzles) >= 20
    assert min(Counter(puzzle.aim for puzzle in puzzles)[aim] for aim in AIMS) >= 5
    assert (grades := [puzzle.grade for puzzle in puzzles]) == sorted(grades)
    assert set(grades) == set(GRADES)
    for goal in map(goal_of, puzzles):
        validate(goal.rules, checkpoint_of(goal.rules, goal.first, 0))


@pytest.mark.parametrize(("game", "id"), SMALL)
def test_a_stored_puzzle_is_proved_again(game, id):
    assert prove(stored(game, id)).moves


@pytest.mark.parametrize(("game", "id"), [(game, id) for game, id in SMALL if game != "supremacy"])
def test_its_solution_holds_with_the_hidden_cards_dealt_afresh_and_a_rival_who_plays_at_random(game, id):
    referee, chance = Referee(goal := goal_of(stored(game, id)), goal.budget), Chance.seeded(1)
    for _ in range(3):
        state = goal.position()
        decks = {}
        for card in (card for card in range(len(state.cards)) if not state.cards[card].seen & goal.eyes):
            decks.setdefault(goal.deck_of(state, card), []).append(card)
        state.chance = Chance(chance.bits())
        for deck in decks.values():
            state.redeal_unseen(goal.seat, [deck])
        state.chance = Chance(0)
        attempt = Attempt.from_state(goal.rules, state, History(goal.puzzle.options))
        attempt.referee, attempt._made = referee, {}
        while (verdict := attempt.verdict()) is None:
            decision = attempt.decision
            option = attempt.solution() if decision.seat == goal.seat else chance.pick(decision.options)
            Controller.choose(attempt, option.id)  # Past the referee, so that the cards stay as they were dealt.
        assert verdict


def test_no_option_that_supremacys_search_leaves_out_has_better_odds():
    referee = Referee(goal := goal_of(stored(*SMALL[2])), goal.budget)
    for node, _, _ in referee.line(referee.solution):
        for way in [option.id for option in referee.decision_at(node).options if option.id not in node.ways][:12]:
            odds, after = referee.follow(node, way)
            assert odds * referee.odds(after) <= referee.odds(node)


def test_the_days_go_through_the_games_in_turn_and_repeat_no_puzzle_for_a_hundred():
    days = [puzzle_of_the_day(date(2030, 1, 1) + timedelta(day)) for day in range(100)]
    assert {puzzle.game for puzzle in days[:5]} == set(GAMES)
    assert len(set(days)) == 100
