"""Random games over every hero, scenario, modular set, mode and number of players, with random legal decks.

python -m scripts.simulations.champions_random COUNT [FIRST_SEED]

The invariants are checked after each step. Every tenth game is mostly greedy, and has its words checked.
"""

import sys
import time
from collections import Counter
from itertools import islice

from tabletop.engine.chance import Chance
from tabletop.engine.checkpoints import checkpoint_of, restored, validate
from tabletop.engine.controller import Controller
from tabletop.engine.decks import Deck, Kit
from tabletop.engine.events import EVERYONE, eyes_of
from tabletop.engine.options import read_options
from tabletop.engine.playout import Playout
from tabletop.engine.text import verbatim
from tabletop.games.champions.cards.collection import COLLECTION, SMALLEST
from tabletop.games.champions.game import RULES
from tabletop.games.champions.parts.tables import TABLES_OF
from tabletop.games.champions.printed import PRINTED, Kind, of_set
from tabletop.games.champions.printed.packs import ASPECTS, CONTENTS, HEROES, MODULARS
from tabletop.rulebook.pages import book
from tests.conformance.checks import MOST_CHOICES, advised, check_words
from tests.scenario import say

LISTINGS = COLLECTION.listings({})


def random_deck(name, chance):
    """A hero with two aspects takes their cards a pair at a time. One who may borrow begins with her own aspect."""
    hero, aspects = of_set(name, Kind.HERO)[0], list(ASPECTS)
    chance.shuffle(aspects)
    pools = {one: [key for key in LISTINGS if PRINTED[key].set == one] for one in (*ASPECTS, "basic")}
    cards = Counter({hero.key: 1, **LISTINGS[hero.key].brings})
    chosen = aspects[: hero.aspects]
    while cards.total() <= SMALLEST:
        may_borrow = hero.borrows is not None and cards.total() > SMALLEST - hero.borrows.most
        for one in [chance.pick(ASPECTS)] if may_borrow else chance.pick([chosen, chosen, ["basic"]]):
            deck, pool = Deck(verbatim(name), cards), pools[one].copy()
            chance.shuffle(pool)
            cards.update(islice((key for key in pool if COLLECTION.objection(deck, key, {}, {}) is None), 1))
    deck = Deck(verbatim(name), cards)
    assert not COLLECTION.check(deck, {}, {}).problems
    return deck


def started(seed):
    chance, heroes = Chance.seeded(seed, 2), list(HEROES)
    chance.shuffle(heroes)
    chosen = {
        "decks": heroes[: 1 + seed % 4],
        "villain": chance.pick(list(CONTENTS)),
        "modular": chance.pick(MODULARS),
        "mode": chance.pick(["standard", "expert"]),
        "heroic": chance.pick([0, 0, 0, 1]),
        "crew": chance.pick(["by-mode", "by-mode", "extreme", "abba"]),
        "closed-hands": chance.pick([False, True]),
    }
    options = read_options(RULES.options, chosen)
    return Controller.new(RULES, seed, options, Kit([random_deck(hero, chance) for hero in chosen["decks"]]))


def check_step(state):
    validate(RULES, checkpoint_of(RULES, state, at=0))


def check_decision(state, choices):
    assert choices < MOST_CHOICES, "it does not end"
    in_play = {piece.face for piece in state.pieces.values()} | {lasting.key for lasting in state.lasting}
    assert all(TABLES_OF[key] <= state.at_work for key in in_play), "a card came into play, or turned, unnoticed"


def play_at_random(controller, seed):
    """With no history, which would double the time. Returns how many choices were made."""
    playout = Playout(RULES, restored(RULES, controller.history.checkpoints[0]), check_step)
    chance, choices = Chance.seeded(seed, 1), 0
    while playout.decision is not None:
        check_decision(playout.state, choices := choices + 1)
        playout.choose(chance.pick(playout.decision.options))
    return choices


def play_closely(controller, seed):
    chance, subjects = Chance.seeded(seed, 1), {}
    while (decision := controller.decision) is not None:
        check_decision(controller.state, controller.position)
        if decision.options[1:] and not chance.below(4):
            check_words(controller, book("champions", "en"), subjects)
            RULES.shorthands(controller.view(eyes_of(decision.seat)), decision, decision.options)
        controller.choose((advised(controller) if chance.below(4) else chance.pick(decision.options)).id)
    for event in controller.log(EVERYONE):
        say(event.text)
    return controller.position


def main(count, first=100_000):
    choices, began = 0, time.process_time()
    for seed in range(first, first + count):
        controller, play = started(seed), play_closely if seed % 10 == seed // 10 % 10 else play_at_random
        try:
            choices += play(controller, seed)
        except Exception:
            print(f"Seed {seed}, {controller.history.options}", file=sys.stderr)
            raise
    print(f"{count} games, {choices} choices, no broken invariant, {time.process_time() - began:.0f} CPU s")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
