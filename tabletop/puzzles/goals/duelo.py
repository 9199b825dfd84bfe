"""Duelo: one attack, from the Summon phase or from the defence."""

from tabletop.engine.text import Text
from tabletop.games.duelo.state import Duel
from tabletop.games.duelo.terms import Stage
from tabletop.puzzles.goals.goal import Goal


class DueloGoal(Goal[Duel]):
    def is_over(self, state: Duel) -> bool:
        """Nothing takes life after the Damage phase."""
        return state.stage is Stage.REINFORCE

    def name(self, state: Duel, id: int) -> Text:
        return state.name(id)

    def left(self, state: Duel) -> int:
        return state.players[self.first.defender].life


GOAL = DueloGoal
