"""The Aggression aspect."""

from tabletop.games.champions.cards.player_effects import (
    HURT_FRIEND,
    MINION_TO_ATTACK,
    PLAYER,
    attack,
    damage,
    heal,
    hit,
    strike,
    thwart,
)
from tabletop.games.champions.printed import CHARACTERS, ENERGY, MENTAL, PHYSICAL, WILD, Kind, Stat
from tabletop.games.champions.rules.abilities import (
    ATTACKED,
    HERO,
    USE,
    Use,
    action,
    card,
    forced,
    gives,
    optional,
    your_hero,
)
from tabletop.games.champions.rules.damage import discard_from_play
from tabletop.games.champions.rules.events import Strike
from tabletop.games.champions.rules.piles import mill
from tabletop.games.champions.rules.using import perform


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
