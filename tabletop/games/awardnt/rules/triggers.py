"""Abilities that trigger, and wait their turn (AW-11, AW-29)."""

from collections.abc import Iterable

from tabletop.engine.effects.triggers import count_trigger
from tabletop.games.awardnt.cards.triggers import Arrival, Trigger
from tabletop.games.awardnt.state import Match, Waiting
from tabletop.games.awardnt.terms import MOST_TRIGGERS, MOST_TRIGGERS_IN_ALL, is_of, seat_at


def trigger(
    state: Match, event: type[Trigger], id: int, seat: int, spot: int | None = None, newcomer: int | None = None
) -> None:
    """Tell the card `id` of an event. `newcomer` is the card that entered, for an `Arrival`."""
    card = state.facts[face := state.cards[id].face]
    for place in card.triggers.get(event, ()):
        when = card.abilities[place].when
        if newcomer is not None and isinstance(when, Arrival) and not is_of(state.card(newcomer).types, when.type):
            continue
        turn_has_room = sum(state.triggered.values()) < MOST_TRIGGERS_IN_ALL
        if turn_has_room and count_trigger(state.triggered, f"{id}.{place}", MOST_TRIGGERS):
            state.waiting.append(Waiting(id, face, place, seat, spot, newcomer))


def trigger_at(state: Match, event: type[Trigger], spots: Iterable[int], newcomer: int | None = None) -> None:
    """Tell the creatures at `spots` of an event. Only a top card hears (AW-13)."""
    facts, cards, piles = state.facts, state.cards, state.piles
    for spot in spots:
        if (ids := piles[spot].cards) and event in facts[cards[ids[-1]].face].triggers:
            trigger(state, event, ids[-1], seat_at(spot), spot, newcomer)
