"""The host's side: settings, limits, commands, and starting and stopping."""

import asyncio
import logging
import stat
import sys
from dataclasses import fields
from functools import partial
from pathlib import Path

import pytest

from tabletop.engine.errors import BadSetup
from tabletop.engine.translator import Translator
from tabletop.server.bans import Bans
from tabletop.server.connection import has_room_for
from tabletop.server.control import ask_server
from tabletop.server.guests import Guest, tag_of
from tabletop.server.house import read_house
from tabletop.server.limits import Limits
from tabletop.server.serving import Server
from tabletop.storage.settings import SettingsFile
from tabletop.ui.escapes import LEAVE
from tests.server.hosting import Client, at_menu, eventually, hosting, new_key
from tests.server.test_rooms import plan_for
from tests.ui.driving import in_app

ROOT = Path(__file__).parents[2]


def guest_called(server, name):
    """Their key and their id."""
    id = Guest.with_key((key := new_key()).public_data).id
    file = SettingsFile(server.hall.register.home_of(id).settings)
    file.settings.names[:] = [name]
    file.save()
    return key, id


def table_of(server, ids, game="duelo"):
    plan, second = plan_for(game)
    plan.host = plan.places[0].guest = ids[0]
    room = server.hall.open(plan)
    if ids[1:]:
        second.guest = ids[1]
        room.take_seat(second)
    return room


def test_the_stored_samples_open():
    house = read_house(ROOT / "tests/samples/server-1/server.toml")
    assert house.limits == Limits(idle_seconds=7200, tables=50, window=(200, 60))
    assert [Translator(lang)(house.greeting) for lang in ("en", "es")] == ["Thursdays at eight", "Jueves a las ocho"]
    assert list(Bans(ROOT / "tests/samples/server-1/banned.txt").names.values()) == ["Player Two", ""]


def test_the_manual_names_every_limit():
    manual = (ROOT / "docs/server.md").read_text("utf-8")
    assert [limit.name for limit in fields(Limits) if f"`{limit.name}`" not in manual] == []


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ('greting = "Hi"', "“greting”.*greeting"),
        ("greeting = 3", "text in quotes"),
        ("[limits]\ntabels = 3", "“tabels”.*tables"),
        ("[limits]\ntables = 2.5", "“tables” must be a whole number"),
        ("[limits]\nidle-seconds = nan", "“idle_seconds” must be a number above 0"),
        ("[limits]\nwindow = [10, 10]", r"at least \[80, 24\]"),
        ("version = 9", "newer"),
        ("[limits", "line 1"),
    ],
)
def test_a_mistake_in_the_settings_is_named(tmp_path, typed, cause):
    (path := tmp_path / "server.toml").write_text(typed)
    with pytest.raises(BadSetup, match=f"server.toml.*{cause}"):
        read_house(path)


@pytest.mark.skipif(sys.platform == "win32", reason="it has no such sockets")
@in_app
async def test_the_hosts_commands(home, run, caplog):
    caplog.set_level(logging.INFO, "tabletop.server")
    (folder := home / "server").mkdir(parents=True)
    (folder / "server.toml").write_text('greeting = "[b]Welcome\\u001b[2J[/b]"')

    async def admin(command, words=""):
        return "\n".join(await asyncio.to_thread(ask_server, folder, command, words, "en"))

    async with hosting(home) as (server, port):
        assert stat.S_IMODE((folder / "admin/socket").resolve().parent.stat().st_mode) == 0o700
        (ana_key, ana_id), (bea_key, bea_id) = guest_called(server, "Ana"), guest_called(server, "Bea")
        room = table_of(server, [ana_id, bea_id])
        ana, bea = [await Client.connect(port, key) for key in (ana_key, bea_key)]
        for client in (ana, bea):
            await client.expect("[b]Welcome[2J[/b]")
        await eventually(lambda: len(room.present) == 2)
        assert (await admin("tables")).split("\n")[1].split()[:4] == [room.code, "duelo", "playing", "2"]
        assert ["Ana", tag_of(ana_id), "127.0.0.1", room.code] in map(str.split, (await admin("guests")).split("\n"))
        assert await asyncio.to_thread(run, "admin", "say", "Back", "in", "five") == (0, "Said to 2 guests.\n", "")
        await bea.expect("Back in five")

        with pytest.raises(BadSetup, match=r"“Anna”.*ana"):
            await admin("kick", "Anna")
        await admin("kick", "ana")
        await ana.expect("has closed your connection")
        await admin("close", room.code.lower())
        await bea.expect("host has closed this table")
        await admin("ban", "Ana")
        await (await Client.connect(port, ana_key)).expect("barred you")
        assert not room.folder.exists() and await admin("tables") == "There are no tables."

        await server.close()
        last = await bea.process.stdout.read()
        assert LEAVE.encode() in last and b"server is stopping" in last.partition(LEAVE.encode())[2]
    assert f"The duelo table of Ana ({tag_of(ana_id)}), Bea" in caplog.text and room.code not in caplog.text
    assert "no server is running" in run("admin", "guests")[2]

    async with hosting(home) as (server, port):
        assert "Banned: Ana" in await admin("guests")
        await admin("unban", tag_of(ana_id))
        await at_menu(port, ana_key)


@in_app
async def test_a_second_server_on_one_folder_is_refused_until_the_first_stops(tmp_path):
    async with hosting(tmp_path):
        with pytest.raises(BadSetup, match="already running"):
            Server(tmp_path / "server", "en")
    async with hosting(tmp_path) as (server, _):
        assert server.hall.rooms == []


@in_app
async def test_tables_that_nobody_comes_to_expire_by_themselves(tmp_path):
    async with hosting(tmp_path, unstarted_table_seconds=0.05, forgotten_table_seconds=0.5) as (server, _):
        begun, waiting = table_of(server, ["ana", "bea"]), table_of(server, ["cris"])
        await eventually(lambda: waiting.closed and begun.closed)
        assert list(server.hall.folder.iterdir()) == []


@in_app
async def test_the_limits_on_players_tables_and_one_address(tmp_path):
    async with hosting(tmp_path, players=1, tables=1, connections_per_address=1) as (server, port):
        key, id = guest_called(server, "Ana")
        await (await Client.connect(port, new_key())).expect("no room for another player")
        table_of(server, ["cris"])
        ana = await (await (await at_menu(port, key)).choose("Play with others")).expect("Esc Back")
        await ana.choose("Open a table", "Supremacy")
        await (await ana.choose("Start the game")).expect("no room for another table")
        has_room = partial(has_room_for, connections=server.connections, limits=server.limits)
        assert server.hall.rooms_of(id) == [] and has_room("127.0.0.1")
        for connection in server.connections:
            connection.address = "192.0.2.1"
        assert (has_room("192.0.2.1"), has_room("192.0.2.2")) == (False, True)
