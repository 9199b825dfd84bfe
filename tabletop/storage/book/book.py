"""Reading and writing a record book. Nothing is held open, so any number of apps can share one."""

import sqlite3
import time
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from pydantic import TypeAdapter

from tabletop.games import GAMES
from tabletop.storage.book.database import reading, writing
from tabletop.storage.book.results import Played, Result
from tabletop.storage.book.roll import Person, Roll, people_at
from tabletop.storage.records import Origin, Seat


class Contents(NamedTuple):
    roll: Roll
    games: list[Played]
    """The earliest first."""
    campaigns: list[Played]
    """How each ended, the earliest first."""


class Seen(NamedTuple):
    """What was found in a finished save, so that it need not be read again."""

    stamp: str
    results: list[Result]
    """By seat."""
    hinted: bool
    corrected: bool
    forfeit: str


class Report(NamedTuple):
    """A finished game, as it is handed to the book."""

    played: Played
    seats: Sequence[Seat]
    origin: Origin
    source: str
    """The name of its save. Only the save that a game was first counted from can change its result."""

    def seen(self, stamp: str) -> Seen:
        game = self.played
        return Seen(stamp, [side.result for side in game.sides], game.hinted, game.corrected, game.forfeit)


_GAMES, _SAVES = TypeAdapter(list[Played]), TypeAdapter(dict[str, Seen])


class Book:
    """Every method raises `BadBook`."""

    def __init__(self, path: Path) -> None:
        self.path = path

    def roll(self) -> Roll:
        with reading(self.path) as book:
            return Roll(book)

    def contents(self) -> Contents:
        with reading(self.path) as book:
            sides = defaultdict[str, list[object]](list)
            for id, *side in book.execute("SELECT game, player, kind, result, deck, hero FROM seats ORDER BY seat"):
                sides[id].append(side)
            rows = book.execute(
                "SELECT id, game, ended, hinted, corrected, scenario, mode, heroic, difficulty, campaign, forfeit"
                " FROM games ORDER BY ended, rowid"
            )
            games = [(*row, sides[row[0]], campaign, forfeit) for *row, campaign, forfeit in rows if row[1] in GAMES]
            ended = _GAMES.validate_python(games)
            return Contents(Roll(book), [it for it in ended if it.was_begun], [it for it in ended if it.campaign])

    def saves_seen(self) -> dict[str, Seen]:
        with reading(self.path) as book:
            rows = book.execute("SELECT name, stamp, results, hinted, corrected, forfeit FROM saves")
            seen = {name: (stamp, str(results).split(), *marks) for name, stamp, results, *marks in rows}
            return _SAVES.validate_python(seen)

    def enter(self, reports: Iterable[Report], seen: Mapping[str, Seen], gone: Iterable[str] = ()) -> None:
        """Count those games, remember those saves, and forget the ones that are `gone`. Their games stay."""
        with writing(self.path) as book:
            for report in reports:
                if report.origin.counts and any(seat.is_human for seat in report.seats):
                    _count(book, report)
            for name, (stamp, results, *marks) in seen.items():
                book.execute("REPLACE INTO saves VALUES (?, ?, ?, ?, ?, ?)", (name, stamp, " ".join(results), *marks))
            book.executemany("DELETE FROM saves WHERE name = ?", ((name,) for name in gone))

    def rename(self, old: str, new: str | None) -> None:
        """If another player has the new name, the two become one. With None, the player is removed."""
        with writing(self.path) as book:
            roll = Roll(book)
            player, heir = roll.named(old) or _enrol(book, old), None if new is None else roll.named(new)
            book.execute("INSERT INTO former_names VALUES (?, ?, ?)", (old, player, time.time()))
            if heir in (None, player):
                book.execute("UPDATE players SET name = ? WHERE id = ?", (new, player))
            else:
                for table in ("seats", "former_names", "guests"):
                    book.execute(f"UPDATE {table} SET player = ? WHERE player = ?", (heir, player))
                book.execute("DELETE FROM players WHERE id = ?", (player,))
            if new is None:
                book.execute("DELETE FROM guests WHERE player = ?", (player,))


def _count(book: sqlite3.Connection, report: Report) -> None:
    game = report.played
    earlier = book.execute("SELECT source, ended FROM games WHERE id = ?", (game.id,)).fetchone()
    if earlier is not None and earlier[0] not in ("", report.source):
        return
    before = book.execute("SELECT player, result FROM seats WHERE game = ? ORDER BY seat", (game.id,)).fetchall()
    players = {seat: player for seat, (player, _) in enumerate(before)} or _players_at(book, report)
    is_unchanged = [result for _, result in before] == [side.result for side in game.sides]
    ended = earlier[1] if is_unchanged else game.ended
    row = (game.id, game.game, ended, report.source, game.hinted, game.corrected)
    faced = (game.scenario, game.mode, game.heroic, game.difficulty, game.campaign, game.forfeit)
    book.execute("REPLACE INTO games VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)", (*row, *faced))
    for seat, side in enumerate(game.sides):
        book.execute("REPLACE INTO seats VALUES (?, ?, ?, ?, ?, ?, ?)", (game.id, seat, players.get(seat), *side[1:]))


def _players_at(book: sqlite3.Connection, report: Report) -> dict[int, int]:
    """By seat. Newcomers are enrolled, and those at this keyboard have the first claim to a name."""
    players: dict[int, int] = {}
    people = people_at(report.seats, report.origin)
    for seat, person in sorted(people.items(), key=lambda seated: bool(seated[1].guest)):
        if person.guest:
            players[seat] = _guest(book, person, list(players.values()))
        else:
            players[seat] = Roll(book).find(person, report.origin.begun) or _enrol(book, person.name)
    return players


def _guest(book: sqlite3.Connection, person: Person, seated: Sequence[int]) -> int:
    """Their player follows their name. A new guest is taken for a namesake who is neither a guest nor `seated`."""
    roll = Roll(book)
    if person.guest in roll.guests:
        player, called = roll.guests[person.guest]
        if person.name not in ("", called):
            book.execute("UPDATE players SET name = ? WHERE id = ?", (roll.free_name(person.name, player), player))
    elif (namesake := roll.named(person.name)) and namesake not in (*seated, *(id for id, _ in roll.guests.values())):
        player = namesake
    else:
        player = _enrol(book, roll.free_name(person.name))
    book.execute("REPLACE INTO guests VALUES (?, ?, ?)", (person.guest, player, person.name))
    return player


def _enrol(book: sqlite3.Connection, name: str) -> int:
    id = book.execute("INSERT INTO players (name) VALUES (?)", (name,)).lastrowid
    assert id is not None
    return id
