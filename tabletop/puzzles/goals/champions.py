"""Champions, with one hero: the rest of their turn and, to survive, the enemies' activations after it."""

from collections.abc import Hashable, Sequence

from tabletop.engine.decision import Decision, Option, Role
from tabletop.engine.text import Text
from tabletop.games.champions.rules.figures import hit_points_left
from tabletop.games.champions.rules.rounds import end_player_phase
from tabletop.games.champions.rules.scenario import SCENARIOS
from tabletop.games.champions.state import Battle
from tabletop.games.champions.terms import Stage
from tabletop.puzzles.goals.goal import Goal


class ChampionsGoal(Goal[Battle]):
    budget = 3_000

    def is_over(self, state: Battle) -> bool:
        return state.stage is (Stage.REFRESH if self.attacks else Stage.DEAL)

    async def step(self, state: Battle) -> None:
        """The hero draws no new hand, so a defence cannot rest on one."""
        if state.stage is Stage.REFRESH and not self.attacks:
            await end_player_phase(state)
        else:
            await super().step(state)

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
