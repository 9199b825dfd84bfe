"""Brings the states in old saves up to today's."""

from tabletop.engine.migrations import Data, Migrations, fill, fill_release_1_state


def write_out_release_1_defaults(state: Data) -> None:
    fill_release_1_state(state)
    fill(state, length="full", first_kicker=0, half=0, late_turns=0, sides=[{}, {}], deck=[], discards=[], set_aside=[])
    fill(state, stage="deal", position={}, granted=0, favoured=False, rolls=[])
    for side in state["sides"]:
        fill(side, points=0, hand=[], activation_cards=[3, 3, 4, 4, 5, 5, 6, 6, 7, 7], favour=False, used=[])
    position, centre_spot = state["position"], 850
    fill(position, at=[centre_spot] * 30, ball=centre_spot, carrier=None, attacker=0, fallen=[], in_ruck=[], effects=[])
    fill(position, activations=0, moved=[], mover=None, steps=0, offside=[], ahead_of_ball=[], ahead_of_kicker=[])
    fill(position, beaten=[], kicked=False, magister_spent=False)
    for roll in state["rolls"]:
        fill(roll, trial=None)


def name_a_trials_fields(state: Data) -> None:
    for roll in state["rolls"]:
        if roll["trial"] is not None:
            roll["trial"] = dict(zip(("feat", "soldier", "bonus", "target", "retry"), roll["trial"], strict=True))


def alternate_turns_from_the_next(state: Data) -> None:
    """Release 1 did not keep whose turn came last. Before a set piece, it was nearly always the other army's."""
    its_turn_has_begun = state["stage"] in ("handing", "activation", "play", "reward", "over")
    state["played_last"] = state["active"] if its_turn_has_begun else 1 - state["active"]
    del state["position"]["ahead_of_ball"]
    state["position"].update(secured=False, unpassed=False, winded=[], tackling=[], restart=False, release_1=True)


MIGRATIONS = Migrations(write_out_release_1_defaults, name_a_trials_fields, alternate_turns_from_the_next)
