"""The Protection aspect."""

from tabletop.games.champions.cards.vocabulary import *

_WIDOWS_COST = Cost(exhaust=True, spend=MENTAL)


@optional("01075", REVEALING, Effect(Does.CANCEL), cost=_WIDOWS_COST, when=lambda use: use.event.from_deck)
async def black_widow(use: Use[Reveal]) -> None:
    await cancel_when_revealed(use)
    use.event.cancelled = True
    discard(use.state, use.event.card)
    await reveal_top(use.state, use.seat)


# Counter-Punch
_ATTACKER = ENEMY_TO_ATTACK._replace(among=lambda use: [use.event.enemy.id] if use.state.has(use.event.enemy) else [])
_PUNCH = attacks(lambda use: figure(use.state, use.you, Stat.ATTACK), _ATTACKER)
optional("01077", ENEMY_ATTACKED, _PUNCH, when=your_hero_defended)


@optional("01078", REVEALING, Effect(Does.SITUATIONAL), HERO, when=treachery_from_the_deck)
async def get_behind_me(use: Use[Reveal]) -> None:
    await cancel_when_revealed(use)
    await enemy_attack(use.state, use.state.villain, use.seat)


# The Power of Protection
card("01079", doubles_for_aspect=True)
# Med Team
action("01080", heals(2, HURT_FRIEND), cost=EXHAUST_AND_COUNTER)
# Armored Vest
card("01081", host=PLAYER, max_one=True)
gives("01081", Stat.DEFENSE, your_hero)
# Indomitable
optional("01082", ENEMY_ATTACKED, readies(), cost=DISCARD, when=your_hero_defended)
