"""A real server, killed with SIGKILL at a random moment while its guests play as fast as they can; again and again.

python -m tests.server.killing [KILLS]

After each kill, every move and every ending that any guest was shown must be stored, and each finished game must be
once in the server's book, and once in each player's book and replays. Every other kill comes just as a game ends.
"""

import asyncio
import os
import random
import re
import sys
import tempfile
from collections import Counter
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

import asyncssh

from tabletop.games import GAMES
from tabletop.server.guests import Guest
from tabletop.server.hall import Hall
from tabletop.server.limits import Limits
from tabletop.server.plans import PLAN, Plan
from tabletop.storage.book.book import Book
from tabletop.storage.records import Header
from tabletop.storage.shelf import SaveFile, is_finished
from tests.server.hosting import Served, connect, eventually, new_key
from tests.server.test_rooms import plan_for
from tests.terminal import PATIENCE

SHOWN = re.compile(rb"\x1b_shown (\w+) (\d+) ([01])")


class Figures(NamedTuple):
    moves: int
    endings: int
    interrupted: int
    """The endings that a kill left half handed out."""


class Club:
    def __init__(self, folder, games):
        self.folder, self.keys = folder, {game: (new_key(), new_key()) for game in games}
        self.reached, self.ended, self.players = Counter(), set(), {}
        """By game: the furthest position that anybody was shown, whether its ending was, and who played it."""

    def guests_at(self, game):
        return [Guest.with_key(key.public_data).id for key in self.keys[game]]

    def lay_tables(self, hall):
        for game in self.keys:
            if all(room.is_done for room in hall.rooms_of(self.guests_at(game)[0])):
                plan, second = plan_for(game)
                plan.places[0].guest, second.guest = plan.host, _ = self.guests_at(game)
                hall.open(plan).take_seat(second)

    async def play(self, port, game, key):
        async def press():
            while True:
                process.stdin.write(b"x")
                await asyncio.sleep(0.03)

        connection = await connect(port, key)
        process = await connection.create_process(term_type="xterm-256color", term_size=(80, 24), encoding=None)
        pressing = None
        with suppress(asyncssh.Error, OSError):
            while data := await process.stdout.read(1 << 20):
                for id, position, is_over in SHOWN.findall(data):
                    id, pressing = id.decode(), pressing or asyncio.create_task(press())
                    self.reached[id], self.players[id] = max(self.reached[id], int(position)), self.guests_at(game)
                    self.ended |= {id} if int(is_over) else set()
        if pressing is not None:
            pressing.cancel()

    def half_handed_out(self):
        """How many tables have a finished game that their plans do not know of yet."""
        count = 0
        for path in (self.folder / "tables").glob(f"*/{PLAN}"):
            with suppress(OSError, ValueError):
                plan = Plan.read(path)
                count += not plan.over and is_finished(SaveFile.at(path.parent / "saves" / plan.save))
        return count

    async def play_until_killed(self, served, *, at_an_ending):
        seats, before = [(game, key) for game, keys in self.keys.items() for key in keys], len(self.ended)
        playing = asyncio.gather(*(self.play(served.port, *seat) for seat in seats), return_exceptions=True)
        await eventually(lambda: len(self.ended) > before)
        await asyncio.sleep(random.uniform(0, 0.5))
        async with asyncio.timeout(PATIENCE):
            while at_an_ending and not self.half_handed_out():
                await asyncio.sleep(0.002)
        await asyncio.sleep(random.uniform(0, 0.03))
        served.process.kill()
        served.process.wait()
        await playing

    def check(self, hall):
        stored = {room.table.autosave.origin.id: room.table.controller.position for room in hall.rooms}
        counted = [game.id for game in Book(hall.register.club.book).contents().games]
        assert self.ended <= set(counted) and len(counted) == len(set(counted))
        for id, position in self.reached.items():
            assert id in counted or stored.get(id, -1) >= position, "a move is lost"
        for guest in (guest for game in self.keys for guest in self.guests_at(game)):
            home, theirs = hall.register.home_of(guest), [id for id in counted if guest in self.players.get(id, ())]
            replays = Counter(map(game_in, home.saves.glob("*.jsonl")))
            assert {replays[id] for id in theirs} | set(replays.values()) <= {1}
            assert {game.id for game in Book(home.book).contents().games} == replays.keys()


def game_in(save):
    with save.open() as lines:
        return Header.model_validate_json(next(lines)).origin.id


def kill_often(home, kills, games=GAMES):
    club, interrupted = Club(home / "server", games), 0
    hall = Hall(club.folder, Limits())
    for kill in range(kills):
        club.lay_tables(hall)
        with Served(home, program=["-m", "tests.server.hurried_server"]) as served:
            asyncio.run(club.play_until_killed(served, at_an_ending=kill % 2 == 1))
        assert "Traceback" not in (log := served.log.read_text()) and "crashed" not in log, log
        interrupted += club.half_handed_out()
        club.check(hall := Hall(club.folder, Limits()))
    return Figures(club.reached.total(), len(club.ended), interrupted)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        os.environ["TABLETOP_HOME"] = folder = str(Path(scratch, "home"))
        kills = int(sys.argv[1]) if sys.argv[1:] else 60
        moves, endings, interrupted = kill_often(Path(folder), kills)
        print(f"{kills} kills lost none of {moves:,} moves and {endings} endings.")
        print(f"They caught {interrupted} endings half handed out.")
