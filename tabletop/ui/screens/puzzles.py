"""What lies behind the menu's Learn row: the lessons, the puzzle of the day, and each game's puzzles."""

from datetime import date
from functools import partial

from textual.app import ComposeResult

from tabletop.engine.text import text
from tabletop.games import GAMES
from tabletop.puzzles.book import Puzzle, count_solved, next_unsolved, progress, puzzle_of_the_day, puzzles_of
from tabletop.storage.solved import Solved
from tabletop.table.puzzle import PuzzleSitting
from tabletop.ui.context import Host
from tabletop.ui.forms import Action, Words
from tabletop.ui.page import PageScreen
from tabletop.ui.screens.lessons import LessonsScreen

_TICK = "✓"


def _begin(host: Host, puzzle: Puzzle) -> None:
    host.sit(PuzzleSitting(puzzle, host.settings, host.home))


class LearnScreen(LessonsScreen):
    def rows(self) -> ComposeResult:
        yield from super().rows()
        solved, daily = Solved(self.host.home), puzzle_of_the_day(date.today())
        yield Words(text("puzzles.menu.section"), "section")
        label = text("puzzles.menu.daily", game=text(f"{daily.game}.title"))
        help = text("puzzles.menu.daily-help", puzzle=daily.title, aim=daily.aim_text, grade=daily.grade_text)
        yield Action(label, partial(_begin, self.host, daily), help, "daily", _TICK * solved.has(daily.game, daily.id))
        count = f"{sum(count_solved(game, solved) for game in GAMES)}/{sum(len(puzzles_of(game)) for game in GAMES)}"
        yield Action(text("puzzles.menu.all"), self._all, text("puzzles.menu.all-help"), "puzzles", count)

    def _all(self) -> None:
        self.app.push_screen(PuzzleGamesScreen())


class PuzzleGamesScreen(PageScreen):
    def __init__(self) -> None:
        super().__init__(text("puzzles.menu.section"), text("puzzles.menu.keys"))

    def rows(self) -> ComposeResult:
        solved = Solved(self.host.home)
        yield Words(solved.notice or text("puzzles.menu.intro"), "paragraph")
        for game in GAMES:
            count = f"{count_solved(game, solved)}/{len(puzzles_of(game))}"
            yield Action(text(f"{game}.title"), partial(self._list, game), progress(game, solved), game, count)

    def _list(self, game: str) -> None:
        self.app.push_screen(PuzzlesScreen(game))


class PuzzlesScreen(PageScreen):
    def __init__(self, game: str) -> None:
        super().__init__(text("puzzles.menu.of", game=text(f"{game}.title")), text("puzzles.menu.keys"))
        self.game = self._game = game

    def on_mount(self) -> None:
        self.query_one(f"#puzzle-{next_unsolved(self._game, Solved(self.host.home)).number}").focus()

    def rows(self) -> ComposeResult:
        solved = Solved(self.host.home)
        for puzzle in puzzles_of(self._game):
            label = text("puzzles.menu.row", number=f"{puzzle.number:2}", aim=puzzle.aim_text)
            aside = f"{_TICK * solved.has(puzzle.game, puzzle.id)} {self.say(puzzle.grade_text):>8}"
            yield Action(label, partial(_begin, self.host, puzzle), puzzle.task, f"puzzle-{puzzle.number}", aside)
