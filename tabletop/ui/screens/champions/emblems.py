"""The aspects' and the villains' emblems, for cards with room to spare."""

from tabletop.games.champions.printed import Printed

Emblem = tuple[str, ...]

PIPS = {"aggression": "╳", "justice": "≡", "leadership": "▲", "protection": "▼"}
"""Each aspect's emblem in one cell."""

_EMBLEMS: dict[str, tuple[Emblem, Emblem]] = {
    "aggression": (("▝▚▄▞▘", "▗▞▀▚▖"), ("\\\\ //", "// \\\\")),
    "justice": (("┏━╋━┓", "▀ ┻ ▀"), (".-+-.", "U | U")),
    "leadership": (("▐███▛", "▐▀▀▀▀"), ("|###/", "|    ")),
    "protection": (("█▀█▀█", "▝▚█▞▘"), ("|=#=|", " \\#/ ")),
    "rhino": (
        ("▙ ▗  ▄▟▖ ", "▜▙▟▙█▀██▙", " ▜███████", "  ▀▀▘▝███"),
        ("|\\    /\\ ", "| \\/\\/ o\\", " \\      |", "  `--.__|"),
    ),
    "klaw": (
        ("   ▟▌ ╮ ╲", "▄▟██▌ │ │", "▀▜██▌ │ │", "   ▜▌ ╯ ╱"),
        ("   /| \\ \\", "==/ | | |", "==\\ | | |", "   \\| / /"),
    ),
    "ultron": (
        ("▌▗▟███▙▖▐", "▜█▄▝█▘▄█▛", " █▛▀▀▀▜█ ", " ▝▜▄▄▄▛▘ "),
        ("| .---. |", "\\| \\ / |/", " |[vvv]| ", "  \\___/  "),
    ),
    "risky-business": (
        ("▄▄▖   ▗▄▄", "███▚▄▞███", "███▌█▐███", "████▄████"),
        ("__     __", "| \\_._/ |", "|  \\|/  |", "|___V___|"),
    ),
    "goblin": (
        ("▖ ▗▟█▙▄▄▖", "▜▟▀███▀▙▛", " █▄▟█▙▄█ ", " ▝▙▄▄▄▟▘ "),
        ("   /^^--o", "<|\\   /|>", " | \\_/ | ", "  \\vvv/  "),
    ),
    "temporal": (
        ("▖ ▄███▄ ▗", "█▐▛▀█▀▜▌█", "▝▐▌▀ ▀▐▌▘", "  ▜▄▀▄▛  "),
        ("| .---. |", "||\\_|_/||", " || - || ", "  \\_=_/  "),
    ),
    "wrecker": (("▗▛▀▖     ", "▝▙▄▄▄▄▄▄▞"), (" ,-.     ", " `======/")),
    "thunderball": (("○○○○ ▟██▙", "   ○○▜██▛"), ("oooo /##\\", "   oo\\##/")),
    "piledriver": (("▗█▐█▐█▐█ ", "▝███████▘"), (" [][][][]", " \\______/")),
    "bulldozer": ((" ▄█████▄ ", "▐█▄▄█▄▄█▌"), (" .-----. ", "|_=_|_=_|")),
}
"""By set, or by a villain's trait: drawn in blocks, and in ASCII."""


def emblem_of(card: Printed, *, ascii: bool) -> Emblem:
    return next((_EMBLEMS[name][ascii] for name in (*card.traits, card.set) if name in _EMBLEMS), ())
