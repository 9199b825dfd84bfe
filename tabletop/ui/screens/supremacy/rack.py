"""The rack beside the pitch: a hand, the cards that lie face up, and notes at its foot."""

from collections.abc import Sequence
from itertools import groupby

from rich.cells import cell_len
from textual.geometry import Region

from tabletop.actions import TableAction
from tabletop.engine.events import Subject
from tabletop.engine.text import player
from tabletop.games.supremacy.board.places import HANDS
from tabletop.games.supremacy.cards.deck import FACE_UP
from tabletop.games.supremacy.view.views import MatchView
from tabletop.table.scene import Scene
from tabletop.ui.canvas import Pen, wrap
from tabletop.ui.chrome import link_to
from tabletop.ui.frame import Frame
from tabletop.ui.screens.supremacy.faces import Face, draw_face, face_of
from tabletop.ui.screens.supremacy.notes import Note
from tabletop.ui.screens.supremacy.spans import put_row
from tabletop.ui.screens.supremacy.tokens import BACK

_HEADINGS = 2
_LEAST_HAND_ROWS = 4
"""A name of two rows, between the counts of the cards above and below it."""


def holder_of(scene: Scene[MatchView]) -> int:
    """Whose hand the rack holds: the deciding player's, or else one that may be seen."""
    seats = (scene.view.active if scene.seat is None else scene.seat, 0, 1)
    return next((seat for seat in seats if scene.view.sides[seat].hand_open), seats[0])


def stacks_in_hand(scene: Scene[MatchView], cursor: Subject | None) -> list[tuple[Subject, str, int]]:
    """For the cards that are alike: the one that stands for them, its key, and how many. A ticked card lies apart."""
    ticked, stacks = {option.about for option in scene.draft}, list[tuple[Subject, str, int]]()
    hand = sorted(scene.view.sides[holder_of(scene)].hand, key=lambda card: (card.face, card.id not in ticked))
    for (key, _), cards in groupby(hand, lambda card: (card.face, card.id if card.id in ticked else None)):
        ids = [card.id for card in cards]
        stacks.append((next((id for id in ids if id == cursor), ids[0]), key, len(ids)))
    return stacks


def cards_in_rack(scene: Scene[MatchView], cursor: Subject | None) -> list[Subject]:
    """From the top down."""
    return [*(subject for subject, _, _ in stacks_in_hand(scene, cursor)), *FACE_UP.values()]


def draw_rack(frame: Frame[MatchView], area: Region, notes: Sequence[Note]) -> None:
    """`notes` come in the order of their claim to room, which is from the foot upwards."""
    scene, holder = frame.scene, holder_of(frame.scene)
    side = scene.view.sides[holder]
    frame.canvas.fill(area, frame.palette.panel)
    hand = [
        face_of(frame.say.lang, subject, key, f"×{count}" * (count > 1), area.width)
        for subject, key, count in stacks_in_hand(scene, frame.cursor)
    ]
    face_up = [
        face_of(frame.say.lang, subject, key, f"({side.cost(key)})", area.width) for key, subject in FACE_UP.items()
    ]
    fixed = _HEADINGS + _height(_folded(face_up))
    if fixed + _height(_folded(hand)) + sum(len(note.rows) for note in notes) > area.height:
        notes = [note._replace(rows=note.terse or note.rows) for note in notes]
    area = _draw_notes(frame, area, notes, keep=fixed + _LEAST_HAND_ROWS)

    room = area.height - _HEADINGS
    hand = _unfolded(hand, room - _height(_folded(face_up)))
    face_up = _unfolded(face_up, room - max(_height(hand), _LEAST_HAND_ROWS * (1 if side.hand_open else 2)))
    upper, lower = area.split_horizontal(-_height(face_up) - 1)

    title = frame.say("supremacy.board.hand-of", player=player(holder))
    title = title if cell_len(title) < area.width else frame.say("supremacy.board.hand", n=side.hand_size)
    upper = _draw_heading(frame, upper, title, frame.seat_pen(holder))
    frame.canvas.places[HANDS[holder]] = upper
    if side.hand_open:
        _draw_scrolled(frame, upper, hand)
    else:
        _draw_covered(frame, upper, holder)
    lower = _draw_heading(frame, lower, frame.say("supremacy.board.face-up"), Pen(frame.palette.faint))
    _draw_faces(frame, lower, face_up)


def _height(faces: Sequence[Face]) -> int:
    return sum(face.height for face in faces)


def _folded(faces: Sequence[Face]) -> list[Face]:
    return [face.folded() for face in faces]


def _unfolded(faces: Sequence[Face], room: int) -> list[Face]:
    """Boxes show their text from the top down, while there is room. Slips would run together, so all do or none."""
    if _height(faces) <= room:
        return list(faces)
    shown = _folded(faces)
    for index, face in enumerate(faces):
        if face.boxed and _height(shown) - shown[index].height + face.height <= room:
            shown[index] = face
    return shown


def _draw_notes(frame: Frame[MatchView], area: Region, notes: Sequence[Note], keep: int) -> Region:
    """Returns the room above them, which is at least `keep` rows."""
    for rows, subject, _ in notes:
        if rows and area.height - len(rows) >= keep:
            area, place = area.split_horizontal(-len(rows))
            for y, row in enumerate(rows, place.y):
                put_row(frame.canvas, place.x, y, row, place.right)
            if subject is not None:
                frame.canvas.spots[subject] = place
                frame.abridged.add(subject)
    return area


def _draw_heading(frame: Frame[MatchView], area: Region, title: str, pen: Pen) -> Region:
    frame.canvas.put(area.x + 1, area.y, title, pen)
    return area.shrink((1, 0, 0, 0))


def _draw_faces(frame: Frame[MatchView], area: Region, faces: Sequence[Face]) -> None:
    y = area.y
    for face in faces:
        draw_face(frame, Region(area.x, y, area.width, face.height), face)
        y += face.height


def _draw_scrolled(frame: Frame[MatchView], area: Region, faces: Sequence[Face]) -> None:
    """The card under the cursor is in view, and a count at either end stands for those that are not."""

    def end_from(first: int) -> int:
        fits = (
            end
            for end in range(len(faces), first, -1)
            if bool(first) + _height(faces[first:end]) + (end < len(faces)) <= area.height
        )
        return next(fits, first + 1)

    subjects = [face.subject for face in faces]
    last_start = next(first for first in range(len(faces) + 1) if end_from(first) >= len(faces))
    first = min(frame.scroll.get("hand", 0), last_start)
    if frame.cursor in subjects:
        focus = subjects.index(frame.cursor)
        first = next(start for start in range(min(first, focus), focus + 1) if end_from(start) > focus)
    frame.scroll["hand"], end = first, end_from(first)
    _draw_faces(frame, area.shrink((bool(first), 0, 0, 0)), faces[first:end])
    for arrow, hidden, y in (("▲", subjects[:first][::-1], area.y), ("▼", subjects[end:], area.bottom - 1)):
        if hidden:
            playable = not frame.lit.isdisjoint(hidden)
            label = f"{arrow} {frame.say('supremacy.board.more', n=len(hidden))}"
            frame.canvas.put(area.x + 1, y, label, Pen(frame.palette.lit if playable else frame.palette.ink))
            frame.canvas.spots[hidden[0]] = Region(area.x, y, area.width, 1)
            frame.canvas.out_of_view.add(hidden[0])


def _draw_covered(frame: Frame[MatchView], area: Region, seat: int) -> None:
    """The backs of the cards. A click uncovers the hand of the one who is asked."""
    scene, canvas, pen = frame.scene, frame.canvas, frame.seat_pen(seat)
    backs = wrap(" ".join([BACK] * scene.view.sides[seat].hand_size), area.width - 1)
    lines = [(line, pen._replace(bold=False)) for line in backs]
    if scene.offers_to_uncover and scene.seat == seat:
        canvas.links[link_to(TableAction.HAND)] = area
        if scene.handing_over:
            call = [(line, pen) for line in wrap(frame.say("app.table.hand-over", player=player(seat)), area.width - 1)]
            lines = [*lines, ("", pen), *call] if len(lines) + len(call) < area.height else lines
    for y, (line, ink) in zip(area.line_range, lines, strict=False):
        canvas.put(area.x + 1, y, line, ink)
