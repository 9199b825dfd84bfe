"""`tabletop admin`: the host's commands, for a server that is running."""

import click

from tabletop.cli.bilingual import Command, Group
from tabletop.engine.translator import Translator
from tabletop.storage.home import Home

_TAKES = {"tables": "", "guests": "", "close": "code", "kick": "name", "ban": "name", "unban": "name", "say": "text"}


def command(say: Translator) -> click.Command:
    group = Group("admin", say, help=say("cli.admin.help"))
    for name, takes in _TAKES.items():
        group.add_command(_one(name, takes, say))
    return group


def _one(name: str, takes: str, say: Translator) -> click.Command:
    @click.command(name, cls=Command, say=say, help=say(f"cli.admin.{name}"))
    def one(words: tuple[str, ...] = ()) -> None:
        from tabletop.server.control import ask_server

        click.echo("\n".join(ask_server(Home.local().server, name, " ".join(words)[:5000], say.lang)))

    return click.argument("words", nargs=-1, required=True, metavar=say(f"cli.admin.{takes}"))(one) if takes else one
