"""Choosing how to use a card in play: one of its basic powers and a target, or one of its Actions (MC-13)."""

from collections.abc import Awaitable, Callable, Sequence
from functools import partial

from tabletop.engine.decision import ALWAYS_ASKED, FOREGONE, Decision, about_cards
from tabletop.engine.text import text
from tabletop.games.champions.parts.pieces import Piece
from tabletop.games.champions.printed import ENEMIES, SCHEMES, Stat
from tabletop.games.champions.rules import causes, costs, layer, powers
from tabletop.games.champions.rules.abilities import FREE, SURCHARGES, Cost
from tabletop.games.champions.rules.figures import figure
from tabletop.games.champions.rules.grammar import Use
from tabletop.games.champions.rules.questions import are_alike, card_move, id_and_label
from tabletop.games.champions.state import Battle
from tabletop.games.champions.terms import Ban, Does, Move

Way = Callable[[], Awaitable[object]]
Offer = tuple[Move, Way]
"""An option, and how it is carried out."""

_AIMED_POWERS = ((Stat.ATTACK, ENEMIES, Does.DAMAGE), (Stat.THWART, SCHEMES, Does.THWART))
"""Each basic power that has a target: what it is aimed at, and what it does."""


class Uses(Move):
    """A card in play that has a target, or one of several uses, to choose. They are listed when first asked for."""

    __slots__ = ("_actions", "_has_powers", "_offers", "_piece", "_seat", "_state")

    def __init__(self, state: Battle, seat: int, piece: Piece, actions: Sequence[Offer], has_powers: bool) -> None:
        id, label = id_and_label("use", piece.face, piece.id)
        super().__init__(id, label, piece.id)
        self._state, self._seat, self._piece, self._actions, self._has_powers = state, seat, piece, actions, has_powers
        self._offers: list[Offer] | None = None

    @classmethod
    def of(cls, state: Battle, seat: int, piece: Piece, actions: Sequence[Offer], has_powers: bool) -> Offer:
        return (option := cls(state, seat, piece, actions, has_powers)), option.choose

    def _listed(self) -> list[Offer]:
        if self._offers is None:
            self._offers = basic_powers(self._state, self._seat, self._piece) if self._has_powers else []
            for number, (action, way) in enumerate(self._actions, 1):
                action.id, action.about = f"action:{number}", None
                self._offers.append((action, way))
        return self._offers

    @property
    def uses(self) -> Sequence[Move]:
        return [option for option, _ in self._listed()]

    @property
    def has_one_use(self) -> bool:
        return are_alike(self._state, [option.about for option, _ in self._listed()])

    async def choose(self) -> None:
        """Enemies to attack and schemes to thwart are chosen where they lie; the card's Actions are buttons."""
        state, piece, options = self._state, self._piece, self.uses
        aims = "-".join({option.verb: None for option in options if option.about is not None})
        prompt = text(f"champions.ask.power.{aims or 'other'}", card=piece.name)
        why_not = about_cards(lambda id: powers.power_objection(state, piece, state.pieces.get(id)))
        pacing = FOREGONE if self.has_one_use else ALWAYS_ASKED
        chosen = await Decision(self._seat, "power", prompt, options, "MC-13", why_not, follows=True, pacing=pacing)
        for option, carry_out in self._listed():
            if option.id == chosen.id:
                await carry_out()


def has_a_target(state: Battle, seat: int, piece: Piece) -> bool:
    """Whether it can attack or thwart anything."""
    figures = piece.figures
    for stat, kinds, _ in _AIMED_POWERS:
        if stat in figures and _surcharge(state, seat, piece, stat) is not None:
            for target in state.near(seat):
                if target.kind in kinds and not powers.target_objection(state, piece, stat, target):
                    return True
    return False


def basic_powers(state: Battle, seat: int, piece: Piece) -> list[Offer]:
    """Of a character who is ready."""
    figures = piece.figures
    offers = [_recovery(state, piece)] if piece.damage and Stat.RECOVER in figures else []
    for stat, kinds, does in _AIMED_POWERS:
        if stat in figures and (surcharge := _surcharge(state, seat, piece, stat)) is not None:
            amount, before = figure(state, piece, stat), len(offers)
            use_power = partial(_use_power, state, seat, piece, stat, surcharge)
            for target in state.near(seat):
                if target.kind in kinds and not powers.target_objection(state, piece, stat, target):
                    offers.append((card_move(state, stat, target.id, does, amount), partial(use_power, target)))
            may_shed = len(offers) == before and (status := powers.STOPPED_BY[stat]) in piece.statuses  # MC-25, MC-26
            if may_shed and layer.banned_by(state, piece, Ban(stat)) is None:
                offers.append((Move(stat.value, text(f"champions.do.shed-{status}")), partial(use_power, None)))
    return offers


def _recovery(state: Battle, piece: Piece) -> Offer:
    amount = figure(state, piece, Stat.RECOVER)
    option = Move("recover", text("champions.do.recover", n=amount), does=Does.HEAL, amount=amount, targets=[piece.id])
    return option, partial(powers.recover, state, piece)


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
