"""A player's action: playing a card, activating an ability or attacking (AW-7)."""

from functools import cache, partial

from tabletop.engine.decision import ALWAYS_ASKED, NEEDS_HAND, Option, Pacing, Refusal, Role
from tabletop.engine.events import Subject, Way
from tabletop.engine.text import Text, text
from tabletop.games.awardnt.cards.printed import Facts
from tabletop.games.awardnt.cards.triggers import YouCast
from tabletop.games.awardnt.rules import abilities, combat, costs, effects, lanes, questions, telling, triggers
from tabletop.games.awardnt.rules.questions import PHRASES, Question, Source, chosen_spot, naming
from tabletop.games.awardnt.rules.telling import Deed
from tabletop.games.awardnt.state import Match
from tabletop.games.awardnt.terms import GRAVEYARDS, HANDS, LANE_SUBJECTS, SIDES, lane_at, seat_at, spot_of

_END_TURN = PHRASES.button("end-turn", Role.PASS)
_NOTHING_TO_DO = Pacing(idle=True)


def _spell(state: Match, id: int, card: Facts) -> Source:
    return Source(id, card, card.spell_ability, state.active)


def _activated(state: Match, spot: int, place: int) -> Source:
    card = state.top(spot)
    return Source(state.piles[spot].cards[-1], card, card.abilities[place], state.active, spot)


def _cannot_play(state: Match, id: int, card: Facts) -> Refusal | None:
    return abilities.cannot_use(state, _spell(state, id, card)) if card.is_spell else None


def _objection(state: Match, subject: Subject) -> Refusal | None:
    if isinstance(subject, int):
        in_hand = subject in state.players[state.active].hand
        return _cannot_play(state, subject, state.card(subject)) if in_hand else PHRASES.refusal("not-in-hand", "AW-7")
    if (spot := spot_of(subject)) is None:
        return None
    if seat_at(spot) != state.active:
        return PHRASES.refusal("their-lane", "AW-18")
    if not state.piles[spot].cards:
        return PHRASES.refusal("empty-lane", "AW-18")
    if (refusal := combat.cannot_attack(state.top(spot), state.piles[spot], state.turn)) is not None:
        for place in state.top(spot).activated:
            if (other := abilities.cannot_use(state, _activated(state, spot, place))) is not None:
                return PHRASES.refusal("both", refusal.rule, first=refusal.reason, second=other.reason)
    return refusal


@cache
def _prompt(actions: int) -> Text:
    return text("awardnt.ask.action", n=actions)


def _action_question(state: Match) -> Question:
    seat, facts, cards = state.active, state.facts, state.cards
    hand, options, sources = state.players[seat].hand, [_END_TURN], {}
    for id in hand:
        if _cannot_play(state, id, card := facts[face := cards[id].face]) is None:
            options.append(questions.play_option(id, face, card))
    for spot in SIDES[seat]:
        if not (pile := state.piles[spot]).cards:
            continue
        if combat.cannot_attack(card := facts[cards[pile.cards[-1]].face], pile, state.turn) is None:
            options.append(questions.lane_option("attack", spot, card))
        for place in card.activated:
            if abilities.cannot_use(state, source := _activated(state, spot, place)) is None:
                options.append(option := Option(f"use:{lane_at(spot)}.{place}", naming(card, "do.use", spot=spot)))
                sources[option.id] = source
    question = Question(seat, "action", _prompt(state.actions), options, "AW-7", partial(_objection, state))
    question.pacing = NEEDS_HAND if hand else ALWAYS_ASKED if options[1:] else _NOTHING_TO_DO
    question.sources = sources
    return question


async def take_action(state: Match) -> None:
    chosen = await (question := _action_question(state))
    match chosen.verb:
        case "end-turn":
            state.actions = 0
        case "use":
            await _activate(state, question.sources[chosen.id])
        case "attack":
            _attack(state, chosen_spot(chosen))
        case "play":
            card = state.card(id := chosen.card)
            await (_play_spell if card.is_spell else _play_creature)(state, id, card)


def _spend_action(state: Match, announced: str | None = None) -> None:
    state.actions -= 1
    state.spent += 1
    state.announced = announced


def _attack(state: Match, spot: int) -> None:
    _spend_action(state)
    combat.declare_attack(state, spot)
    if not (state.waiting or combat.can_be_defended(state, spot)):
        combat.hit_library(state, spot)


async def _play_creature(state: Match, id: int, card: Facts) -> None:
    seat = state.active
    question = questions.lane_question(state, seat, naming(card, "ask.lane"), SIDES[seat], "AW-9")
    question.card, question.follows, question.secret = id, True, True
    spot = chosen_spot(await question)
    _spend_action(state, announced=(face := state.cards[id].face))
    id = state.lay_down(state.players[seat].hand, id)
    told = naming(card, "log.stacks" if state.piles[spot].cards else "log.plays", seat, spot)
    entering = telling.movement(Way.ENTERS, card, id, seat, HANDS[seat], None)
    state.announce(telling.cause(card, face, id, seat, Deed.PLAY), told, LANE_SUBJECTS[spot], changes=(entering,))
    lanes.enter(state, id, spot)
    lanes.check_toughness(state)


async def _play_spell(state: Match, id: int, card: Facts) -> None:
    seat, source = state.active, _spell(state, id, card)
    payment = await abilities.declare(state, source, begun=True, secret=True)
    _spend_action(state, announced=(face := state.cards[id].face))
    source.id = state.lay_down(state.players[seat].hand, id)
    state.casting.append(source.id)
    cause, told = telling.cause(card, face, source.id, seat, Deed.PLAY), naming(card, "log.casts", seat)
    cast = telling.movement(Way.MOVES, card, source.id, seat, HANDS[seat], GRAVEYARDS[seat])
    state.announce(cause, told, *abilities.aimed_at(state, source), changes=(cast,))
    triggers.trigger_at(state, YouCast, SIDES[seat])
    costs.pay(state, source, payment)
    lanes.check_toughness(state)
    await effects.resolve(state, source, source.ability.do)
    state.players[seat].graveyard += state.casting
    state.casting = []
    lanes.check_toughness(state)


async def _activate(state: Match, source: Source) -> None:
    payment = await abilities.declare(state, source, begun=True)
    _spend_action(state)
    cause = telling.cause(source.card, state.cards[source.id].face, source.id, source.seat, Deed.USE)
    state.announce(cause, naming(source.card, "log.uses", source.seat), *abilities.aimed_at(state, source))
    await abilities.use(state, source, payment)
