"""What a player with priority can make a card in play do: skills, Actions and keywords. And why not."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from tabletop.engine.decision import Refusal
from tabletop.games.rise.cards.abilities import Ability, Action, Skill
from tabletop.games.rise.cards.effects import Sacrifice, SpendEther, TiltItself
from tabletop.games.rise.cards.keywords import NAMES, Mark
from tabletop.games.rise.cards.printed import Printed
from tabletop.games.rise.cards.targets import Bearer, InPlay
from tabletop.games.rise.rules.battlefield import equipment_of
from tabletop.games.rise.rules.board import SEATS, USABLE, Board, Source, Traits, board, fits, holds, of_sort, reaches
from tabletop.games.rise.rules.questions import Use, UseOption, keyword_key, offer, refusal
from tabletop.games.rise.rules.stack import targets_of
from tabletop.games.rise.state import Rise, Summoner
from tabletop.games.rise.terms import Stage

Verdict = Use | Refusal

_FIRST, _BEFORE_COMBAT, _BEFORE_FIGHTS = Stage.FIRST, (Stage.FIRST, Stage.DECLARED), (Stage.ATTACKING, Stage.BLOCKED)
_NO_TARGET = refusal("no-target", "RI-21")
_USED = refusal("action-used", "RI-10")
_NOT_NOW = {word: refusal(word, word) for word in ("cloning", "diversion", "explosion", "assimilation")}
_NO_PILE = refusal("no-pile", "assimilation")


def victims(state: Rise, source: Source, cost: Sacrifice) -> list[int]:
    """What could be Sacrificed to pay: only the player's own cards."""
    mine = [card for card in board(state).values() if card.seat == source.seat]
    if isinstance(cost.card, InPlay):
        return [card.id for card in mine if fits(cost.card, card, source) and reaches(source, card)]
    return [card.id for card in mine if card.id == (source.bearer if isinstance(cost.card, Bearer) else source.id)]


@lru_cache(maxsize=256)
def _too_dear(rule: str, coins: int, held: int) -> Refusal:
    return refusal("coins", rule, n=coins, held=held)


def check(state: Rise, source: Source, use: Use, ability: Ability) -> Verdict:
    """`use` with its targets filled in, if all that the ability asks for is there."""
    side = state.players[source.seat]
    if use.coins > side.coins:
        return _too_dear("RI-10", use.coins, side.coins)
    if ability.plain:
        return use
    if ability.only is not None and not holds(state, board(state), source, ability.only):
        return refusal("condition", "RI-10", condition=ability.only.text())
    for cost in ability.cost:
        if (
            (isinstance(cost, SpendEther) and side.ether < cost.amount)
            or (isinstance(cost, Sacrifice) and not victims(state, source, cost))
            or (isinstance(cost, TiltItself) and board(state)[source.id].constant.tilted)
        ):
            return refusal("cost", "RI-10", cost=cost.text())
    if (targets := targets_of(state, source, ability)) is None:
        return use
    return Use(use.kind, use.card, use.face, use.index, ability, use.coins, targets) if targets else _NO_TARGET


@lru_cache(maxsize=256)
def skill_key(id: int, index: int) -> str:
    return f"{id}:skill{index}"


class _Unlocked(NamedTuple):
    """A skill before it is aimed, with what is asked about it at every decision."""

    use: Use
    skill: Skill
    key: str | None
    """If it is once a turn."""
    plain: bool
    broad: tuple[str, tuple[int, ...]] | None
    """The sort and the seats, if all that it needs is such a card to aim at."""


@lru_cache(maxsize=256)
def _unlocked(card: Printed, face: str, seat: int, id: int, level: int) -> tuple[UseOption, list[_Unlocked]]:
    found = []
    for index, skill in enumerate(card.skills):
        if skill.level <= level:
            use, target = Use("skill", id, face, index, skill, skill.coins), skill.target
            simple = skill.only is None and not skill.cost and isinstance(target, InPlay) and not target.narrow
            broad = (target.word, SEATS[target.side][seat]) if simple and isinstance(target, InPlay) else None
            found.append(_Unlocked(use, skill, skill_key(id, index) if skill.once else None, skill.plain, broad))
    return offer(card, face, "skills", [Use("skill", id)]), found


def skills(state: Rise, seat: int, summoner: Summoner, cards: Board) -> UseOption | None:
    """The option on a Summoner with a point left, if it can use any."""
    id, used, coins, found = summoner.id, state.used, state.players[seat].coins, []
    known, level = state.memo.unlocked, 1 + len(summoner.levels)
    if (id, level) not in known:
        known[id, level] = _unlocked(state.printed(id), state.cards[id].face, seat, id, level)
    on, unlocked = known[id, level]
    for use, skill, key, plain, broad in unlocked:
        if use.coins > coins or key in used:
            continue
        if plain:
            found.append(use)
        elif broad is not None:
            if targets := of_sort(cards, *broad):
                found.append(Use("skill", id, use.face, use.index, skill, use.coins, targets))
        elif type(verdict := check(state, Source(seat, id), use, skill)) is Use:
            found.append(verdict)
    return UseOption(on.id, on.label, id, on.role, False, found) if found else None


def why_no_skill(state: Rise, seat: int, summoner: Summoner) -> Iterator[Verdict]:
    id, card = summoner.id, state.printed(summoner.id)
    if not summoner.life:
        yield refusal("dead", "RI-12", card=card.title)
    if not summoner.points:
        yield refusal("no-points", "RI-8", card=card.title)
    for index, skill in enumerate(card.skills):
        if skill.level > summoner.level:
            yield refusal("locked", "RI-7", name=skill.name.text, level=skill.level)
        elif skill.once and skill_key(id, index) in state.used:
            yield refusal("skill-used", "RI-7", name=skill.name.text)
        else:
            yield check(state, Source(seat, id), Use("skill", id, coins=skill.coins), skill)


def actions_of(state: Rise, card: Traits) -> list[tuple[str, int, Action]]:
    """Each with the card that it is printed on and its place there. A Morpher keeps its own."""
    if "shadow" in card.marks:
        return []
    worn = _actions(card.worn, card.face)
    if card.constant.copying is None or (face := state.cards[card.id].face) == card.face:
        return worn
    return worn + _actions(state.lookup(face), face)


@lru_cache(maxsize=512)
def _actions(card: Printed, face: str) -> list[tuple[str, int, Action]]:
    return [(face, index, action) for index, action in enumerate(card.actions)]


@lru_cache(maxsize=4096)
def action_key(id: int, face: str, index: int) -> str:
    return f"{id}:{face}:action{index}"


def uses(state: Rise, card: Traits) -> Iterator[Verdict]:
    for face, index, action in actions_of(state, card):
        yield _action(state, card, face, index, action)
    marks = card.marks
    if USABLE.isdisjoint(marks):
        return
    if "imitator" in marks:
        yield from _imitations(state, card)
    if "rage" in marks:
        yield _keyword(state, card, "rage", None)
    if "cloning" in marks:
        yield _cloning(state, card)
    if "diversion" in marks:
        yield _diversion(state, card)
    if "explosion" in marks:
        yield explosion(state, card)
    if "assimilation" in marks:
        yield _piling(state, card)


def _action(state: Rise, card: Traits, face: str, index: int, action: Action) -> Verdict:
    key, repeats = action_key(card.id, face, index), "multi-target" in card.marks and action.target is not None
    if not repeats and state.used.get(key, 0) >= action.uses:
        return _USED
    use = check(state, card.source, Use("action", card.id, face, index, action, card.price(action.coins)), action)
    if repeats and isinstance(use, Use):
        use.targets = [id for id in use.targets or () if f"{key}>{id}" not in state.used]
        return use if use.targets else refusal("no-new-target", "multi-target")
    return use


def _imitations(state: Rise, card: Traits) -> Iterator[Verdict]:
    """To Reactivate is to use again (RI-29), so the Action must have been used this turn."""
    if keyword_key(card.id, "imitator") in state.used:
        yield refusal("keyword-used", "imitator", keyword=NAMES["imitator"])
        return
    done = {
        (face, index): action
        for other in board(state).values()
        if other.seat == card.seat and (other.worn.actions or other.constant.copying)
        for face, index, action in actions_of(state, other)
        if action_key(other.id, face, index) in state.used
    }
    for (face, index), action in done.items():
        yield check(state, card.source, Use("imitate", card.id, face, index, action, card.price(action.coins)), action)
    if not done:
        yield refusal("nothing-to-imitate", "imitator")


def _keyword(state: Rise, card: Traits, keyword: Mark, targets: list[int] | None) -> Verdict:
    """RI-31."""
    coins = card.worn.prices.get(keyword, 0)
    if keyword_key(card.id, keyword) in state.used:
        return refusal("keyword-used", keyword, keyword=NAMES[keyword])
    if coins > (held := state.players[card.seat].coins):
        return _too_dear("RI-31", coins, held)
    return _NO_TARGET if targets == [] else Use(keyword, card.id, card.face, coins=coins, targets=targets)


def _opposing_creatures(state: Rise, card: Traits) -> list[Traits]:
    others = (other for other in board(state).values() if other.seat != card.seat and "creature" in other.sorts)
    return [other for other in others if reaches(card.source, other)]


def _cloning(state: Rise, card: Traits) -> Verdict:
    if card.seat != state.active or "clone" not in card.marks:
        return _NOT_NOW["cloning"]
    return _keyword(state, card, "cloning", None)


def _diversion(state: Rise, card: Traits) -> Verdict:
    if card.seat != state.active or state.stage not in _BEFORE_COMBAT:
        return _NOT_NOW["diversion"]
    return _keyword(state, card, "diversion", [other.id for other in _opposing_creatures(state, card)])


@lru_cache(maxsize=64)
def _no_bomb(card: Printed) -> Refusal:
    return refusal("no-bomb", "explosion", card=card.title)


def explosion(state: Rise, card: Traits, *, now: bool = True) -> Verdict:
    """Without `now`, whether it could explode once the Combat came."""
    if not [piece for piece in equipment_of(state, card.id) if "bomb" in piece.marks]:
        return _no_bomb(card.worn)
    if card.seat != state.active or (now and state.stage not in _BEFORE_FIGHTS):
        return _NOT_NOW["explosion"]
    sky = "flight" in card.marks
    on_its_plane = [other.id for other in _opposing_creatures(state, card) if ("flight" in other.marks) == sky]
    return _keyword(state, card, "explosion", on_its_plane)


def can_explode(state: Rise) -> bool:
    primed = [card for card in board(state).values() if card.acts and "explosion" in card.marks]
    return bool(primed) and any(isinstance(explosion(state, card, now=False), Use) for card in primed)


def _piling(state: Rise, card: Traits) -> Verdict:
    """RI-36. A creature that is only possessed stays out of piles."""
    if state.stage is not _FIRST or state.stack or card.seat != state.active:
        return _NOT_NOW["assimilation"]
    alike = [
        other.id
        for other in board(state).values()
        if other.seat == card.seat == state.cards[other.id].owner
        and "assimilation" in other.marks
        and "creature" in other.sorts
    ]
    if card.id not in alike or not alike[1:]:
        return _NO_PILE
    return Use("pile", card.id, card.face, targets=[id for id in alike if id != card.id])
