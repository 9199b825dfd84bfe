"""Power and toughness as they stand (AW-12 to AW-16)."""

from collections.abc import Iterable

from tabletop.games.awardnt.cards import nouns
from tabletop.games.awardnt.cards.nouns import Count
from tabletop.games.awardnt.state import Match
from tabletop.games.awardnt.terms import ANY, SIDES, SPOTS, is_of, seat_at, type_key

Figures = tuple[int, int]


def is_a(state: Match, spot: int, type: str) -> bool:
    return type == ANY or is_of(state.types(spot), type)


def creatures(state: Match, spots: Iterable[int], type: str = ANY) -> list[int]:
    """Those of `spots` that hold a creature of that type."""
    piles = state.piles
    return [spot for spot in spots if piles[spot].cards and (type == ANY or is_a(state, spot, type))]


def of_type(state: Match, ids: Iterable[int], type: str) -> list[int]:
    facts, key = state.facts, type_key(type)
    return [id for id in ids if type == ANY or key in facts[id].types]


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
            return state.facts[id].figures[0] if spot is None else power(state, spot)
        case nouns.YourHand():
            return len(state.players[seat].hand)
        case nouns.TheirHand():
            return len(state.players[1 - seat].hand)
        case nouns.YourGraveyard(type=wanted):
            return len(of_type(state, state.players[seat].graveyard, wanted))
        case nouns.Creatures(type=wanted):
            return len(creatures(state, SIDES[seat if isinstance(amount, nouns.Friends) else 1 - seat], wanted))
    raise NotImplementedError(amount.word)


def top_figures(state: Match, spot: int) -> Figures:
    """Of a creature's top card. Every bonus sits there, and a covered card is as it is printed."""
    piles, facts = state.piles, state.facts
    pile = piles[spot]
    card = facts[top := pile.cards[-1]]
    power, toughness = card.figures
    if card.size is not None:  # AW-15
        power = toughness = count(state, card.size.count, seat_at(spot), top)
    for giver in SPOTS:
        if (cards := piles[giver].cards) and facts[id := cards[-1]].bonuses:
            seat = seat_at(giver)
            for bonus in facts[id].bonuses:
                if spot in bonus.on.spots(seat, giver) and is_a(state, spot, bonus.type):
                    times = 1 if bonus.times is None else count(state, bonus.times, seat, id)
                    power, toughness = power + bonus.change[0] * times, toughness + bonus.change[1] * times
    lasting, brief = pile.bonus, pile.turn_bonus
    return power + lasting[0] + brief[0], toughness + lasting[1] + brief[1]


def card_figures(state: Match, spot: int) -> list[Figures]:
    """Of each card of a creature, from the bottom up."""
    facts, figures = state.facts, []
    for id in state.piles[spot].cards[:-1]:
        figures.append(facts[id].figures)
    figures.append(top_figures(state, spot))
    return figures


def power(state: Match, spot: int) -> int:
    total = top_figures(state, spot)[0]
    for id in state.piles[spot].cards[:-1]:
        total += state.facts[id].figures[0]
    return total if total > 0 else 0


def doomed(state: Match, spots: Iterable[int]) -> dict[int, list[int]]:
    """By spot, the cards that have no toughness (AW-14) or whose toughness is matched by damage (AW-21)."""
    dying: dict[int, list[int]] = {}
    for spot in spots:
        pile, figures = state.piles[spot], card_figures(state, spot)
        for place, id in enumerate(pile.cards):
            if figures[place][1] <= pile.damage.get(id, 0):
                dying.setdefault(spot, []).append(id)
    return dying


def at_risk(state: Match) -> list[int]:
    """The creatures that might have a doomed card. It is asked after all that happens, and there are seldom any."""
    facts, piles, spots = state.facts, state.piles, []
    for spot in SPOTS:
        if cards := (pile := piles[spot]).cards:
            if facts[cards[-1]].weakens:
                return creatures(state, SPOTS)
            if pile.damage or pile.bonus[1] < 0 or pile.turn_bonus[1] < 0:
                spots.append(spot)
                continue
            for id in cards:
                if facts[id].is_frail:
                    spots.append(spot)
                    break
    return spots
