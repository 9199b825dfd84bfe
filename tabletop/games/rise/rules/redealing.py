"""Dealing afresh what a seat cannot know. The other player's deck list is secret, so it is guessed."""

from collections import Counter

from tabletop.engine.events import eyes_of
from tabletop.games.rise.cards.catalogue import CARDS, LEVEL
from tabletop.games.rise.cards.collection import COLLECTION, MOST_COPIES, needed_by
from tabletop.games.rise.state import Rise

_USUAL_LEVELS = 15
"""How many Levels are guessed to be in a deck that nothing else is known of."""
_POOL = Counter({key: MOST_COPIES for key, card in CARDS.items() if card.cost is not None and not card.outside})


def redeal(state: Rise, seat: int) -> None:
    state.redeal_unseen(seat, [state.players[seat].library])

    other = state.players[1 - seat]
    hidden = sorted(id for id in (*other.hand, *other.library) if not state.cards[id].seen & eyes_of(seat))
    theirs = (card for id, card in enumerate(state.cards) if card.owner != seat and id not in hidden)
    faces = _guess(state, Counter(card.face for card in theirs if not card.outside), len(hidden))
    state.chance.shuffle(faces)
    for id, face in zip(hidden, faces, strict=True):
        state.cards[id].face = face
    if state.own:
        state.keep_own(needed_by([card.face for card in state.cards], state.own))


def _guess(state: Rise, seen: Counter[str], count: int) -> list[str]:
    """The rest of a ready deck that fits all that has been seen, or else built-in cards at random."""
    for deck in COLLECTION.ready.values():
        listed = Counter(deck.cards)
        if seen <= listed and (rest := listed - seen).total() == count:
            return sorted(rest.elements())
    levels = min(count, max(0, _USUAL_LEVELS - seen[LEVEL]))
    pool = list((_POOL - seen).elements())
    state.chance.shuffle(pool)
    return [LEVEL] * levels + pool[: count - levels]
