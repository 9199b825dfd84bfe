"""The Power Drain modular set."""

from tabletop.games.champions.cards.vocabulary import *

_STAR = boost(mill_encounters(3))


@deed(Does.DISCARD, amount=THAT_MUCH)
async def _DISCARD_RESOURCES(use: Use, _: Sequence[Piece], amount: int) -> int:
    """A card counts for each resource that is printed on it. A player who can keep none is not asked."""
    state, owed = use.state, amount
    while owed > 0 and (held := {one.id: n for one in HAND.find(use) if (n := len(one.printed.resources))}):
        ids = list(held)
        if sum(held.values()) > owed:
            prompt = text("champions.ask.drain", card=use.printed.title, n=owed)
            ids = [await questions.pick(state, use.seat, prompt, ids, "MC-42", Does.DISCARD, 1)]
        piles.lose_from_hand(state, use.seat, ids)
        owed -= sum(held[id] for id in ids)
    return amount - owed


card("02041", "Power Drain", forced(WHEN_DEFEATED(THIS), discard_for_icons(2), each_player(_DISCARD_RESOURCES)))
card("02042", "Electro", forced(ATTACKED(by=THIS), discard_for_icons(1), suffer_indirect(THAT_MUCH)), _STAR)
card("02043", "Electromagnetic Pulse", revealed(or_surge(sift_encounters(named("Electro"), top=7))), _STAR)
card("02044", "Lightning Bolt", revealed(discard_for_icons(2), suffer_indirect(THAT_MUCH)), _STAR)
card("02045", "Shock Therapy", revealed(discard_for_icons(PER_PLAYER), heal(THAT_MUCH, VILLAIN)), _STAR)
