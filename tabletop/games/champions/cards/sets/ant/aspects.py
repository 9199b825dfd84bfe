"""The aspect and basic cards of Ant-Man's pack."""

from tabletop.games.champions.cards.vocabulary import *

_AVENGER = trait("avenger")
_LIKE_YOUR_HERO = where(lambda use, card: any(layer.has_trait(use.state, use.you, one) for one in card.printed.traits))

card("12011", "Ant-Man", counts_overpayment(4), gets(THIS, hit_points=COUNTERS.of(THIS)))
card("12012", "Giant-Man", gets(THIS, HIT_POINTS_LEFT.of(THIS).reaches(3), attack=2))
card("12013", "Ronin", gets(THIS, exists(UPGRADE & ON_THIS), thwart=1, attack=1))
card("12014", "Stinger", needs_trait("avenger"), cannot(THIS, Ban.COUNT_TO_ALLY_LIMIT))
card("12015", "Call for Aid", hero_action(dig_for(ALLY & _AVENGER)))
card("12016", "Moxie", hero_response(CHANGED_FORM(YOU), bonus(YOU, Until.ROUND, thwart=1, attack=1, defense=1)))
card("12017", "Power Gloves", attach_to(ALLY & _AVENGER), MAX_ONE, response((ATTACKED | THWARTED)(by=HOST), deal(1)))
card("12018", "Reinforced Suit", attach_to(ALLY), MAX_ONE, gets(HOST, hit_points=2))
card("12020", "Swarm Tactics", hero_action(RESIZE, ready()))
card("12024", "Team-Building Exercise", hero_action(play_for_less(1, _LIKE_YOUR_HERO), cost=EXHAUST))
card("12030", "Moment of Triumph", hero_response(ATTACKED(by=YOU), heal(EXCESS, YOU), when=exists(VICTIM & SLAIN)))
card("12031", "Lay Down the Law", hero_response(CHANGED_FORM(YOU), thwart(either(paid_with(MENTAL), 4, 3))))
card("12032", "Muster Courage", needs_trait("avenger"), hero_action(toughen(up_to(STAGE_NUMBER.at_most(3), FRIEND))))
card("12033", "Assess the Situation", action(bonus(YOU, hand_size=1)))
