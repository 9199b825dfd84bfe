"""Players that the program runs, for any game."""

from collections.abc import Callable
from dataclasses import dataclass

from pydantic import BaseModel

from tabletop.engine.chance import Chance
from tabletop.engine.decision import Decision, Option
from tabletop.engine.rules import AnyRules


@dataclass(slots=True)
class Outlook:
    """All that a bot is given: its decision, and its seat's view. It never gets the state."""

    rules: AnyRules
    decision: Decision
    view: Callable[[], BaseModel]
    chance: Chance
    """The bot's own, unrelated to the game's."""


Bot = Callable[[Outlook], Option]


def random(outlook: Outlook) -> Option:
    return outlook.chance.pick(outlook.decision.options)


def greedy(outlook: Outlook) -> Option:
    options = outlook.decision.options
    return outlook.rules.advise(outlook.view(), outlook.decision) if options[1:] else options[0]


BOTS: dict[str, Bot] = {"random": random, "greedy": greedy}
