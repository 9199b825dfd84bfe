"""`tabletop rules`: the rules panel's answers, in the shell."""

import json
import shutil
import textwrap

import click

from tabletop.cli.arguments import game_name
from tabletop.cli.bilingual import Command
from tabletop.cli.completion import one_of
from tabletop.engine.translator import Translator
from tabletop.games import GAMES
from tabletop.rulebook.pages import SUMMARY, Page, book
from tabletop.storage.home import Home

_PRINTED_WHOLE = 3
"""How many pages are printed whole. The rest are listed by title."""


def command(say: Translator) -> click.Command:
    @click.command(cls=Command, say=say, help=say("cli.rules.help"))
    @click.option(
        "--game", metavar=say("cli.game"), callback=game_name, shell_complete=one_of(GAMES), help=say("cli.rules.game")
    )
    @click.option("--json", "as_json", is_flag=True, help=say("cli.rules.json"))
    @click.argument("words", nargs=-1, metavar=f"[{say('cli.words')}]...")
    def rules(game: str | None, as_json: bool, words: tuple[str, ...]) -> None:
        from tabletop.rulebook.search import LookUp

        own = {}
        if any(Home.local().cards(name).is_dir() for name in GAMES):
            from tabletop.storage.decks.library import own_listings

            own = own_listings(Home.local(), GAMES)
        query = " ".join(words).strip()
        if query:
            pages = LookUp(own, Home.local().cache).search(query, say.lang, game, only=True).pages
        else:
            pages = list(book(game, say.lang).values()) if game else [book(name, say.lang)[SUMMARY] for name in GAMES]

        if as_json:
            found = [
                {"game": page.book, "id": page.id, "title": page.title, "text": page.as_text(say)} for page in pages
            ]
            click.echo(json.dumps(found, indent=2))
        elif not pages:
            click.echo(say("app.rules.nothing", query=query[:60]))
        else:
            whole = _PRINTED_WHOLE if query else len(pages)
            click.echo("\n\n".join(_printed(page, say) for page in pages[:whole]))
            if pages[whole:]:
                headings = [f"  {_heading(page, say)}" for page in pages[whole:]]
                click.echo("\n".join(["", say("cli.rules.more"), *headings]))

    return rules


def _heading(page: Page, say: Translator) -> str:
    return f"{page.title} ({say(f'{page.book}.title')}, {page.id})"


def _printed(page: Page, say: Translator) -> str:
    width = max(30, min(shutil.get_terminal_size().columns, 100) - 2)
    lines = (
        textwrap.fill(line, width, subsequent_indent="  " * line.startswith("- "))
        for line in page.as_text(say).split("\n")
    )
    return "\n".join([click.style(_heading(page, say), bold=True), textwrap.indent("\n".join(lines), "  ")])
