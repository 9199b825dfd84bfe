"""Awardn't's cards, at any size."""

from rich.cells import cell_len, set_cell_size
from textual.geometry import Region

from tabletop.engine.events import Subject
from tabletop.games.awardnt.cards.printed import Facts
from tabletop.games.awardnt.terms import Element, Rarity
from tabletop.games.awardnt.view.views import CardView, MatchView
from tabletop.ui.canvas import Pen, clip
from tabletop.ui.cards import card_box
from tabletop.ui.frame import Frame
from tabletop.ui.screens.awardnt.elements import EMBLEM_HEIGHT, LOOKS
from tabletop.ui.screens.awardnt.wording import BESIDE_EMBLEM, Setting, setting, type_names

BACK, BACK_PATTERN = "#22405c", "#4a7399"
FAINT_INK = "#6b5d45"
_STARS = {Rarity.BLACK: "", Rarity.SILVER: "★", Rarity.GOLD: "★★", Rarity.PROMO: "★★★"}


def words_of(frame: Frame[MatchView], card: CardView, width: int) -> Setting:
    """The words of a card that is `width` columns wide, with its border."""
    return setting(card.facts, frame.say.lang, width - 2)


def sign(frame: Frame[MatchView], element: Element) -> str:
    return frame.say(f"awardnt.letters.{element}") if frame.ascii else LOOKS[element].sign


def band(frame: Frame[MatchView], card: Facts, figures: str, width: int) -> str:
    """A card's figures and types. The sign stands for the element if its name does not fit, and subtypes shorten."""
    element, *subtypes = type_names(card, frame.say.lang)
    start = f"{figures} {sign(frame, card.element)}"
    for words in (" · ".join([element, *subtypes]), "·".join(subtypes)):
        if cell_len(whole := f"{start} {words}".rstrip()) <= width:
            return whole
    return clip(whole, width)


def put_band(frame: Frame[MatchView], x: int, y: int, words: str, element: Element, *, at_cursor: bool = False) -> None:
    look = LOOKS[element]
    frame.canvas.put(x, y, words, Pen(look.band_ink, bold=True, reverse=at_cursor), look.band)


def put_rows(frame: Frame[MatchView], x: int, y: int, rows: tuple[str, ...], pen: Pen) -> int:
    """Returns the row after them."""
    for at, row in enumerate(rows, y):
        frame.canvas.put(x, at, row, pen)
    return y + len(rows)


def draw_words(frame: Frame[MatchView], area: Region, card: Facts) -> bool:
    """The name and the abilities, then the emblem and the flavour if they fit. Returns whether the abilities did."""
    words, ink = setting(card, frame.say.lang, area.width), frame.palette.print_ink
    if area.height >= words.with_emblem:
        y = _draw_name_and_emblem(frame, area, card, words)
    elif area.height >= words.apart:
        y = put_rows(frame, area.x, area.y, words.name, Pen(ink, bold=True))
    else:
        _draw_run_on(frame, area, words)
        return area.height >= words.whole
    if area.bottom - put_rows(frame, area.x, y, words.abilities, Pen(ink)) >= len(words.flavour):
        put_rows(frame, area.x, area.bottom - len(words.flavour), words.flavour, Pen(FAINT_INK))
    return True


def _draw_name_and_emblem(frame: Frame[MatchView], area: Region, card: Facts, words: Setting) -> int:
    look, bold = LOOKS[card.element], Pen(frame.palette.print_ink, bold=True)
    emblem = look.ascii_emblem if frame.ascii else look.emblem
    if beside := words.name_beside_emblem:
        put_rows(frame, area.x + BESIDE_EMBLEM, area.y + (EMBLEM_HEIGHT - len(beside)) // 2, beside, bold)
        return put_rows(frame, area.x + 1, area.y, emblem, Pen(look.ink))
    y = put_rows(frame, area.x, area.y, words.name, bold)
    return put_rows(frame, area.x + (area.width - len(emblem[0])) // 2, y, emblem, Pen(look.ink))


def _draw_run_on(frame: Frame[MatchView], area: Region, words: Setting) -> None:
    """The ellipsis of abilities that are cut short lies on the border if it would seem to cut the name."""
    rows, ink = words.run_on[: area.height], frame.palette.print_ink
    put_rows(frame, area.x, area.y, rows, Pen(ink))
    put_rows(frame, area.x, area.y, words.name[: area.height], Pen(ink, bold=True))
    if rows and words.run_on[area.height :]:
        only_the_name = rows[-1].removesuffix(" ·") == words.name[-1]
        x, y = area.right if only_the_name else area.x + cell_len(rows[-1]), area.bottom - 1
        frame.canvas.put(x, y, "…", Pen(ink), frame.canvas.papers[y][area.x])


def draw_card(
    frame: Frame[MatchView],
    area: Region,
    card: CardView,
    *,
    copies: int = 1,
    dull: bool = False,
    top: bool = True,
    bottom: bool = True,
) -> None:
    """The band takes the first row, whether or not that is the border."""
    facts, palette = card.facts, frame.palette
    face = card_box(frame, area, card.id, palette.dull_paper if dull else palette.paper, top=top, bottom=bottom)
    marks = sum(card.id in marking for marking in (frame.marked, frame.drafted, frame.targets)) if top else 0
    count, stars = f" ×{copies}" * (copies > 1), _STARS[facts.rarity]
    corner = count if bottom else stars + count
    room = face.width - marks - len(corner)
    words = set_cell_size(band(frame, facts, frame.say(card.printed.figures_text), room), room) + corner
    put_band(frame, face.x + marks, area.y, words, facts.element, at_cursor=card.id == frame.cursor)
    if not draw_words(frame, face.shrink((not top, 0, 0, 0)), facts):
        frame.abridged.add(card.id)
    if bottom:
        frame.canvas.put_right(face.right, face.bottom, stars, Pen(palette.ink))


def draw_back(
    frame: Frame[MatchView], area: Region, subject: Subject | None = None, *, top: bool = True, bottom: bool = True
) -> None:
    face = card_box(frame, area, subject, BACK, top=top, bottom=bottom)
    frame.canvas.fill(face, BACK, "░", Pen(BACK_PATTERN))
    if face.height > 2:
        frame.canvas.centre(face, face.y + face.height // 2, " n't ", Pen(frame.palette.paper, bold=True))
