"""The abilities that follow from what a card's figures and keywords say (MC-28)."""

from tabletop.games.champions.cards.vocabulary import *


def _attacker(event: Activation | PlayerAttack) -> Piece:
    return event.enemy if isinstance(event, Activation) else event.attacker


def _was_attacked(use: AnyUse) -> bool:
    attacked = use.event.target is use.piece and use.state.has(_attacker(use.event))
    return attacked and figure(use.state, use.this, Stat.RETALIATE) > 0


async def _retaliate(use: AnyUse) -> None:
    await deal_to(use, [_attacker(use.event)], figure(use.state, use.this, Stat.RETALIATE))


def _engaged_a_hero(use: Use[PieceEvent]) -> bool:
    return it_is_this(use) and use.is_hero


async def _quickstrike(use: Use[PieceEvent]) -> None:
    await enemy_attack(use.state, use.this, use.seat)


def _declare(card: Printed) -> None:
    if card.kind is Kind.ATTACHMENT:
        for stat, amount in card.figures.items():
            if amount:
                gives(card.key, stat, its_host, amount)
    if card.kind is Kind.VILLAIN or (card.retaliate and card.kind in ENEMIES):  # A villain may gain it.
        forced(card.key, ATTACKED, _was_attacked, name="retaliate")(_retaliate)
    elif card.retaliate and card.kind in CHARACTERS:
        forced(card.key, ENEMY_ATTACKED, _was_attacked, name="retaliate")(_retaliate)
    if "quickstrike" in card.keywords:
        for trigger in (ENTERED, ENGAGED):
            forced(card.key, trigger, _engaged_a_hero, name="quickstrike")(_quickstrike)


for _card in PRINTED.values():
    _declare(_card)
