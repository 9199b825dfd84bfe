"""Rise's cards, at each size. What matters is at the left, where it still shows when the next card overlaps."""

from collections.abc import Sequence

from rich.cells import cell_len
from textual.geometry import Region, Size

from tabletop.games.rise.cards.keywords import ACTIVE, NAMES, TYPES, TYPES_ONLY, Mark, in_order
from tabletop.games.rise.cards.printed import Printed
from tabletop.games.rise.view.views import CardView, ConstantView, RiseView
from tabletop.ui.canvas import Pen, clip, fit, wrap
from tabletop.ui.cards import Badge, card_box
from tabletop.ui.frame import Frame

_BANDS = {
    "sugarworks": "#f6c3d6",
    "powder-yard": "#f7bd8e",
    "undercroft": "#c5d6a8",
    "gatehouse": "#e3cf8f",
    "belvedere": "#b4dcf0",
    "stair": "#d9d2e6",
}
_BLUE, _RED, _GREEN, _GREY = "#17479e", "#b01c1c", "#17662a", "#55504a"
_BACK, _BACK_PATTERN = "#2e2459", "#6552b3"
_WIDEST = 18
_TO_PLAIN = str.maketrans({"○": ".", "⊘": "/", "§": "S", "◎": "O", "▯": "D", "»": "!"})

Run = tuple[str, Pen]


def signs(frame: Frame[RiseView], text: str) -> str:
    """Our own ASCII forms, where the usual ones would look alike."""
    return text.translate(_TO_PLAIN) if frame.ascii else text


def put_runs(frame: Frame[RiseView], x: int, y: int, right: int, runs: Sequence[Run], gap: int = 1) -> int:
    """Put as many runs as fit before `right`. Returns the column after the last."""
    for text, pen in runs:
        if text and x < right:
            x = frame.canvas.put(x, y, clip(signs(frame, text), right - x), pen) + gap
    return x


def _text_of(card: CardView) -> Printed:
    return card.acts_as if isinstance(card, ConstantView) else card.printed


def fitted(frame: Frame[RiseView], cards: Sequence[CardView], size: Size) -> Size:
    """`size`, widened for the longest of their names."""
    names = (frame.say(_text_of(card).title) for card in cards)
    return size.with_width(min(_WIDEST, max([size.width, *(cell_len(name) + 2 for name in names)])))


def draw_card(
    frame: Frame[RiseView],
    area: Region,
    card: CardView,
    badges: Sequence[Badge] = (),
    *,
    dull: bool,
    tucked: bool = False,
) -> None:
    """A card that is `tucked` has no bottom edge."""
    canvas, palette = frame.canvas, frame.palette
    shown = _text_of(card)
    badges = [(signs(frame, glyph), colour) for glyph, colour in badges]
    face = card_box(frame, area, card.id, palette.dull_paper if dull else palette.paper, badges, bottom=not tucked)
    title = Pen(palette.print_ink, bold=True, reverse=card.id == frame.cursor)
    name = clip(frame.say(shown.title), face.width)
    canvas.put(
        face.x, face.y, name + " " * (face.width - cell_len(name)), title, None if dull else _BANDS[shown.landing]
    )
    figures = _in_play(frame, card) if isinstance(card, ConstantView) else _printed(frame, shown)
    put_runs(frame, face.x, face.y + 1, face.right, figures)

    marks = card.marks if isinstance(card, ConstantView) else in_order(shown.marks)
    marks = tuple(mark for mark in marks if mark != "equipment")
    if face.height > 2:
        _draw_text(frame, face.shrink((2, 0, 0, 0)), card, marks)
    elif not tucked:  # The keywords go on the bottom edge.
        runs = [(frame.say(NAMES[mark]), Pen(palette.danger if mark in ACTIVE else palette.seats[0])) for mark in marks]
        plain = TYPES | {"flight"} if isinstance(card, ConstantView) else TYPES  # In play, the Sky says that it flies.
        runs = [run for run, mark in zip(runs, marks, strict=True) if mark not in plain]
        put_runs(
            frame, face.x, face.bottom, face.right, _squeezed(runs or _hint(frame, card, palette.faint), face.width)
        )


def _squeezed(runs: list[Run], width: int) -> list[Run]:
    """The runs with each word cut short, rather than the last ones left out."""
    if sum(cell_len(text) + 1 for text, _ in runs) - 1 <= width or not runs[1:]:
        return runs
    each = max(4, (width + 1) // len(runs) - 1)
    return [(text if len(text) <= each else text[: each - 1] + ".", pen) for text, pen in runs]


def _hint(frame: Frame[RiseView], card: CardView, colour: str) -> list[Run]:
    """A word that says that the card has more text to read."""
    shown = _text_of(card)
    word = "action" if shown.actions else "effect" if shown.effects or shown.always else None
    return [] if word is None else [(frame.say(f"rise.board.{word}"), Pen(colour))]


def _sort(frame: Frame[RiseView], card: Printed) -> str:
    if "fighter" in card.sorts:
        return "▯" * ("door" in card.sorts)
    word = "equipment" if card.tied_to is not None else "enchantment" if "enchantment" in card.sorts else "imminent"
    return frame.say(f"rise.board.{'level-card' if card.type == 'level' else word}")


def _printed(frame: Frame[RiseView], card: Printed) -> list[Run]:
    black = Pen(frame.palette.print_ink, bold=True)
    cost = "" if card.cost is None else f"({card.cost})" if frame.ascii else f"{card.cost}●"
    cost += "»" * card.type.startswith("imminent-")
    figures = f"{card.attack}/{card.defence}" if "fighter" in card.sorts else ""
    return [(cost, Pen("#5b2ea6", bold=True)), (figures, black), (_sort(frame, card), Pen(_GREY))]


def _in_play(frame: Frame[RiseView], card: ConstantView) -> list[Run]:
    black, grey = Pen(frame.palette.print_ink, bold=True), Pen(_GREY)
    lock = frame.say("rise.board.open" if card.open else "rise.board.closed") if "lock" in card.marks else ""
    if "fighter" not in card.sorts:
        return [("<" * (card.bearer is not None), black), (_sort(frame, card.acts_as), grey), (lock, grey)]
    change = card.attack + card.defence - (card.acts_as.attack or 0) - (card.acts_as.defence or 0)
    ink = _RED if card.damage or change < 0 else _GREEN if change else frame.palette.print_ink
    extras = "&" * bool(frame.scene.view.equipment_of(card.id)) + "▯" * ("door" in card.sorts)
    return [
        (f"{card.attack}/{card.defence}" + "*" * bool(card.steps and not card.charges), Pen(ink, bold=True)),
        (
            f"{'↑' if card.charges > 0 else '↓'}{abs(card.charges)}" if card.charges else "",
            Pen(_GREEN if card.charges > 0 else _RED),
        ),
        (f"≡{len(card.pile) + 1}" if card.pile else "", black),
        (extras, black),
        (lock, grey),
    ]


def _draw_text(frame: Frame[RiseView], area: Region, card: CardView, marks: Sequence[Mark]) -> None:
    """The keywords, and then as much of its text as there is room for."""
    canvas, say = frame.canvas, frame.say
    shown = _text_of(card)
    rules = [] if "shadow" in marks else frame.scene.view.writer.rules(shown)
    if shown.tied_to is not None and shown.equips is None:  # That it is tied to a creature goes without saying.
        rules = rules[1:] or rules
    listed = [mark for mark in marks if mark not in TYPES or area.height > 2 or not rules]
    inks = {mark: _RED if mark in ACTIVE else _GREY if mark in TYPES_ONLY else _BLUE for mark in listed}
    runs = [(say(NAMES[mark]), Pen(ink)) for mark, ink in inks.items()]
    rows: list[list[Run]] = []
    for run in runs:
        if not rows or sum(cell_len(text) + 1 for text, _ in rows[-1]) + cell_len(run[0]) > area.width:
            rows.append([])
        rows[-1].append(run)
    if len(rows) > area.height:
        rows[area.height - 1 :] = [_squeezed([run for row in rows[area.height - 1 :] for run in row], area.width)]
    for y, row in enumerate(rows, area.y):
        put_runs(frame, area.x, y, area.right, row)
    room = area.height - len(rows)
    words = signs(frame, " ".join(map(say, rules))) if room and shown.type != "level" else ""
    if room == 1 and len(wrap(words, area.width)) > 1 and (hint := _hint(frame, card, _GREY)):
        put_runs(frame, area.x, area.bottom - 1, area.right, hint)
        return
    for y, line in enumerate(fit(words, area.width, room) if words else (), area.y + len(rows)):
        canvas.put(area.x, y, line, Pen(frame.palette.print_ink))


def draw_back(frame: Frame[RiseView], area: Region) -> None:
    face = card_box(frame, area, None, _BACK, bottom=False)
    for step, y in enumerate(reversed(face.line_range)):  # A flight of stairs.
        run = min(face.width, step * face.width // face.height)
        frame.canvas.put(face.x + run, y, "░" * (face.width - run), Pen(_BACK_PATTERN))
