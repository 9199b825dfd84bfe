"""All that a player can do at a table besides choosing an option.

The keys, the key bar, the help and plain mode's commands are all read from this list. An action's words are in the
catalogues: `app.keys.short.<id>` and `app.keys.long.<id>` on the key bar, `app.keys.help.<id>` on the page of keys,
`plain.word.<command>` as it is typed, and `plain.help.<command>` in plain mode's help.
"""

from dataclasses import dataclass
from enum import Enum, unique


@dataclass(frozen=True)
class Trigger:
    key: str | None = None
    """The key in the app, by Textual's name for it."""
    command: str | None = None
    """The command in plain mode."""
    takes_words: bool = False
    """More words may follow the command."""
    on_key_bar: bool = True
    guarded: bool = True
    """It can uncover a hand or answer a decision, so its key is dropped if it was held down or typed ahead."""


@unique
class TableAction(Enum):
    """In the order of the key bar and the help."""

    HAND = Trigger("space", "hand")
    PASS = Trigger("p", "pass")
    STAND = Trigger("P")
    HOLD = Trigger("exclamation_mark", "hold")
    UNDO = Trigger("u", "undo")
    REDO = Trigger("U", "redo", on_key_bar=False)
    HINT = Trigger("h", "hint")
    INSPECT = Trigger("i", "look", takes_words=True, guarded=False)
    LOG = Trigger("l", "log", takes_words=True, guarded=False)
    RULES = Trigger("question_mark", "rules", takes_words=True, guarded=False)
    MENU = Trigger("q", "menu", guarded=False)
    BACK = Trigger("escape", "back", on_key_bar=False)
    WHY = Trigger(command="why", takes_words=True)
    HABIT = Trigger(command="habit", takes_words=True)
    HELP = Trigger(command="help")
    QUIT = Trigger(command="quit")

    @property
    def id(self) -> str:
        return self.name.lower()


BY_KEY = {action.value.key: action for action in TableAction if action.value.key is not None}
BY_COMMAND = {action.value.command: action for action in TableAction if action.value.command is not None}
