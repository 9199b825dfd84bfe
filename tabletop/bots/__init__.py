"""Players that the program runs, for any game."""

from collections.abc import Callable

from tabletop.bots.outlook import Outlook
from tabletop.bots.searching import Search
from tabletop.engine.decision import Option

Bot = Callable[[Outlook], Option]


def random(outlook: Outlook) -> Option:
    options = outlook.decision.options
    return options[outlook.chance.below(len(options))]


def greedy(outlook: Outlook) -> Option:
    options = outlook.decision.options
    return outlook.rules.advise(outlook.view(), outlook.decision) if options[1:] else options[0]


def search(outlook: Outlook) -> Option:
    return Search(outlook).finish()


SEARCH = "search"
BOTS: dict[str, Bot] = {"random": random, "greedy": greedy, SEARCH: search}
