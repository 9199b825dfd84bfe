"""Why one line is better than another: what clearly differs between their runs, in the game's words.

Only what the seat can see now is named. What happened in some runs and not in others is said with its count.
"""

from collections.abc import Iterator, Sequence
from itertools import groupby
from math import copysign
from statistics import fmean
from typing import NamedTuple

from tabletop.coach.trials import Gap, Reading, Run, When
from tabletop.engine.gauges import Gauge, Scale
from tabletop.engine.text import Text, Value, joined, player, text

_MOST_GAINS, _MOST_NAMES = 2, 3
_WORTH_SAYING = 0.25
"""Of the weightiest difference, the share that another must come to."""
_LEAST_SHIFT = 0.2
"""Of the runs, the share in which a yes must have become a no, or a no a yes."""
_LEAST_AMOUNT, _LEAST_WEIGHT = 0.75, 1.0
"""A smaller difference in a figure, or in its worth, is no reason."""
_MOST = 0.75
_SURENESS = {When.THIS_TURN: 1.0, When.NEXT_TURN: 0.6, When.TURN_AFTER: 0.3, When.NEXT_ROUND: 0.6}
"""What is further off counts for less."""
_ENOUGH_RUNS = 12
"""With fewer, even what happened in all of them is said with its count."""


class _Difference(NamedTuple):
    gauge: Gauge
    when: When
    mine: Sequence[float]
    theirs: Sequence[float]
    weight: float
    """Above 0 if it speaks for the first line."""
    names: Sequence[Text] = ()


class _Ending(NamedTuple):
    shift: float
    """The share of the runs that the choice of line decides."""
    is_a_win: bool
    sentence: Text


def reasons(now: Reading, seat: int, mine: Sequence[Run], theirs: Sequence[Run], *, team: bool) -> list[Text]:
    """A few short sentences, without their capitals. There are none if nothing clearly speaks for the first line."""
    who = text("coach.why.team") if team else player(seat)
    endings = [_ending(who, mine, theirs, wins=True, team=team), _ending(who, theirs, mine, wins=False, team=team)]
    ending = max(filter(None, endings), key=lambda it: it.shift, default=None)
    if endings[0] is not None and all(run.result == 1 for run in mine):
        return [endings[0].sentence]
    found = sorted(_merged(list(_differences(now, mine, theirs))), key=lambda it: -abs(it.weight))
    gains = [it for it in found if it.weight >= _LEAST_WEIGHT][: _MOST_GAINS - (ending is not None)]
    gains = sorted((it for it in gains if it.weight >= _WORTH_SAYING * gains[0].weight), key=_order_in_time)
    sentences = [_sentence(when, list(alike)) for when, alike in groupby(gains, lambda it: it.when)]
    sentences += [] if ending is None else [ending.sentence]
    price = next((it for it in found if -it.weight >= _WORTH_SAYING * abs(found[0].weight)), None)
    if sentences and price is not None and not (ending and ending.is_a_win):
        is_gone = price.gauge.scale is Scale.KEPT and price.weight * price.gauge.worth < 0
        is_dated = not is_gone and not (gains and gains[-1].when is price.when)
        words = text(f"coach.why.{price.when}", facts=_clause(price)) if is_dated else _clause(price)
        sentences.append(text("coach.why.price", facts=words))
    return sentences


def _order_in_time(difference: _Difference) -> int:
    return list(When).index(difference.when)


def _sentence(when: When, differences: Sequence[_Difference]) -> Text:
    facts = joined([_clause(it) for it in differences], "coach.why.and")
    return text("app.word.sentence", words=text(f"coach.why.{when}", facts=facts))


def _ending(who: Text, often: Sequence[Run], seldom: Sequence[Run], *, wins: bool, team: bool) -> _Ending | None:
    """That one line wins, or loses, outright more often than the other, in the fewest turns that show most of it."""
    told = list[_Ending]()
    for turns in sorted({run.turns for run in often if run.result == wins}):
        ends = [[run.result == wins and run.turns <= turns for run in runs] for runs in (often, seldom)]
        if (gap := Gap.of(*ends)).is_clear and gap.mean >= _LEAST_SHIFT:
            when = text("coach.why.this-round") if team and turns else text("coach.why.within", n=turns + 1)
            fact = _counted(text("coach.why.wins" if wins else "coach.why.loses", who=who, when=when), *ends)
            told.append(_Ending(gap.mean, wins, text("app.word.sentence", words=fact)))
    return next((it for it in told if it.shift >= _MOST * max(other.shift for other in told)), None)


def _differences(now: Reading, mine: Sequence[Run], theirs: Sequence[Run]) -> Iterator[_Difference]:
    """For each gauge, the weightiest. What a later reading reverses is not said of an earlier."""
    times = [when for when in When if all(when in run.readings for run in (*mine, *theirs))]
    times = [when for when in times if fmean(when not in run.too_late for run in mine) >= _MOST]
    for key, gauge in now.items():
        clear = []
        for when in times:
            first, second = (_values(gauge, [run.readings[when].get(key) for run in runs]) for runs in (mine, theirs))
            if first and second and _differ(gauge, first, second):
                weight = gauge.worth * (fmean(first) - fmean(second)) * _SURENESS[when]
                clear.append(_Difference(gauge, when, first, second, weight, [gauge.name] if gauge.name else []))
        if clear:
            yield max((it for it in clear if it.weight * clear[-1].weight > 0), key=lambda it: abs(it.weight))


def _values(now: Gauge, later: Sequence[Gauge | None]) -> list[float]:
    """None at all for an amount on something that may be gone by then."""
    values = [0 if gauge is None else gauge.value for gauge in later]
    match now.scale:
        case Scale.AMOUNT:
            return [] if None in later else values
        case Scale.FLAG:
            return [value > 0 for value in values]
        case Scale.KEPT:
            return [value >= now.value for value in values]
        case Scale.RISEN:
            return [value > now.value for value in values]


def _differ(gauge: Gauge, first: Sequence[float], second: Sequence[float]) -> bool:
    gap = Gap.of(first, second)
    if gauge.scale is Scale.AMOUNT:
        return gap.is_clear and abs(gap.mean) >= _LEAST_AMOUNT and round(fmean(first)) != round(fmean(second))
    return gap.is_clear and abs(gap.mean) >= _LEAST_SHIFT


def _merged(differences: Sequence[_Difference]) -> Iterator[_Difference]:
    """Cards that fare alike share a clause."""
    groups: dict[object, list[_Difference]] = {}
    for place, it in enumerate(differences):
        fate = it.gauge.words, it.gauge.seat, it.when, sum(it.mine), sum(it.theirs)
        groups.setdefault(fate if it.gauge.scale is Scale.KEPT else place, []).append(it)
    for group in groups.values():
        named = sorted(group, key=lambda it: -abs(it.weight))[:_MOST_NAMES]
        yield named[0]._replace(weight=sum(it.weight for it in named), names=[n for it in named for n in it.names])


def _clause(difference: _Difference) -> Text:
    gauge, _, mine, theirs, weight, names = difference
    values: dict[str, Value] = {"name": list(names)} if names else {}
    values |= {} if gauge.seat is None else {"player": player(gauge.seat)}
    if gauge.scale is Scale.AMOUNT:
        fact = text(gauge.words, **values, amount=_amount(mine), n=round(fmean(mine)))
        return text(
            "coach.why.instead", fact=fact, other=_amount(theirs) if min(mine) == max(mine) else round(fmean(theirs))
        )
    is_yes = copysign(1, weight) == copysign(1, gauge.worth)
    fact = text(f"{gauge.words}.{'yes' if is_yes else 'no'}", **values, n=len(names))
    return _counted(fact, *([bool(value) == is_yes for value in values] for values in (mine, theirs)))


def _amount(values: Sequence[float]) -> Value:
    return round(values[0]) if min(values) == max(values) else text("coach.why.about", n=round(fmean(values)))


def _counted(fact: Text, often: Sequence[bool], seldom: Sequence[bool]) -> Text:
    if all(often) and not any(seldom) and len(often) >= _ENOUGH_RUNS:
        return fact
    return text("coach.why.counted", fact=fact, n=sum(often), of=len(often), other=sum(seldom))
