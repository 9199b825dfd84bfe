"""Threat, on and off the schemes (MC-7, MC-27, MC-39)."""

from tabletop.engine.decision import Refusal
from tabletop.engine.text import text
from tabletop.games.champions.rules import changes, damage, piles, timing
from tabletop.games.champions.rules.abilities import BEHAVIOURS, WOULD_PLACE
from tabletop.games.champions.rules.events import ThreatPlacement
from tabletop.games.champions.rules.figures import threshold
from tabletop.games.champions.rules.questions import refuse
from tabletop.games.champions.state import Battle, Piece


async def place_threat(state: Battle, scheme: Piece, amount: int) -> int:
    """Returns how much was placed."""
    if not amount or not state.has(scheme):
        return 0
    state.underway.announcement = text("champions.log.would-place", n=amount, card=scheme.name)
    await timing.open_window(state, WOULD_PLACE, placing := ThreatPlacement(scheme, amount))
    if placing.cancelled:
        return 0
    scheme.threat += placing.amount
    limit = threshold(state, scheme)
    message = "champions.log.threat-main" if limit else "champions.log.threat"
    line = text(message, card=scheme.name, n=placing.amount, now=scheme.threat, limit=limit)
    state.tell(line, scheme.id, changes=(changes.threat(scheme, placing.amount),))
    if limit and scheme.threat >= limit:
        await advance_main_scheme(state)
    return placing.amount


async def advance_main_scheme(state: Battle) -> None:
    scheme = state.main_scheme
    if (after := scheme.printed.next_stage) is None:
        piles.end_game(state, text("champions.end.scheme", card=scheme.name), won=False)
    line, complete = (
        text("champions.log.advance", card=scheme.name, next=after.title),
        changes.condition("complete", scheme),
    )
    scheme.face, scheme.threat = after.key, 0
    state.tell(line, scheme.id, changes=(complete, changes.entering(scheme)))
    await reveal_main_scheme(state)


async def reveal_main_scheme(state: Battle) -> None:
    """Reveal its A side, and then its B side."""
    scheme = state.main_scheme
    await timing.reveal_stage(state, scheme)
    assert scheme.printed.back is not None
    scheme.face = scheme.printed.back
    await timing.reveal_stage(state, scheme)


def removal_objection(state: Battle, scheme: Piece) -> Refusal | None:
    if scheme.id == state.main_scheme_id:
        if BEHAVIOURS[scheme.face].threat_cannot_be_removed:
            return refuse("keeps-threat", "MC-30")
        if scheme.threat and state.all_with("crisis"):
            return refuse("crisis", "MC-27")
    return None if scheme.threat else refuse("no-threat", "MC-13")


async def remove_threat(state: Battle, schemes: list[Piece], amount: int) -> int:
    """The amount comes off each scheme at the same time. Returns how much came off."""
    schemes, removed = [scheme for scheme in schemes if removal_objection(state, scheme) is None], 0
    for scheme in schemes:
        removed += (off := min(amount, scheme.threat))
        scheme.threat -= off
        line = text("champions.log.thwart", card=scheme.name, n=off, now=scheme.threat)
        state.tell(line, scheme.id, changes=(changes.threat(scheme, -off),))
    for scheme in schemes:
        if not scheme.threat and scheme is not state.main_scheme:
            await damage.remove_defeated(state, scheme)
            await damage.enforce_limits(state)
    return removed
