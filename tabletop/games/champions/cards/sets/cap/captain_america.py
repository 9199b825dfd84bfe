"""Captain America, his obligation and Baron Zemo."""

from tabletop.games.champions.cards.vocabulary import *

_SHIELD = named("Captain America's Shield")

card("03001a", "Captain America", action(ready(), cost=give_up(1) + ONCE_A_ROUND, name="all-day"))
card(
    "03001b",
    "Steve Rogers",
    cheaper(ALLY, 1, when=none_played(ALLY, by_anyone=True)),
    forced(SETUP, search_deck(_SHIELD, discards=True), when=~exists(HAND & _SHIELD)),
)
card("03002", "Agent 13", response(ENTERED(THIS), remove_threat(2)))
card("03003", "Fearless Determination", hero_action(draw(1), bonus(YOU, thwart=1)))
card("03004", "Heroic Strike", hero_action(attack(6, may_give=STUNNED), when(paid_with(PHYSICAL), stun(CHOSEN))))
card(
    "03005",
    "Shield Block",
    interrupt(WOULD_TAKE(YOU), prevent(), cost=doing(exhaust(_SHIELD & YOURS)), label=DEFENSE),
)
card(
    "03006",
    "Shield Toss",
    hero_action(
        attack(4, exactly(X, ENEMY)), cost=give_up(up_to(count(ENEMY), HAND)) + doing(to_hand(_SHIELD & YOURS))
    ),
)
card("03007", "Steve's Apartment", alter_ego_action(draw(1), heal(1, YOU), cost=EXHAUST))
card("03008", "Captain America's Helmet", interrupt(WOULD_BE_DEFEATED(YOUR_HERO), survive_with(1), discard(THIS)))
card("03009", "Captain America's Shield", gets(YOUR_HERO, defense=1, retaliate=1))
card("03010", "Super-Soldier Serum", resource(PHYSICAL, EXHAUST))

_HYDRA = MINION & trait("hydra")
_ONSLAUGHT = when(IN_HERO_FORM, each_attacks(_HYDRA & ENGAGED_WITH_YOU))
_REINFORCEMENT = search_encounters(_HYDRA)


async def _hail_hydra(use: Use, _: Sequence[Piece], amount: int) -> int:
    """All the attacks come before any search."""
    players = [use.as_seat(seat) for seat in use.state.team(use.seat)]
    spared = [one for one in players if not await _ONSLAUGHT.resolve(one)]
    return len(players) - len(spared) + sum([await _REINFORCEMENT.resolve(one) for one in spared])


_HALF_A_HAND = count(HAND) // 2

card(
    "03026",
    "Man Out of Time",
    obligation(called("half-hand", when(_HALF_A_HAND.reaches(1), discard_cards(_HALF_A_HAND)))),
)
card("03027", "Hit Squad", revealed(each_player(discard_for_icons(1), suffer(THAT_MUCH))))
card("03028", "Baron Zemo", cannot(player_of(THIS), Ban.THWART))
card("03030", "Hail Hydra!", revealed(Wrapping(Does.ENCOUNTER, _hail_hydra, inner=(_ONSLAUGHT, _REINFORCEMENT))))
