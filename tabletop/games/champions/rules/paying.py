"""Paying with cards and Resource abilities, and the payment that is suggested (MC-12)."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache

from tabletop.engine.decision import Decision, Option, Refusal, Role, about_cards, series
from tabletop.engine.text import Text, player, text
from tabletop.games.champions.printed import PRINTED, WILD, Kind, resource_words
from tabletop.games.champions.rules.abilities import BEHAVIOURS, FREE, AnyUse, Cost, Use
from tabletop.games.champions.rules.piles import discard
from tabletop.games.champions.rules.questions import no, tick_move
from tabletop.games.champions.state import Battle
from tabletop.games.champions.terms import Does, Move

_PAY, _PAY_SUGGESTED = text("champions.do.pay"), text("champions.do.pay-suggested")
_WORTH = {Kind.RESOURCE: 0.0, Kind.EVENT: 3.0, Kind.SUPPORT: 4.0, Kind.UPGRADE: 4.0, Kind.ALLY: 6.0}


@dataclass(slots=True)
class Price:
    any: int = 0
    typed: str = ""
    aspect: str | None = None
    """The set of the card that is paid for."""
    but: int | None = None
    """The card being played, which cannot pay for itself."""
    prefers: str = ""

    @property
    def size(self) -> int:
        return self.any + len(self.typed)

    def short(self, icons: str) -> int:
        """How many are still owed once `icons` are spent."""
        return self.owed(icons).size if self.typed else self.any - len(icons) if self.any > len(icons) else 0

    def owed(self, icons: str) -> "Price":
        """What is left once `icons` are spent."""
        if not self.typed:
            return Price(max(self.any - len(icons), 0))
        spare, missing = list(icons), ""
        for icon in self.typed:
            if icon in spare:
                spare.remove(icon)
            else:
                missing += icon
        wild = min(spare.count(WILD), len(missing))
        return Price(max(self.any - len(spare) + wild, 0), missing[wild:])

    @property
    def words(self) -> list[Text]:
        return ([text("champions.resource.any", n=self.any)] if self.any else []) + resource_words(self.typed)


@dataclass(slots=True)
class Fund:
    """A card in hand, or a Resource ability that can be used."""

    id: int
    icons: str
    worth: float
    doubles_for: str | None = None

    def gives(self, price: Price) -> str:
        if self.id == price.but:
            return ""
        return self.icons * 2 if self.doubles_for is not None and self.doubles_for == price.aspect else self.icons


@cache
def worth(face: str) -> float:
    own = BEHAVIOURS[face].worth
    return _WORTH.get(PRINTED[face].kind, 0.0) if own is None else own


def funds(state: Battle, seat: int) -> list[Fund]:
    cards = state.cards
    found = [_card_fund(id, cards[id].face) for id in state.players[seat].hand]
    for piece in state.pieces.values():
        if piece.seat == seat and (generator := BEHAVIOURS[piece.face].generator) is not None:
            use = Use(state, piece.id, seat, None, piece)
            if cost_objection(use, generator.form, generator.cost) is None and (icons := generator.icons(state, seat)):
                found.append(Fund(piece.id, icons, 0.5 if generator.cost.counter else -1.0))
    return found


@cache
def _card_fund(id: int, face: str) -> Fund:
    return Fund(id, PRINTED[face].resources, worth(face), PRINTED[face].set if BEHAVIOURS[face].doubles else None)


def can_pay(purse: Sequence[Fund], price: Price) -> bool:
    if price.typed:
        return not price.short("".join([fund.gives(price) for fund in purse]))
    owed = price.any
    if owed < len(purse):  # Each gives something, but for the card that is being paid for.
        return True
    for fund in purse:
        if owed <= 0:
            break
        owed -= len(fund.gives(price))
    return owed <= 0


def suggest(purse: Sequence[Fund], price: Price, given: str = "") -> list[Fund]:
    """What to add to the icons already `given`: whatever the player will miss least, and nothing needless."""
    chosen: list[Fund] = []
    if not price.short(given):
        return chosen
    left, icons = [fund for fund in purse if fund.gives(price)], given

    def pain(fund: Fund) -> float:
        gives = fund.gives(price)
        useful = owed - price.short(icons + gives)
        welcome = bool(price.prefers) and not {price.prefers, WILD} & set(icons) and {price.prefers, WILD} & set(gives)
        return (fund.worth + 0.4 * (len(gives) - useful) - 2 * bool(welcome)) / useful if useful else float("inf")

    while owed := price.short(icons):
        left.remove(best := min(left, key=pain))
        chosen.append(best)
        icons += best.gives(price)
    for fund in sorted(chosen, key=lambda fund: -fund.worth) if len(icons) > price.size else ():
        if not price.short(given + "".join(other.gives(price) for other in chosen if other is not fund)):
            chosen.remove(fund)
    return chosen


async def choose_payment(
    state: Battle, seat: int, card: Text, price: Price, *, any_number: bool = False, follows: bool = True
) -> list[Fund]:
    """The player ticks what they like. Confirming adds the suggestion for whatever is still owed."""
    if not price.size:
        return []
    wanted = {*price.typed, WILD}
    purse = {
        fund.id: fund for fund in funds(state, seat) if fund.gives(price) and (price.any or wanted & set(fund.icons))
    }
    moves = {id: tick_move("spend", state.face(id), id, Does.PAY, len(fund.gives(price))) for id, fund in purse.items()}
    rest: list[Fund] = []

    def objection(id: int) -> Refusal:
        return no(
            "itself" if id == price.but else "wrong-type" if id in state.players[seat].hand else "no-fund", "MC-12"
        )

    def ask(picks: list[Option]) -> Decision:
        picked = [pick.card for pick in picks]
        icons = "".join(purse[id].gives(price) for id in picked)
        left, owed = [fund for id, fund in purse.items() if id not in picked], price.owed(icons)
        rest[:] = suggest(left, price, icons)
        options = [moves[fund.id] for fund in left]
        label = _PAY_SUGGESTED if rest else _PAY
        options.append(Move("pay", label, role=Role.DONE, does=Does.PAY, targets=[fund.id for fund in rest]))
        if any_number:
            prompt = text("champions.ask.pay-any", card=card, n=sum(icon in wanted for icon in icons))
        elif owed.size:
            prompt = text("champions.ask.pay", card=card, owed=owed.words)
        else:
            prompt = text("champions.ask.overpaid" if len(icons) > price.size else "champions.ask.paid", card=card)
        return Decision(seat, "pay", prompt, options, "MC-12", about_cards(objection), follows=follows)

    return [purse[pick.card] for pick in await series(ask)] + rest


def pay(state: Battle, seat: int, payment: Sequence[Fund], price: Price) -> str:
    """Returns the icons that were spent."""
    if payment:
        state.tell(text("champions.log.pay", player=player(seat), cards=state.names(fund.id for fund in payment)))
    cards = [fund.id for fund in payment if fund.id not in state.pieces]
    for fund in payment:
        piece = state.pieces.get(fund.id)
        if piece is not None and (generator := BEHAVIOURS[piece.face].generator) is not None:
            pay_cost(Use(state, piece.id, seat, None, piece), generator.cost)
    discard(state, *cards)
    return "".join(fund.gives(price) for fund in payment)


@cache
def needs(form: Kind) -> Refusal:
    return no(f"needs-{form}", "MC-15")


def cost_objection(use: AnyUse, form: Kind | None, cost: Cost) -> Refusal | None:
    """Why the form, or a cost other than resources, rules an ability out (MC-15, MC-35)."""
    if form is not None and use.you.kind is not form:
        return needs(form)
    if cost is FREE:
        return None
    if cost.exhaust and use.this.exhausted:
        return no("exhausted", "MC-35")
    if cost.exhaust_hero and use.you.exhausted:
        return no("hero-exhausted", "MC-35")
    if cost.counter and not use.this.counters:
        return no("no-counters", "MC-35")
    if cost.once_a_round and use.this.face in use.this.used:
        return no("once", "MC-41")
    if cost.cards and all(id == use.card for id in use.state.players[use.seat].hand):
        return no("no-cards", "MC-35")
    return None


def pay_cost(use: AnyUse, cost: Cost) -> None:
    """The parts of it that need no choice."""
    if cost.exhaust:
        use.this.exhausted = True
    if cost.exhaust_hero:
        use.you.exhausted = True
    if cost.once_a_round:
        use.this.used.append(use.this.face)
    if cost.counter:
        use.this.counters -= 1
    if cost.discard or (cost.counter and use.this.printed.uses and not use.this.counters):  # MC-28
        use.state.tell(text("champions.log.leaves", card=use.this.name))
        discard(use.state, use.card)
