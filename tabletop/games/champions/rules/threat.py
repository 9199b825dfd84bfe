"""Threat, on and off the schemes (MC-7, MC-27, MC-39)."""

from collections.abc import Sequence

from tabletop.engine.decision import Refusal
from tabletop.engine.text import text
from tabletop.games.champions.parts.events import GameEvent
from tabletop.games.champions.parts.pieces import Piece
from tabletop.games.champions.printed import Keyword, Kind
from tabletop.games.champions.rules import changes, damage, layer, timing, triggers
from tabletop.games.champions.rules.figures import threshold
from tabletop.games.champions.rules.questions import refuse
from tabletop.games.champions.rules.scenario import SCENARIOS
from tabletop.games.champions.state import Battle
from tabletop.games.champions.terms import Ban


def takes_threat(scheme: Piece) -> bool:
    """A main scheme whose figures are dashes does not (MC-153)."""
    card = scheme.printed
    return bool(card.threshold or card.back) or card.kind is not Kind.MAIN_SCHEME


async def place_threat(state: Battle, scheme: Piece, amount: int, seat: int | None = None) -> int:
    """Returns how much was placed."""
    if not amount or not state.has(scheme) or not takes_threat(scheme):
        return 0
    state.underway.announcement = text("champions.log.would-place", n=amount, card=scheme.name)
    await timing.open_window(state, triggers.WOULD_PLACE, placing := GameEvent(scheme, None, amount, seat))
    if placing.cancelled or not state.has(scheme):
        return 0
    scheme.threat += placing.amount
    limit, face = threshold(state, scheme), scheme.face
    message = "champions.log.threat-main" if limit else "champions.log.threat"
    line = text(message, card=scheme.name, n=placing.amount, now=scheme.threat, limit=limit)
    state.tell(line, scheme.id, changes=(changes.threat(scheme, placing.amount),))
    if limit and scheme.threat >= limit:
        await complete(state, scheme)
    if scheme.face == face:
        await timing.open_window(state, triggers.PLACED, placing)
    return placing.amount


async def complete(state: Battle, scheme: Piece) -> None:
    """A stage is completed once, whatever its When Completed does (MC-125)."""
    if scheme not in state.underway.falling:
        state.underway.falling.append(scheme)
        await timing.open_window(state, triggers.COMPLETED, GameEvent(scheme))
        await SCENARIOS[state.scenario].scheme_completed(state, scheme)
        state.underway.falling = [other for other in state.underway.falling if other is not scheme]


async def settle(state: Battle) -> None:
    """Bring the table into line with its figures, after anything that may have lowered one."""
    await damage.enforce_limits(state)
    for area in state.areas:
        scheme = state.pieces[area.main_scheme]
        may_be_complete = scheme.threat >= state.limits.get(scheme.face, 1)  # No card lowers that.
        if may_be_complete and 0 < threshold(state, scheme) <= scheme.threat:
            await complete(state, scheme)


def removal_objection(state: Battle, removal: GameEvent, *, ignores_crisis: bool = False) -> Refusal | None:
    """Why no threat can come off the scheme that is its target."""
    scheme, seat = removal.target, state.active if removal.seat is None else removal.seat
    assert scheme is not None
    if layer.banned_by(state, scheme, Ban.LOSE_THREAT, removal) is not None:
        return refuse("keeps-threat", "MC-30")
    if not scheme.threat:
        return refuse("no-threat", "MC-13")
    in_crisis = scheme.kind is Kind.MAIN_SCHEME and not ignores_crisis and layer.all_with(state, seat, Keyword.CRISIS)
    return refuse("crisis", "MC-27") if in_crisis else None


async def remove_threat(state: Battle, removals: Sequence[GameEvent], *, ignores_crisis: bool = False) -> int:
    """Each has a scheme as its target, and they come off at the same time. Returns how much came off."""
    allowed = [one for one in removals if removal_objection(state, one, ignores_crisis=ignores_crisis) is None]
    for one in allowed:
        scheme = one.target
        assert scheme is not None
        one.amount = min(one.amount, scheme.threat)
        scheme.threat -= one.amount
        line = text("champions.log.thwart", card=scheme.name, n=one.amount, now=scheme.threat)
        state.tell(line, scheme.id, changes=(changes.threat(scheme, -one.amount),))
        if one.during is not None:
            one.during.amount += one.amount
            one.during.cleared |= bool(one.amount) and not scheme.threat
    cleared = [one for one in allowed if one.target and not one.target.threat and one.target.kind is Kind.SIDE_SCHEME]
    if cleared:
        await clear(state, cleared)
    for one in allowed:
        await timing.open_window(state, triggers.THREAT_REMOVED, one)
    return sum([one.amount for one in allowed])


async def clear(state: Battle, events: Sequence[GameEvent]) -> None:
    """Each has left a side scheme with no threat, which defeats it (MC-27)."""
    defeated = await damage.defeat(state, events)
    await damage.enforce_limits(state)
    for one in defeated:
        await timing.open_window(state, triggers.DEFEATED, one)
