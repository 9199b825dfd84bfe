"""The Under Attack modular set."""

from tabletop.games.champions.cards.vocabulary import *


@revealed("01151")
async def under_attack(use: Use[Reveal]) -> None:
    for seat in use.state.order():
        await choose_one(use, placing_threat(use, use.this, 2), taking_damage(use, use.state.hero(seat), 3), seat=seat)


# Vibranium Armor
discardable_for("01152", PHYSICAL * 2, exhaust_hero=True)
forced("01152", DAMAGED, it_is_the_host)(villain_becomes_tough)
# Concussion Blasters
discardable_for("01153", ENERGY * 2, exhaust_hero=True)


@revealed("01154")
async def concussive_blast(use: Use[Reveal]) -> None:
    await deal_to(use, use.state.all(FRIENDS), 1)


@boost("01154")
async def concussive_blast_boost(use: Use[Activation]) -> None:
    await deal_to(use, use.state.all(FRIENDS, use.seat), 1)
