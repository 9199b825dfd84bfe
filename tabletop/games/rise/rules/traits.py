"""A card on the Battlefield as it is now, and what the cards' nouns, counts and conditions come to."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from tabletop.engine.effects.fields import LARGEST
from tabletop.games.rise.cards import targets
from tabletop.games.rise.cards.effects import Ban
from tabletop.games.rise.cards.keywords import Mark
from tabletop.games.rise.cards.printed import Printed
from tabletop.games.rise.state import Constant, Rise


@dataclass(slots=True)
class Source:
    """Whose ability it is: what "yours", "self", "other" and "bearer" are read against."""

    seat: int
    id: int
    door: bool = False
    bearer: int | None = None


class Modifier(NamedTuple):
    """What a constant Effect adds to a card's figures."""

    giver: int
    face: str
    """The card that the Effect is printed on."""
    attack: int
    defence: int


@dataclass(slots=True)
class Traits:
    """A Constant with all that has changed it. It is a snapshot: after a change, ask for the board again."""

    id: int
    seat: int
    constant: Constant
    face: str
    """The key of `acts_as`."""
    acts_as: Printed
    """The card whose text it has: another, for a Morpher."""
    sorts: frozenset[str]
    marks: frozenset[Mark]
    base: int
    """Its printed attack, which Velocity and Riposte act on."""
    attack: int
    defence: int
    texts: tuple[str, ...]
    """The keys of the cards whose Effects it has: the one that it acts as, and its diseases."""
    bans: tuple[Ban, ...] = ()
    surcharge: int = 0
    bonuses: tuple[Modifier, ...] = ()
    grants: tuple[tuple[Mark, str], ...] = ()
    """Each keyword that a constant Effect gives it, and the card that the Effect is printed on."""
    view: Any = field(default=None, compare=False)
    """How the card looks, which `view/views.py` keeps here for as long as this snapshot lasts."""

    @property
    def source(self) -> Source:
        return Source(self.seat, self.id, "door" in self.sorts, self.constant.bearer)

    def price(self, coins: int) -> int:
        """What an Action with that printed cost costs this card."""
        fixed = "fixed-price" in self.marks or "multi-target" in self.marks
        return coins if fixed else max(0, coins + self.surcharge)


Board = Mapping[int, Traits]
"""Every Constant by id, the active player's first."""


def matches(state: Rise, source: Source, choice: targets.InPlay, card: Traits) -> bool:
    is_of_the_kind = choice.word in card.sorts and card.seat in choice.seats(source.seat)
    return is_of_the_kind and _meets_limits(state, source, choice, card)


def _meets_limits(state: Rise, source: Source, choice: targets.InPlay, card: Traits) -> bool:
    return (
        (choice.having is None or choice.having in card.marks)
        and not (choice.other and card.id == source.id)
        and (choice.attack_up_to is None or card.attack <= choice.attack_up_to)
        and (choice.cost_up_to is None or card.acts_as.points <= choice.cost_up_to)
        and (not choice.fighting or card.id in state.combat.fighters)
    )


def reaches(source: Source, card: Traits) -> bool:
    """A Door does not affect a Wall-walker, other than itself."""
    return not (source.door and "wall-walker" in card.marks and card.id != source.id)


def is_like(card: Printed, sort: str, having: Mark | None, cost: int | None) -> bool:
    return sort in card.sorts and (having is None or having in card.marks) and (cost is None or card.points <= cost)


def candidates(state: Rise, cards: Board, source: Source, choice: targets.Choice) -> list[int]:
    """All that `choice` describes, and that `source` can affect."""
    if isinstance(choice, targets.InPlay):
        sort, seats = choice.word, choice.seats(source.seat)
        found = [card.id for card in cards.values() if card.seat in seats and sort in card.sorts]
        if choice.is_narrow:
            found = [id for id in found if _meets_limits(state, source, choice, cards[id])]
        return [id for id in found if reaches(source, cards[id])] if source.door else found
    if isinstance(choice, targets.ASummoner):
        sides = (state.players[seat] for seat in choice.seats(source.seat) if seat < len(state.players))
        return [summoner.id for side in sides for summoner in side.living]
    assert isinstance(choice, targets.OutOfPlay)
    side = state.players[source.seat]
    if isinstance(choice, targets.Summoned):
        zone = [item.card for item in state.stack if item.kind == "summon" and item.seat != source.seat]
    else:
        zone = side.graveyard if isinstance(choice, targets.InGraveyard) else side.exclusion
    return [id for id in zone if is_like(state.printed(id), choice.sort, choice.having, choice.cost_up_to)]


def amount_of(state: Rise, cards: Board, source: Source, amount: int | targets.Count) -> int:
    if isinstance(amount, int):
        return amount
    side = state.players[source.seat]
    match amount:
        case targets.NumberOf():  # To count a Wall-walker is not to affect it, so a Door can.
            return len(candidates(state, cards, Source(source.seat, source.id), amount.among))
        case targets.CardsInHand():
            return len(side.hand)
        case targets.CoinsInStock():
            return side.coins
        case targets.EtherHeld():
            return side.ether
        case targets.Levels():
            return sum(len(summoner.levels) for summoner in side.summoners)
    return min(max(0, cards[source.id].attack), LARGEST) if source.id in cards else 0


def holds(state: Rise, cards: Board, source: Source, condition: targets.Condition | None) -> bool:
    if condition is None:
        return True
    if isinstance(condition, targets.AtLeast):
        return amount_of(state, cards, source, condition.of) >= condition.least
    if condition.word == "your-turn":
        return source.seat == state.active
    if (card := cards.get(source.id)) is None:
        return False
    match condition.word:
        case "chained":
            return "chained" in card.marks
        case "symbiosis":  # RI-38
            partners = (other for other in cards.values() if other.seat == card.seat and other is not card)
            return "symbiosis" in card.marks and any("symbiosis" in other.marks for other in partners)
    return card.constant.open == (condition.word == "open")
