"""What the table tells of a game: the card in the spotlight, a caution, and the ending's figures."""

from collections.abc import Sequence

from tabletop.engine import tallies
from tabletop.engine.decision import Decision, Option, Role
from tabletop.engine.events import ROUTINE, Cause, Event, Figure, FigureChange
from tabletop.engine.rules import Sheet
from tabletop.engine.text import Text, player, text
from tabletop.games.awardnt.cards.printed import CARDS
from tabletop.games.awardnt.rules.questions import chosen_spot
from tabletop.games.awardnt.rules.telling import Deed
from tabletop.games.awardnt.view import previews
from tabletop.games.awardnt.view.inspector import in_a_row
from tabletop.games.awardnt.view.views import FaceView, MatchView


def _face(view: MatchView, cause: Cause) -> FaceView | None:
    """A player's own card is known only while a copy of it is in view."""
    for card in (view.card(cause.subject), view.announced):
        if card is not None and card.face == cause.face:
            return card
    return FaceView(cause.face, None) if cause.face in CARDS else None


def _keeps_out_of_the_spotlight(view: MatchView, cause: Cause) -> bool:
    """An attack that is over, or a trigger of its player's, would only put the card that they played out of sight."""
    if cause.kind == Deed.ATTACK:
        return view.attacker is None or view.creature(view.attacker).top.id != cause.subject
    follows_a_play = view.announced is not None and view.announced_by == cause.seat
    return cause.kind == Deed.TRIGGER and follows_a_play


def read_card(view: MatchView, cause: Cause) -> Sheet | None:
    if _keeps_out_of_the_spotlight(view, cause) or (card := _face(view, cause)) is None:
        return None
    printed = card.printed
    if cause.kind == Deed.ATTACK and not card.facts.lasting_abilities:
        return None
    heading = text("awardnt.card.typed", figures=printed.figures_text, types=printed.type_names)
    return Sheet(card.name, [in_a_row([heading, *printed.lines])], card.face)


def caution(view: MatchView, decision: Decision, option: Option) -> Text | None:
    if decision.kind != "action" or option.role is not Role.PASS:
        return None
    spots = [chosen_spot(attack) for attack in decision.options if attack.verb == "attack"]
    ready = [view.creature(spot).top.facts.quoted for spot in spots if previews.is_worth_attacking(view, spot)]
    return text("awardnt.caution.attack", cards=ready, n=len(ready)) if ready else None


def _knocked_off(cause: Cause, change: FigureChange) -> int:
    is_the_enemys = change.figure is Figure.LIFE and change.owner != cause.seat
    return -change.by if is_the_enemys and cause.kind != ROUTINE else 0


def figures(view: MatchView, events: Sequence[Event]) -> list[Text]:
    if (best := tallies.best_card(events, _knocked_off)) is None:
        return []
    hits = (
        (_knocked_off(event.cause, change), event.cause)
        for event in events
        for change in event.changes
        if event.cause is not None and isinstance(change, FigureChange)
    )
    most, hardest = max(hits, key=lambda hit: hit[0])
    card, total = best
    return [
        text("awardnt.end.knocked-off", tally=tallies.by_seat(events, _knocked_off)),
        text("app.end.best-card", card=card.name, player=player(card.seat or 0), n=total),
        text("awardnt.end.hardest-hit", card=hardest.name, n=most),
    ]
