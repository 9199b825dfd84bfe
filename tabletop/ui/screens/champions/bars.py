"""The lines above and below the table: the round, the open player's piles, and the team-mates in brief."""

from collections.abc import Sequence
from typing import NamedTuple

from rich.cells import cell_len
from textual.geometry import Region

from tabletop.engine.events import Subject
from tabletop.engine.text import player
from tabletop.games.champions.parts.pieces import Refill
from tabletop.games.champions.printed import Kind, Stat
from tabletop.games.champions.rules.abilities import SHARED
from tabletop.games.champions.terms import (
    ENCOUNTER_DECK,
    ENCOUNTER_DISCARD,
    VICTORY,
    Stage,
    deck_of,
    discard_of,
    hand_of,
    side_deck,
    side_discard,
)
from tabletop.games.champions.view.inspector import stage_words
from tabletop.ui.canvas import Pen, clip
from tabletop.ui.cards import TARGET
from tabletop.ui.screens.champions.areas import draw_front, front_of, width_of
from tabletop.ui.screens.champions.tiles import Board
from tabletop.ui.screens.champions.typesetting import Run

_FLASH_WIDTH = 4
"""The room for a number that flashes after a place of one row."""


def _draw_piles(frame: Board, right: int, y: int, piles: dict[Subject, str]) -> int:
    """Draw them to the left of `right`, and return the column where they start."""
    for subject, words in reversed(piles.items()):
        x = frame.canvas.put_right(right, y, words, Pen(frame.palette.ink, reverse=subject == frame.cursor))
        frame.canvas.spots[subject] = Region(x, y, right - x, 1)
        frame.canvas.places[subject] = Region(x - _FLASH_WIDTH - 1, y, 1, 1)  # It flashes clear of the next pile.
        right = x - 2
    return right


def draw_heading(frame: Board, area: Region) -> None:
    canvas, palette, say, view = frame.canvas, frame.palette, frame.say, frame.scene.view
    piles: dict[Subject, str] = {VICTORY: say("champions.board.victory", n=len(view.victory))} if view.victory else {}
    for name, deck in view.further_decks.items():
        subject = side_deck(name) if deck.refill is Refill.NEVER else side_discard(name)
        piles[subject] = say(f"champions.further.{name}", n=deck.size, discards=len(deck.discard))
    encounters, discards = say("champions.board.encounters", n=view.encounter_deck), len(view.encounter_discard)
    if view.further_decks:  # There is no room for the discards to have a name.
        piles[ENCOUNTER_DISCARD] = f"{encounters}/{discards}"
    else:
        piles |= {ENCOUNTER_DECK: encounters, ENCOUNTER_DISCARD: say("champions.board.discards", n=discards)}
    right = _draw_piles(frame, area.right - 1, area.y, piles)
    canvas.places.setdefault(ENCOUNTER_DECK, canvas.places[ENCOUNTER_DISCARD])
    x = canvas.put(
        area.x + 1, area.y, say("champions.title") + "  " if area.width > 90 else "", Pen(palette.lit, bold=True)
    )
    if view.round:
        x = canvas.put(x, area.y, say("champions.board.round", n=view.round) + " · ", Pen(palette.ink, bold=True))
    ours = view.stage in (Stage.MULLIGAN, Stage.TURN, Stage.REFRESH)
    pen = frame.seat_pen(view.active) if ours else Pen(palette.danger, bold=True)
    canvas.put(x, area.y, clip(say(stage_words(view)), right - x), pen)


def _seat_name(frame: Board, seat: int) -> str:
    """With a star for the first player."""
    return frame.say(player(seat)) + "★" * (seat == frame.scene.view.first)


def draw_bar(frame: Board, area: Region, seat: int, *, acting: bool) -> None:
    say, view = frame.say, frame.scene.view
    side = view.players[seat]
    frame.canvas.fill(area, frame.palette.panel)
    x = frame.canvas.put(area.x, area.y, f" {_seat_name(frame, seat)} ", frame.seat_pen(seat, reverse=acting))
    piles: dict[Subject, str] = {}
    for name, deck in view.decks_of(seat).items():
        piles[side_deck(name)] = f"{say(f'champions.set.{name}')} {deck.size}"
        piles[side_discard(name)] = say("champions.board.used", n=len(deck.discard))
    piles |= {
        deck_of(seat): say("champions.board.deck", n=side.deck),
        discard_of(seat): say("champions.board.discards", n=len(side.discard)),
    }
    right = _draw_piles(frame, area.right - 1, area.y, piles)
    notes = [say("champions.board.hand", n=side.held, size=view.identity(seat).figures[Stat.HAND_SIZE])]
    notes += [dealt := say("champions.board.dealt", n=side.dealt)] * bool(side.dealt)
    notes += [say("champions.board.discount", n=side.discount)] * bool(side.discount)
    words = say("champions.board.out") if side.out else " · ".join(notes)
    frame.canvas.put(x + 1, area.y, shown := clip(words, right - x - 1), Pen(frame.palette.faint))
    if dealt in shown:
        frame.canvas.put(x + 1 + shown.index(dealt), area.y, dealt, Pen(frame.palette.danger, bold=True))


class Mate(NamedTuple):
    """A player whose area is closed, in one line."""

    seat: int
    name: str
    health: str
    notes: tuple[str, ...]
    """The first, their form and any card that all may use, is always shown. The others need room."""
    front: tuple[Run, ...] = ()
    """What they face, if they are in another game area."""

    @property
    def width(self) -> int:
        return cell_len(f" {self.name} {self.health} {self.notes[0]} ") + width_of(self.front)


def _mate(frame: Board, seat: int, width: int) -> Mate:
    say, view = frame.say, frame.scene.view.seen_from(seat)
    side, identity = view.players[seat], view.identity(seat)
    if side.out:
        return Mate(seat, _seat_name(frame, seat), "♥0", (say("champions.board.out"),))
    health = [f"♥{identity.left}/{identity.hit_points}", *(say(status.text) for status in identity.statuses)]
    counts = {
        "dealt": side.dealt,
        "allies": len(view.all((Kind.ALLY,), seat)),
        "gear": len(view.all((Kind.UPGRADE, Kind.SUPPORT), seat)),
        "cards": side.held,
    }
    shared = (one for one in view.all((Kind.SUPPORT,), seat) if one.face in SHARED)
    always = [
        "↷" * identity.exhausted + say(identity.printed.form_name if identity.printed.size else identity.kind.text),
        *("↷" * one.exhausted + say(one.name) for one in shared),
    ]
    notes = [" · ".join(always)]
    notes += [say(identity.name)] * (say(identity.name) not in _seat_name(frame, seat))
    notes += [say(one.name) for one in view.all((Kind.OBLIGATION, Kind.ATTACHMENT)) if view.player_of(one) == seat]
    notes += [say(f"champions.board.{what}", n=n) for what, n in counts.items() if n]
    mate = Mate(seat, _seat_name(frame, seat), " ".join(health), tuple(notes))
    if view.area == frame.scene.view.area or seat != view.seats_here[0]:
        return mate
    return mate._replace(front=front_of(frame, view, width - mate.width))


def _lined_up(mates: Sequence[Mate], width: int) -> Sequence[Mate]:
    """What they face starts in one column, as far as there is room."""
    widest = max((width_of(mate.front) for mate in mates), default=0)
    spare = (min(widest - width_of(mate.front), width - mate.width) if mate.front else 0 for mate in mates)
    return [
        mate._replace(front=(*mate.front, mate.front[0]._replace(words=" " * (more - 1)))) if more > 0 else mate
        for mate, more in zip(mates, spare, strict=True)
    ]


def team_rows(frame: Board, board: Region, seats: Sequence[int]) -> list[tuple[Region, Mate]]:
    """The places of those players at the bottom of `board`, in as few rows as will hold them.

    Only those of one game area share a row.
    """
    rows: list[list[Mate]] = []
    areas = [side.area for side in frame.scene.view.players]
    for mate in _lined_up([_mate(frame, seat, board.width) for seat in seats], board.width):
        is_apart = bool(rows) and areas[rows[-1][-1].seat] != areas[mate.seat]
        if not rows or is_apart or sum(other.width for other in rows[-1]) + mate.width > board.width:
            rows.append([])
        rows[-1].append(mate)
    places = []
    for y, row in enumerate(rows, board.bottom - len(rows)):
        x, extra = board.x, (board.width - sum(mate.width for mate in row)) // len(row)
        for mate in row:
            right = board.right if mate is row[-1] else x + mate.width + extra
            places.append((Region(x, y, right - x, 1), mate))
            x = right
    return places


def draw_mate(frame: Board, area: Region, mate: Mate) -> None:
    """The line stands for their identity, and opens their area."""
    canvas, palette, view = frame.canvas, frame.palette, frame.scene.view
    identity = view.players[mate.seat].identity
    canvas.fill(area, palette.panel)
    canvas.spots[identity] = area
    own = [piece.id for piece in view.pieces.values() if view.player_of(piece) == mate.seat]
    if identity in frame.drafted or frame.lit.intersection(own):
        canvas.put(area.x, area.y, "✓" if identity in frame.drafted else "▶", Pen(palette.lit, bold=True))
    elif frame.targets.intersection(own):
        canvas.put(area.x, area.y, TARGET, Pen(palette.danger, bold=True))
    elif identity in frame.marked:
        canvas.put(area.x, area.y, "✦", Pen(palette.mark, bold=True))
    x = canvas.put(area.x + 1, area.y, mate.name, frame.seat_pen(mate.seat, reverse=identity == frame.cursor))
    x = canvas.put(x + 1, area.y, mate.health, Pen(palette.danger, bold=True)) + 1
    rest = area.shrink((0, _FLASH_WIDTH, 0, 0))  # What flashes after it stays clear of the next player's name.
    canvas.places.update(dict.fromkeys((hand_of(mate.seat), deck_of(mate.seat), discard_of(mate.seat), *own), rest))
    canvas.places[identity] = Region(area.x, area.y, x - 1 - area.x, 1)
    x += _FLASH_WIDTH * (identity in frame.marked and area.width >= mate.width + _FLASH_WIDTH)
    words, right = mate.notes[0], draw_front(frame, area, mate.seat, mate.front) if mate.front else area.right
    for note in mate.notes[1:]:
        if cell_len(f"{words} · {note}") < right - x:
            words += f" · {note}"
    canvas.put(x, area.y, words, Pen(palette.faint))
