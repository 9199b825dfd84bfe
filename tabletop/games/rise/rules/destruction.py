"""Being Destroyed, with all that can prevent it or follow from it (RI-26, RI-29, RI-35)."""

from collections.abc import Iterable
from typing import Literal

from tabletop.engine.text import player, text
from tabletop.games.rise.rules.battlefield import add_charge, equipment_of, leave, reset
from tabletop.games.rise.rules.board import Traits, board
from tabletop.games.rise.rules.questions import choice, gamble, pick
from tabletop.games.rise.rules.summoners import check_winner
from tabletop.games.rise.rules.triggers import announce
from tabletop.games.rise.state import Rise

Cause = Literal["effect", "combat", "sacrifice"]


async def settle(state: Rise) -> None:
    """After anything has happened: end the game, notice broken chains, and Destroy what has no defence left."""
    check_winner(state)
    memo = state.memo
    while (cards := board(state)) is not memo.settled:
        fallen = []
        for card in cards.values():
            if card.constant.chained != ("chained" in card.marks):
                card.constant.chained = not card.constant.chained
                if not card.constant.chained:
                    announce(state, "unchained", card)
            if card.defence <= 0 and "fighter" in card.sorts and "rooting" not in card.marks:
                fallen.append(card.id)
        if not fallen:
            memo.settled = cards
            return
        await destroy(state, fallen, "effect")


async def sacrifice(state: Rise, id: int) -> None:
    card = board(state)[id]
    state.tell(text("rise.log.sacrifice", player=player(card.seat), card=state.name(id)), id)
    announce(state, "sacrificed", card)
    await destroy(state, [id], "sacrifice")


async def destroy(state: Rise, ids: Iterable[int], cause: Cause) -> None:
    """All together, so each sees the others go."""
    before, named = board(state), set(ids)
    falling, excluded = list[Traits](), list[Traits]()
    for card in [card for card in before.values() if card.id in named]:
        if cause == "effect" and "rooting" in card.marks:
            state.tell(text("rise.log.rooted", card=state.name(card.id)), card.id)
        elif card.constant.reanimated:
            excluded.append(card)
        elif not await _reanimates(state, card):
            falling.append(card)

    fates = {card.id: card for card in falling}
    for card in falling:
        fates |= {piece.id: piece for piece in equipment_of(state, card.id)}
    for card in fates.values():
        announce(state, "destroyed", card, before)
    for card in excluded:
        leave(state, card.id, "exclusion")
    for card in falling:
        leave(state, card.id, "graveyard")
    for card in falling:
        if "exhumation" in card.marks:
            await _exhume(state, card)


async def _reanimates(state: Rise, card: Traits) -> bool:
    if "reanimation" not in card.marks:
        return False
    if not await gamble(state, card.seat, card.id, "reanimation", card.worn.active["reanimation"]):
        return False
    reset(state, card)
    risen = board(state)[card.id]
    risen.constant.reanimated = True
    add_charge(state, risen, 1, ":reanimation")
    return True


async def _exhume(state: Rise, card: Traits) -> None:
    heirs = [other.id for other in board(state).values() if other.seat == card.seat and "creature" in other.sorts]
    if heirs and await gamble(state, card.seat, card.id, "exhumation", card.worn.active["exhumation"]):
        id = await pick(choice(state, card.seat, "exhume", heirs, "exhumation"))
        heir = board(state)[id]
        add_charge(state, heir, 2 if "zombie" in heir.marks else 1, ":exhumation")
