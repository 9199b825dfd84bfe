"""From a terminal's bytes to what the app does: any bytes, in order, with Caps Lock on or off."""

import asyncio
import os
import random
import time

import pytest
from hypothesis import given
from hypothesis import strategies as st
from textual import events

from tabletop.games import GAMES, rules_of
from tabletop.server.app import GuestApp
from tabletop.server.limits import Limits
from tabletop.server.terminal import Client, Terminal
from tabletop.storage.settings import Settings, SettingsFile
from tabletop.table.guard import SETTLE
from tabletop.table.sitting import Sitting
from tabletop.ui.app import TabletopApp
from tabletop.ui.input_queue import KEYS_AT_ONCE
from tabletop.ui.keyboard import InputReader
from tests.conformance.checks import started
from tests.duelo.duel import ANA, duel
from tests.mangling import noise
from tests.scenario import say
from tests.server.hosting import eventually
from tests.ui.driving import Player, in_app, playing, table_at


def read(*chunks):
    reader = InputReader()
    messages = [message for chunk in chunks for message in reader.feed(chunk)] + reader.give_up()
    assert reader.patience is None
    return [getattr(each, "key", None) or getattr(each, "text", type(each).__name__) for each in messages]


@pytest.mark.parametrize(
    ("typed", "keys"),
    [
        (b"a\xc3\xb1o", "a ñ o"),
        (b"a\xf1o\xf1", "a ñ o ñ"),
        (b"\x1b", "escape"),
        (b"\x1b\r\x1b2\x1b\x1b[A", "escape enter escape 2 escape up"),
        (b"\x1bOA\x1b[1;5D\x1bb\x1b[[A", "up ctrl+left ctrl+left f1"),
        (b"a\x1b[:ub\x1b[99999999uc\x1b[12\x03", "a b c ctrl+c"),
        (b"\x1b[?1;2c\x1b]11;rgb:1/2/3\x1b\\\x1b[" + b"1;" * 40 + b"m\x1b[M !!\x1b[48;999;999;1;1t\x1b[1;", ""),
        (b"\x1b[<0;5;3M\x1b[200~1\x1b[A\x1b[201~2\x1b[200~cut", "MouseDown 1\x1b[A 2 cut"),
    ],
)
def test_the_keys_are_the_same_however_the_bytes_are_split(typed, keys):
    assert read(typed) == read(*(bytes([byte]) for byte in typed)) == keys.split()


@pytest.mark.parametrize(
    ("report", "key", "letter"),
    [
        ("112;;112", "p", "p"),
        ("112", "p", "p"),
        ("112;2;80", "shift+p", "P"),
        ("112;2", "shift+p", "P"),
        ("112;65;80", "p", "P"),
        ("112;65", "p", "P"),
        ("112;66", "shift+p", "p"),
        ("47;2", "question_mark", "?"),
        ("39;2", "question_mark", "?"),
        ("45:63;2", "question_mark", "?"),
        ("49;130", "exclamation_mark", "!"),
        ("32;65", "space", " "),
        ("241;2", "Ñ", "Ñ"),
        ("97;;225", "á", "á"),
    ],
)
def test_a_kitty_key_is_read_with_or_without_its_text(report, key, letter):
    (event,) = InputReader().feed(f"\x1b[{report}u".encode())
    assert (event.key, event.character) == (key, letter)


def test_kitty_s_other_keys_ignore_the_locks_and_a_modifier_alone_is_no_key():
    typed = b"\x1b[57441;2u\x1b[57358;65u\x1b[13;65u\x1b[9;66u\x1b[99;69u\x1b[1089::99;5u\x1b[112;1:3u"
    assert read(typed) == ["enter", "shift+tab", "ctrl+c", "ctrl+c"]


@given(st.randoms(use_true_random=False).map(lambda chance: noise(chance, 20)))
def test_after_any_bytes_the_next_key_arrives(typed):
    reader = InputReader()
    reader.feed(typed), reader.give_up()
    assert [event.key for event in reader.feed(b"\x1b[Aq")] == ["up", "q"]


@pytest.mark.parametrize("seed", range(int(os.environ.get("NOISE_SEEDS", "1"))))
@in_app
async def test_no_bytes_crash_the_running_app(seed, monkeypatch):
    monkeypatch.setattr(TabletopApp, "exit", lambda *_, **__: None)
    game = (*GAMES, None)[seed % (len(GAMES) + 1)]
    async with playing(game and table_at(started(rules_of(game), seed))) as player:
        player.app.think_seconds = 0.01
        chance = random.Random(seed)
        for _ in range(4):
            await player.send(noise(chance, 20))
            assert player.app.is_running and not player.app.has_crashed


@in_app
async def test_keys_that_arrive_together_act_in_order_and_wait_for_the_screen_that_they_open():
    async with playing() as player:
        await player.send(b"\r\x1b[B\x1b[Btapx\x7fped\x1b[HUn\x1b[F!\r")
        assert player.screen.query_one("#name-0").value == "Untapped!"
        await player.send(b"\x1b\x1b[B\r")
        assert player.screen.game == "awardnt"


def at_anas_summoning():
    position = duel(ana="7-swords 2-swords", anas="5-cups")
    return table_at(position.controller, settings=Settings(open_hands=True, motion=False))


@in_app
async def test_a_table_takes_an_arrow_at_once_but_never_ahead_of_another_key():
    async with playing(at_anas_summoning()) as player:
        await player.settle()
        table, start = player.screen, player.screen.cursor
        player.app.post_message(events.Key("right", None))
        assert table.cursor != start
        await player.send(b"\x1b[D")
        await player.send(b"i\x1b[C\r")  # The arrow goes to the inspector, which Enter closes.
        assert (player.screen, table.cursor, table.scene.draft) == (table, start, ())
        await player.send(b"\x1b[C\x1b[C\x1b[D\x1b[D")
        assert table.cursor == start


@in_app
async def test_a_guests_key_goes_in_as_it_arrives_unless_another_is_ahead_of_it_or_it_is_too_soon():
    limits = Limits(keys_a_second=0.001, burst_of_keys=3)
    terminal = Terminal(Client("xterm", {}), (80, 24), (sent := []).append, limits)
    app = TabletopApp(SettingsFile(), "en", Sitting(at_anas_summoning()))
    player, running = Player(app), asyncio.create_task(terminal.run(app))
    await eventually(lambda: b"Menu" in b"".join(sent))

    async def moves_the_cursor_at_once(*parts):
        await player.settle()
        before = app.screen.cursor
        for part in parts:
            terminal.receive(part)
        return app.screen.cursor != before

    assert await moves_the_cursor_at_once(b"\x1b[C")
    assert not await moves_the_cursor_at_once(b"\x1b[", b"D", b"\x1b[C")
    assert not await moves_the_cursor_at_once(b"\x1b[D")
    app.exit()
    await running


def test_no_app_binds_a_key_that_a_table_takes_at_once():
    bindings = (*TabletopApp.BINDINGS, *GuestApp.BINDINGS)
    assert not KEYS_AT_ONCE & {key for binding in bindings for key in binding.key.split(",")}


@in_app
async def test_a_fault_in_a_key_taken_at_once_ends_the_app_and_not_its_caller():
    with pytest.raises(ZeroDivisionError):
        async with playing(at_anas_summoning()) as player:
            await player.settle()
            player.screen.press = lambda key: 1 / 0
            has_crashed = player.app.post_message(events.Key("right", None)) and player.app.has_crashed
    assert has_crashed


def is_anas_attack(table):
    return table.controller.state.active == ANA and "attack" in say(table.controller.decision.prompt).lower()


@in_app
async def test_with_caps_lock_on_each_letter_does_what_it_does_with_it_off():
    async with playing(table := at_anas_summoning()) as player:
        board, start = player.screen, table.controller.position
        for capital in (b"L", b"I", b"Q"):
            await player.send(capital)
            assert player.screen is not board
            await player.send(b"\x1b")
        await player.send(b"P")
        assert is_anas_attack(table)
        assert "Caps Lock seems to be on" in player.words
        await player.send(b"U")
        assert table.controller.position == start


@in_app
async def test_the_first_capital_p_is_asked_for_twice_unless_the_terminal_says_that_shift_made_it():
    async with playing(table := at_anas_summoning()) as player:
        del player.app.caps_lock.needs_warning
        start = table.controller.position
        await player.send(b"U")
        assert "To undo, press u with Caps Lock off" in player.words
        await player.send(b"\x1b[112;65u")
        assert is_anas_attack(table)
        await player.send(b"\x1b[117;65u\x1b[112;2u")
        assert "has not attacked" in player.words
        await player.send(b"P")
        assert ("Caps Lock" in player.words, table.controller.position) == (True, start)
        await player.send(b"P")
        assert table.controller.state.active != ANA


@pytest.mark.parametrize("ahead", [5, -5])
@in_app
async def test_the_guard_goes_by_the_clock_that_stamps_the_keys(monkeypatch, ahead):
    monkeypatch.setattr("textual._time.get_time", lambda: time.monotonic() + ahead)
    typed_ahead = events.Key("space", " ")
    async with playing(table_at(duel().controller)) as player:
        del player.app.guard.admits
        in_time = events.Key("space", " ")
        in_time.time += SETTLE
        for key, covered in ((typed_ahead, True), (in_time, False)):
            player.app.post_message(key)
            await player.settle()
            assert player.screen.scene.covered is covered
            player.app.guard.saw("x")
