"""Paying with cards and Resource abilities, and the payment that is suggested (MC-12)."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cache
from math import inf

from tabletop.engine.assets import read_asset
from tabletop.engine.decision import Decision, Option, Refusal, Role, about_cards, series
from tabletop.engine.text import Text, player, text
from tabletop.games.champions.printed import PRINTED, WILD, Kind, Printed, resource_words
from tabletop.games.champions.rules import piles
from tabletop.games.champions.rules.abilities import BEHAVIOURS, FREE, AnyUse, Cost, Use
from tabletop.games.champions.rules.questions import PHRASES, pick_option, refuse
from tabletop.games.champions.state import Battle
from tabletop.games.champions.terms import Does, Move

_CARD_VALUES = read_asset("champions", "card-values.toml")
# What the suggested payment counts as a loss, on the scale of the cards' values.
_FREE_ABILITY, _ABILITY_WITH_COUNTER, _WASTED_ICON, _BONUS_EARNED = -1.0, 0.5, 0.4, -2.0


def card_value(card: Printed) -> float:
    """How much a player would miss it."""
    value: float = _CARD_VALUES["cards"].get(card.key, _CARD_VALUES["kinds"].get(card.kind, 0))
    return value


@dataclass(slots=True)
class Price:
    """Either a number of resources of any type, or the icons in `typed`."""

    any: int = 0
    typed: str = ""
    aspect: str | None = None
    """The set of the card that is paid for."""
    played: int | None = None
    """The card being played, which cannot pay for itself."""
    bonus_for: str = ""

    @property
    def size(self) -> int:
        return self.any + len(self.typed)

    def owed(self, icons: str) -> "Price":
        """What is left once `icons` are spent."""
        return Price(typed=self._missing(icons)) if self.typed else Price(self.shortfall(icons))

    def shortfall(self, icons: str) -> int:
        return len(self._missing(icons)) if self.typed else max(self.any - len(icons), 0)

    def _missing(self, icons: str) -> str:
        missing = self.typed
        for icon in icons:
            missing = missing.replace(icon, "", 1)
        return missing[icons.count(WILD) :]

    @property
    def words(self) -> list[Text]:
        return [text("champions.resource.any", n=self.any)] if self.any else resource_words(self.typed)


@dataclass(slots=True, frozen=True)
class Fund:
    """A card in hand, or a Resource ability that can be used."""

    id: int
    icons: str
    value: float
    doubles_for: str | None = None

    def gives(self, price: Price) -> str:
        if self.id == price.played:
            return ""
        return self.icons * 2 if self.doubles_for is not None and self.doubles_for == price.aspect else self.icons


def available_funds(state: Battle, seat: int) -> list[Fund]:
    funds = [_card_fund(id, state.cards[id].face) for id in state.players[seat].hand]
    for piece in state.pieces.values():
        if piece.seat == seat and (ability := BEHAVIOURS[piece.face].resource_ability) is not None:
            usable = cost_objection(Use(state, piece.id, seat, None, piece), ability.form, ability.cost) is None
            if usable and (icons := ability.icons(state, seat)):
                funds.append(Fund(piece.id, icons, _ABILITY_WITH_COUNTER if ability.cost.counter else _FREE_ABILITY))
    return funds


@cache
def _card_fund(id: int, face: str) -> Fund:
    card = PRINTED[face]
    return Fund(id, card.resources, card_value(card), card.set if BEHAVIOURS[face].doubles_for_aspect else None)


def _icons(funds: Iterable[Fund], price: Price) -> str:
    return "".join([fund.gives(price) for fund in funds])


def price_objection(funds: Sequence[Fund], price: Price) -> Refusal | None:
    plenty = not price.typed and len(funds) > price.any  # Each gives an icon, but for the card being played.
    return None if plenty or not price.shortfall(_icons(funds, price)) else _too_dear(price.any, price.typed)


@cache
def _too_dear(any: int, typed: str) -> Refusal:
    return PHRASES.refusal("price", "MC-12", owed=Price(any, typed).words)


def _suggest(left: list[Fund], price: Price, ticked: str) -> list[Fund]:
    """What to add to the icons already `ticked`: whatever the player will miss least, and nothing needless."""
    chosen, icons = list[Fund](), ticked

    def earns_bonus(icons: str) -> bool:
        return bool(price.bonus_for) and (price.bonus_for in icons or WILD in icons)

    def loss_per_icon(fund: Fund) -> float:
        gives = fund.gives(price)
        if not (useful := owed - price.shortfall(icons + gives)):
            return inf
        bonus = _BONUS_EARNED if earns_bonus(gives) and not earns_bonus(icons) else 0
        return (fund.value + _WASTED_ICON * (len(gives) - useful) + bonus) / useful

    while owed := price.shortfall(icons):
        left.remove(best := min(left, key=loss_per_icon))
        chosen.append(best)
        icons += best.gives(price)
    if len(icons) > price.size:
        for fund in sorted(chosen, key=lambda fund: -fund.value):
            if not price.shortfall(ticked + _icons([other for other in chosen if other is not fund], price)):
                chosen.remove(fund)
    return chosen


async def choose_payment(
    state: Battle, seat: int, card: Text, price: Price, *, any_number: bool = False, follows: bool = True
) -> list[Fund]:
    """The player ticks what they like. Confirming adds the suggestion for whatever is still owed."""
    if not price.size:
        return []
    funds, wanted = {fund.id: fund for fund in available_funds(state, seat)}, {*price.typed, WILD}

    def objection(id: int) -> Refusal | None:
        if id == price.played:
            return refuse("itself", "MC-12")
        if id in funds and (price.any or wanted & set(funds[id].icons)):
            return None
        return refuse("wrong-type" if id in state.players[seat].hand else "no-fund", "MC-12")

    offered = {id: pick_option("spend", state.face(id), id) for id in funds if objection(id) is None}
    suggested: list[Fund] = []

    def ask(picks: list[Option]) -> Decision:
        picked = [pick.card for pick in picks]
        options = [option for id, option in offered.items() if id not in picked]
        icons = _icons((funds[id] for id in picked), price)
        suggested[:] = _suggest([funds[id] for id in offered if id not in picked], price, icons)
        label = text("champions.do.pay-suggested" if suggested else "champions.do.pay")
        options.append(Move("pay", label, role=Role.DONE, does=Does.PAY, targets=[fund.id for fund in suggested]))
        if any_number:
            prompt = text("champions.ask.pay-any", card=card, n=sum(icon in wanted for icon in icons))
        elif suggested:
            prompt = text("champions.ask.pay", card=card, owed=price.owed(icons).words)
        else:
            prompt = text("champions.ask.overpaid" if len(icons) > price.size else "champions.ask.paid", card=card)
        return Decision(seat, "pay", prompt, options, "MC-12", about_cards(objection), follows=follows)

    return [funds[pick.card] for pick in await series(ask)] + suggested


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
    return _icons(payment, price)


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
