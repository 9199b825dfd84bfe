"""The Doomsday Chair modular set."""

from tabletop.games.champions.cards.vocabulary import *

_MODOK = "01184"


@revealed("01183")
async def the_doomsday_chair(use: Use[Reveal]) -> None:
    if not use.state.copies(_MODOK):
        await search_for_minion(use, lambda card: card.key == _MODOK)


card("01185", host=largest_minion(lambda use, minion: all(one.face != "01185" for one in use.state.attached(minion))))


@forced("01185", WOULD_BE_DEFEATED, it_is_the_host)
async def biomechanical_upgrades(use: Use[PieceEvent]) -> None:
    use.event.cancelled = True
    heal(use.state, use.event.piece, use.event.piece.damage)
    discard(use.state, use.card)
