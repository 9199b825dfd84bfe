"""What a playout leaves out, for speed, changes no game."""

import pytest

from scripts.simulations.champions_random import started
from tabletop.engine.chance import Chance
from tabletop.engine.checkpoints import dump
from tabletop.engine.playout import Playout
from tabletop.games.champions.game import RULES
from tabletop.games.champions.rules.abilities import BANS, FIGURES, KEYWORDS


def played(seed, bot, prepare):
    """Each real choice with the half-made move that it carries on, and the final state."""
    state = RULES.state_type.model_validate_json(started(seed).history.checkpoints[0].state)
    playout, chance, choices = Playout(RULES, state, prepare), Chance.seeded(seed), []
    while (decision := playout.decision) is not None and len(choices) < 150:
        option = decision.options[0]
        if decision.options[1:]:
            option = bot(state, decision, chance)
            choices.append(([one.id for one in decision.options], [one.id for one in decision.draft], option.id))
        playout.choose(option)
    return choices, dump(state) if state.outcome else None


def at_random(state, decision, chance):
    return chance.pick(decision.options)


def unheard_and_unrecorded(state):
    state.trace.is_heard = state.trace.is_recorded = False


def with_every_table_at_work(state):
    state.at_work |= {*BANS.values(), *FIGURES.values(), *KEYWORDS.values()}


@pytest.mark.parametrize("prepare", [unheard_and_unrecorded, with_every_table_at_work])
@pytest.mark.parametrize(("bot", "seeds"), [(at_random, range(12)), (RULES.play_out, range(2))])
def test_the_game_is_the_same(prepare, bot, seeds):
    for seed in seeds:
        assert played(seed, bot, prepare) == played(seed, bot, None)
