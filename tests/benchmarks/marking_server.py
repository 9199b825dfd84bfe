"""`tabletop serve`, with a mark on whatever it paints for a key, so that a client can tell that from other paints.

A key's paints are those from when the app takes it until the app has nothing left to do or to draw.
"""

from textual import events

import tabletop.cli
from tabletop.server.app import GuestApp
from tabletop.server.terminal import Terminal
from tabletop.ui.input_queue import InputQueue
from tabletop.ui.internals import is_all_that_shows
from tabletop.ui.screens.board import BoardScreen

MARK = "\x1b_key {}\x1b\\"
"""It has the key's number on its connection, from 1."""


def mark_paints():
    admits, until_quiet, write = InputQueue.admits, InputQueue._until_quiet, Terminal.write
    GuestApp.keys_taken = GuestApp.keys_painted = 0

    def count_key(queue, event):
        admitted = admits(queue, event)
        queue.app.keys_taken += admitted and isinstance(event, events.Key)
        return admitted

    async def close_key(queue):
        await until_quiet(queue)
        app, screen = queue.app, queue.app.screen
        if isinstance(screen, BoardScreen) and is_all_that_shows(screen.surface, screen.canvas.region):
            note_painted(app, app.keys_taken)
        else:
            screen.call_after_refresh(note_painted, app, app.keys_taken)

    def note_painted(app, keys):
        app.keys_painted = keys

    def write_marked(terminal, data):
        app = terminal._app
        write(terminal, data + MARK.format(app.keys_taken) * (app is not None and app.keys_painted < app.keys_taken))

    InputQueue.admits, InputQueue._until_quiet, Terminal.write = count_key, close_key, write_marked


if __name__ == "__main__":
    mark_paints()
    tabletop.cli.main()
