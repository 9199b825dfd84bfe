"""The net changes of a stretch of play, with their causes, as short phrases."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from tabletop.engine.events import Cause, Event, Figure, FigureChange, Movement, StatusChange, Subject, Way
from tabletop.engine.text import Text, joined, mentions, player, text
from tabletop.engine.translator import catalogue

_WEIGHTY = (Figure.SCORE, Figure.LIFE, Figure.THREAT, Figure.CARDS)
_MOST_CAUSES = 3


class Phrase(NamedTuple):
    whole: Text
    short: Text
    """Without its causes."""


@dataclass
class _Net:
    change: FigureChange
    by: int = 0
    causes: list[Cause] = field(default_factory=list)

    @property
    def is_routine(self) -> bool:
        return bool(self.causes) and all(cause.is_routine for cause in self.causes)

    @property
    def is_starting_threat(self) -> bool:
        return self.change.figure is Figure.THREAT and all(_is_itself(cause, self.change) for cause in self.causes)


class _Moved(NamedTuple):
    movement: Movement
    cause: Cause | None

    def by(self, seat: int | None) -> bool:
        """Whether `seat` played that very card."""
        cause = self.cause
        return seat is not None and cause is not None and (cause.seat, cause.subject) == (seat, self.movement.subject)


def recap_of(
    game: str, events: Sequence[Event], viewer: int | None, retold: Sequence[Text] | None = None
) -> list[Phrase]:
    """The weightiest first. Cards are not listed as played if they are the viewer's, or are named as a cause."""
    entered, left = _comings_and_goings(events)
    gone = {moved.movement.subject for moved in left}
    nets = sorted(_nets(events), key=lambda net: list(Figure).index(net.change.figure))
    nets = [net for net in nets if net.by and net.change.subject not in gone and not net.is_routine]
    arrived = {moved.movement.subject for moved in entered}
    nets = [net for net in nets if not (net.change.subject in arrived and net.is_starting_threat)]
    weighty = (net for net in nets if net.change.figure in _WEIGHTY and len(net.causes) <= _MOST_CAUSES)
    blamed = {cause.subject for net in weighty for cause in net.causes if cause.subject is not None}
    played = _played_phrases(game, events, viewer, but=arrived | gone | blamed)
    if retold is None:
        wounded = {net.change.subject for net in nets if net.change.figure is Figure.LIFE}
        statuses = [change for change in _status_changes(events) if change.subject not in gone]
        new = [_Moved(it.movement, None) for it in entered if not it.by(viewer)]
        story = [
            *_movement_phrases(game, "entered", [it for it in new if it.movement.owner is None]),  # The game's own.
            *_status_phrases(game, [change for change in statuses if change.subject in wounded]),
            *_movement_phrases(game, "left", left),
            *_movement_phrases(game, "entered", [it for it in new if it.movement.owner is not None]),
            *played,
            *_status_phrases(game, [change for change in statuses if change.subject not in wounded]),
        ]
    else:
        story = [Phrase(sentence, sentence) for sentence in retold]
    return [
        *(_figure_phrase(game, net) for net in nets if net.change.figure in _WEIGHTY),
        *story,
        *(_figure_phrase(game, net) for net in nets if net.change.figure not in _WEIGHTY),
    ]


def card_announced(event: Event, viewer: int | None) -> Cause | None:
    """The card that the event announces, if it is someone else's."""
    cause = event.cause if event.opens else None
    return cause if cause is not None and cause.face and (viewer is None or cause.seat != viewer) else None


def _message(game: str, key: str) -> str:
    """A game may word any phrase its own way, in its catalogue's table `recap`."""
    return own if (own := f"{game}.recap.{key}") in catalogue(game, "en") else f"app.recap.{key}"


def _phrase(words: Text, causes: Iterable[Cause | None] = ()) -> Phrase:
    short = text("app.word.sentence", words=words)
    names = list({repr(cause.name): cause.name for cause in causes if cause is not None}.values())
    if not names:
        return Phrase(short, short)
    if len(names) > _MOST_CAUSES:
        names[_MOST_CAUSES - 1 :] = [text("app.recap.other-causes", n=len(names) - _MOST_CAUSES + 1)]
    return Phrase(text("app.recap.caused", words=words, causes=joined(names, "app.recap.comma")), short)


def _nets(events: Iterable[Event]) -> Iterable[_Net]:
    nets: dict[tuple[Figure, Subject], _Net] = {}
    for event in events:
        for change in event.changes:
            if isinstance(change, FigureChange):
                net = nets.setdefault((change.figure, change.subject), _Net(change))
                net.change, net.by = change, net.by + change.by
                net.causes += [event.cause] if event.cause is not None else []
    return nets.values()


def _figure_phrase(game: str, net: _Net) -> Phrase:
    change = net.change
    words = text(_message(game, change.figure), name=change.name, by=f"{net.by:+}", n=abs(net.by))
    return _phrase(words, [] if all(_is_itself(cause, change) for cause in net.causes) else net.causes)


def _is_itself(cause: Cause | None, change: FigureChange | Movement) -> bool:
    """To name a card as the cause of its own change would say nothing."""
    if cause is None or cause.subject != change.subject:
        return False
    return mentions(change.name, cause.name)


def _comings_and_goings(events: Iterable[Event]) -> tuple[list[_Moved], list[_Moved]]:
    """What has entered play and is still there, and what has left it and is still gone."""
    last: dict[Subject, _Moved] = {}
    for event in events:
        for change in event.changes:
            if isinstance(change, Movement) and change.way is not Way.MOVES:
                last[change.subject] = _Moved(change, event.cause)
    entered = [moved for moved in last.values() if moved.movement.way is Way.ENTERS]
    return entered, [moved for moved in last.values() if moved.movement.way is Way.LEAVES]


def _movement_phrases(game: str, key: str, moves: Sequence[_Moved]) -> Iterator[Phrase]:
    for owner in dict.fromkeys(moved.movement.owner for moved in moves):
        own = [moved for moved in moves if moved.movement.owner == owner]
        causes = (cause for movement, cause in own if not _is_itself(cause, movement))
        yield _phrase(_listed(game, key, owner, [moved.movement.name for moved in own]), causes)


def _played_phrases(game: str, events: Iterable[Event], viewer: int | None, but: set[Subject]) -> Iterator[Phrase]:
    shown = [cause for event in events if (cause := card_announced(event, viewer)) and cause.subject not in but]
    for seat in dict.fromkeys(cause.seat for cause in shown):
        yield _phrase(_listed(game, "played", seat, [cause.name for cause in shown if cause.seat == seat]))


def _status_changes(events: Iterable[Event]) -> Iterator[StatusChange]:
    return (change for event in events for change in event.changes if isinstance(change, StatusChange))


def _status_phrases(game: str, changes: Iterable[StatusChange]) -> Iterator[Phrase]:
    standing: dict[tuple[Subject, str], StatusChange] = {}
    for change in changes:
        before = standing.pop(key := (change.subject, repr(change.status)), change)
        if before.gained == change.gained:
            standing[key] = change
    for gained, status in dict.fromkeys((change.gained, key[1]) for key, change in standing.items()):
        alike = [change for key, change in standing.items() if (change.gained, key[1]) == (gained, status)]
        names, message = _stacked([change.name for change in alike]), _message(game, "gained" if gained else "lost")
        yield _phrase(text(message, name=names, status=alike[0].status, n=len(alike)))


def _listed(game: str, key: str, seat: int | None, names: Sequence[Text]) -> Text:
    if seat is None:
        return text(_message(game, key), cards=_stacked(names), n=len(names))
    return text(_message(game, f"{key}-by"), player=player(seat), cards=_stacked(names), n=len(names))


def _stacked(names: Sequence[Text]) -> Text:
    """Each name once, with how many there are."""
    counts = [(name, names.count(name)) for place, name in enumerate(names) if name not in names[:place]]
    return joined(
        [text("app.recap.copies", card=name, n=n) if n > 1 else name for name, n in counts], "app.recap.comma"
    )
