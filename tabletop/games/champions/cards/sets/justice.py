"""The Justice aspect."""

from tabletop.games.champions.cards.player_effects import PLAYER, damage, hit, it_is_this, relieve, thwart
from tabletop.games.champions.printed import MENTAL, Kind, Stat
from tabletop.games.champions.rules.abilities import (
    DEFEATED,
    EXHAUST,
    HERO,
    THWARTED,
    USE,
    WOULD_PLACE,
    Effect,
    Use,
    action,
    card,
    gives,
    itself,
    optional,
    your_hero,
)
from tabletop.games.champions.rules.events import Placing
from tabletop.games.champions.state import Damage
from tabletop.games.champions.terms import Does

# Daredevil
optional("01058", THWARTED, hit(1), when=it_is_this)
# Jessica Jones
gives("01059", Stat.THWART, itself, lambda state, _: len(state.each(Kind.SIDE_SCHEME)))
# For Justice!
action("01060", thwart(lambda use: 4 if use.paid_with(MENTAL) else 3), HERO, prefers=MENTAL)
card("01060", worth=4)

card("01061", worth=2)


@optional("01061", WOULD_PLACE, Effect(Does.ABSORB, lambda use: use.event.amount), HERO)
async def great_responsibility(use: Use[Placing]) -> None:
    use.event.over = True
    await damage(use, [use.you], use.event.amount)


# The Power of Justice
card("01062", doubles=True)


def _you_defeated_a_minion(use: Use[Damage]) -> bool:
    return use.event.source.agent is use.you and use.event.piece.kind is Kind.MINION


# Interrogation Room
card("01063", one_each=True, worth=2)
optional("01063", DEFEATED, relieve(1), cost=EXHAUST, when=_you_defeated_a_minion)
# Surveillance Team
action("01064", relieve(1), cost=USE)
card("01064", worth=3)
# Heroic Intuition
card("01065", host=PLAYER, one_each=True)
gives("01065", Stat.THWART, your_hero)
