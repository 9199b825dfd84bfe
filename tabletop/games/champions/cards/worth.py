"""How much a player would miss a card, in about points of damage, reckoned from its figures and its parts.

The suggested payment spends the cheapest cards, and the bots play and keep the dearest.
"""

from collections.abc import Sequence

from tabletop.games.champions.cards.vocabulary.declaring import Part
from tabletop.games.champions.printed import Kind, Printed
from tabletop.games.champions.rules.abilities import BEHAVIOURS, Cost

_LEAST, _MOST = 1.0, 8.0
_EVENT_FACTOR = 1.25
_PER_RESOURCE = {Kind.EVENT: 0.6, Kind.ALLY: 0.2, Kind.SUPPORT: 0.3, Kind.UPGRADE: 0.2}
"""What each resource of its cost takes off."""
_USES_A_GAME, _ANSWERS_A_GAME, _USE_WITH_COUNTER = 3.5, 1.8, 1.0
_INCOME = 1.6
"""The worth of a resource that a card in play gives."""
_BODY, _ALLY_POWER, _MOST_ALLY_USES = 3.5, 0.35, 4


def worth_of(card: Printed, parts: Sequence[Part]) -> float:
    if card.kind not in _PER_RESOURCE:
        return 0.0
    worth = sum(_worth_of_part(card, part) for part in parts)
    if (income := BEHAVIOURS[card.key].resource_ability) is not None:
        worth += _INCOME * _uses(card, income.cost, _USES_A_GAME)
    if card.kind is Kind.ALLY:
        uses = min((card.hit_points or 0) / max(card.attack_damage, 1), _MOST_ALLY_USES)
        worth = _BODY + _ALLY_POWER * uses * max(card.attack or 0, card.thwart or 0) + min(max(worth, -2), 4) / 2
    return min(max(worth - _PER_RESOURCE[card.kind] * (card.cost or 0), _LEAST), _MOST)


def _worth_of_part(card: Printed, part: Part) -> float:
    weight, ability = sum(effect.weight for effect in part.effects), part.ability
    if ability is None:
        return part.weight + weight * (_ANSWERS_A_GAME if card.kind is not Kind.EVENT else 1)
    weight -= (len(ability.cost.spend) + ability.cost.spend_any) / 2
    if card.kind is Kind.EVENT:
        return _EVENT_FACTOR * weight
    is_action = ability in BEHAVIOURS[card.key].actions
    return weight * _uses(card, ability.cost, _USES_A_GAME if is_action else _ANSWERS_A_GAME)


def _uses(card: Printed, cost: Cost, usual: float) -> float:
    if cost.discard_this:
        return 1
    return _USE_WITH_COUNTER * (card.uses or card.counters or 1) if cost.counters else usual
