"""The cards in the spotlight, the cautions, the seats' titles and the ending's figures."""

from collections import Counter
from collections.abc import Sequence

from tabletop.engine import tallies
from tabletop.engine.decision import STANDING_PASS, Decision, Option, Role
from tabletop.engine.events import Cause, Event, Figure, FigureChange
from tabletop.engine.rules import Sheet
from tabletop.engine.text import Text, player, text
from tabletop.games.champions.campaigns.progress import OUTCOME
from tabletop.games.champions.cards.wording import figure_words, rules_text
from tabletop.games.champions.printed import FRIENDS, FRONTS, IDENTITIES, KINDS, PRINTED, SCHEMES, Kind, Printed, Stat
from tabletop.games.champions.rules.causes import Doing
from tabletop.games.champions.terms import Move, Stage, Status, dotted, spaced
from tabletop.games.champions.view.inspector import signs
from tabletop.games.champions.view.views import ChampionsView, PieceView


def read_card(view: ChampionsView, cause: Cause) -> Sheet | None:
    """A boost card shows only its boost ability, and a revealed card all but that."""
    if (card := PRINTED.get(cause.face)) is None:
        return None
    words = list(rules_text(card.key))
    if card.star is not None:
        words = words[-1:] if cause.kind == Doing.BOOST else words[:-1]
    if cause.kind in (Doing.PLAY, Doing.REVEAL) or not words:
        words.insert(0, text("app.word.sentence", words=dotted([card.kind.text, *_figures_in_play(card)])))
    return Sheet(card.full_name, [spaced(words)], FRONTS.get(card.key, card.key))


def _figures_in_play(card: Printed) -> Sequence[Text]:
    if card.kind in (Kind.ALLY, Kind.MINION):
        return [signs(card, card.hit_points or 0, card.powers)]
    return figure_words(card.model_copy(update={"boost": 0})) if card.kind in (Kind.VILLAIN, *SCHEMES) else ()


def caution(view: ChampionsView, decision: Decision, option: Option) -> Text | None:
    """The standing pass, which a player may take for hurrying, always says what it would give up."""
    if option is not STANDING_PASS:
        return _unused_powers(view, decision) if decision.kind == "turn" and option.role is Role.PASS else None
    if view.stage is Stage.TURN and decision.seat == view.active:
        return _unused_powers(view, decision) or text("champions.caution.ends-turn")
    may_defend = any(not one.exhausted for one in view.all((Kind.HERO, Kind.ALLY), decision.seat))
    return text("champions.caution.undefended") if decision.pacing.attacked and may_defend else None


def _unused_powers(view: ChampionsView, decision: Decision) -> Text | None:
    """Everyone readies before the villain phase, so a power that is not used in the turn is simply lost (MC-16)."""
    ready = [one for one in view.all(FRIENDS, decision.seat) if not one.exhausted]
    if unused := [one.name for one in ready if one.kind is not Kind.ALTER_EGO and _is_worth_using(view, decision, one)]:
        return text("champions.caution.ready", cards=unused, n=len(unused))
    if (alter_ego := next((one for one in ready if one.kind is Kind.ALTER_EGO), None)) is None:
        return None
    if alter_ego.damage:
        return text("champions.caution.recovery", card=alter_ego.name)
    has_barely_begun = {"flip", "play"} <= {option.verb for option in decision.options}
    return text("champions.caution.unplayed") if has_barely_begun else None


def _is_worth_using(view: ChampionsView, decision: Decision, character: PieceView) -> bool:
    """Whether it has an attack or a thwart that would do something, and that it would survive."""
    after_attack, after_thwart = character.consequence(Stat.ATTACK), character.consequence(Stat.THWART)
    if decision.kind != "turn":  # In the middle of a move, its targets are not yet known.
        return min(after_attack, after_thwart) < character.left

    def is_worth_it(use: Move) -> bool:
        if use.verb not in (Stat.ATTACK, Stat.THWART) or use.about is None:
            return False
        target, attacks = view.pieces[use.card], use.verb == Stat.ATTACK
        retaliation = target.figures.get(Stat.RETALIATE, 0) if use.amount < target.left else 0
        harm = after_attack + retaliation if attacks else after_thwart
        return use.amount > 0 and (harm < character.left or Status.TOUGH in character.statuses)

    moves = (option for option in decision.options if isinstance(option, Move) and option.about == character.id)
    return any(is_worth_it(use) for move in moves for use in move.uses)


def seat_title(view: ChampionsView, seat: int) -> Text:
    identity = view.identity(seat).printed
    return (identity if identity.kind is Kind.HERO else identity.other_side).title


def _damage_to_enemies(cause: Cause, change: FigureChange) -> int:
    return tallies.damage(cause, change) if change.owner is None else 0


def _threat_removed(cause: Cause, change: FigureChange) -> int:
    return -change.by if change.figure is Figure.THREAT else 0


def _worth(cause: Cause, change: FigureChange) -> int:
    """What a card of a deck did. An identity is always there, so it is no rival."""
    return (
        0 if KINDS.get(cause.face) in IDENTITIES else _damage_to_enemies(cause, change) + _threat_removed(cause, change)
    )


def _damage_taken(events: Sequence[Event]) -> list[Text]:
    taken = Counter[int]()
    for change in (change for event in events for change in event.changes if isinstance(change, FigureChange)):
        if change.figure is Figure.LIFE and change.owner is not None and change.by < 0:
            taken[change.owner] -= change.by
    return tallies.listed(taken, sorted(taken))


def figures(view: ChampionsView, events: Sequence[Event]) -> list[Text]:
    totals = {
        "app.end.damage": tallies.by_seat(events, _damage_to_enemies),
        "champions.end.thwarted": tallies.by_seat(events, _threat_removed),
        "champions.end.taken": _damage_taken(events),
    }
    lines = [text(message, tally=tally) for message, tally in totals.items() if tally]
    if (best := tallies.best_card(events, _worth)) is not None:
        cause, total = best
        lines.append(text("champions.end.best-card", card=cause.name, player=player(cause.seat or 0), n=total))
    return [event.text for event in events if event.cause == OUTCOME] + lines
