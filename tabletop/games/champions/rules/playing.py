"""Playing an ally, a support or an upgrade (MC-14, MC-15, MC-41)."""

from collections.abc import Sequence

from tabletop.engine.decision import Refusal
from tabletop.engine.text import text
from tabletop.games.champions.printed import FRIENDS, IDENTITIES
from tabletop.games.champions.rules.abilities import BEHAVIOURS, ENTERED, AnyUse, Effect, Target, Use
from tabletop.games.champions.rules.damage import keep_ally_limit
from tabletop.games.champions.rules.events import Deed
from tabletop.games.champions.rules.paying import Fund, choose_payment, needs, pay
from tabletop.games.champions.rules.piles import enter_play
from tabletop.games.champions.rules.questions import no
from tabletop.games.champions.rules.timing import window
from tabletop.games.champions.rules.using import (
    begin_playing,
    card_price,
    choose_target,
    price_objection,
    target_objection,
)
from tabletop.games.champions.state import Battle, Piece
from tabletop.games.champions.terms import Does


def unique_objection(state: Battle, id: int) -> Refusal | None:
    printed = state.printed(id)
    return no("unique", "MC-15") if printed.unique and state.copies(printed.key) else None


def _room_objection(use: AnyUse, host: int) -> Refusal | None:
    state, face = use.state, use.state.cards[use.card].face
    if BEHAVIOURS[face].one_each:
        holder = state.pieces[host]
        for copy in state.copies(face):
            if copy.host == host or (holder.kind in IDENTITIES and copy.seat == holder.seat):
                return no("one-each", "MC-41")
    return None


_YOU = Target("player", lambda use: [use.you.id])


def hosts(state: Battle, id: int) -> Target:
    """Where the card can go: on another card, or to a player by way of their identity."""
    host = BEHAVIOURS[state.cards[id].face].host or _YOU
    return Target(host.name, host.among, _room_objection)


def play_objection(state: Battle, seat: int, id: int, purse: Sequence[Fund]) -> Refusal | None:
    behaviour = BEHAVIOURS[state.cards[id].face]
    if behaviour.form is not None and state.identity(seat).kind is not behaviour.form:
        return needs(behaviour.form)
    refusal = unique_objection(state, id)
    if refusal is None and (behaviour.host is not None or behaviour.one_each):
        refusal = target_objection(Use(state, id, seat, None), hosts(state, id))
    return refusal or price_objection(purse, card_price(state, seat, id))


async def play(state: Battle, seat: int, id: int) -> None:
    chosen = await choose_target(Use(state, id, seat, None), Effect(Does.BUILD), hosts(state, id), follows=True)
    price = card_price(state, seat, id)
    payment = await choose_payment(state, seat, state.name(id), price)
    begin_playing(state, seat, id)
    pay(state, seat, payment, price)

    host = state.pieces[chosen]
    controller = host.seat if host.kind in FRIENDS else seat
    piece = enter_play(state, id, controller, None if host.kind in IDENTITIES else host.id)
    if host is not state.identity(seat):
        state.tell(text("champions.log.attach", card=piece.name, host=host.name), id, host.id)
    await join(state, seat, piece, played=True)


async def join(state: Battle, seat: int, piece: Piece, *, played: bool = False) -> None:
    """What follows a player's card into play."""
    await keep_ally_limit(state, seat, piece)
    await window(state, ENTERED, Deed(piece, played))
