"""The basic cards."""

from tabletop.games.champions.cards.vocabulary import *

card("01083", "Mockingbird", response(ENTERED(THIS), stun(an(ENEMY))))
card(
    "01084",
    "Nick Fury",
    forced(ENTERED(THIS), choose(remove_threat(2), draw(3), deal(4))),
    forced(ROUND_ENDS, discard(THIS)),
)
card("01085", "Emergency", interrupt(SCHEMING(by=ANY_VILLAIN), avert(1), label=THWART))
card("01086", "First Aid", action(heal(2, a(CHARACTER))))
card("01087", "Haymaker", hero_action(attack(3)))
card("01091", "Avengers Mansion", MAX_ONE, action(draw(1, a(PLAYER)), cost=EXHAUST))
card("01092", "Helicarrier", MAX_ONE, action(discount(1, whom=a(PLAYER)), cost=EXHAUST))
card("01093", "Tenacity", hero_action(ready(), cost=spend(PHYSICAL) + DISCARD))
