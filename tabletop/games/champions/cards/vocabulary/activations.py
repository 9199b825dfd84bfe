"""Making enemies attack and scheme, and their boost cards (MC-20, MC-120 to MC-122)."""

from collections.abc import Sequence
from functools import partial

from tabletop.engine.decision import Refusal
from tabletop.engine.text import text
from tabletop.games.champions.cards.vocabulary.flow import Wrapping, deed, delayed, steps
from tabletop.games.champions.cards.vocabulary.selectors import ATTACKER, VILLAIN, YOU
from tabletop.games.champions.parts.events import Activation, Boost, Damage
from tabletop.games.champions.parts.pieces import Piece
from tabletop.games.champions.printed import Keyword, Stat
from tabletop.games.champions.rules import boosts, damage, enemies, piles, powers, statuses
from tabletop.games.champions.rules.abilities import BEHAVIOURS, Effect
from tabletop.games.champions.rules.effects import NOTHING, Deed
from tabletop.games.champions.rules.figures import act_has, figure
from tabletop.games.champions.rules.grammar import Amount, Number, Pick, Selector, Use, Whom, value
from tabletop.games.champions.rules.questions import pick
from tabletop.games.champions.terms import Does, Status

_USUAL_ATTACK = 2


def _activation(
    power: Stat | None, whom: Whom, on: Whom, bonus: Amount, boosted: bool, afterwards: Effect | None
) -> Deed:
    async def run(use: Use, actors: Sequence[Piece], amount: int) -> int:
        made, targets = 0, await aiming.choose(use) if isinstance(on, Pick) else on.find(use)[:1]
        for enemy, target in [(enemy, target) for enemy in actors for target in targets]:
            assert target.seat is not None
            activation = enemies.activation_of(use.state, enemy, target.seat, power)
            activation.target = target if activation.is_attack else activation.target
            activation.bonus, activation.is_boosted = value(bonus, use), boosted
            activation.delayed += [] if afterwards is None else [delayed(use, afterwards)]
            if await enemies.activate(use.state, activation):
                use.acts, made = (*use.acts, activation), made + 1
        return made

    aiming = Deed(Does.TAKE_DAMAGE, run, on, asks="attacked")
    name = f"enemy-{power or 'activates'}"
    if afterwards is None:
        return Deed(Does.ENCOUNTER, run, whom, name=name)
    return Wrapping(Does.ENCOUNTER, run, whom, name=name, inner=(afterwards,))


def enemy_attack(
    whom: Whom = VILLAIN,
    on: Whom = YOU,
    *,
    bonus: Amount = 0,
    boosted: bool = True,
    afterwards: Effect | None = None,
) -> Deed:
    """It does nothing if no attack is made. One that is caused during another activation waits (MC-121)."""
    return _activation(Stat.ATTACK, whom, on, bonus, boosted, afterwards)


def enemy_scheme(whom: Whom = VILLAIN, *, bonus: Amount = 0, afterwards: Effect | None = None) -> Deed:
    return _activation(Stat.SCHEME, whom, YOU, bonus, True, afterwards)


def enemy_activates(whom: Whom = VILLAIN, *, bonus: Amount = 0, afterwards: Effect | None = None) -> Deed:
    """It attacks a hero, and schemes against an alter-ego."""
    return _activation(None, whom, YOU, bonus, True, afterwards)


def each_attacks(attackers: Selector) -> Deed:
    """They attack you in the order that you choose, and so does one that arrives meanwhile."""

    async def run(use: Use, _: Sequence[Piece], amount: int) -> int:
        prepare = partial(enemies.activation_of, use.state, seat=use.seat, power=Stat.ATTACK)
        return await enemies.activate_each(use.state, use.seat, partial(attackers.find, use), prepare)

    return Deed(Does.ENCOUNTER, run)


@deed(Does.CANCEL)
async def CANCEL_ATTACK(use: Use, _: Sequence[Piece], amount: int) -> int:
    """For an interrupt to an enemy's attacking. There is no boost card, and nothing answers it (MC-29)."""
    attack = use.event
    assert isinstance(attack, Activation)
    attack.cancelled = True
    use.state.tell(text("champions.log.cancel-attack", card=attack.actor.name), attack.actor.id)
    return 1


def turn_on(attacker: Pick, others: Selector) -> Deed:
    """An enemy attacks another. It is no activation: a stun stops it, and only retaliate answers it (MC-120)."""

    async def run(use: Use, attackers: Sequence[Piece], amount: int) -> int:
        state, (enemy,) = use.state, attackers
        if statuses.spend_status(state, enemy, Status.STUNNED):
            return 1
        ids, power = [one.id for one in others.find(use) if one is not enemy], figure(state, enemy, Stat.ATTACK)
        prompt = text("champions.ask.infight", card=enemy.name)
        target = state.pieces[await pick(state, use.seat, prompt, ids, "MC-120", Does.DAMAGE, power)]
        state.tell(text("champions.log.attacks", card=enemy.name, target=target.name), enemy.id, target.id)
        act = powers.new_act(enemy, Stat.ATTACK, target)
        await damage.deal_damage(state, [powers.hit_of(act, power)])
        if state.has(target) and not act_has(state, act, Keyword.RANGED):
            back = Damage(target=enemy, actor=target, amount=figure(state, target, Stat.RETALIATE), seat=use.seat)
            await damage.deal_damage(state, [back])
        return 1

    def fits(use: Use, enemy: Piece) -> Refusal | None:
        return None if any(one is not enemy for one in others.find(use)) else NOTHING

    return Deed(Does.BENEFIT, run, attacker, _USUAL_ATTACK, fits, name="turn-on")


def give_boost(whom: Whom = ATTACKER) -> Deed:
    """One more boost card, for the activation under way or else for the next."""

    async def run(use: Use, pieces: Sequence[Piece], amount: int) -> int:
        return sum([boosts.give(use.state, enemy) for enemy in pieces])

    return Deed(Does.SETBACK, run, whom, 2, name="boost")


def once_it_ends(*effects: Effect) -> Effect:
    """For a boost card that then enters play. It waits aside meanwhile, where no reshuffle takes it."""
    effect = steps(*effects)

    async def run(use: Use, _: Sequence[Piece], amount: int) -> int:
        assert use.act is not None
        piles.move(use.state, use.this.id, use.state.aside)
        use.act.delayed.append(delayed(use, effect))
        return 1

    return Wrapping(effect.does, run, inner=(effect,))


def add_boost_icons(amount: Amount) -> Deed:
    """For a boost ability."""

    async def run(use: Use, _: Sequence[Piece], amount: int) -> int:
        use.event.amount += amount
        use.state.tell(text("champions.log.boost", card=use.printed.title, n=use.event.amount))
        return amount

    return Deed(Does.SETBACK, run, None, amount)


def _standing_icons(use: Use) -> int:
    return use.event.amount if isinstance(use.event, Boost) and not use.event.icons_cancelled else 0


@deed(Does.PREVENT_DAMAGE, amount=Number(_standing_icons))
async def CANCEL_BOOST_ICONS(use: Use, _: Sequence[Piece], amount: int) -> int:
    """It needs a card that has some (MC-122). `THAT_MUCH` is then how many."""
    boost = use.event
    assert isinstance(boost, Boost)
    if amount:
        boost.icons_cancelled = True
        use.state.tell(text("champions.log.cancel-icons", card=boost.target.name, n=amount))
    return amount


def _needs_a_boost_ability(use: Use) -> Refusal | None:
    boost = use.event
    has_one = isinstance(boost, Boost) and not boost.ability_cancelled and BEHAVIOURS[boost.target.face].boost
    return None if has_one else NOTHING


@deed(Does.CANCEL, check=_needs_a_boost_ability)
async def CANCEL_BOOST_ABILITY(use: Use, _: Sequence[Piece], amount: int) -> int:
    boost = use.event
    assert isinstance(boost, Boost)
    boost.ability_cancelled = True
    use.state.tell(text("champions.log.cancel-star", card=boost.target.name))
    return 1
