"""Which moves a search tries."""

from tabletop.engine.decision import Decision, Option
from tabletop.games.champions.bot.heuristics import SETTLED, Judge, advise
from tabletop.games.champions.bot.priorities import SEASONED
from tabletop.games.champions.terms import Does, Move
from tabletop.games.champions.view.views import ChampionsView

_RIVALS = 2
_CLOSE = 0.75


def shortlist(view: ChampionsView, decision: Decision) -> list[Option]:
    """The seasoned advice, with rivals only where it is a close or a weighty call."""
    advised = advise(view, decision, SEASONED)
    if decision.kind in SETTLED:
        return [advised]
    judge = Judge(view, decision, SEASONED)
    others = {repr(one.label): one for one in decision.options if one.label != advised.label}
    rivals = sorted(others.values(), key=judge.rate, reverse=True)
    if judge.nearly_won or decision.kind in ("defend", "choice"):
        rivals = [one for one in rivals if not one.id.startswith("ask:")]
    elif decision.kind == "turn":  # In which form to end it, once nothing else is worth doing.
        busy = any(judge.rate(one) > 0 for one in rivals)
        rivals = [one for one in rivals if not busy and {one.id, advised.id} == {"pass", "flip"}]
    else:
        aimed = isinstance(advised, Move) and advised.does in (Does.DAMAGE, Does.THWART)
        rivals = [one for one in rivals if aimed and judge.rate(one) > _CLOSE * judge.rate(advised) > 0]
    return [advised, *rivals[:_RIVALS]]
