"""The aspect and basic cards of Drax's pack."""

from tabletop.games.champions.cards.vocabulary import *

_FEINT = gamble(mill_encounters(1), weaken(printed(Stat.BOOST).of(THOSE)), afterwards(when(DEALT.reaches(1), ready())))


def _follows_a_kill(use: Use) -> bool:
    attack = use.event.consequence_of if isinstance(use.event, Damage) else None
    return attack is not None and any(hit.defeated for hit in attack.hits)


card("19012", "Martyr", response(DAMAGED(THIS), toughen(THIS), when=Condition(_follows_a_kill)))
card("19013", "Moondragon", action(turn_on(a(MINION), ENEMY), cost=EXHAUST + DISCARD))
card("19015", "Deflection", hero_interrupt(WOULD_TAKE(PLAYER), prevent(5), mill(THAT_MUCH), when=BY_AN_ATTACK))
card("19016", "Hard Knocks", hero_action(attack(4), when(exists(VICTIM & SLAIN), toughen(YOUR_HERO))))
card("19017", "Leading Blow", hero_interrupt(ATTACKING(by=YOU), _FEINT, when=BASIC))
card("19018", "Subdue", hero_interrupt(ATTACKING(by=ENEMY), weaken(3)))
card("19020", "Gamora", needs_trait("guardian"), hero_response((ATTACKED | THWARTED)(by=THIS), dig_for(EVENT)))
card("19030", '"Bring It!"', MAX_ONE_A_PHASE, hero_action(draw(count(ENGAGED_WITH_YOU))))
card("19031", '"Think Fast!"', needs_trait("guardian"), hero_action(suffer(1), confuse(VILLAIN)))
card(
    "19032",
    "Regroup",
    interrupt(WHEN_DEFEATED(ALLY, by=ENEMY), to_hand(TARGET), when=BY_AN_ATTACK),
    forced(ROUND_ENDS, discard(THIS)),
)
