"""What the packs cost a player who uses none: CPU time to start, beside a copy with only the Core Set. Linux only.

python -m tests.benchmarks.packs [RUNS]

The two take turns, with compiled modules and a warm cache. The times are the medians of RUNS (30), and
the ratio is the median of each pair's, which a busy machine disturbs less.
"""

import os
import resource
import shutil
import sys
import tempfile
from pathlib import Path
from statistics import median

import tomli_w

import tabletop
from tabletop.engine.assets import asset, read_asset
from tabletop.games.champions.printed.packs import CORE, PACKS
from tests.terminal import Terminal

STARTS = {
    "The menu": ([], b"Marvel Champions"),
    "A Core game": (["play", "champions", "--seed", "1"], b"Rhino"),
    "`tabletop rules block`": (["rules", "block"], None),
}
"""Each one's arguments, and the words that show that it has started. With none, it runs to its end."""


def copy_to(folder):
    for source in (Path(tabletop.__file__).parent, asset()):
        shutil.copytree(source, folder / source.name, ignore=shutil.ignore_patterns("__pycache__"))
    return folder


def leave_only_the_core_set(folder):
    assets = folder / "assets" / "champions"
    for pack in PACKS.keys() - {CORE}:
        shutil.rmtree(assets / "cards" / pack)
        shutil.rmtree(folder / "tabletop" / "games" / "champions" / "cards" / "sets" / pack)
    for name, kept in (("packs.toml", [CORE]), ("decks.toml", PACKS[CORE].heroes)):
        tables = read_asset("champions", name)
        (assets / name).write_text(tomli_w.dumps({key: tables[key] for key in kept}), encoding="utf-8")
    return folder


def children_cpu():
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def cpu_to_start(folder, arguments, words):
    environment = {"PYTHONPATH": str(folder), "TABLETOP_HOME": str(folder / "home"), "PYTHONDONTWRITEBYTECODE": ""}
    before, written = children_cpu(), b""
    with Terminal(sys.executable, "-P", "-m", "tabletop", "--lang", "en", *arguments, **environment) as terminal:
        while words is not None and words not in written:
            written += os.read(terminal.master, 1 << 16)
        while words is None and terminal.process.poll() is None:
            terminal.read(0.05)
        assert not terminal.process.returncode
    return children_cpu() - before


def main(runs):
    print(f"| CPU ms | Core Set only | {len(PACKS)} packs | Ratio |\n|---|---|---|---|")
    with tempfile.TemporaryDirectory() as temporary:
        copies = leave_only_the_core_set(copy_to(Path(temporary, "core"))), copy_to(Path(temporary, "every"))
        for name, start in STARTS.items():
            rounds = [[cpu_to_start(folder, *start) for folder in copies] for _ in range(1 + runs)]
            core, every = map(median, zip(*rounds[1:], strict=True))
            ratio = median(second / first for first, second in rounds[1:])
            print(f"| {name} | {1000 * core:.0f} | {1000 * every:.0f} | {ratio:.2f} |", flush=True)


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 30)
