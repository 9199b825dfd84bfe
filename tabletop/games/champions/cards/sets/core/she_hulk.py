"""She-Hulk, her obligation and Titania."""

from tabletop.games.champions.cards.vocabulary import *

_CAN_BE_STUNNED = IN_PLAY & where(lambda use, enemy: not statuses.status_objection(use.state, enemy, STUNNED))

card("01019a", "She-Hulk", response(CHANGED_FORM(THIS), deal(2), name="lift"))
card("01019b", "Jennifer Walters", interrupt(WOULD_PLACE, avert(1), cost=ONCE_A_ROUND, name="object"))
card("01020", "Hellcat", action(to_hand(THIS), name="return"))
card("01021", "Gamma Slam", hero_action(attack(DAMAGE.of(YOU).at_most(15))))
card("01022", "Ground Stomp", hero_action(deal(1, ENEMY)))
card("01023", "Legal Practice", alter_ego_action(thwart(X), cost=give_up(up_to(5, HAND))))
card("01024", "One-Two Punch", response(ATTACKED(by=YOU), ready(), when=BASIC))
card("01025", "Split Personality", action(then(change_form(), draw(printed(Stat.HAND_SIZE).of(YOU) - count(HAND)))))
card("01026", "Superhuman Law Division", alter_ego_action(remove_threat(2), cost=EXHAUST + spend(MENTAL)))
card("01027", "Focused Rage", hero_action(draw(1), cost=EXHAUST + taking(1)))
card(
    "01028",
    "Superhuman Strength",
    gets(YOUR_HERO, attack=2),
    forced(ATTACKED(_CAN_BE_STUNNED, by=YOU), discard(THIS), stun(TARGET)),  # MC-47
)

_TITANIA = named("Titania")

card("01160", "Legal Work", obligation(ACCELERATE))
card("01161", "Personal Challenge", revealed(place_threat(PER_PLAYER, THIS)))
card("01162", "Titania", gets(THIS, attack=HIT_POINTS_LEFT.of(THIS)))
card(
    "01163",
    "Genetically Enhanced",
    attach_to(MINION.with_most(printed(Stat.HIT_POINTS)), SURGE),
    gets(HOST, hit_points=3),
)
card(
    "01164",
    "Titania's Fury",
    revealed(or_else(enemy_attack(_TITANIA, YOUR_HERO), heal(DAMAGE.of(_TITANIA), _TITANIA), SURGE)),
    boost(give_boost()),
)
