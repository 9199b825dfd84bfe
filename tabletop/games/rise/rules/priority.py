"""Who has priority, what they may do with it, and where the table stops for them (RI-18 to RI-22, RI-42)."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

from tabletop.engine.decision import Decision, Option, Pacing, Refusal, Role
from tabletop.engine.events import Subject
from tabletop.engine.text import Text, player, text
from tabletop.games.rise.rules import combat, plays, turn
from tabletop.games.rise.rules.board import board
from tabletop.games.rise.rules.destruction import settle
from tabletop.games.rise.rules.questions import Use, UseOption, button, passing, refusal, use_option
from tabletop.games.rise.rules.stack import item_name
from tabletop.games.rise.rules.stock import cannot_spend_ether
from tabletop.games.rise.rules.uses import could_explode, from_hand, is_summoning, skills, uses
from tabletop.games.rise.state import Rise
from tabletop.games.rise.terms import Stage, zone_of

STOPS = {
    "their-summon": True,
    "any-summon": False,
    "aimed": True,
    "their-ability": False,
    "their-attack-phase": False,
    "my-attack": False,
    "their-blocks": True,
    "their-unblocked": False,
    "my-blocks": True,
    "their-end": False,
}
_POINTS_KEPT = 2
"""What it costs to cancel a summon. A player who has kept as many on one Summoner means to be asked about one."""

_AFTER_THE_ROUND = {
    Stage.DECLARED: Stage.ATTACKERS,
    Stage.ATTACKING: Stage.FIGHTS,
    Stage.BLOCKED: Stage.FIGHTS,
    Stage.END: Stage.CLEANUP,
}

_PASS, _RESOLVE, _GO_TO_ATTACK, _GO_TO_END = map(passing, ("priority", "resolve", "attack", "end"))
_END_TURN, _ETHER_DRAW, _ETHER_COIN = map(button, ("end-turn", "ether-draw", "ether-coin"))


@dataclass(slots=True)
class _Window:
    """A moment at which a player has priority."""

    kind: str
    prompt: Text
    rule: str
    ways_on: Sequence[Option]
    """The options that are no play: passing, ending the turn, or picking a blocker."""
    stop: str | None = None


_FIRST_WITH_ATTACK = _Window("summoning", text("rise.ask.first"), "RI-15", (_GO_TO_ATTACK, _END_TURN))
_FIRST_PHASE = _Window("summoning", text("rise.ask.first"), "RI-15", (_GO_TO_END,))
_OPENING_PHASE = _Window("summoning", text("rise.ask.opening"), "RI-3", (_GO_TO_END,))
_SECOND_PHASE = _Window("summoning", text("rise.ask.second"), "RI-15", (_GO_TO_END,))
_AT_STOP = {stop: _Window("window", text(f"rise.ask.{stop}"), "RI-22", (_PASS,), stop) for stop in STOPS}


async def give_priority(state: Rise) -> None:
    """One play, or one pass."""
    decision = _decision(state, seat := state.priority)
    chosen = await decision
    if isinstance(chosen, UseOption):
        await _use(state, seat, chosen, decision)
    elif chosen is _END_TURN:
        turn.begin_end_phase(state)
    elif chosen is _ETHER_DRAW or chosen is _ETHER_COIN:
        await plays.spend_ether(state, seat, for_a_card=chosen is _ETHER_DRAW)
    elif decision.kind == "block":
        first = chosen.card if chosen.role is Role.PICK else None
        await combat.declare_blockers(state, seat, first, undoable=not decision.pacing.idle)
    else:
        _pass(state, chosen)
        return
    await settle(state)


def _decision(state: Rise, seat: int) -> Decision:
    """Whether the player is asked, and whether for their hand, rests on public facts alone."""
    side, summoning = state.players[seat], is_summoning(state, seat)
    on_table, points = _options_on_table(state, seat), side.most_points
    if summoning:
        window = _summoning(state)
    elif state.stack:
        window = _responding(state)
    else:
        window = _between_stages(state, on_table)
    ether = () if cannot_spend_ether(side.ether) else (_ETHER_DRAW, _ETHER_COIN)
    hand_matters = bool(side.hand and (points or (summoning and "level" not in state.used)))
    options = on_table.copy()
    for verdict in from_hand(state, seat, points, summoning=summoning) if hand_matters else ():
        if type(verdict) is Use:
            options.append(use_option(state, verdict.kind, [verdict], secret=True))
    options += *window.ways_on, *ether
    idle = not (on_table or hand_matters or ether or window.ways_on[1:])
    attacked, needs_hand = window.kind == "block", summoning and hand_matters
    pacing = Pacing(window.stop, idle, attacked, needs_hand)
    if window is _FIRST_WITH_ATTACK:
        pacing = Pacing(needs_hand=needs_hand, ahead=partial(_attack_shortcuts, state, on_table))
    objection = partial(_objection, state, seat)
    return Decision(seat, window.kind, window.prompt, options, window.rule, objection, pacing=pacing)


def _options_on_table(state: Rise, seat: int) -> list[Option]:
    options: list[Option] = []
    for summoner in state.players[seat].summoners:
        if summoner.points and (usable := [use for use in skills(state, seat, summoner) if type(use) is Use]):
            options.append(use_option(state, "skills", usable))
    for card in board(state).usable:
        if card.seat == seat and (usable := [use for use in uses(state, card) if type(use) is Use]):
            options.append(use_option(state, "use", usable))
    return options


def _not_taken(options: list[Option], on_table: list[Option]) -> list[Option]:
    """A card has one option. One that can be used offers attacking or blocking among its uses."""
    taken = {option.about for option in on_table}
    return [option for option in options if option.about not in taken]


def _attack_shortcuts(state: Rise, on_table: list[Option]) -> list[Option]:
    """Choosing a creature that has nothing else to do goes straight to attacking with it."""
    return _not_taken(combat.attack_options(state), on_table)


def _summoning(state: Rise) -> _Window:
    if state.turn == 1 and not state.players[state.active].most_points:
        return _OPENING_PHASE
    if state.stage is Stage.SECOND:
        return _SECOND_PHASE
    return _FIRST_WITH_ATTACK if combat.able_attackers(state) or could_explode(state) else _FIRST_PHASE


def _responding(state: Rise) -> _Window:
    seat, item = state.priority, state.stack[-1]
    target = None if item.target is None else board(state).get(item.target)
    at_own_card = target is not None and target.seat == seat
    answers_own_play = any(earlier.seat == seat and earlier.kind != "effect" for earlier in state.stack)
    summon_stop = "their-summon" if state.players[seat].most_points >= _POINTS_KEPT else "any-summon"
    stop_for_its_kind = summon_stop if item.kind == "summon" else "their-ability"
    stop = "aimed" if at_own_card or answers_own_play else stop_for_its_kind
    prompt = text("rise.ask.respond", item=item_name(state, item), player=player(item.seat))
    return _Window("respond", prompt, "RI-19", [_RESOLVE], stop)


def _between_stages(state: Rise, on_table: list[Option]) -> _Window:
    """After the attackers, a defender's priority and their blocks are one decision (RI-22)."""
    own_turn = (seat := state.priority) == state.active
    match state.stage:
        case Stage.ATTACKING if not own_turn and state.combat.awaits_blocks(seat):
            blockers = combat.block_options(state, seat, {})
            prompt = text("rise.ask.defend" if blockers else "rise.ask.defend-unable")
            return _Window("block", prompt, "RI-24", [*_not_taken(blockers, on_table), passing("blocks")])
        case Stage.ATTACKING if own_turn and not state.combat.attacks and could_explode(state):
            return _Window("window", text("rise.ask.explode"), "RI-22", [_PASS])
        case Stage.ATTACKING:
            stop = "my-attack" if own_turn else "their-unblocked"
        case Stage.BLOCKED if own_turn:
            stop = "my-blocks"
        case Stage.BLOCKED:
            has_blocked = any(board(state)[id].seat == seat for id in state.combat.blockers)
            stop = "their-blocks" if has_blocked else "their-unblocked"
        case _:
            stop = "their-attack-phase" if state.stage is Stage.DECLARED else "their-end"
    return _AT_STOP[stop]


def _pass(state: Rise, chosen: Option) -> None:
    if chosen is _GO_TO_ATTACK:
        turn.declare_attack_phase(state)
    elif chosen is _GO_TO_END:
        turn.begin_end_phase(state)
    elif (seat := state.after(state.priority)) != _round_ends_at(state):
        state.priority = seat
    elif state.stack:
        state.resolving = True
    elif state.stage is Stage.ATTACKING and state.combat.attacks:  # The attackers of the last defender have gone.
        state.open(Stage.BLOCKED)
    else:
        state.open(_AFTER_THE_ROUND[state.stage])


def _round_ends_at(state: Rise) -> int:
    """Priority goes round in seat order, until it would come to this seat (RI-42)."""
    if state.stack:
        return state.stack[-1].seat
    return state.first_with_priority if state.stage is Stage.BLOCKED else state.active


async def _use(state: Rise, seat: int, chosen: UseOption, decision: Decision) -> None:
    """Play a card from the hand, or use one on the table, which may also be chosen to attack or to block."""
    if chosen.secret:
        await (plays.play_level if chosen.verb == "level" else plays.summon)(state, seat, chosen.uses[0])
        return
    id = chosen.card
    may_attack = decision.pacing.ahead is not None and combat.cannot_attack(state, id) is None
    may_block = decision.kind == "block" and combat.cannot_block(state, seat, id, {}) is None
    to_block = "to-block" if may_block else None
    instead = "to-attack" if may_attack else to_block
    if (picked := await plays.choose_use(state, seat, chosen.uses, instead)) is not None:
        await plays.activate(state, seat, picked)
    elif may_attack:
        turn.declare_attack_phase(state)
    else:
        await combat.declare_blockers(state, seat, id, undoable=True)


def _objection(state: Rise, seat: int, subject: Subject) -> Refusal | None:
    """The first refusal among the same verdicts that the options were made from."""
    side, summoning = state.players[seat], is_summoning(state, seat)
    if not isinstance(subject, int):
        return cannot_spend_ether(side.ether) if subject == zone_of("ether", seat) else None
    card, blocking = board(state).get(subject), state.stage is Stage.ATTACKING and state.combat.awaits_blocks(seat)
    if subject in side.hand:
        verdicts = [from_hand(state, seat, side.most_points, summoning=summoning)[side.hand.index(subject)]]
    elif (summoner := state.summoner(subject)) in side.summoners:
        verdicts = skills(state, seat, summoner)
    elif card is None or card.seat != seat:
        return refusal("not-yours", "RI-19")
    elif blocking and not state.stack and "fighter" in card.sorts:
        return combat.cannot_block(state, seat, subject, {})
    else:
        could_attack = summoning and state.stage is Stage.FIRST and "fighter" in card.sorts
        if could_attack and (why := combat.cannot_attack(state, subject)) is not None:
            return why
        verdicts = list(uses(state, card))
    refusals = (verdict for verdict in verdicts if isinstance(verdict, Refusal))
    return next(refusals, refusal("nothing-to-use", "RI-10", card=state.name(subject)))
