"""What a sensible army does with the ball. Values are rough guesses at the points that a position will bring."""

from functools import cache, lru_cache
from typing import NamedTuple

from tabletop.games.supremacy import laws
from tabletop.games.supremacy.army import ARMIES, MOVE, SKILL, Soldier, army_of, can_kick
from tabletop.games.supremacy.dice import Trial, contest_odds
from tabletop.games.supremacy.numbers import OURS, PRECISION
from tabletop.games.supremacy.pitch import CENTRE, LENGTH, ON_PITCH, Hex, as_seen, depth, distances, row
from tabletop.games.supremacy.position import Position, routes
from tabletop.games.supremacy.trials import columns_out, goal_trial, kick_trial, pass_trial, rucking, take_trial

GLORY_WORTH = 6.2
_OWN_LINE, _PER_COLUMN = -1.0, 0.3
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


class Plan(NamedTuple):
    value: float
    action: str
    """`hold`, `move`, `kick`, `drop` or `pass-ball`."""
    target: int = 0
    """The hex to run or kick to, `as_seen` by the army, or the soldier to pass to."""


def worth(army: int, hex: Hex) -> float:
    """Of having the ball there."""
    deep = depth(army, hex)
    return GLORY_WORTH if deep == LENGTH else _OWN_LINE + _PER_COLUMN * deep


def loss(army: int, hex: Hex) -> float:
    """Of the other army having it there."""
    return -(_OWN_LINE + _PER_COLUMN * (LENGTH - depth(army, hex)))


@lru_cache(maxsize=16)
def best_plan(position: Position, situation: Situation) -> Plan:
    """The first action of the best line: some passes, then a run or a kick. `position` is a view's, with a carrier."""
    return _Planner(position, situation).plan()


class _Planner:
    def __init__(self, position: Position, situation: Situation) -> None:
        assert position.carrier is not None
        self.position, self.situation, self.carrier = position, situation, position.carrier
        self.army = army_of(position.carrier)
        self.guarded = position.guarded(self.army)
        self.fresh = [mate for mate in ARMIES[self.army] if laws.cannot_activate(position, self.army, mate) is None]
        self.near = cache(self._near)

    def plan(self) -> Plan:
        position, army = self.position, self.army
        best = self._finish(self.carrier)
        # Each team-mate that the ball can get to, the safest first: its odds, its passes, and the first receiver.
        waiting: dict[Soldier, tuple[float, int, Soldier | None]] = {self.carrier: (1.0, 0, None)}
        settled = set()
        while waiting:
            holder = max(waiting, key=lambda soldier: waiting[soldier][0])
            odds, passes, first = waiting.pop(holder)
            settled.add(holder)
            if first is not None:
                dropped = loss(army, position.at[holder])
                value = odds * self._finish(holder).value + (1 - odds) * dropped - _FUSS * passes
                best = max(best, Plan(value, "pass-ball", first))
            for mate in ARMIES[army]:
                if mate not in settled and laws.cannot_receive(position, holder, mate) is None:
                    onward = odds * self._odds(pass_trial(position, holder, position.at[mate]))
                    if onward > waiting.get(mate, (0.5,))[0]:
                        waiting[mate] = onward, passes + 1, mate if first is None else first
        return best

    def _odds(self, trial: Trial) -> float:
        """With the Second chance that the army could buy, less a little for the card."""
        odds = trial.odds
        return odds + 0.85 * odds * (1 - odds) if self.situation.insured and not trial.retry else odds

    def _finish(self, holder: Soldier) -> Plan:
        """The best that `holder` can do without passing."""
        position, army, start = self.position, self.army, self.position.at[holder]
        running = holder == self.carrier == position.mover and position.steps > 0
        plans = [Plan(self._holding(holder, start, position.activations), "hold")]
        if (running or holder in self.fresh) and start not in self.guarded:
            spare = position.activations - (not running)
            steps = position.steps if running else position.full_move(holder)
            for hex in _furthest(army, start, steps, self.guarded):
                seen = as_seen(army, hex)
                fancy = 0 if depth(army, hex) == LENGTH else _WHIM * (seen * self.situation.whim % 101) / 101
                plans.append(Plan(self._holding(holder, hex, spare) - _FUSS - fancy, "move", seen))
        if can_kick(holder):
            plans += self._kicks(holder, start, running)
        return max(plans)

    def _holding(self, holder: Soldier, hex: Hex, activations: int) -> float:
        """Of ending the turn there, with the ruck that is likely to follow."""
        army = self.army
        if depth(army, hex) == LENGTH:
            return GLORY_WORTH - 0.01 * abs(row(hex) - CENTRE)
        if self.situation.last_turn:
            return 0.01 * depth(army, hex)
        there, able, defenders = self.near(hex)
        if not defenders:
            return worth(army, hex) + _OPEN_FIELD
        if not depth(army, hex):
            return loss(army, hex)
        support = [mate for mate in there if mate != holder] + [mate for mate in able if mate != holder][:activations]
        keep = contest_odds(OURS.set_pieces.ruck_edge + rucking(support) - rucking(defenders[1:]))
        return (
            keep * worth(army, hex)
            + (1 - keep) * loss(army, hex)
            + 0.01 * min(len(able), 5)
            - _PER_DEFENDER * len(defenders)
        )

    def _near(self, hex: Hex) -> tuple[list[Soldier], list[Soldier], list[Soldier]]:
        """Team-mates who are there, those who can get there, and the opponents who can next turn."""
        at, away = self.position.at, distances(hex)
        able = [mate for mate in self.fresh if 0 < away[at[mate]] <= MOVE[mate]]
        defenders = [other for other in ARMIES[1 - self.army] if away[at[other]] <= MOVE[other]]
        return self.position.standing(self.army, hex), able, defenders

    def _kicks(self, kicker: Soldier, start: Hex, running: bool) -> list[Plan]:
        position, army, situation = self.position, self.army, self.situation
        true = kick_trial(position, kicker).odds
        plans = []
        if columns_out(army, start) <= OURS.goal.drop_range:
            prize = GLORY_WORTH if situation.drop_wins else 0 if situation.out_loses else PRECISION
            prize += _TAKING_THE_LEAD * situation.drop_leads
            plans.append(Plan(prize * goal_trial(position, "drop", kicker, start).odds, "drop"))
        deep = depth(army, start)
        chasers = [
            (mate, position.at[mate], MOVE[mate]) for mate in self.fresh if depth(army, position.at[mate]) <= deep
        ]
        chasers += [(kicker, start, position.steps)] if running else []
        chasers = sorted((each for each in chasers if SKILL[each[0]]), key=lambda each: -SKILL[each[0]])
        for hex in laws.kick_targets(army, start, laws.kick_range(position, army)):
            given_up = 0 if situation.last_turn else loss(army, hex)
            if hex not in ON_PITCH:
                value = GLORY_WORTH if situation.out_wins else -GLORY_WORTH if situation.out_loses else given_up + 0.55
            elif hex in self.guarded or depth(army, hex) < min(deep + 2, LENGTH):
                continue
            else:
                away = distances(hex)
                chaser = next((mate for mate, at, steps in chasers if away[at] <= steps), None)
                value = given_up + 0.3 + 0.1 * (3 - min(3, len(self.near(hex)[2])))
                if chaser is not None:
                    held = true * take_trial(position, chaser, own_kick=True).odds
                    value = held * self._holding(chaser, hex, max(position.activations - 2, 0)) + (1 - held) * given_up
                    value -= 0.2
            plans.append(Plan(value, "kick", as_seen(army, hex)))
        return plans


@lru_cache(maxsize=256)
def _furthest(army: int, start: Hex, steps: int, guarded: frozenset[Hex]) -> list[Hex]:
    """The hexes of the last two columns that a carrier can get to without being tackled."""
    clear = [hex for hex, path in routes(army, start, steps, None, guarded).items() if guarded.isdisjoint(path[:-1])]
    front = max(depth(army, hex) for hex in clear)
    return [hex for hex in clear if depth(army, hex) >= front - 1]
