"""What the table says of a game's events: the card in the spotlight, and the figures at the end."""

from collections import Counter
from collections.abc import Sequence

from tabletop.engine.events import Cause, Event, Figure, FigureChange, Movement, Way
from tabletop.engine.rules import Sheet
from tabletop.engine.tallies import common_figures, damage, listed
from tabletop.engine.text import Text, player, text
from tabletop.games.rise.cards.catalogue import CARDS, heading, spaced
from tabletop.games.rise.cards.keywords import MARKS, meaning
from tabletop.games.rise.rules.telling import FIGHT, LEAVING, is_income
from tabletop.games.rise.view.views import RiseView


def read_card(view: RiseView, cause: Cause) -> Sheet | None:
    """The card whole, or the skill or keyword that was used. An ability that only gains coins or Ether is not shown."""
    kind, _, index = cause.kind.partition(":")
    writer, card = view.writer, view.own.get(cause.face) or CARDS.get(cause.face)
    if card is None:
        return None
    whole = spaced([text("app.word.sentence", words=heading(card)), *writer.text(card)])
    if kind == "summon":
        return Sheet(cause.name, [whole], cause.face)
    if (keyword := next((mark for mark in MARKS if mark == kind), None)) is not None:
        return Sheet(cause.name, [meaning(keyword)], keyword)
    abilities = {"skill": card.skills, "action": card.actions, "effect": card.effects}.get(kind, ())
    ability = next((ability for place, ability in enumerate(abilities) if str(place) == index), None)
    if ability is None or is_income(ability):
        return None
    return Sheet(cause.name, [writer.ability(ability) if kind == "skill" else whole], cause.face)


def figures(view: RiseView, events: Sequence[Event]) -> list[Text]:
    return [
        *common_figures(events),
        *_order_of_leaving(view, events),
        *_hardest_attack(view, events),
        *_losses(view, events),
    ]


def _order_of_leaving(view: RiseView, events: Sequence[Event]) -> list[Text]:
    turn, left = view.turn - sum(event.heading for event in events), {}
    for event in events:
        turn += event.heading
        if (cause := event.cause) is not None and cause.kind == LEAVING and cause.seat is not None:
            left[cause.seat] = text("rise.end.left-in", player=player(cause.seat), turn=turn)
    return [text("rise.end.left", players=list(left.values()))] if left else []


def _hardest_attack(view: RiseView, events: Sequence[Event]) -> list[Text]:
    """The most life that one turn's Combat took."""
    turn, taken = view.turn - sum(event.heading for event in events), Counter[tuple[int, int]]()
    for event in events:
        turn += event.heading
        if (cause := event.cause) is not None and cause.seat is not None and cause.kind.startswith(FIGHT):
            wounds = (one for one in event.changes if isinstance(one, FigureChange) and one.figure is Figure.LIFE)
            taken[cause.seat, turn] += sum(damage(cause, wound) for wound in wounds)
    return [
        text("rise.end.hardest", player=player(seat), turn=turn, n=n) for (seat, turn), n in taken.most_common(1) if n
    ]


def _losses(view: RiseView, events: Sequence[Event]) -> list[Text]:
    moves = (change for event in events for change in event.changes if isinstance(change, Movement))
    dead = (move for move in moves if move.way is Way.LEAVES and not str(move.destination).startswith("hand"))
    lost = Counter(move.owner for move in dead if move.owner is not None)
    return [text("rise.end.losses", tally=listed(lost, range(len(view.players))))] if lost else []
