"""What a sensible army does with the ball. Values are rough guesses at the points that a position will bring."""

from collections.abc import Iterable, Iterator, Mapping
from functools import cache, lru_cache
from typing import NamedTuple

from tabletop.games.supremacy.board.army import ARMIES, MOVE, SKILL, Soldier, can_kick
from tabletop.games.supremacy.board.dice import Trial
from tabletop.games.supremacy.board.numbers import KICK_RANGE, PRECISION
from tabletop.games.supremacy.board.pitch import (
    CENTRE,
    LENGTH,
    ON_PITCH,
    Hex,
    as_seen,
    columns_out,
    depth,
    distances,
    is_ahead,
    row,
)
from tabletop.games.supremacy.board.position import Position
from tabletop.games.supremacy.bot import contact
from tabletop.games.supremacy.bot.off_the_ball import EXPECTED_DEFENDERS, in_reach_of
from tabletop.games.supremacy.bot.values import BALL_VALUES, GLORY_VALUE, OUT_OF_REACH_BONUS
from tabletop.games.supremacy.rules import legality, moving, targets

TIE_BREAK = 0.01
ACTION_COST = 0.02  # For each pass or run, so that the ball is not thrown about for nothing.
_LEAST_PASSING_ODDS = 0.5
_SECOND_CHANCE_SHARE = 0.85  # What is left of a re-roll's gain, once the card is paid.
_MOST_VARIETY, _VARIETY_STEPS, _RESTART_VARIETY = 0.15, 101, 4
_STANDING_STILL_COST = 0.5  # The defence would have a turn to close up, for nothing.
_COST_PER_DEFENDER = 0.04  # For each defender who can get to the carrier. This cost sends the ball out wide.
_MOST_SUPPORT = 5
_TAKING_THE_LEAD_BONUS = 2.5
_SHORTEST_KICK, _CHASE_ACTIVATIONS, CHASE_COST = 2, 2, 0.2
_CLEARANCE_BONUS = 0.1
_FULL_COVER = 3  # A clearance is fully covered when this many opponents can reach it.
_MISSING_COVER_BONUS = 0.1  # For each opponent that a clearance's cover is short of `_FULL_COVER`.


class Situation(NamedTuple):
    """What the score, the clock and the hand ask for."""

    variety: int
    """Tips the choice between runs that are about as good, so that no two kick-offs are played alike."""
    has_second_chance: bool
    last_turn: bool
    """The army will not have the ball again this half."""
    time_is_up: bool
    """The half ends if the ball goes out."""
    drop_wins: bool
    drop_leads: bool
    ball_out_wins: bool
    ball_out_loses: bool
    values: contact.Values = BALL_VALUES
    sprint_costs: tuple[float, ...] = ()
    """What it would cost in all to buy one Sprint, and two."""
    escape_odds: float = 0
    """Of getting out of the next tackle with a card."""


class Plan(NamedTuple):
    value: float
    action: str
    """`hold`, `move`, `use:sprint`, `kick`, `drop` or `pass-ball`."""
    target: int = 0
    """The hex to run or kick to, `as_seen` by the army, or the soldier to pass to."""


@lru_cache(maxsize=256)
def best_plans(position: Position, situation: Situation) -> Mapping[str, Plan]:
    """The best line for each first action: some passes, then a run or a kick. `position` is a view's."""
    return {plan.action: plan for plan in sorted(Planner(position, situation).plans())}


class Planner:
    def __init__(self, position: Position, situation: Situation) -> None:
        self.position, self.situation, self.army = position, situation, position.attacker
        self.values = situation.values
        self.guarded = position.guarded()
        self.opponents = [other for other in ARMIES[1 - self.army] if other not in position.winded]
        self.fresh = [mate for mate in ARMIES[self.army] if legality.cannot_activate(position, self.army, mate) is None]
        self._holding, self._around = cache(self._work_out_holding), cache(self._count_around)
        self._running_on, self._kicking = cache(self._work_out_running_on), cache(self._work_out_kicking)

    def plans(self) -> Iterator[Plan]:
        position, army, carrier = self.position, self.army, self.position.carrier
        assert carrier is not None
        if position.restart:
            hexes = legality.kick_targets(army, position.ball, KICK_RANGE)
            yield from self._kicks(
                carrier, (hex for hex in hexes if not legality.cannot_restart_to(army, position.ball, hex))
            )
            return
        yield from self._finishes(carrier)
        # Each team-mate that the ball can get to, the safest first: its odds, its passes, and the first receiver.
        waiting: dict[Soldier, tuple[float, int, Soldier | None]] = {carrier: (1.0, 0, None)}
        unsettled, reach = list(ARMIES[army]), legality.pass_range(position, army)
        while waiting:
            holder = max(waiting, key=lambda soldier: waiting[soldier][0])
            odds, passes, first = waiting.pop(holder)
            unsettled.remove(holder)
            if first is not None and (passes == 1 or SKILL[holder]):
                value = odds * max(self._finishes(holder)).value + (1 - odds) * self._dropping(position.at[holder])
                yield Plan(value - ACTION_COST * passes, "pass-ball", first)
            for mate in unsettled:
                if legality.cannot_receive(position, holder, reach, mate) is None:
                    onward = odds * self._odds(targets.pass_trial(position, holder, position.at[mate]))
                    if onward > (waiting[mate][0] if mate in waiting else _LEAST_PASSING_ODDS):
                        waiting[mate] = onward, passes + 1, mate if first is None else first

    def _odds(self, trial: Trial) -> float:
        odds, may_buy_a_re_roll = trial.odds, self.situation.has_second_chance and not trial.retry
        return odds + _SECOND_CHANCE_SHARE * odds * (1 - odds) if may_buy_a_re_roll else odds

    def _losing(self, hex: Hex) -> float:
        """The value of the other army having the ball there."""
        return -self.values[columns_out(self.army, hex)]

    def _dropping(self, hex: Hex) -> float:
        return 0 if self.situation.last_turn else contact.knock_on_value(self.values, depth(self.army, hex))

    def _finishes(self, holder: Soldier) -> Iterator[Plan]:
        """What `holder` can do, other than pass from where it stands."""
        position, army, start = self.position, self.army, self.position.at[holder]
        running = holder == position.carrier and position.is_moving(holder)
        yield self._staying(holder, position.activations)
        if (running or holder in self.fresh) and start not in self.guarded:
            spare = position.activations - (not running)
            yield from self._runs(holder, spare)
            yield from self._relays(holder, spare)
        if can_kick(holder):
            if columns_out(army, start) <= position.numbers.goal.drop_range:
                yield Plan(self._dropping_a_goal(holder, start), "drop")
            yield from self._kicks(holder, self._kick_targets(start))

    def _staying(self, holder: Soldier, activations: int) -> Plan:
        cost = _STANDING_STILL_COST * (holder not in self.position.moved)
        return Plan(self._holding(holder, self.position.at[holder], activations) - cost, "hold")

    def _kick_targets(self, start: Hex) -> Iterator[Hex]:
        """Those worth trying."""
        shortest = min(depth(self.army, start) + _SHORTEST_KICK, LENGTH)
        for hex in legality.kick_targets(self.army, start, legality.kick_range(self.position, self.army)):
            if hex not in ON_PITCH or (depth(self.army, hex) >= shortest and hex not in self.guarded):
                yield hex

    def _runs(self, holder: Soldier, spare: int) -> Iterator[Plan]:
        for hex in _furthest(self.army, self.position.at[holder], self.position.move_left(holder), self.guarded):
            value = self._holding(holder, hex, spare) - ACTION_COST - self._noise(hex)
            yield Plan(value, "move", as_seen(self.army, hex))

    def _noise(self, hex: Hex) -> float:
        share = as_seen(self.army, hex) * self.situation.variety % _VARIETY_STEPS / _VARIETY_STEPS
        return _MOST_VARIETY * share if columns_out(self.army, hex) else 0

    def _relays(self, holder: Soldier, spare: int) -> Iterator[Plan]:
        """Run up level with a team-mate who is ahead, for it to take a pass and run on."""
        position, army, start = self.position, self.army, self.position.at[holder]
        for mate in self.fresh if spare else ():
            is_clear_ahead = is_ahead(army, to := position.at[mate], start) and to not in self.guarded
            is_clear_ahead &= columns_out(army, to) > 0  # To run level with one in the in-goal is already Glory.
            if is_clear_ahead and (hex := self._passing_spot(holder, to)) is not None:
                odds = self._odds(targets.pass_trial(position, holder, to, hex))
                value = odds * self._running_on(mate, spare - 1) + (1 - odds) * self._dropping(to)
                yield Plan(value - 2 * ACTION_COST, "move", as_seen(army, hex))

    def _clear_runs(self, holder: Soldier) -> list[Hex]:
        return _clear(self.army, self.position.at[holder], self.position.move_left(holder), self.guarded)

    def _passing_spot(self, holder: Soldier, to: Hex) -> Hex | None:
        """The best hex that the holder can run to, to pass from."""
        army, away, reach = self.army, distances(to), legality.pass_range(self.position, self.army)
        level = (hex for hex in self._clear_runs(holder) if away[hex] <= reach and not is_ahead(army, to, hex))
        return min(level, key=lambda hex: (hex in self.guarded, hex == to, away[hex], as_seen(army, hex)), default=None)

    def _work_out_running_on(self, mate: Soldier, spare: int) -> float:
        return max(self._runs(mate, spare)).value

    def _work_out_holding(self, holder: Soldier, hex: Hex, activations: int) -> float:
        """The value of ending the turn there, with the ruck that is likely to follow."""
        if (deep := depth(self.army, hex)) == LENGTH:
            return GLORY_VALUE - TIE_BREAK * abs(row(hex) - CENTRE)
        if self.situation.last_turn:
            return TIE_BREAK * deep
        defenders, there, near = self._around(hex)
        if not defenders:
            return self._out_of_reach(holder, deep)
        if not deep:
            return self._dropping(hex)
        able = [mate for mate in near if mate != holder]
        support = [mate for mate in there if mate != holder] + able[:activations]
        value = self._in_reach(holder, hex, targets.ruck_bonus(support), defenders)
        return value + TIE_BREAK * min(len(able), _MOST_SUPPORT) - _COST_PER_DEFENDER * defenders

    def _out_of_reach(self, holder: Soldier, deep: int) -> float:
        return self.values[deep] + OUT_OF_REACH_BONUS

    def _in_reach(self, holder: Soldier, hex: Hex, support: int, defenders: int) -> float:
        """Of so many defenders. `support` is what its team-mates would add to a ruck."""
        tackled = self._tackled(holder, hex, support, min(defenders, EXPECTED_DEFENDERS))
        return tackled + self.situation.escape_odds * max(self.values[depth(self.army, hex)] - tackled, 0)

    def _tackled(self, holder: Soldier, hex: Hex, support: int, defenders: int) -> float:
        unpassed = self.position.is_unpassed_with(holder)
        return contact.tackle_value(self.values, self.army, hex, support, defenders, unpassed=unpassed)

    def _count_around(self, hex: Hex) -> tuple[int, list[Soldier], list[Soldier]]:
        """How many opponents can get there, the team-mates who stand there, and those who can still come."""
        position = self.position
        near = [mate for mate in in_reach_of(position, self.fresh, hex) if position.at[mate] != hex]
        return len(in_reach_of(position, self.opponents, hex)), position.standing(self.army, hex), near

    def _dropping_a_goal(self, kicker: Soldier, start: Hex) -> float:
        situation, odds = self.situation, targets.goal_trial(self.position, "drop", kicker, start).odds
        if situation.drop_wins or situation.ball_out_loses:
            return odds * GLORY_VALUE * situation.drop_wins
        value = odds * PRECISION if situation.last_turn else contact.goal_value(self.values, odds)
        return value + odds * _TAKING_THE_LEAD_BONUS * situation.drop_leads

    def _kicks(self, kicker: Soldier, hexes: Iterable[Hex]) -> Iterator[Plan]:
        position, army, deep = self.position, self.army, depth(self.army, self.position.at[kicker])
        steps = {mate: MOVE[mate] for mate in self.fresh if depth(army, position.at[mate]) <= deep}
        steps |= {kicker: position.steps} if kicker == position.carrier and position.is_moving(kicker) else {}
        chasers = sorted((mate for mate in steps if SKILL[mate]), key=lambda mate: -SKILL[mate])
        on_target, costs = targets.kick_trial(position, kicker).odds, (0, *self.situation.sprint_costs[:1])
        chases = [(mate, steps[mate] + extra, cost) for extra, cost in enumerate(costs) for mate in chasers]
        for hex in hexes:
            away, left = distances(hex), self._kicking(hex, None)
            value = left
            if hex not in ON_PITCH and self._keeps_the_throw(kicker, hex):
                value = on_target * contact.oppo_value(self.values, depth(army, hex))
            for chaser, reach, cost in chases if hex in ON_PITCH and hex not in self.guarded else ():
                if away[position.at[chaser]] <= reach:
                    value = max(left, on_target * self._kicking(hex, chaser) + (1 - on_target) * left - cost)
                    break
            yield Plan(value - _RESTART_VARIETY * position.restart * self._noise(hex), "kick", as_seen(army, hex))

    def _keeps_the_throw(self, kicker: Soldier, notch: Hex) -> bool:
        thrower = legality.throws_in(self.position, self.army, self.position.at[kicker], notch)
        return thrower == self.army and not self.situation.time_is_up

    def _work_out_kicking(self, hex: Hex, chaser: Soldier | None) -> float:
        """The value of a kick that lands there, if that soldier goes for it or if it is left to the other army."""
        position, situation, values = self.position, self.situation, self.values
        if chaser is not None:
            held = self._odds(targets.chase_trial(position, chaser, hex))
            value = self._holding(chaser, hex, max(position.activations - _CHASE_ACTIVATIONS, 0))
            return held * value + (1 - held) * self._dropping(hex) - CHASE_COST
        if hex not in ON_PITCH and (result := situation.ball_out_wins - situation.ball_out_loses):
            return result * GLORY_VALUE
        if situation.last_turn:
            return 0
        if hex not in ON_PITCH:
            return contact.touch_value(values, depth(self.army, hex))
        if hex in self.guarded:
            return self._being_caught(hex)
        cover, _, _ = self._around(hex)
        return self._losing(hex) + _CLEARANCE_BONUS + _MISSING_COVER_BONUS * max(_FULL_COVER - cover, 0)

    def _being_caught(self, hex: Hex) -> float:
        """The value of a kick at an opponent, who may drop it, and is then tackled by those who can get there."""
        position, other, values = self.position, 1 - self.army, self.values
        catch = targets.catch_trial(position, other, hex)
        assert catch is not None
        caught = values[depth(other, hex)]
        if chasers := len(in_reach_of(position, self.fresh, hex)[: position.activations]):
            support = [mate for mate in position.standing(other, hex) if mate != catch.soldier]
            caught = contact.tackle_value(values, other, hex, targets.ruck_bonus(support), chasers)
        return -catch.odds * caught - (1 - catch.odds) * contact.knock_on_value(values, depth(other, hex))


@lru_cache(maxsize=1024)
def _clear(army: int, start: Hex, steps: int, guarded: frozenset[Hex]) -> list[Hex]:
    """The hexes that a carrier can get to without being tackled."""
    paths = moving.routes(army, start, steps, ruck=None, guarded=guarded)
    return [hex for hex, path in paths.items() if guarded.isdisjoint(path[:-1])]


@lru_cache(maxsize=1024)
def _furthest(army: int, start: Hex, steps: int, guarded: frozenset[Hex]) -> list[Hex]:
    """Of those, the ones in the last two columns."""
    clear = _clear(army, start, steps, guarded)
    front = max(depth(army, hex) for hex in clear)
    return [hex for hex in clear if depth(army, hex) >= front - 1]
