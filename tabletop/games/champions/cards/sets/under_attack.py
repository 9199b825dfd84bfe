"""The Under Attack modular set."""

from tabletop.games.champions.cards.encounter_effects import (
    either,
    removable,
    suffering,
    threatening,
    villain_becomes_tough,
)
from tabletop.games.champions.cards.player_effects import damage
from tabletop.games.champions.printed import ENERGY, FRIENDS, PHYSICAL
from tabletop.games.champions.rules.abilities import DAMAGED, Use, boost, forced, revealed
from tabletop.games.champions.rules.events import Reveal
from tabletop.games.champions.state import Activation


@revealed("01151")
async def under_attack(use: Use[Reveal]) -> None:
    for seat in use.state.order():
        await either(use, threatening(use, use.this, 2), suffering(use, use.state.hero(seat), 3), seat=seat)


# Vibranium Armor
removable("01152", PHYSICAL * 2, exhaust_hero=True)
forced("01152", DAMAGED, lambda use: use.event.piece.id == use.this.host)(villain_becomes_tough)
# Concussion Blasters
removable("01153", ENERGY * 2, exhaust_hero=True)


@revealed("01154")
async def concussive_blast(use: Use[Reveal]) -> None:
    await damage(use, use.state.all(FRIENDS), 1)


@boost("01154")
async def concussive_blast_boost(use: Use[Activation]) -> None:
    await damage(use, use.state.all(FRIENDS, use.seat), 1)
