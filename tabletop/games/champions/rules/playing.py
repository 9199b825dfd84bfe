"""Playing an ally, a support or an upgrade (MC-14, MC-15, MC-41)."""

from collections.abc import Sequence

from tabletop.engine.decision import Refusal
from tabletop.engine.text import text
from tabletop.games.champions.printed import FRIENDS, IDENTITIES
from tabletop.games.champions.rules import damage, paying, piles, timing, using
from tabletop.games.champions.rules.abilities import BEHAVIOURS, ENTERED, AnyUse, Behaviour, Effect, Target, Use
from tabletop.games.champions.rules.events import PieceEvent
from tabletop.games.champions.rules.prices import Fund, PricedMove
from tabletop.games.champions.rules.questions import priced_move, refuse
from tabletop.games.champions.state import Battle, Piece
from tabletop.games.champions.terms import Does

_YOU = Target("player", lambda use: [use.you.id])


def unique_objection(state: Battle, id: int) -> Refusal | None:
    printed = state.printed(id)
    return refuse("unique", "MC-15") if printed.unique and state.copies(printed.key) else None


def _max_one_objection(use: AnyUse, id: int) -> Refusal | None:
    face, host = use.printed.key, use.state.pieces[id]

    def is_there(copy: Piece) -> bool:
        return copy.seat == host.seat if host.kind in IDENTITIES else copy.host == id

    taken = BEHAVIOURS[face].max_one and any(map(is_there, use.state.copies(face)))
    return refuse("one-each", "MC-41") if taken else None


def _hosts(behaviour: Behaviour) -> Target:
    """Where a card can go: on another card, or to a player by way of their identity."""
    host = behaviour.host or _YOU
    return Target(host.name, host.among, _max_one_objection)


def play_objection(state: Battle, seat: int, id: int, funds: Sequence[Fund]) -> Refusal | None:
    behaviour = BEHAVIOURS[state.cards[id].face]
    refusal = paying.form_objection(state, seat, behaviour.form) or unique_objection(state, id)
    if refusal is None and (behaviour.host is not None or behaviour.max_one):
        refusal = using.target_objection(Use(state, id, seat, None), _hosts(behaviour))
    return refusal or paying.price_objection(funds, using.card_price(state, seat, id))


def play_move(state: Battle, seat: int, id: int, funds: Sequence[Fund]) -> PricedMove:
    option = priced_move(state, "play", id, Does.PUT_INTO_PLAY, 0, using.card_price(state, seat, id), funds)
    if (behaviour := BEHAVIOURS[state.cards[id].face]).host is not None:
        option.targets = _hosts(behaviour).legal(Use(state, id, seat, None))
    return option


async def play(state: Battle, seat: int, id: int) -> None:
    host, behaviour = state.identity(seat), BEHAVIOURS[state.face(id)]
    if behaviour.host is not None:
        use, effect = Use(state, id, seat, None), Effect(Does.PUT_INTO_PLAY)
        host = state.pieces[await using.choose_target(use, effect, _hosts(behaviour), follows=True)]
    price = using.card_price(state, seat, id)
    payment = await paying.choose_payment(state, seat, state.name(id), price)
    using.begin_playing(state, seat, id, None if behaviour.host is None else host.id)
    paying.pay(state, seat, payment, price)

    controller = host.seat if host.kind in FRIENDS else seat
    piece = piles.enter_play(state, id, controller, None if host.kind in IDENTITIES else host.id)
    if host is not state.identity(seat):
        state.tell(text("champions.log.attach", card=piece.name, host=host.name), id, host.id)
    await finish_entering(state, seat, piece, played=True)


async def finish_entering(state: Battle, seat: int, piece: Piece, *, played: bool = False) -> None:
    """The ally limit comes before the abilities of a player's card that has entered play (MC-14)."""
    await damage.keep_ally_limit(state, seat, piece)
    await timing.open_window(state, ENTERED, PieceEvent(piece, played=played))
