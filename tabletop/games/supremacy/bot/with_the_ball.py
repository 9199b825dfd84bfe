"""What a sensible army does with the ball. Values are rough guesses at the points that a position will bring."""

from collections.abc import Iterator, Mapping
from functools import cache, lru_cache
from typing import NamedTuple

from tabletop.games.supremacy.board.army import ARMIES, MOVE, SKILL, Soldier, can_kick
from tabletop.games.supremacy.board.dice import Trial, contest_odds
from tabletop.games.supremacy.board.numbers import OURS, PRECISION
from tabletop.games.supremacy.board.pitch import (
    CENTRE,
    LENGTH,
    ON_PITCH,
    Hex,
    as_seen,
    columns_out,
    depth,
    distances,
    row,
)
from tabletop.games.supremacy.board.position import Position
from tabletop.games.supremacy.bot.evaluation import GLORY_VALUE, GREEDY_STYLE, Style
from tabletop.games.supremacy.bot.off_the_ball import USUAL_MOVE, in_reach_of
from tabletop.games.supremacy.rules import legality, moving, targets

TIE_BREAK = 0.01
_ACTION_COST = 0.02  # For each pass or run, so that the ball is not thrown about for nothing.
_LEAST_PASSING_ODDS = 0.5
_SECOND_CHANCE_SHARE = 0.85  # What is left of a re-roll's gain, once the card is paid.
_MOST_VARIETY, _VARIETY_STEPS = 0.15, 101
_OUT_OF_REACH_BONUS = 0.5  # For ending where no defender can get to the carrier.
_COST_PER_DEFENDER = 0.05  # For each defender who can get to the carrier. This cost sends the ball out wide.
_MOST_SUPPORT = 5
_TAKING_THE_LEAD_BONUS = 2.5
_SHORTEST_KICK, _CHASE_ACTIVATIONS, _CHASE_COST = 2, 2, 0.2
_TOUCH_BONUS, _CLEARANCE_BONUS = 0.55, 0.3
_FULL_COVER = 3  # A clearance is fully covered when this many opponents can reach it.
_MISSING_COVER_BONUS = 0.1  # For each opponent that a clearance's cover is short of `_FULL_COVER`.


class Situation(NamedTuple):
    """What the score, the clock and the hand ask for."""

    variety: int
    """Tips the choice between runs that are about as good, so that no two kick-offs are played alike."""
    has_second_chance: bool
    last_turn: bool
    """The army will not have the ball again this half."""
    drop_wins: bool
    drop_leads: bool
    ball_out_wins: bool
    ball_out_loses: bool
    style: Style = GREEDY_STYLE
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
    return {plan.action: plan for plan in sorted(_Planner(position, situation).plans())}


class _Planner:
    def __init__(self, position: Position, situation: Situation) -> None:
        self.position, self.situation, self.style, self.army = position, situation, situation.style, position.attacker
        self.guarded = position.guarded()
        self.fresh = [mate for mate in ARMIES[self.army] if legality.cannot_activate(position, self.army, mate) is None]
        self._holding, self._next_runners = cache(self._work_out_holding), cache(self._find_next_runners)

    def plans(self) -> Iterator[Plan]:
        position, army, carrier = self.position, self.army, self.position.carrier
        assert carrier is not None
        yield from self._finishes(carrier)
        # Each team-mate that the ball can get to, the safest first: its odds, its passes, and the first receiver.
        waiting: dict[Soldier, tuple[float, int, Soldier | None]] = {carrier: (1.0, 0, None)}
        unsettled, reach = list(ARMIES[army]), legality.pass_range(position, army)
        while waiting:
            holder = max(waiting, key=lambda soldier: waiting[soldier][0])
            odds, passes, first = waiting.pop(holder)
            unsettled.remove(holder)
            if first is not None:
                value = odds * max(self._finishes(holder)).value + (1 - odds) * self._losing(position.at[holder])
                yield Plan(value - _ACTION_COST * passes, "pass-ball", first)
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
        return -self.style.ball_values[columns_out(self.army, hex)]

    def _finishes(self, holder: Soldier) -> Iterator[Plan]:
        """What `holder` can do without passing."""
        position, army, start = self.position, self.army, self.position.at[holder]
        running = holder == position.carrier and position.is_moving(holder)
        yield Plan(self._holding(holder, start, position.activations), "hold")
        if (running or holder in self.fresh) and start not in self.guarded:
            spare, steps = position.activations - (not running), position.move_left(holder)
            for extra, cost in enumerate((0, *self.situation.sprint_costs)):
                if extra > 1 and steps + extra < columns_out(army, start):  # A second Sprint is only bought to score.
                    break
                for hex in _furthest(army, start, steps + extra, self.guarded):
                    seen = as_seen(army, hex)
                    noise = _MOST_VARIETY * (seen * self.situation.variety % _VARIETY_STEPS) / _VARIETY_STEPS
                    value = self._holding(holder, hex, spare) - _ACTION_COST - (noise if columns_out(army, hex) else 0)
                    yield Plan(value - cost, "use:sprint" if extra else "move", seen)
        if can_kick(holder):
            yield from self._kicks(holder, start, running=running)

    def _work_out_holding(self, holder: Soldier, hex: Hex, activations: int) -> float:
        """The value of ending the turn there, with the ruck that is likely to follow."""
        position, style, deep = self.position, self.style, depth(self.army, hex)
        if deep == LENGTH:
            return GLORY_VALUE - TIE_BREAK * abs(row(hex) - CENTRE)
        if self.situation.last_turn:
            return TIE_BREAK * deep
        value, defenders = style.ball_values[deep], in_reach_of(position, ARMIES[1 - self.army], hex)
        if not defenders:
            return value + _OUT_OF_REACH_BONUS + style.next_run_weight * (MOVE[holder] - USUAL_MOVE)
        if not deep:
            return self._losing(hex)
        if style.next_run_weight:
            gains = (gain for gain, mate in self._next_runners(hex) if mate != holder)
            value += style.next_run_weight * (next(gains, -1) - USUAL_MOVE)
        able = [mate for mate in in_reach_of(position, self.fresh, hex) if position.at[mate] != hex]
        support = [mate for mate in position.standing(self.army, hex) if mate != holder]
        support += [mate for mate in able if mate != holder][:activations]
        against = defenders[1 : 1 + style.expected_ruckers]
        keep = contest_odds(OURS.set_pieces.ruck_edge + targets.ruck_bonus(support) - targets.ruck_bonus(against))
        keep += (1 - keep) * self.situation.escape_odds
        value = keep * value + (1 - keep) * self._losing(hex)
        return value + TIE_BREAK * min(len(able), _MOST_SUPPORT) - _COST_PER_DEFENDER * len(defenders)

    def _find_next_runners(self, hex: Hex) -> list[tuple[int, Soldier]]:
        """Those who could be handed the ball from a ruck there, with the columns that each would gain. Best first."""
        at, away, deep, runners = self.position.at, distances(hex), depth(self.army, hex), []
        for mate in ARMIES[self.army]:
            steps = MOVE[mate] if mate in self.fresh else 0
            is_near = away[at[mate]] <= steps + OURS.set_pieces.ruck_reach
            if is_near and (behind := deep - depth(self.army, at[mate])) >= -steps:
                runners.append((MOVE[mate] - max(behind - steps, 0), mate))
        return sorted(runners, reverse=True)

    def _kicks(self, kicker: Soldier, start: Hex, *, running: bool) -> Iterator[Plan]:
        position, army, situation, deep = self.position, self.army, self.situation, depth(self.army, start)
        if columns_out(army, start) <= OURS.goal.drop_range:
            prize = GLORY_VALUE if situation.drop_wins else 0 if situation.ball_out_loses else PRECISION
            prize += _TAKING_THE_LEAD_BONUS * situation.drop_leads
            yield Plan(prize * targets.goal_trial(position, "drop", kicker, start).odds, "drop")
        steps = {mate: MOVE[mate] for mate in self.fresh if depth(army, position.at[mate]) <= deep}
        steps |= {kicker: position.steps} if running else {}
        chasers = sorted((mate for mate in steps if SKILL[mate]), key=lambda mate: -SKILL[mate])
        on_target, costs = targets.kick_trial(position, kicker).odds, (0, *situation.sprint_costs[:1])
        odds = {mate: on_target * targets.take_trial(position, mate, own_kick=True).odds for mate in chasers}
        chases = [(mate, steps[mate] + extra, odds[mate], cost) for extra, cost in enumerate(costs) for mate in chasers]
        for hex in legality.kick_targets(army, start, legality.kick_range(position, army)):
            too_short = hex in ON_PITCH and depth(army, hex) < min(deep + _SHORTEST_KICK, LENGTH)
            if not too_short and hex not in self.guarded:
                yield Plan(self._kicking(hex, chases), "kick", as_seen(army, hex))

    def _kicking(self, hex: Hex, chases: list[tuple[Soldier, int, float, float]]) -> float:
        """The value of a kick there. A chase is a soldier, its steps, its odds of taking the ball, and its cost."""
        position, situation, away = self.position, self.situation, distances(hex)
        lost = 0 if situation.last_turn else self._losing(hex)
        if hex not in ON_PITCH:
            result = situation.ball_out_wins - situation.ball_out_loses
            return result * GLORY_VALUE if result else lost + _TOUCH_BONUS
        for chaser, steps, held, cost in chases:
            if away[position.at[chaser]] <= steps:
                value = self._holding(chaser, hex, max(position.activations - _CHASE_ACTIVATIONS, 0))
                return held * value + (1 - held) * lost - _CHASE_COST - cost
        cover = in_reach_of(position, ARMIES[1 - self.army], hex)
        return lost + _CLEARANCE_BONUS + _MISSING_COVER_BONUS * max(_FULL_COVER - len(cover), 0)


@lru_cache(maxsize=1024)
def _furthest(army: int, start: Hex, steps: int, guarded: frozenset[Hex]) -> list[Hex]:
    """The hexes of the last two columns that a carrier can get to without being tackled."""
    paths = moving.routes(army, start, steps, ruck=None, guarded=guarded)
    clear = [hex for hex, path in paths.items() if guarded.isdisjoint(path[:-1])]
    front = max(depth(army, hex) for hex in clear)
    return [hex for hex in clear if depth(army, hex) >= front - 1]
