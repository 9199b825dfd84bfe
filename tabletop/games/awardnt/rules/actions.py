"""A player's action (AW-7), and the abilities that it sets off (AW-11)."""

from functools import partial

from tabletop.engine.decision import ATTACKED, Option, Pacing, Refusal, Role
from tabletop.engine.events import Subject
from tabletop.engine.text import text
from tabletop.games.awardnt.cards import openings
from tabletop.games.awardnt.cards.printed import about
from tabletop.games.awardnt.rules import combat, lanes
from tabletop.games.awardnt.rules.declaring import can_use, cannot_use, declare, pay
from tabletop.games.awardnt.rules.library import lay_down
from tabletop.games.awardnt.rules.questions import (
    Question,
    Source,
    always,
    ask_lane,
    button,
    card_option,
    chosen_spot,
    refuse,
)
from tabletop.games.awardnt.rules.resolving import resolve
from tabletop.games.awardnt.rules.triggers import trigger_at
from tabletop.games.awardnt.state import Match, Waiting
from tabletop.games.awardnt.terms import (
    GRAVEYARDS,
    LANE_SUBJECTS,
    MOST_ACTIONS,
    SIDES,
    SPOT_OF,
    SPOTS,
    lane_at,
    seat_at,
    spot_of,
)

_END_TURN = button("end-turn", Role.PASS)
_PROMPTS = [text("awardnt.ask.action", n=left) for left in range(MOST_ACTIONS + 1)]
_WHERE: dict[int | None, list[str]] = {None: []} | {spot: [LANE_SUBJECTS[spot]] for spot in SPOTS}
_OPTIONAL = (button("pay"), button("decline", Role.PASS))


def _spell(state: Match, id: int) -> Source:
    card = state.facts[id]
    return Source(id, card, card.abilities[card.activated[0]], state.active)


def _activated(state: Match, spot: int) -> list[tuple[int, Source]]:
    id, card = state.piles[spot].cards[-1], state.top(spot)
    return [(place, Source(id, card, card.abilities[place], state.active, spot)) for place in card.activated]


def _cannot_play(state: Match, id: int) -> Refusal | None:
    return cannot_use(state, _spell(state, id)) if state.facts[id].is_spell else None


def _objection(state: Match, subject: Subject) -> Refusal | None:
    if isinstance(subject, int):
        in_hand = subject in state.players[state.active].hand
        return _cannot_play(state, subject) if in_hand else refuse("not-in-hand", "AW-7")
    if (spot := spot_of(subject)) is None:
        return None
    if seat_at(spot) != state.active:
        return refuse("their-lane", "AW-18")
    refusal = combat.cannot_attack(state, spot)
    for _, source in _activated(state, spot) if state.piles[spot].cards else ():
        if refusal is not None and (other := cannot_use(state, source)) is not None:
            return refuse("both", refusal.rule, first=refusal.reason, second=other.reason)
    return refusal


async def take_action(state: Match) -> bool:
    """False if the player ends the turn instead."""
    seat, facts, piles = state.active, state.facts, state.piles
    hand, options, usable = state.players[seat].hand, [_END_TURN], {}
    for id in hand:
        card = facts[id]
        if not card.has_conditions or can_use(state, _spell(state, id)):
            if id not in card.plays:
                card.plays[id] = card_option(state, "play", id, secret=True)
            options.append(card.plays[id])
    for spot in SIDES[seat]:
        if not (pile := piles[spot]).cards:
            continue
        card = facts[pile.cards[-1]]
        if combat.hindrance(card, pile, state.turn) is None:
            options.append(card.attacks[spot])
        if not card.activated:
            continue
        for place, source in _activated(state, spot):
            if can_use(state, source):
                label = about(card, "choice.use", None, spot)
                options.append(Option(f"use:{lane_at(spot)}.{place}", label))
                usable[options[-1].id] = source

    question = Question(seat, "action", _PROMPTS[state.actions], options, "AW-7", partial(_objection, state))
    question.pacing, question.sources = Pacing(needs_hand=bool(hand)), usable
    chosen = await question
    if chosen is _END_TURN:
        return False
    if (subject := chosen.about) is None:
        await _activate(state, usable[chosen.id])
    elif isinstance(subject, str):
        _spend_action(state)
        combat.declare(state, spot := SPOT_OF[subject])
        if not (state.waiting or combat.can_be_defended(state, spot)):
            combat.hit(state, spot)
    elif state.facts[subject].is_spell:
        await _cast(state, _spell(state, subject))
    else:
        await _summon(state, subject)
    return True


def _spend_action(state: Match, announced: str | None = None) -> None:
    state.actions -= 1
    state.spent += 1
    state.announced = announced


async def _summon(state: Match, id: int) -> None:
    seat, card = state.active, state.facts[id]
    question = ask_lane(state, seat, about(card, "ask.lane"), SIDES[seat], "AW-9")
    question.card, question.follows, question.secret = id, True, True
    spot = chosen_spot(await question)
    _spend_action(state, state.cards[id].face)
    state.tell(about(card, "log.stacks" if state.piles[spot].cards else "log.plays", seat, spot), LANE_SUBJECTS[spot])
    lanes.enter(state, lay_down(state, seat, id), spot)
    lanes.settle(state)


async def _cast(state: Match, source: Source) -> None:
    seat, payment = source.seat, await declare(state, source, begun=True, secret=True)
    _spend_action(state, state.cards[source.id].face)
    source.id = lay_down(state, seat, source.id)
    state.casting.append(source.id)
    state.tell(about(source.card, "log.casts", seat), GRAVEYARDS[seat])
    trigger_at(state, openings.YouCast, SIDES[seat])
    pay(state, source, payment)
    lanes.settle(state)
    await resolve(state, source)
    state.players[seat].graveyard += state.casting
    state.casting = []
    lanes.settle(state)


async def _activate(state: Match, source: Source) -> None:
    payment = await declare(state, source, begun=True)
    _spend_action(state)
    state.tell(about(source.card, "log.uses", source.seat), *_WHERE[source.spot])
    pay(state, source, payment)
    await resolve(state, source)


def triggered(state: Match, waiting: Waiting) -> Source:
    card, here = state.card(waiting.face).facts, state.find(waiting.card)
    spot = waiting.spot if here is None else here
    return Source(waiting.card, card, card.abilities[waiting.place], waiting.seat, spot, waiting.newcomer)


async def resolve_trigger(state: Match) -> None:
    waiting = await _next_waiting(state) if state.waiting[1:] else state.waiting[0]
    source, payment = triggered(state, waiting), None
    if (optional := bool(source.ability.cost)) or source.ability.target is not None:
        if not can_use(state, source) or (optional and not await _is_wanted(source)):  # AW-9
            state.waiting.remove(waiting)
            return
        payment = await declare(state, source, begun=optional)
    state.waiting.remove(waiting)
    state.tell(about(source.card, "log.triggers"), *_WHERE[source.spot])
    pay(state, source, payment)
    await resolve(state, source)


async def _is_wanted(source: Source) -> bool:
    prompt, why = about(source.card, "ask.optional"), always("answer-first", "AW-3")
    question = Question(
        source.seat, "optional", prompt, _OPTIONAL, "AW-3", why, pacing=ATTACKED, sources={"pay": source}
    )
    return await question is _OPTIONAL[0]


async def _next_waiting(state: Match) -> Waiting:
    """The active player's first, in the order that each player likes. Of abilities that are alike, one is offered."""
    own = [waiting for waiting in state.waiting if waiting.seat == state.active] or state.waiting
    distinct = {(waiting.face, waiting.place, waiting.spot, waiting.newcomer): waiting for waiting in own}
    if len(distinct) == 1:
        return own[0]
    offered = {f"first:{waiting.face}.{number}": waiting for number, waiting in enumerate(distinct.values())}
    sources = {id: triggered(state, waiting) for id, waiting in offered.items()}
    options = [Option(id, about(it.card, "choice.first")) for id, it in sources.items()]
    prompt, why = text("awardnt.ask.order"), always("answer-first", "AW-11")
    return offered[(await Question(own[0].seat, "order", prompt, options, "AW-11", why, sources=sources)).id]
