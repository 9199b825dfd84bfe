"""Paying with cards and Resource abilities (MC-12)."""

from collections.abc import Sequence
from functools import cache

from tabletop.engine.decision import ALWAYS_ASKED, FOREGONE, Decision, Option, Refusal, Role, about_cards
from tabletop.engine.text import Text, player, text
from tabletop.games.champions.migrations import release_1_worth
from tabletop.games.champions.parts.pieces import Piece, own_limit
from tabletop.games.champions.printed import PRINTED, Kind
from tabletop.games.champions.rules import layer, piles, statuses, timing
from tabletop.games.champions.rules.abilities import BEHAVIOURS, SHARED, SPENT_IN, Cost, Prospect, ResourceAbility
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

_TOLL = 3.0
"""What the suggested payment counts as lost for each point of harm that a Resource ability does."""


def available_funds(state: Battle, seat: int) -> list[Fund]:
    """Those that pay only for some cards come last."""
    cards, hand = state.cards, state.players[seat].hand
    narrow: list[Fund] = []
    if SPENT_IN:
        form = state.identity(seat).kind
        hand = [id for id in hand if SPENT_IN.get(cards[id].face, form) is form]
    funds = [_card_fund(id, cards[id].face, state.release_1) for id in hand]
    for piece in state.pieces.values():
        if (ability := BEHAVIOURS[piece.face].resource_ability) is None:
            continue
        if piece.seat == seat or (piece.face in SHARED and _may_borrow(state, seat, piece)):
            use, cost = Use(state, piece, piece.face, seat), ability.cost
            is_barred = form_objection(state, seat, ability.form) or token_objection(use, cost)
            if not is_barred and not layer.is_blank(state, piece) and (icons := ability.icons(use)):
                (funds if ability.only_for is None else narrow).extend(_ability_fund(use, ability, icons))
    return funds + narrow


def _ability_fund(use: Use, ability: ResourceAbility, icons: str) -> list[Fund]:
    """Nothing, if its toll cannot be paid."""
    cost, hand = ability.cost, frozenset(use.state.players[use.seat].hand) if REBATE in icons else None
    loss = ABILITY_WITH_COUNTER if cost.counters or cost.discard_this else FREE_ABILITY
    if cost.deeds:
        if not all(isinstance(deed.prospect(use), Prospect) for deed in cost.deeds):
            return []
        loss = -_TOLL * sum(deed.weight for deed in cost.deeds) or loss
    loss = WANTED_ABILITY if ability.is_wanted and ability.is_wanted.holds(use) else loss
    return [Fund(use.this.id, icons, loss, only_for=ability.only_for, has_a_toll=bool(cost.deeds), rebate_on=hand)]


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
    return PHRASES.refusal("price", "MC-12", owed=Price(any, typed, different=different).words)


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
    bill = Bill(price, [fund for fund in available_funds(state, seat) if fund.id not in without])
    funds = {fund.id: fund for fund in bill.usable}
    offered = {id: pick_option("spend", state.face(id), id) for id in funds}

    def objection(id: int) -> Refusal | None:
        if id == price.played:
            return refuse("itself", "MC-12")
        return None if id in funds else _fund_objection(state, seat, id)

    def ask(bill: Bill) -> Decision:
        icons = bill.ticked
        if any_number:
            prompt = text(
                f"champions.ask.pay-{'any' if price.played is None else 'x'}", card=card, n=price.x_paid(icons)
            )
        elif price.shortfall(icons):
            prompt = text("champions.ask.pay", card=card, owed=price.owed(icons).words)
        else:
            prompt = text("champions.ask.overpaid" if len(icons) > price.size else "champions.ask.paid", card=card)
        ticks, confirming = offered.values(), _confirming(bill)
        foregone = not picks and bill.has_one_answer
        options, pacing = ([*confirming, *ticks], FOREGONE) if foregone else ([*ticks, *confirming], ALWAYS_ASKED)
        why_not, half_made = about_cards(objection), follows or bool(picks)
        return Decision(seat, "pay", prompt, options, "MC-12", why_not, follows=half_made, pacing=pacing)

    picks: list[Fund] = []
    while (chosen := await ask(bill)).role is Role.PICK:
        picks.append(fund := funds[chosen.card])
        del offered[fund.id]
        bill = bill.after_ticking(fund)
    return picks + (bill.cheapest if chosen.id == PAY else bill.suggested)


def _fund_objection(state: Battle, seat: int, id: int) -> Refusal:
    """Why a card is not among those that can pay."""
    if id in state.players[seat].hand:
        return form_objection(state, seat, SPENT_IN.get(state.face(id))) or refuse("wrong-type", "MC-12")
    piece = state.pieces.get(id)
    ability = BEHAVIOURS[piece.face].resource_ability if piece is not None and piece.seat == seat else None
    return form_objection(state, seat, None if ability is None else ability.form) or refuse("no-fund", "MC-12")


def _confirming(bill: Bill) -> list[Option]:
    """The suggested payment and then, if that spares a resource at the price of a better card, the cheapest."""

    def option(id: str, label: str, funds: Sequence[Fund]) -> Option:
        ids = [fund.id for fund in funds]
        return Move(id, text(f"champions.do.{label}"), role=Role.DONE, does=Does.PAY, targets=ids)

    suggested = option(bill.suggested_id, "pay-suggested" if bill.suggested else "pay", bill.suggested)
    return [suggested] if suggested.id == PAY else [suggested, option(PAY, "pay-cheapest", bill.cheapest)]


async def pay(state: Battle, seat: int, payment: Sequence[Fund], price: Price) -> str:
    """Returns the icons that were spent."""
    if plain := [fund.id for fund in payment if not fund.has_a_toll]:
        state.tell(text("champions.log.pay", player=player(seat), cards=state.names(plain)))
    cards = [fund.id for fund in payment if fund.id not in state.pieces]
    for fund in payment:
        piece = state.pieces.get(fund.id)
        if piece is not None and (ability := BEHAVIOURS[piece.face].resource_ability) is not None:
            pay_tokens(Use(state, piece, piece.face, seat), ability.cost)
    answering = [id for id in cards if state.cards[id].face in SPENT.in_play] if SPENT.in_play else []
    for id in answering:  # They are resolving until they have answered, so no reshuffle takes them.
        piles.move(state, id, state.resolving)
    piles.discard(state, *[id for id in cards if id not in answering])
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
    if cost.limit is not None and _limited(use, cost) in use.this.used:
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
