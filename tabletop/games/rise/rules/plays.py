"""Making a play: its choices are asked first, and only then is anything paid or shown (RI-8 to RI-11, RI-21)."""

from collections.abc import Sequence
from functools import lru_cache

from tabletop.engine.decision import Option, Refusal, about_cards
from tabletop.engine.text import Text, player, text
from tabletop.games.rise.cards.abilities import Ability
from tabletop.games.rise.cards.effects import Sacrifice, SpendEther, TiltItself
from tabletop.games.rise.cards.printed import Printed
from tabletop.games.rise.cards.targets import InPlay
from tabletop.games.rise.rules.battlefield import pile_up
from tabletop.games.rise.rules.board import Source, board, candidates, fits
from tabletop.games.rise.rules.destruction import sacrifice
from tabletop.games.rise.rules.questions import (
    Question,
    Use,
    UseOption,
    button,
    choice,
    keyword_key,
    offer,
    pick,
    refusal,
)
from tabletop.games.rise.rules.stack import declare, item_name
from tabletop.games.rise.rules.summoners import Payment, cannot_pay, draw, gain_coins, payments
from tabletop.games.rise.rules.triggers import announce, item_of
from tabletop.games.rise.rules.uses import Verdict, action_key, check, skill_key, victims
from tabletop.games.rise.state import Item, Rise
from tabletop.games.rise.terms import ETHER_PRICE, SUMMONING, ItemKind, zone_of

_NOT_NOW = refusal("not-imminent", "RI-18")
_LEVEL_NOT_NOW = refusal("level-not-now", "RI-9")
_ONE_LEVEL = refusal("one-level", "RI-9")
_NO_BEARER = refusal("no-bearer", "equipment")
_KEYWORD_ITEMS: dict[str, ItemKind] = {kind: kind for kind in ("rage", "cloning", "diversion", "explosion")}


def is_summoning(state: Rise, seat: int) -> bool:
    """RI-18: "your turn" is a summoning phase with an empty stack."""
    return seat == state.active and not state.stack and state.stage in SUMMONING


def from_hand(state: Rise, seat: int, id: int, summoning: bool) -> Verdict:
    face = state.cards[id].face
    card = state.lookup(face)
    if card.type == "level":
        return _LEVEL_NOT_NOW if not summoning else _ONE_LEVEL if "level" in state.used else Use("level", id, face)
    if not summoning and "imminent" not in card.sorts:
        return _NOT_NOW
    if (unpaid := cannot_pay(state, seat, card)) is not None:
        return unpaid
    use = Use("summon", id, face, ability=card.play)
    if card.aim is not None:
        use.targets = candidates(state, board(state), Source(seat, id), card.aim)
        return use if use.targets else _NO_BEARER
    return use if card.play is None else check(state, Source(seat, id), use, card.play)


def playable(state: Rise, seat: int, points: Payment, summoning: bool, may_level: bool) -> list[UseOption]:
    """The hand is looked through at every decision, so `from_hand` is asked only where there is any doubt."""
    held, found, most, both = state.memo.held, [], max(points), points[0] + points[1]
    for id in state.players[seat].hand:
        if id not in held:
            held[id] = _held(state.printed(id), state.cards[id].face, id)
        cost, imminent, together, option = held[id]
        if not (summoning or imminent) or cost > (both if together else most) or not (cost or may_level):
            continue
        if option is not None:
            found.append(option)
        elif type(use := from_hand(state, seat, id, summoning)) is Use:
            found.append(offer(state.lookup(use.face), use.face, "summon", [use], secret=True))
    return found


@lru_cache(maxsize=4096)
def _held(card: Printed, face: str, id: int) -> tuple[int, bool, bool, UseOption | None]:
    """Its cost, which is 0 for a Level; if it is Imminent; if Together; and its option, if points are all it needs."""
    together, kind = "together" in card.marks, "level" if card.type == "level" else "summon"
    plain = not together and card.aim is None and (card.play is None or card.play.plain)
    option = offer(card, face, kind, [Use(kind, id, face, ability=card.play)], secret=True) if plain else None
    return card.points, "imminent" in card.sorts, together, option


def _half_made(question: Question, use: Use) -> Question:
    question.follows, question.secret, question.use = True, use.kind in ("summon", "level"), use
    return question


async def play_level(state: Rise, seat: int, use: Use) -> None:
    side = state.players[seat]
    living = {summoner.id: summoner for summoner in side.living}
    summoner = living[await pick(_half_made(choice(state, seat, "raise", list(living), "RI-9"), use))]
    side.hand.remove(id := state.known_first(side.hand, use.card))
    summoner.levels.append(id)
    state.show(id)
    state.count("level")
    name = state.name(summoner.id)
    state.report(text("rise.log.level", player=player(seat), summoner=name, level=summoner.level), summoner.id)
    announce(state, "level", seat)


async def summon(state: Rise, seat: int, use: Use) -> None:
    side, card = state.players[seat], state.lookup(use.face)
    source = Source(seat, use.card)
    target = await _target(state, source, use, card.title)
    victim = await _victim(state, source, use)
    for summoner, points in zip(side.summoners, await _payment(state, seat, card, use), strict=True):
        summoner.spent += points
    side.hand.remove(id := state.known_first(side.hand, use.card))
    state.show(id)
    declare(state, Item(kind="summon", seat=seat, card=id, face=use.face, time_out="time-out" in card.marks), target)
    await _pay_costs(state, source, use.ability, victim)


async def _payment(state: Rise, seat: int, card: Printed, use: Use) -> Payment:
    """One choice, and none when there is one way to pay."""
    ways, pair = payments(state, seat, card), state.players[seat].summoners
    if len(ways) == 1:
        return ways[0]
    if "together" not in card.marks:
        question = choice(state, seat, "pay", [one.id for one in pair], "RI-8", card=card.title, n=card.points)
        question.amount = card.points
        return ways[(await _half_made(question, use)).card != pair[0].id]
    first, second = (state.name(one.id) for one in pair)
    options = [
        Option(f"split:{a}-{b}", text("rise.button.split", first=first, a=a, second=second, b=b)) for a, b in ways
    ]
    question = Question(seat, "split", text("rise.ask.split", card=card.title), options, "together")
    return ways[options.index(await _half_made(question, use))]


async def _target(state: Rise, source: Source, use: Use, name: Text) -> int | None:
    """Asked even when there is one, so that the player sees it before paying."""
    if use.targets is None:
        return None
    kind = "pile" if use.kind == "pile" else "equip" if use.kind == "summon" and use.ability is None else "target"
    rule = {"pile": "assimilation", "equip": "equipment", "target": "RI-21"}[kind]
    question = choice(state, source.seat, kind, use.targets, rule, item=name, card=name)
    if use.ability is not None:
        question.objection = about_cards(lambda id: _not_a_target(state, source, use, id))
    return (await _half_made(question, use)).card


def _not_a_target(state: Rise, source: Source, use: Use, id: int) -> Refusal:
    assert use.ability is not None and use.ability.target is not None
    wanted, card = use.ability.target, board(state).get(id)
    if card is not None and isinstance(wanted, InPlay) and fits(wanted, card, source):
        if source.door and "wall-walker" in card.marks:
            return refusal("wall-walker", "wall-walker", attacker=state.name(id))
        return refusal("no-new-target", "multi-target")
    return refusal("not-a-target", "RI-21", wanted=wanted.text())


async def _victim(state: Rise, source: Source, use: Use) -> int | None:
    for cost in () if use.ability is None else use.ability.cost:
        if isinstance(cost, Sacrifice):
            question = _half_made(choice(state, source.seat, "sacrifice", victims(state, source, cost), "RI-29"), use)
            return (await question).card if isinstance(cost.card, InPlay) else await pick(question)
    return None


async def _pay_costs(state: Rise, source: Source, ability: Ability | None, victim: int | None) -> None:
    for cost in () if ability is None else ability.cost:
        if isinstance(cost, SpendEther):
            state.players[source.seat].ether -= cost.amount
            state.recount()
        elif isinstance(cost, TiltItself):
            board(state)[source.id].constant.tilted = True
    if victim is not None:
        await sacrifice(state, victim)


def use_option(state: Rise, use: Use) -> UseOption:
    """The button for one of a card's uses."""
    borrowed = use.face != state.cards[use.card].face
    return UseOption(
        *_use_button(state.lookup(use.face), use.face, use.kind, use.index, use.coins, borrowed), uses=[use]
    )


@lru_cache(maxsize=1024)
def _use_button(card: Printed, face: str, kind: str, index: int, coins: int, borrowed: bool) -> tuple[str, Text]:
    if kind == "skill":
        return f"skill:{index}", card.skills[index].name.text
    if kind in ("action", "imitate"):
        message = "imitate" if kind == "imitate" else "action-of" if borrowed or card.actions[1:] else "action"
        return f"{kind}:{face}.{index}", text(f"rise.button.{message}", card=card.title, number=index + 1, n=coins)
    return kind, text(f"rise.button.{kind}", n=coins)


async def choose_use(state: Rise, seat: int, uses: Sequence[Use], instead: str | None) -> Use | None:
    """None is for the button `instead`. It is asked unless a target will be, so that a slip costs nothing."""
    if len(uses) == 1 and uses[0].targets is not None and instead is None and uses[0].kind != "skill":
        return uses[0]
    options: list[Option] = [use_option(state, use) for use in uses]
    if instead is not None:
        options.insert(0, button(instead))
    skill, name = uses[0].kind == "skill", state.name(uses[0].card)
    prompt = Text("rise.ask.skill" if skill else "rise.ask.use", {"card": name})
    chosen = await Question(seat, "use", prompt, options, "RI-7" if skill else "RI-10", follows=True, use=uses[0])
    return chosen.uses[0] if isinstance(chosen, UseOption) else None


async def activate(state: Rise, seat: int, use: Use) -> None:
    """A skill, an Action or a keyword."""
    summoner = state.summoner(use.card)
    if summoner is not None:
        item, source = (
            Item(kind="skill", seat=seat, card=use.card, face=use.face, index=use.index),
            Source(seat, use.card),
        )
    else:
        card = board(state)[use.card]
        item, source = item_of(card, _KEYWORD_ITEMS.get(use.kind, "action"), use.face, use.index), card.source
    target = await _target(state, source, use, state.name(use.card) if use.kind == "pile" else item_name(state, item))
    if use.kind == "pile" and target is not None:
        pile_up(state, board(state)[target], board(state)[use.card])
        return
    victim = use.card if use.kind == "explosion" else await _victim(state, source, use)

    state.players[seat].coins -= use.coins
    if summoner is not None:
        summoner.spent += 1
        state.count(skill_key(use.card, use.index))
    elif use.kind == "action":
        state.count(key := action_key(use.card, use.face, use.index))
        if target is not None:
            state.count(f"{key}>{target}")
    else:
        state.count(keyword_key(use.card, "imitator" if use.kind == "imitate" else use.kind))
    declare(state, item, target)
    await _pay_costs(state, source, use.ability, victim)


async def spend_ether(state: Rise, seat: int, on: str) -> None:
    """RI-11: at once, and the player keeps priority."""
    state.players[seat].ether -= ETHER_PRICE
    state.report(text("rise.log.spend-ether", player=player(seat)), zone_of("ether", seat))
    if on == "ether-draw":
        await draw(state, seat, 1)
    else:
        gain_coins(state, seat, 1)
