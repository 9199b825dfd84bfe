"""Types, power and toughness as they stand (AW-12 to AW-16)."""

from collections.abc import Iterable

from tabletop.engine.effects.fields import plain_word
from tabletop.games.awardnt.cards import nouns
from tabletop.games.awardnt.state import Match
from tabletop.games.awardnt.terms import ANY, SIDES, SPOTS, seat_at

Figures = tuple[int, int]
"""A power and a toughness."""


def of_type(state: Match, ids: Iterable[int], type: str) -> list[int]:
    key = plain_word(type)
    return [id for id in ids if type == ANY or key in state.card(id).types]


def is_a(state: Match, spot: int, type: str) -> bool:
    """A creature has the types of all its cards (AW-12)."""
    return type == ANY or bool(of_type(state, state.piles[spot].cards, type))


def creatures(state: Match, spots: Iterable[int], type: str = ANY) -> list[int]:
    """Those of `spots` that hold a creature of that type."""
    return [spot for spot in spots if state.piles[spot].cards and (type == ANY or is_a(state, spot, type))]


def count(state: Match, amount: int | nouns.Count, seat: int, id: int) -> int:
    """What `amount` comes to in an ability of the card `id`, which `seat` controls."""
    if isinstance(amount, int):
        return amount
    match amount:
        case nouns.CardsUnder():
            spot = state.find(id)
            return 0 if spot is None else state.piles[spot].cards.index(id)
        case nouns.ItsPower():
            spot = state.find(id)
            return state.card(id).figures[0] if spot is None else power(state, spot)
        case nouns.YourHand():
            return len(state.players[seat].hand)
        case nouns.TheirHand():
            return len(state.players[1 - seat].hand)
        case nouns.YourGraveyard(type=wanted):
            return amount.capped(len(of_type(state, state.players[seat].graveyard, wanted)))
        case nouns.Creatures(type=wanted):
            return len(creatures(state, SIDES[seat if isinstance(amount, nouns.Friends) else 1 - seat], wanted))
    raise NotImplementedError(amount.word)


def _top_figures(state: Match, spot: int) -> Figures:
    facts, cards, pile = state.facts, state.cards, state.piles[spot]
    top = facts[cards[pile.cards[-1]].face]
    power, toughness = top.figures
    if top.size is not None:  # AW-15
        power = toughness = count(state, top.size.count, seat_at(spot), pile.cards[-1])
    for giver, other in enumerate(state.piles):
        for bonus in facts[cards[other.cards[-1]].face].bonuses if other.cards else ():
            if spot in bonus.on.spots(seat_at(giver), giver) and is_a(state, spot, bonus.type):
                times = 1 if bonus.times is None else count(state, bonus.times, seat_at(giver), other.cards[-1])
                power, toughness = power + bonus.change[0] * times, toughness + bonus.change[1] * times
    return power + pile.bonus[0] + pile.turn_bonus[0], toughness + pile.bonus[1] + pile.turn_bonus[1]


def card_figures(state: Match, spot: int) -> list[Figures]:
    """The figures of each card of a creature, from the bottom up. Every bonus sits on the top one (AW-16)."""
    figures = [state.card(id).figures for id in state.piles[spot].cards[:-1]]
    figures.append(_top_figures(state, spot))
    return figures


def power(state: Match, spot: int) -> int:
    """A creature's power is the sum of its cards' (AW-12)."""
    total = _top_figures(state, spot)[0]
    for id in state.piles[spot].cards[:-1]:
        total += state.card(id).figures[0]
    return max(0, total)


def summed(cards: Iterable[Figures]) -> Figures:
    """A creature's power and toughness, from the figures of its cards."""
    power, toughness = map(sum, zip(*cards, strict=True))
    return max(0, power), toughness


def dying_cards(state: Match, spots: Iterable[int]) -> dict[int, list[int]]:
    """By spot, the cards that have no toughness (AW-14) or whose toughness is matched by damage (AW-21)."""
    dying: dict[int, list[int]] = {}
    for spot in spots:
        pile = state.piles[spot]
        for id, (_, toughness) in zip(pile.cards, card_figures(state, spot), strict=True):
            if toughness <= pile.damage.get(id, 0):
                dying.setdefault(spot, []).append(id)
    return dying


def at_risk(state: Match) -> list[int]:
    """The spots where a card might be dying. There are seldom any, which saves working out every creature's figures."""
    facts, cards, spots = state.facts, state.cards, []
    for spot, pile in enumerate(state.piles):
        if pile.cards:
            might_die = pile.damage or pile.bonus[1] < 0 or pile.turn_bonus[1] < 0
            for id in pile.cards:
                if (card := facts[cards[id].face]).lowers_toughness:
                    return creatures(state, SPOTS)
                might_die = might_die or card.is_frail
            if might_die:
                spots.append(spot)
    return spots
