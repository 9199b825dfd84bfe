"""The lists of saves with 2,000 of them, in a real pty, and the taking in of old ones. Linux only.

python -m tests.benchmarks.saves
"""

import math
import os
import random
import select
import shutil
import tempfile
import time
from pathlib import Path
from statistics import median

from tabletop.storage.book.book import Book
from tabletop.storage.book.intake import Intake
from tabletop.storage.book.scoring import report_of
from tabletop.storage.home import Home
from tabletop.storage.records import Origin, Seat
from tabletop.storage.settings import Settings
from tabletop.storage.shelf import SaveFile
from tabletop.table.table import Table
from tests.corpus.opening import corpora
from tests.terminal import PROGRAM, Terminal

SAVES, RUNS = 2_000, 3
NAMES = ("Ana", "Bea", "Cris", "Dani", "Eva", "Fran")


def fill(home, count, *, finished):
    """With copies of one short game, each with other players and an id of its own."""
    table, chance = Table.new("duelo", [Seat(name="A"), Seat(name="B")], {}, Settings(), home, 1), random.Random(1)
    if finished:
        table.move(0, "concede")
    model, report = table.autosave.path.read_text(), report_of(SaveFile.at(table.autosave.path))
    table.autosave.path.unlink()
    home.book.unlink(missing_ok=True)
    reports, seen = [], {}
    for number in range(count):
        first, second = chance.sample(NAMES, 2)
        renamed = model.replace('"name":"A"', f'"name":"{first}"').replace('"name":"B"', f'"name":"{second}"')
        (path := home.saves / f"duelo-{number}.jsonl").write_text(
            renamed.replace(table.autosave.origin.id, str(number))
        )
        if finished:
            played, seats = report.played._replace(id=str(number)), [Seat(name=first), Seat(name=second)]
            reports.append(report._replace(played=played, seats=seats, origin=Origin(id=played.id), source=path.name))
            seen[path.name] = report.seen(SaveFile.at(path).stamp)
    Book(home.book).enter(reports, seen)


def cpu_milliseconds(terminal):
    return int(Path(f"/proc/{terminal.process.pid}/schedstat").read_text().split()[0]) / 1e6


def key_to_words(terminal, keys, words):
    """The app's CPU time from a key, sent once it is idle, until it has drawn those words."""
    began, written = -math.inf, b""
    while cpu_milliseconds(terminal) > began + 3:
        began = cpu_milliseconds(terminal)
        while select.select([terminal.master], [], [], 0.3)[0]:
            os.read(terminal.master, 1 << 16)
    terminal.send(keys)
    while words not in written:
        written += os.read(terminal.master, 1 << 16)
    return cpu_milliseconds(terminal) - began


def visit(home, *, finished):
    """Milliseconds to open the list in an app that has just started, to open it again, and to search it."""
    with Terminal(*PROGRAM, "--lang", "en", TABLETOP_HOME=str(home.data)) as terminal:
        terminal.expect("Quit")
        terminal.send("\x1b[B" * (9 if finished else 6))
        times = [key_to_words(terminal, "\r", b"Date")]
        key_to_words(terminal, "\x1b", b"Quit")
        times += [key_to_words(terminal, "\r", b"Date"), key_to_words(terminal, "f", b"f_")]
        return times


def main():
    print(f"{'':22}{'First':>9}{'Again':>9}{'Search':>9}")
    for finished in (False, True):
        for count in (10, SAVES):
            with tempfile.TemporaryDirectory() as folder:
                fill(home := Home(Path(folder), Path(folder)), count, finished=finished)
                times = map(median, zip(*(visit(home, finished=finished) for _ in range(RUNS)), strict=True))
                print(
                    f"{'Replays' if finished else 'Continue':9}{count:6} saves "
                    + "".join(f"{t:6.0f} ms" for t in times)
                )
    with tempfile.TemporaryDirectory() as folder:
        shutil.copytree(corpora()[0].folder / "saves", (home := Home(Path(folder), Path(folder))).saves)
        intake, began = Intake(home), time.process_time()
        intake.finish()
        print(f"Taking in release 1's saves: {1000 * (time.process_time() - began) / intake.total:.0f} ms each")


if __name__ == "__main__":
    main()
