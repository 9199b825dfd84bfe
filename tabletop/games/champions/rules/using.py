"""Using an ability, on a card in play or an event in hand: whether it can be, and how (MC-15, MC-34, MC-35)."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cache
from typing import Any

from tabletop.engine.decision import Refusal
from tabletop.engine.text import player, text
from tabletop.games.champions.printed import IDENTITIES, PRINTED
from tabletop.games.champions.rules import causes, paying, piles, statuses
from tabletop.games.champions.rules.abilities import Ability, AnyUse, Effect, Label, Target, Use
from tabletop.games.champions.rules.causes import Doing
from tabletop.games.champions.rules.prices import Fund, Price
from tabletop.games.champions.rules.questions import pick, pick_cards, priced_move, refuse
from tabletop.games.champions.state import Activation, Battle
from tabletop.games.champions.terms import Move, Status

_STOPPED_BY: dict[Label | None, Status] = {Label.ATTACK: Status.STUNNED, Label.THWART: Status.CONFUSED}


def card_price(state: Battle, seat: int, id: int, bonus_for: str = "") -> Price:
    return _discounted_price(state.cards[id].face, id, state.players[seat].discount, bonus_for)


@cache
def _discounted_price(face: str, id: int, discount: int, bonus_for: str) -> Price:
    return Price(max((PRINTED[face].cost or 0) - discount, 0), "", PRINTED[face].set, id, bonus_for)


def price_of(use: AnyUse, ability: Ability[Any]) -> Price:
    if ability.cost.price_of_target and use.target is not None:
        return price_of_target(use, use.target)
    if use.piece is None:
        return card_price(use.state, use.seat, use.card, ability.bonus_for)
    return Price(0, ability.cost.spend)


def price_of_target(use: AnyUse, id: int) -> Price:
    printed = use.state.printed(id)
    return Price(printed.cost or 0, "", printed.set, use.card)


def is_stopped(use: AnyUse, effect: Effect) -> bool:
    """Whether a status card will replace the effect, which then needs no target (MC-25)."""
    return effect.label in _STOPPED_BY and _STOPPED_BY[effect.label] in use.you.statuses


def target_objection(use: AnyUse, target: Target) -> Refusal | None:
    """Why there is nothing to aim at."""
    first = None
    for id in target.among(use):
        if target.objection is None or (refusal := target.objection(use, id)) is None:
            return None
        first = first or refusal
    return first or refuse("no-target", "MC-15")


def ability_objection(use: AnyUse, ability: Ability[Any], funds: Sequence[Fund] | None = None) -> Refusal | None:
    """`funds` are the player's available ones, from a caller who has them already."""
    effect = use.effect = ability.effect
    if refusal := paying.cost_objection(use, ability.form, ability.cost):
        return refusal
    if ability.when is not None and not ability.when(use):
        return refuse("nothing", "MC-15")
    if ability.forced:
        return None
    if effect.label is Label.DEFENSE and _another_player_defends(use):
        return refuse("defended", "MC-34")
    if effect.target is not None and not is_stopped(use, effect) and (refusal := target_objection(use, effect.target)):
        return refusal
    if use.piece is not None and not ability.cost.spend:
        return None
    return paying.price_objection(funds or paying.available_funds(use.state, use.seat), price_of(use, ability))


def _another_player_defends(use: AnyUse) -> bool:
    attack = _attack_on(use)
    return attack is not None and attack.defended and attack.seat != use.seat


def ability_move(use: AnyUse, ability: Ability[Any], funds: Sequence[Fund] | None = None) -> Move:
    """The option for an ability that can be used. `funds` are as for `ability_objection`."""
    effect, cost, price = ability.effect, ability.cost, price_of(use, ability)
    funds = funds or (paying.available_funds(use.state, use.seat) if price.size else ())
    verb = "play" if use.piece is None else "use"
    option = priced_move(use.state, verb, use.card, effect.does, use.amount, price, funds)
    option.discards_one = cost.discard_up_to == 1 and not price.size
    takes_judgement = (cost.discard_up_to and not option.discards_one) or cost.any_number or cost.price_of_target
    option.is_plain = not (takes_judgement or is_stopped(use, effect))
    if effect.target is not None:
        option.targets = effect.target.legal(use)
    if ability.name is not None:
        option.label = text(f"champions.ability.{ability.name}")
    return option


async def use_ability(use: AnyUse, ability: Ability[Any]) -> None:
    if ability.forced:
        await _take_effect(use, ability)
    else:
        with use.state.because(None):  # Until it is announced, its questions are the player's own.
            await _use_by_choice(use, ability)


async def _take_effect(use: AnyUse, ability: Ability[Any]) -> None:
    """A card's forced ability goes on with that card's play, if it is under way. A keyword is a cause of its own."""
    state, card, cause = use.state, use.printed, use.state.trace.cause
    if ability.name is not None:
        cause = causes.of_keyword(ability.name, use.this)
    elif cause is None or cause.subject != use.card:
        cause = causes.of_card(card.key, use.card, use.seat, Doing.ABILITY)
    with state.because(cause):
        keyword = [cause.name] if ability.name else []
        line = text(f"champions.log.{'keyword' if keyword else 'forced'}", card=card.title, keyword=keyword)
        state.tell(line, use.card)
        await perform(use, ability.effect)


async def _use_by_choice(use: AnyUse, ability: Ability[Any]) -> None:
    """The target, the discards and the payment are chosen first, and can be backed out of."""
    state, seat, cost, name = use.state, use.seat, ability.cost, use.printed.title
    if ability.effect.target is not None and not is_stopped(use, ability.effect):
        use.target = await choose_target(use, ability.effect, ability.effect.target, follows=True)
    discards = await _choose_discards(use, cost.discard_up_to) if cost.discard_up_to else []
    price = price_of(use, ability)
    bought = use.target if cost.price_of_target else None
    paying_for = name if bought is None else state.name(bought)
    payment = await paying.choose_payment(state, seat, paying_for, price, any_number=cost.any_number)

    if use.piece is None:
        begin_playing(state, seat, use.card, use.target)
    else:
        _announce_use(use, ability)
    if bought is not None:  # It leaves the discard pile first, because paying might reshuffle that pile.
        piles.move(state, bought, state.resolving)
    use.paid = paying.pay(state, seat, payment, price)
    use.discarded = len(piles.discard_own(state, seat, discards))
    paying.pay_cost(use, cost)
    if cost.other is not None:
        await cost.other(use)
    await _resolve(use, ability.effect)
    if use.piece is None:
        piles.discard(state, use.card)


def _announce_use(use: AnyUse, ability: Ability[Any]) -> None:
    """A player goes by their hero's name, so an identity's ability is told by its own."""
    card, targets = use.printed, () if use.target is None else (use.target,)
    cause = causes.of_use(card.key, use.card, use.seat, Doing.ABILITY)
    if card.kind in IDENTITIES:
        cause = replace(cause, name=text(f"champions.own.{ability.name}"))
        line = text("champions.log.uses-own", card=card.title, ability=cause.name)
    else:
        line = text("champions.log.uses", player=player(use.seat), card=card.title)
    use.state.announce(cause, line, use.card, *targets)


def begin_playing(state: Battle, seat: int, id: int, target: int | None) -> None:
    state.players[seat].discount = 0
    line, targets = (
        text("champions.log.play", player=player(seat), card=state.name(id)),
        () if target is None else (target,),
    )
    state.announce(causes.of_use(state.face(id), id, seat, Doing.PLAY), line, id, *targets)
    piles.move(state, id, state.resolving)


async def perform(use: AnyUse, effect: Effect) -> None:
    """Resolve an effect in the middle of something else, as far as it is possible (MC-36)."""
    use = Use(use.state, use.card, use.seat, use.event, use.piece, effect, paid=use.paid, discarded=use.discarded)
    if effect.target is not None and not is_stopped(use, effect):
        if use.state.players[use.seat].out or not effect.target.legal(use):
            return
        use.target = await choose_target(use, effect, effect.target)
    await _resolve(use, effect)


async def choose_target(use: AnyUse, effect: Effect, target: Target, *, follows: bool = False) -> int:
    candidates = list(target.among(use))

    def why_not(id: int) -> Refusal | None:
        if id not in candidates:
            return refuse("not-a-target", "MC-15")
        return None if target.objection is None else target.objection(use, id)

    prompt, does = text(f"champions.target.{target.name}", card=use.printed.title), effect.does
    ids = [id for id in candidates if why_not(id) is None]
    return await pick(use.state, use.seat, prompt, ids, "MC-15", does, use.amount, objection=why_not, follows=follows)


async def _choose_discards(use: AnyUse, most: int) -> list[int]:
    prompt, ids = text("champions.ask.discard-cost", card=use.printed.title, n=most), paying.other_cards_in_hand(use)
    return await pick_cards(use.state, use.seat, "discard", prompt, ids, "MC-35", least=1, most=most, follows=True)


async def _resolve(use: AnyUse, effect: Effect) -> None:
    if is_stopped(use, effect):
        statuses.spend_status(use.state, use.you, _STOPPED_BY[effect.label])
        return
    if effect.label is Label.DEFENSE and (attack := _attack_on(use)) and not attack.defended:
        attack.defended, attack.seat, attack.target = True, use.seat, use.you
    assert effect.run is not None
    await effect.run(use)


def _attack_on(use: AnyUse) -> Activation | None:
    """The attack that a (defense) ability defends: one on its player, if there are several."""
    attacks = [attack for attack in use.state.underway.activations if attack.is_attack and not attack.done]
    return next((attack for attack in attacks if attack.seat == use.seat), attacks[-1] if attacks else None)
