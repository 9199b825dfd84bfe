"""What a review points out, in words: the turning points, and the costliest decisions."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise, takewhile
from typing import NamedTuple

from tabletop.coach.advice import percent
from tabletop.coach.judging import Mistake
from tabletop.coach.moves import in_words
from tabletop.coach.survey import Point
from tabletop.engine.events import DEAL, PUBLIC, Event, Subject
from tabletop.engine.history import History
from tabletop.engine.playout import is_motion
from tabletop.engine.text import Text, player, text

_LEAST_SWING, _MOST_TURNING_POINTS = 0.15, 3


class Moment(NamedTuple):
    at: int
    seat: int | None
    """Who decided. None for a turning point."""
    when: Text
    headline: Text
    lines: Sequence[Text]
    """What was played, what was better, and why. Or what happened, and what was drawn."""
    marks: Mapping[Subject, str] = {}
    """What the better moves are about."""


class Swing(NamedTuple):
    before: Point
    after: Point
    seat: int
    """Whose chance rose most. In a team, they all rise or fall together."""
    events: Sequence[Event]
    """The secret ones too."""

    @property
    def size(self) -> float:
        return abs(self.after.chances[self.seat] - self.before.chances[self.seat])


def swings(points: Sequence[Point], history: History) -> list[Swing]:
    """The greatest, in order. A new game of a match is no swing, and nor is a concession or any other motion."""
    found = sorted(_swings(points, history), key=lambda swing: -swing.size)
    return sorted(found[:_MOST_TURNING_POINTS], key=lambda swing: swing.before.at)


def _swings(points: Sequence[Point], history: History) -> Iterator[Swing]:
    for before, after in pairwise(points):
        seat = max(range(len(after.chances)), key=lambda seat: after.chances[seat] - before.chances[seat])
        entries = history.entries[before.at : after.at]
        swing = Swing(before, after, seat, [event for entry in entries for event in entry.events])
        is_dealt = any(event.cause and event.cause.kind == DEAL for event in swing.events)
        if swing.size >= _LEAST_SWING and not is_dealt and not any(is_motion(entry.choice) for entry in entries):
            yield swing


def turning_point(swing: Swing, history: History, story: Sequence[Text], *, team: bool) -> Moment:
    before, after = (round(100 * point.chances[swing.seat]) for point in (swing.before, swing.after))
    who = text("coach.why.team") if team else player(swing.seat)
    headline = text("coach.review.turning-point", who=who, before=before, after=after)
    return Moment(swing.before.at, None, when_of(history, swing.before.at), headline, story)


def costly_decision(mistake: Mistake, history: History) -> Moment:
    played = mistake.played.moves
    headline = text(
        "coach.review.mistake", player=player(mistake.seat), n=round(100 * mistake.cost), move=in_words(played, 2)
    )
    lines = [
        text("coach.review.played", chance=percent(mistake.chances[0]), moves=in_words(played)),
        text("coach.review.better", chance=percent(mistake.chances[1]), moves=mistake.better.in_full()),
        text("coach.hint.why", reasons=mistake.why),
    ]
    return Moment(mistake.at, mistake.seat, when_of(history, mistake.at), headline, lines, mistake.better.marks())


def when_of(history: History, at: int) -> Text:
    """The turn or the round, as the log numbers it if it does."""
    begun = list(takewhile(lambda checkpoint: checkpoint.at <= at, history.checkpoints))
    if not begun[-1].turn:
        return text("coach.review.set-up")
    headings = (event.text for position, event in history.told(PUBLIC) if position <= at and event.heading)
    numbers = ((unit, heading.values.get(unit)) for heading in headings for unit in ("turn", "round"))
    unit, number = next((found for found in numbers if isinstance(found[1], int)), ("turn", begun[-1].turn))
    return text(f"coach.review.{unit}", n=number or 0)
