"""What an ability costs (AW-10): whether it can be paid, what with, and paying it."""

from dataclasses import dataclass, field

from tabletop.games.awardnt.cards import costs
from tabletop.games.awardnt.rules import figures, lanes, library
from tabletop.games.awardnt.rules.questions import Asker, Source
from tabletop.games.awardnt.state import Match
from tabletop.games.awardnt.terms import SIDES


@dataclass(slots=True)
class Payment:
    discards: list[int] = field(default_factory=list)
    sacrifices: list[int] = field(default_factory=list)


def _spare_cards(state: Match, source: Source) -> list[int]:
    """The cards that may be discarded. A spell that is being played cannot pay for itself."""
    return [id for id in state.players[source.seat].hand if id != source.id or source.ability.when is not None]


def can_pay(state: Match, source: Source, cost: costs.Cost) -> bool:
    match cost:
        case costs.Discard(cards=cards):
            return len(_spare_cards(state, source)) >= cards
        case costs.Mill(cards=cards):
            return len(state.players[source.seat].library) >= cards
        case costs.Sacrifice(type=wanted):
            return bool(figures.creatures(state, SIDES[source.seat], wanted))
    spot = state.find(source.id)
    if spot is None or spot not in SIDES[source.seat]:
        return False
    return not (isinstance(cost, costs.TapItself) and state.piles[spot].tapped)


async def choose_payment(state: Match, source: Source, asker: Asker) -> Payment:
    payment = Payment()
    for cost in source.ability.cost:
        if isinstance(cost, costs.Discard):
            payment.discards = await asker.discards(_spare_cards(state, source), cost.cards)
        elif isinstance(cost, costs.Sacrifice):
            payment.sacrifices = await asker.sacrifices(figures.creatures(state, SIDES[source.seat], cost.type), 1)
    return payment


def pay(state: Match, source: Source, payment: Payment | None) -> None:
    if payment is None:
        return
    spot = state.find(source.id)
    for cost in source.ability.cost:
        if isinstance(cost, costs.Mill):
            library.mill(state, source.seat, cost.cards)
        elif isinstance(cost, costs.TapItself) and spot is not None:
            state.piles[spot].tapped = True
        elif isinstance(cost, costs.SacrificeItself) and spot is not None:
            payment.sacrifices.append(spot)
    library.discard(state, source.seat, payment.discards)
    lanes.sacrifice(state, source.seat, payment.sacrifices)
    lanes.check_toughness(state)
