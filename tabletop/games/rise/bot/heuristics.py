"""What a sensible player would choose, from a view alone."""

from collections.abc import Callable, Container, Sequence

from tabletop.engine.decision import Decision, Option
from tabletop.engine.events import Subject
from tabletop.games.rise.bot.prices import GREEDY, Prices
from tabletop.games.rise.bot.tactics import best_to_attack, plan_attack, plan_blocks
from tabletop.games.rise.bot.values import Valuation
from tabletop.games.rise.rules.fighters import fights_of, predict_fights
from tabletop.games.rise.rules.questions import Attacking, Blocking, Question, Use, UseOption, opponent_in
from tabletop.games.rise.terms import Stage
from tabletop.games.rise.view.views import RiseView, SummonerView

_IMMINENT_THRESHOLD, _THRESHOLD_PER_POINT = 1.5, 0.6
"""An Imminent is kept until it is worth this much, and more for each point that it costs."""
_RESPONSE_THRESHOLD, _PLAYING_A_LEVEL, _LEVEL_IN_HAND, _WASTED_HIT = 3, 100.0, 3.5, 100.0
SAFE_LIBRARY, _FULL_HAND, _ENOUGH_COINS, _ENOUGH_LEVELS = 6, 5, 3, 6


def advise(view: RiseView, decision: Decision, prices: Prices = GREEDY) -> Option:
    match decision.kind:
        case "summoning" | "respond" | "window":
            return _with_priority(view, decision) or move_on(view, decision, prices)
        case "block" | "against":
            answer = None if isinstance(decision, Blocking) else _with_priority(view, decision)
            return answer or block(view, decision, prices)
        case "attack":
            return _attack(view, decision, prices)
        case "send" if isinstance(decision, Attacking):
            summoner = best_to_attack(view, decision.sending, decision.sent)
            return next(option for option in decision.options if option.about == summoner.id)
        case "opponent" if isinstance(decision, Question) and decision.use is not None:
            seat = Valuation(view, decision.seat, decision.use).best_opponent()
            return next(option for option in decision.options if opponent_in(option) == seat)
        case "mulligan":
            return _mulligan(view, decision)
        case "restore":
            side = view.players[decision.seat]
            wants_cards = side.library > SAFE_LIBRARY and (side.hand_size < _FULL_HAND or side.coins > _ENOUGH_COINS)
            return decision.options[0 if wants_cards else 1]
        case "use":
            return _use(view, decision)
    if isinstance(decision, Question) and (score := _scorer(view, decision, prices)) is not None:
        on_cards = [option for option in decision.options if option.about is not None]
        return max(on_cards, key=lambda option: score(option.card), default=decision.options[0])
    return decision.options[-1 if decision.kind == "order" else 0]


def _mulligan(view: RiseView, decision: Decision) -> Option:
    hand = [card.printed for card in view.players[decision.seat].hand]
    levels = sum(card.type == "level" for card in hand)
    return decision.options[0 if 0 < levels < len(hand) - 1 else -1]


def use_value(view: RiseView, seat: int, use: Use, *, thrifty: bool = True) -> float:
    """Above 0 if it is worth doing now or, when not `thrifty`, if an Imminent would do any good at all."""
    if use.kind == "level":
        return _PLAYING_A_LEVEL
    if has_a_play_waiting(view, seat):
        return 0.0
    gain, own_turn = Valuation(view, seat, use).best(), view.active == seat
    if use.kind == "summon":
        card = view.card(use.card)
        points = 0 if card is None else card.printed.points
        if use.ability is not None:
            return gain + points if gain > thrifty * (_IMMINENT_THRESHOLD + _THRESHOLD_PER_POINT * points) else 0.0
        return gain + points if gain > 0 and not view.stack else 0.0
    if view.stack and gain < _RESPONSE_THRESHOLD:
        return 0.0
    if use.kind == "skill" and own_turn and view.stage is not Stage.SECOND:
        return gain * 0.1  # The points go to summoning first.
    return gain * 0.5 - 0.05


def has_a_play_waiting(view: RiseView, seat: int) -> bool:
    """The view does not show what the seat's own plays on the stack will do, so it makes no more."""
    return any(item.seat == seat and item.kind != "effect" for item in view.stack)


def _with_priority(view: RiseView, decision: Decision) -> Option | None:
    seat, best, most = decision.seat, None, 0.0
    for option in decision.options:
        for use in option.uses if isinstance(option, UseOption) else ():
            if (gain := use_value(view, seat, use)) > most:
                best, most = option, gain
    if decision.kind == "summoning" and most < _PLAYING_A_LEVEL:
        return decision.option("ether-draw" if view.players[seat].library > SAFE_LIBRARY else "ether-coin") or best
    return best


def card_to_play(view: RiseView, seat: int, options: Sequence[Option]) -> Option | None:
    """The best Level or Constant in the hand, if any is worth playing."""
    held = [option for option in options if isinstance(option, UseOption) and option.secret]
    gains = [(use_value(view, seat, option.uses[0]), option) for option in held if option.uses[0].ability is None]
    gain, best = max(gains, key=lambda pair: pair[0], default=(0.0, None))
    return best if gain > 0 else None


def move_on(view: RiseView, decision: Decision, prices: Prices) -> Option:
    ending, passing = decision.option("end-turn"), decision.passing
    assert passing is not None
    return ending if ending is not None and not plan_attack(view, prices) else passing


def _use(view: RiseView, decision: Decision) -> Option:
    def gain(option: Option) -> float:
        return use_value(view, decision.seat, option.uses[0]) if isinstance(option, UseOption) else 1e-9

    return max(decision.options, key=gain)


def _attack(view: RiseView, decision: Decision, prices: Prices) -> Option:
    plan = plan_attack(view, prices)
    closing = next(option for option in decision.options if option.about is None)
    return _about(decision.options, plan) or closing


def _about(options: Sequence[Option], ids: Container[Subject | None]) -> Option | None:
    return next((option for option in options if option.about in ids), None)


def block(view: RiseView, decision: Decision, prices: Prices) -> Option:
    plan = plan_blocks(view, decision.seat, view.attackers_at(decision.seat), prices)
    if isinstance(decision, Blocking) and decision.use is not None:
        wanted = [attacker for attacker, blocker in plan.items() if blocker == decision.use.card]
    else:
        wanted = list(plan.values())
    closing = next((option for option in decision.options if option.about is None), decision.options[0])
    return _about(decision.options, wanted) or closing


def _scorer(view: RiseView, question: Question, prices: Prices) -> Callable[[int], float] | None:
    """How good each card or Summoner is as the answer."""
    seat, cards, summoners, use = question.seat, view.constants, view.summoners, question.use

    def printed(id: int) -> float:
        card = view.card(id)
        return 0.0 if card is None else _LEVEL_IN_HAND if card.printed.type == "level" else prices.printed(card.printed)

    match question.kind:
        case "target" | "equip" | "pile" if use is not None:
            return Valuation(view, seat, use, prices).at
        case "equip":
            return lambda id: (
                prices.value(cards[id]) * 0.1 + ("explosion" in cards[id].marks) - len(view.equipment_of(id))
            )
        case "copy" | "possess" | "spread":
            return lambda id: prices.value(cards[id])
        case "exhume":
            return lambda id: prices.value(cards[id]) + 5 * ("zombie" in cards[id].marks)
        case "sacrifice":
            return lambda id: -prices.value(cards[id])
        case "raise":
            return lambda id: need_of_a_level(summoners[id])
        case "pay":
            return lambda id: -summoners[id].points
        case "suffer":
            return lambda id: -prices.damage(view, summoners[id], question.amount)
        case "strike":
            return lambda id: prices.damage(view, summoners[id], question.amount)
        case "take":
            return lambda id: -_cost_of_naming(view, question, id, prices)
        case "discard":
            return lambda id: -printed(id)
        case "find":
            return printed
    return None


def need_of_a_level(summoner: SummonerView, enough: int = _ENOUGH_LEVELS) -> float:
    """One Summoner climbs to where it can pay for anything, and then the other. One that may soon die waits."""
    return (summoner.level if summoner.level < enough else 0) + min(summoner.life, 7) * 1.5


def _cost_of_naming(view: RiseView, question: Question, id: int, prices: Prices) -> float:
    summoner, already = view.summoners[id], 0
    if isinstance(question, Blocking):
        hits = predict_fights(view.constants, fights_of([one.attacker for one in view.attacks], question.blocks)).hits
        already = sum(hits.get(attacker, 0) for attacker, named in question.named.items() if named == id)
    if already >= summoner.life:
        return _WASTED_HIT
    return prices.damage(view, summoner, already + question.amount) - prices.damage(view, summoner, already)
