"""SU-10 to SU-14: a turn, from the tackle that may open it to its last action."""

from tabletop.engine.decision import ALWAYS_ASKED, FOREGONE, NEEDS_HAND, Decision, Option, Refusal, Role
from tabletop.engine.events import Subject
from tabletop.engine.text import player, text
from tabletop.games.supremacy.board.army import ARMIES, BY_SUBJECT
from tabletop.games.supremacy.board.pitch import depth
from tabletop.games.supremacy.board.stages import Stage
from tabletop.games.supremacy.rules import legality, moving, set_pieces, strategy
from tabletop.games.supremacy.rules.basic_actions import ACTIONS, kick_to_restart
from tabletop.games.supremacy.rules.clock import begin_turn, play_goes_on
from tabletop.games.supremacy.rules.questions import button, soldier_of, soldier_option
from tabletop.games.supremacy.rules.tackles import tackle
from tabletop.games.supremacy.rules.telling import Deed, by_army
from tabletop.games.supremacy.state import ACTIVATION_CARDS, Match


async def open_turn(state: Match) -> None:
    position, army = state.position, state.active
    if position.secured and position.attacker == army:  # SU-25
        set_pieces.bring_out(state)
    elif position.ruck and position.attacker == army:
        state.stage = Stage.RUCK
    elif (carrier := position.carrier_of(army)) is not None and position.tacklers():  # SU-23
        await tackle(state, carrier)
    else:
        begin_turn(state, army)


async def play_activation_card(state: Match) -> None:
    """SU-11, SU-12."""
    army, side = state.active, state.sides[state.active]
    values = {f"activate:{value}": value for value in side.activation_cards}
    options = [Option(id, text("supremacy.do.activate", n=value)) for id, value in values.items()]
    prompt, pacing = text("supremacy.ask.activation"), NEEDS_HAND if options[1:] else FOREGONE
    value = values[(await Decision(army, "activation", prompt, options, "SU-11", pacing=pacing)).id]
    side.activation_cards.remove(value)
    side.activation_cards = side.activation_cards or ACTIVATION_CARDS.copy()
    state.favoured, side.favour = side.favour, False
    state.grant(max(0, value - state.position.modifier(1 - army, "disarray")) + state.favoured)
    told = "supremacy.log.activate" if state.granted == value else "supremacy.log.activate-changed"
    state.announce(by_army(army, Deed.ACTIVATION), text(told, player=player(army), value=value, n=state.granted))
    state.stage = Stage.PLAY


def _leaves_a_ruck(state: Match) -> bool:
    """Whether the turn, if it ended now, would be followed by a Custodio or by the tackle that makes one."""
    position, army = state.position, state.active
    if position.attacker == army or position.ball_is_loose or position.secured or not (state.deck or state.turns_left):
        return False
    in_contact = any(position.at[soldier] == position.ball for soldier in ARMIES[army])
    return position.ruck or (in_contact and depth(position.attacker, position.ball) > 0)


async def act(state: Match) -> None:
    """One move, one basic action, one card, or the end of the turn."""
    if state.position.restart:
        await kick_to_restart(state)
        return
    position, army, cards = state.position, state.active, strategy.offer(state)

    def why_not(subject: Subject) -> Refusal | None:
        if subject in BY_SUBJECT:
            return legality.cannot_move(position, army, BY_SUBJECT[subject])
        return ACTIONS[str(subject)].objection(position, army) if subject in ACTIONS else cards.why_not(subject)

    options = [soldier_option("move", soldier) for soldier in legality.movers(position, army)]
    options += [button(id) for id, action in ACTIONS.items() if action.objection(position, army) is None]
    options += [*cards.options(), button("end-turn", Role.PASS)]
    prompt = text("supremacy.ask.play" if position.activations else "supremacy.ask.play-out", n=position.activations)
    pacing = cards.with_ruck_cards(options[-1]) if _leaves_a_ruck(state) else ALWAYS_ASKED
    choice = await Decision(army, "play", prompt, options, "SU-13", why_not, pacing=pacing)
    if choice.verb == "move":
        await moving.move(state, soldier_of(choice))
    elif choice.id in ACTIONS:
        await ACTIONS[choice.id].perform(state)
    elif choice.role is not Role.PASS:
        await strategy.play(state, cards, choice)
    elif await play_goes_on(state):
        state.active, state.stage = 1 - army, Stage.TURN
