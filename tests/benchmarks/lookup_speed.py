"""How long the look-up takes: a search at the table, and `tabletop rules block` beside a minimal Textual app.

python -m tests.benchmarks.lookup_speed [CARDS]

Each is measured as installed, and again with Champions' cards made up to CARDS (1,300) by recombining its own.
"""

import gc
import json
import os
import sys
import tempfile
import time
from dataclasses import replace
from pathlib import Path
from random import Random
from statistics import median, quantiles

from tabletop.engine.translator import LANGUAGES
from tabletop.games import GAMES
from tabletop.rulebook import shelf
from tabletop.rulebook.index import build_index, ways_of_asking
from tabletop.rulebook.pages import book
from tabletop.rulebook.search import LookUp
from tabletop.storage.home import Home
from tests.benchmarks.screens import MINIMAL, first_paint, run_time

MISTYPED = ("does the villian atack twise", "me bloqeuan la critura y aora que", "qwxzy plugh")


def typed(game):
    """Every key of some of the game's ways of asking, and of questions full of typos."""
    tables = [table for page in ways_of_asking(game).values() for table in page.values() if isinstance(table, dict)]
    questions = [way.strip() for table in tables for lang in LANGUAGES for way in table[lang].split(";")]
    sample = [*Random(0).sample(questions, 20), *MISTYPED]
    return [question[:length] for question in sample for length in range(1, len(question) + 1)]


def searches(game, cache):
    """In milliseconds of CPU: the median, the 99th percentile and the most, once the indexes have been read."""
    look_up, times = LookUp(cache_in=cache), []
    look_up.search(MISTYPED[0], "en")
    questions = typed(game)
    gc.collect()
    gc.freeze()  # As the app does.
    for question in questions:
        began = time.process_time()
        look_up.search(question, "en", game)
        times.append(1000 * (time.process_time() - began))
    return f"{median(times):.1f} ms | {quantiles(times, n=100)[-1]:.1f} ms | {max(times):.1f} ms"


def start():
    runs = [(first_paint(MINIMAL, b"ready"), run_time("rules", "block")) for _ in range(9)]
    minimal, rules = map(median, zip(*runs, strict=True))
    return f"{rules:.2f} s, {rules / minimal:.2f}× a minimal app's first paint"


def make_up_cards(count, cache):
    """Put an index of that many in place of Champions' own, here and on disk."""
    pages = {}
    for lang in LANGUAGES:
        real, chance = [page for page in book("champions", lang).values() if page.is_card], Random(0)
        pages[lang] = list(real)
        while len(pages[lang]) < count:
            first, second, third = chance.sample(real, 3)
            title = f"{first.title.split()[0]} {second.title.split()[-1]}"
            pages[lang].append(replace(third, id=f"made-up-{len(pages[lang])}", title=title))
    index, path = build_index("champions", pages), cache / "cards-champions.json"
    path.write_text(json.dumps([json.loads(path.read_bytes())[0], vars(index)]))
    shelf._indexes["champions", shelf.CARDS] = index


def main(cards, folder):
    os.environ["TABLETOP_HOME"] = folder
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # An installed program is compiled, as Textual is.
    cache = Path(Home.local().cache)
    print(f"The first search after installing: {run_time('rules', 'block'):.1f} s")
    print(f"rules block: {start()}")
    rows = [f"| {game} | {searches(game, cache)} |" for game in GAMES]
    make_up_cards(cards, cache)
    print(f"rules block, with {cards:,} cards: {start()}")
    rows.append(f"| champions, {cards:,} cards | {searches('champions', cache)} |")
    print("\n| A search at the table | Median | 99 in 100 | Most |\n|---|---|---|---|", *rows, sep="\n")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        main(int(sys.argv[1]) if sys.argv[1:] else 1300, home)
