"""Whether to be Tiny or Giant, for a hero who has both sides (MC-129)."""

from collections.abc import Iterator
from typing import NamedTuple

from tabletop.games.champions.bot.goods import answers_change, cards_spent
from tabletop.games.champions.bot.rating import Rater
from tabletop.games.champions.printed import PRINTED, Kind, Printed
from tabletop.games.champions.rules.abilities import BEHAVIOURS, Ability

_DEFENDS, _DRAWS = 0.4, 0.6
"""The shares that count of a point of DEF, which is used only in some rounds, and of a card of hand size."""


class Outlook(NamedTuple):
    """What one hero side is good for."""

    power: float
    """Its basic power, if that is still to be used."""
    actions: float
    """The Actions in play and in hand that need it."""
    entrance: float
    """What answers changing to it."""
    ending: float
    """Its DEF and its hand size."""


def outlook(rater: Rater, side: Printed) -> Outlook:
    values, actions, entrance = rater.values, 0.0, 0.0
    for face, price, is_ready in _cards(rater, side):
        sized = (one for one in BEHAVIOURS[face].actions if one.size == side.size and is_ready)
        actions += sum(_net(rater, one, price) for one in sized)
        entrance += sum(_net(rater, one, price) for one in answers_change(face) if one.size in (None, side.size))
    power = 0.0 if rater.sight.me.exhausted else rater.basic_guess(side.attack or 0, side.thwart or 0)
    ending = _DEFENDS * rater.hurting(rater.sight.me, 1) * (side.defense or 0)
    return Outlook(power, actions, entrance, ending + _DRAWS * values.card_drawn * (side.hand_size or 0))


def _cards(rater: Rater, side: Printed) -> Iterator[tuple[str, int, bool]]:
    """The faces that the seat can use, each with what it takes from the hand and whether it is ready."""
    sight = rater.sight
    yield side.key, 0, True
    for piece in (*sight.all(Kind.UPGRADE, sight.seat), *sight.all(Kind.SUPPORT, sight.seat)):
        yield piece.face, 0, not piece.exhausted
    for card in map(PRINTED.__getitem__, sight.hand.values()):
        if card.kind is Kind.EVENT and (price := (card.cost or 0) + 1) <= len(sight.hand):
            yield card.key, price, True


def _net(rater: Rater, ability: Ability, price: int) -> float:
    cards = price + cards_spent(ability.cost)
    gain = rater.event(ability) - rater.values.resource * rater.values.own_turn * cards
    return max(gain, 0) if cards <= len(rater.sight.hand) else 0.0


class Resizing(NamedTuple):
    gain: float
    is_urgent: bool
    """The basic power is better used after it."""


def resizing(rater: Rater) -> Resizing:
    """For a hero to change to its other hero side, once it has done what needs this one."""
    own = rater.sight.me.printed
    now, then = outlook(rater, own), outlook(rater, next(one for one in own.other_sides if one.kind is Kind.HERO))
    stronger = max(then.power - now.power, 0)
    is_urgent = not rater.sight.me.exhausted and (stronger > 0 or (then.power == now.power and then.entrance > 0))
    return Resizing(stronger + then.actions + then.entrance + then.ending - now.ending, is_urgent)
