"""What the events tell: the card in the spotlight, the recap, the trails and the ending's figures."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from tabletop.engine.events import Cause, Event, Movement
from tabletop.engine.rules import Sheet
from tabletop.engine.text import Text, player, text
from tabletop.games.supremacy.board.army import BY_SUBJECT, NAMES, Soldier, army_of, number_of
from tabletop.games.supremacy.board.pitch import HEX_BY_ID, Hex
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
    """All that happened to the ball, and how many of the other army's soldiers moved."""
    return [sentence for turn in turns_of(events) for sentence in _retell_turn(turn, viewer)]


def _retell_turn(turn: Sequence[Event], viewer: int | None) -> Iterator[Text]:
    runners = {soldier for event in turn if (soldier := _runner(event)) is not None and army_of(soldier) != viewer}
    first_run = next((event for event in turn if _kind(event) == Deed.RUN and _runner(event) in runners), None)
    told = (event for event in turn if event is first_run or _is_news_of_the_ball(event, viewer))
    for passes, run in groupby(told, _is_a_pass):
        events = list(run)
        if passes:
            chain = [_doer(events[0]), *(BY_SUBJECT.get(event.about[0]) for event in events)]
            numbers = " → ".join(str(number_of(soldier)) for soldier in chain if soldier is not None)
            yield text("supremacy.recap.passes", player=player(_army(events[0])), numbers=numbers)
        for event in () if passes else events:
            moved = text("supremacy.recap.runs", player=player(_army(event)), n=len(runners))
            yield moved if event is first_run else event.text


def _is_news_of_the_ball(event: Event, viewer: int | None) -> bool:
    changes = [change for change in event.changes if change.subject == BALL]
    own_choice = _kind(event) in _BY_CHOICE and _army(event) == viewer and DEAD not in changes and LOOSE not in changes
    return event.is_line and bool(changes) and not own_choice


def trails_of(turn: Sequence[Event]) -> list[Trail]:
    """The runs, passes and kicks since the armies last lined up."""
    trails: list[Trail] = []
    for event in turn:
        if _kind(event) == Deed.LINE_UP:
            trails = []
        elif moves := [change for change in event.changes if isinstance(change, Movement)]:
            move, *_ = moves
            way = (
                (*event.about[1:], move.destination) if _runner(event) is not None else (move.origin, move.destination)
            )
            if hexes := tuple(HEX_BY_ID[str(id)] for id in way if id in HEX_BY_ID):
                trails.append(Trail(move.owner, hexes))
    return [trail for trail in trails if len(set(trail.hexes)) > 1]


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
    played = Counter((event.cause.face, _army(event)) for event in events if event.opens and event.cause)
    for (key, army), n in [each for each in played.most_common() if each[0][0] in CARDS][:1]:
        if n > 1:
            yield text("supremacy.end.favourite", card=card_name(key), player=player(army), n=n)


def _carried_in(turn: Sequence[Event]) -> Counter[Soldier]:
    """How many hexes each soldier ran with the ball."""
    hexes = Counter[Soldier]()
    for event in turn:
        if _kind(event) == Deed.CARRY and (soldier := _runner(event)) is not None:
            hexes[soldier] += len(event.about) - 1
    return hexes


def _kind(event: Event) -> str:
    return "" if event.cause is None else event.cause.kind


def _army(event: Event) -> int:
    return (event.cause and event.cause.seat) or 0


def _doer(event: Event) -> Soldier | None:
    return None if event.cause is None else BY_SUBJECT.get(event.cause.subject)


def _runner(event: Event) -> Soldier | None:
    return _doer(event) if event.opens and _kind(event) in (Deed.RUN, Deed.CARRY) else None


def _is_a_pass(event: Event) -> bool:
    return _kind(event) == Deed.PASS and HELD in event.changes and bool(event.about)
