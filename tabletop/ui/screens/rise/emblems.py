"""Little pictures for the elements, the sorts of card and the Summoners. Their strokes all have ASCII stand-ins."""

from collections.abc import Sequence
from typing import NamedTuple

from textual.geometry import Size

from tabletop.games.rise.cards.keywords import Mark
from tabletop.games.rise.cards.printed import Printed

EMBLEM = Size(5, 3)


class Emblem(NamedTuple):
    rows: tuple[str, str, str]
    colour: str


_ELEMENTS: dict[Mark, Emblem] = {
    "bomb": Emblem(("  ╭─✦", "╭─┴╮ ", "╰──╯ "), "#4a4540"),
    "fire": Emblem(("  )  ", " ( ) ", "( ▲ )"), "#c2410c"),
    "electric": Emblem(("  ╱  ", " ╱_  ", "  ╱  "), "#9a6b00"),
    "ice": Emblem((" ╲│╱ ", "──✦──", " ╱│╲ "), "#1d7196"),
    "water": Emblem(("  ╷  ", " ╱ ╲ ", "(~~~)"), "#1f56b3"),
    "candy": Emblem(("╲╭─╮╱", " │●│ ", "╱╰─╯╲"), "#b83273"),
    "food": Emblem((" ( ( ", "┬───┬", "╰───╯"), "#8a5a1e"),
    "zombie": Emblem(("╭───╮", "│ † │", "┴───┴"), "#4a6b24"),
    "clone": Emblem(("╭─╮  ", "╰─┼─╮", "  ╰─╯"), "#1d7a7a"),
    "adept": Emblem(("  ▲  ", " ╱★╲ ", "─────"), "#5b2ea6"),
}
"""A card with several has the first."""
_DOOR = Emblem(("╭───╮", "│  •│", "┴───┴"), "#7a5c14")
_FLIER = Emblem(("╲   ╱", "╲╲•╱╱", "  ▼  "), "#1d7196")
_STAIR = Emblem(("   ┌─", " ┌─┘ ", "─┘   "), "#5b2ea6")

_SUMMONERS = {
    "praline": (" ╭●╮ ", "(~~~)", " ╲_╱ "),
    "old-anise": ("  ┬  ", " ╱ ╲ ", "(_★_)"),
    "cinder": (" ( ✦ ", "( ) )", "╲_▲_╱"),
    "saltpetre": ("╭─┴─╮", "├─✗─┤", "╰───╯"),
    "mother-moth": ("╭╲ ╱╮", "(•┼•)", " ╱ ╲ "),
    "doctor-leech": (" ┌─┐ ", "─┴─┴─", " (•─▶"),
    "the-warden": ("┌┐┌┐╷", "│└┘└┤", "│╭─╮│"),
    "picklock": ("╭╮   ", "│├─┬┬", "╰╯ ╵╵"),
    "nimbus": (" ╭─╮ ", "(___)", " ╱╱╱ "),
    "echo": ("    )", "● ) )", "    )"),
}


def emblem_of(card: Printed, marks: Sequence[Mark]) -> Emblem | None:
    element = next((emblem for mark, emblem in _ELEMENTS.items() if mark in marks), None)
    if element is not None:
        return element
    return _DOOR if "door" in card.sorts else _FLIER if "flight" in marks else _STAIR if card.type == "level" else None


def crest_of(summoner: str) -> tuple[str, str, str]:
    """By the Summoner's key. The players' own Summoners have the Stair."""
    return _SUMMONERS.get(summoner, _STAIR.rows)
