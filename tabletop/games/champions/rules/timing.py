"""The abilities that answer a happening: the forced ones, then the optional ones until all pass (MC-29)."""

from typing import Any, TypeVar

from tabletop.engine.decision import Decision, Habit, Pacing, Role, about_cards
from tabletop.engine.text import text
from tabletop.games.champions.printed import Kind, full_name
from tabletop.games.champions.rules.abilities import BEHAVIOURS, ENTERED, Ability, AnyUse, Use, When
from tabletop.games.champions.rules.events import Deed, Placing, Reveal
from tabletop.games.champions.rules.questions import beat, no, passing, pick
from tabletop.games.champions.rules.using import ability_move, objection, use_ability
from tabletop.games.champions.state import Activation, Battle, Happening, Piece
from tabletop.games.champions.terms import SETTING_UP, Stage

H = TypeVar("H", bound=Happening)
Answer = tuple[AnyUse, Ability[Any]]


async def window(state: Battle, when: When[H], event: H) -> None:
    if event.over or not _is_heard(state, when):
        return
    used: set[tuple[int, Ability[Any]]] = set()
    declined: set[tuple[int, Ability[Any]]] = set()
    while not event.over and (answers := _answers(state, when, event, used)):
        if forced := [answer for answer in answers if answer[1].forced]:
            use, ability = await _first_of(state, forced)
        else:
            offers = (answer for seat in state.order() for answer in answers if answer[0].seat == seat)
            offer = next((answer for answer in offers if (answer[0].seat, answer[1]) not in declined), None)
            if offer is None:
                return
            use, ability = offer
            if not await _accepts(use, ability, when.rule):
                declined.add((use.seat, ability))
                continue
            declined.clear()
        used.add((use.card, ability))
        await use_ability(use, ability)


def _is_heard(state: Battle, when: When[H]) -> bool:
    """Most happenings have nobody listening."""
    listeners, events = when.listeners, when.events
    if not listeners:
        return False
    for piece in state.pieces.values():
        if piece.face in listeners:
            return True
    if events:
        cards = state.cards
        for side in state.players:
            for id in side.hand:
                if cards[id].face in events:
                    return True
    return False


def _answers(state: Battle, when: When[H], event: H, used: set[tuple[int, Ability[Any]]]) -> list[Answer]:
    listeners, cards = when.listeners, state.cards
    uses: list[AnyUse] = [
        Use(state, piece.id, _you(state, piece, event), event, piece)
        for piece in state.pieces.values()
        if piece.face in listeners and state.has(piece)
    ]
    uses += [
        Use(state, id, seat, event)
        for seat, player in enumerate(state.players if when.events else ())
        for id in player.hand
        if cards[id].face in when.events
    ]
    return [
        (use, ability)
        for use in uses
        for ability in listeners[state.face(use.card)]
        if (use.card, ability) not in used
        and (ability.forced or state.stage not in SETTING_UP)  # MC-5
        and objection(use, ability) is None
    ]


def _you(state: Battle, piece: Piece, event: Happening) -> int:
    """MC-33."""
    if isinstance(event, Activation) and (piece.seat is None or piece.kind is Kind.MINION):
        return event.seat
    return state.first if piece.seat is None else piece.seat


async def _first_of(state: Battle, forced: list[Answer]) -> Answer:
    """The first player orders those that tie. Between copies of one card there is nothing to choose."""
    by_face = {state.face(answer[0].card): answer for answer in reversed(forced)}
    by_card = {answer[0].card: answer for answer in reversed(by_face.values())}
    return by_card[await pick(state, state.first, text("champions.ask.order"), list(by_card), "MC-29")]


async def _accepts(use: AnyUse, ability: Ability[Any], rule: str) -> bool:
    state, printed = use.state, use.printed
    name = printed.title if ability.name is None else text(f"champions.ability.{ability.name}")
    question = text(f"champions.ask.{'play' if use.piece is None else 'use'}", card=name)
    own_doing = state.stage is Stage.TURN and use.seat == state.active and not isinstance(use.event, Placing | Reveal)
    latest = None if own_doing else state.moment.latest
    decision = Decision(
        use.seat,
        "offer",
        question if latest is None else text("champions.join.space", first=latest, rest=question),
        [ability_move(use, ability), passing("decline")],
        rule,
        about_cards(lambda _: no("not-offered", "MC-29")),
        pacing=Pacing(attacked=bool(state.moment.activations), habit=Habit(printed.key, printed.title)),
    )
    return (await decision).role is not Role.PASS


async def show_card(state: Battle, id: int, rule: str) -> None:
    """Hold up a card that has just been turned, for a beat."""
    state.moment.showing = id
    await beat(state, rule)
    state.moment.showing = None


async def answer_arrivals(state: Battle, reveal: Reveal) -> None:
    for piece in reveal.arrivals:
        if state.has(piece):
            await window(state, ENTERED, Deed(piece))


async def reveal_stage(state: Battle, piece: Piece) -> None:
    """The face that the villain or the main scheme now shows. Nothing cancels it (MC-40)."""
    if (revealed := BEHAVIOURS[piece.face].revealed) is not None:
        state.tell(text("champions.log.stage", card=full_name(piece.printed)), piece.id)
        await show_card(state, piece.id, "MC-22")
        reveal = Reveal(piece.id, piece.printed, state.first)
        await revealed(Use(state, piece.id, state.first, reveal, piece))
        await answer_arrivals(state, reveal)
