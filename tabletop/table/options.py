"""A game's options as its set-up offers them."""

from contextlib import suppress

from tabletop.engine.errors import BadSetup
from tabletop.engine.options import OWNED, GameOption, Options, OptionValue, read_options
from tabletop.engine.text import Text, text, verbatim
from tabletop.games import rules_of
from tabletop.storage.settings import Settings


def last_options(game: str, settings: Settings) -> Options:
    """The recommended ones the first time, and then what was chosen last."""
    rules = rules_of(game)
    options = read_options(rules.options, rules.recommended)
    for option in rules.options:
        with suppress(BadSetup, KeyError):
            options[option.key] = option.read(settings.options[game][option.key])
    options.pop(OWNED, None)  # The settings keep it.
    return options


def value_label(game: str, option: GameOption, value: OptionValue) -> Text:
    if isinstance(value, bool):
        return text(f"app.word.{'yes' if value else 'no'}")
    return verbatim(str(value)) if isinstance(value, int) else text(f"{game}.option.{option.key}.{value}")
