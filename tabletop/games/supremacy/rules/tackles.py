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
from tabletop.games.supremacy.rules.questions import button, card_of, soldier_of, which_soldier
from tabletop.games.supremacy.rules.telling import HELD, LOOSE, Deed, ball_goes, by_soldier, falls, proclaim
from tabletop.games.supremacy.state import Match


def who_would_tackle(position: Position) -> list[Soldier]:
    """SU-24: one defender, or those of a Pincer."""
    defenders, pincer = position.tacklers(), position.modifier(1 - position.attacker, "pincer")
    return defenders[: pincer if 0 < pincer <= len(defenders) else 1]


async def tackle(state: Match, carrier: Soldier) -> bool:
    """False if the carrier gets away with the ball."""
    position, army = state.position, army_of(carrier)
    defenders, tacklers, receiver = position.tacklers(), who_would_tackle(position), None
    pinned = len(tacklers) > 1

    offer = Offer(state, army, [Timing.TACKLE], partial(_cannot_play, position, carrier))
    prompt = text("supremacy.ask.tackle", number=number_of(carrier), hex=name_of(position.ball))
    in_own_in_goal = depth(army, position.ball) == 0
    ruck_follows, go_down = state.stage is Stage.TURN and not in_own_in_goal, button("go-down", Role.PASS)
    if not pinned and (card := await offer.ask("tackle", prompt, "SU-21", go_down, ruck_follows=ruck_follows)):
        if (key := card_of(card)) == "offload":
            objection = partial(legality.cannot_receive, position, carrier, CARDS[key].n)
            receiver = soldier_of(await which_soldier(army, "offload", key, objection, secret=True))
        await offer.spend(card, SUBJECTS[carrier])
        state.rolls = ()
        if await _breaks_free(state, carrier, key):
            position.beaten += tuple(defenders)
            news = text("supremacy.log.breaks-free", card=card_name(key), soldier=NAMES[carrier])
            await proclaim(state, news, key, SUBJECTS[carrier], changes=(HELD,))
            return False

    names = [NAMES[soldier] for soldier in tacklers]
    told = text("supremacy.log.tackle", soldier=NAMES[carrier], others=names, hex=id_of(position.ball))
    changes = (*map(falls, (carrier, *tacklers)), LOOSE)
    state.announce(by_soldier(tacklers[0], Deed.TACKLE), told, SUBJECTS[carrier], changes=changes)
    position.fallen += (carrier, *tacklers)
    position.carrier = None
    position.end_move()
    if receiver is not None:
        news, flight = (
            text("supremacy.log.offload", soldier=NAMES[receiver]),
            ball_goes(position.ball, position.at[receiver]),
        )
        position.give_ball(receiver)
        await proclaim(state, news, "offload", SUBJECTS[receiver], changes=(flight, HELD))
    elif in_own_in_goal:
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
