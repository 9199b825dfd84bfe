"""What a sensible army does with the ball. Values are rough guesses at the points that a position will bring."""

from collections.abc import Mapping
from functools import cache, lru_cache
from typing import NamedTuple

from tabletop.games.supremacy.board.army import ARMIES, MOVE, SKILL, Soldier, army_of, can_kick
from tabletop.games.supremacy.board.dice import Trial, contest_odds
from tabletop.games.supremacy.board.numbers import OURS, PRECISION
from tabletop.games.supremacy.board.pitch import CENTRE, LENGTH, ON_PITCH, Hex, as_seen, depth, distances, row
from tabletop.games.supremacy.board.position import Position, routes
from tabletop.games.supremacy.bot.styles import GLORY_WORTH, PLAIN, Style
from tabletop.games.supremacy.rules import legality
from tabletop.games.supremacy.rules.targets import columns_out, goal_trial, kick_trial, pass_trial, rucking, take_trial

_RUCK_EDGE, _RUCK_REACH = OURS.set_pieces.ruck_edge, OURS.set_pieces.ruck_reach
_USUAL_GAIN = 3
"""Columns in a run."""
_TAKING_THE_LEAD = 2.5
_OPEN_FIELD = 0.5
"""For ending where no defender can get to the carrier."""
_PER_DEFENDER = 0.05
"""For each who can get to the carrier, which is what sends the ball out wide."""
_WHIM = 0.15
_FUSS = 0.02
"""Taken off for each pass, so that the ball is not thrown about for nothing."""


class Situation(NamedTuple):
    """What the score, the clock and the hand ask for."""

    whim: int
    """Tips the choice between runs that are about as good, so that no two kick-offs are played alike."""
    insured: bool
    """It can pay for a Second chance."""
    last_turn: bool
    """The army will not have the ball again this half."""
    drop_wins: bool
    drop_leads: bool
    out_wins: bool
    """The match is won as soon as the ball leaves the pitch."""
    out_loses: bool
    style: Style = PLAIN
    sprints: tuple[float, ...] = ()
    """What it would cost in all to buy one Sprint, and two."""
    escape: float = 0
    """The odds of getting out of the next tackle with a card."""


class Plan(NamedTuple):
    value: float
    action: str
    """`hold`, `move`, `use:sprint`, `kick`, `drop` or `pass-ball`."""
    target: int = 0
    """The hex to run or kick to, `as_seen` by the army, or the soldier to pass to."""


@lru_cache(maxsize=256)
def best_plans(position: Position, situation: Situation) -> Mapping[str, Plan]:
    """The best line for each first action: some passes, then a run or a kick. `position` is a view's."""
    return _Planner(position, situation).plan()


class _Planner:
    def __init__(self, position: Position, situation: Situation) -> None:
        assert position.carrier is not None
        self.position, self.situation, self.carrier = position, situation, position.carrier
        self.army = army_of(position.carrier)
        self.guarded = position.guarded(self.army)
        self.fresh = [mate for mate in ARMIES[self.army] if legality.cannot_activate(position, self.army, mate) is None]
        self.style = situation.style
        self._near, self._next_runners = cache(self._find_near), cache(self._find_next_runners)
        self._holding = cache(self._work_out_holding)
        self._take_odds = cache(lambda chaser: take_trial(position, chaser, own_kick=True).odds)

    def plan(self) -> dict[str, Plan]:
        position, army = self.position, self.army
        plans = self._finishes(self.carrier)
        # Each team-mate that the ball can get to, the safest first: its odds, its passes, and the first receiver.
        waiting: dict[Soldier, tuple[float, int, Soldier | None]] = {self.carrier: (1.0, 0, None)}
        settled, reach = set(), legality.pass_range(position, army)
        while waiting:
            holder = max(waiting, key=lambda soldier: waiting[soldier][0])
            odds, passes, first = waiting.pop(holder)
            settled.add(holder)
            if first is not None:
                dropped = self._loss(position.at[holder])
                value = odds * max(self._finishes(holder)).value + (1 - odds) * dropped - _FUSS * passes
                plans.append(Plan(value, "pass-ball", first))
            away = distances(position.at[holder])
            for mate in (mate for mate in ARMIES[army] if away[position.at[mate]] <= reach and mate not in settled):
                if legality.cannot_receive(position, holder, mate) is None:
                    onward = odds * self._odds(pass_trial(position, holder, position.at[mate]))
                    if onward > waiting.get(mate, (0.5,))[0]:
                        waiting[mate] = onward, passes + 1, mate if first is None else first
        return {plan.action: plan for plan in sorted(plans)}

    def _odds(self, trial: Trial) -> float:
        """With the Second chance that the army could buy, less a little for the card."""
        odds = trial.odds
        return odds + 0.85 * odds * (1 - odds) if self.situation.insured and not trial.retry else odds

    def _loss(self, hex: Hex) -> float:
        """Of the other army having the ball there."""
        return -self.style.worths[LENGTH - depth(self.army, hex)]

    def _finishes(self, holder: Soldier) -> list[Plan]:
        """What `holder` can do without passing."""
        position, army, start = self.position, self.army, self.position.at[holder]
        running = holder == self.carrier == position.mover and position.steps > 0
        plans = [Plan(self._holding(holder, start, position.activations), "hold")]
        if (running or holder in self.fresh) and start not in self.guarded:
            spare, whim = position.activations - (not running), self.situation.whim
            steps = position.steps if running else position.full_move(holder)
            for extra, cost in enumerate((0, *self.situation.sprints)):
                if extra > 1 and depth(army, start) + steps + extra < LENGTH:
                    break
                for hex in _furthest(army, start, steps + extra, self.guarded):
                    seen = as_seen(army, hex)
                    fancy = 0 if depth(army, hex) == LENGTH else _WHIM * (seen * whim % 101) / 101
                    value = self._holding(holder, hex, spare) - _FUSS - fancy - cost
                    plans.append(Plan(value, "use:sprint" if extra else "move", seen))
        if can_kick(holder):
            plans += self._kicks(holder, start, running)
        return plans

    def _work_out_holding(self, holder: Soldier, hex: Hex, activations: int) -> float:
        """Of ending the turn there, with the ruck that is likely to follow."""
        style, deep = self.style, depth(self.army, hex)
        if deep == LENGTH:
            return GLORY_WORTH - 0.01 * abs(row(hex) - CENTRE)
        if self.situation.last_turn:
            return 0.01 * deep
        there, able, defenders = self._near(hex)
        worth = style.worths[deep]
        if not defenders:
            return worth + _OPEN_FIELD + style.relay * (MOVE[holder] - _USUAL_GAIN)
        if not deep:
            return self._loss(hex)
        if style.relay:
            runners = (gain for gain, mate in self._next_runners(hex) if mate != holder)
            worth += style.relay * (next(runners, -1) - _USUAL_GAIN)
        support = [mate for mate in there if mate != holder] + [mate for mate in able if mate != holder][:activations]
        keep = contest_odds(_RUCK_EDGE + rucking(support) - rucking(defenders[1 : 1 + style.feared]))
        keep += (1 - keep) * self.situation.escape
        return keep * worth + (1 - keep) * self._loss(hex) + 0.01 * min(len(able), 5) - _PER_DEFENDER * len(defenders)

    def _find_near(self, hex: Hex) -> tuple[list[Soldier], list[Soldier], list[Soldier]]:
        """Team-mates who are there, those who can get there, and the opponents who can next turn."""
        at, away = self.position.at, distances(hex)
        able = [mate for mate in self.fresh if 0 < away[at[mate]] <= MOVE[mate]]
        defenders = [other for other in ARMIES[1 - self.army] if away[at[other]] <= MOVE[other]]
        return self.position.standing(self.army, hex), able, defenders

    def _find_next_runners(self, hex: Hex) -> list[tuple[int, Soldier]]:
        """Those who could be handed the ball from a ruck there, with the columns that each would gain. Best first."""
        at, away, deep, runners = self.position.at, distances(hex), depth(self.army, hex), []
        for mate in ARMIES[self.army]:
            steps = MOVE[mate] if mate in self.fresh else 0
            if away[at[mate]] <= steps + _RUCK_REACH and (behind := deep - depth(self.army, at[mate])) >= -steps:
                runners.append((MOVE[mate] - max(behind - steps, 0), mate))
        return sorted(runners, reverse=True)

    def _kicks(self, kicker: Soldier, start: Hex, running: bool) -> list[Plan]:
        position, army, situation = self.position, self.army, self.situation
        true = kick_trial(position, kicker).odds
        plans = []
        if columns_out(army, start) <= OURS.goal.drop_range:
            prize = GLORY_WORTH if situation.drop_wins else 0 if situation.out_loses else PRECISION
            prize += _TAKING_THE_LEAD * situation.drop_leads
            plans.append(Plan(prize * goal_trial(position, "drop", kicker, start).odds, "drop"))
        deep, at = depth(army, start), position.at
        chasers = [(mate, at[mate], MOVE[mate]) for mate in self.fresh if depth(army, at[mate]) <= deep]
        chasers += [(kicker, start, position.steps)] if running else []
        chasers = sorted((each for each in chasers if SKILL[each[0]]), key=lambda each: -SKILL[each[0]])
        sprint = situation.sprints[:1]
        chases = [(*each, 0.0) for each in chasers]
        chases += [(mate, place, steps + 1, cost) for cost in sprint for mate, place, steps in chasers]
        spare, nearest = max(position.activations - 2, 0), min(deep + 2, LENGTH)
        for hex in legality.kick_targets(army, start, legality.kick_range(position, army)):
            if hex in self.guarded or (hex in ON_PITCH and depth(army, hex) < nearest):
                continue
            given_up = 0 if situation.last_turn else self._loss(hex)
            if hex not in ON_PITCH:
                value = GLORY_WORTH if situation.out_wins else -GLORY_WORTH if situation.out_loses else given_up + 0.55
            else:
                away = distances(hex)
                for chaser, place, steps, cost in chases:
                    if away[place] <= steps:
                        held = true * self._take_odds(chaser)
                        value = held * self._holding(chaser, hex, spare) + (1 - held) * given_up - 0.2 - cost
                        break
                else:
                    value = given_up + 0.3 + 0.1 * (3 - min(3, len(self._near(hex)[2])))
            plans.append(Plan(value, "kick", as_seen(army, hex)))
        return plans


@lru_cache(maxsize=1024)
def _furthest(army: int, start: Hex, steps: int, guarded: frozenset[Hex]) -> list[Hex]:
    """The hexes of the last two columns that a carrier can get to without being tackled."""
    clear = [hex for hex, path in routes(army, start, steps, None, guarded).items() if guarded.isdisjoint(path[:-1])]
    front = max(depth(army, hex) for hex in clear)
    return [hex for hex in clear if depth(army, hex) >= front - 1]
