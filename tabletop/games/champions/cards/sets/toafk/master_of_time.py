"""The Master of Time modular set."""

from tabletop.games.champions.cards.sets.toafk.common import CALLS_A_MINION, KANG, YOUR_OBLIGATIONS, shaken_off
from tabletop.games.champions.cards.vocabulary import *

_MASTER = named("Kang (Master of Time)")

card("11047", "Kang (Master of Time)", gets(THIS, attack=YOUR_OBLIGATIONS, scheme=YOUR_OBLIGATIONS))
card("11048", "Time-Displaced Soldier", boost(deal_encounters(1)))
card(
    "11049", "Fear of Kang", cannot(YOU, Ban.ATTACK, when=exists(TARGET & KANG)), shaken_off(doing(discard_at_random()))
)
card("11050", "Light of Centuries Sphere", CALLS_A_MINION)
card(
    "11051",
    "Ancient Grudge",
    revealed(when(exists(_MASTER), enemy_activates(_MASTER), otherwise=search_encounters(_MASTER))),
)
