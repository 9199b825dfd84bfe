"""Wrecker's set, with the cards that the other three reprint."""

from tabletop.games.champions.cards.sets.twc.wrecking_crew import *
from tabletop.games.champions.cards.vocabulary import *

_WRECKER = ANY_VILLAIN & from_set("wrecker")
_HIS_SCHEME, _YOUR_UPGRADES = scheme_of(_WRECKER), UPGRADE & YOURS
_HE_ATTACKS = IN_AN_ATTACK & exists(ATTACKER & _WRECKER)
_CAPTOR = ANY_VILLAIN & where(
    lambda use, villain: any(one.printed.set == villain.printed.set for one in HOST.find(use))
)


@deed(Does.ENCOUNTER, FURTHEST_BEHIND, either(count(ANY_VILLAIN).reaches(2), 1, 2), asks="whose-deck")
async def _REVEAL_FROM_HIS_DECK(use: Use, villains: Sequence[Piece], amount: int) -> int:
    return sum([await encounters.reveal_top(use.state, use.seat, villains[0].printed.set) for _ in range(amount)])


@deed(Does.TAKE_DAMAGE, tie_among((HERO | ALLY).with_least(HIT_POINTS_LEFT)))
async def _FINISH_OFF(use: Use, weakest: Sequence[Piece], amount: int) -> int:
    """It counts as done only if the damage defeats them."""
    await damage.deal_damage(use.state, [hit := use.hit(weakest[0], amount)])
    return hit.defeated


card("07002 07003", "Wrecker", gets(THIS, _HE_ATTACKS & UNDEFENDED, attack=2))
card("07004", "Day of Reckoning", *signature_scheme(suffer(2, FRIEND)))
card(
    "07005",
    "Held Hostage",
    attach_to(scheme_of(VILLAIN)),
    cannot(HOST, Ban.LOSE_THREAT, when=BY_THWARTING),
    hero_action(then(enemy_attack(_CAPTOR), BE_RID_OF_IT)),
)
card(
    "07006",
    "Magic Crowbar",
    attach_to(_WRECKER),
    forced(ATTACKED(by=HOST), place_threat(1, tie_among(SIDE_SCHEME.with_least(THREAT)))),
    WRESTED_AWAY,
)
card(
    "07007",
    "Wrecker's Command",
    attach_to(_WRECKER),
    forced(SCHEMED(by=HOST), place_threat(1, scheme_of(ANY_VILLAIN & ~HOST))),
    removable(spend(PHYSICAL * 2)),
)
card("07009", "Escaped Convict", boost(turn_to(FURTHEST_BEHIND), when(IN_HERO_FORM, enemy_attack(boosted=False))))
card("07010", "Buddy System", revealed(_REVEAL_FROM_HIS_DECK), boost(turn_to(FURTHEST_BEHIND)))
card(
    "07011",
    "Chaos In the Prison",
    revealed(
        choose(
            called("lose-upgrade", discard(a(_YOUR_UPGRADES))), place_threat(count(_YOUR_UPGRADES), scheme_of(VILLAIN))
        ),
        when(~exists(_YOUR_UPGRADES), SURGE),
    ),
    boost(when(UNDEFENDED, discard(a(_YOUR_UPGRADES)))),
)
card("07012", "Crowbar Toss", revealed(then(enemy_activates(_WRECKER), turn_to(FURTHEST_BEHIND))))
card(
    "07013",
    "Get Wrecked!",
    revealed(by_form(hero=enemy_attack(FURTHEST_BEHIND), alter_ego=enemy_scheme(FURTHEST_AHEAD))),
)
card(
    "07014",
    "I've Been Waiting For This!",
    revealed(heal(3, VILLAIN), toughen(VILLAIN)),
    boost(turn_to(FURTHEST_BEHIND), enemy_scheme()),
)
card(
    "07015",
    "Mystical Link",
    revealed(place_threat(2, SIDE_SCHEME)),
    boost(when(_HE_ATTACKS, choose(place_threat(2, _HIS_SCHEME), called("harder-blow", add_power(3))))),
)
card("07016", "You're Dead Meat!", revealed(then(_FINISH_OFF, place_threat(3, _HIS_SCHEME))))
