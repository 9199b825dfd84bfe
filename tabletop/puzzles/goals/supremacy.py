"""Supremacy: the last turn of a match, in which a Glory would win it.

The dice are loaded so that the attacker's rolls succeed without the gods' Favour, and a plan's odds are those of
all its rolls together.
"""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass, replace
from math import prod

from tabletop.engine.chance import Chance
from tabletop.engine.decision import Decision, Option
from tabletop.engine.text import Text
from tabletop.games.supremacy.board.army import ARMIES, MOVE, Soldier
from tabletop.games.supremacy.board.dice import odds_of_contest
from tabletop.games.supremacy.board.numbers import GLORY, OURS
from tabletop.games.supremacy.board.pitch import LENGTH, ON_PITCH, Hex, columns_out, distances
from tabletop.games.supremacy.board.stages import Stage
from tabletop.games.supremacy.cards.deck import CARDS, card_name, cost_of
from tabletop.games.supremacy.rules import legality
from tabletop.games.supremacy.rules.questions import hex_of, soldier_of
from tabletop.games.supremacy.rules.targets import chase_trial, contest_edge
from tabletop.games.supremacy.state import Match
from tabletop.puzzles.goals.goal import Goal

_FASTEST = max(MOVE)
_HIGH, _LOW = OURS.gods.favour_from - 1, OURS.gods.disgrace_to + 1
"""The highest and the lowest throw that the gods keep out of."""
_CLEAR_WIN = OURS.set_pieces.stuck_within + 1
_IN_PLAY = (Stage.TURN, Stage.RUCK, Stage.HANDING, Stage.ACTIVATION, Stage.PLAY)


@dataclass(slots=True)
class _Loaded(Chance):
    """Throws these totals, three dice each, over and over."""

    totals: tuple[int, ...] = (_HIGH,)
    thrown: int = 0

    def below(self, limit: int) -> int:
        throw, die = divmod(self.thrown, 3)
        self.thrown += 1
        return (self.totals[throw % len(self.totals)] + die) // 3 - 1


class SupremacyGoal(Goal[Match]):
    budget = 12_000

    @property
    def _attacker(self) -> int:
        return self.seat if self.attacks else 1 - self.seat

    async def step(self, state: Match) -> None:
        state.chance = _Loaded(state.chance.position)
        if state.stage is Stage.RUCK:
            gap = _CLEAR_WIN - contest_edge(state.position, "ruck")
            ours = _HIGH if gap >= 0 else _LOW
            state.chance.totals = ours, min(max(ours - gap, _LOW), _HIGH)
        await super().step(state)

    def is_over(self, state: Match) -> bool:
        position = state.position
        is_tackled = state.stage is Stage.PLAY and state.active == self._attacker and position.ruck
        return state.stage not in _IN_PLAY or position.attacker != self._attacker or is_tackled

    def has_scored(self, state: Match) -> bool:
        return state.sides[self._attacker].points >= self.first.sides[self._attacker].points + GLORY

    def name(self, state: Match, id: int) -> Text:
        return card_name(state.cards[id].face)

    def left(self, state: Match) -> int:
        return columns_out(self._attacker, state.position.ball)

    def take_odds(self, state: Match) -> float:
        rolls, state.rolls = state.rolls, ()
        return prod(
            roll.trial.odds
            if roll.trial is not None
            else odds_of_contest(roll.bonus - rolls[1].bonus, None, None, can_stick=True).wins
            for roll in rolls
            if roll.army == self._attacker and roll.success
        )

    def plan(self, state: Match) -> Hashable:
        """In attack: who has run, and with what cards spent. In defence: where a soldier has been sent."""
        if self.attacks:
            has_scored = self.has_scored(state)
            return (state.position.carrier, frozenset(state.position.moved)) if has_scored else None
        if state.active == self.seat and state.turn == self.first.turn and state.stage is Stage.PLAY:
            return None
        before, now = self.first.position.at, state.position.at
        return frozenset(now[soldier] for soldier in ARMIES[self.seat] if now[soldier] != before[soldier])

    def checkpoint(self, state: Match) -> str:
        return state.model_dump_json(exclude={"rolls"})

    def worth_trying(self, state: Match, decision: Decision) -> Sequence[Option]:
        """It leaves out what cannot bear on a Glory, since the ball could no longer be carried that far."""
        bears = self._may_score if decision.seat == self._attacker else self._may_hinder
        kept = [option for option in decision.options if bears(state, decision, option)]
        return kept or [decision.passing or decision.options[0]]

    def ceiling(self, state: Match, decision: Decision) -> float:
        """A ball that is kicked must be gathered."""
        position, mates = state.position, ARMIES[self._attacker]
        if decision.kind == "kick":
            hexes = [hex for option in decision.options if (hex := hex_of(option)) in ON_PITCH]
        elif position.kicked:
            hexes = [position.ball]
        else:
            return 1.0
        hand = state.sides[self._attacker].hand
        help = CARDS["safe-hands"].n * any(state.cards[id].face == "safe-hands" for id in hand)
        chases = ((mate, hex) for hex in hexes for mate in mates if self._may_carry(state, mate, hex))
        trials = (chase_trial(position, mate, hex) for mate, hex in chases)
        return max((replace(trial, bonus=trial.bonus + help).odds for trial in trials), default=0.0)

    def _may_hinder(self, state: Match, decision: Decision, option: Option) -> bool:
        """For a defender with no cards, whose rival will have one activation."""
        return decision.kind != "run" or columns_out(self._attacker, hex_of(option)) <= _FASTEST + 1

    def _may_score(self, state: Match, decision: Decision, option: Option) -> bool:
        position = state.position
        if decision.kind == "run":
            return self._may_run(state, soldier_of(decision.draft[-1]), hex_of(option))
        if decision.kind == "kick":
            hex = hex_of(option)
            return hex in ON_PITCH and any(self._may_carry(state, mate, hex) for mate in ARMIES[self._attacker])
        if decision.kind == "spur" or option.verb == "move":
            return self._may_run(state, soldier_of(option), position.ball)
        if decision.kind == "play":
            is_near = self._to_carry(state) <= position.steps + self._reach(state, position.activations)
            return is_near and option.id not in ("drop", "end-turn")
        return option.id != "go-down"

    def _may_run(self, state: Match, soldier: Soldier, hex: Hex) -> bool:
        """With the ball or to it, or else leaving it to the activations that remain."""
        position = state.position
        has_it = soldier == position.carrier or (position.ball_is_loose and hex == position.ball)
        if has_it and self._may_carry(state, soldier, hex):
            return True
        activations = position.activations - (soldier != position.mover)
        return activations > 0 and self._to_carry(state) <= self._reach(state, activations)

    def _may_carry(self, state: Match, soldier: Soldier, hex: Hex) -> bool:
        """Whether the soldier could be in that hex with the ball, and the ball still get to the in-goal."""
        position = state.position
        if legality.cannot_act(position, self._attacker, soldier):
            return False
        out, away = columns_out(self._attacker, hex), distances(hex)[position.at[soldier]]
        if not away and out <= self._reach(state, position.activations):
            return True
        activations, steps = position.activations - (soldier != position.mover), position.move_left(soldier) - away
        can_arrive = activations >= 0 and steps + self._reach(state, 0) >= 0
        return can_arrive and out <= steps + self._reach(state, activations)

    def _to_carry(self, state: Match) -> int:
        """The columns that must still be run. A kick saves none, since its chasers start from behind it."""
        position, army = state.position, self._attacker
        if not position.ball_is_loose:
            return self.left(state)
        able = (mate for mate in ARMIES[army] if not legality.cannot_act(position, army, mate))
        return min((columns_out(army, position.at[mate]) for mate in able), default=LENGTH)

    def _reach(self, state: Match, activations: int) -> int:
        """The most columns that so many activations can gain. A puzzle's hand pays for one Sprint at most."""
        side = state.sides[self._attacker]
        return activations * _FASTEST + CARDS["sprint"].n * (cost_of("sprint", side.used) <= len(side.hand))


GOAL = SupremacyGoal
