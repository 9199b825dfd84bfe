"""What is settled before an ability resolves: its target and its cost (AW-9, AW-10)."""

from dataclasses import dataclass, field

from tabletop.engine.decision import Refusal
from tabletop.engine.events import Subject
from tabletop.engine.text import text
from tabletop.games.awardnt.cards import openings
from tabletop.games.awardnt.cards.constants import Unnoticed
from tabletop.games.awardnt.cards.nouns import Buried, CreatureTarget, Target
from tabletop.games.awardnt.cards.printed import about
from tabletop.games.awardnt.rules.figures import creatures, is_a, of_type, power
from tabletop.games.awardnt.rules.lanes import destroy, settle
from tabletop.games.awardnt.rules.library import discard, mill
from tabletop.games.awardnt.rules.questions import (
    Asker,
    Question,
    Source,
    card_option,
    chosen_spot,
    creature_option,
    refuse,
)
from tabletop.games.awardnt.state import Match
from tabletop.games.awardnt.terms import ANY, CREATURE, LANE_SUBJECTS, SIDES, seat_at, spot_of


@dataclass(slots=True)
class Payment:
    discards: list[int] = field(default_factory=list)
    sacrifices: list[int] = field(default_factory=list)


def targets(state: Match, source: Source, *, one_will_do: bool = False) -> list[int]:
    """Spots or, for a target in the graveyard, cards."""
    target, seat = source.ability.target, source.seat
    if isinstance(target, Buried):
        buried = of_type(state, reversed(state.players[seat].graveyard), target.type)
        return of_type(state, buried, CREATURE) if source.ability.revives else buried
    assert isinstance(target, CreatureTarget)
    piles, facts, most, wanted, found = state.piles, state.facts, target.max_power, target.type, []
    for spot in target.among.spots(seat, source.spot):
        cards = piles[spot].cards
        if not cards or (Unnoticed in facts[cards[-1]].traits and seat_at(spot) != seat):
            continue
        if (wanted == ANY or is_a(state, spot, wanted)) and (most is None or power(state, spot) <= most):
            found.append(spot)
            if one_will_do:
                break
    return found


def _spare_cards(state: Match, source: Source) -> list[int]:
    """A spell cannot be discarded to pay for itself."""
    return [id for id in state.players[source.seat].hand if id != source.id or source.ability.when is not None]


def _can_pay(state: Match, source: Source, cost: openings.Cost) -> bool:
    match cost:
        case openings.DiscardCost(cards=cards):
            return len(_spare_cards(state, source)) >= cards
        case openings.MillCost(cards=cards):
            return len(state.players[source.seat].library) >= cards
        case openings.SacrificeCost(type=wanted):
            return bool(creatures(state, SIDES[source.seat], wanted))
    spot = state.find(source.id)
    if spot is None or seat_at(spot) != source.seat:
        return False
    return not (isinstance(cost, openings.TapItself) and state.piles[spot].tapped)


def can_use(state: Match, source: Source) -> bool:
    for cost in source.ability.cost:
        if not _can_pay(state, source, cost):
            return False
    return source.ability.target is None or bool(targets(state, source, one_will_do=True))


def cannot_use(state: Match, source: Source) -> Refusal | None:
    if can_use(state, source):
        return None
    for cost in source.ability.cost:
        if not _can_pay(state, source, cost):
            return refuse("cannot-pay", "AW-10", card=source.card.name, cost=cost.text())
    assert source.ability.target is not None
    return refuse("no-target", "AW-9", card=source.card.name, target=source.ability.target.noun)


async def declare(state: Match, source: Source, *, begun: bool = False, secret: bool = False) -> Payment | None:
    """Choose the target, and what is to pay the cost if there is one."""
    asker = Asker(state, source.seat, source.card, begun=begun, secret=secret)
    if source.ability.target is not None:
        await _aim(state, source, source.ability.target, asker)
    return await _choose_payment(state, source, asker) if source.ability.cost else None


async def _aim(state: Match, source: Source, target: Target, asker: Asker) -> None:
    """A triggered ability with only one target takes it unasked."""

    def objection(subject: Subject) -> Refusal:
        spot = spot_of(subject)
        if spot in creatures(state, SIDES[1 - source.seat]) and Unnoticed in state.top(spot).traits:
            return refuse("unnoticed", "AW-3", card=state.top(spot).name)
        return refuse("wrong-target", "AW-9", target=target.noun)

    buried = isinstance(target, Buried)
    options = [(card_option if buried else creature_option)(state, "target", one) for one in targets(state, source)]
    chosen = options[0]
    if options[1:] or source.ability.when is None:
        prompt = text("awardnt.ask.target", card=source.card.name, target=target.noun)
        question = Question(source.seat, "target", prompt, options, "AW-9", objection)
        question.ability, question.spot = source.ability, source.spot
        chosen = await asker.put(question)
    source.target = [chosen.card] if buried else state.piles[chosen_spot(chosen)].cards.copy()


async def _choose_payment(state: Match, source: Source, asker: Asker) -> Payment:
    payment = Payment()
    for cost in source.ability.cost:
        if isinstance(cost, openings.DiscardCost):
            payment.discards = await asker.discards(_spare_cards(state, source), cost.cards)
        elif isinstance(cost, openings.SacrificeCost):
            payment.sacrifices = await asker.sacrifices(creatures(state, SIDES[source.seat], cost.type), 1)
    return payment


def pay(state: Match, source: Source, payment: Payment | None) -> None:
    if payment is None:
        return
    spot = state.find(source.id)
    for cost in source.ability.cost:
        if isinstance(cost, openings.MillCost):
            mill(state, source.seat, cost.cards)
        elif isinstance(cost, openings.TapItself) and spot is not None:
            state.piles[spot].tapped = True
        elif isinstance(cost, openings.SacrificeItself) and spot is not None:
            payment.sacrifices.append(spot)
    discard(state, source.seat, payment.discards)
    sacrifice(state, source.seat, payment.sacrifices)
    settle(state)


def sacrifice(state: Match, seat: int, spots: list[int]) -> None:
    for spot in spots:
        told = about(state.top(spot), "log.sacrifices", seat)
        state.tell(told, LANE_SUBJECTS[spot])
    destroy(state, spots)
