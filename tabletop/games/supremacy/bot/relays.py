"""The hard bot's plans with the ball: any chain of runs and passes, with Sprints, and through a tackle."""

from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from math import inf
from typing import NamedTuple

from tabletop.games.supremacy.board.army import ARMIES, MOVE, Soldier, can_kick
from tabletop.games.supremacy.board.numbers import OURS
from tabletop.games.supremacy.board.pitch import HALFWAY, LENGTH, Hex, as_seen, columns_out, depth, distances, is_ahead
from tabletop.games.supremacy.board.position import Position
from tabletop.games.supremacy.bot import contact
from tabletop.games.supremacy.bot.off_the_ball import USUAL_MOVE
from tabletop.games.supremacy.bot.values import GLORY_VALUE
from tabletop.games.supremacy.bot.with_the_ball import ACTION_COST, CHASE_COST, Plan, Planner, Situation
from tabletop.games.supremacy.rules import legality, moving, tackles, targets

NEARLY_AS_GOOD = 0.3
"""A plan that falls further short of the best may be left out."""
_LEAST_CHAIN_ODDS, _ODDS_PER_ACTIVATION = 0.6, 0.04
_MOST_FOR_PLACING = 0.45
"""A run is not weighed unless its column, with so much more for a good hex, could beat the best plan."""
_KICKERS_TRIED, _KICKS_GAIN, _KICKS_RISK = 2, 4, 1.5
"""A kick is not tried unless so many columns, less that many points, would make it worth a look."""
BEING_STOPPED, _NO_WAY_THROUGH = 0.1, 0.6
_RESTART, _A_RUN_FROM_GLORY, _SPRINT, _PER_MOVE = 0.6, 5.6, 0.2, 0.5  # In points.
_OUT_OF_REACH, _ALL_BUT_GLORY = 1.2, 5.95
"""What it adds to end where no defender can get to the carrier, and the most that this can come to."""
_NEAR_THE_LINE, _MOST_NEAR_THE_LINE, _MOST_IN_MIDFIELD = 11, 6, 4
"""From that column on, more defenders are expected at a tackle."""
_MOST_FOR_ONE_TACKLER = 3
_FASTEST: Soldier = MOVE.index(max(MOVE))
_VARIETY = 1 / 3  # Of greedy's.


class Hand(NamedTuple):
    prices: tuple[float, ...]
    """Of parting with one card, with another, and so on."""
    hand_off: float | None
    """The price of playing one, if it is held."""


class _Chain(NamedTuple):
    """How the ball gets to a soldier."""

    odds: float
    failures: float
    """What the ways of failing add to a plan's value."""
    activations: int
    first: Plan | None

    @property
    def merit(self) -> float:
        return self.odds + _ODDS_PER_ACTIVATION * self.activations


@lru_cache(maxsize=256)
def best_plans(position: Position, situation: Situation, hand: Hand) -> Mapping[str, Plan]:
    """The best plan for each first action. `position` is a view's."""
    return {plan.action: plan for plan in sorted(_Relays(position, situation, hand).plans())}


class _Relays(Planner):
    def __init__(self, position: Position, situation: Situation, hand: Hand) -> None:
        super().__init__(position, situation)
        self.hand, self.kickers_tried = hand, 0

    def plans(self) -> Iterator[Plan]:
        """Each team-mate gets the ball by its best chain, as in Dijkstra's search, and then ends the play."""
        position, best, unsettled = self.position, -inf, list(ARMIES[self.army])
        if position.restart or position.carrier is None:
            yield from super().plans()
            return
        waiting = {position.carrier: _Chain(1.0, 0.0, position.activations, None)}
        while waiting:
            chain = waiting.pop(holder := max(waiting, key=lambda own: waiting[own].merit))
            unsettled.remove(holder)
            for plan in self._ends(holder, chain, (best - NEARLY_AS_GOOD - chain.failures) / chain.odds):
                best = max(best, value := chain.odds * plan.value + chain.failures)
                yield (chain.first or plan)._replace(value=value)
            for mate, onward in self._passes(holder, chain, unsettled):
                if onward.odds > _LEAST_CHAIN_ODDS and (mate not in waiting or onward.merit > waiting[mate].merit):
                    waiting[mate] = onward

    def _left_after_running(self, holder: Soldier, chain: _Chain) -> int | None:
        """The activations. None if the holder cannot run."""
        if holder == self.position.carrier and self.position.is_moving(holder):
            return chain.activations
        return chain.activations - 1 if chain.activations and holder in self.fresh else None

    def _passes(self, holder: Soldier, chain: _Chain, mates: Sequence[Soldier]) -> Iterator[tuple[Soldier, _Chain]]:
        """From where the holder stands or, to one who could run on, from a hex that it can run to."""
        position, army, start = self.position, self.army, self.position.at[holder]
        reach, spare = legality.pass_range(position, army), self._left_after_running(holder, chain)
        for mate in mates:
            to, away = position.at[mate], distances(position.at[mate])
            if away[start] > reach + position.move_left(holder) or legality.cannot_act(position, army, mate):
                continue
            if away[start] <= reach and not is_ahead(army, to, start):
                hex, left, first = start, chain.activations, Plan(0, "pass-ball", mate)
            elif (
                spare
                and mate in self.fresh
                and start not in self.guarded
                and (spot := self._passing_spot(holder, to)) is not None
            ):
                hex, left, first = spot, spare, Plan(0, "move", as_seen(army, spot))
            else:
                continue
            odds = self._odds(targets.pass_trial(position, holder, to, hex))
            failures = chain.failures + chain.odds * (1 - odds) * self._dropping(to) - ACTION_COST
            yield mate, _Chain(chain.odds * odds, failures, left, chain.first or first)

    def _ends(self, holder: Soldier, chain: _Chain, needed: float) -> Iterator[Plan]:
        """What `holder` can do, other than pass, that might be worth as much as is `needed`."""
        start, deep = self.position.at[holder], depth(self.army, self.position.at[holder])
        if self._at_most(deep) > needed:
            yield self._staying(holder, chain.activations)
        if (spare := self._left_after_running(holder, chain)) is not None:
            yield from self._carries(holder, spare, needed)
        if not can_kick(holder):
            return
        if columns_out(self.army, start) <= self.position.numbers.goal.drop_range:
            yield Plan(self._dropping_a_goal(holder, start), "drop")
        self.kickers_tried += 1
        is_promising = self._at_most(min(deep + _KICKS_GAIN, LENGTH)) - _KICKS_RISK > needed
        if self.kickers_tried <= _KICKERS_TRIED and (is_promising or self.situation.ball_out_wins):
            yield from self._kicks(holder, self._kick_targets(start))

    def _at_most(self, deep: int) -> float:
        return GLORY_VALUE if deep >= LENGTH else self._free(_FASTEST, deep) + _MOST_FOR_PLACING

    def _carries(self, holder: Soldier, spare: int, needed: float) -> Iterator[Plan]:
        army, start, steps = self.army, self.position.at[holder], self.position.move_left(holder)
        if can_kick(holder) and (spot := self._dropping_spot(holder)) is not None:
            yield Plan(self._dropping_a_goal(holder, spot) - ACTION_COST, "move", as_seen(army, spot))
        for sprints, cost in enumerate((0, *self.situation.sprint_costs)):
            is_wasted = sprints > 1 and steps + sprints != columns_out(army, start)  # A second is only bought to score.
            if is_wasted or self._at_most(depth(army, start) + steps + sprints) - cost < needed:
                continue
            paths = moving.routes(army, start, steps + sprints, ruck=None, guarded=self.guarded)
            for hex in sorted(paths, key=lambda hex: as_seen(army, hex)):
                if is_ahead(army, start, hex) or self._at_most(depth(army, hex)) - cost < needed:
                    break
                stops = [stop for stop in (start, *paths[hex][:-1]) if stop in self.guarded]
                if stops[1:] or (sprints and len(paths[hex]) < steps + sprints):
                    continue
                value = self._holding(holder, hex, spare)
                if stops:
                    value = self._breaking(holder, stops[0], value, spare, sprints)
                value -= cost + ACTION_COST + self._noise(hex)
                needed = max(needed, value - NEARLY_AS_GOOD * bool(sprints))
                yield Plan(value, "use:sprint" if sprints else "move", as_seen(army, hex))

    def _dropping_spot(self, kicker: Soldier) -> Hex | None:
        """The easiest hex to kick at goal from, of those that the kicker can run to."""
        position, army, start, reach = self.position, self.army, self.position.at[kicker], OURS.goal.drop_range
        if columns_out(army, start) - position.move_left(kicker) > reach or start in self.guarded:
            return None
        spots = (hex for hex in self._clear_runs(kicker) if 0 < columns_out(army, hex) <= reach)
        return min(
            spots,
            key=lambda hex: (targets.goal_trial(position, "drop", kicker, hex).target, as_seen(army, hex)),
            default=None,
        )

    def _breaking(self, holder: Soldier, stop: Hex, free: float, spare: int, sprints: int) -> float:
        """The value of a run that must first get out of a tackle at `stop`. If it does, it is worth `free`."""
        tacklers = min(len(self.position.onside(1 - self.army, stop)), contact.MOST_TACKLERS)
        caught, prices = self._holding(holder, stop, spare) - BEING_STOPPED, self.hand.prices[sum(range(sprints + 1)) :]
        if not prices or tackles.is_pinned(self.position, tacklers):
            return caught - _NO_WAY_THROUGH
        return caught + max(self._escape(holder, tacklers, free - caught, prices), -_NO_WAY_THROUGH)

    def _dropping_a_goal(self, kicker: Soldier, start: Hex) -> float:
        """The other army then has the ball, to kick off or to drop out."""
        return super()._dropping_a_goal(kicker, start) - _RESTART * (not self.situation.time_is_up)

    def _free(self, holder: Soldier, deep: int) -> float:
        """The value of still having the ball there as the next turn begins, with a whole move to make."""
        value, short = self.values[deep], LENGTH - deep - MOVE[holder]
        if short <= bool(self.hand.prices):
            return max(value, _A_RUN_FROM_GLORY - _SPRINT * (short > 0))
        return value + _PER_MOVE * (MOVE[holder] - USUAL_MOVE) * (deep >= HALFWAY)

    def _out_of_reach(self, holder: Soldier, deep: int) -> float:
        return min(self._free(holder, deep) + _OUT_OF_REACH, _ALL_BUT_GLORY)

    def _in_reach(self, holder: Soldier, hex: Hex, support: int, defenders: int) -> float:
        deep = depth(self.army, hex)
        against = min(defenders, _MOST_NEAR_THE_LINE if deep >= _NEAR_THE_LINE else _MOST_IN_MIDFIELD)
        tackled, tacklers = self._tackled(holder, hex, support, against), 1 + (against > _MOST_FOR_ONE_TACKLER)
        return tackled + max(self._escape(holder, tacklers, self._free(holder, deep) - tackled, self.hand.prices), 0)

    def _escape(self, holder: Soldier, tacklers: int, gain: float, prices: Sequence[float]) -> float:
        """What the best card against a tackle is worth, if getting away brings `gain`."""
        if not prices:
            return -inf
        sidestep = sidestep_gain(contact.sidestep_odds(holder, tacklers), gain, prices)
        return sidestep if self.hand.hand_off is None else max(sidestep, gain - max(self.hand.hand_off, prices[0]))

    def _noise(self, hex: Hex) -> float:
        return _VARIETY * super()._noise(hex)

    def _work_out_kicking(self, hex: Hex, chaser: Soldier | None) -> float:
        """A kicker who takes the ball within range can drop a goal at once."""
        value = super()._work_out_kicking(hex, chaser)
        if chaser is None or not can_kick(chaser) or not 0 < columns_out(self.army, hex) <= OURS.goal.drop_range:
            return value
        held = self._odds(targets.chase_trial(self.position, chaser, hex))
        return max(value, held * self._dropping_a_goal(chaser, hex) + (1 - held) * self._dropping(hex) - CHASE_COST)


def sidestep_gain(odds: float, gain: float, prices: Sequence[float]) -> float:
    """What a Sidestep is worth, with a Second chance if that is worth a card too. Getting away brings `gain`."""
    again = max(0, odds * gain - prices[1]) if prices[1:] else 0
    return odds * gain + (1 - odds) * again - prices[0]
