"""Cards in a hand and on the table, at each size. What matters is at the left, where it shows when they overlap."""

from collections.abc import Mapping, Sequence

from rich.cells import cell_len
from textual.geometry import Region

from tabletop.games.champions.cards.collection import COLOURS
from tabletop.games.champions.cards.wording import power_words, rules_text
from tabletop.games.champions.printed import IDENTITIES, POWERS, Kind, Printed, Stat
from tabletop.games.champions.view.views import CardView, ChampionsView, PieceView
from tabletop.ui.canvas import Pen, clip, fit, wrap
from tabletop.ui.cards import Badge, card_box
from tabletop.ui.frame import Frame

Board = Frame[ChampionsView]

RED, AMBER, GREY = "#b3202c", "#8a5300", "#57524a"
_RESOURCE_INKS = {"E": "#946200", "M": "#1f4e9c", "P": RED, "W": "#1f6a2a"}
_HERO_INK = "#6d2fa3"
_ENEMY_PAPER, _SCHEME_PAPER = "#f3d9d2", "#f7e6b5"
_PLAYER_BACK, _ENCOUNTER_BACK = ("#1d3f7a", "#4d73b8"), ("#8a3d12", "#c9793f")


def paper_of(frame: Board, card: CardView) -> str:
    if isinstance(card, PieceView) and card.exhausted:
        return frame.palette.dull_paper
    if card.kind in (Kind.MAIN_SCHEME, Kind.SIDE_SCHEME):
        return _SCHEME_PAPER
    return frame.palette.paper if card.printed.resources or card.kind in IDENTITIES else _ENEMY_PAPER


def ink_of(card: Printed) -> str:
    """The colour of a card's aspect, or else of a basic, a hero's or an encounter card."""
    if card.set == "basic":
        return GREY
    return COLOURS.get(card.set, _HERO_INK if card.resources else RED)


def threat_sign(frame: Board) -> str:
    return "%" if frame.ascii else "◆"


def words_of(frame: Board, card: CardView) -> str:
    """A card's text without its boost ability, which has no effect where a whole card is drawn."""
    lines = rules_text(card.face)
    return " ".join(map(frame.say, lines if card.printed.star is None else lines[:-1]))


def payment_badges(frame: Board, card: CardView, suggested: Sequence[int]) -> list[Badge]:
    return [("$", frame.palette.good)] if card.id in suggested else []


def _name_lines(name: str, width: int, height: int) -> list[str]:
    """A word that is too long is cut short, and never split."""
    words = (
        part for word in name.split() for part in (word.replace("-", "- ").split() if len(word) > width else [word])
    )
    lines = wrap(" ".join(clip(word, width) for word in words), width)
    return [*lines[: height - 1], clip(" ".join(lines[height - 1 :]).replace("- ", "-"), width)][: len(lines)]


def write(frame: Board, face: Region, y: int, words: str, pen: Pen | None = None) -> None:
    """As much of `words` as fits from row `y` down."""
    for row, line in enumerate(fit(words, face.width, face.bottom - y) if y < face.bottom else (), y):
        frame.canvas.put(face.x, row, line, pen or Pen(frame.palette.print_ink))


def draw_card(
    frame: Board, area: Region, card: CardView, badges: Sequence[Badge] = (), *, dull: bool = False, bottom: bool = True
) -> None:
    """A card that is not in play: its cost, kind and resources, its name, and its text if there is room."""
    canvas, printed, say = frame.canvas, card.printed, frame.say
    paper = frame.palette.dull_paper if dull else paper_of(frame, card)
    face = card_box(frame, area, card.id, paper, badges, bottom=bottom)
    ink, x = Pen(ink_of(printed)), face.x
    if printed.cost is not None:
        x = canvas.put(x, face.y, str(printed.cost), ink._replace(bold=True, reverse=True)) + 1
    canvas.put(
        x, face.y, clip(say(printed.kind.text), face.right - x - len(printed.resources) - bool(printed.resources)), ink
    )
    for x, icon in enumerate(printed.resources, face.right - len(printed.resources)):
        canvas.put(x, face.y, say(f"champions.letter.{icon}"), Pen(_RESOURCE_INKS[icon], bold=True, reverse=True))

    name = _name_lines(say(card.name), face.width, min(face.height - 1, 3))
    for y, line in enumerate(name, face.y + 1):
        canvas.put(face.x, y, line, Pen(frame.palette.print_ink, bold=True, reverse=card.id == frame.cursor))
    y = face.y + 1 + len(name)
    if printed.kind is Kind.ALLY and y < face.bottom:
        _draw_figures(frame, face, y, printed.hit_points or 0, printed.powers)
        y += 1
    if face.height > 4:
        write(frame, face, y, words_of(frame, card))


def _draw_figures(frame: Board, face: Region, y: int, left: int, figures: Mapping[Stat, int]) -> None:
    """Hit points and powers, on one line."""
    powers = [frame.say(words) for words in power_words(figures)]
    x = frame.canvas.put(face.x, y, f"♥{left} ", Pen(RED, bold=True))
    if len(line := " ".join(powers)) > face.right - x:
        line = " ".join(frame.say(f"champions.short.{stat}", n=figures[stat]) for stat in POWERS if stat in figures)
    frame.canvas.put(x, y, line[: face.right - x], Pen(frame.palette.print_ink))


def _piece_box(frame: Board, area: Region, piece: PieceView, badges: Sequence[Badge] = (), tag: str = "") -> Region:
    """Its marks go on the top border, with `tag` at the right; its status cards on the bottom one."""
    canvas, palette, view = frame.canvas, frame.palette, frame.scene.view
    marks = [("↷", palette.ink)] * piece.exhausted + [("+", palette.ink)] * bool(view.attached(piece))
    face = card_box(frame, area, piece.id, paper_of(frame, piece), [*marks, *badges])
    if tag:
        pen = Pen(palette.ink) if piece.seat is None else frame.seat_pen(piece.seat)
        tag, after_marks = clip_name(tag, face.width - 3), face.x + len(marks) + len(badges) + 1
        canvas.put(after_marks if piece.kind is Kind.MINION else face.right - cell_len(tag), area.y, tag, pen)
    x = face.x
    for word in status_words(frame, piece, face.width):
        x = canvas.put(x, face.bottom, word, Pen(palette.danger, bold=True, reverse=True)) + 1
    return face


def clip_name(name: str, width: int) -> str:
    """Shorten a name, but keep the number that tells two bots apart."""
    return clip(name[:-1], width - 1) + name[-1] if name[-1:].isdigit() else clip(name, width)


def status_words(frame: Board, piece: PieceView, room: int) -> list[str]:
    words = [frame.say(status.text) for status in piece.statuses]
    return words if len(" ".join(words)) <= room else [word[:3] for word in words]


def _draw_name(frame: Board, face: Region, piece: PieceView, name: str, width: int) -> None:
    pen = Pen(frame.palette.print_ink, bold=True, reverse=piece.id == frame.cursor)
    frame.canvas.put(face.x, face.y, clip(name, width), pen)


def _draw_meter(frame: Board, x: int, y: int, width: int, count: int, limit: int, ink: str, coming: int = 0) -> None:
    full, soon = (min(width, -(-points * width // max(limit, 1))) for points in (count, count + coming))
    x = frame.canvas.put(x, y, "■" * full + "□" * (soon - full), Pen(ink))
    frame.canvas.put(x, y, "·" * (width - soon), Pen(GREY))


def draw_ally_or_minion(frame: Board, area: Region, piece: PieceView, tag: str = "") -> None:
    badges = [("G", frame.palette.danger)] * ("guard" in piece.printed.keywords)
    face = _piece_box(frame, area, piece, badges, f"●{piece.counters}" if piece.counters else tag)
    _draw_name(frame, face, piece, frame.say(piece.name), face.width)
    _draw_figures(frame, face, face.y + 1, piece.left, piece.figures)
    if face.height > 3:
        write(frame, face, face.y + 2, words_of(frame, piece))


def draw_identity_or_villain(frame: Board, area: Region, piece: PieceView, badges: Sequence[Badge] = ()) -> None:
    canvas, say, printed = frame.canvas, frame.say, piece.printed
    tag = say(printed.kind.text) if printed.stage is None else say("champions.board.stage", stage=printed.stage)
    if piece.figures.get(Stat.AERIAL):
        tag += f", {say('champions.trait.aerial')}"
    face = _piece_box(frame, area, piece, badges, tag)
    right = canvas.put_right(face.right, face.y, f"♥{piece.left}/{piece.hit_points}", Pen(RED, bold=True))
    _draw_name(frame, face, piece, say(piece.name), right - face.x - 1)
    x = canvas.put(face.x, face.y + 1, " ".join(map(say, power_words(piece.figures))), Pen(frame.palette.print_ink))
    if face.height > 2:
        _draw_meter(frame, face.x, face.y + 2, face.width, piece.left, piece.hit_points, RED)
        write(frame, face, face.y + 3, words_of(frame, piece))
    elif face.right - x > 6:
        _draw_meter(frame, x + 1, face.y + 1, face.right - x - 1, piece.left, piece.hit_points, RED)


def draw_main_scheme(frame: Board, area: Region) -> None:
    canvas, view, say = frame.canvas, frame.scene.view, frame.say
    scheme = view.main_scheme
    face = _piece_box(frame, area, scheme, tag=say("champions.board.main", stage=scheme.printed.stage or ""))
    _draw_name(frame, face, scheme, say(scheme.name), face.width)
    if not view.threshold:
        return
    x = canvas.put(face.x, face.y + 1, f"{threat_sign(frame)}{scheme.threat}/{view.threshold} ", Pen(AMBER, bold=True))
    _draw_meter(frame, x, face.y + 1, face.right - x, scheme.threat, view.threshold, AMBER, view.escalation)
    write(frame, face, face.y + 2, words_of(frame, scheme))
    x = canvas.put(face.x, face.bottom, say("champions.board.a-round", n=view.escalation), Pen(frame.palette.ink))
    if any("crisis" in piece.printed.icons for piece in view.pieces.values()):
        crisis = say("champions.icon.crisis")
        canvas.put(
            max(x + 1, face.right - cell_len(crisis)),
            face.bottom,
            crisis,
            Pen(frame.palette.danger, bold=True, reverse=True),
        )


def draw_back(frame: Board, area: Region, *, encounter: bool = False, bottom: bool = True) -> None:
    paper, pattern = _ENCOUNTER_BACK if encounter else _PLAYER_BACK
    frame.canvas.fill(card_box(frame, area, None, paper, bottom=bottom), paper, "░", Pen(pattern))
