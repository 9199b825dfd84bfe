"""The review of a game: its figures, its secrecy, its command and its screen."""

import asyncio
import json
from pathlib import Path

import pytest

from tabletop.coach import judging
from tabletop.coach.survey import SurveyJob, turn_starts
from tabletop.engine.controller import Controller
from tabletop.engine.history import History
from tabletop.engine.rules import OUT_OF_TIME
from tabletop.games import GAMES, rules_of
from tabletop.plain.console import Console
from tabletop.plain.review import review_plainly
from tabletop.storage.home import Home
from tabletop.storage.saving import Autosave
from tabletop.table import reviewing
from tabletop.table.replay import Replay
from tabletop.table.reviewing import GameReview
from tabletop.table.sitting import Sitting
from tests.conformance.checks import advised, mid_game
from tests.duelo.duel import ANA, duel
from tests.scenario import say
from tests.ui.driving import in_app, playing, table_at

SAMPLES = Path(__file__).parents[1] / "samples"


@pytest.fixture(autouse=True)
def in_this_process(monkeypatch):
    """`tests/table/test_thinking.py` has the workers."""

    async def run_errand(job):
        await asyncio.sleep(0)
        return job.run()

    monkeypatch.setattr(reviewing, "run_errand", run_errand)
    monkeypatch.setattr(rules_of("duelo"), "review_effort", 6)
    monkeypatch.setattr(judging, "_DEEPER", 2)


def thrown_away():
    """Ana can win with her 9. She does not attack, and Bea's two cards finish her."""
    game = duel(anas="9-clubs", beas="8-swords 7-swords", life=(1, 9), rest="graveyard")
    for fighter in game.state.players[1].line:
        fighter.tapped = True
    game = type(game)(game.rules, game.state).pass_to("attackers")
    at = game.controller.position
    game.do("pass")
    while game.decision is not None:
        game.controller.choose(advised(game.controller).id)
    assert game.controller.outcome.winners == (1,)
    return Sitting(table_at(game.controller)), at


def reviewed(sitting):
    review = GameReview(Replay.after(sitting, Home.local()))
    asyncio.run(review.run())
    return review


def test_the_command_finds_the_win_that_was_thrown_away(run):
    sitting, at = thrown_away()
    (save := Autosave(Home.local(), sitting.table.controller, sitting.table.seats)).sync()
    status, out, _ = run("review", save.path, "--json")
    review = json.loads(out)
    assert status == 0 and list(review) == ["chances", "moments"]
    assert review["chances"][0]["at"] == 0 and review["chances"][-1] == {"at": sitting.position, "chance": [0, 1]}
    assert all(sum(point["chance"]) == pytest.approx(1, abs=0.002) for point in review["chances"])
    assert review["moments"] == [
        {"at": at, "seat": ANA, "played": "No attack", "better": "Attack with the 9 of Clubs", "swing": 1}
    ]
    assert "Por qué: Ana gana en este turno." in run("review", save.path, "--lang", "es")[1]
    assert run("review", save.path.with_name("none"))[0] == 2


@pytest.mark.parametrize("motion", ["concede", OUT_OF_TIME])
def test_a_motion_is_neither_a_turning_point_nor_a_mistake(motion):
    game = duel(anas="9-clubs 8-clubs 7-clubs", life=(20, 12)).pass_to("attackers").do("attack:9-clubs")
    game.controller.move(ANA, motion)
    review = reviewed(Sitting(table_at(game.controller)))
    assert review.points[0].chances[ANA] - review.points[-1].chances[ANA] > 0.15
    assert not review.moments


def test_plain_mode_tries_it_from_there(monkeypatch, capsys):
    sitting, at = thrown_away()
    review = reviewed(sitting)
    number = 1 + [moment.seat for moment in review.moments].index(ANA)
    monkeypatch.setattr(Console, "read", lambda _: str(number))
    again = review_plainly(Console("en"), review)
    assert (again.position, again.asked) == (at, ANA) and sitting.scene().outcome is not None
    assert "Better (over 95%): Attack with the 9 of Clubs." in capsys.readouterr().out


def test_a_spectator_gets_no_decisions_and_cannot_play_on():
    review = reviewed(Sitting(thrown_away()[0].table, []))
    assert review.points and not review.mistakes and not any(map(review.can_try, review.moments))
    assert say(review.verdict).startswith("Only what everyone knew")


@pytest.mark.parametrize("game", GAMES)
def test_the_chances_of_an_unfinished_game_rest_on_no_secret(game):
    controller = mid_game(game, 40)
    rules, start = controller.rules, controller.history.checkpoints[-1]
    if rules.team:  # Only a round's first turn has a chance.
        start = next(it for it in controller.history.checkpoints if it.turn)

    def chances(seat, is_public):
        state = rules.state_type.model_validate_json(start.state)
        if seat is not None:
            rules.redeal(state, seat)
        history = History(controller.history.options, [], [start._replace(at=0, state=state.model_dump_json())])
        (point,), _ = SurveyJob(rules, history, [0], [], is_public).run()
        return point.chances

    assert chances(None, True) == chances(0, True) == chances(1, True)
    assert game != "duelo" or chances(None, False) != chances(0, False)  # Once it is over, the hands do count.


def test_a_game_for_three_has_a_chance_each_at_every_turn():
    rules = rules_of("rise")
    controller = Controller.new(rules, 1, {"decks": list(rules.collection.ready)[:3]})
    while controller.state.turn < 4:
        controller.choose(advised(controller).id)
    points, _ = SurveyJob(rules, controller.history, turn_starts(controller.history), [], False).run()
    assert [(len(point.chances), round(sum(point.chances), 6)) for point in points] == [(3, 1)] * 4


@pytest.mark.parametrize("game", GAMES)
def test_a_save_of_release_1_has_its_chances(game, run, monkeypatch):
    monkeypatch.setattr(reviewing, "stretch_bounds", lambda _: [])
    status, out, _ = run("review", SAMPLES / f"save-1-{game}.jsonl", "--json")
    positions = [point["at"] for point in json.loads(out)["chances"]]
    assert status == 0 and positions[0] == 0 and positions[1:] and positions == sorted(set(positions))


@in_app
async def test_from_the_ending_to_the_board_and_back_and_into_a_new_game(monkeypatch):
    sitting, at = thrown_away()
    go_on, run_errand = asyncio.Event(), reviewing.run_errand

    async def held_up(job):
        await go_on.wait()
        return await run_errand(job)

    monkeypatch.setattr(reviewing, "run_errand", held_up)
    async with playing(sitting) as player:
        await player.press("a")
        assert "Reviewing… 0%" in player.text
        await player.press("s")
        assert "Stopped at 0%" in player.text
        go_on.set()
        await player.press("s")
        await player.app.workers.wait_for_complete()
        await player.settle()
        assert "Ana −100%: No attack" in player.text and "Why: Ana wins this turn." in player.text
        assert "Ana's chance of winning" in player.text and "Reviewing" not in player.text
        await player.press("enter")
        assert player.screen.sitting.position == at and "as Ana saw it" in player.text and "✦" in player.text
        assert "[t Try it from here]" in player.text and "Play on" not in player.text
        await player.press("a")
        await player.click_on("Try it from here")
        assert (player.screen.sitting.position, player.screen.sitting.asked) == (at, ANA)
        assert len(player.app.screen_stack) == 2
