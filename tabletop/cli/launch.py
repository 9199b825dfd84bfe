"""Starting the app from a command."""

from __future__ import annotations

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
    from tabletop.table.table import Table


def launch(say: Translator, open_table: Callable[[Settings], Table] | None = None) -> None:
    """At the menu, or straight at the table that `open_table` gives."""
    settings = SettingsFile()
    table = None if open_table is None else open_table(settings.settings)
    if not all(stream is not None and stream.isatty() for stream in (sys.stdin, sys.stdout, sys.stderr)):
        raise TabletopError(text("cli.error.no-terminal"))
    if os.environ.get("TERM") == "dumb":
        raise TabletopError(text("cli.error.dumb-terminal"))

    from tabletop.table.sitting import Sitting
    from tabletop.ui.app import TabletopApp

    app = TabletopApp(settings, say.lang, None if table is None else Sitting(table))
    app.run()
    click.get_current_context().exit(app.return_code or 0)
