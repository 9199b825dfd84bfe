"""Errors that can be told to a player, in their language."""

from tabletop.engine.text import Text
from tabletop.engine.translator import Translator


class TabletopError(Exception):
    def __init__(self, text: Text) -> None:
        super().__init__(text)
        self.text = text
        self.lang = "en"

    def __str__(self) -> str:
        return Translator(self.lang)(self.text)


class IllegalChoice(TabletopError, ValueError):
    """The choice is not one of the options. Nothing has changed."""


class BadSetup(TabletopError, ValueError):
    """There is no such game, option, value, seat or language."""


class WrongType(BadSetup, TypeError):
    """A script has passed, say, a string for a number."""


class BadSave(TabletopError):
    """The file cannot be opened as a game. It is left untouched."""


class RulesFault(TabletopError):
    """The rules raised, broke an invariant or ran away. The game is back where it was before the choice."""
