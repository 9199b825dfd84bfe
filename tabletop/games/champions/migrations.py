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


_RELEASE_1_WORTH = {
    1: "01042 01073 01078 01085 01093",
    1.5: "01086",
    2: "01004 01022 01023 01027 01052 01061 01063 01069 01070 01087",
    2.5: "01007 01016 01074",
    3: "01017 01064 01082",
    4: "01060 01071",
    5: "01003 01013 01021 01033 01057",
    6: "01006 01046 01048 01049",
    7: "01005 01035 01036 01037 01038 01039 01047",
}
"""The cards that release 1 did not value by their kind."""


def release_1_worth(face: str, kind: str) -> float:
    """A stored choice to pay as suggested means the cards that release 1 would have suggested."""
    usual = {"event": 3, "support": 4, "upgrade": 4, "ally": 6}.get(kind, 0)
    return next((worth for worth, faces in _RELEASE_1_WORTH.items() if face in faces.split()), usual)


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


_RELEASE_1_SCENARIOS = {"rhino": "01097", "klaw": "01116 01117", "ultron": "01137 01138 01139"}
"""The main schemes of each."""
_RELEASE_1_COUNTERS = {
    "01008": "web",
    "01018": "energy",
    "01056": "attack",
    "01064": "snoop",
    "01066": "arrow",
    "01080": "medical",
}


def make_room_for_other_packs(state: Data) -> None:
    """The one villain, main scheme and encounter deck become the first of several, and bonuses lasting effects."""
    scheme = state["pieces"][str(state["main_scheme_id"])]["face"][:5]
    state["scenario"] = {face: key for key, faces in _RELEASE_1_SCENARIOS.items() for face in faces.split()}[scheme]
    state["mode"] = "expert" if state.pop("expert") else "standard"
    area = {"main_scheme": state.pop("main_scheme_id"), "villain": state.pop("villain_id"), "completed": False}
    deck = {"cards": state.pop("encounter_deck"), "discard": state.pop("encounter_discard")}
    state["decks"] = {"encounter": deck | {"refill": "at_a_price", "owner": None}}
    state.update(active_deck="encounter", heroic=0, aside=[], victory=[], lasting=[], release_1=True)
    state.update(areas=[area], campaign=None)

    def give(source: str, number: int, on: int, times: int) -> None:
        state["lasting"] += [{"source": source, "number": number, "on": on, "until": "phase"}] * min(times, 100)

    for player in state["players"]:
        give("01092", 0, player["identity"], player.pop("discount"))  # Helicarrier
        give("01070", 0, player["identity"], player.pop("bonus").get("attack", 0))  # Lead from the Front
        player.update(area=0, played=[], revealed=[])
    for piece in state["pieces"].values():
        bonus, counters = piece.pop("bonus"), piece["counters"]
        give("01039", 0, piece["id"], bonus.get("aerial", 0))  # Rocket Boots
        give("01068", 0, piece["id"], bonus.get("attack", 0) // 2)  # Vision
        give("01068", 1, piece["id"], bonus.get("thwart", 0) // 2)
        piece["counters"] = {_RELEASE_1_COUNTERS[piece["face"]]: counters} if counters else {}
        piece["area"] = None if piece["face"] == "01140" else 0  # An environment is in every area.
        piece.update(used=dict.fromkeys(piece["used"], "round"), boosts=[])


MIGRATIONS = Migrations(write_out_release_1_defaults, keep_release_1_limits, make_room_for_other_packs)
