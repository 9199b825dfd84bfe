"""What holds for every registered game, on seeded random play."""

import subprocess
import sys
from dataclasses import is_dataclass
from functools import cache
from pathlib import Path
from typing import get_args, get_type_hints

import pytest

from tabletop.bots.simulation import simulate
from tabletop.engine.checkpoints import dump
from tabletop.engine.errors import IllegalChoice
from tabletop.engine.events import eyes_of
from tabletop.engine.options import read_options
from tabletop.games import GAMES, rules_of
from tabletop.rulebook.pages import book
from tabletop.storage.loading import read_save
from tabletop.storage.records import Seat
from tabletop.storage.saving import write_save
from tests.conformance.checks import check_words, knowledge, onlookers, position, question, started, walk
from tests.scenario import say

SEEDS = range(4)
LONGEST_WALK = 600
SAMPLES = 30


@pytest.fixture(params=GAMES)
def rules(request):
    return rules_of(request.param)


@cache
def played(rules, seed):
    controller = started(rules, seed)
    for _ in walk(controller, seed, LONGEST_WALK):
        pass
    return controller


def at(controller, choices):
    fork = controller.fork()
    assert fork.rewind(choices)
    return fork


def samples(rules, count=SAMPLES):
    """Positions spread evenly over the sample games."""
    for seed in SEEDS:
        game = played(rules, seed)
        for choices in range(seed, game.position, max(1, game.position * len(SEEDS) // count)):
            yield at(game, choices)


def test_a_random_game_ends_with_its_invariants_whole(rules):
    controller = started(rules, 1)
    for _ in walk(controller, 1):
        options = controller.decision.options
        assert len({option.id for option in options}) == len(options) > 0
    assert controller.outcome is not None
    assert set(controller.outcome.winners) <= set(range(controller.seats))
    assert say(controller.outcome.reason)


def test_every_type_that_a_state_names_exists_when_the_program_runs(rules):
    """Pydantic 2.11 and 2.12 read the fields of a dataclass even inside `InstanceOf`, and fail on a name that is
    only imported under `TYPE_CHECKING`."""
    seen, waiting = [], [rules.state_type]
    while waiting:
        if (kind := waiting.pop()) not in seen:
            seen.append(kind)
            is_ours = is_dataclass(kind) and kind.__module__.startswith("tabletop.")
            waiting += get_type_hints(kind).values() if is_ours else get_args(kind)
    assert any(map(is_dataclass, seen))


def test_greedy_plays_to_the_end(rules):
    options = read_options(rules.options, {})
    (tally,) = simulate(rules, options, ["greedy"] * rules.seats(options), games=1, seed=1)
    assert tally.decisions > 0
    assert max(tally.wins) + tally.losses + tally.draws == 1


def test_every_option_can_be_carried_through(rules):
    for controller in samples(rules):
        options = controller.decision.options
        for option in options[:: len(options) // 6 + 1]:
            fork = controller.fork()
            fork.choose(option.id)
            assert fork.decision is None or fork.decision.options


def test_every_motion_can_be_carried_through(rules):
    for controller in samples(rules, 12):
        for motion in controller.motions(controller.decision.seat):
            fork = controller.fork()
            fork.move(controller.decision.seat, motion.id)
            assert all(moved.decision.options for moved in walk(fork, 0, 10))
            assert fork.rewind(controller.position)
            assert position(fork) == position(controller)


def test_advice_is_one_of_the_options(rules):
    for controller in samples(rules, 100):
        decision = controller.decision
        if decision.options[1:]:
            assert rules.advise(controller.view(eyes_of(decision.seat)), decision) in decision.options


def digests(game):
    controller = started(rules_of(game), 1)
    return [controller.history.entries[-1].digest for _ in walk(controller, 1, 300) if controller.position]


def test_a_seed_gives_the_same_game_in_another_process():
    script = "from tests.conformance.test_games import *; print([*map(digests, GAMES)])"
    root = Path(__file__).parents[2]
    there = subprocess.run([sys.executable, "-c", script], cwd=root, capture_output=True, text=True, check=True)
    assert there.stdout.strip() == str([*map(digests, GAMES)])


def test_saving_and_loading_at_any_decision_changes_nothing(rules, tmp_path):
    for controller in samples(rules, 16):
        write_save(tmp_path / "game.jsonl", controller, [Seat()] * controller.seats)
        saved = read_save(tmp_path / "game.jsonl")
        assert saved.intact and not saved.notices
        assert saved.stored.checkpoint_for(controller.position) == controller.history.checkpoint_for(
            controller.position
        )
        assert position(saved.controller) == position(controller)


def test_undo_restores_exactly(rules):
    controller = started(rules, 2)
    before = [position(controller) for _ in walk(controller, 2, 120)]
    for choices in range(len(before) - 1, -1, -7):
        assert controller.rewind(choices)
        assert position(controller) == before[choices]


def test_a_refused_choice_changes_nothing(rules):
    for controller in samples(rules, 8):
        before = position(controller)
        for wrong in ("", "no-such-option", "!0:concede", "~1"):
            with pytest.raises(IllegalChoice):
                controller.choose(wrong)
        assert position(controller) == before


def test_everything_said_exists_in_both_languages(rules):
    pages, subjects = book(rules.name, "en"), {}
    for controller in samples(rules, 100):
        check_words(controller, pages, subjects)
    for game in (played(rules, seed) for seed in SEEDS):
        assert all(say(event.text) for eyes in onlookers(game) for event in game.log(eyes))


def test_a_redeal_changes_nothing_for_its_seat(rules):
    for controller in samples(rules):
        eyes, redealt = eyes_of(controller.decision.seat), controller.redeal(5)
        assert knowledge(redealt, eyes) == knowledge(controller, eyes)
        assert question(redealt.decision) == question(controller.decision)
        assert all(going.decision.options for going in walk(redealt, 0, 15))


def test_a_redeal_keeps_no_trace_of_the_hidden_cards(rules):
    for controller in samples(rules):
        assert dump(controller.redeal(1).redeal(2).state) == dump(controller.redeal(2).state)


def test_who_is_asked_depends_on_public_facts_alone(rules):
    if rules.team:
        pytest.skip("a team is asked only where there is a choice")
    for controller in samples(rules, 60):
        if (passing := controller.decision.passing) is not None:
            worlds = [controller.redeal(seed) for seed in (1, 2)]
            for world in worlds:
                world.choose(passing.id)
            entries = [world.history.entries[-1] for world in worlds]
            if not any(entry.drew or entry.used_chance or entry.learned for entry in entries):
                first, second = (world.decision for world in worlds)
                assert (first and (first.seat, first.pacing.stop, first.pacing.idle)) == (
                    second and (second.seat, second.pacing.stop, second.pacing.idle)
                )


def test_half_made_moves_and_sealed_choices_look_the_same_to_the_others(rules):
    for seed in SEEDS:
        controller, begun, compared = started(rules, seed), None, 0
        for _ in walk(controller, seed, 150):
            decision = controller.decision
            others = [eyes for eyes in onlookers(controller) if eyes != eyes_of(decision.seat)][-2:]
            known = [knowledge(controller, eyes) for eyes in others]
            assert not decision.draft or known == begun
            begun = known
            if decision.sealed and decision.options[1:] and compared < 5:
                compared += 1
                first, last = controller.fork(), controller.fork()
                first.choose(decision.options[0].id)
                last.choose(decision.options[-1].id)
                assert [knowledge(first, eyes) for eyes in others] == [knowledge(last, eyes) for eyes in others]


def test_ready_decks_are_legal_and_every_card_has_its_words(rules):
    if (collection := rules.collection) is None:
        pytest.skip("it has no decks")
    for deck in collection.ready.values():
        verdict = collection.check(deck, {}, read_options(rules.options, {}))
        assert say(verdict.standing) and not verdict.problems
    for card in collection.listings({}).values():
        assert all(map(say, [card.name, card.kind, *card.lines, *card.tags]))
        assert len(say(card.figures)) <= 16
