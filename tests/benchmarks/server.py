"""Loopback connections over all five games, each pressing a key a second; then 300 brief visits. Linux only.

python -m tests.benchmarks.server [CONNECTIONS [HARD_BOTS]]

Each hard bot is a guest's game of Duelo between two of them. The other connections sit in pairs at shared tables.
"""

import asyncio
import os
import random
import re
import sys
import tempfile
import time
from contextlib import suppress
from itertools import cycle, islice
from pathlib import Path
from statistics import median, quantiles

from tabletop.games import GAMES
from tabletop.server.guests import Guest
from tabletop.server.hall import Hall
from tabletop.server.limits import Limits
from tabletop.storage.settings import SettingsFile
from tests.server.hosting import Client, Served, new_key
from tests.server.test_rooms import plan_for

SECONDS, VISITS = 30, 300
KEYS = ["Right", "Right", "Left", "Up", "Down", "Enter"]


def megabytes(server):
    status = Path(f"/proc/{server.process.pid}/status").read_text()
    return int(re.search(r"VmRSS:\s+(\d+)", status)[1]) / 1000


def lay_tables(folder, connections, bots):
    """The keys of those who sit at shared tables, the deciding player's first; and of those who watch bots."""
    hall, seated, watchers = Hall(folder, Limits()), [], [new_key() for _ in range(bots)]
    for game in islice(cycle(GAMES), (connections - bots) // 2):
        keys = {Guest.with_key(key.public_data).id: key for key in (new_key(), new_key())}
        plan, second = plan_for(game)
        plan.places[0].guest, second.guest = plan.host, _ = keys
        (room := hall.open(plan)).take_seat(second)
        seated += [keys[guest] for guest in sorted(keys, key=lambda guest: guest != room.find_whose_turn())]
    for key in watchers:
        file = SettingsFile(hall.register.home_of(Guest.with_key(key.public_data).id).settings)
        file.settings.seats["duelo"], file.settings.options["duelo"] = ["search", "search"], {"match": "cotos-5"}
        file.save()
    return seated, watchers


async def sit(port, key):
    return await (await Client.connect(port, key)).expect("q Menu")


async def watch_bots(port, key):
    client = await (await Client.connect(port, key)).expect("Quit")
    return await (await client.send("Enter").expect("Start the game")).send("Enter").expect("q Menu")


async def press_keys(client, seconds):
    """Milliseconds from each key to the next paint, if that comes within 0.9 s. Some keys paint nothing."""
    times, read = [], client.process.stdout.read
    end = time.monotonic() + random.random()
    for key in islice(cycle(KEYS), seconds):
        with suppress(TimeoutError):
            async with asyncio.timeout(end - time.monotonic()):
                while await read(1 << 16):
                    pass
        began, end = time.monotonic(), time.monotonic() + 1
        with suppress(TimeoutError):
            await asyncio.wait_for(client.send(key).process.stdout.read(1 << 16), 0.9)
            times.append(1000 * (time.monotonic() - began))
    return times


def summary(times):
    return median(times), quantiles(times, n=20)[-1]


async def main(server, seated, watchers):
    empty = megabytes(server)
    clients = [await sit(server.port, key) for key in seated[: 2 * len(GAMES)]]
    alone = summary([ms for client in clients[::2] for ms in await press_keys(client, SECONDS // 2)])
    clients += [await sit(server.port, key) for key in seated[len(clients) :]]
    clients += [await watch_bots(server.port, key) for key in watchers]
    results = await asyncio.gather(*(press_keys(client, SECONDS) for client in clients))
    crowd = summary([ms for times in results for ms in times])
    print("Key to paint, median and 95th percentile")
    print(f"  alone: {alone[0]:.1f} ms, {alone[1]:.1f} ms")
    print(f"  {len(clients)} connections: {crowd[0]:.1f} ms, {crowd[1]:.1f} ms, which is {crowd[1] / alone[1]:.1f}×")
    print(f"  {sum(map(len, results)) / len(clients) / SECONDS:.0%} of their keys were followed by a paint")
    print(f"Memory: {empty:.0f} MB empty, and {(megabytes(server) - empty) / len(clients):.1f} MB a connection")

    for client in clients:
        client.connection.abort()
    key, levels = new_key(), []
    for visit in range(1, VISITS + 1):
        (await (await Client.connect(server.port, key)).expect("Quit")).connection.abort()
        if visit % 100 == 0:
            await asyncio.sleep(5)
            levels.append(f"{megabytes(server):.0f}")
    print(f"After each 100 of {VISITS} connects and disconnects: {', '.join(levels)} MB")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        os.environ["TABLETOP_HOME"] = folder = str(Path(scratch, "home"))
        connections, bots = [*map(int, sys.argv[1:]), *(200, 10)[len(sys.argv) - 1 :]]
        keys = lay_tables(Path(folder, "server"), connections, bots)
        with Served(Path(folder)) as served:
            asyncio.run(main(served, *keys))
