"""The abilities that answer an event: the forced ones, then the optional ones until all pass (MC-29)."""

from collections.abc import Sequence
from typing import Any, NamedTuple, TypeVar

from tabletop.engine.decision import Decision, Pacing, Role, about_cards
from tabletop.engine.text import text
from tabletop.games.champions.printed import Kind, Stat
from tabletop.games.champions.rules import causes, using
from tabletop.games.champions.rules.abilities import BEHAVIOURS, ENTERED, FREE, Ability, AnyUse, Trigger, Use
from tabletop.games.champions.rules.causes import Doing
from tabletop.games.champions.rules.events import PieceEvent, Reveal, ThreatPlacement
from tabletop.games.champions.rules.figures import figure, hit_points_left
from tabletop.games.champions.rules.questions import DECLINE, PHRASES, pause, pick
from tabletop.games.champions.state import Activation, Battle, GameEvent, Piece
from tabletop.games.champions.terms import SETTING_UP, Does, Stage, spaced

_Event = TypeVar("_Event", bound=GameEvent)


class _Answer(NamedTuple):
    use: AnyUse
    ability: Ability[Any]


async def open_window(state: Battle, trigger: Trigger[_Event], event: _Event) -> None:
    used: set[tuple[int, Ability[Any]]] = set()  # By card: each copy of an ability answers once.
    declined: set[tuple[int, Ability[Any]]] = set()  # By seat: a player who declines one copy declines them all.
    while not event.cancelled and (listening := _listening(state, trigger, event)):
        answers = [
            _Answer(use, ability)
            for use in listening
            for ability in trigger.listeners(state.face(use.card))
            if (use.card, ability) not in used and (use.seat, ability) not in declined and _can_answer(use, ability)
        ]
        if not answers:
            return
        use, ability = await _next_answer(state, answers)
        if not ability.forced:
            if not await _accepts(use, ability, trigger.rule):
                declined.add((use.seat, ability))
                continue
            declined.clear()
        used.add((use.card, ability))
        await using.use_ability(use, ability)


def _listening(state: Battle, trigger: Trigger[_Event], event: _Event) -> list[AnyUse]:
    """The cards in play, and the event cards in hand, that have an ability for this trigger."""
    uses: list[AnyUse] = []
    for piece in state.pieces.values():
        if piece.face in trigger.in_play and state.has(piece):
            uses.append(Use(state, piece.id, _you(state, piece, event), event, piece))
    for seat, side in enumerate(state.players) if trigger.in_hand else ():
        uses += [Use(state, id, seat, event) for id in side.hand if state.cards[id].face in trigger.in_hand]
    return uses


def _can_answer(use: AnyUse, ability: Ability[Any]) -> bool:
    """Only forced abilities work during set-up (MC-5)."""
    return (ability.forced or use.state.stage not in SETTING_UP) and using.ability_objection(use, ability) is None


def _you(state: Battle, piece: Piece, event: GameEvent) -> int:
    """The player whom "you" means on that card (MC-33)."""
    if isinstance(event, Activation) and (piece.seat is None or piece.kind is Kind.MINION):
        return event.seat
    return state.first if piece.seat is None else piece.seat


async def _next_answer(state: Battle, answers: list[_Answer]) -> _Answer:
    """The first player orders the forced ones, other than copies of one card. The optional ones go in player order."""
    forced = {state.face(answer.use.card): answer for answer in reversed(answers) if answer.ability.forced}
    if not forced:
        return next(answer for seat in state.order() for answer in answers if answer.use.seat == seat)
    by_card: dict[int, _Answer] = {answer.use.card: answer for answer in reversed(forced.values())}
    prompt, foregone = text("champions.ask.order"), _commute(list(by_card.values()))
    return by_card[await pick(state, state.first, prompt, list(by_card), "MC-29", foregone=foregone)]


def _commute(answers: Sequence[_Answer]) -> bool:
    """A hero's retaliation and the attacker's own ability do, unless the first defeats it or the second shields it."""
    retaliation = next((use for use, ability in answers if ability.name == Stat.RETALIATE), None)
    if len(answers) != 2 or retaliation is None or not isinstance(attack := retaliation.event, Activation):
        return False
    state = retaliation.state
    survives = figure(state, retaliation.this, Stat.RETALIATE) < hit_points_left(state, attack.enemy)
    return survives and all(ability.effect.does is not Does.GIVE_STATUS for _, ability in answers)


async def _accepts(use: AnyUse, ability: Ability[Any], rule: str) -> bool:
    state, printed = use.state, use.printed
    name = printed.title if ability.name is None else text(f"champions.ability.{ability.name}")
    prompt = text(f"champions.ask.{'play' if use.piece is None else 'use'}", card=name)
    if state.underway.announcement is not None and not _is_own_doing(use):
        prompt = spaced([state.underway.announcement, prompt])
    options = [using.ability_move(use, ability), DECLINE]
    why_not = about_cards(PHRASES.refusing_all("not-offered", "MC-29"))
    gift = "gift" if _only_helps(use, ability) else None
    pacing = Pacing(attacked=bool(state.underway.activations), habit=printed.key, always_unless=gift)
    return (await Decision(use.seat, "offer", prompt, options, rule, why_not, pacing=pacing)).role is not Role.PASS


def _only_helps(use: AnyUse, ability: Ability[Any]) -> bool:
    """It is on a card in play and free, and it heals, gives a status, or draws with no deck about to run out."""
    if use.piece is None or ability.cost is not FREE:
        return False
    if ability.effect.does is Does.DRAW:
        return all(side.out or side.deck[1:] for side in use.state.players)
    return ability.effect.does in (Does.HEAL, Does.GIVE_STATUS)


def _is_own_doing(use: AnyUse) -> bool:
    """Whether the player caused the event, and so needs no telling what it was."""
    own_turn = use.state.stage is Stage.TURN and use.seat == use.state.active
    return own_turn and not isinstance(use.event, ThreatPlacement | Reveal)


async def show_card(state: Battle, id: int, rule: str) -> None:
    """Hold up a card that has just been turned, for a timed pause."""
    state.underway.showing = id
    await pause(state, rule)
    state.underway.showing = None


async def answer_arrivals(state: Battle, reveal: Reveal) -> None:
    for piece in reveal.arrivals:
        if state.has(piece):
            await open_window(state, ENTERED, PieceEvent(piece))


async def reveal_stage(state: Battle, piece: Piece) -> None:
    """Reveal the face that the villain or the main scheme now shows. Nothing cancels it (MC-40)."""
    if (revealed := BEHAVIOURS[piece.face].revealed) is not None:
        with state.because(cause := causes.of_card(piece.face, piece.id, None, Doing.REVEAL)):
            state.announce(cause, text("champions.log.stage", card=piece.printed.full_name), piece.id)
            await show_card(state, piece.id, "MC-22")
            reveal = Reveal(piece.id, piece.printed, state.first)
            await revealed(Use(state, piece.id, state.first, reveal, piece))
            await answer_arrivals(state, reveal)
