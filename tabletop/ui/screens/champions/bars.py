"""The lines above and below the table: the round, the open player's piles, and the team-mates in brief."""

from rich.cells import cell_len
from textual.geometry import Region

from tabletop.engine.events import Subject
from tabletop.engine.text import player
from tabletop.games.champions.printed import Kind, Stat
from tabletop.games.champions.terms import ENCOUNTER_DECK, ENCOUNTER_DISCARD, Stage, deck_of, discard_of
from tabletop.games.champions.view.inspector import stage_words
from tabletop.ui.canvas import Pen, clip
from tabletop.ui.screens.champions.faces import Board, clip_name, status_words


def _draw_piles(frame: Board, right: int, y: int, piles: dict[Subject, str]) -> int:
    """Draw them to the left of `right`, and return the column where they start."""
    for subject, words in reversed(piles.items()):
        x = frame.canvas.put_right(right, y, words, Pen(frame.palette.ink, reverse=subject == frame.cursor))
        frame.canvas.spots[subject] = Region(x, y, right - x, 1)
        right = x - 2
    return right


def draw_heading(frame: Board, area: Region) -> None:
    canvas, palette, say, view = frame.canvas, frame.palette, frame.say, frame.scene.view
    piles: dict[Subject, str] = {
        ENCOUNTER_DECK: say("champions.board.encounters", n=view.encounter_deck),
        ENCOUNTER_DISCARD: say("champions.board.discards", n=len(view.encounter_discard)),
    }
    right = _draw_piles(frame, area.right - 1, area.y, piles)
    x = canvas.put(
        area.x + 1, area.y, say("champions.title") + "  " if area.width > 90 else "", Pen(palette.lit, bold=True)
    )
    if view.round:
        x = canvas.put(x, area.y, say("champions.board.round", n=view.round) + " · ", Pen(palette.ink, bold=True))
    ours = view.stage in (Stage.MULLIGAN, Stage.TURN, Stage.REFRESH)
    pen = frame.seat_pen(view.active) if ours else Pen(palette.danger, bold=True)
    canvas.put(x, area.y, clip(say(stage_words(view)), right - x), pen)


def _draw_seat(frame: Board, area: Region, seat: int, *, reverse: bool = False) -> int:
    """The player's name, with a star for the first player."""
    name = clip_name(frame.say(player(seat)), 10 if area.width < 30 else 20) + "★" * (seat == frame.scene.view.first)
    return frame.canvas.put(area.x + 1, area.y, name, frame.seat_pen(seat, reverse=reverse)) + 1


def draw_bar(frame: Board, area: Region, seat: int) -> None:
    say, view = frame.say, frame.scene.view
    side = view.players[seat]
    frame.canvas.fill(area, frame.palette.panel)
    x = _draw_seat(frame, area, seat)
    piles: dict[Subject, str] = {
        deck_of(seat): say("champions.board.deck", n=side.deck),
        discard_of(seat): say("champions.board.discards", n=len(side.discard)),
    }
    right = _draw_piles(frame, area.right - 1, area.y, piles)
    notes = [say("champions.board.hand", n=side.held, size=view.identity(seat).figures[Stat.HAND_SIZE])]
    notes += [say("champions.board.dealt", n=side.dealt)] * bool(side.dealt)
    notes += [say("champions.board.discount", n=side.discount)] * bool(side.discount)
    words = say("champions.board.out") if side.out else " · ".join(notes)
    frame.canvas.put(x + 1, area.y, clip(words, right - x - 1), Pen(frame.palette.faint))


def draw_mate(frame: Board, area: Region, seat: int) -> None:
    """A team-mate's line stands for their identity, and opens their area. It says as much as there is room for."""
    canvas, palette, say, view = frame.canvas, frame.palette, frame.say, frame.scene.view
    side, identity = view.players[seat], view.identity(seat)
    canvas.spots[identity.id] = area
    lit = [piece.id for piece in view.pieces.values() if piece.seat == seat and piece.kind is not Kind.MINION]
    if identity.id in frame.drafted or frame.lit.intersection(lit):
        canvas.put(area.x, area.y, "✓" if identity.id in frame.drafted else "▶", Pen(palette.lit, bold=True))
    elif identity.id in frame.marked:
        canvas.put(area.x, area.y, "✦", Pen(palette.mark, bold=True))
    x = _draw_seat(frame, area, seat, reverse=identity.id == frame.cursor)
    if side.out:
        canvas.put(x, area.y, clip(say("champions.board.out"), area.right - x), Pen(palette.faint))
        return

    life = f"♥{identity.left}/{identity.hit_points}" if area.width > 30 else f"♥{identity.left}"
    statuses = " ".join(status_words(frame, identity, area.width // 5))
    x = canvas.put(x, area.y, clip(f"{life} {statuses}".strip(), area.right - x), Pen(palette.danger, bold=True)) + 1
    words = "↷" * identity.exhausted + say(identity.name)
    counts = {
        "allies": len(view.all((Kind.ALLY,), seat)),
        "gear": len(view.all((Kind.UPGRADE, Kind.SUPPORT), seat)),
        "dealt": side.dealt,
        "cards": side.held,
    }
    notes = [say(identity.kind.text), *(say(f"champions.board.{what}", n=n) for what, n in counts.items() if n)]
    for note in notes:
        if cell_len(f"{words} · {note}") < area.right - x:
            words += f" · {note}"
    canvas.put(x, area.y, clip(words, area.right - x), Pen(palette.faint))
