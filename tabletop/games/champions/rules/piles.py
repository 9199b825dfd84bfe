"""Cards moving between decks, hands, piles and the table. Nothing here can be interrupted (MC-17, MC-41, MC-43)."""

from collections.abc import Callable, Iterable, Sequence
from typing import NoReturn

from tabletop.engine.cards import Zone
from tabletop.engine.events import NOBODY
from tabletop.engine.state import Outcome
from tabletop.engine.text import Text, player, text
from tabletop.games.champions.printed import DRONE, PRINTED, Printed
from tabletop.games.champions.rules import changes
from tabletop.games.champions.state import Battle, Piece
from tabletop.games.champions.terms import ENCOUNTER_DECK, ENCOUNTER_DISCARD, SHOWING, Status, deck_of, discard_of


def end_game(state: Battle, reason: Text, *, won: bool) -> NoReturn:
    state.tell(reason)
    state.finish(Outcome(winners=tuple(range(len(state.players))) if won else (), reason=reason))


def take_out(state: Battle, id: int) -> int:
    """Take a card from wherever it is, to be put somewhere else at once. Whatever is on it is discarded."""
    if (piece := state.pieces.get(id)) is None:
        for pile in state.piles():
            if id in pile:
                pile.remove(id)
                break
    else:
        if on_it := [*(other.id for other in state.attached(piece)), *piece.held]:
            state.add_detail(text("champions.detail.with-it", cards=state.names(on_it), n=len(on_it)))
            discard(state, *on_it)
        del state.pieces[id]
    return id


def move(state: Battle, id: int, into: Zone) -> None:
    """The card arrives face up."""
    into.append(take_out(state, id))
    state.show(id)


def discard(state: Battle, *ids: int) -> None:
    """The cards go to their owners' piles, all before any deck is reshuffled."""
    owners = []
    if ids:
        state.record(*[changes.going(state, id, changes.discard_pile(state.cards[id].owner)) for id in ids])
    for id in ids:
        if (owner := state.cards[id].owner) is None:
            move(state, id, state.encounter_discard)
        else:
            move(state, id, state.removed if state.players[owner].out else state.players[owner].discard)
            owners.append(owner)
    for owner in owners:
        reshuffle_if_empty(state, owner)


def to_hand(state: Battle, id: int) -> None:
    """Put a card in its owner's hand."""
    owner = state.cards[id].owner
    assert owner is not None
    if state.players[owner].out:
        discard(state, id)
    else:
        line = text("champions.log.to-hand", player=player(owner), card=state.name(id))
        state.tell(line, id, changes=(changes.going(state, id, None),))
        move(state, id, state.players[owner].hand)


def shuffle(state: Battle, zone: Zone) -> None:
    """The faces move and the ids stay, so that an id once seen says nothing of a face-down Drone."""
    faces = [state.cards[id].face for id in zone]
    state.chance.shuffle(faces)
    for id, face in zip(zone, faces, strict=True):
        card = state.cards[id]
        card.face, card.seen = face, NOBODY


def reshuffle_if_empty(state: Battle, seat: int) -> None:
    """A deck that has run out is reshuffled as soon as there is a discard, at a price (MC-17)."""
    side = state.players[seat]
    if not side.deck and side.discard:
        side.deck, side.discard = side.discard, []
        shuffle(state, side.deck)
        state.tell(text("champions.log.reshuffle", player=player(seat)))
        deal_encounter(state, seat)


def reshuffle_encounters_if_empty(state: Battle) -> None:
    if not state.encounter_deck:
        if not state.encounter_discard:
            end_game(state, text("champions.end.no-encounters"), won=False)
        state.encounter_deck, state.encounter_discard = state.encounter_discard, []
        shuffle(state, state.encounter_deck)
        state.tell(text("champions.log.reshuffle-encounters"))
        accelerate(state)


def accelerate(state: Battle) -> None:
    state.acceleration += 1
    faster = changes.condition("accelerated", state.main_scheme)
    state.tell(text("champions.log.accelerate"), state.main_scheme_id, changes=(faster,))


def draw(state: Battle, seat: int, count: int) -> None:
    side, drawn = state.players[seat], 0
    while drawn < count and side.deck:
        state.draw_card(side.deck, side.hand, state.hand_eyes(seat))
        drawn += 1
        reshuffle_if_empty(state, seat)
    if drawn:
        state.tell(text("champions.log.draw", player=player(seat), n=drawn), changes=(changes.drawing(seat, drawn),))


def discard_from_deck(
    state: Battle, seat: int, count: int, keep: Callable[[Printed], bool] | None = None
) -> list[Printed]:
    """Discard from the top of a deck, stopping where it ends. Cards that `keep` accepts go on to the hand."""
    side = state.players[seat]
    ids = side.deck[::-1][:count]
    cards = [state.printed(id) for id in ids]
    for id in ids:
        move(state, id, side.discard)
    if ids:
        moves = [changes.going(state, id, discard_of(seat), deck_of(seat)) for id in ids]
        line = text("champions.log.mill", player=player(seat), cards=state.names(ids))
        state.tell(line, changes=(changes.lost_from_deck(seat, len(ids)), *moves))
    for id, card in zip(ids, cards, strict=True):
        if keep is not None and keep(card):
            to_hand(state, id)
    reshuffle_if_empty(state, seat)
    return cards


def discard_own(state: Battle, seat: int, ids: Sequence[int]) -> list[Printed]:
    cards = [state.printed(id) for id in ids]
    if ids:
        state.tell(text("champions.log.discard", player=player(seat), cards=state.names(ids)))
        discard(state, *ids)
    return cards


def lose_from_hand(state: Battle, seat: int, ids: Sequence[int]) -> list[Printed]:
    """A discard that is done to the player, and so is a loss to be told of."""
    if ids:
        state.record(changes.lost_from_hand(seat, len(ids)))
    return discard_own(state, seat, ids)


def discard_at_random(state: Battle, seat: int) -> list[Printed]:
    hand = state.players[seat].hand
    return lose_from_hand(state, seat, [state.chance.pick(hand)] if hand else [])


def take_encounter(state: Battle, into: Zone) -> int:
    """Move the top card of the encounter deck, face down."""
    into.append(id := state.encounter_deck.pop())
    reshuffle_encounters_if_empty(state)
    return id


def deal_encounter(state: Battle, seat: int) -> None:
    if not state.players[seat].out:
        dealing = changes.dealing(state.players[seat].identity, 1)
        state.tell(text("champions.log.dealt", player=player(seat), n=1), changes=(dealing,))
        take_encounter(state, state.players[seat].dealt)


def discard_encounters(state: Battle, until: Callable[[Printed], bool]) -> int | None:
    """Discard down to the first card that `until` accepts, which is left resolving; or to the end of the deck."""
    names, moves, found = [], [], None
    while found is None and state.encounter_deck:
        id = state.encounter_deck[-1]
        names.append(state.name(id))
        found = id if until(state.printed(id)) else None
        moves.append(changes.going(state, id, ENCOUNTER_DISCARD if found is None else None, ENCOUNTER_DECK))
        move(state, id, state.encounter_discard if found is None else state.resolving)
    state.tell(text("champions.log.mill-encounters", cards=names), changes=tuple(moves))
    reshuffle_encounters_if_empty(state)
    return found


def one_of_each(state: Battle, ids: Iterable[int]) -> list[int]:
    """A card of each face, in an order that says nothing of where they were."""
    by_face = {state.face(id): id for id in ids}
    return [by_face[face] for face in sorted(by_face)]


def enter_play(state: Battle, id: int, seat: int | None, host: int | None = None, *, as_drone: bool = False) -> Piece:
    take_out(state, id)
    if not as_drone:
        state.show(id)
    printed = PRINTED[DRONE if as_drone else state.cards[id].face]
    state.pieces[id] = piece = Piece(
        id=id,
        face=printed.key,
        seat=seat,
        host=host,
        threat=printed.threat * (len(state.players) if printed.threat_per_player else 1),  # MC-39
        counters=printed.uses or printed.counters,
        statuses=[Status.TOUGH] if "toughness" in printed.keywords else [],
    )
    origin = deck_of(seat) if as_drone and seat is not None else SHOWING if state.cards[id].owner is None else None
    state.record(changes.entering(piece, origin), *([changes.threat(piece, piece.threat)] if piece.threat else ()))
    return piece
