"""Running a command, so that a user's mistake gets one plain message."""

import sys
from collections.abc import Callable, Sequence
from contextlib import suppress

import click

from tabletop.cli.bilingual import explain
from tabletop.engine.errors import TabletopError
from tabletop.engine.text import harmless
from tabletop.engine.translator import Translator
from tabletop.storage.files import cause

MISTAKE, INTERRUPTED = 2, 130


def carry_out(
    build: Callable[[Translator], click.Command], arguments: Sequence[str], say: Translator, name: str = "tabletop"
) -> int:
    """Returns the exit status."""
    try:
        status: int = build(say).main(arguments, prog_name=name, standalone_mode=False) or 0
        sys.stdout.flush()
        return status
    except TabletopError as error:
        message = say(error.text)
    except click.UsageError as error:
        message = explain(error, say)
    except click.Abort:
        return INTERRUPTED
    except BrokenPipeError:  # The reader has gone, as `head` does.
        return 0
    except OSError as error:
        failure = "cli.error.output" if error.filename is None else "cli.error.file"
        message = say(failure, file=str(error.filename)[:200], cause=cause(error))
    with suppress(OSError):
        click.echo(f"tabletop: {harmless(message)}", err=True)
    return MISTAKE
