"""What a bot is given."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial
from time import process_time
from typing import Any, NamedTuple

from pydantic import BaseModel

from tabletop.bots.plans import Step
from tabletop.engine.chance import Chance
from tabletop.engine.decision import Decision
from tabletop.engine.events import eyes_of
from tabletop.engine.playout import Playout
from tabletop.engine.rules import AnyRules


class Budget(NamedTuple):
    """What a search may spend on one decision. With `iterations`, the clock is never read, so it is repeatable."""

    seconds: float = 1.0
    iterations: int | None = None
    clock: Callable[[], float] = process_time
    """CPU time gives the same strength on a busy machine. A table, where somebody waits, goes by the wall's."""


@dataclass(slots=True)
class Memory:
    """What a seat's search keeps from one decision to the next."""

    steps: tuple[Step, ...] = ()
    """Its last plan."""
    turn: int = 0
    spent: float = 0.0
    """The seconds that it has thought in that turn."""
    is_attentive: bool = False
    """The skilled bot is searching the move that it has begun."""


@dataclass(slots=True)
class Outlook:
    """A bot's decision, its seat's view, and games that look the same from that seat, but never the real state."""

    rules: AnyRules
    decision: Decision
    view: Callable[[], BaseModel]
    redeal: Callable[[int], Playout[Any]]
    """The same seed gives the same hidden cards and the same future chance."""
    chance: Chance
    """The bot's own, unrelated to the game's."""
    budget: Budget
    turn: int = 0
    memory: Memory = field(default_factory=Memory)

    @classmethod
    def of(
        cls, redeal: Callable[[int], Playout[Any]], chance: Chance, budget: Budget, steps: tuple[Step, ...] = ()
    ) -> "Outlook":
        """From redeals alone, as in a worker. `steps` are the seat's last plan."""
        playout = redeal(0)
        rules, decision = playout.rules, playout.decision
        assert decision is not None
        view = partial(rules.view, playout.state, eyes_of(decision.seat))
        return cls(rules, decision, view, redeal, chance, budget, memory=Memory(steps))
