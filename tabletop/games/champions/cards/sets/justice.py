"""The Justice aspect."""

from tabletop.games.champions.cards.vocabulary import *

# Daredevil
optional("01058", THWARTED, deals(1), when=it_is_this)
# Jessica Jones
gives("01059", Stat.THWART, itself, lambda state, _: len(state.each(Kind.SIDE_SCHEME)))
# For Justice!
action("01060", thwarts(lambda use: 4 if use.paid_with(MENTAL) else 3), HERO, bonus_for=MENTAL)


@optional("01061", WOULD_PLACE, Effect(Does.TAKE_THREAT, lambda use: use.event.amount), HERO)
async def great_responsibility(use: Use[ThreatPlacement]) -> None:
    use.event.cancelled = True
    await deal_to(use, [use.you], use.event.amount)


# The Power of Justice
card("01062", doubles_for_aspect=True)


def _you_defeated_a_minion(use: Use[Damage]) -> bool:
    return use.event.source.dealer is use.you and use.event.piece.kind is Kind.MINION


# Interrogation Room
card("01063", max_one=True)
optional("01063", DEFEATED, removes_threat(1), cost=EXHAUST, when=_you_defeated_a_minion)
# Surveillance Team
action("01064", removes_threat(1), cost=EXHAUST_AND_COUNTER)
# Heroic Intuition
card("01065", host=PLAYER, max_one=True)
gives("01065", Stat.THWART, your_hero)
