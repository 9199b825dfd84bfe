"""What holds between steps, given the figures that are printed today."""

from itertools import combinations

from tabletop.engine.state import require
from tabletop.games.champions.printed import CHARACTERS, Kind
from tabletop.games.champions.rules import layer
from tabletop.games.champions.rules.damage import too_many
from tabletop.games.champions.rules.figures import hit_points_left, threshold
from tabletop.games.champions.state import Battle
from tabletop.games.champions.terms import Ban


def check_figures(state: Battle) -> None:
    if state.outcome is not None:  # The game may end in the middle of anything.
        return
    spent = [piece for piece in state.all(CHARACTERS) if not hit_points_left(state, piece)]
    spent += [scheme for scheme in state.all((Kind.SIDE_SCHEME,)) if not scheme.threat]
    require(all(layer.banned_by(state, piece, Ban.BE_DEFEATED) for piece in spent), "the defeated leave play")
    for area in state.areas:
        main = state.pieces[area.main_scheme]
        require(not 0 < threshold(state, main) <= main.threat, "a complete main scheme advances")
    require(not any(too_many(state, seat) for seat in state.order()), "a player keeps to the ally limit")
    unique = [one for one in state.pieces.values() if one.printed.unique and state.has(one)]
    for one, other in combinations(unique, 2):
        is_apart = Kind.VILLAIN in (one.kind, other.kind) or state.area_of(one) != state.area_of(other)
        require(is_apart or not one.printed.matches(other.printed), "a unique card is in play once")
