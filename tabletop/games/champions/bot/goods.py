"""What a card yields, read from its declaration. The bots know a card by this and its figures, never by its name."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from enum import StrEnum, auto
from functools import cache
from typing import NamedTuple

from tabletop.games.champions.cards.vocabulary.declaring import DECLARED, Part
from tabletop.games.champions.cards.vocabulary.flow import Wrapping
from tabletop.games.champions.cards.vocabulary.selectors import THIS
from tabletop.games.champions.printed import PRINTED, Kind, Stat
from tabletop.games.champions.rules import triggers
from tabletop.games.champions.rules.abilities import BEHAVIOURS, FIGURES, FREE, Ability, Cost, Effect
from tabletop.games.champions.rules.effects import Deed
from tabletop.games.champions.rules.grammar import Pick, typical
from tabletop.games.champions.terms import Does


class Good(StrEnum):
    DAMAGE = auto()
    THWART = auto()
    HEALTH = auto()
    CARDS = auto()
    """Cards drawn and resources made, less those that are spent."""
    POWER = auto()
    """A point of ATK or THW for a round."""
    READY = auto()
    STUN = auto()
    CONFUSE = auto()
    TOUGH = auto()
    CANCEL = auto()
    ALLY = auto()
    TROUBLE = auto()
    """An encounter card or a minion."""
    ATTACK = auto()
    """One by an enemy."""
    BENEFIT = auto()


Goods = Mapping[Good, float]

_GOODS = {
    Does.DAMAGE: (Good.DAMAGE, 1),
    Does.DAMAGE_EACH: (Good.DAMAGE, 1),
    Does.THWART: (Good.THWART, 1),
    Does.PREVENT_THREAT: (Good.THWART, 1),
    Does.TAKE_THREAT: (Good.THWART, 0.4),
    Does.PLACE_THREAT: (Good.THWART, -1),
    Does.HEAL: (Good.HEALTH, 1),
    Does.PREVENT_DAMAGE: (Good.HEALTH, 1),
    Does.TAKE_DAMAGE: (Good.HEALTH, -1),
    Does.DRAW: (Good.CARDS, 1),
    Does.DISCARD: (Good.CARDS, -0.6),  # They are the worst of the hand.
    Does.LOSE_CARD: (Good.CARDS, -2),
    Does.BUFF: (Good.POWER, 1),
    Does.READY: (Good.READY, 1),
    Does.EXHAUST: (Good.READY, -1),
    Does.GIVE_STATUS: (Good.STUN, 1),
    Does.TOUGHEN: (Good.TOUGH, 1),
    Does.CANCEL: (Good.CANCEL, 1),
    Does.PUT_INTO_PLAY: (Good.ALLY, 1),
    Does.ENCOUNTER: (Good.TROUBLE, 1),
    Does.BENEFIT: (Good.BENEFIT, 1),
    Does.RESIZE: (Good.BENEFIT, 1),
    Does.RECHARGE: (Good.DAMAGE, 2),
    Does.EXCEED: (Good.DAMAGE, 0.5),
}
_BY_WORD = {
    "confuse": (Good.CONFUSE, 1),
    "toughen": (Good.TOUGH, 1),
    "empower": (Good.DAMAGE, 1),
    "enemy-attack": (Good.ATTACK, 1),
    "enemy-scheme": (Good.THWART, -2.5),
}
"""The words of the vocabulary that say more than their `Does`."""
_EACH_ROUND = {
    Stat.ATTACK: (Good.POWER, 1),
    Stat.THWART: (Good.POWER, 1),
    Stat.DEFENSE: (Good.HEALTH, 0.5),
    Stat.RECOVER: (Good.HEALTH, 0.2),
    Stat.RETALIATE: (Good.DAMAGE, 0.8),
    Stat.HAND_SIZE: (Good.CARDS, 1),
    Stat.ALLY_LIMIT: (Good.POWER, 0.3),
    Stat.RESTRICTED_LIMIT: (Good.POWER, 0.2),
}
_FOR_GOOD = {Stat.HIT_POINTS: Good.HEALTH, Stat.THRESHOLD: Good.THWART}
_HOW_OFTEN = {None: 1.0, Kind.HERO: 0.8, Kind.ALTER_EGO: 0.35}
"""In what share of the rounds an ability can be used, by the form that it needs."""
_ANSWERS_A_ROUND, _NARROW_SHARE = 0.5, 0.6
"""How often an interrupt or a response finds its moment, and a resource that pays only for some cards its use."""
_OWN_MOMENTS = {triggers.PLAYED: 1.1, triggers.PLAYING: 0.9, triggers.ATTACKED: 0.8, triggers.THWARTED: 0.8}
"""The same, for the moments that a player brings about."""
_WITH_A_POWER = 0.6
"""The share that counts of counters which are spent only on a basic attack, as the hero may have to thwart."""
_SPENT_SHARE = 0.55
"""What a card that pays for an ability is worth beside one that is drawn, as it may have had no other use."""


class Source(NamedTuple):
    """One way in which a card in play is of use."""

    goods: Goods
    times: float
    """A round if it is `lasting`, or else in all."""
    lasting: bool
    is_forced: bool = False


class Profile(NamedTuple):
    sources: tuple[Source, ...]
    arrival: Goods
    """What it yields as it enters play."""
    is_fleeting: bool
    """It leaves as the round ends."""
    goods: frozenset[Good]
    """All that it has to do with."""


def good_of(does: Does) -> Good | None:
    return _GOODS[does][0] if does in _GOODS else None


def _steps(effect: Effect, share: float = 1.0) -> Iterator[tuple[Good, float]]:
    """A step that is one of several choices, or has a condition, counts for a share."""
    if not isinstance(effect, Deed):
        whole = sum(part.weight for part in effect.parts)
        share *= abs(effect.weight / whole) if whole else 1
    elif effect.does in _GOODS and not isinstance(effect, Wrapping):
        good, sign = _BY_WORD.get(effect.name) or _GOODS[effect.does]
        several = min(typical(effect.whom.most), 2) if isinstance(effect.whom, Pick) else 1
        yield good, share * sign * several * typical(effect.amount)
    for part in effect.parts:
        yield from _steps(part, share)


def total(steps: Iterable[tuple[Good, float]]) -> dict[Good, float]:
    goods = defaultdict[Good, float](float)
    for good, amount in steps:
        goods[good] += amount
    return {good: amount for good, amount in goods.items() if amount}


def _tolls(cost: Cost) -> Iterator[tuple[Good, float]]:
    """What a cost takes besides cards, and besides exhausting a card that has no basic power."""
    for effect in (*cost.deeds, *cost.feats):
        whom = effect.whom if isinstance(effect, Deed) else None
        if effect.does is not Does.EXHAUST or (isinstance(whom, Pick) and Kind.ALLY in whom.cards.kinds):
            yield from _steps(effect)


def cards_discarded(ability: Ability | None) -> int:
    """The fewest that its cost takes from the hand."""
    return 0 if ability is None or ability.cost.discards is None else round(typical(ability.cost.discards.least))


def cards_spent(cost: Cost) -> int:
    return len(cost.spend) + cost.spend_any + (0 if cost.discards is None else round(typical(cost.discards.least)))


@cache
def goods_of(ability: Ability) -> Goods:
    """Before it is paid for in cards."""
    return total([*_steps(ability.effect), *_tolls(ability.cost)])


@cache
def main_good(ability: Ability) -> Good | None:
    """What its first step yields."""
    return next((good for good, amount in _steps(ability.effect) if amount > 0), None)


@cache
def most_targets(ability: Ability) -> int | None:
    """None if it does not choose them."""
    picks = (step.whom for step in ability.effect.walk() if isinstance(step, Deed) and isinstance(step.whom, Pick))
    return next((max(round(typical(pick.most)), 1) for pick in picks), None)


@cache
def riders(ability: Ability, does: Does) -> Goods:
    """All that it yields but the step that an option describes."""
    steps = list(_steps(ability.effect))
    words = (Good.CONFUSE, Good.TOUGH) if does is Does.GIVE_STATUS else (Good.DAMAGE,) if does is Does.BENEFIT else ()
    main = next((step for step in steps if step[0] in (good_of(does), *words)), None)
    rest = (step for step in steps if step is not main and not (does is Does.BUFF and step[0] is Good.POWER))
    return total([*rest, *_tolls(ability.cost)])


@cache
def answers_of(face: str) -> tuple[Ability, ...]:
    """Its interrupts and responses."""
    abilities = (part.ability for part in parts_of(face) if part.ability is not None)
    return tuple(ability for ability in abilities if ability not in BEHAVIOURS[face].actions)


@cache
def lends(face: str, *, to_attack: bool) -> int:
    """What an upgrade can spend one of its own counters to add to the hero's basic attack, or thwart."""
    answers = answers_to(face, triggers.ATTACKING if to_attack else triggers.THWARTING)
    lending = (one for one in answers if one.effect.name == "empower" and one.cost.counters)
    return round(sum(goods_of(one)[Good.DAMAGE] for one in lending))


@cache
def answers_change(face: str) -> tuple[Ability, ...]:
    """Its responses to a change of form."""
    return (*triggers.CHANGED_FORM.in_play.get(face, ()), *triggers.CHANGED_FORM.in_hand.get(face, ()))


def most_overpaid(face: str) -> int:
    """Each of those resources buys it a hit point."""
    return 0 if (overpayment := BEHAVIOURS[face].overpayment) is None else overpayment.most


def parts_of(face: str) -> Iterable[Part]:
    return DECLARED.get(PRINTED[face].key, ())


def answers_to(face: str, *moments: triggers.Trigger) -> list[Ability]:
    return [ability for moment in moments for ability in moment.in_play.get(face, ())]


def ends_it(ability: Ability) -> bool:
    leaves = (
        isinstance(step, Deed) and step.does is Does.LOSE_CARD and step.whom is THIS for step in ability.effect.walk()
    )
    return ability.cost.discard_this or any(leaves)


@cache
def profile_of(face: str) -> Profile:
    """Of a card of the players' that stays in play."""
    card, behaviour = PRINTED[face], BEHAVIOURS[face]
    greetings = answers_to(face, triggers.ENTERED, triggers.PLAYED) if card.kind is Kind.ALLY else []
    arrivals = [one for one in greetings if not (one.cost.counters or one.cost.exhaust)]
    is_understood = all(one.effect.does is not Does.SITUATIONAL for one in behaviour.actions)
    is_fleeting = any(map(ends_it, answers_to(face, triggers.ROUND_ENDS)))
    sources = list(_constant_sources(face))

    def add(goods: Goods, cost: Cost, how_often: float, *, once: bool, forced: bool = False) -> None:
        goods = total([*goods.items(), (Good.CARDS, -_SPENT_SHARE * cards_spent(cost))])
        if once or (cost.counters and (card.uses or card.counters)):
            share = _WITH_A_POWER if lends(face, to_attack=True) else 1
            sources.append(Source(goods, 1 if once else share * (card.uses or card.counters), False, forced))
        else:
            sources.append(Source(goods, how_often / max(cost.counters, 1), True, forced))

    for ability in (*behaviour.actions * is_understood, *answers_of(face)):
        if ability not in arrivals:
            moments = (often for moment, often in _OWN_MOMENTS.items() if ability in answers_to(face, moment))
            chances = 1 if ability in behaviour.actions else max(moments, default=_ANSWERS_A_ROUND)
            how_often = _HOW_OFTEN[ability.form] * chances
            once = ends_it(ability) or ability in answers_to(face, triggers.WHEN_DEFEATED)
            add(goods_of(ability), ability.cost, how_often, once=once, forced=ability.forced)
    if behaviour.special is not None:
        add(total(_steps(behaviour.special)), FREE, _ANSWERS_A_ROUND, once=False)
    if (income := behaviour.resource_ability) is not None:
        how_often = _HOW_OFTEN[income.form] * (1 if income.only_for is None else _NARROW_SHARE)
        add({Good.CARDS: 1}, income.cost, how_often, once=income.cost.discard_this)
    arrival = total(step for ability in arrivals for step in goods_of(ability).items())
    goods = frozenset(good for one in (arrival, *(source.goods for source in sources)) for good in one if one[good] > 0)
    return Profile(tuple(sources), arrival, is_fleeting, goods)


def _constant_sources(face: str) -> Iterator[Source]:
    """A character uses only one of its ATK and THW at a time, so a card that raises both counts for the greater."""
    power = 0.0
    for stat, table in FIGURES.items():
        for constant in table.get(face, ()):
            amount = constant.amount if isinstance(constant.amount, int) else typical(constant.amount) / 2
            if stat in _FOR_GOOD:
                yield Source({_FOR_GOOD[stat]: amount}, 1, False)
            elif stat in (Stat.ATTACK, Stat.THWART):
                power = max(power, amount)
            elif stat in _EACH_ROUND:
                good, share = _EACH_ROUND[stat]
                yield Source({good: amount * share}, 1, True)
    if power:
        is_spent_by_use = any(ability.forced and ends_it(ability) for ability in answers_of(face))
        yield Source({Good.POWER: power}, 1, not is_spent_by_use)
