"""Dealing afresh what a seat cannot know. The other players' deck lists are secret, so they are guessed."""

from collections import Counter

from tabletop.engine.decks import needed_by
from tabletop.engine.events import eyes_of
from tabletop.games.rise.cards.catalogue import CARDS, LEVEL
from tabletop.games.rise.cards.collection import COLLECTION, MOST_COPIES
from tabletop.games.rise.state import Rise

_USUAL_LEVELS = 15
"""How many Levels are guessed to be in a deck that nothing else is known of."""
_POOL = Counter({key: MOST_COPIES for key, card in CARDS.items() if card.cost is not None and not card.outside})


def redeal(state: Rise, seat: int) -> None:
    state.redeal_unseen(seat, [state.players[seat].library])
    for other in range(len(state.players)):
        if other != seat:
            owned = [card for card in state.cards if card.owner == other and not card.outside]
            hidden = [card for card in owned if not card.seen & eyes_of(seat)]
            faces = _guess(state, Counter(card.face for card in owned if card.seen & eyes_of(seat)), len(hidden))
            state.chance.shuffle(faces)
            for card, face in zip(hidden, faces, strict=True):
                card.face = face
    if state.own:
        state.keep_own(needed_by([card.face for card in state.cards], state.own))


def _guess(state: Rise, seen: Counter[str], count: int) -> list[str]:
    """The rest of a ready deck that fits all that has been seen, or else built-in cards at random."""
    if rests := COLLECTION.ready_rests(seen, count):
        return rests[0]
    levels = min(count, max(0, _USUAL_LEVELS - seen[LEVEL]))
    pool = list((_POOL - seen).elements())
    state.chance.shuffle(pool)
    return [LEVEL] * levels + pool[: count - levels]
