"""`tabletop puzzle`: solve one, or list them."""

import click

from tabletop.cli import completion
from tabletop.cli.arguments import game_argument, plain_option
from tabletop.cli.bilingual import Command
from tabletop.cli.launch import launch
from tabletop.engine.errors import BadSetup
from tabletop.engine.text import text
from tabletop.engine.translator import Translator
from tabletop.puzzles.book import Puzzle, next_unsolved, puzzles_of
from tabletop.storage.home import Home
from tabletop.storage.solved import Solved


def command(say: Translator) -> click.Command:
    @click.command(cls=Command, say=say, help=say("puzzles.cli.help"))
    @game_argument(say)
    @click.argument(
        "number", required=False, metavar=f"[{say('puzzles.cli.number')}]", shell_complete=completion.puzzles
    )
    @click.option("--list", "listing", is_flag=True, help=say("puzzles.cli.list"))
    @plain_option(say)
    def puzzle(game: str, number: str | None, listing: bool, plain: bool) -> None:
        solved, named = Solved(home := Home.local()), None if number is None else _numbered(game, number)
        if listing:
            if solved.notice is not None:
                click.echo(f"tabletop: {say(solved.notice)}", err=True)
            for one in puzzles_of(game) if named is None else [named]:
                click.echo(f"{one.number}. {say(one.summary(solved))}")
            return
        from tabletop.table.puzzle import PuzzleSitting

        launch(say, lambda settings: PuzzleSitting(named or next_unsolved(game, solved), settings, home), plain=plain)

    return puzzle


def _numbered(game: str, typed: str) -> Puzzle:
    puzzles = {str(puzzle.number): puzzle for puzzle in puzzles_of(game)}
    if (puzzle := puzzles.get(typed.strip().lstrip("#0").rstrip("."))) is None:
        raise BadSetup(text("puzzles.cli.no-such", typed=typed[:40], game=text(f"{game}.title"), n=len(puzzles)))
    return puzzle
