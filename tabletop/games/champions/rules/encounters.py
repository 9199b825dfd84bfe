"""Revealing encounter cards, and putting them into play (MC-22, MC-23, MC-40, MC-44)."""

from collections.abc import Callable

from tabletop.engine.text import player, text
from tabletop.games.champions.parts.events import GameEvent, Reveal
from tabletop.games.champions.parts.pieces import Piece, Played, Refill, stand_in
from tabletop.games.champions.printed import Keyword, Kind, Printed, Stat
from tabletop.games.champions.printed.packs import HEROES
from tabletop.games.champions.rules import causes, changes, damage, layer, piles, threat, timing, triggers
from tabletop.games.champions.rules.abilities import BEHAVIOURS
from tabletop.games.champions.rules.causes import Doing
from tabletop.games.champions.rules.figures import figure
from tabletop.games.champions.rules.grammar import Use
from tabletop.games.champions.rules.playing import unique_objection
from tabletop.games.champions.rules.questions import pause, pick
from tabletop.games.champions.state import Battle
from tabletop.games.champions.terms import ENCOUNTER_DECK, SHOWING, VILLAIN_PHASE, Does

_AIMED_AT_YOU = (Kind.TREACHERY, Kind.OBLIGATION, Kind.MINION)


async def reveal_top(state: Battle, seat: int, deck: str | None = None) -> bool:
    """Of the encounter deck, or of the deck that is named."""
    if state.players[seat].out or not (pile := state.decks[deck or state.active_deck]).cards:
        return False
    is_encounter_deck = pile.refill is Refill.AT_A_PRICE
    await reveal(state, piles.take_encounter(state, state.resolving, deck), seat, from_deck=is_encounter_deck)
    return True


async def reveal(state: Battle, id: int, seat: int, *, from_deck: bool = False) -> None:
    piles.move(state, id, state.resolving)
    printed = state.printed(id)
    with state.because(cause := causes.of_card(printed.key, id, None, Doing.REVEAL)):
        if printed.kind is Kind.OBLIGATION and printed.set in HEROES:
            owner = next((other for other in state.order() if state.identity(other).printed.set == printed.set), None)
            if owner is None:
                piles.remove_from_game(state, id)
                await reveal_top(state, seat)
                return
            seat = owner
        state.players[seat].revealed.append(Played(printed.key, state.stage in VILLAIN_PHASE, state.turn))
        line = text("champions.log.reveal", player=player(seat), card=printed.title)
        targets = [state.players[seat].identity] if printed.kind in _AIMED_AT_YOU else []
        going = (changes.going(state, id, SHOWING, ENCOUNTER_DECK),) if state.trace.is_heard else ()
        state.announce(cause, line, id, *targets, changes=going)
        card, alone = stand_in(id, printed.key, None), state.underway.alone
        state.underway.alone = seat if layer.has_keyword(state, card, Keyword.PERIL) else alone
        surges = await _resolve(state, Reveal(card, state.identity(seat), seat=seat, from_deck=from_deck))
        state.underway.alone = alone
        for _ in range(0 if state.players[seat].out else surges):
            state.tell(text("champions.log.surge", card=printed.title))
            await timing.open_window(state, triggers.SURGING, GameEvent(card, state.identity(seat), 0, seat))
            await reveal_top(state, seat)


async def _resolve(state: Battle, revealing: Reveal) -> int:
    """Returns how many times it surges."""
    card, seat, surges = revealing.target, revealing.seat, 0
    state.underway.showing = card.id
    await timing.open_window(state, triggers.REVEALING, revealing)
    if revealing.cancelled:  # Whatever cancelled it has discarded it.
        return 0
    if not revealing.text_cancelled:
        await timing.show_card(state, card.id, "MC-22")
    use = Use(state, card, card.face, seat, revealing)
    if _is_barred(use, card):
        piles.deal_encounter(state, seat)
    else:
        use.this = await enter(use, card.id, seat) or card
        for _ in range(0 if revealing.text_cancelled else _times_resolved(use)):
            surges += await _when_revealed(use, revealing)
    if card.kind is Kind.SIDE_SCHEME and state.has(use.this) and not use.this.threat:
        await threat.clear(state, [GameEvent(use.this, None, 0, seat)])
    # A hero's obligation counts as having been in play while it resolved.
    if card.id in state.resolving and not (card.kind is Kind.OBLIGATION and piles.collect_instead(state, card)):
        piles.discard(state, card.id)
    for piece in revealing.arrivals:
        await timing.answer_arrival(state, piece)
    await pause(state, "MC-22")
    return surges


def _times_resolved(use: Use) -> int:
    """What a hero's obligation asks is no When Revealed ability, so nothing repeats it."""
    return 1 if use.printed.set in HEROES else figure(use.state, use.you, Stat.WHEN_REVEALED)


async def _when_revealed(use: Use, revealing: Reveal) -> bool:
    """Incite and surge are When Revealed effects too (MC-23, MC-104). Returns whether it surges."""
    state = use.state
    await threat.place_threat(state, state.main_scheme(use.seat), use.printed.incite, use.seat)
    if (revealed := BEHAVIOURS[use.face].revealed) is not None:
        await revealed.resolve(use)
    surges, revealing.surges = revealing.surges, False
    return surges or layer.has_keyword(state, use.this, Keyword.SURGE)


def _is_barred(use: Use, card: Piece) -> bool:
    """A card that matches one in play is discarded with no effect (MC-128)."""
    if unique_objection(use.state, use.seat, card) is None:
        return False
    use.state.tell(text("champions.log.matches", card=card.name))
    return True


async def enter(use: Use, id: int, seat: int) -> Piece | None:
    """An encounter card enters play, if it is of a kind that does and has somewhere to go."""
    state, printed = use.state, use.state.printed(id)
    if printed.kind is Kind.MINION:
        if (ousts := BEHAVIOURS[printed.key].ousts) is not None:
            for other in ousts.find(use.as_seat(seat)):
                await damage.discard_from_play(state, other)
        piece = _engage(state, id, seat)
    elif printed.kind in (Kind.SIDE_SCHEME, Kind.ENVIRONMENT):
        piece = piles.enter_play(state, id, None)
        piece.area = None if printed.kind is Kind.ENVIRONMENT else state.players[seat].area
    elif printed.kind is Kind.OBLIGATION and printed.set not in HEROES:  # MC-132
        piece = piles.enter_play(state, id, seat)
    elif printed.kind is Kind.SUPPORT:  # MC-156
        piece = piles.enter_play(state, id, state.first)
        state.tell(text("champions.log.joins", card=piece.name, player=player(state.first)), id)
    elif (attached := await _attach(Use(state, state.card(id), printed.key, seat, use.event))) is None:
        return None
    else:
        piece = attached
    await arrive(use, piece)
    return piece


async def _attach(use: Use) -> Piece | None:
    state, behaviour, name = use.state, BEHAVIOURS[use.face], use.this.name
    if behaviour.host is None:
        return None
    if not (hosts := [host.id for host in behaviour.host.find(use)]):
        state.tell(text("champions.log.no-host", card=name))
        if behaviour.unattached is not None:
            await behaviour.unattached.resolve(use)
        return None
    prompt = text("champions.ask.host", card=name)
    host = await pick(state, state.first_near(use.seat), prompt, hosts, "MC-42", Does.SETBACK)
    return _put_on(state, use.this.id, host)


def _put_on(state: Battle, id: int, host: int) -> Piece:
    piece = piles.enter_play(state, id, None, host)
    state.tell(text("champions.log.attach", card=piece.name, host=state.name(host)), id, host)
    return piece


async def attach(use: Use, id: int, host: Piece) -> bool:
    """An attachment enters play on that card, whatever its own text would put it on."""
    if not use.state.has(host) or _is_barred(use, use.state.card(id)):
        return False
    await arrive(use, _put_on(use.state, id, host.id))
    return True


def _engage(state: Battle, id: int, seat: int, *, as_drone: bool = False) -> Piece:
    seat = (state.team(seat, seat) or state.order(seat))[0]
    piece = piles.enter_play(state, id, seat, as_drone=as_drone)
    state.tell(text(f"champions.log.{'drone' if as_drone else 'engages'}", card=piece.name, player=player(seat)), id)
    return piece


async def put_into_play(use: Use, id: int, seat: int) -> Piece | None:
    """It is not revealed (MC-40). A card that cannot enter play is discarded."""
    piece = None if _is_barred(use, use.state.card(id)) else await enter(use, id, seat)
    if piece is None:
        piles.discard(use.state, id)
    return piece


async def put_drone(use: Use, seat: int) -> bool:
    state = use.state
    if not (deck := state.players[seat].deck):
        return False
    drone = _engage(state, deck[-1], seat, as_drone=True)
    piles.reshuffle_if_empty(state, seat)
    await arrive(use, drone)
    return True


async def arrive(use: Use, piece: Piece) -> None:
    if isinstance(use.event, Reveal) and use.event.target.id == use.this.id:
        use.event.arrivals.append(piece)
    else:
        await timing.answer_arrival(use.state, piece)


async def move_minion(state: Battle, minion: Piece, seat: int) -> bool:
    """A minion cannot engage the player whom it is already engaged with (MC-140)."""
    if minion.seat == seat or state.players[seat].out:
        return False
    minion.seat = seat
    state.tell(text("champions.log.engages", card=minion.name, player=player(seat)), minion.id)
    await timing.answer_arrival(state, minion, triggers.MOVED)
    return True


async def search_encounters(
    state: Battle, seat: int, wanted: Callable[[Printed], bool], top: int = 0
) -> tuple[int, bool] | None:
    """Search the deck and the discards, or only its `top` cards.

    Returns the card, which is left resolving, and whether it was in the deck.
    """
    deck = state.encounter_deck
    found = piles.search(state, wanted, deck[-top:], () if top else state.encounter_discard)
    from_deck = [id for id in found if id in deck]
    for id in from_deck:
        piles.move(state, id, state.looking)
    chosen = await pick(state, seat, text("champions.ask.search"), found, "MC-43", Does.SETBACK) if found else None
    if chosen is not None:
        piles.move(state, chosen, state.resolving)
    deck += [piles.take_out(state, id) for id in from_deck if id != chosen]
    piles.shuffle(state, deck)
    piles.refill(state, state.active_deck)
    return None if chosen is None else (chosen, chosen in from_deck)
