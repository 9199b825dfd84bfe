"""What a card says on its face, and how much of that fits in a given size."""

from collections.abc import Sequence
from functools import cache, lru_cache
from typing import NamedTuple

from rich.cells import cell_len

from tabletop.engine.translator import Translator
from tabletop.games.rise.cards.catalogue import CARDS, Writer
from tabletop.games.rise.cards.keywords import ACTIVE, NAMES, TYPES, Mark, in_order
from tabletop.games.rise.cards.printed import Printed
from tabletop.games.rise.view.views import CardView, ConstantView, RiseView
from tabletop.ui.canvas import Pen, wrap
from tabletop.ui.frame import Frame
from tabletop.ui.screens.rise.emblems import Emblem, emblem_of
from tabletop.ui.screens.rise.runs import Line, clipped, flow, line_of, width_of, words

_BLUE, _RED, _GREEN, _GREY, _PURPLE = "#17479e", "#b01c1c", "#17662a", "#55504a", "#5b2ea6"
_NARROWEST, _USUAL, _AMPLE, _LONGEST_NAME = 9, 13, 17, 26
"""Widths with the borders. A longer name takes a second line."""


class Face(NamedTuple):
    name: str
    landing: str
    figures: Line
    keywords: Line
    types: Line
    text: Line
    hint: Line
    """A word that stands for the text on a card that is too low for it."""
    emblem: Emblem | None
    badges: Line = ()
    attack: Line = ()
    """Its mark as an attacker, which is drawn beside it when there is room."""
    tilted: bool = False
    dull: bool = False


class Shape(NamedTuple):
    """How the cards of a row are drawn. The name is on the top edge."""

    height: int
    tucked: bool = False
    """It has no bottom edge."""

    @property
    def lines(self) -> int:
        return self.height - (1 if self.tucked else 2)

    @property
    def has_room_for_text(self) -> bool:
        return self.lines > 2

    @property
    def widest(self) -> int:
        return 48 if self.has_room_for_text else 22 if self.lines > 1 else 40


class Widths(NamedTuple):
    """The columns that a card needs to show more and more of itself."""

    name: int
    keywords: int
    whole: int
    airy: int
    """Its figures and its text each start a line."""


class Body(NamedTuple):
    lines: tuple[Line, ...]
    whole: bool


def face_of(frame: Frame[RiseView], card: CardView, copies: int = 1, *, too_dear: bool = False) -> Face:
    say, in_play = frame.say, card if isinstance(card, ConstantView) else None
    shown, marks = (card.printed, in_order(card.printed.marks)) if in_play is None else (in_play.acts_as, in_play.marks)
    ink = frame.palette.print_ink
    if "shadow" in marks:
        rules: Line = ()
    elif shown is CARDS.get(card.face) and not frame.scene.view.own:
        rules = _built_in_rules(card.face, say.lang, ink)
    else:
        rules = _rules(frame.scene.view.writer, shown, say, ink)
    told_otherwise = ("equipment",) if in_play is None else ("equipment", "flight")  # By its sort, and by the Sky.
    listed = [mark for mark in marks if mark not in told_otherwise]
    hint = "action" if shown.actions else "effect"
    return Face(
        name=say(shown.title) + f" ×{copies}" * (copies > 1),
        landing=shown.landing,
        figures=_printed(frame, shown, too_dear) if in_play is None else _in_play(frame, in_play),
        keywords=_named(frame, [mark for mark in listed if mark not in TYPES]),
        types=_named(frame, [mark for mark in listed if mark in TYPES]),
        text=rules,
        hint=((f"+{say(f'rise.board.{hint}')}", Pen(_GREY)),) if rules and shown.play is None else (),
        emblem=emblem_of(shown, marks),
        tilted=in_play is not None and in_play.tilted,
    )


def _rules(writer: Writer, card: Printed, say: Translator, ink: str) -> Line:
    rules = [] if card.type == "level" else writer.rules(card)
    if card.tied_to is not None and card.equips is None:  # That it is tied to a creature goes without saying.
        rules = rules[1:]
    return words(" ".join(map(say, rules)), Pen(ink))


@cache
def _built_in_rules(face: str, lang: str, ink: str) -> Line:
    return _rules(Writer({}), CARDS[face], Translator(lang), ink)


def _named(frame: Frame[RiseView], marks: Sequence[Mark]) -> Line:
    inks = {mark: _RED if mark in ACTIVE else _GREY if mark in TYPES else _BLUE for mark in marks}
    return tuple((frame.say(NAMES[mark]) + "," * (mark != marks[-1]), Pen(ink)) for mark, ink in inks.items())


def _sort(frame: Frame[RiseView], card: Printed) -> str:
    if "fighter" in card.sorts:
        return "▯" * ("door" in card.sorts)
    word = "equipment" if card.tied_to is not None else "enchantment" if "enchantment" in card.sorts else "imminent"
    return frame.say(f"rise.board.{'level-card' if card.type == 'level' else word}")


def _printed(frame: Frame[RiseView], card: Printed, too_dear: bool) -> Line:
    cost = "" if card.cost is None else f"({card.cost})" if frame.ascii else f"{card.cost}●"
    cost = "✗" * too_dear + cost + "»" * card.type.startswith("imminent-")
    return line_of(
        (cost, Pen(_RED if too_dear else _PURPLE, bold=True)),
        (f"{card.attack}/{card.defence}" if "fighter" in card.sorts else "", Pen(frame.palette.print_ink, bold=True)),
        (_sort(frame, card), Pen(_GREY)),
    )


def _in_play(frame: Frame[RiseView], card: ConstantView) -> Line:
    black, grey = Pen(frame.palette.print_ink, bold=True), Pen(_GREY)
    lock = frame.say("rise.board.open" if card.open else "rise.board.closed") if "lock" in card.marks else ""
    if "fighter" not in card.sorts:
        return line_of(("<" * (card.bearer is not None), black), (_sort(frame, card.acts_as), grey), (lock, grey))
    change = card.attack + card.defence - (card.acts_as.attack or 0) - (card.acts_as.defence or 0)
    ink = _RED if card.damage or change < 0 else _GREEN if change else frame.palette.print_ink
    charges = f"{'↑' if card.charges > 0 else '↓'}{abs(card.charges)}" if card.charges else ""
    return line_of(
        (f"{card.attack}/{card.defence}" + "*" * bool(card.steps and not card.charges), Pen(ink, bold=True)),
        (charges, Pen(_GREEN if card.charges > 0 else _RED)),
        (f"≡{len(card.pile) + 1}" if card.pile else "", black),
        ("&" * bool(frame.scene.view.equipment_of(card.id)) + "▯" * ("door" in card.sorts), black),
        (lock, grey),
    )


def _figures(face: Face, shape: Shape) -> Line:
    """With no bottom edge to carry them, the badges follow the figures."""
    badges = "".join(text for text, _ in face.badges + face.attack) if shape.tucked else ""
    return face.figures + line_of((badges, Pen(_RED, bold=True)))


@lru_cache(maxsize=2048)
def body_of(face: Face, shape: Shape, width: int) -> Body:
    """The lines under the name: as airy as there is room for, then run together, and at last cut short."""
    inside, figures = width - 2, _figures(face, shape)
    rest_of_name = [((line, Pen(_GREY, bold=True)),) for line in wrap(face.name, inside)[1:]]
    marks = face.keywords + face.types
    wholes = (figures, marks, face.text), (figures + marks, face.text), (figures + marks + face.text,)
    hinted = (figures, marks + face.hint), (figures + marks + face.hint,), (figures + face.keywords + face.hint,)
    may_hint = not shape.has_room_for_text and (face.hint or not face.text)
    for paragraphs in wholes + hinted if may_hint else wholes:
        lines = rest_of_name + [line for paragraph in paragraphs for line in flow(paragraph, inside)]
        if len(lines) <= shape.lines:
            return Body(tuple(lines), whole=paragraphs in wholes)
    last = clipped(tuple(run for line in lines[shape.lines - 1 :] for run in line), inside)
    return Body((*lines[: shape.lines - 1], last), whole=False)


@lru_cache(maxsize=1024)
def widths_of(face: Face, shape: Shape) -> Widths:
    figures, marks = _figures(face, shape), face.keywords + face.types

    def least(start: int, *paragraphs: Line) -> int | None:
        runs = [run for paragraph in paragraphs for run in paragraph]
        inside = max(start - 2, width_of(tuple(runs)) // shape.lines, *(cell_len(text) for text, _ in runs))
        widths = range(inside + 2, shape.widest + 1)
        return next((at for at in widths if sum(len(flow(part, at - 2)) for part in paragraphs) <= shape.lines), None)

    ellipsis = shape.lines == 1 and bool(marks or face.text)
    inside = max(width_of(figures) + ellipsis, sum(len(text) for text, _ in face.badges))
    name = max(_NARROWEST, min(_LONGEST_NAME, cell_len(face.name) + 2), inside + 2)
    keywords = least(name, figures + face.keywords + face.hint) or max(name, shape.widest)
    if not shape.has_room_for_text:
        whole = least(keywords, figures + marks + face.text) or keywords
        return Widths(name, keywords, whole, max(whole, _USUAL))
    whole = least(keywords, figures + marks + face.text) or max(name, shape.widest)
    return Widths(
        name, keywords, whole, least(max(whole, _AMPLE if face.text else _USUAL), figures + marks, face.text) or whole
    )
