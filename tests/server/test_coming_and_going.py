"""What guests are told of the tables that they are not looking at."""

import logging
import os
import re

from tabletop.server.sittings import GuestSitting
from tabletop.storage.settings import Settings
from tests.server.hosting import Client, apps, at_menu, eventually, hosting
from tests.server.test_host import guest_called, table_of
from tests.server.test_rooms import concede
from tests.ui.driving import in_app

CTRL_T = b"\x14"


def hand_the_turn_to(room, guest):
    while room.find_whose_turn() != guest:
        table = room.table
        table.play_on() if table.plays_itself else table.choose(
            (table.decision.passing or table.decision.options[0]).id
        )


@in_app
async def test_a_host_who_went_back_to_the_menu_is_called_and_a_spectator_is_told_why_they_must_go(tmp_path):
    async with hosting(tmp_path) as (server, port):
        (ana_key, ana_id), (bea_key, _) = guest_called(server, "Ana"), guest_called(server, "Bea")
        room = table_of(server, [ana_id])
        ana = await (await Client.connect(port, ana_key)).expect("Table code")
        await ana.send("Esc").expect("New game")
        bea = await (await at_menu(port, bea_key)).choose("Play with others", "Ana and (free)", "▶ Take the seat")
        await ana.expect("Bea has sat down")
        hand_the_turn_to(room, ana_id)
        await bea.expect("Ana is connected, but not at this table")
        await (await ana.send(CTRL_T).choose("Your turn · ")).expect("Turn 1")
        await bea.expect("Ana is deciding")

        cris = await (await at_menu(port)).choose("Play with others", "Ana and Bea")
        await cris.expect("Turn 1")
        room.set_private(True)
        await cris.expect("made this table private")


@in_app
async def test_on_arriving_a_guest_hears_of_their_turns_and_of_a_game_that_ended(tmp_path):
    async with hosting(tmp_path) as (server, _):
        key, id = guest_called(server, "Ana")
        over, *others = (table_of(server, [id, "bea"]) for _ in range(3))
        for room in others:
            hand_the_turn_to(room, id)
        concede(bea := GuestSitting(over, "bea", Settings(), None))
        bea.leave()
    async with hosting(tmp_path) as (server, port):
        ana = await (await Client.connect(port, key)).expect("your turn in 2 games")
        await (await ana.expect("While you were away")).choose("duelo: Ana wins")
        await ana.expect("Replay")
        assert not list(server.hall.register.home_of(id).data.glob("missed/*"))


@in_app
async def test_abandoned_tables_hide_no_live_one_and_a_keyless_guest_sees_their_code(tmp_path):
    async with hosting(tmp_path) as (server, port):
        key, id = guest_called(server, "Ana")
        live = table_of(server, [id])
        live.plan.places[0].seat = live.plan.places[0].seat.model_copy(update={"name": "Live"})
        os.utime(live.folder / "table.json", (0, live.last_used - 3600))
        for number in range(31):
            table_of(server, [f"gone-{number}"])
        await (await Client.connect(port, key)).expect("Table code")
        keyless = await (await at_menu(port)).expect("secret rejoin code")
        assert re.search(r"code: ([\w-]+)", keyless.text)[1] == apps(server)[1].guest.rejoin_code
        await (await keyless.choose("Play with others")).expect("nobody there")
        assert keyless.text.index("Live and (free)") < keyless.text.index("nobody there")
        await keyless.send("Up", "Up").expect("2 more")
        keyless.send("Enter")
        await eventually(lambda: all(apps(server)[1].screen.query(f"#table-{room.code}") for room in server.hall.rooms))


@in_app
async def test_hanging_up_just_as_something_opens_crashes_nothing(tmp_path, caplog):
    caplog.set_level(logging.INFO, "tabletop.server")
    async with hosting(tmp_path) as (server, port):
        key, id = guest_called(server, "Ana")
        table_of(server, [id, "bea"])
        for opening in ("action_log", "action_rules"):
            client = await (await Client.connect(port, key)).expect("Turn 1")
            (app,), (connection,) = apps(server), server.connections
            app.call_later(getattr(app.screen, opening))
            connection.session.eof_received()
            app.call_later(app.exit)
            client.connection.abort()
            await eventually(lambda: not server.tasks and not server.connections)
    assert "crashed" not in caplog.text and "failed" not in caplog.text
