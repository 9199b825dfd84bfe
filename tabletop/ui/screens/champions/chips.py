"""Upgrades, supports, attachments and side schemes: a line each, in as many columns as they need."""

from collections.abc import Sequence

from rich.cells import cell_len
from textual.color import Color
from textual.geometry import Region

from tabletop.games.champions.printed import Kind
from tabletop.games.champions.view.views import PieceView
from tabletop.ui.canvas import Pen, clip
from tabletop.ui.screens.champions.faces import AMBER, Board, ink_of, paper_of, threat_sign

_NARROWEST = 11
_SIGNS = {"acceleration": "»", "crisis": "!", "hazard": "+"}


def draw_chips(
    frame: Board, area: Region, zone: str, pieces: Sequence[PieceView], suggested: Sequence[int] = ()
) -> None:
    """Where they do not all fit, the last place leads to the next page."""
    area = area.grow((0, 1, 0, 0)).shrink((len(pieces) < area.height, 0, 0, 0))
    across = max(1, min(-(-len(pieces) // area.height), area.width // _NARROWEST))
    width, room = min(area.width // across, 38 if pieces and pieces[0].seat is None else 27), across * area.height
    places = [Region(area.x + width * (at // area.height), area.y + at % area.height, width, 1) for at in range(room)]
    shown = pieces
    if len(pieces) > room:
        ids, page = [piece.id for piece in pieces], room - 1
        first = ids.index(frame.cursor) // page * page if frame.cursor in ids else frame.scroll.get(zone, 0)
        frame.scroll[zone] = first = first if first < len(pieces) else 0
        shown = pieces[first : first + page]
        onward = ids[first + page] if first + page < len(ids) else ids[0]
        more = frame.say("champions.board.more", n=len(pieces) - len(shown))
        frame.canvas.centre(places[-1], places[-1].y, more, Pen(frame.palette.ink, bold=True))
        frame.canvas.spots[onward] = places[-1]
        frame.canvas.out_of_view.add(onward)
    for piece, place in zip(shown, places, strict=False):
        _draw_chip(frame, place, piece, suggested=piece.id in suggested)


def _draw_chip(frame: Board, area: Region, piece: PieceView, *, suggested: bool) -> None:
    canvas, palette, id = frame.canvas, frame.palette, piece.id
    ends, colour = "  ", palette.line
    if id in frame.drafted:
        ends, colour = "✓]", palette.good
    elif id in frame.lit:
        ends, colour = ("$]", palette.good) if suggested else ("[]", palette.lit)
    elif id in frame.marked:
        ends, colour = "✦ ", palette.mark
    if id == frame.cursor:
        ends, colour = ("▶" if ends[0] in " [" else ends[0]) + "◀", palette.cursor
    canvas.put(area.x, area.y, ends[0], Pen(colour, bold=True))
    canvas.put(area.right - 1, area.y, ends[1], Pen(colour, bold=True))
    canvas.spots[id] = area

    face = area.shrink((0, 1, 0, 1))
    canvas.fill(face, _shaded(paper_of(frame, piece)) if area.y % 2 else paper_of(frame, piece))
    name = ("↷" if piece.exhausted else "") + frame.say(piece.name)
    long, short = _notes(frame, piece)
    note = long if min(cell_len(name), 14) + cell_len(long) < face.width else short
    ink = AMBER if piece.kind is Kind.SIDE_SCHEME else ink_of(piece.printed)
    right = canvas.put_right(face.right, face.y, note, Pen(ink, bold=True))
    canvas.put(
        face.x, face.y, clip(name, right - face.x - bool(note)), Pen(palette.print_ink, reverse=id == frame.cursor)
    )


def _shaded(paper: str) -> str:
    """Every other line is darker, so that each reads as a card."""
    return Color.parse(paper).darken(0.06).hex


def _notes(frame: Board, piece: PieceView) -> tuple[str, str]:
    """What stands beside its name, in full and in signs."""
    say, printed, view = frame.say, piece.printed, frame.scene.view
    notes = [(f"{_SIGNS[icon]}{say(f'champions.icon.{icon}')} ", _SIGNS[icon]) for icon in printed.icons]
    if piece.kind is Kind.SIDE_SCHEME:
        notes.append((threat := f"{threat_sign(frame)}{piece.threat}", threat))
    for stat, bonus in printed.powers.items():
        if bonus:
            notes.append((say(f"champions.bonus.{stat}", n=bonus).rstrip("."), f"+{bonus}"))
    if count := piece.counters or piece.damage:
        notes.append((f"●{count}", f"●{count}"))
    if piece.host is not None and (piece.seat is not None or piece.host != view.villain_id):
        notes.append((f"→{clip(say(view.pieces[piece.host].name), 9)}", "→"))
    return "".join(note[0] for note in notes), "".join(note[1] for note in notes)
