"""SU-9 to SU-12: turns and halves, how they begin and how they end."""

from typing import NoReturn

from tabletop.engine.events import NOBODY, Movement, Way, eyes_of
from tabletop.engine.state import Outcome
from tabletop.engine.text import Text, player, text
from tabletop.games.supremacy.board.army import army_of
from tabletop.games.supremacy.board.numbers import OURS, STARTING_HAND
from tabletop.games.supremacy.board.places import CLOCK, HANDS
from tabletop.games.supremacy.board.position import Position
from tabletop.games.supremacy.board.stages import Stage
from tabletop.games.supremacy.cards.deck import LASTING, card_name
from tabletop.games.supremacy.rules.telling import DEAD, WHISTLE, Deed, by_army, falls, pause_on
from tabletop.games.supremacy.state import Match

_DEALT = [(Movement(Way.MOVES, hand, text("supremacy.status.card"), army, CLOCK),) for army, hand in enumerate(HANDS)]


def begin_half(state: Match) -> None:
    """SU-9, SU-32: all the cards are shuffled and dealt."""
    state.half += 1
    state.head(text(f"supremacy.half.{state.half}"), None)
    faces = sorted(card.face for card in state.cards)
    state.chance.shuffle(faces)
    for card, face in zip(state.cards, faces, strict=True):
        card.face = face
    ids, unused = list(range(len(faces))), OURS.lengths[state.length].set_aside
    state.conceal(ids, but=NOBODY)
    state.set_aside, state.deck, state.discards = ids[:unused], ids[unused:], []
    state.late_turns, state.position, state.rolls = 0, Position(), ()
    for army, side in enumerate(state.sides):
        side.hand = []
        _draw(state, army, STARTING_HAND)


def begin_turn(state: Match, army: int) -> None:
    state.turn += 1
    state.active, state.played_last, state.stage = army, army, Stage.ACTIVATION
    state.position.release_1 = False
    state.head(text("supremacy.log.turn", player=player(army)), army)
    if state.deck:
        _draw(state, army, 1)
        if not state.deck:
            state.announce(WHISTLE, text("supremacy.log.time-up", n=state.turns_left), CLOCK)
    else:
        state.late_turns += 1


def close_turn(state: Match) -> None:
    """All that lasts for a turn wears off, and whoever is neither in a standing ruck nor winded gets up (SU-24)."""
    old, effects, winded = state.position, state.position.effects, state.position.winded
    if state.stage is Stage.PLAY:
        effects = tuple((army, key) for army, key in effects if army == state.active and key in LASTING)
        winded = tuple(soldier for soldier in winded if army_of(soldier) != state.active)
    state.position = new = Position(at=old.at, ball=old.ball, carrier=old.carrier, attacker=old.attacker)
    new.effects, new.winded, new.in_ruck = effects, winded, old.in_ruck
    new.secured, new.unpassed, new.release_1 = old.secured, old.unpassed, old.release_1
    new.fallen = tuple(soldier for soldier in old.fallen if soldier in old.in_ruck or soldier in winded)
    if old.fallen != new.fallen:
        state.record(*(falls(soldier, down=False) for soldier in old.fallen if soldier not in new.fallen))
    state.granted, state.favoured, state.rolls = 0, False, ()
    for side in state.sides:
        side.used = []


async def play_goes_on(state: Match, *, ball_out: bool = False) -> bool:
    """Close the turn, and the half too if its time has come (SU-9)."""
    close_turn(state)
    half_is_over = not state.deck and (ball_out or not state.turns_left)
    if not half_is_over:
        return True
    first, second = (side.points for side in state.sides)
    if state.half == 2:
        finish(state, None if first == second else int(second > first), text("supremacy.end.full-time"))
    state.announce(WHISTLE, news := text("supremacy.log.half-time", score=score_line(first, second)), changes=(DEAD,))
    await pause_on(state, news, "SU-9")
    state.stage = Stage.DEAL
    return False


def finish(state: Match, winner: int | None, reason: Text) -> NoReturn:
    """SU-1. With no winner, it is a draw."""
    state.stage = Stage.OVER
    state.head(reason, None)
    state.finish(Outcome(winners=() if winner is None else (winner,), reason=reason, draw=winner is None))


def score_line(first: int, second: int) -> Text:
    return text("supremacy.score", first=player(0), a=first, second=player(1), b=second)


def _draw(state: Match, army: int, count: int) -> None:
    drawn = [state.draw_card(state.deck, state.sides[army].hand, eyes_of(army)) for _ in range(count)]
    names = [card_name(state.cards[id].face) for id in drawn]
    secret = text("supremacy.log.draw-seen", player=player(army), cards=names)
    with state.because(by_army(army, Deed.DRAW)):
        state.confide(
            army, secret, text("supremacy.log.draw", player=player(army), n=count), *drawn, changes=_DEALT[army]
        )
