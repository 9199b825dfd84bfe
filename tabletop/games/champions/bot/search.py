"""What guides a search: which moves are worth trying, and how everyone is expected to play on."""

from tabletop.engine.chance import Chance
from tabletop.engine.decision import Decision, Option
from tabletop.engine.events import eyes_of
from tabletop.games.champions.bot.heuristics import UNRATED, Rater, advise, choice_without_view
from tabletop.games.champions.bot.values import SEARCH
from tabletop.games.champions.state import Battle
from tabletop.games.champions.terms import Does, Move
from tabletop.games.champions.view.views import ChampionsView, view_of

_MOST_RIVALS = 2
_CLOSE = 0.75
"""A rival target is tried if it is rated at more than this share of the advised one."""


def shortlist(view: ChampionsView, decision: Decision) -> list[Option]:
    """The advised option, with rivals only where it is a close or a weighty call."""
    advised = advise(view, decision, SEARCH)
    if decision.kind in UNRATED:
        return [advised]
    rater = Rater(view, decision, SEARCH)
    others = {repr(one.label): one for one in decision.options if one.label != advised.label}
    rivals = sorted(others.values(), key=rater.rate, reverse=True)
    if rater.nearly_won or decision.kind in ("defend", "choice"):
        rivals = [one for one in rivals if one.verb != "ask"]
    elif decision.kind == "turn":  # The only question is in which form to end it, once nothing else is worth doing.
        busy = any(rater.rate(one) > 0 for one in rivals)
        rivals = [one for one in rivals if not busy and {one.id, advised.id} == {"pass", "flip"}]
    else:
        aimed = isinstance(advised, Move) and advised.does in (Does.DAMAGE, Does.THWART)
        rivals = [one for one in rivals if aimed and rater.rate(one) > _CLOSE * rater.rate(advised) > 0]
    return [advised, *rivals[:_MOST_RIVALS]]


def play_out(state: Battle, decision: Decision, chance: Chance) -> Option:
    return choice_without_view(decision) or advise(view_of(state, eyes_of(decision.seat)), decision, SEARCH)
