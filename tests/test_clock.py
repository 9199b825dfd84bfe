"""The clock at one keyboard."""

import shutil
from pathlib import Path

import pytest

from tabletop.games import GAMES, rules_of
from tabletop.storage.clocks import read_times
from tabletop.storage.home import Home
from tabletop.storage.settings import Settings
from tabletop.table.clock import BANKS
from tabletop.table.ledgers.saves import saves
from tabletop.table.opening import new_game, resume_game
from tabletop.table.replay import Replay
from tests.scenario import say

SAMPLE = Path(__file__).parent / "samples" / "clock-1.json"
BANK = BANKS[0]


@pytest.fixture
def wait(monkeypatch):
    now = [0.0]
    monkeypatch.setattr("tabletop.table.clock.monotonic", lambda: now[0])

    def wait(seconds, sitting=None):
        for step in (0, seconds):
            now[0] += step
            if sitting is not None:
                sitting.keep_time()

    return wait


def timed(game):
    sitting = new_game(game, {}, ["human", "human"], Settings(), Home.local(), 1, BANK)
    while sitting.table.clock.times.deciding is None:
        pass_once(sitting)
    return sitting


def pass_once(sitting):
    table = sitting.table
    table.play_on() if table.plays_itself else table.choose((table.decision.passing or table.decision.options[0]).id)


def test_time_is_spent_while_asked_gained_each_turn_and_kept_between_sittings(wait):
    sitting = timed("awardnt")
    first, table = sitting.asked, sitting.table
    wait(100, sitting)
    while table.controller.state.active == first:
        pass_once(sitting)
    assert [table.clock.left(seat) for seat in (first, 1 - first)] == [200, 315]
    table.undo(table.plan_undo(first))
    while table.controller.state.active == first:
        pass_once(sitting)
    wait(5, sitting)
    sitting.leave()
    wait(10_000)
    again = resume_game(table.autosave.path, Settings(), Home.local())
    assert [say(again.clocks[seat].time) for seat in (first, 1 - first)] == ["3:20", "5:10"]


@pytest.mark.parametrize("game", [game for game in GAMES if not rules_of(game).team])
def test_to_run_out_is_to_lose_and_a_rematch_has_a_fresh_clock(wait, game):
    sitting = timed(game)
    late, left = sitting.asked, sitting.table.clock.left(sitting.asked)
    wait(left - 1, sitting)
    assert sitting.table.decision is not None and sitting.clocks[late].is_short
    wait(1, sitting)
    assert sitting.table.controller.outcome.winners == (1 - late,) and "out of time" in say(*sitting.take_notices())
    replay = Replay.of(sitting.saved_in, Settings(), Home.local())
    replay.go_to(replay.moves[-1])
    assert say(replay.scene().ending.lines[0]).endswith("has run out of time.")
    (line,) = saves(Home.local(), finished=True).lines
    assert say(line.sentences[-1]) == "* Won on time."
    assert sitting.clocks == [] and not list(Home.local().data.glob("clocks/*"))
    sitting.rematch(Home.local())
    assert min(sitting.take_successor().table.clock.times.left) == BANK.seconds


def test_the_stored_sample_opens_and_a_damaged_clock_loses_no_game():
    assert (read_times(SAMPLE).control, read_times(SAMPLE).left) == (BANK, [200, 310.5])
    save, (path,) = timed("duelo").table.autosave.path, Home.local().data.glob("clocks/*")
    shutil.copy(SAMPLE, path)
    assert say(resume_game(save, Settings(), Home.local()).clocks[0].time) == "3:20"
    path.write_text("[")
    again = resume_game(save, Settings(), Home.local())
    assert again.clocks == [] and "cannot be read" in say(*again.take_notices())


def test_a_game_that_goes_on_as_a_match_has_its_clock_again(wait):
    sitting = timed("duelo")
    wait(BANK.seconds + BANK.increment, sitting)
    assert sitting.clocks == []
    sitting.begin_sequel()
    assert min(sitting.table.clock.left(seat) for seat in (0, 1)) == BANK.seconds
