"""Being Destroyed, with all that can prevent it or follow from it (RI-26, RI-29, RI-35)."""

from collections.abc import Collection
from typing import Literal

from tabletop.engine.text import player, text
from tabletop.games.rise.rules import telling
from tabletop.games.rise.rules.battlefield import add_charge, equipment_of, leave, reset
from tabletop.games.rise.rules.board import board
from tabletop.games.rise.rules.questions import choice, pick, try_keyword
from tabletop.games.rise.rules.traits import Traits
from tabletop.games.rise.rules.triggers import trigger_effects
from tabletop.games.rise.state import Rise


async def settle(state: Rise) -> None:
    """After anything has happened: notice broken chains, and Destroy what has no defence left."""
    while unsettled := board(state).unsettled:
        defenceless = []
        for card in unsettled:
            if card.constant.chained != (chained := "chained" in card.marks):
                state.alter(card.id, chained=chained)
                if not chained:
                    trigger_effects(state, "unchained", card)
            if card.defence <= 0 and "fighter" in card.sorts and "rooting" not in card.marks:
                defenceless.append(card.id)
        if not defenceless:
            return
        await destroy(state, defenceless, "effect")


async def sacrifice(state: Rise, id: int) -> None:
    card = board(state)[id]
    state.tell(text("rise.log.sacrifice", player=player(card.seat), card=state.name(id)), id)
    trigger_effects(state, "sacrificed", card)
    await destroy(state, [id], "sacrifice")


async def destroy(state: Rise, ids: Collection[int], cause: Literal["effect", "combat", "sacrifice"]) -> None:
    """The cards are Destroyed all together, so each sees the others go."""
    before, destroyed, excluded = board(state), list[Traits](), list[Traits]()
    for card in (card for card in before.values() if card.id in ids):
        if cause == "effect" and "rooting" in card.marks:
            state.tell(text("rise.log.rooted", card=state.name(card.id)), card.id)
        elif card.constant.reanimated:
            excluded.append(card)
        elif "reanimation" in card.marks and await try_keyword(state, card, "reanimation"):
            with state.because(telling.keyword_of(state, card.seat, card.id, "reanimation")):
                _reanimate(state, card)
        else:
            destroyed.append(card)

    equipment = [piece for card in destroyed for piece in equipment_of(state, card.id)]
    for card in {card.id: card for card in (*destroyed, *equipment)}.values():
        trigger_effects(state, "destroyed", card, listeners=before)
    for card in excluded:
        leave(state, card.id, "exclusion")
    for card in destroyed:
        leave(state, card.id, "graveyard")
    for card in destroyed:
        if "exhumation" in card.marks:
            await _offer_exhumation(state, card)


def _reanimate(state: Rise, card: Traits) -> None:
    reset(state, card)
    state.alter(card.id, reanimated=True)
    state.record(*telling.status(state, card.id, "reanimated"))
    add_charge(state, board(state)[card.id], 1, ":reanimation")


async def _offer_exhumation(state: Rise, card: Traits) -> None:
    cards = board(state)
    creatures = [other.id for other in cards.values() if other.seat == card.seat and "creature" in other.sorts]
    if creatures and await try_keyword(state, card, "exhumation"):
        chosen = cards[await pick(choice(state, card.seat, "exhume", creatures, "exhumation"))]
        with state.because(telling.keyword_of(state, card.seat, card.id, "exhumation")):
            add_charge(state, chosen, 2 if "zombie" in chosen.marks else 1, ":exhumation")
