"""Effects that are set off, and wait for the next stack (RI-21)."""

from tabletop.engine.effects.triggers import count_trigger
from tabletop.games.rise.cards.effects import CardEvent, Trigger
from tabletop.games.rise.cards.targets import Bearer, InPlay
from tabletop.games.rise.rules.board import board
from tabletop.games.rise.rules.traits import Board, Traits, holds, matches
from tabletop.games.rise.state import Item, Rise
from tabletop.games.rise.terms import MOST_TRIGGERS, ItemKind


def item_of(card: Traits, kind: ItemKind, face: str, index: int, it: int | None = None) -> Item:
    """An ability of a card in play, which remembers what it needs of that card in case it leaves."""
    door, time_out = "door" in card.sorts, "time-out" in card.marks
    return Item(kind, card.seat, card.id, face, index, it=it, bearer=card.constant.bearer, door=door, time_out=time_out)


def trigger_effects(state: Rise, event: str, about: Traits | int, listeners: Board | None = None) -> None:
    """`about` is the card that it happens to or, for an event of the turn, the seat."""
    cards = board(state) if listeners is None else listeners
    it = about.id if isinstance(about, Traits) else None
    for card in cards.values():
        if event not in card.acts_as.effects_by_event and not card.constant.diseases:
            continue
        for face in card.texts:
            printed = state.catalogue[face]
            for index in printed.effects_by_event.get(event, ()):
                effect = printed.effects[index]
                applies = _watches(state, effect.when, card, about) and holds(state, cards, card.source, effect.only)
                if applies and count_trigger(state.used, f"{card.id}:{face}:effect{index}", MOST_TRIGGERS):
                    state.waiting.append(item_of(card, "effect", face, index, it))


def _watches(state: Rise, trigger: Trigger, card: Traits, about: Traits | int) -> bool:
    if not isinstance(about, Traits):
        return about == card.seat
    assert isinstance(trigger, CardEvent)
    if isinstance(trigger.card, InPlay):
        return matches(state, card.source, trigger.card, about)
    return about.id == (card.constant.bearer if isinstance(trigger.card, Bearer) else card.id)
