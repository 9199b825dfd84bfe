"""Making a play: its choices are asked first, and only then is anything paid or shown (RI-8 to RI-11, RI-21)."""

from collections.abc import Sequence
from dataclasses import replace

from tabletop.engine.decision import ALWAYS_ASKED, FOREGONE, Option, Refusal, about_cards
from tabletop.engine.events import Figure, FigureChange, Movement, Way
from tabletop.engine.text import Text, player, text
from tabletop.games.rise.cards.abilities import Ability
from tabletop.games.rise.cards.effects import Sacrifice, SpendEther, TiltItself
from tabletop.games.rise.cards.printed import Printed
from tabletop.games.rise.cards.targets import InPlay
from tabletop.games.rise.rules import questions, telling
from tabletop.games.rise.rules.battlefield import pile_up
from tabletop.games.rise.rules.board import board
from tabletop.games.rise.rules.destruction import sacrifice
from tabletop.games.rise.rules.questions import Question, Use, UseOption, button, choice, label, pick, refusal
from tabletop.games.rise.rules.stack import declare, item_name, targets_of
from tabletop.games.rise.rules.stock import gain_coins
from tabletop.games.rise.rules.summoners import Payment, draw, payments
from tabletop.games.rise.rules.traits import Source
from tabletop.games.rise.rules.triggers import item_of, trigger_effects
from tabletop.games.rise.rules.uses import action_key, cannot_aim_again, skill_key, victims
from tabletop.games.rise.state import Item, Rise
from tabletop.games.rise.terms import ETHER_PRICE, ItemKind, zone_of

_KEYWORD_ITEMS: dict[str, ItemKind] = {kind: kind for kind in ("rage", "cloning", "diversion", "explosion")}


def _half_made(question: Question, use: Use) -> Question:
    """The player can still back out of `use`, and a card from the hand is still their secret."""
    question.follows, question.secret, question.use = True, use.kind in ("summon", "level"), use
    question.pacing = ALWAYS_ASKED if question.options[1:] else FOREGONE
    return question


async def play_level(state: Rise, seat: int, use: Use) -> None:
    side = state.players[seat]
    living = {summoner.id: summoner for summoner in side.living}
    summoner = living[await pick(_half_made(choice(state, seat, "raise", list(living), "RI-9"), use))]
    summoner.levels.append(card := state.lay_down(side.hand, use.card))
    summoner.spent += state.turn == 1  # RI-3: there has been no Awakening, so nobody has any Capacity.
    state.note_use("level")
    id = summoner.id
    said = text("rise.log.level", player=player(seat), summoner=state.name(id), level=summoner.level)
    laid = Movement(Way.MOVES, card, state.name(card), seat, zone_of("hand", seat), id)
    raised = FigureChange(Figure.LEVEL, id, telling.summoner_name(state, id), 1, seat)
    state.announce(telling.by_player(seat), said, id, changes=(laid, raised))
    trigger_effects(state, "level", seat)


async def summon(state: Rise, seat: int, use: Use) -> None:
    side, card = state.players[seat], state.catalogue[use.face]
    source = Source(seat, use.card)
    target = await _target(state, source, use, card.title)
    opponent = await _opponent(state, seat, use, card.title) if len(state.players) > 2 else None
    victim = await _victim(state, source, use)
    for summoner, points in zip(side.summoners, await _payment(state, seat, card, use), strict=True):
        summoner.spent += points
    id = state.lay_down(side.hand, use.card)
    item = Item(kind="summon", seat=seat, card=id, face=use.face, opponent=opponent, time_out="time-out" in card.marks)
    declare(state, item, target, telling.moved(state, Way.MOVES, id, "hand"))
    await _pay_costs(state, source, use.ability, victim)


async def _payment(state: Rise, seat: int, card: Printed, use: Use) -> Payment:
    """The points that each Summoner pays. The player is asked only if there are several ways."""
    ways, pair = payments(state.players[seat], card), state.players[seat].summoners
    if len(ways) == 1:
        return ways[0]
    if "together" not in card.marks:
        question = choice(state, seat, "pay", [one.id for one in pair], "RI-8", card=card.title, n=card.points)
        question.amount = card.points
        return ways[(await _half_made(question, use)).card != pair[0].id]
    first, second = (state.name(one.id) for one in pair)
    options = [Option(f"split:{a}-{b}", label("split", first=first, a=a, second=second, b=b)) for a, b in ways]
    question = Question(seat, "split", text("rise.ask.split", card=card.title), options, "together")
    return ways[options.index(await _half_made(question, use))]


async def _target(state: Rise, source: Source, use: Use, name: Text) -> int | None:
    if use.targets is None:
        return None
    kind, rule = "target", "RI-21"
    if use.kind == "pile":
        kind, rule = "pile", "assimilation"
    elif use.kind == "summon" and use.ability is None:
        kind, rule = "equip", "equipment"
    question = choice(state, source.seat, kind, use.targets, rule, item=name, card=name)
    if use.ability is not None:
        question.objection = about_cards(lambda id: _not_a_target(state, source, use, id))
    return (await _half_made(question, use)).card


async def _opponent(state: Rise, seat: int, use: Use, name: Text) -> int | None:
    question = questions.opponent_question(state, seat, use, name)
    return None if question is None else questions.opponent_in(await _half_made(question, use))


def _not_a_target(state: Rise, source: Source, use: Use, id: int) -> Refusal | None:
    """The refusal of whichever rule took `id` out of the use's targets."""
    assert use.ability is not None and use.ability.target is not None
    if id in (targets_of(state, source, use.ability) or ()):
        return cannot_aim_again(state, use, id)
    if id in (targets_of(state, replace(source, door=False), use.ability) or ()):
        return refusal("wall-walker", "wall-walker", attacker=state.name(id))
    return refusal("not-a-target", "RI-21", wanted=use.ability.target.text())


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
            state.record(*telling.tally("ether", source.seat, -cost.amount))
        elif isinstance(cost, TiltItself):
            state.alter(source.id, tilted=True)
    if victim is not None:
        await sacrifice(state, victim)


def _use_button(state: Rise, use: Use) -> UseOption:
    card = state.catalogue[use.face]
    if use.kind == "skill":
        return UseOption(use.id, card.skills[use.index].name.text, uses=[use])
    if use.ability is None:
        return UseOption(use.id, label("pile-up" if use.kind == "pile" else use.kind, n=use.coins), uses=[use])
    its_only_action = use.face == state.cards[use.card].face and len(card.actions) == 1
    as_action = "action" if its_only_action else "action-of"
    said = label("imitate" if use.kind == "imitate" else as_action, card=card.title, number=use.index + 1, n=use.coins)
    return UseOption(use.id, said, uses=[use])


async def choose_use(state: Rise, seat: int, uses: Sequence[Use], instead: str | None) -> Use | None:
    """Which use, or None for the button `instead`. A table does not ask it when there is one answer."""
    skill, name = uses[0].kind == "skill", state.name(uses[0].card)
    nothing_to_choose = len(uses) == 1 and instead is None and not skill
    if nothing_to_choose and uses[0].targets is not None:
        return uses[0]
    options: list[Option] = [_use_button(state, use) for use in uses]
    if instead is not None:
        options.insert(0, button(instead))
    prompt = Text("rise.ask.skill" if skill else "rise.ask.use", {"card": name})
    pacing = ALWAYS_ASKED if options[1:] else FOREGONE
    chosen = await Question(
        seat, "use", prompt, options, "RI-7" if skill else "RI-10", follows=True, use=uses[0], pacing=pacing
    )
    return chosen.uses[0] if isinstance(chosen, UseOption) else None


async def activate(state: Rise, seat: int, use: Use) -> None:
    """Use a skill, an Action or a keyword."""
    summoner = state.summoner(use.card)
    if summoner is not None:
        item, source = Item("skill", seat, use.card, use.face, use.index), Source(seat, use.card)
    else:
        card = board(state)[use.card]
        item, source = item_of(card, _KEYWORD_ITEMS.get(use.kind, "action"), use.face, use.index), card.source
    target = await _target(state, source, use, state.name(use.card) if use.kind == "pile" else item_name(state, item))
    if use.kind == "pile" and target is not None:
        pile_up(state, board(state)[target], board(state)[use.card])
        return
    if len(state.players) > 2:
        item.opponent = await _opponent(state, seat, use, item_name(state, item))
    victim = use.card if use.kind == "explosion" else await _victim(state, source, use)

    state.players[seat].coins -= use.coins
    if summoner is not None:
        summoner.spent += 1
        state.note_use(skill_key(use.card, use.index))
    elif use.kind == "action":
        state.note_use(key := action_key(use.card, use.face, use.index))
        if target is not None:
            state.note_use(f"{key}>{target}")
    else:
        state.note_use(questions.keyword_key(use.card, "imitator" if use.kind == "imitate" else use.kind))
    declare(state, item, target, telling.tally("stock", seat, -use.coins))
    await _pay_costs(state, source, use.ability, victim)


async def spend_ether(state: Rise, seat: int, *, for_a_card: bool) -> None:
    """Ether is spent at once, and the player keeps priority (RI-11)."""
    state.players[seat].ether -= ETHER_PRICE
    said, spent = text("rise.log.spend-ether", player=player(seat)), telling.tally("ether", seat, -ETHER_PRICE)
    state.announce(telling.move_of(seat, "zone.ether"), said, changes=spent)
    if for_a_card:
        await draw(state, seat, 1)
    else:
        gain_coins(state, seat, 1)
