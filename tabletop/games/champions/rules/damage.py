"""Damage and defeat, of a minion, an ally, the villain's stage or a player (MC-6, MC-8, MC-36 to MC-38)."""

from collections.abc import Iterable, Sequence

from tabletop.engine.text import player, text
from tabletop.games.champions.printed import CHARACTERS, IDENTITIES, Kind, Stat, following, full_name
from tabletop.games.champions.rules.abilities import (
    DAMAGED,
    DEFEATED,
    ENGAGED,
    FALLS,
    WOULD_BE_DEALT,
    WOULD_FALL,
    WOULD_TAKE,
)
from tabletop.games.champions.rules.events import Deed
from tabletop.games.champions.rules.figures import figure, hit_points_left, is_immune
from tabletop.games.champions.rules.piles import discard, end_game, lift
from tabletop.games.champions.rules.questions import pick
from tabletop.games.champions.rules.statuses import give, spend_status
from tabletop.games.champions.rules.timing import reveal_stage, window
from tabletop.games.champions.state import Battle, Damage, Piece, Source
from tabletop.games.champions.terms import Does, Status


async def deal_damage(
    state: Battle, amounts: Iterable[tuple[Piece, int]], source: Source, *, overkill: bool = False
) -> list[Damage]:
    """All at the same time. Returns what came of each amount, and then of any overkill."""
    hits = [Damage(piece, amount, source) for piece, amount in amounts]
    await _inflict(state, hits)
    spilled = [
        Damage(state.identity(seat) if hit.piece.kind is Kind.ALLY else state.villain, hit.excess, source)
        for hit in hits
        if overkill and hit.defeated and hit.excess and hit.piece.kind not in IDENTITIES
        if (seat := hit.piece.seat) is not None
    ]
    if spilled:
        state.tell(text("champions.log.overkill", n=spilled[0].amount, card=spilled[0].piece.name))
        await _inflict(state, spilled)
    for hit in hits + spilled:
        if hit.amount:
            await window(state, DAMAGED, hit)
        if hit.defeated:
            await window(state, DEFEATED, hit)
    return hits + spilled


async def _inflict(state: Battle, hits: Sequence[Damage]) -> None:
    for hit in hits:
        await _let_through(state, hit)
    taken = [hit for hit in hits if hit.amount and state.has(hit.piece)]
    for hit in taken:
        before = hit_points_left(state, hit.piece)
        hit.piece.damage += hit.amount
        hit.excess, left = max(hit.amount - before, 0), max(before - hit.amount, 0)
        state.tell(text("champions.log.damage", card=hit.piece.name, n=hit.amount, left=left), hit.piece.id)
    fallen = await _defeat(state, [hit.piece for hit in taken if not hit_points_left(state, hit.piece)])
    for hit in taken:
        hit.defeated = hit.piece.id in fallen


async def _let_through(state: Battle, hit: Damage) -> None:
    """Leaves in `hit.amount` what is to be taken (MC-37)."""
    piece = hit.piece
    hit.over = not hit.amount or not state.has(piece)
    if not hit.over and is_immune(state, piece, hit.source):
        state.tell(text("champions.log.immune", card=piece.name), piece.id)
        hit.over = True
    await window(state, WOULD_BE_DEALT, hit)
    if not hit.over:
        hit.dealt = hit.amount
        hit.over = spend_status(state, piece, Status.TOUGH)
    await window(state, WOULD_TAKE, hit)
    if hit.over:
        hit.amount = 0


async def _defeat(state: Battle, doomed: Sequence[Piece]) -> set[int]:
    """Returns those that did fall. Players go first, as winning and losing at once is a loss (MC-7)."""
    fallen = set()
    seats = [piece.seat for piece in doomed if piece.kind in IDENTITIES and piece.seat is not None]
    if seats:
        await _eliminate(state, seats)
        fallen = {state.players[seat].identity for seat in seats}
    for piece in doomed:
        if piece is not state.villain and state.has(piece):
            await window(state, WOULD_FALL, falling := Deed(piece))
            if not falling.over:
                fallen.add(piece.id)
                await remove_defeated(state, piece)
    if any(piece is state.villain for piece in doomed):
        fallen.add(state.villain_id)
        await _next_stage(state)
    return fallen


async def remove_defeated(state: Battle, piece: Piece) -> None:
    state.tell(text("champions.log.defeated", card=piece.name), piece.id)
    await window(state, FALLS, Deed(piece))
    if state.has(piece):
        discard(state, piece.id)


async def _next_stage(state: Battle) -> None:
    villain = state.villain
    after = following(villain.printed)
    if after is None or state.is_last_stage:
        end_game(state, text("champions.end.won", card=villain.name), won=True)
    beaten, villain.face, villain.damage = full_name(villain.printed), after.key, 0
    left = hit_points_left(state, villain)
    state.tell(text("champions.log.next-stage", beaten=beaten, card=full_name(after), n=left), villain.id)
    await reveal_villain(state)


async def reveal_villain(state: Battle) -> None:
    if "toughness" in state.villain.printed.keywords:
        give(state, state.villain, Status.TOUGH)
    await reveal_stage(state, state.villain)


async def _eliminate(state: Battle, seats: Sequence[int]) -> None:
    for seat in seats:
        state.players[seat].out = True
        state.tell(text("champions.log.eliminated", player=player(seat)), state.players[seat].identity)
    if not state.order():
        end_game(state, text("champions.end.eliminated"), won=False)
    state.first = state.order()[0]
    passed_on = []
    for seat in seats:
        side, heir = state.players[seat], state.order(seat)[0]
        for piece in [piece for piece in state.pieces.values() if piece.seat == seat and piece.id != side.identity]:
            if piece.kind is Kind.MINION:
                piece.seat = heir
                passed_on.append(piece)
                state.tell(text("champions.log.engages", card=piece.name, player=player(heir)), piece.id)
            elif piece.id in state.pieces:
                discard(state, piece.id)
        state.removed += [lift(state, id) for id in (*side.hand, *side.deck, *side.discard)]
        discard(state, *side.dealt)
    for piece in passed_on:
        await window(state, ENGAGED, Deed(piece))


async def discard_from_play(state: Battle, piece: Piece) -> None:
    if state.has(piece):
        state.tell(text("champions.log.leaves", card=piece.name), piece.id)
        discard(state, piece.id)
        await settle(state)


async def settle(state: Battle) -> None:
    """A card that has left play may have been holding up hit points (MC-38) or an ally limit (MC-14)."""
    await _defeat(state, [piece for piece in state.all(CHARACTERS) if not hit_points_left(state, piece)])
    for seat in state.order():
        await keep_ally_limit(state, seat)


async def keep_ally_limit(state: Battle, seat: int, newcomer: Piece | None = None) -> None:
    while len(allies := state.each(Kind.ALLY, seat)) > figure(state, state.identity(seat), Stat.ALLY_LIMIT):
        others = [ally.id for ally in allies if ally is not newcomer]
        id = await pick(state, seat, text("champions.ask.ally-limit"), others, "MC-14", Does.LOSE)
        state.tell(text("champions.log.leaves", card=state.name(id)), id)
        discard(state, id)
