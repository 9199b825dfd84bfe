"""Random playouts beside RLCard's gin rummy, and what forks, undo, resume, replays and autosave cost.

pip install -e '.[test,bench]' && python -m tests.benchmarks.engine [GAME...]
"""

import gc
import random
import sys
import tempfile
import time
from pathlib import Path
from statistics import median

from tabletop.bots.simulation import simulate
from tabletop.engine.controller import Controller
from tabletop.engine.options import read_options
from tabletop.games import GAMES, rules_of
from tabletop.storage.home import Home
from tabletop.storage.records import Seat
from tabletop.storage.saving import Autosave
from tabletop.storage.settings import Settings
from tabletop.table.replay import Replay
from tabletop.table.table import Table
from tests.conformance.checks import walk

SECONDS, ROUNDS = 0.25, 21


def peer_rate():
    import rlcard

    game, chance, decisions, began = rlcard.make("gin-rummy").game, random.Random(0), 0, time.process_time()
    while time.process_time() - began < SECONDS:
        game.init_game()
        while not game.is_over():
            actions = game.judge.get_legal_actions()
            decisions += len(actions) > 1
            game.step(chance.choice(actions))
    return decisions / (time.process_time() - began)


def playout_rate(rules, seed):
    options = read_options(rules.options, {})
    tallies = simulate(rules, options, ["random"] * rules.seats(options), 10**6, seed)
    tally = next(tally for tally in tallies if tally.cpu_seconds > SECONDS)
    return tally.decisions / tally.cpu_seconds


def milliseconds(do):
    began = time.process_time()
    do()
    return 1000 * (time.process_time() - began)


def costs(rules, home):
    """In the longest of 20 random games."""
    games = [Controller.new(rules, seed, {}) for seed in range(20)]
    lengths = [sum(1 for _ in walk(game, seed)) for seed, game in enumerate(games)]
    game = games[seed := lengths.index(max(lengths))]
    seats = [Seat()] * game.seats
    fork = median(milliseconds(controller.fork) for controller in walk(Controller.new(rules, seed, {}), seed))
    game.rewind(game.position - 1)
    (autosave := Autosave(home, game, seats)).sync()
    resume = min(milliseconds(lambda: Table.resume(autosave.path, Settings(), home)) for _ in range(3))
    replay = Replay.of(autosave.path, Settings(), home)
    gc.collect()  # A full collection of the 20 games would otherwise fall on one of the jumps.
    jump = max(milliseconds(lambda at=at: replay.go_to(at)) for at in replay.moves[-30:])
    undo = max(milliseconds(lambda: game.rewind(game.position - 1)) for _ in range(30))
    return max(lengths), fork, undo, resume, jump, tenfold(rules, seed, home, int(median(lengths)))


def tenfold(rules, seed, home, usual):
    """The cost of the same moves, with their autosave, after a history ten times the usual over after none."""

    def cost(padding):
        game = Controller.new(rules, seed, {})
        filler = next(controller for controller in walk(game.fork(), seed) if controller.position).history.entries[0]
        game.history.entries[:0] = [filler] * padding
        start = game.history.checkpoints[0]
        game.history.checkpoints[:] = [start._replace(at=at, turn=-at) for at in range(0, padding, 10)] + [
            start._replace(at=padding)
        ]
        (autosave := Autosave(home, game, [Seat()] * game.seats)).sync()
        return milliseconds(lambda: [autosave.sync() for _ in walk(game, seed, usual)])

    return min(cost(10 * usual) for _ in range(3)) / min(cost(0) for _ in range(3))


def main(games):
    print("| Game | Decisions a second | Of the peer | Fork | Undo | Resume | Jump | Tenfold game | Choices |")
    print("|---|---|---|---|---|---|---|---|---|")
    peers = []
    for rules in map(rules_of, games):
        rates = [(playout_rate(rules, seed), peer_rate()) for seed in range(ROUNDS)]
        peers += [peer for _, peer in rates]
        with tempfile.TemporaryDirectory() as folder:
            length, *times, growth = costs(rules, Home(Path(folder), Path(folder)))
        rate = median(ours for ours, _ in rates)
        ratio, timings = median(ours / peer for ours, peer in rates), " | ".join(f"{ms:.1f} ms" for ms in times)
        print(f"| {rules.name} | {rate:,.0f} | {ratio:.2f}× | {timings} | {growth:.2f}× | {length} |")
    print(f"\nThe peer: {median(peers):,.0f} decisions a second.")


if __name__ == "__main__":
    main(sys.argv[1:] or GAMES)
