"""What guides a search: the moves worth trying, and how everyone is expected to play on."""

from tabletop.engine.chance import Chance
from tabletop.engine.decision import Decision, Option
from tabletop.engine.events import eyes_of
from tabletop.games.duelo.bot.heuristics import Greedy
from tabletop.games.duelo.bot.policy import Policy
from tabletop.games.duelo.bot.position import from_state, from_view
from tabletop.games.duelo.cards.deck import KNIGHT
from tabletop.games.duelo.state import Duel
from tabletop.games.duelo.view.views import DuelView

_WIDTHS = {"attack": 3, "block": 4, "window": 3, "ace": 3, "take": 3, "boost": 3, "swap": 3, "seek": 1, "trade": 1}
"""How many candidates each kind of decision gets, where it is not two."""
_LONG_GAME = 14  # After this turn, a search no longer questions whether to attack.
_WASTED_BELOW = 0.45  # A special card is not tried if it would gain no more than this part of its threshold.
_PLAYED_AT_ONCE = 70  # The percentage of special cards, other than Knights, that most players do not hold back.
_PLAIN_REPLIES = 60  # The percentage of an opponent's choices that are expected to be the obvious ones.


def read_hands(state: Duel, seat: int) -> None:
    """An opponent who has had a turn has probably played their special cards, so each of those may be dealt again."""
    if state.turn_of_game == 1 and state.active == seat:
        return
    cards, eyes = state.cards, eyes_of(seat)
    spares = (cards[id] for id in state.draw_pile if not cards[id].seen & eyes)
    for id in state.players[1 - seat].hand:
        is_doubted = not cards[id].seen & eyes and state.printed(id).is_special and state.printed(id).rank != KNIGHT
        if is_doubted and state.chance.below(100) < _PLAYED_AT_ONCE and (spare := next(spares, None)) is not None:
            cards[id].face, spare.face = spare.face, cards[id].face


def play_out(state: Duel, decision: Decision, chance: Chance) -> Option:
    return Policy(from_state(state, decision.seat), decision).choose()


def play_against(state: Duel, decision: Decision, chance: Chance) -> Option:
    """Few opponents are as careful as the hard bot all the time."""
    player = Greedy if chance.below(100) < _PLAIN_REPLIES else Policy
    return player(from_state(state, decision.seat), decision).choose()


def shortlist(view: DuelView, decision: Decision) -> list[Option]:
    policy = Policy(from_view(view, decision.seat), decision)
    advised, kind = policy.choose(), decision.kind
    if kind == "attack" and view.turn > _LONG_GAME:
        return [advised]
    ranked = sorted(decision.options, key=policy.score, reverse=True)
    if advised.verb == "summon":  # The special cards can wait until the summoned card is in play.
        ranked = [option for option in ranked if option.verb == "summon"]
    elif kind in ("window", "attack", "block"):
        ranked = [decision.options[-1], *(option for option in ranked if not _is_wasted(policy, option))]
    distinct: dict[object, Option] = {}
    for option in (advised, *ranked):  # Identical cards are one, unless they are in play.
        distinct.setdefault(option.id if option.about in policy.units else option.id.partition(".")[0], option)
    return list(distinct.values())[: _WIDTHS.get(kind, 2)]


def _is_wasted(policy: Policy, option: Option) -> bool:
    if option.verb != "play":
        return False
    card = policy.printed(option.card)
    return policy.best_gain(card) <= _WASTED_BELOW * policy.threshold(card)
