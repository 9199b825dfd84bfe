"""Costs, which `+` joins, and paying resources as an effect (MC-12, MC-35)."""

from dataclasses import dataclass, replace

from tabletop.engine.decision import Refusal
from tabletop.games.champions.cards.vocabulary.selectors import HAND, exactly
from tabletop.games.champions.parts.pieces import Piece
from tabletop.games.champions.rules import costs, paying
from tabletop.games.champions.rules.abilities import FREE, Cost, Effect, Prospect
from tabletop.games.champions.rules.effects import NOTHING
from tabletop.games.champions.rules.grammar import Amount, Pick, Selector, Use
from tabletop.games.champions.rules.prices import Price, icons_of
from tabletop.games.champions.terms import Does, Until

EXHAUST, EXHAUST_HERO = Cost(exhaust=True), Cost(exhaust_hero=True)
COUNTER, DISCARD = Cost(counters=1), Cost(discard_this=True)
MAX_ONCE_A_PHASE = Cost(limit=Until.PHASE, is_max=True)
ONCE_A_ROUND, ONCE_A_PHASE = Cost(limit=Until.ROUND), Cost(limit=Until.PHASE)


def once_a_phase(name: str) -> Cost:
    """For each of several limited abilities on one face."""
    return Cost(limit=Until.PHASE, limit_name=f"/{name}")


ONCE_A_ROUND_EACH = Cost(limit=Until.ROUND, limit_each=True)


def exhausting(card: Selector) -> Cost:
    """A card other than this one."""
    return Cost(exhausts=card)


def once_a_round(name: str) -> Cost:
    return Cost(limit=Until.ROUND, limit_name=f"/{name}")


def x_up_to(most: Amount) -> Cost:
    """For an event that costs X, which the player chooses first."""
    return Cost(most_x=most)


def spend(resources: str | int, *, different: bool = False) -> Cost:
    """Those icons, or so many of any type."""
    return Cost(spend=resources) if isinstance(resources, str) else Cost(spend_any=resources, different=different)


def spend_x(icon: str) -> Cost:
    """One or more. `X` is how many."""
    return Cost(spend=icon, any_number=True)


def give_up(cards: int | Pick) -> Cost:
    """Discarding from the hand. `X` is how many, and `THOSE` are the cards."""
    return Cost(discards=exactly(cards, HAND) if isinstance(cards, int) else cards)


def pay_for(card: Selector) -> Cost:
    """Its printed cost."""
    return Cost(price_of=card)


def affordable(cards: Selector) -> Pick:
    """A choice for an ability that costs `pay_for(CHOSEN)`."""

    def objection(use: Use, card: Piece) -> Refusal | None:
        return paying.price_objection(paying.available_funds(use.state, use.seat), costs.price_of(use, FREE, card))

    return Pick(cards, objection=objection)


def doing(*effects: Effect) -> Cost:
    """Each must be possible, and is then paid whatever comes of it."""
    return Cost(deeds=effects)


def achieving(*effects: Effect) -> Cost:
    """Each must be done in full, or the ability does nothing. `X` is how much the last did."""
    return Cost(feats=effects)


@dataclass(eq=False)
class Spending(Effect):
    price: Price
    does = Does.PAY
    name = "spend"

    def prospect(self, use: Use) -> Prospect | Refusal:
        refusal = paying.price_objection(paying.available_funds(use.state, use.seat), self.price)
        return refusal or (Prospect(self, Does.PAY, self.price.size) if self.price.size else NOTHING)

    def as_far_as_possible(self, use: Use) -> "Spending":
        owed = self.price.owed(icons_of(paying.available_funds(use.state, use.seat), self.price))
        typed = self.price.typed
        for icon in owed.typed:
            typed = typed.replace(icon, "", 1)
        return Spending(replace(self.price, any=self.price.any - owed.any, typed=typed))

    async def resolve(self, use: Use) -> int:
        state, seat, price = use.state, use.seat, self.as_far_as_possible(use).price
        funds = await paying.choose_payment(state, seat, use.printed.title, price, follows=use.may_back_out)
        await paying.pay(state, seat, funds, price)
        return price.size

    def in_full(self, use: Use) -> int:
        return self.price.size

    @property
    def weight(self) -> float:
        return -self.price.size


def pay(resources: str | int) -> Effect:
    """As one of a card's choices."""
    return Spending(Price(typed=resources) if isinstance(resources, str) else Price(resources))
