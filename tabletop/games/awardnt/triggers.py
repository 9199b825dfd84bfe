"""Abilities that trigger, and wait their turn (AW-11, AW-29)."""

from collections.abc import Iterable

from tabletop.games.awardnt.language.openings import Arrival, Trigger
from tabletop.games.awardnt.state import Match, Waiting
from tabletop.games.awardnt.terms import MOST_TRIGGERS, MOST_TRIGGERS_IN_ALL, is_of, seat_at


def trigger(
    state: Match, event: type[Trigger], id: int, seat: int, spot: int | None = None, newcomer: int | None = None
) -> None:
    """Tell one card of an event."""
    card = state.printed(id)
    for place in card.triggers.get(event.word, ()):
        when, key = card.abilities[place].when, f"{id}.{place}"
        if isinstance(when, Arrival) and newcomer is not None and not is_of(state.printed(newcomer).types, when.type):
            continue
        times = state.triggered.get(key, 0)
        if times < MOST_TRIGGERS and sum(state.triggered.values()) < MOST_TRIGGERS_IN_ALL:
            state.triggered[key] = times + 1
            face = state.cards[id].face
            state.waiting.append(Waiting(card=id, face=face, place=place, seat=seat, spot=spot, newcomer=newcomer))


def trigger_at(state: Match, event: type[Trigger], spots: Iterable[int], newcomer: int | None = None) -> None:
    """Tell the creatures at `spots`. Only a top card hears (AW-13)."""
    word = event.word
    for spot in spots:
        cards = state.piles[spot].cards
        if cards and word in state.printed(cards[-1]).triggers:
            trigger(state, event, cards[-1], seat_at(spot), spot, newcomer)
