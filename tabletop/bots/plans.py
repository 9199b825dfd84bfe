"""What a search finds. All of it is plain data, made from redeals alone, so it holds no secret of the real game."""

from collections.abc import Sequence
from hashlib import blake2b
from typing import NamedTuple

from pydantic import BaseModel

from tabletop.engine.decision import Decision
from tabletop.engine.events import Subject
from tabletop.engine.text import Text


class Step(NamedTuple):
    """A choice of the planning seat, or the reply in the open that it expects of another."""

    seat: int
    choice: str
    label: Text
    about: Subject | None
    is_forced: bool = False
    sight: str = ""
    """`sight_of` the decision as it is foreseen, for the best plan's steps that are more than a rule of thumb."""
    is_settled: bool = False
    """Every other choice here was tried, and none could be better, so it needs no more thought."""


class Plan(NamedTuple):
    steps: tuple[Step, ...]
    """They go as far as the end of the turn, or the first that shows the seat a card or rolls a die."""
    chance: float
    """Of winning the game. The plans of one finding are compared over the same redeals."""
    redeals: int
    wins: int
    """In how many of those the game was won within the search's horizon."""
    losses: int


class Finding(NamedTuple):
    choice: str
    """The option to choose now."""
    plans: tuple[Plan, ...] = ()
    """The best plan for each option that was tried, from the chosen one down. None, if there was no search."""

    @property
    def plan(self) -> Plan | None:
        return self.plans[0] if self.plans else None

    @property
    def runner_up(self) -> Plan | None:
        return self.plans[1] if self.plans[1:] else None


def pooled(findings: Sequence[Finding]) -> Finding:
    """Of searches of one decision over different redeals, the one whose choice lost least in all of them."""

    def merit(finding: Finding) -> float:
        tried = ((other.plans[0], plan) for other in findings for plan in other.plans)
        return sum((it.chance - best.chance) * it.redeals for best, it in tried if it.steps[0].choice == finding.choice)

    return max(findings, key=lambda finding: (finding.plan is not None, merit(finding)))


def sight_of(view: BaseModel, decision: Decision) -> str:
    """A digest of all that the deciding seat sees. If it is as foreseen, the seat has learned nothing new."""
    asked = decision.kind, [option.id for option in decision.draft], sorted(option.id for option in decision.options)
    return blake2b(f"{asked}{view.model_dump_json()}".encode(), digest_size=12).hexdigest()
