"""What the bots can tell from a declaration besides its goods: how an encounter card harms, and how a card is used."""

from functools import cache

from tabletop.games.champions.bot.goods import (
    Good,
    Goods,
    answers_change,
    answers_of,
    answers_to,
    ends_it,
    goods_of,
    main_good,
    parts_of,
    total,
)
from tabletop.games.champions.cards.vocabulary.combat import Overkill
from tabletop.games.champions.cards.vocabulary.declaring import Giving
from tabletop.games.champions.cards.vocabulary.selectors import THIS
from tabletop.games.champions.printed import DRONE, IDENTITIES, PRINTED, Kind, Stat
from tabletop.games.champions.rules import triggers
from tabletop.games.champions.rules.abilities import BEHAVIOURS, FIGURES, Ability
from tabletop.games.champions.terms import Does

_MOST_MENACE = 6.0


@cache
def menace_of(face: str) -> float:
    """How much harm the text of an encounter card in play does, in about points of damage a round."""
    abilities = sum(
        abs(one.effect.weight) for one in answers_of(face) if one not in answers_to(face, triggers.WHEN_DEFEATED)
    )
    constants = sum(max(abs(part.weight) / 2, 1) for part in parts_of(face) if part.constants)
    return min(abilities + constants, _MOST_MENACE)


@cache
def sting_of(face: str) -> float:
    """What an enemy's own text adds to each of its attacks, in about points of damage."""
    return sum(abs(one.effect.weight) for one in answers_to(face, triggers.ATTACKING, triggers.ATTACKED))


@cache
def stops_attack(face: str) -> bool:
    """Whether an attachment keeps its host from attacking."""
    return any(Good.CANCEL in goods_of(one) for one in answers_to(face, triggers.WOULD_ATTACK))


@cache
def dooms_its_card(ability: Ability) -> bool:
    """Whether it gives its own card an ability that will discard it."""
    gifts = (step.gift for step in ability.effect.walk() if isinstance(step, Giving) and step.whom is THIS)
    return any(part.ability is not None and ends_it(part.ability) for gift in gifts for part in gift.parts)


@cache
def readies_gear(face: str) -> bool:
    """Whether a hero can exhaust to ready some other card, and so should keep its basic power for last."""
    return any(one.cost.exhaust and one.effect.does is Does.READY for one in BEHAVIOURS[face].actions)


@cache
def grows_with_upgrades(face: str) -> bool:
    """Whether an identity's hand size is counted from its cards in play."""
    constants = FIGURES[Stat.HAND_SIZE].get(PRINTED[face].key, ())
    return any(not isinstance(one.amount, int) and one.is_own for one in constants)


@cache
def turns_damage_to_threat(face: str) -> bool:
    """Of an attachment on an enemy."""
    return any(goods_of(one).get(Good.THWART, 0) < 0 for one in answers_to(face, triggers.WOULD_TAKE))


@cache
def turns_damage_back(face: str) -> bool:
    """Of an attachment on an enemy."""
    return any(goods_of(one).get(Good.HEALTH, 0) < 0 for one in answers_to(face, triggers.WOULD_BE_DEALT))


@cache
def soaks_up_damage(face: str) -> bool:
    """Whether an attachment takes its host's damage, or a hero's counters take the hero's."""
    return any(one.forced and one.effect.weight > 0 for one in answers_to(face, triggers.WOULD_TAKE))


@cache
def threat_added(face: str) -> float:
    """What a main scheme's own text adds to it in a round, for each player."""
    return -sum(goods_of(one).get(Good.THWART, 0) for one in answers_to(face, triggers.ESCALATED))


@cache
def spoils_of(face: str) -> Goods:
    """What it yields, for good or ill, to defeat an encounter card."""
    return total(step for one in answers_to(face, triggers.WHEN_DEFEATED) for step in goods_of(one).items())


@cache
def welcome_of(face: str) -> Goods:
    """What an identity gains when a minion engages it."""
    return total(step for one in answers_to(face, triggers.MOVED) for step in goods_of(one).items())


@cache
def has_overkill(ability: Ability) -> bool:
    return any(isinstance(step, Overkill) for step in ability.effect.walk())


@cache
def lets_attack_thwart(face: str) -> bool:
    """Whether a basic thwart of that scheme may go by ATK."""
    return any(one.name == "with-attack" for one in answers_to(face, triggers.THWARTING))


@cache
def shoots_arrivals(face: str) -> bool:
    """Whether it can spend a counter to damage a minion that enters play."""
    return any(one.cost.counters and main_good(one) is Good.DAMAGE for one in answers_to(face, triggers.ENTERED))


@cache
def toughens_drones(face: str) -> bool:
    tests = (one.whom.on_print for one in FIGURES[Stat.HIT_POINTS].get(face, ()))
    return any(test is not None and test(PRINTED[DRONE]) for test in tests)


@cache
def fuel_of(face: str) -> str:
    """The resource that a card stores up, any number at a time, to be released as damage. Most have none."""
    storing = (one.cost for one in BEHAVIOURS[face].actions if one.effect.does is Does.STORE)
    return next((cost.spend for cost in storing if cost.any_number), "")


@cache
def loses_its_hand(face: str) -> bool:
    """Whether an identity cannot keep cards past the end of its turn."""
    return any(one.effect.does is Does.DISCARD for one in answers_to(face, triggers.TURN_ENDS))


@cache
def is_lost_with_the_form(face: str) -> bool:
    """Whether a change of form discards that card or, for an alter-ego, takes the hero's counters."""
    return any(one.forced and (ends_it(one) or one.effect.name == "fewer-counters") for one in answers_change(face))


@cache
def rewards_for_defending(face: str) -> tuple[Ability, ...]:
    """A Protection card that answers an attack is taken to need a defence, and so is one that readies the hero."""
    is_protection = PRINTED[face].aspect == "protection"
    after = (*answers_to(face, triggers.ATTACKED), *triggers.ATTACKED.in_hand.get(face, ()))
    is_hero = PRINTED[face].kind is Kind.HERO
    rewards = (one for one in after if is_protection or (is_hero and main_good(one) is Good.READY))
    return (*answers_to(face, triggers.DEFENDING), *triggers.DEFENDING.in_hand.get(face, ()), *rewards)


@cache
def will_be_discarded(face: str) -> bool:
    """Whether a card of the players' leaves play in the usual course of being used."""
    card, behaviour = PRINTED[face], BEHAVIOURS[face]
    is_on_the_mortal = behaviour.host is not None and behaviour.host.kinds.isdisjoint(IDENTITIES)
    is_spent = any(map(ends_it, (*behaviour.actions, *answers_of(face))))
    return card.kind is Kind.ALLY or bool(card.uses) or is_on_the_mortal or is_spent
