"""Making the most of a hand: which cards to play with the resources that there are, and which to pay with."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from tabletop.engine.decision import Decision, Option, Role
from tabletop.games.champions.bot.goods import Good, answers_change, answers_of, cards_spent, main_good, most_overpaid
from tabletop.games.champions.bot.rating import Rater
from tabletop.games.champions.bot.sight import Sight
from tabletop.games.champions.printed import PRINTED, WILD, Kind
from tabletop.games.champions.rules.abilities import BEHAVIOURS
from tabletop.games.champions.rules.prices import Bill, Fund, PricedMove
from tabletop.games.champions.terms import Does, Move, Stage

_MOST_WISHES, _USUAL_PRICE = 8, 2
_PLANNED = 10.0
"""What it loses to spend a card that was to be played. Between two others, a tenth of their worth decides."""
_SPENT_SOONER = -0.5
"""A double resource goes before two cards, which are easier to spend exactly."""


@dataclass(slots=True, eq=False)
class Wish:
    """Something to spend resources on."""

    gain: float
    cost: int
    card: int | None = None
    """The card of the hand that it uses up."""
    option: Move | None = None
    """None if it cannot be done yet."""
    needs_hero: bool = False


class Purchase(NamedTuple):
    """A way to use up a hand."""

    gain: float
    bought: list[Wish]
    spared: list[int]
    """The cards, and the Resource abilities with counters, that are worth having left over."""


def funds_in_hand(sight: Sight) -> list[Fund]:
    return [Fund(id, PRINTED[face].resources, 0, BEHAVIOURS[face].doubles_for) for id, face in sight.hand.items()]


def foreseen(rater: Rater, id: int, face: str, *, as_hero: bool) -> Wish | None:
    """What a card of the hand could do later in the turn."""
    card, behaviour, me = PRINTED[face], BEHAVIOURS[face], rater.sight.me
    if card.kind is not Kind.EVENT:
        return None
    for ability in behaviour.actions[:1]:
        if as_hero and ability.form is Kind.HERO and me.kind is not Kind.HERO:
            return Wish(rater.event(ability), (card.cost or 0) + cards_spent(ability.cost), id, needs_hero=True)
    if not rater.sight.has_changed_form and (me.printed.size is not None or (as_hero and me.kind is not Kind.HERO)):
        resized = (one for one in behaviour.actions if one.size not in (None, me.printed.size))
        for ability in (*answers_change(face), *resized):
            return Wish(rater.event(ability), card.cost or 0, id, needs_hero=True)
    for ability in answers_of(face):
        if ability.effect.name == "empower" and main_good(ability) is Good.DAMAGE and as_hero and not me.exhausted:
            return Wish(rater.worth(ability) * rater.damage_price, card.cost or 0, id, needs_hero=True)
    return None


def own_wishes(rater: Rater) -> list[Wish]:
    """What the hero's own Actions will want resources for, where that is the price of some other card."""
    me = rater.sight.me
    actions = BEHAVIOURS[me.face if me.kind is Kind.HERO else me.printed.other_side.key].actions
    buying = [one for one in actions if one.cost.price_of is not None and not (one.cost.exhaust and me.exhausted)]
    return [Wish(rater.worth(one) * _USUAL_PRICE, _USUAL_PRICE, needs_hero=True) for one in buying]


def best_buys(rater: Rater, wishes: Sequence[Wish], funds: Sequence[Fund], more: int = 0) -> Purchase:
    """The wishes that together gain most. `more` resources are to come."""
    plans, savings = _affordable(rater, wishes, funds, more), _savings(rater, funds)
    best, most_saved = Purchase(0.0, [], []), sum([gain for gain, _, _ in savings])
    for total, left, bought in sorted(plans, key=lambda plan: -plan[0]):
        if total + most_saved <= best.gain:
            break
        played, spared = [wish.card for wish in bought], []
        for gain, size, id in savings:
            if size <= left and id not in played:
                total, left = total + gain, left - size
                spared.append(id)
        if total > best.gain:
            best = Purchase(total, bought, spared)
    return best


def _affordable(
    rater: Rater, wishes: Sequence[Wish], funds: Sequence[Fund], more: int
) -> list[tuple[float, int, list[Wish]]]:
    """Each set of wishes that can be paid for, with its gain and the resources that it leaves."""
    hand, spare = rater.sight.hand, rater.values.spare_resource
    icons = {fund.id: len(fund.icons) for fund in funds if fund.only_for is None}
    special = [test for fund in funds if fund.rebate_on is None and (test := fund.only_for or fund.doubles_for)]
    rebate, rebated = sum(len(fund.icons) for fund in funds if fund.rebate_on is not None), 1 << len(special)
    items = []
    for wish in wishes:
        own = 0 if wish.card is None else icons.get(wish.card, 1)
        if (gain := wish.gain - spare * (wish.cost + own)) > 0:
            card = PRINTED[hand[wish.card]] if wish.card in hand else None
            helpers = [at for at, test in enumerate(special) if card is not None and wish.cost > 1 and test(card)]
            items.append((gain, own, sum(1 << at for at in helpers), wish))
    # A plan is its gain, the resources that it leaves, the odd funds among them, the special funds that it has used (as
    # bits), and its wishes. No change is given, so an odd price with no odd fund left takes a resource more.
    odd = sum([size % 2 for size in icons.values()]) + (more if more > 0 else -(more % 2))
    plans: list[tuple[float, int, int, int, list[Wish]]] = [(0.0, sum(icons.values()) + more, odd, 0, [])]
    for gain, own, helping, wish in sorted(items, key=lambda item: -item[0])[:_MOST_WISHES]:
        for total, left, odd, used, bought in plans.copy():
            fresh = helping & ~used
            cost = wish.cost - bool(fresh)
            rest, odd = left - own - cost, odd - own % 2 - cost % 2
            if rest + min(odd, 0) >= 0:
                plans.append((total + gain, rest, odd, used | (fresh & -fresh), [*bought, wish]))
            elif rebate and wish.card in hand and not used & rebated and (rest := rest + min(rebate, cost)) >= 0:
                plans.append((total + gain - rater.values.trouble, rest, 0, used | rebated, [*bought, wish]))
    return [(total, left + min(odd, 0), bought) for total, left, odd, _, bought in plans]


def _savings(rater: Rater, funds: Sequence[Fund]) -> list[tuple[float, int, int]]:
    """What it gains to spare each fund, with its size and id. The most for a resource is first."""
    sight, values, found = rater.sight, rater.values, []
    for fund in funds:
        if fund.id in sight.hand:
            gain = rater.sparing(sight.hand[fund.id])
        else:
            gain = values.counter * rater.looming * (fund.value > 0 and fund.only_for is None)
        if (size := len(fund.icons)) and (gain := gain - values.spare_resource * size) > 0:
            found.append((gain, size, fund.id))
    return sorted(found, key=lambda saving: -saving[0] / saving[1])


def _guessed(rater: Rater, id: int, face: str) -> Wish | None:
    """As `foreseen`, but also for a card that could be played now."""
    card, actions, me = PRINTED[face], BEHAVIOURS[face].actions, rater.sight.me
    if card.kind is Kind.RESOURCE:
        return None
    if card.kind is not Kind.EVENT:
        return Wish(rater.playing_soon(face), (card.cost or 0) + most_overpaid(face), id)
    actions = [one for one in actions if one.size in (None, me.printed.size)]
    if actions and actions[0].form in (None, me.kind):
        return Wish(rater.event(actions[0]), (card.cost or 0) + cards_spent(actions[0].cost), id)
    return foreseen(rater, id, face, as_hero=me.kind is Kind.HERO or not rater.sight.has_changed_form)


def losses(rater: Rater, funds: Sequence[Fund], spent: int, played: int | None) -> dict[int, float]:
    """What it loses to part with each fund, if so many resources are about to go."""
    sight, funds = rater.sight, [fund for fund in funds if fund.id != played]
    hand = {id: face for id, face in sight.hand.items() if id != played}
    wishes = [wish for id, face in hand.items() if (wish := _guessed(rater, id, face)) is not None]
    plan = best_buys(rater, wishes, funds, -spent)
    lost = {fund.id: fund.value - 1 for fund in funds}
    for id, face in hand.items():
        lost[id] = rater.keeping(face) / 10 if PRINTED[face].kind is not Kind.RESOURCE else _SPENT_SOONER
    for id in plan.spared:
        lost[id] += _PLANNED / 2
    for wish in plan.bought if sight.stage is Stage.TURN else wishes:
        assert wish.card is not None
        lost[wish.card] += wish.gain / 10 + _PLANNED * (wish in plan.bought)
    return lost


def paying(rater: Rater, decision: Decision) -> Option:
    """The suggested payment, unless the rest of the turn needs one of its cards."""
    suggested = next(option for option in decision.options if option.role is Role.DONE)
    move = next((one for one in reversed(decision.draft) if isinstance(one, PricedMove) and one.bill), None)
    if move is None or move.bill is None or decision.pacing.foregone:
        return suggested
    if decision.picks and isinstance(suggested, Move) and not (suggested.targets or move.has_x):
        return suggested
    assert isinstance(suggested, Move)
    price, ticks = move.bill.price, {one.card: one for one in decision.options if one.role is Role.PICK}
    ticked = [pick.card for pick in decision.picks if pick.verb == "spend"]
    if move.does is Does.STORE and move.has_x:
        return next((ticks[id] for id in rater.fuel if id in ticks), suggested)
    lost, resource = losses(rater, move.bill.funds, price.size, price.played), rater.values.resource

    def repriced(fund: Fund) -> Fund:
        worth = resource * max(len(fund.icons), 1.5 * (fund.doubles_for is not None))
        return replace(fund, value=worth + lost.get(fund.id, 0))

    bill = Bill(price, [repriced(fund) for fund in move.bill.funds if fund.id in ticks or fund.id in ticked])
    if not bill.is_met_by(bill.usable):
        return suggested
    wanted = [fund.id for fund in bill.cheapest]
    if move.has_x:
        wanted += [
            one.id for one in bill.usable if lost.get(one.id, 0) < _PLANNED / 4 and {price.typed, WILD} & set(one.icons)
        ]
    missing = [id for id in wanted if id in ticks and id not in suggested.targets]
    return ticks[missing[0]] if missing and set(ticked) <= set(wanted) else suggested
