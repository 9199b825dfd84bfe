"""Puzzles that are made by hand, and ways to play one to its ending."""

import json

from tabletop.bots import greedy
from tabletop.engine.decision import named_by
from tabletop.puzzles.book import Puzzle, puzzles_of
from tabletop.storage.home import Home
from tabletop.storage.settings import Settings
from tabletop.table.puzzle import PuzzleSitting
from tests.scenario import Strict

SMALL = [
    ("duelo", "2c0a9328"),
    ("awardnt", "9c2bc766"),
    ("supremacy", "c2d82484"),
    ("rise", "a5c8065e"),
    ("champions", "609a0939"),
]

"""Stored puzzles whose proofs are short."""


def made(position, aim, seat=0, *, open_hands=True):
    """From the step at which a scenario stands."""
    rules, history = position.rules, position.controller.history
    state = json.loads(history.checkpoint_for(position.controller.position).state)
    return Puzzle(rules.name, 1, "made", aim, 1, seat, open_hands, None, history.options, rules.state_version, state)


def sit(puzzle):
    return PuzzleSitting(puzzle, Settings(names=["Ana"]), Home.local())


def play(sitting, solver):
    """Returns the ending's lines in English, once they are known to exist in Spanish too."""
    while (scene := sitting.scene()).ending is None:
        if sitting.plays_itself:
            sitting.play_on()
        else:
            sitting.choose(solver(sitting))
    lines = (scene.ending.title, *scene.ending.lines)
    english, _ = ([*map(Strict(lang, sitting.names(lang)), lines)] for lang in ("en", "es"))
    return english


def rightly(sitting):
    return sitting.attempt.solution()


def greedily(sitting):
    return greedy(sitting.table.outlook())


def by(*choices):
    """Makes each choice as soon as it is offered, and otherwise passes."""
    left = list(choices)

    def solver(sitting):
        decision = sitting.table.decision
        if left and (option := named_by(left[0], decision.options)) is not None:
            left.pop(0)
            return option
        return decision.passing

    return solver


def press(sitting, key):
    next(control for control in sitting.scene().controls if control.key == key).do()
    return sitting.take_successor() or sitting


def stored(game, id):
    return next(puzzle for puzzle in puzzles_of(game) if puzzle.id == id)
