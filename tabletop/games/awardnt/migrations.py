"""Brings the states in old saves up to today's."""

from tabletop.engine.migrations import Data, Migrations, fill, fill_release_1_state


def write_out_release_1_defaults(state: Data) -> None:
    fill_release_1_state(state)
    fill(state, tapped_defenders=False, own={}, packs=0, actions=0, spent=0, casting=[], announced=None, attack=None)
    fill(state, waiting=[], triggered={}, resolving=False, correcting=None)
    fill(state["attack"], defended=False)
    for card in state["cards"]:
        fill(card, owner=0)
    for side in state["players"]:
        fill(side, library=[], hand=[], graveyard=[], gone=[], pack=[], unopened=[])
    for pile in state["piles"]:
        fill(pile, cards=[], tapped=False, drunk_until=0, damage={}, bonus=[0, 0], turn_bonus=[0, 0])
    for waiting in state["waiting"]:
        fill(waiting, spot=None, newcomer=None)


def show_made_decks(state: Data) -> None:
    state["yet_to_see"] = []


MIGRATIONS = Migrations(write_out_release_1_defaults, show_made_decks)
