"""Captain Marvel, her obligation and Yon-Rogg."""

from tabletop.games.champions.cards.vocabulary import *

_IS_AERIAL = exists(YOU & trait("aerial"))

card(
    "01010a",
    "Captain Marvel",
    action(draw(1), cost=spend(ENERGY) + ONCE_A_ROUND + doing(heal(1, YOU)), name="rechannel"),
)
card("01010b", "Carol Danvers", action(draw(1, a(PLAYER)), cost=ONCE_A_ROUND, name="commander"))
card("01011", "Spider-Woman", response(ENTERED(THIS), confuse(VILLAIN)))
card("01012", "Crisis Interdiction", hero_action(then(thwart(2), when(_IS_AERIAL, thwart(2, a(SCHEME & ~CHOSEN))))))
card("01013", "Photonic Blast", hero_action(attack(5), when(paid_with(ENERGY), draw(1))))
card("01015", "Alpha Flight Station", action(draw(either(IN_HERO_FORM, 1, 2)), cost=EXHAUST + give_up(1)))
card("01016", "Captain Marvel's Helmet", gets(YOUR_HERO, defense=either(_IS_AERIAL, 2, 1)))
card(
    "01017",
    "Cosmic Flight",
    gains(YOUR_HERO, "aerial"),
    hero_interrupt(WOULD_TAKE(YOU), prevent(3), cost=DISCARD, label=DEFENSE),
)
card(
    "01018",
    "Energy Channel",
    MAX_ONE,
    action(add_counters(X), cost=spend_x(ENERGY), name="store"),
    hero_action(attack((2 * COUNTERS.of(THIS)).at_most(10)), cost=DISCARD, name="release"),
)

_MAGNITRON = named("The Psyche-Magnitron")

card("01175", "Family Emergency", obligation(called("emergency", stun(YOU), SURGE)))
card("01176", "The Psyche-Magnitron", revealed(place_threat(PER_PLAYER, THIS)))
card("01177", "Yon-Rogg", forced(ATTACKED(by=THIS), place_threat(1, _MAGNITRON), when=exists(_MAGNITRON)))
card("01178", "Kree Manipulator", revealed(place_threat(1)), boost(when(UNDEFENDED, place_threat(1))))
card("01179", "Yon-Rogg's Treason", revealed(or_surge(discard_cards(HAND & showing(ENERGY)))))
