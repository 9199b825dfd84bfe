"""Brings the states in old saves up to today's."""

from tabletop.engine.migrations import Data, Migrations, fill, fill_release_1_state

_RELEASE_1_LIMITS = {
    1: "drone",
    2: "01002 01011 01067 01075 01110 01121",
    3: "01020 01041 01051 01058 01059 01066 01068 01083 01084 01101 01103 01120 01137b",
    4: "01030 01102 01143 01167 01172 01182",
    5: "01050 01076 01132 01139b 01157 01177",
    6: "01116b 01130 01131 01162 01181",
    7: "01097b 01129",
    8: "01117b 01184",
    9: "01029a 01029b",
    10: "01001a 01001b 01138b",
    11: "01040a 01040b",
    12: "01010a 01010b 01113",
    14: "01094",
    15: "01019a 01019b 01095",
    16: "01096",
    17: "01134",
    18: "01114",
    22: "01115 01135",
    27: "01136",
}
"""The faces that had each number of hit points, or each threat threshold."""


def write_out_release_1_defaults(state: Data) -> None:
    fill_release_1_state(state)
    fill(state, expert=False, closed_hands=False, acceleration=0, round=0, stage="setup", first=0, queue=[])
    fill(state, encounter_deck=[], encounter_discard=[], boosts=[], resolving=[], looking=[], removed=[])
    for card in state["cards"]:
        fill(card, owner=None)
    for player in state["players"]:
        fill(player, deck=[], hand=[], discard=[], dealt=[], nemesis=[], out=False, changed_form=False)
        fill(player, discount=0, bonus={})
    for piece in state["pieces"].values():
        fill(piece, seat=None, host=None, damage=0, threat=0, counters=0, exhausted=False, statuses=[], used=[])
        fill(piece, bonus={}, held=[])


def keep_release_1_limits(state: Data) -> None:
    state["limits"] = {face: limit for limit, faces in _RELEASE_1_LIMITS.items() for face in faces.split()}


MIGRATIONS = Migrations(write_out_release_1_defaults, keep_release_1_limits)
