"""Venom, his obligation and the Enraged Symbiotes."""

from tabletop.games.champions.cards.vocabulary import *

_WEAPON, _A_THIRD_HAND = UPGRADE & trait("weapon"), gets(THIS, restricted_limit=1)
_IS_TOUGH = already(TOUGH, YOU)
_IS_BADLY_HURT = DAMAGE.of(YOU).reaches(HIT_POINTS_LEFT.of(YOU))
_THEIR_MINIONS = MINION & where(lambda use, minion: minion.seat in [one.seat for one in use.chosen])
_SPRAY = choosing(a(PLAYER), deal(1, _THEIR_MINIONS))


def _can_bleed(use: Use) -> Refusal | None:
    """A tough hero would not take the damage (MC-35), and one whom it eliminated would pay for nothing."""
    return None if HIT_POINTS_LEFT.read(use.state, use.you) > 1 and not _IS_TOUGH.holds(use) else NOTHING


@deed(Does.TAKE_DAMAGE, check=_can_bleed)
async def _bleed(use: Use, _: Sequence[Piece], amount: int) -> int:
    hit = use.hit(use.you, amount)
    hit.is_a_payment = True
    return await damage.deal_damage(use.state, [hit])


_BOND = resource(WILD, doing(_bleed) + ONCE_A_PHASE, name="symbiotic-bond", spared=_IS_BADLY_HURT)

card("20001a", "Venom", _A_THIRD_HAND, _BOND)
card("20001b", "Flash Thompson", _A_THIRD_HAND, forced(SETUP, dig_for(_WEAPON)))
card("20002", "Behind Enemy Lines", hero_action(thwart(3), when(paid_only_with(MENTAL), confuse(an(ENEMY)))))
card(
    "20003",
    "Grasping Tendrils",
    hero_interrupt(
        ATTACKING(by=ANY_VILLAIN),
        CANCEL_ATTACK,
        when(paid_only_with(PHYSICAL), stun(ACTOR)),
        when=AGAINST_YOU,
        label=DEFENSE,
    ),
)
card("20004", "Locked and Loaded", action(search_deck(_WEAPON)))
card("20005", "Run and Gun", hero_action(ready(), ready(_WEAPON & YOURS)))
card("20006", "Savage Attack", hero_action(attack(5, overkill=paid_only_with(ENERGY))))
card(
    "20007",
    "Project Rebirth 2.0",
    alter_ego_action(draw(1), cost=EXHAUST, name="draw"),
    alter_ego_action(heal(3, YOU), cost=EXHAUST, name="heal"),
)
card(
    "20008",
    "Multi-Gun",
    hero_action(deal(2), cost=EXHAUST, name="shoot"),
    hero_action(_SPRAY, cost=EXHAUST, name="spray"),
    hero_action(remove_threat(2), cost=EXHAUST, name="relieve"),
)
card("20009", "Spider-Sense", hero_interrupt(ATTACKING(by=ANY_VILLAIN), draw(1), when=AGAINST_YOU))
card(
    "20010",
    "Venom's Pistol",
    hero_interrupt((ATTACKING | THWARTING)(by=YOU), add_power(1), cost=EXHAUST, when=BASIC),
    hero_interrupt(DEFENDING(YOU), add_defense(1), cost=EXHAUST),
)

_STRUGGLE = called("struggle", when(exists(YOUR_ALTER_EGO & ~EXHAUSTED) & ~_IS_TOUGH, exhaust(YOU), suffer(2)))
_UNLEASH = called("unleashed", or_surge(put_into_play(YOUR_NEMESIS, against=FIRST_PLAYER)))

card("20023", "Struggle for Control", obligation(_UNLEASH, settle=_STRUGGLE))
card("20024", "Klyntar Frenzy", cannot(THIS, Ban.LOSE_THREAT, when=exists(ENEMY & trait("symbiote"))))
card("20025", "Enraged Symbiote", boost(put_into_play()))
