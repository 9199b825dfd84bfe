"""Who a seat's name stands for, through renames, merges and removals."""

import re
import sqlite3
from collections import defaultdict
from collections.abc import Sequence
from itertools import count
from typing import NamedTuple

from pydantic import TypeAdapter

from tabletop.engine.text import Text, text, verbatim
from tabletop.storage.records import NAME_WIDTH, Origin, Seat

_STAND_IN = re.compile(r"(Player|Guest) ([1-9]\d{0,3})")
_PLAYERS = TypeAdapter(list[tuple[int, str | None]])
_FORMER_NAMES = TypeAdapter(list[tuple[str, int, float]])
_GUESTS = TypeAdapter(list[tuple[str, int, str]])


def stand_in(number: int) -> str:
    """What the book calls the first, second or later person at a keyboard, until they give a name."""
    return f"Player {number}"


def is_stand_in(name: str) -> bool:
    return _STAND_IN.fullmatch(name) is not None


def shown(name: str) -> Text:
    """A stand-in is said in the reader's language."""
    if (match := _STAND_IN.fullmatch(name)) is None:
        return verbatim(name)
    return text("app.seat.unnamed" if match[1] == "Player" else "records.guest", number=match[2])


class Person(NamedTuple):
    name: str
    guest: str = ""
    """The id of a server's guest, who is known by that whatever their name."""


def people_at(seats: Sequence[Seat], origin: Origin) -> dict[int, Person]:
    """By seat."""
    guests, here, people = dict(enumerate(origin.guests)), count(1), {}
    for number, seat in enumerate(seats):
        if seat.is_human and (guest := guests.get(number)):
            people[number] = Person(seat.name, guest)
        elif seat.is_human:
            place = next(here)
            people[number] = Person(seat.name or stand_in(place))
    return people


class Roll:
    """The players, as the book had them when this was read."""

    def __init__(self, book: sqlite3.Connection) -> None:
        players = _PLAYERS.validate_python(book.execute("SELECT id, name FROM players").fetchall())
        self.names = {id: name for id, name in players if name is not None}
        """By id. A player who has been removed has none, and stays only as their opponents' opponent."""
        self._ids = {name.casefold(): id for id, name in self.names.items()}
        self._former = defaultdict[str, list[tuple[float, int]]](list)
        former = book.execute("SELECT name, player, until FROM former_names ORDER BY until").fetchall()
        for name, player, until in _FORMER_NAMES.validate_python(former):
            self._former[name.casefold()].append((until, player))
        guests = _GUESTS.validate_python(book.execute("SELECT id, player, called FROM guests").fetchall())
        self.guests = {id: (player, called) for id, player, called in guests}
        """By a guest's id: their player, and the name that they last gave."""

    def named(self, name: str) -> int | None:
        return self._ids.get(name.casefold())

    def find(self, person: Person, begun: float) -> int | None:
        """The player in a game that was begun then. A name that has been given up since still means its old owner."""
        if person.guest:
            return self.guests[person.guest][0] if person.guest in self.guests else None
        owners = (player for until, player in self._former.get(person.name.casefold(), ()) if begun < until)
        return next(owners, self.named(person.name))

    def as_known_today(self, seats: Sequence[Seat], origin: Origin) -> list[Seat]:
        today = list(seats)
        for number, person in people_at(seats, origin).items():
            name = self.names.get(self.find(person, origin.begun) or 0, person.name)
            if name != person.name and not is_stand_in(name):
                today[number] = Seat(name=name)
        return today

    def free_name(self, wanted: str, player: int | None = None) -> str:
        """`wanted`, with a number if somebody other than `player` has it."""
        stem = wanted[: NAME_WIDTH - 4].rstrip() or "Guest"
        names = (wanted if wanted and number == 1 else f"{stem} {number}" for number in count(1))
        return next(name for name in names if self.named(name) in (None, player))
