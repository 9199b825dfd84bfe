"""Rhino's scenario."""

from tabletop.games.champions.cards.vocabulary import *

revealed("01095")(reveals_side_scheme("01107"))


@revealed("01096")
async def rhino_three(use: Use[Reveal]) -> None:
    for hero in use.state.heroes():
        give_status(use.state, hero, Status.STUNNED)


card("01098", host=VILLAIN)


@forced("01098", WOULD_BE_DEALT, it_is_the_host)
async def armored_rhino_suit(use: Use[Damage]) -> None:
    use.event.cancelled = True
    use.this.damage += use.event.amount
    line = text("champions.log.absorbs", card=use.this.name, n=use.event.amount, now=use.this.damage)
    use.state.tell(line, use.card, changes=(changes.hit_points(use.this, -use.event.amount),))
    if use.this.damage >= 5:
        await discard_from_play(use.state, use.this)


card("01099", host=VILLAIN, gives_overkill=True)


@forced("01099", ENEMY_ATTACKS, it_activates)
async def charge(use: Use[Activation]) -> None:
    use.event.overkill = True
    use.state.add_detail(text("champions.detail.overkill"))
    after_activation(use, lambda _: discard_from_play(use.state, use.this))


# Enhanced Ivory Horn
discardable_for("01100", PHYSICAL * 3)
# Shocker
revealed("01103")(hurt_each_hero)


@revealed("01104")
async def hard_to_keep_down(use: Use[Reveal]) -> None:
    heal_or_surge(use, 4)


@revealed("01105")
async def im_tough(use: Use[Reveal]) -> None:
    use.event.surge |= not give_status(use.state, use.state.villain, Status.TOUGH)


@revealed("01106")
async def stampede(use: Use[Reveal]) -> None:
    await attack_or_surge(use, partial(stun_the_damaged, use))


# Breakin' & Takin'
revealed("01107")(more_threat_per_player)
