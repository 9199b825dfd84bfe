"""Loopback connections over all five games, each pressing a key a second; then 300 brief visits. Linux only.

python -m tests.benchmarks.server [CONNECTIONS [HARD_BOTS [SECONDS]]]

Each hard bot is a guest's game of Duelo between two of them. The other connections sit in pairs at shared tables.
A lone player's keys are the same keys at tables of the same games, pressed when no other key is being dealt with.
"""

import asyncio
import os
import random
import re
import secrets
import sys
import tempfile
import time
from itertools import cycle, islice
from pathlib import Path
from statistics import median, quantiles

import asyncssh

from tabletop.games import GAMES
from tabletop.server.guests import Guest
from tabletop.server.hall import Hall
from tabletop.server.limits import Limits
from tabletop.storage.settings import SettingsFile
from tests.server.hosting import Served, connect, eventually, new_key
from tests.server.test_rooms import plan_for
from tests.terminal import KEYS

PRESSED = ["Right", "Right", "Left", "Up", "Down", "Enter"]
LONE_ROUNDS, LONE_SEATS, VISITS = 2, 2 * len(GAMES), 300
MARK = re.compile(rb"\x1b_key (\d+)")


class Typist(asyncssh.SSHClientSession):
    """It draws nothing, so as to leave the cores to the server."""

    def __init__(self):
        self.received, self.pressed_at, self.painted_at, self.untimed = b"", {}, {}, 0

    @classmethod
    async def connect(cls, port, key):
        connection = await connect(port, key)
        terminal = {"term_type": "xterm-256color", "term_size": (80, 24), "encoding": None}
        channel, typist = await connection.create_session(cls, **terminal)
        typist.connection, typist.channel = connection, channel
        return typist

    def data_received(self, data, datatype):
        self.painted_at |= dict.fromkeys(map(int, MARK.findall(data)), time.monotonic())
        self.received = self.received[-20_000:] + data

    async def expect(self, words):
        await eventually(lambda: words.encode() in self.received)
        return self

    def press(self, key):
        self.received, self.pressed_at[len(self.pressed_at) + 1] = b"", time.monotonic()
        self.channel.write(KEYS.get(key, key).encode())
        return self

    async def type(self, seconds, offset):
        """A key a second, whether or not the last has been answered. Guests are not in step with each other."""
        self.untimed, began, first = len(self.pressed_at), time.monotonic() + offset, random.randrange(len(PRESSED))
        for second, key in enumerate(islice(cycle(PRESSED), first, first + seconds)):
            await asyncio.sleep(began + second - time.monotonic())
            self.press(key)

    async def times(self):
        """Milliseconds from each key that painted anything to the last of its own paints, however late."""
        last = len(self.press("\x14").pressed_at)  # Ctrl+T always paints, and only after the keys before it.
        await eventually(lambda: last in self.painted_at)
        return [1000 * (at - self.pressed_at[key]) for key, at in self.painted_at.items() if self.untimed < key < last]


def megabytes(server):
    status = Path(f"/proc/{server.process.pid}/status").read_text()
    return int(re.search(r"VmRSS:\s+(\d+)", status)[1]) / 1000


def cpu_seconds(pid, *, of_children=False):
    ticks = Path(f"/proc/{pid}/stat").read_text().split()[13:17]
    if not of_children:
        return sum(map(int, ticks[:2])) / os.sysconf("SC_CLK_TCK")
    living = [child for path in Path(f"/proc/{pid}/task").glob("*/children") for child in path.read_text().split()]
    return sum(map(int, ticks[2:])) / os.sysconf("SC_CLK_TCK") + sum(map(cpu_seconds, living))


def lay_tables(folder, seats, bots):
    """The keys of those who sit at shared tables, and of those who watch bots."""
    hall, seated, watchers = Hall(folder, Limits()), [], [new_key() for _ in range(bots)]
    for game in islice(cycle(GAMES), seats // 2):
        keys = {Guest.with_key(key.public_data).id: key for key in (new_key(), new_key())}
        plan, second = plan_for(game)
        plan.places[0].guest, second.guest = plan.host, _ = keys
        hall.open(plan).take_seat(second)
        seated += keys.values()
    for key in watchers:
        file = SettingsFile(hall.register.home_of(Guest.with_key(key.public_data).id).settings)
        file.settings.seats["duelo"], file.settings.options["duelo"] = ["search", "search"], {"match": "cotos-5"}
        file.save()
    return seated, watchers


async def sit(port, key):
    return await (await Typist.connect(port, key)).expect(" Menu")


async def watch_bots(port, key):
    typist = await (await Typist.connect(port, key)).expect("Quit")
    return await (await typist.press("Enter").expect("Start the game")).press("Enter").expect(" Menu")


async def press_keys(typists, seconds, offsets):
    await asyncio.sleep(1)
    await asyncio.gather(*(typist.type(seconds, offset) for typist, offset in zip(typists, offsets, strict=True)))
    await asyncio.sleep(1)


def report(who, times, keys):
    p95, p99 = (quantiles(times, n=100)[percent - 1] for percent in (95, 99))
    print(f"| {who} | {median(times):.1f} ms | {p95:.1f} ms | {p99:.1f} ms | {len(times):,} of {keys:,} |", flush=True)
    return p95


async def time_alone(server, seated, seconds):
    times = []
    for first in range(0, len(seated), LONE_SEATS):
        typists = [await sit(server.port, key) for key in seated[first : first + LONE_SEATS]]
        await press_keys(typists, seconds, [turn / LONE_SEATS for turn in range(LONE_SEATS)])
        for typist in typists:
            times += await typist.times()
            typist.connection.abort()
    return report("Alone", times, len(seated) * seconds)


async def time_crowd(server, seated, watchers, seconds):
    pid, typists = server.process.pid, [await sit(server.port, key) for key in seated]
    typists += [await watch_bots(server.port, key) for key in watchers]
    drawing, thinking, keys = cpu_seconds(pid), cpu_seconds(pid, of_children=True), len(typists) * seconds
    await press_keys(typists, seconds, [random.random() for _ in typists])
    drawing, thinking = cpu_seconds(pid) - drawing, cpu_seconds(pid, of_children=True) - thinking
    times = await asyncio.gather(*(typist.times() for typist in typists))
    p95 = report(len(typists), [ms for each in times for ms in each], keys)
    print(f"The server's CPU: {1000 * drawing / keys:.2f} ms a key. Its bots': {thinking:.0f} s.")
    return p95, typists


async def visit(server):
    key, levels = new_key(), []
    for visits in range(1, VISITS + 1):
        (await (await Typist.connect(server.port, key)).expect("Quit")).connection.abort()
        if visits % 100 == 0:
            await asyncio.sleep(5)
            levels.append(f"{megabytes(server):.0f}")
    print(f"After each 100 of {VISITS} connects and disconnects: {', '.join(levels)} MB")


async def main(server, seated, watchers, seconds):
    empty, lone = megabytes(server), LONE_ROUNDS * LONE_SEATS
    print("| Connections | Key to paint, median | 95th percentile | 99th | Keys that painted |")
    alone = await time_alone(server, seated[:lone], seconds)
    crowded, typists = await time_crowd(server, seated[lone:], watchers, seconds)
    print(f"The 95th percentile is {crowded / alone:.1f}× a lone player's.")
    print(f"Memory: {empty:.0f} MB empty, and {(megabytes(server) - empty) / len(typists):.1f} MB a connection")
    for typist in typists:
        typist.connection.abort()
    await visit(server)


if __name__ == "__main__":
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # An installed program is compiled.
    random.seed(1)
    secrets.randbits = random.getrandbits
    with tempfile.TemporaryDirectory() as scratch:
        os.environ["TABLETOP_HOME"] = folder = str(Path(scratch, "home"))
        connections, bots, seconds = [*map(int, sys.argv[1:]), *(200, 10, 30)[len(sys.argv) - 1 :]]
        keys = lay_tables(Path(folder, "server"), LONE_ROUNDS * LONE_SEATS + connections - bots, bots)
        with Served(Path(folder), program=["-m", "tests.benchmarks.marking_server"]) as served:
            asyncio.run(main(served, *keys, seconds))
