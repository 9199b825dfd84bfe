"""Ant-Man, his obligation and Yellowjacket."""

from tabletop.games.champions.cards.vocabulary import *

_ANTS = SUPPORT & YOURS & named("Army of Ants")

card("12001a", "Ant-Man", response(CHANGED_FORM(THIS), remove_threat(1), name="puny-pest"))
card("12001b", "Scott Lang", response(CHANGED_FORM(THIS), heal(1, THIS), name="unwind"))
card("12001c", "Ant-Man", response(CHANGED_FORM(THIS), deal(1), name="giant-nuisance"))
card(
    "12002",
    "Wasp",
    hero_response(ENTERED(THIS), when(IN_GIANT_FORM, deal(2), otherwise=when(IN_TINY_FORM, remove_threat(2)))),
)
card("12003", "Giant Stomp", as_giant(hero_action(attack(1, MINION), attack(8))))
card("12004", "Hive Mind", as_tiny(hero_action(thwart(2 + count(_ANTS)))))
card("12005", "Resize", hero_action(RESIZE, draw(1)))
card("12006", "Pym Particles", as_giant(hero_response(SPENT, heal(2, YOU))), as_tiny(hero_response(SPENT, draw(1))))
card("12007", "Army of Ants", as_tiny(hero_action(deal(1), cost=EXHAUST)))
card(
    "12008",
    "Ant-Man's Helmet",
    as_giant(hero_response(CHANGED_FORM(YOU), heal(2, YOU))),
    as_tiny(hero_response(CHANGED_FORM(YOU), draw(1))),
)
card(
    "12009",
    "Giant Strength",
    as_giant(hero_response(CHANGED_FORM(YOU), bonus(YOU, Until.TURN, attack=1), when=IN_A_TURN)),
)
card(
    "12010",
    "Wrist Gauntlets",
    as_giant(hero_action(stun(AN_ENEMY), cost=EXHAUST + spend(2 * PHYSICAL))),
    as_tiny(hero_action(confuse(AN_ENEMY), cost=EXHAUST + spend(2 * ENERGY))),
)

_STUCK = replace(cannot(THIS, Ban.CHANGE_FORM), words=[text("champions.bonus.keeps-form")])
_BABYSIT = called("babysit", discard_cards(1), lasting(_STUCK, until=Until.NEXT_TURN))

card("12025", "Care for Cassie", obligation(_BABYSIT))
card("12026", "Tech Theft", blank((ALLY | SUPPORT | UPGRADE) & trait("tech")))
card(
    "12027",
    "Yellowjacket",
    gains(THIS, "giant", when=IN_GIANT_FORM),
    gets(THIS, IN_GIANT_FORM, retaliate=1),
    gains(THIS, "tiny", when=IN_TINY_FORM),
    gets(THIS, IN_TINY_FORM, attack=1),
)
card(
    "12028",
    "Size Increase",
    attach_to(failing(named("Yellowjacket"), VILLAIN)),
    in_any_order(forced(ACTIVATED(by=HOST), remove_counters(1))),
)
card("12029", "Yellowjacket's Plan", revealed(sift_encounters(from_set("ant-man-nemesis"), reveal(THOSE))))
