"""The numbers that the game's makers printed, and ours, which are read from `assets/supremacy/numbers.toml`."""

from enum import StrEnum, auto

from tabletop.engine.assets import read_asset
from tabletop.engine.state import Frozen

ARMY_SIZE = 15
GLORY, REWARD, PRECISION = 5, 2, 3
ACTIVATION_VALUES = range(3, 8)
PASS_RANGE, KICK_RANGE = 2, 5
STARTING_HAND = 3


class Timing(StrEnum):
    """When a strategy card is played."""

    TURN = auto()
    ATTACK = auto()
    DEFENCE = auto()
    TACKLE = auto()
    FAILURE = auto()
    GOAL = auto()
    RUCK = auto()
    SCRUM = auto()
    OPPO = auto()


class Army(Frozen):
    move: tuple[int, ...]
    skill: tuple[int, ...]
    kickers: tuple[int, ...]
    forwards: int
    magister: int
    accurate: int
    domine: int
    accurate_bonus: int
    domine_counts: int
    activation_copies: int


class Gods(Frozen):
    favour_from: int
    disgrace_to: int


class Targets(Frozen):
    short_pass: int
    long_pass: int
    per_opponent: int
    kick: int
    ground: int
    air: int
    own_kick: int
    per_rival: int
    in_goal: int
    sidestep: int
    per_tackler: int


class Goal(Frozen):
    target: int
    drop_extra: int
    reward_extra: int
    penalty_range: int
    drop_range: int
    reward_from: int


class SetPieces(Frozen):
    longest_drive: int
    per_rucker: int
    most_from_ruckers: int
    ruck_edge: int
    last_columns: int
    ruck_reach: int
    scrum_edge: int
    oppo_edge: int
    ruck_margin: int
    scrum_margin: int
    stuck_within: int
    nearest_mark: int
    pack_back: int
    line_back: int
    last_back: int
    line: tuple[int, ...]


class Restarts(Frozen):
    drop_out_from: int
    shortest: int
    pods: tuple[tuple[int, ...], ...]
    pod_rows: tuple[int, ...]
    backs_at: int
    last_at: int


class Release1(Frozen):
    targets: Targets
    goal: Goal
    oppo_edge: int
    nearest_mark: int


class Length(Frozen):
    set_aside: int
    last_turns: int


class StrategyCard(Frozen):
    when: Timing
    copies: int = 0
    n: int = 0
    """The number in its text."""


class Numbers(Frozen):
    army: Army
    gods: Gods
    targets: Targets
    goal: Goal
    set_pieces: SetPieces
    restarts: Restarts
    release_1: Release1
    lengths: dict[str, Length]
    face_up: dict[str, StrategyCard]
    deck: dict[str, StrategyCard]


OURS = Numbers.model_validate(read_asset("supremacy", "numbers.toml"))
