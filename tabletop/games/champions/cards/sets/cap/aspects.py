"""The aspect and basic cards that come with Captain America."""

from tabletop.games.champions.cards.vocabulary import *

_AVENGER, _TREACHERIES = trait("avenger"), THOSE & TREACHERY
_FITS_THE_JET = where(lambda use, ally: COST.read(use.state, ally) <= use.this.own_counters)

card(
    "03011",
    "Falcon",
    response(ENTERED(THIS), scout_encounters(3), when(exists(_TREACHERIES), remove_threat(count(_TREACHERIES)))),
)
card("03013", "Squirrel Girl", response(ENTERED(THIS), deal(1, ENEMY)))
card("03014", "Wonder Man", surcharge(THIS, Stat.ATTACK, give_up(1)))
card(
    "03015",
    "Avengers Assemble!",
    MAX_ONE_A_ROUND,
    hero_action(ready(YOUR_CHARACTERS & _AVENGER), lasting(gets(CHARACTER & _AVENGER, thwart=1, attack=1))),
)
card("03017", "Strength In Numbers", action(draw(X), cost=achieving(exhaust(any_number_of(ALLY & YOURS)))))
card(
    "03019",
    "Quinjet",
    response(TURN_BEGINS(YOU), add_counters(1)),
    action(then(summon(a(HAND & ALLY & _AVENGER & _FITS_THE_JET)), discard(THIS))),
)
card(
    "03024",
    "Avengers Tower",
    gets(YOU, ~exists(ALLY & YOURS & ~_AVENGER), ally_limit=1),
    action(discount(1, ALLY & _AVENGER, for_anyone=True), cost=EXHAUST),
)
card(
    "03025",
    "Honorary Avenger",
    needs_trait("avenger"),
    attach_to(FRIEND),
    MAX_ONE,
    gets(HOST, hit_points=1),
    gains(HOST, "avenger"),
)
card("03031", "Enraged", attach_to(ALLY), MAX_ONE, gets(HOST, attack=2, attack_damage=1))
card("03032", "Followed", attach_to(SIDE_SCHEME), MAX_ONE, interrupt(WHEN_DEFEATED(HOST), deal(4)))
card("03033", "Expert Defense", hero_interrupt(DEFENDING(YOUR_HERO), add_defense(3), label=DEFENSE))
card("03034", "Enhanced Awareness", resource(MENTAL, EXHAUST + COUNTER, form=Kind.HERO))
