"""The Protection aspect."""

from tabletop.games.champions.abilities import card
from tabletop.games.champions.happenings import Reveal
from tabletop.games.champions.effects import HURT_FRIEND
from tabletop.games.champions.abilities import Effect
from tabletop.games.champions.terms import Does
from tabletop.games.champions.effects import treachery_from_the_deck
from tabletop.games.champions.effects import ENEMY_TO_ATTACK
from tabletop.games.champions.effects import cancel_when_revealed
from tabletop.games.champions.abilities import Cost
from tabletop.games.champions import enemies
from tabletop.games.champions.abilities import action
from tabletop.games.champions.printed import Stat
from tabletop.games.champions.effects import strike
from tabletop.games.champions.effects import PLAYER
from tabletop.games.champions.figures import figure
from tabletop.games.champions.abilities import your_hero
from tabletop.games.champions.encounters import reveal_top
from tabletop.games.champions.effects import readies
from tabletop.games.champions.abilities import optional
from tabletop.games.champions.abilities import ENEMY_ATTACKED
from tabletop.games.champions.piles import discard
from tabletop.games.champions.effects import heal
from tabletop.games.champions.abilities import gives
from tabletop.games.champions.abilities import DISCARD
from tabletop.games.champions.abilities import HERO
from tabletop.games.champions.abilities import Use
from tabletop.games.champions.abilities import USE
from tabletop.games.champions.effects import your_hero_defended
from tabletop.games.champions.printed import MENTAL
from tabletop.games.champions.abilities import REVEALING


@optional("01075", REVEALING, Effect(Does.CANCEL), None, Cost(exhaust=True, spend=MENTAL), lambda use: use.event.from_deck)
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
