"""How each element looks: its colours, its sign and its emblem."""

from typing import NamedTuple

from tabletop.games.awardnt.terms import Element

EMBLEM_WIDTH, EMBLEM_HEIGHT = 7, 3


class Look(NamedTuple):
    sign: str
    band: str
    """The colour of the band that holds a card's figures."""
    band_ink: str
    ink: str
    """The same colour, as it reads on a card's paper."""
    emblem: tuple[str, str, str]
    ascii_emblem: tuple[str, str, str]


LOOKS = {
    Element.RISA: Look(
        "☺", "#2466bd", "#ffffff", "#2466bd",
        (" ▄   ▄ ",
         "▄     ▄",
         " ▀▄▄▄▀ "),
        (" ^   ^ ",
         "\\-----/",
         " \\___/ "),
    ),
    Element.BARBA: Look(
        "Ψ", "#b8352a", "#ffffff", "#b8352a",
        ("▄     ▄",
         "██▀▀▀██",
         " ▀███▀ "),
        ("| o o |",
         "WW---WW",
         " \\WWW/ "),
    ),
    Element.GESTION: Look(
        "§", "#7543ad", "#ffffff", "#7543ad",
        ("  ▄▄▄  ",
         "▄▄█▄█▄▄",
         "███▄███"),
        (" _.-._ ",
         "|__o__|",
         "|_____|"),
    ),
    Element.MUSICA: Look(
        "♪", "#e8c12e", "#26221c", "#8f6c00",
        ("  ▄▄▄▄▄",
         "  █   █",
         "███ ███"),
        ("  ,===,",
         "  |   |",
         "(_) (_)"),
    ),
    Element.URRAQUEO: Look(
        "◆", "#277a3a", "#ffffff", "#277a3a",
        (" ▄▄▄▄▄ ",
         "▀█████▀",
         "  ▀█▀  "),
        (" _____ ",
         "<_/_\\_>",
         "  \\_/  "),
    ),
}  # fmt: skip
