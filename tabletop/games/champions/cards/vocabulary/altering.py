"""Changing an attack, a thwart or an event that is under way."""

from collections.abc import Sequence

from tabletop.engine.decision import Refusal
from tabletop.engine.text import text
from tabletop.games.champions.cards.vocabulary.amounts import ALL_OF_IT
from tabletop.games.champions.cards.vocabulary.flow import deed
from tabletop.games.champions.parts.events import Activation, Damage, GameEvent, Play
from tabletop.games.champions.parts.pieces import Piece
from tabletop.games.champions.printed import Keyword
from tabletop.games.champions.rules import changes, damage
from tabletop.games.champions.rules.effects import NOTHING, Deed
from tabletop.games.champions.rules.grammar import (
    Amount,
    Condition,
    Use,
)
from tabletop.games.champions.terms import Does


def _lessen(event: GameEvent, amount: int) -> None:
    event.amount -= amount
    event.cancelled = not event.amount


def prevent(amount: Amount = ALL_OF_IT) -> Deed:
    """For an interrupt to damage."""

    async def run(use: Use, _: Sequence[Piece], amount: int) -> int:
        assert use.event.target is not None
        use.state.tell(text("champions.log.prevent", n=amount), use.event.target.id)
        _lessen(use.event, amount)
        return amount

    return Deed(Does.PREVENT_DAMAGE, run, None, ALL_OF_IT.at_most(amount), name="prevent")


def avert(amount: int) -> Deed:
    """For an interrupt to threat being placed, or to an enemy's scheming."""

    async def run(use: Use, _: Sequence[Piece], amount: int) -> int:
        if isinstance(use.event, Activation):
            use.event.reduction += amount
        else:
            _lessen(use.event, amount := min(amount, use.event.amount))
        use.state.tell(text("champions.log.avert", n=amount))
        return amount

    return Deed(Does.PREVENT_THREAT, run, None, amount, name="avert")


@deed(Does.CANCEL, name="instead")
async def INSTEAD(use: Use, _: Sequence[Piece], amount: int) -> int:
    """What was about to happen does not, and the steps that follow take its place. `ALL_OF_IT` is still its amount."""
    use.event.cancelled = True
    return 1


def absorb(most: int) -> Deed:
    """The damage goes on this card instead, which is discarded once it holds `most`."""

    async def run(use: Use, _: Sequence[Piece], amount: int) -> int:
        use.event.cancelled = True
        use.this.damage += amount
        line = text("champions.log.absorbs", card=use.this.name, n=amount, now=use.this.damage)
        use.state.tell(line, use.this.id, changes=(changes.hit_points(use.this, -amount),))
        if use.this.damage >= most:
            await damage.discard_from_play(use.state, use.this)
        return amount

    return Deed(Does.PREVENT_DAMAGE, run, None, ALL_OF_IT)


def _needs_an_act(use: Use) -> Refusal | None:
    return NOTHING if use.act is None else None


@deed(Does.CANCEL, name="parry", check=_needs_an_act)
async def PARRY(use: Use, _: Sequence[Piece], amount: int) -> int:
    """All the damage of the attack is to be prevented, ahead of any tough status (MC-29)."""
    assert use.act is not None
    use.act.is_parried = True
    return 1


PARRIED = Condition(lambda use: use.act is not None and use.act.is_parried)


def add_power(amount: Amount) -> Deed:
    """To the ATK, THW or SCH of whoever is attacking, thwarting or scheming, this once."""

    async def run(use: Use, _: Sequence[Piece], amount: int) -> int:
        act = use.act
        assert act is not None
        if amount:
            act.bonus += amount
            bonus = text(f"champions.bonus.{act.power}", n=amount)
            use.state.tell(text("champions.log.bonus-once", card=act.actor.name, bonus=bonus), act.actor.id)
        return amount

    return Deed(Does.BENEFIT, run, None, amount, name="empower", check=_needs_an_act)


def weaken(amount: Amount) -> Deed:
    """Off the ATK of whoever is attacking, this once."""

    async def run(use: Use, _: Sequence[Piece], amount: int) -> int:
        act = use.act
        assert act is not None
        if amount:
            act.bonus -= amount
            less = text("champions.bonus.less-attack", n=amount)
            use.state.tell(text("champions.log.bonus-once", card=act.actor.name, bonus=less), act.actor.id)
        return amount

    return Deed(Does.PREVENT_DAMAGE, run, None, amount, check=_needs_an_act)


def add_defense(amount: int) -> Deed:
    """DEF counts only for a hero who exhausted to defend (MC-34)."""

    async def run(use: Use, _: Sequence[Piece], amount: int) -> int:
        attack = use.act
        assert isinstance(attack, Activation)
        attack.reduction += amount
        bonus = text("champions.bonus.defense", n=amount)
        use.state.tell(text("champions.log.bonus-once", card=attack.target.name, bonus=bonus), attack.target.id)
        return amount

    def check(use: Use) -> Refusal | None:
        return None if isinstance(use.act, Activation) and use.act.basic_defense else NOTHING

    return Deed(Does.PREVENT_DAMAGE, run, None, amount, check=check)


def add_excess(amount: int) -> Deed:
    """For an interrupt to `EXCEEDING` (MC-116)."""

    async def run(use: Use, _: Sequence[Piece], amount: int) -> int:
        hit = use.event
        assert isinstance(hit, Damage)
        hit.excess += amount
        use.state.tell(text("champions.log.excess", n=hit.excess))
        return amount

    return Deed(Does.EXCEED, run, None, amount)


def attack_gains(keyword: Keyword) -> Deed:
    async def run(use: Use, _: Sequence[Piece], amount: int) -> int:
        assert use.act is not None
        use.act.keywords.add(keyword)
        use.state.tell(text("champions.log.attack-gains", keyword=text(f"champions.now.{keyword}")))
        return 1

    return Deed(Does.BENEFIT, run, check=_needs_an_act)


def enlarge(*, damage: int = 0, threat: int = 0) -> Deed:
    """For an interrupt to playing an event: each amount that it deals, or removes, is that much more (MC-118)."""

    async def run(use: Use, _: Sequence[Piece], amount: int) -> int:
        play = use.event
        assert isinstance(play, Play)
        play.more_damage, play.more_threat = play.more_damage + damage, play.more_threat + threat
        return amount

    return Deed(Does.BENEFIT, run, None, damage + threat)
