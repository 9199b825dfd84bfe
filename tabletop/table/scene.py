"""What a screen is given to draw."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Generic, NamedTuple

from tabletop.engine.decision import Decision, Option
from tabletop.engine.events import Subject
from tabletop.engine.rules import V
from tabletop.engine.state import Outcome
from tabletop.engine.text import Text, player, text
from tabletop.table.news import NO_NEWS, Ending, News


class Control(NamedTuple):
    """A button that is no move of the game: one of a replay's, say."""

    key: str
    label: Text | None
    """A control with no label is only a key, and has no button."""
    do: Callable[[], object]


class Counsel(NamedTuple):
    """What the coach says of the position."""

    title: Text
    lines: Sequence[Text]
    marks: Mapping[Subject, str]
    """What its moves are about, each with the letter of its move, if there are several."""
    is_reminder: bool = False
    """It has been read before, so it is shown only where it covers nothing."""


@dataclass(frozen=True)
class Scene(Generic[V]):
    """All that may be drawn now."""

    view: V
    seat: int | None
    """Who the game is waiting for, person or bot."""
    decision: Decision | None
    """The part of the decision that may be shown. None while a bot decides, or a secret one is covered."""
    ahead: Sequence[Option]
    """Shorthands, and options of a later decision, which choosing one reaches by passing."""
    covered: bool
    """A person here is being asked, and their hand is covered."""
    handing_over: bool
    """The person being asked must uncover their hand to go on: it is their own turn, or a secret decision.

    There are then no options, so no key can give a turn away unseen.
    """
    holding: frozenset[int]
    outcome: Outcome | None
    announcement: Text | None = None
    """What the table is giving the players time to see."""
    news: News = NO_NEWS
    ending: Ending | None = None
    caption: Text | None = None
    """Shown in place of the prompt."""
    advised: Option | None = None
    """What a hint or a lesson points at."""
    controls: Sequence[Control] = ()
    counsel: Counsel | None = None

    @property
    def options(self) -> Sequence[Option]:
        return () if self.decision is None else (*self.decision.options, *self.ahead)

    @property
    def draft(self) -> Sequence[Option]:
        return () if self.decision is None else self.decision.draft

    @property
    def offers_to_uncover(self) -> bool:
        """A hand is covered, and the decision is not a pause for everyone to look."""
        return self.covered and not self.is_pause

    @property
    def is_pause(self) -> bool:
        return self.decision is not None and self.decision.pacing.shared_pause

    def option_about(self, subject: Subject | None) -> Option | None:
        return next((option for option in self.options if option.about == subject), None)


def result_of(outcome: Outcome) -> Text:
    if outcome.draw or not outcome.winners:
        return text("app.end.draw" if outcome.draw else "app.end.lost")
    return text("app.end.wins", players=[player(seat) for seat in outcome.winners], n=len(outcome.winners))
