"""What an event changed, as data for the recap, the motion and the ending."""

from functools import cache

from tabletop.engine.events import Figure, FigureChange, Movement, StatusChange, Subject, Way
from tabletop.engine.text import Text, player, text
from tabletop.games.champions.parts.pieces import Piece
from tabletop.games.champions.printed import IDENTITIES, PRINTED, Kind
from tabletop.games.champions.state import Battle
from tabletop.games.champions.terms import COLLECTION, ENCOUNTER_DECK, ENCOUNTER_DISCARD, deck_of, discard_of, hand_of

_LEADS = IDENTITIES | {Kind.VILLAIN}
"""Those whose hit points decide the game."""
_MAIN_THREAT = text("champions.recap.main-threat")


def _owner(piece: Piece) -> int | None:
    """A minion is not the player's whom it is engaged with."""
    return None if piece.kind is Kind.MINION else piece.seat


def hit_points(piece: Piece, by: int) -> FigureChange:
    if piece.kind in _LEADS:
        return FigureChange(Figure.LIFE, piece.id, piece.name, by, piece.seat)
    return FigureChange(Figure.DAMAGE, piece.id, piece.name, -by, _owner(piece))


def threat(scheme: Piece, by: int) -> FigureChange:
    is_the_only_main = scheme.kind is Kind.MAIN_SCHEME and not scheme.area
    name = _MAIN_THREAT if is_the_only_main else text("champions.recap.side-threat", card=scheme.name)
    return FigureChange(Figure.THREAT, scheme.id, name, by)


def lost_from_hand(seat: int, count: int) -> FigureChange:
    return FigureChange(Figure.CARDS, hand_of(seat), text("champions.recap.hand", player=player(seat)), -count, seat)


def lost_from_deck(seat: int, count: int) -> FigureChange:
    return FigureChange(Figure.CARDS, deck_of(seat), text("champions.zone.deck", player=player(seat)), -count, seat)


def collection(by: int) -> FigureChange:
    return FigureChange(Figure.CARDS, COLLECTION, text("champions.zone.collection"), by)


def holding(host: Piece, attachment: Piece) -> StatusChange:
    return StatusChange(text("champions.condition.holding", card=attachment.name), host.id, host.name)


def condition(name: str, piece: Piece, *, gained: bool = True) -> StatusChange:
    """Something that lasts, other than a status card."""
    return StatusChange(text(f"champions.condition.{name}"), piece.id, piece.name, gained)


def entering(piece: Piece, origin: Subject | None = None) -> Movement:
    """The next stage of the villain or of the main scheme enters too."""
    name = piece.printed.full_name if piece.kind is Kind.VILLAIN else piece.name
    return Movement(Way.ENTERS, piece.id, name, _owner(piece), origin)


def going(state: Battle, id: int, destination: Subject | None, origin: Subject | None = None) -> Movement:
    """Of a card that is about to go there face up, from play or from anywhere else."""
    if (piece := state.pieces.get(id)) is not None:
        return Movement(Way.LEAVES, id, piece.name, _owner(piece), None, destination)
    card = state.cards[id]
    return _moving(id, card.face, card.owner, origin, destination)


@cache
def _moving(id: int, face: str, owner: int | None, origin: Subject | None, destination: Subject | None) -> Movement:
    return Movement(Way.MOVES, id, PRINTED[face].title, owner, origin, destination)


def discarding(state: Battle, id: int) -> Movement:
    return going(state, id, ENCOUNTER_DISCARD if (owner := state.cards[id].owner) is None else discard_of(owner))


@cache
def drawing(seat: int, count: int) -> Movement:
    return Movement(Way.MOVES, hand_of(seat), _cards(count), seat, deck_of(seat), hand_of(seat))


@cache
def dealing(identity: int, count: int) -> Movement:
    return Movement(Way.MOVES, f"dealt-to-{identity}", _cards(count), None, ENCOUNTER_DECK, identity)


def _cards(count: int) -> Text:
    return text("champions.recap.face-down", n=count)
