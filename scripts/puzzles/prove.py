"""Prove the stored puzzles again, under today's rules and today's greedy bot.

python -m scripts.puzzles.prove [GAME ...]
"""

import re
import sys
from math import log2
from time import process_time
from typing import NamedTuple

from tabletop.engine.decision import Role
from tabletop.games import GAMES
from tabletop.puzzles.book import Puzzle, puzzles_of
from tabletop.puzzles.goals import goal_of
from tabletop.puzzles.referee import Referee
from tabletop.puzzles.tree import Unprovable


class Proved(NamedTuple):
    bits: float
    """How unlikely it is to be solved by choosing at random."""
    moves: int
    """Of the solution against the most testing replies, without its passes."""
    solution: list[str]
    size: int


def prove(puzzle: Puzzle, share: float = 1.0) -> Proved:
    """Raises `Unprovable`, with the reason, unless the puzzle is all that `docs/puzzles.md` says."""
    goal = goal_of(puzzle)
    referee = Referee(goal, budget := int(goal.budget * share))
    if not (ease := referee.ease(root := referee.root(), goal.par)):
        raise Unprovable("it has no solution")
    if puzzle.odds is not None and abs(referee.odds(root) - puzzle.odds) > 1e-6:
        raise Unprovable("its odds have changed")
    if len(referee.plans) > 1:
        raise Unprovable("no plan is clearly the best")
    if not referee.beats_greedy():
        raise Unprovable("greedy solves it")
    size, moves, solution = budget - referee.budget, 0, []
    referee.budget = budget
    for node, way, _ in referee.line(referee.solution):
        option = referee.decision_at(node).option(way) if node.is_solvers else None
        if option is not None and option.role is not Role.PASS:
            moves += node.begins_a_move
            solution.append(re.sub(r"\.\d+$", "", way))
    return Proved(-log2(ease), moves, solution, size)


def main(games: list[str]) -> int:
    failures = 0
    for puzzle in (puzzle for game in games or GAMES for puzzle in puzzles_of(game)):
        began = process_time()
        try:
            proved = prove(puzzle)
            result = f"{proved.size} choices in {process_time() - began:.1f} s: {' '.join(proved.solution)}"
        except Unprovable as reason:
            failures, result = failures + 1, f"FAILS, as {reason}"
        print(puzzle.game, puzzle.number, puzzle.aim, result, flush=True)
    print(f"{failures} failed")
    return int(failures > 0)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
