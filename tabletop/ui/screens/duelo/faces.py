"""Spanish cards, at each size."""

from collections.abc import Sequence

from textual.geometry import Region

from tabletop.games.duelo.cards.deck import DEFENCE, JACK, JOKER, KING, KNIGHT, SPECIAL_RANKS, Printed, Suit
from tabletop.games.duelo.terms import EFFECT_KINDS_IN_TURN, EffectKind
from tabletop.games.duelo.view.views import CardView, DuelView, FighterView
from tabletop.ui.canvas import Pen
from tabletop.ui.cards import Badge, card_box
from tabletop.ui.frame import Frame

_PIPS = {Suit.COINS: "◉", Suit.CUPS: "⊔", Suit.SWORDS: "†", Suit.CLUBS: "♣", None: "★"}
_INKS = {Suit.COINS: "#855a00", Suit.CUPS: "#b3202c", Suit.SWORDS: "#1f4e9c", Suit.CLUBS: "#1f6a2a", None: "#6d2fa3"}
BACK, _BACK_PATTERN = "#6e1f2b", "#b0505c"
_EFFECT_WIDTH = 9
"""The most letters that the catalogue's `short` has for an effect."""
_LIST_HEIGHT = 1 + len(EffectKind)
"""The rows that a figure needs to show its title and all its effects."""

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


def title_of(frame: Frame[DuelView], card: CardView) -> str:
    """The card's rank, and the suit that it counts as."""
    rank, suit = card.printed.rank, _suit_of(card)
    pip = frame.say(f"duelo.letter.{suit}") if frame.ascii and suit else _PIPS[suit]
    return f"{frame.say(f'duelo.rank.{SPECIAL_RANKS[rank]}') if rank in SPECIAL_RANKS else rank} {pip}"


def least_width(frame: Frame[DuelView], card: CardView, height: int) -> int:
    """How narrow a card can be drawn, borders included, with nothing on it cut."""
    if not card.printed.is_number:
        return 2 + _EFFECT_WIDTH + (height > _LIST_HEIGHT)
    return 2 + max(4, len(title_of(frame, card)), len(_figures(card)), 5 * (height > 5))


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
) -> None:
    paper = frame.palette.dull_paper if dull else frame.palette.paper
    face = card_box(frame, area, card.id, paper, badges, top=top, bottom=bottom)
    if card.printed.is_special and not isinstance(card, FighterView):
        frame.abridged.add(card.id)
    suit = _suit_of(card)
    ink = Pen(_INKS[suit])
    frame.canvas.put(face.x, face.y, title_of(frame, card), Pen(ink.colour, True, reverse=card.id == frame.cursor))
    if suit is not None and card.printed.is_number:
        _draw_number(frame, face, suit, _figures(card), ink)
    else:
        _draw_special(frame, face, card.printed, frame.scene.view.only_effect if in_hand else None, ink)


def _suit_of(card: CardView) -> Suit | None:
    return card.suit if isinstance(card, FighterView) else card.printed.suit


def _figures(card: CardView) -> str:
    if isinstance(card, FighterView):
        is_changed = bool(card.changes) or card.suit is not card.printed.suit
        return f"{card.attack}/{card.defence}{'*' * is_changed}"
    assert card.printed.suit is not None
    return f"{card.printed.rank}/{DEFENCE[card.printed.suit]}"


def _draw_number(frame: Frame[DuelView], face: Region, suit: Suit, figures: str, ink: Pen) -> None:
    canvas = frame.canvas
    canvas.put(face.x, face.bottom - 1, figures, Pen(frame.palette.print_ink, bold=True))
    if face.height >= 5:
        picture = (_ASCII_PICTURES if frame.ascii else _PICTURES)[suit]
        for y, line in enumerate(picture, face.y + (face.height - len(picture)) // 2):
            canvas.centre(face, y, line, ink)
    elif face.height > 2 and len(name := frame.say(suit.text)) <= face.width:
        canvas.centre(face, face.y + 1, name, ink)


def _draw_special(frame: Frame[DuelView], face: Region, card: Printed, now: EffectKind | None, ink: Pen) -> None:
    """With room it lists its four effects and points at the one that it has `now`. Otherwise it shows only that."""
    canvas, black, rank = frame.canvas, frame.palette.print_ink, SPECIAL_RANKS[card.rank]
    if face.height >= _LIST_HEIGHT:
        effects = [
            ("▶" if kind is now else " ") + frame.say(f"duelo.short.{rank}.{kind}") for kind in EFFECT_KINDS_IN_TURN
        ]
    else:
        effects = [frame.say(f"duelo.short.{rank}.{now}" if now else "duelo.short.several")]
    for y, line in enumerate(effects, face.bottom - len(effects)):
        canvas.put(face.x, y, line, Pen(black, bold=line[0] == "▶"))
    emblem = (_ASCII_EMBLEMS if frame.ascii else _EMBLEMS)[card.rank]
    if face.height > len(emblem) + len(effects):
        for y, line in enumerate(emblem, face.y + 1):
            canvas.centre(face, y, line, ink)


def draw_back(
    frame: Frame[DuelView],
    area: Region,
    subject: str | None = None,
    lines: Sequence[str] = (),
    *,
    top: bool = True,
    bottom: bool = True,
) -> None:
    face = card_box(frame, area, subject, BACK, top=top, bottom=bottom)
    frame.canvas.fill(face, BACK, "░", Pen(_BACK_PATTERN))
    for y, line in enumerate(lines, face.y + (face.height - len(lines)) // 2):
        frame.canvas.centre(face, y, line.center(face.width), Pen(frame.palette.paper, bold=True))
