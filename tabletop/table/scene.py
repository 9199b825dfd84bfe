"""What a screen is given to draw."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Generic, NamedTuple

from tabletop.engine.decision import Decision, Option
from tabletop.engine.events import Subject
from tabletop.engine.rules import V
from tabletop.engine.state import Outcome
from tabletop.engine.text import Text, player, text


class Control(NamedTuple):
    """A button that is no move of the game: one of a replay's, say."""

    key: str
    label: Text | None
    """With none, it is a key and has no button."""
    do: Callable[[], object]


@dataclass(frozen=True)
class Scene(Generic[V]):
    """All that may be drawn now."""

    view: V
    seat: int | None
    """Who the game is waiting for, person or bot."""
    decision: Decision | None
    """The part of the decision that may be shown. None while a bot decides, or a secret one is covered."""
    ahead: Sequence[Option]
    covered: bool
    """A person here is being asked, and their hand is covered."""
    handing_over: bool
    """And it is their own turn or a secret decision, so the hand is the next thing that they need."""
    holding: frozenset[int]
    outcome: Outcome | None
    beat: Text | None = None
    """What the table is giving the players time to see."""
    caption: Text | None = None
    """It takes the place of the prompt."""
    advised: Option | None = None
    """What a hint or a lesson points at."""
    controls: Sequence[Control] = ()

    @property
    def options(self) -> Sequence[Option]:
        return () if self.decision is None else (*self.decision.options, *self.ahead)

    @property
    def draft(self) -> Sequence[Option]:
        return () if self.decision is None else self.decision.draft

    def option_about(self, subject: Subject | None) -> Option | None:
        return next((option for option in self.options if option.about == subject), None)


def result_of(outcome: Outcome) -> Text:
    if outcome.draw or not outcome.winners:
        return text("app.end.draw" if outcome.draw else "app.end.lost")
    return text("app.end.wins", players=[player(seat) for seat in outcome.winners], n=len(outcome.winners))
