"""One decision of the hard bot: whether it needs thought, how long that may take, and what is kept for the next."""

from collections.abc import Sequence
from dataclasses import replace
from math import inf

from tabletop.bots.lines import path_of
from tabletop.bots.outlook import Budget, Outlook
from tabletop.bots.plans import Finding, Step, sight_of
from tabletop.bots.race import MOST_CANDIDATES, Race
from tabletop.engine.decision import Option

TURN_SECONDS = 3.0
"""The most that a seat thinks in one turn, unless its budget for a decision is over a third of that."""
_SHARE_OF_A_TURN = 1 / 3
"""Of the turn's time that is left, one search may take this much."""
_UNTIMED = 0.3
"""The seconds of a turn that are left for what no search times, such as listing its options and writing its plan."""
_MARGIN = 0.05
"""The part of the time that is kept back, so that the answer is in by the deadline."""
_REDEALS_FOR_A_HINT = 24


class Search:
    """It can be run a little at a time, and has a move whenever it is asked."""

    def __init__(self, outlook: Outlook, *, for_a_hint: bool = False, including: Sequence[str] = ()) -> None:
        """For a hint, even a lone candidate is tried, so that there is a plan and a chance.

        The options that it is `including` are tried even if the game would not list them, such as one that was played.
        """
        self.budget = outlook.budget if for_a_hint else _allowance(outlook)
        self.outlook, self.for_a_hint, self.including = replace(outlook, budget=self.budget), for_a_hint, including
        decision, options = outlook.decision, outlook.decision.options
        kept: Sequence[Step] = ()
        if options[1:]:
            view = outlook.view()
            if any(step.sight for step in outlook.memory.steps):
                kept = _steps_from(sight_of(view, decision), outlook.memory.steps)
            is_settled = bool(kept) and kept[0].is_settled and not for_a_hint
            options = () if is_settled else outlook.rules.shortlist(view, decision)[:MOST_CANDIDATES]
        ids = dict.fromkeys((*path_of(kept[:1]), *(option.id for option in options), *including))
        self.candidates = [option for id in ids if (option := decision.option(id)) is not None]
        """In the order in which the plan and the rules of thumb like them."""
        starts = [path_of(kept)] * bool(kept) + [(option.id,) for option in self.candidates]
        self._race = Race(self.outlook, starts, self._progress, _REDEALS_FOR_A_HINT * for_a_hint)
        self._work = self._race.run()
        self._began: float | None = None
        is_open = for_a_hint or (self.candidates[1:] and not outlook.rules.plans_by_odds)
        self._finding = None if is_open else Finding(self.candidates[0].id)

    @property
    def is_over(self) -> bool:
        return self._finding is not None

    def begin(self) -> None:
        """Start the clock, if it is not running."""
        if self._began is None:
            self._began = self.budget.clock()

    @property
    def elapsed(self) -> float:
        return 0.0 if self._began is None else self.budget.clock() - self._began

    def _progress(self) -> float:
        if self.budget.iterations is not None:
            return self._race.playouts / self.budget.iterations
        return self.elapsed / (self.budget.seconds * (1 - _MARGIN)) if self.budget.seconds > 0 else 1.0

    def think(self, seconds: float) -> bool:
        """Go on for about that long. False once there is no more to do."""
        self.begin()
        pause = self.elapsed + seconds
        while not self.is_over:
            if self._progress() >= 1 or next(self._work, True):
                self._conclude()
            elif seconds < inf and self.elapsed >= pause:
                return True
        return False

    def finish(self) -> Option:
        self.think(inf)
        return self.choice

    def _conclude(self) -> None:
        plans = self._race.plans()
        self.accept(Finding(plans[0].steps[0].choice if plans else self.candidates[0].id, plans))

    def accept(self, finding: Finding) -> None:
        """End the search with this finding, which another process may have reached."""
        self._finding, memory, turn = finding, self.outlook.memory, self.outlook.turn
        memory.spent = self.elapsed + (memory.spent if memory.turn == turn else 0.0)
        memory.turn, memory.steps = turn, () if finding.plan is None else finding.plan.steps

    @property
    def finding(self) -> Finding:
        """To ask for it ends the search."""
        if self._finding is None:
            self._conclude()
        assert self._finding is not None
        return self._finding

    @property
    def choice(self) -> Option:
        option = self.outlook.decision.option(self.finding.choice)
        assert option is not None
        return option


def _allowance(outlook: Outlook) -> Budget:
    budget, memory = outlook.budget, outlook.memory
    left = max(TURN_SECONDS, budget.seconds / _SHARE_OF_A_TURN) - (memory.spent if memory.turn == outlook.turn else 0.0)
    return budget._replace(seconds=max(0.0, min(budget.seconds, left * _SHARE_OF_A_TURN, left - _UNTIMED)))


def _steps_from(sight: str, steps: Sequence[Step]) -> Sequence[Step]:
    """The rest of a plan, if it foresaw just what the seat now sees."""
    return next((steps[made:] for made, step in enumerate(steps) if step.sight == sight), ())
