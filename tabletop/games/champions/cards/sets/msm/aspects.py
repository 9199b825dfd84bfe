"""The aspect and basic cards that come with Ms. Marvel."""

from tabletop.games.champions.cards.vocabulary import *

_HURTS_IF_PHYSICAL = when(paid_with(PHYSICAL), attack(3, CHOSEN))

card("05012", "Nova", interrupt(ATTACKING(by=ENEMY), deal(2, ACTOR), cost=spend(ENERGY), when=AGAINST_YOU))
card(
    "05014",
    "Preemptive Strike",
    hero_interrupt(
        BOOST_TURNED(by=ANY_VILLAIN),
        then(CANCEL_BOOST_ICONS, deal(THAT_MUCH, VILLAIN)),
        when=IN_AN_ATTACK,
        label=DEFENSE,
    ),
)
card("05015", "Tackle", hero_action(attack_to_give(STUNNED), _HURTS_IF_PHYSICAL))
card("05017", "Energy Barrier", interrupt(WOULD_TAKE(YOU), prevent(1), deal(1), cost=COUNTER))
card("05018", "Lockjaw", may_play(THIS))
card("05023", "Endurance", FOR_ANY_PLAYER, MAX_ONE, gets(YOU, hit_points=3))
card("05024", "Enhanced Reflexes", resource(ENERGY, EXHAUST + COUNTER, form=Kind.HERO))
card("05030", "Melee", hero_action(attack(3), attack(3, an(ENEMY & ~CHOSEN))))
card("05031", "Concussive Blow", hero_action(attack_to_give(CONFUSED), _HURTS_IF_PHYSICAL))
card("05032", "Morale Boost", hero_action(bonus(a(HERO), Until.ROUND, thwart=1, attack=1, defense=1)))
card("05033", "Down Time", FOR_ANY_PLAYER, MAX_ONE, gets(YOUR_ALTER_EGO, recover=2))
