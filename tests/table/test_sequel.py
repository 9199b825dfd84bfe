"""A single game of Duelo that goes on as the first of a match."""

import pytest

import tabletop
from tabletop.engine.checkpoints import dump
from tabletop.engine.errors import IllegalChoice
from tabletop.storage.home import Home
from tabletop.storage.records import Seat
from tabletop.storage.saving import Autosave
from tabletop.storage.settings import Settings
from tabletop.storage.shelf import saved_games
from tabletop.table.replay import Replay
from tabletop.table.series.opening import resume_latest
from tabletop.table.sitting import Sitting
from tabletop.table.table import Table
from tests.duelo.duel import ANA, BEA, duel
from tests.scenario import say
from tests.ui.driving import in_app, playing


def won_by_ana(kind="human", **fields):
    controller = duel(anas="9-cups", life=(20, 9), **fields).attack("9-cups").do("pass").fight().controller
    seats = [Seat(name="Ana", kind=kind), Seat(name="Bea", kind=kind)]
    table = Table(controller, seats, Settings(), Autosave(Home.local(), controller, seats))
    table.settle()
    return Sitting(table)


def carried_on(**fields):
    (sitting := won_by_ana(**fields)).begin_sequel()
    return sitting


def concede(sitting, games):
    for _ in range(games):
        if sitting.is_paused:
            sitting.choose(sitting.scene().options[0])
        sitting.table.move(BEA, "concede")


def test_du25_the_game_counts_its_loser_starts_and_the_house_rules_stay():
    view = carried_on(summoning_sickness=True).scene().view
    assert [(side.games, side.life) for side in view.players] == [(1, 20), (0, 20)]
    assert (view.best_of, view.game, view.turn, view.active) == (3, 2, 1, BEA)
    assert carried_on(summoning_sickness=True).table.controller.state.summoning_sickness


def test_du25_three_more_wins_take_the_match_whose_figures_count_the_first_game():
    concede(sitting := carried_on(), 2)
    assert sitting.scene().outcome is None
    concede(sitting, 1)
    assert (sitting.scene().outcome.winners, sitting.sequel) == ((ANA,), None)
    assert "Damage dealt: Ana (9)." in map(say, sitting.scene().ending.lines)
    with pytest.raises(IllegalChoice):
        sitting.table.controller.begin_sequel(1)


def test_it_is_not_offered_in_the_middle_of_a_game_or_to_bots_alone():
    assert won_by_ana("greedy").sequel is None
    with pytest.raises(IllegalChoice):
        duel(ana="12-cups").controller.begin_sequel(1)


def test_the_next_deal_does_not_follow_from_the_finished_game_and_cannot_be_undone(monkeypatch):
    first = carried_on()
    monkeypatch.setattr("secrets.randbits", lambda _: 4)
    second = carried_on()
    assert first.table.controller.state.cards != second.table.controller.state.cards
    assert [first.table.plan_undo(seat) for seat in (ANA, BEA)] == [None, None]


def test_its_one_save_resumes_as_unfinished_and_replays_from_the_first_game():
    home, sitting = Home.local(), carried_on()
    assert (saved_games(home.saves, finished=False), saved_games(home.saves, finished=True)) == ([sitting.saved_in], [])
    resumed = resume_latest(Settings(), home)
    assert (dump(resumed.table.controller.state), resumed.take_notices()) == (dump(sitting.table.controller.state), [])
    concede(resumed, 3)
    (path,) = saved_games(home.saves, finished=True)
    replay, endings = Replay.of(path, Settings(), home), []
    for position in replay.moves:
        replay.go_to(position)
        scene = replay.scene()
        assert scene.caption.id != "app.replay.stale"
        endings += [say(scene.ending.title)] if scene.ending else []
    assert endings == ["Ana wins!", "End of the game", "End of the game", "Ana wins!"]
    assert "Ana leads the first 1–0" in replay.transcript("en")


@pytest.mark.parametrize(("lang", "offer", "game"), [("en", "match", "game 2"), ("es", "a cotos", "partida 2")])
@in_app
async def test_the_ending_offers_it_with_one_key(lang, offer, game):
    async with playing(won_by_ana(), lang=lang) as player:
        assert offer in player.words
        await player.press("c")
        assert f"Coto 1, {game}" in player.lines[0]


@pytest.mark.parametrize(
    ("typed", "goes_on"), [(["yes"], True), (["2"], True), (["1"], False), (["pass"], False), ([], False)]
)
def test_plain_mode_asks_and_leaves_on_any_answer_but_yes(run, home, typed, goes_on):
    status, out, _ = run("play", "duelo", "--seed", "1", "--plain", typed=["menu", "concede game 2", "yes", *typed])
    (path,) = (home / "saves").iterdir()
    assert (status, "first game of a match?" in out) == (0, True)
    assert ("Coto 1, game 2" in out, tabletop.load(path).result is None) == (goes_on, goes_on)
