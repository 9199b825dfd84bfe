"""Bulldozer's set."""

from tabletop.games.champions.cards.sets.twc.wrecking_crew import *
from tabletop.games.champions.cards.vocabulary import *

_BULLDOZER = ANY_VILLAIN & from_set("bulldozer")
_HIS_SCHEME = scheme_of(_BULLDOZER)

card("07046 07047", "Bulldozer", gains(THIS, Keyword.OVERKILL))
card("07048", "Clear the Road", *signature_scheme(mill(10, PLAYER)))
card(
    "07049",
    "Bulldozer's Helmet",
    attach_to(_BULLDOZER),
    forced(ATTACKED(by=HOST), mill(DEALT), when=DEALT.reaches(1)),
    WRESTED_AWAY,
)
card(
    "07051",
    "Ramming Speed",
    attach_to(_BULLDOZER),
    cannot(PLAYER, Ban.DEFEND_WITHOUT_ALLY, when=exists(ATTACKER & HOST)),
    LASTS_ONE_ATTACK,
)
card("07055", "Bull Rush", revealed(enemy_activates(_BULLDOZER, afterwards=mill(DEALT))))
card(
    "07058",
    "Headbutt",
    revealed(
        discard_at_random(), by_form(hero=suffer(COST.of(THOSE)), alter_ego=place_threat(COST.of(THOSE), _HIS_SCHEME))
    ),
)
card("07059", "Leading the Charge", revealed(mill(ATK.of(_BULLDOZER)), place_threat(card_types(THOSE), _HIS_SCHEME)))
