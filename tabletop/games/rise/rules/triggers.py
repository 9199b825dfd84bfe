"""Effects that are set off, and wait for the next stack (RI-21)."""

from tabletop.games.rise.cards.effects import Happening, Trigger
from tabletop.games.rise.cards.targets import Bearer, InPlay
from tabletop.games.rise.rules.board import Board, Traits, board, fits, holds
from tabletop.games.rise.state import Item, Rise
from tabletop.games.rise.terms import MOST_TRIGGERS, ItemKind


def item_of(card: Traits, kind: ItemKind, face: str, index: int = 0) -> Item:
    """An ability of a card in play, which remembers what it needs of that card in case it leaves."""
    return Item(
        kind=kind,
        seat=card.seat,
        card=card.id,
        face=face,
        index=index,
        bearer=card.constant.bearer,
        door="door" in card.sorts,
        time_out="time-out" in card.marks,
    )


def announce(state: Rise, event: str, about: Traits | int, cards: Board | None = None) -> None:
    """`about` is the card that it happens to or, for an event of the turn, the seat. `cards` are those listening."""
    cards = board(state) if cards is None else cards
    for card in cards.values():
        if event not in card.worn.listens and not card.constant.diseases:
            continue
        for face in card.texts:
            printed = card.worn if face == card.face else state.lookup(face)
            for index in printed.listens.get(event, ()):
                effect = printed.effects[index]
                if _concerns(effect.when, card, about) and (
                    effect.only is None or holds(state, cards, card.source, effect.only)
                ):
                    _set_off(state, card, face, index, about.id if isinstance(about, Traits) else None)


def _concerns(trigger: Trigger, card: Traits, about: Traits | int) -> bool:
    if not isinstance(about, Traits):
        return about == card.seat
    assert isinstance(trigger, Happening)
    if isinstance(trigger.card, InPlay):
        return fits(trigger.card, about, card.source)
    return about.id == (card.constant.bearer if isinstance(trigger.card, Bearer) else card.id)


def _set_off(state: Rise, card: Traits, face: str, index: int, it: int | None) -> None:
    key = f"{card.id}:{face}:effect{index}"
    if state.used.get(key, 0) < MOST_TRIGGERS:
        state.count(key)
        item = item_of(card, "effect", face, index)
        item.it = it
        state.waiting.append(item)
