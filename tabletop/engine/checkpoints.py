"""From a state to a checkpoint, and from a checkpoint of any version back to a state."""

from dataclasses import dataclass
from typing import Any, Generic

from pydantic_core import from_json, to_json

from tabletop.engine.history import Checkpoint
from tabletop.engine.playout import Playout, redeal_choice
from tabletop.engine.rules import Rules, S
from tabletop.engine.state import State


def dump(state: State) -> str:
    """With every value written out, so that none depends on the code's defaults."""
    return state.model_dump_json()


def checkpoint_of(rules: Rules[S, Any], state: S, at: int) -> Checkpoint:
    return Checkpoint(at, state.turn, dump(state), rules.state_version)


def upgraded(rules: Rules[S, Any], checkpoint: Checkpoint) -> str:
    """The checkpoint's state as today's version has it. Raises ValueError if it cannot be migrated."""
    if checkpoint.version == rules.state_version:
        return checkpoint.state
    return to_json(rules.migrations.upgrade(from_json(checkpoint.state), checkpoint.version)).decode()


def restored(rules: Rules[S, Any], checkpoint: Checkpoint) -> S:
    """A state that was valid when it was stored. If a printed figure has changed under it, it says so from now on."""
    state = rules.state_type.model_validate_json(upgraded(rules, checkpoint))
    try:
        rules.check_figures(state)
    except ValueError:
        state.figures_changed = True
    return state


def validate(rules: Rules[S, Any], checkpoint: Checkpoint) -> None:
    """Raises ValueError unless every invariant holds."""
    state = rules.state_type.model_validate_json(upgraded(rules, checkpoint))
    if not state.figures_changed:
        rules.check_figures(state)


@dataclass(frozen=True)
class Snapshot(Generic[S]):
    """A position that stays as it is while its game goes on, and can be sent to another process."""

    rules: Rules[S, Any]
    start: Checkpoint
    choices: tuple[tuple[int, str], ...]
    """Those made since, each with its seat."""

    def playout(self) -> Playout[S]:
        playout = Playout(self.rules, restored(self.rules, self.start))
        for seat, choice in self.choices:
            if playout.reach(seat, choice):
                playout.apply(choice)
        return playout

    def redealt(self, seed: int) -> Playout[S]:
        playout = self.playout()
        playout.apply(redeal_choice(seed))
        return playout
