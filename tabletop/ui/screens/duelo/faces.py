"""Spanish cards, at each size."""

from collections.abc import Sequence

from textual.geometry import Region

from tabletop.games.duelo.cards.deck import ACE, DEFENCE, JACK, JOKER, KING, KNIGHT, SPECIAL_RANKS, Suit
from tabletop.games.duelo.view.views import CardView, DuelView, FighterView
from tabletop.ui.canvas import Pen, fit
from tabletop.ui.cards import Badge, card_box
from tabletop.ui.frame import Frame

_PIPS = {Suit.COINS: "◉", Suit.CUPS: "⊔", Suit.SWORDS: "†", Suit.CLUBS: "♣", None: "★"}
_INKS = {Suit.COINS: "#855a00", Suit.CUPS: "#b3202c", Suit.SWORDS: "#1f4e9c", Suit.CLUBS: "#1f6a2a", None: "#6d2fa3"}
_BACK, _BACK_PATTERN = "#6e1f2b", "#b0505c"

_PICTURES = {
    Suit.COINS: ("╭───╮", "│ ◉ │", "╰───╯"),
    Suit.CUPS: ("╲▄▄▄╱", " ▀█▀ ", " ▄█▄ "),
    Suit.SWORDS: ("  ▲  ", "  ┃  ", " ━╋━ "),
    Suit.CLUBS: (" ▟█▙ ", " ▝█▘ ", "  ┃  "),
}
_ASCII_PICTURES = {
    Suit.COINS: (" .-. ", "( o )", " '-' "),
    Suit.CUPS: ("\\___/", " \\ / ", " _|_ "),
    Suit.SWORDS: ("  ^  ", "  |  ", " -+- "),
    Suit.CLUBS: (" (@) ", " \\ / ", "  |  "),
}
_EMBLEMS = {JACK: (" ┃█▶ ", " ┃   "), KNIGHT: ("▄▟█▖ ", " ▟██ "), KING: ("▲ ▲ ▲", "▜███▛"), JOKER: ("● ● ●", " ╲┃╱ ")}
_ASCII_EMBLEMS = {
    JACK: (" |#> ", " |   "),
    KNIGHT: ("<^^\\ ", " /__\\"),
    KING: ("^ ^ ^", "\\_M_/"),
    JOKER: ("o o o", " \\|/ "),
}


def draw_card(
    frame: Frame[DuelView],
    area: Region,
    card: CardView,
    badges: Sequence[Badge] = (),
    *,
    dull: bool = False,
    in_hand: bool = False,
    top: bool = True,
    bottom: bool = True,
    subject: str | None = None,
) -> None:
    """The rank, the suit and the numbers are at the left, where they still show when the next card overlaps."""
    canvas, palette, printed, say = frame.canvas, frame.palette, card.printed, frame.say
    paper = palette.dull_paper if dull else palette.paper
    face = card_box(frame, area, subject or card.id, paper, badges, top=top, bottom=bottom)
    suit = card.suit if isinstance(card, FighterView) else printed.suit
    ink, black = Pen(_INKS[suit], bold=True), Pen(palette.print_ink)
    pip = say(f"duelo.letter.{suit}") if frame.ascii and suit else _PIPS[suit]
    index = f"{printed.rank} {pip}" if suit else f"{pip} {pip}"
    canvas.put(face.x, face.y, index, ink._replace(reverse=(subject or card.id) == frame.cursor))

    if suit is None or not printed.is_number:
        canvas.put(face.x, face.y + 1, say(f"duelo.rank.{SPECIAL_RANKS[printed.rank]}"), ink)
        if face.height >= 6:
            for y, line in enumerate((_ASCII_EMBLEMS if frame.ascii else _EMBLEMS)[printed.rank], face.y + 2):
                canvas.centre(face, y, line, ink._replace(bold=False))
        kind = frame.scene.view.only_effect if in_hand else None
        if kind is not None and face.height > 2:
            words = say(f"duelo.short.{SPECIAL_RANKS[printed.rank]}.{kind}")
            lines = fit(words, face.width, face.height - 2)
            for y, line in enumerate(lines, face.bottom - len(lines)):
                canvas.put(face.x, y, line, black)
        return

    attack, defence = (card.attack, card.defence) if isinstance(card, FighterView) else (printed.rank, DEFENCE[suit])
    changed = isinstance(card, FighterView) and (bool(card.changes) or card.suit is not printed.suit)
    numbers = f"{attack}/{defence}"
    canvas.put(face.x, face.bottom - 1, (numbers + "*" * changed)[: face.width], black._replace(bold=True))
    if printed.rank == ACE and face.width >= 7:
        canvas.put_right(face.right, face.y, say("duelo.rank.ace"), ink)
    if face.height >= 5:
        for y, line in enumerate(
            (_ASCII_PICTURES if frame.ascii else _PICTURES)[suit], face.y + (face.height - 3) // 2
        ):
            canvas.centre(face, y, line, ink._replace(bold=False))
    elif face.height > 2:
        canvas.centre(face, face.y + 1, say(suit.text), ink._replace(bold=False))


def draw_back(
    frame: Frame[DuelView],
    area: Region,
    subject: str | None = None,
    lines: Sequence[str] = (),
    *,
    top: bool = True,
    bottom: bool = True,
) -> None:
    face = card_box(frame, area, subject, _BACK, top=top, bottom=bottom)
    frame.canvas.fill(face, _BACK, "░", Pen(_BACK_PATTERN))
    for y, line in enumerate(lines, face.y + (face.height - len(lines)) // 2):
        frame.canvas.centre(face, y, line.center(face.width), Pen(frame.palette.paper, bold=True))
