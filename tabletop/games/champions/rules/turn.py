"""A player's turn, an action at a time, and asking a team-mate for an Action (MC-10, MC-11)."""

from collections.abc import Awaitable, Callable, Iterator, Sequence
from functools import cache, partial

from tabletop.engine.decision import Decision, Option, Pacing, Refusal, Role, about_cards
from tabletop.engine.text import player, text
from tabletop.games.champions.printed import ENEMIES, FRIENDS, KINDS, PRINTED, SCHEMES, Kind, Stat, other_side
from tabletop.games.champions.rules import powers
from tabletop.games.champions.rules.abilities import BEHAVIOURS, Use
from tabletop.games.champions.rules.figures import figure
from tabletop.games.champions.rules.paying import funds
from tabletop.games.champions.rules.playing import play, play_objection
from tabletop.games.champions.rules.questions import ask_move, card_move, no, passing
from tabletop.games.champions.rules.threat import removal_objection
from tabletop.games.champions.rules.using import ability_move, card_price, objection, use_ability
from tabletop.games.champions.state import Battle, Piece, Source
from tabletop.games.champions.terms import Does, Move, Status

Offer = tuple[Move, Callable[[], Awaitable[object]]]
"""An option, and what choosing it does."""
_YOUR_TURN = text("champions.ask.turn")
_EVENT, _RESOURCE = Kind.EVENT, Kind.RESOURCE


async def take_action(state: Battle, seat: int) -> bool:
    """False when the player ends the turn."""
    offers = list(_card_offers(state, seat, own_turn=True))
    if not state.players[seat].changed_form:
        offers.append((_flip_move(state.identity(seat).face), partial(_flip, state, seat)))
    mates = [mate for mate in state.order(seat)[1:] if _has_an_action(state, mate)]
    offers += [(ask_move(mate), partial(_ask, state, seat, mate)) for mate in mates]
    why = about_cards(partial(_why_not, state, seat, own_turn=True))
    options = [passing("end-turn"), *[offer[0] for offer in offers]]
    if await _carry_out(offers, Decision(seat, "turn", _YOUR_TURN, options, "MC-10", why)):
        return True
    for mate in mates:
        if await _out_of_turn(state, seat, mate, "volunteer", stop="volunteer"):
            return True
    return False


@cache
def _flip_move(face: str) -> Move:
    return Move("flip", text("champions.do.flip", card=other_side(PRINTED[face]).title), does=Does.FLIP)


async def _flip(state: Battle, seat: int) -> None:
    state.players[seat].changed_form = True
    await powers.change_form(state, seat)


async def _ask(state: Battle, seat: int, mate: int) -> None:
    if not await _out_of_turn(state, seat, mate, "asked"):
        state.tell(text("champions.log.declines", player=player(mate)))


async def _out_of_turn(state: Battle, seat: int, mate: int, kind: str, stop: str | None = None) -> bool:
    """Whether `mate` uses an Action in the turn of `seat`."""
    offers = list(_card_offers(state, mate, own_turn=False))
    why = about_cards(partial(_why_not, state, mate, own_turn=False))
    prompt, options = text(f"champions.ask.{kind}", player=player(seat)), [offer[0] for offer in offers]
    return await _carry_out(
        offers, Decision(mate, kind, prompt, [passing("decline"), *options], "MC-11", why, pacing=Pacing(stop))
    )


async def _carry_out(offers: Sequence[Offer], decision: Decision) -> bool:
    chosen: Option = await decision
    for option, do in offers:
        if option.id == chosen.id:
            await do()
            return True
    return False


def _has_an_action(state: Battle, seat: int) -> bool:
    for piece in state.pieces.values():
        for ability in BEHAVIOURS[piece.face].actions:
            if piece.seat in (seat, None) and objection(Use(state, piece.id, seat, None, piece), ability) is None:
                return True
    cards = state.cards
    for id in state.players[seat].hand:
        for ability in BEHAVIOURS[face := cards[id].face].actions:
            if KINDS[face] is _EVENT and objection(Use(state, id, seat, None), ability) is None:
                return True
    return False


def _card_offers(state: Battle, seat: int, *, own_turn: bool) -> Iterator[Offer]:
    """One for each card that something can be done with. Out of turn, only Actions."""
    purse, cards = funds(state, seat), state.cards
    for piece in state.pieces.values():
        if piece.seat != seat and piece.seat is not None:
            continue
        can_act = own_turn and not piece.exhausted and KINDS[piece.face] in FRIENDS
        offers = list(_basic_powers(state, seat, piece)) if can_act else []
        for ability in BEHAVIOURS[piece.face].actions:
            if objection(use := Use(state, piece.id, seat, None, piece), ability, purse) is None:
                offers.append((ability_move(use, ability), partial(use_ability, use, ability)))
        if len(offers) == 1 and offers[0][0].about in (None, piece.id):
            option, do = offers[0]
            option.id, option.about = f"use:{piece.face}.{piece.id}", piece.id
            yield option, do
        elif offers:
            option = card_move(state, "use", piece.id)
            option.then = [offer[0] for offer in offers]
            yield option, partial(_use_one, state, seat, piece, offers)
    for id in state.players[seat].hand:
        if (kind := KINDS[face := cards[id].face]) is _EVENT:
            for ability in BEHAVIOURS[face].actions:
                if objection(use := Use(state, id, seat, None), ability, purse) is None:
                    yield ability_move(use, ability), partial(use_ability, use, ability)
        elif own_turn and kind is not _RESOURCE and play_objection(state, seat, id, purse) is None:
            option = card_move(state, "play", id, Does.BUILD)
            option.cost = card_price(state, seat, id).size
            yield option, partial(play, state, seat, id)


def _basic_powers(state: Battle, seat: int, piece: Piece) -> Iterator[Offer]:
    printed = piece.printed
    if printed.recover is not None and piece.damage:
        amount = figure(state, piece, Stat.RECOVER)
        option = Move("recover", text("champions.do.recover", n=amount), None, Role.ACT, False, Does.HEAL, amount)
        option.targets = [piece.id]
        yield option, partial(_recover, state, piece)
    if printed.attack is not None:
        source, amount = Source(piece, printed), figure(state, piece, Stat.ATTACK)
        enemies = [one for one in state.all(ENEMIES) if powers.attack_objection(state, seat, one, source) is None]
        for enemy in enemies:
            option = card_move(state, "attack", enemy.id, Does.DAMAGE, amount)
            yield option, partial(powers.basic_attack, state, piece, enemy)
        if not enemies and Status.STUNNED in piece.statuses:
            yield Move("attack", text("champions.do.shed-stunned")), partial(powers.basic_attack, state, piece, None)
    if printed.thwart is not None:
        amount = figure(state, piece, Stat.THWART)
        schemes = [one for one in state.all(SCHEMES) if removal_objection(state, one) is None]
        for scheme in schemes:
            option = card_move(state, "thwart", scheme.id, Does.THWART, amount)
            yield option, partial(powers.basic_thwart, state, piece, scheme)
        if not schemes and Status.CONFUSED in piece.statuses:
            yield Move("thwart", text("champions.do.shed-confused")), partial(powers.basic_thwart, state, piece, None)


async def _recover(state: Battle, piece: Piece) -> None:
    powers.recover(state, piece)


async def _use_one(state: Battle, seat: int, piece: Piece, offers: Sequence[Offer]) -> None:
    """Enemies to attack and schemes to thwart are chosen where they lie; the card's Actions are buttons."""
    for number, option in enumerate((option for option, _ in offers if option.about == piece.id), 1):
        option.id, option.about = f"action:{number}", None
    options = [offer[0] for offer in offers]
    aims = "-".join(verb for verb in ("attack", "thwart") if any(one.id.startswith(f"{verb}:") for one in options))
    prompt = text(f"champions.ask.power.{aims or 'other'}", card=piece.name)
    why = about_cards(partial(_why_no_power, state, seat, piece))
    await _carry_out(offers, Decision(seat, "power", prompt, options, "MC-13", why, follows=True))


def _why_no_power(state: Battle, seat: int, piece: Piece, id: int) -> Refusal | None:
    target = state.pieces.get(id)
    if target is None or target.kind not in ENEMIES | SCHEMES:
        return no("not-a-target", "MC-13")
    if piece.exhausted:
        return no("exhausted", "MC-13")
    if (piece.printed.attack if target.kind in ENEMIES else piece.printed.thwart) is None:
        return no("dash", "MC-13")
    if target.kind in SCHEMES:
        return removal_objection(state, target)
    return powers.attack_objection(state, seat, target, Source(piece, piece.printed))


def _why_not(state: Battle, seat: int, id: int, *, own_turn: bool) -> Refusal | None:
    piece, printed, purse = state.pieces.get(id), state.printed(id), funds(state, seat)
    if printed.kind in ENEMIES | SCHEMES:
        return no("character-first", "MC-13")
    if id not in state.players[seat].hand if piece is None else piece.seat not in (None, seat):
        return no("not-yours", "MC-11")
    behaviour = BEHAVIOURS[printed.key]
    if piece is None and printed.kind is not Kind.EVENT:
        if printed.kind is Kind.RESOURCE:
            return no("resource", "MC-12")
        return play_objection(state, seat, id, purse) if own_turn else no("own-turn", "MC-11")
    if piece is not None and printed.kind in FRIENDS and own_turn and piece.exhausted:
        return no("exhausted", "MC-13")
    if behaviour.actions:
        return objection(Use(state, id, seat, None, piece), behaviour.actions[0], purse)
    if printed.kind in FRIENDS:
        return (
            no("unhurt" if printed.kind is Kind.ALTER_EGO else "no-target", "MC-13")
            if own_turn
            else no("own-turn", "MC-11")
        )
    return no("generator", "MC-12") if behaviour.generator is not None else no("no-action", "MC-29")
