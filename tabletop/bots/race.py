"""Lines through a whole turn race each other over the same redeals.

The first line is what the game's rules of thumb would play. Each new one leaves a good line at one of the seat's
decisions, for another option of the game's shortlist. All meet the same hidden cards and the same dice, so most of the
luck cancels out of the gap between two. The next playout goes to the line that might be furthest ahead of the leader.
"""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from math import sqrt
from statistics import fmean

from tabletop.bots.lines import Path, Trial, path_of
from tabletop.bots.outlook import Outlook
from tabletop.bots.plans import Plan, Step, sight_of

MOST_CANDIDATES = 10
_MOST_LINES = 150
_PLAYOUTS_A_LINE, _WIDENING = 5, 0.6
"""While lines are in dispute, there is a new one for each so many playouts, until that share of the budget is gone."""
_WORTH_VARYING = 0.1
"""A line that trails by more win chance than this is not varied."""
_MIGHT_LEAD = 2.0
"""In standard errors, how far a line's gap may be understated."""
_NEGLIGIBLE = 0.005
"""No time is spent on a line that could gain no more win chance than this."""
_USUAL_SPREAD, _PRIOR_REDEALS = 0.07, 2
"""Until it is measured, a gap is taken to vary so much between redeals. That guess counts for so many of them."""
_ALIKE_REDEALS = 8
"""A line that has fared just as the leader in this many redeals is the same moves in another order."""


@dataclass(slots=True, eq=False)
class _Line:
    forced: Path
    """It ends where the line leaves the rules of thumb for the last time."""
    steps: Sequence[Step]
    results: list[float]
    """By redeal."""
    path: Path = field(init=False)
    is_exhausted: bool = False
    # Against the leader, over the redeals that both have played.
    shared: int = 1
    gap: float = 0.0
    squares: float = 0.0

    def __post_init__(self) -> None:
        self.path = path_of(self.steps)

    def compare(self, leader: "_Line") -> None:
        gaps = [mine - theirs for mine, theirs in zip(self.results, leader.results, strict=False)]
        self.shared, self.gap = len(gaps), sum(gaps) / len(gaps)
        self.squares = sum([(gap - self.gap) ** 2 for gap in gaps])


class Race:
    def __init__(self, outlook: Outlook, starts: Sequence[Path], progress: Callable[[], float], least: int) -> None:
        """The first of `starts` leads at first. `progress` is the share of the budget that is gone.

        With `least`, the leader plays that many redeals even if it has no rival.
        """
        self.outlook, self.playouts = outlook, 0
        self._starts, self._progress, self._least = starts, progress, least
        self._seeds: list[int] = []
        self._lines: list[_Line] = []
        """The leader is first."""
        self._walked: set[Path] = set()
        self._untried: dict[Path, list[str]] = {(): []}
        """For each decision whose shortlist is known, by the path to it."""
        self._varied = Counter[Path]()
        self._variance = _USUAL_SPREAD**2

    def run(self) -> Iterator[None]:
        """It pauses after every choice of every playout, and ends when no line could gain any more."""
        for start in self._starts:
            if start not in self._walked:
                yield from self._begin(start)
        while True:
            rival, leader = max(self._lines[1:], key=self._hope, default=None), self._lines[0]
            is_open = rival is not None and self._hope(rival) > _NEGLIGIBLE
            is_due = self.playouts >= _PLAYOUTS_A_LINE * (1 + self._varied.total()) and self._progress() < _WIDENING
            if (is_due or not is_open) and (path := self._variation()) is not None:
                yield from self._begin(path)
            elif rival is not None and is_open:
                yield from self._extend(rival if len(rival.results) < len(leader.results) else leader)
            elif len(leader.results) < self._least:
                yield from self._extend(leader)
            else:
                return

    def _trial(self, redeal: int) -> Trial:
        if redeal == len(self._seeds):
            self._seeds.append(self.outlook.chance.bits())
        return Trial(self.outlook, self._seeds[redeal])

    def _begin(self, forced: Path) -> Iterator[None]:
        trial = self._trial(0)
        result = yield from trial.play(forced)
        self._lines.append(line := _Line(forced, trial.steps, [result]))
        self._walked.update(line.path[:length] for length in range(1, len(line.path) + 1))
        self._take_stock(line)

    def _extend(self, line: _Line) -> Iterator[None]:
        line.results.append((yield from self._trial(len(line.results)).play(line.forced)))
        self._take_stock(line)

    def _take_stock(self, played: _Line) -> None:
        self.playouts += 1
        lines, leader = self._lines, self._lines[0]
        for line in lines if played is leader else [played]:
            if line is played or line.shared < len(line.results):
                line.compare(leader)
        squares, freedom = sum([line.squares for line in lines]), sum([line.shared - 1 for line in lines[1:]])
        self._variance = (squares + _PRIOR_REDEALS * _USUAL_SPREAD**2) / (freedom + _PRIOR_REDEALS)
        enough = max(self.outlook.rules.least_redeals, len(leader.results) / 2)
        best = max((line for line in lines if line is leader or line.shared >= enough), key=self._merit)
        if best is not leader:
            lines.remove(best)
            lines.insert(0, best)
            for line in lines:
                line.compare(best)

    def _error(self, line: _Line) -> float:
        """Of its gap. A line with few redeals is taken to vary as the others do."""
        variance = (line.squares + _PRIOR_REDEALS * self._variance) / (line.shared - 1 + _PRIOR_REDEALS)
        return sqrt(variance / line.shared)

    def _merit(self, line: _Line) -> float:
        return 0.0 if line is self._lines[0] else line.gap - self.outlook.rules.trust * self._error(line)

    def _hope(self, line: _Line) -> float:
        is_alike = line.shared >= _ALIKE_REDEALS and not (line.gap or line.squares)
        return 0.0 if is_alike else line.gap + _MIGHT_LEAD * self._error(line)

    def _variation(self) -> Path | None:
        """A path that leaves the best line that can still be varied, where that line has been varied least."""
        while len(self._lines) < _MOST_LINES:
            lines = (line for line in self._lines if not line.is_exhausted and line.gap > -_WORTH_VARYING)
            if (line := max(lines, key=self._merit, default=None)) is None:
                break
            self._list_options(line)
            forks = [line.path[:made] for made in range(len(line.path)) if self._untried.get(line.path[:made])]
            if not forks:
                line.is_exhausted = True
                continue
            fork = min(forks, key=self._varied.__getitem__)
            if (path := (*fork, self._untried[fork].pop(0))) not in self._walked:
                self._varied[fork] += 1
                return path
        return None

    def _list_options(self, line: _Line) -> None:
        seat = self.outlook.decision.seat
        own = (made for made, step in enumerate(line.steps) if step.seat == seat and not step.is_forced)
        if unlisted := [made for made in own if line.path[:made] not in self._untried]:
            trial = self._trial(0)
            for made, decision in trial.retrace(line.path[: unlisted[-1] + 1]):
                if made in unlisted:
                    listed = trial.rules.shortlist(trial.view(), decision)[:MOST_CANDIDATES]
                    self._untried[line.path[:made]] = [option.id for option in listed if option.id != line.path[made]]

    def plans(self) -> tuple[Plan, ...]:
        """The best line for each first choice, with the leader's first."""
        best: dict[str, _Line] = {}
        for line in (*self._lines[:1], *sorted(self._lines[1:], key=self._merit, reverse=True)):
            best.setdefault(line.path[0], line)
        if not (lines := list(best.values())):
            return ()
        plans = [self._plan(line) for line in lines]
        plans[0] = plans[0]._replace(steps=self._foreseen(lines[0]))
        return tuple(plans)

    def _plan(self, line: _Line) -> Plan:
        chance, results = fmean(self._lines[0].results) + line.gap, line.results
        return Plan(tuple(line.steps), min(1.0, max(0.0, chance)), len(results), results.count(1), results.count(0))

    def _foreseen(self, leader: _Line) -> tuple[Step, ...]:
        steps, path = list(leader.steps), leader.path
        if not any(step.seat == steps[0].seat and not step.is_forced for step in steps[1:]):
            return tuple(steps)
        trial, rivals = self._trial(0), [line.path for line in self._lines[1:] if self._hope(line) > _NEGLIGIBLE]
        for made, decision in trial.retrace(path):
            if made and decision.options[1:]:
                fork = path[:made]
                is_disputed = any(rival[:made] == fork and rival[: made + 1] != path[: made + 1] for rival in rivals)
                is_tried = fork in self._untried and all((*fork, id) in self._walked for id in self._untried[fork])
                is_settled = is_tried and not is_disputed
                if is_settled or made < len(leader.forced):
                    steps[made] = steps[made]._replace(sight=sight_of(trial.view(), decision), is_settled=is_settled)
        return tuple(steps)
