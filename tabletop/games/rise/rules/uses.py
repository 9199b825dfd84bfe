"""What a player with priority can make a card do, and why not: from the hand, as a skill, an Action or a keyword."""

from collections.abc import Iterator
from functools import lru_cache

from tabletop.engine.decision import Refusal
from tabletop.games.rise.cards.abilities import Action
from tabletop.games.rise.cards.effects import Cost, Sacrifice, SpendEther
from tabletop.games.rise.cards.keywords import NAMES, Mark
from tabletop.games.rise.cards.printed import Printed
from tabletop.games.rise.cards.targets import Bearer, InPlay
from tabletop.games.rise.rules.battlefield import equipment_of
from tabletop.games.rise.rules.board import board
from tabletop.games.rise.rules.questions import Use, Verdict, keyword_key, refusal
from tabletop.games.rise.rules.stack import targets_of
from tabletop.games.rise.rules.summoners import payments
from tabletop.games.rise.rules.traits import Source, Traits, candidates, holds, reaches
from tabletop.games.rise.state import Rise, Summoner
from tabletop.games.rise.terms import SUMMONING, Stage


def skill_key(id: int, index: int) -> str:
    """Under this key, `Rise.used` counts the uses of a Summoner's skill."""
    return f"{id}:skill{index}"


def action_key(id: int, face: str, index: int) -> str:
    """Under this key, `Rise.used` counts the uses of an Action; and, with `>` and an id, those aimed at that card."""
    return f"{id}:{face}:action{index}"


def is_summoning(state: Rise, seat: int) -> bool:
    """Whether it is "your turn" for `seat`: a summoning phase with an empty stack (RI-18)."""
    return seat == state.active and not state.stack and state.stage in SUMMONING


def from_hand(state: Rise, seat: int, points: int, *, summoning: bool) -> list[Verdict]:
    """A verdict on playing each card of the hand, in its order. `points` are the most that one Summoner can pay."""
    side, catalogue, cards, level_played = state.players[seat], state.catalogue, state.cards, "level" in state.used
    return [
        _cannot_play(card := catalogue[cards[id].face], points, summoning, level_played) or _play(state, seat, id, card)
        for id in side.hand
    ]


@lru_cache(maxsize=2048)
def _cannot_play(card: Printed, most_points: int, summoning: bool, level_played: bool) -> Refusal | None:
    if card.type == "level" and not summoning:
        return refusal("level-not-now", "RI-9")
    if card.type == "level" and level_played:
        return refusal("one-level", "RI-9")
    if not summoning and "imminent" not in card.sorts:
        return refusal("not-imminent", "RI-18")
    if card.points > most_points and "together" not in card.marks:
        return refusal("points", "RI-8", card=card.title, n=card.points, most=most_points)
    return None


def _play(state: Rise, seat: int, id: int, card: Printed) -> Verdict:
    if "together" in card.marks and not payments(side := state.players[seat], card):
        if len(side.living) < 2:
            return refusal("together-dead", "RI-12", card=card.title)
        return refusal("together", "together", card=card.title, n=card.points)
    use = Use("level" if card.type == "level" else "summon", id, state.cards[id].face, 0, card.play)
    if card.tied_to is not None:
        return _aimed(use, candidates(state, board(state), Source(seat, id), card.tied_to), "no-bearer", "equipment")
    return use if use.ability is None else _check(state, Source(seat, id), use)


def _aimed(use: Use, targets: list[int], why: str = "no-target", rule: str = "RI-21") -> Verdict:
    if not targets:
        return refusal(why, rule)
    return Use(use.kind, use.card, use.face, use.index, use.ability, use.coins, targets)


def _check(state: Rise, source: Source, use: Use) -> Verdict:
    """`use` with its targets filled in, if all that its ability asks for is there."""
    if use.coins and use.coins > (held := state.players[source.seat].coins):
        return refusal("coins", "RI-10", n=use.coins, held=held)
    if (ability := use.ability) is None or ability.asks_for_nothing:
        return use
    if ability.only is not None and not holds(state, board(state), source, ability.only):
        return refusal("condition", "RI-10", condition=ability.only.text())
    for cost in ability.cost:
        if not _can_pay(state, source, cost):
            return refusal("cost", "RI-10", cost=cost.text())
    targets = targets_of(state, source, ability)
    return use if targets is None else _aimed(use, targets)


def _can_pay(state: Rise, source: Source, cost: Cost) -> bool:
    if isinstance(cost, SpendEther):
        return state.players[source.seat].ether >= cost.amount
    if isinstance(cost, Sacrifice):
        return bool(victims(state, source, cost))
    return not state.constant(source.id).tilted


def victims(state: Rise, source: Source, cost: Sacrifice) -> list[int]:
    """What could be Sacrificed to pay: only the player's own cards."""
    cards = board(state)
    named = source.bearer if isinstance(cost.card, Bearer) else source.id
    ids = candidates(state, cards, source, cost.card) if isinstance(cost.card, InPlay) else [named]
    return [card.id for card in cards.values() if card.id in ids and card.seat == source.seat]


def skills(state: Rise, seat: int, summoner: Summoner) -> list[Verdict]:
    """A verdict on each of its skills, or one refusal for them all."""
    id, level, used = summoner.id, summoner.level, state.used
    if not summoner.life:
        return [refusal("dead", "RI-12", card=state.name(id))]
    if summoner.spent == level:
        return [refusal("no-points", "RI-8", card=state.name(id))]
    face, source = state.cards[id].face, Source(seat, id)
    verdicts: list[Verdict] = []
    for verdict, once_key, once_used in _printed_skills(state.catalogue[face], face, id, level):
        if type(verdict) is Use:
            verdict = once_used if once_key in used else _check(state, source, verdict)
        verdicts.append(verdict)
    return verdicts


@lru_cache(maxsize=512)
def _printed_skills(card: Printed, face: str, id: int, level: int) -> list[tuple[Verdict, str | None, Refusal]]:
    """For each skill: the verdict at this level, its key if it is once a turn, and the refusal once it is used."""
    found = []
    for index, skill in enumerate(card.skills):
        locked = refusal("locked", "RI-7", name=skill.name.text, level=skill.level)
        verdict: Verdict = locked if skill.level > level else Use("skill", id, face, index, skill, skill.coins)
        used = refusal("skill-used", "RI-7", name=skill.name.text)
        found.append((verdict, skill_key(id, index) if skill.once else None, used))
    return found


def actions_of(state: Rise, card: Traits) -> list[tuple[str, int, Action]]:
    """Each Action, with the card that it is printed on and its place there. A Morpher keeps its own."""
    faces = () if "shadow" in card.marks else dict.fromkeys((card.face, state.cards[card.id].face))
    return [(face, index, action) for face in faces for index, action in enumerate(state.catalogue[face].actions)]


def uses(state: Rise, card: Traits) -> Iterator[Verdict]:
    """Each Action and keyword of a card in play."""
    for face, index, action in actions_of(state, card):
        yield _action(state, card, face, index, action)
    if "imitator" in card.marks:
        yield from _imitations(state, card)
    if "rage" in card.marks:
        yield _keyword(state, card, "rage")
    if "cloning" in card.marks:
        yield _cloning(state, card)
    if "diversion" in card.marks:
        yield _diversion(state, card)
    if "explosion" in card.marks:
        yield _explosion(state, card, state.stage)
    if "assimilation" in card.marks:
        yield _assimilation(state, card)


def _action(state: Rise, card: Traits, face: str, index: int, action: Action) -> Verdict:
    key, repeats = action_key(card.id, face, index), "multi-target" in card.marks and action.target is not None
    if not repeats and state.used.get(key, 0) >= action.uses:
        return refusal("action-used", "RI-10")
    use = _check(state, card.source, Use("action", card.id, face, index, action, card.price(action.coins)))
    if repeats and isinstance(use, Use):
        fresh = [id for id in use.targets or () if not cannot_aim_again(state, use, id)]
        return _aimed(use, fresh, "no-new-target", "multi-target")
    return use


def cannot_aim_again(state: Rise, use: Use, id: int) -> Refusal | None:
    """Multi-target repeats an Action, but never at the same card in one turn."""
    aimed_before = f"{action_key(use.card, use.face, use.index)}>{id}" in state.used
    return refusal("no-new-target", "multi-target") if aimed_before else None


def _imitations(state: Rise, card: Traits) -> list[Verdict]:
    """To Reactivate is to use again (RI-29), so the Action must have been used this turn."""
    if keyword_key(card.id, "imitator") in state.used:
        return [refusal("keyword-used", "imitator", keyword=NAMES["imitator"])]
    used = {
        (face, index): action
        for other in board(state).values()
        if other.seat == card.seat
        for face, index, action in actions_of(state, other)
        if action_key(other.id, face, index) in state.used
    }
    return [
        _check(state, card.source, Use("imitate", card.id, face, index, action, card.price(action.coins)))
        for (face, index), action in used.items()
    ] or [refusal("nothing-to-imitate", "imitator")]


def _keyword(state: Rise, card: Traits, keyword: Mark, targets: list[int] | None = None) -> Verdict:
    """A keyword costs the coins that are printed beside it, and is used once a turn (RI-31)."""
    coins = card.acts_as.active.get(keyword, 0)
    if keyword_key(card.id, keyword) in state.used:
        return refusal("keyword-used", keyword, keyword=NAMES[keyword])
    if coins > (held := state.players[card.seat].coins):
        return refusal("coins", "RI-31", n=coins, held=held)
    use = Use(keyword, card.id, card.face, coins=coins)
    return use if targets is None else _aimed(use, targets)


def _opposing_creatures(state: Rise, card: Traits) -> list[Traits]:
    others = (other for other in board(state).values() if other.seat != card.seat and "creature" in other.sorts)
    return [other for other in others if reaches(card.source, other)]


def _cloning(state: Rise, card: Traits) -> Verdict:
    if card.seat != state.active or "clone" not in card.marks:
        return refusal("cloning", "cloning")
    return _keyword(state, card, "cloning")


def _diversion(state: Rise, card: Traits) -> Verdict:
    if card.seat != state.active or state.stage not in (Stage.FIRST, Stage.DECLARED):
        return refusal("diversion", "diversion")
    return _keyword(state, card, "diversion", [other.id for other in _opposing_creatures(state, card)])


def _explosion(state: Rise, card: Traits, stage: Stage) -> Verdict:
    if not any("bomb" in piece.marks for piece in equipment_of(state, card.id)):
        return refusal("no-bomb", "explosion", card=card.acts_as.title)
    if card.seat != state.active or stage not in (Stage.ATTACKING, Stage.BLOCKED):
        return refusal("explosion", "explosion")
    flies = "flight" in card.marks
    on_its_plane = [other.id for other in _opposing_creatures(state, card) if ("flight" in other.marks) == flies]
    return _keyword(state, card, "explosion", on_its_plane)


def could_explode(state: Rise) -> bool:
    """Whether the active player could set off an Explosion, once the Combat came."""
    explosive = (card for card in board(state).usable if "explosion" in card.marks)
    return any(isinstance(_explosion(state, card, Stage.ATTACKING), Use) for card in explosive)


def _assimilation(state: Rise, card: Traits) -> Verdict:
    """A creature that is only possessed stays out of piles (RI-36)."""
    if state.stage is not Stage.FIRST or not is_summoning(state, card.seat):
        return refusal("assimilation", "assimilation")
    own = (other for other in board(state).values() if other.seat == card.seat == state.cards[other.id].owner)
    alike = [other.id for other in own if "assimilation" in other.marks and "creature" in other.sorts]
    if card.id not in alike or len(alike) < 2:
        return refusal("no-pile", "assimilation")
    return Use("pile", card.id, card.face, targets=[id for id in alike if id != card.id])
