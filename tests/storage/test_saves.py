import errno
import os
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

import tabletop
from tabletop.engine.chance import Chance
from tabletop.storage import saving
from tabletop.storage.home import Home
from tabletop.storage.loading import read_save
from tabletop.storage.records import Seat
from tabletop.storage.settings import Settings
from tabletop.storage.shelf import saved_games
from tabletop.table.table import Table
from tests.conformance.checks import position
from tests.mangling import mangled
from tests.scenario import say

SAMPLES = Path(__file__).parents[1] / "samples"


def new_table(home=None):
    return Table.new(
        "duelo", [Seat(name="Íñigo"), Seat()], {"summoning-sickness": True}, Settings(), home or Home.local(), 5
    )


def play(table, moves, seed=0):
    chance = Chance.seeded(seed)
    for _ in range(moves):
        if table.decision is not None:
            table.choose(chance.pick(table.decision.options).id)
    return table


def resume(path):
    return Table.resume(path, Settings(), Home.local())


@pytest.fixture
def path():
    return play(new_table(), 40).autosave.path


def test_the_file_follows_every_move_and_undo():
    table = new_table()
    for round in range(25):
        play(table, 3, round)
        if round % 3 == 0 and (undo := table.plan_undo(round % 2)):
            table.undo(undo)
        saved = read_save(table.autosave.path)
        assert (position(saved.controller), saved.notices) == (position(table.controller), [])


def test_a_finished_game_moves_from_continue_to_the_replays():
    table, folder = new_table(), Home.local().saves
    assert (len(saved_games(folder, finished=False)), saved_games(folder, finished=True)) == (1, [])
    table.move(0, "concede")
    assert (saved_games(folder, finished=False), len(saved_games(folder, finished=True))) == ([], 1)


def test_a_finished_game_that_has_lost_its_last_line_joins_the_replays_once_it_is_opened():
    (table := new_table()).move(0, "concede")
    path = table.autosave.path
    path.write_bytes(path.read_bytes()[:-5])
    resume(path).leave()
    assert saved_games(path.parent, finished=True) == [path]


def test_a_torn_last_line_loses_one_move_and_says_so(path):
    whole = read_save(path).controller.position
    path.write_bytes(path.read_bytes()[:-20])
    table = resume(path)
    assert table.controller.position >= whole - 1
    assert "cut short" in say(*table.notices)
    assert position(read_save(play(table, 2).autosave.path).controller) == position(table.controller)


@pytest.mark.parametrize(
    "resave",
    [
        lambda text: text.replace("\n", "\r\n").encode(),
        lambda text: text.encode("utf-8-sig"),
        lambda text: text.encode("utf-16"),
        lambda text: text.encode("cp1252"),
        lambda text: (text.replace("\n", " \n\n")).rstrip().encode(),
    ],
)
def test_a_save_that_went_through_an_editor_reads_the_same(path, resave):
    before = read_save(path)
    path.write_bytes(resave(path.read_text(encoding="utf-8")))
    after = read_save(path)
    assert (position(after.controller), after.seats, after.notices) == (position(before.controller), before.seats, [])


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda text: "", "it is empty"),
        (lambda text: text[:30], "cut short before its first position"),
        (lambda text: text[:400], "cut short before its first position"),
        (lambda text: "Dear diary", "not a saved game"),
        (lambda text: text.replace('"version":', '"version":9', 1), "newer version"),
        (lambda text: text.replace('"state_version":', '"state_version":9', 1), "newer version"),
        (lambda text: text.replace('"duelo"', '"chess"', 1), "no game called “chess”"),
        (lambda text: text.replace('"face":"joker"', '"face":"7-cups"', 1), "line 2 holds a position"),
        (lambda text: text.replace('"type":"choice"', '"type":"?"', 1), "is damaged"),
        (lambda text: text + " " * 20_000_000, "over 20 MB"),
        (lambda text: text + "1\n" * 200_000, "over 200000 lines"),
        (lambda text: "[]," * 700_000 + text, "line 1 is over 2 MB"),
    ],
)
def test_a_bad_save_gets_one_plain_message_and_is_left_untouched(path, spoil, cause):
    path.write_text(spoilt := spoil(path.read_text(encoding="utf-8")), encoding="utf-8")
    with pytest.raises(tabletop.BadSave, match=cause) as error:
        tabletop.load(path)
    assert path.name in str(error.value) and "\n" not in str(error.value)
    assert path.read_text(encoding="utf-8") == spoilt


@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="it needs a named pipe")
def test_what_is_not_a_file_is_refused_at_once(tmp_path):
    os.mkfifo(tmp_path / "pipe")
    for name in ("pipe", ".", "missing"):
        with pytest.raises(tabletop.BadSave):
            tabletop.load(tmp_path / name)


@pytest.mark.parametrize("sample", sorted(SAMPLES.glob("save-*.jsonl")), ids=lambda sample: sample.stem)
def test_a_save_of_each_released_format_opens_whole_and_plays_on(sample):
    saved = read_save(sample)
    assert (saved.controller.position > 20, saved.notices) == (True, [])
    saved.controller.choose(saved.controller.decision.options[0].id)


@pytest.mark.filterwarnings("ignore")
@pytest.mark.parametrize("sample", sorted(SAMPLES.glob("save-*.jsonl")), ids=lambda sample: sample.stem)
@given(data=st.data())
def test_a_mangled_save_gives_a_game_or_a_clear_error(tmp_path, sample, data):
    (path := tmp_path / "mangled.jsonl").write_bytes(data.draw(mangled(sample.read_bytes())))
    try:
        game = tabletop.load(path)
    except tabletop.BadSave as error:
        assert "<" not in str(error).partition("“")[0]
    else:
        assert game.view(0) and isinstance(game.log(0), list)


def test_two_copies_never_write_over_each_other(path):
    first, second = play(resume(path), 3, seed=1), play(resume(path), 0)
    play(first, 2, seed=2)
    play(second, 3, seed=3)
    assert "separate game" in say(*second.notices)
    assert first.autosave.path != second.autosave.path
    for table in (play(first, 2), play(second, 2)):
        assert position(read_save(table.autosave.path).controller) == position(table.controller)


def test_a_full_disk_warns_once_and_the_save_catches_up(monkeypatch):
    def full(file, data, size):
        raise OSError(errno.ENOSPC, "full")

    table = new_table()
    with monkeypatch.context() as patch:
        patch.setattr(saving, "append_whole", full)
        assert "the disk is full" in say(*play(table, 10).notices)
    assert position(read_save(play(table, 1).autosave.path).controller) == position(table.controller)


def test_a_home_that_cannot_be_written_warns_once_and_the_game_goes_on(home):
    home.write_text("a file")
    table = play(new_table(), 10)
    assert (len(table.notices), table.controller.position >= 10) == (1, True)


def test_within_a_quota_old_replays_make_room_and_unfinished_games_do_not(tmp_path):
    home = Home(tmp_path, tmp_path, quota=30_000)
    for _ in range(8):
        new_table(home).move(0, "concede")
    kept = [new_table(home) for _ in range(12)]
    assert sum(path.stat().st_size for path in home.saves.iterdir()) <= 30_000
    assert saved_games(home.saves, finished=True) == []
    assert kept[0].autosave.path.exists() and "cannot be saved" in say(*kept[-1].notices)


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("[bold]Íñigo", "[bold]Íñigo"),
        ("A\x1b[31mna\n", "A[31mna"),
        ("x" * 500, "x" * 15 + "…"),
        ("東京" * 9, "東京東京東京東…"),
    ],
)
def test_a_name_is_plain_text_of_a_known_width(typed, name):
    assert Seat(name=typed).name == name
