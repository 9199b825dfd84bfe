"""What the state of every game has. Between steps it is the whole truth."""

from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, ClassVar, NoReturn, Self, dataclass_transform

import pydantic
from pydantic import BaseModel, ConfigDict, Field, InstanceOf
from pydantic_core import SchemaSerializer, SchemaValidator

from tabletop.engine.chance import Chance
from tabletop.engine.events import EVERYONE, NOBODY, UNSAID, Cause, Event, Eyes, Subject, TableChange, eyes_of
from tabletop.engine.text import Text

STEP_BUDGET = 10_000
"""How many events, decisions and ticks one step may take."""


class Model(BaseModel):
    """A part of a state, which the rules change in place."""

    model_config = ConfigDict(extra="forbid", hide_input_in_errors=True)

    if not TYPE_CHECKING:  # Pydantic's own setter only notes which fields were set, and takes ten times as long.
        __setattr__ = object.__setattr__


class Frozen(BaseModel):
    """A part of a view, or a printed card."""

    model_config = ConfigDict(extra="forbid", frozen=True)


class Outcome(Frozen):
    winners: tuple[int, ...]
    reason: Text
    draw: bool = False


class GameOver(Exception):
    """Unwinds a step when the game ends in the middle of it."""


class Runaway(Exception):
    """The rules went on for longer than any real move does."""


@dataclass(slots=True)
class Trace:
    """What the rules have done since the last choice. It is no part of the position, and is never saved with it."""

    events: list[Event] = field(default_factory=list)
    learned: Eyes = NOBODY
    """Who has seen a card that they did not know."""
    drew: bool = False
    budget: int = STEP_BUDGET
    cause: Cause | None = None
    """What the events that are told now come from. A step begins with none."""
    is_heard: bool = True
    """Nobody reads the events of a bot's playout. It keeps none, and the rules may skip one that is dear to build."""
    is_recorded: bool = True
    """Its choices may be replayed. If not, the rules may also skip a decision that is only a pause."""

    def carried_on(self) -> "Trace":
        """A fresh trace for the next choice, which may be of the same step."""
        return Trace(budget=self.budget, cause=self.cause)

    def spend(self, event: Event | None = None) -> None:
        if event is not None:
            self.events.append(event)
        self.budget -= 1
        if self.budget < 0:
            raise Runaway


@dataclass(slots=True)
class _Because:
    """A class, since `contextmanager` would slow playouts."""

    state: "State"
    outer: Cause | None

    def __enter__(self) -> None:
        return

    def __exit__(self, *_: object) -> None:
        self.state.trace.cause = self.outer


@dataclass_transform(kw_only_default=True, field_specifiers=(Field,))
class _Validating(type):
    """Makes each class a pydantic dataclass with slots, whose methods therefore cannot use a bare `super()`.

    Python reads a model's fields the slow way, and playouts would lose a seventh of their speed.
    """

    def __new__(mcs, name: str, bases: tuple[type, ...], namespace: dict[str, Any]) -> type:
        made: type = super().__new__(mcs, name, bases, namespace)
        if "__slots__" in namespace:  # To give it slots, `dataclass` makes the class a second time.
            return made
        return pydantic.dataclasses.dataclass(made, kw_only=True, slots=True, config=Model.model_config)


class _Validated(metaclass=_Validating):
    """It is read and written as a model is."""

    __slots__ = ("__dict__",)  # For `cached_property`.
    __pydantic_validator__: ClassVar[SchemaValidator]
    __pydantic_serializer__: ClassVar[SchemaSerializer]

    @classmethod
    def model_validate_json(cls, data: str | bytes) -> Self:
        state: Self = cls.__pydantic_validator__.validate_json(data)
        return state

    def model_dump_json(self, *, exclude: set[str] | None = None) -> str:
        return self.__pydantic_serializer__.to_json(self, exclude=exclude).decode()


class State(_Validated):
    """Subclasses state the game's invariants as validators, with `require`."""

    chance: Chance
    turn: int = Field(default=0, ge=0, le=10**6)
    """It only ever rises, even through a match of several games."""
    active: int = Field(default=0, ge=0)
    """The seat whose turn it is."""
    outcome: Outcome | None = None
    figures_changed: bool = False
    """The game was saved under other printed figures, and did not fit today's, so it is no longer held to them."""
    trace: InstanceOf[Trace] = Field(default_factory=Trace, exclude=True, repr=False)

    def tell(self, text: Text, *about: Subject, changes: tuple[TableChange, ...] = ()) -> None:
        """Tell everyone what has come of the present cause."""
        trace = self.trace
        trace.spend(Event(text, EVERYONE, about, False, trace.cause, changes) if trace.is_heard else None)

    def record(self, *changes: TableChange) -> None:
        """Changes that everyone sees, and that need no line in the log."""
        self.tell(UNSAID, changes=changes)

    def confide(
        self, seat: int, secret: Text, public: Text, *about: Subject, changes: tuple[TableChange, ...] = ()
    ) -> None:
        """Tell `seat` the secret, and everyone else the public version.

        Only the secret is `about` anything. Both have the `changes`, which must therefore name no hidden card.
        """
        eyes, trace = eyes_of(seat), self.trace
        if trace.is_heard:
            trace.events.append(Event(secret, eyes, about, False, trace.cause, changes))
        trace.spend(Event(public, EVERYONE & ~eyes, (), False, trace.cause, changes) if trace.is_heard else None)

    def head(self, text: Text, seat: int | None, kind: str = "") -> None:
        """Begin a part of the log: the turn of `seat`, or a phase that is nobody's."""
        trace = self.trace
        trace.cause = None
        trace.spend(Event(text, EVERYONE, (), True, Cause(UNSAID, seat, None, "", kind)) if trace.is_heard else None)

    def announce(self, cause: Cause, text: Text, *targets: Subject, changes: tuple[TableChange, ...] = ()) -> None:
        """Begin a play. What is told next comes from `cause`, until another play, the step or a `because` ends."""
        trace = self.trace
        trace.cause = cause
        trace.spend(Event(text, EVERYONE, targets, False, cause, changes, True) if trace.is_heard else None)

    def because(self, cause: Cause | None) -> _Because:
        """For a `with` block: what is told in it comes from `cause`, and afterwards from what it came from before."""
        trace = self.trace
        outer, trace.cause = trace.cause, cause
        return _Because(self, outer)

    def forget_release(self) -> None:
        """Drop any mark that a migration has left, so that a stored turn is finished under its release's rulings."""

    def tick(self) -> None:
        """Spend from the step's budget. A loop that might run without telling or asking anything calls it."""
        self.trace.spend()

    def finish(self, outcome: Outcome) -> NoReturn:
        self.outcome = outcome
        raise GameOver


def require(holds: bool, invariant: str) -> None:
    if not holds:
        raise ValueError(invariant)
