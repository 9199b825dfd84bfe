"""Prices, what can pay them, and the payment that is suggested (MC-12)."""

from collections.abc import Callable, Collection, Container, Iterable, Sequence
from dataclasses import dataclass, field
from itertools import combinations
from math import inf
from operator import attrgetter

from tabletop.engine.text import Text, text
from tabletop.games.champions.printed import WILD, Printed, resource_words
from tabletop.games.champions.terms import Move

PAY = "pay"
REBATE = "-"
"""Among the icons of a payment, 1 off the cost of a card that is played from the hand. It is no resource."""
# What the suggested payment counts as a loss, on the scale of the cards' worth.
FREE_ABILITY, ABILITY_WITH_COUNTER, WANTED_ABILITY = -1.0, 0.5, 5.0
_WASTED_ICON, _BONUS_EARNED = 0.4, -2.0
_VALUE = attrgetter("value")


@dataclass(slots=True)
class Price:
    """A number of resources of any type, and the icons in `typed`."""

    any: int = 0
    typed: str = ""
    card: Printed | None = None
    """The card that is paid for, or whose ability is."""
    played: int | None = None
    """The card being played, or exhausted as a part of the cost, which cannot pay for itself."""
    is_for_ability: bool = False
    different: bool = False
    """No two may be of one type."""
    kicker: str = ""
    """A resource that makes the card do more."""
    kicker_alone: bool = False
    to_play: int = 0
    """How much of it is the cost of the card being played."""
    size: int = field(init=False)

    def __post_init__(self) -> None:
        self.size = self.any + len(self.typed)

    def owed(self, icons: str) -> "Price":
        """What is left once `icons` are spent."""
        missing = self.typed and self._missing(icons)
        return Price(self.shortfall(icons) - len(missing), missing, different=self.different)

    def shortfall(self, icons: str) -> int:
        short = self.size - (len(set(icons) - {WILD}) + icons.count(WILD) if self.different else len(icons))
        missing = len(self._missing(icons)) if self.typed else 0
        return short if short > missing else missing

    def _missing(self, icons: str) -> str:
        missing = self.typed
        for icon in icons:
            if icon in missing:
                missing = missing.replace(icon, "", 1)
        return missing[icons.count(WILD) :]

    def x_paid(self, icons: str) -> int:
        """For a cost of X: the icons of its type that are left once the rest is paid (MC-134)."""
        return max(min(icons.count(self.typed) + icons.count(WILD), len(icons) - self.any), 0)

    def earns_bonus(self, icons: str) -> bool:
        matching = icons.count(self.kicker) + icons.count(WILD) if self.kicker else 0
        return matching >= (self.size if self.kicker_alone else 1)

    @property
    def words(self) -> list[Text]:
        message = "champions.resource.different" if self.different else "champions.resource.any"
        return resource_words(self.typed) + ([text(message, n=self.any)] if self.any else [])


@dataclass(slots=True, eq=False)
class Fund:
    """A card in hand, or a Resource ability that can be used."""

    id: int
    icons: str
    value: float
    doubles_for: Callable[[Printed], bool] | None = None
    own_price: Price | None = None
    """For a card that can be played, what it costs."""
    only_for: Callable[[Printed], bool] | None = None
    has_a_toll: bool = False
    """Its cost does the player some harm, so it is never spent unasked."""
    rebate_on: Container[int] | None = None
    """If its icons are rebates, the cards whose cost they come off."""

    def gives(self, price: Price) -> str:
        if self.id == price.played:
            return ""
        if self.only_for is not None:
            if price.card is None or not self.only_for(price.card):
                return ""
            if self.rebate_on is not None:
                return self.icons[: price.to_play] if price.played in self.rebate_on else ""
        return self.icons * 2 if self.doubles_for is not None and self.is_doubled(price) else self.icons

    def may_give_two(self) -> bool:
        return len(self.icons) > 1 or self.doubles_for is not None

    def is_doubled(self, price: Price) -> bool:
        card = None if price.is_for_ability else price.card
        return self.doubles_for is not None and card is not None and self.doubles_for(card)

    def most_towards(self, other: "Fund") -> int:
        """How much of the price of `other` it could pay."""
        return 0 if other.own_price is None else min(len(self.gives(other.own_price)), other.own_price.any)


def icons_of(funds: Iterable[Fund], price: Price) -> str:
    icons = ""
    for fund in funds:
        icons += fund.gives(price)
    return icons


@dataclass(slots=True)
class Bill:
    """A price, with the funds that can go towards it and the icons of those that the player has ticked."""

    price: Price
    funds: Sequence[Fund]
    ticked: str = ""
    _usable: dict[Fund, str] | None = field(default=None, compare=False, repr=False)
    _payments: tuple[list[Fund], list[Fund]] | None = field(default=None, compare=False, repr=False)

    @property
    def usable(self) -> dict[Fund, str]:
        """Each with the icons that it gives."""
        if self._usable is None:
            price, self._usable = self.price, {}
            for fund in self.funds:
                if (gives := fund.gives(price)) and (price.any or not set(gives).isdisjoint(price.typed + WILD)):
                    self._usable[fund] = gives
        return self._usable

    def after_ticking(self, fund: Fund) -> "Bill":
        left, usable = list(self.funds), self.usable.copy()
        left.remove(fund)
        return Bill(self.price, left, self.ticked + usable.pop(fund), usable)

    def is_met_by(self, funds: Iterable[Fund]) -> bool:
        return not self.price.shortfall(self.ticked + icons_of(funds, self.price))

    def _is_just_met_by(self, funds: Collection[Fund]) -> bool:
        return self.is_met_by(funds) and not any(map(self.is_met_by, combinations(funds, len(funds) - 1)))

    @property
    def has_one_answer(self) -> bool:
        """It takes everything that can pay."""
        usable = self.usable
        takes_all = 0 < len(usable) <= self.price.size and self._is_just_met_by(usable)
        return takes_all and not any(fund.has_a_toll for fund in usable)

    @property
    def cheapest(self) -> list[Fund]:
        """The funds that the player will miss least, each taken by itself, and nothing needless."""
        return self.payments[0]

    @property
    def suggested(self) -> list[Fund]:
        """What to add to what is ticked."""
        return self.payments[1]

    @property
    def suggested_id(self) -> str:
        """Of the option that confirms the suggestion. Saves hold choices by id, so `pay` always adds the cheapest."""
        return PAY if self.suggested is self.cheapest else f"{PAY}:sparing"

    @property
    def payments(self) -> tuple[list[Fund], list[Fund]]:
        """The cheapest and the suggested one."""
        if self._payments is None:
            cheapest = self._find_cheapest()
            suggested = self._purely(cheapest) if self.price.kicker_alone and REBATE not in self.ticked else None
            if suggested is None:
                suggested = self._without_waste(cheapest) if any(map(Fund.may_give_two, cheapest)) else cheapest
            self._payments = cheapest, suggested
        return self._payments

    def _find_cheapest(self) -> list[Fund]:
        """Each time, the fund that loses least for each icon that it pays."""
        price, left, chosen, icons = self.price, self.usable.copy(), [], self.ticked
        while owed := price.shortfall(icons):
            best, least = next(iter(left)), inf
            for fund, gives in left.items():
                if useful := owed - price.shortfall(icons + gives):
                    loss = fund.value + _WASTED_ICON * (len(gives) - useful)
                    if price.kicker and price.earns_bonus(gives) and not price.earns_bonus(icons):
                        loss += _BONUS_EARNED
                    if loss / useful < least:
                        best, least = fund, loss / useful
            chosen.append(best)
            icons += left.pop(best)
        return self._without_needless(chosen) if len(chosen) > 1 and len(icons) > price.size else chosen

    def _without_needless(self, chosen: list[Fund]) -> list[Fund]:
        for fund in sorted(chosen, key=_VALUE, reverse=True):
            if self.is_met_by(other for other in chosen if other is not fund):
                chosen.remove(fund)
        return chosen

    def _purely(self, cheapest: list[Fund]) -> list[Fund] | None:
        """A payment that is all of the kicker's resource, if the cheapest is not and there is one."""
        price = self.price
        if price.earns_bonus(self.ticked + icons_of(cheapest, price)):
            return None
        pure = Bill(Price(0, price.kicker * price.size, price.card, price.played), self.funds, self.ticked)
        return pure.suggested if pure.is_met_by(pure.usable) else None

    def _without_waste(self, chosen: list[Fund]) -> list[Fund]:
        """A card that would give two towards another in the hand is not spent as one, if lesser cards can pay.

        That is a double resource of which half would be lost, or an aspect's Power outside its aspect.
        """
        price, owed = self.price, self.price.shortfall(self.ticked)
        overpays = len(icons_of(chosen, price)) > owed
        wasted = [fund for fund in chosen if overpays or (fund.doubles_for and not fund.is_doubled(price))]
        if not wasted:
            return chosen
        kept = [fund for fund in self.funds if fund.id != price.played and fund not in chosen]
        if not (served := [card for card in kept if any(fund.most_towards(card) > 1 for fund in wasted)]):
            return chosen
        wanted = max(served, key=_VALUE)
        lesser = [fund for fund in self.usable if fund in chosen or (fund is not wanted and fund.value <= wanted.value)]

        def drawbacks(payment: Sequence[Fund]) -> tuple[bool, int, float]:
            misses_bonus = not price.earns_bonus(self.ticked + icons_of(payment, price))
            could_give = sum(max(len(fund.gives(price)), fund.most_towards(wanted)) for fund in payment)
            return misses_bonus, could_give, sum(fund.value for fund in payment)

        payments = (payment for size in range(1, owed + 1) for payment in combinations(lesser, size))
        least_waste = drawbacks(chosen)[:2]
        better = [
            payment for payment in payments if self._is_just_met_by(payment) and drawbacks(payment)[:2] < least_waste
        ]
        return list(min(better, key=drawbacks)) if better else chosen


@dataclass(slots=True)
class PricedMove(Move):
    """An option that leads to a payment."""

    price: Price | None = None
    funds: Sequence[Fund] = ()
    discards_one: bool = False
    """A card of the hand is chosen for its cost."""
    has_x: bool = False
    """Its amount is only the least, until the payment is chosen."""
    is_plain: bool = True
    """Nothing else is asked before it is played, but for which of its targets it is aimed at."""

    @property
    def bill(self) -> Bill | None:
        """None if there is nothing to pay."""
        return Bill(self.price, self.funds) if self.price is not None and self.price.size else None
