"""What one guest cannot do to the others, and the traps of many apps in one process."""

import asyncio
import gc
import logging
import random
import re
import sys
import weakref
import webbrowser

import asyncssh
import pytest

from tabletop.ui.internals import forget_dead_apps
from tabletop.ui.screens.menu import MenuScreen
from tests.server.hosting import Client, apps, at_menu, connect, eventually, hosting, new_key
from tests.ui.driving import in_app

MENU = "Play with others"


async def still_serves(client):
    await (await client.choose("Settings")).expect("Language")


@in_app
async def test_each_has_their_own_colours_language_and_glyphs(tmp_path, monkeypatch):
    monkeypatch.setenv("NO_COLOR", "1")
    async with hosting(tmp_path) as (_, port):
        few = await at_menu(port, term="xterm", env={"LANG": "es_ES.UTF-8"})
        many = await at_menu(port, env={"COLORTERM": "truecolor"})
        some = await at_menu(port)
        bare = await (await Client.connect(port, env={"NO_COLOR": "1", "LANG": "C"})).expect("Quit")
        found = [set(re.findall(rb"[34]8;([25]);", client.written)) for client in (few, many, some, bare)]
        assert found == [set(), {b"2"}, {b"5"}, set()]
        assert ("Jugar con otros" in few.text, MENU in many.text, bare.written.isascii()) == (True, True, True)


@in_app
async def test_apps_that_end_in_any_order_leave_stdout_alone_and_are_freed(tmp_path):
    stdout = sys.stdout
    async with hosting(tmp_path) as (server, port):
        clients = [await at_menu(port) for _ in range(2)]
        await (await clients[0].choose("El último gran duelo", "Start the game")).expect("press Space")
        dead = list(map(weakref.ref, apps(server)))
        for left, client in zip((1, 0), clients, strict=True):
            client.connection.abort()
            await eventually(lambda left=left: len(server.tasks) == left)
        assert sys.stdout is stdout
        await eventually(lambda: (forget_dead_apps(), gc.collect(), not any(app() for app in dead))[-1])


@in_app
async def test_a_lone_escape_arrives_after_malformed_ones_and_garbage(tmp_path):
    async with hosting(tmp_path, keys_a_second=2000) as (_, port):
        client, other = await at_menu(port), await at_menu(port)
        await still_serves(client)
        for malformed in (b"\x1b[:u", b"\x1b[99999999u", b"\xff\xfe\x00"):
            client.send(malformed)
            await asyncio.sleep(0.05)
        await client.send("Esc").expect("New game")
        await still_serves(client)
        client.send(random.Random(1).randbytes(300))
        await still_serves(other)


@in_app
async def test_a_guest_has_their_language_latin_1_and_their_keys_in_order(tmp_path):
    async with hosting(tmp_path) as (_, port):
        client = await at_menu(port, env={"LANGUAGE": "ca:es", "LANG": "ca_ES.UTF-8", "NO_COLOR": ""})
        await (await client.choose("El último gran duelo")).expect("Empezar")
        await client.send(b"\x1b[B\x1b[B\xf1x\x7figo\x1b[:u\x1b[HI").expect("Iñigo")
        assert b"38;5;" in client.written


@in_app
async def test_a_guest_whose_locale_is_not_utf8_is_told_goodbye_in_ascii(tmp_path):
    async with hosting(tmp_path) as (server, port):
        client = await (await Client.connect(port, env={"LANG": "es_ES.ISO-8859-1"})).expect("Salir")
        await server.close()
        last = await client.process.stdout.read()
        assert last.isascii() and b"servidor" in last


@in_app
async def test_keys_typed_ahead_uncover_no_hand_however_long_they_wait_their_turn(tmp_path):
    async with hosting(tmp_path, keys_a_second=100, burst_of_keys=1) as (server, port):
        client = await (await (await at_menu(port)).choose("El último gran duelo")).expect("Start the game")
        await client.send("\r" + "\x1b[A" * 70 + " l").expect("Close")
        assert apps(server)[0].screen_stack[1].scene.covered


@in_app
async def test_nothing_writes_a_screenshot_opens_a_browser_or_offers_a_path(tmp_path, monkeypatch):
    monkeypatch.setattr(webbrowser, "open", lambda *_: pytest.fail("a browser opened"))
    async with hosting(tmp_path) as (server, port):
        client = await at_menu(port)
        await (await client.send("\x10").choose("Decks")).expect("Ready decks")
        (app,) = apps(server)
        app.open_url("about:blank")
        app.deliver_screenshot(path=str(tmp_path))
        assert "Import a file" not in client.text and not list(tmp_path.rglob("*.svg"))


@in_app
async def test_a_guest_sees_none_of_anothers_decks_or_games(tmp_path):
    async with hosting(tmp_path) as (_, port):
        ana = await at_menu(port, key := new_key())
        await (await ana.choose("Decks", "Paste a deck")).expect("Ctrl+D")
        await ana.send("\x1b[200~Secret plan\r20 Dry Shave\x1b[201~").expect("is now among")
        bea, again = await at_menu(port, new_key()), await at_menu(port, key)
        await (await again.choose("Decks")).expect("Secret plan")
        assert "Secret plan" not in (await (await bea.choose("Decks")).expect("Ready decks")).text


@in_app
async def test_a_stalled_client_is_sent_nothing_more_and_is_repainted(tmp_path):
    async with hosting(tmp_path) as (server, port):
        client = await at_menu(port)
        (connection,) = server.connections
        sent = []
        connection.session._terminal.send = lambda data: (sent.append(data), connection.session._send(data))
        connection.session.pause_writing()
        client.send("Enter")
        await eventually(lambda: connection.session.app.screen.query("#start"))
        await asyncio.sleep(0.2)
        assert sent == []
        connection.session.resume_writing()
        await client.expect("Start the game")


@in_app
async def test_a_huge_window_is_clamped_however_it_is_asked_for(tmp_path):
    async with hosting(tmp_path) as (server, port):
        client = await at_menu(port, size=(2000, 2000))
        (app,) = apps(server)
        assert app.size == (240, 80)
        client.process.change_terminal_size(100, 5000)
        await eventually(lambda: app.size == (100, 80))
        await client.send("\x1b[48;2000;2000;1;1t", "Enter").expect("Start the game")
        assert app.size == (100, 80)


@pytest.mark.parametrize("flood", [b"\x1b[B" * 30_000, b"\x1b[200~" + b"x" * 70_000], ids=["keys", "paste"])
@in_app
async def test_a_flood_ends_only_its_own_connection(tmp_path, flood):
    async with hosting(tmp_path) as (_, port):
        flooder, other = await at_menu(port), await at_menu(port)
        await flooder.send(flood).expect("Too much was typed")
        await still_serves(other)


@in_app
async def test_a_crash_ends_only_its_own_connection_and_logs_no_secret(tmp_path, monkeypatch, caplog):
    def crash(self):
        raise KeyError("-".join(["7", "swords"]))

    monkeypatch.setattr(MenuScreen, "action_rules", crash)
    async with hosting(tmp_path) as (_, port):
        unlucky, other = await at_menu(port), await at_menu(port)
        with caplog.at_level(logging.INFO, "tabletop.server"):
            await unlucky.send("?").expect("a fault of its own")
        await still_serves(other)
    assert "KeyError" in caplog.text and "7-swords" not in caplog.text


@in_app
async def test_a_thinking_bot_does_not_hold_up_the_others(tmp_path):
    async with hosting(tmp_path) as (server, port):
        watcher = await at_menu(port)
        (app,) = apps(server)
        app.think_seconds, app.settings.seats["duelo"] = 600, ["search", "search"]
        await watcher.choose("El último gran duelo", "Start the game")
        await eventually(lambda: getattr(app.screen, "_running_search", None) is not None)
        await still_serves(await at_menu(port))
        await watcher.send("q").expect("Back to the game")


@in_app
async def test_the_limits_on_connections_logins_and_idling(tmp_path):
    async with hosting(tmp_path, connections=2, login_seconds=5, idle_seconds=5) as (server, port):
        idle, lurker = await at_menu(port), await connect(port)
        with pytest.raises((OSError, asyncssh.Error)):
            await connect(port)
        with pytest.raises(asyncssh.ChannelOpenError):
            await idle.connection.create_process(term_type="xterm")
        await idle.expect("away for a long time")
        await eventually(lambda: lurker.is_closed() and not server.connections)


@in_app
async def test_wrong_codes_end_the_connection(tmp_path):
    async with hosting(tmp_path, wrong_codes=2) as (_, port):
        client = await (await at_menu(port)).choose(MENU)
        for words in ("not known here", "Too many wrong codes"):
            await (await client.choose("Join with a code")).expect("table's code")
            await client.send("AAAAA", "Enter").expect(words)
            await client.send("Enter").expect("Open a table") if words.startswith("not") else None
