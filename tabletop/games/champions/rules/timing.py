"""The abilities that answer an event: the forced ones, then the optional ones until all pass (MC-29)."""

from collections.abc import Hashable, Sequence
from typing import NamedTuple

from tabletop.engine.decision import Decision, Pacing, Role, about_cards
from tabletop.engine.text import text
from tabletop.games.champions.parts.events import Activation, GameEvent, Reveal
from tabletop.games.champions.parts.pieces import Piece
from tabletop.games.champions.printed import Kind, Stat
from tabletop.games.champions.rules import causes, layer
from tabletop.games.champions.rules.abilities import BEHAVIOURS, FREE, Ability, Prospect
from tabletop.games.champions.rules.causes import Doing
from tabletop.games.champions.rules.figures import figure, hit_points_left
from tabletop.games.champions.rules.grammar import Use
from tabletop.games.champions.rules.questions import DECLINE, PHRASES, pause, pick
from tabletop.games.champions.rules.triggers import ENTERED, REVEALING, WOULD_PLACE, Trigger
from tabletop.games.champions.state import Battle
from tabletop.games.champions.terms import SETTING_UP, Does, Stage, spaced

_NOT_OFFERED = about_cards(PHRASES.refusing_all("not-offered", "MC-29"))


class _Answer(NamedTuple):
    use: Use
    ability: Ability
    copy: Hashable
    """Each copy of an ability answers an event once."""


async def open_window(state: Battle, trigger: Trigger, event: GameEvent) -> None:
    if not (trigger.in_play or trigger.in_hand or trigger.keywords):
        return
    used: set[Hashable] = set()
    declined: set[tuple[int, Ability]] = set()  # By seat: a player who declines one copy declines them all.
    while not event.cancelled and (listening := _listening(state, trigger, event)):
        left = (one for one in listening if one.copy not in used and (one.use.seat, one.ability) not in declined)
        if not (answers := [one for one in left if _can_answer(one.use, one.ability)]):
            return
        use, ability, copy = await _next_answer(state, answers)
        if not ability.forced:
            if not await _accepts(use, ability, trigger):
                declined.add((use.seat, ability))
                continue
            declined.clear()
        used.add(copy)
        await ability.carry_out(use)


def _listening(state: Battle, trigger: Trigger, event: GameEvent) -> list[_Answer]:
    """The abilities for this trigger of the cards in play, and of the event cards in hand."""
    found = []
    for piece, lasting, abilities in layer.holders(state, trigger.in_play):
        for number, ability in enumerate(abilities if state.has(piece) else ()):
            # A villain is one enemy through all its stages and sides, so what takes an ability's place is that ability.
            copy = (piece.id, number if piece.kind is Kind.VILLAIN else ability) if lasting is None else id(lasting)
            found.append(_Answer(layer.use_of(state, piece, lasting, event), ability, copy))
    if trigger.keywords and (target := event.target) is not None and state.has(target):
        for ability in trigger.keywords:
            found.append(_Answer(layer.use_of(state, target, None, event), ability, (target.id, ability)))
    if in_hand := trigger.in_hand:
        cards = state.cards
        for seat, side in enumerate(state.players):
            for held in side.hand:
                for ability in in_hand.get(face := cards[held].face, ()):
                    found.append(_Answer(Use(state, state.card(held), face, seat, event), ability, (held, ability)))
    return found


def _can_answer(use: Use, ability: Ability) -> bool:
    """Only forced abilities work during set-up (MC-5), or for others while one player faces a peril (MC-109)."""
    state, target = use.state, use.event.target
    is_barred = state.stage in SETTING_UP or state.underway.alone not in (None, use.seat) or state.players[use.seat].out
    if is_barred and not ability.forced:
        return False
    is_near = target is None or (state.reaches(use.seat, target) and state.reaches(use.seat, use.this))
    return is_near and isinstance(ability.prospect(use), Prospect)


async def _next_answer(state: Battle, answers: list[_Answer]) -> _Answer:
    """The first player orders the forced ones, other than copies of one card. The optional ones go in player order."""
    if not answers[1:]:
        return answers[0]
    forced = {answer.use.face: answer for answer in reversed(answers) if answer.ability.forced}
    if not forced:
        return next(answer for seat in state.order() for answer in answers if answer.use.seat == seat)
    by_card = {answer.use.this.id: answer for answer in reversed(forced.values())}
    ids = [id for id in state.pieces if id in by_card]
    prompt, foregone = text("champions.ask.order"), _commute(list(by_card.values()))
    return by_card[await pick(state, state.first, prompt, ids, "MC-29", foregone=foregone)]


def _commute(answers: Sequence[_Answer]) -> bool:
    """A hero's retaliation and the attacker's own ability do, unless the first defeats it or the second shields it."""
    retaliation = next((answer.use for answer in answers if answer.ability.name == Stat.RETALIATE), None)
    if len(answers) != 2 or retaliation is None or not isinstance(attack := retaliation.event, Activation):
        return False
    state = retaliation.state
    survives = figure(state, retaliation.this, Stat.RETALIATE) < hit_points_left(state, attack.actor)
    return survives and all(answer.ability.effect.name != "toughen" for answer in answers)


async def _accepts(use: Use, ability: Ability, trigger: Trigger) -> bool:
    state, printed, prospect = use.state, use.printed, ability.prospect(use)
    assert isinstance(prospect, Prospect)
    name = printed.title if ability.name is None else text(f"champions.ability.{ability.name}")
    prompt = text(f"champions.ask.{'use' if use.this.id in state.pieces else 'play'}", card=name)
    if state.underway.announcement is not None and not _is_own_doing(use, trigger):
        prompt = spaced([state.underway.announcement, prompt])
    options = [ability.move(use, prospect), DECLINE]
    gift = "gift" if _only_helps(use, ability) else None
    pacing = Pacing(attacked=bool(state.underway.activations), habit=printed.key, always_unless=gift)
    decision = Decision(use.seat, "offer", prompt, options, trigger.rule, _NOT_OFFERED, pacing=pacing)
    return (await decision).role is not Role.PASS


def _only_helps(use: Use, ability: Ability) -> bool:
    """It is on a card in play and free, and it heals, gives a status, or draws with no deck about to run out."""
    if use.this.id not in use.state.pieces or ability.cost is not FREE or ability.effect.parts:
        return False
    if ability.effect.does is Does.DRAW:
        return all(side.out or side.deck[1:] for side in use.state.players)
    return ability.effect.does in (Does.HEAL, Does.GIVE_STATUS, Does.STORE)


def _is_own_doing(use: Use, trigger: Trigger) -> bool:
    """Whether the player caused the event, and so needs no telling what it was."""
    state = use.state
    own_turn = state.stage is Stage.TURN and use.seat == state.active and not state.underway.activations
    return own_turn and trigger is not WOULD_PLACE and trigger is not REVEALING


async def show_card(state: Battle, id: int, rule: str) -> None:
    """Hold up a card that has just been turned, for a timed pause."""
    state.underway.showing = id
    await pause(state, rule)
    state.underway.showing = None


async def answer_arrival(state: Battle, piece: Piece, trigger: Trigger = ENTERED) -> None:
    """A card has entered play without being played, or a minion has gone to another player."""
    if state.has(piece):
        actor = None if piece.seat is None else state.identity(piece.seat)
        await open_window(state, trigger, GameEvent(piece, actor, 0, piece.seat))


async def reveal_stage(state: Battle, piece: Piece) -> None:
    """Reveal the face that a villain or a main scheme now shows. Nothing cancels it (MC-40)."""
    if (revealed := BEHAVIOURS[piece.face].revealed) is not None:
        with state.because(cause := causes.of_card(piece.face, piece.id, None, Doing.REVEAL)):
            state.announce(cause, text("champions.log.stage", card=piece.printed.full_name), piece.id)
            await show_card(state, piece.id, "MC-22")
            seat = next((seat for seat in state.order() if state.reaches(seat, piece)), state.first)
            await revealed.resolve(Use(state, piece, piece.face, seat, reveal := Reveal(target=piece, seat=seat)))
            for arrival in reveal.arrivals:
                await answer_arrival(state, arrival)
