"""A player's turn, an action at a time, and asking a team-mate for an Action (MC-10, MC-11)."""

from collections.abc import Awaitable, Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cache, cached_property, partial

from tabletop.engine.decision import ALWAYS_ASKED, FOREGONE, Decision, Pacing, Refusal, about_cards
from tabletop.engine.text import player, text
from tabletop.games.champions.parts.pieces import Piece
from tabletop.games.champions.printed import ENEMIES, FRIENDS, KINDS, PRINTED, SCHEMES, TARGETS, Kind, Printed, Stat
from tabletop.games.champions.rules import causes, costs, layer, paying, playing, powers
from tabletop.games.champions.rules.abilities import (
    BEHAVIOURS,
    FREE,
    PERMISSIONS,
    SHARED,
    SURCHARGES,
    Ability,
    Cost,
    Prospect,
)
from tabletop.games.champions.rules.figures import figure
from tabletop.games.champions.rules.grammar import Use
from tabletop.games.champions.rules.questions import (
    DECLINE,
    PHRASES,
    are_alike,
    ask_move,
    card_move,
    id_and_label,
    refuse,
)
from tabletop.games.champions.state import Battle
from tabletop.games.champions.terms import Ban, Does, Move

_YOUR_TURN, _END_TURN = text("champions.ask.turn"), PHRASES.passing("end-turn")
_EXHAUSTED = refuse("exhausted", "MC-13")
_NOT_YOURS, _NO_ACTION = refuse("not-yours", "MC-11"), refuse("no-action", "MC-29")
_STAY_IN_PLAY = {Kind.ALLY, Kind.SUPPORT, Kind.UPGRADE}
_AIMED_POWERS = ((Stat.ATTACK, ENEMIES, Does.DAMAGE), (Stat.THWART, SCHEMES, Does.THWART))
"""Each basic power that has a target: what it is aimed at, and what it does."""


@dataclass(slots=True)
class _Offer:
    option: Move
    carry_out: Callable[[], Awaitable[object]]


@dataclass
class _Uses(Move):
    """A card in play that has a target, or one of several uses, to choose. They are listed when first asked for."""

    state: Battle = field(kw_only=True, compare=False, repr=False)
    find: Callable[[], Iterable[_Offer]] = field(kw_only=True, compare=False, repr=False)

    @cached_property
    def offers(self) -> list[_Offer]:
        offers = list(self.find())
        for number, action in enumerate((one.option for one in offers if one.option.about == self.about), 1):
            action.id, action.about = f"action:{number}", None
        return offers

    @property
    def uses(self) -> Sequence[Move]:
        return [offer.option for offer in self.offers]

    @property
    def has_one_use(self) -> bool:
        return are_alike(self.state, [use.about for use in self.uses])


async def take_action(state: Battle, seat: int) -> bool:
    """False when the player ends the turn."""
    menu = _Menu(state, seat, own_turn=True)
    offers = menu.offers()
    if not state.players[seat].changed_form and powers.form_change_objection(state, seat) is None:
        offers += [
            _Offer(move, partial(_change_form, state, seat, to)) for move, to in _flips(state.identity(seat).face)
        ]
    mates = [mate for mate in state.team(seat, seat)[1:] if _has_an_action(state, mate)]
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
def _flips(face: str) -> list[tuple[Move, Printed]]:
    """The usual change of form, and one for any third side (MC-129)."""

    def move(side: Printed) -> Move:
        id = "flip" if side is PRINTED[face].other_side else f"flip:{side.key}"
        return Move(id, powers.form_change_label(side), does=Does.CHANGE_FORM)

    return [(move(side), side) for side in PRINTED[face].other_sides]


async def _change_form(state: Battle, seat: int, side: Printed) -> None:
    state.players[seat].changed_form = True
    await powers.change_form(state, seat, side)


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
        self.hand, self.funds = playable(state, seat), paying.available_funds(state, seat)

    def offers(self) -> list[_Offer]:
        """The cards that their print alone rules out are not looked at."""
        state, seat, own_turn, results = self.state, self.seat, self.own_turn, []
        form = state.identity(seat).kind
        for piece in state.pieces.values():
            has_powers = own_turn and piece.seat == seat and not piece.exhausted and piece.kind in FRIENDS
            if has_powers or (_has_action(piece.face, form) and _control_objection(state, piece, seat) is None):
                results.append(self._in_play(piece))
        for id in self.hand:
            face = state.cards[id].face
            if own_turn if KINDS[face] in _STAY_IN_PLAY else _has_action(face, form):
                results.append(self._in_hand(id))
        return [result for result in results if isinstance(result, _Offer)]

    def objection(self, id: int) -> Refusal | None:
        piece = self.state.pieces.get(id)
        if self.state.printed(id).kind in TARGETS and not BEHAVIOURS[self.state.face(id)].actions:
            return refuse("character-first", "MC-13")
        if piece is None:
            result = self._in_hand(id) if id in self.hand else _NOT_YOURS
        else:
            result = _control_objection(self.state, piece, self.seat) or self._in_play(piece)
        return result if isinstance(result, Refusal) else None

    def _in_hand(self, id: int) -> _Offer | Refusal:
        state, seat = self.state, self.seat
        card = costs.as_played(state, seat, id)
        if (kind := card.kind) not in _STAY_IN_PLAY:
            if kind is Kind.RESOURCE:
                return refuse("resource", "MC-12")
            return _first_open([self._action(card, ability) for ability in BEHAVIOURS[card.face].actions])
        if not self.own_turn:
            return refuse("own-turn", "MC-11")
        move = playing.play_move(use := Use(state, card, card.face, seat), self.funds)
        return move if isinstance(move, Refusal) else _Offer(move, partial(playing.play, use))

    def _in_play(self, piece: Piece) -> _Offer | Refusal:
        state, seat, no_powers = self.state, self.seat, self._powers_objection(piece)
        actions, refusals = [], []
        for ability in _actions_of(state, piece):
            if isinstance(result := self._action(piece, ability), _Offer):
                actions.append(result)
            else:
                refusals.append(result)
        if not no_powers and _has_a_target(state, seat, piece):
            return _choice_of_use(state, seat, piece, lambda: [*_basic_powers(state, seat, piece), *actions])
        offers = actions if no_powers else [*_basic_powers(state, seat, piece), *actions]
        if offers[1:]:
            return _choice_of_use(state, seat, piece, offers.copy)
        if offers:  # Choosing the card uses it at once.
            offers[0].option.id, offers[0].option.about = f"use:{piece.face}.{piece.id}", piece.id
            return offers[0]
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

    def _action(self, card: Piece, ability: Ability) -> _Offer | Refusal:
        prospect = ability.prospect(use := Use(self.state, card, card.face, self.seat), self.funds)
        if isinstance(prospect, Refusal):
            return prospect
        return _Offer(ability.move(use, prospect, self.funds), partial(ability.carry_out, use, prospect))


def _first_open(results: Sequence[_Offer | Refusal]) -> _Offer | Refusal:
    """An event that has several Actions says when each is the one to use."""
    for result in results:
        if isinstance(result, _Offer):
            return result
    return results[0] if results else _NO_ACTION


def playable(state: Battle, seat: int) -> list[int]:
    """The hand, and the cards that some ability lets the player play from their discards or from under a card."""
    side = state.players[seat]
    if not PERMISSIONS:
        return side.hand
    elsewhere = [id for id in side.discard if state.cards[id].face in PERMISSIONS]
    elsewhere += [id for piece in state.pieces.values() if piece.held and piece.seat == seat for id in piece.held]
    return side.hand + [id for id in elsewhere if layer.applying(state, PERMISSIONS, state.card(id))]


@cache
def _has_action(face: str, form: Kind) -> bool:
    return any(ability.form in (None, form) for ability in BEHAVIOURS[face].actions)


def _actions_of(state: Battle, piece: Piece) -> Sequence[Ability]:
    return actions if (actions := BEHAVIOURS[piece.face].actions) and not layer.is_blank(state, piece) else ()


def _control_objection(state: Battle, piece: Piece, seat: int) -> Refusal | None:
    """A player may use their own cards, and the encounter cards with an Action that are nobody else's (MC-11)."""
    if piece.seat == seat or (piece.face in SHARED and state.reaches(seat, piece)):
        return None
    if piece.seat is not None and piece.kind is not Kind.MINION:
        return _NOT_YOURS
    if not BEHAVIOURS[piece.face].actions:
        return _NO_ACTION
    is_anothers = piece.seat is None and piece.host is not None and state.pieces[piece.host].kind in FRIENDS
    return _NOT_YOURS if not state.reaches(seat, piece) or (is_anothers and state.player_of(piece) != seat) else None


def _has_an_action(state: Battle, seat: int) -> bool:
    form = state.identity(seat).kind

    def can_use(card: Piece, actions: Sequence[Ability]) -> bool:
        use = Use(state, card, card.face, seat)
        return any(isinstance(ability.prospect(use), Prospect) for ability in actions)

    for piece in state.pieces.values():
        is_usable = _has_action(piece.face, form) and _control_objection(state, piece, seat) is None
        if is_usable and can_use(piece, _actions_of(state, piece)):
            return True
    for id in playable(state, seat):
        is_usable = _has_action(face := state.cards[id].face, form) and KINDS[face] not in _STAY_IN_PLAY
        if is_usable and can_use(costs.as_played(state, seat, id), BEHAVIOURS[face].actions):
            return True
    return False


def _basic_powers(state: Battle, seat: int, piece: Piece) -> Iterator[_Offer]:
    if piece.printed.recover is not None and piece.damage:
        amount = figure(state, piece, Stat.RECOVER)
        label = text("champions.do.recover", n=amount)
        option = Move("recover", label, does=Does.HEAL, amount=amount, targets=[piece.id])
        yield _Offer(option, partial(powers.recover, state, piece))
    for stat, kinds, does in _AIMED_POWERS:
        if stat in piece.printed.figures and (surcharge := _surcharge(state, seat, piece, stat)) is not None:
            amount, use_power = figure(state, piece, stat), partial(_use_power, state, seat, piece, stat, surcharge)
            targets = [one for one in state.all(kinds) if powers.power_objection(state, piece, one) is None]
            for target in targets:
                yield _Offer(card_move(state, stat, target.id, does, amount), partial(use_power, target))
            may_shed = not targets and (status := powers.STOPPED_BY[stat]) in piece.statuses  # MC-25, MC-26
            if may_shed and layer.banned_by(state, piece, Ban(stat)) is None:
                yield _Offer(Move(stat.value, text(f"champions.do.shed-{status}")), partial(use_power, None))


def _surcharge(state: Battle, seat: int, piece: Piece, power: Stat) -> Cost | None:
    """What a basic power costs besides exhausting. None if that cannot be paid."""
    if not (SURCHARGES[power] and (found := layer.applying(state, SURCHARGES[power], piece))):
        return FREE
    cost, use = sum((constant.cost for constant, _, _ in found), FREE), Use(state, piece, piece.face, seat)
    return None if costs.objection(use, cost) or costs.price_objection(use, cost, None) else cost


async def _use_power(state: Battle, seat: int, piece: Piece, power: Stat, cost: Cost, target: Piece | None) -> None:
    if cost is not FREE:
        payment = await costs.choose(use := Use(state, piece, piece.face, seat), cost)
        with state.because(causes.of_player(seat)):
            await costs.pay(use, cost, payment)
    await powers.use_basic_power(state, piece, power, target)


def _has_a_target(state: Battle, seat: int, piece: Piece) -> bool:
    """Whether it can attack or thwart anything."""
    figures = piece.printed.figures
    for stat, kinds, _ in _AIMED_POWERS:
        if stat in figures and _surcharge(state, seat, piece, stat) is not None:
            for target in state.near(seat):
                if target.kind in kinds and not powers.act_objection(state, powers.new_act(piece, stat, target)):
                    return True
    return False


def _choice_of_use(state: Battle, seat: int, piece: Piece, find: Callable[[], Iterable[_Offer]]) -> _Offer:
    option = _Uses(*id_and_label("use", piece.face, piece.id), piece.id, state=state, find=find)
    return _Offer(option, partial(_choose_use, state, seat, piece, option))


async def _choose_use(state: Battle, seat: int, piece: Piece, card: _Uses) -> None:
    """Enemies to attack and schemes to thwart are chosen where they lie; the card's Actions are buttons."""
    offers, options, pacing = card.offers, card.uses, FOREGONE if card.has_one_use else ALWAYS_ASKED
    aims = "-".join(dict.fromkeys(option.verb for option in options if option.about is not None))
    prompt = text(f"champions.ask.power.{aims or 'other'}", card=piece.name)
    why_not = about_cards(lambda id: powers.power_objection(state, piece, state.pieces.get(id)))
    await _carry_out(offers, Decision(seat, "power", prompt, options, "MC-13", why_not, follows=True, pacing=pacing))
