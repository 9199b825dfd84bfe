"""The Aggression aspect."""

from tabletop.games.champions.cards.vocabulary import *


@forced("01050", ATTACKED, lambda use: use.event.attacker is use.piece)
async def hulk(use: Use[PlayerAttack]) -> None:
    icons = {icon for card in discard_from_deck(use.state, use.seat, 1) for icon in card.resources}
    if icons & {PHYSICAL, WILD}:
        await perform(use, deals(2))
    if icons & {ENERGY, WILD}:
        await deal_to(use, use.state.all(CHARACTERS), 1)
    if icons & {MENTAL, WILD}:
        await discard_from_play(use.state, use.this)


def _she_defeated_a_minion(use: Use[PlayerAttack]) -> bool:
    return use.event.attacker is use.piece and use.event.defeated and use.event.target.kind is Kind.MINION


# Tigra
optional("01051", ATTACKED, heals(1, HURT_FRIEND._replace(among=lambda use: [use.card])), when=_she_defeated_a_minion)
# Chase Them Down
optional("01052", ATTACKED, thwarts(2), when=lambda use: use.event.attacker is use.you and use.event.defeated)


@action("01053", attacks(5, MINION_TO_ATTACK), HERO, bonus_for=PHYSICAL)
async def relentless_assault(use: Use[None]) -> None:
    await attack(use, overkill=use.paid_with(PHYSICAL))


# Uppercut
action("01054", attacks(5), HERO)
# The Power of Aggression
card("01055", doubles_for_aspect=True)
# Tac Team
action("01056", deals(2), cost=EXHAUST_AND_COUNTER)
# Combat Training
card("01057", host=PLAYER, max_one=True)
gives("01057", Stat.ATTACK, your_hero)
