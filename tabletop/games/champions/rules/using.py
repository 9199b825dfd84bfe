"""Using an ability, on a card in play or an event in hand: whether it can be, and how (MC-15, MC-34, MC-35)."""

from collections.abc import Sequence
from functools import cache, lru_cache
from typing import Any

from tabletop.engine.decision import Refusal
from tabletop.engine.text import Text, player, text
from tabletop.games.champions.printed import PRINTED
from tabletop.games.champions.rules.abilities import Ability, AnyUse, Effect, Label, Target, Use
from tabletop.games.champions.rules.paying import (
    Fund,
    Price,
    can_pay,
    choose_payment,
    cost_objection,
    funds,
    pay,
    pay_cost,
)
from tabletop.games.champions.rules.piles import discard, discard_own, move
from tabletop.games.champions.rules.questions import card_move, no, pick, pick_several
from tabletop.games.champions.rules.statuses import spend_status
from tabletop.games.champions.state import Activation, Battle
from tabletop.games.champions.terms import Move, Status

_STOPPED_BY = {Label.ATTACK: Status.STUNNED, Label.THWART: Status.CONFUSED}
_DEFENSE = Label.DEFENSE


def card_price(state: Battle, seat: int, id: int, prefers: str = "") -> Price:
    return _card_price(state.cards[id].face, id, state.players[seat].discount, prefers)


@lru_cache(maxsize=8192)
def _card_price(face: str, id: int, discount: int, prefers: str) -> Price:
    printed = PRINTED[face]
    return Price(max((printed.cost or 0) - discount, 0), "", printed.set, id, prefers)


def price_of(use: AnyUse, ability: Ability[Any]) -> Price:
    if ability.cost.price_of_target and use.target is not None:
        return price_of_target(use, use.target)
    if use.piece is None:
        return card_price(use.state, use.seat, use.card, ability.prefers)
    return Price(0, ability.cost.spend)


def price_of_target(use: AnyUse, id: int) -> Price:
    printed = use.state.printed(id)
    return Price(printed.cost or 0, "", printed.set, use.card)


def price_objection(purse: Sequence[Fund], price: Price) -> Refusal | None:
    return None if can_pay(purse, price) else _too_dear(price.any, price.typed)


@cache
def _too_dear(any: int, typed: str) -> Refusal:
    return Refusal(text("champions.why.price", owed=Price(any, typed).words), "MC-12")


def is_stopped(use: AnyUse, effect: Effect) -> bool:
    """A status card will replace it, so it needs no target (MC-25)."""
    return effect.label in _STOPPED_BY and _STOPPED_BY[effect.label] in use.you.statuses


def target_objection(use: AnyUse, target: Target) -> Refusal | None:
    """Why there is nothing to aim at."""
    first = None
    for id in target.among(use):
        if target.objection is None or (refusal := target.objection(use, id)) is None:
            return None
        first = first or refusal
    return first or no("no-target", "MC-15")


def objection(use: AnyUse, ability: Ability[Any], purse: Sequence[Fund] | None = None) -> Refusal | None:
    effect = use.effect = ability.effect
    if (refusal := cost_objection(use, ability.form, ability.cost)) is not None:
        return refusal
    if ability.when is not None and not ability.when(use):
        return no("nothing", "MC-15")
    if effect.label is _DEFENSE and (attack := _attack_on(use)) and attack.defended and attack.seat != use.seat:
        return no("defended", "MC-34")
    aims = effect.target is not None and not ability.forced and not is_stopped(use, effect)
    if aims and effect.target is not None and (refusal := target_objection(use, effect.target)) is not None:
        return refusal
    if use.piece is not None and not ability.cost.spend:
        return None
    return price_objection(funds(use.state, use.seat) if purse is None else purse, price_of(use, ability))


def ability_move(use: AnyUse, ability: Ability[Any]) -> Move:
    """The option for an ability that can be used."""
    effect = ability.effect
    option = card_move(use.state, "play" if use.piece is None else "use", use.card, effect.does, use.amount)
    option.cost = price_of(use, ability).size
    if effect.target is not None:
        option.targets = effect.target.legal(use)
    if ability.name is not None:
        option.label = text(f"champions.ability.{ability.name}")
    return option


async def use_ability(use: AnyUse, ability: Ability[Any]) -> None:
    """The target, the discards and the payment are chosen first, and can be backed out of."""
    state, seat, cost, name = use.state, use.seat, ability.cost, use.printed.title
    if ability.forced:
        keyword = [text(f"champions.ability.{ability.name}")] if ability.name else []
        state.tell(text(f"champions.log.{'keyword' if keyword else 'forced'}", card=name, keyword=keyword), use.card)
        await perform(use, ability.effect)
        return

    if ability.effect.target is not None and not is_stopped(use, ability.effect):
        use.target = await choose_target(use, ability.effect, ability.effect.target, follows=True)
    dropped = await _choose_discards(use, name, cost.cards) if cost.cards else []
    price = price_of(use, ability)
    paying_for = state.name(use.target) if cost.price_of_target and use.target is not None else name
    payment = await choose_payment(state, seat, paying_for, price, any_number=cost.any_number)

    if use.piece is None:
        begin_playing(state, seat, use.card)
    else:
        state.tell(text("champions.log.use", player=player(seat), card=name), use.card)
    if cost.price_of_target and use.target is not None:  # Out of the pile, which the payment might reshuffle.
        move(state, use.target, state.resolving)
    use.paid = pay(state, seat, payment, price)
    use.discarded = len(discard_own(state, seat, dropped))
    pay_cost(use, cost)
    if cost.other is not None:
        await cost.other(use)
    await _resolve(use, ability.effect)
    if use.piece is None:
        discard(state, use.card)


def begin_playing(state: Battle, seat: int, id: int) -> None:
    state.players[seat].discount = 0
    state.tell(text("champions.log.play", player=player(seat), card=state.name(id)), id)
    move(state, id, state.resolving)


async def perform(use: AnyUse, effect: Effect) -> None:
    """An effect in the middle of something else, as far as it is possible (MC-36)."""
    use = Use(use.state, use.card, use.seat, use.event, use.piece, effect, None, use.paid, use.discarded)
    if effect.target is not None and not is_stopped(use, effect):
        if use.state.players[use.seat].out or not effect.target.legal(use):
            return
        use.target = await choose_target(use, effect, effect.target)
    await _resolve(use, effect)


async def choose_target(use: AnyUse, effect: Effect, target: Target, *, follows: bool = False) -> int:
    def refusal(id: int) -> Refusal | None:
        if id not in target.among(use) or target.objection is None:
            return no("not-a-target", "MC-15")
        return target.objection(use, id)

    prompt, legal = text(f"champions.target.{target.name}", card=use.printed.title), target.legal(use)
    return await pick(
        use.state, use.seat, prompt, legal, "MC-15", effect.does, use.amount, objection=refusal, follows=follows
    )


async def _choose_discards(use: AnyUse, name: Text, most: int) -> list[int]:
    hand = [id for id in use.state.players[use.seat].hand if id != use.card]

    def left(picked: list[int]) -> list[int]:
        return [id for id in hand if id not in picked] if len(picked) < most else []

    prompt = text("champions.ask.discard-cost", card=name, n=most)
    return await pick_several(use.state, use.seat, "discard", prompt, left, "MC-35", least=1, follows=True)


async def _resolve(use: AnyUse, effect: Effect) -> None:
    state = use.state
    if effect.label in _STOPPED_BY and spend_status(state, use.you, _STOPPED_BY[effect.label]):
        return
    if effect.label is _DEFENSE and (attack := _attack_on(use)) and not attack.defended:
        attack.defended, attack.seat, attack.target = True, use.seat, use.you
    assert effect.run is not None
    await effect.run(use)


def _attack_on(use: AnyUse) -> Activation | None:
    """The attack that a (defense) ability defends: one on its player, if there are several."""
    attacks = [attack for attack in use.state.moment.activations if attack.attack and not attack.done]
    return next((attack for attack in attacks if attack.seat == use.seat), attacks[-1] if attacks else None)
