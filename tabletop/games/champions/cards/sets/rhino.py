"""Rhino's scenario."""

from tabletop.engine.text import text
from tabletop.games.champions.cards.encounter_effects import (
    VILLAIN,
    calls_up,
    heal_or_surge,
    hurt_each_hero,
    it_activates,
    more_threat_per_player,
    removable,
    stun_the_damaged,
)
from tabletop.games.champions.printed import PHYSICAL
from tabletop.games.champions.rules import enemies
from tabletop.games.champions.rules.abilities import ATTACKS, WOULD_BE_DEALT, Use, card, forced, revealed
from tabletop.games.champions.rules.damage import discard_from_play
from tabletop.games.champions.rules.events import Reveal
from tabletop.games.champions.rules.statuses import give
from tabletop.games.champions.state import Activation, Damage
from tabletop.games.champions.terms import Status

revealed("01095")(calls_up("01107"))


@revealed("01096")
async def rhino_three(use: Use[Reveal]) -> None:
    for hero in use.state.heroes():
        give(use.state, hero, Status.STUNNED)


card("01098", host=VILLAIN)


@forced("01098", WOULD_BE_DEALT, lambda use: use.event.piece.id == use.this.host)
async def armored_rhino_suit(use: Use[Damage]) -> None:
    use.event.over = True
    use.this.damage += use.event.amount
    use.state.tell(text("champions.log.absorbs", card=use.this.name, n=use.event.amount, now=use.this.damage), use.card)
    if use.this.damage >= 5:
        await discard_from_play(use.state, use.this)


card("01099", host=VILLAIN)


@forced("01099", ATTACKS, it_activates)
async def charge(use: Use[Activation]) -> None:
    use.event.overkill = True
    use.event.afterwards.append(lambda _: discard_from_play(use.state, use.this))


# Enhanced Ivory Horn
removable("01100", PHYSICAL * 3)
# Shocker
revealed("01103")(hurt_each_hero)


@revealed("01104")
async def hard_to_keep_down(use: Use[Reveal]) -> None:
    heal_or_surge(use, 4)


@revealed("01105")
async def im_tough(use: Use[Reveal]) -> None:
    use.event.surge |= not give(use.state, use.state.villain, Status.TOUGH)


@revealed("01106")
async def stampede(use: Use[Reveal]) -> None:
    async def stun(attack: Activation) -> None:
        stun_the_damaged(use, attack)

    if use.is_hero:
        await enemies.attack(use.state, use.state.villain, use.seat, stun)
    else:
        use.event.surge = True


# Breakin' & Takin'
revealed("01107")(more_threat_per_player)
