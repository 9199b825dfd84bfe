"""Awardn't: a player loses at their own draw, so play goes on until the defender has made theirs."""

from tabletop.engine.text import Text
from tabletop.games.awardnt.state import Match
from tabletop.puzzles.goals.goal import Goal


class AwardntGoal(Goal[Match]):
    def is_over(self, state: Match) -> bool:
        return state.turn > self.first.turn and state.active == self._defender and not state.waiting

    def name(self, state: Match, id: int) -> Text:
        return state.card(id).quoted

    def left(self, state: Match) -> int:
        """The card that they have just drawn counts."""
        return len(state.players[self._defender].library) + 1

    def deck_of(self, state: Match, id: int) -> int:
        return state.cards[id].owner

    @property
    def _defender(self) -> int:
        return 1 - self.seat if self.attacks else self.seat


GOAL = AwardntGoal
