"""The app in a real pty, beside a minimal Textual app: first paint, cursor moves, moves, memory and idling. Linux only.

python -m tests.benchmarks.screens [GAME...]
"""

import os
import select
import subprocess
import sys
import tempfile
import time
from itertools import cycle, islice
from pathlib import Path
from statistics import median

from tabletop.games import GAMES
from tabletop.storage.records import Seat
from tabletop.storage.saving import write_save
from tests.conformance.checks import mid_game
from tests.terminal import PROGRAM, Terminal

MINIMAL = [sys.executable, "-m", "tests.benchmarks.minimal_app"]
COLOURS = {"COLORTERM": "truecolor"}


def first_paint(command, words):
    began, written = time.perf_counter(), b""
    with Terminal(*command, **COLOURS) as terminal:
        while words not in written:
            written += os.read(terminal.master, 1 << 16)
        return time.perf_counter() - began


def run_time(*arguments):
    began = time.perf_counter()
    subprocess.run([*PROGRAM, *arguments], check=True, stdout=subprocess.DEVNULL)
    return time.perf_counter() - began


def key_to_paint(terminal, key, pause=0.08):
    """Milliseconds to the last byte, and the bytes. None if nothing was painted."""
    terminal.wait(pause)
    began, last, data = time.perf_counter(), None, b""
    terminal.send(key)
    while select.select([terminal.master], [], [], 0.3 if last is None else 0.03)[0]:
        data += os.read(terminal.master, 1 << 16)
        last = time.perf_counter()
    terminal.feed(data)
    return last and (1000 * (last - began), len(data))


def typical(samples):
    times, sizes = zip(*filter(None, samples), strict=True)
    return median(times), median(sizes), max(sizes)


def status(terminal):
    """Megabytes at the peak, and CPU ticks so far."""
    proc = Path(f"/proc/{terminal.process.pid}")
    peak = next(line for line in (proc / "status").read_text().splitlines() if line.startswith("VmHWM"))
    return int(peak.split()[1]) / 1000, sum(map(int, (proc / "stat").read_text().split()[13:15]))


def minimal_key():
    with Terminal(*MINIMAL, **COLOURS) as terminal:
        terminal.expect("ready")
        return typical(key_to_paint(terminal, "Right") for _ in range(40))[0]


def table(game, home):
    controller = mid_game(game, 25 if game == "awardnt" else 250)  # There must be moves left to time.
    write_save(path := home / f"{game}.jsonl", controller, [Seat()] * controller.seats)
    with Terminal(*PROGRAM, "resume", str(path), **COLOURS) as terminal:
        terminal.expect("q Menu").wait(0.5)
        cursor = typical(
            key_to_paint(terminal, key) for key in islice(cycle(["Right", "Right", "Up", "Left", "Tab"]), 50)
        )
        moves = []
        for key in islice(cycle(["Enter", "Enter", "1"]), 24):
            size, paint = path.stat().st_size, key_to_paint(terminal, key, pause=0.8)
            moves.append(paint if path.stat().st_size > size else None)
        terminal.send("l").wait(3)
        _, ticks = status(terminal)
        terminal.wait(3)
        memory, later = status(terminal)
    return cursor, typical(moves)[0], memory, (later - ticks) / os.sysconf("SC_CLK_TCK") / 3


def main(games, home):
    os.environ["TABLETOP_HOME"] = str(home)
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # An installed program is compiled, as Textual is.
    (home / "settings.toml").write_text("open_hands = true\n")
    runs = [
        (
            first_paint(MINIMAL, b"ready"),
            first_paint(PROGRAM, b"Settings"),
            run_time("--help"),
            run_time("rules", "block"),
        )
        for _ in range(7)
    ]
    base, *others = (median(times) for times in zip(*runs, strict=True))
    print(f"A minimal app's first paint: {base:.2f} s")
    for name, seconds in zip(("The menu's first paint", "--help", "rules block"), others, strict=True):
        print(f"{name}: {seconds:.2f} s, {seconds / base:.2f}×")
    print("\n| Game | Minimal app | Cursor | Bytes, median and most | Move | Memory | Idle CPU |")
    print("|---|---|---|---|---|---|---|")
    for game in games:
        key = minimal_key()
        (cursor, size, most), move, memory, idle = table(game, home)
        print(
            f"| {game} | {key:.1f} ms | {cursor:.1f} ms, {cursor / key:.1f}× | {size:,.0f}; {most:,} "
            f"| {move:.1f} ms, {move / key:.1f}× | {memory:.0f} MB | {idle:.1%} |"
        )


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        main(sys.argv[1:] or GAMES, Path(folder))
