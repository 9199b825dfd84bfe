"""Pick a game's puzzles from what `mine` has found, prove each again, grade them, and write the game's file.

python -m scripts.puzzles.choose GAME [HOW_MANY]
"""

import json
import re
import sys
from collections import Counter
from dataclasses import replace
from typing import NamedTuple

from scripts.puzzles.mine import FINDS
from scripts.puzzles.prove import Proved, prove
from tabletop.engine.assets import asset
from tabletop.puzzles.book import AIMS, FILE, GRADES, Puzzle
from tabletop.puzzles.goals import goal_of
from tabletop.puzzles.tree import Unprovable

_FEW_MOVES = 4


class Find(NamedTuple):
    puzzle: Puzzle
    proved: Proved

    @property
    def ideas(self) -> set[str]:
        """What its solution does, and with which cards, pieces or places."""
        return {word for step in self.proved.solution for word in (step, *re.findall(r"^[\w-]+:\d+(?=-)", step))}

    def is_like(self, other: "Find") -> bool:
        """It has the same solution or, as a mirror image does, the same tree."""
        ours, theirs = self.proved, other.proved
        return sorted(ours.solution) == sorted(theirs.solution) or (ours.size, ours.moves) == (
            theirs.size,
            theirs.moves,
        )

    @property
    def difficulty(self) -> float:
        return self.proved.bits + self.proved.moves


def _appeal(find: Find, used: Counter[str]) -> float:
    """A new idea, with a new opening, in few moves, with a proof that is quick at the table."""
    novelty = sum(1 / (1 + used[idea]) for idea in find.ideas) / len(find.ideas)
    novelty -= 0.25 * used[find.proved.solution[0]]
    size = find.proved.size / goal_of(find.puzzle).budget
    return novelty - 0.1 * max(find.proved.moves - _FEW_MOVES, 0) - 0.2 * size + 0.03 * min(find.proved.bits, 6)


def choose(finds: list[Find], count: int) -> list[Find]:
    """The two aims take turns, for as long as both have any."""
    chosen, used = list[Find](), Counter[str]()
    while finds and len(chosen) < count:
        aim = AIMS[len(chosen) % len(AIMS)]
        best = max(finds, key=lambda find: (find.puzzle.aim == aim, _appeal(find, used)))
        finds.remove(best)
        try:
            best = Find(best.puzzle, prove(best.puzzle))
        except Unprovable as reason:
            print(f"{best.puzzle.id} is dropped, as {reason}")
            continue
        if not any(map(best.is_like, chosen)):
            chosen.append(best)
            used.update(best.ideas)
    return sorted(chosen, key=lambda find: find.difficulty)


def main(game: str, count: str = "22") -> None:
    lines = map(json.loads, (FINDS / f"{game}.jsonl").read_text(encoding="utf-8").splitlines())
    finds = {stored["id"]: Find(Puzzle(game, 0, **stored), Proved(*proved)) for _, proved, stored in lines}
    chosen = choose(list(finds.values()), int(count))
    graded = (replace(find.puzzle, grade=GRADES[at * len(GRADES) // len(chosen)]) for at, find in enumerate(chosen))
    asset(game, FILE).write_text("".join(f"{puzzle.line}\n" for puzzle in graded), encoding="utf-8")
    print(f"{len(chosen)} of {len(finds)}:", dict(Counter(find.puzzle.aim for find in chosen)))


if __name__ == "__main__":
    main(*sys.argv[1:])
