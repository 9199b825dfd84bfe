"""SU-21 to SU-24: the tackle, and the cards that get a carrier out of it."""

from functools import partial

from tabletop.engine.decision import Refusal, Role
from tabletop.engine.text import text
from tabletop.games.supremacy.board.army import NAMES, SUBJECTS, Soldier, army_of, number_of
from tabletop.games.supremacy.board.numbers import Timing
from tabletop.games.supremacy.board.pitch import depth, id_of, name_of
from tabletop.games.supremacy.board.position import Position
from tabletop.games.supremacy.board.stages import Stage
from tabletop.games.supremacy.cards.deck import CARDS, card_name
from tabletop.games.supremacy.rules import legality, restarts, rolls, targets
from tabletop.games.supremacy.rules.card_play import Offer
from tabletop.games.supremacy.rules.questions import announce, button, card_of, soldier_of, which_soldier
from tabletop.games.supremacy.state import Match


async def tackle(state: Match, carrier: Soldier) -> bool:
    """False if the carrier gets away with the ball."""
    position, army = state.position, army_of(carrier)
    defenders, pincer = position.tacklers(), position.modifier(1 - army, "pincer")
    pinned = 0 < pincer <= len(defenders)
    tacklers, receiver = defenders[: pincer if pinned else 1], None

    offer = Offer(state, army, [Timing.TACKLE], partial(_cannot_play, position, carrier))
    prompt = text("supremacy.ask.tackle", number=number_of(carrier), hex=name_of(position.ball))
    if not pinned and (card := await offer.ask("tackle", prompt, "SU-21", button("go-down", Role.PASS))):
        if (key := card_of(card)) == "offload":
            objection = partial(legality.cannot_receive, position, carrier, CARDS[key].n)
            receiver = soldier_of(await which_soldier(army, "offload", key, objection, secret=True))
        await offer.spend(card)
        state.rolls = ()
        if await _breaks_free(state, carrier, key):
            position.beaten += tuple(defenders)
            news = text("supremacy.log.breaks-free", card=card_name(key), soldier=NAMES[carrier])
            await announce(state, news, key, SUBJECTS[carrier])
            return False

    names = [NAMES[soldier] for soldier in tacklers]
    told = text("supremacy.log.tackle", soldier=NAMES[carrier], others=names, hex=id_of(position.ball))
    state.tell(told, SUBJECTS[carrier])
    position.fallen += (carrier, *tacklers)
    position.carrier = None
    position.end_move()
    if receiver is not None:
        position.give_ball(receiver)
        await announce(state, text("supremacy.log.offload", soldier=NAMES[receiver]), "offload", SUBJECTS[receiver])
    elif depth(army, position.ball) == 0:
        await restarts.award(state, Stage.SCRUM, 1 - army, position.ball, text("supremacy.cause.in-goal"))
    else:
        position.in_ruck = (carrier, *tacklers)
    return True


async def _breaks_free(state: Match, carrier: Soldier, card: str) -> bool:
    return await rolls.attempt(state, targets.sidestep_trial(carrier)) if card == "sidestep" else card == "hand-off"


def _cannot_play(position: Position, carrier: Soldier, key: str) -> Refusal | None:
    if key == "offload" and not legality.has_receiver(position, carrier, CARDS[key].n):
        return legality.refuse_for(carrier, "no-receiver", key)
    return None
