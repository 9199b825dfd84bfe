"""An exhaustive search of a puzzle's tree, in which the rival and the hidden cards both do their worst."""

from collections import Counter
from collections.abc import Hashable
from contextlib import suppress
from math import inf
from statistics import fmean
from typing import Any, NamedTuple

from tabletop.puzzles.book import Puzzle
from tabletop.puzzles.goals import goal_of
from tabletop.puzzles.goals.goal import Goal
from tabletop.puzzles.tree import Node, Tree, Unprovable

_HAIR = 1e-9
_DEEPEST = 150


class Workings(NamedTuple):
    """What a proof has found, as it comes from a worker."""

    nodes: dict[Hashable, Node]
    cuts: Counter[str]
    ease: dict[tuple[Node, float], float]


class ProofJob(NamedTuple):
    puzzle: Puzzle

    def run(self) -> Workings:
        proof = Proof(goal := goal_of(self.puzzle), goal.budget)
        with suppress(Unprovable):
            proof.ease(proof.root(), goal.par)
        return proof.workings


class Proof(Tree):
    """Its methods raise `Unprovable`. A `par` is the goal's, divided by the odds of the rolls that have been made."""

    def __init__(self, goal: Goal[Any], budget: int) -> None:
        super().__init__(goal, budget)
        self.plans: set[Hashable] = set()
        """Where dice decide: those that `ease` has found to be good enough."""
        self.is_prepared = False
        self._cuts = Counter[str]()
        """How often each way has settled a node. Those that have are tried first."""
        self._path: dict[Node, int] = {}
        self._loops_to: float = inf
        """The shallowest place on the path that the search has come round to again."""
        self._ease: dict[tuple[Node, float], float] = {}

    @property
    def workings(self) -> Workings:
        return Workings(self._nodes, self._cuts, self._ease)

    def take_over(self, workings: Workings) -> None:
        """Another proof's of the same puzzle, which then need not be worked out again."""
        self._nodes, self._cuts, self._ease = workings
        self.is_prepared = True

    def solves(self, node: Node, par: float) -> bool:
        """Whether the solver can be sure of the goal from here."""
        return (self.odds(node, par - 2 * _HAIR, par - _HAIR) >= par - _HAIR) == self.goal.attacks

    def way_solves(self, node: Node, way: str, par: float) -> bool:
        odds, after = self.follow(node, way)
        return self.solves(after, par / odds)

    def odds(self, node: Node, low: float = 0.0, high: float = 1.0) -> float:
        """The attacker's, with best play. A figure that is not between `low` and `high` is only a bound."""
        if node.least >= high or node.least == node.most:
            return node.least
        if node.most <= low:
            return node.most
        if node in self._path:  # Going round in a circle scores nothing.
            self._loops_to = min(self._loops_to, self._path[node])
            return 0.0
        if (depth := len(self._path)) > _DEEPEST:
            raise Unprovable("it is too deep")
        low, high = max(low, node.least), min(high, node.most)
        self._path[node], outer, self._loops_to = depth, self._loops_to, inf
        try:
            best = self._best(node, low, high)
        finally:
            del self._path[node]
            stands_alone, self._loops_to = self._loops_to >= depth, min(outer, self._loops_to)
        if stands_alone:
            node.least, node.most = best if best > low else node.least, best if best < high else node.most
        return best

    def _best(self, node: Node, low: float, high: float) -> float:
        """A way that is unprovable does no harm if another settles the matter, whichever is tried first."""
        is_attackers, doubt = node.is_solvers == self.goal.attacks, None
        best = 0.0 if is_attackers else 1.0
        for way in sorted(node.ways, key=lambda way: -self._cuts[way]):
            try:
                odds, after = self.follow(node, way)
                found = odds * self.odds(after, low / odds, high / odds)
            except Unprovable as reason:
                if self.budget < 0:
                    raise
                doubt = reason
                continue
            if is_attackers:
                best, low = max(best, found), max(low, found)
            else:
                best, high = min(best, found), min(high, found)
            if low >= high:
                self._cuts[way] += 1
                return best
        if doubt is not None:
            raise doubt
        return best

    def ease(self, node: Node, par: float) -> float:
        """How often choosing at random would solve it, against the most testing replies.

        To find that, it proves every solution, and refutes every choice that leaves one.
        """
        if not self.solves(node, par):
            return 0.0
        if node.plan is not None:
            self.plans.add(node.plan)
        if node.plan is not None or not node.ways:
            return 1.0
        if (node, par) not in self._ease:
            self._ease[node, par] = 0.0
            eases = [self.ease_of_way(node, way, par) for way in node.ways]
            self._ease[node, par] = fmean(eases) if node.is_solvers else min(eases)
        return self._ease[node, par]

    def ease_of_way(self, node: Node, way: str, par: float) -> float:
        odds, after = self.follow(node, way)
        return self.ease(after, par / odds)
