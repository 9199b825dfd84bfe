"""Starting the app, or plain mode, from a command."""

from __future__ import annotations

import gc
import os
import sys
from collections.abc import Callable
from typing import TYPE_CHECKING

import click

from tabletop.engine.errors import TabletopError
from tabletop.engine.text import text
from tabletop.engine.translator import Translator
from tabletop.storage.settings import Settings, SettingsFile

if TYPE_CHECKING:
    from tabletop.table.series.organiser import Place

CRASHED = 1


def _is_on_terminal() -> bool:
    return all(stream.isatty() for stream in (sys.stdin, sys.stdout, sys.stderr))


def can_draw() -> bool:
    return _is_on_terminal() and os.environ.get("TERM") != "dumb"


def launch(
    say: Translator,
    open_sitting: Callable[[Settings], Place] | None = None,
    *,
    plain: bool = False,
    think: float = 1.0,
    rules_only: bool = False,
) -> None:
    """Start at the menu, straight at the table that `open_sitting` gives, or at the rules panel by itself."""
    settings = SettingsFile()
    sitting = None if open_sitting is None else open_sitting(settings.settings)
    if plain:
        from tabletop.plain.session import play_plainly

        play_plainly(settings, say.lang, sitting, think)
        return
    if not can_draw():
        if sitting is not None:
            sitting.abandon()
        raise TabletopError(text("cli.error.dumb-terminal" if _is_on_terminal() else "cli.error.no-terminal"))

    gc.disable()  # Importing makes many objects and no garbage.
    from tabletop.ui.app import TabletopApp
    from tabletop.ui.context import terminal_size

    gc.freeze()
    gc.set_threshold(20_000, 20, 200)  # A repaint makes thousands of short-lived objects.
    gc.enable()
    if rules_only:
        from tabletop.ui.rules_app import RulesApp

        app: TabletopApp = RulesApp(settings, say.lang)
    else:
        app = TabletopApp(settings, say.lang, sitting)
    app.think_seconds = think
    app.run(size=terminal_size())
    click.get_current_context().exit(CRASHED if app.has_crashed else app.return_code or 0)
