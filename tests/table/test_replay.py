import pytest

import tabletop
from tabletop.engine.checkpoints import dump
from tabletop.engine.events import EVERYONE, PUBLIC, eyes_of
from tabletop.engine.playout import Playout
from tabletop.games import GAMES
from tabletop.storage.home import Home
from tabletop.storage.settings import Settings
from tabletop.table.replay import Replay
from tests.conformance.checks import walk
from tests.corpus.opening import release
from tests.ui.driving import in_app, playing


@pytest.fixture
def played(tmp_path):
    """A finished game's file, and its state before each choice."""
    game = tabletop.new_game("duelo", seed=2)
    states = [dump(controller.state) for controller in walk(game._controller, 2)]
    game.save(tmp_path / "game.jsonl")
    return tmp_path / "game.jsonl", states


def replay_of(path):
    return Replay.of(path, Settings(), Home.local())


def press(replay, *keys):
    for key in keys:
        next(control for control in replay.scene().controls if control.key == key).do()
    return replay


def test_it_steps_by_move_and_by_turn_in_both_directions(played):
    path, states = played
    replay = replay_of(path)
    for keys in (["right"] * 5, ["left"], ["down"] * 2, ["up"], ["end", "left"]):
        assert dump(press(replay, *keys).table.controller.state) == states[replay.position]
    assert press(replay, "home", "down", "down").scene().view.turn == 3
    assert press(replay, "end", "right").scene().outcome is not None


def test_it_is_seen_with_all_shown_or_from_either_seat(played):
    replay = replay_of(played[0])
    assert [press(replay, "v").eyes for _ in range(4)] == [eyes_of(0), eyes_of(1), PUBLIC, EVERYONE]


def test_an_unfinished_game_shows_only_the_public_view(tmp_path):
    tabletop.new_game("duelo", seed=2).save(tmp_path / "game.jsonl")
    replay = replay_of(tmp_path / "game.jsonl")
    assert not {"v", "c"} & {control.key for control in replay.scene().controls}
    assert [side.hand for side in replay.scene().view.players] == [(), ()]
    assert "draws a card." in replay.transcript("en")


def test_playing_on_is_a_new_game_and_leaves_the_old_one_alone(played, home):
    path, states = played
    before, replay = path.read_bytes(), press(replay_of(path), "down", "c")
    (branch,) = (home / "saves").iterdir()
    assert dump(tabletop.load(branch)._controller.state) == states[replay.position]
    assert path.read_bytes() == before


@pytest.mark.parametrize("game", GAMES)
@in_app
async def test_a_stored_board_is_drawn_where_todays_rules_would_play_differently(game, monkeypatch):
    (path, _), *_ = release(1).saves(game, "finished-killed")
    monkeypatch.setattr(Playout, "reach", lambda *_: False)
    replay = replay_of(path)
    async with playing(replay) as player:
        await player.press("down", "down", "down", "left")
        assert "Saved under other rules" in player.words
        await player.press("v", "end")
        assert (replay.position, replay.finished) == (replay.whole.position, True)


@in_app
async def test_on_the_games_own_screen(played, home):
    async with playing(replay_of(played[0]), lang="es") as player:
        await player.press("down", "down", "right", "left")
        assert "Turno 3" in player.text and "con todas las manos" in player.words
        await player.press("e")
        assert "Turno 3" in (home / "transcripts" / "game.txt").read_text(encoding="utf-8")
        await player.press("enter", "c")
        assert "pulsa Espacio" in player.text
