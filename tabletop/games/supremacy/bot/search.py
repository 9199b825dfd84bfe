"""What guides a search: the moves worth trying, and how both armies are expected to play on."""

from collections.abc import Sequence

from tabletop.engine.chance import Chance
from tabletop.engine.decision import Decision, Option
from tabletop.engine.events import eyes_of
from tabletop.games.supremacy.bot.policy import Policy
from tabletop.games.supremacy.rules.questions import card_of
from tabletop.games.supremacy.state import Match
from tabletop.games.supremacy.view.views import MatchView, view_of

_MOST_CANDIDATES = 3


def shortlist(view: MatchView, decision: Decision) -> Sequence[Option]:
    """Every answer to a tackle or a penalty, and the carrier's best plans. Otherwise, only the policy's choice."""
    policy = Policy(view, decision)
    advised, distinct = policy.choose(), dict[str, Option]()
    others = decision.options if decision.kind in ("tackle", "penalty") else policy.rivals_of(advised)
    for option in (advised, *others):  # Two copies of a card are one.
        distinct.setdefault(card_of(option) if option.verb == "play" else option.id, option)
    return list(distinct.values())[:_MOST_CANDIDATES]


def play_out(state: Match, decision: Decision, chance: Chance) -> Option:
    return Policy(view_of(state, eyes_of(decision.seat)), decision).choose()
