"""Damage and defeat, of a minion, an ally, a villain or a player (MC-6, MC-8, MC-36 to MC-38)."""

from collections import Counter
from collections.abc import Sequence

from tabletop.engine.text import player, text
from tabletop.games.champions.parts.events import Act, Damage, GameEvent
from tabletop.games.champions.parts.pieces import Piece
from tabletop.games.champions.printed import CHARACTERS, DRONE, IDENTITIES, PRINTED, Keyword, Kind, Stat
from tabletop.games.champions.rules import changes, layer, piles, statuses, timing, triggers
from tabletop.games.champions.rules.abilities import BANS, BEHAVIOURS, FIGURES, KEYWORDS
from tabletop.games.champions.rules.figures import (
    ALLY_LIMIT,
    RESTRICTED_LIMIT,
    act_has,
    after_armor,
    figure,
    hit_points_left,
)
from tabletop.games.champions.rules.grammar import Use
from tabletop.games.champions.rules.questions import pick
from tabletop.games.champions.rules.scenario import SCENARIOS
from tabletop.games.champions.state import Battle
from tabletop.games.champions.terms import Ban, Does, Status

_RESTRICTED, _STALWART = KEYWORDS[Keyword.RESTRICTED], KEYWORDS[Keyword.STALWART]
_ARMOR, _DAMAGE_CAP = FIGURES[Stat.ARMOR], FIGURES[Stat.DAMAGE_CAP]
_ALLY, _UNDEFEATABLE = Kind.ALLY, BANS[Ban.BE_DEFEATED]


def is_immune(state: Battle, hit: Damage) -> bool:
    return layer.banned_by(state, hit.target, Ban.TAKE_DAMAGE, hit) is not None


async def deal_damage(state: Battle, hits: Sequence[Damage]) -> int:
    """They are dealt at the same time. Returns how much was taken, not counting overkill."""
    for hit in hits:
        if hit.during is not None:
            hit.during.hits.append(hit)
    await _inflict(state, hits)
    spilled = [spill for hit in hits if hit.defeated and hit.excess and (spill := _overkill(state, hit))]
    if spilled:
        state.tell(text("champions.log.overkill", n=spilled[0].amount, card=spilled[0].target.name))
        await _inflict(state, spilled)
    for hit in hits:  # What overkill passes on is a part of these.
        if hit.during is not None:
            hit.during.amount += hit.dealt
    for hit in (*hits, *spilled):
        if hit.dealt and triggers.DAMAGE_DEALT.in_play in state.at_work:
            dealing = GameEvent(hit.target, hit.actor, hit.dealt, hit.seat, hit.during)
            await timing.open_window(state, triggers.DAMAGE_DEALT, dealing)
        if hit.amount:
            await timing.open_window(state, triggers.DAMAGED, hit)
        if hit.defeated:
            await timing.open_window(state, triggers.DEFEATED, hit)
    return sum([hit.amount for hit in hits])


def _overkill(state: Battle, hit: Damage) -> Damage | None:
    """The excess goes from an ally to its player's identity, and from a minion to the villain (MC-28)."""
    attack, seat = hit.during, hit.target.seat
    if attack is None or seat is None or not act_has(state, attack, Keyword.OVERKILL):
        return None
    if (behind := {Kind.ALLY: state.identity(seat), Kind.MINION: state.villain(seat)}.get(hit.target.kind)) is None:
        return None
    spill = Damage(target=behind, actor=hit.actor, amount=hit.excess, seat=hit.seat, during=attack, card=hit.card)
    attack.hits.append(spill)
    return spill


async def share_damage(use: Use, among: Sequence[Piece], amount: int) -> int:
    return await deal_damage(use.state, await shares_of(use, among, amount))


async def shares_of(use: Use, among: Sequence[Piece], amount: int) -> list[Damage]:
    """A point at a time, and no more to a character than it has hit points. It is all to be dealt at once (MC-115)."""
    state = use.state
    room = {one.id: hit_points_left(state, one) for one in among if not is_immune(state, use.hit(one, 1))}
    shares = Counter(room if amount >= sum(room.values()) else ())
    while (left := amount - shares.total()) and (ids := [id for id in room if shares[id] < room[id]]):
        prompt = text("champions.ask.assign", card=use.printed.title, n=left)
        shares[await pick(state, use.seat, prompt, ids, "MC-42", Does.TAKE_DAMAGE, 1, follows=bool(shares))] += 1
    return [use.hit(state.pieces[id], share) for id, share in shares.items()]


async def _inflict(state: Battle, hits: Sequence[Damage]) -> None:
    for hit in hits:
        await _apply_prevention(state, hit)
        if hit.during is not None and triggers.EXCEEDING.in_play in state.at_work:
            await _weigh_excess(state, hit)
    lethal: list[GameEvent] = []
    for hit in hits:
        if hit.amount and state.has(piece := hit.target):
            before = hit_points_left(state, piece)
            piece.damage += hit.amount
            hit.excess, left = max(hit.amount - before, hit.excess), max(before - hit.amount, 0)
            message = "champions.log.takes-endless" if piece.printed.has_infinite_hit_points else "champions.log.takes"
            line = text(message, card=state.owned_name(piece), n=hit.amount, left=left)
            state.tell(line, piece.id, changes=(changes.hit_points(piece, left - before),))
            lethal += [] if left else [hit]
    for fatal in await defeat(state, lethal) if lethal else ():
        assert isinstance(fatal, Damage)
        fatal.defeated = True


async def _weigh_excess(state: Battle, hit: Damage) -> None:
    """Abilities may raise it, before the damage lands (MC-116)."""
    if state.has(hit.target) and (excess := hit.amount - hit_points_left(state, hit.target)) > 0:
        hit.excess = excess
        await timing.open_window(state, triggers.EXCEEDING, hit)


async def _apply_prevention(state: Battle, hit: Damage) -> None:
    """Leaves in `hit.amount` what is to be taken (MC-37, MC-102)."""
    piece, attack = hit.target, hit.during
    hit.cancelled = not hit.amount or not state.has(piece)
    if not hit.cancelled and is_immune(state, hit):
        state.tell(text("champions.log.immune", card=piece.name), piece.id)
        hit.cancelled = True
    await timing.open_window(state, triggers.WOULD_BE_DEALT, hit)
    if not hit.cancelled:
        hit.dealt = hit.amount
        if attack and (_ARMOR in state.at_work or _DAMAGE_CAP in state.at_work) and not _soften(state, hit, attack):
            return
        if piece.statuses and attack and attack.target is piece and act_has(state, attack, Keyword.PIERCING):
            statuses.lose_status(state, piece, Status.TOUGH)
        if attack and attack.is_parried and attack.target is piece:
            state.tell(text("champions.log.prevent", n=hit.amount), piece.id)
            hit.cancelled = True
        else:
            hit.cancelled = not hit.ignores_tough and statuses.spend_status(state, piece, Status.TOUGH)
    if not hit.is_a_payment:
        await timing.open_window(state, triggers.WOULD_TAKE, hit)
    if hit.cancelled:
        hit.amount = 0


def _soften(state: Battle, hit: Damage, attack: Act) -> int:
    """Armor and a cap count once for the whole attack, and before a tough status. Returns what is left."""
    piece = hit.target
    armor, cap = figure(state, piece, Stat.ARMOR), figure(state, piece, Stat.DAMAGE_CAP)
    before = sum(one.dealt for one in attack.hits if one.target is piece and one is not hit)
    hit.amount = after_armor(before + hit.dealt, armor, cap) - after_armor(before, armor, cap)
    if hit.amount < hit.dealt:
        state.tell(text("champions.log.prevent", n=hit.dealt - hit.amount), piece.id)
    return hit.amount


def _is_falling(state: Battle, piece: Piece) -> bool:
    return any(other is piece for other in state.underway.falling)


async def defeat(state: Battle, causes: Sequence[GameEvent]) -> list[GameEvent]:
    """Each event has brought its target to 0. Returns those whose target was defeated after all.

    A card is defeated once, whatever happens while it falls. Players go first and villains last, as winning and losing
    at once is a loss (MC-7).
    """
    falls: list[tuple[Piece, GameEvent]] = []
    for cause in causes:
        piece = cause.target
        assert piece is not None
        if not _is_falling(state, piece) and layer.banned_by(state, piece, Ban.BE_DEFEATED, cause) is None:
            state.underway.falling.append(piece)
            falls.append((piece, cause))
    falls.sort(key=lambda fall: (fall[0].kind not in IDENTITIES, fall[0].kind is Kind.VILLAIN))
    players = [fall for fall in falls if fall[0].kind in IDENTITIES]
    out = [(piece, cause) for piece, cause in players if not await _is_spared(state, piece, cause)]
    if out:
        await _eliminate(state, [piece.seat for piece, _ in out if piece.seat is not None])
    defeated = [cause for _, cause in out]
    for piece, cause in falls[len(players) :]:
        if state.has(piece) and not await _is_spared(state, piece, cause):
            defeated.append(cause)
            await _fall(state, piece, cause)
    state.underway.falling = [one for one in state.underway.falling if all(one is not piece for piece, _ in falls)]
    await timing.answer_collecting(state)
    return defeated


def _echo(cause: GameEvent) -> GameEvent:
    """A defeat is an event of its own, which can be cancelled by itself."""
    return GameEvent(cause.target, cause.actor, cause.amount, cause.seat, cause.during)


async def _is_spared(state: Battle, piece: Piece, cause: GameEvent) -> bool:
    await timing.open_window(state, triggers.WOULD_BE_DEFEATED, would := _echo(cause))
    if would.cancelled:
        state.underway.falling.remove(piece)
    return would.cancelled


async def _fall(state: Battle, piece: Piece, cause: GameEvent) -> None:
    if piece.kind is not Kind.VILLAIN:
        state.tell(text("champions.log.falls", card=state.owned_name(piece)), piece.id)
    await timing.open_window(state, triggers.WHEN_DEFEATED, _echo(cause))
    if not state.has(piece):
        return
    if piece.kind is Kind.VILLAIN:
        await SCENARIOS[state.scenario].villain_defeated(state, piece)
    elif BEHAVIOURS[piece.face].defeated_for_good:
        piles.remove_from_game(state, piece.id)
    elif piece.printed.victory is not None:
        state.tell(text("champions.log.victory", card=piece.name), changes=(changes.going(state, piece.id, None),))
        piles.move(state, piece.id, state.victory)
    else:
        if piece.face == DRONE:
            state.add_detail(text("champions.detail.drone-was", card=PRINTED[state.cards[piece.id].face].title))
        piles.discard(state, piece.id)


async def _eliminate(state: Battle, seats: Sequence[int]) -> None:
    for seat in seats:
        state.players[seat].out = True
        out = changes.condition("out", state.identity(seat))
        state.tell(text("champions.log.eliminated", player=player(seat)), out.subject, changes=(out,))
    if not state.order():
        piles.end_game(state, text("champions.end.eliminated"), won=False)
    piles.pass_token(state, state.order()[0])
    passed_on = []
    for seat in seats:
        side, heirs = state.players[seat], state.team(seat, seat)
        for piece in [piece for piece in state.pieces.values() if piece.seat == seat and piece.id != side.identity]:
            if piece.kind is Kind.MINION and heirs:
                piece.seat = heirs[0]
                passed_on.append(piece)
                state.tell(text("champions.log.engages", card=piece.name, player=player(heirs[0])), piece.id)
            elif piece.id in state.pieces:
                piles.discard(state, piece.id)
        piles.strip(state, state.identity(seat))
        state.removed += [piles.take_out(state, id) for id in (*side.hand, *side.deck, *side.discard)]
        piles.discard(state, *side.dealt)
    for piece in passed_on:
        await timing.answer_arrival(state, piece, triggers.MOVED)


async def discard_from_play(state: Battle, piece: Piece) -> bool:
    if not state.has(piece):
        return False
    state.tell(text("champions.log.discarded", card=state.owned_name(piece)), piece.id)
    piles.discard(state, piece.id)
    await enforce_limits(state)
    return True


async def enforce_limits(state: Battle) -> None:
    """What has left play or ended may have been holding up hit points (MC-38), a scheme or a limit (MC-14, MC-101)."""
    if state.underway.collected:
        await timing.answer_collecting(state)
    at_zero, allies = [], 0
    for piece in state.pieces.values():
        if piece.kind is _ALLY:
            allies += 1
        elif not piece.damage or piece.kind not in CHARACTERS:
            continue
        may_be_spent = piece.damage >= state.limits.get(piece.face, 0)  # No card lowers that.
        if may_be_spent and not hit_points_left(state, piece) and state.has(piece):
            at_zero.append(GameEvent(piece, None, 0, piece.seat))
    if _UNDEFEATABLE in state.at_work:
        schemes = state.all((Kind.SIDE_SCHEME,))
        at_zero += [GameEvent(scheme) for scheme in schemes if scheme.face in _UNDEFEATABLE and not scheme.threat]
    if at_zero:
        for event in await defeat(state, at_zero):
            await timing.open_window(state, triggers.DEFEATED, event)
    if allies > ALLY_LIMIT or _RESTRICTED in state.at_work:
        for seat in state.order():
            await keep_limits(state, seat)
    if _STALWART in state.at_work:
        for piece in layer.all_reached(state, _STALWART):
            statuses.lose_status(state, piece, Status.STUNNED)
            statuses.lose_status(state, piece, Status.CONFUSED)


def too_many(state: Battle, seat: int) -> tuple[Stat, list[Piece]] | None:
    """The limit that the player is over, and the cards that count towards it. No card lowers either."""
    identity, allies = state.identity(seat), state.all((Kind.ALLY,), seat)
    if len(allies) > ALLY_LIMIT:
        allies = [ally for ally in allies if layer.banned_by(state, ally, Ban.COUNT_TO_ALLY_LIMIT) is None]
        if len(allies) > figure(state, identity, Stat.ALLY_LIMIT):
            return Stat.ALLY_LIMIT, allies
    restricted = [piece for piece in layer.all_with(state, seat, Keyword.RESTRICTED) if piece.seat == seat]
    if len(restricted) > RESTRICTED_LIMIT and len(restricted) > figure(state, identity, Stat.RESTRICTED_LIMIT):
        return Stat.RESTRICTED_LIMIT, restricted
    return None


async def keep_limits(state: Battle, seat: int, newcomer: Piece | None = None) -> None:
    """An ally who has just arrived is not the one to go (MC-14), though a restricted card may be (MC-101)."""
    while (over := too_many(state, seat)) is not None:
        is_ally = over[0] is Stat.ALLY_LIMIT
        ids = [piece.id for piece in over[1] if not (is_ally and piece is newcomer)]
        prompt = text("champions.ask.ally-limit" if is_ally else "champions.ask.restricted")
        id = await pick(state, seat, prompt, ids, "MC-14" if is_ally else "MC-101", Does.LOSE_CARD)
        state.tell(text("champions.log.discarded", card=state.owned_name(state.pieces[id])), id)
        piles.discard(state, id)
