"""Brings the states in old saves up to today's."""

from tabletop.engine.migrations import Data, Migrations, fill, fill_release_1_state, fill_release_1_text


def write_out_release_1_defaults(state: Data) -> None:
    fill_release_1_state(state)
    fill(state, best_of=None, summoning_sickness=False, any_effect=False, game=0, starter=0, first_turn=0, verdict=None)
    fill(state, players=[{}, {}], draw_pile=[], graveyard=[], resolving=[], looking=[])
    fill(state, stage="deal", word=0, passes=0, summoned=False, played=[], attacks=[])
    fill_release_1_text(state["verdict"])
    for player in state["players"]:
        fill(player, life=20, hand=[], line=[], games=0, cotos=0)
        for fighter in player["line"]:
            fill(fighter, changes=[], tapped=False, returns_to=None)
    for attack in state["attacks"]:
        fill(attack, blockers=[], blocked=False)


MIGRATIONS = Migrations(write_out_release_1_defaults)
