"""Who has priority, what they may do with it, and where the table stops for them (RI-18 to RI-22)."""

from functools import partial

from tabletop.engine.decision import ATTACKED, Decision, Option, Pacing, Refusal, Role
from tabletop.engine.events import Subject
from tabletop.engine.text import text
from tabletop.games.rise.rules import combat, plays, turn
from tabletop.games.rise.rules.board import Board, board
from tabletop.games.rise.rules.destruction import settle
from tabletop.games.rise.rules.questions import Use, UseOption, button, offer, passing, refusal
from tabletop.games.rise.rules.stack import response_prompt
from tabletop.games.rise.rules.uses import can_explode, skills, uses, why_no_skill
from tabletop.games.rise.state import Rise
from tabletop.games.rise.terms import ETHER_PRICE, Stage, zone_of

STOPS = {
    "their-summon": True,
    "aimed": True,
    "their-ability": False,
    "their-attack-phase": False,
    "my-attack": False,
    "their-blocks": True,
    "their-unblocked": False,
    "my-blocks": True,
    "their-end": False,
}

_FIRST, _DECLARED, _ATTACKING, _BLOCKED = Stage.FIRST, Stage.DECLARED, Stage.ATTACKING, Stage.BLOCKED
_ETHER = (button("ether-draw"), button("ether-coin"))
_ASK = {name: text(f"rise.ask.{name}") for name in ("first", "second", "defend", "defend-unable", "explode", *STOPS)}
_END_TURN = button("end-turn")
_PASS = {label: passing(label) for label in ("attack", "end", "resolve", "priority", "blocks")}


async def give_priority(state: Rise) -> None:
    """One play, or one pass."""
    seat, cards = state.priority, board(state)
    side, summoning = state.players[seat], plays.is_summoning(state, seat)
    options: list[Option] = []
    points = side.summoners[0].points, side.summoners[1].points
    for summoner, left in zip(side.summoners, points, strict=False):
        if left and (option := skills(state, seat, summoner, cards)) is not None:
            options.append(option)
    for constant in side.field:
        card = cards[constant.id]
        if card.acts and (usable := [use for use in uses(state, card) if type(use) is Use]):
            options.append(offer(state.printed(card.id), state.cards[card.id].face, "use", usable))
    may_level = summoning and "level" not in state.used
    hand_matters = bool(side.hand) and (may_level or points != (0, 0))
    decision = _summoning(state, options) if summoning else _responding(state, cards) if state.stack else _window(state)
    ether = _ETHER if side.ether >= ETHER_PRICE else ()
    idle = not (options or hand_matters or ether or decision.options[1:])
    decision.pacing = decision.pacing._replace(idle=idle, needs_hand=summoning and hand_matters)
    if hand_matters:
        options += plays.playable(state, seat, points, summoning, may_level)
    if decision.kind == "block":  # A blocker that can also be used offers the block among its uses.
        taken = {option.about for option in options}
        decision.options = [option for option in decision.options if option.about not in taken]
    decision.options = [*options, *decision.options, *ether]
    decision.objection = partial(_objection, state, seat)

    chosen = await decision
    if type(chosen) is UseOption:
        use = chosen.uses[0]
        if use.kind == "level":
            await plays.play_level(state, seat, use)
        elif use.kind == "summon":
            await plays.summon(state, seat, use)
        else:
            await _use(state, seat, chosen, decision)
    elif chosen is _END_TURN:
        turn.announce_end(state)
    elif chosen is _ETHER[0] or chosen is _ETHER[1]:
        await plays.spend_ether(state, seat, chosen.id)
    elif decision.kind == "block":
        first = chosen.card if chosen.role is Role.PICK else None
        await combat.declare_blockers(state, first, undoable=not decision.pacing.idle)
    else:
        _pass(state, chosen)
        return
    await settle(state)


def _summoning(state: Rise, options: list[Option]) -> Decision:
    first = state.stage is _FIRST
    decision = Decision(state.active, "summoning", _ASK["first" if first else "second"], [_PASS["end"]], "RI-15")
    if first and (combat.can_attack(state) or can_explode(state)):
        decision.options = [_PASS["attack"], _END_TURN]
        decision.pacing = Pacing(ahead=partial(_ahead, state, options))
    return decision


def _ahead(state: Rise, options: list[Option]) -> list[Option]:
    """Choosing a creature that has nothing else to do goes straight to attacking with it."""
    taken = {option.about for option in options}
    return [option for option in combat.attack_options(state) if option.about not in taken]


def _responding(state: Rise, cards: Board) -> Decision:
    seat, item = state.priority, state.stack[-1]
    stop = "their-summon" if item.kind == "summon" else "their-ability"
    if item.target is not None and item.target in cards and cards[item.target].seat == seat:
        stop = "aimed"
    for earlier in state.stack:
        if earlier.seat == seat and earlier.kind != "effect":  # It answers a play of this seat's.
            stop = "aimed"
    prompt = response_prompt(item.seat, state.printed(item.card), item.kind, item.index)
    return Decision(seat, "respond", prompt, [_PASS["resolve"]], "RI-19", pacing=Pacing(stop))


def _window(state: Rise) -> Decision:
    """RI-22. After the attackers, the defender's priority and their blocks are one decision."""
    seat, stage = state.priority, state.stage
    if stage is _ATTACKING and seat != state.active:
        blockers = combat.block_options(state, {})
        prompt = _ASK["defend" if blockers else "defend-unable"]
        if state.combat.attacks:
            return Decision(seat, "block", prompt, [*blockers, _PASS["blocks"]], "RI-24", pacing=ATTACKED)
    if stage is _ATTACKING:
        name = "my-attack" if seat == state.active else "their-unblocked"
    elif stage is _BLOCKED:
        name = "my-blocks" if seat == state.active else "their-blocks" if state.combat.blockers else "their-unblocked"
    else:
        name = "their-attack-phase" if stage is _DECLARED else "their-end"
    if name == "my-attack" and not state.combat.attacks and can_explode(state):
        return Decision(seat, "window", _ASK["explode"], [_PASS["priority"]], "RI-22")
    return Decision(seat, "window", _ASK[name], [_PASS["priority"]], "RI-22", pacing=Pacing(stop=name))


def _pass(state: Rise, chosen: Option) -> None:
    stage, own_turn = state.stage, state.priority == state.active
    if state.stack:
        state.resolving = True
    elif chosen is _PASS["attack"]:
        turn.declare_attack_phase(state)
    elif chosen is _PASS["end"]:
        turn.announce_end(state)
    elif stage is _DECLARED:
        state.open(Stage.ATTACKERS)
    elif stage is Stage.END:
        state.open(Stage.CLEANUP)
    elif own_turn == (stage is _ATTACKING):
        state.priority = 1 - state.priority
    else:
        state.open(Stage.FIGHTS)


async def _use(state: Rise, seat: int, chosen: UseOption, decision: Decision) -> None:
    """A card in play, which may also be chosen to attack or to block."""
    id = chosen.card
    in_play = id in board(state)
    may_attack = in_play and decision.pacing.ahead is not None and id in combat.able_attackers(state)
    may_block = in_play and decision.kind == "block" and id in combat.able_blockers(state)
    instead = "to-attack" if may_attack else "to-block" if may_block else None
    if (picked := await plays.choose_use(state, seat, chosen.uses, instead)) is not None:
        await plays.activate(state, seat, picked)
    elif may_attack:
        turn.declare_attack_phase(state)
    else:
        await combat.declare_blockers(state, id, undoable=True)


def _objection(state: Rise, seat: int, subject: Subject) -> Refusal | None:
    side, blocking = state.players[seat], state.stage is _ATTACKING and seat != state.active and not state.stack
    if subject == zone_of("ether", seat) and side.ether < ETHER_PRICE:
        return refusal("ether", "RI-11", held=side.ether)
    if not isinstance(subject, int):
        return None
    card = board(state).get(subject)
    if subject in side.hand:
        verdicts = [plays.from_hand(state, seat, subject, plays.is_summoning(state, seat))]
    elif (summoner := state.summoner(subject)) in side.summoners and summoner is not None:
        verdicts = list(why_no_skill(state, seat, summoner))
    elif card is None or card.seat != seat:
        return refusal("not-yours", "RI-19")
    elif blocking and "fighter" in card.sorts:
        return combat.cannot_block(state, subject, {})
    else:
        verdicts = list(uses(state, card))
        if state.stage is _FIRST and plays.is_summoning(state, seat) and "fighter" in card.sorts:
            verdicts = [*filter(None, [combat.cannot_attack(state, subject)]), *verdicts]
    refusals = (verdict for verdict in verdicts if isinstance(verdict, Refusal))
    return next(refusals, refusal("nothing-to-use", "RI-10", card=state.name(subject)))
