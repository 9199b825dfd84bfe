"""The Protection aspect."""

from tabletop.games.champions.cards.player_effects import (
    ENEMY_TO_ATTACK,
    HURT_FRIEND,
    PLAYER,
    cancel_when_revealed,
    heal,
    readies,
    strike,
    treachery_from_the_deck,
    your_hero_defended,
)
from tabletop.games.champions.printed import MENTAL, Stat
from tabletop.games.champions.rules import enemies
from tabletop.games.champions.rules.abilities import (
    DISCARD,
    ENEMY_ATTACKED,
    HERO,
    REVEALING,
    USE,
    Cost,
    Effect,
    Use,
    action,
    card,
    gives,
    optional,
    your_hero,
)
from tabletop.games.champions.rules.encounters import reveal_top
from tabletop.games.champions.rules.events import Reveal
from tabletop.games.champions.rules.figures import figure
from tabletop.games.champions.rules.piles import discard
from tabletop.games.champions.terms import Does


@optional(
    "01075", REVEALING, Effect(Does.CANCEL), None, Cost(exhaust=True, spend=MENTAL), lambda use: use.event.from_deck
)
async def black_widow(use: Use[Reveal]) -> None:
    await cancel_when_revealed(use)
    use.event.over = True
    discard(use.state, use.event.card)
    await reveal_top(use.state, use.seat)


# Counter-Punch
_ATTACKER = ENEMY_TO_ATTACK._replace(among=lambda use: [use.event.enemy.id] if use.state.has(use.event.enemy) else [])
_PUNCH = strike(lambda use: figure(use.state, use.you, Stat.ATTACK), _ATTACKER)
optional("01077", ENEMY_ATTACKED, _PUNCH, when=your_hero_defended)

card("01078", worth=1)


@optional("01078", REVEALING, Effect(Does.TRADE), HERO, when=treachery_from_the_deck)
async def get_behind_me(use: Use[Reveal]) -> None:
    await cancel_when_revealed(use)
    await enemies.attack(use.state, use.state.villain, use.seat)


# The Power of Protection
card("01079", doubles=True)
# Med Team
action("01080", heal(2, HURT_FRIEND), cost=USE)
# Armored Vest
card("01081", host=PLAYER, one_each=True)
gives("01081", Stat.DEFENSE, your_hero)
# Indomitable
optional("01082", ENEMY_ATTACKED, readies(), cost=DISCARD, when=your_hero_defended)
card("01082", worth=3)
