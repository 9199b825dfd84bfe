"""What guides a search: the few moves worth trying, and a quick way of playing on."""

from typing import NamedTuple

from tabletop.engine.decision import Decision, Option, Role
from tabletop.engine.events import eyes_of
from tabletop.games.rise.bot.heuristics import advise, use_worth
from tabletop.games.rise.bot.tactics import may_attack
from tabletop.games.rise.bot.values import Appraisal
from tabletop.games.rise.rules.questions import Question, UseOption
from tabletop.games.rise.state import Rise
from tabletop.games.rise.terms import Stage
from tabletop.games.rise.view.views import RiseView, view_of

_MOST = 3
_QUIET = (Stage.DECLARED, Stage.ATTACKING)
_MOST_WEIGHED = 7
"""Cards of the hand whose combinations are weighed."""


class _Summon(NamedTuple):
    gain: float
    points: int
    option: Option


def shortlist(view: RiseView, decision: Decision) -> list[Option]:
    """Just one where there is nothing to think about."""
    advised, kind, options = advise(view, decision), decision.kind, decision.options
    buttons = [option for option in options if option.about is None and not option.id.startswith("ether-")]
    listed = [advised]
    if kind == "mulligan":  # Greedy keeps a hand with one Level, which wins less often than a new one.
        levels = sum(card.printed.type == "level" for card in view.players[decision.seat].hand)
        return [options[0 if 2 <= levels <= 4 else -1]]
    if kind == "summoning" and not advised.id.startswith(("level:", "ether-")):
        if advised.id == "end-turn" and any(
            may_attack(card) and card.attack for card in view.players[view.active].field
        ):
            advised = buttons[0]  # Whether to attack is searched as the attackers are chosen.
        listed = [_dearest_of_best_spend(view, decision) or advised, advised, *_plays(view, decision)]
    elif kind == "window" and view.stage is Stage.BLOCKED:
        listed += (*buttons, *_plays(view, decision))
    elif kind == "block":
        listed += (*buttons, *(option for option in options if option.role is Role.PICK))
    elif kind in ("attack", "against"):
        listed += (*buttons, *options)
    elif kind in ("target", "equip") and isinstance(decision, Question) and decision.use is not None:
        worth_at = Appraisal(view, decision.seat, decision.use).at
        listed += sorted((one for one in options if worth_at(one.card) > 0), key=lambda one: -worth_at(one.card))
    distinct: dict[object, Option] = {}
    for option in listed:
        distinct.setdefault(_likeness(view, option), option)
    return list(distinct.values())[: _MOST + (kind == "attack")]


def _plays(view: RiseView, decision: Decision) -> list[Option]:
    """From the most promising down. Skills that are not aimed can wait for the points that are left over."""

    def promise(option: Option) -> float:
        uses = option.uses if isinstance(option, UseOption) else ()
        pressing = (use for use in uses if use.kind != "skill" or use.targets)
        return max((use_worth(view, decision.seat, use, sparing=False) for use in pressing), default=0.0)

    return sorted((option for option in decision.options if promise(option) > 0), key=promise, reverse=True)


def _dearest_of_best_spend(view: RiseView, decision: Decision) -> Option | None:
    """Greedy summons its best card. This looks for the best cards that the points will pay for together."""
    summons = []
    for option in decision.options:
        if isinstance(option, UseOption) and (use := option.uses[0]).kind == "summon":
            points = next(card.printed.points for card in view.players[decision.seat].hand if card.id == use.card)
            gain = use_worth(view, decision.seat, use, sparing=False)
            if gain > (0 if use.ability is None else points + 1.5):
                summons.append(_Summon(gain - points / 2, points, option))
    first, second = view.players[decision.seat].summoners
    best = _best_spend(sorted(summons, key=lambda one: -one.gain)[:_MOST_WEIGHED], first.points, second.points)
    return max(best, key=lambda one: one.points).option if best else None


def _best_spend(summons: list[_Summon], first: int, second: int) -> list[_Summon]:
    if not summons:
        return []
    head, *rest = summons
    left = ((first - head.points, second), (first, second - head.points))
    ways = [_best_spend(rest, first, second), *([head, *_best_spend(rest, *way)] for way in left if min(way) >= 0)]
    return max(ways, key=lambda way: sum(one.gain for one in way))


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
