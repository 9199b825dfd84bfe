"""An enemy's activation: an attack or a scheme (MC-19, MC-20, MC-121)."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from tabletop.engine.text import Text, text
from tabletop.games.champions.parts.events import Activation, Damage
from tabletop.games.champions.parts.pieces import Piece
from tabletop.games.champions.printed import FRIENDS, Keyword, Stat, sum_words
from tabletop.games.champions.rules import boosts, causes, damage, powers, statuses, threat, timing, triggers
from tabletop.games.champions.rules.causes import Doing
from tabletop.games.champions.rules.defending import defend
from tabletop.games.champions.rules.figures import act_has, activation_sum, figure, threshold
from tabletop.games.champions.rules.grammar import Use
from tabletop.games.champions.rules.questions import pause, pick
from tabletop.games.champions.rules.scenario import SCENARIOS
from tabletop.games.champions.state import Battle

Prepare = Callable[[Piece], Activation]


def activation_of(state: Battle, enemy: Piece, seat: int, power: Stat | None = None) -> Activation:
    """Unless `power` says which, it attacks a hero and schemes against an alter-ego.

    It is the enemy's own doing, unless a card is making it activate.
    """
    power = power or (Stat.SCHEME if state.hero(seat) is None else Stat.ATTACK)
    target = state.identity(seat) if power is Stat.ATTACK else SCENARIOS[state.scenario].scheme_for(state, enemy, seat)
    cause = state.trace.cause or causes.of_character(enemy.face, enemy.id, None, Doing.ACTIVATION)
    return Activation(target, enemy, seat=seat, first_seat=seat, power=power, basic=True, cause=cause)


async def activate(state: Battle, activation: Activation) -> bool:
    """False if it does not take place. One that is caused during another waits until that is over and answered."""
    underway = state.underway
    if underway.waiting is not None:
        underway.waiting.append(activation)
        return True
    waiting: list[Activation] = []
    underway.waiting = waiting
    took_place = await _resolve(state, activation)
    while waiting := [one for one in waiting if _can_begin(state, one)]:
        ids, prompt = list(dict.fromkeys(one.actor.id for one in waiting)), text("champions.ask.order")
        chosen = await pick(state, state.first, prompt, ids, "MC-121")
        waiting.remove(first := next(one for one in waiting if one.actor.id == chosen))
        underway.waiting = waiting
        await _resolve(state, first)
    underway.waiting = None
    return took_place


def _can_begin(state: Battle, activation: Activation) -> bool:
    return state.has(activation.actor) and not (activation.is_attack and state.players[activation.seat].out)


async def activate_each(state: Battle, seat: int, enemies: Callable[[], Sequence[Piece]], prepare: Prepare) -> int:
    """Each of `enemies` activates once, even one that arrives meanwhile. Returns how many did.

    The player picks the order, where they differ (MC-19).
    """
    done: list[Piece] = []
    count = 0
    while not state.players[seat].out:
        if not (left := [one for one in enemies() if state.has(one) and all(one is not it for it in done)]):
            break
        all_alike = len({(one.face, one.damage, *one.statuses) for one in left}) == 1
        ids = [left[0].id] if all_alike else [one.id for one in left]
        prompt, foregone = text("champions.ask.minion"), not all_alike and _only_add_threat(state, seat, left)
        done.append(enemy := state.pieces[await pick(state, seat, prompt, ids, "MC-19", foregone=foregone)])
        count += await activate(state, prepare(enemy))
    return count


def _only_add_threat(state: Battle, seat: int, minions: Sequence[Piece]) -> bool:
    """They will scheme, and cannot complete the main scheme, so their order changes nothing."""
    scheme, added = state.main_scheme(seat), sum(figure(state, minion, Stat.SCHEME) for minion in minions)
    return state.hero(seat) is None and scheme.threat + added < threshold(state, scheme)


async def _resolve(state: Battle, activation: Activation) -> bool:
    if not _can_begin(state, activation):
        return False
    with state.because(activation.cause):
        activation.cancelled = statuses.spend_status(state, activation.actor, powers.STOPPED_BY[activation.power])
        would = triggers.WOULD_ATTACK if activation.is_attack else triggers.WOULD_SCHEME
        await timing.open_window(state, would, activation)
        if activation.cancelled:
            await pause(state, "MC-25" if activation.is_attack else "MC-26")
            return False
        state.underway.activations.append(activation)
        made = await (_attack if activation.is_attack else _scheme)(state, activation)
        if activation.cancelled:
            state.underway.activations.remove(activation)
            await pause(state, "MC-29")
            return False
        await _finish(state, made)
    return True


def _tell_beginning(state: Battle, line: Text, *about: int) -> None:
    """An extra activation goes on with the play of the card that gives it."""
    if (cause := state.trace.cause) is not None and cause.kind == Doing.ACTIVATION:
        state.announce(cause, line, *about)
    else:
        state.tell(line, *about)


async def _scheme(state: Battle, scheming: Activation) -> list[Activation]:
    enemy = scheming.actor
    _tell_beginning(state, text("champions.log.plots", card=state.owned_name(enemy)), enemy.id, scheming.target.id)
    await timing.open_window(state, triggers.SCHEMING, scheming)
    if state.has(enemy):
        boosts.deal(state, scheming)
    await boosts.turn_up(state, scheming)
    if state.has(enemy):
        scheming.sum = total = activation_sum(state, scheming)
        state.tell(text("champions.log.sum.scheme", sum=sum_words(total, Stat.SCHEME), n=total.total))
        scheming.amount = await threat.place_threat(state, scheming.target, total.total, scheming.seat)
    return [scheming]


async def _attack(state: Battle, first: Activation) -> list[Activation]:
    """Returns it, and the attacks on other heroes that are made at the same time (MC-48)."""
    enemy, attacks = first.actor, [first]
    line = text("champions.log.attacks", card=enemy.name, target=first.target.name)
    _tell_beginning(state, line, enemy.id, first.target.id)
    await timing.open_window(state, triggers.ATTACKING, first)
    if first.cancelled:
        return []
    if state.has(enemy):
        if act_has(state, first, Keyword.OVERKILL):
            state.add_detail(text("champions.detail.overkill"))
        boosts.deal(state, first)
        await defend(state, first)
        for other in first.also_attacked:
            attacks.append(one := activation_of(state, enemy, other, Stat.ATTACK))
            state.underway.activations.append(one)
            state.tell(text("champions.log.attacks", card=enemy.name, target=one.target.name), one.target.id)
            await defend(state, one)
    await boosts.turn_up(state, first)
    hits = []
    for one in attacks if state.has(enemy) else ():
        if state.has(one.target):
            one.sum = total = activation_sum(state, one)
            words = sum_words(total, Stat.ATTACK)
            state.tell(text("champions.log.sum.attack", sum=words, n=total.total, card=one.target.name))
            hits += await _hits_of(state, one, total.total)
    await damage.deal_damage(state, hits)
    return attacks


async def _hits_of(state: Battle, attack: Activation, amount: int) -> list[Damage]:
    """Whoever is given a share of an attack's indirect damage was not attacked for that (MC-115)."""
    if not act_has(state, attack, Keyword.INDIRECT):
        return [powers.hit_of(attack, amount)]
    use = Use(state, attack.actor, attack.actor.face, attack.seat)
    shares = await damage.shares_of(use, state.all(FRIENDS, attack.seat), amount)
    return [replace(share, during=attack) for share in shares]


async def _finish(state: Battle, activations: Sequence[Activation]) -> None:
    for one in activations:
        one.done = True
    await pause(state, "MC-20")
    del state.underway.activations[-len(activations) :]
    for one in activations:
        await powers.finish(state, one)
    await pause(state, "MC-29")
