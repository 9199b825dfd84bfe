"""What the villain is doing: the card that has just been turned up, or an activation with its boosts and its sum."""

from textual.geometry import Region

from tabletop.games.champions.cards.wording import figure_words
from tabletop.games.champions.printed import PRINTED, Kind, Stat, sum_words
from tabletop.games.champions.terms import SHOWING
from tabletop.games.champions.view.views import ActivationView, CardView
from tabletop.ui.canvas import Pen, clip, fit, wrap
from tabletop.ui.cards import card_box
from tabletop.ui.screens.champions.faces import RED, Board, draw_back, paper_of, words_of, write

_BOOST_WIDTH = 11


def draw_shown(frame: Board, band: Region, card: CardView) -> None:
    """The card that is held up goes at the right of `band`, as wide as its text needs."""
    say, canvas = frame.say, frame.canvas
    printed = card.printed
    figures = [f"{say(words)}." for words in figure_words(printed.model_copy(update={"boost": 0}))]
    words = " ".join([*figures * (card.kind is Kind.MINION), words_of(frame, card)])
    title = f" {say(printed.full_name)} · {say(card.kind.text)} "
    widths = range(min(max(len(title) + 6, 44), band.width), band.width, 4)
    width = next((width for width in widths if len(wrap(words, width - 4)) <= band.height - 2), band.width)
    area = Region(band.right - width, band.y, width, band.height)
    canvas.fill(area, frame.felt)
    face = card_box(frame, area, SHOWING, paper := paper_of(frame, card))
    canvas.put(face.x + 1, area.y, clip(title, face.width - 2), Pen(RED, bold=True), paper)
    write(frame, face.shrink((0, 1, 0, 1)), face.y, words)


def draw_activation(frame: Board, area: Region, activation: ActivationView) -> None:
    canvas, palette, say = frame.canvas, frame.palette, frame.say
    count = len(activation.turned) + activation.face_down
    stride = _BOOST_WIDTH if count < 3 else 2 * _BOOST_WIDTH // count
    words, boosts = area.split_vertical(area.width - stride * count)
    for index in range(count):
        place = Region(boosts.x + stride * index, area.y, stride, min(area.height, 6))
        if index >= len(activation.turned):
            draw_back(frame, place, encounter=True)
            continue
        card = PRINTED[activation.turned[index]]
        face = card_box(frame, place, None, palette.paper)
        canvas.put(face.x, face.y, f"+{card.boost}{' ★' if card.star else ''}", Pen(RED, bold=True))
        write(frame, face, face.y + 1, say(card.title))

    doing = "overkill" if activation.overkill else "attack" if activation.attack else "scheme"
    heading = say(f"champions.board.doing.{doing}", card=activation.enemy.name, target=activation.target.name)
    unboosted = activation.enemy.kind is Kind.VILLAIN and not activation.turned
    total = say(sum_words(activation.sum, Stat.ATTACK if activation.attack else Stat.SCHEME))
    if activation.face_down or unboosted:
        total += " + ?"
    elif activation.sum.boost or activation.sum.reduction:
        total += f" = {activation.sum.total}"
    lines = [(line, Pen(palette.danger, bold=True)) for line in fit(heading, words.width - 1, 2)]
    lines += [(line, Pen(palette.ink, bold=True)) for line in fit(total, words.width - 1, area.height - len(lines))]
    for y, (line, pen) in enumerate(lines, area.y + (min(area.height, 6) - len(lines)) // 2):
        canvas.put_right(words.right - 1, y, line, pen)
