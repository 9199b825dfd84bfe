"""Rise: the rest of the attacker's turn."""

from tabletop.engine.text import Text
from tabletop.games.rise.state import Rise
from tabletop.puzzles.goals.goal import Goal


class RiseGoal(Goal[Rise]):
    budget = 3_000

    def is_over(self, state: Rise) -> bool:
        return state.turn > self.first.turn

    def name(self, state: Rise, id: int) -> Text:
        return state.name(id)

    def left(self, state: Rise) -> int:
        return sum(summoner.life for summoner in state.players[1 - self.first.active].summoners)

    def deck_of(self, state: Rise, id: int) -> int:
        return state.cards[id].owner


GOAL = RiseGoal
