"""Playing an ally, a support or an upgrade (MC-14, MC-15, MC-41)."""

from collections.abc import Sequence
from functools import cache
from operator import attrgetter

from tabletop.engine.decision import Refusal
from tabletop.engine.text import player, text
from tabletop.games.champions.parts.events import Play
from tabletop.games.champions.parts.pieces import Piece
from tabletop.games.champions.printed import FRIENDS, IDENTITIES, PRINTED
from tabletop.games.champions.rules import costs, counters, damage, overpaying, paying, piles, timing, triggers
from tabletop.games.champions.rules.abilities import BEHAVIOURS
from tabletop.games.champions.rules.grammar import Use
from tabletop.games.champions.rules.prices import Fund, Price, PricedMove
from tabletop.games.champions.rules.questions import pick, priced_move, refuse
from tabletop.games.champions.state import Battle
from tabletop.games.champions.terms import Does

_PUT_INTO_PLAY = Does.PUT_INTO_PLAY


def unique_objection(state: Battle, seat: int, card: Piece) -> Refusal | None:
    """A card that matches one in play cannot enter it (MC-128)."""
    if not card.is_unique:
        return None
    for piece in state.near(seat):
        if piece.is_unique and _match(card.face, piece.face) and state.has(piece):
            ousts = BEHAVIOURS[card.face].ousts
            if ousts is None or not ousts.matches(Use(state, card, card.face, seat), piece):
                return refuse("unique", "MC-15")
    return None


@cache
def _match(face: str, other: str) -> bool:
    return PRINTED[face].matches(PRINTED[other])


def _is_taken(state: Battle, card: Piece, host: Piece) -> bool:
    """Whether it already has the one copy that it may have."""
    if not BEHAVIOURS[card.face].max_one:
        return False
    on = None if host.kind in IDENTITIES else host.id
    for copy in state.pieces.values():
        if copy.face == card.face and copy.host == on and (on is not None or copy.seat == host.seat):
            return True
    return False


def _price_on(use: Use, host: Piece) -> Price:
    card = use.this if host.kind in IDENTITIES else costs.as_played(use.state, use.seat, use.this.id, host.id)
    return costs.own_price(use, card)


def _hosts(use: Use, funds: Sequence[Fund]) -> tuple[dict[int, Price], dict[int, Refusal]]:
    """Where a card can go and for what, and where not: on another card, or to a player by way of their identity."""
    selector, legal, refusals = BEHAVIOURS[use.face].host, {}, {}
    assert selector is not None
    for host in selector.find(use):
        if _is_taken(use.state, use.this, host):
            refusals[host.id] = refuse("one-each", "MC-41")
        elif refusal := paying.price_objection(funds, price := _price_on(use, host)):
            refusals[host.id] = refusal
        else:
            legal[host.id] = price
    return legal, refusals


def play_move(use: Use, funds: Sequence[Fund]) -> PricedMove | Refusal:
    state, behaviour = use.state, BEHAVIOURS[use.face]
    if refusal := costs.play_objection(use) or unique_objection(state, use.seat, use.this):
        return refusal
    if behaviour.host is not None:
        return _attaching_move(use, funds)
    if behaviour.max_one and _is_taken(state, use.this, use.you):
        return refuse("one-each", "MC-41")
    price = costs.own_price(use, use.this)
    if refusal := paying.price_objection(funds, price):
        return refusal
    option = priced_move("play", use.this, _PUT_INTO_PLAY, price, funds)
    if behaviour.overpayment is not None:
        option.amount, option.is_plain = len(overpaying.affordable(price, behaviour.overpayment, funds)), False
    return option


def _attaching_move(use: Use, funds: Sequence[Fund]) -> PricedMove | Refusal:
    """Its price is that of the dearest place where it can go."""
    legal, refusals = _hosts(use, funds)
    if not legal:
        return next(iter(refusals.values()), None) or refuse("no-target", "MC-15")
    prices = sorted(legal.values(), key=attrgetter("size"))
    option = priced_move("play", use.this, _PUT_INTO_PLAY, prices[-1], funds)
    option.targets, option.is_plain = list(legal), prices[0].size == prices[-1].size
    return option


async def _choose_host(use: Use) -> Piece:
    state = use.state
    prices, refusals = _hosts(use, paying.available_funds(state, use.seat))
    legal, is_player = list(prices), all(state.pieces[host].kind in IDENTITIES for host in (*prices, *refusals))
    prompt = text("champions.target.player" if is_player else "champions.ask.host", card=use.this.name)

    def why_not(id: int) -> Refusal | None:
        return None if id in prices else refusals.get(id, refuse("not-a-target", "MC-15"))

    chosen = await pick(state, use.seat, prompt, legal, "MC-15", Does.PUT_INTO_PLAY, objection=why_not, follows=True)
    return state.pieces[chosen]


async def play(use: Use) -> None:
    state, seat, id = use.state, use.seat, use.this.id
    host = use.you if BEHAVIOURS[use.face].host is None else await _choose_host(use)
    price, on = _price_on(use, host), None if host.kind in IDENTITIES else host.id
    extra = None if use.is_free else BEHAVIOURS[use.face].overpayment
    asked = price if extra is None else await overpaying.choose_price(use, price, extra)
    payment = await paying.choose_payment(state, seat, use.this.name, asked)
    costs.begin_playing(state, costs.as_played(state, seat, id, on), host.id if BEHAVIOURS[use.face].host else None)
    paid = await paying.pay(state, seat, payment, asked)
    playing = Play(use.this, use.you, price.size, seat, paid=paid)
    await timing.open_window(state, triggers.PLAYING, playing)

    controller = host.seat if host.kind in FRIENDS and host.seat is not None else seat
    playing.target = piece = piles.enter_play(state, id, controller, on)
    if extra is not None:
        counters.add(state, piece, overpaying.overpaid(paid, price, extra))
    if host is not use.you:
        state.tell(text("champions.log.attach", card=piece.name, host=host.name), id, host.id)
    await damage.keep_limits(state, controller, piece)  # It comes before the card's abilities (MC-14).
    await timing.open_window(state, triggers.ENTERED, playing)
    await timing.open_window(state, triggers.PLAYED, playing)


async def put_into_play(state: Battle, seat: int, id: int) -> Piece:
    """A player's card, which is neither played nor paid for (MC-40)."""
    piece = piles.enter_play(state, id, seat)
    state.tell(text("champions.log.joins", card=piece.name, player=player(seat)), id)
    await damage.keep_limits(state, seat, piece)
    await timing.answer_arrival(state, piece)
    return piece
