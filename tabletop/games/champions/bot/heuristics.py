"""What the greedy bot does, and what a search expects of everyone: each kind of decision, by rule of thumb."""

from collections.abc import Sequence
from functools import partial

from tabletop.engine.decision import Decision, Option, Role
from tabletop.games.champions.bot import interlude
from tabletop.games.champions.bot.forms import defending
from tabletop.games.champions.bot.rating import NEVER, Rater, ability_of
from tabletop.games.champions.bot.sight import Sight, ViewSight
from tabletop.games.champions.bot.spending import funds_in_hand, losses, paying
from tabletop.games.champions.bot.turns import Turn, best_use, size_up, usage
from tabletop.games.champions.bot.values import VALUES, Values
from tabletop.games.champions.printed import FRIENDS, IDENTITIES, PRINTED, Kind, Stat
from tabletop.games.champions.rules.dividing import Share
from tabletop.games.champions.terms import Does, Move, Stage
from tabletop.games.champions.view.views import ChampionsView

REFILLS = ("mulligan", "refresh")
_SERIES = (*REFILLS, "discard", "recall", "take")
UNRATED = (*_SERIES, "pay", "volunteer")
"""Kinds of decision whose options are not rated one by one."""
_USUAL_FUNDS = 8
"""The most that a turn is likely to have to spend, with the cards that it plays."""
_WASTED_ICON = 11.0
"""To discard a double resource loses about as much as to discard a card that was to be played."""
_QUICKER = 0.001
"""Between equals, giving out all that is left at once is preferred."""


def advise(view: ChampionsView, decision: Decision) -> Option:
    if view.stage is Stage.INTERLUDE and view.campaign is not None:
        return interlude.choose(view.campaign, decision)
    return choose(ViewSight(view, decision.seat), decision)


def choose(sight: Sight, decision: Decision, values: Values = VALUES) -> Option:
    kind, rater = decision.kind, Rater(sight, values)
    if kind == "volunteer":
        return decision.passing or decision.options[0]
    if kind in ("turn", "asked"):
        return Turn(rater, decision).choice
    if kind == "pay":
        return paying(rater, decision)
    if kind in _SERIES:
        return _next_pick(rater, decision)
    size_up(rater)
    if kind == "power":
        uses = [option for option in decision.options if isinstance(option, Move)]
        return best_use(rater, sight.pieces[decision.draft[-1].card], uses).move
    return max(decision.options, key=lambda option: rate(rater, decision, option))


def rate(rater: Rater, decision: Decision, move: Option) -> float:
    """Above 0 if it is better than passing."""
    if not isinstance(move, Move):
        return 0.0
    if decision.kind == "power":
        return usage(rater, rater.sight.pieces[decision.draft[-1].card], move).net
    if decision.kind == "defend":
        return _defence(rater, move)
    if decision.kind in ("pick", "choose"):
        return _target(rater, decision, move)
    if isinstance(move, Share):
        return _share(rater, move)
    if decision.kind == "offer":
        return _answer(rater, move)
    return _branch(rater, move)


def _branch(rater: Rater, move: Move) -> float:
    """One of the things that a card lets its player choose between."""
    if move.does is Does.BUFF:
        power = 2 * move.amount  # With about as much of its own.
        return rater.basic_guess(0, power) if Stat.THWART in move.id else rater.basic_guess(power, 0)
    return rater.effect(move)


def _defence(rater: Rater, move: Move) -> float:
    sight, attack = rater.sight, rater.sight.attack
    if attack is None:
        return NEVER
    if move.does is Does.DEFEND:
        return defending(rater, attack, sight.pieces[move.card], move.amount)
    mate = int(move.id.partition(":")[2])
    ready = (one for one in (sight.identities[mate], *sight.all(Kind.ALLY, mate)) if not one.exhausted)
    helpers = (one for one in ready if one.kind is not Kind.ALTER_EGO)
    saved = (defending(rater, attack, one, sight.figure(one, Stat.DEFENSE)) for one in helpers)
    return max(saved, default=NEVER) - rater.values.asking


def _target(rater: Rater, decision: Decision, move: Move) -> float:
    sight = rater.sight
    if move.does is Does.TAKE_DAMAGE and move.card in sight.pieces:  # Damage that is shared out, a point at a time.
        piece, taken = sight.pieces[move.card], sum(other.about == move.card for other in decision.draft)
        if piece.kind in IDENTITIES:
            return rater.hurting(piece, taken) - rater.hurting(piece, taken + max(move.amount, 1))
    source = next((one.about for one in decision.draft if isinstance(one.about, int)), None)
    return rater.targeting(source, move, move.card)


def _share(rater: Rater, move: Share) -> float:
    """What each point gains, if that target is given as many as is best."""
    piece = rater.sight.pieces[move.targets[0] if move.about is None else move.card]
    worth = partial(rater.damaging if move.does is Does.DAMAGE else rater.thwarting, piece)
    points = [move.to_go] if move.about is None else range(1, move.to_go + 1)
    return max((worth(move.had + n) - worth(move.had)) / n for n in points) + _QUICKER * (move.about is None)


def _answer(rater: Rater, move: Move) -> float:
    """An interrupt or a response."""
    sight, values = rater.sight, rater.values
    holder, face = sight.pieces.get(move.card), sight.face(move.card)
    ability = None if face is None else ability_of(face, move, is_answer=True)
    gain = rater.gain(move, ability, holder)
    if holder is not None and holder.kind in FRIENDS and ability is not None and ability.cost.exhaust:
        gain -= rater.power_of(holder)
    price = values.resource * (values.own_turn if sight.stage is Stage.TURN else 1)
    return gain - price * (move.cost + (move.verb == "play"))


def worth_swapping(rater: Rater, decision: Decision, least: float) -> list[Option]:
    """The picks of the cards that are not worth `least` more than they cost, the worst first."""
    picks = (pick for pick in decision.options if pick.role is Role.PICK and _kept(rater, pick) < least)
    return sorted(picks, key=partial(_kept, rater))


def _worth_keeping(rater: Rater, decision: Decision) -> set[int]:
    """The best cards of the hand, as far as one turn could pay for them."""
    least = rater.values.least_dealt if decision.kind == "mulligan" else rater.values.least_kept
    hand, kept, funds = rater.sight.hand, set(), _USUAL_FUNDS
    for id in sorted(hand, key=lambda id: -rater.keeping(hand[id])):
        card = PRINTED[hand[id]]
        price = 0 if card.kind is Kind.RESOURCE else (card.cost or 0) + 1
        if rater.keeping(card.key) >= least and price <= funds:
            kept.add(id)
            funds -= price
    return kept


def _kept(rater: Rater, pick: Option) -> float:
    face = rater.sight.face(pick.card)
    return 0.0 if face is None else rater.keeping(face)


def least_missed(rater: Rater, cards: Sequence[int]) -> int:
    """Of those cards of the hand, the one to discard."""
    funds = {fund.id: fund for fund in funds_in_hand(rater.sight)}
    lost = losses(rater, list(funds.values()), 1, None)
    return min(cards, key=lambda id: lost[id] + _WASTED_ICON * (len(funds[id].icons) - 1))


def _buys_a_target(rater: Rater, decision: Decision) -> bool:
    """Whether one more card is worth discarding, for a blow that strikes an enemy for each."""
    move = next(iter(decision.draft), None)
    if not isinstance(move, Move) or move.does is not Does.DAMAGE_EACH:
        return False
    return any(gain > rater.values.card_drawn for gain in rater.blows(move.amount)[len(decision.picks) :])


def _next_pick(rater: Rater, decision: Decision) -> Option:
    """In picking several cards: the worst to discard, or the best to get back."""
    picks = [option for option in decision.options if option.role is Role.PICK]
    if not picks:
        return decision.options[0]
    if decision.kind in ("recall", "take"):
        return max(picks, key=lambda pick: _kept(rater, pick))
    must_pick = picks == decision.options
    if decision.kind == "discard":
        by_card = {pick.card: pick for pick in picks}
        goes_on = must_pick or _buys_a_target(rater, decision)
        return by_card[least_missed(rater, list(by_card))] if goes_on else decision.options[-1]
    if must_pick:
        return min(picks, key=lambda pick: _kept(rater, pick))
    kept = _worth_keeping(rater, decision)
    swapped = (pick for pick in picks if pick.card not in kept)
    return min(swapped, key=partial(_kept, rater), default=decision.options[-1])
