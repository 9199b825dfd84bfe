"""Draws the README's pictures from the real app, in the middle of simulated games.

pip install -e '.[test]' pillow && python -m scripts.pictures     # It needs the DejaVu Sans Mono font.
"""

import asyncio
import os
import tempfile
from pathlib import Path

from PIL import Image, ImageDraw, ImageFont

from tabletop.games import GAMES
from tests.conformance.checks import mid_game
from tests.ui.driving import playing, table_at

FOLDER = Path(__file__).parents[1] / "docs" / "pictures"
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


async def main():
    for game, size, name in [*((game, (80, 24), game) for game in GAMES), (GAMES[0], (140, 45), "large")]:
        async with playing(table_at(mid_game(game, 160)), size) as player:
            if player.screen.scene.covered and game != "supremacy":  # Its cards would cover the pitch.
                await player.press("space")
            draw(player.screen.canvas, FOLDER / f"{name}.png")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as os.environ["TABLETOP_HOME"]:
        asyncio.run(main())
