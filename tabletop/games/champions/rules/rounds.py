"""The round: the player phase and its end, and the five steps of the villain phase (MC-9, MC-16 to MC-24)."""

from functools import partial
from itertools import cycle, islice

from tabletop.engine.events import UNSAID
from tabletop.engine.text import player, text
from tabletop.games.champions.parts.events import GameEvent
from tabletop.games.champions.printed import Keyword, Kind, Stat
from tabletop.games.champions.rules import (
    causes,
    changes,
    encounters,
    enemies,
    layer,
    piles,
    threat,
    timing,
    triggers,
    turn,
)
from tabletop.games.champions.rules.figures import acceleration, escalation, figure
from tabletop.games.champions.rules.questions import pause, pick_cards
from tabletop.games.champions.state import Battle
from tabletop.games.champions.terms import Ban, Stage, Until


def open_stage(state: Battle, stage: Stage) -> None:
    state.stage, state.queue = stage, state.order()
    state.active = state.first


def next_player(state: Battle) -> bool:
    """Move on to the next player who is still in the game. False when all have finished this stage."""
    state.queue = [seat for seat in state.queue[1:] if not state.players[seat].out]
    if state.queue:
        state.active = state.queue[0]
    return bool(state.queue)


async def begin_round(state: Battle) -> None:
    state.round += 1
    state.find_at_work()
    open_stage(state, Stage.TURN)
    await _begin_turn(state)


def _of_the_turn(state: Battle) -> GameEvent:
    return GameEvent(identity := state.identity(state.active), identity, 0, state.active)


async def _begin_turn(state: Battle) -> None:
    state.next_turn()
    state.players[state.active].changed_form = False
    layer.begin_turn(state, state.active)
    state.head(text("champions.log.turn", round=state.round, player=player(state.active)), state.active)
    await timing.open_window(state, triggers.TURN_BEGINS, _of_the_turn(state))


async def play_turn(state: Battle) -> None:
    if state.players[state.active].out or not await turn.take_action(state, state.active):
        await timing.open_window(state, triggers.TURN_ENDS, _of_the_turn(state))
        layer.expire(state, Until.TURN)
        if next_player(state):
            await _begin_turn(state)
        else:
            state.next_turn()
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
        piles.fill_hand(state, seat)


async def refresh(state: Battle) -> None:
    await discard_and_draw(state, state.active, "refresh", "MC-16", stop="discard")
    if not next_player(state):
        await end_player_phase(state)


async def end_player_phase(state: Battle) -> None:
    for piece in [piece for piece in state.pieces.values() if piece.exhausted]:
        if layer.banned_by(state, piece, Ban.READY) is None and await timing.lets_ready(state, piece):
            piece.exhausted = False
    await _end_phase(state)
    state.next_turn()
    open_stage(state, Stage.THREAT)
    state.head(text("champions.log.villain-phase", round=state.round), None)


async def _end_phase(state: Battle) -> None:
    await timing.open_window(state, triggers.PHASE_ENDS, GameEvent())
    layer.expire(state, Until.PHASE)


def _teams(state: Battle) -> list[list[int]]:
    """The players of each area that has any, in order (MC-154)."""
    if len(state.areas) == 1:
        return [state.order()]
    return list({state.players[seat].area: state.team(seat) for seat in state.order()}.values())


async def escalate(state: Battle) -> None:
    await timing.open_window(state, triggers.VILLAIN_PHASE_BEGINS, GameEvent())
    for seat, *_ in _teams(state):
        scheme, amount, more = state.main_scheme(seat), escalation(state, seat), acceleration(state, seat)
        message, face = "champions.log.escalate-more" if more else "champions.log.escalate", scheme.face
        state.announce(causes.of_rule("round"), text(message, base=amount - more, more=more, n=amount))
        placed = await threat.place_threat(state, scheme, amount, seat)
        await timing.open_window(state, triggers.ESCALATED, GameEvent(scheme, None, placed * (scheme.face == face)))
    await pause(state, "MC-18")
    open_stage(state, Stage.ACTIVATE)


async def activate_enemies(state: Battle) -> None:
    seat = state.active
    prepare = partial(enemies.activation_of, state, seat=seat)
    if (villain := state.villain(seat)) is not None:
        await enemies.activate(state, prepare(villain))
    await enemies.activate_each(state, seat, lambda: state.all((Kind.MINION,), seat), prepare)
    if not next_player(state):
        open_stage(state, Stage.DEAL)


async def deal_encounters(state: Battle) -> None:
    """A heroic level deals everyone one more."""
    seats, hazards = state.order() * (1 + state.heroic), 0
    for team in _teams(state):
        hazards += (icons := len(layer.all_with(state, team[0], Keyword.HAZARD)))
        seats += islice(cycle(team), icons)
    with state.because(cause := causes.of_rule("round")):
        for seat in seats:
            piles.take_encounter(state, state.players[seat].dealt)
    if hazards:
        state.announce(cause, text("champions.log.hazard", n=hazards))
    for seat in dict.fromkeys(seats):
        count = seats.count(seat)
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
        piles.pass_token(state, order[1])
        state.announce(causes.of_rule("round"), text("champions.log.first", player=player(state.first)))
        state.underway.announcement = None
    await _end_phase(state)
    layer.expire(state, Until.ROUND)
    await timing.open_window(state, triggers.ROUND_ENDS, GameEvent())
    for side in state.players:
        side.forget_round()
    await pause(state, "MC-24")
    await begin_round(state)
