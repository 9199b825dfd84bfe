"""50 connections at 25 tables on loopback, each pressing a key a second; then 500 connects and disconnects. Linux only.

python -m tests.benchmarks.server
"""

import asyncio
import os
import random
import re
import tempfile
import time
from contextlib import suppress
from itertools import cycle, islice
from pathlib import Path
from statistics import median, quantiles

from tests.server.hosting import Client, Served, new_key

TABLES, SECONDS, VISITS = 25, 30, 500
KEYS = ["Right", "Right", "Left", "Up", "Down", "Enter"]


def megabytes(server):
    status = Path(f"/proc/{server.process.pid}/status").read_text()
    return int(re.search(r"VmRSS:\s+(\d+)", status)[1]) / 1000


async def pair(port):
    host, guest = [await Client.connect(port, new_key()) for _ in range(2)]
    await (await host.choose("Play with others")).expect("Join with a code")
    await (await host.choose("Open a table")).expect("Marvel Champions")
    await (await host.send("Enter").choose("Start the game")).expect("(free)")
    code = re.search(r"Table code: (\w+)", (await host.expect("Table code")).text)[1]
    await (await guest.choose("Play with others", "Join with a code")).expect("OK")
    await guest.send(code, "Enter").choose("Take the seat")
    return [await client.expect("q Menu") for client in (host, guest)]


async def press_keys(client, seconds):
    """Milliseconds from each key to its paint. Some keys paint nothing."""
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


async def main(server):
    empty = megabytes(server)
    clients = await pair(server.port)
    deciding = next(client for client in clients if "is deciding" not in client.text)
    alone = summary(await press_keys(deciding, 2 * SECONDS))
    for _ in range(TABLES - 1):
        clients += await pair(server.port)
    results = await asyncio.gather(*(press_keys(client, SECONDS) for client in clients))
    crowd = summary([ms for times in results for ms in times])
    print("Key to paint, median and 95th percentile")
    print(f"  alone: {alone[0]:.1f} ms, {alone[1]:.1f} ms")
    print(f"  {len(clients)} connections: {crowd[0]:.1f} ms, {crowd[1]:.1f} ms, which is {crowd[1] / alone[1]:.1f}×")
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
    with tempfile.TemporaryDirectory() as folder:
        os.environ["TABLETOP_HOME"] = folder
        with Served(Path(folder)) as served:
            asyncio.run(main(served))
