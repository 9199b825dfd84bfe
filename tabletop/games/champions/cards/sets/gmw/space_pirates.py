"""The Space Pirates modular set."""

from tabletop.games.champions.cards.sets.gmw.encounter_words import *
from tabletop.games.champions.cards.vocabulary import *

_THAT_MINION = MINION & where(lambda use, card: any(card.id == one.id for one in use.cards))
_RECRUIT = steps(reveal(THOSE), toughen(_THAT_MINION), give_boost(VILLAIN))


@deed(Does.DISCARD, check=lambda use: None if HAND.find(use) else NOTHING)
async def _BANISH_AT_RANDOM(use: Use, _: Sequence[Piece], amount: int) -> int:
    use.state.record(changes.lost_from_hand(use.seat, 1))
    piles.remove_from_game(use.state, use.state.chance.pick(use.state.players[use.seat].hand))
    return 1


def _plunders(effect: Effect) -> Part:
    return forced(ATTACKED(by=THIS), effect, when=taken_by(YOU).reaches(1))


card("16138", "Pirate Commander", _plunders(_BANISH_AT_RANDOM), ANOTHER_BOOST)
card("16139", "Pirate Lackey", _plunders(BANISH_YOUR_TOP_CARD), ANOTHER_BOOST)
card("16140", "Sound the Alarms", gets(ENEMY, attack=1), boost(reveal(THIS)))
card("16141", "Honor Among Thieves", revealed(sift_encounters(MINION & trait("criminal"), _RECRUIT)))
