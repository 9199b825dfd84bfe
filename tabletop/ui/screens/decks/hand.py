"""A sample hand: what the deck might open with, and draw next."""

import secrets
from collections.abc import Mapping

from textual.geometry import Region, Size

from tabletop.engine.building.bench import Bench
from tabletop.engine.chance import Chance
from tabletop.engine.text import text
from tabletop.ui.rules_panel import RulesPanel
from tabletop.ui.screens.decks.cursor import Cursor
from tabletop.ui.screens.decks.drawn import Board, DrawnScreen, draw_title
from tabletop.ui.screens.decks.gallery import draw_in_full

_LEAST, _LARGEST = Size(20, 8), Size(28, 13)
_TEXT_ROWS = 6


class HandScreen(DrawnScreen[None]):
    def __init__(self, bench: Bench) -> None:
        super().__init__(bench)
        self._chance = Chance.seeded(secrets.randbits(64))
        self._deal()

    def _deal(self) -> None:
        self._library = self.bench.shuffled(self._chance)
        self.hand = Cursor(self._library[: self.bench.shape.hand])

    def keys(self) -> Mapping[str, str]:
        return {"enter": "deal", " ": "draw", "?": "rules", "escape": "back"}

    def press(self, key: str) -> None:
        if key in ("enter", "/"):
            self._deal()
        elif key in (" ", "+"):
            self.hand.items = self._library[: len(self.hand.items) + 1]
            self.hand.move("end")
        elif key == "?":
            self.app.push_screen(RulesPanel(self.bench.collection.game, self.hand.item or ""))
        elif key == "escape":
            self.dismiss()
        else:
            self.hand.move(key)

    def point(self, subject: str | int | None, *, other_button: bool) -> None:
        if isinstance(subject, int):
            self.hand.go(subject)

    def turn_wheel(self, x: int, rows: int) -> None:
        self.hand.scroll(rows)

    def draw(self, frame: Board, area: Region) -> None:
        count = len(self.hand.items)
        left = frame.say("builder.hand.count", n=count, left=len(self._library) - count)
        draw_title(frame, area, text("builder.hand.title", name=self.bench.deck.name), left)
        table, below = area.shrink((1, 0, 0, 0)).split_horizontal(-_TEXT_ROWS)
        frame.canvas.fill(table, frame.felt)
        across, down, size = _layout(count, table.size)
        x, y = (table.width - across * size.width) // 2, table.y + (table.height - down * size.height) // 2
        frame.cursor = self.hand.at
        for place, key in self.hand.in_view(across, down):
            row, column = divmod(place - self.hand.top * across, across)
            self.draw_card(frame, Region(x + column * size.width, y + row * size.height, *size), place, key)
        if self.hand.item is not None:
            draw_in_full(frame, below, self.bench.listings[self.hand.item], f"{self.hand.at + 1}/{count}")


def _layout(count: int, room: Size) -> tuple[int, int, Size]:
    """How many across and down, and how large: in as few rows as will do, of much the same length."""
    most_across, most_down = room.width // _LEAST.width, room.height // _LEAST.height
    down = min(most_down, max(1, -(-count // min(most_across, 5))))
    across = min(most_across, max(1, -(-count // down)))
    return across, down, Size(min(_LARGEST.width, room.width // across), min(_LARGEST.height, room.height // down))
