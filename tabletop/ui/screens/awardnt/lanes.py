"""The three lanes, and the piles in them."""

from collections.abc import Sequence

from textual.geometry import Region

from tabletop.engine.events import Subject
from tabletop.games.awardnt.terms import LANE_NAMES, LANE_SUBJECTS, LANES, SIDES, seat_at
from tabletop.games.awardnt.view.previews import Preview
from tabletop.games.awardnt.view.views import CreatureView, LayerView, MatchView
from tabletop.ui.canvas import Pen, clip
from tabletop.ui.cards import card_box
from tabletop.ui.frame import Frame
from tabletop.ui.screens.awardnt.faces import band, draw_words, put_band

_SHORTEST_TOP, _TALLEST_TOP = 3, 9
"""How many rows a pile's top card takes. Each covered card takes one more."""
_ALCOHOLISMO_PAPER = "#e9a94a"


def draw_lanes(frame: Frame[MatchView], area: Region, near: int, spare: Sequence[int], preview: Preview) -> None:
    """`near` is the seat at the bottom. By seat, `spare` is the rows beyond `area` that a tall pile may lie across."""
    canvas, view, line = frame.canvas, frame.scene.view, Pen(frame.palette.line)
    height, stride = area.height // 2, (area.width + 1) // len(LANES)
    middle = area.y + height
    for lane in range(len(LANES)):
        x = area.x + lane * stride
        for y in area.line_range if lane else ():
            canvas.put(x - 1, y, "·", line)
        for seat, spots in enumerate(SIDES):
            place = Region(x, middle + 1 if seat == near else area.y, stride - 1, height)
            if (creature := view.creatures[spots[lane]]) is None:
                _draw_empty(frame, place, spots[lane], below=seat == near)
            else:
                more = max(0, min(spare[seat], len(creature.cards) - 1 + _SHORTEST_TOP - height))
                place = place.grow((0, 0, more, 0) if seat == near else (more, 0, 0, 0))
                _draw_pile(frame, place, spots[lane], creature, preview, below=seat == near)

    canvas.put(area.x, middle, "─" * area.width, line)
    spot = preview.attacker if view.attacker is None else view.attacker
    if spot is not None and (attacker := view.creatures[spot]) is not None and view.announced is None:
        arrows = ("╳" if view.defended else "▲" if seat_at(spot) == near else "▼") * 3
        across = Region(area.x + spot % len(LANES) * stride, middle, stride - 1, 1)
        canvas.centre(across, middle, f" {arrows} {attacker.power} {arrows} ", Pen(frame.palette.danger, bold=True))


def _against_the_middle(place: Region, height: int, *, below: bool) -> Region:
    return Region(place.x, place.y if below else place.bottom - height, place.width, height)


def _draw_empty(frame: Frame[MatchView], place: Region, spot: int, *, below: bool) -> None:
    subject, area = LANE_SUBJECTS[spot], _against_the_middle(place, min(place.height, _TALLEST_TOP), below=below)
    if subject in frame.lit or subject == frame.cursor or subject in frame.marked:
        card_box(frame, area, subject, frame.felt)
    pen = Pen(frame.palette.lit if subject in frame.lit else frame.palette.line, reverse=subject == frame.cursor)
    frame.canvas.centre(area, area.y + (area.height - 1) // 2, frame.say(LANE_NAMES[spot]), pen)
    frame.canvas.spots[subject] = place


def _draw_pile(
    frame: Frame[MatchView], place: Region, spot: int, creature: CreatureView, preview: Preview, *, below: bool
) -> None:
    """Each covered card shows its top edge. The pile is chosen whole, unless the decision is about its cards."""
    canvas, palette, lane = frame.canvas, frame.palette, LANE_SUBJECTS[spot]
    *covered, top = creature.cards
    by_card = lane not in frame.lit and any(card.id in frame.lit or card.id in frame.ticked for card in creature.cards)
    area = _against_the_middle(place, min(place.height, _TALLEST_TOP + len(covered)), below=below)
    paper = palette.dull_paper if creature.tapped else palette.paper

    def draw(card: LayerView, region: Region, subject: Subject) -> Region:
        face = card_box(frame, region, subject, paper, bottom=card is top)
        canvas.put(face.x, region.y, canvas.glyphs[region.y][face.right - 1] * 2, canvas.pens[region.y][region.x])
        _draw_edge(frame, Region(face.x, region.y, face.width, 1), card, preview)
        return face

    shown, hidden = _split_covered(frame, covered, area.height - _SHORTEST_TOP)
    y = area.y
    if hidden:
        _draw_hidden(frame, Region(area.x, y, area.width, 1), hidden, preview)
        if by_card:
            nearest = next((card for card in reversed(hidden) if covered.index(card) < covered.index(shown[0])), None)
            canvas.spots[(nearest or hidden[0]).id] = Region(area.x, y, area.width, 1)
            canvas.out_of_view.add((nearest or hidden[0]).id)
        y += 1
    for card in shown:
        draw(card, Region(area.x, y, area.width, 1), card.id if by_card else lane)
        y += 1
    face = draw(top, Region(area.x, y, area.width, area.bottom - y), top.id if by_card else lane)
    _draw_top(frame, face, creature, at_cursor=lane == frame.cursor)
    if lane in frame.marked:
        canvas.put(area.x, face.bottom, "✦", Pen(palette.mark, bold=True))
    if not by_card:
        canvas.spots[lane] = place


def _split_covered(
    frame: Frame[MatchView], covered: list[LayerView], rows: int
) -> tuple[list[LayerView], list[LayerView]]:
    """The covered cards that there is room for, which follow the cursor, and the others."""
    if len(covered) <= rows:
        return covered, []
    room = rows - 1
    at = next((index for index, card in enumerate(covered) if card.id == frame.cursor), len(covered))
    first = max(0, min(at - (room - 1) // 2, len(covered) - room))
    return covered[first : first + room], covered[:first] + covered[first + room :]


def _draw_hidden(frame: Frame[MatchView], area: Region, cards: list[LayerView], preview: Preview) -> None:
    power, toughness = sum(card.power for card in cards), sum(card.toughness for card in cards)
    words = f"{power}|{toughness} {frame.say('awardnt.board.more', n=len(cards))}"
    frame.canvas.put(area.x, area.y, "╭" + "─" * (area.width - 2) + "╮", Pen(frame.palette.line))
    frame.canvas.put(area.x + 1, area.y, clip(words, area.width - 2), Pen(frame.palette.ink, bold=True))
    if dying := sum(card.id in preview.dying for card in cards):
        frame.canvas.put_right(area.right - 1, area.y, f"✗{dying}", Pen(frame.palette.danger, bold=True, reverse=True))


def _draw_edge(frame: Frame[MatchView], area: Region, card: LayerView, preview: Preview) -> None:
    damage = card.damage + preview.split.get(card.id, 0)
    harm = (f"-{damage}" if damage else "") + "✗" * (card.id in preview.dying)
    words = band(frame, card.printed, f"{card.power}|{card.toughness}", area.width - len(harm))
    put_band(frame, area.x, area.y, words, card.printed.element, at_cursor=card.id == frame.cursor)
    frame.canvas.put_right(area.right, area.y, harm, Pen(frame.palette.danger, bold=True, reverse=True))


def _draw_top(frame: Frame[MatchView], face: Region, creature: CreatureView, *, at_cursor: bool) -> None:
    """The top card's words, and along the foot the whole creature's sum and condition."""
    canvas, palette, say = frame.canvas, frame.palette, frame.say
    draw_words(frame, face.shrink((0, 0, int(creature.drunk), 0)), creature.top.printed)
    if creature.drunk:
        words = f"~ {say('awardnt.board.drunk')} ~".center(face.width)
        canvas.put(face.x, face.bottom - 1, words, Pen(palette.print_ink, bold=True), _ALCOHOLISMO_PAPER)
    summed = ("= " if frame.ascii else "Σ ") * bool(creature.cards[1:])
    total = f" {summed}{creature.power}|{creature.toughness} "
    x = canvas.put(face.x, face.bottom, total, Pen(palette.ink, bold=True, reverse=at_cursor))
    if creature.tapped:
        tapped = clip(f"↷ {say('awardnt.board.tapped')}", face.right - x + 1)
        canvas.put_right(face.right, face.bottom, tapped, Pen(palette.ink, bold=True, reverse=True))
