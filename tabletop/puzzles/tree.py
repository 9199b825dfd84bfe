"""Every way that a puzzle can go, played out by the game's own rules as it is asked for.

Where the rules read a hidden card, the tree forks over every face that the card could have.
"""

from collections.abc import Hashable
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from tabletop.engine.decision import Decision, Role
from tabletop.engine.playout import Playout
from tabletop.puzzles.goals.goal import OVER, Goal, swap_choice
from tabletop.puzzles.veil import Read, Veil

_MOST_READ = 8
"""How many hidden cards one choice may bring to light."""


class Unprovable(Exception):
    """The tree is too large, or hangs on a coin, a shuffle, or a card that the solver is never shown."""


class Place(NamedTuple):
    """A position: a checkpoint, and the choices since."""

    checkpoint: str
    choices: tuple[str, ...] = ()


@dataclass(slots=True, eq=False)
class Node:
    """A decision, a hidden card that is about to be read, or with no `ways` an end."""

    place: Place
    ways: tuple[str, ...] = ()
    is_solvers: bool = False
    begins_a_move: bool = False
    passing: str | None = None
    plan: Hashable = None
    reading: tuple[int, ...] = ()
    """The cards that `pending` has been found to read. The ways are the faces of the last, as swaps."""
    pending: str | None = None
    least: float = 0.0
    most: float = 1.0
    """What is known of the attacker's odds from here."""
    edges: dict[str, "Edge"] = field(default_factory=dict)


class Edge(NamedTuple):
    odds: float
    """Of the attacker's rolls on the way."""
    node: Node


class Tree:
    def __init__(self, goal: Goal[Any], budget: int) -> None:
        self.goal = goal
        self.budget = budget
        """How many more choices may be played."""
        self._nodes: dict[Hashable, Node] = {}
        self._standing: tuple[Place, Playout[Any]] | None = None
        """The playout that made the latest node, which saves playing up to it again."""

    def root(self) -> Node:
        state = self.goal.position()
        start = Place(self.goal.checkpoint(state))
        try:
            with Veil(card for card in state.cards if not card.seen & self.goal.eyes):
                Playout(self.goal.rules, state)
        except Read:
            raise Unprovable("a hidden card is read before the first decision") from None
        return self.after(start, None).node

    def follow(self, node: Node, way: str) -> Edge:
        if (edge := node.edges.get(way)) is None:
            if node.reading:
                swapped = Place(node.place.checkpoint, (*node.place.choices, way))
                edge = self.after(swapped, node.pending, node.reading)
            else:
                edge = self.after(node.place, way)
            node.edges[way] = edge
        return edge

    def after(self, place: Place, choice: str | None, read: tuple[int, ...] = ()) -> Edge:
        """Play the choice, if any, and whatever is forced after it. The cards that are `read` have their faces now."""
        self.budget -= 1
        if self.budget < 0:
            raise Unprovable("it is too large")
        goal, playout = self.goal, self.playout_at(place)
        state, (checkpoint, choices), odds = playout.state, place, 1.0
        hidden = [id for id, card in enumerate(state.cards) if not card.seen & goal.eyes and id not in read]
        veil = Veil(state.cards[id] for id in hidden)

        def begin_step(_: object) -> None:
            nonlocal checkpoint, choices
            with veil.lifted():
                checkpoint, choices = goal.checkpoint(state), ()

        playout.on_step, way = begin_step, choice or self.forced(playout.decision)
        try:
            with veil:
                while way is not None:
                    choices = (*choices, way)
                    playout.apply(way)
                    odds *= goal.take_odds(state)
                    plan, way = goal.plan(state), self.forced(playout.decision)
                    if plan is not None and goal.attacks:
                        return Edge(odds, Node(place, plan=plan, least=1.0))
        except Read as reading:
            id = next(id for id in hidden if state.cards[id] is reading.card)
            return Edge(1.0, self._fork(place, choice, (*read, id), hidden))
        if state.chance.position != goal.first.chance.position:
            raise Unprovable("it uses chance")
        if not _has_stopped(playout.decision) and any(not state.cards[id].seen & goal.eyes for id in read):
            raise Unprovable("a card is read and stays hidden")
        return Edge(odds, self._node(Place(checkpoint, choices), playout))

    def playout_at(self, place: Place) -> Playout[Any]:
        standing, self._standing = self._standing, None
        if standing is not None and standing[0] is place:
            return standing[1]
        rules = self.goal.rules
        state = rules.state_type.model_validate_json(place.checkpoint)
        state.trace.is_heard = False
        playout = Playout(rules, state)
        for choice in place.choices:
            playout.apply(choice)
        self.goal.take_odds(state)
        return playout

    def forced(self, decision: Decision | None) -> str | None:
        """A table makes the solver's foregone choices for them, so a solution cannot rest on another."""
        if decision is None or decision.kind == OVER:
            return None
        is_foregone = decision.pacing.foregone and decision.seat == self.goal.seat
        return decision.options[0].id if is_foregone or not decision.options[1:] else None

    def _node(self, place: Place, playout: Playout[Any]) -> Node:
        goal, state, decision = self.goal, playout.state, playout.decision
        if decision is None or decision.kind == OVER:
            scored = float(goal.has_scored(state))
            return Node(place, plan=goal.plan(state), least=scored, most=scored)
        is_solvers = decision.seat == goal.seat
        key = _in_any_order(place, decision) if is_solvers else place
        if (node := self._nodes.get(key)) is None:
            ways = tuple(option.id for option in goal.worth_trying(state, decision))
            passing = None if decision.passing is None else decision.passing.id
            node = self._nodes[key] = Node(place, ways, is_solvers, not decision.follows, passing, goal.plan(state))
            node.most, self._standing = goal.ceiling(state, decision), (place, playout)
        return node

    def _fork(self, place: Place, choice: str | None, reading: tuple[int, ...], hidden: list[int]) -> Node:
        if len(reading) > _MOST_READ:
            raise Unprovable("a deck is searched")
        state, card, deck_of = self.playout_at(place).state, reading[-1], self.goal.deck_of
        deck = deck_of(state, card)
        faces = {state.cards[id].face: id for id in (*hidden, card) if deck_of(state, id) == deck}
        ways = tuple(swap_choice(card, faces[face]) for face in sorted(faces))
        return Node(place, ways, reading=reading, pending=choice)


def _has_stopped(decision: Decision | None) -> bool:
    return decision is None or decision.kind == OVER


def _in_any_order(place: Place, decision: Decision) -> Hashable:
    """The solver's picks count as one position in whatever order they were made, each with what was asked about it."""
    picks: list[tuple[str, ...]] = []
    for option in decision.draft:
        if option.role is Role.PICK:
            picks.append((option.id,))
        elif picks:
            picks[-1] += (option.id,)
    before = len(place.choices) - sum(map(len, picks))
    return place.checkpoint, place.choices[:before], tuple(sorted(picks))
