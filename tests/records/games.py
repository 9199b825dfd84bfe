"""Finished games for the book: conceded at a real table, or written straight into it."""

import os

from tabletop.storage.book.book import Book, Report
from tabletop.storage.book.intake import Intake
from tabletop.storage.book.results import Played, Side
from tabletop.storage.book.tallies import by_player
from tabletop.storage.home import Home
from tabletop.storage.records import Origin, Seat
from tabletop.storage.settings import Settings
from tabletop.table.seating import SEAT_KINDS
from tabletop.table.table import Table

_RESULTS = {"W": "win", "D": "draw", "L": "loss"}


def seats(names):
    """`"Ana greedy -"` is a person, a bot and someone with no name."""
    return [Seat(kind=name) if name in SEAT_KINDS else Seat(name=name.strip("-")) for name in names.split()]


def table(names="Ana Bea", game="duelo", settings=None, **options):
    return Table.new(game, seats(names), options, settings or Settings(), Home.local())


def conceded(loser, *arguments, **options):
    (played := table(*arguments, **options)).move(loser, "concede")
    return played


def report(names, results, game="duelo", *, ended=1e9, hinted=False, faced=("", "", 0, 0), heroes=(), decks=()):
    """`results` has a letter for each seat, such as `"WL"`."""
    seated, origin = seats(names), Origin(id=os.urandom(8).hex())
    brought = [(dict(enumerate(decks)).get(at, ""), dict(enumerate(heroes)).get(at, "")) for at in range(len(seated))]
    sides = [Side(None, seat.kind, _RESULTS[results[at]], *brought[at]) for at, seat in enumerate(seated)]
    return Report(Played(origin.id, game, ended, hinted, False, *faced, sides), seated, origin, "a save")


def enter(*reports):
    Book(Home.local().book).enter(reports, {})
    return Book(Home.local().book).contents()


def contents(home=None):
    """With every finished save taken in."""
    (intake := Intake(home or Home.local())).finish()
    return intake.book.contents()


def standings(home=None):
    """Each player's wins, draws and losses, over all games."""
    book, totals = contents(home), {}
    for (player, _), tally in by_player(book.games).items():
        if player in book.roll.names:
            wins, draws, losses = totals.get(book.roll.names[player], (0, 0, 0))
            totals[book.roll.names[player]] = (wins + tally.wins, draws + tally.draws, losses + tally.losses)
    return totals
