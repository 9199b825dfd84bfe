"""A puzzle's position, where its play stops, and who has won there."""

import json
from abc import ABC, abstractmethod
from collections.abc import Hashable, Sequence
from copy import copy
from typing import Any, Generic, TypeVar

from tabletop.engine.cards import CardState
from tabletop.engine.checkpoints import dump, restored
from tabletop.engine.decision import Decision, Option
from tabletop.engine.events import EVERYONE, UNSAID, eyes_of
from tabletop.engine.history import Checkpoint
from tabletop.engine.playout import redeal_choice
from tabletop.engine.text import Text
from tabletop.games import rules_of
from tabletop.puzzles.book import Puzzle

S = TypeVar("S", bound=CardState[Any])

OVER = "puzzle-over"
"""The kind of the decision at which a puzzle's rules stop, if the game has not ended. Nobody answers it."""
MARGIN = 0.1
"""Where dice decide: by how much the best plan's odds beat every other's."""
_MOST_CARDS = 1_000


def swap_choice(one: int, other: int) -> str:
    """Two hidden cards change faces. It is recorded as a redeal, which a puzzle's rules never make at random."""
    return redeal_choice(one * _MOST_CARDS + other)


class Goal(ABC, Generic[S]):
    """The attacker is the side that may score this turn: the solver in a puzzle to win, and else the rival."""

    budget = 5_000
    """How many choices a whole proof may play. It keeps the referee quick at the table."""

    def __init__(self, puzzle: Puzzle) -> None:
        self.puzzle, self.seat, self.attacks = puzzle, puzzle.seat, puzzle.aim == "win"
        self.eyes = EVERYONE if puzzle.open_hands else eyes_of(puzzle.seat)
        self._whole_game = rules_of(puzzle.game)
        self.rules = copy(self._whole_game)
        """The game's, but they stop where the puzzle does, and the table passes for nobody who has a choice."""
        vars(self.rules).update(step=self.step, redeal=self._swap, stops=dict.fromkeys(self.rules.stops, True))
        self.first: S = self.position()
        """For reading only."""

    def position(self) -> S:
        puzzle = self.puzzle
        state: S = restored(self.rules, Checkpoint(0, 0, json.dumps(puzzle.state), puzzle.state_version))
        return state

    @property
    def par(self) -> float:
        """The solver must bring the attacker's odds of scoring up to this, or keep them under it."""
        odds = self.puzzle.odds
        return 1.0 if odds is None else odds - MARGIN if self.attacks else odds + MARGIN

    @abstractmethod
    def is_over(self, state: S) -> bool:
        """Between steps, in a game that goes on: whether the attacker's chance has passed."""

    def has_scored(self, state: S) -> bool:
        """Once play has stopped."""
        return state.outcome is not None and (self.seat in state.outcome.winners) == self.attacks

    @abstractmethod
    def name(self, state: S, id: int) -> Text:
        """Of a card."""

    @abstractmethod
    def left(self, state: S) -> int:
        """What the attacker has yet to take, such as life. It tells a player who has failed by how much."""

    def deck_of(self, state: S, id: int) -> Hashable:
        """A hidden card may have the face of any other that is hidden and of its deck."""
        return None

    def worth_trying(self, state: S, decision: Decision) -> Sequence[Option]:
        """A rival's option may be left out only if it cannot possibly do better than the rest."""
        return decision.options

    def ceiling(self, state: S, decision: Decision) -> float:
        """The attacker's odds are certainly no better than this."""
        return 1.0

    def take_odds(self, state: S) -> float:
        """The odds of any roll that the attacker has just made, which is then cleared away."""
        return 1.0

    def plan(self, state: S) -> Hashable:
        """Where dice decide, and once the solver's plan is complete: what tells it from other plans."""
        return None

    def checkpoint(self, state: S) -> str:
        return dump(state)

    async def step(self, state: S) -> None:
        if self.is_over(state):
            await Decision(self.seat, OVER, UNSAID, [Option(OVER, UNSAID)], "")
        await self._whole_game.step(state)

    def _swap(self, state: S, seat: int) -> None:
        one, other = (state.cards[id] for id in divmod(state.chance.position, _MOST_CARDS))
        one.face, other.face, state.chance.position = other.face, one.face, self.first.chance.position
