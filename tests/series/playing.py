"""Series with no screen, whose games are ended by concession."""

from tabletop.storage.home import Home
from tabletop.storage.records import Seat
from tabletop.storage.series import Kind, SeriesFile
from tabletop.storage.settings import Settings
from tabletop.table.series import rounds, wording
from tabletop.table.series.organiser import Organiser
from tests.scenario import say

NAMES = ("Ana", "Bea", "Cai", "Dev", "Eli", "Flo", "Gus", "Hal")
ANA, BEA, CAI, DEV = range(4)


def organise(kind, game="duelo", count=2, length=3, options=None, decks=(), bots=(), home=None):
    seats = [Seat(name=name) for name in NAMES[:count]] + [Seat(kind=bot) for bot in bots]
    return Organiser.new(Kind(kind), length, game, options or {}, decks, seats, Settings(), home or Home.local(), 5)


def deal(organiser):
    return organiser.deal(rounds.to_play(organiser.series)[0])


def concede(sitting, entrant):
    sitting.table.move(sitting.series.games[-1].players.index(entrant), "concede")
    return sitting


def reopened(organiser):
    """As after a kill: nothing is written on the way out."""
    return Organiser.resume(SeriesFile.read(organiser.file.path, organiser.home), Settings())


def score(organiser):
    return say(wording.score(organiser.series))


def open_the_packs(sitting):
    while sitting.table.controller.state.stage == "packs":
        sitting.table.choose(sitting.table.decision.options[0].id)
    return sitting


def decks_at(sitting):
    cards = sitting.table.controller.state.cards
    return [sorted(card.face for card in cards if card.owner == seat) for seat in (0, 1)]
