"""Brings the states in old saves up to today's."""

from tabletop.engine.migrations import Data, Migrations, fill, fill_release_1_state


def write_out_release_1_defaults(state: Data) -> None:
    fill_release_1_state(state)
    fill(state, own={}, gone=[], stage="mulligan", priority=0, stack=[], resolving=False, waiting=[], combat={})
    fill(state, used={}, looking=[], tosses=[])
    for card in state["cards"]:
        fill(card, owner=0, outside=False)
    for player in state["players"]:
        fill(player, coins=0, ether=0, library=[], hand=[], graveyard=[], exclusion=[], field=[], mulligans=0, missed=0)
        for summoner in player["summoners"]:
            fill(summoner, levels=[], spent=0)
        for constant in player["field"]:
            fill(constant, arrived=0, tilted=False, copying=None, damage=0, changes=[], gained=[], lent=[], lost=[])
            fill(constant, diseases=[], pile=[], bearer=None, open=False, chained=False)
            fill(constant, reanimated=False, cloned=False, diverted=False)
            for change in constant["changes"]:
                fill(change, charge=True, passing=False)
    for item in (*state["stack"], *state["waiting"]):
        fill(item, index=0, aimed=False, target=None, it=None, bearer=None, door=False, time_out=False, fixed={})
    fill(state["combat"], attacks=[], blockers=[], dodged=[], possessing=[], named_for=[])
    for attack in state["combat"]["attacks"]:
        fill(attack, blocker=None, blocked=False, summoner=None, fought=False)


def seat_up_to_four(state: Data) -> None:
    combat, defender = state["combat"], 1 - state["active"]
    for player in state["players"]:
        player["has_left"] = False
    for item in (*state["stack"], *state["waiting"]):
        item["opponent"] = None
    for attack in combat["attacks"]:
        attack["defender"], attack["sent_at"] = defender, None
    combat["named_for"] = {str(defender): combat["named_for"]} if combat["named_for"] else {}


MIGRATIONS = Migrations(write_out_release_1_defaults, seat_up_to_four)
