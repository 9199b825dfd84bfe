"""One use of a card's text, and the parts of speech that are read against it: conditions, numbers and selectors."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import KW_ONLY, dataclass, field
from operator import add, floordiv, mul, sub
from typing import NamedTuple

from tabletop.engine.decision import Refusal
from tabletop.games.champions.parts.events import NO_EVENT, Act, Damage, GameEvent, Play
from tabletop.games.champions.parts.pieces import Piece
from tabletop.games.champions.printed import IDENTITIES, KINDS, PRINTED, Kind, Printed
from tabletop.games.champions.state import Battle

_AS_IDENTITY = IDENTITIES | {Kind.EVENT, Kind.UPGRADE}
_UNKNOWN_AMOUNT = 2.0


@dataclass(slots=True, eq=False)
class Use:
    state: Battle
    this: Piece
    """The card that has the ability, in play or not."""
    face: str
    """The face whose text it is, which a card that flips no longer shows."""
    seat: int
    """Whom "you" means (MC-33)."""
    event: GameEvent = NO_EVENT
    play: Play | None = None
    """What was paid for it."""
    x: int = 1
    """How many resources or cards its cost took. Until that is paid, it is the least that it can be."""
    aim: tuple[object, Piece] | None = None
    """The step whose target was chosen before paying, and that target."""
    may_back_out: bool = False
    """Nothing has happened since the player last chose, so the next question carries on a half-made move."""
    chosen: Sequence[Piece] = ()
    """What the latest step that asked for a choice was given."""
    cards: Sequence[Piece] = ()
    """The cards that the latest step discarded, found or looked at."""
    done: int = 0
    """How much the latest step did."""
    acts: tuple[Act, ...] = ()
    """The attacks, thwarts and activations that it has made."""
    is_free: bool = False
    """The card is being played ignoring its cost."""
    less: int = 0
    """The card is being played for that much less."""

    @property
    def you(self) -> Piece:
        return self.state.pieces[self.state.players[self.seat].identity]

    @property
    def printed(self) -> Printed:
        return PRINTED[self.face]

    @property
    def dealer(self) -> Piece:
        """Events and upgrades act as the identity; allies, the upgrades on them and supports do not (MC-33)."""
        seat, host = self.this.seat, self.this.host
        if host in self.state.pieces and self.state.pieces[host].kind is Kind.ALLY:
            return self.this
        return self.state.identity(seat) if seat is not None and KINDS[self.face] in _AS_IDENTITY else self.this

    @property
    def act(self) -> Act | None:
        """What "the attack" means: the latest that it has made, or else the one that it answers or comes in."""
        if self.acts:
            return self.acts[-1]
        if isinstance(self.event, Act):
            return self.event
        return self.event.during or next(reversed(self.state.underway.activations), None)

    def hit(self, target: Piece, amount: int) -> Damage:
        return Damage(target, self.dealer, amount, self.seat, card=self.printed)

    def as_seat(self, seat: int) -> "Use":
        """The same text, with "you" meaning another player."""
        return Use(
            self.state, self.this, self.face, seat, self.event, self.play, self.x, cards=self.cards, done=self.done
        )


class Kicker(NamedTuple):
    """A resource that makes a card do more, which the suggested payment tries to include."""

    icon: str
    alone: bool = False
    """The whole price must be paid with it."""


@dataclass(frozen=True, slots=True)
class Condition:
    holds: Callable[[Use], bool]
    refusal: Refusal | None = None
    """What to tell a player whom it stops, if there is something better than that nothing would change."""
    kicker: Kicker | None = None

    def __and__(self, other: "Condition") -> "Condition":
        first, second = self.holds, other.holds
        return Condition(lambda use: first(use) and second(use), None, self.kicker or other.kicker)

    def __or__(self, other: "Condition") -> "Condition":
        first, second = self.holds, other.holds
        return Condition(lambda use: first(use) or second(use), None, self.kicker or other.kicker)

    def __invert__(self) -> "Condition":
        return Condition(lambda use: not self.holds(use))


@dataclass(frozen=True, slots=True)
class Number:
    """An amount that depends on the game."""

    of: Callable[[Use], int]
    typical: float = _UNKNOWN_AMOUNT
    """A guess at it, for judging the card."""
    kicker: Kicker | None = None

    def _with(self, other: "Amount", join: Callable[..., int]) -> "Number":
        guess = join(self.typical, typical(other))
        return Number(lambda use: max(join(self.of(use), value(other, use)), 0), max(guess, 0), self.kicker)

    def __add__(self, other: "Amount") -> "Number":
        return self._with(other, add)

    def __sub__(self, other: "Amount") -> "Number":
        return self._with(other, sub)

    def __mul__(self, other: "Amount") -> "Number":
        return self._with(other, mul)

    def __floordiv__(self, other: int) -> "Number":
        return self._with(other, floordiv)

    __radd__, __rmul__ = __add__, __mul__

    def at_most(self, most: "Amount") -> "Number":
        return self._with(most, min)

    def reaches(self, least: "Amount") -> Condition:
        return Condition(lambda use: self.of(use) >= value(least, use))


Amount = int | Number


def value(amount: Amount, use: Use) -> int:
    return amount if isinstance(amount, int) else amount.of(use)


def typical(amount: Amount) -> float:
    return amount if isinstance(amount, int) else amount.typical


@dataclass(frozen=True, slots=True)
class Measure:
    """Something of which each card has an amount."""

    read: Callable[[Battle, Piece], int]

    def of(self, cards: "Selector") -> Number:
        """Its total over those cards."""
        return Number(lambda use: sum([self.read(use.state, card) for card in cards.find(use)]))


@dataclass(frozen=True, slots=True)
class Selector:
    """Some cards. `&`, `|` and `~` are "and", "or" and "not"."""

    matches: Callable[[Use, Piece], bool]
    among: Callable[[Use], Iterable[Piece]] | None = None
    """The cards, wherever they are. Without this, they are those in play, in your area, that match."""
    on_print: Callable[[Printed], bool] | None = None
    """The same test, if it can be made of a printed card alone."""
    kinds: frozenset[Kind] = frozenset(Kind)
    """No card of another kind matches."""
    zone: Callable[[Use], Iterable[int]] | None = None
    """The ids of those that it is `among`, if they are out of play."""

    def find(self, use: Use) -> list[Piece]:
        if self.among is not None:
            return list(self.among(use))
        state, kinds, found = use.state, self.kinds, []
        for one in state.near(use.seat):
            if one.kind in kinds and self.matches(use, one) and state.has(one):
                found.append(one)
        return found

    def _find_of_kinds(self, use: Use, kinds: frozenset[Kind]) -> list[Piece]:
        """At least those. A pile may be long, so its other cards are not looked at."""
        if self.zone is None:
            return self.find(use)
        state = use.state
        return [state.card(id) for id in self.zone(use) if KINDS[state.cards[id].face] in kinds]

    def __and__(self, other: "Selector") -> "Selector":
        source, test = (other, self) if self.among is None else (self, other)
        first, second = self.on_print, other.on_print

        def among(use: Use) -> list[Piece]:
            return [card for card in source._find_of_kinds(use, test.kinds) if test.matches(use, card)]

        return Selector(
            lambda use, card: self.matches(use, card) and other.matches(use, card),
            None if source.among is None else among,
            None if first is None or second is None else lambda card: first(card) and second(card),
            self.kinds & other.kinds,
        )

    def __or__(self, other: "Selector") -> "Selector":
        first, second = self.on_print, other.on_print

        def among(use: Use) -> Iterable[Piece]:
            return {card.id: card for card in (*self.find(use), *other.find(use))}.values()

        return Selector(
            lambda use, card: self.matches(use, card) or other.matches(use, card),
            None if self.among is None and other.among is None else among,
            None if first is None or second is None else lambda card: first(card) or second(card),
            self.kinds | other.kinds,
        )

    def __invert__(self) -> "Selector":
        test = self.on_print
        return Selector(
            lambda use, card: not self.matches(use, card), None, None if test is None else lambda card: not test(card)
        )

    def with_most(self, measure: Measure) -> "Selector":
        """All that tie."""
        return self._extreme(measure, max)

    def with_least(self, measure: Measure) -> "Selector":
        return self._extreme(measure, min)

    def _extreme(self, measure: Measure, best: Callable[[Iterable[int]], int]) -> "Selector":
        def among(use: Use) -> list[Piece]:
            sized = [(measure.read(use.state, card), card) for card in self.find(use)]
            return [card for size, card in sized if size == best(size for size, _ in sized)]

        return listed(among)


def listed(among: Callable[[Use], Iterable[Piece]]) -> Selector:
    return Selector(lambda use, card: any(one.id == card.id for one in among(use)), among)


@dataclass(slots=True, eq=False)
class Pick:
    """A choice among some cards. A bare selector means each of them."""

    cards: Selector
    least: Amount = 1
    most: Amount = 1
    by_first_player: bool = False
    _: KW_ONLY
    different_names: bool = False
    objection: Callable[[Use, Piece], Refusal | None] | None = None
    is_single: bool = field(init=False)

    def __post_init__(self) -> None:
        self.is_single = self.least == 1 and self.most == 1


Whom = Selector | Pick
