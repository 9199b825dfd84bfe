"""What holds between steps, given the figures that are printed today."""

from tabletop.engine.state import require
from tabletop.games.rise.state import Rise


def check_figures(state: Rise) -> None:
    for summoner in (summoner for side in state.players for summoner in side.summoners):
        require(summoner.life <= (state.printed(summoner.id).life or 0), "life is at most what is printed")
