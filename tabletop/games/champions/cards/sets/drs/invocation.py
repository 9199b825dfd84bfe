"""Doctor Strange's Invocations. Whatever casts one also discards it."""

from itertools import permutations

from tabletop.games.champions.cards.vocabulary import *


def _swap(old: Status, new: Status) -> Effect:
    """The character must be able to take the new status card (MC-108)."""

    def fits(use: Use, piece: Piece) -> Refusal | None:
        return statuses.status_objection(use.state, piece, new) if old in piece.statuses else NOTHING

    @deed(Does.SITUATIONAL, CHOSEN, fits=fits, name=f"{old}-to-{new}")
    async def swap(use: Use, pieces: Sequence[Piece], amount: int) -> int:
        return statuses.lose_status(use.state, pieces[0], old) and statuses.give_status(use.state, pieces[0], new)

    return swap


_SWAP_A_STATUS = choose(*(_swap(old, new) for old, new in permutations(Status, 2)))

card("09032", "Crimson Bands of Cyttorak", special(choosing(an(ENEMY), stun(CHOSEN), deal(7, CHOSEN))))
card("09033", "Images of Ikonn", special(confuse(VILLAIN), remove_threat(4)))
card("09034", "Seven Rings of Raggadorr", special(toughen(up_to(3, CHARACTER))))
card("09035", "Vapors of Valtorr", special(choosing(a(CHARACTER), _SWAP_A_STATUS)))
card("09036", "Winds of Watoomb", special(draw(3)))
