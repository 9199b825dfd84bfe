"""`tabletop serve`, where any key makes a random move at once, and each paint says how far it shows the game."""

import random

from textual import events

import tabletop.cli
from tabletop.server import serving
from tabletop.server.app import GuestApp
from tabletop.server.sittings import GuestSitting
from tabletop.server.terminal import Terminal

MOVES_A_GAME = 12


def table_screen(app):
    return next((it for it in app.screen_stack if isinstance(getattr(it, "sitting", None), GuestSitting)), None)


def move(sitting):
    table = sitting.table
    if table.decision is None:
        sitting.room.rematch()
    elif table.plays_itself:
        sitting.play_on()
    elif sitting.asked is not None and table.controller.motions(sitting.asked) and not random.randrange(MOVES_A_GAME):
        table.move(sitting.asked, "concede")
    elif sitting.asked is not None:
        table.choose(random.choice(table.decision.options).id)


def hurry():
    on_event, write = GuestApp.on_event, Terminal.write

    async def take_key(app, event):
        if not isinstance(event, events.Key):
            await on_event(app, event)
        elif (screen := table_screen(app)) is not None and not screen.is_active:
            app.pop_screen()
        elif screen is not None and screen.sitting.table is screen.sitting.room.table:
            move(screen.sitting)

    def write_marked(terminal, data):
        if terminal._app is not None and (screen := table_screen(terminal._app)) is not None:
            game, is_over = screen.sitting.table.autosave.origin.id, screen.scene.outcome is not None
            data += f"\x1b_shown {game} {screen._drawn_at} {is_over:d}\x1b\\"
        write(terminal, data)

    GuestApp.on_event, Terminal.write, serving._warm_up = take_key, write_marked, lambda cache: None


if __name__ == "__main__":
    hurry()
    tabletop.cli.main()
