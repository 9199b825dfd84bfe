"""What guides a search: the few moves worth trying, and a quick way of playing on."""

from typing import NamedTuple

from tabletop.engine.chance import Chance
from tabletop.engine.decision import Decision, Option, Role
from tabletop.engine.events import eyes_of
from tabletop.games.rise.bot.heuristics import IMMINENT_THRESHOLD, advise, use_value
from tabletop.games.rise.bot.tactics import may_attack
from tabletop.games.rise.bot.values import Valuation
from tabletop.games.rise.rules.questions import Question, UseOption
from tabletop.games.rise.state import Rise
from tabletop.games.rise.terms import Stage
from tabletop.games.rise.view.views import RiseView, view_of

_MOST_LISTED = 3
_BEFORE_BLOCKS = (Stage.DECLARED, Stage.ATTACKING)
_MOST_WEIGHED = 7
"""How many cards of the hand are weighed in every combination."""


class _Summon(NamedTuple):
    gain: float
    points: int
    option: Option


def shortlist(view: RiseView, decision: Decision) -> list[Option]:
    """The options worth searching: just one where there is nothing to think about."""
    advised, kind, options = advise(view, decision), decision.kind, decision.options
    buttons = [option for option in options if option.about is None and not option.id.startswith("ether-")]
    listed = [advised]
    if kind == "mulligan":  # Greedy keeps a hand with one Level, which wins less often than a new one.
        levels = sum(card.printed.type == "level" for card in view.players[decision.seat].hand)
        return [options[0 if 2 <= levels <= 4 else -1]]
    if kind == "summoning" and not advised.id.startswith(("level:", "ether-")):
        could_attack = any(may_attack(card) and card.attack for card in view.players[view.active].field)
        if advised.id == "end-turn" and could_attack:
            advised = buttons[0]  # Whether to attack is searched as the attackers are chosen.
        listed = [_first_of_best_summons(view, decision) or advised, advised, *_plays(view, decision)]
    elif kind == "window" and view.stage is Stage.BLOCKED:
        listed += (*buttons, *_plays(view, decision))
    elif kind == "block":
        listed += (*buttons, *(option for option in options if option.role is Role.PICK))
    elif kind in ("attack", "against"):
        listed += (*buttons, *options)
    elif kind == "send":
        by_player = {view.summoners[option.card].seat: option for option in (*options, advised)}
        listed += by_player.values()
    elif kind == "opponent":
        listed += options
    elif kind in ("target", "equip") and isinstance(decision, Question) and decision.use is not None:
        value_at = Valuation(view, decision.seat, decision.use).at
        listed += sorted((one for one in options if value_at(one.card) > 0), key=lambda one: -value_at(one.card))
    distinct: dict[object, Option] = {}
    for option in listed:
        distinct.setdefault(_likeness(view, option), option)
    return list(distinct.values())[: _MOST_LISTED + (kind == "attack")]


def _plays(view: RiseView, decision: Decision) -> list[Option]:
    """The plays, from the most valuable down. Skills that are not aimed can wait for the points that are left over."""

    def best_value(option: Option) -> float:
        uses = option.uses if isinstance(option, UseOption) else ()
        pressing = (use for use in uses if use.kind != "skill" or use.targets)
        return max((use_value(view, decision.seat, use, thrifty=False) for use in pressing), default=0.0)

    return sorted((option for option in decision.options if best_value(option) > 0), key=best_value, reverse=True)


def _first_of_best_summons(view: RiseView, decision: Decision) -> Option | None:
    """Greedy summons its best card. This looks for the best cards that the points will pay for together."""
    summons = []
    for option in decision.options:
        if isinstance(option, UseOption) and (use := option.uses[0]).kind == "summon":
            points = next(card.printed.points for card in view.players[decision.seat].hand if card.id == use.card)
            gain = use_value(view, decision.seat, use, thrifty=False)
            if gain > (0 if use.ability is None else points + IMMINENT_THRESHOLD):
                summons.append(_Summon(gain - points / 2, points, option))
    first, second = view.players[decision.seat].summoners
    best = _best_summons(sorted(summons, key=lambda one: -one.gain)[:_MOST_WEIGHED], first.points, second.points)
    return max(best, key=lambda one: one.points).option if best else None


def _best_summons(summons: list[_Summon], first: int, second: int) -> list[_Summon]:
    if not summons:
        return []
    head, *rest = summons
    left = ((first - head.points, second), (first, second - head.points))
    ways = [_best_summons(rest, first, second), *([head, *_best_summons(rest, *way)] for way in left if min(way) >= 0)]
    return max(ways, key=lambda way: sum(one.gain for one in way))


def _likeness(view: RiseView, option: Option) -> object:
    """A key that is the same for two copies of a card that stand alike."""
    card = view.constants.get(option.about) if isinstance(option.about, int) else None
    if option.about in view.summoners and view.players[2:]:
        return option.id
    verb_and_face = option.id if option.about is None else option.id.rpartition(".")[0]
    return verb_and_face, card and (card.seat, card.attack, card.defence, card.tilted)


def play_out(state: Rise, decision: Decision, chance: Chance) -> Option:
    """As greedy plays, but letting the stack resolve, and with no view where the answer is plain."""
    kind, options = decision.kind, decision.options
    if kind == "respond" or (kind == "window" and state.stage in _BEFORE_BLOCKS):
        return decision.passing or options[0]
    if kind == "gamble":
        return options[0]
    if kind == "summoning" and "level" not in state.used:
        for option in options:
            if option.id.startswith("level:"):
                return option
    draft, view = state.last_view or ((), None)
    if view is None or decision.draft != draft:  # A half-made move changes nothing, so one view serves for all of it.
        view = view_of(state, eyes_of(decision.seat))
    chosen = advise(view, decision)
    state.last_view = (*decision.draft, chosen), view
    return chosen
