"""What guides a search: the few moves worth trying, and a quick way of playing on."""

from collections.abc import Iterable

from tabletop.engine.decision import Decision, Option, Role
from tabletop.engine.events import eyes_of
from tabletop.games.rise.asking import UseOption
from tabletop.games.rise.heuristics import advise, use_worth
from tabletop.games.rise.state import Rise
from tabletop.games.rise.terms import Stage
from tabletop.games.rise.view import RiseView, view_of

_MOST = 4
_SEARCHED = ("summoning", "window", "attack", "block", "against", "target", "equip", "use", "pay")
_QUIET = (Stage.DECLARED, Stage.ATTACKING)


def shortlist(view: RiseView, decision: Decision) -> list[Option]:
    advised = advise(view, decision)
    if decision.kind not in _SEARCHED or advised.id.startswith(("level:", "ether-")):
        return [advised]
    distinct: dict[object, Option] = {}
    for option in (advised, *_others(view, decision, advised)):
        distinct.setdefault(_likeness(view, option), option)
    return list(distinct.values())[:_MOST]


def _others(view: RiseView, decision: Decision, advised: Option) -> Iterable[Option]:
    """From the most promising down."""
    buttons = [option for option in decision.options if option.about is None and not option.id.startswith("ether-")]
    if decision.kind not in ("summoning", "window", "block"):
        return (*buttons, *decision.options)

    def promise(option: Option) -> float:
        uses = option.uses if isinstance(option, UseOption) else ()
        return max((use_worth(view, decision.seat, use, sparing=False) for use in uses), default=0.0)

    plays = sorted((option for option in decision.options if promise(option) > 0), key=promise, reverse=True)
    if decision.kind == "block":
        return (*buttons, *(option for option in decision.options if option.role is Role.PICK), *plays)
    if decision.kind == "window" and view.stage in _QUIET:
        return ()
    return (*plays[: _MOST - 1], *(option for option in buttons if option.role is Role.PASS and len(buttons) > 1))


def _likeness(view: RiseView, option: Option) -> object:
    """Alike for two copies of a card that stand alike."""
    card = view.constants.get(option.about) if isinstance(option.about, int) else None
    verb_and_face = option.id if option.about is None else option.id.rpartition(".")[0]
    return verb_and_face, card and (card.seat, card.attack, card.defence, card.tilted)


def play_out(state: Rise, decision: Decision) -> Option:
    """As greedy plays, but letting the stack resolve, and with no view where the answer is plain."""
    kind, options, memo = decision.kind, decision.options, state.memo
    if not decision.follows:
        memo.view = None
    if kind == "respond" or (kind == "window" and state.stage in _QUIET):
        return decision.passing or options[0]
    if kind == "gamble":
        return options[0]
    if kind == "summoning" and "level" not in state.used:
        for option in options:
            if option.id.startswith("level:"):
                return option
    if memo.view is None:
        memo.view = view_of(state, eyes_of(decision.seat))
    return advise(memo.view, decision)
