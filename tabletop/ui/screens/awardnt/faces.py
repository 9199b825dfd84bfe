"""Awardn't's cards, at any size."""

from rich.cells import cell_len, set_cell_size
from textual.geometry import Region

from tabletop.engine.events import Subject
from tabletop.games.awardnt.cards.printed import Printed
from tabletop.games.awardnt.terms import Element, Rarity
from tabletop.games.awardnt.view.views import CardView, MatchView
from tabletop.ui.canvas import Pen, clip, fit, wrap
from tabletop.ui.cards import card_box
from tabletop.ui.frame import Frame

_SIGNS = {Element.RISA: "☺", Element.BARBA: "Ψ", Element.GESTION: "§", Element.MUSICA: "♪", Element.URRAQUEO: "◆"}
BANDS = {
    Element.RISA: ("#2466bd", "#ffffff"),
    Element.BARBA: ("#b8352a", "#ffffff"),
    Element.GESTION: ("#7543ad", "#ffffff"),
    Element.MUSICA: ("#e8c12e", "#26221c"),
    Element.URRAQUEO: ("#277a3a", "#ffffff"),
}
"""Each element's colour, and the ink that reads on it."""
_STARS = {Rarity.COMMON: "", Rarity.UNCOMMON: "★", Rarity.RARE: "★★", Rarity.PROMO: "★★★"}
BACK, BACK_PATTERN = "#22405c", "#4a7399"
_FLAVOUR_INK = "#6b5d45"
_SHORTEST_CARD = 3


def sign(frame: Frame[MatchView], element: Element) -> str:
    return frame.say(f"awardnt.letters.{element}") if frame.ascii else _SIGNS[element]


def band(frame: Frame[MatchView], card: Printed, figures: str, width: int) -> str:
    """A card's figures and types: all that still shows when it is covered (AW-12). Subtypes shorten to fit."""
    element, *subtypes = map(frame.say, card.type_names)
    start = f"{figures} {sign(frame, card.element)}"
    types, subtypes = [element, *subtypes], subtypes or [element]
    for words in (" · ".join(types), "·".join(subtypes)):
        if cell_len(whole := f"{start} {words}") <= width:
            return whole
    if not card.subtypes:
        return start
    each = max(2, (width - len(start)) // len(subtypes) - 1)
    return clip(f"{start} {' '.join(clip(subtype, each) for subtype in subtypes)}", width)


def put_band(frame: Frame[MatchView], x: int, y: int, words: str, element: Element, *, at_cursor: bool = False) -> None:
    paper, ink = BANDS[element]
    frame.canvas.put(x, y, words, Pen(ink, bold=True, reverse=at_cursor), paper)


def draw_words(frame: Frame[MatchView], area: Region, card: Printed) -> None:
    """The name, then as much of the abilities as fits, and the flavour if all of it does."""
    if area.height < 1:
        return
    name, lines = fit(frame.say(card.name.text), *area.size), card.lines
    room = area.height - len(name)
    abilities = fit(" ".join(map(frame.say, lines)), area.width, room) if lines and room else ()
    flavour = [row for line in card.flavour_lines for row in wrap(frame.say(line), area.width)]
    if len(abilities) + len(flavour) > room:
        flavour = []
    for rows, top, pen in (
        (name, area.y, Pen(frame.palette.print_ink, bold=True)),
        (abilities, area.y + len(name), Pen(frame.palette.print_ink)),
        (flavour, area.bottom - len(flavour), Pen(_FLAVOUR_INK)),
    ):
        for y, row in enumerate(rows, top):
            frame.canvas.put(area.x, y, row, pen)


def draw_card(
    frame: Frame[MatchView], area: Region, card: CardView, *, dull: bool = False, top: bool = True, bottom: bool = True
) -> None:
    printed, palette = card.printed, frame.palette
    face = card_box(frame, area, card.id, palette.dull_paper if dull else palette.paper, top=top, bottom=bottom)
    figures, at_cursor = frame.say(printed.figures_text), card.id == frame.cursor
    if top and area.height <= _SHORTEST_CARD:
        # The band goes on the border, after its marks, to leave room for the name.
        marks = (card.id in frame.marked) + (card.id in frame.drafted)
        words = band(frame, printed, figures, face.width - marks)
        put_band(frame, face.x + marks, area.y, words, printed.element, at_cursor=at_cursor)
        draw_words(frame, face, printed)
        return
    words = set_cell_size(band(frame, printed, figures, face.width), face.width)
    put_band(frame, face.x, face.y, words, printed.element, at_cursor=at_cursor)
    draw_words(frame, face.shrink((1, 0, 0, 0)), printed)
    frame.canvas.put_right(face.right, face.bottom if bottom else area.y, _STARS[printed.rarity], Pen(palette.ink))


def draw_back(
    frame: Frame[MatchView], area: Region, subject: Subject | None = None, *, top: bool = True, bottom: bool = True
) -> None:
    face = card_box(frame, area, subject, BACK, top=top, bottom=bottom)
    frame.canvas.fill(face, BACK, "░", Pen(BACK_PATTERN))
    if face.height > 2:
        frame.canvas.centre(face, face.y + face.height // 2, " n't ", Pen(frame.palette.paper, bold=True))
