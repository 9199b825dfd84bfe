"""Champions, with one hero: the rest of their turn, or the enemies' activations."""

from collections.abc import Hashable, Sequence

from tabletop.engine.decision import Decision, Option, Role
from tabletop.engine.text import Text
from tabletop.games.champions.rules.figures import hit_points_left
from tabletop.games.champions.rules.scenario import SCENARIOS
from tabletop.games.champions.state import Battle
from tabletop.puzzles.goals.goal import Goal


class ChampionsGoal(Goal[Battle]):
    budget = 3_000

    def is_over(self, state: Battle) -> bool:
        return state.stage is not self.first.stage

    def name(self, state: Battle, id: int) -> Text:
        return state.name(id)

    def left(self, state: Battle) -> int:
        target = state.villain(self.seat) if self.attacks else state.identity(self.seat)
        return 0 if target is None else hit_points_left(state, target)

    def deck_of(self, state: Battle, id: int) -> Hashable:
        card = state.cards[id]
        return card.owner, SCENARIOS[state.scenario].deck_of(state, card)

    def worth_trying(self, state: Battle, decision: Decision) -> Sequence[Option]:
        """The solver is not made to overpay."""
        is_paid = decision.prompt.id == "champions.ask.paid"
        return [option for option in decision.options if not (is_paid and option.role is Role.PICK)]


GOAL = ChampionsGoal
