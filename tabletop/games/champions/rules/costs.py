"""What a card or an ability costs: whether it can be paid, choosing how, and paying it (MC-12, MC-35, MC-134)."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cache, partial
from itertools import combinations

from tabletop.engine.asking import unless_forced
from tabletop.engine.decision import Decision, Refusal
from tabletop.engine.text import player, text
from tabletop.games.champions.parts.events import Play
from tabletop.games.champions.parts.pieces import Piece, Played, stand_in
from tabletop.games.champions.printed import PRINTED, Kind, Stat
from tabletop.games.champions.rules import causes, layer, paying, piles
from tabletop.games.champions.rules.abilities import BANS, BEHAVIOURS, FIGURES, FREE, Cost
from tabletop.games.champions.rules.causes import Doing
from tabletop.games.champions.rules.grammar import Use, value
from tabletop.games.champions.rules.prices import Fund, Price
from tabletop.games.champions.rules.questions import pick_cards, refuse
from tabletop.games.champions.rules.statuses import ban_objection
from tabletop.games.champions.state import Battle
from tabletop.games.champions.terms import Ban, Does, Move, Stage

_PRICE_CHANGES, _UNPLAYABLE = FIGURES[Stat.COST], BANS[Ban.BE_PLAYED]
_EVENT = Kind.EVENT


@dataclass(slots=True)
class Payment:
    price: Price
    funds: Sequence[Fund] = ()
    discards: Sequence[int] = ()
    bought: int | None = None
    """The card whose cost is paid, where that is the cost."""


def as_played(state: Battle, seat: int, id: int, host: int | None = None) -> Piece:
    """A card that is not yet in play, as that player would play it."""
    face = state.cards[id].face
    return stand_in(id, face, seat) if host is None else Piece(id, face, seat, host)


@cache
def _changed_price(face: str, id: int, change: int) -> Price:
    printed, behaviour = PRINTED[face], BEHAVIOURS[face]
    cost, kicker = max((printed.cost or 0) + change, 0), behaviour.kicker
    price = Price(typed=behaviour.paid_in * cost) if behaviour.paid_in else Price(cost)
    price.card, price.played, price.to_play = printed, id, cost
    if kicker is not None:
        price.kicker, price.kicker_alone = kicker
    return price


def own_price(use: Use, card: Piece) -> Price:
    """Of a card, `as_played`, that is played in this way. A discount changes what is paid, and not X (MC-134)."""
    if use.is_free:
        return Price(card=use.printed, played=card.id)
    change = use.x * card.printed.cost_is_x - use.less
    if _PRICE_CHANGES in use.state.at_work or card.face in _PRICE_CHANGES:
        change += layer.total(use.state, _PRICE_CHANGES, card)
    return _changed_price(card.face, card.id, change)


def card_price(state: Battle, card: Piece) -> Price:
    """What a card, `as_played`, would cost apart from any X."""
    return _changed_price(card.face, card.id, layer.total(state, _PRICE_CHANGES, card))


def play_objection(use: Use) -> Refusal | None:
    """Why the card cannot be played, whatever its price and its target."""
    for condition in BEHAVIOURS[use.face].requires:
        if not condition.holds(use):
            return condition.refusal or refuse("requires", "MC-135")
    return ban_objection(use.state, use.this, Ban.BE_PLAYED) if _UNPLAYABLE else None


def begin_playing(state: Battle, card: Piece, target: int | None) -> None:
    """A discount on the next card is used up, whether or not it was needed."""
    assert card.seat is not None
    if state.lasting:
        spent = [lasting for one, _, lasting in layer.applying(state, _PRICE_CHANGES, card) if one.once]
        state.lasting = [lasting for lasting in state.lasting if all(lasting is not one for one in spent)]
    state.players[card.seat].played.append(Played(card.face, state.stage is not Stage.TURN, state.turn))
    line = text("champions.log.play", player=player(card.seat), card=card.name)
    cause, targets = causes.of_use(card.face, card.id, card.seat, Doing.PLAY), () if target is None else (target,)
    state.announce(cause, line, card.id, *targets)
    piles.move(state, card.id, state.resolving)


def card_bought(use: Use, cost: Cost) -> Piece | None:
    return None if cost.price_of is None else next(iter(cost.price_of.find(use)), None)


@cache
def _ability_price(face: str, any: int, typed: str, different: bool) -> Price:
    return Price(any, typed, PRINTED[face], None, True, different)


def price_of(use: Use, cost: Cost, bought: Piece | None = None) -> Price:
    """An event's own price, and the resources that its ability costs."""
    if use.this.kind is _EVENT:
        own = own_price(use, use.this)
    elif bought is None and cost.price_of is None and cost.exhausts is None:
        return _ability_price(use.face, cost.spend_any, cost.spend, cost.different)
    else:
        own = _ability_price(use.face, 0, "", False)
    if cost is FREE and bought is None:
        return own
    if cost.with_kicker:
        typed = own.kicker * (own.size if own.kicker_alone else 1)
        return Price(own.size - len(typed), typed, own.card, own.played, to_play=own.size - len(typed))
    if (bought := bought or card_bought(use, cost)) is not None:
        return Price(own.any + (bought.printed.cost or 0), card=bought.printed, played=own.played, to_play=own.any)
    if not (cost.spend or cost.spend_any):
        return own
    if cost.exhausts is not None:
        own = replace(own, played=next((card.id for card in cost.exhausts.find(use)), None))
    price = Price(own.any + cost.spend_any, cost.spend, own.card, own.played, own.is_for_ability, cost.different)
    price.to_play = own.to_play
    return price


def objection(use: Use, cost: Cost) -> Refusal | None:
    """Why a cost other than resources cannot be paid."""
    if cost is FREE:
        return None
    if refusal := paying.token_objection(use, cost):
        return refusal
    if cost.discards is not None and len(_discardable(use, cost)) < value(cost.discards.least, use):
        return refuse("no-cards", "MC-35")
    for effect in cost.deeds + cost.feats:
        if isinstance(prospect := effect.prospect(use), Refusal):
            return prospect
    return None


def price_objection(use: Use, cost: Cost, funds: Sequence[Fund] | None) -> Refusal | None:
    """Why its resources cannot be raised, with a card left over if one is to be discarded too."""
    if not (price := price_of(use, cost)).size:
        return None
    funds = funds or paying.available_funds(use.state, use.seat)
    if (refusal := paying.price_objection(funds, price)) or cost.discards is None:
        return refusal
    can_spare = any(map(partial(_is_payable, funds, price), combinations(_discardable(use, cost), 1)))
    return None if can_spare else refuse("no-cards", "MC-35")


def _is_payable(funds: Sequence[Fund], price: Price, without: Sequence[int]) -> bool:
    return paying.price_objection([fund for fund in funds if fund.id not in without], price) is None


def _discardable(use: Use, cost: Cost) -> list[int]:
    assert cost.discards is not None
    return [card.id for card in cost.discards.cards.find(use) if card.id != use.this.id]


async def _choose_x(use: Use, cost: Cost) -> int:
    prices = {x: price_of(replace(use, x=x), cost) for x in range(1, value(cost.most_x, use) + 1)}
    funds = paying.available_funds(use.state, use.seat)
    options = [
        Move(str(x), text("champions.do.x", n=x), does=Does.PAY, amount=price.size)
        for x, price in prices.items()
        if paying.price_objection(funds, price) is None
    ]
    prompt = text("champions.ask.x", card=use.printed.title)
    return int((await unless_forced(Decision(use.seat, "choice", prompt, options, "MC-134", follows=True))).id)


async def choose(use: Use, cost: Cost) -> Payment:
    """Nothing is paid yet, so the player may still back out."""
    if cost.most_x:
        use.x = await _choose_x(use, cost)
    state, bought = use.state, card_bought(use, cost)
    payment = Payment(price := price_of(use, cost), (), (), None if bought is None else bought.id)
    if cost.discards is not None:
        payment.discards = await _choose_discards(use, cost, price)
    if price.size:
        name = use.printed.title if bought is None else bought.name
        payment.funds = await paying.choose_payment(
            state, use.seat, name, price, any_number=cost.any_number, without=payment.discards
        )
    return payment


async def _choose_discards(use: Use, cost: Cost, price: Price) -> list[int]:
    assert cost.discards is not None
    least = value(cost.discards.least, use)
    most = max(value(cost.discards.most, use), least)  # An attack that only sheds a stun may have no target.
    funds, ids = paying.available_funds(use.state, use.seat), _discardable(use, cost)
    message = "champions.ask.discard-cost" if least == 1 else "champions.ask.discard-exactly"
    prompt, allows = text(message, card=use.printed.title, n=most), partial(_is_payable, funds, price)
    return await pick_cards(
        use.state, use.seat, "discard", prompt, ids, "MC-35", least=least, most=most, follows=True, allows=allows
    )


def _is_discarded(state: Battle, id: int) -> bool:
    return any(id in side.discard for side in state.players)


async def pay(use: Use, cost: Cost, payment: Payment) -> bool:
    """False if a part of it could not be done in full after all."""
    state, bought = use.state, payment.bought
    if bought is not None and _is_discarded(state, bought):
        piles.move(state, bought, state.resolving)  # Paying might reshuffle that pile.
    paid = await paying.pay(state, use.seat, payment.funds, payment.price) if payment.funds else ""
    use.play = Play(use.this, use.you, payment.price.size, use.seat, paid=paid)
    if cost is FREE:
        return True
    if cost.any_number:
        use.x = payment.price.x_paid(paid)
    if payment.discards:
        use.cards = piles.discard_own(state, use.seat, payment.discards)
        use.x = len(use.cards)
    paying.pay_tokens(use, cost)
    for deed in cost.deeds:
        await deed.resolve(use)
    for feat in cost.feats:
        needed = feat.in_full(use)
        if (done := await feat.resolve(use)) < needed:
            return False
        use.x = use.x if payment.discards else done
    return True
