"""Threat, on and off the schemes (MC-7, MC-27, MC-39)."""

from tabletop.engine.decision import Refusal
from tabletop.engine.text import text
from tabletop.games.champions.printed import following
from tabletop.games.champions.rules.abilities import BEHAVIOURS, WOULD_PLACE
from tabletop.games.champions.rules.damage import remove_defeated, settle
from tabletop.games.champions.rules.events import Placing
from tabletop.games.champions.rules.figures import icons, threshold
from tabletop.games.champions.rules.piles import end_game
from tabletop.games.champions.rules.questions import no
from tabletop.games.champions.rules.timing import reveal_stage, window
from tabletop.games.champions.state import Battle, Piece


async def place_threat(state: Battle, scheme: Piece, amount: int) -> int:
    """Returns how much was placed."""
    if not amount or not state.has(scheme):
        return 0
    state.moment.latest = text("champions.log.would-place", n=amount, card=scheme.name)
    await window(state, WOULD_PLACE, placing := Placing(scheme, amount))
    if placing.over:
        return 0
    scheme.threat += placing.amount
    limit = threshold(state, scheme)
    message = "champions.log.threat-main" if limit else "champions.log.threat"
    state.tell(text(message, card=scheme.name, n=placing.amount, now=scheme.threat, limit=limit), scheme.id)
    if limit and scheme.threat >= limit:
        await advance_main_scheme(state)
    return placing.amount


async def advance_main_scheme(state: Battle) -> None:
    scheme = state.main_scheme
    if (after := following(scheme.printed)) is None:
        end_game(state, text("champions.end.scheme", card=scheme.name), won=False)
    state.tell(text("champions.log.advance", card=scheme.name, next=after.title), scheme.id)
    scheme.face, scheme.threat = after.key, 0
    await reveal_main_scheme(state)


async def reveal_main_scheme(state: Battle) -> None:
    """Its A side, and then its B side."""
    scheme = state.main_scheme
    await reveal_stage(state, scheme)
    assert scheme.printed.back is not None
    scheme.face = scheme.printed.back
    await reveal_stage(state, scheme)


def removal_objection(state: Battle, scheme: Piece) -> Refusal | None:
    if scheme.id == state.main_scheme_id:
        if BEHAVIOURS[scheme.face].keeps_threat:
            return no("keeps-threat", "MC-30")
        if scheme.threat and icons(state, "crisis"):
            return no("crisis", "MC-27")
    return None if scheme.threat else no("no-threat", "MC-13")


async def remove_threat(state: Battle, schemes: list[Piece], amount: int) -> int:
    """From each at the same time. Returns how much came off."""
    schemes, removed = [scheme for scheme in schemes if removal_objection(state, scheme) is None], 0
    for scheme in schemes:
        removed += (off := min(amount, scheme.threat))
        scheme.threat -= off
        state.tell(text("champions.log.thwart", card=scheme.name, n=off, now=scheme.threat), scheme.id)
    for scheme in schemes:
        if not scheme.threat and scheme is not state.main_scheme:
            await remove_defeated(state, scheme)
            await settle(state)
    return removed
