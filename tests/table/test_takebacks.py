"""What an undo says, redo, and hints in the log, on Duelo positions."""

from tests.conformance.checks import position as snapshot
from tests.duelo.duel import ANA, BEA, duel
from tests.scenario import say
from tests.table.test_table import do, log, sit, where


def summoned():
    game = duel(ana="7-swords 2-swords 4-swords 12-cups", bea="3-coins", beas="5-cups")
    return game, do(sit(game), "space", "summon:7-swords", "pay:2-swords")


def test_an_undo_says_what_it_takes_back():
    assert say(summoned()[1].plan_undo().what).startswith("Ana summons the 7 of Swords")


def test_redo_returns_to_the_very_position():
    game, sitting = summoned()
    after = snapshot(game.controller)
    sitting.undo(sitting.plan_undo())
    assert game.line(ANA) == []
    sitting.redo()
    assert (snapshot(game.controller), sitting.redoable) == (after, None)


def test_two_undos_are_redone_in_their_order():
    game, sitting = summoned()
    do(sitting, "play:12-cups", "boost:7-swords")
    for _ in range(2):
        sitting.undo(sitting.plan_undo())
    sitting.redo()
    assert game.figures("7-swords") == (7, 4)
    sitting.redo()
    assert game.figures("7-swords") == (9, 6)


def test_another_choice_puts_an_end_to_the_redo():
    _, sitting = summoned()
    sitting.undo(sitting.plan_undo())
    assert do(sitting, "summon:4-swords").redoable is None


def test_redo_never_decides_for_another_person():
    game = duel("attackers", anas="7-swords", bea="3-coins", beas="5-cups")
    sitting = do(sit(game), "space", "attack:7-swords", "done", "block:5-cups", "done")
    sitting.undo(sitting.table.plan_undo(ANA))
    sitting.reply(agreed=True)
    sitting.redo()
    assert where(sitting) == (BEA, "defence") and game.line(BEA) == ["5-cups"]


def test_hints_are_one_line_of_the_log_a_turn():
    _, sitting = summoned()
    for _ in range(3):
        sitting.give_hint(sitting.begin_hint())
    assert sum("hint" in line for line in log(sitting)) == 1
