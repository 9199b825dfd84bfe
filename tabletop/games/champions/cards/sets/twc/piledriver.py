"""Piledriver's set."""

from tabletop.games.champions.cards.sets.twc.wrecking_crew import *
from tabletop.games.champions.cards.vocabulary import *

_PILEDRIVER = ANY_VILLAIN & from_set("piledriver")
_FEED_THE_ACTIVE_SCHEME = place_threat(2, scheme_of(VILLAIN))


def _lose_dearest(cards: Selector) -> Effect:
    return discard(tie_among((cards & YOURS & ~PERMANENT).with_most(COST)))


card("07034", "Pile It On!", *signature_scheme(each_player(_lose_dearest(UPGRADE | SUPPORT))))
card(
    "07035",
    "Distracting Taunts",
    attach_to(_PILEDRIVER),
    gets(HOST, hit_points=3),
    cannot(FRIEND, Ban.ATTACK, when=exists(TARGET & ANY_VILLAIN & ~HOST)),
    response(ATTACKED(HOST, by=YOUR_HERO), BE_RID_OF_IT, cost=spend(PHYSICAL * 2)),
)
card(
    "07042",
    "Oversized Hands",
    revealed(or_else(_lose_dearest(SUPPORT), _FEED_THE_ACTIVE_SCHEME)),
    boost(discard(a(SUPPORT & YOURS))),
)
card(
    "07043",
    "Escape Plan",
    revealed(when(already(CONFUSED, YOU), enemy_scheme(_PILEDRIVER), otherwise=confuse(YOU))),
    boost(or_else(toughen(VILLAIN), _FEED_THE_ACTIVE_SCHEME)),
)
card("07044", "Pummel", revealed(enemy_activates(_PILEDRIVER, bonus=2 * count(_PILEDRIVER & with_status(TOUGH)))))
card("07045", "Uncanny Resilience", revealed(or_surge(cure(ANY_VILLAIN, STUNNED, CONFUSED))), boost(confuse(YOU)))
