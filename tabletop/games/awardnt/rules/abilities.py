"""Using an ability: a spell's (AW-9), an activated one (AW-10), or one that has triggered (AW-11)."""

from tabletop.engine.decision import ALWAYS_ASKED, ATTACKED, FOREGONE, Option, Refusal, Role
from tabletop.engine.effects.triggers import active_player_first
from tabletop.engine.events import Subject
from tabletop.engine.text import text
from tabletop.games.awardnt.cards.limits import FullGraveyard, Limit
from tabletop.games.awardnt.cards.triggers import Entering
from tabletop.games.awardnt.rules import costs, effects, targets, telling
from tabletop.games.awardnt.rules.figures import of_type
from tabletop.games.awardnt.rules.questions import PHRASES, Asker, Question, Source, naming
from tabletop.games.awardnt.rules.telling import Deed
from tabletop.games.awardnt.state import Match, Waiting
from tabletop.games.awardnt.terms import GRAVEYARDS, LANE_SUBJECTS


def cannot_use(state: Match, source: Source) -> Refusal | None:
    if (limit := source.ability.unless) is not None and _is_reached(state, source.seat, limit):
        return PHRASES.refusal("limited", "AW-3", card=source.card.name, limit=limit.text())
    for cost in source.ability.cost:
        if not costs.can_pay(state, source, cost):
            return PHRASES.refusal("cannot-pay", "AW-10", card=source.card.name, cost=cost.text())
    target = source.ability.target
    if target is not None and next(targets.legal_targets(state, source, target), None) is None:
        return PHRASES.refusal("no-target", "AW-9", card=source.card.name, target=target.noun)
    return None


def _is_reached(state: Match, seat: int, limit: Limit) -> bool:
    assert isinstance(limit, FullGraveyard)
    return len(of_type(state, state.players[seat].graveyard, limit.type)) >= limit.cards


async def declare(state: Match, source: Source, *, begun: bool, secret: bool = False) -> costs.Payment | None:
    """Choose the ability's target, and what is to pay its cost if it has one. Nothing is paid or shown yet."""
    asker = Asker(state, source.seat, source.card, begun=begun, secret=secret)
    if source.ability.target is not None:
        source.target = await targets.choose_target(state, source, source.ability.target, asker)
    return await costs.choose_payment(state, source, asker) if source.ability.cost else None


def aimed_at(state: Match, source: Source) -> tuple[Subject, ...]:
    """Where the ability's target lies, if it has one."""
    if not source.target:
        return ()
    spot = state.find(source.target[0])
    return (GRAVEYARDS[source.seat] if spot is None else LANE_SUBJECTS[spot],)


async def use(state: Match, source: Source, payment: costs.Payment | None) -> None:
    costs.pay(state, source, payment)
    await effects.resolve(state, source, source.ability.do)


def source_of(state: Match, waiting: Waiting) -> Source:
    """A card that is still in a lane acts from where it is now, and any other from where it was."""
    card, here = state.facts[waiting.face], state.find(waiting.card)
    spot = waiting.spot if here is None else here
    return Source(waiting.card, card, card.abilities[waiting.place], waiting.seat, spot, waiting.newcomer)


async def resolve_trigger(state: Match) -> None:
    """Resolve one waiting ability. It is skipped if it cannot be used (AW-9), and is optional if it has a cost."""
    waiting = await _next_waiting(state) if state.waiting[1:] else state.waiting[0]
    source, payment = source_of(state, waiting), None
    if (is_optional := bool(source.ability.cost)) or source.ability.target or source.ability.unless:
        if cannot_use(state, source) is not None or (is_optional and not await _agrees_to_pay(source)):
            state.waiting.remove(waiting)
            return
        payment = await declare(state, source, begun=is_optional)
    state.waiting.remove(waiting)
    _tell_of_trigger(state, source, waiting.face)
    await use(state, source, payment)


def _tell_of_trigger(state: Match, source: Source, face: str) -> None:
    """What a card does as it enters is a part of playing it (AW-9). Any other trigger is a play of its own."""
    told, on_entering = naming(source.card, "log.triggered", source.seat), isinstance(source.ability.when, Entering)
    cause = telling.cause(source.card, face, source.id, source.seat, Deed.PLAY if on_entering else Deed.TRIGGER)
    if on_entering:
        state.trace.cause = cause
        state.tell(told, *aimed_at(state, source))
    else:
        state.announce(cause, told, *aimed_at(state, source))


async def _agrees_to_pay(source: Source) -> bool:
    prompt = naming(source.card, "ask.optional")
    options = [PHRASES.button("pay"), PHRASES.button("decline", Role.PASS)]
    question = Question(source.seat, "optional", prompt, options, "AW-3", PHRASES.refusing_all("answer-first", "AW-3"))
    question.pacing, question.sources = ATTACKED, {"pay": source}
    return (await question).id == "pay"


async def _next_waiting(state: Match) -> Waiting:
    """The active player's abilities go first, in the order that each player likes. Of those alike, one is offered."""
    first = active_player_first(state.waiting, state.active)[0]
    distinct = {(it.face, it.place, it.spot, it.newcomer): it for it in state.waiting if it.seat == first.seat}
    if len(distinct) == 1:
        return first
    offered = {f"first:{waiting.face}.{number}": waiting for number, waiting in enumerate(distinct.values())}
    sources = {id: source_of(state, waiting) for id, waiting in offered.items()}
    options = [Option(id, naming(source.card, "do.first")) for id, source in sources.items()]
    prompt, objection = text("awardnt.ask.order"), PHRASES.refusing_all("answer-first", "AW-11")
    question = Question(first.seat, "order", prompt, options, "AW-11", objection, sources=sources)
    question.pacing = FOREGONE if all(source.ability.stands_alone for source in sources.values()) else ALWAYS_ASKED
    return offered[(await question).id]
