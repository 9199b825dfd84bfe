"""The Legions of Hydra modular set."""

from tabletop.games.champions.cards.vocabulary import *

_LEGIONS, _MADAME_HYDRA = "01180", "01181"


@revealed(_LEGIONS)
async def legions_of_hydra(use: Use[Reveal]) -> None:
    if not use.state.copies(_MADAME_HYDRA):
        await search_for_minion(use, lambda card: card.key == _MADAME_HYDRA)
    await place_threat(use.state, use.this, 2 * len(use.state.each(Kind.MINION, trait="hydra")))


card(_MADAME_HYDRA, immune=lambda state, source: bool(state.copies(_LEGIONS)))


def _she_leads_a_legion(use: Use[Activation]) -> bool:
    return it_activates(use) and bool(use.state.copies(_LEGIONS))


@forced(_MADAME_HYDRA, ENEMY_ATTACKED, _she_leads_a_legion)
@forced(_MADAME_HYDRA, ENEMY_SCHEMED, _she_leads_a_legion)
async def madame_hydra(use: Use[Activation]) -> None:
    for scheme in use.state.copies(_LEGIONS):  # MC-48
        await place_threat(use.state, scheme, 2)


@forced("01182", WHEN_DEFEATED, it_is_this)
async def hydra_soldier(use: Use[PieceEvent]) -> None:
    deal_encounter(use.state, use.seat)
