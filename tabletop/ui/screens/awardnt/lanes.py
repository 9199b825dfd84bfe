"""The three lanes, and the piles in them."""

from textual.geometry import Region

from tabletop.engine.events import Subject
from tabletop.games.awardnt.terms import LANE_NAMES, LANE_SUBJECTS, LANES, SIDES, opposite, seat_at
from tabletop.games.awardnt.view.previews import Preview
from tabletop.games.awardnt.view.views import CreatureView, LayerView, MatchView
from tabletop.ui.canvas import Pen, clip
from tabletop.ui.cards import TARGET, card_box
from tabletop.ui.frame import Frame
from tabletop.ui.screens.awardnt.faces import FAINT_INK, band, draw_words, put_band, put_rows, words_of
from tabletop.ui.screens.awardnt.rows import Needs

_EDGES = 2
"""The rows of a top card that hold no words: its band and its foot."""
_EMPTY_LANE = 3
_ALCOHOLISMO_PAPER = "#e9a94a"


def _lane_width(width: int) -> int:
    return (width + 1) // len(LANES) - 1


def _foot_is_idle(creature: CreatureView) -> bool:
    """It has no sum and no condition to show, so the card's words may run on into it."""
    return not (creature.cards[1:] or creature.tapped or creature.drunk)


def _pile_needs(frame: Frame[MatchView], creature: CreatureView, width: int) -> Needs:
    """A covered card takes a row. With no room for them all, one row sums those that are left out."""
    *covered, top = creature.cards
    words, edges = words_of(frame, top, width), _EDGES + len(covered)
    names = sum(len(words_of(frame, card, width).name) for card in covered)
    return Needs(
        least=_EDGES + min(len(covered), 1 + _is_chosen_by_card(frame, creature)) + len(words.name),
        figures=edges + len(words.name),
        whole=[edges + words.whole - _foot_is_idle(creature)],
        ample=edges + names + words.with_everything,
    )


def lanes_needs(frame: Frame[MatchView], seat: int, width: int) -> Needs:
    creatures = (frame.scene.view.creatures[spot] for spot in SIDES[seat])
    piles = [_pile_needs(frame, creature, _lane_width(width)) for creature in creatures if creature is not None]
    return Needs(
        least=max((pile.least for pile in piles), default=_EMPTY_LANE),
        figures=max((pile.figures for pile in piles), default=0),
        whole=[rows for pile in piles for rows in pile.whole],
        ample=max((pile.ample for pile in piles), default=0),
    )


def draw_lanes(frame: Frame[MatchView], area: Region, middle: int, near: int, preview: Preview) -> None:
    """`near` is the seat at the bottom, and `middle` the row between the two sides."""
    canvas, view, line = frame.canvas, frame.scene.view, Pen(frame.palette.line)
    stride = _lane_width(area.width) + 1
    for lane in range(len(LANES)):
        x = area.x + lane * stride
        for y in area.line_range if lane else ():
            canvas.put(x - 1, y, "·", line)
        for seat, spots in enumerate(SIDES):
            top, bottom = (middle + 1, area.bottom) if seat == near else (area.y, middle)
            place = Region(x, top, stride - 1, bottom - top)
            if (creature := view.creatures[spots[lane]]) is None:
                _draw_empty(frame, place, spots[lane], below=seat == near)
            else:
                _draw_pile(frame, place, spots[lane], creature, preview, below=seat == near)

    canvas.put(area.x, middle, "─" * area.width, line)
    spot = preview.attacker if view.attacker is None else view.attacker
    if spot is not None and (attacker := view.creatures[spot]) is not None and view.announced is None:
        arrows = ("╳" if view.defended else "▲" if seat_at(spot) == near else "▼") * 3
        across = Region(area.x + spot % len(LANES) * stride, middle, stride - 1, 1)
        fighting = (canvas.place_of(LANE_SUBJECTS[at]) for at in (spot, opposite(spot)) if view.creatures[at])
        frame.needed += [across, *filter(None, fighting)]
        canvas.centre(across, middle, f" {arrows} {attacker.power} {arrows} ", Pen(frame.palette.danger, bold=True))


def _against_the_middle(place: Region, height: int, *, below: bool) -> Region:
    return Region(place.x, place.y if below else place.bottom - height, place.width, height)


def _draw_empty(frame: Frame[MatchView], place: Region, spot: int, *, below: bool) -> None:
    subject, area = LANE_SUBJECTS[spot], _against_the_middle(place, _EMPTY_LANE, below=below)
    if subject in frame.lit or subject == frame.cursor or subject in frame.marked:
        card_box(frame, area, subject, frame.felt)
    else:
        frame.spare.append(place)
    pen = Pen(frame.palette.lit if subject in frame.lit else frame.palette.line, reverse=subject == frame.cursor)
    frame.canvas.centre(area, area.y + (area.height - 1) // 2, frame.say(LANE_NAMES[spot]), pen)
    frame.canvas.spots[subject], frame.canvas.places[subject] = place, area


def _is_chosen_by_card(frame: Frame[MatchView], creature: CreatureView) -> bool:
    return any(card.id in frame.lit or card.id in frame.ticked for card in creature.cards)


def _draw_pile(
    frame: Frame[MatchView], place: Region, spot: int, creature: CreatureView, preview: Preview, *, below: bool
) -> None:
    """A covered card shows its top edge, and its name if there is room.

    The pile is chosen whole, unless the decision is about its cards.
    """
    canvas, palette, lane = frame.canvas, frame.palette, LANE_SUBJECTS[spot]
    *covered, top = creature.cards
    by_card = lane not in frame.lit and _is_chosen_by_card(frame, creature)
    needs, names = _pile_needs(frame, creature, place.width), [words_of(frame, it, place.width).name for it in covered]
    area = _against_the_middle(place, min(place.height, needs.ample), below=below)
    names_fit = needs.whole[0] + sum(map(len, names)) <= area.height
    paper = palette.dull_paper if creature.tapped else palette.paper

    def draw(card: LayerView, region: Region, subject: Subject) -> Region:
        face = card_box(frame, region, subject, paper, bottom=card is top)
        canvas.places[card.id] = Region(region.x, region.y, region.width, max(2, region.height))
        canvas.put(face.x, region.y, canvas.glyphs[region.y][face.right - 1] * 2, canvas.pens[region.y][region.x])
        _draw_edge(frame, Region(face.x, region.y, face.width, 1), card, preview)
        return face

    shown, hidden = _split_covered(frame, covered, area.height - needs.figures + len(covered))
    y = area.y
    if hidden:
        _draw_hidden(frame, Region(area.x, y, area.width, 1), hidden, preview)
        if by_card and shown:
            nearest = next((card for card in reversed(hidden) if covered.index(card) < covered.index(shown[0])), None)
            canvas.spots[(nearest or hidden[0]).id] = Region(area.x, y, area.width, 1)
            canvas.out_of_view.add((nearest or hidden[0]).id)
        y += 1
    for card in shown:
        name = names[covered.index(card)] if names_fit else ()
        face = draw(card, Region(area.x, y, area.width, 1 + len(name)), card.id if by_card else lane)
        y = put_rows(frame, face.x, face.y, name, Pen(FAINT_INK))
    face = draw(top, Region(area.x, y, area.width, area.bottom - y), top.id if by_card else lane)
    if not _draw_top(frame, face, creature, at_cursor=lane == frame.cursor):
        frame.abridged.update((lane, top.id))
    frame.abridged.update(card.id for card in covered)
    canvas.places[lane] = area
    if lane in frame.targets:
        canvas.put(area.x, face.bottom, TARGET, Pen(palette.danger, bold=True))
    elif lane in frame.marked:
        canvas.put(area.x, face.bottom, "✦", Pen(palette.mark, bold=True))
    if not by_card:
        canvas.spots[lane] = place


def _split_covered(
    frame: Frame[MatchView], covered: list[LayerView], rows: int
) -> tuple[list[LayerView], list[LayerView]]:
    """The covered cards that there is room for, which follow the cursor, and the others."""
    if len(covered) <= rows:
        return covered, []
    room = max(0, rows - 1)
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
    words = band(frame, card.facts, f"{card.power}|{card.toughness}", area.width - len(harm))
    put_band(frame, area.x, area.y, words, card.facts.element, at_cursor=card.id == frame.cursor)
    frame.canvas.put_right(area.right, area.y, harm, Pen(frame.palette.danger, bold=True, reverse=True))


def _draw_top(frame: Frame[MatchView], face: Region, creature: CreatureView, *, at_cursor: bool) -> bool:
    """The top card's words, and along the foot the creature's sum and condition. Returns whether the words fit."""
    canvas, palette, say = frame.canvas, frame.palette, frame.say
    if _foot_is_idle(creature) and words_of(frame, creature.top, face.width + 2).whole > face.height:
        canvas.fill(Region(face.x, face.bottom, face.width, 1), palette.paper)
        return draw_words(frame, face.grow((0, 0, 1, 0)), creature.top.facts)
    summed = ("=" if frame.ascii else "Σ") * bool(creature.cards[1:])
    total, drunk = f"{creature.power}|{creature.toughness}", say("awardnt.board.drunk") * creature.drunk
    tapped = f"↷ {say('awardnt.board.tapped')}" * creature.tapped
    total = f" {summed} {total} " if summed else f" {total} "
    if len(total + drunk + tapped) > face.width:
        total, tapped = total.replace(" ", ""), tapped.replace(" ", "")
    if len(total + drunk + tapped) > face.width:
        tapped = tapped[:1]
    canvas.put(face.x, face.bottom, total, Pen(palette.ink, bold=True, reverse=at_cursor))
    x = canvas.put_right(face.right, face.bottom, tapped, Pen(palette.ink, bold=True, reverse=True))
    canvas.put_right(x, face.bottom, drunk, Pen(palette.print_ink, bold=True), _ALCOHOLISMO_PAPER)
    return draw_words(frame, face, creature.top.facts)
