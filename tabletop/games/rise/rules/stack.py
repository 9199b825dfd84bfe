"""The stack: putting things on it, and resolving it newest first (RI-19 to RI-21)."""

from functools import lru_cache

from tabletop.engine.effects.triggers import active_player_first
from tabletop.engine.events import TableChange, Way
from tabletop.engine.text import Text, player, text
from tabletop.games.rise.cards.abilities import Ability
from tabletop.games.rise.cards.printed import Printed
from tabletop.games.rise.rules import battlefield, telling
from tabletop.games.rise.rules.board import board
from tabletop.games.rise.rules.destruction import destroy, settle
from tabletop.games.rise.rules.questions import Use, choice, opponent_in, opponent_question, pause, pick, toss
from tabletop.games.rise.rules.resolution import Resolution, read_at_declaration, source_of
from tabletop.games.rise.rules.traits import Source, candidates
from tabletop.games.rise.state import Item, Rise
from tabletop.games.rise.terms import zone_of


def targets_of(state: Rise, source: Source, ability: Ability) -> list[int] | None:
    """What the ability could be aimed at, or None if it takes no target."""
    if ability.target is None:
        return None
    found = candidates(state, board(state), source, ability.target)
    if ability.calls_its_target:
        return [id for id in found if state.printed(id).can_be_called]
    return found


def item_name(state: Rise, item: Item) -> Text:
    return _item_name(state.printed(item.card), item.kind, item.index)


@lru_cache(maxsize=1024)
def _item_name(card: Printed, kind: str, index: int) -> Text:
    if kind == "skill":
        return text("rise.item.skill", card=card.title, name=card.skills[index].name.text)
    return text(f"rise.item.{kind}", card=card.title)


@lru_cache(maxsize=1024)
def _declaration(seat: int, card: Printed, kind: str, index: int) -> Text:
    verb = kind if kind in ("summon", "effect") else "use"
    return text(
        "rise.log.unaimed", said=text(f"rise.log.{verb}", player=player(seat), item=_item_name(card, kind, index))
    )


def declare(state: Rise, item: Item, target: int | None, changes: tuple[TableChange, ...] = ()) -> None:
    """Put `item` on the stack, and give the next player priority. `changes` are what declaring it has cost."""
    item.target, item.aimed = target, target is not None
    state.stack.append(item)
    state.priority = state.after(item.seat)
    cause, said = (
        telling.cause_of(state, item),
        _declaration(item.seat, state.printed(item.card), item.kind, item.index),
    )
    if target is None:
        state.announce(cause, said, changes=changes)
    else:
        held = board(state).get(target)
        name = telling.owned(state, target, state.cards[target].owner if held is None else held.seat)
        state.announce(cause, text("rise.log.aimed-at", said=said.values["said"], target=name), target, changes=changes)
    if item.opponent is not None:
        state.tell(text("rise.detail.opponent", player=player(item.opponent)), zone_of("hand", item.opponent))
    if item.time_out and (ability := state.ability(item)) is not None:
        read_at_declaration(state, item, ability)


async def stack_effects(state: Rise) -> None:
    """The Effects that have waited start a new stack, the active player's first."""
    state.waiting = active_player_first(state.waiting, state.active)
    while state.waiting:
        item, target = state.waiting[0], None
        ability = state.ability(item)
        assert ability is not None
        targets = targets_of(state, source_of(item), ability)
        use, name = Use("effect", item.card, item.face, item.index, ability), item_name(state, item)
        if targets:
            question = choice(state, item.seat, "target", targets, "RI-21", item=name)
            question.use = use
            target = await pick(question)
        if targets != [] and (whom := opponent_question(state, item.seat, use, name)) is not None:
            item.opponent = opponent_in(await whom)
        del state.waiting[0]
        if targets == []:
            with state.because(telling.cause_of(state, item)):
                state.tell(text("rise.log.no-target", item=name), item.card)
        else:
            declare(state, item, target)


async def resolve(state: Rise) -> None:
    """Resolve the newest item. Nobody gets priority until the stack is empty (RI-20)."""
    with state.because(telling.cause_of(state, item := state.stack[-1])):
        await _resolve_item(state, item)
    if state.stack:
        upcoming = text("rise.ask.resolving", item=item_name(state, state.stack[-1]))
        await pause(state, upcoming, "RI-20")


async def _resolve_item(state: Rise, item: Item) -> None:
    ability = state.ability(item)
    if item.aimed and not _target_stands(state, item, ability):
        state.tell(text("rise.log.fizzles", item=item_name(state, item)), item.card)
    elif ability is not None:
        await Resolution(state, item, ability).run(ability.do)
    elif item.kind != "summon":
        await _resolve_keyword(state, item)
    elif (arrival := await battlefield.ask_arrival(state, item.seat, item.face, item.target)) is not None:
        _pop(state)
        battlefield.enter(state, item.seat, item.card, arrival, "enters")
    if state.stack and state.stack[-1] is item:
        _pop(state)
        if item.kind == "summon":
            state.players[item.seat].graveyard.append(item.card)
            battlefield.lose_as_target(state, item.card)
            state.record(*telling.moved(state, Way.MOVES, item.card, None, "graveyard"))
    await settle(state)


def _pop(state: Rise) -> None:
    state.stack.pop()
    if not state.stack:
        state.resolving = False
        state.open(state.stage)


def _target_stands(state: Rise, item: Item, ability: Ability | None) -> bool:
    """Whether the target is still there and, but for Time out, still what was asked for."""
    if item.target is None:
        return False
    asked_for = ability.target if ability is not None else state.catalogue[item.face].tied_to
    if asked_for is None or item.time_out:
        return True
    return item.target in candidates(state, board(state), source_of(item), asked_for)


async def _resolve_keyword(state: Rise, item: Item) -> None:
    card = board(state).get(item.card)
    if item.kind == "explosion" and item.target is not None:
        await destroy(state, [item.target], "effect")
    elif item.kind == "diversion" and item.target is not None:
        if await toss(state, item.card, "diversion"):
            state.alter(item.target, diverted=True)
            diverted = telling.status(state, item.target, "diverted")
            state.tell(text("rise.log.diverted", card=state.name(item.target)), item.target, changes=diverted)
    elif card is None:
        state.tell(text("rise.log.fizzles", item=item_name(state, item)))
    elif item.kind == "rage":
        won = await toss(state, card.id, "rage", until_failure=True)
        battlefield.add_charge(state, card, won, ":rage", passing=True)
    elif not await toss(state, card.id, "cloning"):
        await destroy(state, [card.id], "effect")
    elif battlefield.check_room(state, item.seat):  # RI-39
        battlefield.bring_in(state, item.seat, card.face, battlefield.Arrival(cloned=True), "cloned")
