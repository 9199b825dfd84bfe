"""SU-21 to SU-24: the tackle, and the cards that get a carrier out of it."""

from functools import partial

from tabletop.engine.decision import Refusal, Role
from tabletop.engine.text import text
from tabletop.games.supremacy.board.army import NAMES, SUBJECTS, Soldier, army_of, number_of
from tabletop.games.supremacy.board.numbers import Moment
from tabletop.games.supremacy.board.pitch import depth, name_of
from tabletop.games.supremacy.board.stages import Stage
from tabletop.games.supremacy.cards.deck import CARDS, card_name
from tabletop.games.supremacy.rules import legality
from tabletop.games.supremacy.rules.card_play import Offer
from tabletop.games.supremacy.rules.questions import announce, button, card_of, pick_soldier
from tabletop.games.supremacy.rules.restarts import award, hold
from tabletop.games.supremacy.rules.rolls import attempt
from tabletop.games.supremacy.rules.targets import sidestep_trial
from tabletop.games.supremacy.state import Match

_OFFLOAD = CARDS["offload"].n


async def tackle(state: Match, carrier: Soldier) -> bool:
    """False if the carrier gets away with the ball."""
    position, army = state.position, army_of(carrier)
    defenders = position.tacklers(army, position.ball)
    pincer = position.boost(1 - army, "pincer")
    pinned = 0 < pincer <= len(defenders)
    tacklers = defenders[: pincer if pinned else 1]
    receiver = None

    offer = Offer(state, army, [Moment.TACKLE], partial(_objection, state, carrier))
    prompt = text("supremacy.ask.tackle", number=number_of(carrier), hex=name_of(position.ball))
    if not pinned and (card := await offer.ask("tackle", prompt, "SU-21", button("go-down", Role.PASS))):
        key = card_of(card)
        if key == "offload":
            objection = partial(legality.cannot_receive, position, carrier, reach=_OFFLOAD)
            receiver = await pick_soldier(army, "offload", key, objection, secret=True)
        await offer.spend(card)
        state.rolls = ()
        if key == "hand-off" or (key == "sidestep" and await attempt(state, sidestep_trial(carrier))):
            position.beaten += tuple(defenders)
            news = text("supremacy.log.breaks-free", card=card_name(key), soldier=NAMES[carrier])
            await announce(state, news, key, SUBJECTS[carrier])
            return False

    names = [NAMES[soldier] for soldier in tacklers]
    told = text("supremacy.log.tackle", soldier=NAMES[carrier], others=names, hex=name_of(position.ball))
    state.tell(told, SUBJECTS[carrier])
    position.fallen += (carrier, *tacklers)
    position.carrier, position.mover, position.steps = None, None, 0
    if receiver is not None:
        hold(state, receiver)
        await announce(state, text("supremacy.log.offload", soldier=NAMES[receiver]), "offload", SUBJECTS[receiver])
    elif depth(army, position.ball) == 0:
        await award(state, Stage.SCRUM, 1 - army, position.ball, text("supremacy.cause.in-goal"))
    else:
        position.in_ruck = (carrier, *tacklers)
    return True


def _objection(state: Match, carrier: Soldier, key: str) -> Refusal | None:
    if key == "offload" and not legality.receivers(state.position, carrier, _OFFLOAD):
        return legality.refuse("no-receiver", key, carrier)
    return None
