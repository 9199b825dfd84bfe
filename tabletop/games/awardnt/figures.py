"""Power and toughness as they stand (AW-12 to AW-16)."""

from __future__ import annotations

from typing import TYPE_CHECKING

from tabletop.games.awardnt.language import nouns
from tabletop.games.awardnt.language.nouns import Count
from tabletop.games.awardnt.terms import ANY, SIDES, is_of, seat_at

if TYPE_CHECKING:
    from tabletop.games.awardnt.state import Match

Figures = tuple[int, int]


def creatures(state: Match, spots: range | list[int], type: str = ANY) -> list[int]:
    """Those of `spots` that hold a creature of that type."""
    piles = state.piles
    return [spot for spot in spots if piles[spot].cards and (type == ANY or is_of(state.types(spot), type))]


def count(state: Match, amount: int | Count, seat: int, id: int) -> int:
    """For an ability of the card `id`, which `seat` controls."""
    if isinstance(amount, int):
        return amount
    match amount:
        case nouns.CardsUnder():
            spot = state.find(id)
            return 0 if spot is None else state.piles[spot].cards.index(id)
        case nouns.ItsPower():
            spot = state.find(id)
            return state.printed(id).figures[0] if spot is None else power(state, spot)
        case nouns.YourHand():
            return len(state.players[seat].hand)
        case nouns.TheirHand():
            return len(state.players[1 - seat].hand)
        case nouns.YourGraveyard(type=wanted):
            return sum(is_of(state.printed(buried).types, wanted) for buried in state.players[seat].graveyard)
        case nouns.Creatures(type=wanted):
            return len(creatures(state, SIDES[seat if isinstance(amount, nouns.Friends) else 1 - seat], wanted))
    raise NotImplementedError(amount.word)


def top_figures(state: Match) -> dict[int, Figures]:
    """Of each creature's top card, by spot. Every bonus sits there; a covered card is as it is printed."""
    figures, givers = dict[int, Figures](), []
    for spot, pile in enumerate(state.piles):
        if pile.cards:
            card = state.printed(id := pile.cards[-1])
            power, toughness = card.figures
            if card.size is not None:  # AW-15
                power = toughness = count(state, card.size.count, seat_at(spot), id)
            lasting, brief = pile.bonus, pile.turn_bonus
            figures[spot] = power + lasting[0] + brief[0], toughness + lasting[1] + brief[1]
            if card.bonuses:
                givers.append((spot, id, card.bonuses))
    for giver, id, bonuses in givers:
        for bonus in bonuses:
            times = 1 if bonus.times is None else count(state, bonus.times, seat_at(giver), id)
            for spot in creatures(state, bonus.on.spots(seat_at(giver), giver), bonus.type):
                power, toughness = figures[spot]
                figures[spot] = power + bonus.change[0] * times, toughness + bonus.change[1] * times
    return figures


def card_figures(state: Match, spot: int, top: Figures | None = None) -> list[Figures]:
    """Of each card of a creature, from the bottom up."""
    covered = [state.printed(id).figures for id in state.piles[spot].cards[:-1]]
    return [*covered, top or top_figures(state)[spot]]


def power(state: Match, spot: int) -> int:
    return max(0, sum([figures[0] for figures in card_figures(state, spot)]))


def doomed(state: Match) -> dict[int, list[int]]:
    """By spot, the cards that have no toughness (AW-14) or whose toughness is matched by damage (AW-21)."""
    dying = {}
    for spot, top in top_figures(state).items():
        pile = state.piles[spot]
        damage, cards = pile.damage, pile.cards
        dead = [id for id in cards[:-1] if state.printed(id).figures[1] <= damage.get(id, 0)] if cards[1:] else []
        if top[1] <= damage.get(cards[-1], 0):
            dead.append(cards[-1])
        if dead:
            dying[spot] = dead
    return dying
