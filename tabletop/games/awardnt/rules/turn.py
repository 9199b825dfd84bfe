"""The deal, and how a turn begins and ends (AW-5, AW-6)."""

from functools import lru_cache

from tabletop.engine.text import Text, text
from tabletop.games.awardnt.cards import openings
from tabletop.games.awardnt.rules.lanes import settle
from tabletop.games.awardnt.rules.library import draw
from tabletop.games.awardnt.rules.triggers import trigger_at
from tabletop.games.awardnt.state import Match
from tabletop.games.awardnt.terms import ACTIONS, OPENING_HAND, PLAYERS, SIDES, Stage

_ACTIONS, _END = Stage.ACTIONS, Stage.END


def deal(state: Match) -> None:
    state.tell(text("awardnt.log.starts", player=PLAYERS[state.active]))
    for seat in (state.active, 1 - state.active):
        if state.packs:  # A deck that was brought along was shuffled as it was laid out.
            state.shuffle(state.players[seat].library)
        draw(state, seat, OPENING_HAND)
    _begin_turn(state, state.active)


def end_actions(state: Match) -> None:
    state.stage, state.actions = _END, 0
    trigger_at(state, openings.TurnEnds, SIDES[state.active])
    if not state.waiting:
        end_turn(state)


def end_turn(state: Match) -> None:
    for pile in state.piles:  # AW-21
        if pile.damage or pile.turn_bonus != (0, 0):
            pile.damage, pile.turn_bonus = {}, (0, 0)
    _begin_turn(state, 1 - state.active)


@lru_cache(maxsize=256)
def _heading(turn: int, seat: int) -> Text:
    return text("awardnt.log.turn", turn=turn, player=PLAYERS[seat])


def _begin_turn(state: Match, seat: int) -> None:
    state.turn = turn = state.turn + 1
    state.active, state.stage, state.actions, state.spent = seat, _ACTIONS, ACTIONS, 0
    state.triggered.clear()
    state.tell(_heading(turn, seat), heading=True)
    piles = state.piles
    for spot in SIDES[seat]:
        piles[spot].tapped = False
    draw(state, seat, 1)
    settle(state)
    trigger_at(state, openings.TurnStarts, SIDES[seat])
