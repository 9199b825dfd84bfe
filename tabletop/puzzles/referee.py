"""The other side of a puzzle: the rival's replies and the hidden cards, each the worst for the solver."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from math import inf
from typing import NamedTuple

from tabletop.engine.decision import Decision, Option
from tabletop.engine.events import eyes_of
from tabletop.puzzles.proof import Proof
from tabletop.puzzles.tree import Node, Unprovable

_SHADE = 1e-6


class Step(NamedTuple):
    node: Node
    way: str
    par: float
    """After it."""


class Referee(Proof):
    def decision_at(self, node: Node) -> Decision:
        decision = self.playout_at(node.place).decision
        assert decision is not None
        return decision

    def greedy(self, node: Node) -> str:
        """What the normal bot would choose."""
        playout, rules = self.playout_at(node.place), self.goal.rules
        assert playout.decision is not None
        advised: Option = rules.advise(rules.view(playout.state, eyes_of(playout.decision.seat)), playout.decision)
        return advised.id

    def reply(self, node: Node, par: float) -> str:
        """A refutation if there is one, with no needless play. Else what leaves the solver the narrowest path."""
        natural = None if node.reading else self.greedy(node)
        ways = sorted(node.ways, key=lambda way: way != natural)
        if self.goal.puzzle.odds is not None:
            odds = {way: (edge := self.follow(node, way)).odds * self.odds(edge.node) for way in ways}
            return min(ways, key=lambda way: odds[way] if self.goal.attacks else -odds[way])
        if self.solves(node, par):
            return min(ways, key=lambda way: self.ease_of_way(node, way, par))
        for way in sorted(ways, key=lambda way: way != node.passing):
            with suppress(Unprovable):  # The proof needed only one refutation, and may not have come this way.
                if not self.way_solves(node, way, par):
                    return way
        raise Unprovable("it is too large")

    def solves_with_luck(self, node: Node, par: float) -> bool:
        """Whether the goal would be sure, if the hidden cards that are about to be read had the kindest faces."""
        if not node.reading:
            return self.solves(node, par)
        return any(self.solves_with_luck(self.follow(node, way).node, par) for way in node.ways)

    def solution(self, node: Node, par: float) -> str:
        """At a decision of the solver's from which the goal is sure: the shortest way, of those with the best odds."""
        if self.goal.puzzle.odds is not None:
            par = self.odds(node) + (0 if self.goal.attacks else _SHADE)
        ways = [way for way in node.ways if self.way_solves(node, way, par)]
        known: dict[Node, float] = {}
        return min(ways, key=lambda way: self._length(node, way, par, known))

    def _length(self, node: Node, way: str, par: float, known: dict[Node, float]) -> float:
        """The most choices that the solver may need, going that way. Passes hardly count."""
        odds, after = self.follow(node, way)
        if after not in known:
            known[after], par = inf, par / odds
            ways = [way for way in after.ways if after.plan is None and self.way_solves(after, way, par)]
            lengths = [self._length(after, way, par, known) for way in ways] or [0]
            known[after] = min(lengths) if after.is_solvers else max(lengths)
        return known[after] + node.is_solvers * (0.01 if way == node.passing else 1)

    def line(self, solver: Callable[[Node, float], str]) -> Iterator[Step]:
        """The puzzle played out against the referee, from its start."""
        node, par = self.root(), self.goal.par
        while node.ways:
            way = solver(node, par) if node.is_solvers else self.reply(node, par)
            odds, after = self.follow(node, way)
            par /= odds
            yield Step(node, way, par)
            node = after

    def beats_greedy(self) -> bool:
        steps = self.line(lambda node, _: self.greedy(node))
        return any(not self.solves(self.follow(node, way).node, par) for node, way, par in steps)
