"""Cards moving between decks, hands, piles and the table. Nothing here can be interrupted (MC-17, MC-41, MC-43)."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from typing import NoReturn

from tabletop.engine.cards import Zone
from tabletop.engine.events import NOBODY
from tabletop.engine.state import Outcome
from tabletop.engine.text import Text, player, text
from tabletop.games.champions.parts.pieces import Piece, Refill, stand_in
from tabletop.games.champions.printed import DRONE, KINDS, PRINTED, Keyword, Kind, Printed, Stat
from tabletop.games.champions.rules import changes, layer
from tabletop.games.champions.rules.abilities import BEHAVIOURS, COLLECTORS, WITH_THE_TOKEN
from tabletop.games.champions.rules.figures import capacity, figure
from tabletop.games.champions.rules.scenario import SCENARIOS
from tabletop.games.champions.state import Battle
from tabletop.games.champions.terms import (
    COLLECTION,
    ENCOUNTER_DECK,
    ENCOUNTER_DISCARD,
    SHOWING,
    Status,
    deck_of,
    discard_of,
)

_OBLIGATION = Kind.OBLIGATION


def end_game(state: Battle, reason: Text, *, won: bool) -> NoReturn:
    state.tell(reason)
    state.finish(Outcome(winners=tuple(range(len(state.players))) if won else (), reason=reason))


def take_out(state: Battle, id: int) -> int:
    """Take a card from wherever it is, to be put somewhere else at once. Whatever is on it is discarded."""
    if (piece := state.pieces.get(id)) is None:
        if (pile := state.pile_of(id)) is not None:
            pile.remove(id)
    else:
        strip(state, piece)
        del state.pieces[id]
    return id


def strip(state: Battle, piece: Piece) -> None:
    """Discard what is attached to a card or lies under it, and end the effects that last on it (MC-41, MC-136)."""
    for other in state.attached(piece):
        if other.kind is Kind.ATTACHMENT and Keyword.PERMANENT in other.printed.keywords:
            _find_another_host(state, other)
    if on_it := [*(other.id for other in state.attached(piece)), *piece.held, *piece.boosts]:
        state.add_detail(text("champions.detail.with-it", cards=state.names(on_it), n=len(on_it)))
        discard(state, *on_it)
    if state.lasting:
        state.lasting = [lasting for lasting in state.lasting if lasting.on != piece.id]


def _find_another_host(state: Battle, attachment: Piece) -> None:
    """MC-110."""
    wanted, use = BEHAVIOURS[attachment.face].host, layer.use_of(state, attachment)
    if hosts := [host for host in (wanted.find(use) if wanted else ()) if host.id != attachment.host]:
        move_attachment(state, attachment, hosts[0])
    else:
        remove_from_game(state, attachment.id)


def move_attachment(state: Battle, attachment: Piece, host: Piece) -> None:
    attachment.host = host.id
    line = text("champions.log.attach", card=attachment.name, host=host.name)
    state.tell(line, attachment.id, host.id, changes=(changes.holding(host, attachment),))


def pass_token(state: Battle, seat: int) -> None:
    """The new first player takes over the cards that go with it, ready or not (MC-156)."""
    state.first = seat
    for piece in state.pieces.values() if WITH_THE_TOKEN else ():
        if piece.face in WITH_THE_TOKEN:
            piece.seat = seat


def move(state: Battle, id: int, into: Zone) -> None:
    """The card arrives face up."""
    into.append(take_out(state, id))
    state.show(id)


def discard(state: Battle, *ids: int) -> None:
    """The cards go to their owners' piles, all before any deck is reshuffled."""
    scenario, owners, decks = SCENARIOS[state.scenario], [], []
    if COLLECTORS in state.at_work:
        ids = _not_collected(state, ids)
    if ids and state.trace.is_heard:
        state.record(*map(partial(changes.discarding, state), ids))
    for id in ids:
        card = state.cards[id]
        if PRINTED[card.face].other_sides or (card.owner is not None and state.players[card.owner].out):
            move(state, id, state.removed)  # MC-137
        elif (deck := scenario.deck_of(state, card)) is not None:
            move(state, id, state.decks[deck].discard)
            decks.append(deck)
        elif card.owner is not None:
            move(state, id, state.players[card.owner].discard)
            owners.append(card.owner)
        else:
            move(state, id, state.removed)
    for owner in owners:
        reshuffle_if_empty(state, owner)
    for deck in decks:
        if state.decks[deck].refill is not Refill.AT_A_PRICE:
            refill(state, deck)


def _not_collected(state: Battle, ids: Iterable[int]) -> tuple[int, ...]:
    return tuple(id for id in ids if id not in state.pieces or not collect_instead(state, state.pieces[id]))


def collect_instead(state: Battle, card: Piece) -> bool:
    """A card that is about to be discarded from play goes to The Collection instead, if something says so (MC-158)."""
    owner = state.cards[card.id].owner
    leaves_the_game = card.printed.other_sides or (owner is not None and state.players[owner].out)
    if leaves_the_game or not layer.applying(state, COLLECTORS, card):
        return False
    state.underway.collected.append(card.id)
    collect(state, card.id)
    return True


def collect(state: Battle, id: int) -> None:
    """The Collection lies face up under the main scheme, and loses the game when it is full (MC-158)."""
    scheme, owner = state.main_scheme(state.first), state.cards[id].owner
    going, limit = changes.going(state, id, COLLECTION), capacity(state, scheme)
    move(state, id, scheme.held)
    line = text("champions.log.collected", card=state.name(id), n=len(scheme.held), limit=limit)
    state.tell(line, id, changes=(going, changes.collection(1)))
    if len(scheme.held) >= limit:
        end_game(state, text("champions.end.collection"), won=False)
    if owner is not None:
        reshuffle_if_empty(state, owner)


def remove_from_game(state: Battle, id: int) -> None:
    leaving = (changes.going(state, id, None),) if id in state.pieces else ()
    state.tell(text("champions.log.removed", card=state.name(id)), changes=leaving)
    move(state, id, state.removed)


def put_under(state: Battle, id: int, piece: Piece) -> None:
    """Whoever knew the card still does."""
    piece.held.append(take_out(state, id))


def shuffle_in(state: Battle, *ids: int) -> None:
    """The cards go into the decks that they belong to, which are shuffled."""
    scenario, decks = SCENARIOS[state.scenario], {}
    for id in ids:
        card = state.cards[id]
        if (name := scenario.deck_of(state, card)) is not None:
            decks[name] = deck = state.decks[name].cards
        elif card.owner is not None and not state.players[card.owner].out:
            decks[deck_of(card.owner)] = deck = state.players[card.owner].deck
        else:
            deck = state.removed
        deck.append(take_out(state, id))
    for name, deck in decks.items():
        shuffle(state, deck)
        if name in state.decks:
            refill(state, name)


def to_hand(state: Battle, id: int) -> None:
    """Put a card in its owner's hand."""
    owner = state.cards[id].owner
    assert owner is not None
    if state.players[owner].out:
        discard(state, id)
    elif KINDS[state.cards[id].face] is Kind.OBLIGATION:
        take_on(state, owner, id)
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


def refill(state: Battle, name: str) -> None:
    """A deck other than a player's own is reshuffled if it has run out. One that is theirs shows its top card."""
    deck = state.decks[name]
    if not deck.cards and deck.refill is Refill.AT_A_PRICE and not deck.discard:
        end_game(state, text("champions.end.no-encounters"), won=False)
    if not deck.cards and deck.discard and deck.refill is not Refill.NEVER:
        deck.cards += deck.discard
        deck.discard.clear()
        shuffle(state, deck.cards)
        if deck.refill is Refill.AT_A_PRICE:
            state.tell(text("champions.log.reshuffle-encounters"))
            accelerate(state)
        else:
            state.tell(text("champions.log.reshuffle-deck", deck=text(f"champions.set.{name}")))
    if deck.owner is not None and deck.cards:
        state.show(deck.cards[-1])


def accelerate(state: Battle) -> None:
    state.acceleration += 1
    faster = changes.condition("accelerated", state.main_scheme(state.active))
    state.tell(text("champions.log.accelerate"), faster.subject, changes=(faster,))


def draw(state: Battle, seat: int, count: int, *, filling: bool = False) -> int:
    """An obligation enters play as it is drawn (MC-132). If they are `filling` their hand, that ends the draw."""
    side, eyes, drawn = state.players[seat], state.hand_eyes(seat), 0
    obligations: list[int] = []
    while drawn < count and side.deck and not (filling and obligations):
        id = state.draw_card(side.deck, side.hand, eyes)
        drawn += 1
        if KINDS[state.cards[id].face] is _OBLIGATION:
            obligations.append(id)
        if not side.deck:
            reshuffle_if_empty(state, seat)
    if drawn:
        state.tell(text("champions.log.draw", player=player(seat), n=drawn), changes=(changes.drawing(seat, drawn),))
    for id in obligations:
        take_on(state, seat, id)
    return drawn


def fill_hand(state: Battle, seat: int) -> None:
    """An obligation is replaced, and may change the hand size (MC-132)."""
    side, identity = state.players[seat], state.identity(seat)
    while (lacking := figure(state, identity, Stat.HAND_SIZE) - len(side.hand)) > 0 and side.deck:
        draw(state, seat, lacking, filling=True)


def take_on(state: Battle, seat: int, obligation: int) -> None:
    piece = enter_play(state, obligation, seat)
    state.tell(text("champions.log.obliged", player=player(seat), card=piece.name), obligation)


def as_cards(state: Battle, ids: Iterable[int]) -> list[Piece]:
    """Cards that are about to be shown, with the faces that they have now, whatever is shuffled later."""
    return [stand_in(id, (card := state.cards[id]).face, card.owner) for id in ids]


def discard_from_deck(
    state: Battle, seat: int, count: int, keep: Callable[[Printed], bool] | None = None
) -> list[Piece]:
    """Discard from the top of a deck, stopping where it ends. Cards that `keep` accepts go on to the hand."""
    side = state.players[seat]
    cards = as_cards(state, ids := side.deck[::-1][:count])
    for id in ids:
        move(state, id, side.discard)
    if ids:
        moves = [changes.going(state, id, discard_of(seat), deck_of(seat)) for id in ids]
        line = text("champions.log.mill", player=player(seat), cards=state.names(ids))
        state.tell(line, changes=(changes.lost_from_deck(seat, len(ids)), *moves))
    for card in cards:
        if keep is not None and keep(card.printed):
            to_hand(state, card.id)
    reshuffle_if_empty(state, seat)
    return cards


def discard_own(state: Battle, seat: int, ids: Sequence[int]) -> list[Piece]:
    cards = as_cards(state, ids)
    if ids:
        state.tell(text("champions.log.discard", player=player(seat), cards=state.names(ids)))
        discard(state, *ids)
    return cards


def lose_from_hand(state: Battle, seat: int, ids: Sequence[int]) -> list[Piece]:
    """A discard that is done to the player, and so is a loss to be told of."""
    if ids:
        state.record(changes.lost_from_hand(seat, len(ids)))
    return discard_own(state, seat, ids)


def discard_at_random(state: Battle, seat: int) -> list[Piece]:
    hand = state.players[seat].hand
    return lose_from_hand(state, seat, [state.chance.pick(hand)] if hand else [])


def take_encounter(state: Battle, into: Zone, deck: str | None = None) -> int:
    """Move the top card of the encounter deck, or of the deck that is named, face down."""
    deck = SCENARIOS[state.scenario].deck_to_take_from(state, deck or state.active_deck)
    into.append(id := state.decks[deck].cards.pop())
    refill(state, deck)
    return id


def deal_encounter(state: Battle, seat: int) -> None:
    if not state.players[seat].out:
        dealing = changes.dealing(state.players[seat].identity, 1)
        state.tell(text("champions.log.dealt", player=player(seat), n=1), changes=(dealing,))
        take_encounter(state, state.players[seat].dealt)


def discard_encounters(
    state: Battle, most: int, keep: Callable[[Printed], bool] | None = None, *, until_kept: bool = False
) -> list[Piece]:
    """Discard from the top of the encounter deck, stopping where it ends.

    The cards that `keep` accepts are left resolving, so that a reshuffle does not take them.
    """
    cards, moves = list[Piece](), []
    while len(cards) < most and state.encounter_deck:
        cards.append(card := state.card(state.encounter_deck[-1]))
        is_kept = keep is not None and keep(card.printed)
        moves.append(changes.going(state, card.id, None if is_kept else ENCOUNTER_DISCARD, ENCOUNTER_DECK))
        move(state, card.id, state.resolving if is_kept else state.encounter_discard)
        if is_kept and until_kept:
            break
    if cards:
        state.tell(text("champions.log.mill-encounters", cards=[card.name for card in cards]), changes=tuple(moves))
    refill(state, state.active_deck)
    return cards


def search(state: Battle, wanted: Callable[[Printed], bool], *piles: Sequence[int]) -> list[int]:
    """A card of each wanted face from each pile, in an order that says nothing of where in it they were."""
    found = {(state.face(id), n): id for n, pile in enumerate(piles) for id in pile if wanted(state.printed(id))}
    return [found[key] for key in sorted(found)]


def starting_threat(state: Battle, card: Printed) -> int:
    """It is not "placed" (MC-39, MC-105)."""
    return card.threat * (len(state.players) if card.threat_per_player else 1) + card.hinder * len(state.players)


def starting_counters(state: Battle, card: Printed) -> dict[str, int]:
    count = (card.uses or card.counters) * (len(state.players) if card.counters_per_player else 1)
    return {card.counter: count} if count else {}


def take_counters(piece: Piece, name: str, amount: int) -> None:
    if left := piece.counters.pop(name) - amount:
        piece.counters[name] = left


def enter_play(state: Battle, id: int, seat: int | None, host: int | None = None, *, as_drone: bool = False) -> Piece:
    take_out(state, id)
    if not as_drone:
        state.show(id)
    printed = PRINTED[DRONE if as_drone else state.cards[id].face]
    state.add_piece(piece := Piece(id, printed.key, seat, host, threat=starting_threat(state, printed)))
    if (counters := starting_counters(state, printed)) and not layer.is_blank(state, piece):
        piece.counters = counters
    if layer.has_keyword(state, piece, Keyword.TOUGHNESS):
        piece.statuses.append(Status.TOUGH)
    if state.trace.is_heard:
        origin = deck_of(seat) if as_drone and seat is not None else SHOWING if state.cards[id].owner is None else None
        state.record(changes.entering(piece, origin), *([changes.threat(piece, piece.threat)] if piece.threat else ()))
    return piece
