"""Milliseconds of CPU for a cursor move, from the key to the rendered lines: on the pitch, and in Duelo to compare.

python -m tests.benchmarks.supremacy_cursor
"""

import asyncio
import os
import tempfile
from itertools import cycle, islice
from statistics import median, quantiles
from time import process_time

from tabletop.engine.controller import Controller
from tabletop.games import rules_of
from tests.ui.driving import playing, table_at

MOVES = 300
CASES = {
    "Duelo": ("duelo", ["space"]),
    "Pitch, picking a soldier": ("supremacy", ["7"]),
    "Pitch, with a reach lit": ("supremacy", ["7", "enter"]),
    "Pitch, aiming a kick": ("supremacy", ["7", "2"]),
}


async def measure(game, keys, size):
    async with playing(table_at(Controller.new(rules_of(game), 3, {})), size) as player:
        await player.press(*keys)
        times = []
        for key in islice(cycle(["right", "right", "left", "left"]), MOVES):
            began = process_time()
            await player.press(key)
            times.append(1000 * (process_time() - began))
        return median(times), quantiles(times, n=20)[-1]


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as os.environ["TABLETOP_HOME"]:
        for size in ((80, 24), (140, 45)):
            for name, case in CASES.items():
                print("{}x{} {:<26} median {:.1f}, 95th {:.1f}".format(*size, name, *asyncio.run(measure(*case, size))))
