"""The Doomsday Chair modular set."""

from tabletop.games.champions.cards.encounter_effects import summon, toughest_minion
from tabletop.games.champions.cards.player_effects import it_is_the_host
from tabletop.games.champions.rules import statuses
from tabletop.games.champions.rules.abilities import WOULD_FALL, Use, card, forced, revealed
from tabletop.games.champions.rules.events import Deed, Reveal
from tabletop.games.champions.rules.piles import discard

_MODOK = "01184"


@revealed("01183")
async def the_doomsday_chair(use: Use[Reveal]) -> None:
    if not use.state.copies(_MODOK):
        await summon(use, lambda card: card.key == _MODOK)


card("01185", host=toughest_minion(lambda use, minion: all(one.face != "01185" for one in use.state.attached(minion))))


@forced("01185", WOULD_FALL, it_is_the_host)
async def biomechanical_upgrades(use: Use[Deed]) -> None:
    use.event.over = True
    statuses.heal(use.state, use.event.piece, use.event.piece.damage)
    discard(use.state, use.card)
