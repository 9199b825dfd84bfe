"""SU-25 to SU-29: Custodio, scrum, Oppo, the penalty and the place kick."""

from functools import partial

from tabletop.engine.asking import unless_forced
from tabletop.engine.decision import Decision, Refusal, Role
from tabletop.engine.text import player, text
from tabletop.games.supremacy.board.army import NAMES, SUBJECTS
from tabletop.games.supremacy.board.dice import Contest, Feat, Omen
from tabletop.games.supremacy.board.numbers import KICK_RANGE, OURS, Timing
from tabletop.games.supremacy.board.pitch import TOUCH, Hex, columns_out, depth, hex_at, id_of, name_of, row
from tabletop.games.supremacy.board.position import Position
from tabletop.games.supremacy.board.stages import Stage
from tabletop.games.supremacy.cards.deck import CARDS
from tabletop.games.supremacy.rules import clock, legality, restarts, rolls, targets
from tabletop.games.supremacy.rules.card_play import Offer
from tabletop.games.supremacy.rules.questions import (
    button,
    hex_of,
    refuse,
    soldier_of,
    which_hex,
    which_soldier,
)
from tabletop.games.supremacy.rules.telling import (
    DEAD,
    HELD,
    LOOSE,
    WON,
    Deed,
    ball_goes,
    by_army,
    by_feat,
    by_soldier,
    proclaim,
)
from tabletop.games.supremacy.state import Match


async def contest(state: Match, kind: Contest) -> None:
    """Each side may play a card, the attacker first, and then both roll."""
    position, rule = state.position, restarts.SET_PIECE_RULES[kind]
    prompt = text("supremacy.ask.contest", piece=text(f"supremacy.feat.{kind}"), hex=name_of(position.ball))
    for army in (position.attacker, 1 - position.attacker):
        offer = Offer(state, army, [Timing(kind)])
        if card := await offer.ask(kind, prompt, rule, button("no-card", Role.PASS)):
            await offer.put_in_force(card)
    winner = rolls.roll_contest(state, kind)
    _end_effects(position, Timing(kind))
    with state.because(by_feat(winner, kind)):
        if any(roll.omen is Omen.DISGRACE for roll in state.rolls):  # SU-16
            cause = text("supremacy.cause.disgrace", player=player(1 - winner))
            await restarts.award(state, Stage.PENALTY, winner, position.ball, cause)
            return
        await proclaim(state, text(f"supremacy.won.{kind}", player=player(winner)), rule, changes=(WON,))
    if kind == "ruck":
        position.in_ruck, position.attacker = (), winner
        position.offside = position.ahead_of(1 - winner, position.ball)  # SU-26
        clock.begin_turn(state, winner)
        state.stage = Stage.HANDING
    else:
        restarts.give_ball_and_turn(state, winner)


async def hand_out(state: Match) -> None:
    """SU-25: the ball leaves the ruck."""
    position, army, reach = state.position, state.active, OURS.set_pieces.ruck_reach
    objection = partial(legality.cannot_be_handed, position, army, position.ball, reach, rule="SU-25")
    if (question := which_soldier(army, "hand", "SU-25", objection, follows=False)).options:
        soldier = soldier_of(await unless_forced(question))
        told, flight = (
            text("supremacy.log.has-ball", soldier=NAMES[soldier]),
            ball_goes(position.ball, position.at[soldier]),
        )
        position.give_ball(soldier)
        state.announce(by_soldier(soldier, Deed.TAKE), told, SUBJECTS[soldier], changes=(flight, HELD))
    else:
        state.announce(by_army(army, Deed.TAKE), text("supremacy.log.loose"), id_of(position.ball), changes=(LOOSE,))
    state.stage = Stage.ACTIVATION


async def penalty(state: Match) -> None:
    """SU-29."""
    army, mark = state.active, state.position.ball
    in_range = columns_out(army, mark) <= OURS.goal.penalty_range
    options = [button(id) for id in ("goal", "touch", "scrum", "tap") if in_range or id != "goal"]
    choice = await Decision(army, "penalty", text("supremacy.ask.penalty", hex=name_of(mark)), options, "SU-29")
    if choice.id == "goal":
        await place_kick(state, "penalty")
    elif choice.id == "touch":
        await _kick_to_touch(state, army, mark)
    elif choice.id == "scrum":
        state.announce(by_army(army, Deed.LINE_UP), text("supremacy.log.scrum", player=player(army)), changes=(DEAD,))
        state.stage = Stage.SCRUM
    else:
        state.announce(by_army(army, Deed.LINE_UP), text("supremacy.log.tap", player=player(army)), changes=(HELD,))
        restarts.line_up(state, army, depth(army, mark), row(mark), spread=True)
        restarts.give_ball_and_turn(state, army)


async def _kick_to_touch(state: Match, army: int, mark: Hex) -> None:
    near = legality.kick_targets(army, mark, KICK_RANGE)

    def objection(hex: Hex) -> Refusal | None:
        return None if hex in near and hex in TOUCH else refuse("touch-range", "SU-29", n=KICK_RANGE)

    notch = hex_of(await which_hex(army, "touch", text("supremacy.ask.touch"), "SU-29", near, objection))
    state.position.ball = hex_at(army, depth(army, notch), row(notch))
    with state.because(by_army(army, Deed.KICK)):
        state.record(ball_goes(mark, state.position.ball))
        await restarts.award(state, Stage.OPPO, army, state.position.ball, text("supremacy.cause.touch"))


async def place_kick(state: Match, feat: Feat) -> None:
    """SU-7, SU-8."""
    position, offer = state.position, Offer(state, state.active, [Timing.GOAL])
    prompt = text(f"supremacy.ask.place-{feat}", hex=name_of(position.ball))
    if card := await offer.ask(f"place-{feat}", prompt, "SU-20", button("shoot")):
        await offer.put_in_force(card)
    trial = targets.place_kick_trial(position, feat)
    _end_effects(position, Timing.GOAL)
    await restarts.kick_at_goal(state, trial)


def _end_effects(position: Position, timing: Timing) -> None:
    position.effects = tuple((army, key) for army, key in position.effects if CARDS[key].when is not timing)
