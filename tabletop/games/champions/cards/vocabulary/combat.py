"""Damage, healing and threat."""

from collections.abc import Sequence
from dataclasses import replace
from functools import reduce
from operator import or_

from tabletop.engine.decision import Refusal
from tabletop.games.champions.cards.vocabulary.payments import achieving
from tabletop.games.champions.cards.vocabulary.selectors import ENEMY, FRIEND, MAIN_SCHEME, SCHEME, YOU, YOURS, a, an
from tabletop.games.champions.parts.events import Act, Activation, GameEvent
from tabletop.games.champions.parts.pieces import Piece
from tabletop.games.champions.printed import DECK_KINDS, ENEMIES, IDENTITIES, Keyword, Stat
from tabletop.games.champions.rules import damage, dividing, powers, statuses, threat, timing, triggers
from tabletop.games.champions.rules.abilities import BANS, Cost, Effect, Label
from tabletop.games.champions.rules.effects import NOTHING, Deed
from tabletop.games.champions.rules.figures import figure
from tabletop.games.champions.rules.grammar import (
    Amount,
    Condition,
    Kicker,
    Number,
    Pick,
    Selector,
    Use,
    Whom,
    typical,
    value,
)
from tabletop.games.champions.rules.questions import refuse
from tabletop.games.champions.terms import Ban, Does, Status

AN_ENEMY, A_SCHEME, YOUR_CHARACTERS = an(ENEMY), a(SCHEME), FRIEND & YOURS
ATTACK, THWART, DEFENSE = Label.ATTACK, Label.THWART, Label.DEFENSE
_USUAL_MINION = 4
"""Its hit points."""
_Shares = Sequence[tuple[Piece, int]]


def _is_so(flag: bool | Condition, use: Use) -> bool:
    return flag if isinstance(flag, bool) else flag.holds(use)


def _with_kicker(amount: Amount, *flags: bool | Condition) -> Amount:
    """The suggested payment finds a kicker through the amount, so that is given any that the flags have."""
    kicker: Kicker | None = next((one.kicker for one in flags if isinstance(one, Condition) and one.kicker), None)
    return amount if kicker is None else Number(lambda use: value(amount, use), typical(amount), kicker)


def _more_damage(use: Use, amount: int) -> int:
    return amount + use.play.more_damage if amount and use.play else amount


def _more_threat(use: Use, amount: int) -> int:
    return amount + use.play.more_threat if amount and use.play else amount


def _immunity(use: Use, piece: Piece) -> Refusal | None:
    may_be_immune = BANS[Ban.TAKE_DAMAGE] in use.state.at_work
    return refuse("immune", "MC-15") if may_be_immune and damage.is_immune(use.state, use.hit(piece, 1)) else None


async def _begin(use: Use, power: Stat, targets: Sequence[Piece], *, are_chosen: bool = False) -> list[Act]:
    """An ability attacks or thwarts each of its targets once, however many of its sentences reach it (MC-118).

    Those that `are_chosen` were open at the time, and a minion that the cost has brought since comes too late.
    """
    acts = [_act_on(use, power, one) for one in targets]
    allowed = [act for act in acts if are_chosen or not powers.aim_objection(use.state, act)]
    for act in allowed:
        if act not in use.acts:
            use.acts += (act,)
            await powers.begin(use.state, act)
    return allowed


def _act_on(use: Use, power: Stat, target: Piece) -> Act:
    for act in use.acts:
        if act.target is target and act.power is power and not isinstance(act, Activation):
            return act
    return powers.new_act(use.dealer, power, target, use.printed)


def _attack_objection(use: Use, enemy: Piece, status: Status | None) -> Refusal | None:
    """An attack must be able to damage its target, or to give it that status card (MC-15)."""
    gives = status is not None and statuses.status_objection(use.state, enemy, status) is None
    return (powers.aim_objection if gives else powers.act_objection)(use.state, _act_on(use, Stat.ATTACK, enemy))


class Overkill(Deed):
    """An attack that has the keyword, or may have."""


def attack(
    amount: Amount,
    whom: Whom = AN_ENEMY,
    *,
    overkill: bool | Condition = False,
    piercing: bool | Condition = False,
    ranged: bool | Condition = False,
    first: Effect | None = None,
    may_give: Status | None = None,
    may_move: Selector | None = None,
) -> Deed:
    """An enemy who takes no damage can be attacked if a later step `may_give` it a status card, or `may_move` it."""
    keywords = {Keyword.OVERKILL: overkill, Keyword.PIERCING: piercing, Keyword.RANGED: ranged}

    async def run(use: Use, enemies: Sequence[Piece], amount: int) -> int:
        attacks = await _begin(use, Stat.ATTACK, enemies)
        for one in attacks:
            one.keywords |= {keyword for keyword, flag in keywords.items() if _is_so(flag, use)}
        return await damage.deal_damage(use.state, [powers.hit_of(one, _more_damage(use, amount)) for one in attacks])

    def fits(use: Use, enemy: Piece) -> Refusal | None:
        if may_move is not None and may_move.matches(use, enemy):
            return powers.aim_objection(use.state, _act_on(use, Stat.ATTACK, enemy))
        return _attack_objection(use, enemy, may_give)

    amount = _with_kicker(amount, *keywords.values())
    deed = Deed if overkill is False else Overkill
    return deed(Does.DAMAGE, run, whom, amount, fits, name="attack", label=ATTACK, first=first)


def attack_to_give(status: Status) -> Deed:
    """An attack that begins with a status card. An enemy who has one may be chosen for the damage that can follow."""

    async def run(use: Use, enemies: Sequence[Piece], amount: int) -> int:
        attacks = await _begin(use, Stat.ATTACK, enemies)
        return sum([statuses.give_status(use.state, one.target, status) for one in attacks])

    return Deed(Does.GIVE_STATUS, run, AN_ENEMY, 1, lambda use, one: _attack_objection(use, one, status), label=ATTACK)


async def _deal(use: Use, shares: _Shares, *, ignores_tough: bool | Condition = False) -> int:
    hits = [use.hit(one, _more_damage(use, amount) if one.kind in ENEMIES else amount) for one, amount in shares]
    for hit in hits:
        hit.ignores_tough = _is_so(ignores_tough, use)
    return await damage.deal_damage(use.state, hits)


def deal(amount: Amount, whom: Whom = AN_ENEMY, *, ignores_tough: bool | Condition = False) -> Deed:
    """Damage that is no attack (MC-34). It returns how much was taken."""

    async def run(use: Use, pieces: Sequence[Piece], amount: int) -> int:
        return await _deal(use, [(one, amount) for one in pieces], ignores_tough=ignores_tough)

    return Deed(Does.DAMAGE, run, whom, amount, _immunity, name="hit")


def suffer(amount: Amount, whom: Whom = YOU) -> Deed:
    """Damage to the players' own side."""
    return Deed(Does.TAKE_DAMAGE, deal(0).run, whom, amount, _immunity, name="suffer")


def taking(amount: int) -> Cost:
    """Taking damage as a cost, which a tough character cannot pay (MC-35)."""

    def check(use: Use) -> Refusal | None:
        return NOTHING if Status.TOUGH in use.you.statuses else None

    return achieving(Deed(Does.TAKE_DAMAGE, deal(0).run, YOU, amount, _immunity, check=check))


def defeat(whom: Whom) -> Deed:
    """Minions, with no damage dealt."""

    async def run(use: Use, minions: Sequence[Piece], amount: int) -> int:
        defeated = await damage.defeat(use.state, [GameEvent(one, use.dealer, 0, use.seat) for one in minions])
        for event in defeated:
            await timing.open_window(use.state, triggers.DEFEATED, event)
        return len(defeated)

    return Deed(Does.BENEFIT, run, whom, _USUAL_MINION, name="defeat")


def survive_with(hit_points: int) -> Deed:
    """For an interrupt to your defeat, however far below 0 the damage went."""

    async def run(use: Use, _: Sequence[Piece], amount: int) -> int:
        use.event.cancelled, use.you.damage = True, figure(use.state, use.you, Stat.HIT_POINTS)
        return statuses.heal(use.state, use.you, hit_points)

    return Deed(Does.CANCEL, run)


def suffer_indirect(amount: Amount, among: Selector = YOUR_CHARACTERS) -> Deed:
    async def run(use: Use, _: Sequence[Piece], amount: int) -> int:
        return await damage.share_damage(use, among.find(use), amount)

    return Deed(Does.TAKE_DAMAGE, run, None, amount, name="indirect")


def heal(amount: Amount, whom: Whom) -> Deed:
    async def run(use: Use, pieces: Sequence[Piece], amount: int) -> int:
        return sum([statuses.heal(use.state, piece, amount) for piece in pieces])

    def fits(use: Use, piece: Piece) -> Refusal | None:
        return None if piece.damage else refuse("no-damage", "MC-15")

    return Deed(Does.HEAL, run, whom, amount, fits, name="heal")


def thwart(
    amount: Amount,
    whom: Whom = A_SCHEME,
    *,
    first: Effect | None = None,
    ignores_crisis: bool | Condition = False,
    most: int | None = None,
) -> Deed:
    """`most` holds whatever is added to the amount."""
    if most is not None and isinstance(amount, Number):
        amount = amount.at_most(most)

    async def run(use: Use, schemes: Sequence[Piece], amount: int) -> int:
        thwarts = await _begin(use, Stat.THWART, schemes, are_chosen=isinstance(whom, Pick))
        amount = _more_threat(use, amount)
        removals = [powers.removal_of(one, min(amount, most or amount)) for one in thwarts]
        return await threat.remove_threat(use.state, removals, ignores_crisis=_is_so(ignores_crisis, use))

    def fits(use: Use, scheme: Piece) -> Refusal | None:
        act, ignoring = _act_on(use, Stat.THWART, scheme), _is_so(ignores_crisis, use)
        removal = powers.removal_of(act, 0)
        return powers.aim_objection(use.state, act) or threat.removal_objection(
            use.state, removal, ignores_crisis=ignoring
        )

    return Deed(
        Does.THWART, run, whom, _with_kicker(amount, ignores_crisis), fits, name="thwart", label=THWART, first=first
    )


def _dividing(whole: Deed, power: Stat) -> Deed:
    """Its first target is chosen as usual, and the rest once it is paid for (MC-117)."""

    async def run(use: Use, targets: Sequence[Piece], amount: int) -> int:
        state, amount = use.state, (_more_damage if power is Stat.ATTACK else _more_threat)(use, amount)
        shares = await dividing.divide(state, _act_on(use, power, targets[0]), amount, powers.act_objection)
        acts = await _begin(use, power, [state.pieces[id] for id in shares])
        return await powers.land(state, {act: shares[act.target.id] for act in acts})

    return replace(whole, run=run, asks=f"first-{power}")


def divided_attack(amount: int) -> Deed:
    return _dividing(attack(amount), Stat.ATTACK)


def divided_thwart(amount: int) -> Deed:
    return _dividing(thwart(amount), Stat.THWART)


def _ignores_crisis(use: Use) -> bool:
    """A crisis icon stops only the players' cards (MC-123)."""
    return use.printed.kind not in DECK_KINDS | IDENTITIES


async def _relieve(use: Use, shares: _Shares) -> int:
    removals = [GameEvent(scheme, use.dealer, _more_threat(use, amount), use.seat) for scheme, amount in shares]
    return await threat.remove_threat(use.state, removals, ignores_crisis=_ignores_crisis(use))


def remove_threat(amount: Amount, whom: Whom = A_SCHEME) -> Deed:
    """It is no thwart (MC-34)."""

    async def run(use: Use, schemes: Sequence[Piece], amount: int) -> int:
        return await _relieve(use, [(scheme, amount) for scheme in schemes])

    def fits(use: Use, scheme: Piece) -> Refusal | None:
        removal = GameEvent(scheme, use.dealer, 0, use.seat)
        return threat.removal_objection(use.state, removal, ignores_crisis=_ignores_crisis(use))

    return Deed(Does.THWART, run, whom, amount, fits, name="relieve")


def at_once(*deeds: Deed) -> Deed:
    """Several `deal`s, or several `remove_threat`s, land together. It is told by the least that any card gets."""
    land = {"hit": _deal, "relieve": _relieve}[deeds[0].name]
    parts = [(one.whom, one.amount) for one in deeds if isinstance(one.whom, Selector) and one.name == deeds[0].name]
    assert len(parts) == len(deeds)

    def shares(use: Use) -> _Shares:
        return [(card, value(amount, use)) for whom, amount in parts for card in whom.find(use)]

    async def run(use: Use, _: Sequence[Piece], amount: int) -> int:
        return await land(use, shares(use))

    least = Number(lambda use: min((amount for _, amount in shares(use)), default=0), typical(deeds[0].amount))
    return replace(deeds[0], run=run, whom=reduce(or_, (whom for whom, _ in parts)), amount=least)


def place_threat(amount: Amount, whom: Whom = MAIN_SCHEME) -> Deed:
    async def run(use: Use, schemes: Sequence[Piece], amount: int) -> int:
        return sum([await threat.place_threat(use.state, scheme, amount, use.seat) for scheme in schemes])

    return Deed(Does.PLACE_THREAT, run, whom, amount, name="threaten")
