"""The odds of boost cards, from the encounter cards that nobody has seen yet."""

from collections import Counter
from collections.abc import Mapping
from fractions import Fraction
from functools import lru_cache
from itertools import combinations_with_replacement
from math import comb, prod
from typing import NamedTuple

from tabletop.games.champions.printed import Keyword, Kind, Stat
from tabletop.games.champions.terms import Status
from tabletop.games.champions.view.views import ChampionsView

Odds = Mapping[int, Fraction]
"""The chance of each amount that can come up, from the least to the most."""


@lru_cache(maxsize=64)
def _sums(icons: tuple[int, ...], cards: int) -> Odds:
    """The odds of the sum of `cards` cards, dealt from cards with those numbers of icons."""
    held, ways = Counter(icons), Counter[int]()
    for dealt in combinations_with_replacement(held, cards):
        ways[sum(dealt)] += prod(comb(held[boost], copies) for boost, copies in Counter(dealt).items())
    return {total: Fraction(count, comb(len(icons), cards)) for total, count in sorted(ways.items()) if count}


def boost_odds(view: ChampionsView, cards: int) -> Odds:
    """What so many boost cards add. If the unseen cards run out, the rest come from the discards (MC-17)."""
    amplified = cards * sum(Keyword.AMPLIFY in piece.keywords for piece in view.all(set(Kind)))  # MC-114
    return {icons + amplified: chance for icons, chance in _icon_odds(view, cards).items()}


def _icon_odds(view: ChampionsView, cards: int) -> Odds:
    unseen = view.unseen_boosts
    if cards <= len(unseen):
        return _sums(unseen, cards)
    discards = tuple(card.printed.boost for card in view.encounter_discard)
    rest = _sums(discards, min(cards - len(unseen), len(discards)))
    return {sum(unseen) + boost: chance for boost, chance in rest.items()}


def chance_of_at_least(odds: Odds, amount: int) -> Fraction:
    return sum((chance for total, chance in odds.items() if total >= amount), Fraction())


def percent(chance: Fraction) -> int:
    """Only what is impossible is 0, and only what is certain is 100."""
    return int(100 * chance) if chance in (0, 1) else min(max(round(100 * chance), 1), 99)


class Forecast(NamedTuple):
    """The main scheme after the first two steps of the villain phase (MC-18, MC-19)."""

    least: int
    most: int
    completes: Fraction


def scheme_forecast(view: ChampionsView) -> Forecast:
    """With everyone in the form that they are in now. It leaves out encounter cards and all abilities."""
    if view.villain is None or not view.threshold:  # The scheme will be gone by then (MC-152, MC-155).
        return Forecast(view.main_scheme.threat, view.main_scheme.threat, Fraction())
    resting = [seat for seat in view.seats_here if _is_alter_ego(view, seat)]
    villain = view.villain if view.schemes_on == view.main_scheme_id else None
    can_scheme = villain is not None and Stat.SCHEME in villain.figures
    schemes = max(len(resting) - (Status.CONFUSED in villain.statuses), 0) if villain and can_scheme else 0
    minions = [one for one in view.all((Kind.MINION,)) if one.seat in resting and Status.CONFUSED not in one.statuses]
    powers = [minion.figures.get(Stat.SCHEME, 0) for minion in minions]
    powers += [schemes * villain.figures[Stat.SCHEME]] if villain and can_scheme else []
    cards = sum(minion.boosts + (Keyword.VILLAINOUS in minion.keywords) for minion in minions)
    cards += schemes + villain.boosts if villain and schemes else 0
    sure, boosts = view.main_scheme.threat + view.escalation + sum(powers), boost_odds(view, cards)
    return Forecast(sure + min(boosts), sure + max(boosts), chance_of_at_least(boosts, view.threshold - sure))


def _is_alter_ego(view: ChampionsView, seat: int) -> bool:
    return view.identity(seat).kind is Kind.ALTER_EGO
