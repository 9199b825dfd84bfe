"""What has happened that a viewer has yet to take in: the card in the spotlight, and the recap."""

from collections.abc import Sequence
from itertools import islice
from typing import Any, NamedTuple

from tabletop.engine.controller import Controller
from tabletop.engine.events import DEAL, Cause, Event, Eyes, Subject
from tabletop.engine.history import History
from tabletop.engine.rules import AnyRules, Sheet
from tabletop.engine.text import Text
from tabletop.table.recap import Phrase, card_announced, recap_of

_MOST_EVENTS, _MOST_TURNS = 400, 3


class Spotlight(NamedTuple):
    """A card that someone else has played or revealed."""

    cause: Cause
    card: Sheet
    lines: Sequence[Text]
    """The line that announced it, and then what has come of it."""
    targets: frozenset[Subject]
    position: int


class News(NamedTuple):
    spotlight: Spotlight | None = None
    recap: Sequence[Phrase] = ()
    pressing: bool = False
    """The recap tells of more than the viewer's own doing, so it is shown even where it must cover something."""


NO_NEWS = News()


class Ending(NamedTuple):
    """Of a game or a match."""

    title: Text
    lines: Sequence[Text]


Told = tuple[int, Event]
"""An event, and the position at which it was known."""


def news_for(controller: Controller[Any, Any], view: Any, eyes: Eyes, viewer: int | None) -> News:
    """For a player, since the last move of their own turn. With no `viewer`, for the turn that is being watched."""
    told = _latest(controller.history, eyes, viewer)
    since = _start_of_watched_turn(told) if viewer is None else _last_move_on_turn(controller.history, told, viewer)
    recent = [(position, event) for position, event in told if position > since]
    events = [event for _, event in recent]
    causes = (event.cause for event in events if event.changes and event.cause is not None)
    pressing = any(cause.seat != viewer and not cause.is_routine for cause in causes)
    recap = recap_of(controller.rules.name, events, viewer, controller.rules.retell(events, viewer))
    return News(_spotlight(controller.rules, view, recent, viewer), recap, pressing and bool(recap))


def events_of_game(history: History, eyes: Eyes, *, whole_match: bool) -> list[Event]:
    events = [event for _, event in history.told(eyes)][::-1]
    deals = [at for at, event in enumerate(events) if _deals(event) and not whole_match]
    return events[max(deals, default=0) :]


def _deals(event: Event) -> bool:
    return event.cause is not None and event.cause.kind == DEAL


def _latest(history: History, eyes: Eyes, viewer: int | None) -> list[Told]:
    """The events of this game since the viewer's last few turns, oldest first."""
    told, turns = [], 0
    for position, event in islice(history.told(eyes), _MOST_EVENTS):
        told.append((position, event))
        turns += event.heading and (viewer is None or (event.cause is not None and event.cause.seat == viewer))
        if _deals(event) or turns == _MOST_TURNS:
            break
    return told[::-1]


def _last_move_on_turn(history: History, told: Sequence[Told], viewer: int) -> int:
    """Where that move began. Blocking or defending in another's turn does not count, nor does a half-made move."""
    turns = [(position, event.cause and event.cause.seat) for position, event in told if event.heading]
    end = len(history.entries)
    for start, seat in reversed(turns):
        for at in range(end - 1, start - 1, -1) if seat == viewer else ():
            entry = history.entries[at]
            if entry.seat == viewer and entry.by == "person" and _has_told(history, at):
                return history.move_start(at)
        end = start
    return 0


def _has_told(history: History, at: int) -> bool:
    return any(entry.events for entry in history.entries[at:])


def _start_of_watched_turn(told: Sequence[Told]) -> int:
    """A turn that has only just begun is still shown with the one before."""
    return max((position for position, event in told if event.heading and position < told[-1][0]), default=0)


def _spotlight(rules: AnyRules, view: Any, recent: Sequence[Told], viewer: int | None) -> Spotlight | None:
    plain: Spotlight | None = None
    for at, (position, event) in reversed(list(enumerate(recent))):
        if plain is not None and event.heading:
            break
        if (cause := card_announced(event, viewer)) and (card := rules.read_card(view, cause)):
            lines = [later.text for _, later in recent[at:] if later.cause == cause and later.is_line]
            spotlight = Spotlight(cause, card, lines, frozenset(event.about) - {cause.subject}, position)
            if not card.is_plain:
                return spotlight
            plain = plain or spotlight
    return plain
