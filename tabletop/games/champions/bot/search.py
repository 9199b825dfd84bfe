"""What guides a search: which moves are worth trying, and how everyone is expected to play on."""

from collections.abc import Iterable
from math import inf

from tabletop.engine.chance import Chance
from tabletop.engine.decision import Decision, Option
from tabletop.games.champions.bot import interlude
from tabletop.games.champions.bot.heuristics import UNRATED, choose, rate
from tabletop.games.champions.bot.rating import Rater
from tabletop.games.champions.bot.sight import StateSight, ViewSight
from tabletop.games.champions.bot.turns import Turn, size_up
from tabletop.games.champions.bot.values import VALUES
from tabletop.games.champions.state import Battle
from tabletop.games.champions.terms import Does, Move, Stage
from tabletop.games.champions.view.views import ChampionsView

_MOST_RIVALS = 3
_AIMED = (Does.DAMAGE, Does.THWART, Does.HEAL, Does.GIVE_STATUS, Does.PUT_INTO_PLAY, Does.READY)
_CLOSE, _SHARE = 2.0, 0.7
"""An option is tried if the rules of thumb think it no more than this much worse than theirs.

A target must also gain that share as much.
"""


def shortlist(view: ChampionsView, decision: Decision) -> list[Option]:
    """The advised option, with its rivals where it is a close call."""
    if view.stage is Stage.INTERLUDE and view.campaign is not None:
        return [interlude.choose(view.campaign, decision)]
    sight = ViewSight(view, decision.seat)
    if decision.kind in UNRATED or (decision.kind in ("pick", "choose") and not _is_aimed(decision)):
        return [choose(sight, decision)]
    rater = Rater(sight, VALUES)
    if decision.kind in ("turn", "asked"):
        turn = Turn(rater, decision)
        return _closest(turn.choice, turn.rivals())
    advised = choose(sight, decision)
    size_up(rater)
    best = rate(rater, decision, advised)
    rated = [(rate(rater, decision, one), one) for one in decision.options]
    least = _SHARE * best if decision.kind in ("power", "pick", "choose") else -inf
    return _closest(advised, ((best - rating, one) for rating, one in rated if rating >= least))


def _is_aimed(decision: Decision) -> bool:
    """Whether it picks a target, and not an order or a player to draw."""
    return any(isinstance(one, Move) and one.does in _AIMED for one in decision.options)


def _closest(advised: Option, rivals: Iterable[tuple[float, Option]]) -> list[Option]:
    """Each rival comes with how much worse it seems. Options that read alike are one."""
    distinct = {repr(advised.label): advised}
    for regret, option in sorted(rivals, key=lambda rival: rival[0]):
        if regret <= _CLOSE:
            distinct.setdefault(repr(option.label), option)
    return list(distinct.values())[: 1 + _MOST_RIVALS]


def play_out(state: Battle, decision: Decision, chance: Chance) -> Option:
    if state.campaign is not None and state.stage is Stage.INTERLUDE:
        return interlude.choose(state.campaign, decision)
    return choose(StateSight(state, decision.seat), decision)
