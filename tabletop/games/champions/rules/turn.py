"""A player's turn, an action at a time, and asking a team-mate for an Action (MC-10, MC-11)."""

from collections.abc import Awaitable, Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache, partial

from tabletop.engine.decision import ALWAYS_ASKED, FOREGONE, Decision, Pacing, Refusal, about_cards
from tabletop.engine.text import player, text
from tabletop.games.champions.printed import ENEMIES, FRIENDS, KINDS, PRINTED, SCHEMES, TARGETS, Kind, Stat
from tabletop.games.champions.rules import causes, paying, playing, powers, using
from tabletop.games.champions.rules.abilities import BEHAVIOURS, Ability, Use
from tabletop.games.champions.rules.figures import figure
from tabletop.games.champions.rules.questions import DECLINE, PHRASES, are_alike, ask_move, card_move, refuse
from tabletop.games.champions.state import Battle, Piece
from tabletop.games.champions.terms import Does, Move, Status

_YOUR_TURN, _END_TURN = text("champions.ask.turn"), PHRASES.passing("end-turn")
_EXHAUSTED = refuse("exhausted", "MC-13")
_NOT_YOURS, _NO_ACTION = refuse("not-yours", "MC-11"), refuse("no-action", "MC-29")
_AIMED_POWERS = (
    (Stat.ATTACK, ENEMIES, Does.DAMAGE, Status.STUNNED, powers.basic_attack),
    (Stat.THWART, SCHEMES, Does.THWART, Status.CONFUSED, powers.basic_thwart),
)
"""Each basic power that has a target: what it is aimed at, what it does, the status that stops it, and its rule."""


@dataclass(slots=True)
class _Offer:
    option: Move
    carry_out: Callable[[], Awaitable[object]]


async def take_action(state: Battle, seat: int) -> bool:
    """False when the player ends the turn."""
    menu = _Menu(state, seat, own_turn=True)
    offers = menu.offers()
    if not state.players[seat].changed_form:
        offers.append(_Offer(_flip_move(state.identity(seat).face), partial(_change_form, state, seat)))
    mates = [mate for mate in state.order(seat)[1:] if _has_an_action(state, mate)]
    offers += [_Offer(ask_move(mate), partial(_ask, state, mate)) for mate in mates]
    options = [_END_TURN, *[offer.option for offer in offers]]
    decision = Decision(seat, "turn", _YOUR_TURN, options, "MC-10", about_cards(menu.objection))
    if await _carry_out(offers, decision):
        return True
    for mate in mates:
        if await _out_of_turn(state, mate, "volunteer", stop="volunteer"):
            return True
    return False


@cache
def _flip_move(face: str) -> Move:
    return Move("flip", text("champions.do.flip", card=PRINTED[face].other_side.title), does=Does.CHANGE_FORM)


async def _change_form(state: Battle, seat: int) -> None:
    state.players[seat].changed_form = True
    await powers.change_form(state, seat)


async def _ask(state: Battle, mate: int) -> None:
    if not await _out_of_turn(state, mate, "asked"):
        state.announce(causes.of_player(mate), text("champions.log.declines", player=player(mate)))


async def _out_of_turn(state: Battle, mate: int, kind: str, stop: str | None = None) -> bool:
    """Whether `mate` uses an Action in the active player's turn."""
    menu = _Menu(state, mate, own_turn=False)
    offers, prompt = menu.offers(), text(f"champions.ask.{kind}", player=player(state.active))
    options = [DECLINE, *[offer.option for offer in offers]]
    decision = Decision(mate, kind, prompt, options, "MC-11", about_cards(menu.objection), pacing=Pacing(stop=stop))
    return await _carry_out(offers, decision)


async def _carry_out(offers: Sequence[_Offer], decision: Decision) -> bool:
    """False if the player passes."""
    chosen = await decision
    for offer in offers:
        if offer.option.id == chosen.id:
            await offer.carry_out()
            return True
    return False


class _Menu:
    """What a player can do with each card now, or else why they can do nothing with it."""

    def __init__(self, state: Battle, seat: int, *, own_turn: bool) -> None:
        self.state, self.seat, self.own_turn = state, seat, own_turn
        self.hand, self.funds = state.players[seat].hand, paying.available_funds(state, seat)

    def offers(self) -> list[_Offer]:
        results = [*map(self._in_play, _usable_pieces(self.state, self.seat)), *map(self._in_hand, self.hand)]
        return [result for result in results if isinstance(result, _Offer)]

    def objection(self, id: int) -> Refusal | None:
        piece = self.state.pieces.get(id)
        if self.state.printed(id).kind in TARGETS:
            return refuse("character-first", "MC-13")
        if piece is None:
            result = self._in_hand(id) if id in self.hand else _NOT_YOURS
        else:
            result = _control_objection(piece, self.seat) or self._in_play(piece)
        return result if isinstance(result, Refusal) else None

    def _in_hand(self, id: int) -> _Offer | Refusal:
        state, seat = self.state, self.seat
        kind = KINDS[face := state.cards[id].face]
        if kind is Kind.EVENT:
            actions = BEHAVIOURS[face].actions
            return self._action(id, None, actions[0]) if actions else _NO_ACTION
        if kind is Kind.RESOURCE:
            return refuse("resource", "MC-12")
        if not self.own_turn:
            return refuse("own-turn", "MC-11")
        if refusal := playing.play_objection(state, seat, id, self.funds):
            return refusal
        return _Offer(playing.play_move(state, seat, id, self.funds), partial(playing.play, state, seat, id))

    def _in_play(self, piece: Piece) -> _Offer | Refusal:
        no_powers, refusals = self._powers_objection(piece), []
        offers = [] if no_powers else list(_basic_powers(self.state, self.seat, piece))
        for ability in BEHAVIOURS[piece.face].actions:
            if isinstance(result := self._action(piece.id, piece, ability), _Offer):
                offers.append(result)
            else:
                refusals.append(result)
        if offers:
            return _one_offer(self.state, self.seat, piece, offers)
        if refusals and no_powers is not _EXHAUSTED:
            return refusals[0]
        return no_powers or refuse("unhurt" if piece.kind is Kind.ALTER_EGO else "no-target", "MC-13")

    def _powers_objection(self, piece: Piece) -> Refusal | None:
        """Why a card has no basic power to use, whatever the target."""
        if piece.kind not in FRIENDS:
            pays = BEHAVIOURS[piece.face].resource_ability is not None
            return refuse("generator", "MC-12") if pays else _NO_ACTION
        if not self.own_turn:
            return refuse("own-turn", "MC-11")
        return _EXHAUSTED if piece.exhausted else None

    def _action(self, id: int, piece: Piece | None, ability: Ability[None]) -> _Offer | Refusal:
        use = Use(self.state, id, self.seat, None, piece)
        refusal = using.ability_objection(use, ability, self.funds)
        return refusal or _Offer(using.ability_move(use, ability, self.funds), partial(using.use_ability, use, ability))


def _control_objection(piece: Piece, seat: int) -> Refusal | None:
    """A player may use their own cards, and the encounter cards that have an Action (MC-11)."""
    if piece.seat is None:
        return None if BEHAVIOURS[piece.face].actions else _NO_ACTION
    return None if piece.seat == seat else _NOT_YOURS


def _usable_pieces(state: Battle, seat: int) -> list[Piece]:
    return [piece for piece in state.pieces.values() if _control_objection(piece, seat) is None]


def _has_an_action(state: Battle, seat: int) -> bool:
    for piece in _usable_pieces(state, seat):
        for ability in BEHAVIOURS[piece.face].actions:
            if using.ability_objection(Use(state, piece.id, seat, None, piece), ability) is None:
                return True
    for id in state.players[seat].hand:
        for ability in BEHAVIOURS[face := state.cards[id].face].actions:
            if KINDS[face] is Kind.EVENT and using.ability_objection(Use(state, id, seat, None), ability) is None:
                return True
    return False


def _basic_powers(state: Battle, seat: int, piece: Piece) -> Iterator[_Offer]:
    if piece.printed.recover is not None and piece.damage:
        amount = figure(state, piece, Stat.RECOVER)
        label = text("champions.do.recover", n=amount)
        option = Move("recover", label, does=Does.HEAL, amount=amount, targets=[piece.id])
        yield _Offer(option, partial(powers.recover, state, piece))
    for stat, kinds, does, status, use_power in _AIMED_POWERS:
        if stat in piece.printed.figures:
            amount = figure(state, piece, stat)
            targets = [one for one in state.all(kinds) if powers.power_objection(state, seat, piece, one) is None]
            for target in targets:
                yield _Offer(card_move(state, stat, target.id, does, amount), partial(use_power, state, piece, target))
            if not targets and status in piece.statuses:  # MC-25, MC-26
                option = Move(stat.value, text(f"champions.do.shed-{status}"))
                yield _Offer(option, partial(use_power, state, piece, None))


def _one_offer(state: Battle, seat: int, piece: Piece, offers: Sequence[_Offer]) -> _Offer:
    """Choosing a card in play uses it at once, unless there is a target or one of several uses to choose."""
    only = offers[0].option
    if len(offers) == 1 and only.about in (None, piece.id):
        only.id, only.about = f"use:{piece.face}.{piece.id}", piece.id
        return offers[0]
    option = card_move(state, "use", piece.id)
    option.uses = [offer.option for offer in offers]
    for number, action in enumerate((use for use in option.uses if use.about == piece.id), 1):
        action.id, action.about = f"action:{number}", None
    option.has_one_use = are_alike(state, [use.about for use in option.uses])
    pacing = FOREGONE if option.has_one_use else ALWAYS_ASKED
    return _Offer(option, partial(_choose_use, state, seat, piece, offers, pacing))


async def _choose_use(state: Battle, seat: int, piece: Piece, offers: Sequence[_Offer], pacing: Pacing) -> None:
    """Enemies to attack and schemes to thwart are chosen where they lie; the card's Actions are buttons."""
    options = [offer.option for offer in offers]
    aims = "-".join(dict.fromkeys(option.verb for option in options if option.about is not None))
    prompt = text(f"champions.ask.power.{aims or 'other'}", card=piece.name)
    why_not = about_cards(lambda id: powers.power_objection(state, seat, piece, state.pieces.get(id)))
    await _carry_out(offers, Decision(seat, "power", prompt, options, "MC-13", why_not, follows=True, pacing=pacing))
