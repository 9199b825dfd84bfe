"""Where the soldiers and the ball are. All of it is public, so the rules, the previews and the bots share it."""

from typing import Annotated

from pydantic import ConfigDict, Field

from tabletop.engine.state import Model
from tabletop.games.supremacy.board.army import ARMIES, MOVE, SOLDIERS, Soldier, army_of
from tabletop.games.supremacy.board.numbers import OURS, Numbers, Release1
from tabletop.games.supremacy.board.pitch import CENTRE, HALFWAY, Hex, hex_at, is_ahead

Seat = Annotated[int, Field(ge=0, le=1)]
_Soldier = Annotated[Soldier, Field(ge=0, lt=len(SOLDIERS))]
_Soldiers = Annotated[tuple[_Soldier, ...], Field(max_length=len(SOLDIERS))]
_Places = Annotated[tuple[Hex, ...], Field(min_length=len(SOLDIERS), max_length=len(SOLDIERS))]
_Count = Annotated[int, Field(ge=0, le=30)]

_CENTRE_SPOT = hex_at(0, HALFWAY, CENTRE)


class Position(Model):
    at: _Places = (_CENTRE_SPOT,) * len(SOLDIERS)
    ball: Hex = _CENTRE_SPOT
    """Before a set piece it lies on the mark."""
    carrier: _Soldier | None = None
    attacker: Seat = 0
    fallen: _Soldiers = ()
    in_ruck: _Soldiers = ()
    """Those who fell in the ruck that still stands."""
    secured: bool = False
    """The attacker has won the ball out of turn, in a ruck or a set piece, and keeps it safe until its turn begins."""
    unpassed: bool = False
    """The ball has not been passed or kicked to another hex since it came out of a ruck or a set piece."""
    winded: _Soldiers = ()
    """Those who fell in a tackle by several or in a lost ruck, and stay down through their army's next turn."""
    release_1: bool = False
    """The match was saved by release 1, whose rulings hold until the next turn begins."""
    effects: tuple[tuple[Seat, str], ...] = ()
    """The strategy cards in force, each with the army that played it."""

    # The fields below last for one turn.

    activations: _Count = 0
    """How many the active army has left."""
    moved: _Soldiers = ()
    mover: _Soldier | None = None
    """The soldier whose move has not ended."""
    steps: _Count = 0
    """How many hexes the mover can still go."""
    offside: _Soldiers = ()
    """Defenders who were ahead of the ruck when it was decided."""
    ahead_of_kicker: _Soldiers = ()
    tackling: _Soldiers = ()
    """The defenders whose tackle the carrier may still answer with a card."""
    beaten: _Soldiers = ()
    """Defenders whose tackle has been avoided."""
    kicked: bool = False
    """The loose ball comes from a kick."""
    restart: bool = False
    """The carrier must kick off, or drop out, before anything else is done."""
    magister_spent: bool = False

    @property
    def numbers(self) -> Numbers | Release1:
        return OURS.release_1 if self.release_1 else OURS

    @property
    def ruck(self) -> bool:
        """A ball that is secured after a set piece is treated as lying in one."""
        return self.secured or bool(self.in_ruck)

    @property
    def ball_is_loose(self) -> bool:
        return self.carrier is None and not self.ruck

    def carrier_of(self, army: int) -> Soldier | None:
        return self.carrier if self.attacker == army else None

    def modifier(self, army: int, card: str) -> int:
        """The number on that card if the army has it in force, and otherwise 0."""
        return OURS.deck[card].n if (army, card) in self.effects else 0

    def soldiers_in(self, hex: Hex) -> list[Soldier]:
        return [soldier for soldier in SOLDIERS if self.at[soldier] == hex]

    def standing(self, army: int, hex: Hex) -> list[Soldier]:
        return [soldier for soldier in ARMIES[army] if self.at[soldier] == hex and soldier not in self.fallen]

    def onside(self, army: int, hex: Hex) -> list[Soldier]:
        return [soldier for soldier in self.standing(army, hex) if soldier not in self.offside]

    def able_defenders(self) -> list[Soldier]:
        """SU-24: those who can tackle, lowest number first."""
        unable = (*self.fallen, *self.offside, *self.beaten)
        return [soldier for soldier in ARMIES[1 - self.attacker] if soldier not in unable]

    def tacklers(self) -> list[Soldier]:
        return [soldier for soldier in self.able_defenders() if self.at[soldier] == self.ball]

    def guarded(self) -> frozenset[Hex]:
        """The hexes that the carrier cannot leave without being tackled."""
        return frozenset(self.at[soldier] for soldier in self.able_defenders())

    def ahead_of(self, army: int, hex: Hex) -> tuple[Soldier, ...]:
        return tuple(soldier for soldier in ARMIES[army] if is_ahead(army, self.at[soldier], hex))

    def is_moving(self, soldier: Soldier) -> bool:
        return soldier == self.mover and self.steps > 0

    def has_moved(self, soldier: Soldier) -> bool:
        return soldier in self.moved and not self.is_moving(soldier)

    def full_move(self, soldier: Soldier) -> int:
        return MOVE[soldier] + self.modifier(army_of(soldier), "blitz")

    def move_left(self, soldier: Soldier) -> int:
        return self.steps if soldier == self.mover else self.full_move(soldier)

    def end_move(self) -> None:
        self.mover, self.steps = None, 0

    def place(self, soldier: Soldier, hex: Hex) -> None:
        self.at = (*self.at[:soldier], hex, *self.at[soldier + 1 :])
        if soldier == self.carrier:
            self.ball = hex

    def give_ball(self, soldier: Soldier) -> None:
        self.unpassed = self.is_unpassed_with(soldier)
        self.carrier, self.ball, self.attacker, self.kicked = soldier, self.at[soldier], army_of(soldier), False

    def give_ball_first(self, soldier: Soldier) -> None:
        """Out of a ruck or a set piece."""
        self.give_ball(soldier)
        self.unpassed = not self.release_1

    def is_unpassed_with(self, holder: Soldier) -> bool:
        """SU-25: whether the ball would still count as not passed, if it went straight to that soldier."""
        return self.unpassed and self.at[holder] == self.ball


class PositionView(Position):
    model_config = ConfigDict(frozen=True)
