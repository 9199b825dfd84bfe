"""`tabletop serve`: the SSH server."""

import warnings
from collections.abc import Sequence
from contextlib import redirect_stderr, redirect_stdout
from functools import partial
from io import StringIO
from pathlib import Path

import click

from tabletop.cli import rules
from tabletop.cli.bilingual import Command, language_asked
from tabletop.cli.completion import files
from tabletop.cli.running import carry_out
from tabletop.engine.errors import BadSetup
from tabletop.engine.text import text
from tabletop.engine.translator import Translator
from tabletop.storage.home import Home

_HIGHEST_PORT = 65_535


def print_rules(arguments: Sequence[str], lang: str, guest: Home) -> tuple[int, str, str]:
    """The exit status, the output and the errors of `tabletop rules` for a guest."""
    say = Translator(language_asked(arguments) or lang)
    with redirect_stdout(StringIO()) as output, redirect_stderr(StringIO()) as errors:
        status = carry_out(partial(rules.command, guest=guest), arguments, say, "rules")
    return status, output.getvalue(), errors.getvalue()


def command(say: Translator) -> click.Command:
    @click.command(cls=Command, say=say, help=say("cli.serve.help"))
    @click.option("--host", default="127.0.0.1", metavar="H", help=say("cli.serve.host"))
    @click.option("--port", type=int, default=2222, metavar="P", help=say("cli.serve.port"))
    @click.option(
        "--authorized-keys", "keys", metavar=say("cli.file"), shell_complete=files, help=say("cli.serve.keys")
    )
    @click.option("--open", "to_anyone", is_flag=True, help=say("cli.serve.open"))
    def serve(host: str, port: int, keys: str | None, to_anyone: bool) -> None:
        import socket

        with warnings.catch_warnings(action="ignore"):  # asyncssh warns, on import, of old key types that it can read.
            from tabletop.server import access, serving

        if not 0 <= port <= _HIGHEST_PORT:
            raise BadSetup(text("cli.serve.bad-port", most=_HIGHEST_PORT))
        if keys is not None and to_anyone:
            raise BadSetup(text("cli.serve.both"))
        if keys is None and not to_anyone and not access.is_loopback(host):
            raise BadSetup(text("cli.serve.exposed", host=host[:60]))
        serving.log_to_stderr()
        folder, keys_file = Home.local().server, None if keys is None else Path(keys)
        server = serving.Server(folder, say.lang, keys_file, print_rules=print_rules)

        def ready(port: int) -> None:
            name = socket.gethostname() if host in ("", "0.0.0.0", "::") else host
            click.echo(
                say("cli.serve.ready", line=f"ssh -p {port} {name}", fingerprint=server.host_key.get_fingerprint())
            )

        serving.serve(server, host, port, ready, Home.local().cache)

    return serve
