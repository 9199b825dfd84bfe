"""A puzzle at the table, in plain mode, on the command line and on the screen."""

import pytest

from tabletop.puzzles.book import puzzles_of
from tabletop.storage.home import Home
from tabletop.storage.solved import Solved
from tabletop.table.sitting import Sitting
from tests.awardnt.positions import Position, side
from tests.duelo.duel import duel
from tests.puzzles.solving import SMALL, by, greedily, made, play, press, rightly, sit, stored
from tests.ui.driving import in_app, playing

ATTACK = ("attack:5-coins", "attack:4-clubs", "done")


def wait_for_the_block(hand="10-cups"):
    return made(duel(ana=hand, anas="5-coins 4-clubs", beas="2-swords", life=(20, 6)), "win")


def is_ticked(puzzle):
    return Solved(Home.local()).has(puzzle.game, puzzle.id)


@pytest.mark.parametrize("card", ["10-cups", "12-cups"])
def test_any_solution_is_accepted_and_remembered(card):
    puzzle = wait_for_the_block("10-cups 12-cups")
    assert play(sit(puzzle), by(*ATTACK, f"play:{card}", "boost:4-clubs"))[0] == "Solved!"
    assert is_ticked(puzzle)


def test_a_wrong_try_is_refuted_and_can_be_taken_back():
    sitting = sit(puzzle := wait_for_the_block())
    assert play(sitting, by("play:10-cups", "boost:5-coins", *ATTACK)) == [
        "Not this way",
        "It slipped away here: Play the Jack of Cups → Give the 5 of Coins +2/+2.",
        "The refutation: Rival blocks the 5 of Coins with the 2 of Swords.",
        "The rival is left with 2 life.",
    ]
    assert not is_ticked(puzzle)
    assert play(press(sitting, "u"), by(*ATTACK, "play:10-cups", "boost:4-clubs"))[0] == "Solved!"


def test_a_try_that_would_win_as_the_cards_lie_meets_the_card_that_refutes_it():
    """The Hair's 2 damage kills the 1|1, so that must attack first."""
    bea = side(library="ingrown-hair lumberjack lumberjack lumberjack")
    sitting = sit(made(Position(side(left="3|3", middle="1|1"), bea), "win", open_hands=False))
    ending = play(sitting, by("attack:left", "attack:middle"))
    assert ending[0] == "Not this way"
    assert ending[-2].startswith("It needed luck") and "Ingrown Hair" in ending[-2]
    assert play(press(sitting, "r"), by("attack:middle", "attack:left"))[0] == "Solved!"


def test_a_hint_or_the_solution_leads_to_the_goal_and_earns_no_tick():
    sitting = sit(puzzle := wait_for_the_block())

    def hinted(sitting):
        sitting.give_answer()
        return sitting.scene().advised

    assert play(sitting, hinted)[::2] == ["Solved!", "It gets its tick when you solve it without help."]
    play(sitting := press(sitting, "r"), by())
    assert play(press(sitting, "s"), lambda sitting: sitting.scene().advised)[0] == "Solved!"
    assert not is_ticked(puzzle)


@pytest.mark.parametrize(("game", "id"), SMALL)
def test_greedy_fails_a_stored_puzzle_and_it_can_be_solved_from_just_before_the_mistake(game, id):
    sitting = sit(stored(game, id))
    assert play(sitting, greedily)[0] == "Not this way"
    assert play(press(sitting, "u"), rightly)[0] == "Solved!"


def test_no_order_gives_a_defence_away():
    sitting = sit(next(puzzle for puzzle in puzzles_of("supremacy") if puzzle.aim == "survive"))
    assert any(option.review for option in Sitting.scene(sitting).ahead)
    assert not any(option.review for option in sitting.scene().ahead)


@in_app
async def test_moves_and_hints_wait_for_a_workers_proof_and_the_rival_answers_from_it():
    sitting = sit(wait_for_the_block())
    proving, option = sitting.prepare(), sitting.scene().options[0]
    sitting.give_answer()
    assert sitting.objection_to(option) is not None and sitting.scene().advised is None
    await proving
    assert sitting.objection_to(option) is None and sitting.scene().advised and sitting.prepare() is None
    proved = len(sitting.attempt.referee.workings.nodes)
    assert play(sitting, rightly)[0] == "Solved!"
    assert len(sitting.attempt.referee.workings.nodes) == proved


def test_the_list_has_a_line_for_each_and_says_which_are_solved(run):
    Solved(Home.local()).add("rise", puzzles_of("rise")[1].id)
    status, out, _ = run("puzzle", "rise", "--list")
    lines = out.splitlines()
    assert (status, [line.partition(".")[0] for line in lines]) == (0, [str(one.number) for one in puzzles_of("rise")])
    assert [line for line in lines if "solved" in line] == [lines[1]]
    assert "resuelto" in run("--lang", "es", "puzzle", "rise", "2", "--list")[1]


@pytest.mark.parametrize("number", ["0", "999", "two", "²", "9" * 5000], ids=range(5))
def test_a_number_that_is_no_puzzles_is_refused_with_the_range(run, number):
    status, _, err = run("puzzle", "duelo", number, "--plain")
    assert status == 2
    assert f"from 1 to {len(puzzles_of('duelo'))}" in err


def test_plain_mode_tells_the_position_the_refutation_and_the_solution(run, monkeypatch):
    only = (wait_for_the_block(),)
    for module in ("cli.puzzle", "puzzles.book"):
        monkeypatch.setattr(f"tabletop.{module}.puzzles_of", lambda _: only)
    attack = ["attack 5", "attack 4", "done"]
    typed = [*attack, "pass", "try again", "hint", *attack, "jack", "4 clubs"]
    status, out, _ = run("puzzle", "duelo", "--plain", typed=typed)
    told = ["Rival: 6 life", "Jack of Cups", "Bring the rival to 0", "left with 2 life", "Hint.", "Solved!"]
    assert status == 0
    assert sorted(told, key=out.index) == told


@in_app
async def test_from_the_menu_to_a_refutation_the_solution_and_the_next_puzzle():
    puzzle = stored(*SMALL[0])
    async with playing(lang="es") as player:
        await player.click_on("Lecciones y problemas")
        assert "Problema del día" in player.text
        await player.click_on("Todos los problemas")
        await player.press("enter", *["down"] * (puzzle.number - 1), "enter")
        assert f"Problema {puzzle.number}:" in player.words
        play(player.screen.sitting, greedily)
        await player.settle()
        assert "Se escapó aquí" in player.words
        await player.press("s")
        while player.screen.scene.ending is None:
            await player.press("enter")
        assert "¡Resuelto!" in player.text
        await player.press("n")
        assert f"Problema {puzzle.number + 1}:" in player.words
