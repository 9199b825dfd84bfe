"""What guides a search: the few moves worth trying, and a quick way of playing on."""

from collections.abc import Callable

from tabletop.engine.chance import Chance
from tabletop.engine.decision import Decision, Option, Role
from tabletop.engine.events import eyes_of
from tabletop.games.rise.bot.heuristics import advise
from tabletop.games.rise.bot.policy import Policy
from tabletop.games.rise.bot.prices import FINER
from tabletop.games.rise.bot.tactics import may_attack
from tabletop.games.rise.bot.values import Valuation
from tabletop.games.rise.rules.questions import Question
from tabletop.games.rise.state import Rise
from tabletop.games.rise.terms import Stage
from tabletop.games.rise.view.views import RiseView, view_of

_MOST_LISTED = 3
_LEAST_GAIN = 0.7
"""A play that gains less, such as a skill that brings a coin, is left to the rules of thumb."""


def shortlist(view: RiseView, decision: Decision) -> list[Option]:
    """The options worth searching: just one where there is nothing to think about."""
    policy = Policy(view, decision)
    advised, kind, options = policy.choose(), decision.kind, decision.options
    buttons = [option for option in options if option.about is None and not option.id.startswith("ether-")]
    listed = [advised]
    if kind == "summoning" and not advised.id.startswith(("level:", "ether-")):
        could_attack = any(may_attack(card) and card.attack for card in view.players[view.active].field)
        if advised.id == "end-turn" and could_attack:
            advised = buttons[0]  # Whether to attack is searched as the attackers are chosen.
        listed = [advised, *_plays(policy)]
    elif kind == "window" and view.stage is Stage.BLOCKED:
        listed += (*buttons, *_plays(policy))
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
        value_at = Valuation(view, decision.seat, decision.use, FINER).at
        listed += sorted((one for one in options if value_at(one.card) > 0), key=lambda one: -value_at(one.card))
    distinct: dict[object, Option] = {}
    for option in listed:
        distinct.setdefault(_likeness(view, option), option)
    return list(distinct.values())[: _MOST_LISTED + (kind == "attack")]


def _plays(policy: Policy) -> list[Option]:
    """Those that would do any good, from the most valuable down."""
    gains = [(policy.gain(option), option) for option in policy.decision.options]
    return [option for gain, option in sorted(gains, key=lambda pair: -pair[0]) if gain > _LEAST_GAIN]


def _likeness(view: RiseView, option: Option) -> object:
    """A key that is the same for two copies of a card that stand alike."""
    card = view.constants.get(option.about) if isinstance(option.about, int) else None
    if option.about in view.summoners and view.players[2:]:
        return option.id
    verb_and_face = option.id if option.about is None else option.id.rpartition(".")[0]
    return verb_and_face, card and (card.seat, card.attack, card.defence, card.tilted)


def play_out(state: Rise, decision: Decision, chance: Chance) -> Option:
    return _play_on(state, decision, lambda view: Policy(view, decision).choose())


def play_against(state: Rise, decision: Decision, chance: Chance) -> Option:
    """An opponent is expected to play as greedy does, which is also quicker."""
    return _play_on(state, decision, lambda view: advise(view, decision))


def _play_on(state: Rise, decision: Decision, choose: Callable[[RiseView], Option]) -> Option:
    """It lets the stack resolve and waits for the blocks, and needs no view where the answer is plain."""
    kind, options = decision.kind, decision.options
    awaits_blocks = state.stage is Stage.DECLARED or (state.stage is Stage.ATTACKING and state.combat.attacks)
    if kind == "respond" or (kind == "window" and awaits_blocks):
        return decision.passing or options[0]
    if kind == "gamble" and decision.rule != "possession":
        return options[0]
    if kind == "summoning" and "level" not in state.used:
        for option in options:
            if option.id.startswith("level:"):
                return option
    draft, view = state.last_view or ((), None)
    if view is None or decision.draft != draft:  # A half-made move changes nothing, so one view serves for all of it.
        view = view_of(state, eyes_of(decision.seat))
    chosen = choose(view)
    state.last_view = (*decision.draft, chosen), view
    return chosen
