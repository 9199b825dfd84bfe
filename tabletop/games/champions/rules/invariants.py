"""What holds between steps, given the figures that are printed today."""

from tabletop.engine.state import require
from tabletop.games.champions.printed import CHARACTERS, Kind, Stat
from tabletop.games.champions.rules.figures import figure, hit_points_left, threshold
from tabletop.games.champions.state import Battle
from tabletop.games.champions.terms import Stage


def check_figures(state: Battle) -> None:
    if state.outcome is not None:  # The game may end in the middle of anything.
        return
    require(all(hit_points_left(state, piece) for piece in state.all(CHARACTERS)), "the defeated leave play")
    main = state.main_scheme
    require(state.stage is Stage.SETUP or main.threat < threshold(state, main), "a complete main scheme advances")
    for seat in range(len(state.players)):
        limit = figure(state, state.identity(seat), Stat.ALLY_LIMIT)
        require(len(state.each(Kind.ALLY, seat)) <= limit, "a player keeps to the ally limit")
