"""The aspect and basic cards of Hulk's pack."""

from tabletop.games.champions.cards.vocabulary import *

card("10011", "Brawn", response(ATTACKED(by=THIS), remove_threat(1)))
card("10012", "Sentry", forced(ENTERED(THIS), deal_encounters(1)))
card("10013", "She-Hulk", gets(THIS, attack=DAMAGE.of(THIS)))
card(
    "10014",
    "Drop Kick",
    hero_action(attack(4, may_give=STUNNED), when(paid_only_with(PHYSICAL), stun(CHOSEN), draw(1))),
)
card("10015", "Toe to Toe", hero_action(attack(5, first=enemy_attack(CHOSEN))))
card(
    "10016",
    '"You\'ll Pay for That!"',
    hero_response(ATTACKED(YOURS, by=ANY_VILLAIN), thwart(taken_by(YOU), most=5)),
)
card("10018", "Martial Prowess", FOR_ANY_PLAYER, MAX_ONE, resource(PHYSICAL, EXHAUST, only_for=EVENT & trait("attack")))
card("10019", "To the Rescue!", hero_action(thwart(2)))
card(
    "10029",
    "Beat Cop",
    action(then(remove_threat(1), add_counters(1)), cost=EXHAUST, name="patrol-beat"),
    action(deal(COUNTERS.of(THIS), a(MINION)), cost=EXHAUST + DISCARD, name="arrest"),
)
card(
    "10030",
    "Inspiring Presence",
    needs_trait("avenger"),
    hero_action(choosing(an(ALLY), heal(1, CHOSEN), ready(CHOSEN))),
)
card(
    "10031",
    "Electrostatic Armor",
    FOR_ANY_PLAYER,
    MAX_ONE,
    response(ATTACKED, deal(1, ACTOR), when=exists(DEFENDER & YOU)),
)
card("10032", "Resourceful", resource(WILD, DISCARD))
