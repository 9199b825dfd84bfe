"""Every save that a release wrote opens whole, and plays on."""

import json
import shutil
from itertools import product

import pytest

from tabletop.engine.chance import Chance
from tabletop.engine.checkpoints import dump, restored, upgraded
from tabletop.engine.events import EVERYONE, eyes_of
from tabletop.engine.options import DecksOption
from tabletop.engine.text import Text
from tabletop.engine.translator import LANGUAGES, catalogue, current_id, renamed
from tabletop.games import GAMES, rules_of
from tabletop.storage.home import Home
from tabletop.storage.loading import read_save
from tabletop.storage.migrations import MIGRATIONS
from tabletop.storage.settings import Settings
from tabletop.table.replay import Replay
from tabletop.table.table import Table
from tests.conformance.checks import position, walk
from tests.conformance.test_words import fields
from tests.corpus.glance import table_of
from tests.corpus.opening import corpora
from tests.scenario import say

every_game = pytest.mark.parametrize("game", GAMES)


def sample(saves, count, seed=1):
    Chance.seeded(seed).shuffle(saves)
    return saves[:count]


def ids_in(value):
    if isinstance(value, Text):
        yield value.id
        value = list(value.values.values())
    for item in value if isinstance(value, list) else ():
        yield from ids_in(item)


@every_game
def test_the_newest_corpus_has_every_option_both_left_and_killed(game):
    if not (corpus := corpora()[-1]).saves(game):
        pytest.skip("the game is not released")
    assert len(corpus.saves(game, "-left-")) >= 20 and len(corpus.saves(game, "-killed-")) >= 20
    stored = [expected["options"] for _, expected in corpus.saves(game)]
    for option in rules_of(game).options:
        if option.key in stored[0] and not isinstance(option, DecksOption):
            assert len({options[option.key] for options in stored}) > 1


@every_game
def test_every_save_opens_where_it_was_left_and_its_log_reads_in_both_languages(corpus, game):
    kinds_of_line = {}
    for path, expected in corpus.saves(game):
        controller = corpus.open(path, expected).controller
        for seat in range(controller.seats):
            kinds_of_line |= {tuple(ids_in(event.text)): event.text for event in controller.log(eyes_of(seat))}
    assert all(map(say, kinds_of_line.values()))

    # The lines that these games happened not to have are in players' saves too.
    tables = tuple({id.rpartition(".")[0] + "." for ids in kinds_of_line for id in ids if id.count(".") > 1})
    for (id, entry), lang in product(corpus.messages.items(), LANGUAGES):
        if id.startswith((*tables, "app.log.", "server.log.")):
            today = catalogue(current_id(id).partition(".")[0], lang).get(current_id(id))
            assert today is not None and fields(today) <= fields(entry), f"{id} needs a line in assets/app/renamed.toml"


def test_a_renamed_message_leaves_its_old_id_to_old_saves():
    assert [id for id in renamed() if id in catalogue(id.partition(".")[0], "en")] == []


@every_game
def test_migrations_leave_no_value_to_todays_defaults(corpus, game):
    rules = rules_of(game)
    for path, _ in sample(corpus.saves(game), 16):
        checkpoints = read_save(path).stored.checkpoints
        for checkpoint in checkpoints[:: len(checkpoints) // 4 + 1] + checkpoints[-1:]:
            assert json.loads(upgraded(rules, checkpoint)) == json.loads(dump(restored(rules, checkpoint)))


@every_game
def test_a_sample_is_replayed_and_undone_through_the_positions_that_were_played(corpus, game):
    for path, expected in sample(corpus.saves(game), 8):
        replay, controller = Replay.of(path, Settings(), Home.local()), read_save(path).controller
        for at, table in reversed(expected["earlier"]):
            replay.go_to(at)
            assert replay.scene().caption.id == "app.replay.place"
            assert controller.rewind(at)
            assert table_of(replay.table.controller) == table_of(controller) == table


@every_game
def test_a_sample_plays_to_the_end(corpus, game):
    unfinished = [save for save in corpus.saves(game) if "seat" in save[1]["turn"]]
    for seed, (path, _) in enumerate(sample(unfinished, 2, seed=2)):
        controller = read_save(path).controller
        told = controller.log(EVERYONE)
        assert all(going.decision.options for going in walk(controller, seed))
        assert controller.outcome is not None and controller.log(EVERYONE)[: len(told)] == told


@every_game
def test_an_old_save_is_rewritten_only_once_it_is_played_on_and_loses_nothing(corpus, game, tmp_path):
    for original, expected in sample(corpus.saves(game, "mid-effect"), 4):
        path = shutil.copy(original, tmp_path / original.name)
        table = Table.resume(path, Settings(), Home.local())
        table.leave()
        assert path.read_bytes() == original.read_bytes()

        for _ in walk(table.controller, 1, 12):
            table.leave()
            assert position(read_save(path).controller) == position(table.controller)
        table.leave()
        header = json.loads(path.read_bytes().partition(b"\n")[0])
        assert (header["version"], header["state_version"]) == (MIGRATIONS.version, table.rules.state_version)
        reopened = read_save(path).controller
        assert reopened.rewind(expected["choices"])
        corpus.check(reopened, expected)


@every_game
def test_no_card_has_lost_its_key(corpus, game):
    collection = rules_of(game).collection
    assert set(corpus.expected["keys"].get(game, ())) <= set(() if collection is None else collection.listings({}))
