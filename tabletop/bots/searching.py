"""Information-set search: the candidate moves race each other over the same redeals.

Each iteration makes one candidate in one redeal, and lets the game's heuristics play on from there. The candidates
meet the same hidden cards and the same dice, so most of the luck cancels out of the difference between two. One
that falls clearly behind drops out. What the heuristics advise is kept unless the evidence is against it.
"""

from collections.abc import Generator, Iterator
from math import inf, sqrt
from statistics import fmean
from time import monotonic

from tabletop.bots.outlook import Outlook
from tabletop.engine.chance import Chance
from tabletop.engine.decision import Option

_MOST_CANDIDATES = 10
_LONGEST_LINE = 3_000
"""The most choices that one iteration plays."""
_FEWEST_ROUNDS = 4
_CLEARLY_BEHIND = 2.2
"""A candidate that trails the leader by this many standard errors drops out."""
_WORTH_A_CHANGE = 0.5
"""The leader replaces the advised move only if it is ahead by this many standard errors."""
_ALIKE_ROUNDS = 24
"""Two candidates that have fared the same in this many redeals are the same move."""
_MARGIN = 0.03
"""The part of the time that is kept back, so that the answer is in by the deadline."""


class Search:
    """It can be run a little at a time, and has a move whenever it is asked."""

    def __init__(self, outlook: Outlook, *, for_a_hint: bool = False) -> None:
        """For a hint, even a lone candidate is tried, to say how it fares."""
        budget, options = outlook.budget, outlook.decision.options
        self._deadline = inf if budget.iterations is not None else monotonic() + budget.seconds * (1 - _MARGIN)
        self.outlook = outlook
        listed = outlook.rules.shortlist(outlook.view(), outlook.decision) if options[1:] else options
        self.candidates = self._racing = list(listed[:_MOST_CANDIDATES])
        """In the order in which the heuristics like them."""
        self._results: dict[str, list[float]] = {option.id: [] for option in self._racing}
        self._work = self._race(_ALIKE_ROUNDS * for_a_hint)

    def think(self, seconds: float) -> bool:
        """Go on for about that long. False once there is no more to do."""
        pause = min(monotonic() + seconds, self._deadline)
        for _ in self._work:
            if (now := monotonic()) >= pause:
                return now < self._deadline
        return False

    def finish(self) -> Option:
        self.think(inf)
        return self.choice

    @property
    def choice(self) -> Option:
        advised, leader = self._racing[0], self._leader()
        return leader if self._lead(leader, advised) > _WORTH_A_CHANGE else advised

    @property
    def win_chance(self) -> float | None:
        """How the choice has fared, from 0 (lost) to 1 (won). None if it has hardly been tried."""
        results = self._results[self.choice.id]
        return fmean(results) if len(results) >= _FEWEST_ROUNDS else None

    def _race(self, at_least: int) -> Iterator[None]:
        left = self.outlook.budget.iterations or inf
        while self._is_undecided(at_least) and len(self._racing) <= left:
            left -= len(self._racing)
            seed, fared = self.outlook.chance.bits(), []
            for option in self._racing:
                fared.append((yield from self._try(option, seed)))
            for option, result in zip(self._racing, fared, strict=True):
                self._results[option.id].append(result)
            self._thin_out()

    def _is_undecided(self, at_least: int) -> bool:
        return len(self._racing) > 1 or len(self._results[self._racing[0].id]) < at_least

    def _try(self, option: Option, seed: int) -> Generator[None, None, float]:
        rules, seat, playout = self.outlook.rules, self.outlook.decision.seat, self.outlook.redeal(seed)
        state, chance = playout.state, Chance.seeded(seed, 1)
        state.trace.is_heard = False
        last_turn = inf if rules.horizon is None else state.turn + rules.horizon
        playout.apply(option.id)
        for _ in range(_LONGEST_LINE):
            yield
            if (decision := playout.decision) is None or rules.is_settled(state, last_turn):
                break
            options = decision.options
            playout.choose(rules.play_out(state, decision, chance) if options[1:] else options[0])
        return rules.appraise(state, seat)

    def _leader(self) -> Option:
        return max(self._racing, key=lambda option: sum(self._results[option.id]))

    def _lead(self, option: Option, other: Option) -> float:
        """How far `option` is ahead, in standard errors of their differences redeal by redeal."""
        gaps = [mine - theirs for mine, theirs in zip(self._results[option.id], self._results[other.id], strict=True)]
        if len(gaps) < 2 or not (mean := fmean(gaps)):
            return 0.0
        error = sqrt(sum((gap - mean) ** 2 for gap in gaps) / (len(gaps) - 1) / len(gaps))
        return mean / max(error, 1e-12)

    def _thin_out(self) -> None:
        leader = self._leader()
        rounds = len(self._results[leader.id])
        is_time_to_compare = rounds % (1 + rounds // 16) == 0  # Less often as the results grow long.
        if rounds < _FEWEST_ROUNDS or not is_time_to_compare:
            return
        racing = [option for option in self._racing if self._lead(leader, option) < _CLEARLY_BEHIND]
        if rounds >= _ALIKE_ROUNDS:
            racing = list({tuple(self._results[option.id]): option for option in reversed(racing)}.values())
        self._racing = [option for option in self._racing if option in racing]
