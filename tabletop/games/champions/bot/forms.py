"""In which form to face the villain phase, whether to recover, and who defends."""

from math import sqrt
from typing import NamedTuple

from tabletop.games.champions.bot.goods import Good, answers_of, cards_spent, goods_of, main_good
from tabletop.games.champions.bot.quirks import is_lost_with_the_form, rewards_for_defending, soaks_up_damage
from tabletop.games.champions.bot.rating import NEVER, Rater
from tabletop.games.champions.bot.sight import Attack, Card
from tabletop.games.champions.bot.stakes import usual_worth
from tabletop.games.champions.printed import PRINTED, Kind, Stat
from tabletop.games.champions.rules.abilities import BEHAVIOURS
from tabletop.games.champions.terms import Stage, Status

_BOOSTS_SPREAD = 1.2
_MOST_OF_A_HIT = 1.5
"""A card that prevents damage is kept for a hit that is this much larger than usual."""


class Ending(NamedTuple):
    """A way to end the turn."""

    worth: float
    form: Kind
    recovers: bool


def endings(rater: Rater, power: float, hero_plays: float, *, may_flip: bool) -> list[Ending]:
    """The best is first. `power` is what the hero's basic power would gain, and `hero_plays` what else needs a hero."""
    sight, me = rater.sight, rater.sight.me
    is_hero, left = me.kind is Kind.HERO, sight.left(me)
    recovery = 0 if me.exhausted else min(_recovery(rater), me.damage)
    power = 0 if me.exhausted else max(power, 0)
    found = []
    if not is_hero and may_flip:
        hero_plays += rater.values.idleness + _hero_perks(rater)
    if is_hero or may_flip:
        found.append(Ending(power + hero_plays + _as_hero(rater, left), Kind.HERO, False))
        if recovery and not is_hero:
            found.append(Ending(hero_plays + _as_hero(rater, left + recovery), Kind.HERO, True))
    if not is_hero or may_flip:
        resting, plays = _resting(rater), hero_plays - _parting(rater) if is_hero else 0
        found.append(Ending(power * is_hero + plays + resting + _at_rest(rater, 0), Kind.ALTER_EGO, False))
        if recovery:
            found.append(Ending(plays + resting + _at_rest(rater, recovery), Kind.ALTER_EGO, True))
    return sorted(found, reverse=True)


def _hero_perks(rater: Rater) -> float:
    """What the Actions in play that need a hero are usually worth, beyond their price."""
    sight, values, total = rater.sight, rater.values, 0.0
    own = sight.me.printed.other_side.key
    for face in (own, *(one.face for one in sight.all(Kind.UPGRADE, sight.seat) if not one.exhausted)):
        for ability in BEHAVIOURS[face].actions:
            if (face is own or ability.form is Kind.HERO) and not ability.cost.discard_this:
                total += max(usual_worth(goods_of(ability), values) - values.resource * cards_spent(ability.cost), 0)
    return values.hero_perks * total


def _parting(rater: Rater) -> float:
    """What the hero has that a change of form would take."""
    sight, me = rater.sight, rater.sight.me
    counters = sight.counters(me) * is_lost_with_the_form(me.printed.other_side.key)
    lost = counters * (rater.values.power * rater.payback / 2 - rater.values.hit_point * min(me.damage, 2))
    gear = (one for one in sight.all(Kind.UPGRADE, sight.seat) if is_lost_with_the_form(one.face))
    return lost + sum(map(rater.in_play, gear)) / 2


def _recovery(rater: Rater) -> int:
    me = rater.sight.me
    return (me.printed.other_side.recover or 0) if me.kind is Kind.HERO else rater.sight.figure(me, Stat.RECOVER)


def _as_hero(rater: Rater, left: int) -> float:
    """The villain's attack is taken, defended or blocked, whichever costs least."""
    sight, values, me = rater.sight, rater.values, rater.sight.me
    hero, hit = me.printed if me.kind is Kind.HERO else me.printed.other_side, 0.0
    if (villain := sight.villain) is not None and Status.TOUGH not in me.statuses:
        is_second = Status.STUNNED in villain.statuses and rater.follows(Kind.HERO)
        hit = (rater.full_hit_of(villain) if is_second else rater.hit_of(villain)) * values.exposure
    hit = max(hit - sight.counters(me) * soaks_up_damage(hero.key), 0)
    after = left - sum([rater.hit_of(one) for one in sight.all(Kind.MINION, sight.seat)]) * values.exposure
    defense = hero.defense or 0
    costs = [rater.peril(after - hit), rater.peril(after - max(hit - defense, 0)) + values.ready * values.hero_defense]
    costs += [rater.peril(after) + rater.ally(ally) for ally in sight.all(Kind.ALLY, sight.seat)]
    costs += [rater.peril(after - max(hit - amount, 0)) + price for amount, price in _preventions(rater)]
    return -min(costs)


def _at_rest(rater: Rater, recovery: int) -> float:
    """With the healing that the alter-ego's cards give, and the recovery that the next turn may begin with."""
    sight, values, me = rater.sight, rater.values, rater.sight.me
    healed = min(recovery + _perks(rater, Good.HEALTH), me.damage)
    now = rater.peril(sight.left(me) + healed)
    later = rater.peril(sight.left(me) + min(healed + _recovery(rater), me.damage)) + values.ready
    return -now + values.rest_again * max(now - later, 0)


def _perks(rater: Rater, good: Good) -> float:
    """How much of it the abilities that only the alter-ego has give in a turn."""
    sight, me = rater.sight, rater.sight.me
    own = me.face if me.kind is Kind.ALTER_EGO else me.printed.other_side.key
    total = 0.0
    for face in (own, *(one.face for one in sight.all(Kind.SUPPORT, sight.seat))):
        behaviour = BEHAVIOURS[face]
        for ability in behaviour.actions:
            if face is own or ability.form is Kind.ALTER_EGO:
                total += goods_of(ability).get(good, 0) - (good is Good.CARDS) * cards_spent(ability.cost)
        total += good is Good.CARDS and face is own and behaviour.resource_ability is not None
    return max(total, 0)


def _resting(rater: Rater) -> float:
    """What the alter-ego gains in cards, less the threat that it lets in."""
    values, threat = rater.values, rater.scheming_against(rater.sight.seat)
    cards = rater.hand_size(Kind.ALTER_EGO) - rater.hand_size(Kind.HERO) + _perks(rater, Good.CARDS)
    cost = -rater.threatening(-threat) if rater.will_rest else rater.threatening(threat)
    cost += rater.has_crew * rater.villains_scheming * values.crew_threat
    return values.rest + values.rest_perks * values.card_drawn * cards * rater.looming - cost


def defending(rater: Rater, attack: Attack, defender: Card, defense: int) -> float:
    """What it saves, against leaving the attack undefended."""
    sight, values, target = rater.sight, rater.values, rater.sight.pieces[attack.target]
    if Status.TOUGH in target.statuses:
        return NEVER
    mean, spread = attack.power + values.boost * attack.face_down, _BOOSTS_SPREAD * sqrt(attack.face_down)
    hits = (max(mean - spread, 0), mean, mean + spread)

    def cost(victim: Card, less: float = 0) -> float:
        if victim.kind is Kind.ALLY:
            left = sight.left(victim)
            return rater.ally(victim) - sum([rater.ally(victim, left - hit) for hit in hits]) / len(hits)
        return sum([rater.hurting(victim, max(hit - less, 0)) for hit in hits]) / len(hits)

    undefended = cost(target)
    if target is sight.me:
        undefended = min([undefended, *(cost(target, amount) + price for amount, price in _preventions(rater))])
    if defender.kind is not Kind.ALLY:
        taken = 0 if Status.TOUGH in defender.statuses else cost(defender, defense)
        if defender.seat in sight.waiting and sight.stage is Stage.ACTIVATE and sight.villain is not None:
            coming = rater.hit_of(sight.villain)  # Its own turn to be attacked, which it could no longer defend.
            taken += rater.hurting(defender, coming) - rater.hurting(defender, max(coming - defense, 0))
        return undefended - taken - values.hero_defense * rater.power_of(defender) + _defence_perks(rater, defender)
    if Status.TOUGH in defender.statuses:
        return undefended - rater.block
    survives = mean < sight.left(defender)
    spilled = cost(target, sight.left(defender)) if attack.overkill else 0
    return undefended - values.ally_spent * cost(defender) - spilled - survives * rater.power_of(defender) / 2


def _defence_perks(rater: Rater, hero: Card) -> float:
    """What the cards that answer its defence would give, beyond their price."""
    sight, values, total = rater.sight, rater.values, 0.0
    cards = [(one.face, 0) for one in (hero, *sight.all(Kind.UPGRADE, hero.seat)) if not one.exhausted]
    if hero is sight.me:
        events = (PRINTED[face] for face in set(sight.hand.values()) if PRINTED[face].kind is Kind.EVENT)
        cards += sorted([(card.key, (card.cost or 0) + 1) for card in events])
    for face, price in cards:
        for ability in rewards_for_defending(face):
            total += max(usual_worth(goods_of(ability), values) - values.resource * price, 0)
    return values.defence_perks * total


def _preventions(rater: Rater) -> list[tuple[float, float]]:
    """How much damage each card in hand could prevent, and at what price."""
    return [
        (
            goods_of(ability).get(Good.HEALTH, 0) * _MOST_OF_A_HIT,
            rater.values.resource * ((PRINTED[face].cost or 0) + 1),
        )
        for face in rater.sight.hand.values()
        if PRINTED[face].kind is Kind.EVENT
        for ability in answers_of(face)
        if main_good(ability) is Good.HEALTH and ability.effect.name == "prevent"
    ]
