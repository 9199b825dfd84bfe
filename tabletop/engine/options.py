"""A game's options, as scripts pass them and as people type them."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from tabletop.engine.errors import BadSetup
from tabletop.engine.text import folded, text

OptionValue = bool | int | str | list[str]
Options = dict[str, OptionValue]

_SWITCH = dict.fromkeys(("true", "yes", "on", "1", "si"), True) | dict.fromkeys(("false", "no", "off", "0"), False)


@dataclass(frozen=True)
class GameOption:
    """An option with a few values, of which the first is the default. A house rule's are False and True.

    Its messages are `<game>.option.<key>.label` and `.help` and, unless it is a house rule, `.<value>`.
    """

    key: str
    values: tuple[bool | int | str, ...] = (False, True)

    @property
    def default(self) -> OptionValue:
        return self.values[0]

    def read(self, given: object) -> OptionValue:
        word = folded(str(given)).strip()
        for value in self.values:
            if value is _SWITCH.get(word) or word == str(value):
                return value
        allowed = ", ".join(str(value).lower() for value in self.values)
        raise BadSetup(text("app.error.option-value", key=self.key, value=str(given)[:40], allowed=allowed))


def read_options(known: Sequence[GameOption], given: Mapping[str, object]) -> Options:
    """Every option's value: the one given, or its default."""
    keys = [option.key for option in known]
    for key in given:
        if key not in keys:
            raise BadSetup(text("app.error.option-key", key=str(key)[:40], allowed=", ".join(keys)))
    return {option.key: option.read(given[option.key]) if option.key in given else option.default for option in known}
