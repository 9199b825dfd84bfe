"""What becomes of a saved game of Duelo when its rules are changed under it."""

import pytest

import tabletop
from tabletop.engine.changes import with_changes
from tabletop.engine.decision import Decision, Option
from tabletop.engine.history import digest
from tabletop.engine.text import player, text
from tabletop.games import rules_of
from tabletop.games.duelo.rules import summoning
from tabletop.storage.home import Home
from tabletop.storage.loading import read_save
from tabletop.storage.records import Seat
from tabletop.storage.saving import write_save
from tabletop.storage.settings import Settings
from tabletop.table.replay import Replay
from tabletop.table.table import Table
from tests.conformance.checks import position, walk
from tests.corpus.glance import table_of, turn_of
from tests.duelo.duel import ANA, Position, duel
from tests.scenario import say

RULES = rules_of("duelo")
TWIN_PAYS_FOR_THE_ACE = ("summon:1-cups", "pay:5-swords")


def ace_and_twin():
    """Ana can pay for her Ace with a card of its suit, or with the twin of a card in play (DU-10)."""
    return duel(ana="1-cups 2-cups 5-swords 3-coins", beas="5-swords", graveyard="10-coins")


@pytest.fixture
def save(tmp_path):
    def save(controller, *, each_step=True):
        """Without `each_step`, as release 1 left a game that was killed: with no checkpoint since the turn began."""
        controller = controller.fork()
        if not each_step:
            controller.history.forget_checkpoints_after(controller.history.checkpoints[-1].at)
        write_save(tmp_path / "game.jsonl", controller, [Seat()] * 2)
        return tmp_path / "game.jsonl"

    return save


def resumed(path):
    game, saved = Position.__new__(Position), read_save(path)
    game.controller, game.notices = saved.controller, [say(notice) for notice in saved.notices]
    return game


def twins_no_longer_pay(patch):
    patch.setattr(summoning, "_twins", lambda state: set())


def around_each_step(patch, before=None, after=None):
    step = type(RULES).step

    async def changed(self, state):
        if before is not None:
            await before(state)
        summoned = state.summoned
        await step(self, state)
        if after is not None and state.summoned and not summoned:
            after(state)

    patch.setattr(type(RULES), "step", changed)


def summoning_costs_a_life(state):
    state.players[state.active].life -= 1


def summoning_costs_a_life_and_says_so(state):
    summoning_costs_a_life(state)
    state.tell(text("app.log.hint", player=player(state.active)))


async def ask_to_go_on(state):
    await Decision(state.active, "go-on", text("app.table.next"), [Option("go-on", text("app.table.next"))], "DU-7")


def test_a_finished_move_stands_though_it_is_no_longer_legal(save, monkeypatch):
    game = ace_and_twin().do(*TWIN_PAYS_FOR_THE_ACE, "double", "pass")
    path = save(game.controller)
    twins_no_longer_pay(monkeypatch)
    again = resumed(path)
    assert (again.notices, position(again.controller)) == ([], position(game.controller))


def test_an_unfinished_move_that_is_no_longer_legal_is_taken_back_and_stays_in_the_log(save, monkeypatch):
    game = ace_and_twin().do(*TWIN_PAYS_FOR_THE_ACE)
    path = save(game.controller)
    twins_no_longer_pay(monkeypatch)
    again = resumed(path)
    assert "The last 2 saved choices no longer play out" in again.notices[0]
    assert (again.hand(ANA), again.line(ANA)) == (["1-cups", "2-cups", "3-coins", "5-swords"], [])
    assert again.log()[:-1] == game.log() and "its last move is taken back" in again.log()[-1]
    with pytest.warns(UserWarning, match="no longer play out"):
        tabletop.load(path)

    table = Table.resume(path, Settings(), Home.local())
    table.choose(again.find("summon:1-cups").id)
    played_on = [*again.log(), "Ana summons the Ace of Cups, discarding the 2 of Cups."]
    assert (resumed(path).notices, resumed(path).log()) == ([], played_on)


def test_an_unfinished_move_that_the_change_does_not_touch_goes_on(save, monkeypatch):
    game = ace_and_twin().do("summon:1-cups", "pay:2-cups")
    path = save(game.controller)
    twins_no_longer_pay(monkeypatch)
    assert (resumed(path).notices, resumed(path).options) == ([], game.options)


def test_undo_goes_back_to_the_start_of_a_move_that_can_no_longer_be_made(save, monkeypatch):
    path = save(ace_and_twin().do(*TWIN_PAYS_FOR_THE_ACE, "double").controller)
    twins_no_longer_pay(monkeypatch)
    game = tabletop.load(path)
    assert game.undo() and len(game.view(ANA).players[ANA].hand) == 4
    table = Table.resume(path, Settings(), Home.local())
    table.undo(table.plan_undo(ANA))
    assert (table.notices, table.controller.position) == ([], 0)


def test_with_no_checkpoint_since_a_finished_move_it_is_played_again_and_the_log_shows_both(save, monkeypatch):
    game = ace_and_twin().do("summon:1-cups", "pay:2-cups", "double", "pass")
    path = save(game.controller, each_step=False)
    around_each_step(monkeypatch, after=summoning_costs_a_life_and_says_so)
    again = resumed(path)
    assert (turn_of(again.controller), again.life) == (turn_of(game.controller), (19, 20))
    assert "played again" in again.notices[0] and again.log()[: len(game.log())] == game.log()
    assert "Ana takes a hint." in again.log()
    assert resumed(save(again.controller)).notices == []
    assert again.controller.rewind(0) and again.log() == []


@pytest.mark.parametrize("asked", ["now", "then"])
def test_a_decision_with_one_option_may_come_or_go(save, monkeypatch, asked):
    with monkeypatch.context() as then:
        around_each_step(then, before=ask_to_go_on if asked == "then" else None)
        game = ace_and_twin()
        for words in ("summon:1-cups", "pay:2-cups", "double", "pass", "pass", "pass", "pass", "attack:1-cups"):
            while game.offers("go-on"):
                game.do("go-on")
            if game.offers(words):
                game.do(words)
        path, left = save(game.controller, each_step=False), turn_of(game.controller)
    around_each_step(monkeypatch, before=ask_to_go_on if asked == "now" else None)
    again = resumed(path)
    assert left["draft"] and (again.notices, turn_of(again.controller), again.log()) == ([], left, game.log())
    assert turn_of(again.controller.fork()) == turn_of(resumed(save(again.controller)).controller) == left


def test_a_checkpoint_that_todays_rules_cannot_play_from_gives_way_to_the_one_before(save):
    game = ace_and_twin().do("summon:1-cups", "pay:2-cups", "double")
    history, gone = game.controller.history, ((("stage",), "a stage that has gone"),)
    history.entries[-1].changes = gone
    history.entries[-1].sum = digest(with_changes(history.checkpoints[0].state, gone))
    again = resumed(save(game.controller))
    assert (again.notices, position(again.controller)) == ([], position(game.controller))


@pytest.mark.parametrize("change", [(("players", 0, "life"), 3), (("nowhere", 1), 0)], ids=["wrong", "ill-fitting"])
def test_a_damaged_change_is_made_good_from_the_choices_in_a_game_and_in_its_replay(save, change):
    game = tabletop.new_game("duelo", seed=2)._controller
    boards = [table_of(going) for going in walk(game, 2, 7)] + [table_of(game)]
    stepped = [entry for entry in game.history.entries[game.history.checkpoints[-1].at :] if entry.changes]
    stepped[0].changes += (change,)
    again = resumed(path := save(game))
    assert (again.notices, position(again.controller)) == ([], position(game))
    replay = Replay.of(path, Settings(), Home.local())
    for at, board in enumerate(boards):
        replay.go_to(at)
        assert table_of(replay.table.controller) == board


@pytest.mark.parametrize("each_step", [True, False])
@pytest.mark.parametrize("change", [summoning_costs_a_life, summoning_costs_a_life_and_says_so])
def test_a_replay_never_shows_a_board_that_the_game_did_not_have(tmp_path, monkeypatch, each_step, change):
    game = tabletop.new_game("duelo", seed=2)._controller
    boards = [table_of(going) for going in walk(game, 2)] + [table_of(game)]
    if not each_step:
        game.history.add_checkpoint(game.history.checkpoint_for(game.position))
        for entry in game.history.entries:
            entry.changes = None
    write_save(tmp_path / "game.jsonl", game, [Seat()] * 2)
    transcript = Replay.of(tmp_path / "game.jsonl", Settings(), Home.local()).transcript("en")

    around_each_step(monkeypatch, after=change)
    replay, stale = Replay.of(tmp_path / "game.jsonl", Settings(), Home.local()), 0
    for at in replay.moves:
        replay.go_to(at)
        exact = replay.scene().caption.id != "app.replay.stale"
        stale += not exact
        stored = replay.whole.history.checkpoint_for(at)
        assert table_of(replay.table.controller) == boards[at if exact else stored.at]
    assert (replay.scene().outcome, replay.transcript("en")) == (game.outcome, transcript)
    assert each_step or stale
