"""Revealing encounter cards, and putting minions into play (MC-22, MC-23, MC-40, MC-44)."""

from collections.abc import Callable

from tabletop.engine.text import player, text
from tabletop.games.champions.printed import Kind, Printed
from tabletop.games.champions.rules.abilities import BEHAVIOURS, ENTERED, REVEALING, AnyUse, Use
from tabletop.games.champions.rules.events import Deed, Reveal
from tabletop.games.champions.rules.piles import (
    discard,
    enter_play,
    lift,
    move,
    one_of_each,
    restock,
    restock_encounters,
    shuffle,
    take_encounter,
)
from tabletop.games.champions.rules.questions import beat, pick
from tabletop.games.champions.rules.timing import answer_arrivals, show_card, window
from tabletop.games.champions.state import Battle, Piece
from tabletop.games.champions.terms import Does


async def reveal_top(state: Battle, seat: int) -> None:
    if not state.players[seat].out:
        await reveal(state, take_encounter(state, state.resolving), seat, from_deck=True)


async def reveal(state: Battle, id: int, seat: int, *, from_deck: bool = False) -> Reveal:
    move(state, id, state.resolving)
    printed = state.printed(id)
    if printed.kind is Kind.OBLIGATION:
        owner = next((other for other in state.order() if state.identity(other).printed.set == printed.set), None)
        if owner is None:
            state.tell(text("champions.log.removed", card=printed.title))
            move(state, id, state.removed)
            await reveal_top(state, seat)
            return Reveal(id, printed, seat, over=True)
        seat = owner

    revealing = Reveal(id, printed, seat, from_deck, surge="surge" in printed.keywords)
    state.tell(text("champions.log.reveal", player=player(seat), card=printed.title), id)
    state.moment.showing = id
    await window(state, REVEALING, revealing)
    if revealing.over:  # Whatever cancelled it has discarded it.
        return revealing
    if not revealing.blank:
        await show_card(state, id, "MC-22")
        piece = await _enter(state, revealing)
        if (revealed := BEHAVIOURS[printed.key].revealed) is not None:
            await revealed(Use(state, id, seat, revealing, piece))
    if id in state.resolving:
        discard(state, id)
    await answer_arrivals(state, revealing)
    await beat(state, "MC-22")
    if revealing.surge and not revealing.blank and not state.players[seat].out:
        state.tell(text("champions.log.surge", card=printed.title))
        await reveal_top(state, seat)
    return revealing


async def _enter(state: Battle, revealing: Reveal) -> Piece | None:
    id, printed, behaviour = revealing.card, revealing.printed, BEHAVIOURS[revealing.printed.key]
    if printed.kind is Kind.MINION:
        piece = _engage(state, id, revealing.seat)
    elif printed.kind in (Kind.SIDE_SCHEME, Kind.ENVIRONMENT):
        piece = enter_play(state, id, None)
    elif behaviour.host is None:
        return None
    elif hosts := behaviour.host.legal(Use(state, id, revealing.seat, revealing)):
        prompt = text("champions.ask.host", card=printed.title)
        host = await pick(state, state.first, prompt, hosts, "MC-42", Does.SETBACK)
        piece = enter_play(state, id, None, host)
        state.tell(text("champions.log.attach", card=printed.title, host=state.name(host)), id, host)
    else:
        state.tell(text("champions.log.no-host", card=printed.title))
        revealing.surge |= behaviour.surges_unattached
        return None
    revealing.arrivals.append(piece)
    return piece


def _engage(state: Battle, id: int, seat: int, *, as_drone: bool = False) -> Piece:
    seat = state.order(seat)[0]
    piece = enter_play(state, id, seat, as_drone=as_drone)
    state.tell(text(f"champions.log.{'drone' if as_drone else 'engages'}", card=piece.name, player=player(seat)), id)
    return piece


async def put_minion(use: AnyUse, id: int, seat: int) -> None:
    await _arrive(use, _engage(use.state, id, seat))


async def put_drone(use: AnyUse, seat: int) -> None:
    state = use.state
    if deck := state.players[seat].deck:
        drone = _engage(state, deck[-1], seat, as_drone=True)
        restock(state, seat)
        await _arrive(use, drone)


async def _arrive(use: AnyUse, piece: Piece) -> None:
    if isinstance(use.event, Reveal):
        use.event.arrivals.append(piece)
    else:
        await window(use.state, ENTERED, Deed(piece))


async def search_encounters(state: Battle, seat: int, wanted: Callable[[Printed], bool]) -> tuple[int, bool] | None:
    """The deck and the discards. The card found is left resolving; with it comes whether it was in the deck."""
    piles = (*state.encounter_deck, *state.encounter_discard)
    found = one_of_each(state, (id for id in piles if wanted(state.printed(id))))
    from_deck = [id for id in found if id in state.encounter_deck]
    for id in from_deck:
        move(state, id, state.looking)
    chosen = await pick(state, seat, text("champions.ask.search"), found, "MC-43", Does.SETBACK) if found else None
    if chosen is not None:
        move(state, chosen, state.resolving)
    state.encounter_deck += [lift(state, id) for id in from_deck if id != chosen]
    shuffle(state, state.encounter_deck)
    restock_encounters(state)
    return None if chosen is None else (chosen, chosen in from_deck)
