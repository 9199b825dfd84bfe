"""Libraries, hands and graveyards, and how the game ends (AW-8, AW-19, AW-29)."""

from typing import NoReturn

from tabletop.engine.events import EVERYONE, eyes_of
from tabletop.engine.state import Outcome
from tabletop.engine.text import Text, player, text
from tabletop.games.awardnt.cards import constants, triggers
from tabletop.games.awardnt.rules.figures import creatures, of_type
from tabletop.games.awardnt.rules.lanes import take_out
from tabletop.games.awardnt.rules.questions import naming
from tabletop.games.awardnt.rules.triggers import trigger
from tabletop.games.awardnt.state import Match
from tabletop.games.awardnt.terms import GRAVEYARDS, HANDS, LIBRARIES, SIDES


def win(state: Match, winner: int, reason: Text) -> NoReturn:
    state.tell(reason)
    state.finish(Outcome(winners=(winner,), reason=reason))


def draw(state: Match, seat: int, count: int) -> None:
    side, who = state.players[seat], player(seat)
    drawn: list[int] = []
    while side.library and len(drawn) < count:
        drawn.append(state.draw_card(side.library, side.hand, eyes_of(seat)))
    if drawn:
        secret = text("awardnt.log.draws-these", player=who, cards=state.names(drawn))
        state.confide(seat, secret, text("awardnt.log.draws", player=who, n=len(drawn)), *drawn)
    if len(drawn) < count:
        _fail_to_draw(state, seat)


def _fail_to_draw(state: Match, seat: int) -> None:
    """The player loses (AW-8), unless a card on the battlefield saves them (AW-3), which it does once (AW-29)."""
    for spot in creatures(state, SIDES[seat]):
        top = state.top(spot)
        if saves := [constant for constant in top.always if isinstance(constant, constants.LastChance)]:
            state.tell(text("awardnt.log.last-chance", player=player(seat), card=top.name))
            leave_game(state, state.piles[spot].cards[-1])
            refill(state, seat, saves[0].cards)
            return
    win(state, 1 - seat, text("awardnt.end.decked", player=player(seat)))


def mill(state: Match, seat: int, count: int) -> None:
    """Knock cards off a library into its graveyard: all that are left, if they are fewer (AW-19)."""
    side = state.players[seat]
    lost = min(count, len(side.library))
    for _ in range(lost):
        trigger(state, triggers.Milled, state.draw_card(side.library, side.graveyard, EVERYONE), seat)
    told = text("awardnt.log.mills", player=player(seat), n=lost, left=len(side.library))
    state.tell(told, LIBRARIES[seat], GRAVEYARDS[seat])


def refill(state: Match, seat: int, count: int) -> None:
    side = state.players[seat]
    if back := [side.graveyard.pop() for _ in range(min(count, len(side.graveyard)))]:
        side.library += back
        state.shuffle(side.library)
        state.tell(text("awardnt.log.refills", player=player(seat), n=len(back)), LIBRARIES[seat])


def leave_game(state: Match, id: int) -> None:
    if id not in state.owners_side(id).gone:
        take_out(state, id)
        state.show(id)
        state.owners_side(id).gone.append(id)
        state.tell(naming(state.card(id), "log.leaves"))


def discard(state: Match, seat: int, chosen: list[int]) -> None:
    if ids := [state.lay_down(state.players[seat].hand, id) for id in chosen]:
        state.players[seat].graveyard += ids
        state.tell(text("awardnt.log.discards", player=player(seat), cards=state.names(ids)), GRAVEYARDS[seat])
    for id in ids:
        trigger(state, triggers.Discarded, id, seat)


def recover(state: Match, id: int) -> None:
    """Return a card from its graveyard to the hand, if it is still there."""
    side, seat = state.owners_side(id), state.cards[id].owner
    if id in side.graveyard:
        side.graveyard.remove(id)
        side.hand.append(id)
        state.tell(text("awardnt.log.recovers", player=player(seat), card=state.card(id).name), id, HANDS[seat])


def fetch(state: Match, seat: int, type: str) -> None:
    side = state.players[seat]
    found = next(reversed(of_type(state, side.library, type)), None)
    if found is None:
        state.tell(text("awardnt.log.finds-nothing", player=player(seat)))
    else:
        side.library.remove(found)
        side.hand.append(found)
        state.show(found)
        state.tell(text("awardnt.log.finds", player=player(seat), card=state.card(found).name), found)
    state.shuffle(side.library)


def peek(state: Match, seat: int) -> None:
    hand, names = state.players[1 - seat].hand, {"player": player(seat), "other": player(1 - seat)}
    for id in hand:
        state.show(id, eyes_of(seat))
    public = text("awardnt.log.peeks", **names)
    by_face = sorted(hand, key=lambda id: state.cards[id].face)
    state.confide(seat, text("awardnt.log.sees", **names, cards=state.names(by_face)) if hand else public, public)
