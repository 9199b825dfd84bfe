"""Players that the program runs, for any game."""

from collections.abc import Callable
from copy import copy
from dataclasses import replace

from tabletop.bots.outlook import Outlook
from tabletop.bots.searching import Search
from tabletop.engine.decision import Option, Role

Bot = Callable[[Outlook], Option]

_GLANCE = 10
"""The playouts of the skilled bot's search."""


def random(outlook: Outlook) -> Option:
    options = outlook.decision.options
    return options[outlook.chance.below(len(options))]


def greedy(outlook: Outlook) -> Option:
    options = outlook.decision.options
    return outlook.rules.advise(outlook.view(), outlook.decision) if options[1:] else options[0]


def novice(outlook: Outlook) -> Option:
    return _overlooking(outlook, outlook.rules.oversights[0])


def casual(outlook: Outlook) -> Option:
    return _overlooking(outlook, outlook.rules.oversights[1])


def _overlooking(outlook: Outlook, how_often: float) -> Option:
    """As greedy, but where it is free not to act, it may miss the best card or piece, and do the next best thing."""
    best, decision = greedy(outlook), copy(outlook.decision)
    is_free = any(option.role in (Role.PASS, Role.DONE) for option in decision.options)
    if best.about is None or not is_free or outlook.chance.below(100) >= 100 * how_often:
        return best
    decision.options = [option for option in decision.options if option is not best]
    return greedy(replace(outlook, decision=decision))


def _glance(outlook: Outlook) -> Search | None:
    """A short search, for some of its moves."""
    if not outlook.decision.draft:
        outlook.memory.is_attentive = outlook.chance.below(100) < 100 * outlook.rules.attention
    if not outlook.memory.is_attentive:
        return None
    return Search(replace(outlook, budget=outlook.budget._replace(iterations=_GLANCE)))


def skilled(outlook: Outlook) -> Option:
    return greedy(outlook) if (glance := _glance(outlook)) is None else glance.finish()


def search(outlook: Outlook) -> Option:
    return Search(outlook).finish()


BOTS: dict[str, Bot] = {bot.__name__: bot for bot in (random, novice, casual, greedy, skilled, search)}
"""From the weakest up."""
SEARCHERS: dict[str, Callable[[Outlook], Search | None]] = {"skilled": _glance, "search": Search}
"""The bots whose thinking a table runs apart, and how each begins it."""
