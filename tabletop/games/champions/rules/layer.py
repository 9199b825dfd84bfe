"""The one layer in which figures, keywords, traits, restrictions and blank text are worked out (MC-38, MC-43, MC-137).

Each is a constant ability with a source: a card in play, or a lasting effect, which also has a duration.
"""

from collections.abc import Mapping, Sequence
from typing import TypeVar

from tabletop.games.champions.parts.events import NO_EVENT, Activation, GameEvent
from tabletop.games.champions.parts.pieces import Lasting, Piece
from tabletop.games.champions.printed import Keyword, Kind
from tabletop.games.champions.rules.abilities import BANS, BLANKS, KEYWORDS, TRAITS, Constant, Constants
from tabletop.games.champions.rules.grammar import Use, value
from tabletop.games.champions.state import Battle
from tabletop.games.champions.terms import Ban, Until

T = TypeVar("T")
Holder = tuple[Piece, Lasting | None, T]
"""A card, the lasting effect by which it has some abilities if they are not printed on it, and those abilities."""


def holders(state: Battle, table: Mapping[str, T]) -> list[Holder[T]]:
    found: list[Holder[T]] = []
    keys = table.keys()
    for piece in state.pieces.values():
        if piece.face in keys and (not BLANKS or table is BLANKS or not is_blank(state, piece)):
            found.append((piece, None, table[piece.face]))
    for lasting in state.lasting:
        if (abilities := table.get(lasting.key)) is not None:
            found.append((state.pieces[lasting.on], lasting, abilities))
    return found


def use_of(state: Battle, piece: Piece, lasting: Lasting | None = None, event: GameEvent = NO_EVENT) -> Use:
    return Use(state, piece, piece.face if lasting is None else lasting.source, _you(state, piece, event), event)


def _you(state: Battle, piece: Piece, event: GameEvent) -> int:
    """The player whom "you" means on that card (MC-33)."""
    if piece.seat is not None:
        return event.seat if isinstance(event, Activation) and piece.kind is Kind.MINION else piece.seat
    if (seat := state.player_of(piece)) is not None:
        return seat
    activations = state.underway.activations
    seat = activations[-1].seat if event.seat is None and activations else event.seat
    if seat is not None and state.reaches(seat, piece):
        return seat
    seats = (*state.order(), *range(len(state.players)))
    return next((seat for seat in seats if state.reaches(seat, piece)), state.first)


def applying(
    state: Battle, table: Constants, piece: Piece, event: GameEvent = NO_EVENT
) -> Sequence[tuple[Constant, Use, Lasting | None]]:
    """What applies to a card now. One that is not in play still has what it says of itself."""
    if table not in state.at_work and piece.face not in table:
        return ()
    found, sources = [], holders(state, table)
    if piece.face in table and piece.id not in state.pieces:
        sources.append((piece, None, [constant for constant in table[piece.face] if constant.is_own]))
    for holder, lasting, constants in sources:
        for constant in constants:
            if constant.is_own and holder is not piece:
                continue
            use = use_of(state, holder, lasting, event)
            applies = constant.whom.matches(use, piece) and (state.reaches(use.seat, piece) or holder.area is None)
            if applies and (constant.when is None or constant.when.holds(use)):
                found.append((constant, use, lasting))
    return found


def total(state: Battle, table: Constants, piece: Piece, event: GameEvent = NO_EVENT) -> int:
    amount = 0
    for constant, use, _ in applying(state, table, piece, event):
        amount += value(constant.amount, use)
    return amount


def is_blank(state: Battle, piece: Piece) -> bool:
    return bool(BLANKS) and bool(applying(state, BLANKS, piece))


def has_trait(state: Battle, piece: Piece, trait: str) -> bool:
    return trait in piece.printed.traits or (trait in TRAITS and bool(applying(state, TRAITS[trait], piece)))


def has_keyword(state: Battle, piece: Piece, keyword: Keyword, event: GameEvent = NO_EVENT) -> bool:
    return bool((table := KEYWORDS[keyword]) and applying(state, table, piece, event))


def all_reached(state: Battle, table: Constants) -> list[Piece]:
    """The cards in play that the abilities of a table apply to, each as many times as one does."""
    found = []
    for holder, lasting, constants in holders(state, table):
        for constant in constants:
            if constant.is_own and constant.when is None:
                found.append(holder)
                continue
            use = use_of(state, holder, lasting)
            found += constant.whom.find(use) if constant.when is None or constant.when.holds(use) else ()
    return found


def all_with(state: Battle, seat: int, keyword: Keyword) -> list[Piece]:
    """The cards in that player's area that have a keyword or an icon."""
    if (table := KEYWORDS[keyword]) not in state.at_work:
        return []
    return [piece for piece in all_reached(state, table) if state.reaches(seat, piece)]


def banned_by(state: Battle, piece: Piece, ban: Ban, event: GameEvent = NO_EVENT) -> Use | None:
    """The ability that forbids it, if one does. `event` is what would otherwise happen."""
    return found[0][1] if (table := BANS[ban]) and (found := applying(state, table, piece, event)) else None


def expire(state: Battle, until: Until) -> None:
    if state.lasting:
        state.lasting = [lasting for lasting in state.lasting if lasting.until is not until]
    for piece in state.pieces.values():
        if piece.used:
            piece.used = {face: end for face, end in piece.used.items() if end is not until}


def begin_turn(state: Battle, seat: int) -> None:
    """What was to last through that player's next turn now ends with this one."""
    for lasting in state.lasting:
        if lasting.until is Until.NEXT_TURN and lasting.on == state.players[seat].identity:
            lasting.until = Until.TURN
