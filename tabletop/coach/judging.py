"""Finding what a player's decisions cost, by what they knew then.

Every stretch gets a glance, and the few that look worst get a hint's search. The work is counted in playouts, and not
by the clock, so a game always gets the same review.
"""

from bisect import bisect_left
from collections.abc import Iterator, Sequence
from dataclasses import replace
from statistics import fmean
from typing import Any, NamedTuple

from tabletop.bots.lines import Path, path_of
from tabletop.bots.outlook import Budget, Outlook
from tabletop.bots.searching import Search
from tabletop.coach.advice import why
from tabletop.coach.moves import Line, in_words, line_of
from tabletop.coach.survey import Stretch, unless_unplayable
from tabletop.coach.trials import Gap, compare, glance
from tabletop.engine.chance import Chance
from tabletop.engine.checkpoints import Snapshot
from tabletop.engine.text import Text, text

LEAST_COST = 0.04
"""A decision that cost less win chance than this is not worth a mention."""
_WORTH_A_SEARCH = 6
"""With less effort than this, a glance only tries the game's rules of thumb."""
_DEEPER, _FEWEST_REDEALS, _MOST_REDEALS = 5, 12, 32
_BLAME = 0.7
"""A later move of the stretch takes the blame if that share of the loss could still be avoided there."""


class Mistake(NamedTuple):
    at: int
    seat: int
    played: Line
    better: Line
    chances: tuple[float, float]
    """With what was played, and with the better line."""
    why: Text

    @property
    def cost(self) -> float:
        return self.chances[1] - self.chances[0]


class _Asked(NamedTuple):
    place: int
    begins_a_move: bool
    is_free: bool
    """It had several options."""


class GlanceJob(NamedTuple):
    stretches: Sequence[Stretch]

    def run(self) -> list[float]:
        """What each stretch seems to have cost."""
        return [sum(unless_unplayable(_suspicion, stretch)) for stretch in self.stretches]


class JudgeJob(NamedTuple):
    stretch: Stretch

    def run(self) -> list[Mistake]:
        """One, or none."""
        return unless_unplayable(_mistake, self.stretch)


def _suspicion(stretch: Stretch) -> Iterator[float]:
    if not any(decision.is_free for decision in _own_decisions(stretch)):
        return
    outlook = _outlook(stretch.snapshot, stretch.at, Budget(iterations=stretch.effort))
    best = _searched(outlook) if stretch.effort >= _WORTH_A_SEARCH else line_of(outlook.redeal(0), ()).path
    if _parting(stretch, best) is not None:
        seeds = [outlook.chance.bits() for _ in range(max(2, stretch.effort // 3))]
        gap = Gap.of(*([glance(outlook, path, seed) for seed in seeds] for path in (best, stretch.path)))
        yield gap.mean - gap.error / 4


def _mistake(stretch: Stretch) -> Iterator[Mistake]:
    redeals = min(max(2 * stretch.effort, _FEWEST_REDEALS), _MOST_REDEALS)
    outlook = _outlook(stretch.snapshot, -stretch.at, Budget(iterations=_DEEPER * stretch.effort))
    best = _searched(outlook)
    if (made := _parting(stretch, best)) is None:
        return
    made, best = _blamed(outlook, stretch, made, best, redeals // 3)

    snapshot, paths = _after(stretch, made), (stretch.path[made:], best[made:])
    outlook = _outlook(snapshot, stretch.at + made, Budget())
    played, better = line_of(snapshot.redealt(0), paths[0], goes_on=False), line_of(snapshot.redealt(0), paths[1])
    worse_runs, better_runs = compare(outlook, paths, redeals)
    gap = Gap.between(better_runs, worse_runs)
    if gap.mean >= LEAST_COST and gap.is_clear and in_words(played.moves) != in_words(better.moves):
        chances = fmean(run.chance for run in worse_runs), fmean(run.chance for run in better_runs)
        said = why(outlook, better_runs, worse_runs) or text("coach.why.none")
        yield Mistake(stretch.at + made, stretch.seats[0], played, better, chances, said)


def _outlook(snapshot: Snapshot[Any], seed: int, budget: Budget) -> Outlook:
    return Outlook.of(snapshot.redealt, Chance.seeded(seed, budget.iterations or 0), budget)


def _after(stretch: Stretch, made: int) -> Snapshot[Any]:
    more = zip(stretch.seats[:made], stretch.path, strict=False)
    return replace(stretch.snapshot, choices=(*stretch.snapshot.choices, *more))


def _own_decisions(stretch: Stretch) -> Iterator[_Asked]:
    playout = stretch.snapshot.playout()
    for place, choice in enumerate(stretch.path):
        if (decision := playout.decision) is None or (option := decision.option(choice)) is None:
            break
        if decision.seat == stretch.seats[0]:
            yield _Asked(place, not decision.follows, bool(decision.options[1:]))
        playout.choose(option)


def _move_starts(stretch: Stretch) -> list[int]:
    return [decision.place for decision in _own_decisions(stretch) if decision.begins_a_move]


def _searched(outlook: Outlook) -> Path:
    search = Search(outlook, for_a_hint=True)
    search.finish()
    path = (search.choice.id,) if (plan := search.finding.plan) is None else path_of(plan.steps)
    return line_of(outlook.redeal(0), path).path


def _parting(stretch: Stretch, path: Path) -> int | None:
    """Where the move begins in which the seat left `path`, if it did."""
    pairs = enumerate(zip(stretch.path, path, strict=False))
    place = next((place for place, (played, planned) in pairs if played != planned), None)
    if place is None or stretch.seats[place] != stretch.seats[0]:
        return None
    return max((start for start in _move_starts(stretch) if start <= place), default=0)


def _blamed(outlook: Outlook, stretch: Stretch, parted: int, best: Path, redeals: int) -> tuple[int, Path]:
    """The move that lost the most, and the line to have played. Leaving a plan may only change the order of its moves.

    The line of a later move is the rules of thumb's, and so has nothing after the choices that were really made.
    """
    later = [start for start in _move_starts(stretch) if start > parted]
    if not later:
        return parted, best
    seeds = [outlook.chance.bits() for _ in range(redeals)]

    def chance(path: Path) -> float:
        return fmean(glance(outlook, path, seed) for seed in seeds)

    played, planned = chance(stretch.path), chance(best)
    enough = played + _BLAME * (planned - played)
    in_time = bisect_left(later, True, key=lambda start: chance(stretch.path[:start]) < enough) * (planned > played)
    return (later[in_time - 1], stretch.path[: later[in_time - 1]]) if in_time else (parted, best)
