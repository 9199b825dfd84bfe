"""`tabletop cards`: check and import a player's own card set."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING

import click

from tabletop.cli.arguments import file_argument, game_argument, library_of
from tabletop.cli.bilingual import Command, Group
from tabletop.engine.errors import BadSetup
from tabletop.engine.text import text
from tabletop.engine.translator import Translator

if TYPE_CHECKING:
    from tabletop.storage.decks.library import Library
    from tabletop.storage.decks.own_cards import Checked

HAS_MISTAKES = 1


def command(say: Translator) -> click.Command:
    @click.group(cls=Group, say=say, help=say("cli.cards.help"))
    def cards() -> None:
        pass

    @cards.command(cls=Command, say=say, help=say("cli.cards.check"))
    @game_argument(say)
    @file_argument(say)
    def check(game: str, file: str) -> int:
        return HAS_MISTAKES if _check(library_of(game, say, warn=False), Path(file), say).problems else 0

    @cards.command("import", cls=Command, say=say, help=say("cli.cards.import"))
    @game_argument(say)
    @file_argument(say)
    def import_(game: str, file: str) -> int:
        library = library_of(game, say, warn=False)
        checked = _check(library, Path(file), say)
        if checked.problems:
            click.echo(say("cli.deck.not-imported"))
            return HAS_MISTAKES
        click.echo(say("cli.cards.imported", file=str(library.keep_cards(checked))))
        return 0

    return cards


def _check(library: Library, path: Path, say: Translator) -> Checked:
    """Prints each card as it will read, so that it can be compared with the real one; or else the mistakes."""
    if library.collection.own_type is None:
        raise BadSetup(text("cli.cards.none", game=text(f"{library.game}.title")))
    checked = library.check_cards(path)
    if checked.left_out:
        click.echo(f"tabletop: {say('app.sheet.left-out', columns=', '.join(checked.left_out))}", err=True)
    if not checked.problems:
        listings = library.collection.listings(library.own | checked.cards)
        for card in (listings[key] for key in checked.cards):
            click.echo("\n  ".join([f"{say(card.name)} [{card.key}]", *map(say, card.lines)]))
        click.echo(say("cli.cards.sound", n=len(checked.cards)))
    for line in checked.problems or checked.notes:
        click.echo(say(line))
    return checked
