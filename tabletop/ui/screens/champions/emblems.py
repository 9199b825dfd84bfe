"""The aspects' and the villains' emblems, for cards with room to spare."""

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
}
"""By set: drawn in blocks, and in ASCII."""


def emblem_of(card_set: str, *, ascii: bool) -> Emblem:
    return _EMBLEMS[card_set][ascii] if card_set in _EMBLEMS else ()
