"""Drives a game's rules from one decision to the next, with no history and no checks."""

from collections.abc import Callable, Coroutine, Iterable
from typing import Any, Generic

from tabletop.engine.chance import Chance
from tabletop.engine.decision import Decision, Option
from tabletop.engine.errors import IllegalChoice
from tabletop.engine.rules import CONCEDE, FORFEITS, Rules, S
from tabletop.engine.state import STEP_BUDGET, GameOver, Runaway
from tabletop.engine.text import player, text

_QUIET_STEPS = 1_000
"""How many steps may follow each other without a decision."""

_ADDED_DECISIONS = 20
"""How many decisions with one option may have been added to the rules between two stored choices."""

_MOTION, _REDEAL, _SEQUEL = "!", "~", "+"


def motion_choice(seat: int, motion: str) -> str:
    """A motion, as it is recorded among the choices."""
    return f"{_MOTION}{seat}:{motion}"


def is_motion(choice: str) -> bool:
    return choice.startswith(_MOTION)


def redeal_choice(seed: int) -> str:
    """A redeal for the deciding seat, as it is recorded among the choices."""
    return f"{_REDEAL}{seed}"


def sequel_choice(seed: int) -> str:
    """That a finished game goes on, as it is recorded among the choices."""
    return f"{_SEQUEL}{seed}"


def is_sequel(choice: str) -> bool:
    return choice.startswith(_SEQUEL)


class Playout(Generic[S]):
    """`on_step` is called between steps, when the state is the whole truth. With `still`, no rule is run."""

    def __init__(
        self, rules: Rules[S, Any], state: S, on_step: Callable[[S], None] | None = None, *, still: bool = False
    ) -> None:
        self.rules = rules
        self.state = state
        self.on_step = on_step
        self.decision: Decision | None = None
        self._step: Coroutine[Decision, Option | None, None] | None = None
        if not still:
            self._run(None)

    def choose(self, option: Option) -> None:
        """Answer the decision with one of its options."""
        asked = self.decision
        self._run(option)
        if (decision := self.decision) is not None and decision.follows and asked is not None:
            decision.draft = (*asked.draft, option)

    def apply(self, choice: str) -> None:
        """Play a recorded choice: an option's id, a motion, a redeal or a sequel."""
        if self.decision is None:
            self._begin_sequel(choice)
        elif (option := self.decision.option(choice)) is not None:
            self.choose(option)
        elif choice.startswith(_REDEAL):
            self.state.chance = Chance.seeded(int(choice.removeprefix(_REDEAL)))
            self.rules.redeal(self.state, self.decision.seat)
        else:
            self._move(choice)

    def reach(self, seat: int, choice: str) -> bool:
        """Whether a choice that was stored under any release's rules is offered now.

        Decisions with one option, which those rules did not ask, are answered on the way to it. A pass never is, since
        the stored choices that follow would then be taken for other passes.
        """
        for _ in range(_ADDED_DECISIONS):
            if (decision := self.decision) is None:
                return is_sequel(choice)
            if choice.startswith((_MOTION, _REDEAL)) or (decision.seat == seat and decision.option(choice) is not None):
                return True
            if decision.options[1:] or decision.passing is not None:
                break
            self.choose(decision.options[0])
        return False

    def _begin_sequel(self, choice: str) -> None:
        state = self.state
        if not is_sequel(choice) or state.outcome is None or self.rules.sequel(state) is None:
            raise IllegalChoice(text("app.error.game-over"))
        state.chance, state.outcome = Chance.seeded(int(choice.removeprefix(_SEQUEL))), None
        self.rules.begin_sequel(state)
        self._run(None)

    def _move(self, choice: str) -> None:
        number, _, motion = choice.removeprefix(_MOTION).partition(":")
        seat = int(number) if choice.startswith(_MOTION) and number in set("01234567") else None
        needed = CONCEDE if motion in FORFEITS else motion
        if seat is None or all(offered.id != needed for offered in self.rules.motions(self.state, seat)):
            raise IllegalChoice(text("app.error.no-such-option", id=choice[:60]))
        if self._step is not None:
            self._step.close()
        self.state.trace.cause = None
        if motion in FORFEITS:
            self._step = self.rules.forfeit(self.state, seat, text(f"app.forfeit.{motion}", player=player(seat)))
        else:
            self._step = self.rules.carry(self.state, seat, motion)
        self._run(None)

    def _run(self, answer: Option | None) -> None:
        state, step = self.state, self._step
        trace, quiet = state.trace, 0
        while quiet < _QUIET_STEPS:
            if step is None:
                if self.on_step is not None:
                    self.on_step(state)
                if state.outcome is not None:
                    self.decision = None
                    return
                trace.budget, trace.cause = STEP_BUDGET, None
                step = self._step = self.rules.step(state)
            try:
                self.decision = step.send(answer)
            except (StopIteration, GameOver):
                step = self._step = answer = None
                quiet += 1
            else:
                trace.budget -= 1
                if trace.budget >= 0:
                    return
                break
        raise Runaway


def replayed(rules: Rules[S, Any], checkpoint: str, choices: Iterable[str]) -> Playout[S]:
    playout = Playout(rules, rules.state_type.model_validate_json(checkpoint))
    for choice in choices:
        playout.apply(choice)
    return playout
