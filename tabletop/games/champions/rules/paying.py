"""Paying with cards and Resource abilities (MC-12)."""

from collections.abc import Container, Sequence
from functools import cache, partial

from tabletop.engine.decision import FOREGONE, Decision, Option, Refusal, Role, about_cards
from tabletop.engine.text import Text, player, text
from tabletop.games.champions.migrations import release_1_worth
from tabletop.games.champions.parts.pieces import Piece, own_limit
from tabletop.games.champions.printed import PRINTED, Kind
from tabletop.games.champions.rules import layer, piles, statuses, timing
from tabletop.games.champions.rules.abilities import BEHAVIOURS, GENERATORS, SHARED, SPENT_IN, Cost
from tabletop.games.champions.rules.grammar import Use
from tabletop.games.champions.rules.prices import (
    ABILITY_WITH_COUNTER,
    FREE_ABILITY,
    PAY,
    REBATE,
    WANTED_ABILITY,
    Bill,
    Fund,
    Price,
    icons_of,
)
from tabletop.games.champions.rules.questions import PHRASES, pick_option, refuse
from tabletop.games.champions.rules.triggers import SPENT
from tabletop.games.champions.state import Battle
from tabletop.games.champions.terms import Does, Move

_PICK, _DONE, _PAYS = Role.PICK, Role.DONE, Does.PAY
_TOLL = 3.0
"""What the suggested payment counts as lost for each point of harm that a Resource ability does."""


def available_funds(state: Battle, seat: int) -> list[Fund]:
    """Those that pay only for some cards come last."""
    cards, funds, narrow = state.cards, [], []
    for id in state.players[seat].hand:
        if (face := cards[id].face) not in SPENT_IN or SPENT_IN[face] is state.identity(seat).kind:
            funds.append(_card_fund(id, face, state.release_1))
    for piece in state.pieces.values():
        if piece.face in GENERATORS and (fund := _ability_fund(state, seat, piece)) is not None:
            if fund.only_for is None:
                funds.append(fund)
            else:
                narrow.append(fund)
    return funds + narrow


def _ability_fund(state: Battle, seat: int, piece: Piece) -> Fund | None:
    """None if that player cannot use it, or cannot pay its toll."""
    if piece.seat != seat and not (piece.face in SHARED and _may_borrow(state, seat, piece)):
        return None
    ability = BEHAVIOURS[piece.face].resource_ability
    assert ability is not None
    cost, use = ability.cost, Use(state, piece, piece.face, seat)
    is_barred = form_objection(state, seat, ability.form) or token_objection(use, cost) or layer.is_blank(state, piece)
    if is_barred or not (icons := ability.icons(use)):
        return None
    fund = Fund(piece.id, icons, ABILITY_WITH_COUNTER if cost.counters or cost.discard_this else FREE_ABILITY)
    fund.only_for, fund.rebate_on = ability.only_for, frozenset(state.players[seat].hand) if REBATE in icons else None
    for deed in cost.deeds:
        if isinstance(deed.prospect(use), Refusal):
            return None
    if cost.deeds:
        fund.has_a_toll, fund.value = True, -_TOLL * sum(deed.weight for deed in cost.deeds) or fund.value
    if ability.is_wanted and ability.is_wanted.holds(use):
        fund.value = WANTED_ABILITY
    return fund


def _may_borrow(state: Battle, seat: int, piece: Piece) -> bool:
    """Nobody helps a player who faces a peril (MC-109)."""
    return state.underway.alone is None and state.reaches(seat, piece)


@cache
def _card_fund(id: int, face: str, release_1: bool) -> Fund:
    card, behaviour = PRINTED[face], BEHAVIOURS[face]
    own_price = None if card.cost is None else Price(card.cost, "", card, id)
    worth = release_1_worth(face, card.kind) if release_1 else behaviour.worth
    return Fund(id, card.resources, worth, behaviour.doubles_for, own_price)


def price_objection(funds: Sequence[Fund], price: Price) -> Refusal | None:
    # Each gives an icon, but for the card being played and the narrow ones.
    plenty = len(funds) > price.any and funds[price.any].only_for is None and not (price.typed or price.different)
    if plenty or not price.shortfall(icons_of(funds, price)):
        return None
    return _too_dear(price.any, price.typed, price.different)


@cache
def _too_dear(any: int, typed: str, different: bool) -> Refusal:
    return PHRASES.refusal("price", "MC-12", owed=_words(any, typed, different))


async def choose_payment(
    state: Battle,
    seat: int,
    card: Text,
    price: Price,
    *,
    any_number: bool = False,
    follows: bool = True,
    without: Sequence[int] = (),
) -> list[Fund]:
    """The player ticks what they like. Confirming adds the suggestion for whatever is still owed."""
    if not price.size:
        return []
    funds = available_funds(state, seat)
    bill = Bill(price, [fund for fund in funds if fund.id not in without] if without else funds)
    usable, ticks = {}, {}
    for fund in bill.usable:
        usable[fund.id], ticks[fund.id] = fund, pick_option("spend", state.face(fund.id), fund.id)
    why_not = about_cards(partial(_fund_objection, state, seat, price, usable))
    picks: list[Fund] = []
    while True:
        prompt, confirming = _prompt(bill, card, any_number), _confirming(bill)
        decision = Decision(seat, "pay", prompt, [*ticks.values(), *confirming], "MC-12", why_not)
        decision.follows = follows or bool(picks)
        if not picks and bill.has_one_answer:
            decision.options, decision.pacing = [*confirming, *ticks.values()], FOREGONE
        if (chosen := await decision).role is not _PICK:
            return picks + (bill.cheapest if chosen.id == PAY else bill.suggested)
        picks.append(fund := usable[chosen.card])
        del ticks[fund.id]
        bill = bill.after_ticking(fund)


def _prompt(bill: Bill, card: Text, any_number: bool) -> Text:
    price, icons = bill.price, bill.ticked
    if any_number:
        return text(f"champions.ask.pay-{'any' if price.played is None else 'x'}", card=card, n=price.x_paid(icons))
    if (owed := price.owed(icons) if icons else price).size:
        return text("champions.ask.pay", card=card, owed=_words(owed.any, owed.typed, owed.different))
    return text("champions.ask.overpaid" if len(icons) > price.size else "champions.ask.paid", card=card)


@cache
def _words(any: int, typed: str, different: bool) -> list[Text]:
    return Price(any, typed, different=different).words


def _fund_objection(state: Battle, seat: int, price: Price, usable: Container[int], id: int) -> Refusal | None:
    """Why a card is not among those that can pay."""
    if id == price.played:
        return refuse("itself", "MC-12")
    if id in usable:
        return None
    if id in state.players[seat].hand:
        return form_objection(state, seat, SPENT_IN.get(state.face(id))) or refuse("wrong-type", "MC-12")
    piece = state.pieces.get(id)
    ability = BEHAVIOURS[piece.face].resource_ability if piece is not None and piece.seat == seat else None
    return form_objection(state, seat, None if ability is None else ability.form) or refuse("no-fund", "MC-12")


def _confirming(bill: Bill) -> list[Option]:
    """The suggested payment and then, if that spares a resource at the price of a better card, the cheapest."""
    cheapest, suggested = bill.payments
    if suggested is cheapest:
        return [_paying(PAY, "pay-suggested", suggested) if suggested else _PAY_AS_TICKED]
    label = "pay-suggested" if suggested else "pay"
    return [_paying(bill.suggested_id, label, suggested), _paying(PAY, "pay-cheapest", cheapest)]


def _paying(id: str, label: str, funds: Sequence[Fund]) -> Option:
    option = Move(id, text(f"champions.do.{label}"), None, _DONE)
    option.does, option.targets = _PAYS, [fund.id for fund in funds]
    return option


_PAY_AS_TICKED = _paying(PAY, "pay", [])


async def pay(state: Battle, seat: int, payment: Sequence[Fund], price: Price) -> str:
    """Returns the icons that were spent."""
    if plain := [fund.id for fund in payment if not fund.has_a_toll]:
        state.tell(text("champions.log.pay", player=player(seat), cards=state.names(plain)))
    cards, answering = [], []
    for fund in payment:
        if (piece := state.pieces.get(fund.id)) is not None:
            if (ability := BEHAVIOURS[piece.face].resource_ability) is not None:
                pay_tokens(Use(state, piece, piece.face, seat), ability.cost)
        elif state.cards[fund.id].face in SPENT.in_play:
            answering.append(fund.id)
        else:
            cards.append(fund.id)
    for id in answering:  # They are resolving until they have answered, so no reshuffle takes them.
        piles.move(state, id, state.resolving)
    piles.discard(state, *cards)
    for id in answering:
        await timing.answer_spending(state, state.card(id), seat)
        piles.discard(state, id)
    for fund in payment:
        if fund.has_a_toll:
            await _pay_toll(layer.use_of(state, state.pieces[fund.id]))
    return icons_of(payment, price)


async def _pay_toll(use: Use) -> None:
    ability = BEHAVIOURS[use.face].resource_ability
    assert ability is not None
    line = text("champions.log.uses-own", card=use.this.name, ability=text(f"champions.own.{ability.name}"))
    use.state.tell(line, use.this.id)
    for deed in ability.cost.deeds:
        await deed.resolve(use)


def form_objection(state: Battle, seat: int, form: Kind | None) -> Refusal | None:
    return None if form is None or state.identity(seat).kind is form else refuse(f"needs-{form}", "MC-15")


def token_objection(use: Use, cost: Cost) -> Refusal | None:
    """Why the parts of a cost that need no choice cannot be paid (MC-35)."""
    if cost.exhaust and use.this.exhausted:
        return refuse("exhausted", "MC-35")
    if cost.exhaust_hero and use.you.exhausted:
        return refuse("hero-exhausted", "MC-35")
    if cost.exhausts is not None and all(card.exhausted for card in cost.exhausts.find(use)):
        return _none_to_exhaust(cost.exhausts.find(use))
    if cost.counters and use.this.own_counters < cost.counters:
        return refuse("few-counters" if use.this.own_counters else "no-counters", "MC-35")
    if cost.is_max and any(use.face in use.state.identity(seat).used for seat in use.state.order()):
        return refuse(f"once-a-{cost.limit}", "MC-41")
    if cost.limit is not None and use.this.used and _limited(use, cost) in use.this.used:
        return refuse(f"once-a-{cost.limit}", "MC-41")
    return None


def _none_to_exhaust(cards: Sequence[Piece]) -> Refusal:
    return PHRASES.refusal("other-exhausted", "MC-35", card=cards[0].name) if cards else refuse("other-absent", "MC-35")


def _limited(use: Use, cost: Cost) -> str:
    return own_limit(use.face, use.seat) if cost.limit_each else use.face + cost.limit_name


def pay_tokens(use: Use, cost: Cost) -> None:
    """Pay the parts of a cost that need no choice."""
    this = use.this
    if cost.exhaust:
        this.exhausted = True
    if cost.exhaust_hero:
        use.you.exhausted = True
    if cost.exhausts is not None:
        statuses.exhaust(use.state, cost.exhausts.find(use))
    if cost.limit is not None:
        this.used[_limited(use, cost)] = cost.limit
        if cost.is_max:
            use.you.used[use.face] = cost.limit
    if cost.counters:
        piles.take_counters(this, this.printed.counter, cost.counters)
    used_up = cost.counters and this.printed.uses and not this.own_counters  # MC-28
    if (cost.discard_this or used_up) and use.state.has(this):
        use.state.tell(text("champions.log.discarded", card=use.state.owned_name(this)))
        piles.discard(use.state, this.id)
