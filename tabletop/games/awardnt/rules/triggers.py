"""Abilities that trigger, and wait their turn (AW-11, AW-29)."""

from collections.abc import Iterable

from tabletop.games.awardnt.cards.openings import Arrival, Trigger
from tabletop.games.awardnt.state import Match, Waiting
from tabletop.games.awardnt.terms import MOST_TRIGGERS, MOST_TRIGGERS_IN_ALL, is_of, seat_at


def trigger(
    state: Match, event: type[Trigger], id: int, seat: int, spot: int | None = None, newcomer: int | None = None
) -> None:
    """Tell one card of an event."""
    card = state.facts[id]
    for place in card.triggers.get(event, ()):
        if newcomer is not None:
            when = card.abilities[place].when
            if isinstance(when, Arrival) and not is_of(state.facts[newcomer].types, when.type):
                continue
        triggered = state.triggered
        times = triggered.get(key := f"{id}.{place}", 0)
        if times < MOST_TRIGGERS and sum(triggered.values()) < MOST_TRIGGERS_IN_ALL:
            triggered[key] = times + 1
            state.waiting.append(Waiting(id, state.cards[id].face, place, seat, spot, newcomer))


def trigger_at(state: Match, event: type[Trigger], spots: Iterable[int], newcomer: int | None = None) -> None:
    """Tell the creatures at `spots`. Only a top card hears (AW-13)."""
    piles, facts = state.piles, state.facts
    for spot in spots:
        cards = piles[spot].cards
        if cards and event in facts[cards[-1]].triggers:
            trigger(state, event, cards[-1], seat_at(spot), spot, newcomer)
