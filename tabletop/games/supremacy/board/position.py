"""Where the soldiers and the ball are. All of it is public, so the rules, the previews and the bots share it."""

from collections.abc import Mapping
from functools import lru_cache
from typing import Annotated

from pydantic import ConfigDict, Field

from tabletop.engine.state import Model
from tabletop.games.supremacy.board.army import ARMIES, MOVE, SOLDIERS, Soldier, army_of
from tabletop.games.supremacy.board.numbers import OURS
from tabletop.games.supremacy.board.pitch import CENTRE, HALFWAY, LENGTH, NEIGHBOURS, Hex, depth, hex_at, is_ahead

Seat = Annotated[int, Field(ge=0, le=1)]
_Soldier = Annotated[Soldier, Field(ge=0, lt=len(SOLDIERS))]
_Count = Annotated[int, Field(ge=0, le=30)]
Squad = Annotated[tuple[_Soldier, ...], Field(max_length=len(SOLDIERS))]
Path = tuple[Hex, ...]
"""The hexes stepped into, in order."""

_CENTRE_SPOT = hex_at(0, HALFWAY, CENTRE)


class Position(Model):
    at: tuple[Hex, ...] = Field(
        default=(_CENTRE_SPOT,) * len(SOLDIERS), min_length=len(SOLDIERS), max_length=len(SOLDIERS)
    )
    ball: Hex = _CENTRE_SPOT
    """Before a set piece it lies on the mark."""
    carrier: _Soldier | None = None
    attacker: Seat = 0
    fallen: Squad = ()
    in_ruck: Squad = ()
    """Those who fell in the ruck that still stands."""
    effects: tuple[tuple[Seat, str], ...] = ()
    """The strategy cards in force, each with the army that played it."""

    # The rest lasts for one turn.

    activations: _Count = 0
    """Those that are left."""
    moved: Squad = ()
    mover: _Soldier | None = None
    """The soldier whose move has not ended."""
    steps: _Count = 0
    """What is left of that move."""
    offside: Squad = ()
    """Defenders who were ahead of the ruck when it was decided."""
    ahead_of_ball: Squad = ()
    ahead_of_kicker: Squad = ()
    beaten: Squad = ()
    """Defenders whose tackle has been avoided."""
    kicked: bool = False
    """The loose ball comes from a kick."""
    magister_spent: bool = False

    @property
    def ruck(self) -> bool:
        return bool(self.in_ruck)

    def boost(self, army: int, card: str) -> int:
        """The number on that card if the army has it in force, and otherwise 0."""
        return OURS.deck[card].n if (army, card) in self.effects else 0

    def standing(self, army: int, hex: Hex) -> list[Soldier]:
        at, fallen = self.at, self.fallen
        return [soldier for soldier in ARMIES[army] if at[soldier] == hex and soldier not in fallen]

    def onside(self, army: int, hex: Hex) -> list[Soldier]:
        """Those standing there who are not offside."""
        return [soldier for soldier in self.standing(army, hex) if soldier not in self.offside]

    def tacklers(self, army: int, hex: Hex) -> list[Soldier]:
        """SU-24: the opponents who would stop that army's carrier there, lowest number first."""
        return [soldier for soldier in self.onside(1 - army, hex) if soldier not in self.beaten]

    def guarded(self, army: int) -> frozenset[Hex]:
        """The hexes that hold such an opponent."""
        out = (*self.fallen, *self.offside, *self.beaten)
        return frozenset(self.at[soldier] for soldier in ARMIES[1 - army] if soldier not in out)

    def ahead_of(self, army: int, hex: Hex) -> tuple[Soldier, ...]:
        return tuple(soldier for soldier in ARMIES[army] if is_ahead(army, self.at[soldier], hex))

    def full_move(self, soldier: Soldier) -> int:
        return MOVE[soldier] + self.boost(army_of(soldier), "blitz")

    def move_left(self, soldier: Soldier) -> int:
        return self.steps if soldier == self.mover else self.full_move(soldier)

    def routes(self, soldier: Soldier) -> Mapping[Hex, Path]:
        """Each hex in the soldier's reach, and the way there."""
        army = army_of(soldier)
        guarded = self.guarded(army) if soldier == self.carrier else None
        return routes(army, self.at[soldier], self.move_left(soldier), self.ball if self.ruck else None, guarded)

    def tackled_at(self, soldier: Soldier, path: Path) -> Hex | None:
        """SU-22: the first hex on the way that the soldier would not get out of."""
        if soldier != self.carrier:
            return None
        guarded = self.guarded(army_of(soldier))
        return next((hex for hex in (self.at[soldier], *path[:-1]) if hex in guarded), None)


class PositionView(Position):
    model_config = ConfigDict(frozen=True)


@lru_cache(maxsize=2048)
def routes(army: int, start: Hex, steps: int, ruck: Hex | None, guarded: frozenset[Hex] | None) -> Mapping[Hex, Path]:
    """The way with the fewest tackles, and of those the shortest. `guarded` is None for a soldier without the ball."""
    best: dict[Hex, tuple[int, Path]] = {start: (0, ())}
    frontier = best.copy()
    for _ in range(steps):
        reached = {}
        for here, (tackles, path) in frontier.items():
            if guarded is not None and depth(army, here) == LENGTH:  # SU-6: that is already Glory.
                continue
            cost = tackles + (guarded is not None and here in guarded)
            for there in NEIGHBOURS[army][here]:
                if ruck is not None and is_ahead(army, there, ruck) and not is_ahead(army, here, there):  # SU-26
                    continue
                if there not in best or cost < best[there][0]:
                    best[there] = reached[there] = cost, (*path, there)
        frontier = reached
    return {hex: path for hex, (_, path) in best.items() if path}
