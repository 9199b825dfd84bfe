"""Drax, his obligation and Yotat the Destroyer."""

from tabletop.games.champions.cards.vocabulary import *

_VENGEANCE = counters_named("vengeance").of(YOU)
_BROOD = when(~_VENGEANCE.reaches(3), add_counters(1), otherwise=draw(1))

card(
    "19001a", "Drax", gets(THIS, attack=_VENGEANCE), response(ATTACKED(THIS, by=ANY_VILLAIN), _BROOD, name="vengeance")
)
card(
    "19001b",
    "Drax",
    forced(CHANGED_FORM(THIS), remove_counters(_VENGEANCE), heal(2 * THAT_MUCH, THIS), when=_VENGEANCE.reaches(1)),
)
card("19002", "Mantis", action(heal(3, a(PLAYER)), cost=EXHAUST + doing(suffer(1, THIS))))
card("19003", '"Fight Me, Coward!"', hero_action(ready(), draw(1), enemy_attack()))
card("19004", "Intimidation", hero_action(thwart(ATK.of(YOU))))
card(
    "19005",
    "Knife Leap",
    cheaper(THIS, _VENGEANCE),
    hero_interrupt(
        ATTACKING(by=YOU), add_power(5), attack_gains(Keyword.OVERKILL), attack_gains(Keyword.PIERCING), when=BASIC
    ),
)
card("19006", "Parry", hero_interrupt(WOULD_TAKE(YOU), prevent(2 * ATK.of(YOU)), label=DEFENSE))
card("19007", "Payback", hero_response(ATTACKED(YOURS, by=ANY_VILLAIN), attack(ATK.of(YOU), ACTOR)))
card("19008", "Drax's Knife", gets(YOUR_HERO, attack=1))
card("19009", "Drax's Other Knife", gets(YOUR_HERO, retaliate=1))
card("19010", "DWI Theet Mastery", hero_response(ATTACKED(by=YOU), draw(1), when=BASIC))
card(
    "19011",
    "Too Stubborn to Die",
    hero_interrupt(WOULD_BE_DEFEATED(YOU), survive_with(4), change_form(ALTER_EGO), remove_from_game(THIS)),
)

_DESTROY = or_else(enemy_attack(named("Yotat the Destroyer"), bonus=1), enemy_attack())

card(
    "19025",
    "Memories of Another Life",
    obligation(called("haunted", when(already(STUNNED, YOU), SURGE), stun(YOU))),
)
card("19026", "Cull the Weak", gets(ENEMY, attack=2))
card(
    "19028",
    "Challenge Accepted",
    attach_to(ENEMY.with_most(ATK)),
    forced(ATTACKED(by=named("Drax")), discard(THIS), when=dealt_to(HOST).reaches(4)),
)
card("19029", '"I Will Destroy You!"', revealed(by_form(hero=_DESTROY, alter_ego=SURGE)))
