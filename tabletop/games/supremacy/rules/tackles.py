"""SU-21 to SU-24: the tackle, and the cards that get a carrier out of it."""

from functools import partial

from tabletop.engine.asking import unless_forced
from tabletop.engine.decision import Decision, Option, Refusal, Role
from tabletop.engine.text import text
from tabletop.games.supremacy.board.army import NAMES, SUBJECTS, Soldier, army_of, number_of, numbered
from tabletop.games.supremacy.board.numbers import OURS, Timing
from tabletop.games.supremacy.board.pitch import ON_PITCH, Hex, depth, driven_back, id_of, name_of
from tabletop.games.supremacy.board.position import Position
from tabletop.games.supremacy.board.stages import Stage
from tabletop.games.supremacy.cards.deck import CARDS, card_name
from tabletop.games.supremacy.rules import legality, restarts, rolls, targets
from tabletop.games.supremacy.rules.card_play import Offer
from tabletop.games.supremacy.rules.questions import button, card_of, count_of, soldier_of, which_soldier
from tabletop.games.supremacy.rules.telling import (
    HELD,
    LOOSE,
    Deed,
    ball_goes,
    by_soldier,
    falls,
    proclaim,
    soldier_goes,
)
from tabletop.games.supremacy.state import Match


def tacklers_of(position: Position, count: int) -> list[Soldier]:
    """SU-24: the lowest numbers, but Domine last, since it counts for more on its feet."""
    spared = None if position.release_1 else numbered(1 - position.attacker, OURS.army.domine)
    return sorted(position.tacklers(), key=lambda soldier: soldier == spared)[:count]


def driven_to(position: Position, count: int) -> Hex:
    """SU-24: where so many tacklers bring the carrier down. It may be a notch in touch."""
    return driven_back(
        position.attacker, position.ball, 0 if position.release_1 else min(count - 1, OURS.set_pieces.longest_drive)
    )


def is_pinned(position: Position, count: int) -> bool:
    """Whether a Pincer leaves the carrier with no answer to so many tacklers."""
    return 0 < position.modifier(1 - position.attacker, "pincer") <= count


async def _choose_tacklers(position: Position, carrier: Soldier) -> list[Soldier]:
    able = len(position.tacklers())
    if position.release_1:
        return tacklers_of(position, CARDS["pincer"].n if is_pinned(position, able) else 1)
    options = [Option(f"tacklers:{n}", text("supremacy.do.tacklers", n=n)) for n in range(1, able + 1)]
    prompt = text("supremacy.ask.tacklers", number=number_of(carrier), hex=name_of(position.ball))
    chosen = await unless_forced(Decision(1 - position.attacker, "tacklers", prompt, options, "SU-24"))
    return tacklers_of(position, count_of(chosen))


async def tackle(state: Match, carrier: Soldier) -> bool:
    """False if the carrier gets away with the ball."""
    position, army = state.position, army_of(carrier)
    defenders, tacklers, receiver = position.tacklers(), await _choose_tacklers(position, carrier), None
    position.tackling, end = tuple(tacklers), driven_to(position, len(tacklers))

    offer = Offer(state, army, [Timing.TACKLE], partial(_cannot_play, position, carrier))
    form = "supremacy.ask.tackle-by" if tacklers[1:] else "supremacy.ask.tackle"
    prompt = text(form, number=number_of(carrier), hex=name_of(position.ball), n=len(tacklers))
    ruck_follows, go_down = state.stage is Stage.TURN and makes_a_ruck(army, end), button("go-down", Role.PASS)
    pinned = is_pinned(position, len(tacklers))
    card = None if pinned else await offer.ask("tackle", prompt, "SU-21", go_down, ruck_follows=ruck_follows)
    if card is not None:
        if (key := card_of(card)) == "offload":
            objection = partial(legality.cannot_receive, position, carrier, CARDS[key].n)
            receiver = soldier_of(await which_soldier(army, "offload", key, objection, secret=True))
        await offer.spend(card, SUBJECTS[carrier])
        state.rolls = ()
        if await _breaks_free(state, carrier, key):
            position.beaten, position.tackling = (*position.beaten, *defenders), ()
            news = text("supremacy.log.breaks-free", card=card_name(key), soldier=NAMES[carrier])
            await proclaim(state, news, key, SUBJECTS[carrier], changes=(HELD,))
            return False

    names = [NAMES[soldier] for soldier in tacklers]
    told = text("supremacy.log.tackle", soldier=NAMES[carrier], others=names, hex=id_of(position.ball))
    changes = (*map(falls, (carrier, *tacklers)), LOOSE)
    state.announce(by_soldier(tacklers[0], Deed.TACKLE), told, SUBJECTS[carrier], changes=changes)
    position.carrier, position.tackling = None, ()
    position.winded += tuple(tacklers) if tacklers[1:] and not position.release_1 else ()
    position.end_move()
    if receiver is None:
        await _bring_down(state, (carrier, *tacklers), end)
    else:
        news = text("supremacy.log.offload", soldier=NAMES[receiver])
        flight = ball_goes(position.ball, position.at[receiver])
        position.fallen += (carrier, *tacklers)
        position.give_ball(receiver)
        await proclaim(state, news, "offload", SUBJECTS[receiver], changes=(flight, HELD))
    return True


async def _bring_down(state: Match, falling: tuple[Soldier, ...], end: Hex) -> None:
    """All who stand in the hex go with the carrier."""
    position, army, start = state.position, state.position.attacker, state.position.ball
    if end in ON_PITCH and end != start:
        crowd = _crowd(position)
        for soldier in crowd:
            position.place(soldier, end)
        position.ball = end
        changes = (ball_goes(start, end), *(soldier_goes(soldier, start, end) for soldier in crowd))
        state.tell(text("supremacy.detail.driven-back", hex=id_of(end)), id_of(end), changes=changes)
    position.fallen += falling
    if makes_a_ruck(army, end):
        position.in_ruck = falling
    elif end in ON_PITCH:
        await restarts.award(state, Stage.SCRUM, 1 - army, end, text("supremacy.cause.in-goal"))
    else:
        await restarts.award(state, Stage.OPPO, 1 - army, end, text("supremacy.cause.driven-out"))


def after_tackle(position: Position, count: int) -> Position | None:
    """How the soldiers would stand in the Custodio that comes of a tackle by so many, if one does."""
    if position.carrier is None or not makes_a_ruck(position.attacker, end := driven_to(position, count)):
        return None
    crowd, falling = _crowd(position), (position.carrier, *tacklers_of(position, count))
    at = tuple(end if soldier in crowd else hex for soldier, hex in enumerate(position.at))
    return position.model_copy(update={"at": at, "ball": end, "fallen": (*position.fallen, *falling)})


def _crowd(position: Position) -> list[Soldier]:
    return [soldier for soldier in position.soldiers_in(position.ball) if soldier not in position.fallen]


def makes_a_ruck(army: int, end: Hex) -> bool:
    """Whether a Custodio comes of that army's carrier going down there."""
    return end in ON_PITCH and depth(army, end) > 0


async def _breaks_free(state: Match, carrier: Soldier, card: str) -> bool:
    if card == "sidestep":
        return await rolls.attempt(state, targets.sidestep_trial(state.position, carrier))
    return card == "hand-off"


def _cannot_play(position: Position, carrier: Soldier, key: str) -> Refusal | None:
    if key == "offload" and not legality.has_receiver(position, carrier, CARDS[key].n):
        return legality.refuse_for(carrier, "no-receiver", key)
    return None
