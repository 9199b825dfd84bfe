"""The order of play: the deal, and how a turn begins and ends (AW-5, AW-6)."""

from functools import lru_cache

from tabletop.engine.text import Text, player, text
from tabletop.games.awardnt.cards.triggers import TurnEnds, TurnStarts
from tabletop.games.awardnt.rules import (
    abilities,
    actions,
    combat,
    formats,
    golden_rule,
    lanes,
    library,
    telling,
    triggers,
)
from tabletop.games.awardnt.state import Match
from tabletop.games.awardnt.terms import ACTIONS, OPENING_HAND, SIDES, Format, Stage


async def step(state: Match) -> None:
    if state.correcting is not None:
        await golden_rule.correct(state, state.correcting)
    elif state.waiting:
        await abilities.resolve_trigger(state)
    elif state.attack is not None:
        await combat.continue_attack(state, state.attack)
    elif state.stage is Stage.ACTIONS:
        if state.actions:
            await actions.take_action(state)
        if not (state.actions or state.waiting or state.attack):
            _end_actions(state)
    elif state.stage is Stage.END:
        _end_turn(state)
    elif state.stage is Stage.DEAL:
        _deal(state)
    elif state.yet_to_see:
        await formats.see_deck(state)
    else:
        await (formats.draft if state.format is Format.DRAFT else formats.open_sealed)(state)


def _deal(state: Match) -> None:
    state.tell(text("awardnt.log.starts", player=player(state.active)))
    for seat in (state.active, 1 - state.active):
        if state.packs:  # A deck that was brought along was shuffled as it was laid out.
            state.shuffle(state.players[seat].library)
        with state.because(telling.DRAWING[seat]):
            library.draw(state, seat, OPENING_HAND)
    _begin_turn(state, state.active)


@lru_cache(maxsize=256)
def _heading(turn: int, seat: int) -> Text:
    return text("awardnt.log.turn", turn=turn, player=player(seat))


def _begin_turn(state: Match, seat: int) -> None:
    state.turn += 1
    state.active, state.stage, state.actions, state.spent = seat, Stage.ACTIONS, ACTIONS, 0
    state.triggered.clear()
    state.head(_heading(state.turn, seat), seat)
    for spot in SIDES[seat]:
        state.piles[spot].tapped = False
    state.trace.cause = telling.DRAWING[seat]
    library.draw(state, seat, 1)
    state.trace.cause = telling.NO_TOUGHNESS
    lanes.check_toughness(state)
    triggers.trigger_at(state, TurnStarts, SIDES[seat])


def _end_actions(state: Match) -> None:
    state.stage = Stage.END
    triggers.trigger_at(state, TurnEnds, SIDES[state.active])
    if not state.waiting:
        _end_turn(state)


def _end_turn(state: Match) -> None:
    for spot, pile in enumerate(state.piles):  # AW-21
        if pile.damage:
            with state.because(telling.TURN_ENDING[state.active]):
                state.record(*telling.damaged(state, spot, [(id, -damage) for id, damage in pile.damage.items()]))
            pile.damage.clear()
        pile.turn_bonus = (0, 0)
    _begin_turn(state, 1 - state.active)
