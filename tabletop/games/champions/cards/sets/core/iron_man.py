"""Iron Man, his obligation and Whiplash."""

from tabletop.games.champions.cards.vocabulary import *

_IS_AERIAL, _TECH = exists(YOU & trait("aerial")), UPGRADE & trait("tech")


def _top_discard(use: Use) -> str:
    """Its printed icons, as they were before the payment began (MC-46)."""
    return "".join(card.printed.resources for card in DISCARDS.find(use)[-1:])


def _topmost_tech(use: Use) -> Piece | None:
    return next(reversed((DISCARDS & _TECH).find(use)), None)


_WITH_DISCARDED_TECH = PLAYER & where(lambda use, one: _topmost_tech(use.as_seat(seats_of([one])[0])))

card("01029a", "Iron Man", gets(THIS, hand_size=count(_TECH & YOURS).at_most(6)))
card("01029b", "Tony Stark", action(look_and_keep(3), cost=ONCE_A_ROUND, name="futurist"))
card("01030", "War Machine", action(deal(1, ENEMY), cost=EXHAUST + doing(suffer(2, THIS)), name="barrage"))
card("01031", "Repulsor Blast", hero_action(attack(1 + 2 * icons(ENERGY).of(THOSE), first=mill(5))))
card("01032", "Supersonic Punch", hero_action(attack(either(_IS_AERIAL, 8, 4))))
card("01033", "Pepper Potts", resource(_top_discard, EXHAUST))
card(
    "01034",
    "Stark Tower",
    alter_ego_action(for_player(a(_WITH_DISCARDED_TECH), to_hand(the_one(_topmost_tech))), cost=EXHAUST),
)
card("01035", "Arc Reactor", hero_action(ready(), cost=EXHAUST))
card("01036", "Mark V Armor", gets(YOU, hit_points=6))
card("01037", "Mark V Helmet", hero_action(when(_IS_AERIAL, thwart(1, SCHEME), otherwise=thwart(1)), cost=EXHAUST))
card("01038", "Powered Gauntlets", hero_action(attack(either(_IS_AERIAL, 2, 1)), cost=EXHAUST))
card(
    "01039",
    "Rocket Boots",
    gets(YOU, hit_points=1),
    hero_action(lasting(gains(THIS, "aerial")), cost=EXHAUST + spend(MENTAL), when=~_IS_AERIAL),
)


@deed(Does.TAKE_DAMAGE)
async def _backlash(use: Use, _: Sequence[Piece], amount: int) -> int:
    """Every deck is milled before any damage, which is dealt at the same time (MC-36)."""
    hits = []
    for seat in use.state.team(use.seat):
        cards = piles.discard_from_deck(use.state, seat, 5)
        hits.append(use.hit(use.state.identity(seat), sum(card.printed.resources.count(ENERGY) for card in cards)))
    return await damage.deal_damage(use.state, hits)


_LOSE_AN_UPGRADE = discard(an(UPGRADE & YOURS))

card("01170", "Business Problems", obligation(called("exhaust-upgrades", exhaust(UPGRADE & YOURS))))
card("01171", "Imminent Overload", revealed(place_threat(PER_PLAYER, THIS)))
card(
    "01173",
    "Electric Whip Attack",
    revealed(choose(suffer(count(UPGRADE & YOURS), YOUR_HERO), _LOSE_AN_UPGRADE)),
    boost(when(UNDEFENDED, _LOSE_AN_UPGRADE)),
)
card("01174", "Electromagnetic Backlash", revealed(_backlash))
