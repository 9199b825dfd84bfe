"""What a card says, and how many rows that takes at a given width."""

from functools import lru_cache
from typing import NamedTuple

from tabletop.engine.translator import Translator
from tabletop.games.awardnt.cards.printed import Facts
from tabletop.ui.canvas import wrap
from tabletop.ui.screens.awardnt.elements import EMBLEM_HEIGHT, EMBLEM_WIDTH

BESIDE_EMBLEM = EMBLEM_WIDTH + 2
"""The columns that an emblem takes when the name is beside it."""
_NARROWEST_NAME = 14


class Setting(NamedTuple):
    """A card's words, wrapped to the width of its face."""

    name: tuple[str, ...]
    abilities: tuple[str, ...]
    flavour: tuple[str, ...]
    run_on: tuple[str, ...]
    """The name and the abilities as one paragraph, for a face that is short of rows."""
    name_beside_emblem: tuple[str, ...]
    """Empty if the face is too narrow for the two, so that the emblem goes under the name."""

    @property
    def whole(self) -> int:
        """The fewest rows that hold all that matters to the game."""
        return min(self.apart, len(self.run_on))

    @property
    def apart(self) -> int:
        return len(self.name) + len(self.abilities)

    @property
    def with_emblem(self) -> int:
        return (0 if self.name_beside_emblem else len(self.name)) + EMBLEM_HEIGHT + len(self.abilities)

    @property
    def with_everything(self) -> int:
        return self.with_emblem + len(self.flavour)


@lru_cache(maxsize=1024)
def setting(card: Facts, lang: str, width: int) -> Setting:
    say, printed = Translator(lang), card.printed
    name = say(card.name)
    abilities, flavour = (" ".join(map(say, lines)) for lines in (printed.lines, printed.flavour_lines))
    room = width - BESIDE_EMBLEM
    beside = wrap(name, room) if room >= _NARROWEST_NAME else ()
    if len(beside) > EMBLEM_HEIGHT:
        beside = ()
    run_on = wrap(f"{name} · {abilities}" if abilities else name, width)
    return Setting(wrap(name, width), wrap(abilities, width), wrap(flavour, width), run_on, beside)


@lru_cache(maxsize=512)
def type_names(card: Facts, lang: str) -> tuple[str, ...]:
    """Its element, then its subtypes."""
    return tuple(map(Translator(lang), card.printed.type_names))
