"""What a puzzle asks in each game. A game's module is loaded only when it is wanted."""

from importlib import import_module
from typing import Any

from tabletop.puzzles.book import Puzzle
from tabletop.puzzles.goals.goal import Goal


def goal_of(puzzle: Puzzle) -> Goal[Any]:
    goal: Goal[Any] = import_module(f"{__name__}.{puzzle.game}").GOAL(puzzle)
    return goal
