"""One try at a puzzle: a game whose hidden cards the referee turns up, and which can say where it went wrong."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Any, NamedTuple, Self

from tabletop.engine.controller import Controller
from tabletop.engine.decision import Decision, Option, Role
from tabletop.engine.history import Agent, History
from tabletop.engine.text import Text
from tabletop.puzzles.goals.goal import OVER
from tabletop.puzzles.referee import Referee
from tabletop.puzzles.tree import Node, Place, Unprovable

_LEEWAY = 2
"""How many proofs' budgets one question may take. Should that be too few, the normal bot plays the rival."""


class Made(NamedTuple):
    """A choice, and how things stood before it."""

    place: Place
    par: float
    decision: Decision
    option: Option
    odds: float
    """Of the rolls that it led to."""
    forks: list[Node]
    """One for each hidden card that it brought to light."""


class Attempt(Controller[Any, Any]):
    referee: Referee
    _made: dict[int, Made]
    """By position. Those from the present one on are stale."""

    @classmethod
    def begin(cls, referee: Referee) -> Self:
        goal = referee.goal
        attempt = cls.from_state(goal.rules, goal.position(), History(goal.puzzle.options))
        attempt.referee, attempt._made = referee, {}
        return attempt

    @property
    def made(self) -> dict[int, Made]:
        return {at: made for at, made in self._made.items() if at < self.position}

    @property
    def odds(self) -> float:
        """Of all the attacker's rolls so far."""
        return self.referee.goal.par / self._par

    def odds_to_come(self) -> float:
        """The attacker's from here on, with best play."""
        with self._asking() as referee:
            return referee.odds(referee.after(self._place, None).node)
        return 1.0

    @property
    def _par(self) -> float:
        last = next(reversed(self.made.values()), None)
        return self.referee.goal.par if last is None else last.par / last.odds

    @property
    def _place(self) -> Place:
        snapshot = self.snapshot()
        return Place(snapshot.start.state, tuple(choice for _, choice in snapshot.choices))

    @contextmanager
    def _asking(self) -> Iterator[Referee]:
        self.referee.budget = _LEEWAY * self.referee.goal.budget
        with suppress(Unprovable):
            yield self.referee

    def choose(self, option_id: str, by: Agent = "person", *, follows: bool = False) -> None:
        """Any hidden card that the choice brings to light is first given the face that is worst for the solver."""
        decision, self._made = self._pending(), self.made
        if (option := decision.option(option_id)) is not None:
            place, par, odds, forks = self._place, self._par, 1.0, []
            with self._asking() as referee:
                odds, node = referee.after(place, option_id)
                while node.reading:
                    self._record(decision.seat, swap := referee.reply(node, par), "table", follows or decision.follows)
                    forks.append(node)
                    follows, node = True, referee.follow(node, swap).node
            odds = 1.0 if referee.forced(decision) else odds  # The choice before a forced one has counted its rolls.
            self._made[self.position] = Made(place, par, decision, option, odds, forks)
        super().choose(option_id, by, follows=follows)

    def reply(self) -> Option | None:
        """The rival's."""
        with self._asking() as referee:
            return self._pending().option(referee.reply(referee.after(self._place, None).node, self._par))
        return None

    def solution(self) -> Option | None:
        """The solver's next choice. None if they can no longer be sure of the goal."""
        decision = self._pending()
        with self._asking() as referee:
            if referee.solves(node := referee.after(self._place, None).node, self._par):
                return decision.option(referee.forced(decision) or referee.solution(node, self._par))
        return None

    def verdict(self) -> bool | None:
        """Whether it is solved. None while play goes on. A sound defence need not wait for the dice."""
        goal, decision = self.referee.goal, self.decision
        if decision is None or decision.kind == OVER:
            return (goal.has_scored(self.state) and self._par <= 1) == goal.attacks
        if not goal.attacks and decision.seat != goal.seat and goal.plan(self.state) is not None:
            return self._solves(self._place, self._par) or None
        return None

    def _solves(self, place: Place, par: float) -> bool:
        with self._asking() as referee:
            return referee.solves(referee.after(place, None).node, par)
        return False

    def mistake(self) -> int:
        """Where the last of the solver's moves began from which the goal could still be made sure of."""
        history, made, seat = self.history, self.made, self.referee.goal.seat
        own = (at for at in made if history.entries[at].seat == seat and history.entries[at].by == "person")
        first, *later = sorted({history.move_start(at) for at in own}) or [0]
        before = {start: next(one for at, one in made.items() if at >= start) for start in reversed(later)}
        return next((start for start, one in before.items() if self._solves(one.place, one.par)), first)

    def move_at(self, start: int) -> list[Made]:
        """The solver's choices in the move that begins there."""
        entries, made = self.history.entries, self.made
        end = next((at for at in range(start + 1, len(entries)) if not entries[at].follows), len(entries))
        return [made[at] for at in range(start, end) if at in made and entries[at].seat == self.referee.goal.seat]

    def replies_since(self, start: int) -> list[Text]:
        """What the rival did, a line for each play or block."""
        entries = self.history.entries
        acts = (at for at, made in self.made.items() if at >= start and made.option.role is not Role.PASS)
        told = ([event.text for event in entries[at].events if event.is_line] for at in acts if entries[at].by == "bot")
        return [lines[0] for lines in told if lines]

    def bad_luck_since(self, start: int) -> list[Text]:
        """The hidden cards that decided it: with other faces, the solver would have got by."""
        with self._asking() as referee:
            for par, forks in ((made.par, made.forks) for at, made in self.made.items() if at >= start and made.forks):
                if not referee.solves(forks[0], par) and referee.solves_with_luck(forks[0], par):
                    return [referee.goal.name(self.state, id) for id in forks[-1].reading]
        return []
