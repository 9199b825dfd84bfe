"""The Aggression aspect."""

from tabletop.games.champions.effects import thwart
from tabletop.games.champions.abilities import card
from tabletop.games.champions.effects import HURT_FRIEND
from tabletop.games.champions.happenings import Strike
from tabletop.games.champions.printed import ENERGY
from tabletop.games.champions.abilities import forced
from tabletop.games.champions.effects import MINION_TO_ATTACK
from tabletop.games.champions.piles import mill
from tabletop.games.champions.abilities import action
from tabletop.games.champions.printed import Stat
from tabletop.games.champions.effects import strike
from tabletop.games.champions.effects import PLAYER
from tabletop.games.champions.effects import attack
from tabletop.games.champions.printed import WILD
from tabletop.games.champions.printed import CHARACTERS
from tabletop.games.champions.abilities import your_hero
from tabletop.games.champions.abilities import optional
from tabletop.games.champions.abilities import gives
from tabletop.games.champions.effects import heal
from tabletop.games.champions.printed import Kind
from tabletop.games.champions.effects import hit
from tabletop.games.champions.abilities import HERO
from tabletop.games.champions.abilities import Use
from tabletop.games.champions.damage import discard_from_play
from tabletop.games.champions.abilities import USE
from tabletop.games.champions.printed import MENTAL
from tabletop.games.champions.using import perform
from tabletop.games.champions.printed import PHYSICAL
from tabletop.games.champions.effects import damage
from tabletop.games.champions.abilities import ATTACKED


@forced("01050", ATTACKED, lambda use: use.event.attacker is use.piece)
async def hulk(use: Use[Strike]) -> None:
    icons = {icon for card in mill(use.state, use.seat, 1) for icon in card.resources}
    if icons & {PHYSICAL, WILD}:
        await perform(use, hit(2))
    if icons & {ENERGY, WILD}:
        await damage(use, use.state.all(CHARACTERS), 1)
    if icons & {MENTAL, WILD}:
        await discard_from_play(use.state, use.this)


def _she_defeated_a_minion(use: Use[Strike]) -> bool:
    return use.event.attacker is use.piece and use.event.defeated and use.event.target.kind is Kind.MINION


# Tigra
optional("01051", ATTACKED, heal(1, HURT_FRIEND._replace(among=lambda use: [use.card])), when=_she_defeated_a_minion)
# Chase Them Down
optional("01052", ATTACKED, thwart(2), when=lambda use: use.event.attacker is use.you and use.event.defeated)
card("01052", worth=2)


@action("01053", strike(5, MINION_TO_ATTACK), HERO, prefers=PHYSICAL)
async def relentless_assault(use: Use[None]) -> None:
    await attack(use, overkill=use.paid_with(PHYSICAL))


# Uppercut
action("01054", strike(5), HERO)
# The Power of Aggression
card("01055", doubles=True)
# Tac Team
action("01056", hit(2), cost=USE)
# Combat Training
card("01057", host=PLAYER, one_each=True, worth=5)
gives("01057", Stat.ATTACK, your_hero)
