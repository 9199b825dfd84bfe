"""Klaw's scenario."""

from tabletop.games.champions.cards.vocabulary import *

_SECOND_BOOST = forced(ATTACKING(by=THIS), give_boost())
_A_MINION_JOINS = revealed(sift_encounters(MINION, put_into_play(THOSE, FIRST_PLAYER)))
_ONE_OF_EACH = ENERGY + MENTAL + PHYSICAL

card("01113 01115", "Klaw", _SECOND_BOOST)
card("01114", "Klaw", _SECOND_BOOST, revealed(search_encounters(named('The "Immortal" Klaw'), revealed=True)))
card("01116a", "Underground Distribution", revealed(search_encounters(named("Defense Network"), revealed=True)))
card("01116b", "Underground Distribution", _A_MINION_JOINS)
card("01117a", "Secret Rendezvous", _A_MINION_JOINS)
card(
    "01118",
    "Sonic Converter",
    ON_THE_VILLAIN,
    forced(ATTACKED(by=HOST), stun(WOUNDED), when=exists(WOUNDED & IN_PLAY)),
    removable(spend(_ONE_OF_EACH)),
)
card("01119", "Solid-Sound Body", ON_THE_VILLAIN, removable(spend(_ONE_OF_EACH)))
card("01121", "Weapons Runner", boost(put_into_play()))
card(
    "01122",
    "Klaw's Vengeance",
    revealed(by_form(hero=enemy_attack(afterwards=place_threat(DEALT.at_most(1))), alter_ego=discard_at_random())),
)
card(
    "01123",
    "Sonic Boom",
    revealed(choose(pay(_ONE_OF_EACH), called("exhaust-all", exhaust(YOUR_CHARACTERS)))),
    boost(afterwards(exhaust(STRUCK & YOUR_HERO))),
)
card(
    "01124",
    "Sound Manipulation",
    revealed(by_form(hero=steps(suffer(2), heal(2, VILLAIN)), alter_ego=or_surge(heal(4, VILLAIN)))),
)
card("01125", "Defense Network", revealed(place_threat(PER_PLAYER, THIS)))
card("01126", "Illegal Arms Factory", revealed(place_threat(PER_PLAYER, THIS)))
card("01127", 'The "Immortal" Klaw', gets(VILLAIN, hit_points=10))
