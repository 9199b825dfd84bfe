"""For each card, the whole of its sensible move in one command: how it is used, at what, and what pays for it."""

from collections.abc import Sequence

from tabletop.engine.decision import Decision, Option, Shorthand
from tabletop.engine.text import Text, player, text
from tabletop.games.champions.bot.heuristics import REFILLS, least_missed, worth_swapping
from tabletop.games.champions.bot.rating import Rater
from tabletop.games.champions.bot.sight import ViewSight
from tabletop.games.champions.bot.turns import best_use, size_up
from tabletop.games.champions.bot.values import VALUES
from tabletop.games.champions.printed import IDENTITIES, Kind
from tabletop.games.champions.rules.prices import PricedMove
from tabletop.games.champions.terms import Does, Move, Status, WholeMove
from tabletop.games.champions.view.views import ChampionsView

_BEGIN_A_MOVE = ("turn", "asked", "volunteer", "offer")
_POOR = 0.5
"""A discard is suggested of the cards that are not worth this much more than they cost."""


def shorthands(view: ChampionsView, decision: Decision, options: Sequence[Option]) -> list[Shorthand]:
    rater = Rater(ViewSight(view, decision.seat), VALUES)
    if decision.kind in REFILLS and decision.passing is not None:
        return _suggested_discard(view, rater, decision)
    if decision.kind not in _BEGIN_A_MOVE:
        return []
    size_up(rater)
    moves = (option for option in options if isinstance(option, Move) and option.about is not None)
    return [shorthand for move in moves if (shorthand := _whole_move(view, rater, move)) is not None]


def _suggested_discard(view: ChampionsView, rater: Rater, decision: Decision) -> list[Shorthand]:
    if not (picks := worth_swapping(rater, decision, _POOR)):
        return []
    ids, steps = [pick.card for pick in picks], [*(pick.id for pick in picks), "done"]
    label = text(f"champions.at-once.{decision.kind}", cards=_names(view, ids))
    brief = text("champions.at-once.marked", move=text(f"champions.done.{decision.kind}", n=len(picks)))
    return [WholeMove("at-once:discard", label, steps=steps, spends=ids, brief=brief)]


def _whole_move(view: ChampionsView, rater: Rater, first: Move) -> Shorthand | None:
    """None if there is no more to it than choosing the card, or the rest is for the player to judge."""
    best = best_use(rater, view.pieces[first.card], first.uses) if first.uses else None
    move = first if best is None else best.move
    if (best is not None and best.gain <= 0) or (isinstance(move, PricedMove) and not move.is_plain):
        return None
    steps = [first.id] if move is first else [first.id, move.id]
    label = text(f"champions.at-once.{first.verb}") if move is first else _use_words(view, first, move)
    if isinstance(move, PricedMove):
        if move.targets:
            if (target := view.pieces.get(rater.best_target(first.card, move))) is None:
                return None  # It is a card of the hand or the discards.
            steps += [f"pick:{target.face}.{target.id}"] if move.targets[1:] else []
            label = _aimed(view, label, move, target.id)
        if move.discards_one:
            worst = least_missed(rater, [id for id in rater.sight.hand if id != first.card])
            return _spending(view, first, label, [*steps, f"pick:{rater.sight.hand[worst]}.{worst}"], [worst])
        if (bill := move.bill) is not None:
            return _spending(view, first, label, [*steps, bill.suggested_id], [fund.id for fund in bill.suggested])
    return Shorthand(f"at-once:{first.id}", label, first.about, steps=steps) if steps[1:] else None


def _spending(view: ChampionsView, first: Move, move: Text, steps: Sequence[str], ids: Sequence[int]) -> WholeMove:
    label = text("champions.at-once.spending", move=move, cards=_names(view, ids))
    brief = text("champions.at-once.marked", move=move)
    return WholeMove(f"at-once:{first.id}", label, first.about, steps=steps, spends=ids, brief=brief)


def _names(view: ChampionsView, ids: Sequence[int]) -> list[Text]:
    return [card.name for id in ids if (card := view.card(id)) is not None]


def _use_words(view: ChampionsView, first: Move, use: Move) -> Text:
    """A basic attack or thwart, with its figure; or else an Action, by its name."""
    if use.about is None:
        return use.label
    status = Status.STUNNED if use.does is Does.DAMAGE else Status.CONFUSED
    if status in view.pieces[first.card].statuses:
        return text(f"champions.do.shed-{status}")
    return text(f"champions.at-once.{use.verb}", target=_name(view, use.card), n=use.amount)


def _aimed(view: ChampionsView, label: Text, move: Move, id: int) -> Text:
    piece = view.pieces[id]
    if piece.kind in IDENTITIES and piece.seat is not None and move.does is not Does.HEAL:
        return text("champions.at-once.for", move=label, player=player(piece.seat)) if move.targets[1:] else label
    return text("champions.at-once.on", move=label, target=_name(view, id))


def _name(view: ChampionsView, id: int) -> Text:
    """A minion with a namesake elsewhere is told by its player."""
    piece = view.pieces[id]
    namesakes = (other for other in view.all((Kind.MINION,)) if other.face == piece.face)
    if piece.seat is not None and any(other.seat != piece.seat for other in namesakes):
        return text("champions.card.facing", card=piece.name, player=player(piece.seat))
    return piece.name
