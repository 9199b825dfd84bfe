"""SU-25 to SU-29: Custodio, scrum, Oppo, the penalty and the place kick."""

from functools import partial

from tabletop.engine.asking import unless_forced
from tabletop.engine.decision import Decision, Refusal, Role
from tabletop.engine.text import Text, player, text
from tabletop.games.supremacy.board.army import NAMES, SCRUM_HALF, SUBJECTS, Soldier, numbered
from tabletop.games.supremacy.board.dice import Contest, Feat, Omen, is_penalised, is_stuck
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
    falls,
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
    ours, theirs = state.rolls
    if targets.can_stick(position, kind) and is_stuck(sum(ours.dice), sum(theirs.dice), ours.bonus - theirs.bonus):
        with state.because(by_army(position.attacker, Deed.WHISTLE)):
            await restarts.award(state, Stage.SCRUM, position.attacker, position.ball, text("supremacy.cause.stuck"))
        return
    with state.because(by_feat(winner, kind)):
        if cause := _offence(state, kind, 1 - winner):
            await restarts.award(state, Stage.PENALTY, winner, position.ball, cause)
            return
        await proclaim(state, text(f"supremacy.won.{kind}", player=player(winner)), rule, changes=(WON,))
        if kind == "ruck":
            _clear_out(state, 1 - winner)
    if kind != "ruck":
        restarts.play_on_with_the_nine(state, winner)
    elif winner == position.attacker:
        bring_out(state)
    else:  # SU-10: the turn is still that of the army that has lost the ball.
        position.attacker, position.secured = winner, True
        clock.begin_turn(state, 1 - winner)


def _offence(state: Match, kind: Contest, loser: int) -> Text | None:
    """SU-16, SU-29: why the army that has just lost a contest concedes a penalty, if it does."""
    lost, won = sorted(state.rolls, key=lambda roll: roll.success)
    short_by = won.total - lost.total
    if not is_penalised(sum(lost.dice), short_by, targets.penalty_margin(state.position, kind, loser)):
        return None
    if lost.omen is Omen.DISGRACE:
        return text("supremacy.cause.disgrace", player=player(loser))
    return text("supremacy.cause.overrun", player=player(loser), piece=text(f"supremacy.feat.{kind}"), n=short_by)


def _clear_out(state: Match, loser: int) -> None:
    """SU-25: those who stood in a ruck and lost it fall, and miss their army's next turn."""
    position = state.position
    if (beaten := tuple(position.standing(loser, position.ball))) and not position.release_1:
        position.fallen, position.winded = (*position.fallen, *beaten), (*position.winded, *beaten)
        told = text("supremacy.detail.cleared-out", player=player(loser), n=len(beaten))
        state.tell(told, *(SUBJECTS[soldier] for soldier in beaten), changes=tuple(map(falls, beaten)))


def bring_out(state: Match) -> None:
    """The attacker's turn begins, with the ball that it has won in a ruck, or in a set piece out of turn."""
    position, army = state.position, state.position.attacker
    from_a_ruck, position.in_ruck, position.secured = bool(position.in_ruck), (), False
    position.offside = position.ahead_of(1 - army, position.ball)  # SU-26
    clock.begin_turn(state, army)
    if from_a_ruck:
        state.stage = Stage.HANDING
    else:
        _hand_to(state, numbered(army, SCRUM_HALF))


def _hand_to(state: Match, soldier: Soldier) -> None:
    position, told = state.position, text("supremacy.log.has-ball", soldier=NAMES[soldier])
    flight = ball_goes(position.ball, position.at[soldier])
    position.give_ball_first(soldier)
    state.announce(by_soldier(soldier, Deed.TAKE), told, SUBJECTS[soldier], changes=(flight, HELD))


async def hand_out(state: Match) -> None:
    """SU-25: the ball leaves the ruck."""
    position, army, reach = state.position, state.active, OURS.set_pieces.ruck_reach
    objection = partial(legality.cannot_be_handed, position, army, position.ball, reach, rule="SU-25")
    if (question := which_soldier(army, "hand", "SU-25", objection, follows=False)).options:
        _hand_to(state, soldier_of(await unless_forced(question)))
    else:
        position.unpassed = not position.release_1
        state.announce(by_army(army, Deed.TAKE), text("supremacy.log.loose"), id_of(position.ball), changes=(LOOSE,))
    state.stage = Stage.ACTIVATION


async def penalty(state: Match) -> None:
    """SU-29."""
    army, mark = state.active, state.position.ball
    in_range = columns_out(army, mark) <= OURS.goal.penalty_range
    options = [button(id) for id in ("goal", "touch", "scrum", "tap") if in_range or id != "goal"]
    choice = await Decision(army, "penalty", text("supremacy.ask.penalty", hex=name_of(mark)), options, "SU-29")
    if choice.id == "goal":
        await _penalty_at_goal(state, army)
    elif choice.id == "touch":
        await _kick_to_touch(state, army, mark)
    elif choice.id == "scrum":
        state.announce(by_army(army, Deed.LINE_UP), text("supremacy.log.scrum", player=player(army)), changes=(DEAD,))
        state.stage = Stage.SCRUM
    else:
        state.announce(by_army(army, Deed.LINE_UP), text("supremacy.log.tap", player=player(army)), changes=(HELD,))
        restarts.line_up(state, army, depth(army, mark), row(mark), spread=True)
        restarts.play_on_with_the_nine(state, army)


async def _penalty_at_goal(state: Match, army: int) -> None:
    """The other army's turn will follow, with the restart. If this army's comes first, the kick is that turn."""
    takes_its_turn = army != state.played_last and not state.position.release_1
    if takes_its_turn:
        clock.begin_turn(state, army)
        state.stage = Stage.PENALTY
    await place_kick(state, "penalty")
    if takes_its_turn:
        state.position.effects = ()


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
