"""Taskmaster's scenario (MC-149)."""

from tabletop.games.champions.cards.vocabulary import *

_AMBUSH = forced(CHANGED_FORM(HERO), mill_encounters(1), COUNT_BOOST_ICONS, suffer(THAT_MUCH))
_DISARMED = removable(EXHAUST_HERO + spend(MENTAL + PHYSICAL))
_ATTACKED_BY_A_PLAYER = BY_AN_ATTACK & exists(VICTIM & HOST) & exists(ATTACKER & FRIEND)


@deed(Does.SITUATIONAL, SET_ASIDE & trait("captive"), in_play=False)
async def _HIDE_A_CAPTIVE(use: Use, captives: Sequence[Piece], amount: int) -> int:
    """Those who stay aside are turned face down too, or they would tell who is missing."""
    piles.shuffle(use.state, ids := [captive.id for captive in captives])
    piles.put_under(use.state, ids[-1], use.this)
    use.state.tell(text("champions.log.captive", card=use.this.name), use.this.id)
    return 1


@deed(Does.DRAW, UNDER_THIS, in_play=False)
async def _RESCUE(use: Use, captives: Sequence[Piece], amount: int) -> int:
    """You own them from now on."""
    for captive in captives:
        use.state.cards[captive.id].owner = use.seat
        piles.to_hand(use.state, captive.id)
    return len(captives)


def _mimics(kind: str, activation: Effect) -> Effect:
    return when(exists(THOSE & trait(kind)), activation)


card("04093", "Taskmaster", _AMBUSH)
card("04094 04095", "Taskmaster", _AMBUSH, revealed(deal_encounters(1, PLAYER)))
card("04096b", "Hunting Down Heroes", forced(ESCALATED, for_player(HERO, choose(place_threat(1), suffer(1)))))
card("04097", "Moon Knight", response(PLAYED(THIS), draw(2), cost=spend(WILD)))
card("04098", "Shang-Chi", response(PLAYED(THIS), stun(AN_ENEMY), cost=spend(ENERGY)))
card("04099", "White Tiger", response(PLAYED(THIS), remove_threat(3), cost=spend(MENTAL)))
card("04100", "Elektra", response(PLAYED(THIS), deal(3), cost=spend(PHYSICAL)))
card(
    "04101",
    "Hydra Hunter",
    gains(THIS, Keyword.PIERCING, Keyword.RANGED),
    boost(by_form(hero=suffer(1), alter_ego=place_threat(1))),
)
card("04102", "Taskmaster's Sword", ON_THE_VILLAIN, gains(HOST, Keyword.PIERCING), _DISARMED)
card("04103", "Taskmaster's Shield", ON_THE_VILLAIN, _DISARMED)
card(
    "04104",
    "Photographic Reflexes",
    ON_THE_VILLAIN,
    forced(WOULD_BE_DEALT(HOST), INSTEAD, suffer(ALL_OF_IT), discard(THIS), when=_ATTACKED_BY_A_PLAYER),
)
card(
    "04105",
    "Mimicry",
    revealed(mill(5), by_form(hero=_mimics("attack", enemy_attack()), alter_ego=_mimics("thwart", enemy_scheme()))),
)
card("04106", "Hunted by Hydra", revealed(for_player(HERO, suffer(1), discard_at_random())))
card("04107", "Captured by Hydra", revealed(_HIDE_A_CAPTIVE), forced(WHEN_DEFEATED(THIS), _RESCUE), DEFEATED_FOR_GOOD)
card("04108", "Taskmaster's Training Camp", forced(ENTERED(MINION & ~with_status(TOUGH)), toughen(TARGET)))
