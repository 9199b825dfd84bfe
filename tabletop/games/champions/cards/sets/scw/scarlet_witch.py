"""Scarlet Witch, her obligations and Luminous."""

from tabletop.games.champions.cards.vocabulary import *

_PIETRO, _LUMINOUS, _ANYONE = exists(FRIEND & known_as("Pietro Maximoff")), named("Luminous"), a(CHARACTER)
_STATUSES = (
    called("a-stun", stun(_ANYONE)),
    called("a-confusion", confuse(_ANYONE)),
    called("a-tough", toughen(_ANYONE)),
)


def _on_two_icons(effect: Effect) -> Effect:
    return steps(discard_for_icons(1), when(THAT_MUCH.reaches(2), effect))


card("15001a", "Scarlet Witch", interrupt(WOULD_COUNT, COUNT_ANOTHER, cost=ONCE_A_PHASE, name="chaos-control"))
card("15001b", "Wanda Maximoff", action(draw(either(_PIETRO, 3, 2)), cost=give_up(2) + ONCE_A_ROUND, name="siblings"))
card("15002", "Quicksilver", action(ready(THIS), cost=ONCE_A_PHASE))
card("15003", "Chaos Magic", hero_action(then(PLAY_FOR_NOTHING, mill_encounters(COST.of(THOSE)))))
card(
    "15004",
    "Hex Bolt",
    hero_action(by_icons(3, deal(2), remove_threat(2), draw(1), called("a-status", choose(*_STATUSES)))),
)
card("15005", "Molecular Decay", hero_action(attack(5 + THAT_MUCH, first=discard_for_icons(2))))
card(
    "15006",
    "Warp Reality",
    hero_interrupt(
        REVEALING, then(cancel_card(), count_icons_on(TARGET), mill_encounters(THAT_MUCH)), when=FROM_THE_DECK
    ),
)
card("15007", "Agatha Harkness", alter_ego_action(look_and_bury(3), cost=EXHAUST))
card("15008", "Magic Shield", hero_interrupt(WOULD_TAKE(FRIEND), prevent(3), cost=DISCARD))
card("15009", "Scarlet Witch's Crest", interrupt(COUNTING, ONE_ICON_EITHER_WAY, cost=EXHAUST))

card(
    "15023",
    "Slipping Sanity",
    obligation(called("slipping", mill_encounters(5), place_threat(count(THOSE & WITH_A_STAR)))),
)
card("15024", "The Next Evolution", gets(ANY_CARD, boost=1))
card("15025", "Luminous", forced(ACTIVATED(by=THIS), _on_two_icons(deal_encounters(1))))
card("15026", "Magical Suspension", attach_to(YOU), dearer(YOURS, 1), removable(EXHAUST_HERO))
card("15027", "Chaos Manipulation", revealed(search_encounters(_LUMINOUS), _on_two_icons(enemy_activates(_LUMINOUS))))
