"""What is sent round Textual's compositor draws the same cells as what goes through it."""

import asyncio

import pyte
from textual.screen import ModalScreen

from tabletop.server.limits import Limits
from tabletop.server.terminal import Client, Terminal
from tabletop.storage.settings import SettingsFile
from tabletop.table.sitting import Sitting
from tabletop.ui.app import TabletopApp
from tabletop.ui.backdrop import Backdrop
from tabletop.ui.dialogs import Dialog
from tests.duelo.duel import duel
from tests.server.hosting import eventually
from tests.ui.driving import Player, in_app, table_at


def cells(sent):
    pyte.ByteStream(screen := pyte.Screen(80, 24)).feed(b"".join(sent))
    drawn = (screen.buffer[y][x] for y in range(24) for x in range(80))
    return [cell.bg if cell.data == " " and not cell.reverse else cell for cell in drawn]


@in_app
async def test_a_cursor_move_and_a_dialogs_backdrop_look_as_textual_would_paint_them(monkeypatch):
    sent, settings = [], SettingsFile()
    settings.settings.motion = False
    terminal = Terminal(Client("xterm-256color", {}), (80, 24), sent.append, Limits())
    app = TabletopApp(settings, "en", Sitting(table_at(duel(ana="7-swords 2-swords 12-cups").controller), [0]))
    app.colours, player, running = "256", Player(app), asyncio.create_task(terminal.run(app))

    async def check_against_a_repaint():
        await player.settle()
        before = cells(sent)
        sent.clear()
        with monkeypatch.context() as patch, app._context():
            patch.setattr(app.screen, "paint_ground", lambda regions: None)
            patch.setattr(Backdrop, "render_lines", ModalScreen.render_lines)
            app.screen.refresh()
            await player.settle()
        assert cells(sent) == before

    await eventually(lambda: b"Menu" in b"".join(sent))
    await player.settle()
    still = cells(sent)
    with monkeypatch.context() as patch:
        patch.setattr(app.screen.surface, "refresh", None)
        await player.press("right", "right")
    assert cells(sent) != still
    await check_against_a_repaint()

    board = app.screen
    with monkeypatch.context() as patch:
        patch.setattr(board.surface, "render_lines", None)
        await player.press("q", "down")
        board.call_later(board.warn, "app.table.not-now")
        await eventually(lambda: board.warning)
        for screen in (board, app.screen):
            screen._on_timer_update()
            await player.settle()
    await check_against_a_repaint()
    with monkeypatch.context() as patch:
        patch.setattr(board.surface, "render_lines", None)
        await player.press("escape")
    assert app.screen is board
    await check_against_a_repaint()

    app.call_later(app.notify, "Over the board")
    await eventually(lambda: b"Over the board" in b"".join(sent))
    await player.press("up", "up")
    await check_against_a_repaint()

    await player.press("q")
    assert isinstance(app.screen, Dialog)
    await player.settle()
    await check_against_a_repaint()
    terminal.hang_up()
    await running
