"""Libraries, hands and graveyards, and how the game ends (AW-8, AW-19, AW-29)."""

from functools import lru_cache
from typing import NoReturn

from tabletop.engine.events import EVERYONE, eyes_of
from tabletop.engine.state import Outcome
from tabletop.engine.text import Text, text
from tabletop.games.awardnt.cards import openings
from tabletop.games.awardnt.cards.constants import LastChance
from tabletop.games.awardnt.cards.printed import Facts
from tabletop.games.awardnt.rules.figures import creatures, of_type
from tabletop.games.awardnt.rules.lanes import take_out
from tabletop.games.awardnt.rules.triggers import trigger
from tabletop.games.awardnt.state import Match
from tabletop.games.awardnt.terms import GRAVEYARDS, HANDS, LIBRARIES, PLAYERS, SIDES


def win(state: Match, winner: int, reason: Text) -> NoReturn:
    state.tell(reason)
    state.finish(Outcome(winners=(winner,), reason=reason))


@lru_cache(maxsize=64)
def _draws(seat: int, count: int) -> Text:
    return text("awardnt.log.draws", player=PLAYERS[seat], n=count)


@lru_cache(maxsize=1024)
def _draws_this(seat: int, card: Facts) -> Text:
    return text("awardnt.log.draws-these", player=PLAYERS[seat], cards=[card.quoted])


@lru_cache(maxsize=1024)
def _mills(seat: int, count: int, left: int) -> Text:
    return text("awardnt.log.mills", player=PLAYERS[seat], n=count, left=left)


def draw(state: Match, seat: int, count: int) -> None:
    side, eyes = state.players[seat], eyes_of(seat)
    drawn: list[int] = []
    while side.library and len(drawn) < count:
        drawn.append(state.draw_card(side.library, side.hand, eyes))
    if len(drawn) == 1:
        state.confide(seat, _draws_this(seat, state.facts[drawn[0]]), _draws(seat, 1), drawn[0])
    elif drawn:
        secret = text("awardnt.log.draws-these", player=PLAYERS[seat], cards=state.names(drawn))
        state.confide(seat, secret, _draws(seat, len(drawn)), *drawn)
    if len(drawn) < count and not _last_chance(state, seat):
        win(state, 1 - seat, text("awardnt.end.decked", player=PLAYERS[seat]))


def _last_chance(state: Match, seat: int) -> bool:
    """A card on the battlefield changes when the game ends (AW-3), once (AW-29)."""
    for spot in creatures(state, SIDES[seat]):
        for constant in state.top(spot).always:
            if isinstance(constant, LastChance):
                id = state.piles[spot].cards[-1]
                state.tell(text("awardnt.log.last-chance", player=PLAYERS[seat], card=state.name(id)))
                leave_game(state, id)
                refill(state, seat, constant.cards)
                return True
    return False


def mill(state: Match, seat: int, count: int) -> None:
    side, lost = state.players[seat], 0
    while side.library and lost < count:
        lost += 1
        if state.facts[id := state.draw_card(side.library, side.graveyard, EVERYONE)].triggers:
            trigger(state, openings.Milled, id, seat)
    state.tell(_mills(seat, lost, len(side.library)), LIBRARIES[seat], GRAVEYARDS[seat])


def refill(state: Match, seat: int, count: int) -> None:
    side = state.players[seat]
    if back := [side.graveyard.pop() for _ in range(min(count, len(side.graveyard)))]:
        side.library += back
        state.shuffle(side.library)
        state.tell(text("awardnt.log.refills", player=PLAYERS[seat], n=len(back)), LIBRARIES[seat])


def leave_game(state: Match, id: int) -> None:
    if id not in state.home(id).gone:
        take_out(state, id)
        state.show(id)
        state.home(id).gone.append(id)
        state.tell(text("awardnt.log.leaves", card=state.name(id)))


def lay_down(state: Match, seat: int, id: int) -> int:
    """Take a card out of the hand, face up. Returns the copy that left."""
    hand, facts = state.players[seat].hand, state.facts
    for other in hand:
        if other != id and facts[other] is facts[id]:
            id = state.known_first(hand, id if id in hand else other)  # It may have left already, for a twin.
            break
    hand.remove(id)
    state.show(id)
    return id


def discard(state: Match, seat: int, chosen: list[int]) -> None:
    if ids := [lay_down(state, seat, id) for id in chosen]:
        state.players[seat].graveyard += ids
        state.tell(text("awardnt.log.discards", player=PLAYERS[seat], cards=state.names(ids)), GRAVEYARDS[seat])
    for id in ids:
        trigger(state, openings.Discarded, id, seat)


def recover(state: Match, id: int) -> None:
    """From the graveyard to the hand, if it is still there."""
    side, seat = state.home(id), state.cards[id].owner
    if id in side.graveyard:
        side.graveyard.remove(id)
        side.hand.append(id)
        state.tell(text("awardnt.log.recovers", player=PLAYERS[seat], card=state.name(id)), id, HANDS[seat])


def fetch(state: Match, seat: int, type: str) -> None:
    side = state.players[seat]
    found = next(reversed(of_type(state, side.library, type)), None)
    if found is None:
        state.tell(text("awardnt.log.finds-nothing", player=PLAYERS[seat]))
    else:
        side.library.remove(found)
        side.hand.append(found)
        state.show(found)
        state.tell(text("awardnt.log.finds", player=PLAYERS[seat], card=state.name(found)), found)
    state.shuffle(side.library)


def peek(state: Match, seat: int) -> None:
    hand, names = state.players[1 - seat].hand, {"player": PLAYERS[seat], "other": PLAYERS[1 - seat]}
    for id in hand:
        state.show(id, eyes_of(seat))
    public = text("awardnt.log.peeks", **names)
    by_face = sorted(hand, key=lambda id: state.cards[id].face)
    state.confide(seat, text("awardnt.log.sees", **names, cards=state.names(by_face)) if hand else public, public)
