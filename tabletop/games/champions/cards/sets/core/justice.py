"""The Justice aspect."""

from tabletop.games.champions.cards.vocabulary import *


@deed(Does.TAKE_THREAT, amount=ALL_OF_IT)
async def _take_it_as_damage(use: Use, _: Sequence[Piece], amount: int) -> int:
    use.event.cancelled = True
    return await damage.deal_damage(use.state, [use.hit(use.you, amount)])


card("01058", "Daredevil", response(THWARTED(by=THIS), deal(1)))
card("01059", "Jessica Jones", gets(THIS, thwart=count(SIDE_SCHEME)))
card("01060", "For Justice!", hero_action(thwart(either(paid_with(MENTAL), 4, 3))))
card("01061", "Great Responsibility", hero_interrupt(WOULD_PLACE, _take_it_as_damage))
card("01062", "The Power of Justice", doubles_for(of_aspect("justice")))
card("01063", "Interrogation Room", MAX_ONE, response(DEFEATED(MINION, by=YOU), remove_threat(1), cost=EXHAUST))
card("01064", "Surveillance Team", action(remove_threat(1), cost=EXHAUST + COUNTER))
card("01065", "Heroic Intuition", FOR_ANY_PLAYER, MAX_ONE, gets(YOUR_HERO, thwart=1))
