"""Draws the manual's pictures from the real app, in the middle of simulated games and of building a deck.

pip install -e '.[test]' pillow && python -m scripts.pictures     # It needs the DejaVu Sans Mono font.
"""

import asyncio
import os
import tempfile
from itertools import islice
from pathlib import Path

from PIL import Image, ImageDraw, ImageFont

from tabletop.engine.decks import Deck
from tabletop.engine.events import eyes_of
from tabletop.engine.text import verbatim
from tabletop.games import GAMES, collection_of, rules_of
from tabletop.storage.decks.library import Library, Shelved
from tabletop.table.news import news_for
from tabletop.ui.screens.decks.builder import BuilderScreen
from tests.conformance.checks import advised, started
from tests.ui.driving import playing, table_at

FOLDER = Path(__file__).parents[1] / "docs" / "pictures"
CHOICES, CANDIDATES = 120, 12
CELL = (10, 19)
FONTS = [ImageFont.truetype(f"DejaVuSansMono{weight}.ttf", 16.6) for weight in ("", "-Bold")]


def draw(canvas, path):
    image = Image.new("RGB", (canvas.region.width * CELL[0], canvas.region.height * CELL[1]))
    drawing = ImageDraw.Draw(image)
    cells = [
        (x * CELL[0], y * CELL[1], glyph, pen.bold, *((paper, pen.colour) if pen.reverse else (pen.colour, paper)))
        for y, row in enumerate(zip(canvas.glyphs, canvas.pens, canvas.papers, strict=True))
        for x, (glyph, pen, paper) in enumerate(zip(*row, strict=True))
    ]
    for x, y, *_, paper in cells:
        drawing.rectangle((x, y, x + CELL[0] - 1, y + CELL[1] - 1), paper)
    for x, y, glyph, bold, ink, _ in cells:
        drawing.text((x, y - 1), glyph, ink, FONTS[bold and glyph < "\u2500"])
    image.quantize(256, dither=Image.Dither.NONE).save(path, optimize=True)


def eventful(game):
    """The positions early in a game where a player has a card in the spotlight and a recap, the fullest first."""
    controller, found = started(rules_of(game), 0), []
    while (decision := controller.decision) is not None and controller.position < CHOICES:
        view = controller.view(eyes := eyes_of(decision.seat))
        news = news_for(controller, view, eyes, decision.seat)
        if news.spotlight and news.pressing and decision.options[2:] and not decision.draft:
            found.append((len(view.model_dump_json()), controller.position))
        controller.choose(advised(controller).id)
    return (controller.earlier(position)[0] for _, position in sorted(found, reverse=True))


async def picture(game, size):
    """The fullest of those that hide and cut the least."""
    drawn = []
    for controller in islice(eventful(game), CANDIDATES):
        async with playing(table_at(controller), size) as player:
            if player.screen.scene.covered:
                await player.press("space")
            drawn.append((player.screen.news.is_covering, player.text.count("…"), player.screen.canvas))
    return min(drawn, key=lambda candidate: candidate[:2])[2]


async def builder():
    """Half of two ready decks, and a card that has just been stopped at its limit."""
    ready = collection_of("rise").ready
    cards = {key: copies for name in ("powder-yard", "belvedere") for key, copies in [*ready[name].cards.items()][1:10]}
    async with playing(size=(140, 45)) as player:
        library = Library(player.app.home, collection_of("rise"))
        player.app.push_screen(BuilderScreen(library, Shelved(Deck(verbatim("Fire from above"), cards), ""), {}))
        await player.settle()
        await player.press("tab", "space", "down", "enter", "down", "right", "4")
        return player.screen.surface.canvas


async def main():
    draw(await builder(), FOLDER / "builder.png")
    for game, size, name in [*((game, (80, 24), game) for game in GAMES), (GAMES[0], (140, 45), "large")]:
        draw(await picture(game, size), FOLDER / f"{name}.png")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as os.environ["TABLETOP_HOME"]:
        asyncio.run(main())
