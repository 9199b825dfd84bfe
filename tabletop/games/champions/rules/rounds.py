"""The round: the player phase and its end, and the five steps of the villain phase (MC-9, MC-16 to MC-24)."""

from collections import Counter
from itertools import cycle, islice

from tabletop.engine.events import UNSAID
from tabletop.engine.text import player, text
from tabletop.games.champions.printed import Kind, Stat
from tabletop.games.champions.rules import causes, changes, encounters, enemies, piles, threat, timing, turn
from tabletop.games.champions.rules.abilities import ESCALATED, ROUND_ENDS
from tabletop.games.champions.rules.events import PieceEvent
from tabletop.games.champions.rules.figures import acceleration, escalation, figure
from tabletop.games.champions.rules.questions import pause, pick_cards
from tabletop.games.champions.state import Battle, GameEvent
from tabletop.games.champions.terms import Stage


def open_stage(state: Battle, stage: Stage) -> None:
    state.stage, state.queue = stage, state.order()
    state.active = state.first


def next_player(state: Battle) -> bool:
    """Move on to the next player who is still in the game. False when all have finished this stage."""
    state.queue = [seat for seat in state.queue[1:] if not state.players[seat].out]
    if state.queue:
        state.active = state.queue[0]
    return bool(state.queue)


def begin_round(state: Battle) -> None:
    state.round += 1
    open_stage(state, Stage.TURN)
    _begin_turn(state)


def _begin_turn(state: Battle) -> None:
    state.turn += 1
    state.players[state.active].changed_form = False
    state.head(text("champions.log.turn", round=state.round, player=player(state.active)), state.active)


async def play_turn(state: Battle) -> None:
    if state.players[state.active].out or not await turn.take_action(state, state.active):
        if next_player(state):
            _begin_turn(state)
        else:
            state.turn += 1
            open_stage(state, Stage.REFRESH)


async def discard_and_draw(state: Battle, seat: int, kind: str, rule: str, stop: str | None = None) -> None:
    """Discard any cards, and at least down to hand size; then draw up to it."""
    hand, size = state.players[seat].hand, figure(state, state.identity(seat), Stat.HAND_SIZE)
    state.head(UNSAID, seat)  # It is that player's own move, so their next recap starts here.
    with state.because(causes.of_player(seat)):
        if hand:
            excess = max(len(hand) - size, 0)
            prompt = text(f"champions.ask.{'too-many' if excess else kind}", size=size, n=excess)
            picked = await pick_cards(state, seat, kind, prompt, hand, rule, least=excess, stop=stop)
            piles.discard_own(state, seat, picked)
        piles.draw(state, seat, size - len(hand))


async def refresh(state: Battle) -> None:
    await discard_and_draw(state, state.active, "refresh", "MC-16", stop="discard")
    if not next_player(state):
        for piece in state.pieces.values():
            piece.exhausted = False
        _end_phase(state)
        state.turn += 1
        open_stage(state, Stage.THREAT)
        state.head(text("champions.log.villain-phase", round=state.round), None)


def _end_phase(state: Battle) -> None:
    for piece in state.pieces.values():
        piece.bonus.clear()
    for side in state.players:
        side.discount, side.bonus = 0, {}


async def escalate(state: Battle) -> None:
    scheme, face, amount, more = state.main_scheme, state.main_scheme.face, escalation(state), acceleration(state)
    message = "champions.log.escalate-more" if more else "champions.log.escalate"
    state.announce(causes.of_rule("round"), text(message, base=amount - more, more=more, n=amount))
    if await threat.place_threat(state, scheme, amount) and scheme.face == face:
        await timing.open_window(state, ESCALATED, PieceEvent(scheme))
    await pause(state, "MC-18")
    open_stage(state, Stage.ACTIVATE)


async def activate_enemies(state: Battle) -> None:
    seat = state.active
    await enemies.activate(state, state.villain, seat)
    await enemies.activate_minions(state, seat, lambda: state.each(Kind.MINION, seat))
    if not next_player(state):
        open_stage(state, Stage.DEAL)


async def deal_encounters(state: Battle) -> None:
    order, hazards = state.order(), len(state.all_with("hazard"))
    seats = [*order, *islice(cycle(order), hazards)]
    with state.because(cause := causes.of_rule("round")):
        for seat in seats:
            piles.take_encounter(state, state.players[seat].dealt)
    if hazards:
        state.announce(cause, text("champions.log.hazard", n=hazards))
    for seat, count in Counter(seats).items():
        dealing = changes.dealing(state.players[seat].identity, count)
        state.announce(cause, text("champions.log.dealt", player=player(seat), n=count), changes=(dealing,))
    open_stage(state, Stage.REVEAL)


async def reveal_encounter(state: Battle) -> None:
    if dealt := state.players[state.active].dealt:
        await encounters.reveal(state, dealt[0], state.active, from_deck=True)
    elif not next_player(state):
        open_stage(state, Stage.REVEAL if any(side.dealt for side in state.players) else Stage.END)


async def end_round(state: Battle) -> None:
    if (order := state.order())[1:]:
        state.first = order[1]
        state.announce(causes.of_rule("round"), text("champions.log.first", player=player(state.first)))
        state.underway.announcement = None
    _end_phase(state)
    for piece in state.pieces.values():
        piece.used.clear()
    await timing.open_window(state, ROUND_ENDS, GameEvent())
    await pause(state, "MC-24")
    begin_round(state)
