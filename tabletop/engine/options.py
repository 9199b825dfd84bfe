"""A game's options, as scripts pass them and as people type them."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass

from tabletop.engine.errors import BadSetup
from tabletop.engine.spelling import with_suggestion
from tabletop.engine.text import folded, text

OptionValue = bool | int | str | list[str]
Options = dict[str, OptionValue]

DECKS = "decks"
RANDOM = "random"
"""A value, or a deck, that the seed decides."""
OWNED, ALL_PACKS = "collection", "all"
"""The option that names the packs which `RANDOM` draws from, and its default."""

_SWITCH = dict.fromkeys(("true", "yes", "on", "1", "si"), True) | dict.fromkeys(("false", "no", "off", "0"), False)


@dataclass(frozen=True)
class GameOption:
    """An option with a few values, of which the first is the default. A house rule's are False and True.

    Its messages are `<game>.option.<key>.label` and `.help` and, for a value that is a word, `.<value>`.
    """

    key: str
    values: tuple[bool | int | str, ...] = (False, True)
    applies: Callable[[Options], bool] = lambda _: True
    """Whether it matters, given the other options."""

    @property
    def default(self) -> OptionValue:
        return self.values[0]

    @property
    def words(self) -> list[str]:
        """Its values as they are typed, for messages and for the shell's completion."""
        return [str(value).lower() for value in self.values]

    def default_for(self, seats: int) -> OptionValue:
        """The default at a table of so many. It differs only for an option that sets the number of seats."""
        return self.default

    def read(self, given: object) -> OptionValue:
        word = folded(str(given)).strip()
        for value in self.values:
            if value is _SWITCH.get(word) or word == str(value):
                return value
        mistake = text("app.error.option-value", key=self.key, value=str(given)[:40], allowed=", ".join(self.words))
        raise BadSetup(with_suggestion(mistake, word, self.words))


@dataclass(frozen=True)
class SeveralOption(GameOption):
    """It takes one of its words, which stays a word, or several, which make a list. Only `RANDOM` can be repeated."""

    def read(self, given: object) -> OptionValue:
        chosen: list[str] = []
        for item in _items(given) or [""]:
            word = str(super().read(item))
            if word not in chosen or (word == RANDOM and len(chosen) < len(self.values)):
                chosen.append(word)
        return chosen if chosen[1:] else chosen[0]


@dataclass(frozen=True)
class DecksOption(GameOption):
    """A deck for each seat, by name or as a file. `values` are the keys of the ready decks that are the default."""

    least: int = 2
    most: int = 2
    spares: tuple[str, ...] = ()
    """The ready decks of any further seats. Each can be played beside all those before it."""

    @property
    def default(self) -> OptionValue:
        return [str(key) for key in self.values]

    def default_for(self, seats: int) -> OptionValue:
        if not self.least <= seats <= self.most:
            raise BadSetup(text("app.error.seat-count", n=self._needed, given=seats))
        return [str(key) for key in (*self.values, *self.spares)][:seats]

    @property
    def _needed(self) -> str:
        return str(self.least) if self.least == self.most else f"{self.least}-{self.most}"

    def read(self, given: object) -> OptionValue:
        names = _items(given)
        if not self.least <= len(names) <= self.most:
            raise BadSetup(text("app.error.deck-count", needed=self._needed, given=len(names)))
        return names


def _items(given: object) -> list[str]:
    listed = given if isinstance(given, list | tuple) else str(given).split(",")
    return [word for item in listed if (word := str(item).strip())]


def each_of(value: OptionValue) -> list[str]:
    """The words of a `SeveralOption`."""
    return value if isinstance(value, list) else [str(value)]


def packs_chosen(options: Options) -> list[str] | None:
    """None for all of them."""
    packs = each_of(options.get(OWNED, ALL_PACKS))
    return None if ALL_PACKS in packs else packs


def read_options(known: Sequence[GameOption], given: Mapping[str, object], seats: int = 0) -> Options:
    """Every option's value: the one given, or its default. A number of `seats` picks that many default decks."""
    keys = [option.key for option in known]
    for key in given:
        if key not in keys:
            mistake = text("app.error.option-key", key=str(key)[:40], allowed=", ".join(keys))
            raise BadSetup(with_suggestion(mistake, key, keys))

    def value_of(option: GameOption) -> OptionValue:
        if option.key in given:
            return option.read(given[option.key])
        return option.default_for(seats) if seats else option.default

    return {option.key: value_of(option) for option in known}


def deck_names(known: Sequence[GameOption], options: Options) -> list[str]:
    """The decks' names, by seat. There are none where the game, as it is set up, needs no decks."""
    needed = any(option.key == DECKS and option.applies(options) for option in known)
    names = options.get(DECKS)
    return names if needed and isinstance(names, list) else []
