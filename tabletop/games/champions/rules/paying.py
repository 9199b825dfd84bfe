"""Paying with cards and Resource abilities (MC-12)."""

from collections.abc import Sequence
from functools import cache

from tabletop.engine.decision import ALWAYS_ASKED, FOREGONE, Decision, Option, Refusal, Role, about_cards
from tabletop.engine.text import Text, player, text
from tabletop.games.champions.printed import PRINTED, WILD, Kind
from tabletop.games.champions.rules import piles
from tabletop.games.champions.rules.abilities import BEHAVIOURS, FREE, AnyUse, Cost, Use
from tabletop.games.champions.rules.prices import (
    ABILITY_WITH_COUNTER,
    FREE_ABILITY,
    PAY,
    Bill,
    Fund,
    Price,
    card_value,
    icons_of,
)
from tabletop.games.champions.rules.questions import PHRASES, pick_option, refuse
from tabletop.games.champions.state import Battle
from tabletop.games.champions.terms import Does, Move


def available_funds(state: Battle, seat: int) -> list[Fund]:
    funds = [_card_fund(id, state.cards[id].face) for id in state.players[seat].hand]
    for piece in state.pieces.values():
        if piece.seat == seat and (ability := BEHAVIOURS[piece.face].resource_ability) is not None:
            usable = cost_objection(Use(state, piece.id, seat, None, piece), ability.form, ability.cost) is None
            if usable and (icons := ability.icons(state, seat)):
                funds.append(Fund(piece.id, icons, ABILITY_WITH_COUNTER if ability.cost.counter else FREE_ABILITY))
    return funds


@cache
def _card_fund(id: int, face: str) -> Fund:
    card = PRINTED[face]
    doubles_for = card.set if BEHAVIOURS[face].doubles_for_aspect else None
    own_price = None if card.cost is None else Price(card.cost, "", card.set, id)
    return Fund(id, card.resources, card_value(card), doubles_for, own_price)


def price_objection(funds: Sequence[Fund], price: Price) -> Refusal | None:
    plenty = not price.typed and len(funds) > price.any  # Each gives an icon, but for the card being played.
    return None if plenty or not price.shortfall(icons_of(funds, price)) else _too_dear(price.any, price.typed)


@cache
def _too_dear(any: int, typed: str) -> Refusal:
    return PHRASES.refusal("price", "MC-12", owed=Price(any, typed).words)


async def choose_payment(
    state: Battle, seat: int, card: Text, price: Price, *, any_number: bool = False, follows: bool = True
) -> list[Fund]:
    """The player ticks what they like. Confirming adds the suggestion for whatever is still owed."""
    if not price.size:
        return []
    bill, wanted = Bill(price, available_funds(state, seat)), {*price.typed, WILD}
    funds = {fund.id: fund for fund in bill.usable}
    offered = {id: pick_option("spend", state.face(id), id) for id in funds}

    def objection(id: int) -> Refusal | None:
        if id == price.played:
            return refuse("itself", "MC-12")
        return None if id in funds else refuse("wrong-type" if id in state.players[seat].hand else "no-fund", "MC-12")

    def ask(picks: list[Option]) -> Decision:
        nonlocal bill
        picked = [pick.card for pick in picks]
        icons = icons_of((funds[id] for id in picked), price)
        if picks:
            bill = Bill(price, [fund for fund in bill.funds if fund.id not in picked], icons)
        is_short = price.shortfall(icons) > 0
        if any_number:
            prompt = text("champions.ask.pay-any", card=card, n=sum(icon in wanted for icon in icons))
        elif is_short:
            prompt = text("champions.ask.pay", card=card, owed=price.owed(icons).words)
        else:
            prompt = text("champions.ask.overpaid" if len(icons) > price.size else "champions.ask.paid", card=card)
        ticks, confirming = [option for id, option in offered.items() if id not in picked], _confirming(bill)
        foregone = not picks and bill.has_one_answer
        options, pacing = ([*confirming, *ticks], FOREGONE) if foregone else ([*ticks, *confirming], ALWAYS_ASKED)
        why_not, half_made = about_cards(objection), follows or bool(picks)
        return Decision(seat, "pay", prompt, options, "MC-12", why_not, follows=half_made, pacing=pacing)

    picks: list[Option] = []
    while (chosen := await ask(picks)).role is Role.PICK:
        picks.append(chosen)
    return [funds[pick.card] for pick in picks] + (bill.cheapest if chosen.id == PAY else bill.suggested)


def _confirming(bill: Bill) -> list[Option]:
    """The suggested payment and then, if that spares a resource at the price of a better card, the cheapest."""

    def option(id: str, label: str, funds: Sequence[Fund]) -> Option:
        ids = [fund.id for fund in funds]
        return Move(id, text(f"champions.do.{label}"), role=Role.DONE, does=Does.PAY, targets=ids)

    suggested = option(bill.suggested_id, "pay-suggested" if bill.suggested else "pay", bill.suggested)
    return [suggested] if suggested.id == PAY else [suggested, option(PAY, "pay-cheapest", bill.cheapest)]


def pay(state: Battle, seat: int, payment: Sequence[Fund], price: Price) -> str:
    """Returns the icons that were spent."""
    if payment:
        state.tell(text("champions.log.pay", player=player(seat), cards=state.names(fund.id for fund in payment)))
    cards = [fund.id for fund in payment if fund.id not in state.pieces]
    for fund in payment:
        piece = state.pieces.get(fund.id)
        if piece is not None and (ability := BEHAVIOURS[piece.face].resource_ability) is not None:
            pay_cost(Use(state, piece.id, seat, None, piece), ability.cost)
    piles.discard(state, *cards)
    return icons_of(payment, price)


def form_objection(state: Battle, seat: int, form: Kind | None) -> Refusal | None:
    return None if form is None or state.identity(seat).kind is form else refuse(f"needs-{form}", "MC-15")


def cost_objection(use: AnyUse, form: Kind | None, cost: Cost) -> Refusal | None:
    """Why the form, or a cost other than resources, rules an ability out (MC-15, MC-35)."""
    if (refusal := form_objection(use.state, use.seat, form)) or cost is FREE:
        return refusal
    if cost.exhaust and use.this.exhausted:
        return refuse("exhausted", "MC-35")
    if cost.exhaust_hero and use.you.exhausted:
        return refuse("hero-exhausted", "MC-35")
    if cost.counter and not use.this.counters:
        return refuse("no-counters", "MC-35")
    if cost.once_a_round and use.this.face in use.this.used:
        return refuse("once", "MC-41")
    if cost.discard_up_to and not other_cards_in_hand(use):
        return refuse("no-cards", "MC-35")
    return None


def other_cards_in_hand(use: AnyUse) -> list[int]:
    return [id for id in use.state.players[use.seat].hand if id != use.card]


def pay_cost(use: AnyUse, cost: Cost) -> None:
    """Pay the parts of a cost that need no choice."""
    if cost.exhaust:
        use.this.exhausted = True
    if cost.exhaust_hero:
        use.you.exhausted = True
    if cost.once_a_round:
        use.this.used.append(use.this.face)
    if cost.counter:
        use.this.counters -= 1
    used_up = cost.counter and use.this.printed.uses and not use.this.counters  # MC-28
    if cost.discard_this or used_up:
        use.state.tell(text("champions.log.discarded", card=use.state.owned_name(use.this)))
        piles.discard(use.state, use.card)
