"""Revealing encounter cards, and putting minions into play (MC-22, MC-23, MC-40, MC-44)."""

from collections.abc import Callable

from tabletop.engine.text import player, text
from tabletop.games.champions.printed import Kind, Printed
from tabletop.games.champions.rules import causes, changes, piles, timing
from tabletop.games.champions.rules.abilities import BEHAVIOURS, ENTERED, REVEALING, AnyUse, Use
from tabletop.games.champions.rules.causes import Doing
from tabletop.games.champions.rules.events import PieceEvent, Reveal
from tabletop.games.champions.rules.questions import pause, pick
from tabletop.games.champions.state import Battle, Piece
from tabletop.games.champions.terms import ENCOUNTER_DECK, SHOWING, Does

_AIMED_AT_YOU = (Kind.TREACHERY, Kind.OBLIGATION, Kind.MINION)


async def reveal_top(state: Battle, seat: int) -> None:
    if not state.players[seat].out:
        await reveal(state, piles.take_encounter(state, state.resolving), seat, from_deck=True)


async def reveal(state: Battle, id: int, seat: int, *, from_deck: bool = False) -> None:
    piles.move(state, id, state.resolving)
    printed = state.printed(id)
    with state.because(cause := causes.of_card(printed.key, id, None, Doing.REVEAL)):
        if printed.kind is Kind.OBLIGATION:
            owner = next((other for other in state.order() if state.identity(other).printed.set == printed.set), None)
            if owner is None:
                state.tell(text("champions.log.removed", card=printed.title))
                piles.move(state, id, state.removed)
                await reveal_top(state, seat)
                return
            seat = owner
        line, turning = (
            text("champions.log.reveal", player=player(seat), card=printed.title),
            changes.going(state, id, SHOWING, ENCOUNTER_DECK),
        )
        targets = [state.players[seat].identity] if printed.kind in _AIMED_AT_YOU else []
        state.announce(cause, line, id, *targets, changes=(turning,))
        await _resolve(state, Reveal(id, printed, seat, from_deck, surge="surge" in printed.keywords))


async def _resolve(state: Battle, revealing: Reveal) -> None:
    id, printed, seat = revealing.card, revealing.printed, revealing.seat
    state.underway.showing = id
    await timing.open_window(state, REVEALING, revealing)
    if revealing.cancelled:  # Whatever cancelled it has discarded it.
        return
    if not revealing.text_cancelled:
        await timing.show_card(state, id, "MC-22")
        piece = await _enter(state, revealing)
        if (revealed := BEHAVIOURS[printed.key].revealed) is not None:
            await revealed(Use(state, id, seat, revealing, piece))
    if id in state.resolving:
        piles.discard(state, id)
    await timing.answer_arrivals(state, revealing)
    await pause(state, "MC-22")
    if revealing.surge and not revealing.text_cancelled and not state.players[seat].out:
        state.tell(text("champions.log.surge", card=printed.title))
        await reveal_top(state, seat)


async def _enter(state: Battle, revealing: Reveal) -> Piece | None:
    id, printed, behaviour = revealing.card, revealing.printed, BEHAVIOURS[revealing.printed.key]
    if printed.kind is Kind.MINION:
        piece = _engage(state, id, revealing.seat)
    elif printed.kind in (Kind.SIDE_SCHEME, Kind.ENVIRONMENT):
        piece = piles.enter_play(state, id, None)
    elif behaviour.host is None:
        return None
    elif hosts := behaviour.host.legal(Use(state, id, revealing.seat, revealing)):
        prompt = text("champions.ask.host", card=printed.title)
        host = await pick(state, state.first, prompt, hosts, "MC-42", Does.SETBACK)
        piece = piles.enter_play(state, id, None, host)
        state.tell(text("champions.log.attach", card=printed.title, host=state.name(host)), id, host)
    else:
        state.tell(text("champions.log.no-host", card=printed.title))
        revealing.surge |= behaviour.surges_unattached
        return None
    revealing.arrivals.append(piece)
    return piece


def _engage(state: Battle, id: int, seat: int, *, as_drone: bool = False) -> Piece:
    seat = state.order(seat)[0]
    piece = piles.enter_play(state, id, seat, as_drone=as_drone)
    state.tell(text(f"champions.log.{'drone' if as_drone else 'engages'}", card=piece.name, player=player(seat)), id)
    return piece


async def put_minion(use: AnyUse, id: int, seat: int) -> None:
    await _arrive(use, _engage(use.state, id, seat))


async def put_drone(use: AnyUse, seat: int) -> None:
    state = use.state
    if deck := state.players[seat].deck:
        drone = _engage(state, deck[-1], seat, as_drone=True)
        piles.reshuffle_if_empty(state, seat)
        await _arrive(use, drone)


async def _arrive(use: AnyUse, piece: Piece) -> None:
    if isinstance(use.event, Reveal):
        use.event.arrivals.append(piece)
    else:
        await timing.open_window(use.state, ENTERED, PieceEvent(piece))


async def search_encounters(state: Battle, seat: int, wanted: Callable[[Printed], bool]) -> tuple[int, bool] | None:
    """Search the deck and the discards. Returns the card, which is left resolving, and whether it was in the deck."""
    searched = (*state.encounter_deck, *state.encounter_discard)
    found = piles.one_of_each(state, (id for id in searched if wanted(state.printed(id))))
    from_deck = [id for id in found if id in state.encounter_deck]
    for id in from_deck:
        piles.move(state, id, state.looking)
    chosen = await pick(state, seat, text("champions.ask.search"), found, "MC-43", Does.SETBACK) if found else None
    if chosen is not None:
        piles.move(state, chosen, state.resolving)
    state.encounter_deck += [piles.take_out(state, id) for id in from_deck if id != chosen]
    piles.shuffle(state, state.encounter_deck)
    piles.reshuffle_encounters_if_empty(state)
    return None if chosen is None else (chosen, chosen in from_deck)
