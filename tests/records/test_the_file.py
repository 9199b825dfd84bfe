"""The book's file: its versions, two apps, a kill, and one that cannot be used."""

import multiprocessing
import os
import shutil
import signal
import sqlite3
import sys
from contextlib import closing

import pytest

from tabletop.engine.translator import Translator
from tabletop.storage.book import database
from tabletop.storage.book.book import Book
from tabletop.storage.book.database import BadBook
from tabletop.storage.home import Home
from tests.corpus.opening import SAMPLES
from tests.corpus.test_schemas import check
from tests.records.games import conceded, contents, enter, report, standings

forks = pytest.mark.skipif(sys.platform == "win32", reason="it forks")


def sql(statement):
    with closing(sqlite3.connect(Home.local().book, isolation_level=None)) as book:
        return book.execute(statement).fetchall()


@pytest.fixture
def sample(home):
    home.mkdir()
    return shutil.copyfile(SAMPLES / "records-1.sqlite", Home.local().book)


def check_sample():
    assert standings() == {"Íñigo": (2, 1, 1), "Bea": (1, 1, 1), "Player 1": (0, 0, 1)}
    assert [(game.game, game.hinted, game.scenario) for game in contents().games][2:4] == [
        ("rise", True, ""),
        ("champions", False, "klaw"),
    ]


def test_the_second_version_keeps_which_campaign_a_game_ended(sample):
    shutil.copyfile(SAMPLES / "records-2.sqlite", sample)
    check_sample()
    assert [game.campaign for game in contents().games][2:4] == ["", "rise-of-red-skull"]


def test_the_third_version_keeps_which_games_were_forfeited(sample):
    shutil.copyfile(SAMPLES / "records-3.sqlite", sample)
    check_sample()
    assert [game.forfeit for game in contents().games][:3] == ["out-of-time", "", "absent"]


def test_its_shape_changes_only_with_its_version():
    enter()
    check(
        "records",
        len(database.MIGRATIONS),
        sorted(" ".join(row.split()) for (row,) in sql("SELECT sql FROM sqlite_master WHERE sql NOT NULL")),
    )


def test_an_old_book_is_read_unchanged_and_brought_up_to_date_when_it_is_written(sample, monkeypatch):
    monkeypatch.setattr(database, "MIGRATIONS", (*database.MIGRATIONS, "CREATE TABLE later (a)"))
    before = sample.read_bytes()
    check_sample()
    assert sample.read_bytes() == before
    enter()
    assert sql("PRAGMA user_version") == [(len(database.MIGRATIONS),)] and sql("SELECT * FROM later") == []
    check_sample()


def test_reading_makes_no_file(home):
    assert contents().games == [] and not home.exists()


def _enter_many(names):
    database.PATIENCE = 30
    for _ in range(10):
        enter(report(names, "WL"))


@forks
def test_two_apps_write_at_once():
    apps = [multiprocessing.get_context("fork").Process(target=_enter_many, args=[it]) for it in ("Ana Bea", "Bea Ana")]
    for app in apps:
        app.start()
    for app in apps:
        app.join()
    assert standings() == {"Ana": (10, 0, 10), "Bea": (10, 0, 10)}


def _die_writing():
    with database.writing(Home.local().book) as book:
        book.execute("PRAGMA cache_size = 1")  # So that the file itself is half changed.
        book.execute("DELETE FROM seats")
        book.executemany("INSERT INTO players (name) VALUES (?)", [["x" * 1000]] * 500)
        os.kill(os.getpid(), signal.SIGKILL)


@forks
def test_a_kill_in_the_middle_of_writing_loses_nothing(sample):
    before = sample.read_bytes()
    (app := multiprocessing.get_context("fork").Process(target=_die_writing)).start()
    app.join()
    assert sample.read_bytes() != before
    check_sample()


def _lock(path):
    (holder := sqlite3.connect(path, isolation_level=None)).execute("BEGIN EXCLUSIVE")
    return holder


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda path: path.write_text("Ana won, mostly. " * 20), "it is damaged"),
        (lambda path: path.write_bytes(path.read_bytes()[:5000]), "it is damaged"),
        (lambda path: sql("PRAGMA application_id = 7"), "is not a record book"),
        (lambda path: sql("PRAGMA user_version = 99"), "a newer version"),
        (_lock, "another program is holding it"),
    ],
)
def test_a_book_that_cannot_be_used_is_left_alone_and_the_game_waits(sample, spoil, cause, monkeypatch, run):
    monkeypatch.setattr(database, "PATIENCE", 0)
    holder = spoil(sample)
    size = sample.stat().st_size, sample.stat().st_mtime_ns
    played = conceded(0, "Cris Dani")
    played.leave()
    (notice,) = map(Translator("en"), played.notices)
    assert "not in the record book yet" in notice and cause in notice
    status, out, error = run("stats")
    assert (status, out) == (2, "") and cause in error and str(sample) in error
    assert (sample.stat().st_size, sample.stat().st_mtime_ns) == size
    if isinstance(holder, sqlite3.Connection):
        holder.close()
    else:
        assert database.set_aside(sample).stat().st_size == size[0]
    assert standings()["Dani"] == (1, 0, 0)


def test_a_read_only_book_is_still_read(sample, monkeypatch, run):
    shutil.copyfile(SAMPLES / "records-3.sqlite", sample)
    connect = database._connect
    monkeypatch.setattr(
        database, "_connect", lambda path: [book := connect(path), book.execute("PRAGMA query_only = 1")][0]
    )
    assert "read-only" in Translator("en")(conceded(0).notices[0])
    status, out, error = run("stats")
    assert status == 0 and "Íñigo" in out and "Some games are not counted" in error


@pytest.mark.parametrize("edit", ["seats SET result = 'x'", "games SET ended = 'x'", "players SET name = x'ff'"])
def test_an_edited_row_is_damage_and_no_crash(sample, edit):
    sql(f"UPDATE {edit}")
    with pytest.raises(BadBook, match="damaged"):
        Book(sample).contents()
