"""Neither seat has an edge: with the armies changed over, the same deal and dice give the same half, turned round."""

import pytest

from tabletop.engine.chance import Chance
from tabletop.engine.decks import Kit
from tabletop.engine.events import NOBODY, eyes_of
from tabletop.engine.playout import Playout
from tabletop.games.supremacy.game import RULES
from tabletop.games.supremacy.rules.restarts import open_half


def first_half(seed, kicker, choose):
    """Each position in it, with the army that kicks off first and running towards Q."""
    state = RULES.start(Chance.seeded(seed), {"length": "short"}, Kit([]))
    state.first_kicker = kicker
    open_half(state)
    state.sides = state.sides[::-1] if kicker else state.sides
    for army, side in enumerate(state.sides):
        state.conceal(side.hand, but=NOBODY)
        for id in side.hand:
            state.show(id, eyes_of(army))
    playout, chance, seen = Playout(RULES, state), Chance.seeded(seed, 1), []
    while state.half == 1:
        position = state.position
        hexes = [*position.at[15 * kicker :], *position.at[: 15 * kicker], position.ball]
        seen.append([playout.decision.seat == kicker, *(1700 - hex if kicker else hex for hex in hexes)])
        options = playout.decision.options
        playout.choose(choose(state, playout.decision, chance) if options[1:] else options[0])
    return seen


def at_random(state, decision, chance):
    return chance.pick(decision.options)


def greedily(state, decision, chance):
    return RULES.advise(RULES.view(state, eyes_of(decision.seat)), decision)


@pytest.mark.parametrize(("choose", "halves"), [(at_random, 12), (greedily, 2)])
def test_the_armies_changed_over_play_the_same_half(choose, halves):
    for seed in range(halves):
        assert first_half(seed, 0, choose) == first_half(seed, 1, choose)
