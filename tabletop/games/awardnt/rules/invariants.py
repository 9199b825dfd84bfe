"""What holds between steps, given the figures that are printed today."""

from tabletop.engine.state import require
from tabletop.games.awardnt.rules.figures import creatures, dying_cards
from tabletop.games.awardnt.state import Match
from tabletop.games.awardnt.terms import MOST_ACTIONS, PACK_SIZE, SPOTS


def check_figures(state: Match) -> None:
    packs = [pack for side in state.players for pack in side.unopened]
    require(all(len(pack) == PACK_SIZE for pack in packs), "an unopened pack is whole")
    require(state.actions + state.spent <= MOST_ACTIONS, "a turn's actions are limited")
    if state.outcome is None:
        require(not dying_cards(state, creatures(state, SPOTS)), "no card outlives its toughness")
