"""What the book keeps of a finished game, and how that is read off one."""

from collections.abc import Sequence
from pathlib import PurePath
from typing import Annotated, Any, Literal, NamedTuple

from pydantic import Field

from tabletop.engine.controller import Controller
from tabletop.engine.options import RANDOM, deck_names
from tabletop.engine.text import squeezed
from tabletop.engine.translator import LANGUAGES, Translator, current_id
from tabletop.storage.records import Origin, Seat

Result = Literal["win", "draw", "loss"]
Who = int | str
"""A player's id, or a bot's kind."""
_HINTS = ("app.log.hint", "app.log.hinted")
_LATEST = 10**10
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
    ended: Annotated[float, Field(ge=0, le=_LATEST)]
    hinted: bool
    corrected: bool
    scenario: str
    """With the next three, the `Challenge` that a team faced. It is empty where the seats played each other."""
    mode: str
    heroic: int
    difficulty: Annotated[int, Field(ge=0, le=100)]
    sides: Annotated[list[Side], Field(min_length=1)]

    def result_of(self, who: Who) -> Result | None:
        """None if they did not play, or sat on both sides. Of several bots of a kind, the best counts."""
        results = {side.result for side in self.sides if side.who == who}
        if isinstance(who, int) and not self.scenario and sum(side.who == who for side in self.sides) > 1:
            return None
        order: tuple[Result, ...] = ("win", "draw", "loss")
        return next((result for result in order if result in results), None)


def played(controller: Controller[Any, Any], seats: Sequence[Seat], origin: Origin, ended: float) -> Played | None:
    """None for a game that is not over."""
    if controller.outcome is None:
        return None
    rules, history = controller.rules, controller.history
    challenge = rules.challenge(controller.state, history.options)
    heroes = {} if challenge is None else dict(enumerate(challenge.heroes))
    decks = dict(enumerate(origin.decks or deck_names(rules.options, history.options)))
    sides = []
    for number, (seat, result) in enumerate(zip(seats, _results(controller), strict=True)):
        hero = heroes.get(number, "")
        sides.append(Side(None, seat.kind, result, _deck(controller, decks.get(number, ""), hero), hero))
    hinted = any(current_id(note.event.text.id) in _HINTS for note in history.notes)
    told = (event.text.id for entry in history.entries for event in entry.events)
    corrected = rules.correction is not None and rules.correction in map(current_id, told)
    faced = ("", "", 0, 0) if challenge is None else challenge[:4]
    return Played(origin.id, rules.name, min(max(ended, 0), _LATEST), hinted, corrected, *faced, sides)


def _results(controller: Controller[Any, Any]) -> list[Result]:
    """A draw is only between those who were still in the game."""
    outcome, seats = controller.outcome, range(controller.seats)
    assert outcome is not None
    if not outcome.draw:
        return ["win" if seat in outcome.winners else "loss" for seat in seats]
    before, _ = controller.earlier(max(controller.position - 1, 0))
    out = [before.outcome is None and controller.rules.has_left(before.state, seat) for seat in seats]
    return ["loss" if has_left else "draw" for has_left in out]


def _deck(controller: Controller[Any, Any], name: str, hero: str) -> str:
    """A ready deck goes by its key, however it was asked for. A deck that was a file goes by the file's name."""
    collection = controller.rules.collection
    if collection is None or not any(map(str.isalnum, name)):
        return ""
    for key, deck in collection.ready.items():
        names = {squeezed(key), *(squeezed(Translator(lang)(deck.name)) for lang in LANGUAGES)}
        if squeezed(name) in names or (squeezed(name) == RANDOM and hero in deck.cards):
            return key
    return PurePath(name).stem if PurePath(name).suffix.lower() in (".txt", ".json", ".o8d") else name
