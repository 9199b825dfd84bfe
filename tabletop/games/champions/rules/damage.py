"""Damage and defeat, of a minion, an ally, the villain's stage or a player (MC-6, MC-8, MC-36 to MC-38)."""

from collections.abc import Iterable, Sequence

from tabletop.engine.text import player, text
from tabletop.games.champions.printed import CHARACTERS, DRONE, IDENTITIES, PRINTED, Kind, Stat
from tabletop.games.champions.rules import abilities, changes, piles, statuses, timing
from tabletop.games.champions.rules.events import PieceEvent
from tabletop.games.champions.rules.figures import figure, hit_points_left, is_immune
from tabletop.games.champions.rules.questions import pick
from tabletop.games.champions.state import Battle, Damage, Piece, Source
from tabletop.games.champions.terms import Does, Status


async def deal_damage(
    state: Battle, amounts: Iterable[tuple[Piece, int]], source: Source, *, overkill: bool = False
) -> list[Damage]:
    """The amounts are dealt at the same time. Returns what came of each amount, and then of any overkill."""
    hits = [Damage(piece, amount, source) for piece, amount in amounts]
    await _inflict(state, hits)
    spilled = [_overkill(state, hit) for hit in hits if overkill and _has_overkill(hit)]
    if spilled:
        state.tell(text("champions.log.overkill", n=spilled[0].amount, card=spilled[0].piece.name))
        await _inflict(state, spilled)
    for hit in hits + spilled:
        if hit.amount:
            await timing.open_window(state, abilities.DAMAGED, hit)
        if hit.defeated:
            await timing.open_window(state, abilities.DEFEATED, hit)
    return hits + spilled


def _has_overkill(hit: Damage) -> bool:
    return hit.defeated and hit.excess > 0 and hit.piece.kind in (Kind.ALLY, Kind.MINION)


def _overkill(state: Battle, hit: Damage) -> Damage:
    """The excess goes from an ally to its player's identity, and from a minion to the villain (MC-28)."""
    assert hit.piece.seat is not None
    behind = state.identity(hit.piece.seat) if hit.piece.kind is Kind.ALLY else state.villain
    return Damage(behind, hit.excess, hit.source)


async def _inflict(state: Battle, hits: Sequence[Damage]) -> None:
    for hit in hits:
        await _apply_prevention(state, hit)
    taken = [hit for hit in hits if hit.amount and state.has(hit.piece)]
    for hit in taken:
        before = hit_points_left(state, hit.piece)
        hit.piece.damage += hit.amount
        hit.excess, left = max(hit.amount - before, 0), max(before - hit.amount, 0)
        line = text("champions.log.takes", card=state.owned_name(hit.piece), n=hit.amount, left=left)
        state.tell(line, hit.piece.id, changes=(changes.hit_points(hit.piece, left - before),))
    defeated = await _defeat(state, [hit.piece for hit in taken if not hit_points_left(state, hit.piece)])
    for hit in taken:
        hit.defeated = hit.piece.id in defeated


async def _apply_prevention(state: Battle, hit: Damage) -> None:
    """Leaves in `hit.amount` what is to be taken (MC-37)."""
    piece = hit.piece
    hit.cancelled = not hit.amount or not state.has(piece)
    if not hit.cancelled and is_immune(state, piece, hit.source):
        state.tell(text("champions.log.immune", card=piece.name), piece.id)
        hit.cancelled = True
    await timing.open_window(state, abilities.WOULD_BE_DEALT, hit)
    if not hit.cancelled:
        hit.dealt = hit.amount
        hit.cancelled = statuses.spend_status(state, piece, Status.TOUGH)
    await timing.open_window(state, abilities.WOULD_TAKE, hit)
    if hit.cancelled:
        hit.amount = 0


async def _defeat(state: Battle, at_zero: Sequence[Piece]) -> set[int]:
    """Returns those that were defeated after all. Players go first, as winning and losing at once is a loss (MC-7)."""
    defeated = set()
    seats = [piece.seat for piece in at_zero if piece.kind in IDENTITIES and piece.seat is not None]
    if seats:
        await _eliminate(state, seats)
        defeated = {state.players[seat].identity for seat in seats}
    for piece in at_zero:
        if piece is not state.villain and state.has(piece):
            await timing.open_window(state, abilities.WOULD_BE_DEFEATED, defeat := PieceEvent(piece))
            if not defeat.cancelled:
                defeated.add(piece.id)
                await remove_defeated(state, piece)
    if any(piece is state.villain for piece in at_zero):
        defeated.add(state.villain_id)
        await _defeat_stage(state)
    return defeated


async def remove_defeated(state: Battle, piece: Piece) -> None:
    state.tell(text("champions.log.falls", card=state.owned_name(piece)), piece.id)
    await timing.open_window(state, abilities.WHEN_DEFEATED, PieceEvent(piece))
    if state.has(piece):
        if piece.face == DRONE:
            state.add_detail(text("champions.detail.drone-was", card=PRINTED[state.cards[piece.id].face].title))
        piles.discard(state, piece.id)


async def _defeat_stage(state: Battle) -> None:
    villain = state.villain
    after = villain.printed.next_stage
    if after is None or state.is_last_stage:
        piles.end_game(state, text("champions.end.won", card=villain.name), won=True)
    beaten, villain.face, villain.damage = villain.printed.full_name, after.key, 0
    line = text("champions.log.next-stage", beaten=beaten, card=after.full_name, n=hit_points_left(state, villain))
    state.tell(line, villain.id, changes=(changes.entering(villain),))
    await reveal_villain(state)


async def reveal_villain(state: Battle) -> None:
    if "toughness" in state.villain.printed.keywords:
        statuses.give_status(state, state.villain, Status.TOUGH)
    await timing.reveal_stage(state, state.villain)


async def _eliminate(state: Battle, seats: Sequence[int]) -> None:
    for seat in seats:
        state.players[seat].out = True
        out = changes.condition("out", state.identity(seat))
        state.tell(text("champions.log.eliminated", player=player(seat)), out.subject, changes=(out,))
    if not state.order():
        piles.end_game(state, text("champions.end.eliminated"), won=False)
    state.first = state.order()[0]
    passed_on = []
    for seat in seats:
        side, next_seat = state.players[seat], state.order(seat)[0]
        for piece in [piece for piece in state.pieces.values() if piece.seat == seat and piece.id != side.identity]:
            if piece.kind is Kind.MINION:
                piece.seat = next_seat
                passed_on.append(piece)
                state.tell(text("champions.log.engages", card=piece.name, player=player(next_seat)), piece.id)
            elif piece.id in state.pieces:
                piles.discard(state, piece.id)
        state.removed += [piles.take_out(state, id) for id in (*side.hand, *side.deck, *side.discard)]
        piles.discard(state, *side.dealt)
    for piece in passed_on:
        await timing.open_window(state, abilities.ENGAGED, PieceEvent(piece))


async def discard_from_play(state: Battle, piece: Piece) -> None:
    if state.has(piece):
        state.tell(text("champions.log.discarded", card=state.owned_name(piece)), piece.id)
        piles.discard(state, piece.id)
        await enforce_limits(state)


async def enforce_limits(state: Battle) -> None:
    """A card that has left play may have been holding up hit points (MC-38) or an ally limit (MC-14)."""
    await _defeat(state, [piece for piece in state.all(CHARACTERS) if not hit_points_left(state, piece)])
    for seat in state.order():
        await keep_ally_limit(state, seat)


async def keep_ally_limit(state: Battle, seat: int, newcomer: Piece | None = None) -> None:
    while len(allies := state.each(Kind.ALLY, seat)) > figure(state, state.identity(seat), Stat.ALLY_LIMIT):
        others = [ally.id for ally in allies if ally is not newcomer]
        id = await pick(state, seat, text("champions.ask.ally-limit"), others, "MC-14", Does.LOSE_CARD)
        state.tell(text("champions.log.discarded", card=state.owned_name(state.pieces[id])), id)
        piles.discard(state, id)
