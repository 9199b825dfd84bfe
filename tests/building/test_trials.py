import asyncio

import pytest

from tabletop.bots import trials
from tabletop.bots.trials import Score, Trial, run_trial
from tabletop.engine.decks import Deck
from tabletop.engine.errors import TabletopError
from tabletop.engine.text import verbatim
from tabletop.games import collection_of
from tabletop.games.rise.cards.printed import Printed
from tabletop.ui.screens.decks.trial import verdict
from tests.scenario import say


def trial_of(game, cards, own=None, packs=()):
    return Trial(collection_of(game), Deck(verbatim("Mine"), cards), own or {}, packs, seed=1)


def play(trial, games):
    trial.record(trial.next_batch()._replace(numbers=range(trial.played, trial.played + games), seconds=99).run())


@pytest.mark.parametrize(
    ("wins", "games", "interval"), [(81, 263, (0.2553, 0.3662)), (0, 20, (0, 0.1611)), (1, 29, (0.0061, 0.1718))]
)
def test_the_interval_is_wilsons(wins, games, interval):
    """The figures are those of Newcombe's comparison of seven methods (1998), table I."""
    assert Score(games, wins).interval == pytest.approx(interval, abs=1e-4)


@pytest.mark.parametrize(
    ("wins", "games", "words"),
    [(10, 10, "too early"), (160, 300, "cannot tell"), (170, 300, "stronger"), (130, 300, "weaker")],
)
def test_a_deck_is_judged_only_once_the_interval_is_clear_of_half(wins, games, words):
    trial = trial_of("rise", {})
    trial.record(Score(1, game < wins) for game in range(games))
    assert words in say(verdict(trial))


def test_an_awardnt_deck_of_any_size_meets_each_ready_deck_at_that_size():
    key = next(iter(collection_of("awardnt").ready["risa"].cards))
    trial = trial_of("awardnt", {key: 13})
    play(trial, 10)
    assert [score.games for score in trial.scores] == [2] * 5 and trial.planned == 300
    assert {len(matchup.rivals[0].faces()) for matchup in trial.matchups} == {13}
    assert say(trial.matchups[0].name) == "One Big Beard, at 13"


def test_a_champions_deck_meets_the_scenarios_that_its_player_has_beside_the_starter_deck():
    starter = collection_of("champions").ready["she-hulk"].cards
    trial = trial_of("champions", {**starter, "01087": 3}, packs=["core"])
    assert [say(matchup.name) for matchup in trial.matchups] == ["Rhino", "Klaw", "Ultron"]
    play(trial, 2)
    assert (trial.score.games, trial.yardstick_score.games, trial.yardstick.cards) == (1, 1, starter)
    assert trial_of("champions", starter).yardstick is None


def test_own_cards_are_played_with_those_that_they_call():
    body = {"type": "creature", "attack": 1, "defence": 1}
    own = {
        "nest": Printed.model_validate(
            {"name": "Nest", "cost": 1, "effects": {"when": "enters", "do": {"create": "chick"}}, **body}
        ),
        "chick": Printed.model_validate({"name": "Chick", "outside": True, **body}),
        "other": Printed.model_validate({"name": "Other", "cost": 1, **body}),
    }
    trial = trial_of("rise", {"cinder": 1, "echo": 1, "level": 15, "nest": 35}, own)
    play(trial, 1)
    assert trial.next_batch().own.keys() == {"nest", "chick"} and trial.score.games == 1


class FakeWorker:
    started = []

    def __init__(self):
        self.started.append(self)
        self.stopped = False

    def ask(self, batch):
        return [Score(1, 1)] * 100

    def stop(self):
        self.stopped = True


def test_tests_take_turns_on_half_the_cores_and_leave_no_process(monkeypatch):
    monkeypatch.setattr(trials, "Worker", FakeWorker)
    monkeypatch.setattr(trials, "every_core", lambda: 2)
    monkeypatch.setattr(FakeWorker, "started", [])
    order = []

    async def both():
        await asyncio.gather(*(run_trial(trial_of("rise", {}), lambda name=name: order.append(name)) for name in "ab"))

    asyncio.run(both())
    assert "".join(order) == "ababab" and [worker.stopped for worker in FakeWorker.started] == [True]


def test_a_worker_that_dies_or_cannot_start_is_reported(monkeypatch):
    def refuse():
        raise OSError

    monkeypatch.setattr(FakeWorker, "ask", lambda *_: None)
    for worker, words in ((FakeWorker, "could not finish"), (refuse, "none could be started")):
        monkeypatch.setattr(trials, "Worker", worker)
        with pytest.raises(TabletopError) as raised:
            asyncio.run(run_trial(trial_of("rise", {}), print))
        assert words in say(raised.value.text)
