"""SU-25 to SU-29: Custodio, scrum, Oppo, the penalty and the place kick."""

from functools import partial

from tabletop.engine.decision import Decision, Role
from tabletop.engine.text import player, text
from tabletop.games.supremacy.board.army import ARMIES, NAMES, SUBJECTS
from tabletop.games.supremacy.board.dice import Contest, Feat
from tabletop.games.supremacy.board.numbers import KICK_RANGE, OURS, Moment
from tabletop.games.supremacy.board.pitch import TOUCH, depth, hex_at, name_of, row
from tabletop.games.supremacy.board.stages import Stage
from tabletop.games.supremacy.cards.deck import CARDS
from tabletop.games.supremacy.rules import legality
from tabletop.games.supremacy.rules.card_play import Offer
from tabletop.games.supremacy.rules.clock import begin_turn
from tabletop.games.supremacy.rules.formation import form_up
from tabletop.games.supremacy.rules.questions import announce, button, pick_hex, pick_soldier
from tabletop.games.supremacy.rules.restarts import award, feed, hold, kick_at_goal
from tabletop.games.supremacy.rules.rolls import contest
from tabletop.games.supremacy.rules.targets import columns_out, place_kick_trial
from tabletop.games.supremacy.state import Match

_RULES = {"ruck": "SU-25", "scrum": "SU-27", "oppo": "SU-28"}


async def decide(state: Match, kind: Contest) -> None:
    """Each side may play a card, the attacker first, and then both roll."""
    position, piece = state.position, text(f"supremacy.feat.{kind}")
    prompt = text("supremacy.ask.contest", piece=piece, hex=name_of(position.ball))
    for army in (position.attacker, 1 - position.attacker):
        offer = Offer(state, army, [Moment(kind)])
        if card := await offer.ask(kind, prompt, _RULES[kind], button("no-card", Role.PASS)):
            await offer.put_in_force(card)
    winner, disgraced = contest(state, kind)
    position.effects = tuple((army, key) for army, key in position.effects if CARDS[key].when != kind)
    if disgraced:
        cause = text("supremacy.cause.disgrace", player=player(1 - winner))
        await award(state, Stage.PENALTY, winner, position.ball, cause)
        return
    await announce(state, text(f"supremacy.won.{kind}", player=player(winner)), _RULES[kind])
    if kind == "ruck":
        position.in_ruck, position.attacker = (), winner
        position.offside = position.ahead_of(1 - winner, position.ball)  # SU-26
        begin_turn(state, winner)
        state.stage = Stage.HANDING
    else:
        feed(state, winner)


async def hand_out(state: Match) -> None:
    """SU-25: the ball leaves the ruck."""
    position, army = state.position, state.active
    objection = partial(
        legality.cannot_be_handed, position, army, position.ball, OURS.set_pieces.ruck_reach, rule="SU-25"
    )
    near = [soldier for soldier in ARMIES[army] if objection(soldier) is None]
    if near:
        soldier = await pick_soldier(army, "hand", "SU-25", objection, follows=False) if near[1:] else near[0]
        hold(state, soldier)
        state.tell(text("supremacy.log.has-ball", soldier=NAMES[soldier]), SUBJECTS[soldier])
    else:
        state.tell(text("supremacy.log.loose"), name_of(position.ball))
    state.stage = Stage.ACTIVATION


async def penalty(state: Match) -> None:
    """SU-29."""
    position, army, mark = state.position, state.active, state.position.ball
    in_range = columns_out(army, mark) <= OURS.goal.penalty_range
    options = [button(id) for id in ("goal", "touch", "scrum", "tap") if in_range or id != "goal"]
    choice = await Decision(army, "penalty", text("supremacy.ask.penalty", hex=name_of(mark)), options, "SU-29")
    if choice.id == "goal":
        await place_kick(state, "penalty")
    elif choice.id == "touch":
        notches = [hex for hex in legality.kick_targets(army, mark, KICK_RANGE) if hex in TOUCH]
        refusal = legality.refuse("touch-range", "SU-29", n=KICK_RANGE)
        notch = await pick_hex(army, "touch", text("supremacy.ask.touch"), "SU-29", notches, lambda _: refusal)
        position.ball = hex_at(army, depth(army, notch), row(notch))
        await award(state, Stage.OPPO, army, position.ball, text("supremacy.cause.touch"))
    elif choice.id == "scrum":
        state.tell(text("supremacy.log.scrum", player=player(army)))
        state.stage = Stage.SCRUM
    else:
        state.tell(text("supremacy.log.tap", player=player(army)))
        form_up(position, army, depth(army, mark), row(mark), spread=True)
        feed(state, army)


async def place_kick(state: Match, feat: Feat) -> None:
    """SU-7, SU-8."""
    position, offer = state.position, Offer(state, state.active, [Moment.GOAL])
    prompt = text(f"supremacy.ask.place-{feat}", hex=name_of(position.ball))
    card = await offer.ask(f"place-{feat}", prompt, "SU-20", button("shoot"))
    if card is not None:
        await offer.put_in_force(card)
    trial = place_kick_trial(position, feat)
    position.effects = tuple((army, key) for army, key in position.effects if CARDS[key].when is not Moment.GOAL)
    await kick_at_goal(state, trial)
