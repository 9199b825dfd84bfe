"""Who plays whom next, who starts, and who picks."""

from typing import NamedTuple

from tabletop.storage.series import Kind, Series


class Pairing(NamedTuple):
    players: tuple[int, ...]
    """The entrants, by seat."""
    first: int | None
    """The entrant who starts. With None, the game settles it."""


def rounds_for(entrants: int) -> int:
    """How many it takes for all to meet once. With an odd number, each sits one out."""
    return entrants if entrants % 2 else entrants - 1


def round_robin(entrants: int, round: int) -> list[Pairing]:
    """The circle method, counting rounds from 1. Each starts about every other game, and a return game is reversed."""
    circle = rounds_for(entrants)
    lap, turn = divmod(round - 1, circle)
    pairings = []
    for one in range(circle):
        other = (turn + 1 - one) % circle
        if one < other:
            pairings.append(Pairing((one, other), one if (other - one + lap) % 2 else other))
        elif one == other and circle < entrants:  # The last entrant stands outside the circle.
            pairings.append(Pairing((one, circle), one if (turn + lap) % 2 else circle))
    return pairings


def to_play(series: Series) -> list[Pairing]:
    """The games of this round that have no result yet."""
    finished, entrants = series.finished, len(series.entrants)
    if series.is_over:
        return []
    if not series.is_round_robin:
        return [Pairing(tuple(range(entrants)), (finished[-1].first + 1) % entrants if finished else None)]
    played = [tuple(game.players) for game in finished[(series.round - 1) * series.games_a_round :]]
    return [pairing for pairing in round_robin(entrants, series.round) if pairing.players not in played]


def sitting_out(series: Series) -> int | None:
    """Who has this round's bye."""
    if series.is_over or not series.is_round_robin:
        return None
    paired = {entrant for pairing in round_robin(len(series.entrants), series.round) for entrant in pairing.players}
    return next((entrant for entrant in range(len(series.entrants)) if entrant not in paired), None)


def picker(series: Series) -> int | None:
    """Who picks a night's next game: the last to lose or, if all were drawn, whoever is to start it."""
    finished = series.finished
    if series.kind is not Kind.NIGHT or series.is_over or not finished or finished != series.games:
        return None
    return 1 - next((game.winners[0] for game in reversed(finished) if game.winners), finished[-1].first)


def longer(series: Series) -> int:
    """The length of a series that is over, if the players want more: a best of 3 becomes one of 5."""
    if series.kind is Kind.BEST_OF:
        return series.length + 2
    return series.length + (rounds_for(len(series.entrants)) if series.is_round_robin else 1)
