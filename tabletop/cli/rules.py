"""`tabletop rules`: the rules panel's answers, in the shell."""

from __future__ import annotations

import json
import re
import shutil
import textwrap
from collections.abc import Iterator
from typing import TYPE_CHECKING

import click

from tabletop.cli.arguments import game_name
from tabletop.cli.bilingual import Command
from tabletop.cli.completion import one_of
from tabletop.cli.launch import can_draw, launch
from tabletop.engine.translator import Translator
from tabletop.games import GAMES
from tabletop.rulebook.pages import SUMMARY, book, rule_pages
from tabletop.storage.home import Home

if TYPE_CHECKING:
    from tabletop.rulebook.answer import Answer, Hit
    from tabletop.rulebook.search import LookUp

_GUESTS_WIDTH = 80
_PRINTED_WHOLE = 3
"""How many pages are printed whole, when all are of one game. The rest are listed by title."""


def command(say: Translator, guest: Home | None = None) -> click.Command:
    """For a server's `guest`, it reads their cards and not the host's, and knows nothing of this process's terminal."""

    @click.command(cls=Command, say=say, help=say("cli.rules.help"))
    @click.option(
        "--game", metavar=say("cli.game"), callback=game_name, shell_complete=one_of(GAMES), help=say("cli.rules.game")
    )
    @click.option("--json", "as_json", is_flag=True, help=say("cli.rules.json"))
    @click.argument("words", nargs=-1, metavar=f"[{say('cli.words')}]...")
    def rules(game: str | None, as_json: bool, words: tuple[str, ...]) -> None:
        from tabletop.rulebook.answer import Answer, Hit

        query = " ".join(words).strip()
        is_plain = click.get_current_context().find_root().params.get("plain")
        if not (query or game or as_json or is_plain or guest) and can_draw():
            launch(say, rules_only=True)
        if query:
            answer = _look_up(guest or Home.local()).search(query, say.lang, game, only=True)
        else:
            pages = book(game, say.lang).values() if game else (rule_pages(name, say.lang)[SUMMARY] for name in GAMES)
            answer = Answer([Hit(page) for page in pages])

        if as_json:
            found = [
                {"game": page.book, "id": page.id, "title": page.title, "text": page.as_text(say)}
                for page in answer.pages
            ]
            click.echo(json.dumps(found, indent=2))
            return
        width = max(30, min(_GUESTS_WIDTH if guest else shutil.get_terminal_size().columns, 100) - 2)
        doubts = [say(doubt) for doubt in answer.doubts()]
        if not answer.hits:
            click.echo("\n".join([say("app.rules.nothing", query=query[:60]), *doubts]))
        elif query:
            click.echo("\n\n".join([*filter(None, [_filled(" ".join(doubts), width)]), *_answered(answer, say, width)]))
        else:
            click.echo("\n\n".join(_printed(hit, say, width) for hit in answer.hits))

    return rules


def _look_up(home: Home) -> LookUp:
    from tabletop.rulebook.search import LookUp

    own = {}
    if any(home.cards(name).is_dir() for name in GAMES):
        from tabletop.storage.decks.library import own_listings

        own = own_listings(home, GAMES)
    return LookUp(own, None if home.guest else home.cache)


def _answered(answer: Answer, say: Translator, width: int) -> Iterator[str]:
    """Game by game: its best pages whole, and the titles of the rest."""
    games = answer.by_game()
    whole = _PRINTED_WHOLE if len(games) == 1 else 1
    for hits in games.values():
        yield from (_printed(hit, say, width) for hit in hits[:whole])
        if others := [f"{hit.page.title} ({hit.page.id})" for hit in hits[whole:]]:
            yield textwrap.indent(_filled(f"{say('cli.rules.more')} {'; '.join(others)}", width), "  ")


def _filled(words: str, width: int) -> str:
    lines = words.split("\n")
    return "\n".join(textwrap.fill(line, width, subsequent_indent="  " * line.startswith("- ")) for line in lines)


def _printed(hit: Hit, say: Translator, width: int) -> str:
    """The marks round the sentence that answers stay in a pipe, where its bold does not."""
    page = hit.page
    body = textwrap.indent(_filled(hit.as_text(say, "[[{}]]".format), width), "  ")
    if hit.sentence:
        body = re.sub(r"\[\[.*\]\]", lambda marked: click.style(marked[0], bold=True), body, flags=re.DOTALL)
    return "\n".join([click.style(f"{page.title} ({say(f'{page.book}.title')}, {page.id})", bold=True), body])
