"""How long a review takes, and how far a hint's figure moves: python -m tests.benchmarks.coach [GAME...] [--games N]

Two easy bots sit in for people, on the menu's recommended set-up. Each review is a whole `tabletop review` command.
"""

import argparse
import json
import os
import re
import subprocess
import sys
import tempfile
from pathlib import Path
from statistics import fmean, median
from time import monotonic

from tabletop.bots import casual
from tabletop.bots.outlook import Budget
from tabletop.coach.advice import HintJob
from tabletop.engine.chance import Chance
from tabletop.engine.translator import Translator
from tabletop.games import GAMES, rules_of
from tabletop.storage.home import Home
from tabletop.storage.records import Seat
from tabletop.storage.settings import Settings
from tabletop.table.table import Table


def played(game, seed):
    """The table at its end, and the positions at which someone had several options."""
    table, choices = Table.new(game, [Seat(), Seat()], rules_of(game).recommended, Settings(), Home.local(), seed), []
    while table.decision is not None:
        if table.plays_itself:
            table.play_on()
            continue
        choices += [table.controller.snapshot()] * bool(table.decision.options[1:])
        table.choose(casual(table.outlook()).id)
    return table, choices


def review(path):
    """Its seconds on the clock and of CPU, and how many decisions it names."""
    began, before = monotonic(), os.times()
    out = subprocess.run([sys.executable, "-m", "tabletop", "review", path, "--json"], capture_output=True, check=True)
    cpu = sum(os.times()[2:4]) - sum(before[2:4])
    return monotonic() - began, cpu, len(json.loads(out.stdout)["moments"])


def drift(snapshot):
    """The points between two hints that share no redeal."""
    titles = (HintJob(snapshot.redealt, Chance.seeded(seed), Budget()).run().title for seed in (1, 2))
    first, second = (int(re.findall(r"\d+", Translator("en")(title))[0]) for title in titles)
    return abs(first - second)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", default=GAMES)
    parser.add_argument("--games", type=int, default=3)
    parser.add_argument("--hints", type=int, default=2, help="positions a game")
    parser.add_argument("--seed", type=int, default=4000)
    asked = parser.parse_args()
    print("| Game | Review, median and most | Its CPU, median and most | Decisions named | Two hints, mean and most |")
    with tempfile.TemporaryDirectory() as folder:
        os.environ["TABLETOP_HOME"] = str(Path(folder))
        for game in asked.names:
            tables, positions = zip(*(played(game, asked.seed + n) for n in range(asked.games)), strict=True)
            seconds, cpu, named = zip(*(review(table.autosave.path) for table in tables), strict=True)
            places = range(1, asked.hints + 1)
            drifts = [drift(own[len(own) * place // (asked.hints + 1)]) for own in positions for place in places] or [0]
            times = " | ".join(f"{median(each):.0f} s, {max(each):.0f} s" for each in (seconds, cpu))
            print(f"| {game} | {times} | {fmean(named):.1f} | {fmean(drifts):.0f}, {max(drifts)} |", flush=True)


if __name__ == "__main__":
    main()
