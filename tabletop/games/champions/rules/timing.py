"""The abilities that answer an event: the forced ones, then the optional ones until all pass (MC-29)."""

from collections.abc import Awaitable, Hashable, Sequence
from dataclasses import dataclass, replace
from functools import cache

from tabletop.engine.asking import AT_ONCE
from tabletop.engine.decision import Decision, Pacing, Role, about_cards
from tabletop.engine.text import Text, text
from tabletop.games.champions.parts.events import Activation, Damage, GameEvent, Reveal
from tabletop.games.champions.parts.pieces import Piece
from tabletop.games.champions.printed import Kind, Stat
from tabletop.games.champions.rules import causes, layer
from tabletop.games.champions.rules.abilities import BEHAVIOURS, FREE, Ability, Prospect
from tabletop.games.champions.rules.causes import Doing
from tabletop.games.champions.rules.figures import figure, hit_points_left
from tabletop.games.champions.rules.grammar import Use
from tabletop.games.champions.rules.questions import DECLINE, PHRASES, pause, pick
from tabletop.games.champions.rules.triggers import (
    ATTACKING,
    COLLECTED,
    COUNTING,
    ENTERED,
    REVEALING,
    SCHEMING,
    SPENT,
    WOULD_COUNT,
    WOULD_PLACE,
    WOULD_READY,
    WOULD_TAKE,
    Trigger,
)
from tabletop.games.champions.state import Battle
from tabletop.games.champions.terms import SETTING_UP, Does, Stage, spaced

_NOT_OFFERED = about_cards(PHRASES.refusing_all("not-offered", "MC-29"))


_Listener = tuple[Use, Ability, Hashable]
"""An ability that may answer, and which copy of it that is."""


@dataclass(slots=True)
class _Answer:
    use: Use
    ability: Ability
    copy: Hashable
    """Each copy of an ability answers an event once."""
    prospect: Prospect


def open_window(state: Battle, trigger: Trigger, event: GameEvent) -> Awaitable[None]:
    may_be_heard = trigger.in_play in state.at_work or trigger.in_hand or trigger.keywords
    if may_be_heard and not event.cancelled and (listening := _listening(state, trigger, event)):
        return _answer(state, trigger, event, listening)
    return AT_ONCE


async def _answer(state: Battle, trigger: Trigger, event: GameEvent, listening: Sequence[_Listener]) -> None:
    used: set[Hashable] = set()
    declined: set[tuple[int, Ability]] = set()  # By seat: a player who declines one copy declines them all.
    while listening:
        answers = []
        for use, ability, copy in listening:
            if copy not in used and (use.seat, ability) not in declined:
                prospect = ability.prospect(use)
                if isinstance(prospect, Prospect) and _may_answer(use, ability):
                    answers.append(_Answer(use, ability, copy, prospect))
        if not answers:
            return
        answer = answers[0] if len(answers) == 1 else await _next_answer(state, answers)
        if answer.ability.forced or await _accepts(answer, trigger):
            if not answer.ability.forced:
                declined.clear()
            used.add(answer.copy)
            await answer.ability.carry_out(answer.use, answer.prospect)
        else:
            declined.add((answer.use.seat, answer.ability))
        listening = () if event.cancelled else _listening(state, trigger, event)


def _listening(state: Battle, trigger: Trigger, event: GameEvent) -> list[_Listener]:
    """The abilities for this trigger of the cards in play, and of the event cards in hand."""
    found: list[_Listener] = []
    for piece, lasting, abilities in layer.holders(state, trigger.in_play) if trigger.in_play in state.at_work else ():
        for number, ability in enumerate(abilities if state.has(piece) else ()):
            # A villain is one enemy through all its stages and sides, so what takes an ability's place is that ability.
            bearer = None if ability.one_copy else piece.id
            copy = (bearer, number if piece.kind is Kind.VILLAIN else ability) if lasting is None else id(lasting)
            use = layer.use_of(state, piece, lasting, event)
            found.append((use.as_seat(state.first) if ability.for_first_player else use, ability, copy))
    for table, ability in trigger.keywords:
        if table in state.at_work and (target := event.target) is not None and state.has(target):
            found.append((layer.use_of(state, target, None, event), ability, (target.id, ability)))
    if in_hand := trigger.in_hand:
        cards, faces = state.cards, in_hand.keys()
        for seat, side in enumerate(state.players):
            for held in side.hand:
                if (face := cards[held].face) in faces:
                    for ability in in_hand[face]:  # One that comes back to the hand is a new copy (MC-41).
                        found.append((Use(state, state.card(held), face, seat, event), ability, object()))
    return found


def _may_answer(use: Use, ability: Ability) -> bool:
    """Only forced abilities work during set-up (MC-5), or for others while one player faces a peril (MC-109).

    Nothing answers what happens in another area (MC-154).
    """
    state = use.state
    is_barred = state.stage in SETTING_UP or state.underway.alone not in (None, use.seat) or state.players[use.seat].out
    if is_barred and not ability.forced:
        return False
    if len(state.areas) == 1:
        return True
    concerned = (use.event.target, None if use.event.seat is None else state.identity(use.event.seat))
    return all(piece is None or state.reaches(use.seat, piece) for piece in concerned)


async def _next_answer(state: Battle, answers: list[_Answer]) -> _Answer:
    """The first player orders the forced ones, other than copies of one card. The optional ones go in player order."""
    forced = {answer.use.face: answer for answer in reversed(answers) if answer.ability.forced}
    if not forced:
        return next(answer for seat in state.order() for answer in answers if answer.use.seat == seat)
    by_card = {answer.use.this.id: answer for answer in reversed(forced.values())}
    ids = [id for id in state.pieces if id in by_card]
    prompt, foregone = text("champions.ask.order"), _commute(list(by_card.values()))
    return by_card[await pick(state, state.first_near(answers[0].use.seat), prompt, ids, "MC-29", foregone=foregone)]


def _commute(answers: Sequence[_Answer]) -> bool:
    """A hero's retaliation and the attacker's own ability do, unless the first defeats it or the second shields it."""
    if sum(not answer.ability.in_any_order for answer in answers) < 2:
        return True
    retaliation = next((answer.use for answer in answers if answer.ability.name == Stat.RETALIATE), None)
    if len(answers) != 2 or retaliation is None or not isinstance(attack := retaliation.event, Activation):
        return False
    state = retaliation.state
    survives = figure(state, retaliation.this, Stat.RETALIATE) < hit_points_left(state, attack.actor)
    return survives and all(answer.ability.effect.name != "toughen" for answer in answers)


async def _accepts(answer: _Answer, trigger: Trigger) -> bool:
    use, ability, prospect = answer.use, answer.ability, answer.prospect
    state, printed = use.state, use.printed
    name = printed.title if ability.name is None else text(f"champions.ability.{ability.name}")
    prompt = text(f"champions.ask.{'play' if use.this.kind is Kind.EVENT else 'use'}", card=name)
    if (occasion := _occasion(use, trigger)) is not None:
        prompt = spaced([occasion, prompt])
    options = [ability.move(use, prospect), DECLINE]
    gift = "gift" if _only_helps(use, ability, prospect) else None
    pacing = Pacing(attacked=bool(state.underway.activations), habit=printed.key, always_unless=gift)
    decision = Decision(use.seat, "offer", prompt, options, trigger.rule, _NOT_OFFERED, pacing=pacing)
    return (await decision).role is not Role.PASS


def _occasion(use: Use, trigger: Trigger) -> Text | None:
    """What an offer answers. That is the last line of the log, unless other things may have been told since."""
    state, event = use.state, use.event
    if isinstance(event, Activation) and trigger is ATTACKING:
        return text("champions.log.attacks", card=event.actor.name, target=event.target.name)
    if isinstance(event, Activation) and trigger is SCHEMING:
        return text("champions.log.plots", card=state.owned_name(event.actor))
    if isinstance(event, Damage) and trigger is WOULD_TAKE:
        attack = event.during  # The sum of an attack tells of the one hit on its target.
        if attack is None or attack.hits != [event] or attack.target is not event.target:
            return text("champions.log.would-take", card=event.target.name, n=event.amount)
    return None if _is_own_doing(use, trigger) else state.underway.announcement


def _only_helps(use: Use, ability: Ability, prospect: Prospect) -> bool:
    """It is free and uses up no card, and it heals, gives a status, or draws with no deck about to run out.

    One that readies or strengthens is as good now as later, so a limit on it is no cost.
    """
    if use.this.kind is Kind.EVENT or not ability.effect.is_one_step:
        return False
    if prospect.step.does in (Does.READY, Does.BUFF):
        return _is_free_but_for_a_limit(ability)
    if ability.cost is not FREE:
        return False
    if prospect.step.does is Does.DRAW:
        return all(side.out or side.deck[1:] for side in use.state.players)
    return prospect.step.does in (Does.HEAL, Does.GIVE_STATUS, Does.STORE, Does.EXCEED)


@cache
def _is_free_but_for_a_limit(ability: Ability) -> bool:
    return replace(ability.cost, limit=None, limit_name="") == FREE


def _is_own_doing(use: Use, trigger: Trigger) -> bool:
    """Whether the player caused the event, and so needs no telling what it was."""
    state = use.state
    own_turn = state.stage is Stage.TURN and use.seat == state.active and not state.underway.activations
    return own_turn and trigger not in (WOULD_PLACE, REVEALING, WOULD_COUNT, COUNTING)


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


async def answer_spending(state: Battle, card: Piece, seat: int) -> None:
    """A card that has been spent answers that itself, from out of play. It is held up while its player is asked."""
    for ability in SPENT.in_play[card.face]:
        use = Use(state, card, card.face, seat, GameEvent(card, state.identity(seat), 0, seat))
        if not (isinstance(prospect := ability.prospect(use), Prospect) and _may_answer(use, ability)):
            continue
        before, state.underway.showing = state.underway.showing, card.id
        is_accepted = await _accepts(_Answer(use, ability, ability, prospect), SPENT)
        state.underway.showing = before
        if is_accepted:
            await ability.carry_out(use, prospect)


async def answer_collecting(state: Battle) -> None:
    """Nothing interrupts a discard, so the cards that were collected instead are answered afterwards (MC-158)."""
    while collected := state.underway.collected:
        await open_window(state, COLLECTED, GameEvent(state.card(collected.pop(0))))


async def lets_ready(state: Battle, piece: Piece) -> bool:
    """False if something happens instead."""
    if WOULD_READY.in_play not in state.at_work:
        return True
    await open_window(state, WOULD_READY, readying := GameEvent(piece, None, 0, piece.seat))
    return not readying.cancelled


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
