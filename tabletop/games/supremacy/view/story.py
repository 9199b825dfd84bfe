"""What the events tell: the card in the spotlight, the recap, the trails and the ending's figures."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby, zip_longest
from typing import NamedTuple

from tabletop.engine.events import Cause, Event, Movement
from tabletop.engine.rules import Sheet
from tabletop.engine.text import Text, player, text
from tabletop.games.supremacy.board.army import BY_SUBJECT, NAMES, Soldier, number_of
from tabletop.games.supremacy.board.pitch import HEX_BY_ID, Hex, name_of
from tabletop.games.supremacy.board.places import BALL
from tabletop.games.supremacy.cards.deck import CARDS, card_effect, card_name
from tabletop.games.supremacy.rules.telling import DEAD, HELD, LOOSE, WON, Deed
from tabletop.games.supremacy.view.inspector import card_line
from tabletop.games.supremacy.view.views import MatchView

_BY_CHOICE = (Deed.CARRY, Deed.PASS, Deed.KICK, Deed.TAKE)
"""What a player does with the ball, and so need not be told again."""


class Trail(NamedTuple):
    army: int | None
    """None for the ball in the air, whose trail has only its two ends."""
    hexes: tuple[Hex, ...]


def read_card(view: MatchView, cause: Cause) -> Sheet | None:
    key = cause.face
    return Sheet(card_name(key), [card_effect(key)], key, card_line(key)) if key in CARDS else None


def turns_of(events: Iterable[Event]) -> list[list[Event]]:
    turns: list[list[Event]] = [[]]
    for event in events:
        turns += [[]] * event.heading
        turns[-1].append(event)
    return turns


def retell(events: Sequence[Event], viewer: int | None) -> list[Text]:
    """In order: what happened to the ball, the other army's cards, and how many of its soldiers moved."""
    return [sentence for turn in turns_of(events) for sentence in _retell_turn(turn, viewer)]


def _retell_turn(turn: Sequence[Event], viewer: int | None) -> Iterator[Text]:
    runs = [event for event in turn if _runner(event) is not None and _army(event) != viewer]
    first_run = next((event for event in runs if _kind(event) == Deed.RUN), None)
    kicked_at = any(_kind(event) == Deed.KICK and _army(event) != viewer for event in turn)
    chosen = () if kicked_at else _BY_CHOICE  # A catch is nobody's choice.
    news = [event for event in turn if event is first_run or _is_news(event, viewer, chosen)]
    for are_passes, group in groupby(_without_lead_ins(news), _is_a_pass):
        if are_passes:
            yield _chain_of_passes(list(group))
            continue
        for event in group:
            if event is first_run:
                yield text("supremacy.recap.runs", player=player(_army(event)), n=len(set(map(_runner, runs))))
            else:
                yield from _sentences(event)


def _is_news(event: Event, viewer: int | None, chosen: Sequence[Deed]) -> bool:
    if _card(event):
        return _army(event) != viewer
    changes = [change for change in event.changes if change.subject == BALL]
    went_wrong = DEAD in changes or LOOSE in changes
    is_own_choice = _kind(event) in chosen and _army(event) == viewer and not went_wrong
    return event.is_line and bool(changes) and not is_own_choice


def _without_lead_ins(news: Sequence[Event]) -> Iterator[Event]:
    """That a soldier got the ball goes without saying, if what it did with it comes next."""
    for event, following in zip_longest(news, news[1:]):
        if not (_kind(event) == Deed.TAKE and following and _doer(event) == _doer(following) and HELD in event.changes):
            yield event


def _chain_of_passes(passes: Sequence[Event]) -> Text:
    chain = [_doer(passes[0]), *(BY_SUBJECT.get(event.about[0]) for event in passes)]
    numbers = " → ".join(str(number_of(soldier)) for soldier in chain if soldier is not None)
    return text("supremacy.recap.passes", player=player(_army(passes[0])), numbers=numbers)


def _sentences(event: Event) -> list[Text]:
    """The event's own line, unless that is wordy or leaves out who is to blame."""
    doer, kind = _doer(event), _kind(event)
    if card := _card(event):
        return [text("supremacy.log.play", player=player(_army(event)), card=card_name(card))]
    if doer is not None and kind == Deed.CARRY and (way := _way(event)):
        return [text("supremacy.recap.carry", soldier=NAMES[doer], hex=name_of(way[-1]), n=len(way) - 1)]
    if (
        kind == Deed.TACKLE
        and event.opens
        and (fall := sum(change.subject in BY_SUBJECT for change in event.changes)) > 2
    ):
        return [text("supremacy.recap.tackle", soldier=NAMES[BY_SUBJECT[event.about[0]]], n=fall - 1)]
    if doer is not None and kind in (Deed.PASS, Deed.TAKE) and DEAD in event.changes:
        return [text(f"supremacy.recap.failed-{kind}", soldier=NAMES[doer]), event.text]
    return [event.text]


def trails_of(events: Sequence[Event], *, while_moving: bool) -> list[Trail]:
    """The runs, passes and kicks of the last turn, unless the armies have lined up since.

    That is the turn under way, once somebody has run in it. But a player who is moving sees the turn before their own.
    """
    *_, previous, current = [[], *turns_of(events)]
    if while_moving:
        current = []
    elif any(_runner(event) is not None for event in current):
        previous = []
    trails: list[Trail] = []
    for event in (*previous, *current):
        if _kind(event) == Deed.LINE_UP:
            trails = []
        elif len(set(way := _way(event))) > 1:
            trails.append(Trail(None if event.changes[0].subject == BALL else _army(event), way))
    return trails


def _way(event: Event) -> tuple[Hex, ...]:
    """The hexes through which the event took a soldier, or between which the ball flew."""
    move = next((change for change in event.changes if isinstance(change, Movement)), None)
    if move is None:
        return ()
    ids = (*event.about[1:], move.destination) if _runner(event) is not None else (move.origin, move.destination)
    return tuple(HEX_BY_ID[str(id)] for id in ids if id in HEX_BY_ID)


def figures(view: MatchView, events: Sequence[Event]) -> list[Text]:
    return [*_tallies(events), *_best_runs(events), *_favourite_card(events)]


def _tallies(events: Sequence[Event]) -> Iterator[Text]:
    def is_counted(event: Event) -> bool:
        wins_a_ruck = _kind(event) == "ruck" and (WON in event.changes or DEAD in event.changes)
        return wins_a_ruck or _is_a_pass(event) or (event.opens and _kind(event) in (Deed.GLORY, Deed.TACKLE))

    if counts := Counter((_kind(event), _army(event)) for event in events if is_counted(event)):
        tallies = {kind: f"{counts[kind, 0]}-{counts[kind, 1]}" for kind in ("glory", "pass", "tackle", "ruck")}
        yield text("supremacy.end.figures", **tallies)


def _best_runs(events: Sequence[Event]) -> Iterator[Text]:
    turns = [_carried_in(turn) for turn in turns_of(events)]
    longest = Counter[Soldier]()
    for carried in turns:
        longest |= carried
    for figure, hexes in (("longest-run", longest), ("best-carrier", sum(turns, Counter[Soldier]()))):
        for soldier, n in hexes.most_common(1):
            yield text(f"supremacy.end.{figure}", soldier=NAMES[soldier], n=n)


def _favourite_card(events: Sequence[Event]) -> Iterator[Text]:
    played = Counter((card, _army(event)) for event in events if (card := _card(event)))
    for (card, army), n in played.most_common(1):
        if n > 1:
            yield text("supremacy.end.favourite", card=card_name(card), player=player(army), n=n)


def _carried_in(turn: Sequence[Event]) -> Counter[Soldier]:
    """How many hexes each soldier ran with the ball."""
    hexes = Counter[Soldier]()
    for event in turn:
        if _kind(event) == Deed.CARRY and (soldier := _runner(event)) is not None:
            hexes[soldier] += len(_way(event)) - 1
    return hexes


def _kind(event: Event) -> str:
    return "" if event.cause is None else event.cause.kind


def _card(event: Event) -> str:
    """The key of the card that the event announces, if it does."""
    return event.cause.face if event.opens and event.cause and event.cause.face in CARDS else ""


def _army(event: Event) -> int:
    return (event.cause and event.cause.seat) or 0


def _doer(event: Event) -> Soldier | None:
    return None if event.cause is None else BY_SUBJECT.get(event.cause.subject)


def _runner(event: Event) -> Soldier | None:
    return _doer(event) if event.opens and _kind(event) in (Deed.RUN, Deed.CARRY) else None


def _is_a_pass(event: Event) -> bool:
    return _kind(event) == Deed.PASS and HELD in event.changes and bool(event.about)
