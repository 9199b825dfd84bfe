"""Thor, his obligation and Loki."""

from tabletop.games.champions.cards.vocabulary import *

_MJOLNIR, _ASGARD = named("Mjolnir"), trait("asgard")

card("06001a", "Thor", response(ENGAGED(by=YOU), draw(2), cost=ONCE_A_PHASE, name="have-at-thee"))
card("06001b", "Odinson", action(search_for_the(_MJOLNIR), cost=ONCE_A_ROUND, name="worthy"))
card("06002", "Lady Sif", response(ENTERED(THIS), ready(PLAYER & from_set("thor"))))
card("06003", "Defender of the Nine Realms", hero_action(thwart(3), cost=achieving(sift_encounters(MINION))))
card("06004", "For Asgard!", alter_ego_action(search_deck(_ASGARD, discards=True)))
card("06005", "Hammer Throw", hero_action(attack(8, overkill=True), to_hand(_MJOLNIR), cost=doing(exhaust(_MJOLNIR))))
card(
    "06006",
    "Lightning Strike",
    hero_action(deal(X, VILLAIN | ENGAGED_WITH_YOU, ignores_tough=exists(YOU & trait("aerial"))), cost=spend_x(ENERGY)),
)
card("06007", "Asgard", gets(YOU, hand_size=1))
card("06008", "God of Thunder", resource(ENERGY, EXHAUST, form=Kind.HERO))
card("06009", "Mjolnir", gets(YOUR_HERO, attack=1), gains(YOUR_HERO, "aerial"))
card("06010", "Thor's Helmet", gets(YOU, hit_points=5))

_ANGERED = called("angered", discard_cards(HAND & _MJOLNIR), discard(_MJOLNIR), stun(YOU))

card("06026", "Odin's Anger", obligation(_ANGERED))
card("06027", "Family Feud", revealed(place_threat(count(_ASGARD), THIS)))
card(
    "06028",
    "Loki",
    forced(
        WOULD_BE_DEFEATED(THIS),
        mill_encounters(1),
        when(exists(THOSE & TREACHERY), INSTEAD, heal(DAMAGE.of(THIS), THIS)),
    ),
)
card("06029", "Frost Giant", boost(when(exists(ATTACKER & ANY_VILLAIN), afterwards(stun(STRUCK)))))
card("06030", "Trickster", revealed(mill(3), place_threat(card_types(THOSE))))
