"""What the book keeps of a finished game."""

from typing import Annotated, Literal, NamedTuple

from pydantic import Field

Result = Literal["win", "draw", "loss"]
Who = int | str
"""A player's id, or a bot's kind."""
LATEST = 10**10
"""A time that every platform can still show as a date."""


class Side(NamedTuple):
    """A seat, and how it did."""

    player: int | None
    """None for a bot, and for anyone until the book has looked them up."""
    kind: str
    result: Result
    deck: str = ""
    """A ready deck's key, or the name of a player's own."""
    hero: str = ""

    @property
    def who(self) -> Who:
        return self.kind if self.player is None else self.player


class Played(NamedTuple):
    id: str
    game: str
    ended: Annotated[float, Field(ge=0, le=LATEST)]
    hinted: bool
    corrected: bool
    scenario: str
    """With the next three, the `Challenge` that a team faced. It is empty where the seats played each other."""
    mode: str
    heroic: int
    difficulty: Annotated[int, Field(ge=0, le=100)]
    sides: Annotated[list[Side], Field(min_length=1)]
    campaign: str = ""
    """The campaign that was won or lost with it. With no scenario, it was given up between two games."""
    forfeit: str = ""
    """Which of the engine's `FORFEITS` a loser lost by, if any."""

    @property
    def was_begun(self) -> bool:
        return bool(self.scenario or not self.campaign)

    def result_of(self, who: Who) -> Result | None:
        """None if they did not play, or sat on both sides. Of several bots of a kind, the best counts."""
        results = {side.result for side in self.sides if side.who == who}
        if isinstance(who, int) and not self.scenario and sum(side.who == who for side in self.sides) > 1:
            return None
        order: tuple[Result, ...] = ("win", "draw", "loss")
        return next((result for result in order if result in results), None)
