"""What each card on the Battlefield is now: its printed self, with all that has changed it."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from tabletop.engine.effects.fields import LARGEST
from tabletop.games.rise.cards.effects import ActionCost, Always, Ban, Bonus, Forbid, Grant
from tabletop.games.rise.cards.keywords import TYPES, Mark
from tabletop.games.rise.cards.printed import Printed
from tabletop.games.rise.cards.targets import (
    ASummoner,
    AtLeast,
    Bearer,
    Buried,
    Choice,
    Condition,
    Count,
    Each,
    InPlay,
    NumberOf,
    OutOfPlay,
    Summoned,
)
from tabletop.games.rise.state import Constant, Rise

_ONLY_SHADOW: frozenset[Mark] = frozenset({"shadow"})
_SHAPING: frozenset[Mark] = frozenset({"shadow", "poison", "velocity"})
USABLE: frozenset[Mark] = frozenset({"rage", "cloning", "diversion", "explosion", "assimilation", "imitator"})
_FIXED: frozenset[Mark] = frozenset({"fixed-price", "multi-target"})
SEATS = {"yours": ((0,), (1,)), "enemy": ((1,), (0,)), "any": ((1, 0), (0, 1))}
"""The seats that a side means, to each seat."""


@dataclass(slots=True)
class Source:
    """Whose ability it is: what "yours", "self", "other" and "bearer" are read against."""

    seat: int
    id: int
    door: bool = False
    bearer: int | None = None


@dataclass(slots=True)
class Traits:
    id: int
    seat: int
    constant: Constant
    face: str
    """The card whose text it has."""
    worn: Printed
    sorts: frozenset[str]
    marks: frozenset[Mark]
    base: int
    """Its printed attack, which Velocity and Riposte act on."""
    attack: int
    defence: int
    texts: tuple[str, ...]
    """The cards whose Effects it has: the one that it wears, and its diseases."""
    always: tuple[tuple[str, Always, bool], ...]
    """The constant ones among those: the card, the Effect, and whether it counts anything."""
    acts: bool
    """False if it surely has no Action, and no keyword to use."""
    fighting: bool = False
    bans: tuple[Ban, ...] = ()
    surcharge: int = 0
    bonuses: tuple[tuple[int, str, int, int], ...] = ()
    """Each constant effect on its figures: the id and the key of the card behind it, the attack and the defence."""
    grants: tuple[tuple[Mark, str], ...] = ()

    @property
    def source(self) -> Source:
        return Source(self.seat, self.id, "door" in self.sorts, self.constant.bearer)

    def price(self, coins: int) -> int:
        """Of one of its Actions."""
        return coins if not self.surcharge or self.marks & _FIXED else max(0, coins + self.surcharge)


Printing = tuple[str, Printed, frozenset[str], frozenset[Mark], int, int, int, tuple[str, ...], tuple[Any, ...], bool]
"""The Traits from `face` to `acts`, as they are printed."""
Board = Mapping[int, Traits]
Rule = tuple[Traits, str, Always]
"""A constant Effect, with the card that has it and the one that it is printed on."""


def board(state: Rise) -> Board:
    """Every Constant by id, the active player's first."""
    memo = state.memo
    if memo.board is None:
        memo.board = _work_out(state)
    return memo.board


def _work_out(state: Rise) -> dict[int, Traits]:
    """Keywords are settled first, then Shadow, then figures; each reads the board as the one before left it."""
    players, active, memo = state.players, state.active, state.memo
    rules: list[Rule] = []
    found, printings, memo.counts = {}, memo.printings, False
    for seat in (active, 1 - active):
        for constant in players[seat].field:
            if (id := constant.id) not in printings:
                printings[id] = _printing(state.printed(id), state.cards[id].face)
            card = found[id] = Traits(id, seat, constant, *printings[id])
            if constant.copying or constant.gained or constant.lent or constant.lost or constant.diseases:
                _rewrite(state, card)
            if constant.damage or constant.changes or constant.pile:
                _refigure(state, card)
            for face, rule, counts in card.always:
                rules.append((card, face, rule))
                memo.counts |= counts
    if (combat := state.combat).attacks:
        for id in (*[attack.attacker for attack in combat.attacks], *combat.blockers):
            found[id].fighting = True

    if rules:
        _grant_keywords(state, found, rules)
    for card in found.values():
        if not _SHAPING.isdisjoint(card.marks):
            _apply_keywords(state, card)
    if rules:
        _apply_rules(state, found, rules)
    for card in found.values():
        if card.attack < 0:
            card.attack = 0
    return found


def _grant_keywords(state: Rise, found: Board, rules: list[Rule]) -> None:
    grants = [
        (other, face, rule)
        for card, face, rule in rules
        if type(rule) is Grant
        for other in _covered(state, found, card, rule)
    ]
    for other, face, grant in grants:
        if grant.keyword not in other.marks and grant.keyword not in other.constant.lost:
            other.marks |= {grant.keyword}
            other.acts = True
            other.grants += ((grant.keyword, face),)


def _apply_rules(state: Rise, found: Board, rules: list[Rule]) -> None:
    bonuses = []
    for card, face, rule in rules:
        for other in _covered(state, found, card, rule) if card.texts and type(rule) is not Grant else ():
            if type(rule) is Bonus:
                attack, defence = rule.attack, rule.defence
                if not (isinstance(attack, int) and isinstance(defence, int)):
                    attack, defence = (amount_of(state, found, card.source, by) for by in (attack, defence))
                bonuses.append((other, (card.id, face, attack, defence)))
            elif type(rule) is Forbid:
                other.bans += ("attack", "block") if rule.what == "fight" else (rule.what,)
            elif type(rule) is ActionCost:
                other.surcharge += rule.coins
    for other, bonus in bonuses:
        other.bonuses += (bonus,)
        other.attack += bonus[2]
        other.defence += bonus[3]


@lru_cache(maxsize=512)
def _printing(card: Printed, face: str) -> Printing:
    texts = () if "shadow" in card.marks or "disease" in card.marks else (face,)
    attack, always = card.attack or 0, _always(card, face) if texts else ()
    acts = bool(card.actions or card.marks & USABLE)
    return face, card, card.sorts, card.marks, attack, attack, card.defence or 0, texts, always, acts


def _always(card: Printed, face: str) -> tuple[tuple[str, Always, bool], ...]:
    return tuple((face, rule, card.counts) for rule in card.always)


def _rewrite(state: Rise, card: Traits) -> None:
    """For what it copies, the keywords that it has gained and lost, and its diseases."""
    constant, card.acts = card.constant, True
    if constant.copying is not None:
        card.face, card.worn = constant.copying, state.lookup(constant.copying)
        card.marks = card.worn.marks | card.marks & TYPES | {"morpher"}
        card.base, card.attack, card.defence = card.worn.attack or 0, card.worn.attack or 0, card.worn.defence or 0
    marks = card.marks = card.marks.union(constant.gained).difference(constant.lost).union(constant.lent)
    own = () if "disease" in marks else (card.face,)
    card.texts = () if "shadow" in marks else (*own, *constant.diseases)
    card.always = tuple([rule for face in card.texts for rule in _always(state.lookup(face), face)])


def _refigure(state: Rise, card: Traits) -> None:
    """For its pile, its Charges and its damage."""
    constant = card.constant
    for layer in constant.pile:
        under = state.lookup(layer.face)
        card.base += under.attack or 0
        card.defence += under.defence or 0
    card.attack = card.base
    card.defence -= constant.damage
    for change in constant.changes:
        card.attack += change.attack
        card.defence += change.defence


def _apply_keywords(state: Rise, card: Traits) -> None:
    marks = card.marks
    if "shadow" in marks and "creature" in card.sorts:
        card.marks, card.sorts, card.texts = _ONLY_SHADOW, card.sorts - {"door"}, ()
        return
    if "poison" in marks and not ("food" in marks and "creature" in card.sorts):
        card.marks = marks - {"poison"}
    if "velocity" in marks and rushing(state, card):
        card.attack -= card.worn.attack or 0
        card.base -= card.worn.attack or 0


def rushing(state: Rise, card: Traits) -> bool:
    """Whether Velocity holds its printed attack at 0 (RI-34)."""
    return "velocity" in card.marks and card.constant.arrived == state.turn and card.seat == state.active


def _covered(state: Rise, cards: Board, card: Traits, rule: Always) -> list[Traits]:
    who, condition, bearer = rule.on, rule.condition, card.constant.bearer
    if condition is not None and not holds(state, cards, card.source, condition):
        return []
    if type(who) is Each:
        return [cards[id] for id in candidates(state, cards, card.source, who.among)]
    if type(who) is Bearer:
        return [cards[bearer]] if bearer is not None and bearer in cards else []
    return [card]


def fits(choice: InPlay, card: Traits, source: Source) -> bool:
    return (
        choice.word in card.sorts
        and (choice.side == "any" or (choice.side == "yours") == (card.seat == source.seat))
        and not (choice.other and card.id == source.id)
        and (choice.having is None or choice.having in card.marks)
        and (choice.attack_up_to is None or card.attack <= choice.attack_up_to)
        and (choice.cost_up_to is None or card.worn.points <= choice.cost_up_to)
        and (card.fighting or not choice.fighting)
    )


def reaches(source: Source, card: Traits) -> bool:
    """A Door does not affect a Wall-walker, other than itself."""
    return not (source.door and "wall-walker" in card.marks and card.id != source.id)


def is_like(card: Printed, sort: str, having: Mark | None, cost: int | None) -> bool:
    return sort in card.sorts and (having is None or having in card.marks) and (cost is None or card.points <= cost)


def of_sort(cards: Board, sort: str, seats: tuple[int, ...]) -> list[int]:
    return [card.id for card in cards.values() if card.seat in seats and sort in card.sorts]


def candidates(state: Rise, cards: Board, source: Source, choice: Choice) -> list[int]:
    """All that `choice` describes, and that `source` can affect."""
    if isinstance(choice, InPlay):
        found = of_sort(cards, choice.word, SEATS[choice.side][source.seat])
        if found and (source.door or choice.narrow):
            return [id for id in found if fits(choice, cards[id], source) and reaches(source, cards[id])]
        return found
    if isinstance(choice, ASummoner):
        players, seats = state.players, SEATS[choice.side][source.seat]
        return [summoner.id for seat in seats for summoner in players[seat].summoners if summoner.life]
    assert isinstance(choice, OutOfPlay)
    side = state.players[source.seat]
    if isinstance(choice, Summoned):
        zone = [item.card for item in state.stack if item.kind == "summon" and item.seat != source.seat]
    else:
        zone = side.graveyard if isinstance(choice, Buried) else side.exclusion
    sort, having, cost = choice.sort, choice.having, choice.cost_up_to
    return [id for id in zone if is_like(state.printed(id), sort, having, cost)]


def amount_of(state: Rise, cards: Board, source: Source, amount: int | Count) -> int:
    if isinstance(amount, int):
        return amount
    side = state.players[source.seat]
    if isinstance(amount, NumberOf):
        return len(candidates(state, cards, Source(source.seat, source.id, False, source.bearer), amount.among))
    match amount.word:
        case "hand":
            return len(side.hand)
        case "stock":
            return side.coins
        case "ether":
            return side.ether
        case "levels":
            return sum(len(summoner.levels) for summoner in side.summoners)
    return min(max(0, cards[source.id].attack), LARGEST) if source.id in cards else 0


def holds(state: Rise, cards: Board, source: Source, condition: Condition) -> bool:
    if isinstance(condition, AtLeast):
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
