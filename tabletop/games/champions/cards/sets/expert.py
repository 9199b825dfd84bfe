"""The Expert set."""

from tabletop.games.champions.cards.vocabulary import *


@revealed("01191")
async def exhaustion(use: Use[Reveal]) -> None:
    exhaust(use.state, [use.you])


@revealed("01192")
async def masterplan(use: Use[Reveal]) -> None:
    state = use.state
    schemes = state.each(Kind.SIDE_SCHEME)
    for scheme in schemes:
        await place_threat(state, scheme, 4)
    if not schemes and (found := discard_encounters(state, lambda card: card.kind is Kind.SIDE_SCHEME)) is not None:
        await reveal(state, found, use.seat)


@revealed("01193")
async def under_fire(use: Use[Reveal]) -> None:
    await reveal_top(use.state, use.seat)
