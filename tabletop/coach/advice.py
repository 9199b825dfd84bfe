"""A hint: the search's plan, tried again beside its rivals, with the reasons for it."""

from collections.abc import Callable, Sequence
from copy import copy
from dataclasses import replace
from statistics import fmean
from typing import Any, NamedTuple

from tabletop.bots.lines import path_of
from tabletop.bots.outlook import Budget, Outlook
from tabletop.bots.plans import Plan, Step
from tabletop.bots.searching import Search
from tabletop.coach.moves import Line, beside, line_of
from tabletop.coach.reasons import reasons
from tabletop.coach.trials import Gap, Run, compare, reading_of
from tabletop.engine.chance import Chance
from tabletop.engine.decision import Option, Role
from tabletop.engine.playout import Playout
from tabletop.engine.text import Text, joined, text

_REDEALS = 60
_ALIKE = 0.03
"""Lines whose chances are closer than this are about as good."""
_FEW_OPTIONS = 4
_SEARCHED, _SEARCHED_WITH_ODDS = 0.5, 0.15
"""The search's share of the time. The trials have the rest."""
_STEP = 5
"""A chance is given to the nearest so many points."""


class Advice(NamedTuple):
    line: Line
    title: Text
    """With the chance of winning."""
    why: Sequence[Text]
    """The reason and the runner-up, a paragraph each."""
    steps: tuple[Step, ...] = ()
    """The search's plan, for the next hint to start from."""


class _Tried(NamedTuple):
    plan: Plan
    line: Line
    runs: Sequence[Run]
    chance: float

    def beside(self, best: "_Tried") -> Text:
        return beside(self.line.moves, best.line.moves)


class HintJob(NamedTuple):
    """It can be sent to a worker. It takes twice the budget, for a search and then for trials."""

    redeal: Callable[[int], Playout[Any]]
    chance: Chance
    budget: Budget
    steps: tuple[Step, ...] = ()

    def run(self) -> Advice:
        outlook = Outlook.of(self.redeal, copy(self.chance), self.budget, self.steps)
        searched = 2 * self.budget.seconds * (_SEARCHED_WITH_ODDS if outlook.rules.plans_by_odds else _SEARCHED)
        plans = _plans(replace(outlook, budget=self.budget._replace(seconds=searched)))
        outlook.chance = Chance.seeded(self.chance.position, 1)  # The same redeals, however far the search got.
        best, *others = _tried(outlook, _worth_comparing(outlook, plans), 2 * self.budget.seconds - searched)
        for place, other in enumerate(others):  # These redeals are new evidence, and may overturn the search.
            if (gap := Gap.between(other.runs, best.runs)).mean > _ALIKE / 2 and gap.is_clear:
                best, others[place] = other, best
        others.sort(key=lambda other: -other.chance)
        title = text("coach.hint.title", chance=percent(best.chance))
        return Advice(best.line, title, _explanation(outlook, best, others), best.plan.steps)


def _plans(outlook: Outlook) -> Sequence[Plan]:
    """An option that there was no time to try comes after those that were, so there is always a runner-up."""
    search = Search(outlook, for_a_hint=True, including=[option.id for option in _rivals(outlook)])
    search.finish()
    plans, seat = search.finding.plans, outlook.decision.seat
    untried = (option for option in search.candidates if all(plan.steps[0].choice != option.id for plan in plans))
    return [*plans, *(Plan((Step(seat, it.id, it.label, it.about),), 0, 0, 0, 0) for it in untried)]


def _tried(outlook: Outlook, plans: Sequence[Plan], seconds: float) -> list[_Tried]:
    """The first plan's chance is over the search's redeals and the new ones. The others' are by their gaps to it."""
    paths = [path_of(plan.steps) for plan in plans]
    runs, first = compare(outlook, paths, _REDEALS, seconds), plans[0]
    chance = fmean([first.chance] * first.redeals + [run.chance for run in runs[0]])
    return [
        _Tried(plan, line_of(outlook.redeal(0), path), own, min(1, max(0, chance + Gap.between(own, runs[0]).mean)))
        for plan, path, own in zip(plans, paths, runs, strict=True)
    ]


def _rivals(outlook: Outlook) -> list[Option]:
    """What a player might do instead, whatever the game thinks of it: nothing or, at least, the next best thing."""
    rules, decision, view = outlook.rules, outlook.decision, outlook.view()
    if not decision.options[1:]:
        return []
    idle = [option for option in decision.options if option.role in (Role.PASS, Role.DONE)]
    advised, *listed = rules.shortlist(view, decision)
    if listed or (idle and advised not in idle and not decision.options[2:]):
        return idle
    others = {repr(option.label): option for option in decision.options if option.label != advised.label}
    if len(others) <= _FEW_OPTIONS:
        return list(others.values())
    if idle and advised not in idle:
        fewer = copy(decision)
        fewer.options = list(others.values())
        return [*idle, rules.advise(view, fewer)]
    place = decision.options.index(advised)  # Its neighbours in the list are the likest, such as the next hexes.
    return sorted(others.values(), key=lambda option: abs(decision.options.index(option) - place))[: _FEW_OPTIONS - 1]


def _worth_comparing(outlook: Outlook, plans: Sequence[Plan]) -> list[Plan]:
    """The best two and, if there is little between them, a third that shows what both are good for."""
    best, *others = plans
    others = [plan for plan in others if plan.steps[0].label != best.steps[0].label]
    if not others or best.chance - others[0].chance > 3 * _ALIKE:
        return [best, *others[:1]]
    idle = {option.id for option in outlook.decision.options if option.role in (Role.PASS, Role.DONE)}
    foils = [plan for plan in others[1:] if plan.steps[0].choice in idle]
    foils += [plan for plan in others[1:] if best.chance - plan.chance > _ALIKE]
    return [best, others[0], *foils[:1]]


def _explanation(outlook: Outlook, best: _Tried, others: Sequence[_Tried]) -> list[Text]:
    if not others:
        return [text("coach.hint.no-other")]
    second, *foils = others
    is_worse, said = _is_worse(second, best), why(outlook, best.runs, second.runs)
    verdict = "coach.hint.runner-up" if is_worse else "coach.hint.as-good"
    runner_up = text(verdict, move=second.beside(best), chance=percent(second.chance))
    if is_worse and said:
        return [text("coach.hint.why", reasons=said), runner_up]
    for foil in foils:
        if (_is_worse(foil, best) or not said) and (against := why(outlook, best.runs, foil.runs)):
            move, chance = foil.beside(best), percent(foil.chance)
            return [text("coach.hint.why-not", move=move, chance=chance, reasons=against), runner_up]
    if is_worse:
        return [text("coach.hint.why", reasons=text("coach.why.none")), runner_up]
    return [runner_up, text("coach.hint.difference", reasons=said) if said else text("coach.hint.no-difference")]


def _is_worse(other: _Tried, best: _Tried) -> bool:
    gap = Gap.between(best.runs, other.runs)
    return gap.mean >= max(_ALIKE, gap.error) and percent(best.chance) != percent(other.chance)


def why(outlook: Outlook, better: Sequence[Run], worse: Sequence[Run]) -> Text | None:
    rules, seat = outlook.rules, outlook.decision.seat
    now = reading_of(rules.gauges(outlook.redeal(0).state, seat))
    said = reasons(now, seat, better, worse, team=rules.team)
    return joined(said, "coach.why.next") if said else None


def percent(chance: float) -> Text:
    """No finer than it is known, and never quite certain."""
    rounded = _STEP * round(100 * chance / _STEP)
    if rounded in (0, 100):
        return text("coach.chance.over", n=100 - _STEP) if rounded else text("coach.chance.under", n=_STEP)
    return text("coach.chance.about", n=rounded)
