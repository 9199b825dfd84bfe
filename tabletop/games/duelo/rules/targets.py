"""The cards that a special card can act on: where each effect looks, and what rules a card out (DU-19, DU-20)."""

from tabletop.engine.decision import Refusal
from tabletop.games.duelo.cards.deck import Suit
from tabletop.games.duelo.rules.questions import PHRASES, Move, Place, Target

HAND = Place(lambda move: move.state.players[move.seat].hand, "not-in-hand")
_IN_PLAY = Place(lambda move: [fighter.id for fighter in move.state.in_play()], "not-in-play")
_OWN_LINE = Place(lambda move: move.state.players[move.seat].line_ids, "not-yours")
_OPPOSING_LINE = Place(lambda move: move.state.players[1 - move.seat].line_ids, "not-theirs")
_GRAVEYARD = Place(lambda move: move.state.graveyard, "not-in-graveyard")
_REST_OF_HAND = Place(
    lambda move: [id for id in move.state.players[move.seat].hand if id != move.card], "not-another-in-hand"
)


def _cannot_take(move: Move, id: int) -> Refusal | None:
    if id in move.state.played:
        return PHRASES.refusal("played-this-turn", "DU-24", card=move.state.name(id))
    return None


def _cannot_take_as_special(move: Move, id: int) -> Refusal | None:
    card = move.state.printed(id)
    return _cannot_take(move, id) if card.is_special else PHRASES.refusal("not-special", "DU-1", card=card.name)


def _not_the_jacks_suit(move: Move, id: int, counts_as: Suit | None) -> Refusal | None:
    suit = move.state.printed(move.card).suit
    assert suit is not None
    if counts_as is suit:
        return None
    return PHRASES.refusal("not-the-suit", "DU-20", card=move.state.name(id), suit=suit.text)


def _jack_cannot_take(move: Move, id: int) -> Refusal | None:
    return _not_the_jacks_suit(move, id, move.state.printed(id).suit) or _cannot_take(move, id)


def _jack_cannot_seize(move: Move, id: int) -> Refusal | None:
    return _not_the_jacks_suit(move, id, move.state.fighter(id).suit)


def _cannot_exchange(move: Move, id: int) -> Refusal | None:
    return PHRASES.refusal("held", "DU-23", card=move.state.name(id)) if move.state.fighter(id).is_held else None


TO_TRADE = Target("trade", _REST_OF_HAND)
TO_BOOST = Target("boost", _IN_PLAY)
TO_SWAP = Target("swap", _IN_PLAY)
TO_CHANGE_SUIT = Target("resuit", _IN_PLAY)
ANY_ONE = Target("take", _GRAVEYARD, _cannot_take)
ANY_TWO = Target("take", _GRAVEYARD, _cannot_take, least=2, most=2)
ONE_SPECIAL = Target("take", _GRAVEYARD, _cannot_take_as_special)
TWO_OF_THE_JACKS_SUIT = Target("take", _GRAVEYARD, _jack_cannot_take, least=2, most=2)
TO_SEIZE = Target("seize", _OPPOSING_LINE, _jack_cannot_seize, most=2)
TO_GIVE = Target("give", _OWN_LINE, _cannot_exchange)
TO_GAIN = Target("gain", _OPPOSING_LINE, _cannot_exchange)
