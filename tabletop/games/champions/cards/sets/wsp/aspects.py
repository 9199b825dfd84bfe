"""The aspect and basic cards of Wasp's pack."""

from tabletop.games.champions.cards.vocabulary import *

_AVENGERS = YOUR_CHARACTERS & trait("avenger")

card("13011", "Thor", response(ENTERED(THIS), deal(either(paid_with(PHYSICAL), 3, 2), VILLAIN), when=WAS_PLAYED))
card("13012", "Wasp", counts_overpayment(3, ENERGY), gets(THIS, hit_points=COUNTERS.of(THIS)))
card(
    "13013",
    "Into the Fray",
    hero_action(attack(6, a(MINION)), when(EXCESS.reaches(1), remove_threat(EXCESS, MAIN_SCHEME))),
)
card("13014", "Surprise Attack", hero_response(CHANGED_FORM(YOU), attack(either(paid_with(PHYSICAL), 4, 3))))
card("13016", "Boot Camp", FOR_ANY_PLAYER, MAX_ONE, gets(ALLY & YOURS, attack=1))
card("13017", "Lie in Wait", MAX_ONE, hero_response(ENGAGED(by=YOU), attack(3, TARGET), cost=DISCARD))
card("13018", "Ironheart", response(ENTERED(THIS), draw(1), when=WAS_PLAYED))
card(
    "13019",
    "Spider-Man",
    response(ENTERED(THIS), choose(bonus(THIS, attack=2), bonus(THIS, thwart=2)), when=WAS_PLAYED),
)
card("13024", "The Power in All of Us", doubles_for(from_set("basic")))
card(
    "13031",
    "Running Interference",
    needs_trait("avenger"),
    hero_action(thwart(2 + STAGE_NUMBER.at_most(3), MAIN_SCHEME)),
)
card(
    "13032",
    "All for One",
    hero_action(attack(3 + THAT_MUCH, first=exhaust(up_to(count(_AVENGERS), _AVENGERS, least=0)))),
)
card("13033", "Perseverance", hero_response(CHANGED_FORM(YOU), toughen(YOUR_HERO)))
card("13034", "Athletic Conditioning", hero_action(choose(cure(YOU, STUNNED), cure(YOU, CONFUSED))))
