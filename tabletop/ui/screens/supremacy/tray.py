"""The strategy cards, spread over the pitch: the three that lie face up, and then a hand."""

from textual.geometry import Region, Size

from tabletop.engine.events import Subject
from tabletop.engine.text import player
from tabletop.games.supremacy.board.pitch import CENTRE, row
from tabletop.games.supremacy.cards.deck import CARDS, FACE_UP, card_effect, card_name
from tabletop.games.supremacy.view.views import MatchView
from tabletop.table.scene import Scene
from tabletop.ui.canvas import Pen, clip, fit
from tabletop.ui.cards import card_box, draw_tray
from tabletop.ui.frame import Frame

_SMALL, _LARGE = Size(22, 6), Size(25, 10)


def holder_of(scene: Scene[MatchView]) -> int:
    """Whose hand the tray is for: the deciding player's, or else one that may be seen."""
    seats = (scene.view.active if scene.seat is None else scene.seat, 0, 1)
    return next((seat for seat in seats if scene.view.sides[seat].hand_open), seats[0])


def cards_in_tray(scene: Scene[MatchView]) -> list[Subject]:
    return [*FACE_UP.values(), *(card.id for card in scene.view.sides[holder_of(scene)].hand)]


def draw_cards(frame: Frame[MatchView], pitch: Region) -> None:
    scene, say, palette = frame.scene, frame.say, frame.palette
    subjects, holder = cards_in_tray(scene), holder_of(scene)
    size = _LARGE if pitch.width >= 4 * _LARGE.width + 4 and pitch.height > 3 * _LARGE.height else _SMALL
    rows = -(len(subjects) // -((pitch.width - 4) // size.width))
    height = min(rows, (pitch.height - 1) // size.height) * size.height + 1
    top = pitch.y if row(scene.view.position.ball) > CENTRE else pitch.bottom - height  # Away from the ball.
    area = Region(pitch.x, top, pitch.width, height)
    for subject, spot in list(frame.canvas.spots.items()):
        if spot.overlaps(area):
            del frame.canvas.spots[subject]

    def draw(index: int, place: Region) -> None:
        subject = subjects[index]
        key = scene.view.face_of(subject) or ""
        paper = palette.paper if subject in frame.lit or subject in frame.drafted else palette.dull_paper
        face = card_box(frame, place, subject, paper).shrink((0, 1, 0, 1))
        ink = Pen(palette.print_ink)
        frame.canvas.put(face.x, face.y, clip(say(card_name(key)), face.width), ink._replace(bold=True))
        effect = say(card_effect(key, "text" if size is _LARGE else "short"))
        for y, line in enumerate(fit(effect, face.width, face.height - 1), face.y + 1):
            frame.canvas.put(face.x, y, line, ink)
        frame.canvas.put(face.x, face.bottom, f" {say(f'supremacy.when.{CARDS[key].when}')} ", Pen(palette.ink))
        if key in FACE_UP:
            cost = say("supremacy.board.cost", n=scene.view.sides[holder].cost(key))
            frame.canvas.put_right(face.right, place.y, f" {cost} ", Pen(palette.lit, bold=True))

    draw_tray(frame, area, say("supremacy.board.tray", player=player(holder)), size, subjects, draw)
