"""The stack: putting things on it, and resolving it newest first (RI-19 to RI-21)."""

from functools import lru_cache

from tabletop.engine.text import Text, player, text
from tabletop.games.rise.cards.abilities import Ability
from tabletop.games.rise.cards.keywords import NAMES
from tabletop.games.rise.cards.printed import Printed
from tabletop.games.rise.rules import battlefield
from tabletop.games.rise.rules.board import Source, board, candidates
from tabletop.games.rise.rules.destruction import destroy, settle
from tabletop.games.rise.rules.questions import Use, beat, choice, pick, toss
from tabletop.games.rise.rules.resolution import Performance, fix, source_of
from tabletop.games.rise.state import Constant, Item, Rise


def targets_of(state: Rise, source: Source, ability: Ability) -> list[int] | None:
    """None if it takes no target."""
    if ability.target is None:
        return None
    found = candidates(state, board(state), source, ability.target)
    if ability.calls_its_target:
        return [id for id in found if state.printed(id).callable]
    return found


def item_name(state: Rise, item: Item) -> Text:
    return _item_name(state.printed(item.card), item.kind, item.index)


@lru_cache(maxsize=1024)
def _item_name(card: Printed, kind: str, index: int) -> Text:
    if kind == "skill":
        return text("rise.item.skill", card=card.title, name=card.skills[index].name.text)
    return text(f"rise.item.{kind}", card=card.title)


@lru_cache(maxsize=1024)
def _declared(seat: int, card: Printed, kind: str, index: int, target: Printed | None) -> Text:
    verb = kind if kind in ("summon", "effect") else "use"
    said = text(f"rise.log.{verb}", player=player(seat), item=_item_name(card, kind, index))
    if target is None:
        return text("rise.log.unaimed", said=said)
    return text("rise.log.aimed", said=said, target=target.title)


@lru_cache(maxsize=1024)
def response_prompt(seat: int, card: Printed, kind: str, index: int) -> Text:
    return text("rise.ask.respond", item=_item_name(card, kind, index), player=player(seat))


def declare(state: Rise, item: Item, target: int | None) -> None:
    """Put it on the stack, and give the other player priority."""
    item.target, item.aimed = target, target is not None
    state.stack.append(item)
    state.priority = 1 - item.seat
    about, aimed_at = ((item.card,), None) if target is None else ((item.card, target), state.printed(target))
    state.report(_declared(item.seat, state.printed(item.card), item.kind, item.index, aimed_at), *about)
    if item.time_out and (ability := state.ability(item)) is not None:
        fix(state, item, ability)


async def stack_effects(state: Rise) -> None:
    """The Effects that have waited start a new stack, the active player's first."""
    state.waiting.sort(key=lambda item: item.seat != state.active)
    while state.waiting:
        item, target = state.waiting[0], None
        ability = state.ability(item)
        assert ability is not None
        targets = targets_of(state, source_of(item), ability)
        if targets:
            question = choice(state, item.seat, "target", targets, "RI-21", item=item_name(state, item))
            question.use = Use("effect", item.card, item.face, item.index, ability)
            target = await pick(question)
        del state.waiting[0]
        if targets == []:
            state.tell(text("rise.log.no-target", item=item_name(state, item)), item.card)
        else:
            declare(state, item, target)


async def resolve(state: Rise) -> None:
    """The newest item. Nobody gets priority until the stack is empty (RI-20)."""
    item = state.stack[-1]
    ability = state.ability(item)
    if item.aimed and not _target_stands(state, item, ability):
        state.tell(text("rise.log.fizzles", item=item_name(state, item)), item.card)
    elif ability is not None:
        await Performance(state, item, ability).run(ability.do)
    elif item.kind != "summon":
        await _resolve_keyword(state, item)
    elif (constant := await battlefield.prepare(state, item.seat, item.face, item.target)) is not None:
        _pop(state)
        battlefield.enter(state, item.seat, item.card, constant, "enters")
    if state.stack and state.stack[-1] is item:
        _pop(state)
        if item.kind == "summon":
            state.players[item.seat].graveyard.append(item.card)
            battlefield.forget(state, item.card)
            state.recount()
    await settle(state)
    if state.stack:
        await beat(state, text("rise.ask.resolving", item=item_name(state, state.stack[-1])), "RI-20")


def _pop(state: Rise) -> None:
    state.stack.pop()
    if not state.stack:
        state.resolving = False
        state.open(state.stage)


def _target_stands(state: Rise, item: Item, ability: Ability | None) -> bool:
    """It is still there and, but for Time out, still what was asked for."""
    if item.target is None:
        return False
    asked_for = ability.target if ability is not None else state.lookup(item.face).aim
    if asked_for is None or item.time_out:
        return True
    return item.target in candidates(state, board(state), source_of(item), asked_for)


async def _resolve_keyword(state: Rise, item: Item) -> None:
    card = board(state).get(item.card)
    if item.kind == "explosion" and item.target is not None:
        await destroy(state, [item.target], "effect")
    elif item.kind == "diversion" and item.target is not None:
        if await toss(state, item.card, NAMES["diversion"]):
            board(state)[item.target].constant.diverted = True
            state.tell(text("rise.log.diverted", card=state.name(item.target)), item.target)
    elif card is None:
        state.tell(text("rise.log.fizzles", item=item_name(state, item)))
    elif item.kind == "rage":
        won = await toss(state, card.id, NAMES["rage"], until_failure=True)
        battlefield.add_charge(state, card, won, ":rage", passing=True)
    elif not await toss(state, card.id, NAMES["cloning"]):
        await destroy(state, [card.id], "effect")
    elif battlefield.has_room(state, item.seat):  # RI-39
        battlefield.bring_in(state, item.seat, card.face, Constant(id=-1, arrived=state.turn, cloned=True), "cloned")
