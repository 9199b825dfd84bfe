"""Working out what each card on the Battlefield is now: its printed self, with all that has changed it."""

from collections.abc import Mapping, Sequence

from tabletop.games.rise.cards.effects import ActionCost, Always, Bonus, Forbid, Grant
from tabletop.games.rise.cards.keywords import TYPES
from tabletop.games.rise.cards.printed import Printed
from tabletop.games.rise.cards.targets import Bearer, Each
from tabletop.games.rise.rules.traits import Board, Modifier, Source, Traits, amount_of, candidates, holds
from tabletop.games.rise.state import Constant, Rise
from tabletop.games.rise.terms import round_from

_RESHAPING = frozenset({"shadow", "poison", "velocity"})
_USED_WITH_PRIORITY = frozenset({"imitator", "rage", "cloning", "diversion", "explosion", "assimilation"})
ConstantEffect = tuple[Traits, str, Always]
"""The card that has it, the key of the card that it is printed on, and the Effect."""


class CachedBoard(dict[int, Traits]):
    """A board, with what it rests on and what the rules ask of it at every step."""

    constants: tuple[int, list[Constant], list[Constant]]
    """The turn, and two players' Constants. They are immutable, so one that has changed is a different one."""
    rests_on_those_alone = True
    more_constants: Sequence[list[Constant]] = ()
    """Those of a third and a fourth player. They are apart so that a game for two pays nothing for them."""
    other_inputs: list[object] | None = None
    """None unless a constant Effect looks beyond the Constants."""
    unsettled: tuple[Traits, ...] = ()
    """The cards that have no defence left, or have gained or lost Chained."""
    usable: tuple[Traits, ...] = ()
    """The cards that may have an Action, or a keyword to use."""


def board(state: Rise) -> CachedBoard:
    """The rules ask several times a decision, so the last answer serves until what it rests on has changed.

    This is the only place that decides so. Nothing that changes the state has anything to clear.
    """
    last: CachedBoard | None = state.last_board
    players = state.players
    if last is not None and last.constants == (state.turn, players[0].field, players[1].field):
        if last.rests_on_those_alone:
            return last
        if _nothing_else_has_changed(state, last):
            return last
    fresh = state.last_board = work_out(state)
    return fresh


def _nothing_else_has_changed(state: Rise, last: CachedBoard) -> bool:
    if last.more_constants and last.more_constants != [side.field for side in state.players[2:]]:
        return False
    return last.other_inputs is None or last.other_inputs == _inputs_beyond_constants(state)


def _inputs_beyond_constants(state: Rise) -> list[object]:
    """All that a constant Effect can count or ask about, other than the Constants."""
    facts: list[object] = [state.combat.fighters, [item.card for item in state.stack if item.kind == "summon"]]
    for side in state.players:
        facts += side.coins, side.ether, len(side.hand), side.graveyard.copy(), side.exclusion.copy()
        facts += [(summoner.life, summoner.level) for summoner in side.summoners]
    return facts


def work_out(state: Rise) -> CachedBoard:
    """Keywords are settled first, then Shadow, then figures; each reads the board as the one before left it."""
    cards, effects, catalogue, faces = CachedBoard(), [], state.catalogue, state.cards
    players = state.players
    cards.constants = state.turn, players[0].field.copy(), players[1].field.copy()
    if (count := len(players)) > 2:
        cards.rests_on_those_alone, cards.more_constants = False, [side.field.copy() for side in players[2:]]
    for seat in round_from(state.active, count):
        for constant in players[seat].field:
            card = cards[constant.id] = _own_traits(catalogue, seat, constant, faces[constant.id].face)
            for face in card.texts:
                for rule in catalogue[face].always:
                    effects.append((card, face, rule))
                    if catalogue[face].looks_beyond_constants:
                        cards.rests_on_those_alone, cards.other_inputs = False, _inputs_beyond_constants(state)
    if effects:
        _grant_keywords(state, cards, effects)
    for card in cards.values():
        if not _RESHAPING.isdisjoint(card.marks):
            _apply_keywords(state, card)
    if effects:
        _apply_other_effects(state, cards, effects)
    for card in cards.values():
        if card.attack < 0:
            card.attack = 0
        if (card.defence <= 0 and "fighter" in card.sorts) or card.constant.chained != ("chained" in card.marks):
            cards.unsettled += (card,)
        if card.acts_as.actions or card.constant.copying or not _USED_WITH_PRIORITY.isdisjoint(card.marks):
            cards.usable += (card,)
    return cards


def _own_traits(catalogue: Mapping[str, Printed], seat: int, constant: Constant, face: str) -> Traits:
    """A card before any constant Effect: what it is or copies, with its pile, its Charges and its damage."""
    acts_as = catalogue[face]
    sorts, marks = acts_as.sorts, acts_as.marks
    if constant.copying is not None:
        face, acts_as = constant.copying, catalogue[constant.copying]
        marks = acts_as.marks | (marks & TYPES) | {"morpher"}
    if constant.gained or constant.lost or constant.lent:
        marks = marks.union(constant.gained).difference(constant.lost).union(constant.lent)
    base, defence = acts_as.attack or 0, (acts_as.defence or 0) - constant.damage
    for layer in constant.pile:
        base += catalogue[layer.face].attack or 0
        defence += catalogue[layer.face].defence or 0
    attack = base
    for change in constant.changes:
        attack += change.attack
        defence += change.defence
    # The Effects that are printed on a Disease card are for the creatures that it infects.
    carried = constant.diseases if "disease" in marks else (face, *constant.diseases)
    texts = () if "shadow" in marks else carried
    return Traits(constant.id, seat, constant, face, acts_as, sorts, marks, base, attack, defence, texts)


def _grant_keywords(state: Rise, cards: Board, effects: list[ConstantEffect]) -> None:
    grants = [
        (other, face, rule.keyword)
        for card, face, rule in effects
        if type(rule) is Grant
        for other in affected(state, cards, card.source, rule)
    ]
    for other, face, keyword in grants:
        if keyword not in other.marks and keyword not in other.constant.lost:
            other.marks |= {keyword}
            other.grants += ((keyword, face),)


def _apply_keywords(state: Rise, card: Traits) -> None:
    marks = card.marks
    if "shadow" in marks and "creature" in card.sorts:
        card.marks, card.sorts, card.texts = frozenset({"shadow"}), card.sorts - {"door"}, ()
        return
    if "poison" in marks and not ("food" in marks and "creature" in card.sorts):
        card.marks = marks - {"poison"}
    if is_rushing(state, card):
        card.attack -= card.acts_as.attack or 0
        card.base -= card.acts_as.attack or 0


def is_rushing(state: Rise, card: Traits) -> bool:
    """Whether Velocity holds its printed attack at 0 (RI-34)."""
    return "velocity" in card.marks and card.constant.arrived == state.turn and card.seat == state.active


def _apply_other_effects(state: Rise, cards: Board, effects: list[ConstantEffect]) -> None:
    bonuses = []
    for card, face, rule in effects:
        if type(rule) is Grant or not card.texts:  # A card that was granted Shadow has lost its Effects.
            continue
        others = affected(state, cards, source := card.source, rule)
        if type(rule) is Bonus:
            attack = amount_of(state, cards, source, rule.attack)
            defence = amount_of(state, cards, source, rule.defence)
            bonuses.append((others, Modifier(card.id, face, attack, defence)))
        elif type(rule) is Forbid:
            for other in others:
                other.bans += ("attack", "block") if rule.what == "fight" else (rule.what,)
        elif type(rule) is ActionCost:
            for other in others:
                other.surcharge += rule.coins
    for others, bonus in bonuses:
        for other in others:
            other.bonuses += (bonus,)
            other.attack += bonus.attack
            other.defence += bonus.defence


def affected(state: Rise, cards: Board, source: Source, rule: Always) -> list[Traits]:
    """The cards that a constant Effect applies to."""
    if not holds(state, cards, source, rule.condition):
        return []
    if type(who := rule.on) is Each:
        return [cards[id] for id in candidates(state, cards, source, who.among)]
    id = source.bearer if type(who) is Bearer else source.id
    return [cards[id]] if id is not None and id in cards else []
