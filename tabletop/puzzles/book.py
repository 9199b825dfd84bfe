"""The stored puzzles: `assets/<game>/puzzles.jsonl`, one a line. Listing them loads no game."""

import json
from dataclasses import asdict, dataclass
from datetime import date
from functools import cache
from typing import Literal

from tabletop.engine.assets import asset
from tabletop.engine.migrations import Data
from tabletop.engine.options import Options
from tabletop.engine.text import Text, text
from tabletop.games import GAMES
from tabletop.storage.solved import Solved

Aim = Literal["win", "survive"]
AIMS: tuple[Aim, ...] = ("win", "survive")
GRADES = (1, 2, 3)
FILE = "puzzles.jsonl"

_STRIDE = 7919
"""A prime, so that the days go through a game's puzzles in a mixed order before any comes round again."""


@dataclass(frozen=True, eq=False)
class Puzzle:
    game: str
    number: int
    """Its place in its game's file, from 1."""
    id: str
    """What it is remembered by, wherever a later release puts it."""
    aim: Aim
    grade: int
    seat: int
    open_hands: bool
    odds: float | None
    """Where dice decide: the odds that the attacker scores, when the solver follows the best plan."""
    options: Options
    state_version: int
    state: Data

    @property
    def title(self) -> Text:
        return text("puzzles.title", number=self.number)

    @property
    def aim_text(self) -> Text:
        return text(f"puzzles.aim.{self.aim}")

    @property
    def grade_text(self) -> Text:
        return text(f"puzzles.grade.{self.grade}")

    @property
    def task(self) -> Text:
        return text(f"puzzles.task.{self.game}.{self.aim}")

    def summary(self, solved: Solved) -> Text:
        form = "solved" if solved.has(self.game, self.id) else "unsolved"
        return text(f"puzzles.summary.{form}", aim=self.aim_text, grade=self.grade_text)

    @property
    def line(self) -> str:
        stored = {name: value for name, value in asdict(self).items() if name not in ("game", "number")}
        return json.dumps(stored, separators=(",", ":"), ensure_ascii=False)


@cache
def puzzles_of(game: str) -> tuple[Puzzle, ...]:
    """The easiest first."""
    path = asset(game, FILE)
    lines = path.read_text(encoding="utf-8").splitlines() if path.is_file() else []
    return tuple(Puzzle(game, number, **json.loads(line)) for number, line in enumerate(lines, 1))


def puzzle_of_the_day(day: date) -> Puzzle:
    """The same for everyone. The games take turns."""
    games = [game for game in GAMES if asset(game, FILE).is_file()]
    rounds, place = divmod(day.toordinal(), len(games))
    puzzles = puzzles_of(games[place])
    return puzzles[rounds * _STRIDE % len(puzzles)]


def next_unsolved(game: str, solved: Solved, after: int = 0) -> Puzzle:
    """Counting on from that number, and round again. If all are solved, simply the next."""
    puzzles = puzzles_of(game)
    return min((*puzzles[after:], *puzzles[:after]), key=lambda one: one.number == after or solved.has(game, one.id))


def count_solved(game: str, solved: Solved) -> int:
    return sum(solved.has(game, puzzle.id) for puzzle in puzzles_of(game))


def progress(game: str, solved: Solved) -> Text:
    return text("puzzles.progress", n=count_solved(game, solved), total=len(puzzles_of(game)))
