"""`tabletop review`: a saved game's chances, turning points and costliest decisions."""

from __future__ import annotations

import json
import sys
from pathlib import Path
from typing import TYPE_CHECKING

import click

from tabletop.cli.arguments import file_argument
from tabletop.cli.bilingual import Command
from tabletop.cli.launch import can_draw, launch
from tabletop.engine.text import text
from tabletop.engine.translator import Translator
from tabletop.storage.home import Home
from tabletop.storage.settings import SettingsFile

if TYPE_CHECKING:
    from tabletop.table.reviewing import GameReview

_GRAPH_SIZE = 78, 10


def command(say: Translator) -> click.Command:
    @click.command(cls=Command, say=say, help=say("coach.cli.help"))
    @file_argument(say)
    @click.option("--json", "as_json", is_flag=True, help=say("coach.cli.json"))
    @click.option("--plain", is_flag=True, help=say("coach.cli.plain"))
    def review(file: str, as_json: bool, plain: bool) -> None:
        from tabletop.plain.console import Console
        from tabletop.plain.review import review_plainly
        from tabletop.table.replay import Replay
        from tabletop.table.reviewing import GameReview

        settings = SettingsFile().settings
        replay = Replay.of(Path(file), settings, Home.local())
        for notice in replay.take_notices():
            click.echo(f"tabletop: {say(notice)}", err=True)
        if as_json or not plain:
            _print(GameReview(replay), Translator(say.lang, replay.names(say.lang)), as_json=as_json)
        elif (sitting := review_plainly(Console(say.lang, ascii=settings.ascii), GameReview(replay))) is not None:
            launch(say, lambda _: sitting, plain=True)

    return review


def _print(review: GameReview, say: Translator, *, as_json: bool) -> None:
    from tabletop.plain.review import chances_in_words, moments_in_words, work_out

    def show_progress(percent: int) -> None:
        if sys.stderr.isatty():
            click.echo(say("coach.review.working", n=percent), err=True)

    work_out(review, show_progress)
    if as_json and review.is_done:
        click.echo(json.dumps(review.as_json(say)))
    elif not as_json:
        title = say("coach.review.title", game=text(f"{review.rules.name}.title"))
        chances = _graph(review, say) if can_draw() else chances_in_words(review, say)
        click.echo("\n".join([title, *chances, "", *moments_in_words(review, say)]))
    if not review.is_done:
        raise click.Abort


def _graph(review: GameReview, say: Translator) -> list[str]:
    from tabletop.ui.canvas import Canvas
    from tabletop.ui.palette import PALETTES
    from tabletop.ui.screens.review import draw_chances

    canvas = Canvas(*_GRAPH_SIZE, "black")
    draw_chances(canvas, canvas.region, review, say, PALETTES["dark"])
    return ["".join(row).rstrip() for row in canvas.glyphs]
