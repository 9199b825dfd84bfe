"""Playing a line in a redeal: its own choices first, and then the game's rules of thumb as far as the horizon."""

from collections.abc import Generator, Iterator, Sequence
from math import inf
from typing import Any

from tabletop.bots.outlook import Outlook
from tabletop.bots.plans import Step
from tabletop.engine.chance import Chance
from tabletop.engine.decision import Decision, Option
from tabletop.engine.events import NOBODY, eyes_of
from tabletop.engine.playout import Playout

Path = tuple[str, ...]
"""The ids of every seat's choices, from the decision that is being searched."""

_LONGEST_LINE = 3_000
"""The most choices that one playout makes."""
_AMPLE_ITERATIONS = 100
"""A search with fewer playouts than this is hurried."""


class Trial:
    """One redeal, which is used up by playing in it."""

    def __init__(self, outlook: Outlook, seed: int) -> None:
        self.rules, self.seat, self._chance = outlook.rules, outlook.decision.seat, Chance.seeded(seed, 1)
        self.playout: Playout[Any] = outlook.redeal(seed)
        self.state = self.playout.state
        self.rules.read_hands(self.state, self.seat)
        self._horizon = _horizon(outlook)
        trace = self.state.trace
        trace.is_heard, trace.learned, trace.events = False, NOBODY, []
        self.steps: list[Step] = []
        """The choices that were made before the seat learned anything, so that no guess of this redeal is in them."""

    def play(self, path: Path) -> Generator[None, None, float]:
        """Gives the seat's chance at the end. The path is left as soon as another seat does something else."""
        rules, playout, state, seat = self.rules, self.playout, self.state, self.seat
        last_turn = state.turn + self._horizon
        began, eyes, is_known = (state.turn, state.chance.position), eyes_of(seat), True
        near: float | None = None
        for made in range(_LONGEST_LINE):
            if (decision := playout.decision) is None or (made and rules.is_settled(state, last_turn)):
                break
            if rules.near_weight and near is None and state.turn > began[0]:
                near = rules.appraise(state, seat)
            option = decision.option(path[made]) if made < len(path) and decision.seat == seat else None
            option = option or self._expected(decision)
            if made < len(path) and option.id != path[made]:
                path = ()
            if is_known:
                is_own = decision.seat == seat
                is_hidden = not is_own and (option.secret or decision.secret or decision.sealed)
                is_known = began == (state.turn, state.chance.position) and not (
                    state.trace.learned & eyes or is_hidden
                )
                if is_known:
                    is_forced = is_own and not decision.options[1:]
                    self.steps.append(Step(decision.seat, option.id, option.label, option.about, is_forced))
            state.trace.is_recorded = is_known or made < len(path)
            playout.choose(option)
            yield
        far = rules.appraise(state, seat)
        return far if near is None or state.outcome is not None else far + rules.near_weight * (near - far)

    def _expected(self, decision: Decision) -> Option:
        if not decision.options[1:]:
            return decision.options[0]
        play = self.rules.play_out if decision.seat == self.seat else self.rules.play_against
        return play(self.state, decision, self._chance)

    def retrace(self, path: Path) -> Iterator[tuple[int, Decision]]:
        """Stops at each of the seat's own decisions on a path that was played in a redeal with the same seed."""
        for made, choice in enumerate(path):
            if made:
                self.playout.apply(path[made - 1])
            decision = self.playout.decision
            assert decision is not None and decision.option(choice) is not None
            if decision.seat == self.seat:
                yield made, decision

    def view(self) -> Any:
        return self.rules.view(self.state, eyes_of(self.seat))


def _horizon(outlook: Outlook) -> float:
    rules, budget, playouts = outlook.rules, outlook.budget, outlook.budget.iterations
    is_hurried = budget.seconds < rules.hurried_seconds if playouts is None else playouts < _AMPLE_ITERATIONS
    horizon = rules.hurried_horizon if is_hurried and rules.hurried_horizon is not None else rules.horizon
    return inf if horizon is None else horizon


def path_of(steps: Sequence[Step]) -> Path:
    return tuple(step.choice for step in steps)
