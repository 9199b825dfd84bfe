"""Libraries, hands and graveyards, and how the game ends (AW-8, AW-19, AW-29)."""

from typing import NoReturn

from tabletop.engine.events import EVERYONE, Way, eyes_of
from tabletop.engine.state import Outcome
from tabletop.engine.text import Text, player, text
from tabletop.games.awardnt.cards import constants, triggers
from tabletop.games.awardnt.rules import telling
from tabletop.games.awardnt.rules.figures import creatures, of_type
from tabletop.games.awardnt.rules.lanes import take_out
from tabletop.games.awardnt.rules.questions import naming
from tabletop.games.awardnt.rules.triggers import trigger
from tabletop.games.awardnt.state import Match
from tabletop.games.awardnt.terms import GRAVEYARDS, HANDS, LIBRARIES, SIDES


def win(state: Match, winner: int, reason: Text) -> NoReturn:
    with state.because(None):
        state.tell(reason)
    state.finish(Outcome(winners=(winner,), reason=reason))


def draw(state: Match, seat: int, count: int) -> None:
    side, who = state.players[seat], player(seat)
    drawn: list[int] = []
    while side.library and len(drawn) < count:
        drawn.append(state.draw_card(side.library, side.hand, eyes_of(seat)))
    if drawn and state.trace.is_heard:
        secret = text("awardnt.log.draws-these", player=who, cards=state.names(drawn))
        public = text("awardnt.log.draws", player=who, n=len(drawn))
        state.confide(seat, secret, public, *drawn, changes=telling.drawn(seat, len(drawn)))
    if len(drawn) < count:
        _fail_to_draw(state, seat)


def _fail_to_draw(state: Match, seat: int) -> None:
    """The player loses (AW-8), unless a card on the battlefield saves them (AW-3), which it does once (AW-29)."""
    for spot in creatures(state, SIDES[seat]):
        top = state.top(spot)
        if saves := [constant for constant in top.always if isinstance(constant, constants.LastChance)]:
            told = text("awardnt.log.last-chance", player=player(seat), card=top.name)
            with state.because(cause := telling.cause_at(state, spot, telling.Deed.USE)):
                state.announce(cause, told)
                leave_game(state, state.piles[spot].cards[-1])
                refill(state, seat, saves[0].cards)
            return
    win(state, 1 - seat, text("awardnt.end.decked", player=player(seat)))


def mill(state: Match, seat: int, count: int) -> None:
    """Knock cards off a library into its graveyard: all that are left, if they are fewer (AW-19)."""
    side = state.players[seat]
    lost = [state.draw_card(side.library, side.graveyard, EVERYONE) for _ in range(min(count, len(side.library)))]
    for id in lost:
        trigger(state, triggers.Milled, id, seat)
    if state.trace.is_heard:
        _tell_milled(state, seat, lost)


def _tell_milled(state: Match, seat: int, lost: list[int]) -> None:
    side = state.players[seat]
    if not lost:
        state.tell(text("awardnt.log.loses-none", player=player(seat), left=len(side.library)), LIBRARIES[seat])
        return
    told = text("awardnt.log.loses", player=player(seat), n=len(lost), left=len(side.library), cards=state.names(lost))
    falling = telling.moved(state, Way.MOVES, lost, LIBRARIES[seat], GRAVEYARDS)
    state.tell(told, LIBRARIES[seat], GRAVEYARDS[seat], changes=(telling.library_change(seat, -len(lost)), *falling))


def refill(state: Match, seat: int, count: int) -> None:
    side = state.players[seat]
    if back := [side.graveyard.pop() for _ in range(min(count, len(side.graveyard)))]:
        side.library += back
        state.shuffle(side.library)
        told = text("awardnt.log.refills", player=player(seat), n=len(back))
        state.tell(told, LIBRARIES[seat], changes=telling.refilled(seat, len(back)))


def leave_game(state: Match, id: int) -> None:
    if id not in state.owners_side(id).gone:
        way = Way.MOVES if state.find(id) is None else Way.LEAVES
        take_out(state, id)
        state.show(id)
        state.owners_side(id).gone.append(id)
        state.tell(naming(state.card(id), "log.leaves"), changes=telling.moved(state, way, [id], None, GRAVEYARDS))


def discard(state: Match, seat: int, chosen: list[int]) -> None:
    if ids := [state.lay_down(state.players[seat].hand, id) for id in chosen]:
        state.players[seat].graveyard += ids
        told = text("awardnt.log.discards", player=player(seat), cards=state.names(ids))
        state.tell(told, GRAVEYARDS[seat], changes=telling.passed(state, ids, HANDS[seat], GRAVEYARDS, "discarded"))
    for id in ids:
        trigger(state, triggers.Discarded, id, seat)


def recover(state: Match, id: int) -> None:
    """Return a card from its graveyard to the hand, if it is still there."""
    side, seat = state.owners_side(id), state.cards[id].owner
    if id in side.graveyard:
        side.graveyard.remove(id)
        side.hand.append(id)
        changes = telling.passed(state, [id], GRAVEYARDS[seat], HANDS, "recovered")
        state.tell(naming(state.card(id), "log.recovers", seat), id, HANDS[seat], changes=changes)


def fetch(state: Match, seat: int, type: str) -> None:
    side = state.players[seat]
    found = next(reversed(of_type(state, side.library, type)), None)
    if found is None:
        state.tell(text("awardnt.log.finds-nothing", player=player(seat)))
    else:
        side.library.remove(found)
        side.hand.append(found)
        state.show(found)
        changes = (telling.library_change(seat, -1), *telling.passed(state, [found], LIBRARIES[seat], HANDS, "found"))
        state.tell(naming(state.card(found), "log.finds", seat), found, changes=changes)
    state.shuffle(side.library)


def peek(state: Match, seat: int) -> None:
    hand, names = state.players[1 - seat].hand, {"player": player(seat), "other": player(1 - seat)}
    for id in hand:
        state.show(id, eyes_of(seat))
    public = text("awardnt.log.peeks", **names)
    by_face = sorted(hand, key=lambda id: state.cards[id].face)
    state.confide(seat, text("awardnt.log.sees", **names, cards=state.names(by_face)) if hand else public, public)
