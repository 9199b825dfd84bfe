"""What each card on the Battlefield is now: its printed self, with all that has changed it."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import cast

from tabletop.engine.effects.fields import LARGEST
from tabletop.games.rise.catalogue import CARDS
from tabletop.games.rise.language.card import Printed
from tabletop.games.rise.language.effects import ActionCost, Always, Ban, Bonus, Forbid, Grant
from tabletop.games.rise.language.keywords import TYPES, Mark
from tabletop.games.rise.language.targets import (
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
_FIXED: frozenset[Mark] = frozenset({"fixed-price", "multi-target"})
_SEATS = {"yours": ((0,), (1,)), "enemy": ((1,), (0,)), "any": ((1, 0), (0, 1))}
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
    cards, own, players, active = state.cards, state.own, state.players, state.active
    found, rules, counts = dict[int, Traits](), list[Rule](), False
    for seat in (active, 1 - active):
        for constant in players[seat].field:
            face = cards[constant.id].face
            card = found[constant.id] = _by_itself(state, seat, constant, face, own.get(face) or CARDS[face])
            for face in card.texts:
                printed = card.worn if face == card.face else state.lookup(face)
                if printed.always:
                    rules += [(card, face, rule) for rule in printed.always]
                    counts |= printed.counts
    state.memo.counts = counts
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
            other.grants += ((grant.keyword, face),)


def _apply_rules(state: Rise, found: Board, rules: list[Rule]) -> None:
    bonuses = []
    for card, face, rule in rules:
        for other in _covered(state, found, card, rule) if card.texts and type(rule) is not Grant else ():
            if type(rule) is Bonus:
                attack = amount_of(state, found, card.source, rule.attack)
                defence = amount_of(state, found, card.source, rule.defence)
                bonuses.append((other, (card.id, face, attack, defence)))
            elif type(rule) is Forbid:
                other.bans += ("attack", "block") if rule.what == "fight" else (rule.what,)
            elif type(rule) is ActionCost:
                other.surcharge += rule.coins
    for other, bonus in bonuses:
        other.bonuses += (bonus,)
        other.attack += bonus[2]
        other.defence += bonus[3]


def _by_itself(state: Rise, seat: int, constant: Constant, face: str, worn: Printed) -> Traits:
    sorts, marks = worn.sorts, worn.marks
    if constant.copying is not None:
        worn = state.lookup(face := constant.copying)
        marks = worn.marks | marks & TYPES | {"morpher"}
    if constant.gained or constant.lent or constant.lost:
        marks = marks.union(constant.gained).difference(constant.lost).union(constant.lent)
    base, defence = worn.attack or 0, (worn.defence or 0) - constant.damage
    for layer in constant.pile:
        under = state.lookup(layer.face)
        base, defence = base + (under.attack or 0), defence + (under.defence or 0)
    attack = base
    for change in constant.changes:
        attack, defence = attack + change.attack, defence + change.defence
    texts: tuple[str, ...] = () if "shadow" in marks or "disease" in marks else (face,)
    if constant.diseases and "shadow" not in marks:
        texts += tuple(constant.diseases)
    return Traits(constant.id, seat, constant, face, worn, sorts, marks, base, attack, defence, texts)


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
    source, who = card.source, rule.on
    if rule.condition is not None and not holds(state, cards, source, rule.condition):
        return []
    if type(who) is Each:
        return [cards[id] for id in candidates(state, cards, source, who.among)]
    if type(who) is Bearer:
        return [cards[source.bearer]] if source.bearer in cards and source.bearer is not None else []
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


def candidates(state: Rise, cards: Board, source: Source, choice: Choice) -> list[int]:
    """All that `choice` describes, and that `source` can affect."""
    place = choice.place
    if place == "play":
        wanted = cast("InPlay", choice)
        sort, seats = wanted.word, _SEATS[wanted.side][source.seat]
        found = [card for card in cards.values() if card.seat in seats and sort in card.sorts]
        if wanted.narrow or source.door:
            return [card.id for card in found if fits(wanted, card, source) and reaches(source, card)]
        return [card.id for card in found]
    if place == "summoner":
        players, seats = state.players, _SEATS[cast("ASummoner", choice).side][source.seat]
        return [summoner.id for seat in seats for summoner in players[seat].summoners if summoner.life]
    assert isinstance(choice, OutOfPlay)
    side = state.players[source.seat]
    if isinstance(choice, Summoned):
        zone = [item.card for item in state.stack if item.kind == "summon" and item.seat != source.seat]
    else:
        zone = side.graveyard if isinstance(choice, Buried) else side.exclusion
    return [id for id in zone if is_like(state.printed(id), choice.sort, choice.having, choice.cost_up_to)]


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
