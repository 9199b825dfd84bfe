"""The aspect and basic cards of The Galaxy's Most Wanted."""

from tabletop.games.champions.cards.vocabulary import *

_FIT = HIT_POINTS_LEFT.of(YOU).reaches(printed(Stat.HIT_POINTS).of(YOU))
_JUST_ENOUGH = ALL_OF_IT.reaches(HIT_POINTS_LEFT.of(THIS)) & HIT_POINTS_LEFT.of(THIS).reaches(ALL_OF_IT)
_UNSCATHED = exists(DEFENDER & YOU) & UNHARMED
_GROOT, _ROCKETS = FRIEND & named("Groot"), UPGRADE & from_set("rocket-raccoon")
_FLORA = called("flora", ready(_GROOT), grow(2, _GROOT))
_FAUNA = called("fauna", recharge(2, a(_ROCKETS)), ready(CHOSEN))
_OVERKILL = attack_gains(Keyword.OVERKILL)

card("16012", "Starhawk", interrupt(WOULD_TAKE(THIS), welcome(to_hand(THIS)), when=_JUST_ENOUGH))
card("16014", "Fighting Fit", hero_action(attack(either(_FIT, 5, 2), VILLAIN)))
card("16016", "Dauntless", FOR_ANY_PLAYER, MAX_ONE, gets(YOUR_HERO, _FIT, retaliate=1))
card("16017", "Hard to Ignore", hero_response(ATTACKED, remove_threat(1, MAIN_SCHEME), cost=EXHAUST, when=_UNSCATHED))
card("16019", "Rocket Raccoon", needs_trait("guardian"), interrupt(ATTACKING(MINION, by=THIS), add_power(3), _OVERKILL))
card("16020", "Flora and Fauna", hero_action(choose(_FLORA, _FAUNA)))
card("16024", "Deft Focus", MAX_ONE, hero_action(discount(1, trait("superpower"), until=Until.TURN), cost=EXHAUST))
card("16040", "Bug", hero_response(ATTACKED(by=YOU), heal(1, THIS), when=BASIC))
card("16043", "Looking for Trouble", hero_action(thwart(3, MAIN_SCHEME), cost=achieving(sift_encounters(MINION))))
card("16045", "Follow Through", hero_interrupt(EXCEEDING(by=YOU), add_excess(1)))
card(
    "16046",
    "Hand Cannon",
    hero_interrupt(ATTACKING(by=YOU), add_power(2), _OVERKILL, cost=EXHAUST + COUNTER, when=BASIC),
)
card("16047", "Groot", needs_trait("guardian"), response(ATTACKED, heal(2, THIS), when=exists(DEFENDER & THIS)))
card(
    "16052",
    "Booster Boots",
    needs_trait("guardian"),
    MAX_ONE,
    hero_interrupt(WOULD_TAKE(YOU), prevent(1), cost=EXHAUST + milling(1), when=BY_AN_ATTACK),
)
