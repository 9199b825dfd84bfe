"""Puzzles in plain mode: choosing one, its position in words, and what to do once it has ended."""

from collections.abc import Callable
from datetime import date

from tabletop.engine.events import eyes_of
from tabletop.engine.text import player, text
from tabletop.engine.translator import Translator
from tabletop.games import GAMES
from tabletop.plain.console import Console
from tabletop.puzzles.book import puzzle_of_the_day, puzzles_of
from tabletop.storage.home import Home
from tabletop.storage.settings import Settings
from tabletop.storage.solved import Solved
from tabletop.table.puzzle import PuzzleSitting
from tabletop.table.sitting import Sitting


def choose_puzzle(console: Console, settings: Settings, home: Home) -> PuzzleSitting:
    puzzle, solved = puzzle_of_the_day(date.today()), Solved(home)
    daily = text("puzzles.menu.daily", game=text(f"{puzzle.game}.title"))
    games = [(game, text(f"{game}.title")) for game in GAMES]
    if (game := console.pick(text("puzzles.menu.section"), [(None, daily), *games])) is not None:
        puzzle = console.pick(text(f"{game}.title"), [(one, one.summary(solved)) for one in puzzles_of(game)])
    return PuzzleSitting(puzzle, settings, home)


def solve_puzzles(console: Console, sitting: Sitting, play: Callable[[Sitting], bool]) -> None:
    """`play` takes a puzzle to its ending, or else returns False."""
    while True:
        _describe(console, sitting)
        if not play(sitting):
            return
        offers = [(do, label) for key, label, do in sitting.scene().controls if label and key != "m"]
        if (do := console.offer(text("puzzles.go-on"), offers)) is None:
            return
        do()
        sitting = sitting.take_successor() or sitting


def _describe(console: Console, sitting: Sitting) -> None:
    """A puzzle has no log to tell how things stand."""
    console.say = Translator(console.say.lang, sitting.names(console.say.lang))
    rules, view = sitting.rules, sitting.scene().view
    console.write()
    for line in rules.describe(view):
        console.tell(line)
    for seat in (seat for seat in range(len(console.say.names)) if sitting.eyes & eyes_of(seat)):
        hand = rules.describe_hand(view, seat)
        for line in (text("plain.hand" if hand else "plain.no-hand", player=player(seat)), *hand):
            console.tell(line)
