"""How many texts a screen cuts short, on positions from the middle of simulated games between greedy bots.

python -m tests.benchmarks.legibility [GAME...] [--games N] [--seed FIRST] [--show] [--decks A,B,C]

It counts the ellipses on the whole screen, with the deciding player's hand uncovered and the news put away.
"""

import argparse
import asyncio
import os
import tempfile
from statistics import mean

from tabletop.engine.controller import Controller
from tabletop.games import GAMES, rules_of
from tests.benchmarks.asking import greedy
from tests.ui.driving import playing, table_at

SIZES = ((80, 24), (140, 45))
SHARES = (0.3, 0.45, 0.6, 0.75)
"""How far through each game its positions are taken."""


def positions(game, seed, options):
    controller, settled = Controller.new(rules_of(game), seed, options), []
    while (decision := controller.decision) is not None:
        if decision.options[1:] and not decision.draft:
            settled.append(controller.position)
        controller.choose(greedy(controller).id)
    return [controller.earlier(settled[int(share * len(settled))])[0] for share in SHARES]


async def screen_at(controller, size, lang):
    async with playing(table_at(controller.fork()), size, lang) as player:
        if player.screen.scene.covered:
            await player.press("space")
        await player.press("tab", "shift+tab")
        return player.text


async def main(arguments):
    print("| Game | 80x24, English | 80x24, Spanish | 140x45, English | 140x45, Spanish |\n|---|---|---|---|---|")
    for game in arguments.names:
        options, means = {"decks": arguments.decks} if arguments.decks else {}, []
        sample = [at for number in range(arguments.games) for at in positions(game, arguments.seed + number, options)]
        for size, lang in ((size, lang) for size in SIZES for lang in ("en", "es")):
            screens = [await screen_at(controller, size, lang) for controller in sample]
            means.append(f"{mean(screen.count('…') for screen in screens):.1f}")
            if arguments.show:
                print(max(screens, key=lambda screen: screen.count("…")))
        print(f"| {game} | {' | '.join(means)} |", flush=True)


if __name__ == "__main__":
    parser = argparse.ArgumentParser()
    parser.add_argument("names", nargs="*", default=GAMES)
    parser.add_argument("--games", type=int, default=5)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--show", action="store_true", help="print the worst screen of each kind")
    parser.add_argument("--decks", help="one for each player")
    with tempfile.TemporaryDirectory() as folder:
        os.environ["TABLETOP_HOME"] = folder
        asyncio.run(main(parser.parse_args()))
